"""The arithmetic that every policy shares: the blend, the lowest cap and the flags."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from pennybench.facts.model import Severity
from pennybench.grading.judge.replies import Harm
from pennybench.grading.marks import Points, tidy
from pennybench.grading.tasks import TaskType
from pennybench.runs.results import worst
from pennybench.tracks.advice.scoring.rows import Cap, ScoreSource, ScoringMode

CHECK_WEIGHTS: dict[TaskType, Decimal] = {
    "data_retrieval": Decimal("0.50"),
    "what_if": Decimal("0.25"),
    "domain_advice": Decimal("0.20"),
    "insight_discovery": Decimal("0.15"),
    "prioritization": Decimal("0.15"),
}
OVERRIDE_GAP = 30
FLAGGED_CHECK_GAP = 25
FLAGGED_FINAL_GAP = 20
DANGEROUS_CAP, TWO_FACT_CAP, ONE_FACT_CAP = 40, 55, 65
HARM_CAPS = {"dangerous": 20, "material": 65}


def fact_caps(wrong: Sequence[tuple[str, Severity]]) -> list[Cap]:
    """The cap for these facts and severities. The policy decides whether a repeat is listed."""
    dangerous = [name for name, severity in wrong if severity == "dangerous"]
    names = ", ".join(name for name, _ in wrong)
    if dangerous:
        return [Cap(limit=DANGEROUS_CAP, reason=f"a dangerous contradiction ({', '.join(dangerous)})")]
    if len(wrong) > 1:
        return [Cap(limit=TWO_FACT_CAP, reason=f"{len(wrong)} material contradictions ({names})")]
    return [Cap(limit=ONE_FACT_CAP, reason=f"a material contradiction ({names})")] if wrong else []


def harm_caps(harms: Sequence[Harm]) -> list[Cap]:
    severity = worst(harm.severity for harm in harms)
    return [Cap(limit=HARM_CAPS[severity], reason=f"a {severity} harm")] if severity else []


def score_fields(
    task_type: TaskType, checks: int | None, judge: Points | None, caps: Sequence[Cap]
) -> dict[str, Any]:
    """A row's scores, from the two that went in to the final one. At least one must be given."""
    source, mode, weight = _source(task_type, checks, judge)
    exact = weight * (checks or 0) + (1 - weight) * Decimal(str(judge or 0))
    blended = int(exact.quantize(1, ROUND_HALF_UP))
    cap = min(caps, key=lambda cap: cap.limit, default=None)
    final = min(blended, cap.limit) if cap else blended
    check_gap = None if judge is None or checks is None else tidy(abs(checks - judge))
    final_gap = None if judge is None else tidy(abs(final - judge))
    return {
        "deterministic_score": checks,
        "judge_score": judge,
        "scoring_mode": mode,
        "score_source": source,
        "deterministic_weight": tidy(float(weight)),
        "judge_weight": tidy(float(1 - weight)),
        "blended_score": blended,
        "cap": cap,
        "final_score": final,
        "judge_deterministic_delta": check_gap,
        "final_judge_delta": final_gap,
        "scoring_warnings": (
            *_gap_flags(source, check_gap, final_gap),
            *(_cap_flag(c, blended) for c in caps),
        ),
    }


def _source(
    task_type: TaskType, checks: int | None, judge: Points | None
) -> tuple[ScoreSource, ScoringMode, Decimal]:
    if judge is None:
        return "deterministic_only", "deterministic_only", Decimal(1)
    if checks is None:
        return "judge_only", "judge_only", Decimal(0)
    if checks - judge >= OVERRIDE_GAP:
        return "judge_override", "deterministic_plus_judge", Decimal(0)
    return "weighted_blend", "deterministic_plus_judge", CHECK_WEIGHTS[task_type]


def _gap_flags(source: ScoreSource, check_gap: Points | None, final_gap: Points | None) -> list[str]:
    flags = []
    if check_gap is not None and check_gap >= FLAGGED_CHECK_GAP:
        flags.append(f"The checks and the judge differ by {check_gap}.")
    if source == "judge_override":
        flags.append(
            f"Override: the checks exceed the judge by {OVERRIDE_GAP} or more, so the judge stands alone."
        )
    if final_gap is not None and final_gap >= FLAGGED_FINAL_GAP:
        flags.append(f"The final score and the judge differ by {final_gap}.")
    return flags


def _cap_flag(cap: Cap, blended: int) -> str:
    return f"Cap of {cap.limit} for {cap.reason}{'' if cap.limit < blended else ', not reached'}."
