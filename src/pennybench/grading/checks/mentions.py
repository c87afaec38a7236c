"""The figures in an answer, each with the words that say what it is."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from pennybench.grading.checks.terms import content_words, folded
from pennybench.grading.tasks import Unit
from pennybench.text.amounts import find_amounts
from pennybench.text.dates import find_dates
from pennybench.text.passages import Passage

_CLAUSE_BREAK = re.compile(r"[,;]|\b(?:and|but|while|whereas|versus|vs|plus|against|than)\b")
_RANGE_JOIN = re.compile(r"\s?(?:[-–—]|to)\s?")
_ARITHMETIC = re.compile(r"[+×÷=−]|\s[-x/*]\s")
_NAME_OR_YEAR = re.compile(r"(?:19|20)\d\d|401|403|457|529|1040|109[589]")
_NAMED = re.compile(r"(?:\b(?:form|section|ending in|S&P) |#)$", re.IGNORECASE)
_MEASURE = re.compile(r"[ -](?:square|sq\b|(?:mile|point|share|hour|day)s?\b|kWh)")
_REACH = 200  # characters on either side of a figure that can name it

_COUNTS = "zero one two three four five six seven eight nine ten eleven twelve"
_COUNT_VALUES = {word: count for count, word in enumerate(_COUNTS.split())} | {"twice": 2}
# ASCII case only, or a dotless i would match a word that is not in the table.
_COUNT_WORD = re.compile(rf"\b(?ai:{'|'.join(_COUNT_VALUES)})\b")


@dataclass(frozen=True)
class _Figure:
    value: Decimal | datetime.date
    units: tuple[Unit, ...]
    start: int
    end: int


@dataclass(frozen=True)
class StatedFigure:
    value: Decimal | datetime.date
    units: tuple[Unit, ...]  # a bare number may be a count or dollars
    passage: Passage
    start: int
    end: int
    clause: str  # as written: the words that belong to this figure and to no other
    range_from: Decimal | None  # set on the upper end of "$1,200 to $1,400"
    computed: bool  # a term or the result of a sum that is spelled out

    @cached_property
    def own(self) -> str:
        return folded(*self.passage.names, self.clause)

    @cached_property
    def quote(self) -> str:
        return self.passage.text[max(0, self.start - _REACH) : self.end + _REACH].strip()

    @cached_property
    def beside(self) -> str:
        return folded(*self.passage.context, *self.passage.names, self.quote)

    @cached_property
    def description(self) -> frozenset[str]:
        """Two figures with one description are two answers to one question."""
        return content_words(self.own)


def mentions(passages: Sequence[Passage], year: int) -> list[StatedFigure]:
    found: list[StatedFigure] = []
    for passage in passages:
        figures = sorted(_figures(passage.text, year), key=lambda figure: figure.start)
        if not figures:
            continue
        # A date or a count inside a clause is part of what describes the money.
        money = [figure for figure in figures if {"usd", "percent"} & set(figure.units)]
        others = [figure for figure in figures if not {"usd", "percent"} & set(figure.units)]
        found += sorted([*_in_clauses(passage, money), *_in_clauses(passage, others)], key=lambda m: m.start)
    return found


def _figures(text: str, year: int) -> Iterator[_Figure]:
    taken: set[int] = set()
    for day in find_dates(text, year):
        taken.update(range(day.start, day.end))
        yield _Figure(day.value, ("date",), day.start, day.end)
    for amount in find_amounts(text):
        if amount.start in taken:
            continue
        taken.update(range(amount.start, amount.end))
        value, spelling = abs(amount.value), text[amount.start : amount.end]
        if amount.unit == "cents":
            yield _Figure(value / 100, ("usd",), amount.start, amount.end)
        elif amount.unit in ("usd", "percent"):
            yield _Figure(value, (amount.unit,), amount.start, amount.end)
        elif not _NAME_OR_YEAR.fullmatch(spelling) and not _NAMED.search(
            text[max(0, amount.start - 12) : amount.start]
        ):
            # Four bare digits are more often an account's or a form's than an amount.
            like_money = (value >= 100 and not re.fullmatch(r"\d{4}", spelling)) or bool(
                re.search(r"\.\d\d$", spelling)
            )
            like_money = like_money and not _MEASURE.match(text, amount.end)
            yield _Figure(value, ("number", "usd") if like_money else ("number",), amount.start, amount.end)
    for word in _COUNT_WORD.finditer(text):
        if word.start() not in taken:
            yield _Figure(Decimal(_COUNT_VALUES[word.group().lower()]), ("number",), *word.span())


def _in_clauses(passage: Passage, figures: Sequence[_Figure]) -> Iterator[StatedFigure]:
    text = passage.text
    edges = [0, *(edge for figure in figures for edge in (figure.start, figure.end)), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    for index, figure in enumerate(figures):
        before, after = gaps[index][-_REACH:], gaps[index + 1][:_REACH]
        previous = figures[index - 1].value if index else None
        ranged = isinstance(previous, Decimal) and _RANGE_JOIN.fullmatch(before)
        # Words between two figures are split where the clause ends; with no such place, both get them.
        lead = _CLAUSE_BREAK.split(before, maxsplit=1)[-1] if index else before
        tail = _CLAUSE_BREAK.split(after, maxsplit=1)[0]
        yield StatedFigure(
            value=figure.value,
            units=figure.units,
            passage=passage,
            start=figure.start,
            end=figure.end,
            clause=f"{lead} {tail}",
            range_from=previous if ranged and isinstance(previous, Decimal) else None,
            computed=bool(_ARITHMETIC.search(before[-4:] + " " + after[:4])) and "=" in text[:2000],
        )
