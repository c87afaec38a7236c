"""`run-judge`, `export-judge-prompts` and `import-judgments`."""

import asyncio
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.cli.connection import Flags, judge_connection, judge_options, live_option, max_cost_option
from pennybench.cli.options import FOLDER, open_run, run_option, say
from pennybench.grading.judge.archive import PromptArchive
from pennybench.grading.judge.asking import Docket, Judging, judge_of
from pennybench.grading.judge.exchange import export_prompts, import_replies
from pennybench.grading.judge.families import family_warning
from pennybench.grading.judge.store import Judge
from pennybench.providers.budget import Budget
from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import base_url_of, environment_of
from pennybench.providers.jobs import Jobs
from pennybench.providers.messages import Request, total_usage
from pennybench.providers.prices import dollars, expected_usage, find_price
from pennybench.providers.replies import one_line
from pennybench.runs.captures import Capture
from pennybench.runs.folder import RunFolder, locked
from pennybench.runs.results import answers_to_score
from pennybench.text.wording import counted, some_of
from pennybench.tracks.advice.rubric_versions import Standard
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.registry import suite_of

_facts_option = click.option(
    "--facts", type=click.Path(path_type=Path), help="Judge by this table, or by these changes to the run's."
)
_note_option = click.option("--note", default="", help="Who judged, such as model-labelled. Results show it.")


@click.command()
@run_option
@judge_options
@click.option("--judge", "name", metavar="NAME", help="What to call this judge.  [default: its model]")
@_note_option
@_facts_option
@max_cost_option
@live_option
def run_judge(
    run_path: Path,
    judge: Flags,
    name: str | None,
    note: str,
    facts: Path | None,
    max_cost: Decimal | None,
    live: bool,
) -> None:
    """Judge each answer that this judge has not judged yet. Earlier judgments are kept.

    Exits 1 if any answer is left unjudged; running it again asks only about those.
    """
    connection = judge_connection(judge)
    caller = Caller(connection, Budget(max_cost)) if live else None
    run = open_run(run_path)
    with locked(run.path):
        standard, captures = _read(run, facts)
        docket = open_docket(run, standard, judge_of(connection, name, note))
        pending = [capture for capture in captures if docket.needs(capture)]
        if caller is None:
            click.echo(_estimate(docket, pending, connection))
            return
        batch = asyncio.run(_judge_all(Judging(docket, caller, len(pending)), caller, captures))
    kept = len(captures) - len(pending)
    click.echo(f"{docket.judge.name} judged {counted(batch.done, 'answer')}; {kept} had been judged before.")
    report_unjudged(batch)
    raise click.exceptions.Exit(batch.exit_code)


def report_unjudged(batch: Jobs) -> None:
    for slot, why in sorted(batch.failed.items()):
        say(f"Unjudged: {slot}: {one_line(why)}")
    if batch.stopped:
        say(f"Error: {batch.stopped}")
    elif batch.failed:
        say("Run the same command again to ask only about those.")


@click.command()
@run_option
@click.option("--out", type=FOLDER, help="Write here.  [default: judge-prompts/ in the run]")
@_facts_option
def export_judge_prompts(run_path: Path, out: Path | None, facts: Path | None) -> None:
    """Write the judge's prompt for each answer. No name or prompt says who answered."""
    run = open_run(run_path)
    out = out or run.path / "judge-prompts"
    with locked(run.path):
        standard, captures = _read(run, facts)
        count = export_prompts(PromptArchive(run, standard.suite), captures, out)
    click.echo(f"Wrote {counted(count, 'prompt')} to {out}")
    say("Save each reply as .json under its prompt's name, then load them with import-judgments.")


@click.command()
@run_option
@click.argument("replies", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--judge", "name", metavar="NAME", default="imported", help="What to call this judge.")
@click.option("--model", metavar="ID", help="The model that replied, if it is known.")
@_note_option
@_facts_option
def import_judgments(
    run_path: Path, replies: Path, name: str, model: str | None, note: str, facts: Path | None
) -> None:
    """Load the replies to export-judge-prompts, from a model or a person, as one more judge.

    Usable replies are stored even if others are not. Exits 2 if any file is refused,
    and 1 if any answer is still unjudged.
    """
    run = open_run(run_path)
    with locked(run.path):
        standard, captures = _read(run, facts)
        docket = open_docket(run, standard, Judge(name=name, provider="imported", model=model, note=note))
        outcome = import_replies(docket, captures, replies)
    click.echo(
        f"Imported {counted(outcome.added, 'judgment')} by {name}; {outcome.unchanged} had not changed."
    )
    if unjudged := [str(capture.slot) for capture in captures if docket.needs(capture)]:
        say(f"Still unjudged: {some_of(unjudged)}.")
    if outcome.refused:
        raise InputError("\n".join(map(one_line, outcome.refused)))
    raise click.exceptions.Exit(1 if unjudged else 0)


def _read(run: RunFolder, facts: Path | None) -> tuple[Standard, list[Capture]]:
    suite = suite_of(run)
    if not isinstance(suite, AdviceSuite):
        raise InputError(f"{run.path}: a {run.manifest.suite.track} run needs no judge. Use score-run.")
    answers, holes = answers_to_score(run, suite.cases("product_capture"))
    if not answers:
        raise InputError(f"{run.path}: has no answers to judge. Collect some first.")
    if holes:
        say(f"No answer yet for {some_of([str(hole.slot) for hole in holes])}.")
    return Standard(suite, facts), list(answers.values())


def open_docket(run: RunFolder, standard: Standard, judge: Judge) -> Docket:
    docket = Docket(run, standard, judge)
    if warning := family_warning(judge, run.manifest.contender):
        say(f"Warning: {warning}")
    return docket


async def _judge_all(judging: Judging, caller: Caller, captures: Sequence[Capture]) -> Jobs:
    async with caller, judging:
        for capture in captures:
            judging.submit(capture)
    return judging.batch


def _estimate(docket: Docket, pending: Sequence[Capture], connection: Connection) -> str:
    requests = [docket.prompts.request(capture) for capture in pending if capture.response.strip()]
    return cost_estimate(requests, connection)


def cost_estimate(requests: Sequence[Request], connection: Connection) -> str:
    price = find_price(connection, base_url_of(connection, environment_of(connection)))
    if not requests:
        return "Nothing is left to judge."
    usage = total_usage(expected_usage(request, connection.max_output_tokens, price) for request in requests)
    return (
        f"Would make {counted(len(requests), 'call')} to {connection.name}: about {usage.input_tokens:,} "
        f"tokens in and {usage.output_tokens:,} out. Estimated cost with no cache: {dollars(usage.cost_usd)}."
    )
