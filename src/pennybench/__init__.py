"""Pennybench: can this AI be trusted with a household's money?

The names in `__all__` are the public Python API. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pennybench.api.frame import load_results
    from pennybench.api.runs import ComparisonResult, RunResult, compare_runs, run_contender
    from pennybench.api.tasks import JudgeError, Score, Task, load_tasks, score_answer
    from pennybench.base.errors import InputError
    from pennybench.facts.findings import Finding
    from pennybench.facts.scanner import check_facts
    from pennybench.facts.table import load_table
    from pennybench.tracks.calc.verification import verify

__all__ = [
    "ComparisonResult", "Finding", "InputError", "JudgeError", "RunResult", "Score", "Task", "check_facts",
    "compare_runs", "load_results", "load_table", "load_tasks", "run_contender", "score_answer", "verify",
]  # fmt: skip

# Imported on first use, so that the command line starts at once.
_HOMES = {
    **dict.fromkeys(("ComparisonResult", "RunResult", "compare_runs", "run_contender"), "api.runs"),
    **dict.fromkeys(("JudgeError", "Score", "Task", "load_tasks", "score_answer"), "api.tasks"),
    "Finding": "facts.findings",
    "InputError": "base.errors",
    "check_facts": "facts.scanner",
    "load_results": "api.frame",
    "load_table": "facts.table",
    "verify": "tracks.calc.verification",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
