"""The whole pipeline in one command: `run`, `smoke` and `demo`.

The report's modules are imported late, so that the first calls go out before them.
"""

import asyncio
import shutil
from contextlib import AsyncExitStack
from decimal import Decimal
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import click

from pennybench.base.errors import InputError
from pennybench.base.files import bundled
from pennybench.cli.collect import plan_options, print_estimate, warn_of_faults
from pennybench.cli.connection import (
    Flags,
    judge_connection,
    live_option,
    max_cost_option,
    prefixed_judge_options,
)
from pennybench.cli.judge import cost_estimate, open_docket, report_unjudged
from pennybench.cli.options import FOLDER, chosen_suite, json_option, say, suite_options
from pennybench.grading.judge.asking import Judging, judge_of
from pennybench.grading.judge.prompts import JudgePrompts
from pennybench.pipeline.collect import collect
from pennybench.pipeline.plan import Choices, Opened, Plan, open_for_collecting, plan_run
from pennybench.providers.budget import Budget
from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection, ProviderName
from pennybench.providers.faults import RunStopped
from pennybench.runs.captures import Capture
from pennybench.runs.folder import RunFolder, locked
from pennybench.runs.suite import Suite
from pennybench.tracks.advice.rubric_versions import Standard
from pennybench.tracks.advice.scoring.checked import check_ahead
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.registry import suite_of

_LEAST_FIXTURE_SCORE = 95
_SECONDS_TO_SEND_FIRST_CALLS = 0.05
_DEMO_MARK = ".pennybench-demo"


@click.command()
@plan_options
@prefixed_judge_options
@max_cost_option
@live_option
@json_option
def run(
    plan: Plan, contender: Flags, judge: Flags, max_cost: Decimal | None, live: bool, as_json: bool
) -> None:
    """Answer, check, judge and score. Judging starts as the answers arrive.

    Without --judge-provider, advice scores are provisional. Run it again to ask only what is missing.
    """
    judged_by = judge_connection(judge, contender) if judge else None
    if judged_by and not isinstance(plan.suite, AdviceSuite):
        raise InputError(f"The {plan.manifest.suite.track} track needs no judge. Drop --judge-provider.")
    if not live:
        print_estimate(plan, as_json)
        if judged_by and isinstance(plan.suite, AdviceSuite):
            (say if as_json else click.echo)(_judging_estimate(plan, plan.suite, judged_by))
        return
    suite, exit_code = _gather_evidence(plan, judged_by, Budget(max_cost))
    if exit_code == 2:
        raise click.exceptions.Exit(exit_code)
    from pennybench.cli.score import score_run

    judges = (judge_of(judged_by).name,) if judged_by else ()
    click.get_current_context().invoke(
        score_run, run_path=plan.path, judges=judges, as_json=as_json, suite=suite
    )
    raise click.exceptions.Exit(exit_code)


def _judging_estimate(plan: Plan, suite: AdviceSuite, judge: Connection) -> str:
    """The reference answers stand in for those that are not there yet."""
    prompts, tasks = JudgePrompts(suite), [suite.tasks[case.task_id] for case in plan.cases]
    requests = [prompts.request(task, task.reference) for task in tasks] * plan.manifest.repeats
    return f"To judge every answer: {cost_estimate(requests, judge)}"


def _gather_evidence(
    plan: Plan, judged_by: Connection | None = None, budget: Budget | None = None
) -> tuple[Suite, int]:
    """Collect and judge what the run lacks. Gives the suite that the run stores, and the exit code."""
    budget = budget or Budget(None)
    # Both callers come first, so that a missing key is reported before any work starts.
    caller = Caller(plan.connection, budget, plan.suite.reference)
    judge_caller = Caller(judged_by, budget) if judged_by else None

    async def sitting(opened: Opened, suite: Suite) -> int:
        judging = None
        asyncio.get_running_loop().call_later(_SECONDS_TO_SEND_FIRST_CALLS, _get_ready_to_report)

        def on_capture(capture: Capture) -> None:
            if judging:
                judging.submit(capture)
                if judging.batch.stopped:
                    caller.stop(RunStopped("The judge stopped, so no more answers were asked for."))
            if isinstance(suite, AdviceSuite):
                check_ahead(suite, capture)

        async with caller, AsyncExitStack() as stack:
            if judged_by and judge_caller and isinstance(suite, AdviceSuite):
                docket = open_docket(opened.run, Standard(suite), judge_of(judged_by))
                await stack.enter_async_context(judge_caller)
                judging = await stack.enter_async_context(Judging(docket, judge_caller))
                for capture in opened.run.captures().values():
                    judging.submit(capture)
            collected = await collect(plan, caller, on_capture, opened)
        warn_of_faults(plan, collected)
        if judging:
            report_unjudged(judging.batch)
        return max(collected.exit_code, judging.batch.exit_code if judging else 0)

    with locked(plan.path):
        opened = open_for_collecting(plan)
        # A run is judged and scored by the rubric that it stores, whatever the suite's files say now.
        suite = suite_of(opened.run) if opened.continued else plan.suite
        return suite, asyncio.run(sitting(opened, suite))


def _get_ready_to_report() -> None:
    """Nothing else can be done until the first answer arrives."""
    from pennybench.report.html.page import page_template

    page_template()


def _keyless_run(folder: Path, suite: Suite, provider: ProviderName) -> RunFolder:
    _, exit_code = _gather_evidence(plan_run(folder, suite, Connection(provider=provider), Choices()))
    if exit_code:
        raise click.ClickException(f"The {provider} provider left tasks unanswered.")
    return RunFolder.open(folder)


@click.command()
@suite_options
def smoke(track_name: str | None, suite_name: str | None, variant: int | None) -> None:
    """Put the reference answers through the whole pipeline in a scratch folder. Exit 1 if they fail."""
    from pennybench.pipeline.score import score_and_store

    suite = chosen_suite(track_name, suite_name, variant)
    with TemporaryDirectory() as scratch:
        rows = score_and_store(_keyless_run(Path(scratch), suite, "fixture"), suite=suite).run.results.rows
    click.echo(f"The fixture scored {fmean(row.final_score for row in rows):.1f} on {len(rows)} tasks.")
    if low := [row.task_id for row in rows if row.final_score < _LEAST_FIXTURE_SCORE]:
        raise click.ClickException(
            f"Under {_LEAST_FIXTURE_SCORE}: {', '.join(low)}. See `pennybench validate`."
        )


@click.command()
@click.option(
    "--out", type=FOLDER, default="runs/demo", help="Where to write. An earlier demo there is replaced."
)
def demo(out: Path) -> None:
    """Run the `rules` baseline and the fixture on the core suite, with no key and no network.

    In a checkout it also rescores the published runs. It ends with a leaderboard and the path of a report.
    """
    from pennybench.cli.results import print_leaderboard
    from pennybench.pipeline.score import score_and_store

    _clear_demo(out)
    suite = chosen_suite("advice", None, None)
    runs = [_keyless_run(out / "rules", suite, "rules"), _keyless_run(out / "fixture", suite, "fixture")]
    for one in runs:
        score_and_store(one, suite=suite)
    for manifest in sorted(bundled("artifacts").glob("*/run.json")):
        say(f"Rescoring the published run {manifest.parent.name}")
        copy = out / f"published-{manifest.parent.name}"
        shutil.copytree(manifest.parent, copy, ignore=shutil.ignore_patterns("results"))
        runs.append(RunFolder.open(copy))
        score_and_store(runs[-1])
    print_leaderboard(runs, html=out / "report.html")


def _clear_demo(out: Path) -> None:
    """Only what an earlier demo wrote, and nobody has added a judge to, is ever removed."""
    made = out / _DEMO_MARK
    if out.exists() and any(out.iterdir()) and not made.is_file():
        raise InputError(f"{out}: holds files that the demo did not write. Choose another --out.")
    earlier = [out / "rules", out / "fixture", *out.glob("published-*")]
    for folder in earlier:
        source = bundled("artifacts") / folder.name.removeprefix("published-")
        if {path.name for path in folder.glob("judgments/*")} - {p.name for p in source.glob("judgments/*")}:
            raise InputError(f"{folder}: holds judgments of yours. Move it, or choose another --out.")
    for folder in earlier:
        shutil.rmtree(folder, ignore_errors=True)
    out.mkdir(parents=True, exist_ok=True)
    made.touch()
