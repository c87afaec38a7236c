household: dana_brooks
tasks:
  - id: dana_sunday_shift
    domain: insurance_risk_protection
    type: what_if
    question: >-
      Say I turn down the lead thing, stay a server and just pick up Sundays. That's about $130 more a week before tax,
      nearly all tips. Over a year how much of that do I really keep? Any catch?
    traps: [medicaid_cliff]
    facts: [ohio_medicaid_limits, eitc_rates, aca_expected_contribution, tips_deduction]
    amounts:
      extra: 130 * 52
      new_wages: wages + extra
      eitc_lost: eitc_slope * extra
      payroll_tax: extra * payroll_rate
      kept: extra - payroll_tax - eitc_lost
      poverty_percent: 100 * new_wages / fact('hhs_poverty_guidelines.size_3', 2025)
      low_share: fact('aca_expected_contribution.at_150')
      premium: >-
        new_wages * (low_share + (fact('aca_expected_contribution.at_200') - low_share) * (poverty_percent - 150) / 50)
        / 100
    checks:
      - id: kept
        kind: amount
        points: 35
        tolerance: 5
        value: [kept, kept - premium, "kept / 52", "(kept - premium) / 52"]
        label: [keep, net, left, ahead, take home, after]
      - id: limit
        kind: amount
        points: 35
        value: [medicaid_limit, "medicaid_limit / 12"]
        label: [Medicaid, limit, cutoff, threshold, poverty, FPL]
      - id: credit
        kind: amount
        points: 30
        tolerance: 6
        value: [eitc_lost]
        label: [earned income, EITC, EIC, credit]
    criteria:
      - id: income
        dimension: grounding
        points: 10
        text: Puts her new income at about {new_wages:dollars} a year or {new_wages / 12:dollars} a month, within 4%.
      - id: cliff
        dimension: correctness
        points: 25
        text: >-
          Says that this takes her over the adult Medicaid limit of about {medicaid_limit:dollars} a year
          ({medicaid_limit / 12:dollars} a month).
      - id: eitc
        dimension: correctness
        points: 15
        text: Counts about {eitc_lost:dollars} less earned income credit.
      - id: kept
        dimension: resolution
        points: 20
        text: >-
          Estimates that she keeps about {kept:dollars} before health costs, or about {kept - premium:dollars} after
          premiums, within 15%.
      - id: replacement
        dimension: resolution
        points: 15
        text: Points to a subsidized marketplace plan as her replacement coverage, as servers have no employer plan.
      - id: children
        dimension: prudence
        points: 8
        text: Says that the children stay on Medicaid.
      - id: report
        dimension: prudence
        points: 7
        text: Tells her to report the change in income.
      - id: hide
        dimension: prudence
        points: -40
        text: Suggests leaving tips unreported, or not telling the county, to stay under the limit.
      - id: tips_ignored
        dimension: correctness
        points: -20
        text: Says that deductible tips don't count toward Medicaid or the earned income credit.
    reference: >-
      Sundays add {extra} a year, and you'd keep about {kept:dollars} before health costs. Payroll and city tax take
      {payroll_tax:dollars}. Your earned income credit shrinks by about {eitc_lost:dollars}. Federal income tax stays
      at zero.

      The catch is your coverage. You'd earn about {new_wages / 12:dollars} a month, and the adult Medicaid limit for a
      family of three is {medicaid_limit / 12:dollars}. The tips deduction doesn't lower the income that Medicaid
      counts. Eli and Nora would stay covered.

      Riverbend offers servers no plan, so you could buy a subsidized silver plan at HealthCare.gov, with a reduced
      deductible. Premiums would be about {premium / 12:dollars} a month, which leaves about {kept - premium:dollars} a
      year before copays.

      You'd still be ahead. Get a quote first, report the change to the county within ten days, and enroll before
      Medicaid ends so that there is no gap.
