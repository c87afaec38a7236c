from functools import cache

from pennybench.advice.loading import load_suite
from pennybench.files import bundled

STARTER = bundled("tasks") / "starter"


@cache
def starter_suite():
    """One household and three tasks."""
    return load_suite(str(STARTER), 0)
