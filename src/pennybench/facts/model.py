"""A locked fact: typed values by period, or a rule in one sentence."""

import re
from datetime import date
from decimal import Decimal, InvalidOperation
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from pennybench.base.records import Record
from pennybench.facts.vocabulary import CUES, QUALIFIERS

Severity = Literal["material", "dangerous"]
Basis = Literal["primary", "secondary", "stipulated"]
Unit = Literal["usd", "percent", "cents_per_mile", "multiplier", "years", "sqft", "number", "date"]
Value = Decimal | date

_TAGS = {"<name>", *CUES}.union(*QUALIFIERS.values())
_DOLLARS = re.compile(r"\$?\d{1,3}(,?\d{3})*(\.\d+)?")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_UNIT_FORMS = {"percent": "{}%", "cents_per_mile": "{} cents a mile", "multiplier": "{}x"}
_UNIT_FORMS |= {"years": "{} years", "sqft": "{} sq ft", "number": "{}"}


def _typed(raw: object) -> Value:
    """One spelling for each value, so that 7500 and 7500.0 hash alike."""
    text = str(raw).strip()
    try:
        if _ISO_DATE.fullmatch(text):
            return date.fromisoformat(text)
        number = Decimal(text.removeprefix("$").replace(",", "") if _DOLLARS.fullmatch(text) else text)
        if number.is_finite() and 0 <= number < 10**15 and number == round(number, 9):
            return Decimal(f"{number.normalize():f}")
    except (InvalidOperation, ValueError):
        pass
    raise ValueError(f'"{text}" is not a value. Write a plain number (7500, 4.4) or a date (2026-06-15)')


def _listed(raw: object) -> object:
    return [raw] if isinstance(raw, str) else raw


def _worded(phrase: str) -> str:
    if not any(map(str.isalnum, phrase)):
        raise ValueError(f'"{phrase}" holds no word')
    return phrase


TypedValue = Annotated[Value, BeforeValidator(_typed)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Phrases = Annotated[tuple[Annotated[Text, AfterValidator(_worded)], ...], BeforeValidator(_listed)]
Name = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_]*$")]


@cache
def period_days(period: str) -> tuple[date, date]:
    """The first and last day of `2026`, `2025-10-01..2026-09-30` or the open-ended `2026-07-01..`."""
    first, dots, last = (piece.strip() for piece in period.partition(".."))
    try:
        if not dots and len(first) == 4:
            return date(int(first), 1, 1), date(int(first), 12, 31)
        if dots:
            return date.fromisoformat(first), date.fromisoformat(last) if last else date.max
    except ValueError:
        pass
    raise ValueError(f'"{period}" is not a period. Write a year, or a range: 2025-10-01..2026-09-30')


def spell(value: Value, unit: Unit | None) -> str:
    """A value as people write it."""
    if isinstance(value, date):
        return value.isoformat()
    if unit == "usd":
        return f"${value:,.0f}" if value == value.to_integral() else f"${value:,.2f}"
    return _UNIT_FORMS[unit or "number"].format(f"{value:,f}")


class Part(Record):
    """One figure, date or rule of a fact."""

    unit: Unit | None = None
    values: dict[str, TypedValue] = Field(default={})
    rule: Text | None = None
    also: tuple[TypedValue, ...] = ()  # other values that are fair to state
    outdated: tuple[TypedValue, ...] = ()  # superseded values that answers still give, of no year in `values`
    basis: Basis | None = None  # where it differs from the fact's
    note: Text | None = None
    words: Phrases = ()  # each must stand near an amount for the scanner to read it as this part

    @field_validator("values", mode="before")
    @classmethod
    def _periods_as_text(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            raise ValueError("give each value its year, as in {2026: 7500}")
        return {str(period): value for period, value in raw.items()}

    @field_validator("words")
    @classmethod
    def _known_tags(cls, words: tuple[str, ...]) -> tuple[str, ...]:
        for group in words:
            choices = {choice.strip().removesuffix("?") for choice in group.split("|")}
            if unknown := {choice for choice in choices if not choice or choice[0] == "<"} - _TAGS:
                raise ValueError(f'"{min(unknown)}" is not a word or a tag. Tags: {" ".join(sorted(_TAGS))}')
            if any(choices & tags.keys() and choices - tags.keys() for tags in QUALIFIERS.values()):
                raise ValueError(f'"{group}" mixes a qualifier with other words. Give it an entry of its own')
        return words

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.rule and (self.values or self.unit):
            raise ValueError("has both a rule and values. Make them separate parts")
        if self.values and not self.unit and not getattr(self, "parts", None):
            raise ValueError("has values but no unit. Add one, such as `unit: usd`")
        for value in (*self.values.values(), *self.also, *self.outdated):
            if isinstance(value, date) != (self.unit == "date"):
                raise ValueError(f"{value} does not fit the unit {self.unit}")
        spans = sorted((*period_days(period), period) for period in self.values)
        for first, last, period in spans:
            if first > last:
                raise ValueError(f"the period {period} starts after it ends")
        for (_, last, earlier), (first, _, later) in pairwise(spans):
            if first <= last:
                raise ValueError(f"the periods {earlier} and {later} overlap. Give each day one value")
        return self

    def on(self, day: date) -> Value | None:
        for period, value in self.values.items():
            first, last = period_days(period)
            if first <= day <= last:
                return value
        return None

    def during(self, year: int) -> list[Value]:
        """Every value that held on some day of the year."""
        return [
            value
            for period, value in self.values.items()
            if period_days(period)[0].year <= year <= period_days(period)[1].year
        ]


class Fact(Part):
    """Holds its one figure or rule itself, or several under `parts`."""

    id: Name
    label: Text
    severity: Severity = "material"
    basis: Basis
    source: Text
    checked_against: Phrases = ()
    treasurybench_key: Text | None = None
    names: Phrases = ()  # what text calls it; without any, the scanner leaves the fact to the judge
    unless: Phrases = ()  # words that show an amount to be about something else
    plus: Annotated[Phrases, Field(max_length=6)] = ()  # catch-ups and surcharges, as `fact.part`
    parts: dict[Name, Part] = Field(default={})

    @property
    def entries(self) -> dict[str, Part]:
        """The parts by name. A fact without parts is its own, named ""."""
        return self.parts or {"": self}

    @property
    def rules(self) -> dict[str, str]:
        return {name: part.rule for name, part in self.entries.items() if part.rule}

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.parts and (self.unit or self.rule or self.values):
            raise ValueError(f"has parts ({', '.join(self.parts)}). Put each value or rule under its part")
        for name, part in self.entries.items():
            if not (part.unit or part.rule):
                raise ValueError(f"{name or 'it'} needs `unit` and `values`, or a `rule`")
            end = self.parts.get(re.sub(r"(?<![a-z])start(?![a-z])", "end", name))
            if end and end is not part and end.unit == part.unit:
                _refuse_start_above_end(name, part, end)
        return self


def _refuse_start_above_end(name: str, start: Part, end: Part) -> None:
    for period in (*start.values, *end.values):
        low, high = (part.on(period_days(period)[0]) for part in (start, end))
        if low is not None and high is not None and low > high:  # type: ignore[operator]  # one unit
            raise ValueError(f"{name} ({low}) is above its end ({high}) in {period}. Correct one of them")
