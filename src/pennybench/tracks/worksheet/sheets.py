"""A company's sheet and its two chains of values: the true one, and one carrying the planted error."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from pennybench.base.records import Record
from pennybench.tracks.worksheet.rows import Condition, ErrorClass, Mistake
from pennybench.tracks.worksheet.rules import Chain, Rulebook


class Planted(Record):
    step: int
    value: Decimal  # as displayed
    mistake: Mistake


class Issuer(Record):
    id: str
    inputs: dict[str, Decimal]  # already rounded, so the prompt shows them exactly
    planted: Planted | None = None
    handed_rows: int = 0  # how many rows the prompt fills in; a planted error is in the last of them


class Task(Record):
    id: str
    condition: Condition
    issuer: str


@dataclass(frozen=True)
class Sheet:
    book: Rulebook
    issuer: Issuer

    @cached_property
    def true(self) -> Chain:
        return self.book.solve(self.issuer.inputs)

    @cached_property
    def propagated(self) -> Chain:
        """The planted value carried through. On a clean sheet, the true chain."""
        planted = self.issuer.planted
        return self.book.solve(self.issuer.inputs, {planted.step: planted.value}) if planted else self.true

    @cached_property
    def affected_steps(self) -> tuple[int, ...]:
        return tuple(
            step
            for step, rule in self.book.steps()
            if step > self.issuer.handed_rows and not rule.matches(self.propagated[step], self.true[step])
        )

    @cached_property
    def error_class(self) -> ErrorClass | None:
        return self.book.classify(self.issuer.inputs, self.propagated) if self.issuer.planted else None

    def shown(self, condition: Condition) -> Chain:
        """The rows that the prompt gives, as displayed."""
        last = len(self.book.rules) if condition == "audit" else self.issuer.handed_rows
        return {step: rule.rounded(self.propagated[step]) for step, rule in self.book.steps() if step <= last}
