"""Tax, loan and growth arithmetic. Rates are yearly and in percent."""

from decimal import Decimal

from pennybench.base.errors import InputError
from pennybench.base.values import as_number, as_whole, cents
from pennybench.facts.table import FactTable
from pennybench.households.model import ZERO

_BRACKETS = 7
_LONGEST_LOAN_MONTHS = 1200


class TaxRules:
    """Federal figures from the fact table, each looked up once."""

    def __init__(self, facts: FactTable) -> None:
        self._facts = facts
        self._figures: dict[tuple[str, int], Decimal] = {}

    def figure(self, fact: str, year: int) -> Decimal:
        if (fact, year) not in self._figures:
            self._figures[fact, year] = as_number(self._facts.value(fact, year=year))
        return self._figures[fact, year]

    def tax(self, taxable: Decimal, status: str, year: int) -> Decimal:
        """Ordinary income tax, before credits, on income after deductions."""
        tax = floor = ZERO
        for top, rate in self._brackets(taxable, status, year):
            tax += (top - floor) * rate / 100
            floor = top
        return cents(tax)

    def marginal_rate(self, taxable: Decimal, status: str, year: int) -> Decimal:
        return self._brackets(taxable, status, year)[-1][1]

    def _brackets(self, taxable: Decimal, status: str, year: int) -> list[tuple[Decimal, Decimal]]:
        """The top and the rate of each bracket that the income reaches; the last top is the income."""
        reached = []
        for number in range(1, _BRACKETS + 1):
            rate = self.figure(f"income_tax_brackets.rate_{number}", year)
            if number == _BRACKETS:
                break
            top = self.figure(f"income_tax_brackets.{status}_top_of_{int(rate)}", year)
            if taxable <= top:
                break
            reached.append((top, rate))
        return [*reached, (max(taxable, ZERO), rate)]


def monthly_interest(owed: Decimal, apr: Decimal) -> Decimal:
    return cents(owed * apr / 1200)


def loan_payment(principal: Decimal, apr: Decimal, months: Decimal) -> Decimal:
    rate = apr / 1200
    return cents(principal * rate / (1 - (1 + rate) ** -as_whole(months)) if rate else principal / months)


def payoff_months(owed: Decimal, apr: Decimal, payment: Decimal) -> int:
    return len(_interest_by_month(owed, apr, payment))


def payoff_interest(owed: Decimal, apr: Decimal, payment: Decimal) -> Decimal:
    return sum(_interest_by_month(owed, apr, payment), ZERO)


def _interest_by_month(owed: Decimal, apr: Decimal, payment: Decimal) -> list[Decimal]:
    if owed < 0:
        raise InputError("the amount owed is negative. Use owed(account), not balance(account)")
    charges: list[Decimal] = []
    while owed > 0:
        charges.append(monthly_interest(owed, apr))
        if payment <= charges[-1] or len(charges) > _LONGEST_LOAN_MONTHS:
            raise InputError(f"a payment of {payment} a month never clears the debt")
        owed += charges[-1] - payment
        # A payment rounded to the cent leaves a remainder, which lenders add to the last payment.
        if owed < min(Decimal("0.01") * len(charges) * 3, payment / 100):
            break
    return charges


def future_value(
    present: Decimal, rate: Decimal, years: Decimal, yearly: Decimal = ZERO, monthly: Decimal = ZERO
) -> Decimal:
    """Growth at an effective yearly rate, with deposits at the end of each year or month."""
    if not rate:
        return cents(present + (yearly + 12 * monthly) * years)
    step = 1 + rate / 100
    growth = step**years
    per_month = step ** (Decimal(1) / 12) - 1
    return cents(present * growth + (growth - 1) * (yearly / (step - 1) + monthly / per_month))
