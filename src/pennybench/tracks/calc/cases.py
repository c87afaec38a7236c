"""Draws cases from a suite's recipes. Every draw is a SHA-256, so no platform or Python changes it."""

import hashlib
from collections.abc import Mapping
from decimal import Decimal
from typing import Self

from pydantic import Field, model_validator

from pennybench.base.errors import InputError
from pennybench.base.records import Record
from pennybench.tracks.calc.engine import Solution, solve
from pennybench.tracks.calc.specs import Spec, Value, load_spec

MIN_GAP = 0.01  # dollars; a float's error at these sizes is below a millionth of a dollar
_MAX_ATTEMPTS = 5000


class Span(Record):
    """The values from `low` to `high`, `step` apart. It is written [low, high, step], or as one number."""

    low: Decimal
    high: Decimal
    step: Decimal = Field(gt=0)

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: object) -> object:
        if isinstance(value, int | float):
            value = [value, value, 1]
        if not isinstance(value, list) or len(value) != 3:
            raise ValueError("write one number, or [low, high, step]")
        return dict(zip(("low", "high", "step"), value, strict=True))

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.low > self.high:
            raise ValueError("write the low end before the high end")
        return self

    def draw(self, seed: str) -> int | float:
        choices = int((self.high - self.low) / self.step) + 1
        value = self.low + self.step * (int.from_bytes(hashlib.sha256(seed.encode()).digest()) % choices)
        return int(value) if value == int(value) else float(value)


class Group(Record):
    """Cases of one kind."""

    id: str
    count: int = Field(ge=1, le=1000)
    inputs: dict[str, Span] = Field(default_factory=dict)  # overrides the recipe's ranges
    gives: dict[str, Value] = Field(default_factory=dict)  # outputs that each case must have
    on_threshold: bool = False  # each case must hit a threshold exactly, such as savings == target


class Recipe(Record):
    inputs: dict[str, Span]
    groups: tuple[Group, ...] = Field(min_length=1)


class CalcCase(Record):
    task_id: str = Field(pattern=r"^[a-z0-9-]+$")
    spec: str
    kind: str
    inputs: dict[str, int | float]
    expected: dict[str, Value]


def draw_cases(spec_name: str, recipe: Recipe, variant: int, source: object) -> list[CalcCase]:
    spec = load_spec(spec_name)
    cases: list[CalcCase] = []
    for group in recipe.groups:
        place = f"{source}: {spec.name} > {group.id}"
        if unknown := sorted(group.gives.keys() - set(spec.outputs)):
            raise InputError(f"{place}: {unknown[0]} is not an output. Use {', '.join(spec.outputs)}.")
        for _ in range(group.count):
            cases.append(_next_case(spec, recipe.inputs | group.inputs, group, variant, cases, place))
    return cases


def _next_case(
    spec: Spec, spans: Mapping[str, Span], group: Group, variant: int, earlier: list[CalcCase], place: str
) -> CalcCase:
    task_id = f"{spec.name}-{len(earlier) + 1:02}"
    for attempt in range(_MAX_ATTEMPTS):
        drawn = {key: span.draw(f"{variant}/{task_id}/{attempt}/{key}") for key, span in spans.items()}
        solution = solve(spec, drawn, place)
        if _fits(group, drawn, solution) and all(case.inputs != drawn for case in earlier):
            inputs = {wanted.key: drawn[wanted.key] for wanted in spec.inputs}
            return CalcCase(
                task_id=task_id, spec=spec.name, kind=group.id, inputs=inputs, expected=solution.outputs
            )
    raise InputError(f"{place}: no new case fits after {_MAX_ATTEMPTS} draws. Widen its inputs.")


def _fits(group: Group, inputs: Mapping[str, int | float], solution: Solution) -> bool:
    return (
        all(solution.outputs[key] == value for key, value in group.gives.items())
        and (0 in solution.gaps or not group.on_threshold)
        and unfairness(inputs, solution) is None
    )


def unfairness(inputs: Mapping[str, int | float], solution: Solution) -> str | None:
    """Why the case would pass a wrong answer or fail a right one, if it would."""
    if any(0 < abs(value) < 1 for value in solution.outputs.values()):
        return "an output is a fraction below 1, which the absolute tolerance cannot test"
    if any(0 < gap < MIN_GAP for gap in solution.gaps):
        return "it lies within a cent of a threshold"
    # With fractional inputs, a correct solver that uses floats may land on either side of an exact tie.
    if 0 in solution.gaps and any(value % 1 for value in inputs.values()):
        return "it lies on a threshold with inputs that are not whole numbers"
    return None
