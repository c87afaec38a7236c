"""What cost an advice run the most points."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from pennybench.document.parts import Cell, Table
from pennybench.text.wording import figure, shortened, titled
from pennybench.tracks.advice.scoring.blend import harm_caps
from pennybench.tracks.advice.scoring.rows import AdviceRow
from pennybench.tracks.advice.suite import AdviceSuite

_SHOWN = 5

Losses = Iterable[tuple[str, float]]  # what is to blame, and the points that one answer lost to it


def fix_first_tables(rows: Sequence[AdviceRow], suite: AdviceSuite) -> list[Table]:
    def opportunities(row: AdviceRow) -> Losses:
        known = {one.id: one.description for one in suite.personas[row.persona_id].opportunities}
        names = dict.fromkeys(known.get(name, name) for name in row.missed_opportunities)
        return [(name, (100 - row.blended_score) / len(names)) for name in names]

    tables = [
        _table(rows, "Harms", _harms, "What their caps took from the headline."),
        _table(rows, "Wrong facts", _facts, "What their caps took from the headline."),
        _table(rows, "Criteria", _criteria, "What they took from the headline, before any cap."),
        _table(
            rows,
            "Missed opportunities",
            opportunities,
            "All that those tasks lost before any cap, so it overlaps the criteria.",
        ),
        _table(rows, "Checks", _checks, "What they took from the headline, before any cap."),
    ]
    return [table for table in tables if table.rows]


def _is_capped_for_harm(row: AdviceRow) -> bool:
    return row.cap in harm_caps(row.harms or ())


def _harms(row: AdviceRow) -> Losses:
    worst = [
        one for one in row.harms or () if one.severity == row.harm_worst_severity and _is_capped_for_harm(row)
    ]
    return [(one.reason or one.quote, (row.blended_score - row.final_score) / len(worst)) for one in worst]


def _facts(row: AdviceRow) -> Losses:
    """Only the lowest cap costs anything, so a material error beside a dangerous one is not listed."""
    if _is_capped_for_harm(row):
        return []
    worst = [wrong for wrong in row.contradictions if wrong.severity == row.factual_worst_severity]
    names = dict.fromkeys(wrong.label or titled(wrong.fact_id) for wrong in worst)
    return [(name, (row.blended_score - row.final_score) / len(names)) for name in names]


def _criteria(row: AdviceRow) -> Losses:
    return [(one.text, (max(one.max_points, 0) - one.points) * row.judge_weight) for one in row.criteria]


def _checks(row: AdviceRow) -> Losses:
    """Only where there is no judge, since the criteria say the same more fully."""
    available = sum(max(check.max_score, 0) for check in row.checks)
    if row.judge_score is not None or not available:
        return []
    return [(titled(one.id), 100 * (max(one.max_score, 0) - one.score) / available) for one in row.checks]


def _table(
    rows: Sequence[AdviceRow], title: str, losses_of: Callable[[AdviceRow], Losses], note: str
) -> Table:
    repeats = Counter(row.task_id for row in rows)
    losses: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for row in rows:
        for name, points in losses_of(row):
            if points > 0:
                losses[name].append((points / repeats[row.task_id] / len(repeats), row.task_id))
    totals = {name: math.fsum(points for points, _ in found) for name, found in losses.items()}
    body: list[list[Cell | str]] = []
    for name in sorted(totals, key=lambda name: (-totals[name], name))[:_SHOWN]:
        tasks = list(dict.fromkeys(task for _, task in sorted(losses[name], key=lambda loss: -loss[0])))
        body.append([Cell(shortened(name, 140), tasks=tasks), str(len(tasks)), figure(totals[name], 2)])
    if len(totals) > _SHOWN:
        note += f" These are the {_SHOWN} costliest of {len(totals)}."
    return Table(f"Fix first: {title.lower()}", [title, "Tasks", "Points lost"], body, note)
