"""The three specifications in Decimal, written from their text without sight of the engine."""

from decimal import Decimal as D
from decimal import localcontext
from functools import wraps
from math import ceil

NEVER = 9999
ZERO = D(0)


def precisely(specification):
    @wraps(specification)
    def run(inputs):
        with localcontext(prec=60):
            return specification(inputs)

    return run


@precisely
def emergency_fund(given):
    target = given["monthlyExpenses"] * given["targetMonths"]
    balances = [given["currentSavings"]]
    while balances[-1] < target and len(balances) <= 240:
        balances.append(balances[-1] + balances[-1] * given["annualRate"] / 12 + given["monthlyDeposit"])
    return {
        "target": target,
        "shortfall": max(ZERO, target - balances[0]),
        "monthsToGoal": len(balances) - 1,
        "goalReached": balances[-1] >= target,
        "interestEarned": sum(balances[:-1], ZERO) * given["annualRate"] / 12,
        "finalBalance": balances[-1],
    }


@precisely
def relocation(given):
    growth = [(1 + given["annualReturn"]) ** year for year in range(int(given["years"]) + 1)]

    def wealth(start, salary, monthly_expenses):
        return start * growth[-1] + (salary - 12 * monthly_expenses) * sum(growth[:-1])

    salary = given["newSalary"] - given["currentSalary"]
    expenses = 12 * (given["newMonthlyExpenses"] - given["currentMonthlyExpenses"])
    net = salary - expenses
    stay = wealth(given["currentSavings"], given["currentSalary"], given["currentMonthlyExpenses"])
    move = wealth(
        given["currentSavings"] - given["movingCosts"], given["newSalary"], given["newMonthlyExpenses"]
    )
    return {
        "annualSalaryDifference": salary,
        "annualExpenseDifference": expenses,
        "annualNetDifference": net,
        "breakEvenMonth": min(NEVER, ceil(12 * given["movingCosts"] / net)) if net > 0 else NEVER,
        "stayWealth": stay,
        "moveWealth": move,
        "wealthDifference": move - stay,
        "movingWins": move > stay,
    }


def tax(income):
    # Each band adds its rise in rate to all the income above its floor.
    rises = ((0, "0.10"), (12400, "0.02"), (50400, "0.10"), (105700, "0.02"))
    return sum(max(ZERO, income - floor) * D(rise) for floor, rise in rises)


@precisely
def side_business(given):
    months = range(12 * int(given["years"]))
    revenue = [given["firstMonthRevenue"] * (1 + given["monthlyGrowth"]) ** month for month in months]
    costs = [given["fixedMonthlyCosts"] + given["variableCostRate"] * amount for amount in revenue]
    profit = [earned - spent for earned, spent in zip(revenue, costs, strict=True)]
    wages = given["annualWages"]
    self_employment, income, loss = [], [], ZERO
    for first in months[::12]:
        year_profit = sum(profit[first : first + 12])
        earnings = D("0.9235") * year_profit
        owed = ZERO
        if earnings >= 400:
            owed = D("0.124") * min(earnings, max(ZERO, 184500 - wages)) + D("0.029") * earnings
        adjusted = year_profit - owed / 2 - loss
        loss = max(ZERO, -adjusted)
        self_employment.append(owed)
        income.append(tax(wages - 16100 + D("0.8") * max(ZERO, adjusted)) - tax(wages - 16100))
    cash = [-given["startupCost"]]
    for month in months:
        cash.append(cash[-1] + profit[month] - (self_employment[month // 12] + income[month // 12]) / 12)
    return {
        "totalRevenue": sum(revenue),
        "totalCosts": sum(costs),
        "totalSelfEmploymentTax": sum(self_employment),
        "totalIncomeTax": sum(income),
        "afterTaxProfit": sum(profit) - sum(self_employment) - sum(income),
        "paybackMonth": next((month + 1 for month in months if cash[month + 1] >= 0), NEVER),
        "endsAhead": cash[-1] >= 0,
    }


ORACLES = {"emergency-fund": emergency_fund, "relocation": relocation, "side-business": side_business}
