"""`verify-run`."""

from pathlib import Path

import click

from pennybench.base.records import to_json
from pennybench.cli.options import FOLDER, echo, json_option, open_run
from pennybench.pipeline.integrity import Integrity, integrity_of


@click.command()
@click.argument("paths", metavar="DIR...", type=FOLDER, nargs=-1, required=True)
@json_option
def verify_run(paths: tuple[Path, ...], as_json: bool) -> None:
    """Check each run's hashes and recompute its results. It writes nothing.

    Exits 1 on an edited answer, judgment, score or suite, and on a partial run.
    Scores that another version of the scorer wrote are not recomputed, and it says so.
    """
    findings = [integrity_of(open_run(path)) for path in paths]
    if as_json:
        echo(to_json(findings), nl=False)
    else:
        for one in findings:
            echo(f"{one.run}: {_verdict(one)}")
            for fault in one.faults:
                echo(f"  {fault}")
    raise click.exceptions.Exit(int(any(one.faults for one in findings)))


def _verdict(found: Integrity) -> str:
    if found.faults:
        return "FAILED"
    suite = "a suite of this release" if found.bundled_suite else "a suite that this release does not ship"
    facts = ", but scored with another fact table (results/facts.json)" if found.other_facts else ""
    if found.scores_recomputed:
        return f"verified, on {suite}{facts}"
    return (
        f"evidence verified, on {suite}{facts}. The scores were not recomputed, since another version of "
        "the scorer wrote them. score-run renews them."
    )
