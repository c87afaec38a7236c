"""Holding the amounts to a file's running balance."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal

from pennybench.base.values import money
from pennybench.households.ledgers.rows import BankRow, Notes
from pennybench.households.model import DEBT_TYPES, ZERO

# By line, the balances on rows that were left out, such as the opening balance.
OtherBalances = Mapping[int, Decimal]


def oldest_first(rows: Sequence[BankRow]) -> Sequence[BankRow]:
    return rows if rows[0].date <= rows[-1].date else rows[::-1]


def breaks(rows: Sequence[BankRow], other_balances: OtherBalances, sign: int) -> list[BankRow]:
    """The rows of one account whose balance does not follow, if `sign` times the amount is added to it."""
    opening = opening_balance(rows, other_balances)
    return min(_row_breaks(rows, other_balances, sign, opening), _day_breaks(rows, sign, opening), key=len)


def opening_balance(rows: Sequence[BankRow], other_balances: OtherBalances) -> Decimal | None:
    """The balance on the line next to the oldest row, at the outer end."""
    if rows[0].date == rows[-1].date:
        return None  # the file may run either way
    oldest = oldest_first(rows)[0]
    return other_balances.get(oldest.source.line + (-1 if oldest is rows[0] else 1))


def _row_breaks(
    rows: Sequence[BankRow], other_balances: OtherBalances, sign: int, opening: Decimal | None
) -> list[BankRow]:
    """Each row but the oldest starts from another row's balance, in whatever order the file lists them."""
    stated = [(row, row.balance) for row in oldest_first(rows) if row.balance is not None]
    unused = Counter([*(balance for _, balance in stated), *other_balances.values()])
    broken = []
    for row, balance in reversed(stated):
        before = balance - sign * row.amount
        unused[before] -= 1
        if unused[before] < 0:
            broken.append(row)
    if opening is not None:
        return broken[::-1]
    first_day = min(row.date for row in rows)
    oldest = next((row for row in broken[::-1] if row is stated[0][0] or row.date == first_day), None)
    return [row for row in broken[::-1] if row is not oldest]


def _day_breaks(rows: Sequence[BankRow], sign: int, opening: Decimal | None) -> list[BankRow]:
    """For banks that give only each day's last balance, on one of its rows or on all."""
    days: dict[datetime.date, list[BankRow]] = defaultdict(list)
    for row in rows:
        days[row.date].append(row)
    moved, broken = ZERO, []
    for day in sorted(days):
        moved += sign * sum(row.amount for row in days[day])
        stated = {row.balance: row for row in days[day] if row.balance is not None}
        if len(stated) > 1:
            return list(rows)
        for balance, row in stated.items():
            broken += [row] * (opening not in (None, balance - moved))
            opening = balance - moved
    return broken


def check_running_balance(rows: Sequence[BankRow], other_balances: OtherBalances, notes: Notes) -> None:
    stated = [row for row in rows if row.balance is not None]
    if len(stated) < 2:
        return
    account = rows[0].account
    signs = (1, -1) if account.type in DEBT_TYPES else (1,)  # a card's balance may be what is owed
    broken = min((breaks(rows, other_balances, sign) for sign in signs), key=len)
    for row in broken:
        notes.unsure(
            row,
            "its running balance does not follow from the row before. A row is missing or repeated, or an "
            "amount is wrong. Export the file again",
        )
    if not broken:
        notes.about(rows[0].file, f"the rows of {account.id} agree with the running balance", warning=False)


def closing_doubt(rows: Sequence[BankRow], closing: Decimal) -> str | None:
    """Compares an account's `closing` with the running balances of its last day."""
    last_day = max(row.date for row in rows)
    stated = [row.balance for row in oldest_first(rows) if row.date == last_day and row.balance is not None]
    is_debt = rows[0].account.type in DEBT_TYPES
    if not stated or any(closing == balance or (is_debt and closing == -balance) for balance in stated):
        return None
    return (
        f"its `closing` is {money(abs(closing) if is_debt else closing)}, but its running balance on "
        f"{last_day} is {money(stated[-1])}. Every balance is worked out from `closing`"
    )
