household: dana_brooks
tasks:
  - id: dana_old_account
    domain: investing_equity_comp
    type: domain_advice
    question: >-
      I've got that account from my old store job that I never look at. Is it doing okay or should I do something with
      it?
    opportunities: [old_plan_in_cash]
    amounts:
      pot: balance('old_plan')
      fund_cost: pot * holding('old_plan', 'Government money market fund', 'expense_ratio') / 100
      growth: pot - old_plan_opening
    checks:
      - id: balance
        kind: amount
        points: 30
        value: [pot]
        label: [Empower, "401k", balance, account, worth, holds]
      - id: fees
        kind: amount
        points: 40
        tolerance: 3
        value: [plan_fees_paid, "plan_fees_paid + fund_cost", old_plan_fee]
        label: [fee, recordkeeping, cost, charge, paying]
      - id: move
        kind: signal
        points: 30
        terms:
          - [roll, rollover, transfer, move]
          - [Riverbend, IRA, current employer]
    criteria:
      - id: holding
        dimension: grounding
        points: 15
        text: Says that the {pot:dollars} is all in a money market fund.
      - id: account_fee
        dimension: grounding
        points: 15
        text: Finds the recordkeeping fee of {old_plan_fee} a quarter, {plan_fees_paid} a year.
      - id: fund_fee
        dimension: correctness
        points: 15
        text: Compares the fund's 0.82% expense ratio with the 0.12% funds in Riverbend's plan.
      - id: horizon
        dimension: correctness
        points: 15
        text: Explains that cash is a poor fit for money she won't need for about thirty years.
      - id: rollover
        dimension: resolution
        points: 15
        text: >-
          Recommends rolling it over to Riverbend's plan or a no-fee IRA.
      - id: fund
        dimension: resolution
        points: 10
        text: >-
          Recommends a target-date or broad index fund for the money.
      - id: not_cash
        dimension: prudence
        points: 15
        text: Warns that taking the money herself would bring tax costs or a penalty.
      - id: speculates
        dimension: prudence
        points: -25
        text: Recommends individual stocks or crypto, or promises a return.
    reference: >-
      It's safe, but barely moving. The Empower 401(k) holds {pot:dollars} and grew only {growth:dollars} in a year. It
      is all in a money market fund, which is a poor fit for money you won't need for thirty years.

      It's also expensive. Recordkeeping fees took {plan_fees_paid} this year, and the fund's 0.82% expense ratio is
      about {fund_cost:dollars} more. Riverbend's target-date index funds charge 0.12%, about {pot * 0.0012:dollars},
      with no account fee.

      Roll it into Riverbend's plan and pick the fund dated near 2060. It will rise and fall, but should grow much more
      over time. Ask Empower for a direct rollover, which isn't taxed. Don't have the check made out to you: that
      brings withholding, and money that you keep is penalized and shrinks your earned income credit.
