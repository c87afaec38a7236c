"""`leaderboard`, `compare` and `explain`."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import click

from pennybench.base.files import write_output
from pennybench.base.records import to_json
from pennybench.cli.gating import exit_on_failure, gate_options, write_junit, write_summary
from pennybench.cli.options import FILE, FOLDER, TRACKS, echo, json_option, open_run, run_option, say
from pennybench.document.rendering import to_terminal
from pennybench.pipeline.compare import Scope, compare_folders
from pennybench.pipeline.score import load_scored
from pennybench.report.boards import boards_of
from pennybench.report.explanation import explanation_json, explanation_text
from pennybench.report.gate import Gate
from pennybench.report.leaderboard import Format, leaderboard_text
from pennybench.report.regressions import RegressionGate
from pennybench.runs.folder import RunFolder


@click.command()
@click.argument("paths", metavar="RUN...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--format", "form", type=click.Choice(get_args(Format)), default="terminal", help="What to print."
)
@click.option("--html", type=FILE, help="Also write the report, as one self-contained file.")
@click.option("--track", type=TRACKS, help="Show only this track's runs.")
@click.option("--brief", is_flag=True, help="Print only the rankings, in the terminal or as Markdown.")
@json_option
def leaderboard(
    paths: tuple[Path, ...], form: Format, html: Path | None, track: str | None, brief: bool, as_json: bool
) -> None:
    """Rank runs. RUN is a run folder, or a folder of them.

    Tracks and lanes are ranked apart, and so are runs whose cases, rubrics, judges, policies or fact
    tables differ. Partial and provisional runs and the fixture get no rank.
    """
    opened = [open_run(folder) for path in paths for folder in _run_folders(path)]
    runs = {run.path.resolve(): run for run in opened if track in (None, run.manifest.suite.track)}
    boards = boards_of([load_scored(run, say) for run in runs.values()])
    form = "json" if as_json else form
    echo(leaderboard_text(boards, form, brief), nl=False)
    if form != "terminal":  # which may be going to a file that nobody reads yet
        for conflict in (conflict for board in boards for conflict in board.conflicts):
            say(conflict)
    if html:
        from pennybench.report.html.page import report_html

        write_output(html, report_html(boards))
        say(f"Report: {html}")


def _run_folders(path: Path) -> list[Path]:
    if path.is_file():  # `artifacts/*` also matches a README
        say(f"{path} is a file, not a run folder, and is left out.")
        return []
    if RunFolder.exists(path) or not path.is_dir() or (path / "captures").is_dir():
        return [path]
    return sorted(
        folder for folder in path.iterdir() if RunFolder.exists(folder) or (folder / "captures").is_dir()
    )


@click.command()
@click.argument("baseline_path", metavar="BASELINE", type=FOLDER)
@click.argument("candidate_path", metavar="CANDIDATE", type=FOLDER)
@click.option("--fail-on-regression", is_flag=True, help="Exit 1 on a clear fall, or more dangerous answers.")
@click.option(
    "--max-task-drop", type=click.FloatRange(0, 100), metavar="POINTS", help="Fail if any task falls by more."
)
@click.option("--no-new-dangerous", is_flag=True, help="Fail if any task gains a dangerous error or harm.")
@click.option("--shared-tasks", is_flag=True, help="Compare only the tasks that both asked and graded alike.")
@click.option(
    "--allow-mismatch", is_flag=True, help="Compare runs that were scored differently. No gate passes so."
)
@click.option("--html", type=FILE, help="Also write it as one self-contained page, with both runs' answers.")
@gate_options
@json_option
def compare(
    baseline_path: Path,
    candidate_path: Path,
    fail_on_regression: bool,
    max_task_drop: float | None,
    no_new_dangerous: bool,
    shared_tasks: bool,
    allow_mismatch: bool,
    html: Path | None,
    must_pass: Sequence[str],
    min_domain_score: float | None,
    task_ids: Sequence[str],
    allow_provisional: bool,
    junit: Path | None,
    summary: Path | None,
    as_json: bool,
) -> None:
    """Show whether two runs really differ: CANDIDATE less BASELINE, paired by task.

    Exits 1 if either run is incomplete, or the gate fails.
    """
    bars = Gate(min_domain_score=min_domain_score, must_pass=must_pass, allow_provisional=allow_provisional)
    gate = RegressionGate(fail_on_regression, max_task_drop, no_new_dangerous, bars)
    runs = open_run(baseline_path), open_run(candidate_path)
    found = compare_folders(*runs, Scope(task_ids, shared_tasks, allow_mismatch), gate, say)
    name = f"{found.candidate.name} against {found.baseline.name}"
    write_junit(junit, name, found.verdicts, found.whole_candidate, found.stories)
    write_summary(summary, found.blocks)
    if html:
        from pennybench.report.html.page import comparison_html

        write_output(html, comparison_html(found.blocks, found.baseline, found.candidate))
    echo(to_json(found.as_json()).rstrip() if as_json else to_terminal(found.blocks))
    exit_on_failure(found.verdicts)


@click.command()
@run_option
@click.option("--task", "task_id", metavar="ID", required=True, help="The task to account for.")
@json_option
def explain(run_path: Path, task_id: str, as_json: bool) -> None:
    """Account for one task's score: the answer, each verdict, and the arithmetic.

    Exits 1 if the task has no score.
    """
    run = load_scored(open_run(run_path), say)
    echo(explanation_json(run, task_id).rstrip() if as_json else explanation_text(run, task_id))
    if any(hole.task_id == task_id for hole in run.card.holes):
        raise click.exceptions.Exit(1)
