"""The flags and the last steps that `score-run` and `compare` share as gates."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from pennybench.base.files import write_output
from pennybench.cli.options import FILE, F, say, task_ids_option
from pennybench.document.parts import Block, Bullets
from pennybench.document.rendering import to_markdown
from pennybench.report.gate import PASS_MARK, GateCheck, all_passed
from pennybench.report.gate_output import junit_xml
from pennybench.report.scored import ScoredRun

_COMMENT_LIMIT = 60_000  # GitHub takes 65,536 characters


def gate_options(command: F) -> F:
    """Adds `task_ids`, `must_pass`, `min_domain_score`, `allow_provisional`, `junit` and `summary`."""
    options = (
        click.option("--summary", type=FILE, help="Write Markdown that fits a pull-request comment."),
        click.option("--junit", type=FILE, help="Write the gate's checks and each task as JUnit XML."),
        click.option("--allow-provisional", is_flag=True, help="Let a run without a judge pass the gate."),
        task_ids_option(
            "--task", "--tasks", "task_ids", help_text="Gate these tasks alone, as in a smoke run."
        ),
        click.option(
            "--min-domain-score", type=click.FloatRange(0, 100), help="Fail if any domain's score is lower."
        ),
        task_ids_option(
            "--must-pass", help_text=f"Fail if an answer to one of these scores under {PASS_MARK}."
        ),
    )
    for option in options:
        command = option(command)
    return command


def write_junit(
    path: Path | None,
    name: str,
    verdicts: Sequence[GateCheck],
    run: ScoredRun,
    stories: Mapping[str, Bullets],
) -> None:
    if path:
        write_output(path, junit_xml(name, verdicts, run, stories))


def write_summary(path: Path | None, blocks: Sequence[Block]) -> None:
    if path:
        text = to_markdown(blocks)
        if len(text) > _COMMENT_LIMIT:
            text = text[:_COMMENT_LIMIT].rpartition("\n")[0] + "\n\nThe rest is left out, to fit a comment.\n"
        write_output(path, text)


def exit_on_failure(verdicts: Sequence[GateCheck]) -> None:
    for verdict in verdicts:
        if not verdict.passed:
            say(f"Failed ({verdict.check}): {verdict.reason}")
    if not all_passed(verdicts):
        raise click.exceptions.Exit(1)
