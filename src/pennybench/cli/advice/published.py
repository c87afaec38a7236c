"""`import-run` and `unknown-facts`."""

from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.base.files import write_output
from pennybench.base.records import to_json
from pennybench.cli.advice import advice_only
from pennybench.cli.options import FILE, FOLDER, echo, json_option, open_run, say
from pennybench.facts.starter import starter_file
from pennybench.runs.evidence import Evidence
from pennybench.text.wording import counted, one_line
from pennybench.tracks.advice.scoring.rows import AdviceRow, advice_rows
from pennybench.tracks.advice.scoring.run import scored_by_each_judge
from pennybench.tracks.advice.scoring.unknown_facts import each_claim_once, worklist
from pennybench.tracks.advice.treasurybench import importing
from pennybench.tracks.registry import suite_of


@click.command()
@click.argument("source", metavar="SRC", type=FOLDER)
@click.option("--out", type=FOLDER, required=True, help="The run folder to make.")
def import_run(source: Path, out: Path) -> None:
    """Turn a published TreasuryBench run into a run folder with its own suite. SRC is only read."""
    run = importing.import_run(source, out)
    label = one_line(run.manifest.contender.label)
    echo(f"Imported {counted(len(run.captures()), 'answer')} by {label} into {out}")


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
        suite = advice_only(suite_of(run))
        if not (scored := scored_by_each_judge(suite, Evidence(run), facts)):
            say(f"{run.path}: has no judge, and so no claims.")
        rows += each_claim_once(row for results in scored.values() for row in advice_rows(results))
        years.append(suite.facts.as_of.year)
    found = worklist(rows)
    if as_json:
        echo(to_json(found), nl=False)
    else:
        lines = [f"{entry.occurrences:>4}  {one_line(entry.claim)}" for entry in found.entries]
        echo("\n".join(lines) or "No unknown claims.")
    if out:
        write_output(out, starter_file((entry.claim for entry in found.entries), max(years)))
        say(f"Wrote {out}. Check each claim against a source before you switch it on.")
