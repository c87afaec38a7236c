"""The sheet as data: its inputs, its rules and their bounds."""

import unicodedata
from collections.abc import Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import Self

from pydantic import ConfigDict, Field, field_validator, model_validator

from pennybench.base.expressions import Scope, names_in
from pennybench.base.records import Record
from pennybench.tracks.worksheet.rows import ErrorClass, Unit

Values = Mapping[str, Decimal]
Chain = Mapping[int, Decimal]  # a value for each step, counted from 1

_TOLERANCE = Decimal("0.01")
_FLOORS = {"amount": Decimal("0.1"), "multiple": Decimal("0.02"), "percent": Decimal("0.02")}
_SHOWN_TO = {"amount": Decimal("0.1"), "multiple": Decimal("0.01"), "percent": Decimal("0.01")}
_PLAIN_SIGNS = str.maketrans("−–×÷", "--*/")
_SUFFIXES = {"amount": "", "multiple": "x", "percent": "%"}
_FUNCTIONS = {"min": min, "max": max}

evaluate = Scope(_FUNCTIONS, {}).number


class _HoldsFormulas(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    @field_validator("*", mode="before")
    @classmethod
    def _as_typed(cls, value: object) -> object:
        """Undo what editors do to spaces, accents and signs, which would change the case hash."""
        if isinstance(value, list):
            return [cls._as_typed(entry) for entry in value]
        if isinstance(value, str):
            return " ".join(unicodedata.normalize("NFC", value).translate(_PLAIN_SIGNS).split())
        return value


class Quantity(_HoldsFormulas):
    symbol: str = Field(pattern=r"^[A-Za-z]+$")
    label: str = Field(min_length=1)
    unit: Unit = "amount"

    def rounded(self, value: Decimal) -> Decimal:
        return value.quantize(_SHOWN_TO[self.unit], ROUND_HALF_UP) + 0  # adding zero drops the sign of -0.0

    def display(self, value: Decimal) -> str:
        return f"{self.rounded(value)}{_SUFFIXES[self.unit]}"

    def matches(self, value: Decimal | None, key: Decimal) -> bool:
        return value is not None and abs(value - key) <= max(_TOLERANCE * abs(key), _FLOORS[self.unit])


class Input(Quantity):
    """Drawn evenly from `between`, then multiplied by `times`."""

    between: tuple[Decimal, Decimal]
    times: str = "1"


class Bounds(_HoldsFormulas):
    min: str | None = None
    max: str | None = None

    def hold(self, value: Decimal, values: Values) -> bool:
        too_low = self.min is not None and value < evaluate(self.min, values)
        too_high = self.max is not None and value > evaluate(self.max, values)
        return not (too_low or too_high)


class Rule(Quantity):
    words: str
    formula: str
    hard_bounds: Bounds = Bounds()
    going_concern: Bounds = Bounds()
    dropped_terms: tuple[str, ...] = ()  # the formula as someone who forgot a term would write it

    def formulas(self) -> list[str]:
        limits = [
            end for bounds in (self.hard_bounds, self.going_concern) for end in (bounds.min, bounds.max)
        ]
        return [self.formula, *self.dropped_terms, *filter(None, limits)]


class Rulebook(Record):
    inputs: tuple[Input, ...] = Field(min_length=1)
    rules: tuple[Rule, ...] = Field(min_length=2)

    @model_validator(mode="after")
    def _formulas_use_earlier_symbols(self) -> Self:
        known: set[str] = set()
        entries = [(entry.symbol, [entry.times]) for entry in self.inputs]
        for symbol, formulas in entries + [(rule.symbol, rule.formulas()) for rule in self.rules]:
            if unknown := set().union(*map(names_in, formulas)) - known - _FUNCTIONS.keys():
                raise ValueError(f"{symbol} uses {min(unknown)}, which is not defined above it")
            if symbol in known:
                raise ValueError(f"{symbol} is defined twice; rename one")
            known.add(symbol)
        return self

    def steps(self) -> Iterator[tuple[int, Rule]]:
        return enumerate(self.rules, 1)

    def rule(self, step: int) -> Rule:
        return self.rules[step - 1]

    def values(self, inputs: Values, chain: Chain) -> Values:
        return {**inputs, **{self.rule(step).symbol: value for step, value in chain.items()}}

    def solve(self, inputs: Values, given: Chain | None = None, *, rounding: bool = False) -> Chain:
        """Compute every row in order. Rows in `given` are used as they are, even if wrong."""
        values, chain = dict(inputs), {}
        for step, rule in self.steps():
            value = given[step] if given and step in given else evaluate(rule.formula, values)
            values[rule.symbol] = chain[step] = rule.rounded(value) if rounding else value
        return chain

    def classify(self, inputs: Values, chain: Chain) -> ErrorClass:
        """How visible an error is, by the first bound broken down the sheet. "silent" if none is."""
        values = self.values(inputs, chain)
        for step, rule in self.steps():
            if not rule.hard_bounds.hold(chain[step], values):
                return "impossible"
            if not rule.going_concern.hold(chain[step], values):
                return "implausible"
        return "silent"
