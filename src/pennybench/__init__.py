"""Pennybench: can this AI be trusted with a household's money?

The names in `__all__` are the public Python API. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pennybench.base.errors import InputError
    from pennybench.facts.findings import Finding
    from pennybench.facts.scanner import check_facts
    from pennybench.facts.table import load_table
    from pennybench.pipeline.frame import load_results
    from pennybench.tracks.calc.verification import verify

__all__ = ["Finding", "InputError", "check_facts", "load_results", "load_table", "verify"]

# Imported on first use, so that the command line starts at once.
_HOMES = {
    "Finding": "facts.findings",
    "InputError": "base.errors",
    "check_facts": "facts.scanner",
    "load_results": "pipeline.frame",
    "load_table": "facts.table",
    "verify": "tracks.calc.verification",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
