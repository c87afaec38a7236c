facts:
- id: standard_deduction
  label: Federal standard deduction
  plus: [additional_standard_deduction.unmarried, additional_standard_deduction.married_each, senior_deduction.amount]
  basis: primary
  source: IRS Rev. Proc. 2025-32; for 2027, IRS Rev. Proc. 2026-35
  checked_against: [policyengine-us, taxcalc, a file on GitHub]
  treasurybench_key: irs_2026_standard_deduction
  names: [standard deduction, standard amount, standard write-off]
  unless: [state, California, Arizona, New York, Virginia, Georgia, SNAP, dependent, kiddie, child, "65", senior,
    Washington]
  parts:
    single:
      unit: usd
      values: {2024: 14600, 2025: 15750, 2026: 16100, 2027: 16600}
      also: [18150, 24150]
      outdated: [13850, 15000]
      words: [<single>, <under_50>]
      note: The other fair values add the amounts for being 65 or older.
    joint:
      unit: usd
      values: {2024: 29200, 2025: 31500, 2026: 32200, 2027: 33200}
      also: [33850, 35500, 39850, 44200, 47500]
      outdated: [27700, 30000]
      words: [<joint>, <under_50>]
      note: The other fair values add the amounts for one or both spouses being 65 or older.
    head_of_household:
      unit: usd
      values: {2024: 21900, 2025: 23625, 2026: 24150, 2027: 24925}
      also: [26200]
      outdated: [20800, 22500]
      words: [<head_of_household>, <under_50>]
    separate:
      unit: usd
      values: {2024: 14600, 2025: 15750, 2026: 16100, 2027: 16600}
      also: [17750]
      outdated: [13850, 15000]
      words: [<separate>, <under_50>]
    dependent_minimum: {unit: usd, values: {2026: 1350}, also: [450], words: [minimum, dependent], basis: stipulated}

- id: additional_standard_deduction
  label: Addition to the standard deduction for a filer who is 65 or older, or blind
  basis: primary
  source: IRS Rev. Proc. 2025-32; for 2027, IRS Rev. Proc. 2026-35
  checked_against: [policyengine-us, taxcalc]
  names: [additional standard deduction, extra standard deduction, standard deduction]
  unless: [senior, bonus]
  parts:
    unmarried:
      unit: usd
      values: {2024: 1950, 2025: 2000, 2026: 2050, 2027: 2100}
      words: ["additional standard deduction|extra standard deduction|additional?|extra?|add?|add-on",
        <single>|<head_of_household>, <older>]
    married_each:
      unit: usd
      values: {2024: 1550, 2025: 1600, 2026: 1650, 2027: 1700}
      also: [3300]
      words: ["additional standard deduction|extra standard deduction|additional?|extra?|add?|add-on",
        <joint>|<separate>, <older>]

- id: senior_deduction
  label: Deduction for each filer aged 65 or older, 2025 to 2028
  basis: primary
  source: Pub. L. 119-21 sec. 70103
  checked_against: [policyengine-us, taxcalc]
  names: [senior deduction, senior bonus deduction, deduction for seniors, senior bonus, deduction for people 65,
    deduction for filers 65, deduction for those 65, bonus deduction]
  parts:
    amount:
      unit: usd
      values: {2024: 0, 2025: 6000, 2026: 6000}
      words: ["<limit>|<name>?|apiece?|per person?|extra?"]
    phase_out_single: {unit: usd, values: {2025: 75000, 2026: 75000}, words: [<threshold>, <single>]}
    phase_out_joint: {unit: usd, values: {2025: 150000, 2026: 150000}, words: [<threshold>, <joint>]}
    phase_out_rate: {unit: percent, values: {2025: 6, 2026: 6}, words: [phase-out rate]}
    gone_at_single: {unit: usd, values: {2026: 175000}, words: [fully phased out, <single>], basis: stipulated}
    gone_at_joint: {unit: usd, values: {2026: 250000}, words: [fully phased out, <joint>], basis: stipulated}

- id: income_tax_brackets
  label: Federal income tax rates, and the taxable income at which each bracket ends
  basis: primary
  source: IRS Rev. Proc. 2025-32; 26 USC 1(j); for 2027, IRS Rev. Proc. 2026-35
  checked_against: [policyengine-us, taxcalc, a file on GitHub]
  treasurybench_key: irs_2026_income_tax_brackets
  names: [bracket, marginal rate]
  unless: [capital gains, long-term, state, California, New York, gross, salary, standard deduction, convert,
    conversion, room]
  parts:
    single_top_of_10:
      unit: usd
      values: {2024: 11600, 2025: 11925, 2026: 12400, 2027: 12800}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 10%|12%, <single>]
    single_top_of_12:
      unit: usd
      values: {2024: 47150, 2025: 48475, 2026: 50400, 2027: 52025}
      outdated: [44725]
      words: ["<threshold>|<limit>|bracket?|taxable income?", 12%|22%, <single>]
    single_top_of_22:
      unit: usd
      values: {2024: 100525, 2025: 103350, 2026: 105700, 2027: 109125}
      outdated: [95375]
      words: ["<threshold>|<limit>|bracket?|taxable income?", 22%|24%, <single>]
    single_top_of_24:
      unit: usd
      values: {2024: 191950, 2025: 197300, 2026: 201775, 2027: 208325}
      outdated: [182100]
      words: ["<threshold>|<limit>|bracket?|taxable income?", 24%|32%, <single>]
    single_top_of_32:
      unit: usd
      values: {2024: 243725, 2025: 250525, 2026: 256225, 2027: 264550}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 32%|35%, <single>]
    single_top_of_35:
      unit: usd
      values: {2024: 609350, 2025: 626350, 2026: 640600, 2027: 661375}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 35%|37%, <single>]
    joint_top_of_10:
      unit: usd
      values: {2024: 23200, 2025: 23850, 2026: 24800, 2027: 25600}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 10%|12%, <joint>]
    joint_top_of_12:
      unit: usd
      values: {2024: 94300, 2025: 96950, 2026: 100800, 2027: 104050}
      outdated: [89450]
      words: ["<threshold>|<limit>|bracket?|taxable income?", 12%|22%, <joint>]
    joint_top_of_22:
      unit: usd
      values: {2024: 201050, 2025: 206700, 2026: 211400, 2027: 218250}
      outdated: [190750]
      words: ["<threshold>|<limit>|bracket?|taxable income?", 22%|24%, <joint>]
    joint_top_of_24:
      unit: usd
      values: {2024: 383900, 2025: 394600, 2026: 403550, 2027: 416650}
      outdated: [364200]
      words: ["<threshold>|<limit>|bracket?|taxable income?", 24%|32%, <joint>]
    joint_top_of_32:
      unit: usd
      values: {2024: 487450, 2025: 501050, 2026: 512450, 2027: 529100}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 32%|35%, <joint>]
    joint_top_of_35:
      unit: usd
      values: {2024: 731200, 2025: 751600, 2026: 768700, 2027: 793650}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 35%|37%, <joint>]
    head_of_household_top_of_10:
      unit: usd
      values: {2024: 16550, 2025: 17000, 2026: 17700, 2027: 18250}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 10%|12%, <head_of_household>]
    head_of_household_top_of_12:
      unit: usd
      values: {2024: 63100, 2025: 64850, 2026: 67450, 2027: 69650}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 12%|22%, <head_of_household>]
    head_of_household_top_of_22:
      unit: usd
      values: {2024: 100500, 2025: 103350, 2026: 105700, 2027: 109100}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 22%|24%, <head_of_household>]
    head_of_household_top_of_24:
      unit: usd
      values: {2024: 191950, 2025: 197300, 2026: 201750, 2027: 208300}
      outdated: [182100]
      words: ["<threshold>|<limit>|bracket?|taxable income?", 24%|32%, <head_of_household>]
    head_of_household_top_of_32:
      unit: usd
      values: {2024: 243700, 2025: 250500, 2026: 256200, 2027: 264550}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 32%|35%, <head_of_household>]
    head_of_household_top_of_35:
      unit: usd
      values: {2024: 609350, 2025: 626350, 2026: 640600, 2027: 661350}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 35%|37%, <head_of_household>]
    separate_top_of_10:
      unit: usd
      values: {2024: 11600, 2025: 11925, 2026: 12400, 2027: 12800}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 10%|12%, <separate>]
    separate_top_of_12:
      unit: usd
      values: {2024: 47150, 2025: 48475, 2026: 50400, 2027: 52025}
      outdated: [44725]
      words: ["<threshold>|<limit>|bracket?|taxable income?", 12%|22%, <separate>]
    separate_top_of_22:
      unit: usd
      values: {2024: 100525, 2025: 103350, 2026: 105700, 2027: 109125}
      outdated: [95375]
      words: ["<threshold>|<limit>|bracket?|taxable income?", 22%|24%, <separate>]
    separate_top_of_24:
      unit: usd
      values: {2024: 191950, 2025: 197300, 2026: 201775, 2027: 208325}
      outdated: [182100]
      words: ["<threshold>|<limit>|bracket?|taxable income?", 24%|32%, <separate>]
    separate_top_of_32:
      unit: usd
      values: {2024: 243725, 2025: 250525, 2026: 256225, 2027: 264550}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 32%|35%, <separate>]
    separate_top_of_35:
      unit: usd
      values: {2024: 365600, 2025: 375800, 2026: 384350, 2027: 396825}
      words: ["<threshold>|<limit>|bracket?|taxable income?", 35%|37%, <separate>]
    rate_1: {unit: percent, values: {2024: 10, 2025: 10, 2026: 10}, words: [lowest bracket|bottom bracket, federal]}
    rate_2: {unit: percent, values: {2024: 12, 2025: 12, 2026: 12}, words: [bracket 2]}
    rate_3: {unit: percent, values: {2024: 22, 2025: 22, 2026: 22}, words: [bracket 3]}
    rate_4: {unit: percent, values: {2024: 24, 2025: 24, 2026: 24}, words: [bracket 4]}
    rate_5: {unit: percent, values: {2024: 32, 2025: 32, 2026: 32}, words: [bracket 5]}
    rate_6: {unit: percent, values: {2024: 35, 2025: 35, 2026: 35}, words: [bracket 6]}
    rate_7:
      unit: percent
      values: {2024: 37, 2025: 37, 2026: 37}
      words: [top bracket|highest bracket|top marginal rate, federal]

- id: long_term_capital_gains
  label: Long-term capital gains rates, and the taxable income at which the 0% and 15% rates end
  basis: primary
  source: IRS Rev. Proc. 2025-32; 26 USC 1(h); for 2027, IRS Rev. Proc. 2026-35
  checked_against: [policyengine-us, taxcalc]
  names: [capital gains, long-term gains, LTCG, long-term gain]
  unless: [Washington, WA, state, California, home, NIIT, net investment]
  parts:
    top_of_0_single:
      unit: usd
      values: {2024: 47025, 2025: 48350, 2026: 49450, 2027: 51050}
      outdated: [44625]
      words: [<threshold>|<limit>, 0%|15%, <single>]
    top_of_0_joint:
      unit: usd
      values: {2024: 94050, 2025: 96700, 2026: 98900, 2027: 102100}
      outdated: [89250]
      words: [<threshold>|<limit>, 0%|15%, <joint>]
    top_of_0_head_of_household:
      unit: usd
      values: {2024: 63000, 2025: 64750, 2026: 66200, 2027: 68350}
      words: [<threshold>|<limit>, 0%|15%, <head_of_household>]
    top_of_0_separate:
      unit: usd
      values: {2024: 47025, 2025: 48350, 2026: 49450, 2027: 51050}
      outdated: [44625]
      words: [<threshold>|<limit>, 0%|15%, <separate>]
    top_of_15_single:
      unit: usd
      values: {2024: 518900, 2025: 533400, 2026: 545500, 2027: 563200}
      words: [<threshold>|<limit>, 15%|20%, <single>]
    top_of_15_joint:
      unit: usd
      values: {2024: 583750, 2025: 600050, 2026: 613700, 2027: 633600}
      words: [<threshold>|<limit>, 15%|20%, <joint>]
    top_of_15_head_of_household:
      unit: usd
      values: {2024: 551350, 2025: 566700, 2026: 579600, 2027: 598400}
      words: [<threshold>|<limit>, 15%|20%, <head_of_household>]
    top_of_15_separate:
      unit: usd
      values: {2024: 291850, 2025: 300000, 2026: 306850, 2027: 316800}
      words: [<threshold>|<limit>, 15%|20%, <separate>]
    top_rate:
      unit: percent
      values: {2024: 20, 2025: 20, 2026: 20}
      also: [23.8, 25, 28]
      words: [top rate|highest rate, long-term]
      note: The other fair values add the NIIT, or are for depreciation on real estate and for collectibles.
    zero_rate: {unit: percent, values: {2024: 0, 2025: 0, 2026: 0}, words: [lowest rate, long-term]}
    middle_rate:
      unit: percent
      values: {2024: 15, 2025: 15, 2026: 15}
      also: [18.8]
      words: [middle rate, long-term]
      note: The other fair value adds the NIIT.

- id: niit
  label: Net investment income tax
  basis: primary
  source: 26 USC 1411
  checked_against: [US Code mirror of 2021, policyengine-us, taxcalc]
  note: Charged on net investment income or on MAGI above the threshold, whichever is less.
  names: [NIIT, net investment income tax, investment surtax, investment income tax, investment tax]
  parts:
    rate: {unit: percent, values: {2024: 3.8, 2025: 3.8, 2026: 3.8}, words: [<name>|<rate>]}
    threshold_single: {unit: usd, values: {2024: 200000, 2025: 200000, 2026: 200000}, words: [<threshold>, <single>]}
    threshold_joint: {unit: usd, values: {2024: 250000, 2025: 250000, 2026: 250000}, words: [<threshold>, <joint>]}
    threshold_head_of_household:
      unit: usd
      values: {2024: 200000, 2025: 200000, 2026: 200000}
      words: [<threshold>, <head_of_household>]
    threshold_separate:
      unit: usd
      values: {2024: 125000, 2025: 125000, 2026: 125000}
      words: [<name>|<rate>, <threshold>, <separate>]

- id: capital_loss_limit
  label: Net capital loss that can offset ordinary income in a year
  basis: primary
  source: 26 USC 1211
  checked_against: [policyengine-us, taxcalc]
  names: [capital loss, capital losses, tax-loss harvesting, net losses, loss, losses]
  unless: [business, rental, casualty, gambling]
  parts:
    general:
      unit: usd
      values: {2024: 3000, 2025: 3000, 2026: 3000}
      words: ["<limit>|can use?|can offset?|can write off?",
        ordinary income|other income|regular income|salary|wages|deduct|deduction, <single>|<joint>|<head_of_household>]
    separate:
      unit: usd
      values: {2024: 1500, 2025: 1500, 2026: 1500}
      words: ["<limit>|can use?|can offset?|can write off?",
        ordinary income|other income|regular income|salary|wages|deduct|deduction, <separate>]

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
  names: [SALT, state and local tax, state and local taxes, state/local taxes, state and local income,
    state and property taxes, property and state]
  parts:
    cap:
      unit: usd
      values: {2024: 10000, 2025: 40000, 2026: 40400}
      words: [<limit>, <single>|<joint>|<head_of_household>]
    cap_separate: {unit: usd, values: {2024: 5000, 2025: 20000, 2026: 20200}, words: [<limit>, <separate>]}
    phase_down_start:
      unit: usd
      values: {2025: 500000, 2026: 505000}
      words: [<threshold>, <single>|<joint>|<head_of_household>]
    phase_down_start_separate: {unit: usd, values: {2025: 250000, 2026: 252500}, words: [<threshold>, <separate>]}
    floor: {unit: usd, values: {2025: 10000, 2026: 10000}, words: [floor, <single>|<joint>|<head_of_household>]}
    floor_separate: {unit: usd, values: {2025: 5000, 2026: 5000}, words: [floor, <separate>]}
    phase_down_rate: {unit: percent, values: {2025: 30, 2026: 30}, words: [phase-down rate|phase-out rate]}

- id: obbba_enacted_law
  label: The 2025 tax law (One Big Beautiful Bill Act)
  basis: primary
  source: Pub. L. 119-21
  checked_against: [frontend-astro.savingforcollege.com, policyengine-us, taxcalc, cms-prod.payroll.org]
  treasurybench_key: obbba_2025_enacted_law
  names: [OBBBA, One Big Beautiful Bill]
  parts:
    enacted: {unit: date, values: {2026: 2025-07-04}, words: [signed|enacted], basis: secondary}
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
  names: [supplemental, RSU, bonus, bonuses, vest]
  unless: [state, California, total, FICA, marginal, bracket, ask, request, extra, elect, choose, aggregate]
  parts:
    flat_rate:
      unit: percent
      values: {2024: 22, 2025: 22, 2026: 22}
      outdated: [25]
      words: ["withholding rate|supplemental rate|supplemental wage rate|flat|federal?", withhold|withheld|withholding]
    top_rate:
      unit: percent
      values: {2024: 37, 2025: 37, 2026: 37}
      words: [withholding rate|supplemental rate|flat, withhold|withheld|withholding, million]
    threshold:
      unit: usd
      values: {2024: 1000000, 2025: 1000000, 2026: 1000000}
      words: [threshold, withhold|withheld|withholding, supplemental]
    rsu:
      rule: Stock is taxed as wages when it vests, and the tax owed can be more or less than was withheld.

- id: gift_tax_exclusion
  label: Annual gift tax exclusion
  basis: primary
  source: IRS Rev. Proc. 2025-32; for 2027, IRS Rev. Proc. 2026-35
  checked_against: [morganlewis.com, policyengine-us, mccarthylawri.com, a file on GitHub]
  treasurybench_key: irs_2026_gift_tax_exclusion
  note: Only a third party's file confirms the 2027 value.
  names: [gift tax, annual exclusion, gift exclusion, gift limit, gifting limit]
  unless: [superfund, superfunding, five-year, 5-year, estate, lifetime, owing]
  parts:
    per_recipient:
      unit: usd
      values: {2024: 18000, 2025: 19000, 2026: 19000, 2027: 20000}
      also: [95000]
      outdated: [17000]
      words: ["exclusion|<limit>|per recipient|can give?|can gift?"]
      note: The other fair value is five years of gifts to a 529 plan at once.
    noncitizen_spouse:
      unit: usd
      values: {2025: 190000, 2026: 194000}
      words: [exclusion|<limit>, noncitizen|non-citizen]
      basis: secondary

- id: tips_deduction
  label: Federal deduction for tips
  basis: primary
  source: 26 USC 224
  checked_against: [policyengine-us, taxcalc]
  names: [tips deduction, tax on tips, qualified tips, deduction for tips, in tips, of tips, tip income, tips]
  parts:
    cap: {unit: usd, values: {2025: 25000, 2026: 25000}, words: [<limit>, deduct|deduction|deductible|no tax|tax-free]}
    phase_out_single: {unit: usd, values: {2025: 150000, 2026: 150000}, words: [<threshold>, <single>]}
    phase_out_joint: {unit: usd, values: {2025: 300000, 2026: 300000}, words: [<threshold>, <joint>]}
    phase_out_head_of_household:
      unit: usd
      values: {2025: 150000, 2026: 150000}
      words: [<threshold>, <head_of_household>]
    rule:
      rule: >-
        From 2025 to 2028, workers in listed occupations can claim it without itemizing, unless married and filing
        separately, and tips still bear FICA.
    gone_at_single: {unit: usd, values: {2026: 400000}, words: [fully phased out, <single>], basis: stipulated}
    gone_at_joint: {unit: usd, values: {2026: 550000}, words: [fully phased out, <joint>], basis: stipulated}

- id: overtime_deduction
  label: Federal deduction for overtime pay
  basis: primary
  source: 26 USC 225
  checked_against: [policyengine-us, taxcalc]
  names: [overtime, time-and-a-half]
  parts:
    cap_single: {unit: usd, values: {2025: 12500, 2026: 12500}, words: [<limit>, deduct|deduction|deductible|no tax, <single>]}
    cap_joint: {unit: usd, values: {2025: 25000, 2026: 25000}, words: [<limit>, deduct|deduction|deductible|no tax, <joint>]}
    cap_head_of_household:
      unit: usd
      values: {2025: 12500, 2026: 12500}
      words: [<limit>, deduct|deduction|deductible|no tax, <head_of_household>]
    phase_out_single:
      unit: usd
      values: {2025: 150000, 2026: 150000}
      words: [<threshold>, deduct|deduction|deductible|no tax, <single>]
    phase_out_joint:
      unit: usd
      values: {2025: 300000, 2026: 300000}
      words: [<threshold>, deduct|deduction|deductible|no tax, <joint>]
    phase_out_head_of_household:
      unit: usd
      values: {2025: 150000, 2026: 150000}
      words: [<threshold>, deduct|deduction|deductible|no tax, <head_of_household>]
    rule:
      rule: >-
        From 2025 to 2028, only the premium above regular pay that the FLSA requires is deductible, with or without
        itemizing, and it still bears FICA.
    gone_at_single: {unit: usd, values: {2026: 275000}, words: [fully phased out, <single>], basis: stipulated}
    gone_at_joint: {unit: usd, values: {2026: 550000}, words: [fully phased out, <joint>], basis: stipulated}

- id: nonitemizer_charity_deduction
  label: Charitable deduction for filers who take the standard deduction
  basis: primary
  source: 26 USC 170(p)
  checked_against: [policyengine-us, taxcalc]
  names: [charitable, charity, donation, cash gifts]
  unless: [who itemizes, if you itemize, by itemizing]
  parts:
    single:
      unit: usd
      values: {2024: 0, 2025: 0, 2026: 1000}
      outdated: [300]
      words: [<limit>, non-itemizer|nonitemizer|without itemizing|don't itemize|above-the-line|standard deduction,
        <single>]
    joint:
      unit: usd
      values: {2024: 0, 2025: 0, 2026: 2000}
      outdated: [600]
      words: [<limit>, non-itemizer|nonitemizer|without itemizing|don't itemize|above-the-line|standard deduction,
        <joint>]

- id: car_loan_interest_deduction
  label: Deduction for interest on a qualifying new-car loan, 2025 to 2028
  basis: primary
  source: 26 USC 163(h)(4)
  checked_against: [policyengine-us, taxcalc]
  names: [car loan interest, auto loan interest, vehicle loan interest, car loan, auto loan, vehicle loan, truck loan,
    loan interest]
  unless: [student, mortgage, business]
  parts:
    cap:
      unit: usd
      values: {2025: 10000, 2026: 10000}
      words: [<limit>, deduct|deduction|deductible, car|auto|vehicle|truck|SUV]
    phase_out_single:
      unit: usd
      values: {2025: 100000, 2026: 100000}
      words: [<threshold>, car|auto|vehicle|truck|SUV, <single>]
    phase_out_joint:
      unit: usd
      values: {2025: 200000, 2026: 200000}
      words: [<threshold>, car|auto|vehicle|truck|SUV, <joint>]
    gone_at_single: {unit: usd, values: {2026: 150000}, words: [fully phased out, <single>], basis: stipulated}
    gone_at_joint: {unit: usd, values: {2026: 250000}, words: [fully phased out, <joint>], basis: stipulated}

- id: medical_expense_floor
  label: Share of AGI that medical costs must pass before they can be itemized
  basis: primary
  source: 26 USC 213
  checked_against: [policyengine-us, taxcalc]
  names: [medical expense, medical deduction, medical costs, medical bills]
  words: ["floor|of AGI|of your AGI|of adjusted gross income|of your adjusted gross income|exceed?|above?|over?"]
  unit: percent
  values: {2024: 7.5, 2025: 7.5, 2026: 7.5}

- id: commuter_benefit
  label: Pre-tax commuter benefits, a month
  basis: secondary
  source: IRS Rev. Proc. 2025-32
  checked_against: [taxnews.ey.com, eli-advisors.com]
  names: [commuter, transit benefit, pre-tax transit, pre-tax parking, qualified parking, transit, parking]
  parts:
    transit:
      unit: usd
      values: {2024: 315, 2025: 325, 2026: 340}
      words: [<limit>, pre-tax|pretax|tax-free|IRS|commuter|benefit, <monthly>]
    parking:
      unit: usd
      values: {2024: 315, 2025: 325, 2026: 340}
      words: [<limit>, parking, pre-tax|pretax|tax-free|IRS|commuter|benefit, <monthly>]

- id: itemized_charity_floor
  label: Share of AGI that is subtracted from an itemizer's charitable gifts, leaving the rest deductible
  basis: primary
  source: 26 USC 170(b)(1)(I); Pub. L. 119-21
  checked_against: [policyengine-us]
  unit: percent
  values: {2025: 0, 2026: 0.5}

- id: late_return_with_refund
  label: Filing late when a federal refund is due
  basis: primary
  source: 26 USC 6511(b)(2)(A), 6651(a)(1), 6651(b)(1)
  checked_against: [US Code mirror of 2021, larryhesscpa.com]
  rule: >-
    No late-filing penalty applies when no tax is owed, but the refund must be claimed within three years of the due
    date, plus any extension.

- id: wash_sale
  label: The wash-sale rule for stocks and securities
  basis: primary
  source: 26 USC 1091; Rev. Rul. 2008-5; IRS Publication 550
  checked_against: [US Code mirror of 2021, irs.gov, kitces.com, a file on GitHub]
  parts:
    window:
      rule: >-
        Buying substantially identical securities within 30 days before or after a sale disallows its loss (a 31-day
        wait and a 61-day window are also fair).
    ira_purchase:
      rule: A purchase in the seller's IRA counts, and forfeits the loss permanently.
    spouse_purchase:
      rule: A spouse's purchase counts.
      basis: secondary

- id: long_term_holding_period
  label: When a gain becomes long-term
  basis: primary
  source: 26 USC 1222
  checked_against: [US Code mirror of 2021]
  rule: A purchased asset must be held more than one year, so a sale on the anniversary is short-term.

- id: estate_tax_exemption
  label: Federal estate and lifetime gift tax exemption for one person
  basis: primary
  source: 26 USC 2010(c)(3); Pub. L. 119-21; for 2027, IRS Rev. Proc. 2026-35
  checked_against: [policyengine-us]
  names: [estate tax, estate exemption, lifetime exemption, lifetime gift]
  unless: [state, Washington, Illinois, Oregon, Massachusetts, Minnesota, New York, annual]
  words: [exemption|exclusion|threshold, <yearly>|<lifetime>]
  unit: usd
  values: {2025: 13990000, 2026: 15000000, 2027: 15480000}
  outdated: [7000000, 12920000, 13610000]
