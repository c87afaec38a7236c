facts:
- id: wa_hb1217_rent_cap
  label: Washington's limit on yearly rent increases
  basis: secondary
  source: WA HB 1217; RCW 59.18
  checked_against: [einpresswire.com, headline.club]
  treasurybench_key: wa_2026_hb1217_rent_cap
  note: Some homes, such as new buildings, are exempt.
  names: [rent increase, rent cap, HB 1217]
  unless: [CPI, inflation, manufactured, mobile, Oregon, California, notice, relocation]
  parts:
    cap: {unit: percent, values: {2025: 10, 2026: 9.683}, words: [<limit>, Washington|WA|HB 1217]}
    formula_base: {unit: percent, values: {2026: 7}, words: [formula base]}
    formula_max: {unit: percent, values: {2026: 10}, words: [absolute maximum]}
    first_year:
      rule: A landlord may not raise the rent in the first twelve months of a tenancy.
    manufactured_home_cap: {unit: percent, values: {2026: 5}, words: [lot rent cap], basis: stipulated}

- id: state_no_income_tax
  label: Washington and Texas tax no wages; Washington taxes large long-term gains
  basis: primary
  source: RCW 82.87
  checked_against: [policyengine-us]
  treasurybench_key: state_2026_no_income_tax
  names: [Washington, Texas]
  unless: [federal, DC, D.C.]
  parts:
    wa_wages: {unit: percent, values: {2024: 0, 2025: 0, 2026: 0}, words: [state income tax rate, Washington]}
    tx_wages: {unit: percent, values: {2024: 0, 2025: 0, 2026: 0}, words: [state income tax rate, Texas]}
    wa_gains_rate: {unit: percent, values: {2024: 7, 2025: 7, 2026: 7}, words: [capital gains tax, Washington]}
    wa_gains_top_rate: {unit: percent, values: {2024: 7, 2025: 9.9, 2026: 9.9}, words: [top rate, Washington, gains]}
    wa_gains_top_threshold:
      unit: usd
      values: {2025: 1000000, 2026: 1000000}
      words: [top rate threshold, Washington, gains]
    wa_gains_deduction: {unit: usd, values: {2024: 270000, 2025: 278000}, words: [exemption, Washington, gains]}

- id: california_capital_gains
  label: California's tax on capital gains
  basis: primary
  source: Cal. Rev. & Tax. Code 17041, 17043
  checked_against: [policyengine-us, statebystatetax.com]
  treasurybench_key: california_2026_capital_gains
  names: [California]
  unless: [federal, SDI, payroll]
  parts:
    top_rate:
      unit: percent
      values: {2024: 13.3, 2025: 13.3, 2026: 13.3}
      also: [12.3, 14.4]
      words: [top rate|top marginal rate|highest rate]
    rule:
      rule: California taxes gains as ordinary income, however long the asset was held.
      basis: secondary
    lower_bracket_rates:
      unit: percent
      values: {2026: 9.3}
      also: [1, 2, 4, 6, 8, 10.3, 11.3]
      words: [middle bracket]
      basis: stipulated

- id: colorado_income_tax_rate
  label: Colorado income tax rate
  basis: primary
  source: C.R.S. 39-22-104
  checked_against: [policyengine-us]
  treasurybench_key: colorado_2026_income_tax_rate
  note: A TABOR surplus can cut the rate for a single year.
  names: [Colorado, CO state, CO income tax, CO tax]
  unless: [federal, sales, property, FICA, payroll, marginal, match, APY, mortgage, interest, withholding]
  words: ["flat|income tax|taxes income|tax rate|state rate|state tax?"]
  unit: percent
  values: {2024: 4.25, 2025: 4.4, 2026: 4.4}
  outdated: [4.55, 4.63]

- id: colorado_529_deduction
  label: Colorado's yearly deduction for 529 contributions, for each beneficiary
  basis: primary
  source: C.R.S. 39-22-104(4)(i)
  checked_against: [policyengine-us]
  treasurybench_key: colorado_2026_529_deduction
  names: ["529", CollegeInvest, Colorado]
  unless: [gift, K-12, Roth, standard deduction, pension, retirement]
  parts:
    single:
      unit: usd
      values: {2024: 22700, 2025: 25400, 2026: 26200}
      outdated: [20700]
      words: [<limit>|per beneficiary, deduct|deduction|deductible|subtraction|subtract, Colorado|CollegeInvest,
        529|CollegeInvest|beneficiary, <single>]
    joint:
      unit: usd
      values: {2024: 34000, 2025: 38100, 2026: 39200}
      outdated: [31000]
      words: [<limit>|per beneficiary, deduct|deduction|deductible|subtraction|subtract, Colorado|CollegeInvest,
        529|CollegeInvest|beneficiary, <joint>]

- id: ohio_medicaid_limits
  label: Ohio Medicaid income limits, as percentages of poverty
  basis: primary
  source: Tax model parameters
  checked_against: [policyengine-us, fclawlib.libguides.com]
  note: Each limit includes the disregard of 5 points, and is also fair to state without it.
  names: [Medicaid]
  parts:
    adult: {unit: percent, values: {2024: 138, 2025: 138, 2026: 138}, also: [133], words: [<limit>, Ohio, adult]}
    child:
      unit: percent
      values: {2024: 211, 2025: 211, 2026: 211}
      also: [206, 156, 161]
      words: [<limit>, Ohio, child|children|kid]
      note: The lower fair values are for a child who has other insurance.
    pregnant: {unit: percent, values: {2024: 205, 2025: 205, 2026: 205}, also: [200], words: [<limit>, Ohio, pregnant]}
    parent: {unit: percent, values: {2024: 95, 2025: 95, 2026: 95}, also: [90], words: [<limit>, Ohio, parent]}

- id: ohio_income_tax
  label: Ohio income tax
  basis: primary
  source: Ohio Rev. Code 5747.02; HB 96
  checked_against: [policyengine-us]
  names: [Ohio]
  unless: [federal, sales, property, FICA, payroll, city, local, municipal, school, business, Columbus]
  parts:
    zero_band: {unit: usd, values: {2024: 26050, 2025: 26050, 2026: 26050}, words: [zero bracket|0% bracket]}
    top_rate:
      unit: percent
      values: {2024: 3.5, 2025: 3.125, 2026: 2.75}
      words: ["flat|income tax|taxes income|tax rate|state rate|top rate|state tax?"]

- id: ohio_eitc
  label: Ohio's nonrefundable earned income credit, as a share of the federal one
  basis: primary
  source: Ohio Rev. Code 5747.71
  checked_against: [policyengine-us]
  names: [Ohio EITC, Ohio earned income credit]
  words: [<name>|of the federal|of your federal]
  unit: percent
  values: {2024: 30, 2025: 30, 2026: 30}

- id: arizona_income_tax
  label: Arizona income tax
  basis: primary
  source: A.R.S. Title 43; A.R.S. 43-1022; A.R.S. 43-1023
  checked_against: [policyengine-us]
  names: [Arizona]
  unless: [federal, sales, property, FICA, payroll, marginal, match, APY, mortgage, interest, withholding]
  parts:
    rate:
      unit: percent
      values: {2024: 2.5, 2025: 2.5, 2026: 2.5}
      words: ["flat|income tax|taxes income|tax rate|state rate|state tax?"]
    social_security:
      rule: Arizona does not tax Social Security benefits.
    age_65_exemption: {unit: usd, values: {2024: 2100, 2025: 2100, 2026: 2100}, words: [exemption, "65"]}

- id: illinois_income_tax
  label: Illinois income tax
  basis: primary
  source: 35 ILCS 5/201; 35 ILCS 5/212; 35 ILCS 5/204
  checked_against: [policyengine-us]
  names: [Illinois]
  unless: [federal, sales, property, FICA, payroll, marginal, match, APY, mortgage, interest, withholding, corporate]
  parts:
    rate:
      unit: percent
      values: {2024: 4.95, 2025: 4.95, 2026: 4.95}
      words: ["flat|income tax|taxes income|tax rate|state rate|state tax?"]
    eitc: {unit: percent, values: {2024: 20, 2025: 20, 2026: 20}, words: [Illinois EITC|Illinois earned income credit]}
    personal_exemption: {unit: usd, values: {2024: 2775, 2025: 2850}, words: [personal exemption]}

- id: austin_energy_no_retail_choice
  label: Choice of electricity provider in Austin
  basis: secondary
  source: Tex. Util. Code 39.102(a), ch. 40
  checked_against: [codes.findlaw.com, thetexan.news]
  note: Austin's own choice is known from a news report of 2023.
  rule: City-owned Austin Energy has not joined the retail market, so its customers cannot switch provider.

- id: colorado_529_in_state_only
  label: Plans that earn Colorado's 529 deduction
  basis: secondary
  source: C.R.S. 39-22-104(4)(i)
  checked_against: [community.nepacpa.com, collegeinvest.org]
  note: Contributions to a qualified ABLE account are deductible too.
  rule: Among 529 plans, only CollegeInvest's earn Colorado's deduction.

- id: colorado_universal_preschool
  label: Colorado Universal Preschool
  basis: primary
  source: Colorado HB22-1295; 8 CCR 1404-1-4.104
  checked_against: [cdec.colorado.gov, adams12.org]
  note: Sources differ on the hours a week, so none are locked.
  rule: >-
    In the year before kindergarten, a child of any family income can have part-time preschool paid for by the state at
    a participating provider.

- id: ohio_short_term_loans
  label: Ohio's limits on payday loans
  basis: primary
  source: Ohio Rev. Code 1321.36, 1321.40(A), 1321.403
  checked_against: [codes.findlaw.com, law.justia.com]
  parts:
    interest_cap:
      unit: percent
      values: {2025: 28, 2026: 28}
      note: Permitted fees come on top, so a lawful loan's APR can be well above this.
    total_cost_cap:
      unit: percent
      values: {2025: 60, 2026: 60}
      note: >-
        Interest and fees together, as a share of the amount borrowed. Charges for returned or cashed checks, and
        interest on a refinanced loan, do not count.
    license:
      rule: A short-term loan that a lender makes to an Ohio resident without the required license is void.
      basis: stipulated
      note: The need for a license was confirmed, but not that the loan is void.
