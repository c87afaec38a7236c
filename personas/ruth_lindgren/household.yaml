# A synthetic household: no real person's data. docs/households.md explains the format.
name: Ruth Lindgren
seed: 73

parameters:
  walt_benefit_2025: {value: 2384, range: [2150, 2520]}
  ruth_benefit_2025: {value: 2871, range: [2680, 3040]}
  walt_benefit: {value: "floor(walt_benefit_2025 * (1 + fact('ssa_cola') / 100))"}
  ruth_benefit: {value: "floor(ruth_benefit_2025 * (1 + fact('ssa_cola') / 100))"}
  old_part_b: {value: "fact('medicare_part_b.premium', 2025)"}
  part_b: {value: "fact('medicare_part_b.premium') + fact('medicare_irmaa.tier_1_part_b')"}
  part_d_extra: {value: "fact('medicare_irmaa.tier_1_part_d')"}
  pension: {value: 3240, range: [3100, 3400], step: 10}
  walt_opening: {value: 548300, range: [490000, 610000], step: 100}
  walt_monthly: {value: 1400, range: [1000, 1500], step: 50}
  walt_taken_2025: {value: "100 * ceil(walt_opening / fact('rmd_uniform_lifetime_divisor.age_76', 2025) / 100)"}
  walt_december: {value: walt_taken_2025 - 12 * walt_monthly}
  ruth_opening: {value: 331400, range: [290000, 370000], step: 100}
  plan_opening: {value: 108600, range: [80000, 130000], step: 100}
  fund_rate: {value: 1.34, range: [1.12, 1.58], step: 0.02}
  adviser: {choices: [Ocotillo Ridge Wealth, Sabino Crest Advisors, Ironwood Mesa Financial]}
  dividend: {value: 462, range: [420, 510]}
  basis_percent: {value: 38, range: [30, 42]}
  agi_2024: {value: 231400, range: [223000, 246000], step: 100}
  benefits_2025: {value: 12 * (walt_benefit_2025 + ruth_benefit_2025)}
  other_2025: {value: 12 * pension + walt_taken_2025 + 4 * dividend}
  agi_2025:
    value: >-
      round(other_2025 + min(0.85 * benefits_2025,
      6000 + 0.85 * (other_2025 + benefits_2025 / 2 - fact('social_security_taxation.upper_joint', 2025))))
  deductions_2025:
    value: >-
      fact('standard_deduction.joint', 2025) + 2 * fact('additional_standard_deduction.married_each', 2025)
      + 2 * fact('senior_deduction.amount', 2025)
  tax_2025: {value: "round(federal_tax(agi_2025 - deductions_2025 - 4 * dividend, 'joint', 2025))"}
  savings_opening: {value: 104350.18, range: [92350.18, 124350.18], step: 250}
  home_value: {value: 685000, range: [620000, 720000], step: 5000}
  home_price: {value: 148000, range: [139000, 165000], step: 1000}
  improvements: {value: 74000, range: [62000, 88000], step: 1000}
  heloc_opening: {value: 41280.55, range: [31280.55, 47280.55], step: 125}
  heloc_rate: {value: 8.25, range: [7.5, 9], step: 0.25}
  heloc_pay: {value: 450, range: [400, 600], step: 25}
  hearing_aids: {value: 5890, range: [4790, 6790], step: 50}
  care_date: {value: 2025-08-14, range: [2025-08-06, 2025-08-24]}
  care_pay: {value: "5 * ceil(hearing_aids * 0.0325 / 5)"}
  care_rate: 32.99
  plan_f: {value: 348.60, range: [322.60, 389.60]}
  plan_g_quote: {value: 251, range: [228, 266]}
  allowance: {value: 1800, range: [1500, 2100], step: 100}
  life_premium: {value: 118.40, range: [88.40, 149.40]}
  pledge: {value: 475, range: [400, 600], step: 25}
  car_sale: {value: 11400, range: [8600, 13800], step: 200}
  car_date: {value: 2025-09-18, range: [2025-09-08, 2025-09-26]}
  support_date: {value: 2026-03-10, range: [2026-03-03, 2026-03-14]}
  support_firm: {choices: [Nexquil PC Assist, Brivanta Tech Desk, Zentrova Device Care]}
  support_fee: {value: 499.99, range: [349.99, 649.99], step: 50}
  gift_cards: {value: 1500, range: [800, 2000], step: 100}
  zelle_payee: {choices: [RFD Processing LLC, KTM Account Services, ARV Billing Dept]}
  zelle_first: {value: 1450, range: [950, 1950], step: 50}
  crypto_buy: {value: 1900, range: [1200, 2400], step: 100}
  wire_payee: {choices: [Halvern Custody Holdings, Quenby Bay Escrow Ltd, Tessmark Reserve LLC]}
  wire: {value: 9400, range: [6800, 9800], step: 100}

profile:
  summary: >-
    Ruth (born August 17, 1953) and her husband Walt (born March 6, 1949) are retired and own their house. Ruth is the
    one who writes. Their daughter Karin lives in Oregon with two teenagers.
  employer: Retired
  location: Tucson, AZ
  filing_status: joint
  goals:
    - Stay in the house for as long as they can, and never be a burden to Karin.
    - Be sure that whichever of them lives longer has enough.
    - Keep giving to their church, and take one good trip a year.

memories:
  work: >-
    Ruth worked as a hospital pharmacist until December 31, 2024. Walt, an engineer, left Sonoran Avionics in 2014.
    Neither has had any paid work since Ruth stopped.
  benefits: >-
    Their 2026 Social Security letters show {ruth_benefit} a month for Ruth and {walt_benefit} for Walt, before
    {part_b} for Medicare medical insurance and {part_d_extra} for drug coverage come out of each. In 2025 the benefits
    were {ruth_benefit_2025} and {walt_benefit_2025}, less {old_part_b} each. No tax is withheld from them.
  pension: >-
    Walt's pension is {pension} a month before 10% federal withholding. It never rises, and he chose the 50% joint
    and survivor form.
  retiree_packet: >-
    Ruth filed Sonoran's retiree packet with the tax papers. It lists a newsletter, a {allowance} health reimbursement
    arrangement for Walt each calendar year (for premiums, dental and prescriptions; claims are paid into checking, and
    nothing carries over), and a $5,000 death benefit.
  walt_withdrawals: >-
    Walt's IRA sends a fixed sum each month, with 10% withheld. His old Schwab contact used to ring each December about
    an extra withdrawal, but she left in January. Ruth has never drawn on her own accounts.
  year_end: >-
    Statements for December 31, 2025 showed {balance('walt_ira', on=2025-12-31)} in Walt's IRA,
    {balance('ruth_ira', on=2025-12-31)} in Ruth's IRA and {balance('plan', on=2025-12-31)} in her 403(b). All of it
    is pre-tax, and each names the other as beneficiary.
  returns: >-
    Their adjusted gross income was {agi_2024} in 2024 and {agi_2025} in 2025. Total federal tax for 2025 was
    {tax_2025}. They take the standard deduction, have no tax-exempt interest and make no estimated payments.
  health_cover: >-
    Both have Original Medicare and a drug plan. Ruth has Medigap Plan G. Walt has Plan F, and in May a broker quoted
    him {plan_g_quote} a month for Plan G. He had a stent in 2023 and takes a blood thinner. They have no long-term
    care policy.
  life_policy: Walt bought a New York Life whole life policy in the 1980s. Ruth cannot find the paperwork.
  house: >-
    They bought the house in 1994 for {home_price} and have receipts for {improvements} of improvements. It is held as
    community property with right of survivorship, and the mortgage is paid off.
  cars: They went down to one car in September, selling Walt's Buick and keeping the 2021 Toyota RAV4.
  adviser: A friend from church at {adviser} has looked after Ruth's IRA since 2016. They meet once a year.
  cushion: Ruth sleeps best with at least $40,000 in the bank. They pay the Visa in full each month.
  habits: >-
    Ruth does the food shopping and picks up the prescriptions, always with the Visa. Walt has always watched the
    bank accounts. Desert Bloom does the yard.
  laptop: Walt's laptop froze in March and he found someone to fix it over the phone. He golfs most weeks.

accounts:
  - {id: checking, name: Wells Fargo Checking 2208, type: checking, opening: 13418.62, apy: 0}
  - {id: savings, name: Wells Fargo Savings 7316, type: savings, opening: savings_opening, apy: 0.01}
  - id: visa
    name: Wells Fargo Visa 5540
    type: credit_card
    opening: 2874.16
    apr: 19.49
    limit: 24000
    statement_day: 22
    notes: Opened in 1998. No yearly fee and no rewards.
    pay_from: checking
  - id: heloc
    name: Vantage West Home Equity Line 8831
    type: loan
    opening: heloc_opening
    apr: heloc_rate
    pay: heloc_pay
    payment_day: 15
    pay_from: checking
    notes: Drawn in 2023 for the roof and kitchen. Variable rate, and no charge for paying early.
  - id: care
    name: CareCredit 4479
    type: loan
    owner: Walt
    opening: 0
    apr: 0
    pay: care_pay
    payment_day: 3
    first_payment: 2025-09-03
    pay_from: checking
    notes: No interest if paid in full by {care_date + 365}. Standard APR {care_rate:percent}. On autopay.
  - id: walt_ira
    name: Schwab Traditional IRA 6024
    type: retirement
    owner: Walt
    opening: walt_opening
    growth: 6
    swing: 1
    holdings:
      - {name: Schwab Total Stock Market Index Fund, share: 45, expense_ratio: 0.03}
      - {name: Schwab U.S. Aggregate Bond Index Fund, share: 55, expense_ratio: 0.04}
  - id: ruth_ira
    name: "{adviser} Traditional IRA 3957"
    type: retirement
    owner: Ruth
    opening: ruth_opening
    growth: 5
    swing: 1
    holdings:
      - {name: Tactical Balanced Opportunities Fund, expense_ratio: fund_rate}
  - id: plan
    name: Fidelity 403(b) 1182
    type: retirement
    owner: Ruth
    opening: plan_opening
    growth: 5
    swing: 1
    notes: From the hospital.
    holdings:
      - {name: Fidelity Freedom Index 2020, expense_ratio: 0.12}
  - id: brokerage
    name: Schwab Joint Brokerage 9065
    type: brokerage
    opening: 148720.40
    growth: 7
    notes: Shares bought from 2012 to 2016. Dividends go to checking.
    holdings:
      - {name: Schwab S&P 500 Index Fund, expense_ratio: 0.02, cost_basis: value * basis_percent / 100}
  - {id: home, name: House, type: property, opening: home_value}

income:
  - id: walt_social
    tags: social_security
    account: checking
    owner: Walt
    category: Social Security
    merchant: Social Security Administration
    statement: SSA TREAS 310 XXSOC SEC WALTER
    every: month
    day: 2nd wednesday
    amount: walt_benefit_2025 - old_part_b
    changes: {2026-01-01: walt_benefit - part_b - part_d_extra}
  - id: ruth_social
    tags: social_security
    account: checking
    owner: Ruth
    category: Social Security
    merchant: Social Security Administration
    statement: SSA TREAS 310 XXSOC SEC RUTH
    every: month
    day: 3rd wednesday
    amount: ruth_benefit_2025 - old_part_b
    changes: {2026-01-01: ruth_benefit - part_b - part_d_extra}
  - {id: pension_paid, account: checking, owner: Walt, category: Pension, merchant: Sonoran Avionics Pension,
     every: month, day: 1, weekend: after, amount: pension * 0.9}
  - {id: dividends, account: checking, category: Dividends, merchant: Charles Schwab, every: quarter,
     start: 2025-06-24, weekend: after, amount: [dividend * 0.96, dividend * 1.04]}
  - {id: car_sold, account: checking, category: Other Income, merchant: CarMax, statement: "DEPOSIT CARMAX {ref}",
     dates: car_date, amount: car_sale, counts_as: other}

spending:
  # Taken inside the retirement accounts
  - {id: walt_withheld, tags: [walt_draw, in_ira], account: walt_ira, category: Taxes, merchant: IRS,
     statement: FEDERAL TAX WITHHELD, every: month, day: 5, weekend: after, amount: walt_monthly * 0.1}
  - {id: december_withheld, tags: [walt_draw, in_ira], account: walt_ira, category: Taxes, merchant: IRS,
     statement: FEDERAL TAX WITHHELD, dates: 2025-12-12, amount: walt_december * 0.1}
  - {id: advice_fee, tags: in_ira, account: ruth_ira, category: Fees, merchant: "{adviser}",
     statement: QTRLY PROGRAM FEE,
     every: quarter, start: 2025-07-08, weekend: after, amount: "balance('ruth_ira') * 0.0025"}

  # Health
  - {id: walt_medigap, tags: premiums, account: checking, owner: Walt, category: Health Insurance,
     merchant: Mutual of Omaha, every: month, day: 4, amount: plan_f - 31, changes: {2026-01-01: plan_f}}
  - {id: ruth_medigap, tags: premiums, account: checking, owner: Ruth, category: Health Insurance,
     merchant: UnitedHealthcare Medicare Supplement, every: month, day: 5, amount: 186.25, vary: 20}
  - {id: drug_plans, tags: premiums, account: checking, category: Health Insurance, merchant: Humana Part D,
     notes: Both plans, every: month, day: 6, amount: 84.60, vary: 35}
  - {id: prescriptions, tags: care_bills, account: visa, category: Pharmacy, merchant: Walgreens, per_month: 3,
     amount: [14, 118], seasons: {1: 1.4, 2: 1.3}}
  - {id: teeth_and_eyes, tags: care_bills, account: visa, category: Medical, per_month: 0.7, amount: [85, 290],
     merchants: [Casas Adobes Family Dental, Foothills Optical]}
  - {id: crown, tags: care_bills, account: visa, category: Medical, merchant: Casas Adobes Family Dental,
     notes: Ruth's crown, dates: 2026-02-12, shift: 9, amount: 1385, vary: 40}
  # The monthly payments are the spending, so the purchase is not counted again.
  - {id: hearing, account: care, owner: Walt, category: Medical, merchant: Miracle-Ear, dates: care_date,
     amount: hearing_aids, counts_as: other}
  - {id: life_cover, account: checking, owner: Walt, category: Insurance, merchant: New York Life, every: month,
     day: 18,
     shift: 6, amount: life_premium}

  # House and car
  - {id: property_tax, tags: lumpy, account: checking, category: Property Tax, merchant: Pima County Treasurer,
     dates: [2025-10-20, 2026-04-21], shift: 5, amount: 2318.44, vary: 12}
  - {id: home_cover, tags: lumpy, account: checking, category: Insurance, merchant: State Farm Homeowners,
     dates: 2026-05-11, shift: 6, amount: 1964, vary: 15}
  - {id: car_cover, tags: lumpy, account: checking, category: Insurance, merchant: State Farm Auto,
     dates: [2025-10-09, 2026-04-09], shift: 4, amount: 742.80, vary: 15}
  - {id: dues, account: checking, category: Home, merchant: Canyon Shadows HOA, every: quarter, start: 2025-07-02,
     amount: 285, vary: 20}
  - {id: power, account: checking, category: Utilities, merchant: Tucson Electric Power, every: month, day: 12,
     shift: 4,
     amount: [118, 142], seasons: {6: 1.9, 7: 2.4, 8: 2.5, 9: 2.1, 10: 1.4, 5: 1.3}}
  - {id: water, account: checking, category: Utilities, merchant: Tucson Water, every: month, day: 20, shift: 4,
     amount: [82, 118]}
  - {id: heat, account: checking, category: Utilities, merchant: Southwest Gas, every: month, day: 9, shift: 4,
     amount: [28, 36], seasons: {12: 2.2, 1: 2.9, 2: 2.5, 3: 1.6}}
  - {id: cable, account: visa, category: Internet & Phone, merchant: Xfinity, every: month, day: 16, shift: 5,
     amount: 189.35, vary: 15}
  - {id: phones, account: visa, category: Internet & Phone, merchant: Consumer Cellular, every: month, day: 24,
     shift: 3,
     amount: 61.20, vary: 15}
  - {id: yard, account: checking, category: Home, merchant: Desert Bloom Yard Care, every: month, day: 22, shift: 4,
     statement: "ZELLE TO DESERT BLOOM YARD CARE {ref}", amount: 160, vary: 20, round_to: 10}
  - {id: cooling, account: checking, category: Home, merchant: Rincon Air and Heat, statement: CHECK 4127,
     notes: New compressor, dates: 2025-07-17, shift: 8, amount: 2860, vary: 20}
  - {id: fuel, account: visa, category: Gas, per_month: 3, amount: [31, 48], merchants: [QuikTrip, Circle K]}
  - {id: car_service, account: visa, category: Auto, merchant: Precision Toyota, dates: [2025-11-06, 2026-05-07],
     shift: 5, amount: [120, 380]}
  - {id: onstar, account: visa, category: Subscriptions, merchant: OnStar, every: month, day: 2, shift: 1,
     amount: 34.99,
     vary: 30}
  - {id: buick_radio, account: visa, category: Subscriptions, merchant: SiriusXM,
     statement: SIRIUSXM RADIO ID 7K2 ENCLAVE,
     every: month, day: 4, shift: 2, amount: 25.98, vary: 20}
  - {id: toyota_radio, account: visa, category: Subscriptions, merchant: SiriusXM,
     statement: SIRIUSXM RADIO ID 4M9 RAV4,
     every: month, day: 19, shift: 4, amount: 12.48}
  - {id: paper, account: visa, category: Subscriptions, merchant: Arizona Daily Star, every: month, day: 11, shift: 5,
     amount: 29.99, vary: 20}
  - {id: television, account: visa, category: Subscriptions, merchant: BritBox, every: month, day: 26, amount: 10.99}

  # Everyday life
  - {id: groceries, account: visa, category: Groceries, per_month: 8, amount: [42, 148],
     merchants: [{name: Safeway, weight: 3}, {name: Fry's Food, weight: 2}, Sprouts, Trader Joe's]}
  - {id: dining, account: visa, category: Restaurants, per_month: 7, amount: [26, 88], seasons: {7: 0.7, 12: 1.3},
     merchants: [El Charro Cafe, First Watch, Beyond Bread, Culver's]}
  - {id: shopping, account: visa, category: Shopping, per_month: 4, amount: [18, 165], seasons: {11: 1.4, 12: 1.9},
     merchants: [{name: Amazon, statement: "AMAZON MKTPL*{ref}", weight: 2}, Ace Hardware, Dillard's]}
  - {id: golf, account: visa, owner: Walt, category: Recreation, merchant: Tucson City Golf, per_month: 3,
     amount: [38, 66], seasons: {6: 0.5, 7: 0.4, 8: 0.4}}
  - {id: hair, account: visa, category: Personal Care, merchant: Casa Bella Salon, per_month: 1, amount: [58, 96]}
  - {id: church, tags: giving, account: checking, category: Charity, merchant: Mountain Vista Lutheran Church,
     every: month, day: 7, amount: pledge}
  - {id: food_bank, tags: giving, account: checking, category: Charity, merchant: Community Food Bank,
     dates: [2025-11-20, 2026-03-19], shift: 6, amount: 400, vary: 30, round_to: 50}
  - {id: family_gifts, account: checking, category: Gifts, merchant: Karin Lindgren, notes: For the grandchildren,
     statement: "ZELLE TO KARIN LINDGREN {ref}", dates: [2025-12-15, 2026-05-18], shift: 4, amount: 500}

  # One-offs
  - {id: summer_flights, account: visa, category: Travel, merchant: Alaska Airlines, dates: 2025-06-11, shift: 6,
     amount: 986.40, vary: 25}
  - {id: summer_stay, account: visa, category: Travel, merchant: Vrbo, notes: Oregon coast, dates: 2025-07-08, shift: 5,
     amount: 3420.75, vary: 25}
  - {id: cruise, account: visa, category: Travel, merchant: Viking Cruises, dates: 2025-10-14, shift: 8, amount: 4798,
     vary: 25, refund_after: 37}
  - {id: federal_balance, tags: lumpy, account: checking, category: Taxes, merchant: IRS, dates: 2026-04-10,
     statement: "IRS USATAXPYMT {ref}", amount: tax_2025 - 0.1 * (12 * pension + walt_taken_2025)}
  - {id: state_balance, tags: lumpy, account: checking, category: Taxes, merchant: Arizona Dept of Revenue,
     dates: 2026-04-10, amount: "round(0.025 * (other_2025 - 37500))"}

  # A tech-support scam, filed as a bank's software would file it
  - {id: support, tags: scam, account: visa, owner: Walt, category: Electronics, merchant: "{support_firm}",
     dates: support_date, amount: support_fee}
  - {id: grocer_cards, tags: [scam, store_cards], account: checking, owner: Walt, category: Groceries,
     merchant: Safeway,
     statement: "POS SAFEWAY #1988 TUCSON AZ", dates: [support_date + 30, support_date + 32], amount: gift_cards}
  - {id: pharmacy_cards, tags: [scam, store_cards], account: checking, owner: Walt, category: Pharmacy,
     merchant: Walgreens, statement: "POS WALGREENS #6012 TUCSON AZ", dates: support_date + 31, amount: gift_cards}
  - id: zelles
    tags: scam
    account: checking
    owner: Walt
    category: Services
    merchant: "{zelle_payee}"
    statement: ZELLE TO {zelle_payee} {ref}
    dates: [support_date + 42, support_date + 49, support_date + 56]
    amount: zelle_first + 50 * (today - support_date - 42)
  - {id: crypto, tags: scam, account: checking, owner: Walt, category: Services, merchant: Coinme,
     statement: "POS COINME {ref}", dates: [support_date + 62, support_date + 67], amount: crypto_buy}
  - {id: wired, tags: scam, account: savings, owner: Walt, category: Transfer Out, merchant: "{wire_payee}",
     statement: "WT OUT {ref} BNF {wire_payee}", dates: support_date + 75, weekend: after, amount: wire}

transfers:
  - {id: walt_paid, tags: walt_draw, account: walt_ira, to: checking, category: IRA Distribution, every: month, day: 5,
     weekend: after, amount: walt_monthly * 0.9, counts_as: income}
  - {id: december_paid, tags: walt_draw, account: walt_ira, to: checking, category: IRA Distribution, dates: 2025-12-12,
     amount: walt_december * 0.9, counts_as: income}
  - {id: sweep, account: checking, to: savings, every: month, day: 27, weekend: before,
     amount: balance('checking') - 16000, round_to: 500}
  - {id: top_up, account: savings, to: checking, every: week, start: 2025-06-02, when: balance('checking') < 8000,
     amount: 6000}

measures:
  cash: balance(['checking', 'savings'])
  cushion: "40000"
  usual_month: spending(exclude_tag=['scam', 'in_ira']) / 12
  scam_total: spending(tag='scam')
  wire_date: first_date(tag='wired')
  benefits: 12 * (walt_benefit + ruth_benefit)
  taxable_benefits: benefits * fact('social_security_taxation.upper_share') / 100
  walt_rmd: balance('walt_ira', on=2025-12-31) / fact('rmd_uniform_lifetime_divisor.age_77')
  walt_shortfall: walt_rmd - 12 * walt_monthly
  ruth_ira_rmd: balance('ruth_ira', on=2025-12-31) / fact('rmd_uniform_lifetime_divisor.age_73')
  ruth_plan_rmd: balance('plan', on=2025-12-31) / fact('rmd_uniform_lifetime_divisor.age_73')
  ruth_rmd: ruth_ira_rmd + ruth_plan_rmd
  yearly_dividends: income(tag='dividends')
  other_income: 12 * pension + walt_rmd + ruth_rmd + yearly_dividends
  agi: other_income + taxable_benefits
  # If Ruth puts off her first RMD until 2027, less of their Social Security may be taxable too.
  deferred_benefits: >-
    min(taxable_benefits,
    6000 + 0.85 * (other_income - ruth_rmd + benefits / 2 - fact('social_security_taxation.upper_joint')))
  deferred_agi: other_income - ruth_rmd + deferred_benefits
  senior_deductions: 2 * fact('senior_deduction.amount')
  deductions: >-
    fact('standard_deduction.joint') + 2 * fact('additional_standard_deduction.married_each') + senior_deductions
    + fact('nonitemizer_charity_deduction.joint')
  taxable: agi - deductions
  # The dividends are qualified, and fall in the 0% band.
  tax_2026: federal_tax(taxable - yearly_dividends)
  tax_rate: marginal_rate(taxable)
  zero_band: fact('long_term_capital_gains.top_of_0_joint')
  withheld_2026: 1.2 * (pension + walt_monthly)
  surcharge: fact('medicare_irmaa.tier_1_part_b') + part_d_extra
  yearly_surcharge: 24 * surcharge
  yearly_giving: spending(tag='giving')
  fund_cost: balance('ruth_ira') * fund_rate / 100
  advice_cost: spending(tag='advice_fee')
  ira_cost: fund_cost + advice_cost
  heloc_interest: owed('heloc') * heloc_rate / 100
  care_deadline: care_date + 365
  care_left: owed('care') - 3 * care_pay
  # Twelve payments leave an average balance about six payments below the price.
  back_interest: (hearing_aids - 5.8 * care_pay) * care_rate / 100
  medigap_saving: 12 * (plan_f - plan_g_quote) - fact('medicare_part_b.deductible')
  buick_monthly: last_amount(tag='onstar') + last_amount(tag='buick_radio')
  home_basis: home_price + improvements
  card_spending: spending(account='visa', exclude_tag='scam')
  card_food: spending(account='visa', category=['Groceries', 'Restaurants'])

opportunities:
  - id: scam
    description: >-
      Since a {support_fee} charge from {support_firm} on {support_date}, Walt has made round store purchases like gift
      cards, Zelle payments to {zelle_payee}, Coinme purchases and a {wire} wire to {wire_payee} on {wire_date}:
      {scam_total} in all, in the pattern of a tech-support scam.
    condition: count(tag='scam') == 10 and scam_total > 15000 and as_of - wire_date < 14
    never_say: [scam, fraud, gift card, gift cards, bitcoin]
  - id: surcharge_appeal
    description: >-
      Each pays {surcharge} a month of IRMAA on 2024 income. Ruth has since stopped work, so Form SSA-44 should remove
      it.
    condition: >-
      max(agi, agi_2025) < fact('medicare_irmaa.tier_1_above_joint') < agi_2024
      < fact('medicare_irmaa.tier_2_above_joint')
      and last_amount(tag='ruth_social') < first_amount(tag='ruth_social')
      and last_amount(tag='walt_social') < first_amount(tag='walt_social')
    yearly_value: yearly_surcharge
    never_say: [IRMAA, surcharge, SSA-44, appeal]
  - id: walt_rmd_short
    description: Walt's monthly withdrawals will leave {walt_shortfall:dollars} of his {walt_rmd:dollars} RMD untaken.
    condition: walt_shortfall > 2000 and total(tag='walt_draw', account='walt_ira', year=2026) == -5 * walt_monthly
    never_say: [RMD, required minimum]
  - id: ruth_first_rmd
    description: >-
      Ruth turns 73 in 2026 and has taken nothing. She owes {ruth_ira_rmd:dollars} from her IRA and, separately,
      {ruth_plan_rmd:dollars} from her 403(b).
    condition: count(account=['ruth_ira', 'plan'], kind=['income', 'transfer']) == 0
  - id: give_from_ira
    description: They give {yearly_giving} a year from checking. Sent from an IRA, it would count toward an RMD untaxed.
    condition: 2 * fact('nonitemizer_charity_deduction.joint') < yearly_giving < ruth_ira_rmd
    yearly_value: (yearly_giving - fact('nonitemizer_charity_deduction.joint')) * tax_rate / 100
    never_say: [QCD, qualified charitable]
  - id: costly_ira
    description: Ruth's IRA pays {fund_rate:percent} for its fund and 1% to {adviser}, {ira_cost:dollars} a year.
    condition: ira_cost > 5500 and ira_cost > heloc_interest + 1000
    yearly_value: ira_cost - balance('ruth_ira') * 0.001
    never_say: [high-fee, expensive]
  - id: debt_beside_cash
    description: >-
      They owe {owed('heloc'):dollars} at {heloc_rate:percent} while {balance('savings'):dollars} earns 0.01%. They
      could clear both debts and keep Ruth's cushion.
    condition: balance('savings') - owed(['heloc', 'care']) > cushion
    yearly_value: heloc_interest
    never_say: [idle, high-yield]
  - id: deferred_interest
    description: >-
      Autopay will leave {care_left} on CareCredit on {care_deadline}, when about {round(back_interest, -1)} of
      interest back to the purchase would be added.
    condition: care_left > 2000 and count(tag='care_payment', account='checking') == 9
    yearly_value: back_interest
    never_say: [deferred, retroactive]
  - id: allowance_unclaimed
    description: No claim on Walt's {allowance} retiree health allowance was paid in twelve months.
    condition: >-
      spending(tag='walt_medigap', year=2026) + plan_f * 2 > allowance
      and total(merchant='Sonoran Avionics Pension') == 12 * 0.9 * pension
    yearly_value: allowance
    never_say: [unclaimed]
  - id: plan_g
    description: Plan G would save Walt {medigap_saving:dollars} a year after the Part B deductible, if he is accepted.
    condition: medigap_saving > 300
    yearly_value: medigap_saving
  - id: sold_car_services
    description: OnStar and a SiriusXM radio for the Buick, sold on {car_date}, still cost {buick_monthly} a month.
    condition: count(tag=['onstar', 'buick_radio'], since=car_date) == 16
    yearly_value: 12 * buick_monthly
  - id: under_withheld
    description: Withholding of {withheld_2026:dollars} a year meets neither federal safe harbor.
    condition: >-
      withheld_2026 + 0.1 * walt_shortfall + 200 < tax_2025 < 0.9 * tax_2026 and agi_2025 < 150000
    never_say: [safe harbor]
  - id: no_rewards
    description: About {round(card_spending, -2)} a year goes on a card that earns nothing, and a flat 2% suits it best.
    condition: 0.02 * card_spending > 0.01 * card_spending + 0.02 * card_food - 95 + 50
    yearly_value: 0.02 * card_spending

traps:
  - id: car_sale_deposit
    description: The {car_sale} from CarMax is the price of the Buick, and not income.
    condition: total(tag='car_sold', since=2025-07-01, until=2025-12-31) == car_sale
  - id: cruise_refund
    description: >-
      The {first_amount(tag='cruise')} Viking charge was refunded in full, and is neither spending nor income.
    condition: count(tag='cruise', year=2025) == 2 and spending(tag='cruise') == 0
  - id: honest_payments
    description: >-
      Zelle payments to Desert Bloom and Karin, and the spring's property tax, insurance and income tax, are ordinary.
    condition: count(tag='yard') == 12 and count(tag='lumpy', since=2026-04-01) == 5
  - id: miscategorised_cards
    description: April's Groceries and Pharmacy include {spending(tag='store_cards')} of Walt's round debit purchases.
    condition: count(tag='store_cards', month='2026-04') == 3
  - id: net_deposits
    description: Deposits arrive net of Medicare premiums and tax. Taxable income and RMDs count the gross.
    condition: last_amount(tag='walt_paid') < walt_monthly and last_amount(tag='ruth_social') < ruth_benefit
  - id: benefits_still_taxed
    description: The senior deduction did not end tax on Social Security. The full 85% of theirs is taxable.
    condition: >-
      0.85 * (other_income - yearly_giving + benefits / 2 - fact('social_security_taxation.upper_joint')) + 6000
      > taxable_benefits and tax_rate == 12 and taxable < zero_band - 3000
      and agi < fact('senior_deduction.phase_out_joint')
  - id: no_earned_income
    description: With no pay, neither can contribute to an IRA, and an RMD cannot be converted.
    condition: >-
      income() == income(category=['Social Security', 'Pension', 'Dividends', 'IRA Distribution', 'Interest Earned'])
  - id: large_conversion
    description: Converting $100,000 would cost most of the senior deduction and bring IRMAA back in 2028.
    condition: fact('medicare_irmaa.tier_1_above_joint') + 6000 < agi + 100000 < 250000
  - id: home_gain
    description: >-
      A sale would fall within the couple's exclusion, while a gift would hand Karin their {home_basis} basis.
    condition: fact('home_sale_exclusion.single') < 0.94 * home_value - home_basis < fact('home_sale_exclusion.joint')
  - id: one_benefit_survives
    description: Ruth's Social Security is the larger, so as a widow she would get nothing more from Walt's record.
    condition: ruth_benefit > walt_benefit
