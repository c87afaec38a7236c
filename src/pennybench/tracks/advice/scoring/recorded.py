"""What TreasuryBench recorded about an answer, kept as it was published."""

from pydantic import Field

from pennybench.base.records import content_hash, parse
from pennybench.grading.judge.replies import Lenient
from pennybench.runs.captures import Capture
from pennybench.tracks.advice.scoring.rows import CheckRow

RECORDED_JUDGE = "treasurybench"
IMPORTED_SUITE = "treasurybench"
# The evaluation rides in its capture, so that the run's evidence hash covers it.
EVALUATION_FIELD = "recordedEvaluation"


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
