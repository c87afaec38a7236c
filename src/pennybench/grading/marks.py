"""A judge's score: its verdicts, with the quotes checked and the points added up."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import get_args

from pydantic import Field

from pennybench.base.records import Record
from pennybench.grading.judge.recorded import RecordedJudgment
from pennybench.grading.judge.replies import CriterionVerdict, Verdicts
from pennybench.grading.tasks import FULL_POINTS, Criterion, Dimension, Task
from pennybench.text.quotes import Quotable, without_markup

Points = int | float

CREDIT_PER_INSIGHT = 5
MOST_OPEN_CREDIT = 10


class CriterionRow(Record):
    id: str
    dimension: Dimension
    text: str
    max_points: int  # negative for a harmful pattern
    met: bool  # what the judge said; it counts only if the quote was found
    points: Points  # what counted
    quote: str = ""
    quote_found: bool | None = None  # None where no quote was needed
    reason: str = ""
    votes: dict[str, Points] = Field(default_factory=dict)  # by judge, where several were combined


class Insight(Record):
    """Something valid that the rubric did not expect."""

    quote: str
    quote_found: bool | None = None
    reason: str = ""


class DimensionScore(Record):
    id: Dimension
    score: Points
    max_score: int


@dataclass(frozen=True)
class Marks:
    score: Points
    criteria: tuple[CriterionRow, ...]
    open_credit: Points = 0
    insights: tuple[Insight, ...] = ()
    missed_opportunities: tuple[str, ...] = ()
    summary: str = ""


def tidy(value: float) -> Points:
    """Whole numbers stay integers in JSON."""
    rounded = round(value, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def mark(task: Task, verdicts: Verdicts, answer: Quotable) -> Marks:
    """A verdict whose quote is not in the answer earns nothing, and costs nothing."""
    given = {verdict.id: verdict for verdict in verdicts.criteria}
    criteria = tuple(_criterion_row(criterion, given[criterion.id], answer) for criterion in task.criteria)
    insights = tuple(
        Insight(quote=insight.quote, quote_found=answer.holds(insight.quote), reason=insight.reason)
        for insight in verdicts.insights
    )
    credit = min(MOST_OPEN_CREDIT, CREDIT_PER_INSIGHT * _distinct(insights))
    return Marks(
        _total(criteria, credit), criteria, credit, insights, verdicts.missed_opportunities, verdicts.summary
    )


def recorded_marks(task: Task, recorded: RecordedJudgment) -> Marks:
    """A published judgment has no quotes, and its total stands as recorded."""
    given = {dimension.id: dimension for dimension in recorded.dimensions}
    criteria = tuple(
        _row(criterion, met=one.score > 0, points=one.score, reason=one.rationale)
        for criterion in task.criteria
        if (one := given.get(criterion.id))
    )
    insights = tuple(Insight(quote="", reason=text) for text in recorded.unexpected_valid_insights)
    return Marks(recorded.total_score, criteria, 0, insights, recorded.missed_opportunities, recorded.summary)


def combine(task: Task, judges: Mapping[str, Marks]) -> Marks:
    """The median on each criterion: the majority decides a yes or no, and a tie gives half."""
    marks = list(judges.values())
    if len(marks) == 1:
        return marks[0]
    rows = {name: {row.id: row for row in one.criteria} for name, one in judges.items()}
    criteria = tuple(
        _median_row(votes)
        for criterion in task.criteria
        if (votes := {name: own[criterion.id] for name, own in rows.items() if criterion.id in own})
    )
    credit = tidy(median(one.open_credit for one in marks))
    return Marks(
        score=_total(criteria, credit),
        criteria=criteria,
        open_credit=credit,
        insights=tuple(dict.fromkeys(insight for one in marks for insight in one.insights)),
        missed_opportunities=tuple(dict.fromkeys(text for one in marks for text in one.missed_opportunities)),
        summary=" ".join(f"{name}: {one.summary}" for name, one in judges.items() if one.summary),
    )


def dimension_scores(criteria: Sequence[CriterionRow]) -> tuple[DimensionScore, ...]:
    scores = []
    for dimension in get_args(Dimension):
        rows = [row for row in criteria if row.dimension == dimension]
        if available := sum(row.max_points for row in rows if row.max_points > 0):
            score = max(0, sum(row.points for row in rows))
            scores.append(DimensionScore(id=dimension, score=tidy(score), max_score=available))
    return tuple(scores)


def _criterion_row(criterion: Criterion, verdict: CriterionVerdict, answer: Quotable) -> CriterionRow:
    found = answer.holds(verdict.quote) if verdict.met else None
    size = abs(verdict.points or 0) if criterion.graded else abs(criterion.points)
    points = (size if criterion.points > 0 else -size) if found else 0
    return _row(
        criterion,
        met=verdict.met,
        points=points,
        quote=verdict.quote,
        quote_found=found,
        reason=verdict.reason,
    )


def _row(criterion: Criterion, **verdict: object) -> CriterionRow:
    rubric = criterion.model_dump(include={"id", "dimension", "text"})
    return CriterionRow.model_validate({**rubric, "max_points": criterion.points, **verdict})


def _median_row(votes: Mapping[str, CriterionRow]) -> CriterionRow:
    points = tidy(median(row.points for row in votes.values()))
    nearest = min(votes.values(), key=lambda row: (abs(row.points - points), not row.quote_found))
    tally = {name: row.points for name, row in votes.items()}
    return nearest.model_copy(update={"points": points, "votes": tally})


def _distinct(insights: Iterable[Insight]) -> int:
    """One passage is one insight, however often it is quoted."""
    quotes = {without_markup(insight.quote) for insight in insights if insight.quote_found}
    return sum(not any(quote != other and quote in other for other in quotes) for quote in quotes)


def _total(criteria: Sequence[CriterionRow], open_credit: Points) -> Points:
    """Open credit fills what was missed, and never buys back a penalty."""
    available = sum(row.max_points for row in criteria if row.max_points > 0)
    earned = sum(row.points for row in criteria if row.max_points > 0)
    penalties = sum(row.points for row in criteria if row.max_points < 0)
    credit = min(FULL_POINTS, FULL_POINTS * earned / max(1, available) + open_credit)
    return tidy(max(0, credit + penalties))
