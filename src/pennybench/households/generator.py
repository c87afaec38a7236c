"""Generates twelve months of a household's data from its file and a variant number."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import partial

from pennybench.base.errors import InputError, at
from pennybench.base.expressions import Names, Scope
from pennybench.base.values import as_date, as_number, as_whole, cents, literal
from pennybench.facts.table import FactTable
from pennybench.households.book import Book, Event
from pennybench.households.draws import Draws
from pennybench.households.entries import entry_events, transfer_events
from pennybench.households.finance import TaxRules
from pennybench.households.functions import general_functions
from pennybench.households.measures import Measures
from pennybench.households.model import (
    ZERO,
    Account,
    Holding,
    Household,
    Memory,
    Paycheck,
    Planted,
    Transaction,
)
from pennybench.households.payroll import Payroll
from pennybench.households.servicing import account_events
from pennybench.households.spec import AccountSpec, HouseholdSpec, Parameter, PlantedSpec


def generate(
    household_id: str,
    spec: HouseholdSpec,
    facts: FactTable,
    variant: int = 0,
    real_rows: Sequence[Transaction] = (),
) -> Household:
    functions = general_functions(facts, spec.profile.filing_status)
    parameters = {"as_of": str(spec.as_of)}
    for name, parameter in spec.parameters.items():
        with at(f"parameters > {name}"):
            draws = Draws(spec.seed, variant, "parameter", name) if variant else None
            parameters[name] = _chosen(parameter, Scope(functions, parameters), draws)
    book = Book(spec, variant, functions, parameters)
    stubs: list[Paycheck] = []
    if real_rows:
        book.adopt(real_rows)
    else:
        _run(book, TaxRules(facts), stubs)
    household = Household(
        id=household_id,
        name=spec.name,
        start=book.first,
        as_of=book.last,
        profile=spec.profile,
        accounts=tuple(_closed(book, account) for account in spec.accounts),
        transactions=tuple(book.rows),
        paychecks=tuple(stubs),
        stated_facts=spec.stated_facts,
        parameters=parameters,
        measures=spec.measures,
        real_ledger=bool(real_rows),
        loose_merchants=bool(real_rows),
    )
    return _described(household, spec, facts)


def _described(household: Household, spec: HouseholdSpec, facts: FactTable) -> Household:
    """Render the profile, memories, opportunities and traps. Their templates may query the ledger."""
    measures = Measures(household, facts)
    with at("profile"):
        texts = {
            name: measures.render(getattr(spec.profile, name)) for name in ("summary", "employer", "location")
        }
        profile = spec.profile.model_copy(
            update={**texts, "goals": tuple(map(measures.render, spec.profile.goals))}
        )
    memories = []
    for name, template in spec.memories.items():
        with at(f"memories > {name}"):
            memories.append(Memory(id=name, text=measures.render(template).strip()))
    return household.model_copy(
        update={
            "profile": profile,
            "memories": tuple(memories),
            "opportunities": tuple(_planted("opportunities", one, measures) for one in spec.opportunities),
            "traps": tuple(_planted("traps", one, measures) for one in spec.traps),
        }
    )


def _chosen(parameter: Parameter, scope: Scope, draws: Draws | None) -> str:
    """The parameter's value as an expression. With no draws, it is the base value."""
    if parameter.choices:
        return draws.pick(parameter.choices) if draws else parameter.choices[0]
    if draws is None or parameter.range is None:
        return literal(scope.evaluate(str(parameter.value)))
    low, high = map(scope.evaluate, parameter.range)
    if isinstance(low, datetime.date):
        step = as_whole(parameter.step)
        return literal(low + datetime.timedelta(step * draws.whole(0, (as_date(high) - low).days // step)))
    steps = int((as_number(high) - as_number(low)) / parameter.step)
    return literal(as_number(low) + parameter.step * draws.whole(0, steps))


def _sources(
    book: Book, rules: TaxRules, stubs: list[Paycheck]
) -> Iterator[tuple[str, Callable[[], list[Event]]]]:
    for job in book.spec.jobs:
        with at(f"jobs > {job.id}"):
            payroll = Payroll(book, job, rules, stubs)
        yield f"jobs > {job.id}", payroll.events
    for entry in book.spec.income:
        yield f"income > {entry.id}", partial(entry_events, book, entry, "income")
    for entry in book.spec.spending:
        yield f"spending > {entry.id}", partial(entry_events, book, entry, "spending")
    for transfer in book.spec.transfers:
        yield f"transfers > {transfer.id}", partial(transfer_events, book, transfer)
    for account in book.spec.accounts:
        yield f"accounts > {account.id}", partial(account_events, book, account)


def _run(book: Book, rules: TaxRules, stubs: list[Paycheck]) -> None:
    agenda: list[tuple[Event, str]] = []
    for place, events in _sources(book, rules, stubs):
        with at(place):
            earliest = datetime.date.min if place.startswith("jobs") else book.first
            agenda += [(event, place) for event in events() if earliest <= event.date <= book.last]
    for event, place in sorted(agenda, key=lambda item: (item[0].date, item[0].phase)):
        with at(place):
            event.happen(event.date)


def _closed(book: Book, account: AccountSpec) -> Account:
    scope, balance = book.plain, book.balances[account.id]
    with at(f"accounts > {account.id}"):
        return Account(
            id=account.id,
            name=book.names[account.id],
            type=account.type,
            owner=account.owner,
            opening=book.openings[account.id],
            balance=balance,
            apr=_optional(scope, account.apr, {}),
            apy=_optional(scope, account.apy, {}),
            limit=_optional(scope, account.limit, {}),
            payment=_optional(scope, account.pay if account.type == "loan" else None, {"today": book.last}),
            overdraft_fee=_optional(scope, account.overdraft_fee, {}),
            notes=scope.render(account.notes).strip(),
            holdings=_holdings(account, balance, scope),
        )


def _holdings(account: AccountSpec, balance: Decimal, scope: Scope) -> tuple[Holding, ...]:
    shares = [scope.number(holding.share) for holding in account.holdings]
    if shares and sum(shares) != 100:
        raise InputError(f"the shares of its holdings add up to {sum(shares)}. Make them 100")
    values = [cents(balance * share / 100) for share in shares[:-1]]
    values.append(balance - sum(values, ZERO))
    return tuple(
        Holding(
            name=scope.render(holding.name),
            value=value,
            expense_ratio=_optional(scope, holding.expense_ratio, {}),
            cost_basis=cents(scope.number(holding.cost_basis, {"value": value}))
            if holding.cost_basis
            else None,
        )
        for holding, value in zip(account.holdings, values, strict=False)
    )


def _optional(scope: Scope, expression: str | None, names: Names) -> Decimal | None:
    return None if expression is None else scope.number(expression, names)


def _planted(section: str, planted: PlantedSpec, measures: Measures) -> Planted:
    with at(f"{section} > {planted.id}"):
        value = _optional(measures, planted.yearly_value, {})
        return Planted(
            id=planted.id,
            description=measures.render(planted.description).strip(),
            condition=planted.condition,
            yearly_value=None if value is None else cents(value),
            never_say=tuple(map(measures.render, planted.never_say)),
        )
