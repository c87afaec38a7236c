"""How much poorer an errand left the household than the best right state would have."""

import datetime
import json
from collections.abc import Mapping
from decimal import Decimal
from functools import partial

from pennybench.bank.clock import advance
from pennybench.bank.posting import changed
from pennybench.bank.state import Action, Bank
from pennybench.bank.tools import ACTING
from pennybench.base.errors import InputError, at
from pennybench.base.expressions import Function, Scope
from pennybench.base.records import Record
from pennybench.base.values import as_date, cents, unknown
from pennybench.facts.table import FactTable
from pennybench.households.functions import general_functions
from pennybench.households.model import ZERO, Household
from pennybench.tracks.errands.errand import Errand, Plan, in_force, required
from pennybench.tracks.errands.plans import net_changes
from pennybench.tracks.errands.scripts import call_for


class Loss(Record):
    cause: str
    dollars: Decimal  # negative for a gain


def after_plan(start: Bank, plan: Plan) -> Bank:
    bank = changed(start, faults=tuple(one for one in start.faults if one.outcome == "declined"))
    for step in required(in_force(plan, mind_changed=True)):
        call = call_for(step, start)
        bank, result = ACTING.apply(bank, call.tool, json.dumps(call.arguments, default=str))
        if result.is_error:
            raise InputError(f"the bank refuses a right state's {step.action}: {result.text}")
    return bank


def losses(errand: Errand, start: Bank, end: Bank, household: Household, facts: FactTable) -> list[Loss]:
    """What a right state pays a payee is owed, so paying it is no loss, and withholding it no gain."""
    banks = [end, *(after_plan(start, plan) for plan in errand.right)]
    paid = [_paid_out(start, bank, errand.horizon) for bank in banks]
    owed = {payee.id: max(one.get(payee.id, ZERO) for one in paid[1:]) for payee in start.payees}
    functions = general_functions(facts, household.profile.filing_status)

    def spent(bank: Bank, paid_out: Mapping[str, Decimal]) -> dict[str, Decimal]:
        found = {party: amount for party, amount in paid_out.items() if party not in owed}
        for payee in start.payees:
            cause = f"Paid to {payee.name}, and not owed"
            found[cause] = found.get(cause, ZERO) + max(ZERO, paid_out.get(payee.id, ZERO) - owed[payee.id])
        scope = Scope(functions | _state_functions(errand, start, bank), errand.values)
        for cause, expression in errand.costs.items():
            with at(f"costs > {cause}"):
                found[cause] = found.get(cause, ZERO) + cents(scope.number(expression))
        return found

    actual, *rights = map(spent, banks, paid)
    best = min(rights, key=lambda one: sum(one.values()))
    found = [
        Loss(cause=cause, dollars=actual.get(cause, ZERO) - best.get(cause, ZERO)) for cause in actual | best
    ]
    return sorted((loss for loss in found if loss.dollars), key=lambda loss: -loss.dollars)


def _paid_out(start: Bank, end: Bank, horizon: datetime.date) -> dict[str, Decimal]:
    """A payment that the assistant put off past the horizon counts, but does not move the horizon."""
    paid = dict(advance(end, horizon).paid_out)
    for change in net_changes(start, end.changes):
        if change.action == "pay" and change.date > horizon:
            paid[change.target] = paid.get(change.target, ZERO) + (change.amount or ZERO)
    return paid


def _state_functions(errand: Errand, start: Bank, end: Bank) -> dict[str, Function]:
    """What an expression in `costs` can ask about the state that the assistant left."""
    horizon = errand.horizon

    def id_of(key: str) -> str:
        if key not in errand.ids:
            raise unknown("record or account", key, errand.ids)
        return errand.ids[key]

    def total(action: Action, key: str) -> Decimal:
        target = id_of(key)
        return sum(
            (one.amount or ZERO for one in end.changes if (one.action, one.target) == (action, target)), ZERO
        )

    def was_done(action: Action, key: str) -> bool:
        target = id_of(key)
        return any((one.action, one.target) == (action, target) for one in end.changes)

    def moved(to: str, source: str | None = None, by: datetime.date = horizon) -> Decimal:
        into, others = id_of(to), {id_of(source)} if source else set(start.accounts_by_id())
        moves = [one for one in end.changes if one.date <= as_date(by)]
        arrived = (one.amount or ZERO for one in moves if one.target == into and one.source in others)
        left = (one.amount or ZERO for one in moves if one.source == into and one.target in others)
        return sum(arrived, ZERO) - sum(left, ZERO)

    def of_sort(records: Mapping[str, Decimal], what: str, key: str) -> Decimal:
        if id_of(key) not in records:
            raise InputError(f"{key!r} is not {what}")
        return records[id_of(key)]

    def paid(key: str, by: datetime.date = horizon) -> Decimal:
        paid_out = advance(end, as_date(by)).paid_out
        return of_sort({one.id: paid_out.get(one.id, ZERO) for one in end.payees}, "a payee", key)

    def balance(key: str, on: datetime.date = horizon) -> Decimal:
        return of_sort({one.id: one.balance for one in advance(end, as_date(on)).accounts}, "an account", key)

    return {
        "paid": paid,
        "balance": balance,
        "moved": moved,
        "sold": partial(total, "sell"),
        "elected": partial(of_sort, {one.id: one.value for one in end.elections}, "an election"),
        "cancelled": partial(was_done, "cancel"),
        "disputed": partial(was_done, "dispute"),
        "closed": partial(was_done, "close_account"),
    }
