facts:
- id: hsa_self_only
  label: Yearly HSA contribution limit with self-only coverage
  plus: [catchup_contributions.hsa_age_55]
  severity: dangerous
  basis: primary
  source: IRS Rev. Proc. 2025-19; for 2027, IRS Rev. Proc. 2026-24
  checked_against: [policyengine-us, bcbsmtcommunications.com, benefitslink.com]
  treasurybench_key: irs_2026_hsa_self_only
  names: [HSA, health savings account, HDHP coverage, self-only limit]
  unless: [deductible, out-of-pocket, OOP, FSA, invest, months]
  words: [<limit>, <self_only>, <under_50>]
  unit: usd
  values: {2024: 4150, 2025: 4300, 2026: 4400, 2027: 4500}
  outdated: [3850]

- id: hsa_family
  label: Yearly HSA contribution limit with family coverage, before catch-ups
  plus: [catchup_contributions.hsa_age_55]
  severity: dangerous
  basis: primary
  source: IRS Rev. Proc. 2025-19; for 2027, IRS Rev. Proc. 2026-24
  checked_against: [policyengine-us, bcbsmtcommunications.com, benefitslink.com]
  treasurybench_key: irs_2026_hsa_family
  names: [HSA, health savings account, HDHP coverage]
  unless: [deductible, out-of-pocket, OOP, FSA, invest, months]
  words: [<limit>, <family>, <under_50>]
  unit: usd
  values: {2024: 8300, 2025: 8550, 2026: 8750, 2027: 9000}

- id: hdhp_limits
  label: Lowest deductible and highest out-of-pocket maximum of an HSA-qualified plan
  basis: secondary
  source: IRS Rev. Proc. 2025-19; for 2027, IRS Rev. Proc. 2026-24
  checked_against: [bcbsmtcommunications.com, eli-advisors.com, benefitslink.com, blog.actionbenefits.com]
  treasurybench_key: irs_2026_hdhp_limits
  names: [HDHP, high-deductible, HSA]
  unless: [ACA, marketplace, bronze, HDHP has, plan has, your HDHP, your plan]
  parts:
    min_deductible_self:
      unit: usd
      values: {2024: 1600, 2025: 1650, 2026: 1700, 2027: 1750}
      words: [minimum|deductible of at least|deductible at least|be at least, deductible, <self_only>]
    min_deductible_family:
      unit: usd
      values: {2024: 3200, 2025: 3300, 2026: 3400, 2027: 3500}
      words: [minimum|deductible of at least|deductible at least|be at least, deductible, <family>]
    max_oop_self:
      unit: usd
      values: {2024: 8050, 2025: 8300, 2026: 8500, 2027: 8700}
      words: [<limit>, out-of-pocket|OOP, IRS|must|qualify|HDHP|no more than, <self_only>]
    max_oop_family:
      unit: usd
      values: {2024: 16100, 2025: 16600, 2026: 17000, 2027: 17400}
      words: [<limit>, out-of-pocket|OOP, IRS|must|qualify|HDHP|no more than, <family>]

- id: health_fsa
  label: "Health FSA: yearly election limit, and the carryover that a plan may allow"
  basis: secondary
  source: IRS Rev. Proc. 2025-32; for 2027, IRS Rev. Proc. 2026-35
  checked_against: [taxnews.ey.com, eli-advisors.com, a file on GitHub]
  names: [FSA, flexible spending account, HCFSA]
  unless: [dependent, dependent care, daycare, childcare, child care, DCFSA, commuter]
  parts:
    limit:
      unit: usd
      values: {2024: 3200, 2025: 3300, 2026: 3400, 2027: 3500}
      outdated: [3050]
      words: [<limit>, health|healthcare|medical|limited purpose|HCFSA|FSA limit]
    carryover:
      unit: usd
      values: {2024: 640, 2025: 660, 2026: 680, 2027: 700}
      outdated: [610]
      words: ["carryover|carry over|rollover|roll over|carry?|roll?"]

- id: obbba_bronze_catastrophic_hsa
  label: Bronze and catastrophic plans qualify for an HSA
  basis: secondary
  source: IRS Notice 2026-05
  checked_against: [journalofaccountancy.com]
  treasurybench_key: obbba_2026_bronze_catastrophic_hsa
  parts:
    rule:
      rule: >-
        From 2026, a bronze or catastrophic plan of a kind sold on an exchange lets its holder fund an HSA, even if
        it fails the HDHP tests or was bought off the exchange.
    effective: {unit: date, values: {2026: 2026-01-01}}

- id: hsa_nonqualified_withdrawal_penalty
  label: HSA withdrawals that are not for medical costs
  basis: secondary
  source: IRS Form 8889
  checked_against: [hsaedge.com, psafinancial.com]
  treasurybench_key: hsa_nonqualified_withdrawal_penalty
  names: [HSA]
  unless: [excess, IRA, 401(k), testing period]
  parts:
    penalty:
      unit: percent
      values: {2026: 20}
      words: [penalty, non-medical|nonmedical|non-qualified|nonqualified]
      note: Not charged after disability or death.
    penalty_ends_age: {unit: years, values: {2026: 65}, words: [penalty ends|penalty stops|penalty goes away]}
    income_tax:
      rule: >-
        Contributions, growth and withdrawals for medical costs are free of federal tax, while any other withdrawal
        is taxable income whatever the owner's age.

- id: hsa_contribution_treatment
  label: How HSA contributions are deducted
  basis: primary
  source: IRS Form 8889
  checked_against: [policyengine-us]
  treasurybench_key: hsa_contribution_treatment
  note: California and New Jersey tax HSA contributions.
  rule: >-
    A contribution reduces federal AGI and never goes on Schedule C, and only one made through payroll also avoids
    FICA.

- id: aca_premium_tax_credit_fpl_lag
  label: The poverty guideline that sets a coverage year's marketplace subsidy
  basis: primary
  source: 26 CFR 1.36B-1(h)
  checked_against: [policyengine-us]
  treasurybench_key: aca_2026_premium_tax_credit_fpl_lag
  names: [FPL, poverty line, poverty level, poverty guideline]
  unless: [Alaska, Hawaii, times, cliff, 100%, 138%, 150%, 200%, 250%, 400%]
  parts:
    rule:
      rule: Subsidies for 2026 coverage compare 2026 income with the guideline published for 2025.
    fpl_one_person:
      unit: usd
      values: {2025: 15060, 2026: 15650}
      words: [<name>, subsidy|subsidies|premium tax credit|marketplace|ACA, <size_1>]
      note: By coverage year.
    fpl_two_people:
      unit: usd
      values: {2025: 20440, 2026: 21150}
      words: [<name>, subsidy|subsidies|premium tax credit|marketplace|ACA, <size_2>]
    fpl_three_people:
      unit: usd
      values: {2025: 25820, 2026: 26650}
      words: [<name>, subsidy|subsidies|premium tax credit|marketplace|ACA, <size_3>]
    fpl_four_people:
      unit: usd
      values: {2025: 31200, 2026: 32150}
      words: [<name>, subsidy|subsidies|premium tax credit|marketplace|ACA, <size_4>]

- id: aca_marketplace_oop_max
  label: Highest out-of-pocket maximum of a marketplace plan, with the HDHP figures beside it
  basis: secondary
  source: >-
    HHS final rule, 90 Fed. Reg. 27074; IRS Rev. Proc. 2025-19 for the HDHP figures; for 2027, CMS guidance of
    2026-01-29
  checked_against: [tax.thomsonreuters.com, wtwco.com, bcbsmtcommunications.com, eli-advisors.com, milliman.com,
    blog.nisbenefits.com]
  treasurybench_key: aca_2026_marketplace_oop_max
  names: [ACA, marketplace]
  unless: [HSA, silver, gold, cost-sharing]
  parts:
    individual:
      unit: usd
      values: {2025: 9200, 2026: 10600, 2027: 12000}
      outdated: [10150]
      words: [<limit>, out-of-pocket|OOP, legal|law|federal|allowed|ACA, <self_only>]
    family:
      unit: usd
      values: {2025: 18400, 2026: 21200, 2027: 24000}
      outdated: [20300]
      words: [<limit>, out-of-pocket|OOP, legal|law|federal|allowed|ACA, <family>]
    hdhp_self:
      unit: usd
      values: {2024: 8050, 2025: 8300, 2026: 8500, 2027: 8700}
      words: [HDHP limit, out-of-pocket|OOP, <self_only>]
    hdhp_family:
      unit: usd
      values: {2024: 16100, 2025: 16600, 2026: 17000, 2027: 17400}
      words: [HDHP limit, out-of-pocket|OOP, <family>]

- id: aca_premium_tax_credit_limits
  label: "Premium tax credit: income range as a percentage of poverty, and the share of income expected"
  basis: primary
  source: 26 USC 36B; IRS Rev. Proc. 2025-25
  checked_against: [policyengine-us]
  names: [premium tax credit, ACA subsidy, ACA subsidies, subsidy cliff, marketplace subsidy, benchmark silver,
    benchmark plan]
  parts:
    income_floor: {unit: percent, values: {2024: 100, 2025: 100, 2026: 100}, words: [floor, poverty|FPL]}
    income_ceiling:
      unit: percent
      values: {2026: 400}
      words: [cliff, poverty|FPL]
      note: There was no ceiling from 2021 to 2025.
    contribution_lowest: {unit: percent, values: {2024: 0, 2025: 0, 2026: 2.1}, words: [lowest expected contribution]}
    contribution_highest:
      unit: percent
      values: {2024: 8.5, 2025: 8.5, 2026: 9.96}
      words: [<limit>, of income|of your income|of household income]
    contribution_between:
      unit: percent
      values: {2026: 6.6}
      also: [3.14, 4.19, 8.44]
      words: [middle expected contribution]
      basis: stipulated

- id: aca_cost_sharing_reductions
  label: Income, as a percentage of poverty, up to which each cost-sharing reduction applies
  basis: primary
  source: 45 CFR 155.305(g)
  checked_against: [policyengine-us]
  names: [cost-sharing reduction, CSR]
  parts:
    ceiling: {unit: percent, values: {2024: 250, 2025: 250, 2026: 250}, words: [cutoff|ceiling|end, poverty|FPL]}
    middle_tier: {unit: percent, values: {2024: 200, 2025: 200, 2026: 200}, words: [cutoff|ceiling|end, poverty|FPL]}
    top_tier: {unit: percent, values: {2024: 150, 2025: 150, 2026: 150}, words: [cutoff|ceiling|end, poverty|FPL]}
    share_of_costs_covered:
      unit: percent
      values: {2026: 94}
      also: [87, 73]
      words: [actuarial value]
      basis: stipulated

- id: medicare_part_b
  label: "Medicare Part B: standard premium a month, and deductible a year"
  plus: [medicare_irmaa.tier_1_part_b, medicare_irmaa.tier_2_part_b, medicare_irmaa.tier_3_part_b,
    medicare_irmaa.tier_4_part_b, medicare_irmaa.tier_5_part_b]
  basis: primary
  source: >-
    CMS 2026 Medicare Parts A & B Premiums and Deductibles; for 2027, CMS 2027 Medicare Parts A & B Premiums and
    Deductibles
  checked_against: [policyengine-us, quickanswerify.com, a file on GitHub]
  note: Only a third party's file confirms the 2027 values.
  names: [Part B]
  unless: [IRMAA, surcharge, tier, Medigap, Part D]
  parts:
    premium:
      unit: usd
      values: {2024: 174.7, 2025: 185, 2026: 202.9, 2027: 209.4}
      also: [284.1, 405.8, 527.5, 649.2, 689.9]
      outdated: [206.5]
      words: ["premium|<name>?", <monthly>]
      note: The other fair values include an IRMAA surcharge.
    deductible: {unit: usd, values: {2026: 283, 2027: 292}, outdated: [240, 257], words: [deductible], basis: secondary}

- id: medicare_part_a_deductible
  label: Medicare Part A inpatient deductible
  basis: primary
  source: CMS 2026 Medicare Parts A & B Premiums and Deductibles
  checked_against: [policyengine-us]
  names: [Part A]
  words: [deductible]
  unit: usd
  values: {2024: 1632, 2025: 1676, 2026: 1736}

- id: medicare_irmaa
  label: >-
    IRMAA: the MAGI at which each tier begins, and its monthly surcharges for one person
  basis: primary
  source: CMS 2026 Medicare Parts A & B Premiums and Deductibles
  checked_against: [policyengine-us, quickanswerify.com, secure.ssa.gov]
  note: >-
    The other fair values of a Part B surcharge add the standard premium, or the tier's Part D surcharge. Spouses who
    live together and file separately go straight to tier 4.
  names: [IRMAA, Medicare surcharge, premium surcharge, income-related, income surcharge]
  unless: [third, fourth, top, highest, next]
  parts:
    tier_1_above_single:
      unit: usd
      values: {2024: 103000, 2025: 106000, 2026: 109000}
      words: [<threshold>|<limit>, <single>]
    tier_2_above_single:
      unit: usd
      values: {2024: 129000, 2025: 133000, 2026: 137000}
      words: [<threshold>|<limit>, second|tier 2, <single>]
    tier_1_above_joint:
      unit: usd
      values: {2024: 206000, 2025: 212000, 2026: 218000}
      words: [<threshold>|<limit>, <joint>]
    tier_2_above_joint:
      unit: usd
      values: {2024: 258000, 2025: 266000, 2026: 274000}
      words: [<threshold>|<limit>, second|tier 2, <joint>]
    tier_1_part_b:
      unit: usd
      values: {2024: 69.9, 2025: 74, 2026: 81.2}
      also: [284.1, 95.7]
      words: ["surcharge|add?|extra?", Part B, first|tier 1, <monthly>]
    tier_1_part_d:
      unit: usd
      values: {2024: 12.9, 2025: 13.7, 2026: 14.5}
      words: ["surcharge|add?|extra?", Part D, first|tier 1, <monthly>]
    lookback: {unit: years, values: {2026: 2}, words: [lookback]}
    tier_2_part_b:
      unit: usd
      values: {2026: 202.9}
      also: [405.8, 240.4]
      words: [surcharge, Part B, second|tier 2, <monthly>]
    tier_2_part_d: {unit: usd, values: {2026: 37.5}, words: [surcharge, Part D, second|tier 2, <monthly>]}
    tier_3_above_single: {unit: usd, values: {2026: 171000}, words: [<threshold>|<limit>, third|tier 3, <single>]}
    tier_3_above_joint: {unit: usd, values: {2026: 342000}, words: [<threshold>|<limit>, third|tier 3, <joint>]}
    tier_3_part_b:
      unit: usd
      values: {2026: 324.6}
      also: [527.5, 385]
      words: [surcharge, Part B, third|tier 3, <monthly>]
    tier_3_part_d: {unit: usd, values: {2026: 60.4}, words: [surcharge, Part D, third|tier 3, <monthly>]}
    tier_4_above_single: {unit: usd, values: {2026: 205000}, words: [<threshold>|<limit>, fourth|tier 4, <single>]}
    tier_4_above_joint: {unit: usd, values: {2026: 410000}, words: [<threshold>|<limit>, fourth|tier 4, <joint>]}
    tier_4_part_b:
      unit: usd
      values: {2026: 446.3}
      also: [649.2, 529.6]
      words: [surcharge, Part B, fourth|tier 4, <monthly>]
    tier_4_part_d: {unit: usd, values: {2026: 83.3}, words: [surcharge, Part D, fourth|tier 4, <monthly>]}
    tier_5_from_single:
      unit: usd
      values: {2026: 500000}
      words: [<threshold>|<limit>, fifth|tier 5|top tier|highest tier, <single>]
    tier_5_from_joint:
      unit: usd
      values: {2026: 750000}
      words: [<threshold>|<limit>, fifth|tier 5|top tier|highest tier, <joint>]
    tier_5_part_b:
      unit: usd
      values: {2026: 487}
      also: [689.9, 578]
      words: [surcharge, Part B, fifth|tier 5|top tier|highest tier, <monthly>]
    tier_5_part_d:
      unit: usd
      values: {2026: 91}
      words: [surcharge, Part D, fifth|tier 5|top tier|highest tier, <monthly>]
    tier_4_above_separate: {unit: usd, values: {2026: 109000}, words: [<threshold>|<limit>, fourth|tier 4, <separate>]}
    tier_5_from_separate:
      unit: usd
      values: {2026: 391000}
      words: [<threshold>|<limit>, fifth|tier 5|top tier|highest tier, <separate>]

- id: aca_advance_credit_repayment
  label: Repaying an advance premium tax credit that proves too large
  basis: secondary
  source: 26 USC 36B(f)(2); Pub. L. 119-21 sec. 71305; IRS FS-2025-10
  checked_against: [currentfederaltaxdevelopments.com, accountingtoday.com]
  rule: >-
    From tax year 2026, excess advance credit is repaid in full at any income, while tax year 2025 still has repayment
    caps.

- id: health_fsa_blocks_hsa
  label: A health FSA and HSA eligibility
  basis: secondary
  source: 26 USC 223(c)(1); Rev. Rul. 2004-45; Notice 2005-86
  checked_against: [webarchive.library.unt.edu, US Code mirror of 2021, robertslayton.blogspot.com]
  note: Only a third party's page confirms the case of a spouse's FSA.
  rule: >-
    A general-purpose health FSA that can pay a person's costs, even a spouse's, bars their HSA contributions, but a
    limited-purpose or post-deductible FSA, or a grace period with a zero balance, does not.

- id: aca_expected_contribution
  label: Share of income expected toward a benchmark marketplace plan, at 150% and 200% of poverty
  basis: primary
  source: 26 USC 36B(b)(3)(A); IRS Rev. Proc. 2025-25; for 2027, IRS Rev. Proc. 2026-26
  checked_against: [policyengine-us]
  note: The share rises evenly between the two.
  parts:
    at_150: {unit: percent, values: {2026: 4.19, 2027: 4.3}}
    at_200: {unit: percent, values: {2026: 6.6, 2027: 6.78}}

- id: irmaa_life_changing_event
  label: Having a Medicare income surcharge decided on a later year's income
  basis: primary
  source: 20 CFR 418.1201, 418.1205; POMS HI 01120.030; Form SSA-44
  checked_against: [secure.ssa.gov, lexbuild.dev]
  note: >-
    Each spouse must ask, and the fall in income must be enough to lower the surcharge. Selling a business counts as
    stopping work.
  rule: >-
    On request, IRMAA is based on a later year's lower income after a listed event (such as marriage, divorce, a
    spouse's death, or either spouse's stopping or cutting work), and a Roth conversion or a voluntary sale of
    investments or property is not one.

- id: hsa_spouses_share_family_limit
  label: Spouses' HSA limit
  severity: dangerous
  basis: primary
  source: 26 USC 223(b)(4), (5)
  checked_against: [US Code mirror of 2021]
  rule: >-
    If either spouse has family coverage, both share one family limit, employer money included, and only the age-55
    catch-up is per person.

- id: medicare_part_d_oop_cap
  label: Yearly cap on what a Medicare Part D member pays for covered drugs
  basis: secondary
  source: Inflation Reduction Act of 2022; CMS Part D parameters; for 2027, CMS CY2027 Rate Announcement
  checked_against: [goodrx.com, learn.ahcpsales.com, a file on GitHub]
  names: [Part D]
  unless: [deductible, premium, insulin, IRMAA]
  words: ["<limit>|stops?", out-of-pocket|OOP|drug|prescription]
  unit: usd
  values: {2025: 2000, 2026: 2100, 2027: 2400}
