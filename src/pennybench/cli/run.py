"""The whole pipeline in one command: `run` and `smoke`."""

from decimal import Decimal
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import click

from pennybench.cli.collect import plan_options, print_estimate, warn_of_faults
from pennybench.cli.connection import (
    Flags,
    judge_connection,
    live_option,
    max_cost_option,
    prefixed_judge_options,
)
from pennybench.cli.judge import report_unjudged
from pennybench.cli.keyless import keyless_run
from pennybench.cli.options import chosen_suite, echo, json_option, say, suite_options
from pennybench.cli.score import score_run
from pennybench.grading.judge.asking import judge_of
from pennybench.pipeline.gather import gather_evidence, judging_estimate, require_judge_fits
from pennybench.pipeline.plan import Plan
from pennybench.pipeline.results import score_and_store
from pennybench.providers.budget import Budget

_LEAST_FIXTURE_SCORE = 95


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


@click.command()
@suite_options
def smoke(track_name: str | None, suite_name: str | None, variant: int | None) -> None:
    """Put the reference answers through the whole pipeline in a scratch folder. Exit 1 if they fail."""

    suite = chosen_suite(track_name, suite_name, variant)
    with TemporaryDirectory() as scratch:
        rows = score_and_store(keyless_run(Path(scratch), suite, "fixture"), suite=suite).run.results.rows
    echo(f"The fixture scored {fmean(row.final_score for row in rows):.1f} on {len(rows)} tasks.")
    if low := [row.task_id for row in rows if row.final_score < _LEAST_FIXTURE_SCORE]:
        raise click.ClickException(
            f"Under {_LEAST_FIXTURE_SCORE}: {', '.join(low)}. See `pennybench validate`."
        )
