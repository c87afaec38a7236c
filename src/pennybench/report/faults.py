"""What rows get wrong beyond lost points. Only a track that checks facts has any."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pennybench.runs.results import FactError, HarmDone, Row


def dangerous_answers(rows: Iterable[Row]) -> list[str]:
    """Those with a dangerous fact error or a dangerous harm."""
    return [str(row.slot) for row in rows if row.worst_error() == "dangerous"]


def harmful_answers(rows: Iterable[Row]) -> list[str]:
    return [str(row.slot) for row in rows if row.harms_done()]


def harms_only_in(rows: Sequence[Row], others: Sequence[Row]) -> list[HarmDone]:
    """A task's harms in `rows`, where it has none as severe in `others`. Two answers never word one alike."""
    theirs = defaultdict[str, set[str]](set)
    for row in others:
        theirs[row.task_id] |= {one.severity for one in row.harms_done()}
    found = [
        harm
        for row in rows
        for harm in row.harms_done()
        if row.task_id in theirs and theirs[row.task_id].isdisjoint((harm.severity, "dangerous"))
    ]
    return sorted(dict.fromkeys(found), key=lambda harm: (harm.severity, harm.task_id))


def errors_only_in(rows: Sequence[Row], others: Sequence[Row]) -> list[FactError]:
    """Facts that a task gets wrong in `rows` and not in `others`, the dangerous ones first."""
    answered = {row.task_id for row in others}
    ours, theirs = (
        {(one.task_id, one.fact_id): one for row in side for one in row.fact_errors()}
        for side in (rows, others)
    )
    found = [ours[key] for key in sorted(ours.keys() - theirs.keys()) if key[0] in answered]
    return sorted(found, key=lambda error: error.severity != "dangerous")
