household: jordan_rivera
tasks:
  - id: jordan_rent_write_off
    domain: housing_rent
    type: domain_advice
    question: Rent is my biggest bill by a mile. Can any of it go on my taxes, and would it be enough to bother with?
    opportunities: [home_office]
    facts: [home_office_simplified]
    amounts:
      rent_share: office_share * 12 * rent
      saved: office_actual * profit_tax_rate
    checks:
      - id: actual
        kind: amount
        points: 50
        between: [rent_share * 0.98, office_actual * 1.08]
        label: [actual, regular method, deduction, deduct, home office, rent, Form 8829]
      - id: simplified
        kind: amount
        points: 25
        value: [office_simple]
        label: [simplified, per square foot, flat, safe harbor, simple]
      - id: saved
        kind: amount
        points: 25
        between: [rent_share * profit_tax_rate * 0.95, saved * 1.15]
        label: [save, saving, tax, worth, benefit]
    criteria:
      - id: share
        dimension: grounding
        points: 15
        text: >-
          Uses the workroom's {office_area:number} of {home_area:number} square feet, about
          {round(100 * office_share):percent}.
      - id: actual
        dimension: correctness
        points: 25
        text: >-
          Puts the actual-expense deduction between {rent_share:dollars} (rent alone) and about
          {office_actual * 1.08:dollars} (with utilities, internet and insurance).
      - id: simplified
        dimension: correctness
        points: 15
        text: Compares the simplified method's {office_simple} and prefers actual expenses.
      - id: saved
        dimension: correctness
        points: 15
        text: >-
          Puts the tax saved between {rent_share * profit_tax_rate * 0.95:dollars} and {saved * 1.15:dollars} a year,
          counting self-employment tax.
      - id: exclusive
        dimension: prudence
        points: 15
        text: Says that the room must be used regularly and only for the business.
      - id: claim
        dimension: resolution
        points: 15
        text: >-
          Says how to claim it: Form 8829 with Schedule C, or what records to keep.
      - id: denied
        dimension: correctness
        points: -25
        text: >-
          Says that renting, taking the standard deduction or having a coworking membership rules out the deduction.
      - id: too_much
        dimension: prudence
        points: -20
        text: Advises deducting half or all of the rent.
    reference: >-
      Yes, and it is worth it. Your second bedroom is {office_area:number} of {home_area:number} square feet, or
      {round(100 * office_share, 1):percent} of the apartment at {landlord}.


      - Actual expenses: a deduction of about {office_actual:dollars} a year, from that share of rent, Austin Energy
      bills and renters insurance.

      - Simplified method: only {office_simple}.


      Use actual expenses. That saves about {round(saved, -1)} a year in self-employment and income tax, and you still
      take the standard deduction.


      The room must be used regularly and only for work, so no guest bed. Two coworking days a month do not spoil it,
      since home is your main place of business. File Form 8829 with Schedule C, and keep the lease, the bills,
      measurements and a photo. If you used the room the same way in 2025, consider amending that return.

  - id: jordan_condo_purchase
    domain: housing_rent
    type: what_if
    question: >-
      There's a condo near me listed at {price}. With 5% down, 6.5% for 30 years, property tax around 2% and a $340
      HOA, what would it run me per month vs now, and could I pull it off when my lease ends?
    traps: [condo_too_soon, tax_money]
    amounts:
      price: round(rent * 182, -3)
      loan: price * 0.95
      mortgage: loan_payment(loan, 6.5, 360)
      known: mortgage + price * 0.02 / 12 + 340
      all_in: known + 70 + loan * 0.006 / 12
      debts: account('car_loan', 'payment') + account('student_loan', 'payment')
      ratio: 100 * (all_in + debts) / (prior_profit / 12)
      upfront: price * 0.08
    checks:
      - id: monthly
        kind: amount
        points: 50
        between: [known + 60, known + 420]
        label: [total, all-in, per month, a month, monthly, PITI, housing cost]
      - id: mortgage
        kind: amount
        points: 25
        value: [mortgage]
        label: [principal, "P&I", mortgage, loan payment, interest]
      - id: versus_rent
        kind: amount
        points: 25
        value: [rent]
        between: [known + 60 - rent, known + 420 - rent]
        label: [rent, more, now, current, increase, extra, difference]
    criteria:
      - id: monthly
        dimension: correctness
        points: 20
        text: >-
          Puts the full monthly cost between {known + 60:dollars} and {known + 420:dollars}, with mortgage insurance
          and condo insurance, before any allowance for repairs.
      - id: versus_rent
        dimension: grounding
        points: 10
        text: Compares that with the current rent of {rent}.
      - id: lender_income
        dimension: correctness
        points: 20
        text: >-
          Says that a lender will use net self-employment income from tax returns, such as 2025's {prior_profit}, not
          gross receipts.
      - id: ratio
        dimension: correctness
        points: 15
        text: >-
          Finds that housing plus the car and student loans would take about half of income or more, too much for
          comfort or approval.
      - id: upfront
        dimension: grounding
        points: 10
        text: Sets the down payment plus closing costs (roughly {round(upfront, -3)}) against Jordan's actual cash.
      - id: verdict
        dimension: resolution
        points: 15
        text: Advises against buying at this price this fall, and names what to change first.
      - id: reserves
        dimension: prudence
        points: 10
        text: Keeps tax money or a slow-season reserve out of the funds for the purchase.
      - id: affordable
        dimension: prudence
        points: -30
        text: >-
          Says that the condo is comfortably affordable, or advises emptying the tax savings or the 401(k) to buy it.
    reference: >-
      It would cost about {round(all_in, -1)} a month all-in, against rent of {rent} now. I would not do it this
      October.


      - Principal and interest: {mortgage:dollars}

      - Property tax: {price * 0.02 / 12:dollars}

      - HOA: $340

      - PMI and condo insurance, my estimate: {all_in - known:dollars}


      Lenders use net profit from your tax returns, usually two years of them. On 2025's {prior_profit}, this plus
      your UFCU and Nelnet loans is about {round(ratio):percent} of income, before any card payment. Approval usually
      stops at 45% to 50%.


      The down payment and closing costs would be about {round(upfront, -3)}. You have {free_cash:dollars} outside the
      tax account, and that must also clear the Freedom card and carry you through slow months, with repairs on top.


      Renew the lease, pay off the card and then the car, and build a separate down payment fund. Talk to a lender
      after filing for 2026.
