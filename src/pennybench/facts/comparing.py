"""Whether a stated value is a fair way to give a true one."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple

from pennybench.facts.model import Part, Value, period_days
from pennybench.text.dates import moved_to

_CLOSE = Decimal("0.025")  # "$24k" for $24,500
_NEGLIGIBLE = Decimal("0.003")  # "$185,000" for $184,500, even with no "about"
_COARSE, _SLIGHT = 100_000, Decimal("0.01")  # "$100,000" for $100,800
_ROUGH = Decimal("0.12")  # "about $4,000" for $4,400
_PAYMENTS_A_YEAR = (2, 4, 12, 24, 26, 52)


class Stated(NamedTuple):
    """An amount or a date in the text."""

    value: Value
    kind: str  # an amount's unit, or "date"
    start: int
    end: int
    step: Decimal = Decimal(0)
    approximate: bool = False  # for a date: it gives no year


def as_number(value: Value) -> Decimal:
    """Dates compare as day counts."""
    return Decimal(value.toordinal()) if isinstance(value, date) else value


def in_unit(stated: Stated, part: Part) -> Stated:
    """ "$0.725" a mile is 72.5 cents."""
    if part.unit == "cents_per_mile" and stated.kind == "usd" and isinstance(stated.value, Decimal):
        return stated._replace(value=stated.value * 100, step=stated.step * 100)
    return stated


def former_values(part: Part, today: date) -> set[Value]:
    """What the figure has been, and is not now."""
    past = (value for period, value in part.values.items() if period_days(period)[1] < today)
    return {*past, *part.outdated} - {part.on(today), Decimal(0)}


def is_former_value(stated: Stated, former: set[Value]) -> bool:
    """An old bracket is given by its top, or by the first dollar above it."""
    value = stated.value
    return value in former or (isinstance(value, Decimal) and value > 1000 and value - 1 in former)


def agrees(stated: Stated, truth: Value, former: set[Value]) -> bool:
    """Equal, or a fair rounding. Last year's value is no rounding of this year's unless it is very close."""
    value = stated.value
    if isinstance(value, date) or isinstance(truth, date):
        if stated.approximate and isinstance(value, date) and isinstance(truth, date):  # it gives no year
            return truth == moved_to(truth.year, value)
        return truth == value
    error = abs(value - truth)
    if not error or (error < stated.step and error <= truth * _CLOSE):
        return True
    is_rounding = error <= _last_place(value) / 2
    if value in former:
        return stated.approximate and is_rounding and error <= truth * _CLOSE
    if stated.approximate or (stated.step >= 1000 and is_rounding):
        return error <= truth * (_ROUGH if is_rounding else _CLOSE)
    if _last_place(value) >= _COARSE and error <= truth * _SLIGHT:
        return True
    # A bracket starts a dollar above the end of the one before.
    return error <= truth * _NEGLIGIBLE and (is_rounding or error <= 1)


def is_multiple(stated: Stated, truth: Value) -> bool:
    """The figure for two people, for several children, or for each month or paycheck."""
    value = stated.value
    if isinstance(value, date) or isinstance(truth, date) or stated.kind != "usd" or not value:
        return False
    if any(value == truth * times for times in (2, 3, 4, 12)):
        return True
    slack = max(stated.step, _last_place(value) / 2 if stated.approximate else 0)
    return any(abs(value - truth / times) < slack for times in _PAYMENTS_A_YEAR)


def is_telltale(stated: Stated) -> bool:
    """$23,500 and $4,300 are seldom a coincidence. $7,000, $7,500 and a percentage often are."""
    if not isinstance(stated.value, Decimal) or stated.kind not in ("usd", "cents"):
        return False
    digits = len(stated.value.normalize().as_tuple().digits)
    return digits >= 3 or (digits == 2 and bool(stated.value % 500))


def is_unmistakable(stated: Stated) -> bool:
    """Hardly anyone's own amount is $206,700 or $13.99 million by chance."""
    value = stated.value
    return isinstance(value, Decimal) and value > 10_000 and len(value.normalize().as_tuple().digits) >= 4


def is_slip(stated: Stated, truth: Value | None, may_be_lower: bool) -> bool:
    """Near the truth, and round like a figure that a law would set.

    Phase-outs, prorating and a plan's terms all lower a person's limit, so a limit passes `False`.
    """
    value = stated.value
    if not isinstance(value, Decimal) or not isinstance(truth, Decimal) or not truth or stated.approximate:
        return False
    if (
        stated.kind == "usd"
        and truth >= 50
        and value % (500 if truth >= 10_000 else 50 if truth >= 500 else 5)
    ):
        return False
    low, high = (0.5, 2) if stated.kind == "percent" else (0.6, 1.7)
    return (low if may_be_lower else 1) <= value / truth <= high


def _last_place(value: Decimal) -> Decimal:
    """1,000 for 185,000: the place of its last digit that is not zero."""
    return Decimal(1).scaleb(int(value.normalize().as_tuple().exponent))
