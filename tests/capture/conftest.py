from support.browser import browser, page
from support.capture_tab import desk
from support.dialogue_run import dialogues
from support.hand_run import run

__all__ = ["browser", "desk", "dialogues", "page", "run"]
