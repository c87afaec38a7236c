"""`check-facts`, and the `facts` commands that show what the table holds."""

import sys
import textwrap
from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_FILE_BYTES, decode, read_text
from pennybench.base.records import to_json
from pennybench.cli.options import echo, json_option
from pennybench.document.parts import Table
from pennybench.document.rendering import to_terminal
from pennybench.facts.changes import diff_tables
from pennybench.facts.findings import Finding
from pennybench.facts.model import Fact, Part, spell
from pennybench.facts.scanner import scan
from pennybench.facts.table import FactTable, load_table

_JSON_FIELDS = ("factId", "tableKey", "quote", "stated", "expected", "verdict", "severity")

_facts_option = click.option(
    "--facts",
    "table_name",
    metavar="PATH",
    default="default",
    help="A whole table, a file of changes to the bundled one, or a run folder.",
)


def _table(name: str) -> FactTable:
    if name == "default":
        return load_table()
    path = Path(name)
    return load_table(path / "suite" / "facts.json" if (path / "run.json").is_file() else path)


def _echo(line: str) -> None:
    """Text from a file never reaches the terminal as control codes."""
    echo("".join(mark if mark.isprintable() else " " for mark in line).rstrip())


@click.command()
@click.argument("sources", metavar="FILE...", nargs=-1, required=True)
@_facts_option
@json_option
def check_facts(sources: tuple[str, ...], table_name: str, as_json: bool) -> None:
    """Scan text for figures and dates that contradict the fact table. FILE may be - for standard input.

    Exits 1 if it finds a contradiction. It does not check rules, and stays silent when in doubt.
    """
    table = _table(table_name)
    found = [entry for source in dict.fromkeys(sources) for entry in _scan_source(source, table)]
    wrong = [entry for entry in found if entry[2].verdict == "contradiction"]
    if as_json:
        rows = [(source, finding.model_dump(mode="json")) for source, _, finding in found]
        echo(
            to_json([{"source": source} | {key: row[key] for key in _JSON_FIELDS} for source, row in rows]),
            nl=False,
        )
    else:
        for source, line, finding in wrong:
            _print_contradiction(source, line, finding, table)
        echo(f"{len(wrong)} wrong and {len(found) - len(wrong)} correct, by the facts of {table.as_of}.")
    if wrong:
        sys.exit(1)


def _scan_source(source: str, table: FactTable) -> list[tuple[str, int, Finding]]:
    """Each finding, with its source and line."""
    if source == "-":
        text = decode(sys.stdin.buffer.read(MAX_FILE_BYTES), "standard input")
    else:
        text = read_text(Path(source))
    try:
        findings = scan(text, table)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    entries, line, position = [], 1, 0
    for finding in findings:
        line += text.count("\n", position, finding.start)
        position = finding.start
        entries.append((source, line, finding))
    return entries


def _print_contradiction(source: str, line: int, finding: Finding, table: FactTable) -> None:
    reference = f"{finding.fact_id}.{finding.part}".rstrip(".")
    unit = table.part(reference).unit
    stated, expected = (
        value if value is None or isinstance(value, str) else spell(value, unit)
        for value in (finding.stated, finding.expected)
    )
    _echo(f"{source}:{line}: {finding.severity}: {reference} is {expected}, not {stated}")
    _echo(f"    {finding.quote}")


@click.group()
def facts() -> None:
    """List, show and diff fact tables."""


@facts.command("list")
@_facts_option
@json_option
def list_facts(table_name: str, as_json: bool) -> None:
    """List every fact, with its value on the benchmark date."""
    table = _table(table_name)
    ordered = sorted(table.facts, key=lambda fact: fact.id)
    if as_json:
        echo(to_json(ordered), nl=False)
        return
    rows = [[fact.id, _summary(fact, table), fact.severity, fact.basis, fact.label] for fact in ordered]
    echo(
        to_terminal(
            [Table("", ["Id", "Value", "Severity", "Basis", "Label"], rows, words=(0, 2, 3, 4))], 1000
        )
    )
    echo(f"{len(ordered)} facts, as of {table.as_of}.")


def _summary(fact: Fact, table: FactTable) -> str:
    return f"{len(fact.parts)} parts" if fact.parts else "rule" if fact.rule else _today(fact, table)


def _today(part: Part, table: FactTable) -> str:
    value = part.on(table.as_of)
    return "no value" if value is None else spell(value, part.unit)


@facts.command()
@click.argument("fact_id", metavar="ID")
@_facts_option
@json_option
def show(fact_id: str, table_name: str, as_json: bool) -> None:
    """Show one fact, by its id or its TreasuryBench key."""
    table = _table(table_name)
    fact = table.get(fact_id.partition(".")[0])
    if as_json:
        echo(to_json(fact), nl=False)
        return
    for line in _description(fact, table):
        _echo(line)


def _description(fact: Fact, table: FactTable) -> list[str]:
    about = {
        "severity": fact.severity,
        "basis": fact.basis,
        "source": fact.source,
        "checked against": ", ".join(fact.checked_against),
        "TreasuryBench key": fact.treasurybench_key,
        "named in text as": ", ".join(fact.names),
        "note": fact.note if fact.parts else None,
    }
    lines = [f"{fact.id}: {fact.label}", *(f"  {key}: {value}" for key, value in about.items() if value), ""]
    for name, part in fact.entries.items():
        basis = f" ({part.basis})" if name and part.basis else ""
        headline = f"{name or ('rule' if part.rule else 'value')}{basis}: {part.rule or _today(part, table)}"
        history = "; ".join(f"{period}: {spell(value, part.unit)}" for period, value in part.values.items())
        also = " or ".join(spell(value, part.unit) for value in part.also)
        lines += textwrap.wrap(headline, 100, initial_indent="  ", subsequent_indent="    ")
        lines += [f"    {detail}" for detail in (history, also and f"also fair: {also}", part.note) if detail]
    return lines


@facts.command()
@click.argument("old", metavar="A")
@click.argument("new", metavar="B")
@json_option
def diff(old: str, new: str, as_json: bool) -> None:
    """Show what changes from table A to table B.

    Each is a fact file or folder, a run folder, or `default`. A file of changes applies to the bundled table.
    """
    changes = diff_tables(_table(old), _table(new))
    if as_json:
        echo(to_json(changes), nl=False)
        return
    for change in changes:
        place = " ".join(filter(None, (change.fact_id, change.field)))
        values = " -> ".join(filter(None, (change.old, change.new)))
        _echo(f"{change.kind:7}  {place}: {values}{'  (needs a rejudge)' if change.needs_rejudge else ''}")
    if not changes:
        echo("The tables are the same.")
