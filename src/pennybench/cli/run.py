"""The whole pipeline in one command: `run`, `smoke` and `demo`."""

import shutil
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
from pennybench.cli.judge import report_unjudged
from pennybench.cli.options import FOLDER, chosen_suite, echo, json_option, say, suite_options
from pennybench.cli.results import print_leaderboard
from pennybench.cli.score import score_run
from pennybench.grading.judge.asking import judge_of
from pennybench.pipeline.gather import gather_evidence, judging_estimate, require_judge_fits
from pennybench.pipeline.plan import Choices, Plan, plan_run
from pennybench.pipeline.results import score_and_store
from pennybench.providers.budget import Budget
from pennybench.providers.connection import Connection, ProviderName
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite

_LEAST_FIXTURE_SCORE = 95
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
    require_judge_fits(plan, judged_by)
    if not live:
        print_estimate(plan, as_json)
        if judged_by:
            (say if as_json else echo)(judging_estimate(plan, judged_by))
        return
    gathered = gather_evidence(plan, judged_by, Budget(max_cost), say)
    warn_of_faults(plan, gathered.collected)
    if gathered.judging:
        report_unjudged(gathered.judging)
    suite, exit_code = gathered.suite, gathered.exit_code
    if exit_code == 2:
        raise click.exceptions.Exit(exit_code)

    judges = (judge_of(judged_by).name,) if judged_by else ()
    click.get_current_context().invoke(
        score_run, run_path=plan.path, judges=judges, as_json=as_json, suite=suite
    )
    raise click.exceptions.Exit(exit_code)


def _keyless_run(folder: Path, suite: Suite, provider: ProviderName) -> RunFolder:
    plan = plan_run(folder, suite, Connection(provider=provider), Choices())
    gathered = gather_evidence(plan, None, Budget(), say)
    warn_of_faults(plan, gathered.collected)
    if gathered.exit_code:
        raise click.ClickException(f"The {provider} provider left tasks unanswered.")
    return RunFolder.open(folder)


@click.command()
@suite_options
def smoke(track_name: str | None, suite_name: str | None, variant: int | None) -> None:
    """Put the reference answers through the whole pipeline in a scratch folder. Exit 1 if they fail."""

    suite = chosen_suite(track_name, suite_name, variant)
    with TemporaryDirectory() as scratch:
        rows = score_and_store(_keyless_run(Path(scratch), suite, "fixture"), suite=suite).run.results.rows
    echo(f"The fixture scored {fmean(row.final_score for row in rows):.1f} on {len(rows)} tasks.")
    if low := [row.task_id for row in rows if row.final_score < _LEAST_FIXTURE_SCORE]:
        raise click.ClickException(
            f"Under {_LEAST_FIXTURE_SCORE}: {', '.join(low)}. See `pennybench validate`."
        )


@click.command()
@click.option(
    "--out", type=FOLDER, default="runs/demo", help="Where to write. An earlier demo there is replaced."
)
def demo(out: Path) -> None:
    """Run the `rules` baseline on advice and on errands, and the fixture, with no key and no network.

    In a checkout it also rescores the published runs. It ends with a leaderboard and the path of a report.
    """

    _clear_demo(out)
    suite = chosen_suite(None, None, None)
    runs = [_keyless_run(out / "rules", suite, "rules"), _keyless_run(out / "fixture", suite, "fixture")]
    for one in runs:
        score_and_store(one, suite=suite)
    errands = chosen_suite("errands", None, None)
    runs.append(_keyless_run(out / "errands-rules", errands, "rules"))
    score_and_store(runs[-1], suite=errands)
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
    earlier = [out / "rules", out / "fixture", out / "errands-rules", *out.glob("published-*")]
    for folder in earlier:
        source = bundled("artifacts") / folder.name.removeprefix("published-")
        if {path.name for path in folder.glob("judgments/*")} - {p.name for p in source.glob("judgments/*")}:
            raise InputError(f"{folder}: holds judgments of yours. Move it, or choose another --out.")
    for folder in earlier:
        shutil.rmtree(folder, ignore_errors=True)
    out.mkdir(parents=True, exist_ok=True)
    made.touch()
