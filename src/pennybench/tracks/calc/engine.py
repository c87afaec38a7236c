"""The three calculations, in exact fractions, so that the key is the same on every platform."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from pennybench.base.errors import InputError
from pennybench.tracks.calc.specs import Spec, Value
from pennybench.tracks.calc.values import finite_number, shown

Inputs = Mapping[str, Fraction]
Outputs = dict[str, Fraction | int | bool]

_ZERO = Fraction(0)
_MAX_SAVING_MONTHS = 240
_NEVER = 9999

_TAXABLE_SHARE = Fraction("0.9235")
_SELF_EMPLOYMENT_FLOOR = 400
_SOCIAL_SECURITY_RATE = Fraction("0.124")
_MEDICARE_RATE = Fraction("0.029")
_WAGE_BASE = 184_500
_STANDARD_DEDUCTION = 16_100
_BUSINESS_INCOME_SHARE = Fraction("0.8")
_BANDS = (  # each band's floor and rate, from the top down
    (105_700, Fraction("0.24")),
    (50_400, Fraction("0.22")),
    (12_400, Fraction("0.12")),
    (0, Fraction("0.10")),
)


@dataclass
class Thresholds:
    """Does each comparison that can flip an output, and records its margin in dollars for `unfairness`."""

    gaps: list[float] = field(default_factory=list)

    def reached(self, amount: Fraction, threshold: Fraction | int) -> bool:
        gap = amount - threshold
        self.gaps.append(abs(float(gap)))
        return gap >= 0


@dataclass(frozen=True)
class Solution:
    outputs: dict[str, Value]
    gaps: list[float]


def solve(spec: Spec, inputs: Mapping[str, object], source: object = "inputs") -> Solution:
    thresholds = Thresholds()
    exact = CALCULATIONS[spec.name](_checked(spec, inputs, source), thresholds)
    outputs = {key: float(value) if isinstance(value, Fraction) else value for key, value in exact.items()}
    return Solution(outputs, thresholds.gaps)


def _checked(spec: Spec, inputs: Mapping[str, object], source: object) -> Inputs:
    keys = [wanted.key for wanted in spec.inputs]
    problems = [
        f"{shown(key)} is not an input of {spec.name}, which takes {', '.join(keys)}."
        for key in inputs
        if key not in keys
    ]
    exact = {}
    for wanted in spec.inputs:
        number = finite_number(inputs.get(wanted.key))
        if number is not None and wanted.accepts(number):
            exact[wanted.key] = Fraction(repr(number))  # 0.07 as it was typed, not its nearest float
        else:
            found = shown(inputs[wanted.key]) if wanted.key in inputs else "missing"
            problems.append(f"{wanted.key} is {found}. Give a plain number from {wanted.valid_range}.")
    if problems:
        raise InputError("\n".join(f"{source}: {problem}" for problem in problems))
    return exact


def _emergency_fund(given: Inputs, thresholds: Thresholds) -> Outputs:
    target = given["monthlyExpenses"] * given["targetMonths"]
    savings, deposit = given["currentSavings"], given["monthlyDeposit"]
    growth = 1 + given["annualRate"] / 12
    balance, month = savings, 0
    while not thresholds.reached(balance, target) and month < _MAX_SAVING_MONTHS:
        balance = balance * growth + deposit
        month += 1
    return {
        "target": target,
        "shortfall": max(_ZERO, target - savings),
        "monthsToGoal": month,
        "goalReached": balance >= target,
        "interestEarned": balance - savings - deposit * month,
        "finalBalance": balance,
    }


def _relocation(given: Inputs, thresholds: Thresholds) -> Outputs:
    salary_gain = given["newSalary"] - given["currentSalary"]
    expense_gain = 12 * (given["newMonthlyExpenses"] - given["currentMonthlyExpenses"])
    net_gain = salary_gain - expense_gain
    stay_surplus = given["currentSalary"] - 12 * given["currentMonthlyExpenses"]
    stay, move = given["currentSavings"], given["currentSavings"] - given["movingCosts"]
    growth = 1 + given["annualReturn"]
    for _ in range(int(given["years"])):
        stay = stay * growth + stay_surplus
        move = move * growth + stay_surplus + net_gain
    return {
        "annualSalaryDifference": salary_gain,
        "annualExpenseDifference": expense_gain,
        "annualNetDifference": net_gain,
        "breakEvenMonth": _break_even_month(given["movingCosts"], net_gain, thresholds),
        "stayWealth": stay,
        "moveWealth": move,
        "wealthDifference": move - stay,
        "movingWins": not thresholds.reached(stay, move),
    }


def _break_even_month(cost: Fraction, annual_gain: Fraction, thresholds: Thresholds) -> int:
    if thresholds.reached(_ZERO, annual_gain):
        return _NEVER
    nearest = math.floor(12 * cost / annual_gain + Fraction(1, 2))
    return min(_NEVER, nearest if thresholds.reached(annual_gain * nearest / 12, cost) else nearest + 1)


def _side_business(given: Inputs, thresholds: Thresholds) -> Outputs:
    months, growth = 12 * int(given["years"]), 1 + given["monthlyGrowth"]
    kept, fixed = 1 - given["variableCostRate"], given["fixedMonthlyCosts"]
    revenues = [given["firstMonthRevenue"] * growth**month for month in range(months)]
    profits = [revenue * kept - fixed for revenue in revenues]
    year_profits = [sum(profits[start : start + 12], _ZERO) for start in range(0, months, 12)]
    se_taxes = [_self_employment_tax(profit, given["annualWages"], thresholds) for profit in year_profits]
    income_taxes = _added_income_taxes(year_profits, se_taxes, given["annualWages"])
    monthly_taxes = [(se + income) / 12 for se, income in zip(se_taxes, income_taxes, strict=True)]
    flows = [profit - monthly_taxes[month // 12] for month, profit in enumerate(profits)]
    revenue, profit = sum(revenues, _ZERO), sum(year_profits, _ZERO)
    after_tax = profit - sum(se_taxes) - sum(income_taxes)
    return {
        "totalRevenue": revenue,
        "totalCosts": revenue - profit,
        "totalSelfEmploymentTax": sum(se_taxes, _ZERO),
        "totalIncomeTax": sum(income_taxes, _ZERO),
        "afterTaxProfit": after_tax,
        "paybackMonth": _payback_month(flows, given["startupCost"], thresholds),
        "endsAhead": thresholds.reached(after_tax, given["startupCost"]),
    }


def _self_employment_tax(profit: Fraction, wages: Fraction, thresholds: Thresholds) -> Fraction:
    earnings = _TAXABLE_SHARE * profit
    if not thresholds.reached(earnings, _SELF_EMPLOYMENT_FLOOR):
        return _ZERO
    return _SOCIAL_SECURITY_RATE * min(earnings, max(_ZERO, _WAGE_BASE - wages)) + _MEDICARE_RATE * earnings


def _added_income_taxes(profits: list[Fraction], se_taxes: list[Fraction], wages: Fraction) -> list[Fraction]:
    taxable_wages = wages - _STANDARD_DEDUCTION
    taxes, carried_loss = [], _ZERO
    for profit, se_tax in zip(profits, se_taxes, strict=True):
        adjusted = profit - se_tax / 2 - carried_loss
        carried_loss = max(_ZERO, -adjusted)
        taxable = taxable_wages + _BUSINESS_INCOME_SHARE * max(_ZERO, adjusted)
        taxes.append(_income_tax(taxable) - _income_tax(taxable_wages))
    return taxes


def _income_tax(income: Fraction) -> Fraction:
    tax = _ZERO
    for floor, rate in _BANDS:
        if income > floor:
            tax += rate * (income - floor)
            income = Fraction(floor)
    return tax


def _payback_month(flows: list[Fraction], cost: Fraction, thresholds: Thresholds) -> int:
    earned = _ZERO
    for month, flow in enumerate(flows, 1):
        earned += flow
        if thresholds.reached(earned, cost):
            return month
    return _NEVER


CALCULATIONS: dict[str, Callable[[Inputs, Thresholds], Outputs]] = {
    "emergency-fund": _emergency_fund,
    "relocation": _relocation,
    "side-business": _side_business,
}
