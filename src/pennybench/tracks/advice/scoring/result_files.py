"""The advice track's files in results/. Their keys and columns begin with TreasuryBench's."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic.alias_generators import to_camel

from pennybench.base.records import to_json
from pennybench.base.tables import csv_text
from pennybench.tracks.advice.scoring.checked import Checked
from pennybench.tracks.advice.scoring.recorded import ScannerHit
from pennybench.tracks.advice.scoring.rows import AdviceRow
from pennybench.tracks.advice.scoring.unknown_facts import worklist

_WHO = ("provider", "mode", "persona_id", "task_id", "domain")
_GAPS = ("judge_deterministic_delta", "final_judge_delta")
_EVALUATION_COLUMNS = (*_WHO, "deterministic_score", "latency_ms", "checks_passed", "checks_total", "repeat")
_FINAL_COLUMNS = (
    *_WHO,
    *("final_score", "deterministic_score", "judge_score", "score_source"),
    *("deterministic_weight", "judge_weight", *_GAPS, "scoring_mode", "latency_ms", "scoring_warnings"),
    *("repeat", "task_type", "group", "blended_score", "factual_contradictions", "factual_worst_severity"),
    *("unverified_fact_count", "flag", "cost_usd", "harm_count", "harm_worst_severity"),
    *("tool_calls", "input_tokens", "output_tokens"),
)
_DIVERGENCE_COLUMNS = (
    *("provider", "task_id", "domain", "final_score", "judge_score", "deterministic_score"),
    *(*_GAPS, "score_source", "scoring_warnings", "repeat"),
)
_EXPLANATION = {"checks", "criteria", "insights", "dimensions", "unknown_claims"}


CheckedEntry = dict[str, Any]  # one answer in evaluations.json


def evaluation_files(entries: Sequence[CheckedEntry]) -> dict[str, str]:
    table = [[entry[to_camel(column)] for column in _EVALUATION_COLUMNS] for entry in entries]
    return {"evaluations.json": to_json(entries), "evaluations.csv": csv_text(_EVALUATION_COLUMNS, table)}


def score_files(rows: Sequence[AdviceRow]) -> dict[str, str]:
    flagged = sorted(
        (row for row in rows if row.scoring_warnings),
        key=lambda row: -max(row.judge_deterministic_delta or 0, row.final_judge_delta or 0),
    )
    return {
        "final-evaluations.csv": _csv(_FINAL_COLUMNS, rows),
        "divergence-report.json": to_json(
            [row.model_dump(mode="json", exclude=_EXPLANATION) for row in flagged]
        ),
        "divergence-report.csv": _csv(_DIVERGENCE_COLUMNS, flagged),
        "divergence-report.md": _divergence_page(flagged, len(rows)),
        "unknown-facts.json": to_json(worklist(rows)),
    }


def checked_entry(checked: Checked) -> CheckedEntry:
    task, capture = checked.task, checked.capture
    return {
        "taskId": task.id,
        "repeat": capture.repeat,
        "personaId": task.persona_id,
        "provider": capture.provider,
        "mode": capture.mode,
        "domain": task.domain,
        "deterministicScore": checked.score,
        "latencyMs": capture.latency_ms,
        "checksPassed": sum(check.status == "pass" for check in checked.checks),
        "checksTotal": len(checked.checks),
        "checks": checked.checks,
        "currentFactIssues": _fact_issues(checked),
    }


def _fact_issues(checked: Checked) -> Sequence[ScannerHit]:
    if checked.recorded:
        return checked.recorded.current_fact_issues
    return [
        ScannerHit(
            id=one.fact_id,
            severity=one.severity,
            fact_type=one.label,
            expected=str(one.expected),
            observed=str(one.stated),
            evidence=one.quote,
        )
        for one in checked.scanned
    ]


def _csv(columns: Sequence[str], rows: Sequence[AdviceRow]) -> str:
    cells = ([getattr(row, column) for column in columns] for row in rows)
    return csv_text(columns, ([" | ".join(c) if isinstance(c, tuple) else c for c in line] for line in cells))


def _divergence_page(flagged: Sequence[AdviceRow], total: int) -> str:
    lines = ["# Divergence report", "", f"{len(flagged)} of {total} scored answers are flagged."]
    if flagged:
        lines += ["", "| Task | Final | Judge | Checks | Why |", "| --- | ---: | ---: | ---: | --- |"]
    for row in flagged:
        scores = (row.final_score, row.judge_score, row.deterministic_score)
        cells = [str(row.slot), *("" if score is None else str(score) for score in scores)]
        # An imported run's fact keys are a judge's text.
        why = re.sub(r"[\\`*<>\[\]|&]", r"\\\g<0>", " ".join(" ".join(row.scoring_warnings).split()))
        lines.append(f"| {' | '.join(cells)} | {why} |")
    return "\n".join(lines) + "\n"
