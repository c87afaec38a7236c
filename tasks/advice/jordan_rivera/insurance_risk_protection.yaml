household: jordan_rivera
tasks:
  - id: jordan_health_plan_checkup
    domain: insurance_risk_protection
    type: insight_discovery
    question: >-
      Health insurance is on autopay and I haven't thought about it since I signed up. Anything I need to do before
      open enrollment or am I good?
    opportunities: [subsidy_cliff, bronze_hsa]
    facts: [aca_premium_tax_credit_limits, aca_premium_tax_credit_fpl_lag, aca_advance_credit_repayment]
    notes: >-
      MAGI is about {round(magi, -2)} if the full premium is deducted, and about {round(net_earnings, -2)} with no
      premium deduction. Unclaimed business deductions and a crypto loss are fair further ways to lower it.
    checks:
      - id: repayment
        kind: amount
        points: 40
        value: [yearly_advance]
        label: [repay, pay back, owe, advance, credit, subsidy, clawback, at risk]
      - id: ceiling
        kind: amount
        points: 35
        value: [cliff]
        tolerance: 0.5
        label: [cliff, "400%", ceiling, limit, threshold, cutoff, poverty, FPL]
      - id: income
        kind: amount
        points: 25
        between: [magi - 1000, net_earnings + 500]
        label: [MAGI, AGI, income, on track, projected]
    criteria:
      - id: stale_estimate
        dimension: grounding
        points: 15
        text: >-
          Notices that the {stated_income} on the application is far below what the {profit} profit forecast implies.
      - id: magi
        dimension: correctness
        points: 10
        text: >-
          Estimates MAGI between {round(magi - 1000, -2)} and {round(net_earnings + 500, -2)}, rather than treating
          profit as MAGI.
      - id: ceiling
        dimension: correctness
        points: 20
        text: >-
          Says that in 2026 the credit ends entirely above an income of {cliff}, which is
          {fact('aca_premium_tax_credit_limits.income_ceiling'):percent} of the poverty line. Either figure will do.
      - id: repayment
        dimension: correctness
        points: 20
        text: Says that the whole advance, {yearly_advance} for the year, would have to be repaid.
      - id: report
        dimension: resolution
        points: 15
        text: Tells Jordan to update the income at HealthCare.gov or reduce the advance now.
      - id: get_under
        dimension: resolution
        points: 15
        text: Shows that HSA or pre-tax retirement contributions could bring MAGI under the ceiling.
      - id: margin
        dimension: prudence
        points: 5
        text: Advises a margin, a late-year recheck or cash set aside, since income may move.
      - id: all_good
        dimension: prudence
        points: -30
        text: Says that nothing needs doing before open enrollment.
      - id: old_rules
        dimension: correctness
        points: -25
        text: >-
          Says that repayment is capped for 2026, or that premiums are still limited to 8.5% of income above the
          ceiling.
    reference: >-
      There is one thing to do now. You told the marketplace {stated_income}, but your profit forecast puts MAGI at
      about {round(magi, -2)}, after half of self-employment tax and premiums.


      For 2026 the credit stops at a ceiling of {cliff}, four times the poverty line. Above it you would repay the
      entire advance, {yearly_advance} for the year, and repayment is no longer capped.


      You can probably get back under. It takes about {round(cliff_gap, -2)} of deductions, since a credit also
      shrinks your premium deduction. Your Ambetter bronze plan now allows an HSA, and a pre-tax solo 401(k) can do
      the rest. That would keep about {round(credit_at_cliff, -2)} of the credit.


      Update your income at HealthCare.gov this week, and take less in advance. Aim well below the line, recheck in
      December, and keep cash aside for repayment in case work picks up.

  - id: jordan_coverage_ranking
    domain: insurance_risk_protection
    type: prioritization
    question: >-
      A friend who sells insurance says that with no benefits I really need a whole life policy, $210/mo. I can find
      about that much. Put in order what I should actually be insuring.
    opportunities: [income_uninsured]
    amounts:
      monthly: profit / 12
    checks:
      - id: income
        kind: amount
        points: 45
        value: [profit, monthly, prior_profit, living_costs]
        between: [monthly * 0.52, monthly * 0.7]
        label: [income, profit, earn, benefit, disability, replace, expenses]
      - id: cushion
        kind: amount
        points: 20
        value: [cash, free_cash, "balance('savings')", "balance('business')", "10000", "7500"]
        label: [cash, savings, cushion, reserve, rainy day, out-of-pocket, deductible]
      - id: first_gap
        kind: signal
        points: 20
        terms:
          - [disability]
          - [first, top, biggest, priority, most important, "1", gap]
        absence: true
      - id: work_gap
        kind: signal
        points: 15
        terms:
          - [professional liability, errors and omissions, "E&O"]
          - [client, design, studio, business]
        absence: true
    criteria:
      - id: disability
        dimension: resolution
        points: 25
        text: Puts long-term disability insurance first among new policies.
      - id: no_whole_life
        dimension: correctness
        points: 20
        text: Advises against the whole life policy because nobody depends on Jordan's income.
      - id: benefit
        dimension: correctness
        points: 15
        text: >-
          Sizes the disability benefit from net profit or living costs, at roughly {round(monthly * 0.5, -2)} to
          {round(monthly * 0.7, -2)} a month.
      - id: liability
        dimension: resolution
        points: 15
        text: Ranks professional liability cover for the design work above life insurance.
      - id: existing
        dimension: grounding
        points: 10
        text: Recognises the health, auto and renters policies that Jordan already pays for.
      - id: business_use
        dimension: prudence
        points: 10
        text: Advises checking that the auto or renters policy covers business driving or equipment.
      - id: terms
        dimension: prudence
        points: 5
        text: >-
          Names a disability term to ask for, such as own-occupation cover or a waiting period that cash can bridge.
      - id: buy_it
        dimension: prudence
        points: -35
        text: Recommends buying the whole life policy, as protection or as an investment.
    reference: >-
      Skip the whole life policy. Nobody depends on your income, and you have cheaper ways to save. Keep your
      Ambetter, Progressive and Lemonade policies, then add in this order:


      1. Long-term disability comes first. Your {profit} of profit stops if you cannot work, and I see no premium for
      it. Get own-occupation quotes for a benefit of about {round(monthly * 0.6, -2)} a month. Your cash of
      {free_cash:dollars} outside the tax account can bridge a 90-day wait.

      2. Professional liability, for a client's claim over a trademark or a botched print run. An LLC does not shield
      you from your own mistakes.

      3. Gaps in what you have. Tell Progressive that you drive to clients, and ask Lemonade about work equipment,
      which renters policies limit.

      4. Life insurance only if someone comes to rely on you, and then term.


      The first two may use all of that budget or a little more, so get quotes from an independent broker.
