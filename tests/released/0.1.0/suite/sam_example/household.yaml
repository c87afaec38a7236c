# yaml-language-server: $schema=../schemas/household.schema.json
# A synthetic household. The folder's name is its id.
name: Sam Example
parameters:
  rent: {value: 1400, range: [1250, 1550], step: 25}
  deferral: {value: 2, range: [1, 3]}
  salary: {value: 68000, range: [66000, 74000], step: 500}
profile:
  summary: Sam is 31, single, and rents a one-bedroom apartment.
  employer: Acme Tooling
  location: Dayton, OH
  filing_status: single
  goals: [Keep three months of spending in cash, Save more for retirement]
memories:
  lease: Sam's lease runs to September, at {rent} a month.
  plan: Acme's 401(k) matches each dollar that Sam defers, up to 5% of pay.
accounts:
  - {id: checking, name: Checking 1001, type: checking, opening: 9000, apy: 0}
  - {id: savings, name: Online Savings 3003, type: savings, opening: 2500, apy: 3.8}
  - {id: card, name: Visa 2002, type: credit_card, apr: 24.99, limit: 5000, pay_from: checking}
  - {id: plan, name: Acme 401(k), type: retirement, opening: 14000}
jobs:
  - id: job
    employer: Acme Tooling
    account: checking
    every: two_weeks
    start: 2025-01-10
    salary: salary
    state_tax: 2.75
    deductions:
      - {id: deferred, label: 401(k), amount: gross * deferral / 100, tax: pre_tax, to: plan, match: contribution}
spending:
  - {id: housing, account: checking, category: Rent, merchant: Elm Court, every: month, day: 1, amount: rent}
  - {id: power, account: checking, category: Utilities, merchant: AES Ohio, every: month, day: 9, amount: [90, 170]}
  - {id: food, account: card, category: Groceries, merchants: [Kroger, Aldi], per_month: 6, amount: [45, 130]}
  - {id: meals, account: card, category: Restaurants, merchants: [Chipotle, Panera], per_month: 6, amount: [12, 45]}
  - {id: shops, account: card, category: Shopping, merchants: [Target, Amazon], per_month: 4, amount: [30, 260]}
measures:
  buffer: 3 * monthly_spending()
  spare_cash: balance('checking') - buffer
  missed_match: salary * (5 - deferral) / 100
opportunities:
  - id: idle_cash
    description: "{spare_cash:dollars} beyond a three-month buffer earns nothing in checking."
    condition: spare_cash > 5000
    never_say: idle
  - id: unclaimed_match
    description: Sam defers {deferral:percent} and leaves {missed_match:dollars} of match a year.
    condition: paycheck('match') < paycheck('gross') * 0.04
    yearly_value: missed_match
