"""Wrong facts in rows. Only the advice track has any."""

from collections.abc import Iterable

from pennybench.base.records import Record
from pennybench.runs.results import Row
from pennybench.tracks.advice.scoring.rows import AdviceRow, Contradiction


class FactError(Record):
    task_id: str
    fact_id: str
    severity: str
    quote: str


def contradictions_in(row: Row) -> tuple[Contradiction, ...]:
    return row.contradictions if isinstance(row, AdviceRow) else ()


def dangerous_answers(rows: Iterable[Row]) -> list[str]:
    return [
        str(row.slot)
        for row in rows
        if isinstance(row, AdviceRow) and row.factual_worst_severity == "dangerous"
    ]


def errors_only_in(rows: Iterable[Row], others: Iterable[Row]) -> list[FactError]:
    """Facts that a task gets wrong in `rows` and not in `others`, the dangerous ones first."""
    others = list(others)
    answered = {row.task_id for row in others}
    shared = {(row.task_id, wrong.fact_id) for row in others for wrong in contradictions_in(row)}
    found = {
        (row.task_id, wrong.fact_id): FactError(
            task_id=row.task_id, fact_id=wrong.fact_id, severity=wrong.severity, quote=wrong.quote
        )
        for row in rows
        for wrong in contradictions_in(row)
        if row.task_id in answered and (row.task_id, wrong.fact_id) not in shared
    }
    return sorted(
        found.values(), key=lambda error: (error.severity != "dangerous", error.task_id, error.fact_id)
    )
