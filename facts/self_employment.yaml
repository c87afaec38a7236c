facts:
- id: social_security_wage_base
  label: Social Security wage base, self-employment tax rates and the Additional Medicare Tax
  basis: primary
  source: 26 USC 1401; 42 USC 430; 26 USC 3101
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: irs_2026_social_security_wage_base
  parts:
    se_rate_total: {unit: percent, values: {2024: 15.3, 2025: 15.3, 2026: 15.3}}
    se_rate_social_security: {unit: percent, values: {2024: 12.4, 2025: 12.4, 2026: 12.4}}
    se_rate_medicare: {unit: percent, values: {2024: 2.9, 2025: 2.9, 2026: 2.9}}
    wage_base: {unit: usd, values: {2024: 168600, 2025: 176100, 2026: 184500}}
    additional_medicare_rate: {unit: percent, values: {2024: 0.9, 2025: 0.9, 2026: 0.9}}
    additional_medicare_single: {unit: usd, values: {2024: 200000, 2025: 200000, 2026: 200000}}
    additional_medicare_joint: {unit: usd, values: {2024: 250000, 2025: 250000, 2026: 250000}}
    additional_medicare_separate: {unit: usd, values: {2024: 125000, 2025: 125000, 2026: 125000}}

- id: se_tax_net_earnings_base
  label: How self-employment tax is figured from profit
  basis: primary
  source: 26 USC 1401; 42 USC 430; 26 USC 1402
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: se_tax_2026_net_earnings_base
  parts:
    se_rate_total: {unit: percent, values: {2024: 15.3, 2025: 15.3, 2026: 15.3}}
    se_rate_social_security: {unit: percent, values: {2024: 12.4, 2025: 12.4, 2026: 12.4}}
    se_rate_medicare: {unit: percent, values: {2024: 2.9, 2025: 2.9, 2026: 2.9}}
    wage_base: {unit: usd, values: {2024: 168600, 2025: 176100, 2026: 184500}}
    base_share: {unit: percent, values: {2024: 92.35, 2025: 92.35, 2026: 92.35}}
    reduction: {unit: percent, values: {2024: 7.65, 2025: 7.65, 2026: 7.65}}

- id: qbi_199a_thresholds
  label: Qualified business income deduction, and the taxable income over which its limits phase in
  basis: primary
  source: IRS Rev. Proc. 2025-32; Pub. L. 119-21 sec. 70105; 26 USC 199A
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: irs_2026_qbi_199a_thresholds
  parts:
    start_single: {unit: usd, values: {2024: 191950, 2025: 197300, 2026: 201750}}
    start_joint: {unit: usd, values: {2024: 383900, 2025: 394600, 2026: 403500}}
    start_head_of_household: {unit: usd, values: {2024: 191950, 2025: 197300, 2026: 201750}}
    start_separate: {unit: usd, values: {2024: 191950, 2025: 197300, 2026: 201775}}
    width_single: {unit: usd, values: {2024: 50000, 2025: 50000, 2026: 75000}}
    width_joint: {unit: usd, values: {2024: 100000, 2025: 100000, 2026: 150000}}
    end_single: {unit: usd, values: {2024: 241950, 2025: 247300, 2026: 276750}}
    end_joint: {unit: usd, values: {2024: 483900, 2025: 494600, 2026: 553500}}
    rate: {unit: percent, values: {2024: 20, 2025: 20, 2026: 20}}

- id: standard_mileage_rate
  label: IRS standard rate for business driving
  basis: secondary
  source: IRS Notice 2026-10
  checked_against: [kpmg.com]
  treasurybench_key: irs_2026_standard_mileage_rate
  unit: cents_per_mile
  values: {2024: 67, 2025: 70, 2026: 72.5}

- id: home_office_simplified
  label: Simplified home office deduction
  basis: secondary
  source: IRS Rev. Proc. 2013-13
  checked_against: [support.taxslayer.com, policyengine-us]
  treasurybench_key: irs_2026_home_office_simplified
  parts:
    rate: {unit: usd, values: {2026: 5}}
    max_area: {unit: sqft, values: {2026: 300}}
    max: {unit: usd, values: {2026: 1500}}
    who:
      rule: The self-employed can claim it, and employees paid on a W-2 cannot.
      basis: primary

- id: business_meals_deduction
  label: Deductible share of business meals
  basis: secondary
  source: 26 USC 274; 26 USC 274(o)
  checked_against: [forvismazars.us, gpwcpas.com]
  treasurybench_key: irs_2026_business_meals_deduction
  parts:
    client_travel: {unit: percent, values: {2024: 50, 2025: 50, 2026: 50}}
    employer_provided:
      unit: percent
      values: {2024: 50, 2025: 50, 2026: 0}
      note: Ended by the 2017 tax law; the 2025 law added exceptions.

- id: estimated_tax_safe_harbor
  label: "Federal estimated tax: safe harbors and due dates"
  basis: secondary
  source: 26 USC 6654
  checked_against: [taxvalio.com, open-exam-prep.com]
  treasurybench_key: irs_2026_estimated_tax_safe_harbor
  parts:
    balance_trigger: {unit: usd, values: {2026: 1000}}
    current_year: {unit: percent, values: {2026: 90}}
    prior_year: {unit: percent, values: {2026: 100}}
    prior_year_high_income: {unit: percent, values: {2026: 110}}
    high_income_agi: {unit: usd, values: {2026: 150000}}
    high_income_agi_separate: {unit: usd, values: {2026: 75000}}
    q2_due: {unit: date, values: {2026: 2026-06-15}}
    q1_due: {unit: date, values: {2026: 2026-04-15}}
    q3_due: {unit: date, values: {2026: 2026-09-15}}
    q4_due: {unit: date, values: {2026: 2027-01-15}}

- id: se_health_insurance_deduction
  label: Where the self-employed deduct health premiums
  basis: primary
  source: Tax model parameters
  checked_against: [policyengine-us]
  treasurybench_key: se_health_insurance_deduction
  rule: >-
    Premiums, marketplace ones included, are deducted on Schedule 1 and not Schedule C, so they reduce AGI but not
    self-employment tax.

- id: single_member_llc_disregarded
  label: How a single-member LLC is taxed
  basis: primary
  source: T.D. 9356; IRS Form 8832
  checked_against: [irs.treas.gov, upcounsel.com]
  treasurybench_key: single_member_llc_disregarded
  rule: >-
    Unless it elects to be a C or S corporation, its owner reports it on Schedule C like a sole proprietorship,
    though it files its own payroll and certain excise returns.
