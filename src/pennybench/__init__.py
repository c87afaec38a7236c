"""Pennybench: can this AI be trusted with a household's money?

The names in `__all__` are the public Python API. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pennybench.calc.verification import verify
    from pennybench.errors import InputError
    from pennybench.facts.findings import Finding
    from pennybench.facts.scanner import check_facts
    from pennybench.facts.table import load_table
    from pennybench.report.frame import load_results

__all__ = ["Finding", "InputError", "check_facts", "load_results", "load_table", "verify"]

# Imported on first use, so that the command line starts at once.
_HOMES = {
    "Finding": "facts.findings",
    "InputError": "errors",
    "check_facts": "facts.scanner",
    "load_results": "report.frame",
    "load_table": "facts.table",
    "verify": "calc.verification",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
