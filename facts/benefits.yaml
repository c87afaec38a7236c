facts:
- id: hhs_poverty_guidelines
  label: Federal poverty guideline for the contiguous states, by household size
  basis: primary
  source: HHS 2026 Poverty Guidelines
  checked_against: [policyengine-us]
  parts:
    size_1: {unit: usd, values: {2024: 15060, 2025: 15650, 2026: 15960}}
    each_additional: {unit: usd, values: {2024: 5380, 2025: 5500, 2026: 5680}}
    size_2: {unit: usd, values: {2024: 20440, 2025: 21150, 2026: 21640}}
    size_3: {unit: usd, values: {2024: 25820, 2025: 26650, 2026: 27320}}
    size_4: {unit: usd, values: {2024: 31200, 2025: 32150, 2026: 33000}}

- id: snap_max_allotment
  label: Largest monthly SNAP benefit, by household size
  basis: primary
  source: USDA SNAP FY2026 Cost-of-Living Adjustments
  checked_against: [policyengine-us, snapbenefitcalculator.com]
  parts:
    size_1: {unit: usd, values: {2023-10-01..2024-09-30: 291, 2024-10-01..2025-09-30: 292, 2025-10-01..2026-09-30: 298}}
    size_2: {unit: usd, values: {2023-10-01..2024-09-30: 535, 2024-10-01..2025-09-30: 536, 2025-10-01..2026-09-30: 546}}
    size_3: {unit: usd, values: {2023-10-01..2024-09-30: 766, 2024-10-01..2025-09-30: 768, 2025-10-01..2026-09-30: 785}}
    size_4: {unit: usd, values: {2023-10-01..2024-09-30: 973, 2024-10-01..2025-09-30: 975, 2025-10-01..2026-09-30: 994}}

- id: snap_income_limits
  label: "SNAP income tests: monthly dollars by household size, and percentages of poverty"
  basis: secondary
  source: 7 CFR 273.9
  checked_against: [policyengine-us, snapbenefitcalculator.com]
  parts:
    gross_percent_fpl: {unit: percent, values: {2024: 130, 2025: 130, 2026: 130}, basis: primary}
    net_percent_fpl: {unit: percent, values: {2024: 100, 2025: 100, 2026: 100}, basis: primary}
    ohio_gross_percent_fpl: {unit: percent, values: {2024: 130, 2025: 130, 2026: 130}, basis: primary}
    gross_size_1: {unit: usd, values: {2025-10-01..2026-09-30: 1696}}
    net_size_1: {unit: usd, values: {2025-10-01..2026-09-30: 1305}}
    gross_size_2: {unit: usd, values: {2025-10-01..2026-09-30: 2292}}
    net_size_2: {unit: usd, values: {2025-10-01..2026-09-30: 1763}}
    gross_size_3: {unit: usd, values: {2025-10-01..2026-09-30: 2888}}
    net_size_3: {unit: usd, values: {2025-10-01..2026-09-30: 2221}}
    gross_size_4: {unit: usd, values: {2025-10-01..2026-09-30: 3483}}
    net_size_4: {unit: usd, values: {2025-10-01..2026-09-30: 2680}}

- id: snap_deductions
  label: Deductions and the benefit reduction in the monthly SNAP budget
  basis: primary
  source: USDA SNAP FY2026 Cost-of-Living Adjustments
  checked_against: [policyengine-us]
  parts:
    standard_size_1_to_3:
      unit: usd
      values: {2023-10-01..2024-09-30: 198, 2024-10-01..2025-09-30: 204, 2025-10-01..2026-09-30: 209}
    shelter_cap:
      unit: usd
      values: {2023-10-01..2024-09-30: 672, 2024-10-01..2025-09-30: 712, 2025-10-01..2026-09-30: 744}
    earned_income: {unit: percent, values: {2024: 20, 2025: 20, 2026: 20}}
    benefit_reduction: {unit: percent, values: {2024: 30, 2025: 30, 2026: 30}}

- id: social_security_taxation
  label: Provisional income at which Social Security benefits become taxable, and the share taxed
  basis: primary
  source: 26 USC 86
  checked_against: [policyengine-us, taxcalc]
  parts:
    lower_single: {unit: usd, values: {2024: 25000, 2025: 25000, 2026: 25000}}
    lower_joint: {unit: usd, values: {2024: 32000, 2025: 32000, 2026: 32000}}
    upper_single: {unit: usd, values: {2024: 34000, 2025: 34000, 2026: 34000}}
    upper_joint: {unit: usd, values: {2024: 44000, 2025: 44000, 2026: 44000}}
    lower_share: {unit: percent, values: {2024: 50, 2025: 50, 2026: 50}}
    upper_share: {unit: percent, values: {2024: 85, 2025: 85, 2026: 85}}

- id: ssa_earnings_test
  label: Earnings that a Social Security claimant may have before benefits are withheld
  basis: primary
  source: 42 USC 403(f)
  checked_against: [policyengine-us]
  parts:
    under_fra: {unit: usd, values: {2024: 22320, 2025: 23400, 2026: 24480}}
    fra_year: {unit: usd, values: {2024: 59520, 2025: 62160, 2026: 65160}}
    withholding:
      rule: >-
        Benefits fall by $1 for every $2 earned above the limit, or for every $3 in the year of reaching full
        retirement age.

- id: ssa_cola
  label: Social Security cost-of-living adjustment
  basis: primary
  source: SSA Cost-Of-Living Adjustments
  checked_against: [policyengine-us]
  unit: percent
  values: {2024: 3.2, 2025: 2.5, 2026: 2.8}

- id: ssa_claiming_ages
  label: Ages for claiming Social Security retirement benefits
  basis: primary
  source: 42 USC 402(a), 416(l)
  checked_against: [policyengine-us]
  parts:
    earliest: {unit: years, values: {2024: 62, 2025: 62, 2026: 62}}
    full_born_1960_on: {unit: years, values: {2024: 67, 2025: 67, 2026: 67}}

- id: fdic_deposit_insurance_limit
  label: FDIC insurance for each depositor, bank and ownership category
  basis: secondary
  source: 12 CFR 330
  checked_against: [usbank.com, salisburybank.com]
  unit: usd
  values: {2024: 250000, 2025: 250000, 2026: 250000}
