"""Numbers that come from outside: a reply, a claims file or a caller."""

import json
import math
from decimal import Decimal
from numbers import Real

_SHOWN_CHARS = 60


def finite_number(value: object) -> float | None:
    """The value as a float, or None for text, a boolean, NaN, an infinity or a number too large."""
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        return None
    try:
        number = float(value)
    except (OverflowError, ValueError):
        return None
    return number if math.isfinite(number) else None


def shown(value: object) -> str:
    """Any value as short, printable ASCII, which is safe to store and to print."""
    if (number := finite_number(value)) is not None:
        return repr(number).removesuffix(".0")
    if value is None or isinstance(value, str | bool | float):
        text = json.dumps(value).replace("\x7f", "\\u007f")
        return text if len(text) <= _SHOWN_CHARS else f"{text[:_SHOWN_CHARS]}..."
    if isinstance(value, Real | Decimal):
        return "a number that is not finite"
    return "an object" if isinstance(value, dict) else f"a {type(value).__name__}"


def storable(value: object) -> bool | float | str:
    """A boolean or a finite number as it is, and all else as `shown` describes it."""
    if isinstance(value, bool):
        return value
    number = finite_number(value)
    return shown(value) if number is None else number
