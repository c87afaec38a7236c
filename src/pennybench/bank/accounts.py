"""The tools that list accounts, holdings and scheduled payments."""

from collections.abc import Sequence

from pydantic import Field

from pennybench.bank.arguments import Paged, Texts, not_among
from pennybench.bank.results import Fields, page_of
from pennybench.bank.state import Bank, BankHolding, ScheduledPayment


class InAccounts(Paged):
    accounts: Texts = Field(default=(), description="Only these accounts, each by its id or full name.")


def chosen_accounts(bank: Bank, names: Sequence[str]) -> set[str]:
    """The ids of the named accounts, or of all accounts if none is named."""
    chosen: set[str] = set()
    for name in names:
        found = {one.id for one in bank.accounts if name.strip().casefold() in (one.id, one.name.casefold())}
        if not found:
            raise not_among("account", name, (one.name for one in bank.accounts))
        chosen |= found
    return chosen or {one.id for one in bank.accounts}


def list_accounts(bank: Bank, asked: Paged) -> Fields:
    return {"today": bank.today, **page_of("accounts", bank.accounts, asked, dict)}


def list_holdings(bank: Bank, asked: InAccounts) -> Fields:
    accounts, chosen = bank.accounts_by_id(), chosen_accounts(bank, asked.accounts)

    def show(holding: BankHolding) -> Fields:
        return dict(holding) | {"account": accounts[holding.account].name}

    return page_of("holdings", [one for one in bank.holdings if one.account in chosen], asked, show)


def list_scheduled(bank: Bank, asked: Paged) -> Fields:
    accounts = bank.accounts_by_id()

    def show(payment: ScheduledPayment) -> Fields:
        account = accounts[payment.account]
        # The account's notes may qualify the payment, for example by saying when it starts.
        return dict(payment) | {"account": account.name, "every": "month", "notes": account.notes}

    return page_of("scheduled", bank.scheduled, asked, show)
