"""`import-run` and `unknown-facts`."""

from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.base.files import write_output
from pennybench.base.records import to_json
from pennybench.cli.options import FILE, FOLDER, json_option, open_run, say
from pennybench.facts.starter import starter_file
from pennybench.grading.judge.store import judge_names
from pennybench.providers.replies import one_line
from pennybench.runs.captures import Slot
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import ScoreOptions
from pennybench.text.wording import counted
from pennybench.tracks.advice.scoring.answers import OUR_POLICY
from pennybench.tracks.advice.scoring.rows import AdviceRow
from pennybench.tracks.advice.scoring.unknown_facts import worklist
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.advice.treasurybench import importing
from pennybench.tracks.registry import suite_of


@click.command()
@click.argument("source", metavar="SRC", type=FOLDER)
@click.option("--out", type=FOLDER, required=True, help="The run folder to make.")
def import_run(source: Path, out: Path) -> None:
    """Turn a published TreasuryBench run into a run folder with its own suite. SRC is only read."""
    run = importing.import_run(source, out)
    label = one_line(run.manifest.contender.label)
    click.echo(f"Imported {counted(len(run.captures()), 'answer')} by {label} into {out}")


@click.command()
@click.argument("run_paths", metavar="RUN...", type=FOLDER, nargs=-1, required=True)
@click.option("--facts", type=click.Path(path_type=Path), help="Leave out what this table or file covers.")
@click.option("--out", type=FILE, help="Write a starter fact file here, to fill in.")
@json_option
def unknown_facts(run_paths: tuple[Path, ...], facts: Path | None, out: Path | None, as_json: bool) -> None:
    """List the claims that the fact table doesn't cover, most frequent first."""
    if out and out.exists():
        raise InputError(f"{out}: already exists, and may hold your work. Choose another --out.")
    rows: list[AdviceRow] = []
    years = []
    for run in {run.path.resolve(): run for run in map(open_run, run_paths)}.values():
        suite = suite_of(run)
        if not isinstance(suite, AdviceSuite):
            raise InputError(f"{run.path}: only an advice run has claims.")
        if not (judges := judge_names(run)):
            say(f"{run.path}: has no judge, and so no claims.")
        rows += _rows_of_every_judge(suite, run, judges, facts)
        years.append(suite.facts.as_of.year)
    found = worklist(rows)
    if as_json:
        click.echo(to_json(found), nl=False)
    else:
        lines = [f"{entry.occurrences:>4}  {one_line(entry.claim)}" for entry in found.entries]
        click.echo("\n".join(lines) or "No unknown claims.")
    if out:
        write_output(out, starter_file((entry.claim for entry in found.entries), max(years)))
        say(f"Wrote {out}. Check each claim against a source before you switch it on.")


def _rows_of_every_judge(
    suite: AdviceSuite, run: RunFolder, judges: list[str], facts: Path | None
) -> list[AdviceRow]:
    """Scored a judge at a time, so that one's gaps hide nothing. A claim counts once, whoever saw it."""
    rows: list[AdviceRow] = []
    seen: set[tuple[Slot, str]] = set()
    for judge in judges:
        for row in suite.score(run, ScoreOptions(facts, OUR_POLICY, (judge,))).rows:
            assert isinstance(row, AdviceRow)
            claims = {(row.slot, one.quote or one.claim): one for one in row.unknown_claims}
            new = tuple(claim for key, claim in claims.items() if key not in seen)
            rows.append(row.model_copy(update={"unknown_claims": new}))
            seen |= claims.keys()
    return rows
