"""A household's bank. It holds all that the full-context prompt shows, and nothing else."""

import textwrap
from collections.abc import Iterator, Mapping
from decimal import Decimal

from pennybench.bank.ids import Ids
from pennybench.bank.state import (
    Bank,
    BankAccount,
    BankDocument,
    BankHolding,
    BankTransaction,
    DocumentKind,
    LoanPayment,
)
from pennybench.base.values import cents, formatted
from pennybench.households.memories import account_text, pay_memories, personal_memories
from pennybench.households.model import Account, Household

_TITLE_CHARS = 100


def bank_of(household: Household, variant: int = 0) -> Bank:
    """Each variant has ids of its own. The accounts are in the household's order."""
    ids = Ids(variant)
    accounts = {account.id: _account(account, ids) for account in household.accounts}
    return Bank(
        name=household.name,
        start=household.start,
        today=household.as_of,
        accounts=tuple(accounts.values()),
        transactions=tuple(_transactions(household, accounts, ids)),
        holdings=tuple(_holdings(household, accounts, ids)),
        loan_payments=tuple(
            LoanPayment(id=ids.new("sch", one.id), account=one.id, amount=one.monthly_payment)
            for one in accounts.values()
            if one.monthly_payment and one.balance < 0  # a loan that is paid off still shows its terms
        ),
        documents=tuple(
            BankDocument(id=ids.new("doc", text), kind=kind, title=title, text=text)
            for kind, title, text in _documents(household)
        ),
    )


def _account(account: Account, ids: Ids) -> BankAccount:
    return BankAccount(
        id=ids.new("acct", account.name),
        name=account.name,
        type=account.type,
        balance=cents(account.balance),
        owner="" if account.owner == "Shared" else account.owner,
        apy=_rate(account.apy),
        apr=_rate(account.apr),
        credit_limit=_money(account.limit),
        monthly_payment=_money(account.payment),
        overdraft_fee=_money(account.overdraft_fee),
        notes=account.notes,
    )


def _transactions(
    household: Household, accounts: Mapping[str, BankAccount], ids: Ids
) -> Iterator[BankTransaction]:
    several_owners = len({row.owner for row in household.transactions}) > 1
    shown = [
        {
            "date": row.date,
            "account": accounts[row.account].id,
            "merchant": row.merchant,
            "category": row.category,
            "amount": cents(row.amount),
            "statement": row.statement,
            "notes": row.notes,
            "owner": row.owner if several_owners else "",
        }
        for row in household.transactions
    ]
    # The ledger lists a day's rows in the order of the household's file, which could point to a planted one.
    for row in sorted(shown, key=lambda row: tuple(row.values())):
        yield BankTransaction.model_validate({"id": ids.new("txn", *row.values()), **row})


def _holdings(household: Household, accounts: Mapping[str, BankAccount], ids: Ids) -> Iterator[BankHolding]:
    for account in household.accounts:
        for holding in account.holdings:
            yield BankHolding(
                id=ids.new("hold", account.name, holding.name),
                account=accounts[account.id].id,
                name=holding.name,
                value=cents(holding.value),
                expense_ratio=_rate(holding.expense_ratio),
                cost_basis=_money(holding.cost_basis),
            )


def _documents(household: Household) -> Iterator[tuple[DocumentKind, str, str]]:
    for memory in personal_memories(household):
        yield "note", textwrap.shorten(memory.text, _TITLE_CHARS, placeholder="..."), memory.text
    for account in household.accounts:
        yield "account terms", account.name, account_text(account)
    for memory in pay_memories(household):
        yield "pay stub", memory.text.rpartition(": gross ")[0], memory.text


def _money(amount: Decimal | None) -> Decimal | None:
    return None if amount is None else cents(amount)


def _rate(rate: Decimal | None) -> Decimal | None:
    """Rounded as the prompt rounds it."""
    return None if rate is None else Decimal(formatted(rate, "percent").rstrip("%").replace(",", ""))
