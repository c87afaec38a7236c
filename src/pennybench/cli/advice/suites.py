"""`stress-suite` and `init-suite`."""

from pathlib import Path

import click

from pennybench.base.records import to_json
from pennybench.cli.advice import advice_only
from pennybench.cli.options import FOLDER, chosen_suite, json_option, say, suite_options
from pennybench.document.parts import Table
from pennybench.document.rendering import to_terminal
from pennybench.tracks.advice.authoring import write_starter
from pennybench.tracks.advice.stress import stress


@click.command()
@suite_options
@json_option
def stress_suite(track_name: str | None, suite_name: str | None, variant: int | None, as_json: bool) -> None:
    """Score contenders that know nothing or game the checks. Exit 1 if one scores over its limit."""
    results = stress(advice_only(chosen_suite(track_name, suite_name, variant)))
    if as_json:
        click.echo(to_json(results), nl=False)
    else:
        rows = [
            [one.contender, f"{one.mean}", f"{one.limit}", "ok" if one.passed else "OVER",
             f"{one.best_task} ({one.best_score})" if one.best_score else ""]
            for one in results
        ]  # fmt: skip
        header = ["Contender", "Mean", "Limit", "Result", "Its best task"]
        click.echo(to_terminal([Table("", header, rows, words=(0, 3, 4))]))
    if not all(result.passed for result in results):
        raise SystemExit(1)


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
def init_suite(folder: Path) -> None:
    """Write a small working suite to edit, with JSON Schemas for your editor."""
    for path in write_starter(folder):
        click.echo(path)
    say(f"Check it with: pennybench validate --suite {folder}")
