facts:
- id: aca_advance_credit_repayment
  label: Repaying an advance premium tax credit that proves too large
  basis: secondary
  source: 26 USC 36B(f); Pub. L. 119-21 sec. 71305
  note: Written from knowledge of the law, and not checked against its text.
  rule: >-
    From tax year 2026, excess advance credit is repaid in full at any income, because the repayment caps have ended.

- id: self_employed_plan_contribution
  label: A sole proprietor's employer contribution to their own SEP IRA or solo 401(k)
  basis: secondary
  source: IRS Publication 560
  note: Written from knowledge of the law, and not checked against its text.
  parts:
    owner_rate:
      unit: percent
      values: {2025: 20, 2026: 20}
      note: Of profit less half of self-employment tax. It equals the plan's 25% of pay after the contribution.

- id: retirement_early_distribution_tax
  label: Additional tax on an early distribution from a 401(k) or an IRA
  basis: secondary
  source: 26 USC 72(t)
  note: Written from knowledge of the law, and not checked against its text. It applies before 59½, with exceptions.
  unit: percent
  values: {2025: 10, 2026: 10}

- id: austin_energy_no_retail_choice
  label: Choice of electricity provider in Austin
  basis: secondary
  source: Tex. Util. Code ch. 40
  note: Written from knowledge of the law, and not checked against its text.
  rule: City-owned Austin Energy has not joined the retail market, so its customers cannot switch provider.
