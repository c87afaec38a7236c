"""Flags and first steps that several commands share."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, get_args
from urllib.parse import urlsplit

import click

from pennybench.base.errors import InputError
from pennybench.base.files import read_text
from pennybench.base.terminal import with_codes_spelled_out
from pennybench.pipeline.opening import open_any_run
from pennybench.runs.episodes import DEFAULT_MAX_STEPS
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import MOST_STEPS, Lane
from pennybench.runs.suite import Suite
from pennybench.tracks.registry import DEFAULT_TRACK, TRACK_NAMES, suite_of, track

F = TypeVar("F", bound=Callable[..., Any])

FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
TRACKS = click.Choice(TRACK_NAMES)
LANES = click.Choice(get_args(Lane))

run_option = click.option("--run", "run_path", type=FOLDER, required=True, help="The run folder.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def suite_options(command: F) -> F:
    """Adds `track_name`, `suite_name` and `variant`, each None unless given. Pass them to `chosen_suite`."""
    options = (
        click.option(
            "--variant", type=click.IntRange(min=0), help="A private variant; 0 is the public suite."
        ),
        click.option("--suite", "suite_name", metavar="NAME|PATH", help="The suite.  [default: core]"),
        click.option("--track", "track_name", type=TRACKS, help=f"[default: {DEFAULT_TRACK}]"),
    )
    for option in options:
        command = option(command)
    return command


def run_detail_options(command: F) -> F:
    """Adds `max_steps` and `build`, which a new run records."""
    steps_help = f"The most tool calls in one episode.  [default: {DEFAULT_MAX_STEPS}]"
    command = click.option("--max-steps", type=click.IntRange(0, MOST_STEPS), help=steps_help)(command)
    return click.option(
        "--build",
        metavar="ID",
        callback=lambda _context, _option, text: as_typed(text or "") or None,
        help="Your name for the version under test, such as a commit.",
    )(command)


def task_ids_option(*names: str, help_text: str) -> Callable[[F], F]:
    """Takes ids, or @FILE for a file of them, in which # starts a comment."""

    def parsed(_context: click.Context, _option: click.Parameter, given: Sequence[str]) -> list[str]:
        lists = (
            re.sub("#.*", "", read_text(Path(text[1:]))) if text.startswith("@") else text for text in given
        )
        task_ids = re.findall(r"""[^\s,;"']+""", " ".join(lists))
        if given and not task_ids:
            raise InputError(f"{names[0]}: no task is named. Name one, or drop the flag.")
        return task_ids

    return click.option(*names, multiple=True, metavar="ID,...|@FILE", callback=parsed, help=help_text)


def address_option(flag: str, help_text: str) -> Callable[[F], F]:
    """Adds `address`, a host and a port."""

    def parsed(_context: click.Context, _option: click.Parameter, text: str) -> tuple[str, int]:
        with suppress(ValueError):
            if (parts := urlsplit(f"//{text}")).hostname and parts.netloc == text:
                return parts.hostname, parts.port or 0
        raise click.BadParameter("write it like 127.0.0.1:8770")

    return click.option(
        flag, "address", metavar="HOST[:PORT]", default="127.0.0.1", callback=parsed, help=help_text
    )


def chosen_suite(track_name: str | None, suite_name: str | None, variant: int | None) -> Suite:
    suite: Suite = track(track_name or DEFAULT_TRACK).load_suite(suite_name, variant or 0)
    if suite.holds_real_data:
        say(
            "Warning: this suite holds a real ledger. Run folders and exports keep a copy of it, "
            "and providers and judges are sent it. Don't publish them."
        )
    return suite


def suite_to_continue(
    run: RunFolder, track_name: str | None, suite_name: str | None, variant: int | None
) -> Suite:
    """A run keeps its own suite, unless the flags name one, which may have changed."""
    own = run.manifest.suite
    if suite_name is None and track_name in (None, own.track) and variant in (None, own.variant):
        return suite_of(run)
    suite = chosen_suite(track_name or own.track, suite_name, own.variant if variant is None else variant)
    now = suite.identity
    scored_alike = now.rubric_hash == own.rubric_hash and now.facts_hash == own.facts_hash
    if now.case_hash == own.case_hash and not scored_alike:
        say(
            f"Warning: the suite's rubrics, checks or facts have changed, but {run.path} is still scored by "
            "those that it began with. To use the new ones, choose another --out."
        )
    return suite


def as_typed(text: str) -> str:
    """In an ASCII locale, Python hands over an argument's other bytes undecoded."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace").strip()


def open_run(path: Path) -> RunFolder:
    return open_any_run(path, say)


def echo(text: object, nl: bool = True) -> None:
    """Results, on standard output."""
    click.echo(with_codes_spelled_out(str(text)), nl=nl)


def say(message: str) -> None:
    """Progress and warnings, which stay out of the results on standard output."""
    click.echo(with_codes_spelled_out(message), err=True)
