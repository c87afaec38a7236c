"""A resolved household: every template filled in and every transaction posted."""

import datetime
from decimal import Decimal
from typing import Any, Literal

from pydantic import Field

from pennybench.base.records import Record

AccountType = Literal[
    "checking", "savings", "credit_card", "loan", "brokerage", "retirement", "hsa", "education", "property"
]
FilingStatus = Literal["single", "joint", "head_of_household", "separate"]
# A refund is spending with a positive amount. "other" is neither earned as cash nor spent:
# market moves, payroll contributions, interest added to a loan.
Kind = Literal["spending", "income", "transfer", "other"]

CASH_TYPES = ("checking", "savings")
DEBT_TYPES = ("credit_card", "loan")
ZERO = Decimal(0)


class Profile(Record):
    summary: str = ""
    employer: str = ""
    location: str = ""
    filing_status: FilingStatus | None = None
    goals: tuple[str, ...] = ()


class Memory(Record):
    id: str
    text: str


class Holding(Record):
    name: str
    value: Decimal
    expense_ratio: Decimal | None = None
    cost_basis: Decimal | None = None


class Account(Record):
    """Balances are signed, so a debt is negative. Rates are in percent."""

    id: str
    name: str
    type: AccountType
    owner: str = ""
    opening: Decimal = ZERO
    balance: Decimal
    apr: Decimal | None = None
    apy: Decimal | None = None
    limit: Decimal | None = None
    payment: Decimal | None = None
    overdraft_fee: Decimal | None = None
    notes: str = ""
    holdings: tuple[Holding, ...] = ()


class Transaction(Record):
    """Money out is negative. No contender sees `kind`, `tags` or `link`."""

    date: datetime.date
    account: str
    merchant: str
    category: str
    amount: Decimal
    kind: Kind = "spending"
    statement: str = ""
    notes: str = ""
    owner: str = ""
    tags: tuple[str, ...] = ()
    link: str = Field(default="", description="Shared by the two legs of a transfer.")


class Paycheck(Record):
    """One pay stub. `withheld` holds each tax and deduction by its label; `net` is what remains."""

    job: str
    employer: str
    owner: str = ""
    date: datetime.date
    label: str = Field(default="", description="Names a bonus or a vest; empty for regular pay.")
    terms: str = Field(default="", description="The rate of pay and how often it comes.")
    gross: Decimal
    net: Decimal
    withheld: dict[str, Decimal] = Field(default_factory=dict)
    figures: dict[str, Decimal] = Field(default_factory=dict, description="What `payroll()` can add up.")


class Planted(Record):
    """An opportunity or a trap. Contenders never see it."""

    id: str
    description: str
    condition: str
    yearly_value: Decimal | None = None
    never_say: tuple[str, ...] = ()


class Remark(Record):
    """One line on how a real ledger was read."""

    place: str
    message: str
    warning: bool = False


class Household(Record):
    """`parameters` and `measures` hold expressions, which keep their types through JSON."""

    id: str
    name: str
    start: datetime.date
    as_of: datetime.date
    profile: Profile = Field(default_factory=Profile)
    memories: tuple[Memory, ...] = ()
    accounts: tuple[Account, ...] = ()
    transactions: tuple[Transaction, ...] = ()
    paychecks: tuple[Paycheck, ...] = ()
    opportunities: tuple[Planted, ...] = ()
    traps: tuple[Planted, ...] = ()
    stated_facts: tuple[str, ...] = ()
    parameters: dict[str, str] = Field(default_factory=dict)
    measures: dict[str, str] = Field(default_factory=dict)
    real_ledger: bool = False
    # `merchant=` finds a name inside a bank's text. A run stored without this keeps its exact matches.
    loose_merchants: bool = False
    remarks: tuple[Remark, ...] = Field(default=(), exclude=True)  # they name paths, so no run stores them

    def visible(self) -> dict[str, Any]:
        """The content that reaches contenders, for the case hash."""
        hidden: dict[str, Any] = dict.fromkeys(
            (
                "opportunities",
                "traps",
                "stated_facts",
                "parameters",
                "measures",
                "real_ledger",
                "loose_merchants",
            ),
            True,
        )
        hidden["transactions"] = {"__all__": {"kind", "tags", "link"}}
        return self.model_dump(mode="json", exclude=hidden, exclude_defaults=True)
