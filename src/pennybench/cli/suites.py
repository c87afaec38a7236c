"""Commands that look at a suite, or write it out for other tools."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.base.files import safe_name, write_atomic
from pennybench.base.records import to_json
from pennybench.cli.options import FOLDER, LANES, chosen_suite, echo, json_option, say, suite_options
from pennybench.document.parts import Table
from pennybench.document.rendering import to_terminal
from pennybench.runs.episodes import turn_file_name
from pennybench.runs.manifest import Lane
from pennybench.tracks.registry import track_of


@click.command()
@suite_options
@json_option
def validate(track_name: str | None, suite_name: str | None, variant: int | None, as_json: bool) -> None:
    """Check a suite's references, points, ledgers and reference answers. Exit 2 on an error."""
    suite = chosen_suite(track_name, suite_name, variant)
    problems = track_of(suite).problems(suite)
    errors = sum(problem.level == "error" for problem in problems)
    if as_json:
        echo(to_json([asdict(problem) for problem in problems]), nl=False)
    else:
        for problem in problems:
            echo(f"{problem.level}: {problem.place}: {problem.message}")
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
    contents = {
        **suite.identity.model_dump(exclude_none=True),
        "tasks": len(cases),
        "tasksByDomain": Counter(case.domain for case in cases),
        **track_of(suite).contents(suite),
    }
    if as_json:
        echo(to_json(contents), nl=False)
        return
    counts = {name: value for name, value in contents.items() if isinstance(value, dict)}
    echo("\n".join(f"{_title(name):<18}{value}" for name, value in contents.items() if name not in counts))
    for name, counter in counts.items():
        if counter:
            rows = [[key, str(count)] for key, count in counter.items()]
            echo("\n" + to_terminal([Table("", [_title(name), "Count"], rows)]))


def _title(camel: str) -> str:
    return "".join(f" {letter}" if letter.isupper() else letter for letter in camel).capitalize()


@click.command()
@suite_options
@click.option("--out", type=FOLDER, required=True, help="The folder to write into.")
@click.option("--mode", type=LANES, default="full_context_baseline", help="The lane.")
def export_prompts(
    track_name: str | None, suite_name: str | None, variant: int | None, out: Path, mode: Lane
) -> None:
    """Write each task's whole prompt as <taskId>.txt, and any follow-ups as <taskId>.turn2.txt and so on."""
    cases = chosen_suite(track_name, suite_name, variant).cases(mode)
    for case in cases:
        for turn, line in enumerate((case.prompt, *case.follow_ups), start=1):
            write_atomic(out / turn_file_name(case.task_id, turn), line)
    say(f"Wrote {len(cases)} prompts to {out}.")
    if any(case.follow_ups for case in cases):
        say(
            "A dialogue goes on in <taskId>.turn2.txt and so on. Send those in order, in the same chat. "
            "For import-answers, save each reply under its prompt's name, in another folder."
        )


@click.command()
@suite_options
@click.option("--out", type=FOLDER, required=True, help="The folder to write into.")
def export_persona_data(
    track_name: str | None, suite_name: str | None, variant: int | None, out: Path
) -> None:
    """Write a folder for each household: transactions, balances, memories and a CSV for each account."""
    kits = chosen_suite(track_name, suite_name, variant).households()
    if not kits:
        raise InputError(f"The {track_name} track has no households. Drop --track.")
    for kit in kits:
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
    suite = chosen_suite(track_name, suite_name, variant)
    results = track_of(suite).stress(suite)
    if as_json:
        echo(to_json(results), nl=False)
    else:
        rows = [
            [one.contender, f"{one.mean}", f"{one.limit}", "ok" if one.passed else "OVER",
             f"{one.best_task} ({one.best_score})" if one.best_score else ""]
            for one in results
        ]  # fmt: skip
        header = ["Contender", "Mean", "Limit", "Result", "Its best task"]
        echo(to_terminal([Table("", header, rows, words=(0, 3, 4))]))
    if not all(result.passed for result in results):
        raise SystemExit(1)
