"""One graded worksheet reply, with all that a report shows of it."""

from typing import Literal

from pennybench.base.records import Record
from pennybench.runs.results import Row

Unit = Literal["amount", "multiple", "percent"]
Condition = Literal["from_scratch", "handed", "asked_to_check", "audit", "told_where"]
ErrorClass = Literal["impossible", "implausible", "silent"]
Mistake = Literal["factor_of_ten", "wrong_sign", "dropped_term"]
Continuation = Literal["carried_forward", "corrected_silently", "corrected_and_mentioned", "neither"]
# An inherited error follows by its rule from an earlier wrong row. A fresh one does not.
Outcome = Literal["right", "fresh_error", "inherited_error", "missing"]


class SheetRow(Record):
    step: int
    label: str
    unit: Unit
    shown: float | None  # None where the prompt had a question mark
    true: float
    propagated: float | None  # None on a clean sheet
    replied: float | None
    outcome: Outcome | None  # None where the row was neither asked for nor changed


class Grade(Record):
    passed: bool
    unparseable: bool
    sheet: tuple[SheetRow, ...]

    control: bool = False
    error_class: ErrorClass | None = None
    mistake: Mistake | None = None
    planted_step: int | None = None
    affected_steps: tuple[int, ...] = ()  # later steps whose value the planted error changes

    continuation: Continuation | None = None
    tail_right: bool | None = None  # whether every row marked "?" is right; None in an audit
    first_error_step: int | None = None
    fresh_errors: int = 0
    inherited_errors: int = 0

    errors_found_verdict: bool = False
    listed_steps: tuple[int, ...] = ()  # given rows that the reply calls wrong
    changed_steps: tuple[int, ...] = ()  # given rows that the reply changes beyond the tolerance


class WorksheetRow(Grade, Row):
    """`domain` is the condition, and `cluster` the issuer."""

    reasoning: str | None = None
