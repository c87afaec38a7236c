"""Checks an assistant's claimed numbers against the engine."""

from collections.abc import Mapping
from typing import Literal

from pennybench.base.errors import InputError
from pennybench.base.records import Record
from pennybench.tracks.calc.engine import solve
from pennybench.tracks.calc.grading import compare
from pennybench.tracks.calc.specs import Value, load_spec
from pennybench.tracks.calc.values import shown, storable


class ClaimVerdict(Record):
    """`exact` is within the strict tolerance, `close` within the practical one. `unknown` names no output."""

    key: str
    verdict: Literal["exact", "close", "wrong", "unknown"]
    claimed: bool | float | str | None
    expected: Value | None = None
    difference: float | None = None
    note: str = ""


class Verification(Record):
    spec: str
    spec_version: int
    practical: bool  # every claim is exact or close
    strict: bool  # every claim is exact
    claims: tuple[ClaimVerdict, ...]
    outputs: dict[str, Value]  # all that the engine computed, claimed or not


def verify(
    spec: str,
    inputs: Mapping[str, object],
    claims: Mapping[str, object],
    *,
    inputs_source: object = "inputs",
    claims_source: object = "claims",
) -> Verification:
    """Give a verdict on each claim, which is an output's key and the value claimed for it.

    Raises InputError, naming the source, if an input is missing or out of range or nothing is claimed.
    """
    specification = load_spec(spec)
    if not isinstance(inputs, Mapping):
        example = specification.inputs[0].key
        raise InputError(f'{inputs_source}: give one JSON object of inputs, such as {{"{example}": 1000}}.')
    outputs = solve(specification, inputs, inputs_source).outputs
    if not isinstance(claims, Mapping) or not claims:
        raise InputError(f"{claims_source}: give one JSON object with any of the keys {', '.join(outputs)}.")
    verdicts = tuple(_verdict(key, claims, outputs) for key in claims)
    return Verification(
        spec=spec,
        spec_version=specification.version,
        practical=all(claim.verdict in ("exact", "close") for claim in verdicts),
        strict=all(claim.verdict == "exact" for claim in verdicts),
        claims=verdicts,
        outputs=outputs,
    )


def _verdict(key: str, claims: Mapping[str, object], outputs: Mapping[str, Value]) -> ClaimVerdict:
    if key not in outputs:
        note = f"the outputs are {', '.join(outputs)}"
        return ClaimVerdict(
            key=shown(key).strip('"'), verdict="unknown", claimed=storable(claims[key]), note=note
        )
    result = compare(key, outputs[key], claims)
    wanted = bool if isinstance(result.expected, bool) else float
    mend = "write true or false, without quotes" if wanted is bool else "write a plain number, without quotes"
    return ClaimVerdict(
        key=key,
        verdict="exact" if result.strict else "close" if result.practical else "wrong",
        claimed=result.got,
        expected=result.expected,
        difference=result.difference,
        note="" if isinstance(result.got, wanted) else mend,
    )
