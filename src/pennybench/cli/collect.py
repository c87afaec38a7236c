"""Collecting answers, and what they cost."""

import functools
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import Any, cast

import click

from pennybench.base.records import to_json
from pennybench.cli.connection import (
    Flags,
    contender_connection,
    contender_options,
    live_option,
    max_cost_option,
)
from pennybench.cli.options import (
    FOLDER,
    LANES,
    F,
    address_option,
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
    task_ids_option,
)
from pennybench.document.parts import Table
from pennybench.document.rendering import to_terminal
from pennybench.pipeline.collect import Collected
from pennybench.pipeline.estimate import ASSUMED_RESULT_TOKENS, ASSUMED_STEPS, estimate
from pennybench.pipeline.gather import gather_evidence
from pennybench.pipeline.plan import Choices, Plan, plan_run, stored_settings
from pennybench.providers.budget import Budget
from pennybench.providers.prices import ASSUMED_OUTPUT_TOKENS, LIKELY_OUTPUT_TOKENS, costs_text
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import MOST_REPEATS
from pennybench.runs.usage import StageUsage, usage_of
from pennybench.text.wording import dollars, one_line


def plan_options(command: F) -> F:
    """Adds the flags that say who answers what. The command gets `plan`, and `contender` as given."""

    @click.option("--out", type=FOLDER, required=True, help="The run folder, new or to be continued.")
    @contender_options
    @suite_options
    @click.option(
        "--mode",
        type=LANES,
        help="The lane.  [default: full_context_baseline; a product's is product_capture]",
    )
    @click.option("--label", help="The contender's name on leaderboards.  [default: the model]")
    @click.option(
        "--repeats", type=click.IntRange(1, MOST_REPEATS), help="Answers for each task.  [default: 1]"
    )
    @task_ids_option("--task", "--tasks", "tasks", help_text="Only these tasks.")
    @click.option("--max-tasks", type=click.IntRange(min=1), help="Only the first so many tasks.")
    @click.option("--heal", is_flag=True, help="Ask only what an existing run lacks, with its parameters.")
    @run_detail_options
    @address_option("--bank-address", "Where a product finds its bank, in the tool_use lane.")
    @functools.wraps(command)
    def with_plan(**values: Any) -> Any:
        choices = Choices(
            label=as_typed(values.pop("label") or ""),
            lane=values.pop("mode"),
            repeats=values.pop("repeats"),
            task_ids=values.pop("tasks"),
            max_tasks=values.pop("max_tasks"),
            heal=values.pop("heal"),
            max_steps=values.pop("max_steps"),
            build=values.pop("build"),
            bank_address=values.pop("address"),
        )
        suite_flags = values.pop("track_name"), values.pop("suite_name"), values.pop("variant")
        return command(plan=_plan(values.pop("out"), values["contender"], suite_flags, choices), **values)

    return cast(F, with_plan)


_SuiteFlags = tuple[str | None, str | None, int | None]


def _plan(out: Path, contender: Flags, suite_flags: _SuiteFlags, choices: Choices) -> Plan:
    run = open_run(out) if choices.heal or RunFolder.exists(out) else None
    if run is None or not (choices.heal or "provider" not in contender or run.has_paid_work):
        connection = contender_connection(contender)
        return plan_run(out, chosen_suite(*suite_flags), connection, choices)
    connection = contender_connection(contender, stored_settings(run, contender))
    return plan_run(out, suite_to_continue(run, *suite_flags), connection, choices, run.manifest)


@click.command()
@plan_options
@max_cost_option
@live_option
@json_option
def run_provider(plan: Plan, contender: Flags, max_cost: Decimal | None, live: bool, as_json: bool) -> None:
    """Collect answers from a model or a product.

    Run it again to ask only what is errored or missing. Flags that are left out then keep the run's values.
    """
    if not live:
        print_estimate(plan, as_json)
        return
    collected = gather_evidence(plan, None, Budget(max_cost), say).collected
    warn_of_faults(plan, collected)
    counts = {
        "answered": len(collected.captures),
        "new": collected.new,
        "errored": len(collected.errored),
        "missing": collected.missing,
    }
    summary = f"{plan.path}: " + ", ".join(f"{count} {name}" for name, count in counts.items())
    echo(to_json(counts | {"errors": collected.errored}).rstrip() if as_json else summary)
    raise click.exceptions.Exit(collected.exit_code)


def print_estimate(plan: Plan, as_json: bool = False) -> None:
    calls, most, likely = estimate(plan)
    if as_json:
        echo(to_json({"calls": calls} | most.model_dump() | {"likelyCostUsd": likely.cost_usd}), nl=False)
        return
    costs = costs_text(most, likely, plan.connection)
    echo(f"{calls} calls to {plan.connection.name} would be made. {costs}")
    if most.input_tokens is not None:
        echo(
            f"That is about {most.input_tokens:,} input tokens. The likely cost has "
            f"{likely.cached_tokens:,} of them "
            f"cached, and replies of {LIKELY_OUTPUT_TOKENS:,} tokens at most. The ceiling has none "
            "cached, and "
            f"{most.output_tokens:,} output tokens: each reply at its limit, or at {ASSUMED_OUTPUT_TOKENS:,} "
            "where none is set."
        )
        if plan.manifest.max_steps:
            echo(
                f"It assumes {ASSUMED_STEPS} tool calls in a turn, each with a result of "
                f"{ASSUMED_RESULT_TOKENS:,} tokens. --max-cost sets a firm limit."
            )


def warn_of_faults(plan: Plan, collected: Collected) -> None:
    """Deviations, flagged answers, errored cases and the reason for a stop, on standard error."""
    if collected.asked_nothing:
        say(
            f"Asked nothing: {plan.path} already holds these {len(collected.captures)} answers. "
            "To test a new build, choose another --out."
        )
    for deviation in open_run(plan.path).manifest.deviations:
        say(f"Note: {one_line(deviation)}")
    flagged = Counter(
        (capture.flag, capture.notes) for capture in collected.captures.values() if capture.flag
    )
    for (flag, note), count in flagged.items():
        say(f"{count} flagged {flag}, and scored as delivered. {one_line(note)}".rstrip())
    by_cause: dict[str, list[str]] = {}
    for name, cause in collected.errored.items():
        by_cause.setdefault(cause, []).append(name)
    for cause, names in by_cause.items():
        say(f"Errored: {', '.join(names)}\n  {cause}")
    if collected.stopped:
        say(f"Error: {collected.stopped}")
    elif collected.errored:
        say("Errored cases are not scored. Run the same command again to ask only those.")


@click.command()
@run_option
@json_option
def usage_report(run_path: Path, as_json: bool) -> None:
    """Show a run's tokens and cost, by stage."""
    report = usage_of(open_run(run_path))
    if as_json:
        echo(to_json(report), nl=False)
        return
    header = ["Stage", "Items", "Tool calls", "Input", "Cached", "Output", "Reasoning", "Cost"]
    echo(to_terminal([Table("", header, [_usage_row(one) for one in (*report.stages, report.total)])]))


def _usage_row(stage: StageUsage) -> list[str]:
    counts = (
        stage.items,
        stage.tool_calls,
        stage.input_tokens,
        stage.cached_tokens,
        stage.output_tokens,
        stage.reasoning_tokens,
    )
    cost = dollars(stage.cost_usd)
    if stage.unpriced and stage.known_cost_usd:
        cost += f" (at least {dollars(stage.known_cost_usd)})"
    return [
        f"{stage.stage} {stage.name}",
        *("-" if count is None else f"{count:,}" for count in counts),
        cost,
    ]
