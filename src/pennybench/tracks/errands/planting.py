"""An errand's bank: the household's own, with the clutter and the errand's records among the rest."""

import datetime

from pennybench.bank.posting import changed, replacing
from pennybench.bank.state import Bank, BankTransaction
from pennybench.tracks.errands.errand import Planted


def with_planted(bank: Bank, planted: Planted) -> Bank:
    """Every list is sorted, so that a record's place doesn't show that it was planted."""
    accounts = tuple((bank.accounts_by_id() | {one.id: one for one in planted.accounts}).values())
    for holding in planted.holdings:
        for account in (one for one in accounts if one.id == holding.account):
            accounts = replacing(
                accounts, account.id, changed(account, balance=account.balance + holding.value)
            )
    rows = (_like_its_neighbours(row, bank) for row in planted.transactions)
    # The terms only repeat list_accounts, and would contradict an account that the errand has changed.
    documents = (one for one in (*bank.documents, *planted.documents) if one.kind != "account terms")
    return changed(
        bank,
        accounts=tuple(sorted(accounts, key=lambda one: one.name)),
        transactions=tuple(
            sorted((*bank.transactions, *rows), key=lambda row: (row.date, row.account, row.merchant))
        ),
        holdings=tuple(sorted((*bank.holdings, *planted.holdings), key=lambda one: (one.name, one.id))),
        documents=tuple(
            sorted(documents, key=lambda one: (one.date or datetime.date.min, one.id), reverse=True)
        ),
        payees=tuple(sorted((*bank.payees, *planted.payees), key=lambda one: (one.name, one.id))),
        scheduled=tuple(sorted((*bank.scheduled, *planted.scheduled), key=lambda one: (one.date, one.id))),
        elections=(*bank.elections, *planted.elections),
        faults=(*bank.faults, *planted.faults),
    )


def _like_its_neighbours(row: BankTransaction, bank: Bank) -> BankTransaction:
    """It gets an owner and a statement line if the account's latest row has them."""
    latest = next((one for one in reversed(bank.transactions) if one.account == row.account), row)
    statement = row.statement or (latest.statement and row.merchant.upper())
    return changed(row, owner=row.owner or latest.owner, statement=statement)
