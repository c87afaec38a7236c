from support.browser import browser, page
from support.hand_run import run

__all__ = ["browser", "page", "run"]
