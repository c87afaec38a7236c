"""Transactions that are listed twice, because two downloads overlap."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from pennybench.households.ledgers.rows import BankRow, Notes
from pennybench.households.merchants import shop_of

_SHORTEST_ID = 6  # a shorter one may only number the rows of its download


def without_repeats(rows: Sequence[BankRow], notes: Notes) -> list[BankRow]:
    """Within one file. A repeated header starts another download, pasted below the first."""
    downloads: dict[int, list[BankRow]] = defaultdict(list)
    for row in rows:
        downloads[row.source.section].append(row)
    return without_overlap([_distinct(download, notes) for download in downloads.values()], notes)


def without_overlap(downloads: Sequence[Sequence[BankRow]], notes: Notes) -> list[BankRow]:
    """Each earlier row cancels one later row, so two coffees that both downloads list stay two."""
    kept: list[BankRow] = []
    earlier: dict[tuple[str, datetime.date, Decimal], list[BankRow]] = defaultdict(list)
    for download in downloads:
        unmatched = {key: list(earlier[key]) for key in map(_key, download) if key in earlier}
        new = []
        for row in download:
            alike = unmatched.get(_key(row), [])
            if twin := next((other for other in alike if _is_same(row, other)), None):
                alike.remove(twin)
                notes.left_out(row, f"it repeats a row of {twin.file.name}, as two downloads overlap")
            else:
                new.append(row)
        for row in new:
            if alike := unmatched.get(_key(row), []):
                doubt = f"counted, though {alike[0].file.name} has this amount on this day too"
                notes.unsure(row, f"{doubt}. If the downloads overlap, delete one")
            earlier[_key(row)].append(row)
        kept += new
    return kept


def _distinct(download: Sequence[BankRow], notes: Notes) -> list[BankRow]:
    """Two equal purchases on a day are common, so only the bank's id or balance shows a repeat."""
    first: dict[object, BankRow] = {}
    starts = {
        row.balance + way * row.amount for row in download if row.balance is not None for way in (1, -1)
    }
    undone = {(row.account.id, row.date, -row.amount) for row in download}
    day_balances = {(row.date, row.balance) for row in download}
    per_row = len(day_balances) > len({row.date for row in download})
    per_row = per_row or all(row.balance in starts for row in download)
    kept = []
    for row in download:
        twin = first.setdefault((_key(row), row.merchant, row["Category"], _id(row), row.balance), row)
        # A charge, its reversal and the charge again end on the same balance twice.
        by_balance = per_row and row.balance is not None and row.amount and _key(row) not in undone
        if twin is not row and (by_balance or (_id(row) and row["Notes"] == twin["Notes"])):
            notes.left_out(row, "it repeats an earlier row, with the same id or running balance")
            continue
        if twin is not row and row.amount and not row.ruling:
            notes.unsure(row, "counted, though an earlier row is the same. If it is a repeat, delete it")
        kept.append(row)
    return kept


def _key(row: BankRow) -> tuple[str, datetime.date, Decimal]:
    return row.account.id, row.date, row.amount


def _id(row: BankRow) -> str:
    text = row["Transaction ID"]
    # A spreadsheet rounds long ids to 2.44E+22, which many rows share.
    return text if sum(map(str.isdigit, text)) >= _SHORTEST_ID and "E+" not in text else ""


def _is_same(one: BankRow, other: BankRow) -> bool:
    if _id(one) and _id(other):
        return _id(one) == _id(other)
    shop = shop_of(one.merchant)
    return one.merchant.casefold() == other.merchant.casefold() or (
        shop != "" and shop == shop_of(other.merchant)
    )
