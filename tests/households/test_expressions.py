from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.households import household

from pennybench.base.errors import InputError
from pennybench.facts.table import load_table
from pennybench.households.functions import general_functions
from pennybench.households.measures import Measures
from pennybench.households.model import Household
from pennybench.households.queries import Ledger

LEDGER = """
parameters: {rent: 1000, shop: "Joe's", day: 2026-03-09, digits: "12"}
measures: {double_rent: 2 * rent, chicken: egg, egg: chicken}
accounts:
  - {id: card, name: Card, type: credit_card, apr: 20, limit: 5000, pay_from: checking}
income:
  - {id: gig, account: checking, category: Gigs, merchant: Client, every: month, day: 2, amount: 1100}
spending:
  - {id: home, account: checking, category: Rent, merchant: Elm, every: month, day: 1, amount: rent}
  - {id: food, account: card, category: Food, merchant: "{shop}", dates: [2026-04-03, 2026-05-03], amount: 40,
     changes: {2026-05-01: 60.25}}
  - {id: tv, account: card, category: Gear, merchant: Shop, dates: 2026-05-02, amount: 300, refund_after: 5}
"""


@pytest.fixture(scope="module")
def measures():
    # Through JSON, as in a run folder: parameters must keep their types.
    return Measures(Household.model_validate_json(household(LEDGER).model_dump_json()), load_table())


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("0.1 + 0.2 == 0.3", True),
        ("round(2.5) + round(1250, -2) + ceil(0.1) + floor(-0.1)", "1303"),
        ("-7 // 2 + 7 % 4", "-1"),
        ("[1, 2, 3][1:][-1] if 1 < 2 <= 2 and not False else 0", "3"),
        ("2025-10-15 + 20", date(2025, 11, 4)),
        ("day - '2026-03-01'", "8"),
        ("digits == '12' and day == '2026-03-09'", True),
        ("double_rent", "2000"),
        ("spending(category=‘Rent’)\xa0– 2 × rent", "10000"),
        ("[“Joe’s – bar”, 'Joe’s – bar']", ["Joe’s – bar", "Joe’s – bar"]),
        ("spending()", "12100.25"),
        ("spending(month='2026-05', exclude_category='Rent')", "60.25"),
        ("spending(merchant=shop, until=2026-04-03)", "40"),
        ("income(year=2026)", "5500"),
        ("total(category='Credit Card Payment', account='checking')", "-40"),
        ("count(tag=['tv', 'food'])", "4"),
        ("monthly_spending(category='Food', since=2026-01-01)", "20.05"),
        ("spending_by_month(tag='food', since=2026-03-01)", [0, 40, Decimal("60.25")]),
        ("last_amount(tag='food') - first_amount(tag='food')", "20.25"),
        ("largest_date(account='card')", date(2026, 5, 2)),
        ("top_categories(2)", ["Rent", "Food"]),
        ("top_merchant_amounts(2)", [12000, Decimal("100.25")]),
        ("balance('checking', on=2025-06-01)", "9000"),
        ("lowest_balance('checking', month='2025-07')", "9100"),
        ("average_balance('checking', until=2025-06-02)", "9550"),
        ("owed('card')", "60.25"),
        ("net_worth()", "11099.75"),
        ("account('card', 'apr')", "20"),
        ("fact('ira_limit') - fact('ira_limit', 2025)", "500"),
        ("federal_tax(60000)", "7912"),  # 1,240 + 4,560 + 2,112
        ("federal_tax(-5)", "0"),
        ("[marginal_rate(50400), marginal_rate(50401), marginal_rate(900000, 'joint')]", [12, 22, 37]),
        ("loan_payment(200000, 6, 360)", "1199.10"),
        ("payoff_months(200000, 6, 1199.10)", "360"),
        ("payoff_months(1000, 0, 333)", "4"),
        ("payoff_interest(1000, 12, 600)", "14.10"),
        ("future_value(1000, 10, 2, yearly=100)", "1420"),
    ],
)
def test_value(measures, expression, expected):
    assert measures.evaluate(expression) == (Decimal(expected) if isinstance(expected, str) else expected)


def test_the_callers_names_come_first_and_do_not_leak_into_measures(measures):
    assert measures.evaluate("rent + double_rent", {"rent": Decimal(1)}) == 2001


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("spending(category='Fod')", "Did you mean Food"),
        ("spending(exclude_tag='nope')", "no tag 'nope'"),
        ("spending(categry='Food')", "no filter"),
        ("spending(category='Credit Card Payment')", "Use total"),
        ("spending(month='2024-05')", "no month"),
        ("spending(year=2024)", "not in the ledger"),
        ("balance('savings')", "no account"),
        ("account('checking', 'apr')", "no field"),
        ("payroll('gross')", "no payroll figure"),
        ("last_amount(tag='tv', month='2026-01')", "no transaction"),
        ("payoff_months(1000, 24, 20)", "never clears"),
        ("chicken", "circle"),
        ("1,200", "stray comma"),
        ("$5", "not a valid expression"),
        ("1 / 0", "division by zero"),
        ("9 ** 9 ** 9", "too large"),
        ("shop == 1", "cannot compare"),
        ("shop.upper()", "not part of"),
        ("open('x')", "no function"),
    ],
)
def test_an_error_names_the_expression_and_the_cause(measures, expression, cause):
    with pytest.raises(InputError, match=cause) as raised:
        measures.evaluate(expression)
    assert expression in str(raised.value)


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{4197.705} {4200} {-12.5} {-0.001}", "$4,197.71 $4,200 -$12.50 $0"),
        ("{4197.5:dollars} ${rent}", "$4,198 $1,000"),
        ("{9.683:percent} {100 / 3:percent} {50:percent}%", "9.683% 33.33% 50%"),
        ("{1250.5:number} {2026:digits}", "1,250.5 2026"),
        ("{day} {day:month} {months()[0]:month}", "March 9, 2026 March 2026 June 2025"),
        ("{top_categories(3)}; {[1.4, 2][0:1]:dollars}", "Rent, Food and Gear; $1"),
        ("{{shop}} {shop}", "{shop} Joe's"),
    ],
)
def test_template(measures, template, text):
    assert measures.render(template) == text


@pytest.mark.parametrize("template", ["{rent", "{rent:euros}", "{shop:percent}", "{}"])
def test_a_bad_template_is_refused(measures, template):
    with pytest.raises(InputError):
        measures.render(template)


@settings(derandomize=True, max_examples=15, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from(["0", "-1.5", "'card'", "day", "[]", "[1, 'a']", "True", "tag=[[]]"]), max_size=3
    )
)
def test_any_call_gives_a_value_or_an_input_error(measures, arguments):
    for name in general_functions(load_table(), None) | Ledger(household("{}")).functions():
        try:
            value = measures.evaluate(f"{name}({', '.join(arguments)})")
        except InputError:
            continue
        assert isinstance(value, Decimal | bool | str | date | list)
