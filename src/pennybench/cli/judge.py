"""`run-judge`, `export-judge-prompts` and `import-judgments`."""

from decimal import Decimal
from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.cli.connection import Flags, judge_connection, judge_options, live_option, max_cost_option
from pennybench.cli.options import FOLDER, echo, open_run, run_option, say
from pennybench.grading.judge.asking import judge_of
from pennybench.grading.judge.exchange import export_prompts
from pennybench.grading.judge.requests import PROMPTS_FOLDER, keep_prompts
from pennybench.grading.judge.store import Judge
from pennybench.pipeline.judge import (
    cost_estimate,
    import_replies,
    judge_all,
    open_store,
    pending,
    requests_for,
)
from pennybench.providers.budget import Budget
from pennybench.providers.caller import Caller
from pennybench.providers.jobs import Jobs
from pennybench.runs.folder import locked
from pennybench.text.wording import counted, one_line, some_of
from pennybench.tracks.base import ScoreOptions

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
@click.option(
    "--policy", metavar="NAME", help="Also judge again each answer whose judgment is too old for it."
)
@max_cost_option
@live_option
def run_judge(
    run_path: Path,
    judge: Flags,
    name: str | None,
    note: str,
    facts: Path | None,
    policy: str | None,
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
        requests, who = requests_for(run, ScoreOptions(facts, policy), say), judge_of(connection, name, note)
        store = open_store(run, who, say)
        left = pending(requests, store)
        if caller is None:
            echo(cost_estimate([one.request for one in left if not one.foregone], connection))
            return
        judging = judge_all(requests, store, who, caller)
    kept = len(requests) - len(left)
    echo(f"{who.name} judged {counted(judging.done, 'answer')}; {kept} had been judged before.")
    report_unjudged(judging)
    raise click.exceptions.Exit(judging.exit_code)


def report_unjudged(jobs: Jobs) -> None:
    for deviation in jobs.caller.parameters.deviations:
        say(f"Note: for the judge, {one_line(deviation)}")
    for slot, why in sorted(jobs.failed.items()):
        say(f"Unjudged: {slot}: {one_line(why)}")
    if jobs.stopped:
        say(f"Error: {jobs.stopped}")
    elif jobs.failed:
        say("Run the same command again to ask only about those.")


@click.command()
@run_option
@click.option("--out", type=FOLDER, help="Write here.  [default: judge-prompts/ in the run]")
@_facts_option
def export_judge_prompts(run_path: Path, out: Path | None, facts: Path | None) -> None:
    """Write the judge's prompt for each answer. No name or prompt says who answered."""
    run = open_run(run_path)
    out = out or run.path / PROMPTS_FOLDER
    with locked(run.path):
        requests = requests_for(run, ScoreOptions(facts), say)
        count = export_prompts(requests, out)
        keep_prompts(run.path, requests)
    echo(f"Wrote {counted(count, 'prompt')} to {out}")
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
        requests = requests_for(run, ScoreOptions(facts), say)
        judge = Judge(name=name, provider="imported", model=model, note=note)
        store = open_store(run, judge, say)
        added, unchanged, refused = import_replies(requests, store, judge, replies)
    echo(f"Imported {counted(added, 'judgment')} by {name}; {unchanged} had not changed.")
    if unjudged := [request.title for request in pending(requests, store)]:
        say(f"Still unjudged: {some_of(unjudged)}.")
    if refused:
        raise InputError("\n".join(map(one_line, refused)))
    raise click.exceptions.Exit(1 if unjudged else 0)
