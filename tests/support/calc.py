from functools import cache

from pennybench.tracks.calc.suite import load_suite

# Worthune's published relocation example.
WORTHUNE = {
    "currentSalary": 95000,
    "newSalary": 108000,
    "currentMonthlyExpenses": 4200,
    "newMonthlyExpenses": 4900,
    "movingCosts": 6000,
    "currentSavings": 40000,
    "annualReturn": 0.07,
    "years": 10,
}


@cache
def core_suite(variant=0):
    return load_suite(None, variant)
