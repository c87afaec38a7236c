"""How figures and ids are spelled for people."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

ABSENT = "–"
LANES = {
    "product_capture": "product",
    "full_context_baseline": "full context",
    "no_context_baseline": "no context",
    "tool_use": "tool use",
}
LANE_MEANINGS = {
    "product_capture": "a product was loaded with the household's files, and then asked",
    "full_context_baseline": "all the data came in the prompt",
    "no_context_baseline": "the prompt held the question, and no data",
    "tool_use": "the assistant looked up the data with the bank's tools",
}


def figure(value: float, places: int = 1, signed: bool = False) -> str:
    """Rounded half up, as scores are, and never a negative zero."""
    rounded = Decimal(repr(value)).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    return f"{rounded:+f}" if signed and rounded else f"{rounded + 0:f}"


def seconds(milliseconds: float | None) -> str:
    return ABSENT if milliseconds is None else f"{figure(milliseconds / 1000)} s"


def dollars(amount: Decimal | None) -> str:
    """A cost of calls, which may be a fraction of a cent."""
    if amount is None:
        return "unknown"
    return f"${amount:,.4f}" if 0 < amount < Decimal("0.1") else f"${amount:,.2f}"


def whole_dollars(amount: float) -> str:
    """Cents are shown only where the amount would otherwise read as nothing."""
    places = 2 if 0 < abs(amount) < 1 else 0
    return f"{'-' * (amount < 0)}${Decimal(figure(abs(amount), places)):,}"


def short_hash(digest: str | None) -> str:
    return digest[:12] if digest else "none"


def titled(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def some_of(names: Sequence[str], limit: int = 5) -> str:
    return ", ".join(names[:limit]) + (f" and {len(names) - limit} more" if len(names) > limit else "")


def shortened(text: str, limit: int = 160) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def one_line(message: str, limit: int = 500) -> str:
    """Someone else's words, short and without the control codes that a terminal would obey."""
    return shortened("".join(mark if mark.isprintable() else " " for mark in message[: 10 * limit]), limit)
