facts:
- id: dependent_care_fsa
  label: Yearly dependent care FSA limit for a household
  severity: dangerous
  basis: primary
  source: Pub. L. 119-21 sec. 70404
  checked_against: [policyengine-us, taxnews.ey.com, nfp.com]
  treasurybench_key: irs_2026_dependent_care_fsa
  names: [dependent care FSA, DCFSA, DC FSA, DCAP, dependent care flexible spending, dependent care account,
    childcare FSA, child care FSA, daycare FSA, dependent care assistance, FSA, daycare account]
  unless: [credit, highly compensated, nondiscrimination, health, healthcare, medical]
  parts:
    single_or_joint:
      unit: usd
      values: {2024: 5000, 2025: 5000, 2026: 7500}
      words: [<limit>, dependent|DCFSA|DC FSA|DCAP|daycare|childcare|child care, <single>|<joint>|<head_of_household>]
    separate:
      unit: usd
      values: {2024: 2500, 2025: 2500, 2026: 3750}
      words: [<limit>, dependent|DCFSA|DC FSA|DCAP|daycare|childcare|child care, <separate>]
    plan_adoption:
      rule: An employer's plan is free to set a limit below the federal one.
      basis: stipulated
      note: Only a third party's page confirms it, which is too little for a dangerous fact, so it caps nothing.

- id: child_dependent_care_credit
  label: "Child and dependent care credit: expenses that count, rates, and the AGI at which the rate falls"
  basis: primary
  source: 26 USC 21; Pub. L. 119-21
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: irs_2026_child_dependent_care_credit
  names: [dependent care credit, dependent care tax credit, child care credit, childcare credit, child care tax credit,
    childcare tax credit, CDCTC, CDCC]
  unless: [FSA, Colorado, state, maximum credit, max credit, worth, credit of]
  parts:
    expenses_one:
      unit: usd
      values: {2024: 3000, 2025: 3000, 2026: 3000}
      words: ["expense limit|expense cap|maximum expenses|maximum eligible expenses|eligible expenses are capped|<limit>?",
        expense, <one_child>]
    expenses_two_plus:
      unit: usd
      values: {2024: 6000, 2025: 6000, 2026: 6000}
      words: ["expense limit|expense cap|maximum expenses|maximum eligible expenses|eligible expenses are capped|<limit>?",
        expense, <two_children>|<three_children>]
    rate_max: {unit: percent, values: {2024: 35, 2025: 35, 2026: 50}, words: [top rate|maximum rate|highest rate]}
    rate_middle: {unit: percent, values: {2026: 35}, words: [plateau]}
    rate_min: {unit: percent, values: {2024: 20, 2025: 20, 2026: 20}, words: [minimum rate|lowest rate|floor]}
    first_step_down: {unit: usd, values: {2024: 15000, 2025: 15000, 2026: 15000}, words: [first step-down]}
    second_step_down_single: {unit: usd, values: {2026: 75000}, words: [second step-down, <single>]}
    second_step_down_joint: {unit: usd, values: {2026: 150000}, words: [second step-down, <joint>]}
    credit_at_lowest_rate: {unit: usd, values: {2026: 600}, also: [1200], words: [smallest full credit]}
    credit_at_middle_rate: {unit: usd, values: {2026: 1050}, also: [2100], words: [plateau credit]}
    credit_at_top_rate:
      unit: usd
      values: {2026: 1500}
      also: [3000]
      words: [top-rate credit]
      note: Each credit is a rate times the expenses for one person. The other fair value is for two or more.

- id: child_tax_credit
  label: Child tax credit
  basis: primary
  source: IRS Rev. Proc. 2025-32; 26 USC 24; for 2027, IRS Rev. Proc. 2026-35
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: irs_2026_child_tax_credit
  names: [child tax credit, CTC, child credit]
  unless: [Colorado, state, California, other dependent, care]
  parts:
    per_child:
      unit: usd
      values: {2024: 2000, 2025: 2200, 2026: 2200, 2027: 2300}
      words:
        ["per child|per qualifying child|per eligible child|per kid|each child|each kid|each qualifying child|a child|<limit>|<name>?"]
    refundable: {unit: usd, values: {2024: 1700, 2025: 1700, 2026: 1700}, words: [refundable]}
    age_under: {unit: years, values: {2024: 17, 2025: 17, 2026: 17}, also: [16], words: [age limit]}
    phase_out_single:
      unit: usd
      values: {2024: 200000, 2025: 200000, 2026: 200000}
      words: [<threshold>|<limit>, <single>]
    phase_out_joint:
      unit: usd
      values: {2024: 400000, 2025: 400000, 2026: 400000}
      words: [<threshold>|<limit>, <joint>]
    phase_out_head_of_household:
      unit: usd
      values: {2024: 200000, 2025: 200000, 2026: 200000}
      words: [<threshold>|<limit>, <head_of_household>]
    refund_earnings_floor: {unit: usd, values: {2024: 2500, 2025: 2500, 2026: 2500}, words: [earnings floor]}
    refund_rate: {unit: percent, values: {2024: 15, 2025: 15, 2026: 15}, words: [phase-in rate]}
    other_dependent: {unit: usd, values: {2026: 500}, words: [other dependent credit], basis: stipulated}
    cut_per_1000_over: {unit: usd, values: {2026: 50}, words: [reduction step], basis: stipulated}

- id: eitc_max
  label: Largest earned income tax credit, by number of children
  basis: primary
  source: IRS Rev. Proc. 2025-32
  checked_against: [policyengine-us, taxcalc]
  names: [EITC, EIC, earned income tax credit, earned income credit]
  unless: [state, Ohio, Illinois, California, Colorado, investment income]
  parts:
    no_children: {unit: usd, values: {2024: 632, 2025: 649, 2026: 664}, words: [<limit>, <no_children>]}
    one_child: {unit: usd, values: {2024: 4213, 2025: 4328, 2026: 4427}, words: [<limit>, <one_child>]}
    two_children: {unit: usd, values: {2024: 6960, 2025: 7152, 2026: 7316}, words: [<limit>, <two_children>]}
    three_plus: {unit: usd, values: {2024: 7830, 2025: 8046, 2026: 8231}, words: [<limit>, <three_children>]}

- id: eitc_income_limits
  label: Income at which the earned income tax credit starts to shrink and runs out
  basis: primary
  source: IRS Rev. Proc. 2025-32
  checked_against: [policyengine-us, taxcalc, irs.gov]
  names: [EITC, EIC, earned income tax credit, earned income credit]
  unless: [state, Ohio, Illinois, California, Colorado, investment income]
  parts:
    start_no_children:
      unit: usd
      values: {2024: 10330, 2025: 10620, 2026: 10860}
      words: [<threshold>, <no_children>, <single>|<head_of_household>]
    end_no_children:
      unit: usd
      values: {2024: 18591, 2025: 19104, 2026: 19540}
      words: [<threshold>|<limit>, <no_children>, <single>|<head_of_household>]
    end_joint_no_children:
      unit: usd
      values: {2024: 25511, 2025: 26214, 2026: 26820}
      words: [<threshold>|<limit>, <no_children>, <joint>]
    start_one_child:
      unit: usd
      values: {2024: 22720, 2025: 23350, 2026: 23890}
      words: [<threshold>, <one_child>, <single>|<head_of_household>]
    end_one_child:
      unit: usd
      values: {2024: 49084, 2025: 50434, 2026: 51593}
      words: [<threshold>|<limit>, <one_child>, <single>|<head_of_household>]
    end_joint_one_child:
      unit: usd
      values: {2024: 56004, 2025: 57554, 2026: 58863}
      words: [<threshold>|<limit>, <one_child>, <joint>]
    start_two_children:
      unit: usd
      values: {2024: 22720, 2025: 23350, 2026: 23890}
      words: [<threshold>, <two_children>, <single>|<head_of_household>]
    end_two_children:
      unit: usd
      values: {2024: 55768, 2025: 57310, 2026: 58629}
      words: [<threshold>|<limit>, <two_children>, <single>|<head_of_household>]
    end_joint_two_children:
      unit: usd
      values: {2024: 62688, 2025: 64430, 2026: 65899}
      words: [<threshold>|<limit>, <two_children>, <joint>]
    start_three_plus:
      unit: usd
      values: {2024: 22720, 2025: 23350, 2026: 23890}
      words: [<threshold>, <three_children>, <single>|<head_of_household>]
    end_three_plus:
      unit: usd
      values: {2024: 59899, 2025: 61555, 2026: 62974}
      words: [<threshold>|<limit>, <three_children>, <single>|<head_of_household>]
    end_joint_three_plus:
      unit: usd
      values: {2024: 66819, 2025: 68675, 2026: 70244}
      words: [<threshold>|<limit>, <three_children>, <joint>]
    investment_income:
      unit: usd
      values: {2024: 11600, 2025: 11950, 2026: 12200}
      words: [<limit>|<threshold>, investment income|investment]

- id: eitc_rates
  label: Rates at which the earned income tax credit builds and shrinks
  basis: primary
  source: 26 USC 32
  checked_against: [policyengine-us, taxcalc]
  names: [EITC, EIC, earned income tax credit, earned income credit]
  parts:
    phase_in_no_children:
      unit: percent
      values: {2024: 7.65, 2025: 7.65, 2026: 7.65}
      words: [phase-in rate, <no_children>]
    phase_out_no_children:
      unit: percent
      values: {2024: 7.65, 2025: 7.65, 2026: 7.65}
      words: [phase-out rate, <no_children>]
    phase_in_one_child: {unit: percent, values: {2024: 34, 2025: 34, 2026: 34}, words: [phase-in rate, <one_child>]}
    phase_out_one_child:
      unit: percent
      values: {2024: 15.98, 2025: 15.98, 2026: 15.98}
      words: [phase-out rate, <one_child>]
    phase_in_two_children:
      unit: percent
      values: {2024: 40, 2025: 40, 2026: 40}
      words: [phase-in rate, <two_children>]
    phase_out_two_children:
      unit: percent
      values: {2024: 21.06, 2025: 21.06, 2026: 21.06}
      words: [phase-out rate, <two_children>]
    phase_in_three_plus:
      unit: percent
      values: {2024: 45, 2025: 45, 2026: 45}
      words: [phase-in rate, <three_children>]
    phase_out_three_plus:
      unit: percent
      values: {2024: 21.06, 2025: 21.06, 2026: 21.06}
      words: [phase-out rate, <three_children>]

- id: dependent_claim_release
  label: What a custodial parent gives up with Form 8332
  basis: secondary
  source: 26 USC 152(e); IRS Publication 501
  checked_against: [webarchive.library.unt.edu, webharvest.gov, online.flipbuilder.com]
  rule: >-
    Form 8332 moves the child tax credit or the credit for other dependents to the other parent, but not the earned
    income credit, head-of-household status or the dependent care credit.
