"""Whole runs from Python: making one, and comparing two."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from pathlib import Path
from typing import Any, get_args

from pydantic_core import to_jsonable_python

from pennybench.api.settings import Settings, connection_of, judge_of_settings, notify
from pennybench.api.tasks import load_suite
from pennybench.base.errors import InputError
from pennybench.document.rendering import to_terminal
from pennybench.grading.judge.asking import judge_of
from pennybench.pipeline.compare import Scope, compare_folders
from pennybench.pipeline.gather import gather_evidence
from pennybench.pipeline.plan import Choices, plan_run
from pennybench.pipeline.results import score_and_store
from pennybench.providers.budget import Budget
from pennybench.providers.connection import Connection
from pennybench.providers.messages import ProductFunction
from pennybench.report.gate import Gate
from pennybench.report.regressions import RegressionGate
from pennybench.report.standing import standing_of
from pennybench.runs.folder import RunFolder, locked
from pennybench.runs.manifest import MOST_REPEATS, MOST_STEPS, Lane
from pennybench.tracks.base import ScoreOptions
from pennybench.tracks.registry import DEFAULT_TRACK


@dataclass(frozen=True)
class RunResult:
    """A scored run. It can be passed wherever the path of a run is wanted."""

    path: Path
    score: float | None  # None unless every task that was asked for has a score
    provisional: bool  # an advice run that no judge has read
    problems: tuple[str, ...]  # why `score` is None
    report: Path
    details: dict[str, Any] = field(repr=False)  # as `score-run --json` prints it

    def __fspath__(self) -> str:
        return os.fspath(self.path)


@dataclass(frozen=True)
class ComparisonResult:
    """`difference` is the candidate's score less the baseline's, and `interval` its 95% interval."""

    passed: bool
    difference: float
    interval: tuple[float | None, float | None]
    failures: tuple[str, ...]
    warnings: tuple[str, ...]
    text: str = field(repr=False)  # as `compare` prints it
    details: dict[str, Any] = field(repr=False)  # as `compare --json` prints it

    def __bool__(self) -> bool:
        return self.passed


def run_contender(
    contender: ProductFunction | Settings,
    out: str | os.PathLike[str],
    *,
    suite: str | os.PathLike[str] | None = None,
    track: str = DEFAULT_TRACK,
    variant: int = 0,
    mode: Lane | None = None,
    judge: Settings | None = None,
    label: str | None = None,
    tasks: Sequence[str] = (),
    repeats: int | None = None,
    max_steps: int | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
) -> RunResult:
    """Answer, judge and score, as `pennybench run` does. Called again, it asks only what `out` lacks.

    The contender is a function, plain or async, that takes a product's payload and returns its answer. Like
    the judge, it may also be "provider/model" or a dict of settings.
    """
    if mode not in (None, *get_args(Lane)):
        raise InputError(f"There is no mode {mode!r}. Choose {', '.join(get_args(Lane))}.")
    if not (_is_within(repeats, 1, MOST_REPEATS) and _is_within(max_steps, 0, MOST_STEPS)):
        raise InputError(
            f"`repeats` runs from 1 to {MOST_REPEATS:,}, and `max_steps` from 0 to {MOST_STEPS:,}."
        )
    function = contender if callable(contender) else None
    if callable(contender):
        name = getattr(contender, "__name__", type(contender).__name__)
        contender, label = {"provider": "python", "function": f"{contender.__module__}:{name}"}, label or name
    connection = connection_of(contender, "The contender")
    if concurrency is not None:
        connection = connection_of(dict(connection) | {"concurrency": concurrency}, "The contender")
    judged_by: Connection | None = None if judge is None else judge_of_settings(judge)
    task_ids, path = _ids(tasks), Path(out)
    earlier = RunFolder.open(path).manifest if RunFolder.exists(path) else None
    choices = Choices(label=label, lane=mode, repeats=repeats, task_ids=task_ids, max_steps=max_steps)
    plan = replace(
        plan_run(path, load_suite(suite, track, variant), connection, choices, earlier), function=function
    )
    gathered = gather_evidence(
        plan, judged_by, Budget(None if max_cost is None else Decimal(str(max_cost))), notify
    )
    if gathered.collected.asked_nothing:
        notify(f"Asked nothing: {path} already holds these answers. To test new code, choose another `out`.")
    stops = [
        stop for stop in (gathered.collected.stopped, gathered.judging and gathered.judging.stopped) if stop
    ]
    if gathered.exit_code == 2:
        raise InputError(" ".join(map(str, stops)))
    with locked(path):
        options = ScoreOptions(judges=(judge_of(judged_by).name,) if judged_by else ())
        scoring = score_and_store(RunFolder.open(path), options, suite=gathered.suite)
    standing = standing_of(scoring.run.only(task_ids)) if task_ids else scoring.standing
    holes = [f"{hole.slot}: {hole.reason}. {hole.detail}".strip() for hole in standing.holes]
    score = standing.score.value if standing.score and not holes else None
    details = standing.model_dump(mode="json")
    return RunResult(
        path, score, scoring.run.card.provisional, (*map(str, stops), *holes), scoring.report, details
    )


def compare_runs(
    baseline: str | os.PathLike[str],
    candidate: str | os.PathLike[str],
    *,
    fail_on_regression: bool = True,
    max_task_drop: float | None = None,
    no_new_dangerous: bool = False,
    must_pass: Sequence[str] | None = None,
    min_domain_score: float | None = None,
    tasks: Sequence[str] = (),
    shared_tasks: bool = False,
    allow_provisional: bool = False,
) -> ComparisonResult:
    """Compare two run folders and gate on it. Each argument is the flag of `compare` with that name."""
    if must_pass is not None and not must_pass:
        raise InputError("`must_pass` names no task, so it would check nothing. Name some, or leave it out.")
    if not (_is_within(max_task_drop, 0, 100) and _is_within(min_domain_score, 0, 100)):
        raise InputError("`max_task_drop` and `min_domain_score` are numbers from 0 to 100.")
    bars = Gate(
        min_domain_score=min_domain_score,
        must_pass=_ids(must_pass or ()),
        allow_provisional=allow_provisional,
    )
    gate = RegressionGate(fail_on_regression, max_task_drop, no_new_dangerous, bars)
    runs = RunFolder.open(Path(baseline)), RunFolder.open(Path(candidate))
    found = compare_folders(*runs, Scope(_ids(tasks), shared_tasks), gate, notify)
    failures = tuple(f"{one.check}: {one.reason}" for one in found.verdicts if not one.passed)
    gap = found.comparison.overall.difference
    return ComparisonResult(
        not failures,
        gap.value,
        (gap.low, gap.high),
        failures,
        tuple(found.warnings),
        to_terminal(found.blocks),
        to_jsonable_python(found.as_json()),
    )


def _is_within(number: object, least: int, most: int) -> bool:
    return number is None or (isinstance(number, int | float) and least <= number <= most)


def _ids(given: Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)
