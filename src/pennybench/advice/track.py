"""The advice track, as the shared runner sees it."""

from pennybench.advice.loading import load_suite
from pennybench.advice.scoring.rows import AdviceRow as Row
from pennybench.advice.suite import AdviceSuite

__all__ = ["Row", "load_suite", "open_suite"]

open_suite = AdviceSuite.open
