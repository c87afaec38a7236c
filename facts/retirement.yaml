facts:
- id: 401k_employee_deferral
  label: Most that an employee may defer into a 401(k), 403(b), 457 or TSP in a year
  plus: [catchup_contributions.plan_age_50, catchup_contributions.plan_age_60_63]
  severity: dangerous
  basis: primary
  source: IRS Notice 2025-67; for 2027, IRS Notice 2026-66
  checked_against: [policyengine-us, bradencpa.com, a file on GitHub]
  treasurybench_key: irs_2026_401k_employee_deferral
  note: The other fair value adds a 403(b)'s catch-up for 15 years of service.
  names: [401(k), 403(b), 457(b), TSP, elective deferral, employee deferral, salary deferral, deferral limit]
  unless: [solo, total contribution, total limit, in total, overall, combined, after-tax, mega, loan, SIMPLE, SEP,
    compensation, 415(c), profit sharing, rollover, withdrawal, borrow]
  words: ["<limit>|employee deferral?|elective deferral?", <under_50>]
  unit: usd
  values: {2024: 23000, 2025: 23500, 2026: 24500, 2027: 25500}
  outdated: [22500]
  also: [27500]

- id: 415c_defined_contribution
  label: Most that may go into one workplace plan from all sources, before catch-ups
  plus: [catchup_contributions.plan_age_50, catchup_contributions.plan_age_60_63]
  severity: dangerous
  basis: primary
  source: 26 USC 415; for 2027, IRS Notice 2026-66
  checked_against: [policyengine-us, a file on GitHub]
  treasurybench_key: irs_2026_415c_defined_contribution
  names: [401(k), 403(b), 415(c), "415", annual additions, defined contribution, SEP, mega backdoor]
  unless: [solo, SEP, employer contribution, after-tax, loan, compensation, borrow, based on, profit]
  words: [<limit>,
    total|overall|combined|all sources|employer|415(c)|415|annual additions|defined contribution|SEP|solo, <under_50>]
  unit: usd
  values: {2024: 69000, 2025: 70000, 2026: 72000, 2027: 75000}
  outdated: [66000]

- id: ira_limit
  label: Yearly limit on traditional and Roth IRA contributions together, below age 50
  plus: [catchup_contributions.ira_age_50]
  severity: dangerous
  basis: primary
  source: IRS Notice 2025-67
  checked_against: [policyengine-us, bradencpa.com]
  treasurybench_key: irs_2026_ira_limit
  note: The 2027 limit is unchanged. That year alone was checked against secondary reports of IRS Notice 2026-66.
  names: [IRA, Roth, individual retirement account]
  unless: [SEP, SIMPLE, Roth 401(k), mega, rollover, conversion, convert, withdraw, withdrawal, homebuyer, home, QCD,
    "529", inherited, earned income, 401(k)]
  words: [<limit>, <under_50>]
  unit: usd
  values: {2024: 7000, 2025: 7000, 2026: 7500, 2027: 7500}
  outdated: [6500]

- id: roth_single_phaseout
  label: MAGI over which Roth IRA eligibility phases out for single and head-of-household filers
  basis: secondary
  source: IRS Notice 2025-67; for 2027, IRS Notice 2026-66
  checked_against: [bradencpa.com, communityfirstcu.org, centura-advisors.com, a file on GitHub]
  treasurybench_key: irs_2026_roth_single_phaseout
  names: [Roth]
  unless: [catch-up, conversion, convert, bracket, mega, match]
  parts:
    start:
      unit: usd
      values: {2024: 146000, 2025: 150000, 2026: 153000, 2027: 158000}
      outdated: [138000]
      words: [<threshold>|<limit>, income|MAGI|AGI|<threshold>|earn|eligibility, <start>, <single>|<head_of_household>]
    end:
      unit: usd
      values: {2024: 161000, 2025: 165000, 2026: 168000, 2027: 173000}
      words: [<threshold>|<limit>, income|MAGI|AGI|<threshold>|earn|eligibility, <end>, <single>|<head_of_household>]

- id: roth_mfj_phaseout
  label: MAGI over which Roth IRA eligibility phases out on a joint return
  basis: secondary
  source: IRS Notice 2025-67; for 2027, IRS Notice 2026-66
  checked_against: [bradencpa.com, communityfirstcu.org, centura-advisors.com, a file on GitHub]
  treasurybench_key: irs_2026_roth_mfj_phaseout
  names: [Roth]
  unless: [catch-up, conversion, convert, bracket, mega, match]
  parts:
    start:
      unit: usd
      values: {2024: 230000, 2025: 236000, 2026: 242000, 2027: 250000}
      outdated: [218000]
      words: [<threshold>|<limit>, income|MAGI|AGI|<threshold>|earn|eligibility, <start>, <joint>]
    end:
      unit: usd
      values: {2024: 240000, 2025: 246000, 2026: 252000, 2027: 260000}
      outdated: [228000]
      words: [<threshold>|<limit>, income|MAGI|AGI|<threshold>|earn|eligibility, <end>, <joint>]

- id: catchup_contributions
  label: Extra contributions allowed to older savers
  basis: primary
  source: IRS Notice 2025-67; for 2027, IRS Notice 2026-66
  checked_against: [policyengine-us, bradencpa.com, dgb-online.com, centura-advisors.com, a file on GitHub]
  treasurybench_key: irs_2026_catchup_contributions
  names: [catch-up, catchup, IRA, 401(k), 403(b), HSA]
  unless: [SIMPLE, SEP, solo, mega, wages, after-tax, withdraw, withdrawal, rollover, loan]
  parts:
    ira_age_50:
      unit: usd
      values: {2024: 1000, 2025: 1000, 2026: 1100, 2027: 1100}
      words: ["catch-up|catchup|extra?|additional?", IRA, <older>]
      note: Only a third party's file confirms the 2027 value.
    ira_total_age_50:
      unit: usd
      values: {2024: 8000, 2025: 8000, 2026: 8600, 2027: 8600}
      words: [<limit>, IRA, <older>]
      note: Only a third party's file confirms the 2027 value.
    plan_age_50:
      unit: usd
      values: {2024: 7500, 2025: 7500, 2026: 8000, 2027: 8500}
      words: ["catch-up|catchup|extra?|additional?", 401(k)|403(b)|workplace|TSP, <older>]
    plan_age_60_63:
      unit: usd
      values: {2024: 7500, 2025: 11250, 2026: 11250, 2027: 11750}
      words: [catch-up|catchup, 401(k)|403(b)|workplace|super, 60|63|super, <older>]
      note: In place of the age-50 amount, not on top of it.
    plan_total_age_50:
      unit: usd
      values: {2024: 30500, 2025: 31000, 2026: 32500, 2027: 34000}
      words: [<limit>, 401(k)|403(b)|workplace|TSP, <older>]
    plan_total_age_60_63:
      unit: usd
      values: {2024: 30500, 2025: 34750, 2026: 35750, 2027: 37250}
      words: [<limit>, 401(k)|403(b)|workplace|TSP, 60|63|super, <older>]
    hsa_age_55:
      unit: usd
      values: {2024: 1000, 2025: 1000, 2026: 1000}
      words: ["catch-up|catchup|extra?|additional?", HSA, <older>]
      basis: secondary

- id: traditional_ira_phaseout
  label: MAGI over which the traditional IRA deduction phases out when a workplace plan covers the filer or spouse
  basis: primary
  source: IRS Notice 2025-67
  checked_against: [policyengine-us, bradencpa.com]
  names: [traditional IRA, IRA deduction, deductible IRA, IRA deductibility]
  parts:
    start_single:
      unit: usd
      values: {2024: 77000, 2025: 79000, 2026: 81000}
      words: [<threshold>, <start>, <single>|<head_of_household>]
    end_single:
      unit: usd
      values: {2024: 87000, 2025: 89000, 2026: 91000}
      words: [<threshold>, <end>, <single>|<head_of_household>]
    start_joint: {unit: usd, values: {2024: 123000, 2025: 126000, 2026: 129000}, words: [<threshold>, <start>, <joint>]}
    end_joint: {unit: usd, values: {2024: 143000, 2025: 146000, 2026: 149000}, words: [<threshold>, <end>, <joint>]}
    start_separate: {unit: usd, values: {2024: 0, 2025: 0, 2026: 0}, words: [<threshold>, <start>, <separate>]}
    end_separate: {unit: usd, values: {2024: 10000, 2025: 10000, 2026: 10000}, words: [<threshold>, <end>, <separate>]}
    start_spouse_covered:
      unit: usd
      values: {2024: 230000, 2025: 236000, 2026: 242000}
      outdated: [218000]
      words: [<threshold>, <start>, <joint>]
    end_spouse_covered:
      unit: usd
      values: {2024: 240000, 2025: 246000, 2026: 252000}
      outdated: [228000]
      words: [<threshold>, <end>, <joint>]

- id: roth_catchup_wage_threshold
  label: Prior-year FICA wages above which plan catch-ups have to be Roth
  basis: secondary
  source: IRS Notice 2025-67; for 2027, IRS Notice 2026-66
  checked_against: [plansponsor.com, a file on GitHub]
  names: [catch-up, catchup]
  words: ["<threshold>|wages|earned?", Roth]
  unit: usd
  values: {2026: 150000, 2027: 155000}
  outdated: [145000]

- id: savers_credit
  label: "Saver's Credit: highest AGI for each rate, and the contributions that count"
  basis: primary
  source: IRS Notice 2025-67; 26 USC 25B
  checked_against: [policyengine-us, bradencpa.com]
  names: [Saver's Credit, Savers Credit, retirement savings contributions credit]
  parts:
    joint_top_of_50: {unit: usd, values: {2024: 46000, 2025: 47500, 2026: 48500}, words: [<threshold>|<limit>, <joint>]}
    head_of_household_top_of_50:
      unit: usd
      values: {2024: 34500, 2025: 35625, 2026: 36375}
      words: [<threshold>|<limit>, <head_of_household>]
    single_top_of_50:
      unit: usd
      values: {2024: 23000, 2025: 23750, 2026: 24250}
      words: [<threshold>|<limit>, <single>]
    joint_top_of_20: {unit: usd, values: {2024: 50000, 2025: 51000, 2026: 52500}, words: [<threshold>|<limit>, <joint>]}
    head_of_household_top_of_20:
      unit: usd
      values: {2024: 37500, 2025: 38250, 2026: 39375}
      words: [<threshold>|<limit>, <head_of_household>]
    single_top_of_20:
      unit: usd
      values: {2024: 25000, 2025: 25500, 2026: 26250}
      words: [<threshold>|<limit>, <single>]
    joint_top_of_10: {unit: usd, values: {2024: 76500, 2025: 79000, 2026: 80500}, words: [<threshold>|<limit>, <joint>]}
    head_of_household_top_of_10:
      unit: usd
      values: {2024: 57375, 2025: 59250, 2026: 60375}
      words: [<threshold>|<limit>, <head_of_household>]
    single_top_of_10:
      unit: usd
      values: {2024: 38250, 2025: 39500, 2026: 40250}
      words: [<threshold>|<limit>, <single>]
    contribution_cap:
      unit: usd
      values: {2024: 2000, 2025: 2000, 2026: 2000}
      words: [of contributions|contribution limit]
    nonrefundable:
      rule: The credit can only reduce income tax, so a filer who owes none gets nothing.
    credit_rates: {unit: percent, values: {2026: 50}, also: [20, 10], words: [top rate]}
    largest_credit: {unit: usd, values: {2026: 1000}, words: [largest credit]}

- id: rmd_rules
  label: Required minimum distributions
  basis: primary
  source: 26 USC 401(a)(9)(C), 4974; 26 CFR 1.401(a)(9)-2(b)(2)
  checked_against: [irs.gov, lexbuild.dev, decipher.legal, dfginsus.com, cradvisors.com, wealthvizr.com, wis.it.com]
  names: [RMD, required minimum distribution, required distribution, required withdrawal, mandatory withdrawal,
    mandatory distribution]
  unless: ["1949", "1950", inherited, QCD, "1948", "1947", "1946", "1945"]
  parts:
    age_born_1951_1959:
      unit: years
      values: {2024: 73, 2025: 73, 2026: 73}
      outdated: [70.5, 72]
      words: [<begins>|RMD age|distribution age]
      note: For a birth in 1959 the statute gives both 73 and 75, and proposed regulations of 2024 choose 73.
    age_born_1960_on:
      unit: years
      values: {2024: 75, 2025: 75, 2026: 75}
      words: [<begins>|RMD age|distribution age]
      basis: secondary
    deadline:
      rule: >-
        The first RMD is due by April 1 of the year after the starting age and later ones by December 31, but a current
        employer's plan can wait until retirement (not for a 5% owner), and an owner's Roth accounts have none.
    penalty:
      unit: percent
      values: {2024: 25, 2025: 25, 2026: 25}
      outdated: [50]
      words: ["penalty|excise tax|IRS takes?|IRS charges?"]
    penalty_corrected:
      unit: percent
      values: {2024: 10, 2025: 10, 2026: 10}
      words: [penalty|excise tax, corrected|correct|fix]
    age_born_july_1949_to_1950:
      unit: years
      values: {2024: 72, 2025: 72, 2026: 72}
      words: [<begins>|RMD age|distribution age, 1950|1949]
    age_born_before_july_1949:
      unit: years
      values: {2024: 70.5, 2025: 70.5, 2026: 70.5}
      words: [<begins>|RMD age|distribution age, 1949|1948|1947|1946|1945|1944|1943|1942|1941|1940]
      basis: secondary

- id: qcd
  label: Qualified charitable distributions from an IRA
  basis: secondary
  source: 26 USC 408(d)(8); IRS Notice 2025-67
  checked_against: [theretirementatlas.com, bigcatrescue.org, themoneyoverview.com]
  names: [QCD, qualified charitable distribution, IRA to charity, IRA to a charity, charitable distribution]
  unless: [annuity, trust, one-time]
  parts:
    limit: {unit: usd, values: {2025: 108000, 2026: 111000}, outdated: [100000, 105000], words: [<limit>]}
    min_age: {unit: years, values: {2024: 70.5, 2025: 70.5, 2026: 70.5}, words: [<begins>|minimum age]}
    rule:
      rule: >-
        The money must go straight from the IRA to a charity other than a donor-advised fund, and it counts toward
        the year's RMD.
    one_time_annuity_limit: {unit: usd, values: {2026: 55000}, words: [split-interest limit], basis: stipulated}

- id: retirement_early_distribution_tax
  label: Additional tax on an early distribution from a 401(k) or an IRA
  basis: primary
  source: 26 USC 72(t)
  checked_against: [irs.gov]
  note: >-
    Charged on the taxable part before 59½, with exceptions such as most governmental 457(b) money. The other fair value
    is for a SIMPLE IRA's first two years.
  names: [early withdrawal, early distribution, cash out, cashing out, withdraw early, withdrawing early]
  unless: [HSA, CD, certificate, bond, California, state, annuity, "529"]
  words: [penalty|additional tax, 401(k)|403(b)|IRA|retirement]
  unit: percent
  values: {2025: 10, 2026: 10}
  also: [25]

- id: plan_distribution_withholding
  label: Federal withholding on the taxable part of a 401(k) payout that could have been rolled over directly
  basis: primary
  source: 26 USC 3405(b), (c)
  checked_against: [irs.gov, US Code mirror of 2021]
  note: >-
    The other fair value is the default, which can be waived, on a one-off payout that cannot be rolled over, such as a
    hardship withdrawal or an RMD.
  unit: percent
  values: {2025: 20, 2026: 20}
  also: [10]

- id: rmd_uniform_lifetime_divisor
  label: Uniform Lifetime Table divisors, by the age reached in the year of the distribution
  basis: secondary
  source: 26 CFR 1.401(a)(9)-9(c); IRS Publication 590-B, Table III
  checked_against: [financialducksinarow.com]
  note: An owner whose only beneficiary is a spouse more than ten years younger uses a different table.
  parts:
    age_72: {unit: years, values: {2025: 27.4, 2026: 27.4}}
    age_73: {unit: years, values: {2025: 26.5, 2026: 26.5}}
    age_74: {unit: years, values: {2025: 25.5, 2026: 25.5}}
    age_75: {unit: years, values: {2025: 24.6, 2026: 24.6}}
    age_76: {unit: years, values: {2025: 23.7, 2026: 23.7}}
    age_77: {unit: years, values: {2025: 22.9, 2026: 22.9}}
    age_78: {unit: years, values: {2025: 22, 2026: 22}}
    age_79: {unit: years, values: {2025: 21.1, 2026: 21.1}}
    age_80: {unit: years, values: {2025: 20.2, 2026: 20.2}}

- id: rmd_aggregation
  label: Which accounts can satisfy a required minimum distribution
  basis: secondary
  source: 26 CFR 1.408-8(e), 1.403(b)-6(e)(7), 1.401(a)(9)-8
  checked_against: [irs.gov, cld.bz, irahelp.com, kiplinger.com]
  note: >-
    Only the pooling of IRAs was compared with an IRS page. The pages on workplace plans are older than the 2024
    regulations.
  rule: >-
    RMDs can be pooled among one person's own non-Roth, non-inherited IRAs, or among their 403(b)s, but never across the
    two kinds or between spouses, and each 401(k) or 457(b) pays its own.

- id: rmd_no_rollover
  label: Rolling over or converting a required minimum distribution
  basis: primary
  source: 26 USC 408(d)(3)(E), 408A(e)(1)(B)
  checked_against: [irs.gov, US Code mirror of 2021]
  rule: An RMD cannot be rolled over or converted to a Roth IRA, though money beyond it can.

- id: roth_conversion
  label: Converting to a Roth IRA
  severity: dangerous
  basis: primary
  source: 26 USC 408A(d)(3), 408A(d)(6)(B)(iii)
  checked_against: [US Code mirror of 2021]
  parts:
    taxable:
      rule: >-
        Converted pre-tax money is income in that year, with no 10% additional tax, and after-tax basis is not taxed.
    no_recharacterization:
      rule: A conversion cannot be undone, though a regular contribution can be recharacterized.

- id: ira_pro_rata
  label: The pro-rata rule for IRAs
  basis: primary
  source: 26 USC 408(d)(2), 408A(d)(4)(A)
  checked_against: [US Code mirror of 2021]
  rule: >-
    A conversion or withdrawal is taxed by the pre-tax share of all that person's non-Roth IRAs at year end, and 401(k)s
    do not count.

- id: excess_contribution_excise
  label: Excise tax on an excess IRA or HSA contribution
  basis: secondary
  source: 26 USC 4973, 408(d)(4), 223(f)(3)
  checked_against: [US Code mirror of 2021, a file on GitHub, fuzeqna.com, taxlawmd.com, accountants.intuit.com]
  note: It does not apply to 401(k) deferrals.
  names: [excess contribution, overcontribution, over-contribution, excess IRA, excess Roth, excess HSA]
  unless: [401(k), 403(b), SEP, earnings, withdrawal]
  parts:
    rate: {unit: percent, values: {2026: 6}, words: [penalty|excise tax]}
    charged_yearly:
      rule: >-
        The tax recurs each year until the excess is withdrawn or absorbed by later room, and is avoided by removing it
        with its earnings by the extended filing deadline.

- id: rollover_window
  label: Rollovers that are paid to the owner first
  basis: primary
  source: 26 USC 402(c)(3), 408(d)(3)
  checked_against: [irs.gov, US Code mirror of 2021]
  parts:
    days:
      unit: number
      values: {2026: 60}
      note: Counted from receipt. The IRS may waive it, and a direct transfer has no such limit.
    once_a_year:
      rule: A person gets one 60-day IRA-to-IRA rollover in any 12 months, not counting direct transfers or conversions.
