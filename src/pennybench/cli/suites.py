"""Commands that look at a suite, or write it out for other tools."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.base.files import safe_name, write_atomic
from pennybench.base.records import to_json
from pennybench.cli.options import FOLDER, LANES, chosen_suite, json_option, say, suite_options
from pennybench.runs.manifest import Lane
from pennybench.tracks.advice.suite import AdviceSuite


def _advice_suite(track_name: str | None, suite_name: str | None, variant: int | None) -> AdviceSuite:
    suite = chosen_suite(track_name, suite_name, variant)
    if not isinstance(suite, AdviceSuite):
        raise InputError(f"This command is for the advice track. Drop --track {track_name}.")
    return suite


@click.command()
@suite_options
@json_option
def validate(track_name: str | None, suite_name: str | None, variant: int | None, as_json: bool) -> None:
    """Check a suite's references, points, ledgers and reference answers. Exit 2 on an error."""
    suite = chosen_suite(track_name, suite_name, variant)
    problems = suite.problems()
    errors = sum(problem.level == "error" for problem in problems)
    if as_json:
        click.echo(to_json([asdict(problem) for problem in problems]), nl=False)
    else:
        for problem in problems:
            click.echo(f"{problem.level}: {problem.place}: {problem.message}")
    if errors:
        raise InputError(f"Suite {suite_name or suite.identity.name} has {errors} error(s).")
    say(f"Suite {suite.identity.name} is valid: {len(suite.cases('product_capture'))} tasks.")


@click.command()
@suite_options
@json_option
def report(track_name: str | None, suite_name: str | None, variant: int | None, as_json: bool) -> None:
    """Summarise a suite: its hashes, and its tasks by domain, household and type."""
    suite = chosen_suite(track_name, suite_name, variant)
    cases = suite.cases("product_capture")
    totals: dict[str, object] = {**suite.identity.model_dump(exclude_none=True), "tasks": len(cases)}
    counts = {"tasksByDomain": Counter(case.domain for case in cases)}
    if isinstance(suite, AdviceSuite):
        tasks, households = suite.tasks.values(), suite.personas
        totals["facts"] = len(suite.facts.facts)
        totals["criteria"] = sum(len(task.criteria) for task in tasks)
        totals["checks"] = sum(len(task.checks) for task in tasks)
        counts["tasksByType"] = Counter(task.type for task in tasks)
        counts["tasksByGroup"] = Counter(task.group for task in tasks if task.group)
        counts["tasksByHousehold"] = Counter(task.persona_id for task in tasks)
        for part in ("transactions", "opportunities", "traps"):
            counts[part] = Counter({name: len(getattr(one, part)) for name, one in households.items()})
    if as_json:
        click.echo(to_json(totals | counts), nl=False)
        return
    for name, value in totals.items():
        click.echo(f"{_title(name):<18}{value}")
    for name, counter in counts.items():
        if counter:
            click.echo("\n".join(["", _title(name), *(f"  {key:<32}{n:>5}" for key, n in counter.items())]))


def _title(camel: str) -> str:
    return "".join(f" {letter}" if letter.isupper() else letter for letter in camel).capitalize()


@click.command()
@suite_options
@click.option("--out", type=FOLDER, required=True, help="The folder to write into.")
@click.option("--mode", type=LANES, default="full_context_baseline", help="The lane.")
def export_prompts(
    track_name: str | None, suite_name: str | None, variant: int | None, out: Path, mode: Lane
) -> None:
    """Write each task's whole prompt as <taskId>.txt."""
    cases = chosen_suite(track_name, suite_name, variant).cases(mode)
    for case in cases:
        write_atomic(out / f"{case.task_id}.txt", case.prompt)
    say(f"Wrote {len(cases)} prompts to {out}.")


@click.command()
@suite_options
@click.option("--out", type=FOLDER, required=True, help="The folder to write into.")
def export_persona_data(
    track_name: str | None, suite_name: str | None, variant: int | None, out: Path
) -> None:
    """Write a folder for each household: transactions, balances, memories and a CSV for each account."""
    for kit in _advice_suite(track_name, suite_name, variant).households():
        folder = out / safe_name(kit.persona_id)
        for name, text in kit.files.items():
            write_atomic(folder / name, text)
        say(f"Wrote {len(kit.files)} files to {folder}. After loading them, a product should show:")
        for what, figure in kit.control_totals:
            say(f"  {what}: {figure}")


@click.command()
@suite_options
@json_option
def stress_suite(track_name: str | None, suite_name: str | None, variant: int | None, as_json: bool) -> None:
    """Score contenders that know nothing or game the checks. Exit 1 if one scores over its limit."""
    from pennybench.tracks.advice.stress import stress

    results = stress(_advice_suite(track_name, suite_name, variant))
    if as_json:
        click.echo(to_json(results), nl=False)
    else:
        click.echo(f"{'Contender':<36}{'Mean':>6}{'Limit':>7}        Its best task")
        for result in results:
            best = f"{result.best_task} ({result.best_score})" if result.best_score else ""
            verdict = "ok" if result.passed else "OVER"
            click.echo(
                f"{result.contender:<36}{result.mean:>6}{result.limit:>7}  {verdict:<6}{best}".rstrip()
            )
    if not all(result.passed for result in results):
        raise SystemExit(1)


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
def init_suite(folder: Path) -> None:
    """Write a small working suite to edit, with JSON Schemas for your editor."""
    from pennybench.tracks.advice.authoring import write_starter

    for path in write_starter(folder):
        click.echo(path)
    say(f"Check it with: pennybench validate --suite {folder}")
