"""`judge-agreement`, `calibrate-judge` and `run-pairwise`."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.base.records import Record, to_json
from pennybench.cli.connection import Flags, judge_connection, judge_options, live_option, max_cost_option
from pennybench.cli.judge import cost_estimate, report_unjudged
from pennybench.cli.options import FOLDER, chosen_suite, json_option, open_run, run_option, say, suite_options
from pennybench.document.parts import Block
from pennybench.document.rendering import printable, to_terminal
from pennybench.grading.agreement import agreement_blocks, agreement_of
from pennybench.grading.calibration import calibration_blocks, calibration_of
from pennybench.grading.judge.asking import T, judge_of
from pennybench.grading.judge.families import family_warning
from pennybench.grading.judge.inquiries import Inquiry, ReplyStore, export_inquiries, read_returned
from pennybench.grading.pairwise import matches_of, pairwise_blocks, pairwise_of
from pennybench.providers.budget import Budget
from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection
from pennybench.providers.prices import dollars
from pennybench.providers.replies import one_line
from pennybench.report.scored import load_scored, with_distinct_names
from pennybench.runs.folder import locked
from pennybench.text.wording import counted, some_of
from pennybench.tracks.advice.calibration import calibration_pairs, inquiries_of
from pennybench.tracks.advice.suite import AdviceSuite

_OUT_HELP = "Where the judge's replies are kept, so that none is paid for twice."


@click.command()
@run_option
@json_option
def judge_agreement(run_path: Path, as_json: bool) -> None:
    """Measure how far a run's judges agree, on the answers that each two have both judged.

    Exits 1 if no two have an answer in common.
    """
    agreement = agreement_of(open_run(run_path))
    _print(agreement, agreement_blocks(agreement), as_json)
    raise click.exceptions.Exit(0 if any(pair.answers for pair in agreement.pairs) else 1)


@click.command()
@suite_options
@click.option("--max-tasks", type=click.IntRange(min=1), help="Use a sample of tasks.  [default: all]")
@click.option("--seed", type=int, default=0, help="Which sample.")
@judge_options
@click.option("--out", type=FOLDER, default="runs/calibration", help=_OUT_HELP)
@click.option("--export-prompts", "prompts", type=FOLDER, help="Write the prompts here, and call nothing.")
@click.option(
    "--replies",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Read the replies to exported prompts from here.",
)
@max_cost_option
@live_option
@json_option
def calibrate_judge(
    track_name: str | None,
    suite_name: str | None,
    variant: int | None,
    max_tasks: int | None,
    seed: int,
    judge: Flags,
    out: Path,
    prompts: Path | None,
    replies: Path | None,
    max_cost: Decimal | None,
    live: bool,
    as_json: bool,
) -> None:
    """Test a judge on pairs of answers whose order is known. Exits 1 unless it passes.

    For a judge with no API, use --export-prompts and then --replies, with the same suite and sample.
    """
    if sum(map(bool, (judge, prompts, replies))) != 1:
        raise InputError("Give one of --judge-provider (with its settings), --export-prompts and --replies.")
    suite = chosen_suite(track_name, suite_name, variant)
    if not isinstance(suite, AdviceSuite):
        raise InputError(f"The {track_name} track needs no judge. Drop --track.")
    pairs = calibration_pairs(suite, max_tasks, seed)
    inquiries = inquiries_of(suite, pairs)
    if prompts:
        click.echo(f"Wrote {counted(export_inquiries(inquiries.values(), prompts), 'prompt')} to {prompts}")
        say("Save each reply as .json under its prompt's name, then run this again with --replies.")
        return
    if replies:
        name, exit_code, said = replies.resolve().name, 0, _returned(list(inquiries.values()), replies)
    else:
        connection = judge_connection(judge)
        name = judge_of(connection).name
        said, exit_code = _ask(list(inquiries.values()), connection, out, max_cost, live)
    verdicts = {key: said[inquiry.name] for key, inquiry in inquiries.items() if inquiry.name in said}
    result = calibration_of(name, suite, pairs, verdicts)
    _print(result, calibration_blocks(result), as_json)
    raise click.exceptions.Exit(exit_code or int(not result.passed))


@click.command()
@click.argument("a_path", metavar="A", type=FOLDER)
@click.argument("b_path", metavar="B", type=FOLDER)
@judge_options
@click.option("--out", type=FOLDER, default="runs/pairwise", help=_OUT_HELP)
@max_cost_option
@live_option
@json_option
def run_pairwise(
    a_path: Path, b_path: Path, judge: Flags, out: Path, max_cost: Decimal | None, live: bool, as_json: bool
) -> None:
    """Ask a judge which of two runs answered better: blind, and in both orders. Neither run is changed.

    Exits 1 if any pair is left out; running it again asks only about those.
    """
    connection = judge_connection(judge)
    who = judge_of(connection)
    a, b = with_distinct_names([load_scored(open_run(path), say) for path in (a_path, b_path)])
    matches = matches_of(a, b)
    for run in (a, b):
        if out.resolve().is_relative_to(run.folder.path.resolve()):
            raise InputError(f"{out}: lies inside the run {run.folder.path}. Choose another --out.")
        if warning := family_warning(who, run.card.contender):
            say(f"Warning: {printable(warning)}")
    inquiries = [inquiry for match in matches for inquiry in match.orders or ()]
    said, exit_code = _ask(inquiries, connection, out, max_cost, live)
    result = pairwise_of((a, b), who.name, matches, lambda inquiry: said.get(inquiry.name))
    _print(result, pairwise_blocks(result), as_json)
    raise click.exceptions.Exit(exit_code or int(bool(result.holes)))


def _ask(
    inquiries: Sequence[Inquiry[T]], connection: Connection, out: Path, max_cost: Decimal | None, live: bool
) -> tuple[Mapping[str, T], int]:
    """The usable replies by name, and the exit code. With --live=false the command ends here."""
    store, exit_code = ReplyStore(out, judge_of(connection)), 0
    pending = store.pending(inquiries)
    if not live:
        click.echo(cost_estimate([inquiry.request for inquiry in pending], connection))
        raise click.exceptions.Exit(0)
    if pending:
        caller = Caller(connection, Budget(max_cost))
        with locked(out):  # another process may have asked in the meantime
            batch = asyncio.run(store.ask_all(caller, store.pending(pending)))
        say(f"Judged {counted(batch.done, 'prompt')} for {dollars(caller.spent)}. Replies are kept in {out}")
        report_unjudged(batch)
        exit_code = batch.exit_code
    return {one.name: said for one in inquiries if (said := store.said(one)) is not None}, exit_code


def _returned(inquiries: Sequence[Inquiry[T]], folder: Path) -> Mapping[str, T]:
    returned = read_returned(inquiries, folder)
    if returned.refused:
        raise InputError("\n".join(map(one_line, returned.refused)))
    if not returned.said:
        raise InputError(
            f"{folder}: holds no reply to these prompts. Save each as .json under its prompt's name, "
            "and give the --suite, --variant, --max-tasks and --seed that they were exported with."
        )
    if returned.strays:
        say(printable(f"Named for no prompt of this sample, and left out: {some_of(returned.strays)}."))
    if missing := sorted({inquiry.name for inquiry in inquiries} - returned.said.keys()):
        say(f"No reply to: {some_of(missing)}.")
    return returned.said


def _print(result: Record, blocks: Iterable[Block], as_json: bool) -> None:
    click.echo(to_json(result).rstrip() if as_json else to_terminal(blocks))
