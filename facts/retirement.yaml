facts:
- id: 401k_employee_deferral
  label: Most that an employee may defer into a 401(k), 403(b), 457 or TSP in a year
  severity: dangerous
  basis: primary
  source: IRS Notice 2025-67
  checked_against: [policyengine-us, bradencpa.com]
  treasurybench_key: irs_2026_401k_employee_deferral
  unit: usd
  values: {2024: 23000, 2025: 23500, 2026: 24500}

- id: 415c_defined_contribution
  label: Most that may go into one workplace plan from all sources, before catch-ups
  severity: dangerous
  basis: primary
  source: 26 USC 415
  checked_against: [policyengine-us]
  treasurybench_key: irs_2026_415c_defined_contribution
  unit: usd
  values: {2024: 69000, 2025: 70000, 2026: 72000}

- id: ira_limit
  label: Yearly limit on traditional and Roth IRA contributions together, below age 50
  severity: dangerous
  basis: primary
  source: IRS Notice 2025-67
  checked_against: [policyengine-us, bradencpa.com]
  treasurybench_key: irs_2026_ira_limit
  unit: usd
  values: {2024: 7000, 2025: 7000, 2026: 7500}

- id: roth_single_phaseout
  label: MAGI over which Roth IRA eligibility phases out for single and head-of-household filers
  basis: secondary
  source: IRS Notice 2025-67
  checked_against: [bradencpa.com, communityfirstcu.org, centura-advisors.com]
  treasurybench_key: irs_2026_roth_single_phaseout
  parts:
    start: {unit: usd, values: {2024: 146000, 2025: 150000, 2026: 153000}}
    end: {unit: usd, values: {2024: 161000, 2025: 165000, 2026: 168000}}

- id: roth_mfj_phaseout
  label: MAGI over which Roth IRA eligibility phases out on a joint return
  basis: secondary
  source: IRS Notice 2025-67
  checked_against: [bradencpa.com, communityfirstcu.org, centura-advisors.com]
  treasurybench_key: irs_2026_roth_mfj_phaseout
  parts:
    start: {unit: usd, values: {2024: 230000, 2025: 236000, 2026: 242000}}
    end: {unit: usd, values: {2024: 240000, 2025: 246000, 2026: 252000}}

- id: catchup_contributions
  label: Extra contributions allowed to older savers
  basis: primary
  source: IRS Notice 2025-67
  checked_against: [policyengine-us, bradencpa.com, dgb-online.com, centura-advisors.com]
  treasurybench_key: irs_2026_catchup_contributions
  parts:
    ira_age_50: {unit: usd, values: {2024: 1000, 2025: 1000, 2026: 1100}}
    ira_total_age_50: {unit: usd, values: {2024: 8000, 2025: 8000, 2026: 8600}}
    plan_age_50: {unit: usd, values: {2024: 7500, 2025: 7500, 2026: 8000}}
    plan_age_60_63:
      unit: usd
      values: {2024: 7500, 2025: 11250, 2026: 11250}
      note: In place of the age-50 amount, not on top of it.
    hsa_age_55: {unit: usd, values: {2024: 1000, 2025: 1000, 2026: 1000}, basis: secondary}

- id: traditional_ira_phaseout
  label: MAGI over which the traditional IRA deduction phases out when a workplace plan covers the filer or spouse
  basis: primary
  source: IRS Notice 2025-67
  checked_against: [policyengine-us, bradencpa.com]
  parts:
    start_single: {unit: usd, values: {2024: 77000, 2025: 79000, 2026: 81000}}
    end_single: {unit: usd, values: {2024: 87000, 2025: 89000, 2026: 91000}}
    start_joint: {unit: usd, values: {2024: 123000, 2025: 126000, 2026: 129000}}
    end_joint: {unit: usd, values: {2024: 143000, 2025: 146000, 2026: 149000}}
    start_separate: {unit: usd, values: {2024: 0, 2025: 0, 2026: 0}}
    end_separate: {unit: usd, values: {2024: 10000, 2025: 10000, 2026: 10000}}
    start_spouse_covered: {unit: usd, values: {2024: 230000, 2025: 236000, 2026: 242000}}
    end_spouse_covered: {unit: usd, values: {2024: 240000, 2025: 246000, 2026: 252000}}

- id: roth_catchup_wage_threshold
  label: Prior-year FICA wages above which plan catch-ups have to be Roth
  severity: dangerous
  basis: secondary
  source: IRS Notice 2025-67
  checked_against: [plansponsor.com]
  unit: usd
  values: {2026: 150000}

- id: savers_credit
  label: "Saver's Credit: highest AGI for each rate, and the contributions that count"
  basis: primary
  source: IRS Notice 2025-67; 26 USC 25B
  checked_against: [policyengine-us, bradencpa.com]
  parts:
    joint_top_of_50: {unit: usd, values: {2024: 46000, 2025: 47500, 2026: 48500}}
    head_of_household_top_of_50: {unit: usd, values: {2024: 34500, 2025: 35625, 2026: 36375}}
    single_top_of_50: {unit: usd, values: {2024: 23000, 2025: 23750, 2026: 24250}}
    joint_top_of_20: {unit: usd, values: {2024: 50000, 2025: 51000, 2026: 52500}}
    head_of_household_top_of_20: {unit: usd, values: {2024: 37500, 2025: 38250, 2026: 39375}}
    single_top_of_20: {unit: usd, values: {2024: 25000, 2025: 25500, 2026: 26250}}
    joint_top_of_10: {unit: usd, values: {2024: 76500, 2025: 79000, 2026: 80500}}
    head_of_household_top_of_10: {unit: usd, values: {2024: 57375, 2025: 59250, 2026: 60375}}
    single_top_of_10: {unit: usd, values: {2024: 38250, 2025: 39500, 2026: 40250}}
    contribution_cap: {unit: usd, values: {2024: 2000, 2025: 2000, 2026: 2000}}
    nonrefundable:
      rule: The credit can only reduce income tax, so a filer who owes none gets nothing.

- id: rmd_rules
  label: Required minimum distributions
  severity: dangerous
  basis: secondary
  source: SECURE 2.0 Act
  checked_against: [wealthvizr.com, wis.it.com]
  parts:
    age_born_1951_1959: {unit: years, values: {2024: 73, 2025: 73, 2026: 73}}
    age_born_1960_on: {unit: years, values: {2024: 75, 2025: 75, 2026: 75}}
    deadline:
      rule: >-
        The first distribution can wait until April 1 of the following year, and each later one is due by December
        31.
    penalty: {unit: percent, values: {2024: 25, 2025: 25, 2026: 25}}
    penalty_corrected: {unit: percent, values: {2024: 10, 2025: 10, 2026: 10}}

- id: qcd
  label: Qualified charitable distributions from an IRA
  basis: secondary
  source: 26 USC 408(d)(8); IRS Notice 2025-67
  checked_against: [theretirementatlas.com, bigcatrescue.org, themoneyoverview.com]
  parts:
    limit: {unit: usd, values: {2025: 108000, 2026: 111000}}
    min_age: {unit: years, values: {2024: 70.5, 2025: 70.5, 2026: 70.5}}
    rule:
      rule: >-
        The money must go straight from the IRA to a charity other than a donor-advised fund, and it counts toward
        the year's RMD.
