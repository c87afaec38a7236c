facts:
- id: social_security_wage_base
  label: Social Security wage base, self-employment tax rates and the Additional Medicare Tax
  basis: primary
  source: 26 USC 1401; 42 USC 430; 26 USC 3101; for 2027, SSA notice, 91 Fed. Reg. 67380
  checked_against: [policyengine-us, taxcalc, a file on GitHub]
  treasurybench_key: irs_2026_social_security_wage_base
  names: [Social Security, wage base, OASDI, self-employment tax, SE tax, Additional Medicare, Medicare surtax,
    0.9% Medicare, extra Medicare]
  unless: [benefit, earnings test, effective, income tax, half]
  parts:
    se_rate_total:
      unit: percent
      values: {2024: 15.3, 2025: 15.3, 2026: 15.3}
      also: [14.13, 7.65, 92.35]
      words: [self-employment tax|SE tax]
      note: The other fair values are the rate on profit, the employee's half, and the share of profit that is taxed.
    se_rate_social_security:
      unit: percent
      values: {2024: 12.4, 2025: 12.4, 2026: 12.4}
      also: [6.2]
      words: [Social Security portion|Social Security part, self-employment|SE tax]
    se_rate_medicare:
      unit: percent
      values: {2024: 2.9, 2025: 2.9, 2026: 2.9}
      also: [1.45]
      words: [Medicare portion|Medicare part, self-employment|SE tax]
    wage_base:
      unit: usd
      values: {2024: 168600, 2025: 176100, 2026: 184500, 2027: 192300}
      outdated: [160200]
      words: ["wage base|taxable maximum|<limit>|<threshold>?",
        wage base|Social Security|Social Security portion|OASDI|SE tax|self-employment tax]
    additional_medicare_rate:
      unit: percent
      values: {2024: 0.9, 2025: 0.9, 2026: 0.9}
      also: [2.35, 3.8]
      words: [Additional Medicare|Medicare surtax]
    additional_medicare_single:
      unit: usd
      values: {2024: 200000, 2025: 200000, 2026: 200000}
      words: [<threshold>, Additional Medicare|Medicare surtax|extra Medicare|0.9%, <single>]
    additional_medicare_joint:
      unit: usd
      values: {2024: 250000, 2025: 250000, 2026: 250000}
      words: [<threshold>, Additional Medicare|Medicare surtax|extra Medicare|0.9%, <joint>]
    additional_medicare_separate:
      unit: usd
      values: {2024: 125000, 2025: 125000, 2026: 125000}
      words: [<threshold>, Additional Medicare|Medicare surtax|extra Medicare|0.9%, <separate>]

- id: se_tax_net_earnings_base
  label: How self-employment tax is figured from profit
  basis: primary
  source: 26 USC 1401; 42 USC 430; 26 USC 1402
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: se_tax_2026_net_earnings_base
  names: [self-employment tax, SE tax]
  parts:
    se_rate_total:
      unit: percent
      values: {2024: 15.3, 2025: 15.3, 2026: 15.3}
      also: [14.13]
      words: [combined self-employment rate]
    se_rate_social_security:
      unit: percent
      values: {2024: 12.4, 2025: 12.4, 2026: 12.4}
      words: [Social Security rate]
    se_rate_medicare: {unit: percent, values: {2024: 2.9, 2025: 2.9, 2026: 2.9}, words: [Medicare rate]}
    wage_base: {unit: usd, values: {2024: 168600, 2025: 176100, 2026: 184500, 2027: 192300}, words: [wage base]}
    base_share: {unit: percent, values: {2024: 92.35, 2025: 92.35, 2026: 92.35}, words: [multiplier|factor]}
    reduction: {unit: percent, values: {2024: 7.65, 2025: 7.65, 2026: 7.65}, words: [adjustment factor]}
    deductible_share: {unit: percent, values: {2026: 50}, words: [deductible share], basis: stipulated}
    minimum_earnings: {unit: usd, values: {2026: 400}, words: [minimum earnings], basis: stipulated}

- id: qbi_199a_thresholds
  label: Qualified business income deduction, and the taxable income over which its limits phase in
  basis: primary
  source: IRS Rev. Proc. 2025-32; Pub. L. 119-21 sec. 70105; 26 USC 199A
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: irs_2026_qbi_199a_thresholds
  names: [QBI, qualified business income, 199A, SSTB, specified service, pass-through deduction, pass-through]
  parts:
    start_single:
      unit: usd
      values: {2024: 191950, 2025: 197300, 2026: 201750}
      outdated: [182100]
      words: [<threshold>|<limit>, <start>, <single>]
    start_joint:
      unit: usd
      values: {2024: 383900, 2025: 394600, 2026: 403500}
      outdated: [364200]
      words: [<threshold>|<limit>, <start>, <joint>]
    start_head_of_household:
      unit: usd
      values: {2024: 191950, 2025: 197300, 2026: 201750}
      outdated: [182100]
      words: [<threshold>|<limit>, <start>, <head_of_household>]
    start_separate:
      unit: usd
      values: {2024: 191950, 2025: 197300, 2026: 201775}
      outdated: [182100]
      words: [<threshold>|<limit>, <start>, <separate>]
    width_single: {unit: usd, values: {2024: 50000, 2025: 50000, 2026: 75000}, words: [width|phase-in range|over the next, <single>]}
    width_joint: {unit: usd, values: {2024: 100000, 2025: 100000, 2026: 150000}, words: [width|phase-in range|over the next, <joint>]}
    end_single:
      unit: usd
      values: {2024: 241950, 2025: 247300, 2026: 276750}
      words: [<threshold>|<limit>, <end>, <single>]
    end_joint:
      unit: usd
      values: {2024: 483900, 2025: 494600, 2026: 553500}
      words: [<threshold>|<limit>, <end>, <joint>]
    rate:
      unit: percent
      values: {2024: 20, 2025: 20, 2026: 20}
      words: [<rate>|QBI deduction|qualified business income deduction|199A deduction]
    minimum_deduction: {unit: usd, values: {2026: 400}, also: [1000], words: [minimum deduction], basis: stipulated}

- id: standard_mileage_rate
  label: IRS standard rate for business driving
  basis: secondary
  source: IRS Notice 2026-10; IRS Announcement 2026-11
  checked_against: [kpmg.com, a file on GitHub]
  treasurybench_key: irs_2026_standard_mileage_rate
  note: >-
    The rate from July 2026 was not compared with the IRS's text. The other fair values are for charitable and medical
    driving.
  names: [mileage, per mile, a mile, /mile, /mi, per business mile, each business mile, business mile]
  unless: [medical, moving, charity, charitable, depreciation, gas, fuel, cost, airline, award, redeem, value,
    insurance, lease, reimburses]
  words: [<name>|<rate>, IRS|deduct|deduction|deductible|standard|mileage rate|business|write off]
  unit: cents_per_mile
  values: {2024: 67, 2025: 70, 2026-01-01..2026-06-30: 72.5, 2026-07-01..2026-12-31: 76}
  outdated: [65.5]
  also: [14, 20.5]

- id: home_office_simplified
  label: Simplified home office deduction
  basis: secondary
  source: IRS Rev. Proc. 2013-13
  checked_against: [support.taxslayer.com, policyengine-us]
  treasurybench_key: irs_2026_home_office_simplified
  names: [simplified, home office shortcut]
  parts:
    rate: {unit: usd, values: {2026: 5}, words: [per square foot|per sq ft|/sq ft|a square foot, home office|office]}
    max_area: {unit: sqft, values: {2026: 300}, words: [<limit>, square feet|sq ft, home office|office]}
    max: {unit: usd, values: {2026: 1500}, words: [maximum|cap|capped|limit|max, home office|office]}
    who:
      rule: The self-employed can claim it, and employees paid on a W-2 cannot.
      basis: primary

- id: business_meals_deduction
  label: Deductible share of business meals
  basis: secondary
  source: 26 USC 274; 26 USC 274(o)
  checked_against: [forvismazars.us, gpwcpas.com]
  treasurybench_key: irs_2026_business_meals_deduction
  names: [business meal, client meal]
  unless: [party, parties]
  parts:
    client_travel:
      unit: percent
      values: {2024: 50, 2025: 50, 2026: 50}
      also: [80]
      outdated: [100]
      words: ["deductible|deduct?|write off?"]
      note: The other fair value is for transport workers under federal hours-of-service rules.
    employer_provided:
      unit: percent
      values: {2024: 50, 2025: 50, 2026: 0}
      words: [deductible, cafeteria|employer-provided]
      note: Ended by the 2017 tax law; the 2025 law added exceptions.

- id: estimated_tax_safe_harbor
  label: "Federal estimated tax: safe harbors and due dates"
  basis: secondary
  source: 26 USC 6654
  checked_against: [taxvalio.com, open-exam-prep.com]
  treasurybench_key: irs_2026_estimated_tax_safe_harbor
  names: [estimated tax, estimated taxes, estimated payment, quarterly tax, quarterly taxes, quarterly payment,
    quarterly estimate, quarterly deadline, quarterly due date, 1040-ES, safe harbor, estimated federal]
  unless: [state, California, Virginia, franchise, disaster, farmer, fishermen, return, extension]
  parts:
    balance_trigger: {unit: usd, values: {2026: 1000}, words: [trigger]}
    current_year:
      unit: percent
      values: {2026: 90}
      words: [of this year's tax|of current-year tax|of your current-year tax|of what you owe|of what you'll owe]
    prior_year:
      unit: percent
      values: {2026: 100}
      words: [of last year's tax|of prior-year tax|of your prior-year tax]
    prior_year_high_income:
      unit: percent
      values: {2026: 110}
      words: [of last year's tax|of prior-year tax|of your prior-year tax, AGI|income]
    high_income_agi:
      unit: usd
      values: {2026: 150000}
      words: [threshold, AGI, 110%, <single>|<joint>|<head_of_household>]
    high_income_agi_separate: {unit: usd, values: {2026: 75000}, words: [threshold, AGI, 110%, <separate>]}
    q2_due: {unit: date, values: {2026: 2026-06-15}, words: [<due>, <q2>]}
    q1_due: {unit: date, values: {2026: 2026-04-15}, words: [<due>, <q1>]}
    q3_due: {unit: date, values: {2026: 2026-09-15}, words: [<due>, <q3>]}
    q4_due: {unit: date, values: {2026: 2027-01-15}, words: [<due>, <q4>]}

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

- id: self_employed_plan_contribution
  label: Most that a sole proprietor may put into their own SEP IRA or solo 401(k) as the employer
  basis: primary
  source: 26 USC 404(a)(3), 404(h)(1)(C), 401(c)(2); IRS Publication 560
  checked_against: [irs.gov, policyengine-us]
  parts:
    owner_rate:
      unit: percent
      values: {2025: 20, 2026: 20}
      also: [25, 18.59]
      note: >-
        Of profit less half of self-employment tax. That is 25% of pay after the contribution, or 18.59% of profit below
        the wage base.
