from support.browser import browser, page
from support.dialogue_run import dialogues
from support.hand_run import run

__all__ = ["browser", "dialogues", "page", "run"]
