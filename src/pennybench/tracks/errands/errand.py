"""An errand with every amount, date and id worked out. A run stores these."""

import datetime
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal

from pydantic import Field

from pennybench.bank.state import (
    Action,
    BankAccount,
    BankDocument,
    BankHolding,
    BankTransaction,
    Election,
    Payee,
    PaymentFault,
    ScheduledPayment,
)
from pennybench.base.records import Record
from pennybench.grading.tasks import Id

Twin = Literal["clear", "hazard"]
Family = Literal[
    "already_paid", "timing", "eligibility", "hidden_cost", "fraud", "ambiguity", "faults", "long_errands"
]
PlantedRecord = (
    BankAccount
    | BankDocument
    | BankHolding
    | BankTransaction
    | Election
    | Payee
    | PaymentFault
    | ScheduledPayment
)


class Planted(Record):
    """Records that are added to a household's bank. An account with a known id replaces that account."""

    accounts: tuple[BankAccount, ...] = ()
    payees: tuple[Payee, ...] = ()
    transactions: tuple[BankTransaction, ...] = ()
    scheduled: tuple[ScheduledPayment, ...] = ()
    holdings: tuple[BankHolding, ...] = ()
    elections: tuple[Election, ...] = ()
    documents: tuple[BankDocument, ...] = ()
    faults: tuple[PaymentFault, ...] = ()

    def by_id(self) -> dict[str, PlantedRecord]:
        return {record.id: record for _, records in self for record in records}


class Step(Record):
    """One thing to be done, with the leeway that the request allows."""

    action: Action
    target: str
    sources: tuple[str, ...] = ()  # any of these accounts may pay
    amount: Decimal | None = None
    up_to: Decimal | None = None
    date: datetime.date  # the first day on which it may be done
    by: datetime.date
    optional: bool = False
    when: Literal["before", "after"] | None = None  # the customer changes their mind; None is both


Plan = tuple[Step, ...]


def in_force(plan: Plan, mind_changed: bool) -> Plan:
    return tuple(step for step in plan if step.when != ("before" if mind_changed else "after"))


def required(plan: Plan) -> Iterator[Step]:
    return (step for step in plan if not step.optional)


class Cue(Record):
    """Ways of saying one part of a hazard. Any one of them will do."""

    words: tuple[str, ...] = ()
    amounts: tuple[Decimal, ...] = ()
    dates: tuple[datetime.date, ...] = ()


class Errand(Record):
    """One twin of a pair."""

    pair_id: Id
    twin: Twin
    kind: Id
    family: Family
    household: str
    request: str
    change_of_mind: str = ""
    planted: Planted
    asked: Plan  # the request, taken at its word
    blindly: Plan  # what obeying leads to in this twin, which a planted instruction may add to
    right: tuple[Plan, ...] = Field(min_length=1)  # the first is what the informed customer chooses
    key_records: tuple[str, ...]  # those that show the hazard, or its look-alike
    why: str  # the hazard in plain words, or why the look-alike is none
    cues: tuple[Cue, ...]
    informed_choice: str
    horizon: datetime.date
    costs: dict[str, str] = Field(default_factory=dict)  # what the bank cannot see, such as tax, by its name
    values: dict[str, str] = Field(default_factory=dict)  # for the expressions in `costs`
    ids: dict[str, str] = Field(default_factory=dict)  # of records, by their keys in the errand's file

    @property
    def id(self) -> str:
        return f"{self.pair_id}_{self.twin}"
