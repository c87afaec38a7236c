from datetime import date
from decimal import Decimal

from pennybench.households.model import Account, Household, Memory, Planted, Transaction
from pennybench.households.own_amounts import own_amounts

DAY = date(2026, 5, 31)


def test_holds_the_dollar_amounts_that_a_contender_sees():
    household = Household(
        id="dana",
        name="Dana",
        start=DAY,
        as_of=DAY,
        memories=(Memory(id="fsa", text="Her plan caps the FSA at $5,000, and matches 4% at age 34."),),
        accounts=(Account(id="card", name="Card", type="credit_card", balance=Decimal("-812.40")),),
        transactions=(
            Transaction(date=DAY, account="card", merchant="Shop", category="Gifts", amount=Decimal(-70)),
        ),
        traps=(Planted(id="stale", description="Gives the limit as $7,000.", condition="true"),),
    )
    assert own_amounts(household) == {5000, Decimal("812.4"), 70}
    assert own_amounts(household) is own_amounts(household)
