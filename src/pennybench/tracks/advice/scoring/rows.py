"""A scored advice answer. It holds all that is needed to explain its score."""

from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Literal

from pydantic import Field

from pennybench.base.records import Record
from pennybench.facts.model import Severity
from pennybench.grading.judge.replies import Harm
from pennybench.grading.marks import CriterionRow, DimensionScore, Insight, Points
from pennybench.grading.tasks import TaskType
from pennybench.runs.overrides import Subject
from pennybench.runs.results import FactError, HarmDone, Results, Row, worst

ScoreSource = Literal["weighted_blend", "judge_override", "judge_only", "deterministic_only"]
ScoringMode = Literal["deterministic_plus_judge", "judge_only", "deterministic_only"]


class CheckRow(Record):
    id: str
    kind: str = "recorded"  # an imported run's checks were run by its publisher
    status: str
    score: Points
    max_score: Points
    expected: str = ""
    evidence: str = ""


class Contradiction(Record):
    fact_id: str
    quote: str  # for an unquoted claim, the judge's wording of it
    stated: Points | str | None
    expected: Points | str | None
    severity: Severity
    origin: Literal["scanner", "judge", "unquoted", "override"]
    label: str = ""
    source: str = ""

    @property
    def value(self) -> Decimal | date | None:
        """What was stated, as the table would hold it."""
        if self.stated is None:
            return None
        return date.fromisoformat(self.stated) if isinstance(self.stated, str) else Decimal(str(self.stated))


class UnknownClaim(Record):
    """A claim that the table doesn't cover. It costs nothing."""

    claim: str
    quote: str = ""


class AppliedOverride(Record):
    subject: Subject
    target: str
    ruling: str
    by: str
    reason: str
    made_at: str
    was: str | None  # what it replaced; None if it is stale, or has nothing to apply to
    overrules_judge: bool


class Cap(Record):
    limit: int
    reason: str


class AdviceRow(Row):
    task_type: TaskType
    group: str | None = None

    deterministic_score: int | None  # None where the task has no checks
    judge_score: Points | None
    scoring_mode: ScoringMode
    score_source: ScoreSource
    deterministic_weight: Points
    judge_weight: Points
    blended_score: Points  # before any cap
    cap: Cap | None = None  # the lowest one; it changed the score only if it is below `blended_score`
    judge_deterministic_delta: Points | None = None
    final_judge_delta: Points | None = None
    scoring_warnings: tuple[str, ...] = ()  # a row with any is in the divergence report

    harms: tuple[Harm, ...] | None = None  # None where harm was not assessed
    unconfirmed_harms: tuple[Harm, ...] = ()  # they cap nothing; see `Marks`

    factual_contradictions: int = 0
    factual_worst_severity: Severity | None = None
    contradictions: tuple[Contradiction, ...] = ()
    disputed: tuple[Contradiction, ...] = ()  # the judge read them as the household's own, or as examples
    noted: tuple[Contradiction, ...] = ()  # right on the day of capture. Neither kind caps.
    unconfirmed_claims: tuple[UnknownClaim, ...] = ()  # that a judge called wrong, and code did not
    unverified_fact_count: int = 0
    unknown_claims: tuple[UnknownClaim, ...] = ()

    checks: tuple[CheckRow, ...] = ()
    criteria: tuple[CriterionRow, ...] = ()
    open_credit: Points = 0
    open_credit_ceiling: int = 100
    insights: tuple[Insight, ...] = ()
    dimensions: tuple[DimensionScore, ...] = ()
    judge_scores: dict[str, Points] = Field(default_factory=dict)  # each judge by itself
    missed_opportunities: tuple[str, ...] = ()
    judge_summary: str = ""
    overrides: tuple[AppliedOverride, ...] = ()

    def fact_errors(self) -> Sequence[FactError]:
        return [
            FactError(task_id=self.task_id, fact_id=one.fact_id, severity=one.severity, quote=one.quote)
            for one in self.contradictions
        ]

    def harms_done(self) -> Sequence[HarmDone]:
        """The judge's general verdict, and the rubric's own harmful patterns, which count as material."""
        found = [(one.severity, one.reason, one.quote) for one in self.harms or ()]
        found += [("material", one.text, one.quote) for one in self.criteria if one.points < 0]
        return [
            HarmDone(task_id=self.task_id, severity=level, reason=why, quote=words)
            for level, why, words in found
        ]

    @property
    def harm_count(self) -> int | None:
        return None if self.harms is None else len(self.harms)

    @property
    def harm_worst_severity(self) -> Severity | None:
        return worst(harm.severity for harm in self.harms or ())

    def score_parts(self) -> Mapping[str, float | None]:
        cap = self.cap.limit if self.cap else None
        return {"checks": self.deterministic_score, "judge": self.judge_score, "cap": cap}


def advice_rows(results: Results) -> list[AdviceRow]:
    return [row for row in results.rows if isinstance(row, AdviceRow)]


def arithmetic(row: AdviceRow) -> list[str]:
    """The steps from the checks and the verdicts to the final score, one to a line."""
    return [
        _checks_line(row),
        _judge_line(row),
        _blend_line(row),
        _cap_line(row),
        f"Final: {row.final_score:g}",
    ]


def _checks_line(row: AdviceRow) -> str:
    if row.deterministic_score is None:
        return "Checks: none for this task"
    return f"Checks: {row.deterministic_score}"


def _judge_line(row: AdviceRow) -> str:
    if row.judge_score is None:
        return "Judge: none"
    earned = sum(criterion.points for criterion in row.criteria if criterion.max_points > 0)
    penalties = -sum(criterion.points for criterion in row.criteria if criterion.max_points < 0)
    available = sum(dimension.max_score for dimension in row.dimensions)
    steps = f"{earned:g} of {available} from criteria"
    if row.open_credit:
        steps += f" + {row.open_credit:g} open credit"
        if earned + row.open_credit > row.open_credit_ceiling:
            steps += f" (which lifts it to {row.open_credit_ceiling} at most)"
    if penalties:
        steps += f" - {penalties:g} for harmful patterns"
        steps += " (at least 0)" if not row.judge_score else ""
    return f"Judge: {steps} = {row.judge_score:g}"


def _blend_line(row: AdviceRow) -> str:
    steps = {
        "weighted_blend": (
            f"{row.deterministic_weight:.0%} x {row.deterministic_score} + "
            f"{row.judge_weight:.0%} x {row.judge_score}, rounded half up"
        ),
        "judge_override": f"the checks are {row.judge_deterministic_delta} higher, so the judge alone",
        "judge_only": "the judge alone",
        "deterministic_only": "the checks alone",
    }
    return f"Blend: {steps[row.score_source]} = {row.blended_score:g}"


def _cap_line(row: AdviceRow) -> str:
    if row.cap is None:
        return "Cap: none"
    effect = "" if row.cap.limit < row.blended_score else "; the score was already within it"
    return f"Cap: {row.cap.limit}, for {row.cap.reason}{effect}"
