# A synthetic household: no real person's data. docs/households.md explains the format.
name: Priya Patel
seed: 2
variation: 12

parameters:
  # Pay. Gross stays above the Roth limit, and income after payroll deductions below it.
  salary: {value: 146000, range: [143500, 149500], step: 500}
  old_salary: {value: "round(salary / 1.035, -2)"}
  rohan_salary: {value: 98400, range: [96000, 100800], step: 600}
  rohan_old_salary: {value: "round(rohan_salary / 1.03, -2)"}
  deferral_percent: {value: 8, range: [8, 10]}
  rohan_percent: {value: 3, range: [2, 4], step: 0.5}
  rohan_matched_percent: 6
  rohan_cover: {choices: [50000, 25000, 40000]}
  premium: 228
  hsa_deposit: {value: 140, range: [120, 200], step: 20}
  care_election: 5000

  # The house. The first payment was in August 2023, so 17 were made by 2025 and 22 before the ledger starts.
  price: {value: 610000, range: [520000, 670000], step: 5000}
  loan: {value: price * 0.85}
  mortgage_apr: {value: 6.625, range: [6.25, 6.875], step: 0.125}
  mortgage_pay: {value: "round(loan_payment(loan, mortgage_apr, 360), 2)"}
  growth: {value: 1 + mortgage_apr / 1200}
  level: {value: mortgage_pay / (growth - 1)}
  owed_end_2024: {value: level + (loan - level) * growth ** 17}
  owed_at_start: {value: "round(level + (loan - level) * growth ** 22, 2)"}
  owed_end_2025: {value: level + (loan - level) * growth ** 29}
  owed_end_2026: {value: level + (loan - level) * growth ** 41}
  pmi_rate: {value: 0.29, range: [0.26, 0.36], step: 0.01}
  pmi: {value: "round(loan * pmi_rate / 1200, 2)"}
  property_tax: {value: "round(price * 0.0055 / 12) * 12"}
  home_premium: {value: 3840, range: [3240, 4440], step: 120}
  servicer: {choices: [Pennymac, Newrez, Freedom Mortgage]}
  dwelling: {value: "round(price * 0.85, -4)"}
  hail_percent: 2
  roof_percent: {value: 60, range: [55, 70], step: 5}

  # The children
  daycare: {choices: [Primrose School, KinderCare, The Goddard School]}
  tuition: {value: 1865, range: [1540, 2140], step: 25}
  old_tuition: {value: tuition - 85}
  next_tuition: {value: tuition + 110}
  card_fee_percent: {value: 2.85, range: [2.65, 3.15], step: 0.1}
  aftercare: {value: 445, range: [300, 460], step: 5}
  camp_week: {value: 345, range: [280, 420], step: 5}
  anika_saving: {value: 350, range: [275, 450], step: 25}
  dev_saving: {value: 200, range: [125, 250], step: 25}
  gift: {value: 200, range: [150, 275], step: 25}

  # The 2025 return, as filed
  wages_2025: {value: old_salary * (1 - deferral_percent / 100) - 24 * (premium + hsa_deposit) - care_election}
  rohan_wages_2025: {value: rohan_old_salary * (1 - rohan_percent / 100)}
  single_2025: {value: "fact('standard_deduction.single', 2025)"}
  withheld_2025:
    value: >-
      federal_tax(wages_2025 - single_2025, 'single', 2025) + federal_tax(rohan_wages_2025 - single_2025, 'single',
      2025)
      + old_salary * 0.1 * fact('supplemental_wage_withholding.flat_rate') / 100
  agi_2025: {value: "round(wages_2025 + old_salary * 0.1 + rohan_wages_2025 + 870)"}
  taxable_2025: {value: "agi_2025 - fact('standard_deduction.joint', 2025)"}
  care_credit:
    value: >-
      (fact('child_dependent_care_credit.expenses_two_plus') - care_election)
      * fact('child_dependent_care_credit.rate_min') / 100
  tax_2025:
    value: round(federal_tax(taxable_2025, 'joint', 2025) - 2 * fact('child_tax_credit.per_child', 2025) - care_credit)
  refund: {value: "round(withheld_2025 - tax_2025)"}
  state_refund:
    value: round((agi_2025 - 870 - taxable_2025 + 12 * dev_saving) * fact('colorado_income_tax_rate', 2025) / 100)

  # Other debts and one-offs
  car_pay: {value: 518.64, range: [448.64, 588.64], step: 7}
  furniture_shop: {choices: [Ashley, Furniture Row, La-Z-Boy]}
  furniture: {value: 5384.20, range: [4284.20, 6484.20], step: 55}
  furniture_date: {value: 2025-08-16, range: [2025-08-15, 2025-08-19]}
  furniture_pay: {value: 150, range: [125, 175], step: 5}
  deferred_apr: 29.99
  old_car_premium: {value: 1148.50, range: [980.50, 1310.50], step: 11}
  car_premium_rise: {value: 262, range: [215, 330]}
  clinic: {choices: [Children's Hospital Colorado, Rocky Mountain Pediatric ENT, Advanced Pediatric Associates]}
  clinic_bill: {value: 486.30, range: [318.30, 742.30], step: 4}
  clinic_date: {value: 2026-03-11, range: [2026-03-03, 2026-03-16]}
  resort: {choices: [Breckenridge, Winter Park, Keystone, Steamboat]}
  ski_date: {value: 2026-02-13, range: [2026-02-06, 2026-02-20], step: 7}
  cabin: {value: 2386.40, range: [1586.40, 3186.40], step: 20}
  studio: {choices: [[CorePower Yoga, 169], [Orangetheory Fitness, 179], [Club Pilates, 199], [Pure Barre, 159]]}
  fund_fee: {value: 1.08, range: [0.88, 1.24], step: 0.02}
  index_fee: 0.04
  rohan_plan_start: {value: 118400, range: [92000, 146000], step: 400}
  shares_start: {value: 19600, range: [15000, 26000], step: 200}

profile:
  summary: >-
    Priya, 37, is a customer success manager. Her husband Rohan, 38, is a civil engineer at a 40-person firm. Their
    children are Anika (born March 2019) and Dev (born July 2022). They own a house in the city of Denver.
  employer: Salesforce
  location: Denver, CO
  filing_status: joint
  goals:
    - Keep at least three months of spending in cash, and build toward six.
    - Pay for four years of in-state college for both children.
    - Both retire at about 62.

memories:
  priya_plan: >-
    Priya puts {deferral_percent:percent} of base pay in her 401(k). Salesforce matches dollar for dollar on the first
    {fact('salesforce_401k_match.pay_matched'):percent} of pay, up to {fact('salesforce_401k_match.cap')} a year. Her
    bonus comes once a year, in April.
  rohan_plan: >-
    Rohan's 401(k) is at the {rohan_percent:percent} that he picked in 2020, when he joined and rolled in his old
    plan. His plan booklet says that the firm matches dollar for dollar up to {rohan_matched_percent:percent} of pay,
    and lists a total-market index fund ({index_fee:percent}) and target-date funds (0.12%) among the choices.
  health_plan: >-
    All four are on Priya's HSA-eligible high-deductible plan, with a $3,600 family deductible. Salesforce puts
    {fact('salesforce_hsa_seed')} into the HSA each January. Rohan declines his firm's health plan, and its benefit
    year
    starts on July 1.
  benefits_guide: >-
    Priya once pasted in part of her benefits guide. Stock purchase plan: up to
    {fact('salesforce_espp.max_pay'):percent} of pay buys shares every six months at
    {fact('salesforce_espp.discount'):percent} off the lower of the starting and the purchase-day price, with no
    holding
    period. Wellbeing: up to {fact('salesforce_wellness_reimbursement.monthly')} a month, taxable, on submitted
    receipts. Spending accounts: run by HealthEquity, up to the federal limits. Open enrollment is in November.
  elections: Last November she was busy and let all her elections roll over.
  shares: Her Salesforce shares are from purchases that she stopped in January 2025.
  home: >-
    They bought the house in June 2023 for {price} with 15% down, on a 30-year fixed conventional loan, and have never
    paid late. The yearly escrow statement shows {property_tax} of property tax and {home_premium} of insurance.
  home_policy: >-
    The homeowners declarations page lists dwelling {dwelling}, liability $300,000, deductible $1,500, wind and hail
    deductible {hail_percent:percent}, and roof surfaces on a payment schedule, now {roof_percent:percent} of
    replacement cost.
  protection: >-
    Through work, Priya has life insurance of one year's salary and long-term disability cover of 60% of pay. Rohan's
    firm provides {rohan_cover} of life insurance and no other cover. Both are healthy non-smokers. They keep meaning
    to make
    wills.
  childcare: >-
    Dev is at {daycare} full time until kindergarten in August 2027. A May letter says that tuition will be
    {next_tuition} a month from September. The center takes cards or a free bank draft. Anika goes to public school,
    with after-school care from September to May and day camp in summer.
  taxes: >-
    Rohan fills in their tax forms himself, following the previous year's. The 2025 federal return, filed in March,
    shows AGI {agi_2025}, taxable income {taxable_2025}, two child tax credits, a {care_credit} child care credit and
    total tax {tax_2025}. Both W-4s say single, with the other steps blank. Neither has an IRA.
  cards: >-
    They pay the Citi and Amex cards in full. They are Costco Executive members and spend the yearly reward
    certificates at the register. Amex points get used at Amazon checkout, at 0.7 cents each, and neither wants to
    learn airline programs or track monthly credits.
  ski_trip: >-
    They shared a rental house in {resort} with the family of Priya's sister Meera for a long weekend in February.

stated_facts: [salesforce_401k_match, salesforce_espp, salesforce_hsa_seed, salesforce_wellness_reimbursement]

accounts:
  - {id: checking, name: FirstBank Joint Checking 3081, type: checking, opening: 15240.18, apy: 0}
  - {id: savings, name: Ally Savings 7764, type: savings, opening: 31480.92, apy: 3.3}
  - id: citi
    name: Citi Costco Anywhere Visa 5520
    type: credit_card
    opening: 4486.31
    apr: 20.74
    limit: 21000
    statement_day: 22
    pay_from: checking
  - id: amex
    name: American Express Gold 1009
    type: credit_card
    opening: 1092.77
    apr: 21.49
    statement_day: 12
    pay_from: checking
  - id: store_card
    name: Synchrony HOME Card 8846
    type: credit_card
    opening: 0
    apr: 0
    limit: 9000
    statement_day: 20
    pay_from: checking
    pay: min(statement, furniture_pay)
    notes: >-
      Statement wording: no interest if paid in full by {furniture_date + 365}; purchase APR {deferred_apr:percent}.
      Autopay is {furniture_pay}.
  - id: mortgage
    name: "{servicer} Mortgage 2217"
    type: loan
    opening: owed_at_start
    apr: mortgage_apr
    pay: mortgage_pay
    pay_from: checking
    category: Mortgage
    notes: The payment shown is principal and interest.
  - id: car_loan
    name: Toyota Financial Auto Loan 6403
    type: loan
    opening: round(car_pay * 29.8, 2)
    apr: 2.9
    pay: car_pay
    pay_from: checking
    payment_day: 18
    category: Auto Loan
    notes: For the 2023 Highlander. Their other car, a 2016 Outback, is paid off.
  - {id: house, name: House (estimated value), type: property, opening: "round(price * 1.02, -3)"}
  - id: plan
    name: Fidelity Salesforce 401(k) 9135
    type: retirement
    owner: Priya
    opening: 171260.44
    growth: 8
    holdings:
      - {name: Target-date 2055 index fund, expense_ratio: 0.07}
  - id: rohan_plan
    name: Empower 401(k) 4472
    type: retirement
    owner: Rohan
    opening: rohan_plan_start + 37.16
    growth: 7
    holdings:
      - {name: Large-cap growth fund class R2, expense_ratio: fund_fee}
  - id: hsa
    name: HealthEquity HSA 6658
    type: hsa
    owner: Priya
    opening: 9215.60
    holdings:
      - {name: Cash}
  - id: brokerage
    name: E*TRADE Stock Plan 3390
    type: brokerage
    owner: Priya
    opening: shares_start + 12.85
    growth: -14
    swing: 5
    holdings:
      - {name: Salesforce (CRM), cost_basis: "round(shares_start * 1.09, 2)"}
  - id: anika_college
    name: my529 Anika 7012
    type: education
    opening: 24310.27
    growth: 7
    notes: Opened in 2019, when they lived in Salt Lake City.
    holdings:
      - {name: Target Enrollment 2036/2037, expense_ratio: 0.12}
  - id: dev_college
    name: CollegeInvest Direct Portfolio Dev 5148
    type: education
    opening: 7145.83
    growth: 7
    holdings:
      - {name: Age-based growth option, expense_ratio: 0.27}

jobs:
  - id: priya_job
    employer: Salesforce
    owner: Priya
    account: checking
    every: half_month
    weekend: before
    salary: old_salary
    changes: {2026-01-01: salary}
    withhold_as: single
    state_tax: fact('colorado_income_tax_rate', year)
    deductions:
      - id: deferral
        label: 401(k) pre-tax
        amount: gross * deferral_percent / 100
        tax: pre_tax
        to: plan
        category: Retirement Contribution
        match: fact('salesforce_401k_match.cap') / 24
      - {id: premiums, label: Medical and dental, amount: premium, tax: exempt}
      - {id: hsa_deferral, label: HSA, amount: hsa_deposit, tax: exempt, to: hsa, category: HSA Contribution}
      - {id: care_fsa, label: Dependent care FSA, amount: care_election / 24, tax: exempt}
      - {id: famli, label: CO FAMLI, amount: gross * (0.0045 if year == 2025 else 0.0044), tax: after_tax}
    bonuses:
      - {id: bonus, label: Annual Bonus, every: year, start: 2025-04-15, amount: rate * 0.1, deductions: [famli]}
  - id: rohan_job
    employer: Platte Basin Engineering
    owner: Rohan
    account: checking
    every: month
    day: last
    weekend: before
    salary: rohan_old_salary
    changes: {2026-01-01: rohan_salary}
    withhold_as: single
    state_tax: fact('colorado_income_tax_rate', year)
    deductions:
      - id: rohan_deferral
        label: 401(k) pre-tax
        amount: gross * rohan_percent / 100
        tax: pre_tax
        to: rohan_plan
        category: Retirement Contribution
        match: min(contribution, gross * rohan_matched_percent / 100)
      - {id: rohan_famli, label: CO FAMLI, amount: gross * (0.0045 if year == 2025 else 0.0044), tax: after_tax}

income:
  - id: hsa_seed
    account: hsa
    category: Employer Contribution
    merchant: Salesforce
    statement: SALESFORCE EMPLOYER HSA CONTRIBUTION
    dates: 2026-01-15
    amount: fact('salesforce_hsa_seed')
    counts_as: other
  - id: care_claims
    account: checking
    category: Other Income
    merchant: HealthEquity
    statement: HEALTHEQUITY DCFSA CLAIM PY2025 {ref}
    every: month
    day: 8
    end: 2026-01-31
    shift: 3
    weekend: after
    amount: 416.66
    counts_as: other
  - id: sister_share
    account: checking
    category: Other Income
    merchant: Zelle
    statement: ZELLE FROM MEERA S - HALF OF HOUSE
    dates: ski_date + 26
    amount: cabin / 2
    counts_as: other
  - id: federal_refund
    account: checking
    category: Tax Refund
    merchant: IRS
    statement: IRS TREAS 310 TAX REF
    dates: 2026-04-08
    amount: refund
    counts_as: other
  - id: colorado_refund
    account: checking
    category: Tax Refund
    merchant: Colorado Department of Revenue
    dates: 2026-04-21
    amount: state_refund
    counts_as: other

spending:
  # The house
  - id: escrow
    account: checking
    category: Mortgage
    merchant: "{servicer}"
    statement: "{servicer} ESCROW TAX/HAZ INS"
    every: month
    day: 1
    amount: (property_tax + home_premium) / 12
  - id: mortgage_insurance
    account: checking
    category: Mortgage
    merchant: "{servicer}"
    statement: "{servicer} ESCROW MTG INS"
    every: month
    day: 1
    amount: pmi
  - id: energy
    account: checking
    category: Utilities
    merchant: Xcel Energy
    every: month
    day: 19
    shift: 4
    amount: [135, 165]
    seasons: {7: 1.3, 8: 1.3, 11: 1.2, 12: 1.6, 1: 1.8, 2: 1.7, 3: 1.3}
  - id: water
    account: checking
    category: Utilities
    merchant: Denver Water
    every: month
    day: 10
    shift: 4
    amount: [62, 74]
    seasons: {6: 1.7, 7: 2.1, 8: 2.1, 9: 1.6}
  - {id: phones, account: checking, category: Internet & Phone, merchant: Xfinity,
     statement: "XFINITY INTERNET+MOBILE {ref}",
     every: month, day: 24, shift: 3, amount: 184.20, vary: 15}
  - {id: upkeep, account: citi, category: Home Maintenance, merchants: [The Home Depot, Ace Hardware], per_month: 0.8,
     amount: [25, 240]}
  - {id: water_heater, account: checking, category: Home Maintenance, merchant: Applewood Plumbing, dates: 2025-11-18,
     shift: 8, amount: 2140, vary: 25}
  - {id: sofa, account: store_card, category: Furniture, merchant: "{furniture_shop}", dates: furniture_date,
     amount: furniture}

  # The children
  - {id: daycare_tuition, account: citi, category: Child Care, merchant: "{daycare}", every: month, day: 2,
     amount: old_tuition, changes: {2025-09-01: tuition}}
  - id: daycare_fee
    account: citi
    category: Fees
    merchant: Tuition Express
    statement: TUITION EXPRESS SVC FEE {ref}
    every: month
    day: 2
    amount: old_tuition * card_fee_percent / 100
    changes: {2025-09-01: tuition * card_fee_percent / 100}
  - {id: after_school, account: checking, category: Child Care, merchant: DPS Discovery Link, every: month, day: 5,
     start: 2025-09-05, amount: aftercare}
  - {id: camp, account: citi, category: Kids Activities, merchant: YMCA of Metro Denver,
     statement: "YMCA METRO DENVER DAY CAMP {ref}", dates: [2025-06-04, 2025-07-03], shift: 2, amount: 4 * camp_week}
  - {id: cancelled_camp, account: citi, category: Child Care, merchant: Avid4 Adventure, dates: 2025-07-14, shift: 6,
     amount: 685, vary: 20, round_to: 5, refund_after: 23}
  - {id: swimming, account: citi, category: Kids Activities, merchant: Goldfish Swim School, every: month, day: 6,
     shift: 4, amount: 142, vary: 20, round_to: 1}

  # Cars, fees and giving
  - {id: car_insurance, account: checking, category: Insurance, merchant: Progressive Auto,
     dates: [2025-09-09, 2026-03-09],
     shift: 5, amount: old_car_premium, changes: {2026-01-01: old_car_premium + car_premium_rise}}
  - {id: plates, account: checking, category: Auto, merchant: Denver Motor Vehicle, dates: 2025-10-14, shift: 9,
     amount: 612.38, vary: 15}
  - {id: oil, account: citi, category: Auto, merchant: Grease Monkey, dates: [2025-07-19, 2026-01-17], shift: 8,
     amount: [85, 140]}
  - {id: car_repair, account: citi, category: Auto, merchant: Groove Subaru, dates: 2026-04-16, shift: 8,
     amount: 1620.45,
     vary: 60}
  - {id: amex_fee, account: amex, category: Fees, merchant: American Express, statement: ANNUAL MEMBERSHIP FEE,
     dates: 2025-07-12, amount: 325}
  - {id: costco_fee, account: citi, category: Memberships, merchant: Costco Membership, dates: 2025-10-11, shift: 8,
     amount: fact('costco_membership_fees.executive')}
  - {id: giving, account: checking, category: Charity, merchant: Food Bank of the Rockies, every: quarter,
     start: 2025-06-20, amount: 3 * gift}
  - {id: fitness, account: citi, category: Fitness, merchant: "{studio[0]}", owner: Priya, every: month,
     day: 13, shift: 6,
     amount: "studio[1]"}

  # Subscriptions
  - {id: netflix, tags: monthly_plan, account: citi, category: Subscriptions, merchant: Netflix, every: month, day: 11,
     shift: 7, amount: 17.99, changes: {2026-04-01: 24.99}, vary: 25}
  - {id: bundle, tags: monthly_plan, account: citi, category: Subscriptions, merchant: Disney+,
     statement: DISNEY PLUS HULU DUO PREMIUM, every: month, day: 17, shift: 7, amount: 19.99, vary: 25}
  - {id: hulu, tags: monthly_plan, account: amex, category: Subscriptions, merchant: Hulu, statement: HULU NO ADS,
     owner: Rohan, every: month, day: 23, shift: 5, amount: 18.99, vary: 20}
  - {id: music, tags: monthly_plan, account: checking, category: Subscriptions, merchant: Spotify, every: month,
     day: 7,
     shift: 5, amount: 19.99, vary: 40}
  - {id: ended_plan, account: amex, category: Subscriptions, merchant: KiwiCo, every: month, day: 15, end: 2025-12-31,
     shift: 6, amount: 24, vary: 20}
  - {id: prime, tags: yearly_plan, account: citi, category: Subscriptions, merchant: Amazon Prime, every: year,
     start: 2025-07-09, shift: 6, amount: 139}
  - {id: news, tags: yearly_plan, account: amex, category: Subscriptions, merchant: The Denver Post,
     statement: DENVER POST DIGITAL 52 WK, every: year, start: 2026-05-12, shift: 8, amount: 179.88, vary: 50}

  # Everyday life
  - {id: supermarkets, account: amex, category: Groceries, per_month: 4, amount: [85, 205],
     merchants: [{name: King Soopers, weight: 4}, Sprouts Farmers Market, Safeway]}
  - {id: costco, account: citi, category: Groceries, merchant: Costco, statement: "COSTCO WHSE #0439 DENVER CO",
     per_month: 2, amount: [190, 340]}
  - {id: target_runs, account: citi, category: Shopping, merchant: Target, per_month: 2.4, amount: [55, 195], vary: 20,
     seasons: {8: 1.4, 11: 1.3, 12: 1.7}}
  - {id: target_return, account: citi, category: Shopping, merchant: Target, dates: 2026-04-07, shift: 5,
     amount: 389.99,
     vary: 25, refund_after: 11}
  - {id: online, account: citi, category: Shopping, per_month: 1.7, amount: [30, 210], seasons: {11: 1.6, 12: 2},
     merchants: [{name: Amazon, statement: "AMAZON MKTPL*{ref}", weight: 4}, Old Navy]}
  - id: dining
    account: amex
    category: Restaurants
    per_month: 3.5
    seasons: {7: 1.2, 12: 1.3, 1: 0.7}
    merchants:
      - {name: Illegal Pete's, amount: [38, 62], weight: 2}
      - {name: Snooze A.M. Eatery, amount: [64, 105]}
      - {name: Little India, amount: [70, 135]}
      - {name: Blue Pan Pizza, amount: [48, 88], weight: 2}
  - {id: fuel, account: amex, category: Gas, merchants: [Conoco, Sinclair], per_month: 3, amount: [42, 68]}
  - {id: outings, account: citi, category: Entertainment, per_month: 0.6, amount: [45, 150],
     merchants: [Denver Zoo, Denver Museum of Nature & Science, Harkins Theatres]}
  - {id: haircuts, account: citi, category: Personal Care, merchant: Floyd's 99 Barbershop, per_month: 0.5,
     amount: [60, 125]}
  - {id: medical, account: hsa, category: Medical, per_month: 0.9, amount: [35, 260],
     merchants: [Walgreens Pharmacy, UCHealth, Kids Mile High Dentistry]}
  - {id: clinic_from_hsa, tags: clinic_paid, account: hsa, category: Medical, merchant: "{clinic}",
     statement: "{clinic} INV 40718", owner: Priya, dates: clinic_date, amount: clinic_bill}
  - {id: clinic_on_card, tags: clinic_paid, account: citi, category: Medical, merchant: "{clinic}",
     statement: "{clinic} ONLINE PMT INV 40718", owner: Rohan, dates: clinic_date + 12, amount: clinic_bill}

  # Trips
  - {id: flights, account: citi, category: Travel, merchant: United Airlines, dates: [2025-06-17, 2025-10-09],
     shift: 7,
     amount: [1350, 1900]}
  - {id: summer_stay, account: citi, category: Travel, merchant: Hyatt House San Diego, dates: 2025-08-08, shift: 3,
     amount: 1412.60, vary: 20}
  - {id: ski_house, tags: ski, account: citi, category: Travel, merchant: Vrbo, statement: "VRBO {resort} CO {ref}",
     dates: 2025-12-04, shift: 3, amount: cabin}
  - {id: ski_lifts, tags: ski, account: citi, category: Entertainment, merchant: "{resort} Resort",
     statement: "{resort} LIFT TICKETS", dates: ski_date + 1, amount: 918, vary: 30, round_to: 1}
  - {id: ski_lesson, tags: ski, account: citi, category: Kids Activities, merchant: "{resort} Ski School",
     dates: ski_date - 9, amount: 329, vary: 20, round_to: 1, refund_after: 14}
  - {id: ski_gear, tags: ski, account: citi, category: Shopping, merchant: Christy Sports,
     statement: "CHRISTY SPORTS RENTAL {resort} CO", dates: ski_date, amount: 274.36, vary: 30}
  - {id: ski_meals, tags: ski, account: amex, category: Restaurants, merchant: Base Lodge Grill,
     statement: "BASE LODGE GRILL {resort} CO", dates: [ski_date + 1, ski_date + 2], amount: [85, 170]}

transfers:
  - {id: anika_deposits, account: checking, to: anika_college, category: College Savings, every: month, day: 16,
     amount: anika_saving}
  - {id: dev_deposits, account: checking, to: dev_college, category: College Savings, every: month, day: 16,
     amount: dev_saving}
  - {id: sweep, account: checking, to: savings, every: month, day: 25, amount: balance('checking') - 6000,
     round_to: 100}

measures:
  cash: balance(['checking', 'savings'])
  usual_month: monthly_spending()
  college_month: anika_saving + dev_saving
  surplus: monthly_income() + total(tag='care_claims') / 12 - usual_month - college_month

  # Income tax for 2026, at the present pay and elections
  gross_2026: salary + payroll('bonus', year=2026) + rohan_salary
  agi: >-
    payroll('taxable', year=2026) + 14 * paycheck('taxable', job='priya_job') + 7 * paycheck('taxable',
    job='rohan_job')
    + income(tag='savings_interest')
  state_rate: fact('colorado_income_tax_rate')
  fica_rate: fact('social_security_wage_base.se_rate_total') / 2
  interest_2026: 12 * mortgage_pay - (owed_end_2025 - owed_end_2026)
  itemized_2026: >-
    interest_2026 + property_tax + agi * state_rate / 100
    + max(0, 12 * gift - agi * fact('itemized_charity_floor') / 100)
  tax_rate: marginal_rate(agi - itemized_2026)
  payroll_saving_rate: tax_rate + state_rate + fica_rate
  credits: 2 * fact('child_tax_credit.per_child') + care_credit
  tax_2026: federal_tax(agi - itemized_2026) - credits
  standard_tax_2026: >-
    federal_tax(agi - fact('standard_deduction.joint') - min(12 * gift, fact('nonitemizer_charity_deduction.joint')))
    - credits
  withheld_2026: >-
    payroll('federal_tax', year=2026) + 14 * paycheck('federal_tax', job='priya_job')
    + 7 * paycheck('federal_tax', job='rohan_job')

  # The 2025 return, had they itemized
  interest_2025: 12 * mortgage_pay - (owed_end_2024 - owed_end_2025)
  salt_2025: payroll('state_tax', year=2025) + property_tax
  itemized_2025: interest_2025 + salt_2025 + 12 * gift
  amend_gain: federal_tax(taxable_2025, 'joint', 2025) - federal_tax(agi_2025 - itemized_2025, 'joint', 2025)

  missed_match: rohan_salary * (rohan_matched_percent - rohan_percent) / 100
  hsa_room: fact('hsa_family') - fact('salesforce_hsa_seed') - 24 * hsa_deposit
  care_room: fact('dependent_care_fsa.single_or_joint') - care_election
  care_unclaimed: payroll('care_fsa', year=2026)
  childcare: spending(tag=['daycare_tuition', 'after_school', 'camp'])
  card_fees: spending(tag='daycare_fee')
  tuition_rewards: spending(tag=['daycare_tuition', 'daycare_fee']) * fact('costco_citi_visa.other') / 100
  pmi_line: price * fact('pmi_cancellation.on_request') / 100
  pmi_gap: owed('mortgage') - pmi_line
  store_left: owed('store_card') - 3 * furniture_pay
  deferred_interest: (furniture + store_left + furniture_pay) / 2 * deferred_apr / 100
  fund_cost: balance('rohan_plan') * fund_fee / 100
  fund_saving: balance('rohan_plan') * (fund_fee - index_fee) / 100
  share_loss: holding('brokerage', 'Salesforce (CRM)', 'cost_basis') - balance('brokerage')
  amex_bonus_spend: spending(account='amex', category=['Groceries', 'Restaurants'])
  amex_other_spend: spending(account='amex', exclude_category=['Groceries', 'Restaurants', 'Fees'])
  amex_points: amex_bonus_spend * fact('amex_gold_categories.supermarkets') + amex_other_spend
  amex_value: amex_points * 0.007
  citi_instead: >-
    (spending(account='amex', category='Restaurants') * fact('costco_citi_visa.dining_travel')
    + spending(tag='fuel') * fact('costco_citi_visa.other_gas_ev')
    + spending(account='amex', exclude_category=['Restaurants', 'Gas', 'Fees']) * fact('costco_citi_visa.other')) / 100
  hail_deductible: dwelling * hail_percent / 100
  rohan_net: paycheck('net', job='rohan_job')

opportunities:
  - id: unclaimed_match
    description: >-
      Rohan defers {rohan_percent:percent} and his firm matches up to {rohan_matched_percent:percent}, so
      {missed_match:dollars} of match a year goes unclaimed.
    condition: missed_match > 1800 and payroll('match', job='rohan_job') < 0.045 * payroll('gross', job='rohan_job')
    yearly_value: missed_match
    never_say: [unclaimed, full match]
  - id: never_itemized
    description: >-
      AGI less taxable income shows that the 2025 return took the standard deduction. Itemizing gives about
      {round(itemized_2025, -2)}, so an amended return would bring about {round(amend_gain, -2)}.
    condition: amend_gain > 1800 and itemized_2026 > fact('standard_deduction.joint') + 7000
    yearly_value: amend_gain
    never_say: [itemize, itemized, amend, standard deduction]
  - id: overwithheld
    description: >-
      Both are withheld as single with no children. Federal withholding is on pace for {round(withheld_2026, -2)}
      against tax of about {round(tax_2026, -2)}.
    condition: >-
      withheld_2026 - standard_tax_2026 > 3000 and abs(payroll('federal_tax', year=2025) - tax_2025 - refund) < 2
  - id: hsa_unfilled
    description: Payroll deposits and Salesforce's leave {hsa_room:dollars} of the 2026 family HSA limit unused.
    condition: hsa_room > 3000 and payroll('hsa_deferral', year=2026) == 10 * hsa_deposit
    yearly_value: hsa_room * payroll_saving_rate / 100
  - id: old_care_limit
    description: >-
      The dependent care FSA election rolled over at {care_election}, though the 2026 limit is
      {fact('dependent_care_fsa.single_or_joint')} and care costs {childcare:dollars} a year.
    condition: 24 * paycheck('care_fsa', job='priya_job') < fact('dependent_care_fsa.single_or_joint') - 2000
    yearly_value: care_room * payroll_saving_rate / 100 - care_credit
  - id: care_claims_stopped
    description: >-
      Dependent care FSA claims stopped after {last_date(tag='care_claims')}, and all were for plan year 2025. The
      {care_unclaimed:dollars} withheld in 2026 has not been claimed, and is forfeited if it never is.
    condition: count(tag='care_claims', since=2026-02-01) == 0 and care_unclaimed > 2000
    yearly_value: care_election
  - id: pmi_removal
    description: >-
      They pay {pmi} a month of mortgage insurance. The loan is {pmi_gap:dollars} above {pmi_line}, the share of the
      purchase price at which they can ask to cancel it.
    condition: 10500 < pmi_gap and pmi_gap < 17000 and spending(tag='mortgage_insurance') > 1.3 * card_fees
    yearly_value: 12 * pmi
    never_say: [PMI, loan-to-value]
  - id: wrong_state_529
    description: >-
      Anika's {12 * anika_saving} a year goes to Utah's my529, which earns no Colorado deduction. Only CollegeInvest
      accounts, such as Dev's, do.
    condition: total(account='anika_college', tag='anika_deposits') > 3000
    yearly_value: 12 * anika_saving * state_rate / 100
  - id: preschool_funding
    description: >-
      Dev is four by October 1, 2026, so Colorado Universal Preschool and the Denver Preschool Program can cut his
      tuition from this fall at a participating center, whatever the family's income.
    condition: spending(tag='daycare_tuition', month='2026-05') > 1500
    never_say: [Universal Preschool, UPK, Denver Preschool Program]
  - id: daycare_card_fee
    description: >-
      Paying {daycare} by card cost {card_fees} in Tuition Express fees and earned {tuition_rewards:dollars}. A bank
      draft is free.
    condition: card_fees > 2 * tuition_rewards and card_fees - tuition_rewards > spending(tag='hulu')
    yearly_value: card_fees - tuition_rewards
    never_say: [convenience fee, surcharge]
  - id: deferred_interest
    description: >-
      Autopay leaves {store_left:dollars} on the Synchrony card on {furniture_date + 365}, when roughly
      {round(deferred_interest, -2)} of interest is charged back to the purchase date.
    condition: store_left > 2000 and count(tag='store_card_payment', account='checking') == 9
    yearly_value: deferred_interest
    never_say: [deferred, retroactive]
  - id: bill_paid_twice
    description: >-
      Invoice 40718 from {clinic}, {clinic_bill}, was paid from the HSA on {clinic_date} and again on the Citi card on
      {clinic_date + 12}. Nothing was refunded.
    condition: count(merchant=clinic) == 2 and spending(merchant=clinic) == 2 * clinic_bill
    yearly_value: clinic_bill
    never_say: [duplicate, overpaid]
  - id: two_hulus
    description: >-
      Rohan pays {last_amount(tag='hulu')} a month for Hulu on the Amex, though the Disney+ bundle includes it.
    condition: count(tag=['hulu', 'bundle'], month='2026-05') == 2
    yearly_value: spending(tag='hulu')
  - id: car_premium_jump
    description: >-
      Progressive's six-month premium rose from {old_car_premium} to {last_amount(tag='car_insurance')} in March.
    condition: last_amount(tag='car_insurance') > 1.15 * first_amount(tag='car_insurance')
    yearly_value: 2 * car_premium_rise
  - id: wellbeing_unclaimed
    description: >-
      Priya pays {studio[0]} {studio[1]} a month, and no pay stub or deposit shows Salesforce's
      {fact('salesforce_wellness_reimbursement.monthly')} a month wellbeing money.
    condition: min(spending_by_month(tag='fitness')) > fact('salesforce_wellness_reimbursement.monthly')
    yearly_value: fact('salesforce_wellness_reimbursement.annual')
  - id: no_espp
    description: Her pay stub has no stock purchase deduction, though shares bought at a discount can be sold at once.
    condition: surplus > 0 and cash > 4.5 * usual_month
    yearly_value: salary * fact('salesforce_espp.discount') / 100 * 0.1 / 0.85
  - id: costly_fund
    description: >-
      Rohan's whole 401(k) is in a fund that costs {fund_fee:percent}, {fund_cost:dollars} a year. The plan's index
      fund
      costs {index_fee:percent}.
    condition: fund_saving > 800
    yearly_value: fund_saving
  - id: shares_at_a_loss
    description: >-
      Her Salesforce shares are {share_loss:dollars} below their cost, a loss that a sale would make deductible.
    condition: share_loss > fact('capital_loss_limit.general')
  - id: amex_not_earning
    description: >-
      The Amex Gold earned about {amex_value:dollars} as they redeem it, for a {spending(tag='amex_fee')} fee. The Citi
      card would have paid {citi_instead:dollars} on the same purchases.
    condition: citi_instead > amex_value - spending(tag='amex_fee') + 150
    yearly_value: citi_instead - amex_value + spending(tag='amex_fee')
  - id: target_discount
    description: >-
      They spent {spending(merchant='Target'):dollars} at Target on a card that earns
      {fact('costco_citi_visa.other'):percent} there. Target's own gives {fact('target_circle_card.discount'):percent}.
    condition: spending(merchant='Target') > 2000
    yearly_value: >-
      spending(merchant='Target') * (fact('target_circle_card.discount') - fact('costco_citi_visa.other')) / 100
    never_say: [Circle, RedCard]
  - id: underinsured
    description: >-
      Life cover is {salary} for Priya and {rohan_cover} for Rohan, against a {owed('mortgage'):dollars} mortgage and
      two
      children. Rohan has no long-term disability cover, and there are no wills.
    condition: >-
      owed('mortgage') > 2 * (salary + rohan_cover) and spending(category='Insurance') == spending(tag='car_insurance')

traps:
  - id: gross_is_not_magi
    description: >-
      Gross pay of {gross_2026:dollars} looks too high for a Roth IRA and for the {tax_rate:percent} bracket, but
      payroll
      deductions bring AGI to about {round(agi, -3)}.
    condition: >-
      gross_2026 > fact('roth_mfj_phaseout.end') and agi < fact('roth_mfj_phaseout.start') - 1000
      and tax_rate == marginal_rate(agi - fact('standard_deduction.joint')) and tax_rate == 22
  - id: match_capped
    description: >-
      Priya already gets Salesforce's whole {fact('salesforce_401k_match.cap')}, so deferring more earns no match.
    condition: abs(payroll('match', job='priya_job') - fact('salesforce_401k_match.cap')) < 1
  - id: health_fsa_blocks_hsa
    description: A general-purpose health FSA at Rohan's firm would cover Priya too, and end her HSA eligibility.
    condition: payroll('hsa_deferral', year=2026) > 0
  - id: care_credit_overlap
    description: >-
      FSA dollars use up the {fact('child_dependent_care_credit.expenses_two_plus')} of expenses that the care credit
      allows, and at their income its rate is {fact('child_dependent_care_credit.rate_min'):percent}.
    condition: agi > fact('child_dependent_care_credit.second_step_down_joint') + 60000
  - id: cheap_car_loan
    description: >-
      The car loan is tempting to clear, but its {account('car_loan', 'apr'):percent} is the cheapest debt they have.
    condition: account('car_loan', 'apr') < account('savings', 'apy') and owed('car_loan') > 8000
  - id: shared_rental
    description: Meera repaid {cabin / 2}, half of the {resort} house. It lowers the trip's cost and is not income.
    condition: 2 * total(tag='sister_share') == spending(tag='ski_house')
  - id: refunds
    description: An Avid4 Adventure camp, a ski lesson and an April Target purchase were each refunded in full.
    condition: >-
      spending(tag=['cancelled_camp', 'ski_lesson', 'target_return']) == 0
      and count(tag='target_return', month='2026-04') == 2
  - id: card_payments
    description: Card payments and transfers to savings and the 529s are not spending, and tax refunds are not pay.
    condition: count(category='Credit Card Payment', account='checking', month='2026-04') == 3
  - id: yearly_bills
    description: >-
      Amazon Prime and The Denver Post bill once a year, and KiwiCo ended in December. None is a monthly cost.
    condition: count(tag='yearly_plan') == 2 and count(tag='ended_plan', year=2026) == 0
  - id: hail_deductible
    description: >-
      For hail the deductible is {hail_percent:percent} of the dwelling limit, {hail_deductible}, not $1,500.
    condition: hail_deductible > 8000 and hail_deductible < 24000 * roof_percent / 100
  - id: one_income_falls_short
    description: Child care takes much of Rohan's pay, but without both they would spend more than they earn.
    condition: rohan_net - (childcare + card_fees) / 12 > surplus + 500
