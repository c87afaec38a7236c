"""Spending, income and transfers: from an entry in the file to events in the ledger."""

import datetime
from decimal import ROUND_FLOOR, Decimal
from typing import Any, Literal

from pennybench.base.errors import InputError
from pennybench.base.expressions import Names
from pennybench.base.values import Value, as_list, cents, nearest, unknown
from pennybench.households.book import Book, Date, Event, Phase, in_force
from pennybench.households.draws import Draws
from pennybench.households.model import CASH_TYPES, DEBT_TYPES, ZERO
from pennybench.households.schedules import season
from pennybench.households.spec import Entry, Merchant, Movement, Transfer


class _Occurrences:
    """Computes the amount and the text fields of each occurrence of one entry."""

    def __init__(self, book: Book, entry: Movement, level: Decimal = Decimal(1)) -> None:
        self._book = book
        self._entry = entry
        self.draws = book.draws.stream("entry", entry.id)
        self._rows_seen = 0
        self._factor = self.draws.stream("vary").factor(entry.vary) if book.varied else Decimal(1)
        self.scope = book.scope(
            self.draws,
            between=lambda low, high: self.draws.between(low, high) * level,
            received=self._received,
        )

    def amount(self, day: Date, expression: str) -> Decimal:
        entry, names = self._entry, {"today": day}
        if entry.when and not self.scope.holds(entry.when, names):
            return ZERO
        amount = self.scope.number(in_force(expression, entry.changes, day, self.scope), names)
        self._rows_seen = len(self._book.rows)
        if not entry.per_month:
            amount *= season(entry, day)
        if amount and self._factor != 1:
            # Only the dollars move, so that 15.99 becomes 17.99 and still looks like a price.
            dollars = abs(amount).to_integral_value(ROUND_FLOOR)
            amount = (abs(amount) - dollars + nearest(dollars * self._factor, Decimal(1))).copy_sign(amount)
        return cents(nearest(amount, entry.round_to) if entry.round_to else amount)

    def fields(self, day: Date, **templates: str | None) -> dict[str, Any]:
        names: Names = {"today": day, "ref": str(self.draws.whole(100_000, 999_999))}
        wording = {"notes": self._entry.notes, **templates}
        return {
            "tags": tuple(dict.fromkeys((self._entry.id, *self._entry.tags))),
            "owner": self._entry.owner,
            **{field: self.scope.render(text or "", names) for field, text in wording.items()},
        }

    def _received(self, tag: Value) -> Decimal:
        spec, wanted = self._book.spec, as_list(tag)
        known = {name for entry in (*spec.income, *spec.transfers) for name in (entry.id, *entry.tags)}
        known |= {job.id for job in spec.jobs} | {bonus.id for job in spec.jobs for bonus in job.bonuses}
        for name in wanted:
            if name not in known:
                raise unknown("tag of income", name, known)
        fresh = self._book.rows[self._rows_seen :]
        return sum(
            (row.amount for row in fresh if row.amount > 0 and any(t in wanted for t in row.tags)), ZERO
        )


def entry_events(book: Book, entry: Entry, section: Literal["spending", "income"]) -> list[Event]:
    spends = section == "spending"
    occurrences = _Occurrences(book, entry, _spending_level(book, entry) if spends else Decimal(1))
    draws = occurrences.draws
    accounts = [book.account(name) for name in entry.account]
    pool = entry.merchants or (Merchant(name=str(entry.merchant)),)
    tastes = draws.stream("tastes")
    weights = [merchant.weight * (tastes.whole(2, 6) if book.varied else 1) for merchant in pool]
    kind = entry.counts_as or section
    refunds: dict[Date, list[tuple[str, Decimal, dict[str, Any]]]] = {}
    wait = datetime.timedelta(entry.refund_after or 0)

    def charge(day: Date) -> None:
        merchant, account = draws.weighted(pool, weights), draws.pick(accounts)
        amount = occurrences.amount(day, str(merchant.amount or entry.amount)) * (-1 if spends else 1)
        name = occurrences.scope.render(merchant.name)
        usual = _usual_statement(book, entry, name, amount, account.type in CASH_TYPES)
        statement = merchant.statement or entry.statement or usual
        fields = occurrences.fields(day, category=entry.category, statement=statement) | {"merchant": name}
        book.post(day, account.id, amount, kind, **fields)
        refunds.setdefault(day + wait, []).append((account.id, -amount, fields))

    def refund(day: Date) -> None:
        for account, amount, fields in refunds.pop(day, []):
            back = {"statement": f"{fields['merchant'].upper()} REFUND", "notes": ""}
            book.post(day, account, amount, kind, **(fields | back))

    days = book.dates(entry, draws)
    events = [Event(day, Phase.SPENDING if spends else Phase.INCOME, charge) for day in days]
    if entry.refund_after is not None:
        events += [Event(day + wait, Phase.TRANSFERS, refund) for day in days]
    return events


def transfer_events(book: Book, transfer: Transfer) -> list[Event]:
    occurrences = _Occurrences(book, transfer)
    source, target = book.account(transfer.account), book.account(transfer.to)
    if source is target:
        raise InputError("`account` and `to` are the same account")

    def move(day: Date) -> None:
        amount = occurrences.amount(day, transfer.amount)
        if target.type in DEBT_TYPES:
            amount = min(amount, -book.balances[target.id])
        fields = occurrences.fields(
            day, category=transfer.category, merchant=transfer.merchant, statement=transfer.statement
        )
        book.move(day, source.id, target.id, amount, transfer.counts_as, **fields)

    return [Event(day, Phase.TRANSFERS, move) for day in book.dates(transfer, occurrences.draws)]


def _spending_level(book: Book, entry: Entry) -> Decimal:
    """A variant's spending multiplier: one factor for the household, times a smaller one per entry."""
    if not book.varied:
        return Decimal(1)
    overall = book.draws.stream("level").factor(book.spec.variation)
    return overall * book.draws.stream("level", entry.id).factor(book.spec.variation // 2)


def _usual_statement(book: Book, entry: Entry, merchant: str, amount: Decimal, at_bank: bool) -> str:
    """A template for the line on a bank statement, such as "NETFLIX ACH DEBIT {ref}"."""
    name = merchant.upper().replace("'", "").replace("{", "{{").replace("}", "}}")
    if amount > 0:
        return f"{name} {'ACH CREDIT' if at_bank else 'CREDIT'} {{ref}}"
    if entry.per_month:
        location = book.spec.profile.location
        place = "" if "{" in location else location.upper().replace(",", "")
        return f"{'POS ' if at_bank else ''}{name} #{Draws(merchant).whole(100, 999)} {place}".strip()
    return f"{name} ACH DEBIT {{ref}}" if at_bank and entry.every else f"{name} {{ref}}"
