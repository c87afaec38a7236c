"""Commands for capturing a product by hand."""

import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.base.records import to_json
from pennybench.cli.options import (
    FILE,
    FOLDER,
    LANES,
    as_typed,
    chosen_suite,
    echo,
    json_option,
    open_run,
    run_detail_options,
    run_option,
    say,
    suite_options,
    suite_to_continue,
)
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import Lane
from pennybench.runs.suite import Suite
from pennybench.serve.capture.answer_rows import read_answers
from pennybench.serve.capture.importing import import_rows
from pennybench.serve.capture.manual_run import ManualRun, editing, require_manual, start_run
from pennybench.serve.capture.page import CapturePage
from pennybench.serve.capture.server import CaptureServer
from pennybench.serve.capture.sheets import require_sheet_name, write_sheet
from pennybench.serve.capture.status import Status, progress_line, status_of, status_text, unfinished_lines
from pennybench.serve.capture.totals import kits_to_load
from pennybench.tracks.registry import suite_of


@click.command()
@click.option("--out", type=FOLDER, required=True, help="The run folder.")
@click.option("--provider", "label", metavar="NAME", help="The product's name. A new run needs it.")
@click.option("--mode", "lane", type=LANES, help="[default: product_capture]")
@click.option("--repeats", type=click.IntRange(1, 100), help="Answers to each question.  [default: 1]")
@click.option("--sheet", type=FILE, help="Also write the questions to this .xlsx or .csv file.")
@run_detail_options
@suite_options
def make_capture_templates(
    out: Path,
    label: str | None,
    lane: Lane | None,
    repeats: int | None,
    sheet: Path | None,
    max_steps: int | None,
    build: str | None,
    track_name: str | None,
    suite_name: str | None,
    variant: int | None,
) -> None:
    """Start a run that is captured by hand. Running it again never touches an answer."""
    if sheet:
        require_sheet_name(sheet)
    existing = open_run(out) if RunFolder.exists(out) else None
    label = as_typed(label or "") or (existing.manifest.contender.label if existing else None)
    if label is None:
        raise click.UsageError("Name the product with --provider.")
    suite_flags = track_name, suite_name, variant
    suite = suite_to_continue(existing, *suite_flags) if existing else chosen_suite(*suite_flags)
    lane = suite.lane_for(lane, existing.manifest.lane if existing else "product_capture")
    if sheet:
        _require_words_alone(suite, out)
    start_run(out, suite, label, lane, repeats, max_steps, build)
    with editing(out, suite) as manual:
        written = manual.write_missing_templates()
        say(f"Templates in {out / 'captures'}: {written} written, {len(manual.slots) - written} left alone.")
        if sheet and sheet.exists():
            say(f"{sheet} may hold answers, so it was left alone. Name another file for a fresh sheet.")
        elif sheet:
            write_sheet(manual, sheet)
            say(f"Fill in {sheet}, then: pennybench import-answers --run {out} {sheet}")
    if lane == "tool_use":
        say(f"Serve the questions and the bank to your contender: pennybench serve-bank --run {out}")
        return
    if any(case.follow_ups for case in manual.cases.values()):
        say('Ask all the turns of a dialogue in one chat. In its template, fill in "earlierResponses" too.')
    say(f'Fill in each "response", or use the page: pennybench capture --run {out}')


@click.command()
@run_option
@click.option("--port", type=click.IntRange(0, 65535), default=8765, help="0 takes any free port.")
@click.option("--open", "open_browser", is_flag=True, help="Open the page in your browser.")
def capture(run_path: Path, port: int, open_browser: bool) -> None:
    """Serve the capture page on this machine."""
    run = open_run(run_path)
    require_manual(run)
    page = CapturePage(run, _answered_in_words(run))
    page.state()  # a broken template is named here, before anyone opens the page
    with CaptureServer(page, port) as server, suppress(KeyboardInterrupt):
        echo(server.url)
        say("Open that address. Each change is saved at once. Ctrl+C stops the server.")
        if open_browser:
            webbrowser.open(server.url)
        server.serve_forever()


@click.command()
@run_option
@click.argument("source", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Take answers that differ; the old ones are kept in replaced/.")
@json_option
def import_answers(run_path: Path, source: Path, replace: bool, as_json: bool) -> None:
    """Read answers from SOURCE: a CSV or xlsx sheet, or a folder of <taskId>.txt or .md files.

    A dialogue has a row for each turn, or further files: <taskId>.turn2.txt and so on.
    """
    suite = _answered_in_words(open_run(run_path))
    rows = read_answers(source)
    with editing(run_path, suite) as manual:
        outcomes = import_rows(manual, rows, replace=replace)
        status = _status(manual)
    counts = {outcome: outcomes[outcome] for outcome in ("added", "replaced", "unchanged", "blank")}
    if as_json:
        echo(to_json({**counts, "status": status}), nl=False)
    else:
        for doubt in status.warnings:
            say(f"Warning: {doubt.slot}: {doubt.message}")
        for line in unfinished_lines(status).values():
            say(f"Unfinished, so not scored: {line}.")
        echo("Answers: " + ", ".join(f"{count} {outcome}" for outcome, count in counts.items()) + ".")
        echo(progress_line(status))
    if outcomes["blank"] == outcomes.total() and not status.exclusions:
        say(f"{source} holds no answers. Fill in the response column, and save the file.")
        raise SystemExit(1)


@click.command()
@run_option
@json_option
def capture_status(run_path: Path, as_json: bool) -> None:
    """List missing and doubtful answers. Exits 1 while any is missing."""
    run = open_run(run_path)
    status = _status(ManualRun(run, suite_of(run)))
    echo(to_json(status).rstrip() if as_json else status_text(status))
    if status.missing:
        raise SystemExit(1)


def _status(manual: ManualRun) -> Status:
    return status_of(manual, kits_to_load(manual.run, manual.suite))


def _answered_in_words(run: RunFolder) -> Suite:
    suite = suite_of(run)
    _require_words_alone(suite, run.path)
    return suite


def _require_words_alone(suite: Suite, path: Path) -> None:
    if any(case.actions for case in suite.cases("product_capture")):
        raise InputError(
            f"{path}: its tasks are graded by what is done at the bank, which a pasted answer cannot show. "
            f"Use `pennybench serve-bank --run {path}`."
        )
