"""What contenders are given: files for a product, or one text for a prompt. Both hold the same data."""

import re
from collections.abc import Iterable

from pennybench.base.records import to_json
from pennybench.base.tables import csv_text
from pennybench.base.values import cents, money
from pennybench.households.memories import visible_memories
from pennybench.households.model import CASH_TYPES, DEBT_TYPES, Household, Memory, Transaction
from pennybench.households.queries import total

_COLUMNS = (
    "Date",
    "Merchant",
    "Category",
    "Account",
    "Original Statement",
    "Notes",
    "Amount",
    "Tags",
    "Owner",
)


def export_files(household: Household) -> dict[str, str]:
    """Relative file names, and the text of each."""
    files = {
        "transactions.csv": _transactions_csv(household, household.transactions),
        "balances.csv": balances_csv(household),
        "memories.json": to_json(product_memories(household)),
    }
    for account in household.accounts:
        if rows := [row for row in household.transactions if row.account == account.id]:
            name = "accounts/" + re.sub(r"[^a-z0-9_]+", "_", account.id.lower())
            while f"{name}.csv" in files:
                name += "_"
            files[f"{name}.csv"] = _transactions_csv(household, rows)
    return files


def product_memories(household: Household) -> list[Memory]:
    """The visible memories plus today's date, since a product would otherwise use its own clock."""
    return [Memory(id="profile_today", text=f"Today is {household.as_of}."), *visible_memories(household)]


def memory_texts(household: Household) -> list[str]:
    return [memory.text for memory in visible_memories(household)]


def balances_csv(household: Household) -> str:
    rows = [(household.as_of, cents(account.balance), account.name) for account in household.accounts]
    return csv_text(("Date", "Balance", "Account"), rows)


def context_text(household: Household) -> str:
    """All the visible data, for the full-context prompt."""
    left_out = {"Tags"} | ({"Owner"} if len({row.owner for row in household.transactions}) < 2 else set())
    columns = [column for column in _COLUMNS if column not in left_out]
    ledger = _transactions_csv(household, household.transactions, columns)
    return "\n".join(
        [
            f"What is known about {household.name} on {household.as_of}:",
            *(f"- {text}" for text in memory_texts(household)),
            "\nBalances (debts are negative):",
            f"```csv\n{balances_csv(household)}```",
            f"\nTransactions from {household.start} to {household.as_of} (money out is negative):",
            f"```csv\n{ledger}```\n",
        ]
    )


def control_totals(household: Household) -> list[tuple[str, str]]:
    """Figures that show whether a product imported the data. None depends on how it categorizes rows."""
    totals = [("Number of transactions", f"{len(household.transactions):,}")]
    banked = [account for account in household.accounts if account.type in (*CASH_TYPES, *DEBT_TYPES)]
    for account in (banked or household.accounts)[:1]:
        totals.append((f"Balance of {account.name} on {household.as_of}", money(account.balance)))
    shops: dict[str, list[Transaction]] = {}
    for row in household.transactions:
        shops.setdefault(row.merchant, []).append(row)
    paid = [rows for rows in shops.values() if all(row.amount < 0 for row in rows)]
    if rows := max(paid, key=len, default=None):
        label = f"Paid to {rows[0].merchant} from {household.start} to {household.as_of} ({len(rows)} in all)"
        totals.append((label, money(-total(rows))))
    return totals


def _transactions_csv(
    household: Household, rows: Iterable[Transaction], columns: Iterable[str] = _COLUMNS
) -> str:
    names = {account.id: account.name for account in household.accounts}
    places = [_COLUMNS.index(column) for column in columns]
    cells = (
        (
            row.date,
            row.merchant,
            row.category,
            names.get(row.account, row.account),
            row.statement,
            row.notes,
            cents(row.amount),
            None,  # the ledger's own tags are part of the answer key
            row.owner,
        )
        for row in rows
    )
    return csv_text(
        [_COLUMNS[place] for place in places], ([row[place] for place in places] for row in cells)
    )
