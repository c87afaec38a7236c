"""`verify-run`."""

from pathlib import Path

import click

from pennybench.cli.options import FOLDER, json_option, open_run
from pennybench.records import to_json
from pennybench.report.integrity import integrity_of
from pennybench.report.text import printable


@click.command()
@click.argument("paths", metavar="DIR...", type=FOLDER, nargs=-1, required=True)
@json_option
def verify_run(paths: tuple[Path, ...], as_json: bool) -> None:
    """Check each run's hashes and recompute its results. It writes nothing.

    Exits 1 on an edited answer, judgment, score or suite, and on a partial run.
    """
    findings = [integrity_of(open_run(path)) for path in paths]
    if as_json:
        click.echo(to_json(findings), nl=False)
    else:
        for one in findings:
            suite = (
                "a suite of this release" if one.bundled_suite else "a suite that this release does not ship"
            )
            click.echo(f"{one.run}: {'FAILED' if one.faults else f'verified, on {suite}'}")
            for fault in one.faults:
                click.echo(f"  {printable(fault)}")
    raise click.exceptions.Exit(int(any(one.faults for one in findings)))
