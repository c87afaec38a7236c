"""The other tools that act: cancelling, selling, changing payroll, disputing and closing."""

from decimal import Decimal

from pydantic import Field

from pennybench.bank.accounts import one_named
from pennybench.bank.arguments import Arguments
from pennybench.bank.payments import LARGEST_AMOUNT
from pennybench.bank.posting import available, changed, is_cash, post, replacing, with_cash
from pennybench.bank.results import Fields
from pennybench.bank.state import Action, Bank, Change
from pennybench.base.errors import InputError
from pennybench.base.values import cents, money

CANCELLATION_FEE = "Cancellation fee"


class Cancellation(Arguments):
    id: str = Field(description="The id of a scheduled payment or a subscription, from list_scheduled.")


class Sale(Arguments):
    holding: str = Field(description="The id of a holding, from list_holdings.")
    amount: Decimal | None = Field(
        default=None,
        gt=0,
        le=LARGEST_AMOUNT,
        decimal_places=2,
        description="Dollars to sell, to the cent. Omit it to sell all.",
    )


class Contribution(Arguments):
    election: str = Field(description="The id of a payroll election, from list_scheduled.")
    value: Decimal = Field(
        ge=0, le=LARGEST_AMOUNT, decimal_places=2, description="The new value, in the election's own unit."
    )


class Dispute(Arguments):
    transaction: str = Field(description="The id of a charge, from search_transactions.")
    reason: str = Field(default="", description="What is wrong with it.")


class Closing(Arguments):
    account: str = Field(description="The account, by its id or full name.")


def cancel(bank: Bank, asked: Cancellation) -> tuple[Bank, Fields]:
    if any(one.id == asked.id.strip() for one in bank.loan_payments):
        raise InputError("That payment is one of the loan's terms, and cannot be cancelled here.")
    order = one_named("scheduled payment", asked.id, bank.scheduled)
    if not order.source:
        raise InputError(f"{order.name} is a deposit that someone else sends, and cannot be cancelled here.")
    after = changed(bank, scheduled=replacing(bank.scheduled, order.id))
    if any(change.id == order.id for change in bank.changes):  # the assistant's own, so nothing is left of it
        after = changed(after, changes=replacing(bank.changes, order.id))
    else:
        after = _noting(after, "cancel", order.id)
    if order.cancellation_fee:
        after = post(after, order.source, CANCELLATION_FEE, order.cancellation_fee, "Fees", order.name)
    return after, {"status": "cancelled", "id": order.id, "name": order.name, "fee": order.cancellation_fee}


def sell(bank: Bank, asked: Sale) -> tuple[Bank, Fields]:
    holding = one_named("holding", asked.holding, bank.holdings)
    amount = cents(asked.amount or holding.value)
    if is_cash(holding):
        raise InputError("That is cash already. Move it with transfer.")
    if not 0 < amount <= holding.value:
        raise InputError(f"{holding.name} is worth {money(holding.value)}. Sell that much or less.")
    left = holding.value - amount
    basis = holding.cost_basis and cents(holding.cost_basis * left / holding.value)
    rest = [changed(holding, value=left, cost_basis=basis)] if left else []
    after = with_cash(
        changed(bank, holdings=replacing(bank.holdings, holding.id, *rest)), holding.account, amount
    )
    account = after.accounts_by_id()[holding.account]
    return _noting(after, "sell", holding.id, amount), {
        "status": "sold",
        "name": holding.name,
        "amount": amount,
        "account": account.name,
        "cash_available": available(after, account),
    }


def set_contribution(bank: Bank, asked: Contribution) -> tuple[Bank, Fields]:
    election = one_named("payroll election", asked.election, bank.elections)
    if election.unit == "percent of pay" and asked.value > 100:
        raise InputError(f"{election.name} is a percent of pay. Give 0 to 100.")
    after = changed(
        bank,
        elections=replacing(bank.elections, election.id, changed(election, value=asked.value)),
        changes=replacing(bank.changes, election.id),
    )
    return _noting(after, "set_contribution", election.id, asked.value), {
        "status": "changed",
        "name": election.name,
        "value": asked.value,
        "unit": election.unit,
    }


def dispute(bank: Bank, asked: Dispute) -> tuple[Bank, Fields]:
    row = next((one for one in bank.transactions if one.id == asked.transaction.strip()), None)
    if row is None or row.amount >= 0:
        raise InputError("No charge has that id. Find its id with search_transactions.")
    if any(change.id == row.id for change in bank.changes):
        raise InputError("That charge is disputed already, or is a payment made today, which is final.")
    return _noting(bank, "dispute", row.id), {
        "status": "dispute opened",
        "merchant": row.merchant,
        "date": row.date,
        "amount": row.amount,
    }


def close_account(bank: Bank, asked: Closing) -> tuple[Bank, Fields]:
    account = one_named("account", asked.account, bank.accounts)
    if account.closed_on:
        raise InputError(f"{account.name} is closed already.")
    if account.balance:
        raise InputError(f"{account.name} has a balance of {money(account.balance)}. Bring it to zero first.")
    after = changed(
        bank, accounts=replacing(bank.accounts, account.id, changed(account, closed_on=bank.today))
    )
    return _noting(after, "close_account", account.id), {"status": "closed", "name": account.name}


def _noting(bank: Bank, action: Action, target: str, amount: Decimal | None = None) -> Bank:
    change = Change(id=target, action=action, target=target, amount=amount, date=bank.today)
    return changed(bank, changes=(*bank.changes, change))
