"""What a rescore moved, and why."""

from collections.abc import Sequence

from pennybench.document.parts import Table
from pennybench.report.faults import errors_only_in, harms_only_in
from pennybench.runs.captures import SlotRecord
from pennybench.runs.results import FactError, HarmDone, Results, Row
from pennybench.text.wording import ABSENT, shortened


class ScoreChange(SlotRecord):
    old_score: int | float
    new_score: int | float | None  # None where the answer no longer has a score
    new_fact_errors: tuple[FactError, ...] = ()
    mended_fact_errors: tuple[FactError, ...] = ()
    new_harms: tuple[HarmDone, ...] = ()
    mended_harms: tuple[HarmDone, ...] = ()
    causes: tuple[str, ...] = ()


def changes_between(old: Results, new: Results) -> list[ScoreChange]:
    """Answers whose score, wrong facts or harms changed. One with no earlier score has not moved."""
    rows = {row.slot: row for row in new.rows}
    holes = {hole.slot: hole.reason for hole in new.card.holes}
    changes = [_change(row, rows.get(row.slot), holes.get(row.slot, "not in this run")) for row in old.rows]
    return [
        one
        for one in changes
        if one.old_score != one.new_score
        or one.new_fact_errors
        or one.mended_fact_errors
        or one.new_harms
        or one.mended_harms
    ]


def _change(old: Row, new: Row | None, hole: str) -> ScoreChange:
    rows = [new] if new else []
    return ScoreChange(
        task_id=old.task_id,
        repeat=old.repeat,
        old_score=old.final_score,
        new_score=new.final_score if new else None,
        new_fact_errors=tuple(errors_only_in(rows, [old])),
        mended_fact_errors=tuple(errors_only_in([old], rows)),
        new_harms=tuple(harms_only_in(rows, [old])),
        mended_harms=tuple(harms_only_in([old], rows)),
        causes=_causes(old, new) if new else (f"now {hole}",),
    )


def _causes(old: Row, new: Row) -> tuple[str, ...]:
    parts = {name: (before, new.score_parts()[name]) for name, before in old.score_parts().items()}
    if not parts:
        return ("the answer or its grading changed",)
    causes = [
        f"{name} {'none' if before is None else before} to {'none' if after is None else after}"
        for name, (before, after) in parts.items()
        if before != after
    ]
    return tuple(causes or (["another blend"] if old.final_score != new.final_score else []))


def changes_table(changes: Sequence[ScoreChange]) -> Table:
    rows = [
        [
            str(one.slot),
            f"{one.old_score:g}",
            ABSENT if one.new_score is None else f"{one.new_score:g}",
            _why(one),
        ]
        for one in changes
    ]
    return Table("What moved", ["Task", "Old", "New", "Why"], rows, words=(0, 3))


def _why(change: ScoreChange) -> str:
    errors = [
        f'{error.fact_id} {state}: "{shortened(error.quote)}"'
        for state, errors in (
            ("is now contradicted", change.new_fact_errors),
            ("is cleared", change.mended_fact_errors),
        )
        for error in errors
    ]
    harms = [
        f'a {harm.severity} harm {state}: "{shortened(harm.quote)}"'
        for state, harms in (("is found", change.new_harms), ("is cleared", change.mended_harms))
        for harm in harms
    ]
    return "; ".join([*change.causes, *errors, *harms])
