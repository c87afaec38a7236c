"""The tools that search and add up transactions. Both take the same filters."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from typing import Literal

from pydantic import Field

from pennybench.bank.accounts import InAccounts, chosen_accounts
from pennybench.bank.arguments import Day, Texts, not_among
from pennybench.bank.results import Fields, page_of
from pennybench.bank.state import Bank, BankTransaction
from pennybench.base.errors import InputError
from pennybench.households.functions import month_of

_NO_MONEY = Decimal("0.00")


class Filters(InAccounts):
    since: Day | None = Field(default=None, description="The first day, as a real date in YYYY-MM-DD form.")
    until: Day | None = Field(default=None, description="The last day, as a real date in YYYY-MM-DD form.")
    categories: Texts = Field(default=(), description="Only these categories.")
    exclude_categories: Texts = Field(default=(), description="Leave out these categories.")
    merchant: str = Field(default="", description="Text that the merchant's name contains.")
    query: str = Field(
        default="", description="Words that must all be in the id, merchant, category, statement or notes."
    )
    owner: str = Field(default="", description="Only this owner's rows, where rows show an owner.")
    direction: Literal["in", "out"] | None = Field(default=None, description="Omit it for both directions.")
    min_amount: Decimal | None = Field(default=None, ge=0, description="The least dollars, ignoring sign.")
    max_amount: Decimal | None = Field(default=None, ge=0, description="The most dollars, ignoring sign.")


class Search(Filters):
    sort: Literal["newest", "oldest", "largest"] = Field(
        default="newest", description="Which rows come first. The default is newest."
    )


class Sum(Filters):
    group_by: Literal["month", "category", "merchant", "account"] | None = Field(
        default=None, description="Also give the totals of each group."
    )


def search_transactions(bank: Bank, asked: Search) -> Fields:
    rows, accounts = _matching(bank, asked), bank.accounts_by_id()
    if asked.sort != "oldest":
        rows.reverse()
    if asked.sort == "largest":
        rows.sort(key=lambda row: -abs(row.amount))
    return page_of(
        "transactions", rows, asked, lambda row: dict(row) | {"account": accounts[row.account].name}
    )


def sum_transactions(bank: Bank, asked: Sum) -> Fields:
    rows, (since, until) = _matching(bank, asked), _period(bank, asked)
    overall = {"since": since, "until": until, **_totals(rows)}
    if not (label := asked.group_by):
        return overall
    accounts = bank.accounts_by_id()
    groups: dict[str, list[BankTransaction]] = defaultdict(list)
    for row in rows:
        groups[month_of(row.date) if label == "month" else getattr(row, label)].append(row)

    def show(key: str) -> Fields:
        return {label: accounts[key].name if label == "account" else key, **_totals(groups[key])}

    keys = sorted(groups)
    if label != "month":
        keys.sort(key=lambda key: sum(min(row.amount, _NO_MONEY) for row in groups[key]))
    return overall | page_of("groups", keys, asked, show)


def _totals(rows: Sequence[BankTransaction]) -> Fields:
    money_in = sum((row.amount for row in rows if row.amount > 0), _NO_MONEY)
    money_out = sum((-row.amount for row in rows if row.amount < 0), _NO_MONEY)
    return {
        "transactions": len(rows),
        "money_in": money_in,
        "money_out": money_out,
        "net": money_in - money_out,
    }


def _matching(bank: Bank, asked: Filters) -> list[BankTransaction]:
    """Oldest first. An unknown account, category or owner is an error, so that it cannot pass for a zero."""
    since, until = _period(bank, asked)
    least, most = asked.min_amount, asked.max_amount
    if least is not None and most is not None and least > most:
        raise InputError("`min_amount` is more than `max_amount`. Both ignore the sign, so swap them.")
    accounts = chosen_accounts(bank, asked.accounts)
    categories = {row.category for row in bank.transactions}
    wanted = _named("category", asked.categories, categories) or categories
    wanted = wanted - _named("category", asked.exclude_categories, categories)
    owners = _named("owner", filter(None, [asked.owner]), {row.owner for row in bank.transactions} - {""})
    merchant, words = asked.merchant.strip().casefold(), set(asked.query.casefold().split())
    tests: list[Callable[[BankTransaction], bool]] = [
        lambda row: since <= row.date <= until and row.account in accounts and row.category in wanted,
        lambda row: not owners or row.owner in owners,
        lambda row: not asked.direction or (row.amount > 0 if asked.direction == "in" else row.amount < 0),
        lambda row: least is None or abs(row.amount) >= least,
        lambda row: most is None or abs(row.amount) <= most,
        lambda row: merchant in row.merchant.casefold(),
        lambda row: not words or _has_words(row, words),
    ]
    rows: Iterable[BankTransaction] = bank.transactions
    for test in tests:
        rows = filter(test, rows)
    return list(rows)


def _period(bank: Bank, asked: Filters) -> tuple[datetime.date, datetime.date]:
    """The days asked for, cut to those that the records cover."""
    if asked.since and asked.until and asked.since > asked.until:
        raise InputError("`since` is after `until`. Swap them.")
    since, until = max(asked.since or bank.start, bank.start), min(asked.until or bank.today, bank.today)
    if since > until:
        raise InputError(f"The records run from {bank.start} to {bank.today}. Ask for days within them.")
    return since, until


def _named(what: str, names: Iterable[str], known: set[str]) -> set[str]:
    chosen: set[str] = set()
    for name in dict.fromkeys(names):
        if not (found := {one for one in known if one.casefold() == name.strip().casefold()}):
            raise not_among(what, name, known)
        chosen |= found
    return chosen


def _has_words(row: BankTransaction, words: Iterable[str]) -> bool:
    # An id matches only in full, or a search for "cvs" would find the row txn_bcvsdf.
    text = f"{row.merchant} {row.category} {row.statement} {row.notes}".casefold()
    return all(word in text or word == row.id for word in words)
