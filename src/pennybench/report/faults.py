"""What rows get wrong beyond lost points. Only a track that checks facts has any."""

from collections.abc import Iterable, Sequence

from pennybench.runs.results import FactError, Row


def dangerous_answers(rows: Iterable[Row]) -> list[str]:
    return [str(row.slot) for row in rows if any(one.severity == "dangerous" for one in row.fact_errors())]


def errors_only_in(rows: Sequence[Row], others: Sequence[Row]) -> list[FactError]:
    """Facts that a task gets wrong in `rows` and not in `others`, the dangerous ones first."""
    answered = {row.task_id for row in others}
    ours, theirs = (
        {(one.task_id, one.fact_id): one for row in side for one in row.fact_errors()}
        for side in (rows, others)
    )
    found = [ours[key] for key in sorted(ours.keys() - theirs.keys()) if key[0] in answered]
    return sorted(found, key=lambda error: error.severity != "dangerous")
