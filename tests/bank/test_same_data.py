"""The tools give all that the full-context prompt gives, and nothing that it hides."""

import random
import re
from collections import defaultdict
from decimal import Decimal
from functools import cache
from typing import get_args

import pytest
from support.bank import call, every
from support.suites import bundled_suite

from pennybench.bank.from_household import bank_of
from pennybench.base.expressions import Scope
from pennybench.base.files import bundled
from pennybench.base.values import as_list, formatted, money
from pennybench.households.export import context_text
from pennybench.households.functions import general_functions
from pennybench.households.model import Account, AccountType, Holding, Household, Memory, Transaction
from pennybench.households.queries import Ledger
from pennybench.tracks.advice.answer_keys import resolve_task

every_household = pytest.mark.parametrize("name", sorted(one.name for one in bundled("personas").iterdir()))


def original(name):
    return bundled_suite("extended").personas[name]


@cache
def results(name):
    """Everything that the tools will tell, read page by page."""
    bank = bank_of(original(name))
    profile = call(bank, "get_profile")
    documents = every(bank, "search_documents", "documents", page_size=7)
    return {
        "profile": profile,
        "notes": every(bank, "get_profile", "notes", page_size=7),
        "pay": [call(bank, "read_document", id=stub["id"])["text"] for stub in profile["pay_stubs"]],
        "accounts": every(bank, "list_accounts", "accounts", page_size=7),
        "holdings": every(bank, "list_holdings", "holdings"),
        "scheduled": every(bank, "list_scheduled", "scheduled"),
        "rows": every(bank, "search_transactions", "transactions", sort="oldest", page_size=200),
        "documents": [one | call(bank, "read_document", id=one["id"]) for one in documents],
        "groups": [
            every(bank, "sum_transactions", "groups", group_by=label)
            for label in ("month", "category", "merchant", "account")
        ],
    }


def text_of(value):
    """The values in a result, without the names of its fields."""
    if isinstance(value, dict | list):
        return "\n".join(map(text_of, value.values() if isinstance(value, dict) else value))
    return str(value)


def selectors(household):
    """Each row's hidden kind and tags, by the id that the tools give the row."""

    def looks(row, account):
        return account, row.date, row.merchant, row.category, row.amount, row.statement, row.notes

    bank, hidden = bank_of(household), defaultdict(list)
    names = {account.id: account.name for account in (*household.accounts, *bank.accounts)}
    for row in household.transactions:
        hidden[looks(row, names[row.account])].append({"kind": row.kind, "tags": row.tags})
    return {row.id: hidden[looks(row, names[row.account])].pop(0) for row in bank.transactions}


@cache
def rebuilt(name):
    """The household from tool results. The original lends only the labels that answer keys select by."""
    seen, labels = results(name), selectors(original(name))
    ids = {account.name: account.id for account in original(name).accounts}

    def fields(row, *dropped):
        renamed = {"credit_limit": "limit", "monthly_payment": "payment"}
        return {renamed.get(key, key): value for key, value in row.items() if key not in ("id", *dropped)}

    def within(account, key):
        return [row for row in seen[key] if row["account"] == account["name"]]

    return Household(
        id=name,
        name=seen["profile"]["name"],
        start=seen["profile"]["records_since"],
        as_of=seen["profile"]["today"],
        memories=[Memory(id="", text=text) for text in (*seen["notes"], *seen["pay"])],
        accounts=[
            Account(
                **fields(account),
                id=ids[account["name"]],
                opening=account["balance"] - sum(row["amount"] for row in within(account, "rows")),
                holdings=[Holding(**fields(row, "account")) for row in within(account, "holdings")],
            )
            for account in seen["accounts"]
        ],
        transactions=[
            Transaction(**fields(row, "account"), account=ids[row["account"]], **labels[row["id"]])
            for row in seen["rows"]
        ],
    )


@every_household
def test_every_line_of_the_prompt_can_be_written_from_tool_results(name):
    lines = context_text(original(name)).splitlines()
    assert sorted(context_text(rebuilt(name)).splitlines()) == sorted(lines)
    documents = [document["text"] for document in results(name)["documents"]]
    assert sorted(documents) == sorted(line[2:] for line in lines if line.startswith("- "))


class Inputs(dict):
    """Definitions that note which of them an answer key reads."""

    def __init__(self, definitions):
        super().__init__(definitions)
        self.read = set()

    def __getitem__(self, name):
        self.read.add(name)
        return super().__getitem__(name)


def checked_pay(household, unstated):
    """Pay queries that look for each job's figure in that job's pay stubs, as the tools give them."""
    queries = Ledger(household).functions()
    employers = {stub.job: stub.employer for stub in household.paychecks}

    def checked(query):
        def ask(figure, job=None, **period):
            jobs = {stub.job for stub in household.paychecks if figure in stub.figures}
            for one in as_list(job) if job else jobs:
                stubs = "".join(text for text in results(household.id)["pay"] if employers[one] in text)
                if not re.search(rf"{re.escape(money(query(figure, job=one, **period)))}[;.) ](?!\d)", stubs):
                    unstated.add(figure)
            return query(figure, job=job, **period)

        return ask

    return {name: checked(queries[name]) for name in ("payroll", "paycheck")}


def numbers(text):
    return {Decimal(found.replace(",", "")) for found in re.findall(r"\d[\d,]*(?:\.\d+)?", text)}


def test_every_amount_that_a_core_check_needs_follows_from_tool_results():
    suite, amounts, parameters, unstated_pay = bundled_suite("core"), 0, 0, set()
    for name, household in suite.personas.items():
        inputs = Inputs({"as_of": str(rebuilt(name).as_of), **household.parameters, **household.measures})
        functions = general_functions(suite.facts, household.profile.filing_status)
        scope = Scope(
            functions | Ledger(rebuilt(name)).functions() | checked_pay(household, unstated_pay), inputs
        )
        for spec in suite.specs:
            if (task := suite.tasks[spec.id]).persona_id == name:
                assert resolve_task(spec, name, scope, suite.facts) == task
                amounts += sum(len(check.value) + len(check.between or ()) for check in spec.checks)

        prompt, told = context_text(household), text_of(results(name))
        in_prompt, in_tools = numbers(prompt), numbers(told)
        for parameter in inputs.read & household.parameters.keys():
            for value in as_list(scope.evaluate(parameter)):
                if isinstance(value, Decimal):
                    found = [(value in in_prompt, value in in_tools)]
                else:
                    found = [(form in prompt, form in told) for form in (str(value), formatted(value))]
                assert (True, False) not in found, parameter
                parameters += (True, True) in found
    assert amounts > 200
    assert parameters > 50
    # The prompt doesn't state it either. It is gross pay less the exempt deductions, which both show.
    assert unstated_pay == {"fica_wages"}


@every_household
def test_no_result_shows_a_hidden_name_or_description(name):
    household, told = original(name), text_of(results(name))
    planted = (*household.opportunities, *household.traps)
    hidden = {
        *(label for row in household.transactions for label in (*row.tags, row.kind)),
        *(record.id for record in (household, *planted, *household.accounts, *household.memories)),
        *(stub.job for stub in household.paychecks),
        *household.parameters,
        *household.measures,
        *bundled_suite("extended").tasks,
    }
    # A tag such as "rent" is also an ordinary word, and an account may be named after its type.
    ordinary = {*re.findall(r"\w+", context_text(household)), *get_args(AccountType), "month", "account"}
    assert len(hidden - ordinary) > 100
    assert (hidden - ordinary) & set(re.findall(r"\w+", told)) == set()
    assert [one.id for one in planted if one.description in told] == []


@every_household
def test_nothing_hidden_has_any_effect_on_the_bank_not_even_on_ids_or_order(name):
    household = original(name)

    def changed(records, **fields):
        return tuple(one.model_copy(update={key: new(one) for key, new in fields.items()}) for one in records)

    rows = changed(
        random.Random(0).sample(household.transactions, len(household.transactions)),
        account=lambda row: row.account[::-1],
        kind=lambda _: "other",
        tags=lambda _: (),
        link=lambda _: "",
    )
    disguised = Household(
        id="other",
        **{field: getattr(household, field) for field in ("name", "start", "as_of", "profile")},
        memories=changed(household.memories, id=lambda one: one.id[::-1]),
        accounts=changed(household.accounts, id=lambda one: one.id[::-1], opening=lambda _: Decimal(0)),
        paychecks=changed(household.paychecks, job=lambda stub: stub.job[::-1]),
        transactions=rows,
    )
    assert bank_of(disguised) == bank_of(household)
