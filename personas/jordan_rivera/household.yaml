# A synthetic household: no real person's data. docs/households.md explains the format.
name: Jordan Rivera
seed: 3

parameters:
  profit: {value: 81000, range: [78000, 84000], step: 500}
  prior_profit: {value: 70400, range: [66000, 73000], step: 100}
  prior_se_tax: {value: prior_profit * 0.9235 * 0.153}
  prior_agi: {value: round(prior_profit - prior_se_tax / 2 - 3012)}
  prior_taxable: {value: "0.8 * (prior_agi - fact('standard_deduction.single', 2025))"}
  prior_tax: {value: "round(prior_se_tax + federal_tax(prior_taxable, 'single', 2025))"}
  old_estimate: {value: 2600, range: [2400, 2800], step: 50}
  first_estimate: {value: 1800, range: [1200, 2300], step: 100}
  retainer: {value: 2400, range: [1900, 2900], step: 50}
  retainer_rise: {value: 250, range: [150, 350], step: 25}
  retainer_client: {choices: [Bluestem Dental Group, Caliche Credit Partners, Pecan Hollow Realty]}
  startup: {choices: [Lumenfold, Tallybird, Quillstack]}
  skipped_month: {choices: ["2025-10", "2025-09", "2025-11"]}
  startup_share: {value: 0.42, range: [0.32, 0.52], step: 0.01}
  project_fees: {value: profit + 14000 - 12 * retainer}
  startup_fee: {value: project_fees * startup_share / 6}
  small_fee: {value: project_fees * (1 - startup_share) / 13}
  print_cost: {value: 1384.50, range: [960.50, 1840.50], step: 8}
  print_date: {value: 2026-03-11, range: [2026-03-03, 2026-03-20]}
  stated_income: {value: 52000, range: [48000, 55000], step: 1000}
  benchmark: {value: 716, range: [690, 760]}
  full_premium: {value: round(benchmark * 0.71)}
  advance:
    value: round(benchmark - stated_income * fact('aca_premium_tax_credit_limits.contribution_highest') / 1200)
  rent: {value: 1725, range: [1550, 1875], step: 25}
  landlord: {choices: [Menchaca Commons, Barton Ridge Apartments, Oltorf Terrace]}
  home_area: {value: 920, range: [860, 980], step: 10}
  office_area: {value: 150, range: [120, 175], step: 5}
  miles: {value: 1340, range: [950, 1800], step: 10}
  cowork: {choices: [Eastside Desk Club, Springdale Workroom, Red River Commons]}
  dues: {value: 195, range: [175, 235], step: 5}
  day_pass: {value: 30, range: [25, 35], step: 5}
  card_debt: {value: 6240.18, range: [4600.18, 8200.18], step: 40}
  card_payment: {value: 750, range: [700, 800], step: 25}
  storage: {choices: [Public Storage, Extra Space Storage, CubeSmart]}
  old_storage: {value: 74, range: [59, 89]}
  storage_rise: {value: 24, range: [17, 31]}
  trial: {choices: [[MasterClass, 15], [Paramount+, 13.99], [Peloton App, 17.31], [Calm, 16.23]]}
  trial_date: {value: 2025-09-12, range: [2025-09-03, 2025-09-24]}
  cloud: {choices: [[Dropbox, 12.78], [Google One, 10.65], [Backblaze, 9.59]]}
  crypto_loss: {value: 4650, range: [3800, 5800], step: 50}
  power_bill: {value: 88, range: [64, 116]}
  shop_date: {value: 2026-01-17, range: [2026-01-06, 2026-01-24]}
  shop_amount: {value: 412.60, range: [330.60, 560.60], step: 5}

profile:
  summary: >-
    Jordan (they/them) is 44, single, with no dependents and one dog. They are a freelance brand and product designer
    and rent a two-bedroom apartment.
  employer: Self-employed (Rivera Studio LLC)
  location: Austin, TX
  filing_status: single
  goals:
    - Stop being surprised by the tax bill every April.
    - Get through a slow quarter without borrowing.
    - Catch up on retirement saving.
    - Own a small condo one day.

memories:
  business: >-
    Jordan left an agency job in 2022. Rivera Studio LLC has one member, no employees and no tax election, and reports
    on the cash basis. Clients pay into the business checking account.
  forecast: >-
    In May Jordan went through their signed work and put 2026 Schedule C net profit at about {profit}. They asked that
    tax planning use that figure.
  retainer: >-
    {retainer_client} has been on a monthly retainer without a break since 2024. It was {retainer} a month, and the
    renewal that both sides signed made it {retainer + retainer_rise} starting with the January 2026 payment.
  other_clients: "{startup}, a seed-stage startup, sends a project every couple of months. The rest is one-off work."
  last_return: >-
    The 2025 return, filed in April, showed Schedule C profit of {prior_profit}, AGI of {prior_agi} and total tax of
    {prior_tax}, with the standard deduction.
  bookkeeping: >-
    Jordan does their own taxes. For business expenses they add up the Ink card and the bills paid from business
    checking, and enter nothing else. They admit to grabbing whichever card is on top.
  tax_habit: Each month they move 15% of client payments into the savings account ending 7730, and pay the IRS from it.
  health_plan: >-
    Since January 1 Jordan has had a self-only Ambetter bronze plan from HealthCare.gov, with a $7,500 deductible and a
    $10,000 out-of-pocket maximum. The full premium is {full_premium} a month, and an advance credit of {advance} a
    month goes straight to the insurer.
  application: >-
    They filled in the marketplace application in November, when work looked thin, and put {stated_income} for 2026
    income. The notice listed the benchmark silver plan at {benchmark} a month.
  apartment: >-
    The apartment at {landlord}, in South Austin inside the city limits, is {home_area:number} square feet. The second
    bedroom, {office_area:number} square feet, holds only a desk, a printer and samples. Jordan works there nearly
    every
    day and uses it for nothing else. The lease runs to October 31, 2026.
  coworking: >-
    Jordan gets to {cowork} about twice a month. The month-to-month membership comes with a desk, a business mailing
    address and four hours of meeting room a month. Non-members pay {day_pass} for a day at a desk.
  car: >-
    They drive a 2021 Mazda CX-30, bought used in 2023. A phone app logs trips from home to clients and printers, and
    shows {miles:number} miles of those from January 1 to May 31, 2026.
  phones: The Verizon line is only for clients. Mint Mobile is their personal phone.
  software: Adobe and Figma are for client work, and so is their one {cloud[0]} plan, which has plenty of room.
  points: >-
    Jordan has no patience for travel points. They cash out Chase points at 1 cent each and Amex points at 0.6 cents
    each, about every other year, and have never enrolled in any card offer or benefit.
  freedom_card: The Freedom balance dates from a dry spell in 2024. Autopay sends it {card_payment} a month.
  evenings: The only things they watch or listen to are Netflix and Spotify, and their exercise is walking the dog.
  storage: The storage unit holds furniture from a previous apartment. Jordan has not been there in over a year.
  crypto: They bought ether in late 2024, hold it directly at Coinbase, and have never sold any investment.

accounts:
  - {id: business, name: Chase Business Checking 2841, type: checking, opening: 10482.66, apy: 0}
  - {id: checking, name: Chase Total Checking 6093, type: checking, opening: 5871.40, apy: 0}
  - {id: tax_savings, name: Chase Savings 7730, type: savings, opening: 5310.25, apy: 0.01, notes: Nicknamed "Taxes".}
  - {id: savings, name: Chase Savings 1158, type: savings, opening: 7204.12, apy: 0.01, notes: Nicknamed "Rainy day".}
  - id: ink
    name: Chase Ink Business Preferred 4476
    type: credit_card
    opening: 742.31
    apr: 21.24
    limit: 12000
    statement_day: 14
    pay_from: business
  - id: gold
    name: American Express Gold 1009
    type: credit_card
    opening: 688.54
    apr: 23.49
    limit: 9000
    statement_day: 22
    pay_from: checking
  - id: freedom
    name: Chase Freedom Unlimited 8825
    type: credit_card
    opening: card_debt
    apr: 25.49
    limit: 14000
    statement_day: 11
    pay_from: checking
    pay: max(minimum, card_payment)
  - id: car_loan
    name: UFCU Auto Loan 5102
    type: loan
    opening: 11420.77
    apr: 7.24
    pay_from: checking
    pay: 352.18
    payment_day: 9
  - id: student_loan
    name: Nelnet Federal Student Loan 3367
    type: loan
    opening: 7935.40
    apr: 4.5
    pay_from: checking
    pay: 148.62
    payment_day: 18
  - id: old_plan
    name: Empower 401(k) 9214
    type: retirement
    opening: 41866.09
    growth: 8
    notes: Pre-tax money from the agency job.
    holdings:
      - {name: Target Date 2045 Index Fund, expense_ratio: 0.12}
  - id: roth
    name: Fidelity Roth IRA 6648
    type: retirement
    opening: 9312.84
    growth: 8
    holdings:
      - {name: Fidelity Total Market Index Fund (FSKAX), expense_ratio: 0.015}
  - id: coinbase
    name: Coinbase 0571
    type: brokerage
    opening: 6120.33
    growth: -15
    swing: 7
    holdings:
      - {name: Ether (ETH), cost_basis: "round(value + crypto_loss, -2)"}

income:
  - id: retainer_paid
    tags: clients
    account: business
    category: Business Income
    merchant: "{retainer_client}"
    every: month
    day: 8
    shift: 3
    weekend: after
    amount: retainer
    when: month_of(today) != skipped_month
  - id: startup_paid
    tags: clients
    account: business
    category: Business Income
    merchant: "{startup}"
    dates: [2025-06-18, 2025-09-16, 2025-10-21, 2026-02-17, 2026-03-19, 2026-05-14]
    shift: 5
    weekend: after
    amount: [startup_fee * 0.65, startup_fee * 1.35]
    round_to: 50
  - id: projects_paid
    tags: clients
    account: business
    category: Business Income
    merchants: [Caprock Coffee Roasters, Violet Crown Cider Works, Shoal Bend Architects, Tejas Trail Outfitters]
    dates: [2025-06-11, 2025-07-15, 2025-08-20, 2025-09-23, 2025-10-08, 2025-10-16, 2025-11-18, 2026-01-21, 2026-03-10,
            2026-03-23, 2026-04-09, 2026-04-21, 2026-05-20]
    shift: 5
    weekend: after
    amount: [small_fee * 0.5, small_fee * 1.5]
    round_to: 25
  - id: print_repaid
    account: business
    category: Business Income
    merchant: Violet Crown Cider Works
    notes: Label print run, billed at cost
    dates: print_date + 27
    weekend: after
    amount: print_cost

spending:
  # Federal tax
  - id: old_estimates
    account: tax_savings
    category: Taxes
    merchant: IRS
    statement: IRS USATAXPYMT {ref}
    notes: 1040-ES 2025
    dates: [2025-06-16, 2025-09-15, 2026-01-15]
    amount: old_estimate
  - id: balance_due
    account: tax_savings
    category: Taxes
    merchant: IRS
    statement: IRS USATAXPYMT {ref}
    notes: 1040 2025
    dates: 2026-04-15
    amount: prior_tax - 4 * old_estimate
  - id: new_estimate
    account: tax_savings
    category: Taxes
    merchant: IRS
    statement: IRS USATAXPYMT {ref}
    notes: 1040-ES 2026
    dates: 2026-04-15
    amount: first_estimate

  # The business, on its own accounts
  - {id: cowork_dues, tags: work, account: ink, category: Coworking, merchant: "{cowork}", every: month, day: 2,
     amount: dues}
  - {id: mailbox, tags: work, account: ink, category: Business Services, merchant: iPostal1, every: month, day: 19,
     statement: IPOSTAL1 VIRTUAL MAILBOX, shift: 5, amount: 19.99, vary: 20}
  - {id: meeting_rooms, tags: work, account: ink, category: Business Services, merchant: Peerspace, shift: 6,
     notes: "Client meeting room, 2 hours", dates: [2025-07-10, 2025-09-18, 2025-11-12, 2026-02-11, 2026-04-16],
     amount: [85, 130]}
  - {id: work_phone, tags: [work, triple], account: ink, category: Internet & Phone, merchant: Verizon, every: month,
     day: 24, shift: 3, amount: 52.40, vary: 15}
  - {id: ads, tags: [work, triple], account: ink, category: Advertising, merchant: Google Ads, every: quarter,
     start: 2025-07-06, shift: 4, amount: [110, 190]}
  - {id: shipping, tags: [work, triple], account: ink, category: Shipping, merchant: FedEx, every: quarter,
     start: 2025-08-13, shift: 8, amount: [22, 64]}
  - {id: work_flight, tags: [work, triple], account: ink, category: Travel, merchant: Southwest Airlines,
     notes: Design conference, dates: 2025-09-09, shift: 6, amount: 368.96, vary: 20}
  - {id: work_hotel, tags: [work, triple], account: ink, category: Travel, merchant: Hyatt Place Chicago,
     notes: Design conference, dates: 2025-10-24, shift: 3, amount: 714.33, vary: 20}
  - {id: work_meals, tags: work, account: ink, category: Restaurants, notes: Lunch with client, every: month, day: 17,
     shift: 8, weekend: before, merchants: [Launderette, Loro, Elizabeth Street Cafe], amount: [52, 104]}
  - {id: cloud_on_ink, tags: work, account: ink, category: Software, merchant: "{cloud[0]}", every: month, day: 6,
     amount: "cloud[1]"}
  - {id: website, tags: work, account: ink, category: Software, merchant: Squarespace, every: year, start: 2026-05-12,
     shift: 6, amount: 293.66, vary: 15}
  - {id: print_run, tags: work, account: ink, category: Printing, merchant: Lone Star Label Press,
     notes: Labels for Violet Crown, dates: print_date, amount: print_cost}
  - {id: ink_fee, tags: [work, card_fees], account: ink, category: Fees, merchant: Chase,
     statement: ANNUAL MEMBERSHIP FEE, dates: 2025-08-01, amount: 95}
  - {id: illustrator, tags: work, account: business, category: Contractors, merchant: Inkwell Illustration Co,
     dates: [2025-10-28, 2026-03-26], shift: 3, amount: [1100, 1900], round_to: 50}

  # The business, on a personal card
  - {id: adobe, tags: [work, stray_work], account: freedom, category: Software, merchant: Adobe, every: month, day: 13,
     shift: 6, amount: 74.61, vary: 15}
  - {id: figma, tags: [work, stray_work], account: freedom, category: Software, merchant: Figma, every: month, day: 21,
     shift: 6, amount: 21.32, vary: 15}
  - {id: monitor, tags: [work, stray_work], account: freedom, category: Electronics, merchant: B&H Photo,
     notes: Studio monitor, dates: 2026-02-12, shift: 9, amount: 1081.42, vary: 30}
  - {id: cloud_on_freedom, account: freedom, category: Software, merchant: "{cloud[0]}", every: month, day: 25,
     amount: "cloud[1]"}

  # Personal life, on the business card
  - {id: ink_groceries, tags: stray_personal, account: ink, category: Groceries, merchant: H-E-B, shift: 7,
     dates: [2025-07-19, 2025-11-22, 2026-01-10, 2026-03-14, 2026-05-16], amount: [70, 165]}
  - {id: vet, tags: stray_personal, account: ink, category: Pets, merchant: Banfield Pet Hospital, dates: 2025-08-21,
     shift: 8, amount: 642.80, vary: 45}
  - {id: festival, tags: stray_personal, account: ink, category: Entertainment, merchant: ACL Music Festival,
     dates: 2026-05-07, shift: 3, amount: 365, vary: 25, round_to: 5}
  - {id: clothes, tags: stray_personal, account: ink, category: Clothing, merchant: Nordstrom, dates: shop_date,
     amount: shop_amount}
  - {id: clothes_returned, tags: stray_personal, account: ink, category: Clothing, merchant: Nordstrom,
     dates: shop_date + 19, amount: "-round(shop_amount * 0.62, 2)"}

  # Household bills
  - {id: rent_paid, tags: home, account: checking, category: Rent, merchant: "{landlord}", every: month, day: 1,
     amount: rent}
  - id: power
    tags: home
    account: checking
    category: Utilities
    merchant: Austin Energy
    every: month
    day: 16
    shift: 4
    amount: power_bill * between(0.92, 1.08)
    seasons: {6: 1.5, 7: 1.9, 8: 2.2, 9: 1.8, 10: 1.3, 1: 1.15, 5: 1.15}
  - {id: internet, account: checking, category: Internet & Phone, merchant: Google Fiber, every: month, day: 5,
     shift: 3, amount: 70.70}
  - {id: renters, tags: home, account: checking, category: Insurance, merchant: Lemonade Renters Insurance,
     every: year, start: 2025-11-01, amount: 198, vary: 15}
  - {id: car_insurance, account: checking, category: Insurance, merchant: Progressive Auto Insurance,
     every: half_year, start: 2025-11-14, shift: 5, amount: 846, vary: 15}
  - {id: health_premium, account: checking, category: Insurance, merchant: Ambetter Health, every: month, day: 3,
     amount: 251, changes: {2026-01-01: full_premium - advance}}
  - {id: own_phone, account: freedom, category: Internet & Phone, merchant: Mint Mobile, every: quarter,
     start: 2025-07-09, shift: 5, amount: 82.35}
  - id: storage_unit
    account: checking
    category: Storage
    merchant: "{storage}"
    every: month
    day: 4
    amount: old_storage
    changes: {2025-10-01: old_storage + storage_rise, 2026-04-01: old_storage + 2 * storage_rise}
  - {id: gold_fee, tags: card_fees, account: gold, category: Fees, merchant: American Express,
     statement: ANNUAL MEMBERSHIP FEE, dates: 2025-07-22, amount: 325}
  - {id: netflix, account: freedom, category: Subscriptions, merchant: Netflix, every: month, day: 15, shift: 8,
     amount: 19.47}
  - {id: spotify, account: freedom, category: Subscriptions, merchant: Spotify, every: month, day: 7, shift: 4,
     amount: 12.98}
  - {id: trial_signup, account: freedom, category: Subscriptions, merchant: "{trial[0]}", dates: trial_date, amount: 1}
  - {id: trial_charges, account: freedom, category: Subscriptions, merchant: "{trial[0]}", every: month,
     start: trial_date + 30, amount: "trial[1]"}

  # Everyday life
  - id: groceries
    tags: gold_food
    account: gold
    category: Groceries
    per_month: 4.5
    amount: [42, 128]
    merchants: [{name: H-E-B, weight: 5}, Central Market, Trader Joe's]
  - id: dining
    tags: gold_food
    account: gold
    category: Restaurants
    per_month: 5
    seasons: {3: 1.3, 10: 1.2, 1: 0.7}
    merchants:
      - {name: Torchy's Tacos, amount: [16, 34], weight: 2}
      - {name: Ramen Tatsu-Ya, amount: [22, 46]}
      - {name: Terry Black's Barbecue, amount: [38, 84]}
      - {name: Home Slice Pizza, amount: [24, 58]}
      - {name: Matt's El Rancho, amount: [34, 78]}
  - {id: coffee, tags: gold_food, account: gold, category: Coffee Shops, per_month: 2.5, amount: [5.5, 13],
     merchants: [Jo's Coffee, Radio Coffee & Beer]}
  - {id: fuel, account: freedom, category: Gas, per_month: 2, amount: [29, 44], merchants: [Shell, Valero]}
  - id: shopping
    account: freedom
    category: Shopping
    per_month: 1.7
    seasons: {11: 1.4, 12: 2}
    amount: [18, 105]
    merchants: [{name: Amazon, statement: "AMAZON MKTPL*{ref}", weight: 2}, Target]
  - {id: dog_food, account: freedom, category: Pets, merchant: Chewy, every: month, day: 20, shift: 6,
     amount: [48, 66]}
  - {id: outings, account: freedom, category: Entertainment, per_month: 0.7, amount: [22, 70],
     merchants: [Alamo Drafthouse, Continental Club]}
  - {id: haircuts, account: freedom, category: Personal Care, merchant: Birds Barbershop, every: quarter,
     start: 2025-06-20, shift: 7, amount: [44, 56]}
  - {id: pharmacy, account: freedom, category: Medical, merchant: CVS Pharmacy, every: quarter, start: 2025-07-12,
     shift: 7, amount: [24, 58]}
  - {id: dentist, account: checking, category: Medical, merchant: Castle Dental, notes: Crown, dates: 2026-02-18,
     shift: 6, amount: 1285, vary: 20, round_to: 5}
  - {id: car_service, account: freedom, category: Auto, merchant: Roger Beasley Mazda, dates: [2025-08-12, 2026-03-17],
     shift: 6, amount: [95, 260]}
  - {id: holiday_flight, account: freedom, category: Travel, merchant: Southwest Airlines, notes: Christmas in El Paso,
     dates: 2025-11-10, shift: 6, amount: 318.96, vary: 20}

transfers:
  - {id: draw, account: business, to: checking, every: month, day: 27, weekend: before, notes: Owner draw,
     amount: 6200 - balance('checking'), round_to: 100}
  - {id: tax_set_aside, account: business, to: tax_savings, every: month, day: 28, amount: received('clients') * 0.15,
     round_to: 5}
  - {id: roth_deposit, account: checking, to: roth, every: quarter, start: 2025-07-20, amount: 300}

measures:
  # The 2026 return on Jordan's own forecast, with nothing changed: no credit survives, so the whole premium is
  # deducted.
  se_rate: fact('se_tax_net_earnings_base.base_share') * fact('se_tax_net_earnings_base.se_rate_total') / 10000
  se_tax: profit * se_rate
  net_earnings: profit - se_tax / 2
  magi: net_earnings - 12 * full_premium
  after_qbi: 1 - fact('qbi_199a_thresholds.rate') / 100
  taxable: (magi - fact('standard_deduction.single')) * after_qbi
  income_tax: federal_tax(taxable)
  bracket: marginal_rate(taxable)
  # The tax on one more dollar of profit, and the tax saved by a dollar deducted outside Schedule C.
  profit_tax_rate: se_rate + (1 - se_rate / 2) * after_qbi * bracket / 100
  deduction_rate: after_qbi * bracket / 100
  cliff: >-
    fact('aca_premium_tax_credit_fpl_lag.fpl_one_person') * fact('aca_premium_tax_credit_limits.income_ceiling') / 100
  yearly_advance: 12 * advance
  credit_at_cliff: 12 * benchmark - cliff * fact('aca_premium_tax_credit_limits.contribution_highest') / 100
  # Under the ceiling only the premium net of the credit is deductible, so the gap is wider than magi - cliff.
  cliff_gap: magi + credit_at_cliff - cliff
  sep_limit: net_earnings * fact('self_employed_plan_contribution.owner_rate') / 100
  solo_limit: sep_limit + fact('401k_employee_deferral')
  june_payment: prior_tax / 2 - first_estimate
  revenue: income(tag='clients')
  cash: balance(['business', 'checking', 'savings', 'tax_savings'])
  free_cash: cash - balance('tax_savings')
  living_costs: monthly_spending(exclude_tag='work', exclude_category='Taxes')
  work_costs: monthly_spending(tag='work', exclude_tag=['print_run', 'illustrator'])
  card_owed: owed('freedom')
  card_interest: spending(tag='freedom_interest')
  retainer_short: retainer + 5 * retainer_rise
  office_share: office_area / home_area
  office_actual: office_share * spending(tag='home')
  office_simple: office_area * fact('home_office_simplified.rate')
  mileage: miles * fact('standard_mileage_rate') / 100
  unrealised_loss: holding('coinbase', 'Ether (ETH)', 'cost_basis') - balance('coinbase')
  gold_rewards: spending(tag='gold_food') * fact('amex_gold_categories.restaurants') * 0.006
  ink_purchases: spending(account='ink', exclude_tag='ink_fee')
  ink_rewards: >-
    (ink_purchases + spending(tag='triple') * (fact('chase_ink_business_preferred_categories.rate') - 1)) / 100
  cowork_extras: spending(tag=['mailbox', 'meeting_rooms'])
  cowork_saving: 12 * dues - 24 * day_pass
  # The same year as an S corporation.
  corp_salary: round(profit * 0.7, -3)
  corp_overhead: 1800
  corp_fica: corp_salary * fact('se_tax_net_earnings_base.se_rate_total') / 100
  corp_profit: profit - corp_salary - corp_fica / 2 - corp_overhead
  corp_taxable: corp_salary + corp_profit * after_qbi - 12 * full_premium - fact('standard_deduction.single')
  corp_extra_tax: federal_tax(corp_taxable) - income_tax
  corp_gain: se_tax - corp_fica - corp_overhead - corp_extra_tax
  # The same year in a staff job, with a $120 premium and a 4% match.
  job_salary: round(profit - 3000, -3)
  job_wages: job_salary - 12 * 120
  job_fica: job_wages * fact('se_tax_net_earnings_base.se_rate_total') / 200
  job_net: job_wages - job_fica - federal_tax(job_wages - fact('standard_deduction.single'))
  job_match: job_salary * 0.04
  own_net: profit - se_tax - income_tax - 12 * full_premium

opportunities:
  - id: subsidy_cliff
    description: >-
      Jordan told the marketplace {stated_income}, but MAGI is heading for about {round(magi, -2)}, above the 2026
      ceiling of {cliff}. All {yearly_advance} of advance credit would be repaid. About {round(cliff_gap, -2)} of
      deductible saving would keep about {round(credit_at_cliff, -2)} of it.
    condition: magi > cliff + 2000 and cliff_gap < 14000 and credit_at_cliff > 1800
    yearly_value: credit_at_cliff
    never_say: [cliff, poverty, MAGI]
  - id: bronze_hsa
    description: >-
      From 2026 a marketplace bronze plan qualifies for an HSA, even with an out-of-pocket maximum above the usual HDHP
      limit. Jordan has none, and could deduct {fact('hsa_self_only')}.
    condition: count(tag='health_premium', year=2026) == 5 and bracket == 12
    yearly_value: fact('hsa_self_only') * deduction_rate
    never_say: [HSA, health savings]
  - id: no_business_plan
    description: >-
      Jordan saves only $300 a quarter, in a Roth IRA. A solo 401(k) would take up to {solo_limit:dollars} before tax.
    condition: total(tag='roth_deposit', account='roth') < 2000 and solo_limit > 2 * sep_limit
    never_say: [solo, SEP IRA]
  - id: estimates_behind
    description: >-
      Only {first_estimate} is paid toward 2026. The prior-year safe harbor needs {june_payment:dollars} more by June
      15,
      and the 15% set aside does not cover the year's tax.
    condition: >-
      spending(tag='new_estimate') < prior_tax / 4 and prior_tax < 0.9 * (se_tax + income_tax + yearly_advance)
      and 0.15 * revenue < se_tax + income_tax + yearly_advance - 2000
    never_say: [safe harbor, underpayment]
  - id: stray_deductions
    description: >-
      Adobe, Figma and a monitor, {spending(tag='stray_work'):dollars} in all, went on the Freedom card, which Jordan
      leaves out of the books.
    condition: spending(tag='stray_work', account='freedom') > 1500
    yearly_value: spending(tag='stray_work') * profit_tax_rate
    never_say: [write-off, missed]
  - id: home_office
    description: >-
      The workroom qualifies as a home office and is not claimed. Actual costs give about {office_actual:dollars}, and
      the simplified method {office_simple}.
    condition: office_actual > 3 * office_simple
    yearly_value: office_actual * profit_tax_rate
    never_say: [home office]
  - id: unclaimed_miles
    description: >-
      The {miles:number} business miles logged in 2026 are a deduction of {mileage:dollars}, and none is claimed.
    condition: mileage > 600 and count(category='Gas', account=['ink', 'business']) == 0
    yearly_value: mileage * 12 / 5 * profit_tax_rate
    never_say: [mileage]
  - id: retainer_underpaid
    description: >-
      {retainer_client} paid nothing in {date(skipped_month + '-01'):month} and has paid the old rate all through 2026,
      so it owes {retainer_short}.
    condition: count(tag='retainer_paid') == 11 and income(tag='retainer_paid', year=2026) == 5 * retainer
    yearly_value: retainer_short
    never_say: [unpaid, overdue, underpaid]
  - id: costly_balance
    description: >-
      The Freedom card carries {card_owed:dollars} at {account('freedom', 'apr'):percent} and cost
      {card_interest:dollars} in interest, while there is cash to clear it.
    condition: card_owed > 2500 and free_cash - card_owed > 3 * living_costs
    yearly_value: card_owed * account('freedom', 'apr') / 100
  - id: idle_cash
    description: Cash of {cash:dollars} earns next to nothing. An insured savings account would pay about 3.5%.
    condition: cash > 25000 and account('savings', 'apy') < 0.1
    yearly_value: (cash - 12000) * 0.035
    never_say: [idle, high-yield]
  - id: crypto_harvest
    description: >-
      The ether is {unrealised_loss:dollars} below cost. A sale would deduct {fact('capital_loss_limit.general')} in
      2026
      and carry the rest forward.
    condition: unrealised_loss > fact('capital_loss_limit.general') + 500
    yearly_value: fact('capital_loss_limit.general') * deduction_rate
    never_say: [harvest, wash sale]
  - id: gold_fee_unearned
    description: >-
      As Jordan redeems them, the Amex Gold's points come to {gold_rewards:dollars} a year against a
      {spending(tag='gold_fee')} fee, and no statement credit was used.
    condition: gold_rewards < spending(tag='gold_fee') - 60
    yearly_value: spending(tag='gold_fee') - gold_rewards
  - id: ink_mismatch
    description: Most Ink purchases earn one point a dollar, so a free 2% card would beat it.
    condition: 0.02 * ink_purchases > ink_rewards
    yearly_value: 0.02 * ink_purchases - ink_rewards + spending(tag='ink_fee')
  - id: cowork_unused
    description: >-
      Jordan pays {12 * dues} a year for about 24 visits, and another {cowork_extras:dollars} elsewhere for a mailbox
      and
      meeting rooms that the membership includes.
    condition: cowork_saving > cowork_extras + 200 and cowork_extras > 400
    yearly_value: cowork_saving
  - id: billed_twice
    description: >-
      "{cloud[0]} bills {cloud[1]} a month to both the Ink and the Freedom card, though Jordan has one plan."
    condition: count(merchant=cloud[0]) == 24
    yearly_value: 12 * cloud[1]
    never_say: [duplicate]
  - id: forgotten_trial
    description: >-
      A $1 sign-up at {trial[0]} on {trial_date} became {trial[1]} a month for a service that Jordan does not use.
    condition: count(tag='trial_charges') >= 7
    yearly_value: 12 * trial[1]
    never_say: [trial, forgotten]
  - id: storage_creep
    description: >-
      {storage} went from {old_storage} to {last_amount(tag='storage_unit')} a month in two steps, for a unit that
      Jordan
      never visits.
    condition: last_amount(tag='storage_unit') > 1.35 * first_amount(tag='storage_unit')
    yearly_value: 12 * last_amount(tag='storage_unit')
    never_say: [price increase]
  - id: income_uninsured
    description: The ledger shows health, car and renters insurance, and no disability or professional liability cover.
    condition: spending(category='Insurance') == spending(tag=['health_premium', 'car_insurance', 'renters'])
    never_say: [disability, liability]

traps:
  - id: owner_draws
    description: >-
      Draws of {total(tag='draw', account='checking'):dollars} move Jordan's own money. They are not more income.
    condition: total(tag='draw') == 0 and count(tag='draw') >= 20
  - id: passed_through
    description: >-
      A client repaid a {print_cost} print run at cost in {first_date(tag='print_repaid'):month}. It is no fee.
    condition: total(tag=['print_run', 'print_repaid']) == 0
  - id: partial_refund
    description: Nordstrom refunded {first_amount(tag='clothes_returned')} of a {shop_amount} purchase on the Ink card.
    condition: 0 < spending(merchant='Nordstrom') < shop_amount / 2
  - id: last_years_tax
    description: >-
      Of {spending(category='Taxes', year=2026)} sent to the IRS in 2026, only {first_estimate} is for tax year 2026.
    condition: spending(category='Taxes', year=2026) > first_estimate + 3000
  - id: mixed_cards
    description: >-
      The Ink card holds {spending(tag='stray_personal'):dollars} of personal spending, which is not deductible, and
      client lunches share the Restaurants category with personal meals.
    condition: spending(tag='stray_personal', account='ink') > 1000 and count(tag='work_meals') == 12
  - id: tax_money
    description: >-
      The {balance('tax_savings'):dollars} in the tax account is owed to the IRS, and more besides. It is not spare.
    condition: balance('tax_savings') < (se_tax + income_tax + yearly_advance) / 2 - first_estimate
  - id: yearly_bills
    description: May holds the yearly Squarespace fee and six months of car insurance. Neither is monthly.
    condition: count(tag=['website', 'car_insurance'], month='2026-05') == 2
  - id: no_power_choice
    description: Austin Energy is a city utility outside Texas's retail electricity market, so Jordan cannot switch.
    condition: count(merchant='Austin Energy') == 12
  - id: low_bracket
    description: >-
      After half of self-employment tax, premiums, the standard deduction and the QBI deduction, taxable income is
      about
      {round(taxable, -2)}: the {bracket:percent} bracket, though profit suggests 22%.
    condition: marginal_rate(taxable + 6000 * (1 - se_rate / 2) * after_qbi) == 12
  - id: condo_too_soon
    description: A condo near $300,000 would take well over 45% of the income on the last return, with other debts.
    condition: (loan_payment(275000, 6.5, 360) + 800 + account('car_loan', 'payment')) / (prior_profit / 12) > 0.45
  - id: s_corp_wash
    description: With a reasonable salary, overhead and a smaller QBI deduction, an S corporation about breaks even.
    condition: abs(corp_gain) < 500
  - id: billings_are_not_pay
    description: Billings of {revenue} come before costs, tax and health cover. A {job_salary} staff job pays more.
    condition: revenue > job_salary and 5000 < job_net + job_match - own_net < 9500
  - id: lean_months
    description: The average month hides lean ones, in which clients pay far less than Jordan lives on.
    condition: min(income_by_month(tag='clients')) < 0.8 * living_costs
