"""The advice track, as the shared runner sees it."""

from pennybench.tracks.advice.scoring.rows import AdviceRow as Row
from pennybench.tracks.advice.suite import AdviceSuite

__all__ = ["Row", "load_suite", "open_suite"]

open_suite = AdviceSuite.open


def load_suite(name: str | None, variant: int) -> AdviceSuite:
    # Scoring a stored run needs none of the ledger generator.
    from pennybench.tracks.advice import loading

    return loading.load_suite(name, variant)
