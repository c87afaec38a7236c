"""One answer's score, from its checks, its judges and the fact table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pennybench.grading.judge.recorded import RecordedJudgment
from pennybench.grading.marks import Marks, combine, dimension_scores, mark, recorded_marks
from pennybench.grading.tasks import FULL_POINTS, with_general_criterion
from pennybench.runs.overrides import Override
from pennybench.runs.results import row_fields, worst
from pennybench.text.quotes import Quotable
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts
from pennybench.tracks.advice.scoring import claims
from pennybench.tracks.advice.scoring import treasurybench_policy as published
from pennybench.tracks.advice.scoring.blend import fact_caps, harm_caps, score_fields
from pennybench.tracks.advice.scoring.checked import Checked
from pennybench.tracks.advice.scoring.overruling import Overruling
from pennybench.tracks.advice.scoring.policies import CURRENT_POLICY, PUBLISHED_POLICY
from pennybench.tracks.advice.scoring.rows import AdviceRow, Cap, Contradiction, UnknownClaim

OPEN_CREDIT_CEILING = 90  # more than that needs the criteria


@dataclass(frozen=True)
class _Ruling:
    """What counts as a contradiction of the fact table, which differs by policy."""

    contradictions: Sequence[Contradiction]
    unknown: Sequence[UnknownClaim]
    other_caps: Sequence[Cap] = ()
    disputed: Sequence[Contradiction] = ()
    noted: Sequence[Contradiction] = ()


def score_answer(
    checked: Checked, judges: Mapping[str, JudgeVerdicts], policy: str, overrides: Sequence[Override] = ()
) -> AdviceRow:
    """`judges` is by name. With none, the checks must have given a score."""
    task, is_current = checked.task, policy == CURRENT_POLICY
    ceiling = OPEN_CREDIT_CEILING if is_current else FULL_POINTS
    each = {name: _marks(one, checked.quotable, is_current, ceiling) for name, one in judges.items()}
    marks = combine(with_general_criterion(task), each, ceiling) if each else None
    overruling = Overruling(overrides, task, checked.capture)
    marks = marks and overruling.marks(marks, ceiling, with_harm=is_current)
    if policy == PUBLISHED_POLICY:
        ruling = _published_ruling(checked, list(judges.values()))
    else:
        ruling = _our_ruling(checked, list(judges.values()), is_current)
    wrong = overruling.contradictions(ruling.contradictions, checked.table)
    decided = [*ruling.contradictions, *wrong, *ruling.disputed, *ruling.noted]
    # The published policy counts each wrong claim, and ours each wrong fact.
    counted = [(one.fact_id, one.severity) for one in wrong]
    counted = counted if policy == PUBLISHED_POLICY else list(dict(counted).items())
    harms = (marks.harms or ()) if marks and is_current else None
    caps = [*fact_caps(counted), *harm_caps(harms or ()), *ruling.other_caps]
    return AdviceRow(
        **row_fields(checked.capture) | {"persona_id": task.persona_id},
        **score_fields(task.type, checked.score, marks.score if marks else None, caps),
        **(_explanation(marks) if marks else {}),
        domain=task.domain,
        task_type=task.type,
        group=task.group,
        cluster=task.pair,
        checks=checked.checks,
        judge_scores={name: one.score for name, one in each.items()},
        open_credit_ceiling=ceiling,
        harms=harms,
        unconfirmed_harms=marks.unconfirmed_harms if marks and is_current else (),
        factual_contradictions=len(counted),
        factual_worst_severity=worst(severity for _, severity in counted),
        contradictions=tuple(wrong),
        overrides=overruling.rows,
        disputed=tuple(ruling.disputed),
        noted=tuple(ruling.noted),
        unconfirmed_claims=tuple(claims.unconfirmed(judges.values(), decided, checked.table)),
        unverified_fact_count=len(ruling.unknown),
        unknown_claims=tuple(ruling.unknown),
    )


def _marks(judged: JudgeVerdicts, answer: Quotable, is_current: bool, ceiling: int) -> Marks:
    if isinstance(judged.said, RecordedJudgment):
        return recorded_marks(judged.rubric, judged.said)
    rubric = with_general_criterion(judged.rubric) if is_current else judged.rubric
    return mark(rubric, judged.said, answer, ceiling)


def _explanation(marks: Marks) -> dict[str, Any]:
    return {
        "criteria": marks.criteria,
        "dimensions": dimension_scores(marks.criteria),
        "open_credit": marks.open_credit,
        "insights": marks.insights,
        "missed_opportunities": marks.missed_opportunities,
        "judge_summary": marks.summary,
    }


def _decided(checked: Checked, judges: Sequence[JudgeVerdicts], direct: bool) -> list[claims.Claims]:
    answer = checked.capture.whole_text
    return [claims.decide(judged, answer, checked.quotable, checked.table, direct) for judged in judges]


def _our_ruling(checked: Checked, judges: Sequence[JudgeVerdicts], is_current: bool) -> _Ruling:
    decided, table = _decided(checked, judges, direct=is_current), checked.table
    pointed_out = claims.judges_contradictions(decided, checked.household, table)
    found = [*checked.scanned, *pointed_out]
    disputed = [one for one in found if is_current and claims.is_disputed(one, decided, table)]
    noted = [one for one in found if one not in disputed and checked.was_right_when_captured(one)]
    wrong = claims.without_repeats(one for one in found if one not in disputed and one not in noted)
    spared = claims.without_repeats(disputed), claims.without_repeats(noted)
    return _Ruling(wrong, claims.unknown_to(decided), (), *spared)


def _published_ruling(checked: Checked, judges: Sequence[JudgeVerdicts]) -> _Ruling:
    caps = published.scanner_caps(checked.recorded.current_fact_issues if checked.recorded else ())
    if not judges:
        return _Ruling((), (), [*caps, published.unjudged_cap(checked.task.type)])
    said = judges[0].said
    if len(judges) == 1 and isinstance(said, RecordedJudgment):
        contradictions = published.recorded_contradictions(said, checked.table)
        unknown = [UnknownClaim(claim=one.claim) for one in said.factual_claims if one.state == "unverified"]
    else:
        decided = _decided(checked, judges, direct=False)
        found, unknown = (
            claims.judges_contradictions(decided, checked.household, checked.table),
            claims.unknown_to(decided),
        )
        contradictions = published.regraded(claims.without_repeats(found), checked.table)
    caps += published.cut_off_caps(judged.said for judged in judges)
    return _Ruling(contradictions, unknown, caps)
