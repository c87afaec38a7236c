"""Compares a figure that a judge has read as a general claim with the table."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from itertools import product

from pennybench.facts.comparing import Stated, agrees, as_number, former_values, in_unit, is_multiple
from pennybench.facts.findings import Finding, finding
from pennybench.facts.model import Fact, Part, Value
from pennybench.facts.table import FactTable
from pennybench.text.amounts import find_amounts
from pennybench.text.dates import find_dates
from pennybench.text.visible import visible_text

# The kinds of amount that can state a part, by the part's unit, where that is not the unit alone.
_KINDS = {
    "cents_per_mile": ("cents", "usd"),
    "years": ("number",),
    "sqft": ("number",),
    "number": ("number",),
}
# Words that make a multiple of a figure fair, and a share of it. "Each of you may put in" does neither.
_SEVERAL = re.compile(
    r"\b(?:couples?|both|together|combined|two|three|four|kids|children|spouses|joint(?:ly)?|married"
    r"|(?:and|with) your|you and)\b",
    re.I,
)
_SHARED = re.compile(r"month|/mo\b|paycheck|pay period|week|quarter|\beach\b(?! (?:year|child))|apiece", re.I)
_YEARLY = re.compile(r"year|annual|/yr\b", re.I)
# What one of these is in the days or years of a fact, as in "two months" for 60 days.
_PERIODS = {
    "week": (Decimal(7),),
    "month": (Decimal(30), 1 / Decimal(12)),
    "year": (Decimal(12), Decimal(365)),
}
_FRACTIONS = {
    "half": 2,
    "third": 3,
    "quarter": 4,
    "fourth": 4,
    "fifth": 5,
    "eighth": 8,
    "tenth": 10,
    "twentieth": 20,
}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "seven": 7, "nine": 9}
_FRACTION = re.compile(rf"(?<!and a )\b(?:({'|'.join(_COUNTS)})[- ])?({'|'.join(_FRACTIONS)})s?\b", re.I)
_SCALED = re.compile(r"\b(?:twice|double|triple|times|(?<!and a )half)\b.*\d", re.I)

_CHANGED = r"\b(?:r[io]ses?|up|down|f[ae]lls?|gr[eo]ws?|(?:in|de)creas\w+|raised) by (?:about )?"


def decide_general(
    table: FactTable, fact: Fact, quote: str, stated: str, part: str | None = None, year: int | None = None
) -> Finding | None:
    """Wrong unless it is a value of the fact for that year.

    None where there is nothing to compare: the quote lacks the figure, or the table lacks the value.
    """
    year = year or table.as_of.year
    parts = {name: one for name, one in fact.entries.items() if one.unit}
    # Neither "twice the 10%" nor "rose by $500" states the figure itself.
    if _SCALED.search(stated) or re.search(rf"{_CHANGED}{re.escape(stated)}", quote, re.I):
        return None
    figures = []
    if part in parts or len(parts) == 1:  # otherwise "half" may be a share that the fact has no part for
        figures = _quoted_figures(_as_percents(stated), _as_percents(quote), year)
    figures = figures or _quoted_figures(stated, quote, year)
    pairs = [
        (in_unit(one, parts[name]), name) for one in figures for name in parts if _fits(one, parts[name])
    ]
    for figure, name in sorted(pairs, key=lambda pair: pair[1] != part):
        if (truth := _agreeing(figure, table, fact, parts[name], year, quote)) is not None:
            return finding(fact, name, quote, 0, figure.value, truth, "correct")
    meant = [pair for pair in pairs if pair[1] == part] if part in parts else pairs
    # For another year, a part with no value may be the one that is meant.
    if year != table.as_of.year and not all(parts[name].during(year) for _, name in meant):
        return None
    wrong = [
        (figure.value, name, truth)
        for figure, name in meant
        if (truth := _value(parts[name], table, year)) is not None
    ]
    if not wrong:
        return None
    value, name, truth = min(wrong, key=lambda one: abs(as_number(one[0]) - as_number(one[2])))
    return finding(fact, name, quote, 0, value, truth, "contradiction")


def is_the_figure(value: object, quote: str, stated: str, year: int) -> bool:
    """Whether a value is the one that the judge gives, and quotes. $0.70 a mile is also 70 cents."""
    figures = [one.value for one in _quoted_figures(stated, quote, year)]
    return value in figures or value in [100 * one for one in figures if isinstance(one, Decimal) and one < 2]


def _quoted_figures(stated: str, quote: str, year: int) -> list[Stated]:
    """The judge's figures as the quote spells them, since "about" and "$24k" allow for rounding."""
    for respell in (str, _in_digits):
        given = list(_figures(respell(visible_text(stated)), year))
        given = [one for one in given if one.kind != "number"] or given  # "$7,000 in 2026" states one figure
        quoted = [
            one._replace(kind=wanted.kind) if one.kind == "number" else one
            for one in _figures(respell(visible_text(quote)), year)
            for wanted in given
            if _is_same(one, wanted)
        ]
        if quoted:
            return quoted
    return []


def _in_digits(text: str) -> str:
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    return re.sub(r"(?<=\d) and a half", ".5", alpha2digit(text, "en", 0))


def _as_percents(text: str) -> str:
    """Rewrites "four-fifths" and "ten cents on the dollar"."""

    def percent(found: re.Match[str]) -> str:
        return f"{100 * _COUNTS.get((found[1] or 'one').lower(), 1) / _FRACTIONS[found[2].lower()]:.4g}%"

    return re.sub(r"cents (?:on|of) (?:the|each|every) dollar", "percent", _FRACTION.sub(percent, text))


def _figures(text: str, year: int) -> Iterator[Stated]:
    dates = find_dates(text, year)
    yield from (Stated(day.value, "date", day.start, day.end, approximate=not day.has_year) for day in dates)
    for one in find_amounts(text):
        if not any(day.start <= one.start < day.end for day in dates):
            yield Stated(one.value, one.unit, one.start, one.end, one.step, one.approximate)


def _is_same(quoted: Stated, given: Stated) -> bool:
    if isinstance(quoted.value, date) and isinstance(given.value, date):
        return (quoted.value.month, quoted.value.day) == (given.value.month, given.value.day)
    cents = [as_number(one.value) * (100 if one.kind == "usd" else 1) for one in (quoted, given)]
    return quoted.value == given.value or (
        {quoted.kind, given.kind} == {"usd", "cents"} and cents[0] == cents[1]
    )


def _fits(figure: Stated, part: Part) -> bool:
    """A bare number is money only if it is large and no year: "age 50" says nothing of a catch-up's size."""
    if figure.kind == "number" and part.unit == "usd":
        return as_number(figure.value) >= 1000 and not 1900 < as_number(figure.value) < 2100
    if figure.kind == "number" and 1900 < as_number(figure.value) < 2100:
        return False
    if figure.kind == "usd" and part.unit == "cents_per_mile":
        return as_number(figure.value) < 2
    return figure.kind in _KINDS.get(part.unit or "", (part.unit,))


def _value(part: Part, table: FactTable, year: int) -> Value | None:
    return part.on(table.as_of) if year == table.as_of.year else next(iter(part.during(year)), None)


def _agreeing(
    figure: Stated, table: FactTable, fact: Fact, part: Part, year: int, quote: str
) -> Value | None:
    values = part.during(year)
    if figure.kind == "date" and not figure.approximate:  # it names its own year
        values = list(part.values.values())
    former = former_values(part, table.as_of) - set(values)
    totals = list(_with_additions(values, table, fact, year)) if figure.kind != "date" else []
    is_stale = any(figure.value in former_values(one, table.as_of) for one in fact.entries.values())
    for truth in (*values, *totals):
        if not is_stale and is_multiple(figure, truth) and _explains_multiple(quote, figure.value, truth):
            return truth
        if figure.kind == "number" and _is_in_other_periods(quote, figure.value, truth):
            return truth
    exact = (total for total in totals if total == figure.value)
    return next(
        (truth for truth in (*values, *part.also) if agrees(figure, truth, former)), next(exact, None)
    )


def _explains_multiple(quote: str, value: Value, truth: Value) -> bool:
    times = as_number(value) / as_number(truth)
    return bool((_SHARED if times < 1 else _YEARLY if times == 12 else _SEVERAL).search(quote))


def _is_in_other_periods(quote: str, value: Value, truth: Value) -> bool:
    sizes = (size for word, sizes in _PERIODS.items() if word in quote.lower() for size in sizes)
    return any(round(as_number(value) * size, 2) == truth for size in sizes)


def _with_additions(values: list[Value], table: FactTable, fact: Fact, year: int) -> Iterator[Decimal]:
    """Each value with the fact's catch-ups or surcharges, for one person or for two."""
    named = (reference.partition(".") for reference in fact.plus)
    parts = [
        other.entries[name] for key, _, name in named if (other := table.find(key)) and name in other.entries
    ]
    choices = [
        [Decimal(0), *(as_number(one) * n for one in part.during(year) for n in (1, 2))] for part in parts
    ]
    return (as_number(value) + sum(added) for value in values for added in product(*choices))
