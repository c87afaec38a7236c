"""Finds sheets that would be graded unfairly. Both generation and `validate` use these checks."""

from collections.abc import Iterator
from decimal import Decimal

from pennybench.tracks.worksheet.rules import Chain, evaluate
from pennybench.tracks.worksheet.sheets import Sheet

SMALLEST_ERROR = Decimal("0.19")


def flaws(sheet: Sheet) -> Iterator[str]:
    book, inputs, planted = sheet.book, sheet.issuer.inputs, sheet.issuer.planted
    if planted:
        true = sheet.true[planted.step]
        too_close = abs(planted.value - true) < SMALLEST_ERROR * abs(true)
        if too_close or book.rule(planted.step).matches(planted.value, true):
            yield f"the planted value is less than {SMALLEST_ERROR:.0%} off"
    if book.classify(inputs, sheet.true) != "silent":
        yield "the true sheet breaks a bound"

    handed = sheet.shown("handed")
    sound_rows = {step: value for step, value in handed.items() if not planted or step != planted.step}
    for start, key in (({}, sheet.true), (sound_rows, sheet.true), (handed, sheet.propagated)):
        if _strays(sheet, book.solve(inputs, start, rounding=True), key):
            yield "working from the displayed figures leaves the tolerance"
    if _rows_that_look_wrong(sheet) != ([planted.step] if planted else []):
        yield "an audit of the displayed figures would blame the wrong rows"


def _strays(sheet: Sheet, chain: Chain, key: Chain) -> bool:
    """Whether a row misses its key, or an affected row matches both its true and its propagated value."""
    return any(
        not rule.matches(chain[step], key[step])
        or (
            step in sheet.affected_steps
            and rule.matches(chain[step], sheet.true[step])
            and rule.matches(chain[step], sheet.propagated[step])
        )
        for step, rule in sheet.book.steps()
    )


def _rows_that_look_wrong(sheet: Sheet) -> list[int]:
    shown = sheet.shown("audit")
    values = sheet.book.values(sheet.issuer.inputs, shown)
    return [
        step
        for step, rule in sheet.book.steps()
        if not rule.matches(rule.rounded(evaluate(rule.formula, values)), shown[step])
    ]
