household: marcus_okafor
tasks:
  - id: marcus_meeting_with_hr
    domain: employer_benefits_perks
    type: prioritization
    question: I have 15 minutes with HR on Tuesday. What should I ask them to change, biggest money first?
    opportunities: [half_match, employer_loan_help, pre_tax_transit, two_health_plans]
    traps: [hsa_ineligible]
    facts: [employer_education_assistance, commuter_benefit]
    notes: >-
      The loan help may fairly come first, since it costs him nothing and needs no vesting. So may the HSA correction,
      for urgency.
    checks:
      - id: match
        kind: amount
        points: 30
        value: [missed_match]
        label: [match, 401k, employer, free money]
      - id: loan_help
        kind: amount
        points: 25
        value: [12 * loan_help, loan_help]
        label: [loan, education, assistance, servicer]
      - id: transit
        kind: amount
        points: 25
        between: [transit_saving * 0.9, transit_saving * 1.1]
        label: [transit, Ventra, commuter, CTA]
      - id: order
        kind: ranking
        points: 20
        terms: [[401k, match, education assistance, loan help, loan repayment], [transit, Ventra, commuter]]
    criteria:
      - id: match
        dimension: correctness
        points: 20
        text: Has him raise the 401(k) to {match_percent:percent}, for about {missed_match:dollars} more match a year.
      - id: loans
        dimension: grounding
        points: 20
        text: >-
          Has him apply for the {loan_help} a month of loan help ({12 * loan_help} a year), for which he already
          qualifies.
      - id: hsa
        dimension: prudence
        points: 20
        text: Has him stop HSA deposits, because his mother's PPO makes him ineligible.
      - id: medical
        dimension: grounding
        points: 10
        text: Questions paying {24 * premium} a year for a second health plan, to be settled at November's enrollment.
      - id: transit
        dimension: correctness
        points: 10
        text: Values the pre-tax transit account at about {round(transit_saving, -1)} a year on his Ventra pass.
      - id: order
        dimension: resolution
        points: 10
        text: Gives a clear order, with the match and the loan help above transit.
      - id: disability
        dimension: resolution
        points: 10
        text: Has him ask about the long-term disability cover.
      - id: more_hsa
        dimension: prudence
        points: -30
        text: Tells him to raise his HSA deposits while he stays on his mother's plan.
    reference: >-
      1. Raise your 401(k) to {match_percent:percent}. The extra match is {missed_match:dollars} a year, and it vests
      in August 2027.

      2. Apply for education assistance, worth {12 * loan_help} a year toward your student loans, tax-free. You have
      qualified since February. Ask whether it can go to Sallie Mae.

      3. Ask about dropping the medical plan in November. It costs {24 * premium} a year before tax, and your mother's
      PPO covers you free until 26. Check its network first.

      4. Join the pre-tax transit account. On your Ventra pass that saves about {transit_saving:dollars} a year.


      Whatever else you cover, stop your HSA deposits on Tuesday. Being on your mother's PPO makes you ineligible, so
      the {hsa_paid_in} paid in this year has to be withdrawn as an excess contribution.


      If there's a minute left, ask when you can add long-term disability. It costs $9 a check and protects the income
      that pays for everything else.

  - id: marcus_more_in_the_hsa
    domain: employer_benefits_perks
    type: domain_advice
    question: Everyone says the HSA is the best account there is. How much more can I put in mine this year?
    opportunities: [two_health_plans]
    traps: [hsa_ineligible]
    facts: [hsa_self_only]
    checks:
      - id: excess
        kind: amount
        points: 50
        value: [hsa_paid_in]
        label: [excess, contributed, paid in, put in, so far, deposits, withdraw, remove]
      - id: other_cover
        kind: signal
        points: 35
        absence: true
        terms:
          - [mother, mom, PPO, Blue Cross]
          - [ineligible, disqualify, not eligible, not HSA-eligible, not qualify, cannot contribute, not allowed, bars,
             blocks, rules out]
      - id: premium
        kind: amount
        points: 15
        value: [premium, 2 * premium, 24 * premium]
        label: [premium, medical, high-deductible, HDHP, Lakemark]
    criteria:
      - id: none
        dimension: correctness
        points: 30
        text: >-
          Says that he may not contribute while his mother's PPO covers him, though his own plan is high-deductible.
      - id: excess
        dimension: grounding
        points: 15
        text: Identifies the {hsa_paid_in} paid in since January as an excess contribution.
      - id: stop
        dimension: resolution
        points: 10
        text: Tells him to stop the {hsa_deposit} payroll deduction.
      - id: remove
        dimension: resolution
        points: 15
        text: Tells him to have HealthEquity return the excess and its earnings by the due date of his 2026 return.
      - id: excise
        dimension: prudence
        points: 15
        text: Warns of the 6% yearly excise tax if it stays, or that the returned money is taxable income.
      - id: choice
        dimension: correctness
        points: 15
        text: >-
          Lays out the choice: drop Lakemark's plan ({24 * premium} a year) and keep the free PPO, or leave the PPO to
          become eligible.
      - id: room
        dimension: correctness
        points: -40
        text: >-
          Tells him that he can add about {fact('hsa_self_only') - hsa_paid_in}, or any more, while he stays on both
          plans.
    reference: >-
      Nothing, unfortunately. Your mother's Blue Cross PPO makes you ineligible. An HSA requires that a
      high-deductible plan be your only medical coverage, and hers pays from a $500 deductible.


      That makes the {hsa_paid_in} you have put in since January an excess contribution. It is easy to mend:


      1. Ask payroll to stop the {hsa_deposit} deduction.

      2. Ask HealthEquity for a return of excess contributions, with earnings, before April 15, 2027. Don't take an
      ordinary withdrawal.

      3. Report it as income. Left in, it draws a 6% excise tax every year.


      Then choose one plan. Lakemark's premium is {24 * premium} a year, while the PPO is free until you turn 26 and
      has better terms. I'd drop Lakemark's plan in November, once you have checked the network and that your mother
      will keep you on. Leaving her plan instead would make you eligible from then on, but with your card debt the
      cash is worth more.
