import re
from datetime import date
from decimal import Decimal as D
from pathlib import Path

import pytest
from support.households import household, maria, measure

from pennybench.base.errors import InputError
from pennybench.facts.table import load_table
from pennybench.households.draws import Draws
from pennybench.households.load import load_household
from pennybench.households.measures import Measures
from pennybench.households.validation import household_problems


def bill(fields, name="bill"):
    return f"{{id: {name}, account: checking, category: Bills, merchant: Shop, {fields}}}"


@pytest.mark.parametrize(
    ("schedule", "count", "first", "last"),
    [
        ("every: week, start: 2026-05-01", 5, "2026-05-01", "2026-05-29"),
        ("every: two_weeks, start: 2025-01-10, end: 2025-07-11", 3, "2025-06-13", "2025-07-11"),
        ("every: half_month, weekend: before", 24, "2025-06-13", "2026-05-29"),
        ("every: month, day: 31, end: 2026-02-28", 9, "2025-06-30", "2026-02-28"),
        ("every: month, day: 2nd wednesday", 12, "2025-06-11", "2026-05-13"),
        ("every: month, day: last friday", 12, "2025-06-27", "2026-05-29"),
        ("every: quarter, start: 2025-01-15", 4, "2025-07-15", "2026-04-15"),
        ("every: year, start: 2020-11-02, weekend: after", 1, "2025-11-03", "2025-11-03"),
    ],
)
def test_schedule(schedule, count, first, last):
    days = measure(f"spending: [{bill(f'amount: 1, {schedule}')}]")("dates()")
    assert (len(days), str(days[0]), str(days[-1])) == (count, first, last)


def test_draws_come_from_sha256_alone():
    # printf 'a/1#1' | sha256sum
    assert Draws("a", 1).whole(0, 16**24 - 1) == 0xF5B700989F92097ECDB392C9


def test_editing_one_entry_moves_no_other():
    food = bill("per_month: 4, amount: [5, 50]", "food")
    alone = measure(f"spending: [{food}]")
    together = measure(f"name: Renamed\nspending: [{bill('per_month: 9, amount: [1, 9]')}, {food}]")
    question = "[dates(tag='food'), amounts(tag='food')]"
    assert alone(question) == together(question)
    assert 40 <= alone("count()") <= 56


def test_seasons_scale_a_bill_and_silence_random_spending():
    value = measure(
        f"spending: [{bill('every: month, day: 3, amount: 50, seasons: {1: 2}')},"
        f"{bill('per_month: 5, amount: 1, seasons: {1: 0}', 'walks')}]"
    )
    assert value("spending(month='2026-01')") == 100


def test_salary_to_net_pay_with_caps():
    value = measure("""
accounts: [{id: plan, name: Plan, type: retirement}]
jobs:
  - id: job
    employer: Acme
    account: checking
    every: month
    day: 28
    salary: 240000
    state_tax: 5
    deductions:
      - {id: saved, label: 401(k), amount: gross * 0.2, tax: pre_tax, to: plan, match: contribution / 2,
         yearly_limit: "fact('401k_employee_deferral', year)"}
      - {id: health, label: Health, amount: 500, tax: exempt}
    bonuses: [{id: prize, label: Bonus, dates: 2026-03-02, amount: 1000}]
""")
    # Taxable 15,500 a month is 169,900 a year after the standard deduction: tax of 33,374.
    figures = ["federal_tax", "social_security", "medicare", "state_tax", "net"]
    assert [value(f"paycheck('{name}')") for name in figures] == [
        D("2781.17"),
        1209,
        D("282.75"),
        775,
        D("10452.08"),
    ]
    assert value("payroll('saved', year=2025)") == 23500
    assert value("payroll('social_security', year=2025)") == D("10918.20")
    assert value("payroll('medicare', year=2025)") == 3393 + 306
    assert value("income(tag='prize')") == D("653.50")
    assert value("income()") == value("payroll('net')")
    assert value("balance('plan')") == value("payroll('saved') + payroll('match')") == 35250


def test_hourly_pay_with_overtime_tips_and_a_raise():
    value = measure("""
jobs: [{id: job, employer: Diner, account: checking, every: week, start: 2026-01-02, hourly: 8, hours: 44,
        tips: 100, credits: 9000, changes: {2026-05-01: 10}}]
""")
    assert value("[paycheck('gross'), paycheck('overtime'), paycheck('federal_tax')]") == [560, 20, 0]
    assert value("first_amount()") == D("432.19")  # 468 less 29.02 and 6.79


def test_a_card_paid_in_full_costs_nothing_and_a_minimum_accrues_interest():
    card = "{id: card, name: Card, type: credit_card, opening: 1000, apr: 36.5"
    card += ", statement_day: 31, pay_from: checking"
    assert measure(f"accounts: [{card}}}]")("[spending(), owed('card'), count()]") == [0, 0, 2]
    value = measure(f"accounts: [{card}, pay: minimum}}]")
    # 24 days at 1,000 and 6 at 965, at 0.1% a day; then 1% of 994.79 plus that interest.
    assert value("first_amount(tag='card_interest')") == D("29.79")
    assert value("amounts(tag='card_payment', account='card')[:2]") == [35, D("39.74")]


def test_a_loan_amortises_and_its_payment_is_spending_once():
    value = measure(
        "accounts: [{id: car, name: Car, type: loan, opening: 1000, apr: 12, pay: 600, pay_from: checking}]"
    )
    assert value("amounts(account='checking')") == [600, D("414.10")]
    assert value("[spending(), owed('car')]") == [D("1014.10"), 0]


def test_a_year_of_interest_or_growth_gives_the_stated_rate():
    value = measure("""
accounts:
  - {id: pot, name: Pot, type: savings, opening: 10000, apy: 4}
  - {id: fund, name: Fund, type: brokerage, opening: 10000, growth: 8,
     holdings: [{name: A, share: 33.3, cost_basis: value / 2}, {name: B, share: 66.7}]}
""")
    assert abs(value("income()") - 400) < D("0.05")
    assert abs(value("balance('fund')") - 10800) < 30
    assert value("holding('fund', 'A') + holding('fund', 'B')") == value("balance('fund')")


def test_an_overdraft_fee_follows_each_day_of_debits_below_zero():
    value = measure(
        "accounts: [{id: checking, name: C, type: checking, opening: 100, overdraft_fee: 35}]\n"
        f"spending: [{bill('dates: [2026-01-05, 2026-01-09, 2026-01-20], amount: 60')}]"
    )
    assert value("dates(tag='checking_overdraft')") == [date(2026, 1, 9), date(2026, 1, 20)]


def test_shares_of_income_top_ups_and_distributions():
    value = measure("""
accounts: [{id: tax, name: Tax, type: savings}, {id: ira, name: IRA, type: retirement, opening: 9000}]
income: [{id: fees, account: checking, category: Fees, merchant: A, every: half_month, amount: 500}]
transfers:
  - {id: aside, account: checking, to: tax, every: month, day: last, amount: received('fees') * 0.25}
  - {id: top_up, account: tax, to: checking, every: month, day: 1, amount: 100 - balance('checking')}
  - {id: rmd, account: ira, to: checking, dates: 2025-12-01, amount: 4000, counts_as: income}
  - {id: never, account: ira, to: tax, dates: 2025-12-01, amount: 1, when: balance('ira') > 9000}
""")
    assert value("[balance('tax'), balance('ira'), income(), spending()]") == [3000, 5000, 16000, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"spending: [{bill('amount: 1')}]", "spending > bill: give exactly one of"),
        (f"spending: [{bill('amount: 1, every: week')}]", "needs `start`"),
        (f"spending: [{bill('amount: rnt, dates: 2026-01-01')}]", "spending > bill: `rnt`: no name"),
        (f"spending: [{bill('amount: 1, dates: 2024-01-01')}]", "2024-01-01 is outside"),
        (f"spending: [{bill('amount: [9, 1], dates: 2026-01-01')}]", "low end first"),
        ("transfers: [{id: t, account: checking, to: x, dates: 2026-01-01, amount: 1}]", "no account 'x'"),
        ("accounts: [{id: a, name: A, type: savings, apr: 3}]", "has no `apr`"),
        ("accounts: [{id: a, name: A, type: brokerage, growth: -200}]", "out of range"),
        ("accounts: [{id: a, name: A, type: hsa, holdings: [{name: X, share: 90}]}]", "add up to 90"),
        ("memories: {note: '{nope}'}", "memories > note"),
    ],
)
def test_a_mistake_is_named_with_its_place(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        household(text)


def test_the_example_in_the_docs_is_sound_however_it_is_saved(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "households.md").read_text(encoding="utf-8")
    example = page.split("```yaml\n")[1].split("```")[0]
    (tmp_path / "household.yaml").write_text(example, encoding="utf-8")
    clean = load_household(tmp_path, load_table())
    assert household_problems(clean, load_table()) == []
    (tmp_path / "household.yaml").write_bytes(example.replace("\n", "\r\n").encode("utf-16"))
    assert load_household(tmp_path, load_table()) == clean


@pytest.mark.parametrize("variant", [0, 1, 2])
def test_maria_is_sound(variant):
    assert household_problems(maria(variant), load_table()) == []
    assert 600 <= len(maria(variant).transactions) <= 900


def test_a_variant_changes_amounts_dates_and_merchants():
    base, other = (Measures(maria(variant), load_table()).evaluate for variant in (0, 1))
    assert abs(other("spending(category='Groceries')") / base("spending(category='Groceries')") - 1) > 0.02
    for question in (
        "dates(tag='groceries')",
        "dates(tag='charged_twice')",
        "merchants(category='Subscriptions')",
    ):
        assert base(question) != other(question)


def test_a_seed_gives_the_ledger_it_always_gave():
    # Published runs compare only while this holds, on every platform and in every release.
    text = f"spending: [{bill('per_month: 3, amount: [5, 50]')}]"
    assert [str(measure(text, variant)("spending()")) for variant in (0, 7)] == ["984.88", "1177.74"]
