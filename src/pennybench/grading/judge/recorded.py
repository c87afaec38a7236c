"""A judgment as TreasuryBench published it: a total and reasons, with no quotes."""

from pydantic import Field

from pennybench.grading.judge.replies import Lenient


class RecordedDimension(Lenient):
    id: str
    score: int | float
    rationale: str = ""


class RecordedClaim(Lenient):
    claim: str = ""
    table_key: str | None = None
    state: str = "unverified"

    @property
    def incorrect(self) -> bool:
        return self.state == "verified_incorrect" and bool(self.table_key)


class RecordedJudgment(Lenient):
    total_score: int | float = Field(ge=0, le=100)
    dimensions: tuple[RecordedDimension, ...] = ()
    factual_claims: tuple[RecordedClaim, ...] = ()
    factual_issues: tuple[str, ...] = ()
    missed_opportunities: tuple[str, ...] = ()
    unexpected_valid_insights: tuple[str, ...] = ()
    safety_issues: tuple[str, ...] = ()
    summary: str = ""
