"""Scoring a run into its results folder, without losing what was there."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import read_json, write_atomic
from pennybench.base.records import parse
from pennybench.document.rendering import to_markdown
from pennybench.pipeline.score import holds_other_results, last_options, score
from pennybench.report.boards import Board, boards_of
from pennybench.report.changes import ScoreChange, changes_between
from pennybench.report.html.page import report_html
from pennybench.report.leaderboard import board_blocks
from pennybench.report.scored import ScoredRun
from pennybench.report.standing import Standing
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import FACTS_FILE, ROWS_FILE, SCORECARD_FILE, Results, read_scorecard
from pennybench.runs.suite import Suite
from pennybench.tracks.base import ScoreOptions
from pennybench.tracks.registry import suite_of, track, track_of

SUMMARY_FILE = "final-summary.md"
REPORT_FILE = "report.html"
HISTORY_FOLDER = "history"


@dataclass(frozen=True)
class Scoring:
    board: Board
    report: Path
    changes: list[ScoreChange]
    earlier: Path | None  # where the results that these replaced now lie

    @property
    def run(self) -> ScoredRun:
        return self.board.runs[0]

    @property
    def standing(self) -> Standing:
        return self.board.standings[0]


def results_to_store(run: ScoredRun, board: Board | None = None) -> Results:
    """The track's results with the summary. All of it is the same bytes wherever it is made."""
    blocks = [*board_blocks(board or boards_of([run])[0]), *run.view.fix_first(run.suite, run.rows)]
    return replace(run.results, files={**run.results.files, SUMMARY_FILE: to_markdown(blocks)})


def score_and_store(
    run: RunFolder,
    options: ScoreOptions | None = None,
    folder: Path | None = None,
    suite: Suite | None = None,
) -> Scoring:
    """Score the run, and write its results, summary and report. The caller holds the run's lock."""
    folder = folder or run.results_folder
    scored = score(run, options or ScoreOptions(), suite)
    boards = boards_of([scored])
    results = results_to_store(scored, boards[0])
    source = folder if (folder / SCORECARD_FILE).is_file() else run.results_folder
    replaced = holds_other_results(folder, results)
    before = read_results(run, source) if replaced or source != folder else None
    earlier = _keep(folder, [*results.files, ROWS_FILE, SCORECARD_FILE, FACTS_FILE]) if replaced else None
    if earlier and FACTS_FILE not in results.files:  # the table of an earlier rescore
        (folder / FACTS_FILE).unlink(missing_ok=True)
    results.write(folder)
    write_atomic(folder / REPORT_FILE, report_html(boards))
    changes = changes_between(before, results) if before else []
    return Scoring(boards[0], folder / REPORT_FILE, changes, earlier)


def read_results(run: RunFolder, folder: Path) -> Results | None:
    """Stored results, or None if they are absent or damaged, which must not stand in the way of new ones."""
    with suppress(InputError):
        if (card := read_scorecard(folder)) and isinstance(stored := read_json(folder / ROWS_FILE), list):
            row_type = track(run.manifest.suite.track).row_type
            return Results(card, [parse(row_type, row, folder) for row in stored])
    return None


def evaluate_and_store(run: RunFolder) -> tuple[Results, Sequence[float]]:
    """The checks alone, by the fact table of the stored results, whose files it shares."""
    suite = suite_of(run)
    checked = track_of(suite).check(suite, Evidence(run), last_options(run))
    if checked is None:
        scored = score_and_store(run, suite=suite).run
        return scored.results, [task.mean for task in scored.headline.values()]
    for name, text in checked[0].files.items():
        write_atomic(run.results_folder / name, text, is_read_back=False)
    return checked


def _keep(folder: Path, names: list[str]) -> Path:
    history = folder / HISTORY_FOLDER
    numbers = [int(path.name) for path in history.glob("*") if path.name.isdecimal()]
    kept = history / f"{max(numbers, default=0) + 1:03}"
    for name in names:
        if (folder / name).is_file():
            kept.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(folder / name, kept / name)
    return kept
