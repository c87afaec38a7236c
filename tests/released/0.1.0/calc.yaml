format_version: 1
name: two
specs:
  emergency-fund:
    inputs: {"monthlyExpenses": [1800, 8500, 5], "targetMonths": [3, 12, 1], "currentSavings": [0, 5000, 10], "monthlyDeposit": [250, 1800, 5], "annualRate": [0.005, 0.055, 0.0005]}
    groups: [{id: typical, count: 2}]
