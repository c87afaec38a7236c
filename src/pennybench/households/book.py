"""The ledger during generation. Events run in date order and can read the balances so far."""

import datetime
import enum
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from pennybench.base.errors import InputError, at
from pennybench.base.expressions import Function, Scope
from pennybench.base.values import Value, as_date, as_list, cents, unknown
from pennybench.households.draws import Draws
from pennybench.households.model import DEBT_TYPES, ZERO, Kind, Transaction
from pennybench.households.schedules import in_month, occurrences
from pennybench.households.spec import AccountSpec, HouseholdSpec, Schedule

Date = datetime.date


class Phase(enum.IntEnum):
    """The order of events within a day."""

    INCOME = enum.auto()
    SPENDING = enum.auto()
    TRANSFERS = enum.auto()
    CLOSING = enum.auto()


@dataclass(frozen=True)
class Event:
    date: Date
    phase: Phase
    happen: Callable[[Date], None]


def in_force(first: str, changes: Mapping[str, str], day: Date, scope: Scope) -> str:
    """The expression that applies on a day, given the dates on which it changes."""
    begun = [(since, new) for when, new in changes.items() if (since := as_date(scope.evaluate(when))) <= day]
    return max(begun)[1] if begun else first


class Book:
    def __init__(
        self, spec: HouseholdSpec, variant: int, functions: Mapping[str, Function], parameters: dict[str, str]
    ) -> None:
        self.spec = spec
        self.varied = variant != 0
        self.draws = Draws(spec.seed, variant)
        self.first = in_month(spec.as_of, 1, -11)
        self.last = spec.as_of
        self.rows: list[Transaction] = []
        self._functions = functions
        self._parameters = parameters
        self._accounts = {account.id: account for account in spec.accounts}
        self.plain = Scope(functions, parameters)
        self.names: dict[str, str] = {}
        self.openings: dict[str, Decimal] = {}
        for account in spec.accounts:
            with at(f"accounts > {account.id}"):
                self.names[account.id] = self.plain.render(account.name)
                opening = cents(self.plain.number(account.opening))
                self.openings[account.id] = -abs(opening) if account.type in DEBT_TYPES else opening
        self.balances = dict(self.openings)
        self.credits = dict.fromkeys(self.balances, ZERO)
        self.last_debit: dict[str, Date] = {}
        self._dated = {name: amount * self.first.toordinal() for name, amount in self.openings.items()}

    def adopt(self, rows: Sequence[Transaction]) -> None:
        """Use a real bank export, oldest row first. Opening balances are derived from the closing ones."""
        if rows[-1].date > self.last:
            raise InputError(f"the ledger runs to {rows[-1].date}, past `as_of`. Move `as_of`, or drop it")
        self.first, self.rows = rows[0].date, list(rows)
        for account in self.spec.accounts:
            with at(f"accounts > {account.id}"):
                closing = cents(self.plain.number(str(account.closing)))
            self.balances[account.id] = -abs(closing) if account.type in DEBT_TYPES else closing
        self.openings = dict(self.balances)
        for row in rows:
            self.openings[row.account] -= row.amount

    def account(self, name: Value) -> AccountSpec:
        if not isinstance(name, str) or name not in self._accounts:
            raise unknown("account", name, self._accounts)
        return self._accounts[name]

    def scope(self, draws: Draws, **more: Function) -> Scope:
        """A scope for one entry's expressions, with its own random draws and the balances so far."""
        live: dict[str, Function] = {
            "between": draws.between,
            "pick": draws.pick,
            "balance": self._balance,
            "owed": lambda account: -self._balance(account),
        }
        return Scope({**self._functions, **live, **more}, self._parameters)

    def dates(self, schedule: Schedule, draws: Draws, first: Date | None = None) -> list[Date]:
        stream = draws.stream("dates")
        return occurrences(schedule, self.plain, stream, first or self.first, self.last, self.varied)

    def post(self, day: Date, account: str, amount: Decimal, kind: Kind, **fields: Any) -> None:
        if not amount or not self.first <= day <= self.last:
            return
        amount = cents(amount)
        fields["owner"] = fields.get("owner") or self.account(account).owner
        self.rows.append(Transaction(date=day, account=account, amount=amount, kind=kind, **fields))
        self.balances[account] += amount
        self._dated[account] += amount * day.toordinal()
        if amount > 0:
            self.credits[account] += amount
        else:
            self.last_debit[account] = day

    def move(
        self,
        day: Date,
        source: str,
        target: str,
        amount: Decimal,
        counts_as: Kind | None = None,
        **fields: Any,
    ) -> None:
        """Both legs of a transfer. At most one of them counts as spending or income."""
        if amount <= 0:
            return
        receiver = self.account(target).type
        kind = counts_as or ("spending" if receiver == "loan" else "transfer")
        usual = {"credit_card": "Credit Card Payment", "loan": self.account(target).category}
        fields["category"] = fields.get("category") or usual.get(receiver, "Transfer")
        fields["link"] = str(len(self.rows))
        verb = "PAYMENT" if receiver in DEBT_TYPES else "TRANSFER"
        legs: tuple[tuple[str, Decimal, str, str, Kind], ...] = (
            (source, -amount, "TO", target, "transfer" if kind == "income" else kind),
            (target, amount, "FROM", source, "transfer" if kind == "spending" else kind),
        )
        for account, signed, direction, other, leg_kind in legs:
            wording = {
                "merchant": fields.get("merchant") or self.names[other],
                "statement": fields.get("statement") or f"{verb} {direction} {self.names[other].upper()}",
            }
            self.post(day, account, signed, leg_kind, **(fields | wording))

    def balance_days(self, account: str, day: Date) -> Decimal:
        """The sum of the account's end-of-day balances, from the first day through this one."""
        return self.balances[account] * (day.toordinal() + 1) - self._dated[account]

    def _balance(self, account: Value) -> Decimal:
        return sum((self.balances[self.account(name).id] for name in as_list(account)), ZERO)
