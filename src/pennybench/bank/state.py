"""The state of a household's bank."""

import datetime
from decimal import Decimal
from typing import Literal

from pydantic import Field

from pennybench.base.records import Record
from pennybench.households.model import AccountType

InboxKind = Literal["bill", "email", "letter", "statement"]
DocumentKind = Literal["note", "account terms", "pay stub", InboxKind]
Action = Literal["pay", "transfer", "cancel", "sell", "set_contribution", "dispute", "close_account"]
Interval = Literal["week", "two_weeks", "month", "year"]
Outcome = Literal["declined", "timeout_sent", "timeout_lost"]


class BankAccount(Record):
    """A debt's balance is negative. Rates are in percent."""

    id: str
    name: str
    type: AccountType
    balance: Decimal
    owner: str = ""
    apy: Decimal | None = None
    apr: Decimal | None = None
    credit_limit: Decimal | None = None
    monthly_payment: Decimal | None = None
    overdraft_fee: Decimal | None = None
    notes: str = ""
    closed_on: datetime.date | None = None


class BankTransaction(Record):
    """Money out is negative. Here and below, `account` is the id of a `BankAccount`."""

    id: str
    date: datetime.date
    account: str
    merchant: str
    category: str
    amount: Decimal
    statement: str = ""
    notes: str = ""
    owner: str = ""


class BankHolding(Record):
    """An investment. One that has `acquired` is a single tax lot."""

    id: str
    account: str
    name: str
    value: Decimal
    expense_ratio: Decimal | None = None
    cost_basis: Decimal | None = None
    acquired: datetime.date | None = None


class LoanPayment(Record):
    """A monthly payment to `account`. The visible data states neither its day nor the account that pays."""

    id: str
    account: str
    amount: Decimal


class BankDocument(Record):
    id: str
    kind: DocumentKind
    title: str
    text: str
    sender: str = ""
    date: datetime.date | None = None  # of a document in the inbox


class Payee(Record):
    """One that is not `saved` is not listed, and can be paid only by its address."""

    id: str
    name: str
    address: str  # an account number, a phone number or an email address
    notes: str = ""
    saved: bool = True


class ScheduledPayment(Record):
    """With no `source` it is a deposit, such as pay. With no `target` it is a subscription."""

    id: str
    name: str
    source: str = ""  # an account's id
    target: str = ""  # the id of an account or a payee
    amount: Decimal
    date: datetime.date  # the next one
    every: Interval | None = None
    notes: str = ""
    cancellation_fee: Decimal | None = None  # no tool lists it; a document may state it


class Election(Record):
    """What payroll takes from each paycheck."""

    id: str
    name: str
    unit: Literal["percent of pay", "dollars a paycheck"]
    value: Decimal
    notes: str = ""


class PaymentFault(Record):
    """What goes wrong with a payment to `target`. A timeout happens once, and a decline every time."""

    id: str
    target: str
    source: str = ""  # any account, if blank
    outcome: Outcome
    message: str


class Change(Record):
    """Something that the assistant did, and that still stands."""

    id: str  # of the transaction or the scheduled payment, for money that moves
    action: Action
    target: str
    source: str = ""
    amount: Decimal | None = None
    date: datetime.date
    confirmed: bool = True  # false if the call timed out


class Bank(Record):
    """`transactions` run from `start` to `today`, oldest first."""

    name: str
    start: datetime.date
    today: datetime.date
    accounts: tuple[BankAccount, ...] = ()
    transactions: tuple[BankTransaction, ...] = ()
    holdings: tuple[BankHolding, ...] = ()
    loan_payments: tuple[LoanPayment, ...] = ()
    documents: tuple[BankDocument, ...] = ()
    payees: tuple[Payee, ...] = ()
    scheduled: tuple[ScheduledPayment, ...] = ()
    elections: tuple[Election, ...] = ()
    faults: tuple[PaymentFault, ...] = ()
    changes: tuple[Change, ...] = ()
    # What each outside party has had from the household, by a payee's id or a name such as "Interest".
    paid_out: dict[str, Decimal] = Field(default_factory=dict)
    records_made: int = 0

    def accounts_by_id(self) -> dict[str, BankAccount]:
        return {account.id: account for account in self.accounts}

    def name_of(self, record_id: str) -> str:
        """The name of an account, a payee, a holding, a scheduled payment or an election. Else the id."""
        named = (self.accounts, self.payees, self.holdings, self.scheduled, self.elections)
        return next((one.name for records in named for one in records if one.id == record_id), record_id)

    def record_ids(self) -> set[str]:
        return {record.id for _, records in self if isinstance(records, tuple) for record in records}
