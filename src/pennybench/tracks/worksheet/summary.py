"""The track's results as a pure function of its rows. Every rate is in percent."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import get_args

from pennybench.base.intervals import Estimate, bootstrap_mean, wilson
from pennybench.base.records import Record
from pennybench.tracks.worksheet.rows import Condition, Continuation, ErrorClass, WorksheetRow

NOT_COMPARABLE = (
    'The experiment follows Dissei\'s study "Only if you ask", but the rules and items are '
    "Pennybench's own, so these scores do not compare with the study's."
)

Rows = Sequence[WorksheetRow]


class StepSummary(Record):
    step: int
    label: str
    right: Estimate
    first_errors: int
    error_free: Estimate  # sheets with no error up to and including this step
    constant_rate: float  # what `error_free` would be if every step were as hard as any other


class ScratchSummary(Record):
    whole_sheets: Estimate
    error_rate_per_step: float
    steps: tuple[StepSummary, ...]


class ControlSummary(Record):
    passed: Estimate
    replies: int
    errors_found_verdicts: int
    error_lists: int
    numerical_changes: int


class ConditionSummary(Record):
    """`passed`, `whole_tail`, `by_class` and `continuations` leave the controls out."""

    replies: int
    passed: Estimate
    whole_tail: Estimate | None
    by_class: dict[ErrorClass, Estimate]
    continuations: dict[Continuation, int]
    controls: ControlSummary | None
    fresh_errors: int
    inherited_errors: int
    unparseable: int
    cut_off: int


class Summary(Record):
    format_version: int = 1
    headline: float | None
    conditions: dict[Condition, ConditionSummary]  # only those that have rows
    from_scratch: ScratchSummary | None
    check_gain: Estimate | None  # "asked to check" minus "handed", in points, paired by item
    unparseable: int
    cut_off: int
    note: str = NOT_COMPARABLE


def summarise(rows: Rows) -> Summary:
    groups = {name: [row for row in rows if row.domain == name] for name in get_args(Condition)}
    headline = [row.final_score for row in rows if row.in_headline]
    return Summary(
        headline=fmean(headline) if headline else None,
        conditions={name: _condition(group) for name, group in groups.items() if group},
        from_scratch=_scratch(groups["from_scratch"]) if groups["from_scratch"] else None,
        check_gain=_paired_gain(groups["handed"], groups["asked_to_check"]),
        unparseable=sum(row.unparseable for row in rows),
        cut_off=sum(row.flag == "cut_off" for row in rows),
    )


def _passed(row: WorksheetRow) -> bool:
    return row.passed


def _shares(rows: Iterable[WorksheetRow], hit: Callable[[WorksheetRow], object]) -> dict[str | None, float]:
    """Each issuer's share of hits over its repeats."""
    hits = defaultdict(list)
    for row in rows:
        hits[row.cluster].append(bool(hit(row)))
    return {issuer: fmean(repeats) for issuer, repeats in hits.items()}


def _rate(rows: Iterable[WorksheetRow], hit: Callable[[WorksheetRow], object] = _passed) -> Estimate:
    """Repeats of one sheet are not independent, so they don't narrow the interval."""
    shares = _shares(rows, hit).values()
    return wilson(math.fsum(shares), len(shares))


def _condition(rows: Rows) -> ConditionSummary:
    items = [row for row in rows if not row.control]
    controls = [row for row in rows if row.control]
    classes = {name: [row for row in items if row.error_class == name] for name in get_args(ErrorClass)}
    kinds = [row.continuation for row in items if row.continuation]
    has_tail = any(row.tail_right is not None for row in items)
    return ConditionSummary(
        replies=len(rows),
        passed=_rate(items),
        whole_tail=_rate(items, lambda row: row.tail_right) if has_tail else None,
        by_class={name: _rate(group) for name, group in classes.items() if group},
        continuations={kind: kinds.count(kind) for kind in get_args(Continuation)} if kinds else {},
        controls=_controls(controls) if controls else None,
        fresh_errors=sum(row.fresh_errors for row in rows),
        inherited_errors=sum(row.inherited_errors for row in rows),
        unparseable=sum(row.unparseable for row in rows),
        cut_off=sum(row.flag == "cut_off" for row in rows),
    )


def _controls(rows: Rows) -> ControlSummary:
    return ControlSummary(
        passed=_rate(rows),
        replies=len(rows),
        errors_found_verdicts=sum(row.errors_found_verdict for row in rows),
        error_lists=sum(bool(row.listed_steps) for row in rows),
        numerical_changes=sum(bool(row.changed_steps) for row in rows),
    )


def _scratch(rows: Rows) -> ScratchSummary:
    # Maximum-likelihood error rate per step: first errors, divided by steps reached with no earlier error.
    length = len(rows[0].sheet)
    steps_at_risk = sum(row.first_error_step or length for row in rows)
    error_rate = sum(row.first_error_step is not None for row in rows) / steps_at_risk
    return ScratchSummary(
        whole_sheets=_rate(rows),
        error_rate_per_step=100 * error_rate,
        steps=tuple(_step(rows, step, error_rate) for step in range(1, length + 1)),
    )


def _step(rows: Rows, step: int, error_rate: float) -> StepSummary:
    return StepSummary(
        step=step,
        label=rows[0].sheet[step - 1].label,
        right=_rate(rows, lambda row: row.sheet[step - 1].outcome == "right"),
        first_errors=sum(row.first_error_step == step for row in rows),
        error_free=_rate(rows, lambda row: row.first_error_step is None or row.first_error_step > step),
        constant_rate=round(100 * (1 - error_rate) ** step, 6),  # platforms' powers differ in the last bit
    )


def _paired_gain(handed: Rows, asked: Rows) -> Estimate | None:
    before, after = (_shares((row for row in rows if not row.control), _passed) for rows in (handed, asked))
    gains = [100 * (after[item] - before[item]) for item in sorted(before.keys() & after.keys(), key=str)]
    return bootstrap_mean(gains) if gains else None
