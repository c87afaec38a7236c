"""The functions of the expression language that need no ledger."""

import datetime
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from typing import Any

from pennybench.base.expressions import Function
from pennybench.base.values import Value, as_date, as_number, as_whole, nearest
from pennybench.facts.table import FactTable
from pennybench.households import finance
from pennybench.households.model import ZERO


def general_functions(facts: FactTable, filing_status: str | None) -> dict[str, Function]:
    usual = filing_status or "single"
    rules = finance.TaxRules(facts)
    this_year = Decimal(facts.as_of.year)

    def fact(name: str, year: Decimal | None = None) -> Value:
        return facts.value(str(name)) if year is None else facts.value(str(name), year=as_whole(year))

    def federal_tax(taxable: Decimal, status: str = usual, year: Decimal = this_year) -> Decimal:
        return rules.tax(taxable, status, as_whole(year))

    def marginal_rate(taxable: Decimal, status: str = usual, year: Decimal = this_year) -> Decimal:
        return rules.marginal_rate(taxable, status, as_whole(year))

    return {
        **PLAIN_FUNCTIONS,
        "fact": fact,
        "federal_tax": federal_tax,
        "marginal_rate": marginal_rate,
        **FINANCE_FUNCTIONS,
    }


def month_of(day: datetime.date) -> str:
    return day.isoformat()[:7]


def _sum(*values: Any) -> Decimal:
    return sum(values[0] if len(values) == 1 else values, ZERO)


def _round(number: Decimal, places: Decimal = ZERO) -> Decimal:
    return nearest(as_number(number), Decimal(10) ** -as_whole(places))


PLAIN_FUNCTIONS: dict[str, Function] = {
    "min": min,
    "max": max,
    "abs": abs,
    "len": len,
    "sum": _sum,
    "round": _round,
    "ceil": lambda number: as_number(number).to_integral_value(ROUND_CEILING),
    "floor": lambda number: as_number(number).to_integral_value(ROUND_FLOOR),
    "date": as_date,
    "year_of": lambda day: as_date(day).year,
    "month_of": lambda day: month_of(as_date(day)),
}
FINANCE_FUNCTIONS: dict[str, Function] = {
    "loan_payment": finance.loan_payment,
    "payoff_months": finance.payoff_months,
    "payoff_interest": finance.payoff_interest,
    "future_value": finance.future_value,
}
