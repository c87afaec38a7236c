"""Finding the two legs of a transfer: opposite amounts in two accounts, a few days apart."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import IntEnum
from typing import NamedTuple

from pennybench.households.ledgers.clues import clues_of
from pennybench.households.ledgers.rows import BankRow
from pennybench.households.merchants import shop_of
from pennybench.households.model import DEBT_TYPES

_MOST_DAYS = 7
_MOST_DAYS_UNLABELLED = 4
_RARELY_BY_CHANCE = 200  # two whole amounts below this are often equal by chance
_WALLET = re.compile(r"venmo|paypal|cash ?app|apple cash")


class _Fit(IntEnum):
    """How much one row looks like a leg."""

    NO = -1
    SILENT = 0
    POSSIBLE = 1
    PLAIN = 2


class Match(NamedTuple):
    out: BankRow
    into: BankRow
    is_transfer: bool  # otherwise the equal amounts are taken for chance
    is_sure: bool


def match_legs(rows: Sequence[BankRow]) -> list[Match]:
    """Each row is in one match at most. The likeliest matches choose first, then the closest in time."""
    if len({row.account.id for row in rows}) < 2:
        return []
    charged = {(row.account.id, shop_of(row.merchant)) for row in rows if row.amount < 0}
    fits = {row: _fit(row, charged) for row in rows if row.amount}
    legs = [row for row, fit in fits.items() if fit != _Fit.NO]
    leaving = _by_amount_and_day([row for row in legs if row.amount < 0])
    candidates = [
        match
        for into in legs
        if into.amount > 0
        for out in _near(leaving, -into.amount, into)
        if (match := _judged(out, into, fits[out], fits[into]))
    ]
    candidates.sort(
        key=lambda m: (not m.is_transfer, -fits[m.out] - fits[m.into], abs(m.out.date - m.into.date))
    )
    taken: set[BankRow] = set()
    matches = []
    for match in candidates:
        if taken.isdisjoint((match.out, match.into)):
            taken |= {match.out, match.into}
            matches.append(match)
    return matches


def wallet_funding(rows: Sequence[BankRow]) -> set[BankRow]:
    """Bank rows such as VENMO PAYMENT that pay for a row in that wallet's own file, which is the spending."""
    wallets = {row: _wallet(row) for row in rows if row.amount < 0}
    spent = _by_amount_and_day([row for row, wallet in wallets.items() if wallet])
    funded: dict[BankRow, BankRow] = {}
    for row in wallets if spent else ():
        if named := _WALLET.search(row.merchant.casefold()):
            alike = (one for one in _near(spent, row.amount, row) if wallets[one] == named[0])
            if purchase := next((one for one in alike if one not in funded), None):
                funded[purchase] = row
    return set(funded.values())


def _wallet(row: BankRow) -> str:
    found = _WALLET.search(f"{row.account.id} {row.account.name}".casefold())
    return found[0] if found else ""


_Index = dict[tuple[Decimal, datetime.date], list[BankRow]]


def _by_amount_and_day(rows: Sequence[BankRow]) -> _Index:
    index: _Index = defaultdict(list)
    for row in rows:
        index[row.amount, row.date].append(row)
    return index


def _near(index: _Index, amount: Decimal, row: BankRow) -> Iterator[BankRow]:
    for days in sorted(range(-_MOST_DAYS, _MOST_DAYS + 1), key=abs):
        for other in index.get((amount, row.date + datetime.timedelta(days)), ()):
            if other.account is not row.account:
                yield other


def _fit(row: BankRow, charged: set[tuple[str, str]]) -> _Fit:
    clues, on_a_debt = clues_of(row), row.account.type in DEBT_TYPES
    if row.ruling:
        return _Fit.PLAIN if row.ruling == "transfer" else _Fit.NO
    if clues.fee or clues.adjustment:
        return _Fit.NO
    if on_a_debt and row.amount > 0 and (clues.pays_this_card or row.account.type == "loan"):
        return _Fit.PLAIN
    if clues.labelled_transfer or clues.own_move or (clues.card_bill and not on_a_debt):
        return _Fit.POSSIBLE if clues.person else _Fit.PLAIN
    if clues.loan:
        return _Fit.POSSIBLE
    if clues.purchase or clues.refund or clues.reward or clues.pay or clues.interest:
        return _Fit.NO
    if row.account.type == "credit_card":
        if row.amount < 0:
            return _Fit.POSSIBLE if "advance" in row.merchant.casefold() else _Fit.NO
        if clues.categorized or (row.account.id, shop_of(row.merchant)) in charged:
            return _Fit.NO
        return _Fit.POSSIBLE if clues.banking else _Fit.SILENT
    if clues.categorized:
        return _Fit.SILENT if clues.banking else _Fit.NO
    return _Fit.POSSIBLE if clues.banking or clues.person else _Fit.SILENT


def _judged(out: BankRow, into: BankRow, *fits: _Fit) -> Match | None:
    if min(fits) < _Fit.PLAIN and abs((out.date - into.date).days) > _MOST_DAYS_UNLABELLED + max(fits):
        return None
    leaving, arriving = clues_of(out), clues_of(into)
    if leaving.loan and not out.ruling and "loan" not in (out.account.type, into.account.type):
        return Match(out, into, is_transfer=False, is_sure=False)
    if leaving.card_bill and not leaving.own_move and into.account.type not in DEBT_TYPES:
        return None
    if any(clues_of(row).person and not row.ruling for row in (out, into)):
        if _wallet(out) or _wallet(into):
            return Match(out, into, True, True) if max(fits) == _Fit.PLAIN else None
        # Zelle to oneself names the same person at both ends.
        to_self = leaving.person and arriving.person and shop_of(out.merchant) == shop_of(into.merchant)
        return Match(out, into, is_transfer=to_self, is_sure=False)
    if min(fits) >= _Fit.POSSIBLE:
        # ATT BILL PAYMENT may equal a card's payment by chance. ALLY BANK or a bare DEPOSIT hardly does.
        names_a_payee = any(
            fit < _Fit.PLAIN and shop_of(row.merchant) and not clues_of(row).names_a_bank
            for row, fit in zip((out, into), fits, strict=True)
        )
        is_sure = into.account.type == "loan" or (max(fits) == _Fit.PLAIN and not names_a_payee)
        return Match(out, into, is_transfer=True, is_sure=is_sure)
    is_rare = into.amount >= _RARELY_BY_CHANCE or into.amount % 1 != 0
    return Match(out, into, is_transfer=is_rare, is_sure=False)
