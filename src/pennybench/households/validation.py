"""Checks that a household is consistent enough to compute answer keys from."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from pennybench.base.errors import InputError
from pennybench.base.values import money
from pennybench.facts.table import FactTable
from pennybench.households.export import context_text
from pennybench.households.measures import Measures
from pennybench.households.memories import visible_memories
from pennybench.households.model import DEBT_TYPES, ZERO, Household, Transaction
from pennybench.households.queries import Ledger, total


def household_problems(household: Household, facts: FactTable) -> list[str]:
    """One line for each problem, so an empty list means that the household is valid."""
    if strays := list(_stray_rows(household)):
        return strays  # nothing else can be measured on such a ledger
    ids = Counter(memory.id for memory in visible_memories(household))
    return [
        *_balances(household),
        *_transfers(household),
        *_pay_stubs(household),
        *_expressions(household, facts),
        *_giveaways(household),
        *(f"memories > {name}: another memory has this id. Rename it" for name in ids if ids[name] > 1),
        *(
            f"stated_facts: no fact is called {name}"
            for name in household.stated_facts
            if not facts.find(name)
        ),
    ]


def _stray_rows(household: Household) -> Iterator[str]:
    accounts = {account.id for account in household.accounts}
    for row in household.transactions:
        if row.account not in accounts:
            yield f"{row.date} {row.merchant}: no account is called {row.account}"
        if not household.start <= row.date <= household.as_of:
            yield f"{row.date} {row.merchant}: outside {household.start} to {household.as_of}"


def _balances(household: Household) -> Iterator[str]:
    ledger = Ledger(household)
    for account in household.accounts:
        place, daily = f"accounts > {account.id}", ledger.daily_balances(account.id)
        if (reached := daily[household.as_of]) != account.balance:
            yield f"{place}: does not reconcile. Its rows give {money(reached)}, not {money(account.balance)}"
        if account.holdings and sum((one.value for one in account.holdings), ZERO) != account.balance:
            yield f"{place}: its holdings do not add up to its balance"
        if household.real_ledger:
            continue  # real accounts do go overdrawn or over their limit
        day = min(daily, key=daily.__getitem__)
        lowest = f"{money(daily[day])} on {day}"
        if account.limit is not None and -daily[day] > account.limit:
            yield f"{place}: goes over its limit, to {lowest}. Raise `limit`, pay more or spend less"
        if account.type not in DEBT_TYPES and account.overdraft_fee is None and daily[day] < 0:
            yield f"{place}: falls to {lowest}. Raise `opening`, spend less or give it an `overdraft_fee`"


def _transfers(household: Household) -> Iterator[str]:
    linked: dict[str, list[Transaction]] = defaultdict(list)
    for row in household.transactions:
        if row.link:
            linked[row.link].append(row)
    for legs in linked.values():
        if len(legs) != 2 or total(legs) or legs[0].account == legs[1].account:
            yield f"{legs[0].date} {legs[0].merchant}: a transfer needs two opposite legs in two accounts"


def _pay_stubs(household: Household) -> Iterator[str]:
    for stub in household.paychecks:
        if stub.gross - sum(stub.withheld.values(), ZERO) != stub.net:
            yield f"jobs > {stub.job}: net pay on {stub.date} does not follow from gross"


def _expressions(household: Household, facts: FactTable) -> Iterator[str]:
    measures = Measures(household, facts)
    for name in household.measures:
        try:
            measures.evaluate(name)
        except InputError as error:
            yield f"measures > {name}: {str(error).removeprefix(f'`{name}`: ')}"
    for section, planted in (("opportunities", household.opportunities), ("traps", household.traps)):
        for one in planted:
            try:
                if not measures.holds(one.condition):
                    yield f"{section} > {one.id}: its condition does not hold: {one.condition.strip()}"
            except InputError as error:
                yield f"{section} > {one.id}: {error}"


def _giveaways(household: Household) -> Iterator[str]:
    visible = " ".join(context_text(household).lower().split())
    for one in (*household.opportunities, *household.traps):
        for words in one.never_say:
            phrase = " ".join(words.lower().split())
            if phrase in visible and re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", visible):
                yield f'{one.id}: the visible data says "{words}", which gives it away. Reword it'
