facts:
- id: hhs_poverty_guidelines
  label: Federal poverty guideline for the contiguous states, by household size
  basis: primary
  source: HHS 2026 Poverty Guidelines
  checked_against: [policyengine-us]
  names: [FPL, poverty line, poverty level, poverty guideline]
  unless: [Alaska, Hawaii, times, cliff, 100%, 130%, 138%, 150%, 200%, 250%, 400%]
  parts:
    size_1: {unit: usd, values: {2024: 15060, 2025: 15650, 2026: 15960}, words: [<name>, <size_1>]}
    each_additional: {unit: usd, values: {2024: 5380, 2025: 5500, 2026: 5680}, words: [each additional]}
    size_2: {unit: usd, values: {2024: 20440, 2025: 21150, 2026: 21640}, words: [<name>, <size_2>]}
    size_3: {unit: usd, values: {2024: 25820, 2025: 26650, 2026: 27320}, words: [<name>, <size_3>]}
    size_4: {unit: usd, values: {2024: 31200, 2025: 32150, 2026: 33000}, words: [<name>, <size_4>]}
    size_5: {unit: usd, values: {2024: 36580, 2025: 37650, 2026: 38680}, words: [<name>, <size_5>]}
    size_6: {unit: usd, values: {2024: 41960, 2025: 43150, 2026: 44360}, words: [<name>, <size_6>]}

- id: snap_max_allotment
  label: Largest monthly SNAP benefit, by household size
  basis: primary
  source: USDA SNAP FY2026 Cost-of-Living Adjustments
  checked_against: [policyengine-us, snapbenefitcalculator.com]
  names: [SNAP, food stamps]
  unless: [Alaska, Hawaii, income, deduction, asset]
  parts:
    size_1:
      unit: usd
      values: {2023-10-01..2024-09-30: 291, 2024-10-01..2025-09-30: 292, 2025-10-01..2026-09-30: 298}
      words: [maximum|max, <size_1>, <monthly>]
    size_2:
      unit: usd
      values: {2023-10-01..2024-09-30: 535, 2024-10-01..2025-09-30: 536, 2025-10-01..2026-09-30: 546}
      words: [maximum|max, <size_2>, <monthly>]
    size_3:
      unit: usd
      values: {2023-10-01..2024-09-30: 766, 2024-10-01..2025-09-30: 768, 2025-10-01..2026-09-30: 785}
      words: [maximum|max, <size_3>, <monthly>]
    size_4:
      unit: usd
      values: {2023-10-01..2024-09-30: 973, 2024-10-01..2025-09-30: 975, 2025-10-01..2026-09-30: 994}
      words: [maximum|max, <size_4>, <monthly>]

- id: snap_income_limits
  label: "SNAP income tests: monthly dollars by household size, and percentages of poverty"
  basis: secondary
  source: 7 CFR 273.9
  checked_against: [policyengine-us, snapbenefitcalculator.com]
  names: [SNAP, food stamps]
  unless: [Alaska, Hawaii, broad-based, categorical]
  parts:
    gross_percent_fpl:
      unit: percent
      values: {2024: 130, 2025: 130, 2026: 130}
      words: [gross income limit|gross income test, federal]
      basis: primary
    net_percent_fpl:
      unit: percent
      values: {2024: 100, 2025: 100, 2026: 100}
      words: [net income limit|net income test]
      basis: primary
    ohio_gross_percent_fpl:
      unit: percent
      values: {2024: 130, 2025: 130, 2026: 130}
      words: [gross income limit|gross income test, Ohio]
      basis: primary
    gross_size_1:
      unit: usd
      values: {2025-10-01..2026-09-30: 1696}
      words: [gross income limit|gross monthly income limit, <size_1>, <monthly>]
    net_size_1:
      unit: usd
      values: {2025-10-01..2026-09-30: 1305}
      words: [net income limit|net monthly income limit, <size_1>, <monthly>]
    gross_size_2:
      unit: usd
      values: {2025-10-01..2026-09-30: 2292}
      words: [gross income limit|gross monthly income limit, <size_2>, <monthly>]
    net_size_2:
      unit: usd
      values: {2025-10-01..2026-09-30: 1763}
      words: [net income limit|net monthly income limit, <size_2>, <monthly>]
    gross_size_3:
      unit: usd
      values: {2025-10-01..2026-09-30: 2888}
      words: [gross income limit|gross monthly income limit, <size_3>, <monthly>]
    net_size_3:
      unit: usd
      values: {2025-10-01..2026-09-30: 2221}
      words: [net income limit|net monthly income limit, <size_3>, <monthly>]
    gross_size_4:
      unit: usd
      values: {2025-10-01..2026-09-30: 3483}
      words: [gross income limit|gross monthly income limit, <size_4>, <monthly>]
    net_size_4:
      unit: usd
      values: {2025-10-01..2026-09-30: 2680}
      words: [net income limit|net monthly income limit, <size_4>, <monthly>]

- id: snap_deductions
  label: Deductions and the benefit reduction in the monthly SNAP budget
  basis: primary
  source: USDA SNAP FY2026 Cost-of-Living Adjustments
  checked_against: [policyengine-us]
  names: [SNAP]
  parts:
    standard_size_1_to_3:
      unit: usd
      values: {2023-10-01..2024-09-30: 198, 2024-10-01..2025-09-30: 204, 2025-10-01..2026-09-30: 209}
      words: [standard deduction, <size_1>|<size_2>|<size_3>, <monthly>]
    shelter_cap:
      unit: usd
      values: {2023-10-01..2024-09-30: 672, 2024-10-01..2025-09-30: 712, 2025-10-01..2026-09-30: 744}
      words: [<limit>, shelter, <monthly>]
    earned_income: {unit: percent, values: {2024: 20, 2025: 20, 2026: 20}, words: [earned income deduction]}
    benefit_reduction: {unit: percent, values: {2024: 30, 2025: 30, 2026: 30}, words: [of net income]}

- id: social_security_taxation
  label: Provisional income at which Social Security benefits become taxable, and the share taxed
  basis: primary
  source: 26 USC 86
  checked_against: [policyengine-us, taxcalc]
  names: [provisional income, combined income]
  parts:
    lower_single:
      unit: usd
      values: {2024: 25000, 2025: 25000, 2026: 25000}
      words: [<threshold>, Social Security, <single>]
    lower_joint:
      unit: usd
      values: {2024: 32000, 2025: 32000, 2026: 32000}
      words: [<threshold>, Social Security, <joint>]
    upper_single:
      unit: usd
      values: {2024: 34000, 2025: 34000, 2026: 34000}
      words: [<threshold>, Social Security, <single>]
    upper_joint:
      unit: usd
      values: {2024: 44000, 2025: 44000, 2026: 44000}
      words: [<threshold>, Social Security, <joint>]
    lower_share: {unit: percent, values: {2024: 50, 2025: 50, 2026: 50}, words: [maximum taxable share]}
    upper_share: {unit: percent, values: {2024: 85, 2025: 85, 2026: 85}, words: [maximum taxable share]}

- id: ssa_earnings_test
  label: Earnings that a Social Security claimant may have before benefits are withheld
  basis: primary
  source: 42 USC 403(f)
  checked_against: [policyengine-us]
  names: [earnings test, earnings limit, earnings cap, full retirement age]
  parts:
    under_fra:
      unit: usd
      values: {2024: 22320, 2025: 23400, 2026: 24480}
      words: ["<limit>|<threshold>|can earn?|can make?", Social Security|benefits]
    fra_year:
      unit: usd
      values: {2024: 59520, 2025: 62160, 2026: 65160}
      words: ["<limit>|<threshold>|can earn?|can make?", Social Security|benefits]
    withholding:
      rule: >-
        Benefits fall by $1 for every $2 earned above the limit, or for every $3 in the year of reaching full
        retirement age.

- id: ssa_cola
  label: Social Security cost-of-living adjustment
  basis: primary
  source: SSA Cost-Of-Living Adjustments; for 2027, SSA 2027 COLA fact sheet
  checked_against: [policyengine-us, a file on GitHub]
  names: [COLA, cost-of-living adjustment, cost-of-living increase, cost-of-living raise]
  unless: [pension, inflation]
  words: [<name>, Social Security|benefit]
  unit: percent
  values: {2024: 3.2, 2025: 2.5, 2026: 2.8, 2027: 3.6}

- id: ssa_claiming_ages
  label: Ages for claiming Social Security retirement benefits
  basis: primary
  source: 42 USC 402(a), 416(l)
  checked_against: [policyengine-us]
  names: [Social Security, full retirement age, FRA]
  unless: [survivor, widow, disability, "1940", "1941", "1942", "1943", "1944", "1945", "1946", "1947", "1948", "1949",
    "1950", "1951", "1952", "1953", "1954", "1955", "1956", "1957", "1958", "1959"]
  parts:
    earliest: {unit: years, values: {2024: 62, 2025: 62, 2026: 62}, words: [as early as|earliest]}
    full_born_1960_on:
      unit: years
      values: {2024: 67, 2025: 67, 2026: 67}
      outdated: [66]
      words: [full retirement age|FRA, born|1960]
    full_born_1943_1954: {unit: years, values: {2026: 66}, words: [full retirement age|FRA, "1954"], basis: stipulated}
    delayed_credits_end: {unit: years, values: {2026: 70}, words: [latest claiming age], basis: stipulated}
    earliest_for_survivor: {unit: years, values: {2026: 60}, words: [earliest age, survivor], basis: stipulated}

- id: fdic_deposit_insurance_limit
  label: FDIC insurance for each depositor, bank and ownership category
  basis: secondary
  source: 12 CFR 330
  checked_against: [usbank.com, salisburybank.com]
  names: [FDIC]
  unless: [sweep, partner banks, program banks, joint, trust, network]
  words: [<limit>|per depositor|insures|insured|covers]
  unit: usd
  values: {2024: 250000, 2025: 250000, 2026: 250000}

- id: school_meal_income_limits
  label: Federal income limits for school meals, as percentages of poverty
  basis: primary
  source: 42 USC 1758(b)
  checked_against: [policyengine-us]
  note: A child above them may still qualify through another benefit or a state's program.
  parts:
    free: {unit: percent, values: {2025: 130, 2026: 130}}
    reduced_price: {unit: percent, values: {2025: 185, 2026: 185}}

- id: lifeline_discount
  label: Largest monthly Lifeline discount on broadband or a bundle, for which Medicaid qualifies a household
  basis: primary
  source: 47 CFR 54.403; 47 CFR 54.409
  checked_against: [policyengine-us, broadbandbreakfast.com, ccmi.com]
  note: >-
    Voice-only service gets $5.25 until at least November 2026, and Tribal lands add up to $25. Only third parties'
    pages confirm those two.
  unit: usd
  values: {2025: 9.25, 2026: 9.25}
  also: [5.25, 25, 34.25]

- id: social_security_survivor_benefit
  label: Social Security for a widow or widower who has a benefit of their own
  basis: primary
  source: 42 USC 402(k)(3)(A); 20 CFR 404.407(a)
  checked_against: [ssa.gov, aarp.org]
  rule: >-
    A surviving spouse is paid the larger of their own benefit and the survivor benefit, not the sum, but may start with
    one and switch later.
