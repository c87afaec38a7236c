"""The commands that belong to the advice track alone."""

from pennybench.base.errors import InputError
from pennybench.runs.suite import Suite
from pennybench.tracks.advice.suite import AdviceSuite


def advice_only(suite: Suite) -> AdviceSuite:
    if not isinstance(suite, AdviceSuite):
        raise InputError(f"This command is for the advice track, and not for {suite.identity.track}.")
    return suite
