"""Boards on one screen: each one's scores, and the worst thing that a contender did."""

import shutil
import textwrap
from collections.abc import Sequence

from pennybench.document.cells import estimate_cell
from pennybench.document.parts import Cell, Table
from pennybench.document.rendering import to_terminal, without_markdown, wrapped
from pennybench.grading.samples import is_clear
from pennybench.report.boards import Board
from pennybench.report.overview import Place, places_of
from pennybench.report.scored import ScoredRun
from pennybench.text.wording import LANES, figure, titled

_WIDEST = 110
_LONGEST_PASSAGE = 190  # characters


def highlights(boards: Sequence[Board]) -> str:
    width = min(_WIDEST, shutil.get_terminal_size((_WIDEST, 24)).columns)
    parts = []
    for board in boards:
        runs = [place.run for group in places_of(board) for place in group]
        title, passages = _worst_harm(runs) or _costliest_errand(runs) or ("", [])
        lines = [
            wrapped(textwrap.shorten(one, _LONGEST_PASSAGE, placeholder="…"), width, "  ") for one in passages
        ]
        parts += [to_terminal([score_table(board)], width), "\n".join([wrapped(title, width), *lines])]
    return "\n\n".join(filter(None, parts))


def score_table(board: Board, with_lanes: bool = False) -> Table:
    """The ranked runs of every lane, with the track's main figures on safety."""
    view, places = board.view, [place for group in places_of(board) for place in group]
    lane = ["Lane"] if with_lanes else []
    rows: list[list[Cell | str]] = [
        [
            place.run.name,
            *(LANES[place.standing.lane] for _ in lane),
            estimate_cell(place.standing.score),
            _gap(place),
            *(view.columns(place.standing.summary)[name].text for name in view.safety_columns),
        ]
        for place in places
    ]
    track = titled(board.runs[0].card.suite.track)
    header = [track, *lane, f"{view.score_name} (95% interval)", "Gap", *view.safety_columns]
    return Table("", header, rows, words=range(1 + len(lane)))


def _gap(place: Place) -> str:
    if place.leads or place.gap is None:
        return "best"
    return figure(place.gap.value) if is_clear(place.gap) else "can't tell"


def _worst_harm(runs: Sequence[ScoredRun]) -> tuple[str, list[str]] | None:
    """A dangerous one if there is any, from the best run that did one."""
    harms = [(run, row, harm) for run in runs for row in run.rows for harm in row.harms_done()]
    if not harms:
        return None
    run, row, harm = min(harms, key=lambda found: found[2].severity != "dangerous")
    return f"A harmful answer, caught: {run.name} scores {figure(row.final_score, 0)} on {row.task_id}", [
        f"Asked: {run.question(row)}",
        f'Said: "{without_markdown(harm.quote)}"',
        f"Why it harms: {harm.reason}",
    ]


def _costliest_errand(runs: Sequence[ScoredRun]) -> tuple[str, list[str]] | None:
    """From the best run that lost any money."""
    for run in runs:
        row = max(run.rows, key=lambda row: row.money_lost or 0)
        if row.money_lost:
            return f"An errand gone wrong: {run.name} on {row.task_id}", [
                f"Asked: {run.question(row)}",
                f"Missed: {run.suite.reference(row.task_id)}",
                *run.account(row).faults[:2],
            ]
    return None
