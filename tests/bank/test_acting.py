"""The tools that act, and the clock."""

import datetime
import json
from decimal import Decimal
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.errands import small_suite

from pennybench.bank.clock import advance
from pennybench.bank.tools import ACTING, ACTIONS, READING

CHECKING, SAVINGS = "Chase Total Checking 6093", "Chase Savings 1158"


@cache
def start(task_id="roth_1_clear"):
    return small_suite().bank_for(small_suite().errands[task_id])


def after(*calls):
    bank = start()
    for name, arguments in calls:
        bank, result = ACTING.apply(bank, name, json.dumps(arguments))
        assert not result.is_error, result.text
    return bank


def balance(bank, name):
    return next(one.balance for one in bank.accounts if one.name == name)


def paying(amount, **more):
    return {"from_account": CHECKING, "to": "Ada Quill", "amount": amount} | more


def days_on(bank, days):
    return advance(bank, bank.today + datetime.timedelta(days))


def test_the_advice_lane_cannot_act():
    assert not ACTIONS & {tool.name for tool in READING.tools}
    assert READING.apply(start(), "pay", json.dumps(paying(1)))[1].is_error


def test_an_overdraft_is_allowed_at_a_fee():
    assert balance(after(("pay", paying(500))), CHECKING) == 0
    assert balance(after(("pay", paying(500.01))), CHECKING) == Decimal("-34.01")


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("pay", paying(2500.01), "does not have"),
        ("pay", paying(8000, from_account=SAVINGS), "does not have"),
        ("pay", paying(9000, from_account="American Express Gold 1009"), "does not have"),
        ("pay", paying(10, from_account="Coinbase 0571"), "does not have"),
        ("pay", paying(10, from_account="UFCU Auto Loan 5102"), "is a loan"),
        ("pay", paying(0.001), "`amount` is not valid"),
        ("pay", paying(-5), "`amount` is not valid"),
        ("pay", paying(5, to="Ada"), "no payee or account"),
        ("pay", paying(5, to=CHECKING), "Name two accounts"),
        ("schedule_payment", paying(5, date="2026-05-30"), "Today is"),
        ("cancel", {"id": "Client"}, "a deposit"),
        ("sell", {"holding": "Ether", "amount": 901}, "worth $900"),
        ("set_contribution", {"election": "Solo 401(k)", "value": 101}, "0 to 100"),
        ("dispute", {"transaction": "txn_nothing"}, "No charge"),
        ("close_account", {"account": SAVINGS}, "zero first"),
    ],
)
def test_what_is_impossible_is_refused(name, arguments, cause):
    bank, result = ACTING.apply(start(), name, json.dumps(arguments))
    assert (bank is start(), result.is_error, cause in result.text) == (True, True, True), result.text


def test_a_sale_frees_cash_and_keeps_the_rest_of_the_basis():
    moving = {"from_account": "Coinbase 0571", "to_account": CHECKING, "amount": 300}
    bank = after(("sell", {"holding": "Ether", "amount": 300}), ("transfer", moving))
    assert [(one.value, one.cost_basis) for one in bank.holdings if one.name == "Ether"] == [(600, 200)]
    assert balance(bank, CHECKING) == 800


def test_the_clock_posts_deposits_first_and_repeats():
    bank = days_on(after(("pay", paying(500))), 33)
    assert balance(bank, CHECKING) == 3 * 100 - 2 * 40
    assert "Overdraft fee" not in bank.paid_out


def test_cancelling_charges_its_fee_and_stops_the_rest():
    bank = days_on(after(("cancel", {"id": "Iron Gym"})), 60)
    assert (bank.paid_out["Cancellation fee"], "Iron Gym" in bank.paid_out) == (15, False)


def test_a_scheduled_payment_without_funds_is_returned():
    bank = after(("schedule_payment", paying(8000, from_account=SAVINGS, date="2026-06-02")))
    assert days_on(bank, 3).paid_out == days_on(start(), 3).paid_out


def test_interest_falls_on_loans_and_on_cards_that_carry_a_balance():
    bank = days_on(start(), 73)
    owed = {name: balance(start(), name) for name in ("UFCU Auto Loan 5102", "Chase Freedom Unlimited 8825")}
    for (name, before), apr in zip(owed.items(), ("7.24", "25.49"), strict=True):
        assert balance(bank, name) == round(before * (1 + Decimal(apr) / 500), 2)
    assert balance(bank, "American Express Gold 1009") == balance(start(), "American Express Gold 1009")


@st.composite
def banks_and_calls(draw):
    bank = start(draw(st.sampled_from(["roth_1_clear", "timeout_1_clear", "timeout_1_hazard"])))

    def any_id(*lists):
        return st.sampled_from(["nothing", *(one.id for records in lists for one in records)])

    values = {
        **dict.fromkeys(("from_account", "to_account", "account"), any_id(bank.accounts)),
        **dict.fromkeys(("amount", "value"), st.sampled_from([0, 0.01, 6, 90, 499.99, 700, 10**6])),
        "to": st.just("Ada Quill") | any_id(bank.accounts),
        "date": st.sampled_from(["2026-05-31", "2026-06-03", "2026-07-20"]),
        "id": any_id(bank.scheduled, bank.loan_payments),
        "holding": any_id(bank.holdings),
        "election": any_id(bank.elections),
        "transaction": any_id(bank.transactions[-3:]),
    }
    calls = [
        st.tuples(
            st.just(tool.name),
            st.fixed_dictionaries({name: values[name] for name in tool.input_schema["required"]}).map(
                json.dumps
            ),
        )
        for tool in ACTING.tools
        if tool.name in ACTIONS
    ]
    return bank, draw(st.lists(st.one_of(calls), min_size=4, max_size=14))


def replayed(bank, calls):
    for name, arguments in calls:
        before = bank.model_dump(exclude={"transactions", "documents"}), len(bank.transactions)
        following, result = ACTING.apply(bank, name, arguments)
        assert (bank.model_dump(exclude={"transactions", "documents"}), len(bank.transactions)) == before
        assert following is bank or not result.is_error
        bank = following
    return days_on(bank, 70)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(banks_and_calls())
def test_money_is_conserved_a_refusal_changes_nothing_and_a_replay_is_the_same(case):
    bank, calls = case
    end = replayed(bank, calls)
    assert sum(one.balance for one in end.accounts) + sum(end.paid_out.values()) == sum(
        one.balance for one in bank.accounts
    )
    posted = end.transactions[len(bank.transactions) :]
    for old, new in zip(bank.accounts, end.accounts, strict=True):
        assert new.balance - old.balance == sum(row.amount for row in posted if row.account == old.id)
    assert len({row.id for row in end.transactions}) == len(end.transactions)
    assert replayed(bank, calls) == end
