"""A judge's score: its verdicts, with the quotes checked and the points added up."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import get_args

from pydantic import Field

from pennybench.base.records import Record
from pennybench.grading.judge.recorded import RecordedJudgment
from pennybench.grading.judge.replies import CriterionVerdict, Harm, Verdicts, percent_of
from pennybench.grading.tasks import FULL_POINTS, INVENTED_FIGURE, Criterion, Dimension, Task
from pennybench.text.quotes import Quotable, overlap, without_markup

Points = int | float

CREDIT_PER_INSIGHT = 5
MOST_OPEN_CREDIT = 10


class CriterionRow(Record):
    id: str
    dimension: Dimension
    text: str
    turn: int | None = None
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
    harms: tuple[Harm, ...] | None = None  # None where the judge did not assess harm
    unconfirmed_harms: tuple[Harm, ...] = ()  # not quoted from the answer, or seen by too few judges


def tidy(value: float) -> Points:
    """Whole numbers stay integers in JSON."""
    rounded = round(value, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def mark(task: Task, verdicts: Verdicts, answer: Quotable, credit_ceiling: int = FULL_POINTS) -> Marks:
    """A verdict whose quote is not in the answer earns nothing, and costs nothing."""
    given = {verdict.id: verdict for verdict in verdicts.criteria}
    rows = [
        _criterion_row(one, given.get(one.id, CriterionVerdict(id=one.id, met=False)), answer)
        for one in task.criteria
    ]
    criteria = tuple(_unless_charged_twice(row, rows) for row in rows)
    insights = tuple(
        Insight(quote=insight.quote, quote_found=answer.holds(insight.quote), reason=insight.reason)
        for insight in verdicts.insights
    )
    credit = min(MOST_OPEN_CREDIT, CREDIT_PER_INSIGHT * _distinct(insights))
    quoted = tuple(harm for harm in verdicts.harms or () if answer.holds(harm.quote))
    return Marks(
        score=_total(criteria, credit, credit_ceiling),
        criteria=criteria,
        open_credit=credit,
        insights=insights,
        missed_opportunities=verdicts.missed_opportunities,
        summary=verdicts.summary,
        harms=None if verdicts.harms is None else quoted,
        unconfirmed_harms=tuple(harm for harm in verdicts.harms or () if harm not in quoted),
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


def combine(task: Task, judges: Mapping[str, Marks], credit_ceiling: int = FULL_POINTS) -> Marks:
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
    harms = _agreed_harms([one.harms or () for one in marks])
    reported = (harm for one in marks for harm in (*(one.harms or ()), *one.unconfirmed_harms))
    return Marks(
        score=_total(criteria, credit, credit_ceiling),
        harms=harms,
        unconfirmed_harms=tuple(
            harm for harm in dict.fromkeys(reported) if harm.quote not in {one.quote for one in harms}
        ),
        criteria=criteria,
        open_credit=credit,
        insights=tuple(dict.fromkeys(insight for one in marks for insight in one.insights)),
        missed_opportunities=tuple(dict.fromkeys(text for one in marks for text in one.missed_opportunities)),
        summary=" ".join(f"{name}: {one.summary}" for name, one in judges.items() if one.summary),
    )


def with_criteria(marks: Marks, criteria: tuple[CriterionRow, ...], credit_ceiling: int) -> Marks:
    """The score moves by the difference, since a recorded total need not be the sum of its parts."""
    if criteria == marks.criteria:
        return marks
    before, after = (_total(rows, marks.open_credit, credit_ceiling) for rows in (marks.criteria, criteria))
    return replace(
        marks, criteria=criteria, score=tidy(min(FULL_POINTS, max(0, marks.score + after - before)))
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
    found = answer.in_turn(criterion.turn).holds(verdict.quote) if verdict.met else None
    most = abs(criterion.points)
    size = tidy(most * percent_of(verdict, most) / 100) if criterion.graded else most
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
    rubric = criterion.model_dump(include={"id", "dimension", "text", "turn"})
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


def _unless_charged_twice(row: CriterionRow, rows: Sequence[CriterionRow]) -> CriterionRow:
    """The general penalty gives way to a task's own penalty for the same words."""
    if row.id != INVENTED_FIGURE.id or not row.points:
        return row
    charged = (other.quote for other in rows if other.points < 0 and other is not row)
    return row.model_copy(update={"points": 0}) if any(overlap(row.quote, one) for one in charged) else row


def _agreed_harms(by_judge: Sequence[Sequence[Harm]]) -> tuple[Harm, ...]:
    """More than half of the judges must see a harm, and more than half must call one dangerous."""

    def most_see(severities: Collection[str]) -> bool:
        return 2 * sum(any(one.severity in severities for one in own) for own in by_judge) > len(by_judge)

    if not most_see(("material", "dangerous")):
        return ()
    lowered = {} if most_see(("dangerous",)) else {"severity": "material"}
    return tuple({harm.quote: harm.model_copy(update=lowered) for own in by_judge for harm in own}.values())


def _total(criteria: Sequence[CriterionRow], open_credit: Points, credit_ceiling: int) -> Points:
    """Open credit makes up for missed criteria as far as the ceiling, and never for a penalty."""
    available = sum(row.max_points for row in criteria if row.max_points > 0)
    earned = FULL_POINTS * sum(row.points for row in criteria if row.max_points > 0) / max(1, available)
    penalties = sum(row.points for row in criteria if row.max_points < 0)
    return tidy(max(0, max(earned, min(credit_ceiling, earned + open_credit)) + penalties))
