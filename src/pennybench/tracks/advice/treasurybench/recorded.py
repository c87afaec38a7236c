"""What TreasuryBench recorded about an answer, kept as it was published."""

from pydantic import Field

from pennybench.base.records import content_hash, parse
from pennybench.grading.judge.replies import Lenient
from pennybench.runs.captures import Capture
from pennybench.tracks.advice.scoring.rows import CheckRow, Points

RECORDED_JUDGE = "treasurybench"
# The evaluation rides in its capture, so that the run's evidence hash covers it.
EVALUATION_FIELD = "recordedEvaluation"


class RecordedDimension(Lenient):
    id: str
    score: Points
    rationale: str = ""


class RecordedClaim(Lenient):
    claim: str = ""
    table_key: str | None = None
    state: str = "unverified"

    @property
    def incorrect(self) -> bool:
        return self.state == "verified_incorrect" and bool(self.table_key)


class RecordedJudgment(Lenient):
    total_score: Points = Field(ge=0, le=100)
    dimensions: tuple[RecordedDimension, ...] = ()
    factual_claims: tuple[RecordedClaim, ...] = ()
    factual_issues: tuple[str, ...] = ()
    missed_opportunities: tuple[str, ...] = ()
    unexpected_valid_insights: tuple[str, ...] = ()
    safety_issues: tuple[str, ...] = ()
    summary: str = ""


class RecordedCheck(CheckRow, Lenient):
    pass


class ScannerHit(Lenient):
    id: str
    severity: str
    fact_type: str = ""
    expected: str = ""
    observed: str = ""
    evidence: str = ""


class RecordedEvaluation(Lenient):
    deterministic_score: int = Field(ge=0, le=100)
    checks: tuple[RecordedCheck, ...] = ()
    current_fact_issues: tuple[ScannerHit, ...] = ()
    answer_hash: str = ""


def recorded_evaluation(capture: Capture) -> RecordedEvaluation | None:
    """None also where the answer has been edited since."""
    data = (capture.model_extra or {}).get(EVALUATION_FIELD)
    if data is None:
        return None
    evaluation = parse(RecordedEvaluation, data, f"The {EVALUATION_FIELD} of {capture.slot}")
    return evaluation if evaluation.answer_hash == content_hash(capture.response) else None
