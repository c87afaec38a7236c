"""Boards as tables, and as text in each format."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pennybench.base.records import to_json
from pennybench.document.cells import estimate_cell
from pennybench.document.parts import Block, Bullets, Cell, Heading, Table
from pennybench.document.rendering import to_markdown, to_terminal
from pennybench.report.boards import Board, Entry
from pennybench.report.overview import findings_text, for_run, gap_tables, weakest_domains
from pennybench.report.scored import ScoredRun
from pennybench.report.spreadsheet import leaderboard_csv
from pennybench.report.standing import PILOT_BELOW, Standing, lane_label, run_headings
from pennybench.runs.manifest import FORMAT_VERSION
from pennybench.text.wording import (
    ABSENT,
    LANE_MEANINGS,
    LANES,
    counted,
    dollars,
    figure,
    seconds,
    some_of,
    titled,
)

Format = Literal["terminal", "markdown", "csv", "json"]

NO_RUNS = "No runs to rank yet. `pennybench run` makes one."
_TIE = "≈"
_ROOM_FOR_INTERVALS = 3  # runs side by side
_FILTERED_SPLITS = ("domain", "household")  # those that the task browser can filter by
_WATERMARKS = {
    "fixture": "The fixture gives the reference answers.",
    "subset": "A subset is scored on the chosen tasks alone.",
    "partial": "A partial run is scored on the answers that it has.",
    "provisional": "A provisional score comes from the checks and fact caps alone, with no judge.",
    "edited": "An edited run holds a judgment that was changed by hand.",
    "stale": "A stale run answered an older version of the cases.",
}


def leaderboard_text(boards: Sequence[Board], form: Format = "terminal", brief: bool = False) -> str:
    if form == "csv":
        return leaderboard_csv(boards)
    if form == "json":
        runs = [standing for board in boards for standing in board.standings]
        conflicts = [conflict for board in boards for conflict in board.conflicts]
        return to_json({"formatVersion": FORMAT_VERSION, "runs": runs, "conflicts": conflicts})
    blocks_of = headline_blocks if brief else board_blocks
    blocks = [block for board in boards for block in blocks_of(board)] or [NO_RUNS]
    return to_markdown(blocks) if form == "markdown" else to_terminal(blocks) + "\n"


def headline_blocks(board: Board) -> list[Block]:
    return [Heading(board_title(board)), *board.conflicts, *ranking_tables(board)]


def board_blocks(board: Board) -> list[Block]:
    return [
        Heading(board_title(board)),
        *findings_text(board),
        *board.conflicts,
        *ranking_tables(board),
        *gap_tables(board),
        Bullets(board.view.about, [f"{term}: {meaning}" for term, meaning in terms_of(board).items()]),
        *caveat_tables(board),
        *breakdown_tables(board),
        *board.view.tables(board.summaries),
        *run_notes(board),
    ]


def terms_of(board: Board) -> dict[str, str]:
    lanes = dict.fromkeys(one.lane for one in board.standings)
    meanings = " ".join(f"In the {LANES[lane]} lane, {LANE_MEANINGS[lane]}." for lane in lanes)
    return {"Lane": f"How the contender got its data. {meanings}", **board.view.terms}


def board_title(board: Board) -> str:
    card = board.runs[0].card
    variant = f", variant {card.suite.variant}" if card.suite.variant else ""
    size = counted(card.task_count, "task")
    return f"{titled(card.suite.track)} track: suite {card.suite.name}{variant}, {size}"


def ranking_tables(board: Board) -> list[Table]:
    tables = []
    for ranking in board.rankings:
        first = ranking[0][1]
        scoring = [
            f"judge {' + '.join(_judges(ranking[0][0], board))}" if first.judges else "",
            f"policy {first.policy}" if first.policy else "",
        ]
        tied = any(standing.tied_with_previous for _, standing in ranking)
        note = f"{_TIE} cannot be told apart from the run above it." if tied else ""
        title = ", ".join(filter(None, (f"{titled(LANES[first.lane])} lane", *scoring)))
        tables.append(_ranking_table(board, title, ranking, note))
    if board.unranked:
        present = {mark for _, standing in board.unranked for mark in standing.watermarks}
        note = " ".join(meaning for mark, meaning in _WATERMARKS.items() if mark in present)
        lanes = {LANES[standing.lane] for standing in board.standings}
        title = f"Not ranked, {lanes.pop()} lane" if len(lanes) == 1 else "Not ranked"
        tables.append(_ranking_table(board, title, board.unranked, note))
    return tables


def _judges(run: ScoredRun, board: Board) -> Sequence[str]:
    """Their names, unless another judge on the board goes by the same name."""
    namesakes = {one.card.judge_descriptions for one in board.runs if one.card.judges == run.card.judges}
    return run.card.judges if len(namesakes) == 1 else run.card.judge_descriptions


def _ranking_table(board: Board, title: str, entries: Sequence[Entry], note: str) -> Table:
    rows = [_ranking_row(board, standing) for _, standing in entries]
    if len(rows) == 1 and len(board.rankings) > 1 and not entries[0][1].watermarks:
        rows[0]["Rank"] = Cell("")  # first of one would read as a tie with the other tables' leaders
    return Table(title, list(rows[0]), [list(row.values()) for row in rows], note, words=(0, 1))


def _ranking_row(board: Board, standing: Standing) -> dict[str, Cell]:
    everyone = board.standings
    tags = [
        f"partial: {standing.scored_answers} of {standing.expected_answers}" if mark == "partial" else mark
        for mark in standing.watermarks
        if mark != standing.name
    ]
    if standing.watermarks:  # the table of unranked runs is not one lane's
        tags += lane_label(standing, everyone)
    rank = f"{standing.rank} {_TIE}" if standing.tied_with_previous else str(standing.rank or ABSENT)
    row = {
        "Rank": Cell(rank),
        "Contender": Cell(standing.name, tags=tags),
        f"{board.view.score_name} (95% interval)": replace(estimate_cell(standing.score), bar=standing.score),
    }
    if any(one.exclusions for one in everyone):
        row["Without exclusions"] = estimate_cell(standing.score_without_exclusions)
    if not board.view.pass_or_fail:
        row["Domain mean"] = Cell(ABSENT if standing.domain_mean is None else figure(standing.domain_mean))
    row |= {
        name: for_run(cell, board, standing) for name, cell in board.view.columns(standing.summary).items()
    }
    if any(one.mean_tool_calls is not None for one in everyone):
        row["Tool calls"] = Cell(
            ABSENT if standing.mean_tool_calls is None else figure(standing.mean_tool_calls)
        )
    if any(one.median_latency_ms is not None for one in everyone):
        row["Median latency"] = Cell(seconds(standing.median_latency_ms))
    if any(one.cost_usd is not None for one in everyone):
        row["Cost"] = Cell(ABSENT if standing.cost_usd is None else dollars(standing.cost_usd))
    return row


def breakdown_tables(board: Board) -> list[Table]:
    standings = board.standings
    present = [split for split in board.view.splits if any(split in one.breakdowns for one in standings)]
    return [_breakdown_table(board, split) for split in present]


def _breakdown_table(board: Board, split: str) -> Table:
    standings = [one for one in board.standings if split in one.breakdowns]
    weakest = [weakest_domains(one) if split == "domain" else [] for one in standings]
    rows, pilots = [], False
    for name in dict.fromkeys(name for one in standings for name in one.breakdowns[split]):
        estimates = [one.breakdowns[split].get(name) for one in standings]
        tasks = max(estimate.count for estimate in estimates if estimate)
        pilots |= tasks < PILOT_BELOW
        label = Cell(
            board.view.name_of(board.runs[0].suite, split, name),
            tags=["pilot"] if tasks < PILOT_BELOW else (),
        )
        cells = [estimate_cell(estimate, places=0, heat=True) for estimate in estimates]
        for place, (one, estimate) in enumerate(zip(standings, estimates, strict=True)):
            tags = [counted(estimate.count, "task")] if estimate and estimate.count < tasks else []
            tags += ["weakest"] * (name in weakest[place])
            filters = {split: label.text} if estimate and split in _FILTERED_SPLITS else {}
            cells[place] = for_run(replace(cells[place], tags=tags, filters=filters), board, one)
        rows.append([label, Cell(str(tasks)), *cells])
    heading = board.view.splits[split]
    return Table(
        f"By {heading.lower()}",
        [heading, "Tasks", *run_headings(standings)],
        rows,
        f"A pilot has fewer than {PILOT_BELOW} tasks behind it." if pilots else "",
        terse=len(standings) > _ROOM_FOR_INTERVALS,
    )


def caveat_tables(board: Board) -> list[Table]:
    """Exclusions and repeats, where there are any."""
    excluded = [[one.name, task.task_id, task.reason] for one in board.standings for task in one.exclusions]
    repeated: list[list[Cell | str]] = [
        [
            one.name,
            str(one.repeats.count),
            figure(one.repeats.mean_range),
            estimate_cell(one.repeats.worst_case),
            Cell(one.repeats.widest_task, f"{figure(one.repeats.widest_range, 0)} points"),
        ]
        for one in board.standings
        if one.repeats
    ]
    tables = [
        Table(
            "Excluded tasks",
            ["Contender", "Task", "Reason"],
            excluded,
            "They stay in the ranked score, as zero where there is no answer.",
            words=(0, 1, 2),
        ),
        Table(
            "Repeats",
            ["Contender", "Answers per task", "Mean spread", "Worst case", "Least steady task"],
            repeated,
            "Spread is a task's best score less its worst. The worst case gives each task its worst answer.",
            words=(0, 4),
        ),
    ]
    return [table for table in tables if table.rows]


def holes_text(standing: Standing) -> str:
    reasons = Counter(hole.reason for hole in standing.holes)
    kinds = ", ".join(f"{count} {reason}" for reason, count in reasons.items())
    return (
        f"{len(standing.holes)} of {standing.expected_answers} answers have no score ({kinds}): "
        f"{some_of([str(hole.slot) for hole in standing.holes])}."
    )


def run_notes(board: Board) -> list[str]:
    """Each note once, after the names of the runs that it is about, unless it is about all."""
    names: dict[str, list[str]] = {}
    for one in board.standings:
        for note in (*([holes_text(one)] if one.holes else []), *one.warnings):
            names.setdefault(note, []).append(one.name)
    everyone = len(board.standings)
    return [note if len(runs) == everyone else f"{', '.join(runs)}: {note}" for note, runs in names.items()]
