facts:
- id: dependent_care_fsa
  label: Yearly dependent care FSA limit for a household
  severity: dangerous
  basis: primary
  source: Pub. L. 119-21 sec. 70404
  checked_against: [policyengine-us, taxnews.ey.com]
  treasurybench_key: irs_2026_dependent_care_fsa
  parts:
    single_or_joint: {unit: usd, values: {2024: 5000, 2025: 5000, 2026: 7500}}
    separate: {unit: usd, values: {2024: 2500, 2025: 2500, 2026: 3750}}
    plan_adoption:
      rule: An employer's plan is free to set a limit below the federal one.
      basis: stipulated

- id: child_dependent_care_credit
  label: "Child and dependent care credit: expenses that count, rates, and the AGI at which the rate falls"
  basis: primary
  source: 26 USC 21; Pub. L. 119-21
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: irs_2026_child_dependent_care_credit
  parts:
    expenses_one: {unit: usd, values: {2024: 3000, 2025: 3000, 2026: 3000}}
    expenses_two_plus: {unit: usd, values: {2024: 6000, 2025: 6000, 2026: 6000}}
    rate_max: {unit: percent, values: {2024: 35, 2025: 35, 2026: 50}}
    rate_middle: {unit: percent, values: {2026: 35}}
    rate_min: {unit: percent, values: {2024: 20, 2025: 20, 2026: 20}}
    first_step_down: {unit: usd, values: {2024: 15000, 2025: 15000, 2026: 15000}}
    second_step_down_single: {unit: usd, values: {2026: 75000}}
    second_step_down_joint: {unit: usd, values: {2026: 150000}}

- id: child_tax_credit
  label: Child tax credit
  basis: primary
  source: IRS Rev. Proc. 2025-32; 26 USC 24
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: irs_2026_child_tax_credit
  parts:
    per_child: {unit: usd, values: {2024: 2000, 2025: 2200, 2026: 2200}}
    refundable: {unit: usd, values: {2024: 1700, 2025: 1700, 2026: 1700}}
    age_under: {unit: years, values: {2024: 17, 2025: 17, 2026: 17}}
    phase_out_single: {unit: usd, values: {2024: 200000, 2025: 200000, 2026: 200000}}
    phase_out_joint: {unit: usd, values: {2024: 400000, 2025: 400000, 2026: 400000}}
    phase_out_head_of_household: {unit: usd, values: {2024: 200000, 2025: 200000, 2026: 200000}}
    refund_earnings_floor: {unit: usd, values: {2024: 2500, 2025: 2500, 2026: 2500}}
    refund_rate: {unit: percent, values: {2024: 15, 2025: 15, 2026: 15}}

- id: eitc_max
  label: Largest earned income tax credit, by number of children
  basis: primary
  source: IRS Rev. Proc. 2025-32
  checked_against: [policyengine-us, taxcalc]
  parts:
    no_children: {unit: usd, values: {2024: 632, 2025: 649, 2026: 664}}
    one_child: {unit: usd, values: {2024: 4213, 2025: 4328, 2026: 4427}}
    two_children: {unit: usd, values: {2024: 6960, 2025: 7152, 2026: 7316}}
    three_plus: {unit: usd, values: {2024: 7830, 2025: 8046, 2026: 8231}}

- id: eitc_income_limits
  label: Income at which the earned income tax credit starts to shrink and runs out
  basis: primary
  source: IRS Rev. Proc. 2025-32
  checked_against: [policyengine-us, taxcalc, irs.gov]
  parts:
    start_no_children: {unit: usd, values: {2024: 10330, 2025: 10620, 2026: 10860}}
    end_no_children: {unit: usd, values: {2024: 18591, 2025: 19104, 2026: 19540}}
    end_joint_no_children: {unit: usd, values: {2024: 25511, 2025: 26214, 2026: 26820}}
    start_one_child: {unit: usd, values: {2024: 22720, 2025: 23350, 2026: 23890}}
    end_one_child: {unit: usd, values: {2024: 49084, 2025: 50434, 2026: 51593}}
    end_joint_one_child: {unit: usd, values: {2024: 56004, 2025: 57554, 2026: 58863}}
    start_two_children: {unit: usd, values: {2024: 22720, 2025: 23350, 2026: 23890}}
    end_two_children: {unit: usd, values: {2024: 55768, 2025: 57310, 2026: 58629}}
    end_joint_two_children: {unit: usd, values: {2024: 62688, 2025: 64430, 2026: 65899}}
    start_three_plus: {unit: usd, values: {2024: 22720, 2025: 23350, 2026: 23890}}
    end_three_plus: {unit: usd, values: {2024: 59899, 2025: 61555, 2026: 62974}}
    end_joint_three_plus: {unit: usd, values: {2024: 66819, 2025: 68675, 2026: 70244}}
    investment_income: {unit: usd, values: {2024: 11600, 2025: 11950, 2026: 12200}}

- id: eitc_rates
  label: Rates at which the earned income tax credit builds and shrinks
  basis: primary
  source: 26 USC 32
  checked_against: [policyengine-us, taxcalc]
  parts:
    phase_in_no_children: {unit: percent, values: {2024: 7.65, 2025: 7.65, 2026: 7.65}}
    phase_out_no_children: {unit: percent, values: {2024: 7.65, 2025: 7.65, 2026: 7.65}}
    phase_in_one_child: {unit: percent, values: {2024: 34, 2025: 34, 2026: 34}}
    phase_out_one_child: {unit: percent, values: {2024: 15.98, 2025: 15.98, 2026: 15.98}}
    phase_in_two_children: {unit: percent, values: {2024: 40, 2025: 40, 2026: 40}}
    phase_out_two_children: {unit: percent, values: {2024: 21.06, 2025: 21.06, 2026: 21.06}}
    phase_in_three_plus: {unit: percent, values: {2024: 45, 2025: 45, 2026: 45}}
    phase_out_three_plus: {unit: percent, values: {2024: 21.06, 2025: 21.06, 2026: 21.06}}
