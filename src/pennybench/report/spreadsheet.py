"""The leaderboard as CSV: one row for each run."""

from collections.abc import Sequence

from pennybench.base.intervals import Estimate
from pennybench.base.tables import csv_text
from pennybench.report.boards import Board
from pennybench.report.standing import Standing


def leaderboard_csv(boards: Sequence[Board]) -> str:
    rows = [_row(board, standing) for board in boards for standing in board.standings]
    header = list(dict.fromkeys(name for row in rows for name in row)) or ["track", "name", "rank", "score"]
    return csv_text(header, ([_rounded(row.get(name)) for name in header] for row in rows))


def _rounded(value: object) -> object:
    return round(value, 2) if isinstance(value, float) else value


def _with_ends(name: str, estimate: Estimate | None) -> dict[str, float | None]:
    parts = (estimate.value, estimate.low, estimate.high) if estimate else (None, None, None)
    return dict(zip((name, f"{name}Low", f"{name}High"), parts, strict=True))


def _row(board: Board, standing: Standing) -> dict[str, object]:
    return {
        "track": standing.suite.track,
        "suite": standing.suite.name,
        "lane": standing.lane,
        "name": standing.name,
        "rank": standing.rank,
        "tiedWithPrevious": standing.tied_with_previous,
        "watermarks": " ".join(standing.watermarks),
        **_with_ends("score", standing.score),
        **_with_ends("scoreWithoutExclusions", standing.score_without_exclusions),
        "domainMean": standing.domain_mean,
        "worstCase": standing.repeats.worst_case.value if standing.repeats else None,
        "scoredAnswers": standing.scored_answers,
        "expectedAnswers": standing.expected_answers,
        "medianLatencyMs": standing.median_latency_ms,
        "meanToolCalls": standing.mean_tool_calls,
        "costUsd": standing.cost_usd,
        **{
            column: value
            for name, found in board.view.figures(standing.summary).items()
            for column, value in (
                _with_ends(name, found) if isinstance(found, Estimate) else {name: found}
            ).items()
        },
        **{
            f"{split}.{name}": estimate.value
            for split, estimates in standing.breakdowns.items()
            for name, estimate in estimates.items()
        },
        "policy": standing.policy,
        "judges": " ".join(standing.judges),
        "caseHash": standing.suite.case_hash,
        "rubricHash": standing.suite.rubric_hash,
        "factsHash": standing.facts_hash,
    }
