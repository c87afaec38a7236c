from functools import cache

from pennybench.base.files import bundled
from pennybench.tracks.advice.loading import load_suite

STARTER = bundled("tasks") / "starter"


@cache
def starter_suite():
    """One household and three tasks."""
    return load_suite(str(STARTER), 0)


@cache
def bundled_suite(name, variant=0):
    return load_suite(name, variant)
