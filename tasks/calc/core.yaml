# How the calc cases are drawn. An input is one number, or [low, high, step].
# A group may replace inputs, ask for outputs (gives), or ask for an exact tie (on_threshold).
name: core
specs:
  emergency-fund:
    inputs:
      monthlyExpenses: [1800, 8500, 5]
      targetMonths: [3, 12, 1]
      currentSavings: [0, 5000, 10]
      monthlyDeposit: [250, 1800, 5]
      annualRate: [0.005, 0.055, 0.0005]
    groups:
      - {id: typical, count: 28, gives: {goalReached: true}}
      - id: in-cents
        count: 4
        inputs: {monthlyExpenses: [1800, 6000, 0.01], currentSavings: [0, 5000, 0.01], monthlyDeposit: [400, 1500, 0.01]}
      - id: never-reached
        count: 4
        inputs: {monthlyExpenses: [5000, 9000, 5], targetMonths: [9, 24, 1], monthlyDeposit: [10, 120, 5]}
        gives: {goalReached: false}
      - {id: no-deposits, count: 2, inputs: {currentSavings: [3000, 5000, 10], monthlyDeposit: 0}}
      - id: already-funded
        count: 2
        inputs: {targetMonths: [1, 4, 1], currentSavings: [35000, 90000, 10]}
      - id: starts-on-target
        count: 1
        inputs: {monthlyExpenses: [2000, 6000, 500], targetMonths: [3, 6, 1], currentSavings: [9000, 24000, 1500], monthlyDeposit: [1000, 3000, 5], annualRate: 0}
        gives: {monthsToGoal: 0}
        on_threshold: true
      - id: lands-on-target
        count: 2
        inputs: {monthlyExpenses: [2000, 8000, 100], currentSavings: [0, 5000, 100], monthlyDeposit: [200, 800, 100], annualRate: 0}
        gives: {goalReached: true}
        on_threshold: true
      - id: reached-in-month-240
        count: 1
        inputs: {monthlyExpenses: [4000, 4050, 1], targetMonths: 12, currentSavings: [0, 600, 5], monthlyDeposit: 200, annualRate: 0}
        gives: {monthsToGoal: 240, goalReached: true}
      - id: one-month-short
        count: 2
        inputs: {monthlyExpenses: [2000, 2500, 5], targetMonths: 3, currentSavings: [5000, 5900, 10], monthlyDeposit: [2500, 4000, 5]}
        gives: {monthsToGoal: 1}
      - {id: no-interest, count: 2, inputs: {annualRate: 0}}
      - {id: highest-rate, count: 2, inputs: {annualRate: 0.2, targetMonths: 24, currentSavings: 0}}

  relocation:
    inputs:
      currentSalary: [60000, 130000, 250]
      newSalary: [90000, 180000, 250]
      currentMonthlyExpenses: [2400, 5000, 5]
      newMonthlyExpenses: [3000, 7000, 5]
      movingCosts: [2000, 25000, 50]
      currentSavings: [25000, 250000, 100]
      annualReturn: [0.02, 0.09, 0.0025]
      years: [3, 30, 1]
    groups:
      - {id: typical, count: 28, gives: {movingWins: true}}
      - id: never-breaks-even
        count: 6
        inputs: {newSalary: [60000, 120000, 250]}
        gives: {breakEvenMonth: 9999}
      - id: cheaper-city
        count: 2
        inputs: {currentSalary: [100000, 115000, 250], newSalary: [85000, 99000, 250], currentMonthlyExpenses: [5500, 7000, 5], newMonthlyExpenses: [2500, 3500, 5]}
      - id: beyond-the-horizon
        count: 2
        inputs: {currentSalary: [80000, 82000, 250], newSalary: [90000, 92000, 250], currentMonthlyExpenses: [3500, 3600, 5], newMonthlyExpenses: [4000, 4100, 5], movingCosts: [20000, 40000, 50], years: [1, 2, 1]}
        gives: {movingWins: false}
      - id: breaks-even-exactly
        count: 2
        inputs: {currentSalary: [60000, 90000, 1200], newSalary: [102000, 120000, 1200], currentMonthlyExpenses: [3500, 4000, 100], newMonthlyExpenses: [4000, 4400, 100], movingCosts: [6000, 24000, 600], annualReturn: 0}
        gives: {movingWins: true}
        on_threshold: true
      - id: no-gain-and-no-cost
        count: 1
        inputs: {currentSalary: [72000, 84000, 1200], newSalary: [78000, 90000, 1200], currentMonthlyExpenses: [3500, 4000, 100], newMonthlyExpenses: [4000, 4500, 100], movingCosts: 0, annualReturn: 0}
        gives: {annualNetDifference: 0}
      - {id: free-move, count: 1, inputs: {movingCosts: 0, annualReturn: 0}, gives: {breakEvenMonth: 0}}
      - id: negative-wealth
        count: 3
        inputs: {newSalary: [50000, 70000, 250], newMonthlyExpenses: [6000, 8000, 5], currentSavings: [0, 2000, 100]}
      - {id: negative-return, count: 3, inputs: {annualReturn: [-0.1, -0.01, 0.0025]}}
      - {id: longest-horizon, count: 2, inputs: {years: 40}}

  side-business:
    inputs:
      startupCost: [1500, 25000, 50]
      firstMonthRevenue: [900, 6000, 10]
      monthlyGrowth: [0.005, 0.04, 0.001]
      variableCostRate: [0.05, 0.5, 0.01]
      fixedMonthlyCosts: [100, 1200, 5]
      annualWages: [30000, 140000, 250]
      years: [1, 5, 1]
    groups:
      - {id: typical, count: 25, gives: {endsAhead: true}}
      - id: early-losses
        count: 5
        inputs: {startupCost: [500, 6000, 50], firstMonthRevenue: [600, 900, 10], monthlyGrowth: [0.04, 0.06, 0.001], fixedMonthlyCosts: [1250, 1600, 5], years: [4, 5, 1]}
      - id: never-pays-back
        count: 4
        inputs: {startupCost: [30000, 90000, 50], firstMonthRevenue: [1500, 3000, 10], years: [1, 3, 1]}
        gives: {paybackMonth: 9999}
      - id: never-profitable
        count: 2
        inputs: {firstMonthRevenue: [200, 600, 10], fixedMonthlyCosts: [1500, 2500, 5], years: [1, 2, 1]}
      - id: falls-behind-again
        count: 2
        inputs: {startupCost: [500, 2000, 50], firstMonthRevenue: [3000, 4000, 10], monthlyGrowth: [-0.1, -0.06, 0.001], variableCostRate: [0.05, 0.2, 0.01], fixedMonthlyCosts: [1000, 1400, 5], years: [3, 4, 1]}
        gives: {endsAhead: false}
      - id: crosses-the-wage-base
        count: 3
        inputs: {firstMonthRevenue: [5000, 9000, 10], annualWages: [172000, 184000, 250]}
      - {id: above-the-wage-base, count: 2, inputs: {annualWages: [184500, 320000, 250]}}
      - {id: low-wages, count: 3, inputs: {annualWages: [0, 15000, 250]}}
      - id: just-under-the-floor
        count: 1
        inputs: &near-the-floor {startupCost: [50, 300, 5], firstMonthRevenue: [235.7, 236.5, 0.01], monthlyGrowth: 0, variableCostRate: 0, fixedMonthlyCosts: 200}
        gives: {totalSelfEmploymentTax: 0}
      - id: just-over-the-floor
        count: 1
        inputs: {<<: *near-the-floor, firstMonthRevenue: [236.1, 236.9, 0.01]}
      - id: pays-back-exactly
        count: 1
        inputs: {startupCost: [100, 700, 5], firstMonthRevenue: [120, 135, 1], monthlyGrowth: 0, variableCostRate: 0, fixedMonthlyCosts: 100, annualWages: [0, 15000, 250], years: [3, 5, 1]}
        on_threshold: true
      - {id: no-startup-cost, count: 1, inputs: {startupCost: 0}, gives: {paybackMonth: 1}}
