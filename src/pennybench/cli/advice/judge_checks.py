"""`judge-agreement`, `calibrate-judge` and `run-pairwise`."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from decimal import Decimal
from functools import partial
from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.base.records import Record, to_json
from pennybench.cli.advice import advice_only
from pennybench.cli.connection import Flags, judge_connection, judge_options, live_option, max_cost_option
from pennybench.cli.judge import report_unjudged
from pennybench.cli.options import (
    FOLDER,
    chosen_suite,
    echo,
    json_option,
    open_run,
    run_option,
    say,
    suite_options,
)
from pennybench.document.parts import Block
from pennybench.document.rendering import to_terminal
from pennybench.grading.agreement import agreement_of
from pennybench.grading.judge.asking import judge_of
from pennybench.grading.judge.exchange import export_prompts, read_replies
from pennybench.grading.judge.families import family_warning
from pennybench.grading.judge.format1 import adopt_loose_replies
from pennybench.grading.judge.prompts import JudgePrompts
from pennybench.grading.judge.replies import Verdicts
from pennybench.grading.judge.requests import JudgeRequest, Said, distinct
from pennybench.grading.judge.store import JudgmentStore, judge_names
from pennybench.grading.marks import Marks
from pennybench.grading.pairwise import Side, match_of, pairwise_of
from pennybench.pipeline.judge import cost_estimate, judge_all, pending
from pennybench.pipeline.score import last_options, load_scored
from pennybench.providers.budget import Budget
from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection
from pennybench.report.comparability import differences, different_cases
from pennybench.report.judge_checks import agreement_blocks, calibration_blocks, pairwise_blocks
from pennybench.report.scored import with_distinct_names
from pennybench.runs.captures import Slot
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import locked
from pennybench.runs.overrides import read_overrides
from pennybench.text.wording import counted, dollars, one_line, some_of
from pennybench.tracks.advice.calibration import calibrate, calibration_pairs, requests_of
from pennybench.tracks.advice.scoring.rows import advice_rows
from pennybench.tracks.advice.scoring.run import scored_by_each_judge
from pennybench.tracks.registry import suite_of

_OUT_HELP = "Where the judge's replies are kept, so that none is paid for twice."


@click.command()
@run_option
@json_option
def judge_agreement(run_path: Path, as_json: bool) -> None:
    """Measure how far a run's judges agree, on the answers that each two have both judged,
    and how often a person has overruled each.

    Exits 1 if there is nothing to compare.
    """
    run = open_run(run_path)
    names, has_overrides = judge_names(run), bool(read_overrides(run))
    if len(names) + has_overrides < 2:
        raise InputError(
            f"{run.path}: agreement needs two judges, or one and an override, and it has "
            f"{names[0] + ' alone' if names else 'none'}. "
            "Add one to an advice run with run-judge or import-judgments."
        )
    evidence = Evidence(run)
    each = partial(scored_by_each_judge, advice_only(suite_of(run)), evidence, last_options(run).facts)
    scored = each(without_overrides=True)
    overruled = {
        name: [
            one.overrules_judge
            for row in advice_rows(results)
            for one in row.overrides
            if one.was is not None
        ]
        for name, results in (each(without_overrides=False) if has_overrides else {}).items()
    }
    # No judge is asked about an empty answer, so its zero would be agreement for free.
    asked = {slot for slot, capture in evidence.captures.items() if capture.whole_text.strip()}
    marks = {
        name: {
            row.slot: Marks(row.judge_score or 0, row.criteria, insights=row.insights, harms=row.harms)
            for row in advice_rows(results)
            if row.slot in asked
        }
        for name, results in scored.items()
    }
    agreement = agreement_of(
        marks, overruled, (line for results in scored.values() for line in results.card.warnings)
    )
    _print(agreement, agreement_blocks(agreement), as_json)
    raise click.exceptions.Exit(
        0 if any(pair.answers for pair in agreement.pairs) or any(overruled.values()) else 1
    )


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
    suite = advice_only(chosen_suite(track_name, suite_name, variant))
    pairs = calibration_pairs(suite, max_tasks, seed)
    by_answer = requests_of(suite, pairs)
    requests = distinct(by_answer.values())
    if prompts:
        echo(f"Wrote {counted(export_prompts(requests, prompts), 'prompt')} to {prompts}")
        say("Save each reply as .json under its prompt's name, then run this again with --replies.")
        return
    if replies:
        name, exit_code, said = replies.resolve().name, 0, _returned(requests, replies)
    else:
        connection = judge_connection(judge)
        name = judge_of(connection).name
        said, exit_code = _ask(requests, connection, out, max_cost, live)
    verdicts = {
        key: one for key, asked in by_answer.items() if isinstance(one := said.get(asked.slot), Verdicts)
    }
    result = calibrate(name, suite, pairs, verdicts)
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
    if other_cases := different_cases(a, b):
        raise InputError(other_cases)
    suite = advice_only(a.suite)
    for run in (a, b):
        if out.resolve().is_relative_to(run.folder.path.resolve()):
            raise InputError(f"{out}: lies inside the run {run.folder.path}. Choose another --out.")
        if warning := family_warning(who, run.card.contender):
            say(f"Warning: {warning}")
    one, other = (
        Side(
            run.name,
            run.evidence.answers(suite.questions)[0],
            {row.slot: row.final_score for row in run.rows},
        )
        for run in (a, b)
    )
    # Repeat is set against repeat, as far as both runs go.
    slots = min(a.folder, b.folder, key=lambda folder: folder.manifest.repeats).slots(suite.tasks)
    matches = [match_of(JudgePrompts(suite), suite.tasks[slot.task_id], slot, one, other) for slot in slots]
    requests = distinct(request for match in matches for request in match.orders or ())
    said, exit_code = _ask(requests, connection, out, max_cost, live)
    provisional = [
        f"{run.name}'s scores are from the checks alone." for run in (a, b) if run.card.provisional
    ]
    result = pairwise_of(one, other, who.name, matches, said, [*provisional, *differences(a, b)])
    _print(result, pairwise_blocks(result), as_json)
    raise click.exceptions.Exit(exit_code or int(bool(result.holes)))


def _ask(
    requests: Sequence[JudgeRequest], connection: Connection, out: Path, max_cost: Decimal | None, live: bool
) -> tuple[Mapping[Slot, Said], int]:
    """The usable replies, and the exit code. With --live=false the command ends here."""
    judge, exit_code = judge_of(connection, f"{connection.provider}-{judge_of(connection).name}"), 0
    with locked(out) if live else nullcontext():
        store = JudgmentStore(out, judge.name)
        adopt_loose_replies(store, judge, requests)
        left = pending(requests, store)
        if not live:
            echo(cost_estimate([one.request for one in left], connection))
            raise click.exceptions.Exit(0)
        if left:
            judging = judge_all(left, store, judge, caller := Caller(connection, Budget(max_cost)))
            say(f"Judged {counted(judging.done, 'prompt')} for {dollars(caller.meter.spent)}. Kept in {out}")
            report_unjudged(judging)
            exit_code = judging.exit_code
    found = filter(None, (request.judgment_in(store) for request in requests))
    return {one.slot: said for one in found if (said := one.verdicts or one.preference)}, exit_code


def _returned(requests: Sequence[JudgeRequest], folder: Path) -> Mapping[Slot, Said]:
    returned = read_replies(requests, folder)
    if returned.refused:
        raise InputError("\n".join(map(one_line, returned.refused)))
    if not returned.said:
        raise InputError(
            f"{folder}: holds no reply to these prompts. Save each as .json under its prompt's name, "
            "and give the --suite, --variant, --max-tasks and --seed that they were exported with."
        )
    if strays := [path.name for path in returned.strays]:
        say(f"Named for no prompt of this sample, and left out: {some_of(strays)}.")
    if missing := sorted(str(request.slot) for request in requests if request.slot not in returned.said):
        say(f"No reply to: {some_of(missing)}.")
    return returned.said


def _print(result: Record, blocks: Iterable[Block], as_json: bool) -> None:
    echo(to_json(result).rstrip() if as_json else to_terminal(blocks))
