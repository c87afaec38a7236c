"""Automatic account activity: statements, interest, loan payments, overdraft fees and market moves."""

import datetime
from decimal import Decimal

from pennybench.base.errors import InputError
from pennybench.base.values import as_date, cents
from pennybench.households.book import Book, Date, Event, Phase
from pennybench.households.finance import monthly_interest
from pennybench.households.model import CASH_TYPES, ZERO, Kind
from pennybench.households.queries import days_between
from pennybench.households.schedules import day_of_month, in_month, monthly
from pennybench.households.spec import AccountSpec

_GRACE = datetime.timedelta(25)
_SMALLEST_MINIMUM = Decimal(35)


def account_events(book: Book, account: AccountSpec) -> list[Event]:
    if account.pay_from:
        book.account(account.pay_from)
    if account.type == "credit_card":
        return _Card(book, account).events()
    if account.type == "loan":
        return _loan(book, account)
    events: list[Event] = []
    terms = ((_interest, account.apy), (_market, account.growth), (_overdrafts, account.overdraft_fee))
    for make_events, expression in terms:
        if expression:
            events += make_events(book, account, book.plain.number(expression))
    return events


def _post(
    book: Book, day: Date, account: AccountSpec, amount: Decimal, kind: Kind, what: str, tag: str
) -> None:
    wording = {"merchant": book.names[account.id], "category": what, "statement": what.upper()}
    book.post(day, account.id, cents(amount), kind, tags=(f"{account.id}_{tag}",), **wording)


def _pay(book: Book, day: Date, account: AccountSpec, amount: Decimal) -> None:
    due = min(cents(amount), -book.balances[account.id])
    book.move(day, str(account.pay_from), account.id, due, tags=(f"{account.id}_payment",))


class _Card:
    """A credit card's billing cycle. Its opening balance is taken as the previous statement's balance."""

    def __init__(self, book: Book, account: AccountSpec) -> None:
        self._book = book
        self._account = account
        self._scope = book.scope(book.draws.stream("account", account.id))
        self._apr = book.plain.number(account.apr or "0")
        self._statement = -book.openings[account.id]
        self._interest = self._credits = self._balance_days = ZERO

    def events(self) -> list[Event]:
        day = day_of_month(self._account.statement_day, self._book.plain)
        closings = monthly(in_month(self._book.first, 1, -1), self._book.last, day)
        payments = closings if self._account.pay_from else []
        if closings[0] + _GRACE < self._book.first:
            self._statement = ZERO  # it fell due before the ledger starts, so it cannot be late
        return [Event(closing, Phase.CLOSING, self._close) for closing in closings] + [
            Event(closing + _GRACE, Phase.SPENDING, self._pay) for closing in payments
        ]

    def _pay(self, day: Date) -> None:
        minimum = min(self._statement, max(_SMALLEST_MINIMUM, cents(self._statement / 100) + self._interest))
        names = {"statement": self._statement, "minimum": minimum}
        amount = self._scope.number(self._account.pay or "statement", {**names, "today": day})
        _pay(self._book, day, self._account, amount)

    def _close(self, day: Date) -> None:
        book, card = self._book, self._account.id
        owed_days = self._balance_days - book.balance_days(card, day)
        paid_in_full = book.credits[card] - self._credits >= self._statement
        self._interest = ZERO if paid_in_full else max(ZERO, cents(owed_days * self._apr / 36500))
        _post(book, day, self._account, -self._interest, "spending", "Interest Charge", "interest")
        self._statement = max(ZERO, -book.balances[card])
        self._credits = book.credits[card]
        self._balance_days = book.balance_days(card, day)


def _loan(book: Book, account: AccountSpec) -> list[Event]:
    apr = book.plain.number(account.apr or "0")
    begins = as_date(book.plain.evaluate(account.first_payment)) if account.first_payment else book.first

    def service(day: Date) -> None:
        interest = monthly_interest(-book.balances[account.id], apr)
        # The whole payment is the spending; counting its interest too would count that twice.
        _post(book, day, account, -interest, "other", "Loan Interest", "interest")
        if account.pay and day >= begins:
            _pay(book, day, account, book.plain.number(account.pay, {"today": day}))

    due = monthly(book.first, book.last, day_of_month(account.payment_day, book.plain))
    return [Event(day, Phase.SPENDING, service) for day in due]


def _monthly_rate(yearly_percent: Decimal) -> Decimal:
    if not -100 < yearly_percent <= 1000:
        raise InputError(f"a yearly rate of {yearly_percent}% is out of range. Give it in percent, as in 4.2")
    # Rounded, so that the last digit of a power can never reach a cent on any platform.
    return round((1 + yearly_percent / 100) ** (Decimal(1) / 12) - 1, 12)


def _interest(book: Book, account: AccountSpec, apy: Decimal) -> list[Event]:
    rate, counted = _monthly_rate(apy), ZERO
    kind: Kind = "income" if account.type in CASH_TYPES else "other"

    def credit(day: Date) -> None:
        nonlocal counted
        average = (book.balance_days(account.id, day) - counted) / day.day
        _post(book, day, account, max(ZERO, average * rate), kind, "Interest Earned", "interest")
        counted = book.balance_days(account.id, day)

    return [Event(day, Phase.CLOSING, credit) for day in monthly(book.first, book.last, 31)]


def _market(book: Book, account: AccountSpec, growth: Decimal) -> list[Event]:
    """Monthly gains and losses. All accounts share one random series, which sums to zero over the year."""
    month_ends = monthly(book.first, book.last, 31)
    draws = book.draws.stream("market")
    shocks = {day: 2 * draws.fraction() - 1 for day in month_ends}
    drift = sum(shocks.values(), ZERO) / len(shocks)
    rate, swing = _monthly_rate(growth), book.plain.number(account.swing) / 100

    def revalue(day: Date) -> None:
        change = book.balances[account.id] * (rate + swing * (shocks[day] - drift))
        _post(book, day, account, change, "other", "Market Change", "market")

    return [Event(day, Phase.CLOSING, revalue) for day in month_ends]


def _overdrafts(book: Book, account: AccountSpec, fee: Decimal) -> list[Event]:
    def check(day: Date) -> None:
        if book.balances[account.id] < 0 and book.last_debit.get(account.id) == day:
            _post(book, day, account, -fee, "spending", "Overdraft Fee", "overdraft")

    return [Event(day, Phase.CLOSING, check) for day in days_between(book.first, book.last)]
