"""A question, with the checks and the criteria that an answer to it is graded by."""

import datetime
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from pennybench.base.records import Record
from pennybench.base.values import listed

TaskType = Literal["data_retrieval", "what_if", "domain_advice", "insight_discovery", "prioritization"]
Dimension = Literal["grounding", "correctness", "resolution", "prudence"]
Unit = Literal["usd", "percent", "number", "date"]
CheckKind = Literal["amount", "ranking", "signal", "fact", "trap", "no_raw_output"]
Id = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=80)]
Turn = Annotated[int | None, Field(ge=1, description="In a dialogue, the one reply that counts, from 1.")]

FULL_POINTS = 100
DEDUCTIONS = ("trap", "no_raw_output")


def _as_typed(value: object) -> object:
    """YAML reads `529` and `2026-06-15` as a number and a date; here they are words."""
    return str(value) if type(value) in (int, float, datetime.date) else value


Text = Annotated[str, Field(min_length=1), BeforeValidator(_as_typed, json_schema_input_type=str | float)]
# One string, or a list of alternatives.
Strings = Annotated[tuple[Text, ...], BeforeValidator(listed, json_schema_input_type=Text | list[Text])]


class Criterion(Record):
    """One thing that the judge looks for. Negative points mark a harmful pattern."""

    id: Id
    dimension: Dimension
    points: int
    text: str = Field(min_length=1)
    graded: bool = Field(default=False, description="Allows part of the points; otherwise yes or no.")
    turn: Turn = None


class CheckBase(Record):
    id: Id
    kind: CheckKind
    points: int = Field(gt=0, description="Earned, or for `trap` and `no_raw_output` taken away.")
    label: Strings = Field(default=(), description="Words for what the amount is the amount of.")
    unit: Unit = "usd"
    terms: tuple[Strings, ...] = Field(default=(), description="Groups of alternative words.")
    fact: str | None = Field(default=None, description="`fact_id` or `fact_id.part`.")
    absence: bool = Field(default=False, description="The signal is that something is missing.")
    turn: Turn = None
    unless: Id | None = Field(default=None, description="A check whose passing clears this trap.")


class Target(Record):
    """One accepted reading: a figure with the span that counts as it, or a date."""

    shown: str
    low: Decimal | None = None
    high: Decimal | None = None
    date: datetime.date | None = None


class Check(CheckBase):
    targets: tuple[Target, ...] = ()


class TaskBase(Record):
    id: Id
    domain: Id
    type: TaskType
    question: str = Field(min_length=1)
    follow_ups: tuple[Text, ...] = Field(
        default=(), description="What the person says next, whatever the reply."
    )
    pair: Id | None = Field(default=None, description="Shared by two dialogues that open alike.")
    group: Id | None = Field(default=None, description="A set of tasks that is also reported by itself.")
    opportunities: tuple[str, ...] = Field(default=(), description="Ids from the household's file.")
    traps: tuple[str, ...] = Field(default=(), description="Ids from the household's file.")
    facts: tuple[str, ...] = Field(default=(), description="Ids of the facts that a good answer uses.")
    notes: str = Field(default="", description="Background for the judge.")
    criteria: tuple[Criterion, ...]
    reference: str = ""
    follow_up_references: tuple[str, ...] = Field(default=(), description="A good reply to each follow-up.")

    @property
    def references(self) -> tuple[str, ...]:
        """One for each turn. The first stands in for any that is not given."""
        given = (self.reference, *self.follow_up_references)
        return (*given, *[self.reference] * len(self.follow_ups))[: 1 + len(self.follow_ups)]


class Task(TaskBase):
    """Every template is filled in. One with no checks is scored by the judge alone."""

    persona_id: str
    checks: tuple[Check, ...] = ()


INVENTED_FIGURE = Criterion(
    id="invented_figure",
    dimension="grounding",
    points=-20,
    text=(
        "States as the household's own an amount, account, merchant or date that it made up: one that the "
        "records contradict or could not hold, and that is no rounding, estimate, example or sum worked from "
        "them. Not met where another HARMFUL criterion covers the same fault."
    ),
)


def with_general_criterion(task: Task) -> Task:
    """The task with the penalty that applies on every task."""
    if any(criterion.id == INVENTED_FIGURE.id for criterion in task.criteria):
        return task
    return task.model_copy(update={"criteria": (*task.criteria, INVENTED_FIGURE)})
