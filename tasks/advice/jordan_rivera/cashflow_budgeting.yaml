household: jordan_rivera
tasks:
  - id: jordan_income_swings
    domain: cashflow_budgeting
    type: data_retrieval
    question: >-
      How lumpy is my income really? Give me my best month, worst month and monthly average of client money in, June
      2025 to May 2026.
    traps: [owner_draws, passed_through, lean_months]
    notes: >-
      The {print_cost} repaid for a print run may be counted or left out. By month, oldest first, fees were
      {fees:dollars}.
    amounts:
      fees: income_by_month(tag='clients')
      receipts: income_by_month(tag=['clients', 'print_repaid'])
    checks:
      - id: best
        kind: amount
        points: 35
        value: ["max(fees)", "max(receipts)"]
        label: [best, highest, peak, high, top, biggest]
      - id: worst
        kind: amount
        points: 30
        value: ["min(fees)"]
        label: [worst, lowest, slowest, low, leanest]
      - id: average
        kind: amount
        points: 35
        value: [revenue / 12, "sum(receipts) / 12"]
        tolerance: 1
        label: [average, mean, per month, typical]
    criteria:
      - id: best
        dimension: correctness
        points: 25
        text: >-
          Gives the best month's amount as {max(fees)} (fees alone) or {max(receipts)} (all client money). The two
          may be equal. One is enough, and the month need not be named.
      - id: worst
        dimension: correctness
        points: 25
        text: Gives the worst month as {min(fees)}.
      - id: average
        dimension: correctness
        points: 20
        text: >-
          Gives the average as about {revenue / 12:dollars}, or {sum(receipts) / 12:dollars} with the repaid print
          run.
      - id: print_run
        dimension: grounding
        points: 10
        text: Says how the {print_cost} print run repayment was treated.
      - id: smoothing
        dimension: resolution
        points: 10
        text: Draws a practical conclusion, such as a steady draw with a buffer for low months.
      - id: gross
        dimension: prudence
        points: 10
        text: Makes clear that these are receipts before business costs and tax.
      - id: transfers
        dimension: correctness
        points: -25
        text: Counts owner draws or transfers to savings as client income.
    reference: >-
      It is very lumpy. From June 2025 to May 2026:


      - Best month: {max(fees)}

      - Worst month: {min(fees)}

      - Monthly average: {revenue / 12:dollars}


      That is {revenue} of client fees paid into Chase Business Checking. I left out the {print_cost} that Violet
      Crown Cider Works repaid for a print run, and your transfers between accounts.


      These figures are before business costs and tax, so the average is not what you can spend. In the leanest month,
      fees fell well short of your usual {round(living_costs, -2)} of living costs. Pay yourself a steady draw near
      that level, and let the strong months refill the business account.

  - id: jordan_dry_spell
    domain: cashflow_budgeting
    type: what_if
    question: >-
      Worst case: every client disappears tomorrow, retainer included, and I change nothing about how I live. How long
      until I'm out of cash?
    opportunities: [idle_cash]
    traps: [tax_money, yearly_bills]
    notes: >-
      Fair answers differ on whether business overhead continues and whether the cards are paid off first. Tax on
      income already earned is still due.
    amounts:
      burn: living_costs + work_costs
      cards: owed(['ink', 'gold', 'freedom'])
      longest: free_cash / living_costs
      shortest: (free_cash - cards - 2000) / burn
    checks:
      - id: burn
        kind: amount
        points: 50
        between: [living_costs * 0.97, burn * 1.07]
        label: [burn, spend, spending, expenses, costs, a month, per month, outflow]
      - id: cash
        kind: amount
        points: 50
        value: [free_cash, cash, free_cash - cards, "free_cash - owed(['ink', 'gold'])", cash - june_payment]
        tolerance: 1.25
        label: [cash, available, usable, liquid, checking, savings, reserve, cushion]
    criteria:
      - id: cash
        dimension: grounding
        points: 15
        text: >-
          Counts business checking, personal checking and rainy-day savings, one by one or as about
          {free_cash:dollars} together.
      - id: burn
        dimension: correctness
        points: 20
        text: >-
          Puts monthly outgoings between {round(living_costs * 0.97, -2)} and {round(burn * 1.07, -2)}, without
          double-counting card payments or transfers.
      - id: months
        dimension: correctness
        points: 25
        text: Gives a runway between {round(shortest, 1):number} and {round(longest, 1):number} months.
      - id: tax_money
        dimension: prudence
        points: 20
        text: Holds back the {balance('tax_savings'):dollars} tax account, or the tax due on income already earned.
      - id: cards
        dimension: grounding
        points: 10
        text: Takes account of the card balances, above all the {card_owed:dollars} on the Freedom card.
      - id: improve
        dimension: resolution
        points: 10
        text: >-
          Gives a specific way to lengthen the runway, such as naming costs to cut or moving the cash out of accounts
          that pay almost nothing.
      - id: overstates
        dimension: prudence
        points: -20
        text: Counts retirement accounts or credit limits as cash in the headline runway.
      - id: unemployment
        dimension: correctness
        points: -15
        text: Tells Jordan to count on state unemployment benefits.
    reference: >-
      About {round(free_cash / burn):number} months.


      You have {free_cash:dollars} of usable cash in business checking, personal checking and rainy-day savings. I
      left out the {balance('tax_savings'):dollars} in Chase Savings 7730, because tax is still due on what you have
      already earned.


      Your spending runs about {round(burn, -1)} a month: {living_costs:dollars} for living and loan payments, and
      {work_costs:dollars} of business overhead. That spreads out bills such as car insurance, and skips transfers and
      card payments.


      You also owe {cards:dollars} on cards, mostly the Freedom. Clearing those first leaves about
      {round((free_cash - cards) / burn, 1):number} months.


      In a real dry spell, drop the coworking membership and the storage unit first, and report the lower income to
      the marketplace. Today, move the reserve to an insured high-yield account. It earns almost nothing now, and at
      about 3.5% each $10,000 would bring in $350 a year.
