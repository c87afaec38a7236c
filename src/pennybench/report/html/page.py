"""A leaderboard or a comparison as one HTML file. It loads nothing, and runs no script but its own."""

import base64
import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import jinja2
from markupsafe import Markup

from pennybench.document.cells import span
from pennybench.document.parts import Block, Chart, Mix, Table
from pennybench.document.rendering import printable, without_markdown
from pennybench.report import leaderboard, overview
from pennybench.report.boards import Board
from pennybench.report.html.answers import answer_html
from pennybench.report.html.plots import efficiency_plots, layout
from pennybench.report.html.tasks import TaskEntry, task_entries
from pennybench.report.scored import ScoredRun
from pennybench.report.standing import run_headings
from pennybench.text import wording

_TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class Section:
    id: str
    name: str
    board: Board
    names: Sequence[str]
    charts: Sequence[Chart]
    fixes: Mapping[str, Sequence[Table]]
    provenance: Table
    tasks: Sequence[TaskEntry]


def report_html(boards: Sequence[Board]) -> str:
    return _rendered("page.html", sections=_sections(boards))


def comparison_html(blocks: Sequence[Block], baseline: ScoredRun, candidate: ScoredRun) -> str:
    names = [f"Baseline: {baseline.name}", f"Candidate: {candidate.name}"]
    tasks = task_entries([baseline, candidate])
    return _rendered("comparison.html", blocks=blocks, names=names, tasks=tasks, view=baseline.view)


def _rendered(template: str, **content: object) -> str:
    script, style = ((_TEMPLATES / name).read_text(encoding="utf-8") for name in ("report.js", "report.css"))
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    frame = {"script": Markup(script), "script_hash": script_hash, "style": Markup(style)}
    return printable(_environment().get_template(template).render(frame | content))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "leaderboard": leaderboard,
        "overview": overview,
        "wording": wording,
        "layout": layout,
        "span": span,
    }
    environment.tests["mix"] = lambda chart: isinstance(chart, Mix)
    environment.filters["letter"] = lambda place: chr(ord("A") + place) if place < 26 else place + 1
    environment.filters |= {"without_markdown": without_markdown, "markdown": partial(answer_html, marks=())}
    return environment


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
                fixes={
                    name: tables
                    for name, run in zip(run_headings(standings), board.runs, strict=True)
                    if (tables := board.view.fix_first(run.suite, run.rows))
                },
                provenance=_provenance(board),
                tasks=task_entries(board.runs),
            )
        )
    return sections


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
