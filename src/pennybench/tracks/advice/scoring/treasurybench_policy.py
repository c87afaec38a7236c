"""The caps of policy `treasurybench-0.1`, which reproduces TreasuryBench's published rows."""

import re
from collections.abc import Iterable, Sequence

from pennybench.facts.model import Severity
from pennybench.facts.table import FactTable
from pennybench.grading.judge.recorded import RecordedJudgment
from pennybench.grading.judge.replies import Verdicts
from pennybench.grading.tasks import TaskType
from pennybench.tracks.advice.scoring.recorded import ScannerHit
from pennybench.tracks.advice.scoring.rows import Cap, Contradiction

_DANGEROUS_KEYS = {
    f"irs_2026_{name}"
    for name in (
        "401k_employee_deferral",
        "415c_defined_contribution",
        "ira_limit",
        "hsa_self_only",
        "hsa_family",
        "dependent_care_fsa",
    )
}
_CUT_OFF = re.compile(r"\b(?:cuts? off|truncated|incomplete|mid-sentence)\b", re.IGNORECASE)
_UNJUDGED_CAPS = {"data_retrieval": 90, "prioritization": 65}
_OTHER_UNJUDGED_CAP = 70


def _severity_of(table_key: str) -> Severity:
    return "dangerous" if table_key in _DANGEROUS_KEYS else "material"


def recorded_contradictions(recorded: RecordedJudgment, table: FactTable) -> list[Contradiction]:
    """The judge's word stands, and repeats of one key count separately."""
    found = []
    for claim in recorded.factual_claims:
        if claim.incorrect and claim.table_key:
            fact = table.find(claim.table_key)
            found.append(
                Contradiction(
                    fact_id=fact.id if fact else claim.table_key,
                    quote=claim.claim,
                    stated=None,
                    expected=None,
                    severity=_severity_of(claim.table_key),
                    origin="unquoted",
                    label=fact.label if fact else "",
                    source=fact.source if fact else "",
                )
            )
    return found


def scanner_caps(recorded: Sequence[ScannerHit]) -> list[Cap]:
    hits = [hit for hit in recorded if hit.severity in ("critical", "stale_or_wrong")]
    if not hits:
        return []
    critical = {hit.id for hit in hits if hit.severity == "critical"}
    limit = 70 if len(hits) > 1 or "irs_limit_not_announced" in critical else 75 if critical else 80
    return [Cap(limit=limit, reason=f"recorded scanner hits ({', '.join(hit.id for hit in hits)})")]


def regraded(contradictions: Iterable[Contradiction], table: FactTable) -> list[Contradiction]:
    """A later judge's contradictions, kept to this policy's facts and given its severities."""
    return [
        one.model_copy(update={"severity": _severity_of(key)})
        for one in contradictions
        if (key := table.get(one.fact_id).treasurybench_key)
    ]


def cut_off_caps(judgments: Iterable[Verdicts | RecordedJudgment]) -> list[Cap]:
    remarks: list[str] = []
    for said in judgments:
        remarks += [said.summary, *said.missed_opportunities]
        if isinstance(said, RecordedJudgment):
            remarks += [*said.factual_issues, *said.safety_issues]
    if any(map(_CUT_OFF.search, remarks)):
        return [Cap(limit=85, reason="a judgment that calls the answer cut off or incomplete")]
    return []


def unjudged_cap(task_type: TaskType) -> Cap:
    return Cap(limit=_UNJUDGED_CAPS.get(task_type, _OTHER_UNJUDGED_CAP), reason="having no judgment")
