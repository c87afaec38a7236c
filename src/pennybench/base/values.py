"""The types of value that an expression can have, and how they are formatted as text."""

import datetime
import difflib
from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Decimal
from typing import TypeAlias

from pennybench.base.errors import InputError

Value: TypeAlias = Decimal | bool | str | datetime.date | list["Value"]

CENT = Decimal("0.01")
_CHOICES_SHOWN = 30


def cents(amount: Decimal) -> Decimal:
    return amount.quantize(CENT, ROUND_HALF_UP) + 0  # adding zero turns -0.00 into 0.00


def nearest(amount: Decimal, step: Decimal) -> Decimal:
    return (amount / step).to_integral_value(ROUND_HALF_UP) * step + 0


def as_number(value: object) -> Decimal:
    if not isinstance(value, Decimal):
        raise InputError(f"expected a number, not {literal(value)}")
    return value


def as_whole(value: object) -> int:
    number = as_number(value)
    if number != number.to_integral_value():
        raise InputError(f"expected a whole number, not {number}")
    return int(number)


def as_date(value: object) -> datetime.date:
    if isinstance(value, datetime.date):
        return value
    try:
        return datetime.date.fromisoformat(str(value))
    except ValueError:
        raise InputError(f"expected a date such as 2026-05-31, not {literal(value)}") from None


def as_list(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [value]


def listed(value: object) -> object:
    """Lets a YAML file write `tags: rent` for `tags: [rent]`."""
    return value if isinstance(value, list | tuple) else [value]


def literal(value: object) -> str:
    """The expression that gives this value."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    return repr(value) if isinstance(value, str) else str(value)


def unknown(what: str, name: object, known: Iterable[str]) -> InputError:
    choices = sorted(known)
    close = difflib.get_close_matches(str(name), choices, n=3)
    hint = (
        f"Did you mean {' or '.join(close)}?" if close else f"Known: {', '.join(choices[:_CHOICES_SHOWN])}."
    )
    return InputError(f"no {what} {literal(name)}. {hint if choices else 'There are none.'}")


def money(amount: Decimal) -> str:
    """$4,197.71, or $4,200 where there are no cents."""
    rounded = cents(amount)
    return f"{'-' if rounded < 0 else ''}${abs(rounded):,}".removesuffix(".00")


def plain(number: Decimal, step: Decimal = CENT) -> str:
    return f"{nearest(number, step).normalize():,f}"


def _percent(value: Value) -> str:
    # A stated rate such as 9.683 keeps its digits; a computed one is rounded.
    rate, finest = as_number(value), Decimal("0.001")
    return plain(rate, finest if rate % finest == 0 else CENT) + "%"


_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


def _date(value: Value) -> str:
    day = as_date(value)
    return f"{_MONTHS[day.month - 1]} {day.day}, {day.year}"


def _month(value: Value) -> str:
    day = as_date(f"{value}-01" if isinstance(value, str) and value.count("-") == 1 else value)
    return f"{_MONTHS[day.month - 1]} {day.year}"


def _natural(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Decimal):
        return money(value)
    return _date(value) if isinstance(value, datetime.date) else str(value)


_FORMATS: dict[str, Callable[[Value], str]] = {
    "money": lambda value: money(as_number(value)),
    "dollars": lambda value: money(nearest(as_number(value), Decimal(1))),
    "percent": _percent,
    "number": lambda value: plain(as_number(value)),
    "digits": lambda value: plain(as_number(value)).replace(",", ""),
    "date": _date,
    "month": _month,
    "list": _natural,
}


def formatted(value: Value, style: str | None = None) -> str:
    """A value as text. A list reads "a, b and c", with the style applied to each item."""
    if style is not None and style not in _FORMATS:
        raise unknown("format", style, _FORMATS)
    if isinstance(value, list):
        items = [formatted(item, style) for item in value]
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
    return _FORMATS[style](value) if style else _natural(value)
