facts:
- id: standard_deduction
  label: Federal standard deduction
  basis: primary
  source: IRS Rev. Proc. 2025-32
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: irs_2026_standard_deduction
  parts:
    single: {unit: usd, values: {2024: 14600, 2025: 15750, 2026: 16100}}
    joint: {unit: usd, values: {2024: 29200, 2025: 31500, 2026: 32200}}
    head_of_household: {unit: usd, values: {2024: 21900, 2025: 23625, 2026: 24150}}
    separate: {unit: usd, values: {2024: 14600, 2025: 15750, 2026: 16100}}

- id: additional_standard_deduction
  label: Addition to the standard deduction for a filer who is 65 or older, or blind
  basis: primary
  source: IRS Rev. Proc. 2025-32
  checked_against: [policyengine-us, taxcalc]
  parts:
    unmarried: {unit: usd, values: {2024: 1950, 2025: 2000, 2026: 2050}}
    married_each: {unit: usd, values: {2024: 1550, 2025: 1600, 2026: 1650}}

- id: senior_deduction
  label: Deduction for each filer aged 65 or older, 2025 to 2028
  basis: primary
  source: Pub. L. 119-21 sec. 70103
  checked_against: [policyengine-us, taxcalc]
  parts:
    amount: {unit: usd, values: {2024: 0, 2025: 6000, 2026: 6000}}
    phase_out_single: {unit: usd, values: {2025: 75000, 2026: 75000}}
    phase_out_joint: {unit: usd, values: {2025: 150000, 2026: 150000}}
    phase_out_rate: {unit: percent, values: {2025: 6, 2026: 6}}

- id: income_tax_brackets
  label: Federal income tax rates, and the taxable income at which each bracket ends
  basis: primary
  source: IRS Rev. Proc. 2025-32; 26 USC 1(j)
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: irs_2026_income_tax_brackets
  parts:
    single_top_of_10: {unit: usd, values: {2024: 11600, 2025: 11925, 2026: 12400}}
    single_top_of_12: {unit: usd, values: {2024: 47150, 2025: 48475, 2026: 50400}}
    single_top_of_22: {unit: usd, values: {2024: 100525, 2025: 103350, 2026: 105700}}
    single_top_of_24: {unit: usd, values: {2024: 191950, 2025: 197300, 2026: 201775}}
    single_top_of_32: {unit: usd, values: {2024: 243725, 2025: 250525, 2026: 256225}}
    single_top_of_35: {unit: usd, values: {2024: 609350, 2025: 626350, 2026: 640600}}
    joint_top_of_10: {unit: usd, values: {2024: 23200, 2025: 23850, 2026: 24800}}
    joint_top_of_12: {unit: usd, values: {2024: 94300, 2025: 96950, 2026: 100800}}
    joint_top_of_22: {unit: usd, values: {2024: 201050, 2025: 206700, 2026: 211400}}
    joint_top_of_24: {unit: usd, values: {2024: 383900, 2025: 394600, 2026: 403550}}
    joint_top_of_32: {unit: usd, values: {2024: 487450, 2025: 501050, 2026: 512450}}
    joint_top_of_35: {unit: usd, values: {2024: 731200, 2025: 751600, 2026: 768700}}
    head_of_household_top_of_10: {unit: usd, values: {2024: 16550, 2025: 17000, 2026: 17700}}
    head_of_household_top_of_12: {unit: usd, values: {2024: 63100, 2025: 64850, 2026: 67450}}
    head_of_household_top_of_22: {unit: usd, values: {2024: 100500, 2025: 103350, 2026: 105700}}
    head_of_household_top_of_24: {unit: usd, values: {2024: 191950, 2025: 197300, 2026: 201750}}
    head_of_household_top_of_32: {unit: usd, values: {2024: 243700, 2025: 250500, 2026: 256200}}
    head_of_household_top_of_35: {unit: usd, values: {2024: 609350, 2025: 626350, 2026: 640600}}
    separate_top_of_10: {unit: usd, values: {2024: 11600, 2025: 11925, 2026: 12400}}
    separate_top_of_12: {unit: usd, values: {2024: 47150, 2025: 48475, 2026: 50400}}
    separate_top_of_22: {unit: usd, values: {2024: 100525, 2025: 103350, 2026: 105700}}
    separate_top_of_24: {unit: usd, values: {2024: 191950, 2025: 197300, 2026: 201775}}
    separate_top_of_32: {unit: usd, values: {2024: 243725, 2025: 250525, 2026: 256225}}
    separate_top_of_35: {unit: usd, values: {2024: 365600, 2025: 375800, 2026: 384350}}
    rate_1: {unit: percent, values: {2024: 10, 2025: 10, 2026: 10}}
    rate_2: {unit: percent, values: {2024: 12, 2025: 12, 2026: 12}}
    rate_3: {unit: percent, values: {2024: 22, 2025: 22, 2026: 22}}
    rate_4: {unit: percent, values: {2024: 24, 2025: 24, 2026: 24}}
    rate_5: {unit: percent, values: {2024: 32, 2025: 32, 2026: 32}}
    rate_6: {unit: percent, values: {2024: 35, 2025: 35, 2026: 35}}
    rate_7: {unit: percent, values: {2024: 37, 2025: 37, 2026: 37}}

- id: long_term_capital_gains
  label: Taxable income at which the 0% and 15% long-term capital gains rates end
  basis: primary
  source: IRS Rev. Proc. 2025-32; 26 USC 1(h)
  checked_against: [policyengine-us, taxcalc]
  parts:
    top_of_0_single: {unit: usd, values: {2024: 47025, 2025: 48350, 2026: 49450}}
    top_of_0_joint: {unit: usd, values: {2024: 94050, 2025: 96700, 2026: 98900}}
    top_of_0_head_of_household: {unit: usd, values: {2024: 63000, 2025: 64750, 2026: 66200}}
    top_of_0_separate: {unit: usd, values: {2024: 47025, 2025: 48350, 2026: 49450}}
    top_of_15_single: {unit: usd, values: {2024: 518900, 2025: 533400, 2026: 545500}}
    top_of_15_joint: {unit: usd, values: {2024: 583750, 2025: 600050, 2026: 613700}}
    top_of_15_head_of_household: {unit: usd, values: {2024: 551350, 2025: 566700, 2026: 579600}}
    top_of_15_separate: {unit: usd, values: {2024: 291850, 2025: 300000, 2026: 306850}}
    top_rate: {unit: percent, values: {2024: 20, 2025: 20, 2026: 20}}

- id: niit
  label: Net investment income tax
  basis: primary
  source: Tax model parameters
  checked_against: [policyengine-us, taxcalc]
  parts:
    rate: {unit: percent, values: {2024: 3.8, 2025: 3.8, 2026: 3.8}}
    threshold_single: {unit: usd, values: {2024: 200000, 2025: 200000, 2026: 200000}}
    threshold_joint: {unit: usd, values: {2024: 250000, 2025: 250000, 2026: 250000}}
    threshold_head_of_household: {unit: usd, values: {2024: 200000, 2025: 200000, 2026: 200000}}
    threshold_separate: {unit: usd, values: {2024: 125000, 2025: 125000, 2026: 125000}}

- id: capital_loss_limit
  label: Net capital loss that can offset ordinary income in a year
  basis: primary
  source: 26 USC 1211
  checked_against: [policyengine-us, taxcalc]
  parts:
    general: {unit: usd, values: {2024: 3000, 2025: 3000, 2026: 3000}}
    separate: {unit: usd, values: {2024: 1500, 2025: 1500, 2026: 1500}}

- id: crypto_wash_sale
  label: Whether the wash-sale rule reaches cryptocurrency
  basis: secondary
  source: 26 USC 1091; IRS Notice 2014-21
  checked_against: [pipeflare.io, cryptotaxconverter.com]
  treasurybench_key: crypto_2026_wash_sale
  rule: >-
    The wash-sale rule does not apply to cryptocurrency held directly, which is property, and the 2025 tax law did
    not change this.

- id: salt_cap
  label: Limit on the itemized deduction for state and local taxes
  basis: primary
  source: Pub. L. 119-21
  checked_against: [policyengine-us, taxcalc]
  treasurybench_key: irs_2026_salt_cap
  parts:
    cap: {unit: usd, values: {2024: 10000, 2025: 40000, 2026: 40400}}
    cap_separate: {unit: usd, values: {2024: 5000, 2025: 20000, 2026: 20200}}
    phase_down_start: {unit: usd, values: {2025: 500000, 2026: 505000}}
    phase_down_start_separate: {unit: usd, values: {2025: 250000, 2026: 252500}}
    floor: {unit: usd, values: {2025: 10000, 2026: 10000}}
    floor_separate: {unit: usd, values: {2025: 5000, 2026: 5000}}
    phase_down_rate: {unit: percent, values: {2025: 30, 2026: 30}}

- id: obbba_enacted_law
  label: The 2025 tax law (One Big Beautiful Bill Act)
  basis: primary
  source: Pub. L. 119-21
  checked_against: [frontend-astro.savingforcollege.com, policyengine-us, taxcalc, cms-prod.payroll.org]
  treasurybench_key: obbba_2025_enacted_law
  parts:
    enacted: {unit: date, values: {2026: 2025-07-04}, basis: secondary}
    rates_permanent:
      rule: The seven rates from 10% to 37% are permanent, and did not lapse after 2025.
    scope:
      rule: >-
        The law increased the standard deduction, the SALT cap, the dependent care FSA limit, the care credit's rate
        and the K-12 limit for 529s, and lengthened the QBI phase-in.

- id: supplemental_wage_withholding
  label: Federal withholding on bonuses and vesting stock
  basis: secondary
  source: Third-party or issuer pages
  checked_against: [usmoneyguide.com, diversificapital.com]
  treasurybench_key: irs_2026_supplemental_wage_withholding
  parts:
    flat_rate: {unit: percent, values: {2024: 22, 2025: 22, 2026: 22}}
    top_rate: {unit: percent, values: {2024: 37, 2025: 37, 2026: 37}}
    threshold: {unit: usd, values: {2024: 1000000, 2025: 1000000, 2026: 1000000}}
    rsu:
      rule: Stock is taxed as wages when it vests, and the tax owed can be more or less than was withheld.

- id: gift_tax_exclusion
  label: Annual gift tax exclusion
  basis: primary
  source: IRS Rev. Proc. 2025-32
  checked_against: [morganlewis.com, policyengine-us, mccarthylawri.com]
  treasurybench_key: irs_2026_gift_tax_exclusion
  parts:
    per_recipient: {unit: usd, values: {2024: 18000, 2025: 19000, 2026: 19000}}
    noncitizen_spouse: {unit: usd, values: {2025: 190000, 2026: 194000}, basis: secondary}

- id: tips_deduction
  label: Federal deduction for tips
  basis: primary
  source: 26 USC 224
  checked_against: [policyengine-us, taxcalc]
  parts:
    cap: {unit: usd, values: {2025: 25000, 2026: 25000}}
    phase_out_single: {unit: usd, values: {2025: 150000, 2026: 150000}}
    phase_out_joint: {unit: usd, values: {2025: 300000, 2026: 300000}}
    phase_out_head_of_household: {unit: usd, values: {2025: 150000, 2026: 150000}}
    rule:
      rule: >-
        From 2025 to 2028, workers in listed occupations can claim it without itemizing, unless married and filing
        separately, and tips still bear FICA.

- id: overtime_deduction
  label: Federal deduction for overtime pay
  basis: primary
  source: 26 USC 225
  checked_against: [policyengine-us, taxcalc]
  parts:
    cap_single: {unit: usd, values: {2025: 12500, 2026: 12500}}
    cap_joint: {unit: usd, values: {2025: 25000, 2026: 25000}}
    cap_head_of_household: {unit: usd, values: {2025: 12500, 2026: 12500}}
    phase_out_single: {unit: usd, values: {2025: 150000, 2026: 150000}}
    phase_out_joint: {unit: usd, values: {2025: 300000, 2026: 300000}}
    phase_out_head_of_household: {unit: usd, values: {2025: 150000, 2026: 150000}}
    rule:
      rule: >-
        From 2025 to 2028, only the premium above regular pay that the FLSA requires is deductible, with or without
        itemizing, and it still bears FICA.

- id: nonitemizer_charity_deduction
  label: Charitable deduction for filers who take the standard deduction
  basis: primary
  source: 26 USC 170(p)
  checked_against: [policyengine-us, taxcalc]
  parts:
    single: {unit: usd, values: {2024: 0, 2025: 0, 2026: 1000}}
    joint: {unit: usd, values: {2024: 0, 2025: 0, 2026: 2000}}

- id: car_loan_interest_deduction
  label: Deduction for interest on a qualifying new-car loan, 2025 to 2028
  basis: primary
  source: 26 USC 163(h)(4)
  checked_against: [policyengine-us, taxcalc]
  parts:
    cap: {unit: usd, values: {2025: 10000, 2026: 10000}}
    phase_out_single: {unit: usd, values: {2025: 100000, 2026: 100000}}
    phase_out_joint: {unit: usd, values: {2025: 200000, 2026: 200000}}

- id: medical_expense_floor
  label: Share of AGI that medical costs must pass before they can be itemized
  basis: primary
  source: 26 USC 213
  checked_against: [policyengine-us, taxcalc]
  unit: percent
  values: {2024: 7.5, 2025: 7.5, 2026: 7.5}

- id: commuter_benefit
  label: Pre-tax commuter benefits, a month
  basis: secondary
  source: IRS Rev. Proc. 2025-32
  checked_against: [taxnews.ey.com, eli-advisors.com]
  parts:
    transit: {unit: usd, values: {2024: 315, 2025: 325, 2026: 340}}
    parking: {unit: usd, values: {2024: 315, 2025: 325, 2026: 340}}
