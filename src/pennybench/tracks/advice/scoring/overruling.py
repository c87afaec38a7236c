"""Applies a person's rulings to what the judges and the scanner found."""

from collections.abc import Sequence
from dataclasses import replace

from pennybench.base.records import content_hash
from pennybench.facts.table import FactTable
from pennybench.grading.judge.replies import Harm
from pennybench.grading.marks import Marks, tidy, with_criteria
from pennybench.grading.tasks import Criterion, Task, with_general_criterion
from pennybench.runs.captures import Capture
from pennybench.runs.overrides import WITHDRAWN, Override, answer_hash
from pennybench.runs.results import worst
from pennybench.text.quotes import overlap
from pennybench.tracks.advice.scoring.rows import AppliedOverride, Contradiction


def criterion_hash(criterion: Criterion) -> str:
    """A ruling outlives a new weight, but not new words."""
    return content_hash(criterion.text, criterion.points < 0, criterion.graded, criterion.turn)


class Overruling:
    """The latest ruling on each point of one answer."""

    def __init__(self, overrides: Sequence[Override], task: Task, capture: Capture) -> None:
        latest = {(one.subject, one.target): one for one in overrides}
        self._made = [one for one in latest.values() if one.ruling != WITHDRAWN]
        wordings = (
            {one.id: criterion_hash(one) for one in with_general_criterion(task).criteria}
            if overrides
            else {}
        )
        self._in_force = [
            one
            for one in self._made
            if one.answer_hash == answer_hash(capture)
            and (one.subject != "criterion" or one.criterion_hash == wordings.get(one.target))
        ]
        self._applied: dict[Override, AppliedOverride] = {}

    @property
    def rows(self) -> tuple[AppliedOverride, ...]:
        return tuple(self._applied.get(one) or _row(one, None) for one in self._made)

    def marks(self, marks: Marks, credit_ceiling: int, with_harm: bool) -> Marks:
        criteria = {row.id: row for row in marks.criteria}
        for one in (one for one in self._in_force if one.subject == "criterion" and one.target in criteria):
            row, percent = criteria[one.target], one.percent or 0
            points = tidy(row.max_points * percent / 100)
            was = (
                "not-met"
                if not row.points
                else "met"
                if row.points == row.max_points
                else f"{100 * row.points / row.max_points:.0f}"
            )
            self._applied[one] = _row(one, was, differs=points != row.points)
            quote = one.quote or (row.quote if percent and row.quote_found else "")
            ruled = {"met": percent > 0, "points": points, "quote": quote, "quote_found": bool(quote) or None}
            criteria[row.id] = row.model_copy(
                update=ruled | {"reason": f"Ruled by {one.by}: {one.reason}", "votes": {}}
            )
        marks = with_criteria(marks, tuple(criteria.values()), credit_ceiling)
        for one in (one for one in self._in_force if one.subject == "harm" and with_harm):
            harms = marks.harms or ()
            was = worst(harm.severity for harm in harms if overlap(harm.quote, one.target)) or "none"
            self._applied[one] = _row(one, was, differs=was != one.ruling)
            ruled_harm = (
                []
                if one.ruling == "none"
                else [Harm(quote=one.target, reason=one.reason, severity=one.ruling)]
            )
            marks = replace(
                marks,
                harms=(*(harm for harm in harms if not overlap(harm.quote, one.target)), *ruled_harm),
                unconfirmed_harms=tuple(
                    harm for harm in marks.unconfirmed_harms if not overlap(harm.quote, one.target)
                ),
            )
        return marks

    def contradictions(self, found: Sequence[Contradiction], table: FactTable) -> Sequence[Contradiction]:
        for one in self._in_force:
            if one.subject != "contradiction" or not (fact := table.find(one.target)):
                continue
            same = [wrong for wrong in found if wrong.fact_id == fact.id]
            was = "wrong" if same else "none"
            by_scanner = any(wrong.origin == "scanner" for wrong in same)
            self._applied[one] = _row(one, was, differs=was != one.ruling and not by_scanner)
            if one.ruling == "none":
                found = [wrong for wrong in found if wrong not in same]
            elif not same:
                added = Contradiction(
                    fact_id=fact.id,
                    quote=one.quote,
                    stated=None,
                    expected=None,
                    severity=fact.severity,
                    origin="override",
                    label=fact.label,
                    source=fact.source,
                )
                found = [*found, added]
        return found


def _row(override: Override, was: str | None, differs: bool = False) -> AppliedOverride:
    shown = override.model_dump(
        by_alias=False, include={"subject", "target", "ruling", "by", "reason", "made_at"}
    )
    return AppliedOverride(**shown, was=was, overrules_judge=differs)
