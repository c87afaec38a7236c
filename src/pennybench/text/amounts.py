"""Amounts in text, in the spellings that people use. Every pattern is bounded, so time is linear."""

import re
from decimal import Decimal
from typing import Literal, NamedTuple

AmountUnit = Literal["usd", "percent", "cents", "multiplier", "number"]

_SCALES = {"k": 3, "thousand": 3, "grand": 3, "m": 6, "mm": 6, "mil": 6, "million": 6, "b": 9, "billion": 9}
_GAP = "[ \u00a0\u202f]?"
_AMOUNT = re.compile(
    rf"""
    (?=[\d$.U\\])
    (?:(?P<currency>(?:US)?\\?\$|USD){_GAP}(?:\*\*)?(?P<inner_minus>[-−])?|(?<![\w.])(?<!\d,))
    (?P<digits>
        (?:\d{{1,3}}(?:(?:,|\{{,\}}|[\u00a0\u202f\u2009])\d{{3}}){{1,4}}|\d{{1,15}})(?:\.\d{{1,9}})?|\.\d{{1,9}}
    )(?!\d)(?!,\d{{3}}(?!\d))(?!\.\d)
    (?P<half>{_GAP}(?:½|1/2(?![\d/])))?
    (?ai:(?P<scale>k|mm?|b|{_GAP}(?:k|thousand|grand|million|mil|billion))(?![a-z]))?
    (?i:
        (?P<percent>{_GAP}(?:\\?%|-?per\ ?cent\b|pct\b))
      | (?P<cents>{_GAP}(?:¢|-?cents?\b))
      | (?P<usd>{_GAP}(?:dollars?|usd|bucks)\b)
      | (?P<multiplier>[x×](?![a-z\d]))
    )?
    """,
    re.VERBOSE,
)
# 401k, 403(b), 5th and the pieces of 2026-05-31 or 6/15 are names and dates.
_PLAN_NAME = re.compile(r"(?:401|403|457|415) ?\(?[abck]\b", re.IGNORECASE)
_NUMERIC_DATE = re.compile(r"\d{4}-\d\d-\d\d(?!\d)|\d\d?/\d\d?/\d\d(?:\d\d)?(?!\d)")
_HEDGE_BEFORE = re.compile(
    r"(?:[~≈∼]|\b(?:about|around|roughly|approx(?:imately|\.)?|nearly|almost|circa|close to"
    r"|just (?:over|under)|a (?:bit|little) (?:over|under)|ballpark(?: of)?|an estimated))[\s*_(+\-−]{0,6}$",
    re.IGNORECASE,
)
_HEDGE_AFTER = re.compile(r"[*_]{0,3}(?:-?ish\b| or so\b| give or take)")
_RANGE_LINK = re.compile(r"[*_]{0,3} ?(?:[-–—]|to) ?[*_]{0,3}")
_UNITS: tuple[AmountUnit, ...] = ("percent", "cents", "usd", "multiplier")


class Amount(NamedTuple):
    value: Decimal  # never negative: prose shows direction in too many ways. See `negative`.
    unit: AmountUnit
    start: int
    end: int
    step: Decimal  # the precision that the spelling shows: 100 for "4.2k", 1 for "$4,200"
    approximate: bool  # hedged, as by "about" or "~"
    negative: bool = False  # written with a minus sign


def find_amounts(text: str) -> list[Amount]:
    """Every amount, in order. The ends of a range such as "$153–168k" share their unit and scale."""
    amounts: list[Amount] = []
    skip_to = 0
    previous: re.Match[str] | None = None
    for match in _AMOUNT.finditer(text):
        if match.start() < skip_to:
            continue
        if not match["currency"]:
            other = _NUMERIC_DATE.match(text, match.start()) or _PLAN_NAME.match(text, match.start())
            if other:
                skip_to = other.end()
                continue
            if match.end() == match.end("digits") and text[match.end() : match.end() + 1].isalpha():
                continue
        amount = _amount(text, match)
        if previous and _RANGE_LINK.fullmatch(text, previous.end(), match.start()):
            amounts[-1], amount = _as_range(amounts[-1], previous, amount, match)
        amounts.append(amount)
        previous = match
    return amounts


def _power(match: re.Match[str]) -> int:
    return _SCALES[match["scale"].strip().lower()] if match["scale"] else 0


def _scaled(number: Decimal, power: int) -> Decimal:
    return Decimal(f"{number.scaleb(power):f}") if power else number


def _amount(text: str, match: re.Match[str]) -> Amount:
    digits = re.sub(r"[^\d.]", "", match["digits"]) + (
        ".5" if match["half"] and "." not in match["digits"] else ""
    )
    step = Decimal(1).scaleb(-len(digits.partition(".")[2]))
    start, end = match.span()
    unit: AmountUnit = next((unit for unit in _UNITS if match[unit]), "number")
    if match["currency"]:
        unit = "usd"
        end = match.start("multiplier") if match["multiplier"] else end
    hedged = _HEDGE_BEFORE.search(text, max(0, start - 24), start) or _HEDGE_AFTER.match(text, end)
    before = text[max(0, start - 2) : start].rjust(2)
    negative = bool(match["inner_minus"]) or (before[1] in "-−" and before[0] in " \n(*|:=~")
    power = _power(match)
    return Amount(
        _scaled(Decimal(digits), power), unit, start, end, _scaled(step, power), bool(hedged), negative
    )


def _as_range(
    low: Amount, low_match: re.Match[str], high: Amount, high_match: re.Match[str]
) -> tuple[Amount, Amount]:
    power = _power(high_match)
    if power and not _power(low_match) and high.value / 20 <= _scaled(low.value, power) <= high.value:
        low = low._replace(value=_scaled(low.value, power), step=_scaled(low.step, power))
    if low.value > high.value:
        return low, high._replace(negative=False)
    if low.unit == "number" and not high_match["currency"]:
        low = low._replace(unit=high.unit)
    elif low.unit == "usd" and high.unit == "number":
        high = high._replace(unit="usd")
    return low, high._replace(approximate=high.approximate or low.approximate, negative=False)
