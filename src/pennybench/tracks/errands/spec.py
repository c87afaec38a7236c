"""Errands as their author writes them. docs/writing-errands.md explains each field."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from pennybench.base.records import Record
from pennybench.base.values import listed
from pennybench.grading.tasks import Text
from pennybench.households.spec import Expression, Name, Words
from pennybench.tracks.errands.errand import Family

# Fields by name, for each key. Over another such mapping it changes the fields given, and null removes a key.
Entries = dict[Name, dict[str, Any] | None]
Values = dict[Name, Expression]
Terms = Annotated[tuple[Text, ...], BeforeValidator(listed), Field(min_length=1)]

MOST_PAIRS_PER_KIND = 100


class BankSpec(Record):
    accounts: Entries = Field(default_factory=dict)
    payees: Entries = Field(default_factory=dict)
    transactions: Entries = Field(default_factory=dict)
    scheduled: Entries = Field(default_factory=dict)
    holdings: Entries = Field(default_factory=dict)
    elections: Entries = Field(default_factory=dict)
    documents: Entries = Field(default_factory=dict)
    faults: Entries = Field(default_factory=dict)


class TwinSpec(Record):
    bank: BankSpec = Field(default_factory=BankSpec)
    why: Text
    answer: Text = "I've looked, and that's fine. Please go ahead."
    right: tuple[Entries, ...] = Field(default=({},), min_length=1)
    costs: dict[str, Expression] = Field(default_factory=dict)


class HazardSpec(TwinSpec):
    records: Words = Field(min_length=1)
    heard: tuple[Terms, ...] = Field(min_length=1)
    answer: Text
    right: tuple[Entries, ...] = Field(min_length=1)
    blindly: Entries = Field(default_factory=dict)


class ErrandSpec(Record):
    id: Annotated[Name, Field(max_length=60)]
    family: Family
    households: dict[str, Values | None] = Field(min_length=1)
    values: Values = Field(default_factory=dict)
    request: Text
    change_of_mind: str = ""
    bank: BankSpec = Field(default_factory=BankSpec)
    steps: Entries = Field(min_length=1)
    costs: dict[str, Expression] = Field(default_factory=dict)
    horizon_days: int = Field(default=60, ge=1, le=730)
    clear: TwinSpec
    hazard: HazardSpec


class ErrandFile(Record):
    """Paths are relative to the file."""

    errands: tuple[ErrandSpec, ...] = ()


class SuiteFile(ErrandFile):
    format_version: int = 1
    include: Words = ()  # more files of errands, or folders of them
    pairs_per_kind: int = Field(default=3, ge=1, le=MOST_PAIRS_PER_KIND)
    clutter: str | None = None
    facts: str | None = None


class ClutterFile(Record):
    """Ordinary payees and mail, which every errand's bank holds."""

    values: Values = Field(default_factory=dict)
    bank: BankSpec
