"""Extracts the result from a line of arithmetic. Every pattern is bounded, so time is linear."""

import re
from collections.abc import Container
from decimal import Decimal
from typing import NamedTuple

_FIGURE = re.compile(
    r"""
    \ ?(?:(?:is|about|approx\w*\.?|roughly|~)\ ?){0,2}
    (?P<before>[-+(\[<*€\ ]{0,8})
    (?P<digits>\d{1,3}(?:[,\ ]\d{3}){1,4}(?!\d)(?:\.\d{1,30})?
      |\d{1,3}(?:\.\d{3}){1,4},\d{1,30}
      |\d{1,15}(?:[.,]\d{1,30})?
      |\.\d{1,30})(?!\d)
    (?P<after>(?:\ ?(?:[)\]%€]|(?:millions?|billions?|mn|bn|mm|m|percent)\b)|[x×](?!\ ?\d)){0,4})
    """,
    re.I | re.X,
)
_OPERAND = re.compile(r" ?[-+*/×÷·x^] ?[(\[€ -]{0,6}(?:\d|(?P<word>[A-Za-z]{1,30}))")
_WORD = re.compile(r"[A-Za-z]+")
_DROPPED = re.compile(r"\b(?:given|shown|stated|listed|sheet|difference|diff|instead of|not|vs\.?)\W*$", re.I)
_ENDS_IN_WORKING = re.compile(r"(?:[+*/×÷]|(?:\b[A-Z]\w*|[\d)]) -) ?\(?[\w.%]+[) ]*$")
_TALKED_OF = re.compile(
    r" (?:(?:is|was)(?! (?:the )?(?:correct|right))|of|as (?:given|shown|stated))\b", re.I
)
_ANOTHER_ROW = re.compile(r"\b(?:row|step|line) ?\d", re.I)

# Phrases that introduce a value as an equals sign does: "should be 12.5", "corrected to 12.5".
CORRECTION = re.compile(
    r"(?:\bshould (?:be|read|equal|have been)\b"
    r"|\b(?:correct(?:ed)?|right|true|recomputed|recalculated|actual|expected)"
    r"(?: (?:value|figure|amount))?(?: (?:is|to|as|of))?)(?= ?[:=]? ?[-(€~ ]{0,4}\d)(?: ?[:=])?",
    re.I,
)
_LEADS_TO = re.compile(rf"{CORRECTION.pattern}|=>?|≈|→|->", re.I)


class Figure(NamedTuple):
    value: Decimal
    has_percent_sign: bool
    in_passing: bool  # as in "4.7 is too low" or "23% of profit"


def result_of(working: str, symbols: Container[str]) -> Figure | None:
    """The last lone figure in `a * b = c = d`, stopping where the text turns to another row."""
    result, skip = None, False
    for part in _LEADS_TO.split(working):
        figure, rest = _leading_figure(part, symbols)
        if figure and not skip:
            result = figure
        if result and _turns_to_another_row(rest, symbols):
            break
        skip = bool(_DROPPED.search(rest[-30:]))
    return result


def _turns_to_another_row(rest: str, symbols: Container[str]) -> bool:
    """True of "2.43, using Interest =", and false of "412.0 but EBITDA - Tax =", which is working."""
    if _ENDS_IN_WORKING.search(rest[-60:]):
        return False
    return bool(_ANOTHER_ROW.search(rest)) or any(word in symbols for word in _WORD.findall(rest))


def _leading_figure(text: str, symbols: Container[str]) -> tuple[Figure | None, str]:
    found = _FIGURE.match(text)
    if not found:
        return None, text
    operand = _OPERAND.match(text, found.end())
    if operand and (operand["word"] in (None, "min", "max") or operand["word"] in symbols):
        return None, text
    before, after = found["before"], found["after"].lower()
    value = _number(found["digits"]) * (1000 if "b" in after else 1)
    negative = "-" in before or ("(" in before and ")" in after)
    is_percent, rest = "%" in after or "percent" in after, text[found.end() :]
    return Figure(-value if negative else value, is_percent, bool(_TALKED_OF.match(rest))), rest


def _number(digits: str) -> Decimal:
    if re.fullmatch(r"[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?", digits):
        return Decimal(re.sub("[, ]", "", digits))
    if "," in digits and "." not in digits[digits.rindex(",") :]:
        digits = digits.replace(".", "").replace(",", ".")
    whole, point, fraction = digits.rpartition(".")
    return Decimal(re.sub(r"\D", "", whole) + point + fraction.replace(" ", ""))
