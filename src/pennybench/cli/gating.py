"""The flags and the last steps that `score-run` and `compare` share as gates."""

from collections.abc import Sequence
from pathlib import Path

import click

from pennybench.base.files import write_output
from pennybench.cli.options import FILE, F, say
from pennybench.document.parts import Block
from pennybench.document.rendering import printable, to_markdown
from pennybench.report.gate import GateCheck, all_passed, gate_blocks, junit_xml

_COMMENT_LIMIT = 60_000  # GitHub takes 65,536 characters


def gate_options(command: F) -> F:
    """Adds `allow_provisional`, `junit` and `summary`."""
    options = (
        click.option("--summary", type=FILE, help="Write Markdown that fits a pull-request comment."),
        click.option("--junit", type=FILE, help="Write the gate's checks as JUnit XML."),
        click.option("--allow-provisional", is_flag=True, help="Let a run without a judge pass the gate."),
    )
    for option in options:
        command = option(command)
    return command


def write_gate_files(
    name: str,
    verdicts: Sequence[GateCheck],
    blocks: Sequence[Block],
    junit: Path | None,
    summary: Path | None,
) -> None:
    if junit:
        write_output(junit, junit_xml(name, verdicts))
    if summary:
        text = to_markdown([*(gate_blocks(verdicts) if verdicts else []), *blocks])
        if len(text) > _COMMENT_LIMIT:
            text = text[:_COMMENT_LIMIT].rpartition("\n")[0] + "\n\nThe rest is left out, to fit a comment.\n"
        write_output(summary, text)


def exit_on_failure(verdicts: Sequence[GateCheck]) -> None:
    for verdict in verdicts:
        if not verdict.passed:
            say(printable(f"Failed ({verdict.check}): {verdict.reason}"))
    if not all_passed(verdicts):
        raise click.exceptions.Exit(1)
