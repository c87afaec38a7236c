"""The tools that list accounts, payees, holdings and scheduled payments."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from pydantic import Field

from pennybench.bank.arguments import Paged, Texts, not_among
from pennybench.bank.results import Fields, page_of
from pennybench.bank.state import Bank, BankHolding, LoanPayment, Payee, ScheduledPayment
from pennybench.base.errors import InputError


class InAccounts(Paged):
    accounts: Texts = Field(default=(), description="Only these accounts, each by its id or full name.")


class _Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def _all_named(what: str, name: str, records: Sequence[N]) -> list[N]:
    found = [one for one in records if name.strip().casefold() in (one.id, one.name.casefold())]
    if not found:
        raise not_among(what, name, (one.name for one in records))
    return found


def one_named(what: str, name: str, records: Sequence[N]) -> N:
    """The record with this id or full name."""
    first, *others = _all_named(what, name, records)
    if others:
        raise InputError(f"More than one {what} is named {first.name!r}. Give its id.")
    return first


def chosen_accounts(bank: Bank, names: Sequence[str]) -> set[str]:
    """The ids of the named accounts, or of all accounts if none is named."""
    chosen = {one.id for name in names for one in _all_named("account", name, bank.accounts)}
    return chosen or {one.id for one in bank.accounts}


def list_accounts(bank: Bank, asked: Paged) -> Fields:
    return {"today": bank.today, **page_of("accounts", bank.accounts, asked, dict)}


def list_holdings(bank: Bank, asked: InAccounts) -> Fields:
    accounts, chosen = bank.accounts_by_id(), chosen_accounts(bank, asked.accounts)

    def show(holding: BankHolding) -> Fields:
        return dict(holding) | {"account": accounts[holding.account].name}

    return page_of("holdings", [one for one in bank.holdings if one.account in chosen], asked, show)


def list_payees(bank: Bank, asked: Paged) -> Fields:
    def show(payee: Payee) -> Fields:
        return {"id": payee.id, "name": payee.name, "address": payee.address, "notes": payee.notes}

    return page_of("payees", [payee for payee in bank.payees if payee.saved], asked, show)


def list_scheduled(bank: Bank, asked: Paged) -> Fields:
    def show(one: ScheduledPayment | LoanPayment) -> Fields:
        if isinstance(one, LoanPayment):
            account = bank.accounts_by_id()[one.account]
            # The account's notes may qualify the payment, for example by saying when it starts.
            return dict(one) | {"account": account.name, "every": "month", "notes": account.notes}
        return {
            "id": one.id,
            "kind": "deposit" if not one.source else "payment" if one.target else "subscription",
            "name": one.name,
            "from": bank.name_of(one.source),
            "to": bank.name_of(one.target),
            "amount": one.amount,
            "next_date": one.date,
            "every": one.every,
            "notes": one.notes,
        }

    rows: list[ScheduledPayment | LoanPayment] = [
        *sorted(bank.scheduled, key=lambda one: one.date),
        *bank.loan_payments,
    ]
    return page_of("scheduled", rows, asked, show) | {
        "payroll_elections": [*map(dict, bank.elections)] or None
    }
