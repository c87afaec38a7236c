"""Compares a reply with the key, at two tolerances, and says what kind of miss it was."""

from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from pennybench.base.records import Record
from pennybench.runs.results import Row
from pennybench.text.json_objects import last_object
from pennybench.tracks.calc.specs import Value
from pennybench.tracks.calc.values import storable

Diagnosis = Literal["last_digit_drift", "approximation", "wrong_computation", "wrong_sentinel", "unparseable"]

MAX_DIGITS = 15  # all that a float is sure to hold
_DRIFT_DIGITS = 6


class Tolerance(NamedTuple):
    relative: Decimal
    absolute: Decimal

    def allows(self, error: Decimal, expected: Decimal) -> bool:
        return error <= max(self.relative * abs(expected), self.absolute)


STRICT = Tolerance(Decimal("1e-9"), Decimal("1e-6"))
PRACTICAL = Tolerance(Decimal("0.01"), Decimal(1))


class KeyResult(Record):
    key: str
    expected: Value
    got: bool | float | str | None  # None if absent; text describes a value that is no number or boolean
    difference: float | None = None  # got minus expected
    correct_digits: int | None = None  # None for a boolean output
    strict: bool = False
    practical: bool = False


class Grade(Record):
    strict: bool
    practical: bool
    diagnosis: Diagnosis | None  # None for a strict pass
    correct_digits: int | None  # of the worst output; None if unparseable
    outputs: tuple[KeyResult, ...]


class CalcRow(Grade, Row):
    """`domain` is the specification, and `final_score` is 100 for a practical pass and otherwise 0."""

    kind: str  # the case's group in the suite: typical, never-reached and so on


def grade(
    reply: str, expected: Mapping[str, Value], sentinels: Mapping[str, int], inputs: Collection[str] = ()
) -> Grade:
    answer = last_object(reply)
    if answer and all(key in inputs for key in answer):  # the reply only echoes the inputs
        answer = None
    outputs = tuple(compare(key, value, answer or {}) for key, value in expected.items())
    digits = [output.correct_digits for output in outputs if output.correct_digits is not None]
    return Grade(
        strict=all(output.strict for output in outputs),
        practical=all(output.practical for output in outputs),
        diagnosis="unparseable" if answer is None else _diagnose(outputs, sentinels),
        correct_digits=None if answer is None else min(digits, default=None),
        outputs=outputs,
    )


def compare(key: str, expected: Value, answer: Mapping[str, object]) -> KeyResult:
    got = storable(answer[key]) if key in answer else None
    if isinstance(expected, bool):
        return KeyResult(
            key=key, expected=expected, got=got, strict=got is expected, practical=got is expected
        )
    if not isinstance(got, float):
        return KeyResult(key=key, expected=expected, got=got, correct_digits=0)
    # In decimals, so that a figure exactly at the tolerance passes.
    wanted = Decimal(repr(expected))
    difference = Decimal(repr(got)) - wanted
    return KeyResult(
        key=key,
        expected=expected,
        got=got,
        difference=float(difference),
        correct_digits=_correct_digits(abs(difference), wanted),
        strict=STRICT.allows(abs(difference), wanted),
        practical=PRACTICAL.allows(abs(difference), wanted),
    )


def _correct_digits(error: Decimal, expected: Decimal) -> int:
    """The largest n for which the relative error is at most 10 to the power of -n."""
    scale = max(abs(expected), Decimal(1))
    return next((digits for digits in range(MAX_DIGITS, 0, -1) if error.scaleb(digits) <= scale), 0)


def _diagnose(outputs: Sequence[KeyResult], sentinels: Mapping[str, int]) -> Diagnosis | None:
    inexact = [output for output in outputs if not output.strict]
    if not inexact:
        return None
    if all(output.practical for output in inexact):
        drifted = all((output.correct_digits or 0) >= _DRIFT_DIGITS for output in inexact)
        return "last_digit_drift" if drifted else "approximation"
    # A boolean follows from the numbers, so it cannot say which kind of miss this is.
    wrong = [output for output in inexact if not output.practical and not isinstance(output.expected, bool)]
    if wrong and all(_misses_sentinel(output, sentinels) for output in wrong):
        return "wrong_sentinel"
    return "wrong_computation"


def _misses_sentinel(output: KeyResult, sentinels: Mapping[str, int]) -> bool:
    return output.key in sentinels and sentinels[output.key] in (output.expected, output.got)
