"""Boards in, one HTML file out. It loads nothing, and runs no script but its own."""

import base64
import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from pennybench.document.cells import estimate_cell, span
from pennybench.document.parts import Chart, Mix, Table
from pennybench.document.rendering import printable
from pennybench.report import leaderboard
from pennybench.report.boards import Board, Entry
from pennybench.report.html.plots import efficiency_plots, layout
from pennybench.report.html.tasks import TaskEntry, task_entries
from pennybench.report.standing import run_headings
from pennybench.text import wording

_TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class Section:
    id: str
    name: str
    board: Board
    names: Sequence[str]
    verdict: str
    charts: Sequence[Chart]
    fixes: Mapping[str, Sequence[Table]]
    provenance: Table
    tasks: Sequence[TaskEntry]


def report_html(boards: Sequence[Board]) -> str:
    script, style = ((_TEMPLATES / name).read_text(encoding="utf-8") for name in ("report.js", "report.css"))
    return printable(
        _page_template().render(
            sections=_sections(boards),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
            style=Markup(style),
        )
    )


@cache
def _page_template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"leaderboard": leaderboard, "wording": wording, "layout": layout, "span": span}
    environment.tests["mix"] = lambda chart: isinstance(chart, Mix)
    environment.filters["letter"] = lambda place: chr(ord("A") + place) if place < 26 else place + 1
    return environment.get_template("page.html")


def _sections(boards: Sequence[Board]) -> list[Section]:
    seen: Counter[str] = Counter()
    tracks = Counter(board.runs[0].card.suite.track for board in boards)
    sections = []
    for board in boards:
        suite, standings = board.runs[0].card.suite, board.standings
        track = suite.track
        seen[track] += 1
        charts = [*board.view.charts(board.summaries), *efficiency_plots(standings, board.view.score_name)]
        sections.append(
            Section(
                id=track if seen[track] == 1 else f"{track}{seen[track]}",
                name=wording.titled(track) + (f": {suite.name}" if tracks[track] > 1 else ""),
                board=board,
                names=run_headings(standings),
                charts=[chart for chart in charts if _shows_something(chart)],
                verdict=" ".join(map(_verdict, board.rankings))
                or "No run here has a rank. The marks below say why.",
                fixes={
                    name: tables
                    for name, run in zip(run_headings(standings), board.runs, strict=True)
                    if (tables := board.view.fix_first(run.suite, run.rows))
                },
                provenance=_provenance(board),
                tasks=task_entries(board),
            )
        )
    return sections


def _verdict(ranking: Sequence[Entry]) -> str:
    first, *others = (standing for _, standing in ranking)
    lane = f"In the {wording.LANES[first.lane]} lane, {first.name}"
    score = estimate_cell(first.score).text
    if not others:
        return f"{lane} scores {score}."
    gap = "but cannot be told apart from" if others[0].tied_with_previous else "clearly ahead of"
    return f"{lane} scores {score}, {gap} {others[0].name}."


def _provenance(board: Board) -> Table:
    rows = [
        [
            run.name,
            run.card.contender.model or run.card.contender.provider,
            " + ".join(run.card.judges) or wording.ABSENT,
            run.card.policy or wording.ABSENT,
            *map(
                wording.short_hash,
                (run.card.suite.case_hash, run.card.suite.rubric_hash, run.card.facts_hash),
            ),
            " ".join(run.folder.manifest.deviations) or wording.ABSENT,
        ]
        for run in board.runs
    ]
    header = [
        "Contender",
        "Model",
        "Judges",
        "Policy",
        "Case hash",
        "Rubric hash",
        "Facts hash",
        "Deviations",
    ]
    return Table("Runs", header, rows, words=range(len(header)))


def _shows_something(chart: Chart) -> bool:
    if isinstance(chart, Mix):
        return any(map(any, chart.bars.values()))
    return any(series.points for series in chart.series)
