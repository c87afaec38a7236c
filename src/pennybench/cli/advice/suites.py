"""`init-suite`."""

from pathlib import Path

import click

from pennybench.cli.options import FOLDER, echo, say
from pennybench.tracks.advice.authoring import write_starter


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
def init_suite(folder: Path) -> None:
    """Write a small working suite to edit, with JSON Schemas for your editor."""
    for path in write_starter(folder):
        echo(path)
    say(f"Check it with: pennybench validate --suite {folder}")
