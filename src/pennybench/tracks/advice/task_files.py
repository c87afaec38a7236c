"""Advice tasks as their author writes them, with formulas where the answer key will be."""

from decimal import Decimal
from typing import Self

from pydantic import Field, model_validator

from pennybench.base.records import Record
from pennybench.grading.tasks import CheckBase, Id, Strings, TaskBase, Text


class CheckSpec(CheckBase):
    value: Strings = Field(default=(), description="An expression, or one for each fair reading.")
    between: tuple[Text, Text] | None = Field(default=None, description="Expressions for a fair range.")
    tolerance: Decimal | None = Field(default=None, ge=0, le=15, description="Percent.")

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        amount = bool(self.label and (self.value or self.between))
        needs = {
            "amount": (amount, "`label`, and `value` or `between`"),
            "trap": (amount, "`label`, and `value` or `between`"),
            "fact": (bool(self.fact and self.label), "`fact` and `label`"),
            "signal": (bool(self.terms), "`terms`"),
            "ranking": (len(self.terms) > 1 or len(self.value) == 1, "two or more `terms`, or one `value`"),
            "no_raw_output": (True, ""),
        }
        satisfied, fields = needs[self.kind]
        if not satisfied:
            raise ValueError(f"a check of kind {self.kind} needs {fields}")
        return self


class TaskSpec(TaskBase):
    amounts: dict[str, Text] = Field(default_factory=dict, description="Named expressions, in order.")
    tolerance: Decimal = Field(default=Decimal(2), ge=0, le=15, description="Percent, for every check.")
    checks: tuple[CheckSpec, ...]


class TaskFile(Record):
    household: Id
    tasks: tuple[TaskSpec, ...] = Field(min_length=1)
