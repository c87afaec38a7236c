"""`verify`: check claimed numbers against a calc specification."""

from pathlib import Path
from typing import Any

import click

from pennybench.base.errors import InputError
from pennybench.base.files import read_json, read_text
from pennybench.base.records import to_json
from pennybench.cli.options import FILE, echo, json_option
from pennybench.document.parts import Table
from pennybench.document.rendering import to_terminal
from pennybench.text.json_objects import last_object
from pennybench.text.reasoning import split_reasoning
from pennybench.tracks.calc import verification
from pennybench.tracks.calc.specs import SPEC_NAMES
from pennybench.tracks.calc.values import shown


@click.command()
@click.argument("spec", type=click.Choice(SPEC_NAMES))
@click.option("--inputs", type=FILE, required=True, help="A JSON object with every input.")
@click.option("--claims", type=FILE, required=True, help="A JSON object of outputs, or a reply holding one.")
@click.option("--strict", is_flag=True, help="Fail a claim that is close but not exact.")
@json_option
def verify(spec: str, inputs: Path, claims: Path, strict: bool, as_json: bool) -> None:
    """Check claimed numbers against a calc specification. Exits 1 unless every claim holds."""
    result = verification.verify(
        spec, read_json(inputs), _read_claims(claims), inputs_source=inputs, claims_source=claims
    )
    echo(to_json(result) if as_json else _table(result), nl=False)
    if not (result.strict if strict else result.practical):
        raise SystemExit(1)


def _read_claims(path: Path) -> Any:
    """Plain JSON is read strictly, so that a slip in it is reported. All else is an assistant's reply."""
    text = read_text(path)
    if path.suffix.lower() == ".json" and text.lstrip().startswith(("{", "[")):
        return read_json(path)
    if (claims := last_object(split_reasoning(text)[0])) is None:
        raise InputError(f'{path}: holds no valid JSON object. Write the claims as {{"key": number}}.')
    return claims


def _table(result: verification.Verification) -> str:
    rows = []
    for claim in result.claims:
        claimed = claim.claimed if isinstance(claim.claimed, str) else shown(claim.claimed)
        expected = "" if claim.expected is None else shown(claim.expected)
        rows.append((claim.key, claim.verdict, claimed, expected, claim.note))
    return (
        to_terminal([Table("", ["Claim", "Verdict", "Claimed", "Expected", "Note"], rows, words=range(5))])
        + "\n"
    )
