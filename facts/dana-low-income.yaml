facts:
- id: ohio_short_term_loans
  label: Ohio's limits on payday loans
  basis: secondary
  source: Ohio Rev. Code 1321.35 to 1321.48
  note: Written from knowledge of the law, and not checked against its text.
  parts:
    interest_cap:
      unit: percent
      values: {2025: 28, 2026: 28}
      note: Permitted fees come on top, so a lawful loan's APR can be well above this.
    total_cost_cap:
      unit: percent
      values: {2025: 60, 2026: 60}
      note: Interest and fees together, as a share of the amount borrowed.
    license:
      rule: A short-term loan that a lender makes to an Ohio resident without the required license is void.

- id: school_meal_income_limits
  label: Income limits for school meals, as percentages of poverty
  basis: secondary
  source: 42 USC 1758(b)
  note: Written from knowledge of the law, and not checked against its text.
  parts:
    free: {unit: percent, values: {2025: 130, 2026: 130}}
    reduced_price: {unit: percent, values: {2025: 185, 2026: 185}}

- id: lifeline_discount
  label: Monthly Lifeline discount on one phone or internet plan, for which Medicaid qualifies a household
  basis: secondary
  source: 47 CFR 54.403; 47 CFR 54.409
  note: Written from knowledge of the rule, and not checked against its text.
  unit: usd
  values: {2025: 9.25, 2026: 9.25}

- id: late_return_with_refund
  label: Filing late when a federal refund is due
  basis: secondary
  source: 26 USC 6511; 26 USC 6651
  note: Written from knowledge of the law, and not checked against its text.
  rule: No late-filing penalty applies when no tax is owed, and the refund can be claimed for three years.

- id: dependent_claim_release
  label: What a custodial parent gives up with Form 8332
  basis: secondary
  source: 26 USC 152(e); IRS Publication 501
  note: Written from knowledge of the law, and not checked against its text.
  rule: >-
    The form moves the child tax credit to the other parent, but not the earned income credit, head-of-household
    status or the dependent care credit.

- id: plan_distribution_withholding
  label: Federal withholding on a 401(k) payout that is not rolled over directly
  basis: secondary
  source: 26 USC 3405(c)
  note: Written from knowledge of the law, and not checked against its text.
  unit: percent
  values: {2025: 20, 2026: 20}

- id: aca_expected_contribution
  label: Share of income expected toward a benchmark marketplace plan, at 150% and 200% of poverty
  basis: secondary
  source: Rev. Proc. 2025-25
  note: Written from knowledge of the table, and not checked against its text. The share rises evenly between the two.
  parts:
    at_150: {unit: percent, values: {2026: 4.19}}
    at_200: {unit: percent, values: {2026: 6.6}}
