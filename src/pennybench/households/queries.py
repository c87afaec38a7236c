"""The functions of the expression language that read a household's ledger."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import accumulate
from typing import get_args

from pennybench.base.errors import InputError
from pennybench.base.expressions import Function
from pennybench.base.values import Value, as_date, as_list, as_whole, cents, literal, unknown
from pennybench.households.functions import month_of
from pennybench.households.merchants import merchants_called
from pennybench.households.model import ZERO, Account, Household, Kind, Transaction

_LABELS: dict[str, Callable[[Transaction], Sequence[str]]] = {
    "category": lambda row: (row.category,),
    "merchant": lambda row: (row.merchant,),
    "account": lambda row: (row.account,),
    "tag": lambda row: row.tags,
    "owner": lambda row: (row.owner,),
    "kind": lambda row: (row.kind,),
    "month": lambda row: (month_of(row.date),),
}
_PERIOD_FILTERS = ("month", "exclude_month", "year", "since", "until")
_FILTERS = (*_LABELS, *(f"exclude_{label}" for label in _LABELS), "year", "since", "until")
_ACCOUNT_FIELDS = ("apr", "apy", "limit", "payment", "overdraft_fee", "name")
_HOLDING_FIELDS = ("value", "expense_ratio", "cost_basis")


def total(rows: Iterable[Transaction]) -> Decimal:
    return sum((row.amount for row in rows), ZERO)


def days_between(first: datetime.date, last: datetime.date) -> list[datetime.date]:
    return [first + datetime.timedelta(offset) for offset in range((last - first).days + 1)]


class Ledger:
    """Queries over one household. An unknown category, merchant or account is an error, never a zero."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._accounts = {account.id: account for account in household.accounts}
        self._indexes: dict[str, dict[str, set[int]]] = {}
        self._balances: dict[str, dict[datetime.date, Decimal]] = {}
        self._merchants: dict[str, list[str]] = {}

    def functions(self) -> dict[str, Function]:
        return {
            "spending": self.spending,
            "income": self.income,
            "total": lambda **filters: total(self.rows(**filters)),
            "count": lambda **filters: len(self.rows(**filters)),
            "monthly_spending": lambda **filters: self._monthly(self.spending(**filters), filters),
            "monthly_income": lambda **filters: self._monthly(self.income(**filters), filters),
            "spending_by_month": lambda **filters: self._by_month(self.spending, filters),
            "income_by_month": lambda **filters: self._by_month(self.income, filters),
            "months": lambda **filters: self._months(filters),
            "amounts": lambda **filters: [abs(row.amount) for row in self.rows(**filters)],
            "dates": lambda **filters: [row.date for row in self.rows(**filters)],
            "first_amount": lambda **filters: abs(self._some(filters)[0].amount),
            "first_date": lambda **filters: self._some(filters)[0].date,
            "last_amount": lambda **filters: abs(self._some(filters)[-1].amount),
            "last_date": lambda **filters: self._some(filters)[-1].date,
            "largest_amount": lambda **filters: abs(self._largest(filters).amount),
            "largest_date": lambda **filters: self._largest(filters).date,
            "largest_merchant": lambda **filters: self._largest(filters).merchant,
            "merchant": self._merchant,
            "merchants": lambda **filters: list(dict.fromkeys(row.merchant for row in self.rows(**filters))),
            "top_categories": lambda n, **filters: list(self._top("category", n, filters)),
            "top_category_amounts": lambda n, **filters: list(self._top("category", n, filters).values()),
            "top_merchants": lambda n, **filters: list(self._top("merchant", n, filters)),
            "top_merchant_amounts": lambda n, **filters: list(self._top("merchant", n, filters).values()),
            "balance": self.balance,
            "owed": lambda account, on=None: -self.balance(account, on),
            "net_worth": lambda on=None: self.balance(list(self._accounts), on),
            "lowest_balance": lambda account, **period: min(self._daily(account, period)),
            "average_balance": self._average_balance,
            "account": self._account_field,
            "holding": self._holding_field,
            "payroll": lambda figure, **filters: sum(self._pay(figure, **filters), ZERO),
            "paycheck": self._latest_pay,
        }

    def rows(self, **filters: Value) -> list[Transaction]:
        ledger = self._household.transactions
        kept = set(range(len(ledger)))
        for name, wanted in filters.items():
            if name not in _FILTERS:
                raise unknown("filter", name, _FILTERS)
            label = name.removeprefix("exclude_")
            if label in _LABELS:
                found = self._labelled(label, wanted)
                kept = kept & found if label == name else kept - found
        first, last = self._span(filters)
        return [ledger[place] for place in sorted(kept) if first <= ledger[place].date <= last]

    def spending(self, **filters: Value) -> Decimal:
        return -total(self._of_kind("spending", filters))

    def income(self, **filters: Value) -> Decimal:
        return total(self._of_kind("income", filters))

    def balance(self, account: Value, on: Value | None = None) -> Decimal:
        day = self._household.as_of if on is None else as_date(on)
        if not self._household.start <= day <= self._household.as_of:
            raise self._outside_ledger(day)
        return sum((self.daily_balances(name)[day] for name in as_list(account)), ZERO)

    def daily_balances(self, name: Value) -> dict[datetime.date, Decimal]:
        """The balance at the end of each day."""
        account = self._account(name)
        if account.id not in self._balances:
            moves = dict.fromkeys(self._days, ZERO)
            for row in self.rows(account=account.id):
                moves[row.date] += row.amount
            running = (account.opening + moved for moved in accumulate(moves.values()))
            self._balances[account.id] = dict(zip(moves, running, strict=True))
        return self._balances[account.id]

    @cached_property
    def _days(self) -> list[datetime.date]:
        return days_between(self._household.start, self._household.as_of)

    def _index(self, label: str) -> dict[str, set[int]]:
        if label not in self._indexes:
            always: dict[str, Iterable[str]] = {
                "account": self._accounts,
                "kind": get_args(Kind),
                "month": map(month_of, self._days),
            }
            index: dict[str, set[int]] = {name: set() for name in always.get(label, ())}
            for place, row in enumerate(self._household.transactions):
                for name in _LABELS[label](row):
                    index.setdefault(name, set()).add(place)
            self._indexes[label] = index
        return self._indexes[label]

    def _labelled(self, label: str, wanted: Value) -> set[int]:
        index = self._index(label)
        found: set[int] = set()
        for name in as_list(wanted):
            names = self._names(label, name) if isinstance(name, str) else []
            if not names:
                raise unknown(label, name, index)
            found.update(*(index[one] for one in names))
        return found

    def _names(self, label: str, wanted: str) -> list[str]:
        index = self._index(label)
        if label != "merchant" or not self._household.loose_merchants:
            return [wanted] if wanted in index else []
        if wanted not in self._merchants:
            self._merchants[wanted] = merchants_called(wanted, index)
        return self._merchants[wanted]

    def loose_matches(self) -> dict[str, list[str]]:
        """Each merchant asked for so far that matched other names than its own, with those names."""
        return {wanted: names for wanted, names in self._merchants.items() if names != [wanted]}

    def _of_kind(self, kind: Kind, filters: dict[str, Value]) -> list[Transaction]:
        for label in ("category", "merchant", "tag"):
            for name in as_list(filters.get(label, [])):
                if not self._labelled(label, name) & self._index("kind")[kind]:
                    raise InputError(
                        f"no row of {label} {literal(name)} is {kind}. Use total() for other kinds"
                    )
        return [row for row in self.rows(**filters) if row.kind == kind]

    def _span(self, filters: dict[str, Value]) -> tuple[datetime.date, datetime.date]:
        first, last = _bounds(filters)
        first, last = max(first, self._household.start), min(last, self._household.as_of)
        if first > last:
            raise self._outside_ledger("that period")
        return first, last

    def _outside_ledger(self, what: object) -> InputError:
        return InputError(f"{what} is not in the ledger, {self._household.start} to {self._household.as_of}")

    def _period(self, filters: dict[str, Value]) -> list[datetime.date]:
        first, last = self._span(filters)
        for name in ("month", "exclude_month"):
            self._labelled("month", filters.get(name, []))
        months = as_list(filters.get("month", list(self._index("month"))))
        skipped = as_list(filters.get("exclude_month", []))
        wanted = {month for month in months if month not in skipped}
        return [day for day in days_between(first, last) if month_of(day) in wanted]

    def _months(self, filters: dict[str, Value]) -> list[str]:
        return list(dict.fromkeys(map(month_of, self._period(filters))))

    def _monthly(self, amount: Decimal, filters: dict[str, Value]) -> Decimal:
        return cents(amount / len(self._months(filters)))

    def _by_month(self, measure: Function, filters: dict[str, Value]) -> list[Value]:
        return [measure(**{**filters, "month": month}) for month in self._months(filters)]

    def _some(self, filters: dict[str, Value]) -> list[Transaction]:
        if rows := self.rows(**filters):
            return rows
        raise InputError("no transaction passes all of these filters")

    def _largest(self, filters: dict[str, Value]) -> Transaction:
        return max(self._some(filters), key=lambda row: abs(row.amount))

    def _merchant(self, **filters: Value) -> str:
        return Counter(row.merchant for row in self._some(filters)).most_common(1)[0][0]

    def _top(self, label: str, count: Value, filters: dict[str, Value]) -> dict[str, Decimal]:
        spent: dict[str, Decimal] = defaultdict(Decimal)
        for row in self._of_kind("spending", filters):
            spent[_LABELS[label](row)[0]] -= row.amount
        return dict(sorted(spent.items(), key=lambda item: (-item[1], item[0]))[: as_whole(count)])

    def _daily(self, account: Value, period: dict[str, Value]) -> list[Decimal]:
        for name in period:
            if name not in _PERIOD_FILTERS:
                raise unknown("filter", name, _PERIOD_FILTERS)
        return [self.balance(account, day) for day in self._period(period)]

    def _average_balance(self, account: Value, **period: Value) -> Decimal:
        balances = self._daily(account, period)
        return cents(sum(balances, ZERO) / len(balances))

    def _account(self, name: Value) -> Account:
        if not isinstance(name, str) or name not in self._accounts:
            raise unknown("account", name, self._accounts)
        return self._accounts[name]

    def _account_field(self, name: Value, field: str) -> Value:
        return _field(self._account(name), field, _ACCOUNT_FIELDS)

    def _holding_field(self, account: Value, name: str, field: str = "value") -> Value:
        holdings = {holding.name: holding for holding in self._account(account).holdings}
        if name not in holdings:
            raise unknown("holding", name, holdings)
        return _field(holdings[name], field, _HOLDING_FIELDS)

    def _pay(self, figure: str, job: Value | None = None, **period: Value) -> list[Decimal]:
        """One figure from each stub that has it. Stubs go back to the January before the ledger starts."""
        stubs = self._household.paychecks
        for name in period:
            if name not in ("year", "since", "until"):
                raise unknown("filter", name, ("job", "year", "since", "until"))
        if job is not None:
            for wanted in as_list(job):
                if all(stub.job != wanted for stub in stubs):
                    raise unknown("job", wanted, {stub.job for stub in stubs})
            stubs = tuple(stub for stub in stubs if stub.job in as_list(job))
        if all(figure not in stub.figures for stub in stubs):
            raise unknown("payroll figure", figure, {name for stub in stubs for name in stub.figures})
        first, last = _bounds(period if period.keys() - {"until"} else {"since": self._days[0], **period})
        if last.year < self._household.start.year or first > self._household.as_of:
            raise self._outside_ledger("that period")
        return [
            stub.figures[figure] for stub in stubs if first <= stub.date <= last and figure in stub.figures
        ]

    def _latest_pay(self, figure: str, job: Value | None = None) -> Decimal:
        regular = {stub.job: stub for stub in self._household.paychecks if not stub.label}
        if job is None and len(regular) == 1:
            (job,) = regular
        if job is None and regular:
            raise InputError(f"name the job, with job=. Known: {', '.join(regular)}.")
        if not isinstance(job, str) or job not in regular:
            raise unknown("job", job or "", regular)
        if figure not in regular[job].figures:
            raise unknown("payroll figure", figure, regular[job].figures)
        return regular[job].figures[figure]


def _bounds(filters: dict[str, Value]) -> tuple[datetime.date, datetime.date]:
    first = as_date(filters.get("since", datetime.date.min))
    last = as_date(filters.get("until", datetime.date.max))
    if "year" in filters:
        year = as_whole(filters["year"])
        first, last = max(first, datetime.date(year, 1, 1)), min(last, datetime.date(year, 12, 31))
    return first, last


def _field(record: object, field: str, fields: Sequence[str]) -> Value:
    stated = [name for name in fields if getattr(record, name) is not None]
    if field not in stated:
        raise unknown("field", field, stated)
    value: Value = getattr(record, field)
    return value
