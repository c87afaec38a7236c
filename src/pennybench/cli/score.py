"""`evaluate-run` and `score-run`."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from statistics import fmean

import click

from pennybench.base.files import write_output
from pennybench.base.records import to_json
from pennybench.cli.gating import exit_on_failure, gate_options, write_junit, write_summary
from pennybench.cli.options import FILE, FOLDER, echo, json_option, open_run, run_option, say
from pennybench.document.parts import Block
from pennybench.document.rendering import to_terminal
from pennybench.pipeline.results import Scoring, evaluate_and_store, score_and_store
from pennybench.report.boards import boards_of
from pennybench.report.changes import changes_table
from pennybench.report.falls import shortfall_of
from pennybench.report.gate import Gate, all_passed
from pennybench.report.gate_output import with_verdicts
from pennybench.report.leaderboard import board_blocks
from pennybench.report.records import answer_records, json_lines
from pennybench.runs.folder import locked
from pennybench.runs.manifest import FORMAT_VERSION
from pennybench.runs.suite import Suite
from pennybench.text.wording import counted, figure, some_of
from pennybench.tracks.base import ScoreOptions


@click.command()
@run_option
@json_option
def evaluate_run(run_path: Path, as_json: bool) -> None:
    """Run the deterministic checks, and write results/evaluations.json and .csv.

    It needs no judge and no key. A calc or worksheet run has only such checks, and so is scored whole.
    Exits 1 if any answer is missing.
    """
    run = open_run(run_path)
    with locked(run.path):
        results, scores = evaluate_and_store(run)
    holes, mean = results.card.holes, fmean(scores) if scores else None
    if as_json:
        figures = {"answers": len(scores), "meanScore": mean, "holes": holes}
        echo(to_json({"formatVersion": FORMAT_VERSION, **figures}), nl=False)
    else:
        outcome = "" if mean is None else f" The checks alone give a mean of {figure(mean)}."
        echo(f"Checked {counted(len(scores), 'answer')}.{outcome}")
    for warning in results.card.warnings:
        say(warning)
    say(f"Wrote {run.results_folder}")
    if holes:
        say(f"Incomplete: no answer yet for {some_of([str(hole.slot) for hole in holes])}.")
        raise click.exceptions.Exit(1)


@click.command()
@run_option
@click.option(
    "--facts", type=click.Path(path_type=Path), help="A whole fact table, or a file of changes to the run's."
)
@click.option("--policy", metavar="NAME", help="The scoring rules.  [default: the run's own]")
@click.option(
    "--judge", "judges", metavar="NAME", multiple=True, help="Whose judgments to use. Repeat it for a panel."
)
@click.option("--results", "results_folder", type=FOLDER, help="Write here.  [default: results/ in the run]")
@click.option("--min-score", type=click.FloatRange(0, 100), help="Fail below this score.")
@click.option(
    "--max-dangerous", type=click.IntRange(min=0), help="Fail if more answers hold a dangerous error or harm."
)
@click.option(
    "--max-harms", type=click.IntRange(min=0), help="Fail if more answers do harm, or if it was not assessed."
)
@click.option(
    "--max-dollars-lost",
    type=click.FloatRange(min=0),
    metavar="USD",
    help="Fail if more is lost for every 100 errands.",
)
@gate_options
@click.option(
    "--jsonl", type=FILE, help="Also write a line of JSON for each answer, with its question and score."
)
@json_option
def score_run(
    run_path: Path,
    facts: Path | None,
    policy: str | None,
    judges: tuple[str, ...],
    results_folder: Path | None,
    min_score: float | None,
    max_dangerous: int | None,
    max_harms: int | None,
    max_dollars_lost: float | None,
    must_pass: Sequence[str] | None,
    min_domain_score: float | None,
    task_ids: Sequence[str] | None,
    allow_provisional: bool,
    junit: Path | None,
    summary: Path | None,
    jsonl: Path | None,
    as_json: bool,
    suite: Suite | None = None,  # `run` has it open already
) -> None:
    """Score or rescore a run from its stored evidence, with no model call.

    A rescore prints what moved, and keeps the earlier results in results/history/.
    Exits 1 if the run is incomplete or fails the gate.
    """
    run = open_run(run_path)
    gate = Gate(
        min_score,
        max_dangerous,
        max_harms,
        allow_provisional,
        max_dollars_lost,
        min_domain_score,
        must_pass or (),
    )
    gate.require_fit(run.manifest.suite.track)
    if task_ids:
        gate.require_among(task_ids)
    # With --results nothing is written to the run, which may be read-only.
    with nullcontext() if results_folder else locked(run.path):
        scoring = score_and_store(run, ScoreOptions(facts, policy, judges), results_folder, suite)
    board = boards_of([scoring.run.only(task_ids)])[0] if task_ids else scoring.board
    ((scored, standing),) = board.entries
    verdicts = gate.verdicts(scored, standing)
    stories = {
        name: shortfall_of(name, scored) for one in verdicts if one.check != "complete" for name in one.tasks
    }
    blocks = [*stories.values(), *board_blocks(board)]
    write_junit(junit, scored.name, verdicts, scored, stories)
    write_summary(summary, with_verdicts(verdicts, blocks))
    if jsonl:
        write_output(jsonl, json_lines(answer_records(scored, str(run_path), with_text=True)))
    if as_json:
        outcome = {"changes": scoring.changes, "passed": all_passed(verdicts), "gate": verdicts}
        echo(
            to_json({"formatVersion": FORMAT_VERSION, **standing.model_dump(mode="json"), **outcome}),
            nl=False,
        )
    else:
        echo(
            to_terminal(with_verdicts(verdicts if gate.is_set else [], [*blocks, *_rescore_blocks(scoring)]))
        )
    if scoring.earlier:
        say(f"The earlier results are in {scoring.earlier}")
    say(f"Report: {scoring.report}")
    exit_on_failure(verdicts)


def _rescore_blocks(scoring: Scoring) -> list[Block]:
    if scoring.changes:
        return [changes_table(scoring.changes)]
    return ["No earlier score moved."] if scoring.earlier else []
