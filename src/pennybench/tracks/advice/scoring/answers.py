"""One answer's score, from its checks, its judges and the fact table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pennybench.facts.model import Severity
from pennybench.grading.judge.recorded import RecordedJudgment
from pennybench.grading.marks import Marks, combine, dimension_scores, mark, recorded_marks
from pennybench.runs.results import row_fields
from pennybench.text.quotes import Quotable
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts
from pennybench.tracks.advice.scoring import claims
from pennybench.tracks.advice.scoring import treasurybench_policy as published
from pennybench.tracks.advice.scoring.blend import fact_caps, score_fields
from pennybench.tracks.advice.scoring.checked import Checked
from pennybench.tracks.advice.scoring.rows import AdviceRow, Cap, Contradiction, UnknownClaim

OUR_POLICY, PUBLISHED_POLICY = "pennybench-1", "treasurybench-0.1"


@dataclass(frozen=True)
class _Ruling:
    """Where the policies differ: what counts as a contradiction, and what caps the score."""

    contradictions: Sequence[Contradiction]
    counted: Sequence[tuple[str, Severity]]
    unknown: Sequence[UnknownClaim]
    other_caps: Sequence[Cap] = ()


def score_answer(checked: Checked, judges: Mapping[str, JudgeVerdicts], policy: str) -> AdviceRow:
    """`judges` is by judge. With none, the checks must have given a score."""
    task = checked.task
    each = {name: _marks(judged, checked.quotable) for name, judged in judges.items()}
    marks = combine(task, each) if each else None
    ruling = POLICIES[policy](checked, list(judges.values()))
    caps = [*fact_caps(ruling.counted), *ruling.other_caps]
    severities = {severity for _, severity in ruling.counted}
    return AdviceRow(
        **row_fields(checked.capture) | {"persona_id": task.persona_id},
        **score_fields(task.type, checked.score, marks.score if marks else None, caps),
        **(_explanation(marks) if marks else {}),
        domain=task.domain,
        task_type=task.type,
        group=task.group,
        checks=checked.checks,
        judge_scores={name: one.score for name, one in each.items()},
        factual_contradictions=len(ruling.counted),
        factual_worst_severity="dangerous" if "dangerous" in severities else min(severities, default=None),
        contradictions=tuple(ruling.contradictions),
        unverified_fact_count=len(ruling.unknown),
        unknown_claims=tuple(ruling.unknown),
    )


def _marks(judged: JudgeVerdicts, answer: Quotable) -> Marks:
    if isinstance(judged.said, RecordedJudgment):
        return recorded_marks(judged.rubric, judged.said)
    return mark(judged.rubric, judged.said, answer)


def _explanation(marks: Marks) -> dict[str, Any]:
    return {
        "criteria": marks.criteria,
        "dimensions": dimension_scores(marks.criteria),
        "open_credit": marks.open_credit,
        "insights": marks.insights,
        "missed_opportunities": marks.missed_opportunities,
        "judge_summary": marks.summary,
    }


def _decided(
    checked: Checked, judges: Sequence[JudgeVerdicts]
) -> tuple[list[Contradiction], list[UnknownClaim]]:
    answer, table = checked.capture.response, checked.table
    decided = [claims.decide(judged, answer, checked.quotable, table) for judged in judges]
    unknown = {claim.quote or claim.claim: claim for judge in decided for claim in judge.unknown}
    return claims.judges_contradictions(decided, checked.household, table), list(unknown.values())


def _our_ruling(checked: Checked, judges: Sequence[JudgeVerdicts]) -> _Ruling:
    pointed_out, unknown = _decided(checked, judges)
    contradictions = claims.without_repeats([*checked.scanned, *pointed_out])
    distinct_facts = {one.fact_id: one.severity for one in contradictions}
    return _Ruling(contradictions, list(distinct_facts.items()), unknown)


def _published_ruling(checked: Checked, judges: Sequence[JudgeVerdicts]) -> _Ruling:
    caps = published.scanner_caps(checked.recorded.current_fact_issues if checked.recorded else ())
    if not judges:
        return _Ruling((), (), (), [*caps, published.unjudged_cap(checked.task.type)])
    said = judges[0].said
    if len(judges) == 1 and isinstance(said, RecordedJudgment):
        contradictions = published.recorded_contradictions(said, checked.table)
        unknown = [UnknownClaim(claim=one.claim) for one in said.factual_claims if one.state == "unverified"]
    else:
        found, unknown = _decided(checked, judges)
        contradictions = published.regraded(claims.without_repeats(found), checked.table)
    caps += published.cut_off_caps(judged.said for judged in judges)
    return _Ruling(contradictions, [(one.fact_id, one.severity) for one in contradictions], unknown, caps)


POLICIES = {OUR_POLICY: _our_ruling, PUBLISHED_POLICY: _published_ruling}
