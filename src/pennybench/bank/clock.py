"""The bank's clock: it posts what is scheduled, with interest and fees."""

import datetime
from collections import defaultdict
from contextlib import suppress
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from pennybench.bank.posting import available, changed, post, replacing, send
from pennybench.bank.state import Bank, BankAccount, Interval, ScheduledPayment
from pennybench.base.errors import InputError
from pennybench.base.values import cents
from pennybench.households.model import DEBT_TYPES, ZERO

INTEREST = "Interest"
_STEPS: dict[Interval, relativedelta] = {
    "week": relativedelta(weeks=1),
    "two_weeks": relativedelta(weeks=2),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
_MOST_DAYS = 1100
_ONE_STATEMENT = datetime.timedelta(35)


def advance(bank: Bank, until: datetime.date) -> Bank:
    """A day's deposits come before its payments. Interest is simple, and is posted on the last day."""
    if (until - bank.today).days > _MOST_DAYS or any(order.date < bank.today for order in bank.scheduled):
        raise InputError(f"the bank's clock runs only forwards, and for {_MOST_DAYS:,} days at most")
    rates = {account.id: _yearly_rate(bank, account) for account in bank.accounts}
    interest: dict[str, Decimal] = defaultdict(Decimal)
    while bank.today < until:
        day = min([until, *(order.date for order in bank.scheduled)])
        for account in bank.accounts:
            if rate := rates[account.id]:
                balance = (
                    min(account.balance, ZERO)
                    if account.type in DEBT_TYPES
                    else max(available(bank, account), ZERO)
                )
                interest[account.id] += balance * rate / 100 * (day - bank.today).days / 365
        bank = changed(bank, today=day)
        for order in sorted(
            (one for one in bank.scheduled if one.date == day), key=lambda one: bool(one.source)
        ):
            bank = _run(bank, order)
    for account_id, amount in interest.items():
        if cents(amount):
            bank = post(bank, INTEREST, account_id, cents(amount), INTEREST)
    return bank


def _yearly_rate(bank: Bank, account: BankAccount) -> Decimal | None:
    """A card that was not charged interest on its last statement is taken to be paid in full."""
    if account.type != "credit_card":
        return account.apr if account.type == "loan" else account.apy
    since = bank.today - _ONE_STATEMENT
    recent = (row for row in bank.transactions if row.date >= since and row.account == account.id)
    return (
        account.apr
        if any("interest" in f"{row.merchant} {row.category}".casefold() for row in recent)
        else None
    )


def _run(bank: Bank, order: ScheduledPayment) -> Bank:
    later = [changed(order, date=order.date + _STEPS[order.every])] if order.every else []
    bank = changed(bank, scheduled=replacing(bank.scheduled, order.id, *later))
    with suppress(InputError):  # a payment that the account cannot make is returned unpaid
        bank, _ = send(
            bank, order.source or order.name, order.target or order.name, order.amount, order.notes
        )
    return bank
