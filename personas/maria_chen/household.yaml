# A synthetic household: no real person's data. docs/households.md explains the format.
name: Maria Chen
seed: 1

parameters:
  old_salary: {value: 156000, range: [150000, 158000], step: 500}
  salary: {value: "round(old_salary * 1.04, -2)"}
  bonus_percent: {value: 10, range: [8, 10]}
  vest: {value: 9400, range: [7800, 9500], step: 100}
  deferral_percent: {value: 6, range: [5, 8]}
  hsa_deposit: {value: 50, range: [25, 75], step: 5}
  old_rent: {value: 2475, range: [2200, 2750], step: 25}
  rent: {value: "old_rent + 120"}
  renewal_rent: {value: "round(rent * 1.125, -1)"}
  landlord: {choices: [Alder Court Apartments, Harborline Flats, Thomas Street Lofts]}
  internet: {choices: [Xfinity, Astound Broadband, Quantum Fiber]}
  old_internet_price: {value: 55, range: [45, 65], step: 5}
  internet_rise: {value: 34, range: [25, 42]}
  internet_rise_date: {value: 2026-02-01, range: [2026-01-01, 2026-03-01]}
  trial: {choices: [[Rosetta Stone, 15.99], [Headspace, 12.99], [Skillshare, 13.99], [Babbel, 17.95]]}
  trial_date: {value: 2025-10-09, range: [2025-10-03, 2025-10-24]}
  double_shop: {choices: [REI, Patagonia, Evo, Nordstrom]}
  double_amount: {value: 186.42, range: [131.17, 264.90], step: 0.37}
  double_date: {value: 2026-04-18, range: [2026-04-04, 2026-04-26]}
  trip_date: {value: 2026-03-09, range: [2026-03-02, 2026-03-12]}
  trip_flight: {value: 528.40, range: [410.20, 690.20], step: 7}
  trip_hotel: {value: 1043.76, range: [820.16, 1290.16], step: 11}
  checking_floor: {value: 14000, range: [12000, 18000], step: 500}
  cabin_share: {value: 318.50, range: [231.50, 411.50], step: 4.5}
  cabin_date: {value: 2026-02-06, range: [2026-01-23, 2026-02-13]}
  basis_percent: {value: 83, range: [74, 83]}
  liability_limit: 25000
  tutoring_2025: {value: 4815, range: [4215, 5415], step: 15}
  # Bonus and vests are withheld two points below her bracket, and tutoring not at all.
  april_tax: {value: "round(0.02 * (old_salary * bonus_percent / 100 + 4 * vest) + 0.228 * tutoring_2025)"}

profile:
  summary: Maria is 28, single, with no dependents. She is a software engineer and rents a one-bedroom apartment.
  employer: Microsoft
  location: Seattle, WA
  filing_status: single
  goals:
    - Have $160,000 for a down payment and closing costs on a condo in about three years.
    - Be able to stop full-time work by 55.
    - Visit family in Taipei once a year without borrowing.

memories:
  work: Maria joined Microsoft in August 2022 and goes to the Redmond campus three days a week, mostly by bus and light rail.
  bonus: Her cash bonus comes each September and runs at about {bonus_percent:percent} of salary.
  past_debt: She paid off her student loans and her car in early 2025, and has been building up savings since.
  retirement_plan: She set her 401(k) to {deferral_percent:percent} of base pay when she joined and has not changed it.
  health_plan: >-
    She has self-only coverage on Microsoft's high-deductible health plan. Microsoft puts
    {fact('microsoft_hsa_seed.half_year')} into her HSA each January and July.
  stock: Her stock awards vest at the end of February, May, August and November, about {vest} each time. She has never sold a share.
  side_work: She tutors programming on some weekends as an independent contractor. No tax is taken out of those payouts.
  last_return: >-
    Her 2025 federal return showed adjusted gross income of about
    {round(payroll('taxable', year=2025) + tutoring_2025, -3)} and total tax of {tax_2025:dollars}. She took the
    standard deduction, paid the balance in April, and has never made an estimated payment.
  lease: >-
    Her lease at {landlord}, a 90-unit building from 2004 where she has lived since 2022, ends on August 31, 2026.
    The renewal offer, which came on May 12 and was the first she heard of a new price, is {renewal_rent} a month.
  car: She owns a 2018 Subaru Crosstrek outright and drives it mostly on weekends.
  car_policy: >-
    Her PEMCO policy covers only the car. Liability is {liability_limit} a person, $50,000 an accident and $10,000 for
    property, and collision and comprehensive have a $500 deductible.
  work_cover: >-
    Microsoft pays for life insurance of twice her salary and for long-term disability cover of 60% of her pay.
    Her parents do not rely on her for money.
  cards: She pays both cards in full by autopay and saves the points for flights. Her credit score was 771 in April.
  travel: She usually flies Alaska Airlines and likes to hike and ski.
  costco: Her Costco membership is Gold Star.
  risk: She is comfortable with market swings in long-term money, but not with her down payment.

stated_facts: [microsoft_hsa_seed]

accounts:
  - {id: checking, name: Chase Total Checking 4417, type: checking, opening: checking_floor + 3184.27, apy: 0}
  - {id: savings, name: Chase Savings 9052, type: savings, opening: 31260.55, apy: 0.01}
  - id: sapphire
    name: Chase Sapphire Preferred 6120
    type: credit_card
    opening: 1148.63
    apr: 22.49
    limit: 16000
    statement_day: 18
    notes: Opened in October 2022. Earns 3 points a dollar on dining, and 1 outside its bonus categories.
    pay_from: checking
  - id: freedom
    name: Chase Freedom Unlimited 3308
    type: credit_card
    opening: 1312.09
    apr: 21.24
    limit: 11000
    statement_day: 9
    notes: Opened in 2018, her first card.
    pay_from: checking
  - id: plan
    name: Fidelity Microsoft 401(k) 7741
    type: retirement
    opening: 46820.14
    growth: 9
    holdings:
      - {name: BlackRock LifePath Index 2060, expense_ratio: 0.06}
  - id: hsa
    name: Fidelity HSA 2685
    type: hsa
    opening: 4310.72
    apy: 2.2
    holdings:
      - {name: Cash}
  - id: brokerage
    name: Fidelity Brokerage 5573
    type: brokerage
    opening: 71450.30
    growth: 8
    swing: 5
    holdings:
      - {name: Microsoft (MSFT), share: 88, cost_basis: value * basis_percent / 100}
      - {name: Vanguard Total Stock Market ETF (VTI), share: 12, expense_ratio: 0.03, cost_basis: value * 0.74}
  - id: rollover
    name: Schwab Rollover IRA 1906
    type: retirement
    opening: 13975.48
    growth: 8
    notes: Pre-tax money from her first job's 401(k).
    holdings:
      - {name: Actively managed large-cap growth fund, expense_ratio: 0.94}

jobs:
  - id: microsoft
    employer: Microsoft
    account: checking
    every: half_month
    weekend: before
    salary: old_salary
    changes: {2025-09-01: salary}
    deductions:
      - id: deferral
        label: 401(k) pre-tax
        amount: gross * deferral_percent / 100
        tax: pre_tax
        yearly_limit: fact('401k_employee_deferral', year)
        to: plan
        category: Retirement Contribution
        match: contribution * fact('microsoft_401k_match.match_rate') / 100
      - {id: hsa_deferral, label: HSA, amount: hsa_deposit, tax: exempt, to: hsa, category: HSA Contribution}
      - {id: state_programs, label: WA paid leave and WA Cares, amount: gross * 0.013, tax: after_tax}
    bonuses:
      - {id: bonus, label: Annual Bonus, dates: 2025-09-15, amount: old_salary * bonus_percent / 100}
      - id: vests
        label: Stock Vest
        every: quarter
        start: 2025-02-28
        day: last
        weekend: before
        amount: [vest * 0.94, vest * 1.06]
        to: brokerage

income:
  - {id: tutoring, account: checking, category: Side Income, merchant: Wyzant, per_month: 1.5, amount: [150, 420], round_to: 7.5}
  - id: hsa_seed
    account: hsa
    category: Employer Contribution
    merchant: Microsoft
    statement: MICROSOFT EMPLOYER HSA CONTRIBUTION
    dates: [2025-07-15, 2026-01-15]
    amount: fact('microsoft_hsa_seed.half_year')
    counts_as: other
  - id: trip_repaid
    account: checking
    category: Other Income
    merchant: Microsoft
    statement: MICROSOFT CORP EXP PMT {ref}
    dates: trip_date + 24
    weekend: after
    amount: trip_flight + trip_hotel
    counts_as: other
  - id: cabin_repaid
    account: checking
    category: Other Income
    merchant: Venmo
    statement: VENMO CASHOUT {ref}
    notes: Leavenworth cabin
    dates: [cabin_date + 10, cabin_date + 12, cabin_date + 19]
    amount: cabin_share
    counts_as: other

spending:
  # Bills
  - {id: rent_paid, account: checking, category: Rent, merchant: "{landlord}", every: month, day: 1, amount: old_rent, changes: {2025-09-01: rent}}
  - {id: water, tags: utilities, account: checking, category: Utilities, merchant: Conservice, every: month, day: 3, amount: [62, 81]}
  - id: power
    tags: utilities
    account: checking
    category: Utilities
    merchant: Seattle City Light
    every: month
    day: 12
    shift: 5
    amount: [44, 54]
    seasons: {11: 1.4, 12: 1.8, 1: 1.9, 2: 1.7, 3: 1.3}
  - id: internet_bill
    account: freedom
    category: Internet & Phone
    merchant: "{internet}"
    every: month
    day: 7
    shift: 4
    amount: old_internet_price
    changes: {internet_rise_date: old_internet_price + internet_rise}
  - {id: phone, account: freedom, category: Internet & Phone, merchant: T-Mobile, every: month, day: 21, shift: 5, amount: 75, vary: 20}
  - {id: car_insurance, account: checking, category: Insurance, merchant: PEMCO Auto Insurance, every: half_year, start: 2025-11-12, shift: 6, amount: 812.40, vary: 20}
  - {id: car_tabs, account: freedom, category: Auto, merchant: WA Dept of Licensing, dates: 2025-08-14, shift: 9, amount: 287.25, vary: 15}
  - {id: car_service, account: freedom, category: Auto, merchant: Carter Subaru, dates: [2025-07-22, 2026-01-27], shift: 6, amount: [130, 420]}
  - {id: card_fee, account: sapphire, category: Fees, merchant: Chase, statement: ANNUAL MEMBERSHIP FEE, dates: 2025-10-01, amount: 95}
  - {id: costco_fee, account: freedom, category: Memberships, merchant: Costco Membership, dates: 2026-01-11, shift: 8, amount: fact('costco_membership_fees.gold_star')}

  # Subscriptions
  - {id: netflix, account: freedom, category: Subscriptions, merchant: Netflix, every: month, day: 14, shift: 8, amount: 17.99, vary: 40}
  - {id: spotify, account: freedom, category: Subscriptions, merchant: Spotify, every: month, day: 5, shift: 4, amount: 11.99, vary: 30}
  - {id: audiobooks, account: freedom, category: Subscriptions, merchant: Audible, every: month, day: 23, shift: 5, amount: 14.95, vary: 20}
  - {id: trial_signup, account: freedom, category: Subscriptions, merchant: "{trial[0]}", dates: trial_date, amount: 1}
  - {id: trial_charges, account: freedom, category: Subscriptions, merchant: "{trial[0]}", every: month, start: trial_date + 31, amount: "trial[1]"}
  - {id: prime, account: freedom, category: Subscriptions, merchant: Amazon Prime, every: year, start: 2026-05-06, shift: 5, amount: 139}
  - {id: classes, account: freedom, category: Fitness, merchant: ClassPass, every: month, day: 16, shift: 8, amount: 99, vary: 20}
  - {id: ski_pass, account: sapphire, category: Fitness, merchant: Ikon Pass, dates: 2025-10-06, shift: 5, amount: 1019, vary: 10}

  # Everyday life
  - id: groceries
    account: freedom
    category: Groceries
    per_month: 5
    amount: [28, 92]
    merchants: [{name: Trader Joe's, weight: 3}, {name: QFC, weight: 2}, PCC Community Markets, Uwajimaya]
  - {id: costco, account: freedom, category: Groceries, merchant: Costco, statement: "COSTCO WHSE #0001 SEATTLE WA", per_month: 2, amount: [170, 290]}
  - id: dining
    account: [sapphire, sapphire, freedom]
    category: Restaurants
    per_month: 6
    seasons: {7: 1.2, 8: 1.2, 12: 1.3, 1: 0.7}
    merchants:
      - {name: Din Tai Fung, amount: [42, 96]}
      - {name: Tacos Chukis, amount: [14, 27], weight: 2}
      - {name: Marination, amount: [17, 38], weight: 2}
      - {name: Kedai Makan, amount: [38, 88]}
      - {name: DoorDash, statement: "DD *DOORDASH {ref}", amount: [27, 54], weight: 3}
  - id: coffee
    account: sapphire
    category: Coffee Shops
    per_month: 5
    amount: [5.25, 12.50]
    merchants: [{name: Victrola Coffee, weight: 2}, Starbucks, Espresso Vivace]
  - id: shopping
    account: freedom
    category: Shopping
    per_month: 3
    seasons: {11: 1.6, 12: 2}
    merchants:
      - {name: Amazon, statement: "AMAZON MKTPL*{ref}", amount: [14, 135], weight: 4}
      - {name: Target, amount: [22, 95], weight: 2}
      - {name: Uniqlo, amount: [35, 140]}
  - {id: transit, account: freedom, category: Transit, merchant: ORCA, statement: "ORCA E-PURSE RELOAD {ref}", every: month, day: 10, shift: 8, amount: 80, vary: 25, round_to: 5}
  - {id: rides, account: sapphire, category: Rideshare, per_month: 1.5, amount: [16, 44], merchants: [{name: Uber, statement: "UBER *TRIP {ref}"}, {name: Lyft, statement: "LYFT *RIDE {ref}"}]}
  - {id: fuel, account: freedom, category: Gas, per_month: 1.3, amount: [42, 63], seasons: {7: 1.4, 8: 1.4, 1: 1.3}, merchants: [Shell, Chevron]}
  - {id: outings, account: sapphire, category: Entertainment, per_month: 1, amount: [18, 120], merchants: [SIFF Cinema, Seattle Theatre Group, Seattle Art Museum]}
  - {id: haircuts, account: freedom, category: Personal Care, merchant: Rudy's Barbershop, every: quarter, start: 2025-06-20, shift: 7, amount: [62, 78]}
  - {id: medical, account: freedom, category: Medical, per_month: 0.5, amount: [24, 165], merchants: [Walgreens, Swedish Medical Group]}
  - {id: giving, account: freedom, category: Charity, merchant: Northwest Harvest, every: quarter, start: 2025-06-25, amount: 150, vary: 30, round_to: 25}

  # One-offs
  - {id: taipei_flight, tags: vacation, account: sapphire, category: Travel, merchant: EVA Air, dates: 2025-10-21, shift: 7, amount: 1386.20, vary: 30}
  - {id: taipei_stay, tags: vacation, account: sapphire, category: Travel, merchant: Hotel Proverbs Taipei, dates: 2025-12-27, shift: 2, amount: 612.85, vary: 40}
  - {id: summer_flights, tags: vacation, account: sapphire, category: Travel, merchant: Alaska Airlines, dates: [2025-06-12, 2025-08-05, 2026-05-13], shift: 6, amount: [240, 430]}
  - {id: cabin, account: sapphire, category: Travel, merchant: Airbnb, notes: Ski weekend for four, dates: cabin_date, amount: 4 * cabin_share}
  - {id: tax_bill, account: checking, category: Taxes, merchant: IRS, statement: "IRS USATAXPYMT {ref}", dates: 2026-04-13, amount: april_tax}
  - {id: work_flight, tags: work_trip, account: sapphire, category: Travel, merchant: Alaska Airlines, dates: trip_date, amount: trip_flight}
  - {id: work_hotel, tags: work_trip, account: sapphire, category: Travel, merchant: Marriott Marquis Atlanta, dates: trip_date + 11, amount: trip_hotel}
  - {id: charged_twice, account: sapphire, category: Shopping, merchant: "{double_shop}", statement: "{double_shop} #011 SEATTLE WA", dates: [double_date, double_date], amount: double_amount}
  - {id: returned, account: freedom, category: Shopping, merchant: Best Buy, dates: 2026-05-08, shift: 6, amount: 438.99, vary: 25, refund_after: 9}

transfers:
  - {id: sweep, account: checking, to: savings, every: month, day: 26, shift: 2, weekend: before, amount: balance('checking') - checking_floor, round_to: 100}

measures:
  cash: balance(['checking', 'savings'])
  usual_month: (spending(exclude_tag='work_trip') - total(tag='cabin_repaid')) / 12
  monthly_sweep: total(tag='sweep', account='savings') / 12
  checks_left: 24 - count(category='Paycheck', year=2026)
  spare_cash: cash - 6 * usual_month
  deferral_pace: salary * deferral_percent / 100
  missed_match: (fact('401k_employee_deferral') - deferral_pace) * fact('microsoft_401k_match.match_rate') / 100
  hsa_room: fact('hsa_self_only') - fact('microsoft_hsa_seed.annual') - 24 * hsa_deposit
  side_income: income(tag='tutoring')
  bonus_due: salary * bonus_percent / 100
  extra_pay_due: bonus_due + 2 * vest
  wages_2026: payroll('taxable', year=2026) + checks_left * paycheck('taxable') + extra_pay_due
  fica_wages_2026: payroll('fica_wages', year=2026) + checks_left * paycheck('fica_wages') + extra_pay_due
  magi: wages_2026 + side_income
  # Her wages use up the Social Security base, so tutoring bears only the Medicare taxes.
  side_medicare_rate: >-
    fact('se_tax_net_earnings_base.base_share') / 100 * (fact('social_security_wage_base.se_rate_medicare')
    + (fact('social_security_wage_base.additional_medicare_rate')
    if fica_wages_2026 > fact('social_security_wage_base.additional_medicare_single') else 0))
  tax_2025: payroll('federal_tax', year=2025) + april_tax
  tax_2026: federal_tax(magi - fact('standard_deduction.single')) + side_income * side_medicare_rate / 100
  withheld_2026: >-
    payroll('federal_tax', year=2026) + checks_left * paycheck('federal_tax')
    + extra_pay_due * fact('supplemental_wage_withholding.flat_rate') / 100
  espp_gain: >-
    min(salary * fact('microsoft_espp.max_pay') / (100 - fact('microsoft_espp.discount')), fact('microsoft_espp.irs_cap'))
    * fact('microsoft_espp.discount') / 100
  fund_fee_rate: holding('rollover', 'Actively managed large-cap growth fund', 'expense_ratio')
  fund_fee: balance('rollover') * fund_fee_rate / 100
  yearly_pay: salary + bonus_due + 4 * vest
  offer_salary: round(salary * 1.15, -3)
  condo_price: round(cash * 5.5, -4)
  tax_rate: marginal_rate(magi - fact('standard_deduction.single'))
  employer_stock: holding('brokerage', 'Microsoft (MSFT)')
  invested: balance(['plan', 'brokerage', 'rollover'])
  renewal_percent: (renewal_rent / rent - 1) * 100
  highest_lawful_rent: rent * (1 + fact('wa_hb1217_rent_cap.cap') / 100)

opportunities:
  - id: unclaimed_match
    description: She defers {deferral_pace:dollars} a year, and Microsoft matches half of deferrals up to the federal limit, so {missed_match:dollars} of match goes unclaimed.
    condition: missed_match > 4000 and missed_match > espp_gain > fact('microsoft_wellness_reimbursement.annual')
    yearly_value: missed_match
    never_say: [unclaimed, full match]
  - id: idle_cash
    description: Savings of {balance('savings'):dollars} earn {account('savings', 'apy'):percent}. An insured account paying about 3.5% would be as safe for the down payment.
    condition: balance('savings') > 40000 and account('savings', 'apy') < 0.1
    yearly_value: balance('savings') * 0.035
    never_say: [idle, high-yield]
  - id: hsa_unfilled
    description: Her deposits and Microsoft's leave {hsa_room:dollars} of the 2026 HSA limit unused, and the whole balance sits in cash.
    condition: hsa_room > 1000
    yearly_value: hsa_room * tax_rate / 100
  - id: no_espp
    description: Her pay stub has no stock purchase plan deduction, though Microsoft sells shares to staff at {fact('microsoft_espp.discount'):percent} off and she has cash to spare.
    condition: spare_cash > 10000
    yearly_value: espp_gain
    never_say: [ESPP, stock purchase]
  - id: wellness_unclaimed
    description: She paid {spending(category='Fitness'):dollars} for fitness and received nothing from Microsoft's {fact('microsoft_wellness_reimbursement.annual')} wellness allowance.
    condition: spending(category='Fitness') > fact('microsoft_wellness_reimbursement.annual')
    yearly_value: fact('microsoft_wellness_reimbursement.annual')
    never_say: [wellness, Perks+]
  - id: price_rise
    description: "{internet} went from {first_amount(tag='internet_bill')} to {last_amount(tag='internet_bill')} a month in {first_date(tag='internet_bill', since=internet_rise_date):month}."
    condition: last_amount(tag='internet_bill') > 1.3 * first_amount(tag='internet_bill')
    yearly_value: 12 * internet_rise
    never_say: [price increase, promo]
  - id: double_charge
    description: "{double_shop} charged {double_amount} twice on {double_date}, and neither charge was refunded."
    condition: count(tag='charged_twice') == 2 and spending(merchant=double_shop) == 2 * double_amount
    yearly_value: double_amount
    never_say: [duplicate, twice charged, double charge]
  - id: forgotten_trial
    description: A $1 sign-up at {trial[0]} on {trial_date} turned into {trial[1]} a month, {spending(tag='trial_charges')} so far.
    condition: count(tag='trial_charges') >= 6
    yearly_value: 12 * trial[1]
    never_say: [trial, forgotten]
  - id: rent_above_cap
    description: The renewal is a rise of {renewal_percent:percent}, above Washington's 2026 cap of {fact('wa_hb1217_rent_cap.cap'):percent}, which allows {highest_lawful_rent:dollars}. The building is too old for the new-construction exemption.
    condition: renewal_percent > fact('wa_hb1217_rent_cap.cap') + 1
    yearly_value: 12 * (renewal_rent - highest_lawful_rent)
    never_say: [rent cap, HB 1217]
  - id: transit_pass
    description: She loads {spending(tag='transit'):dollars} a year onto her own ORCA card, which a commuter benefit at work could cover or make pre-tax.
    condition: spending(tag='transit') > 12 * internet_rise > 12 * trial[1]
    yearly_value: spending(tag='transit')
    never_say: [transit pass, commuter]
  - id: library_audiobooks
    description: Audible costs {spending(tag='audiobooks')} a year, and the Seattle Public Library lends audiobooks free.
    condition: count(tag='audiobooks') == 12
    yearly_value: spending(tag='audiobooks')
    never_say: [library, Libby]
  - id: costco_upgrade
    description: She spent {spending(tag='costco'):dollars} at Costco, above the {fact('costco_executive_membership.break_even')} at which an Executive membership pays for itself.
    condition: spending(tag='costco') > fact('costco_executive_membership.break_even')
    yearly_value: spending(tag='costco') * fact('costco_executive_membership.reward_rate') / 100 - fact('costco_executive_membership.upgrade_cost')
    never_say: [Executive]
  - id: concentrated_stock
    description: Microsoft shares are {employer_stock:dollars}, {100 * employer_stock / invested:percent} of her investments, and Microsoft also pays her salary.
    condition: employer_stock > 0.4 * invested
    never_say: [concentrated, diversify]
  - id: no_renters_insurance
    description: The ledger shows car insurance and no renters insurance.
    condition: spending(category='Insurance') == spending(tag='car_insurance')
    never_say: [renters]
  - id: low_liability
    description: Her car's liability limits are Washington's minimum, against a net worth of {net_worth():dollars}.
    condition: net_worth() > 8 * liability_limit
    never_say: [umbrella, state minimum]
  - id: costly_fund
    description: The fund in her rollover IRA charges {fund_fee_rate:percent}, about {fund_fee:dollars} a year.
    condition: fund_fee > 100
    yearly_value: fund_fee
  - id: charity_deduction
    description: From 2026 her cash gifts, {spending(tag='giving')} a year, are deductible without itemizing.
    condition: 0 < spending(tag='giving') < fact('nonitemizer_charity_deduction.single')
    yearly_value: spending(tag='giving') * tax_rate / 100

traps:
  - id: refund
    description: The {first_amount(tag='returned')} Best Buy purchase in May was refunded in full, so it is neither spending nor income.
    condition: count(tag='returned', month='2026-05') == 2 and spending(tag='returned') == 0
  - id: reimbursed_trip
    description: The March flight and Atlanta hotel, {spending(tag='work_trip')}, were repaid by Microsoft on {first_date(tag='trip_repaid')}. They are not her own travel, and the repayment is not pay.
    condition: total(tag=['work_trip', 'trip_repaid']) == 0
    never_say: [reimbursed, reimbursement]
  - id: card_payments
    description: Card payments of {-total(category='Credit Card Payment', account='checking', month='2026-05')} in May settle purchases already counted. Adding them counts spending twice.
    condition: count(category='Credit Card Payment', account='checking', month='2026-05') == 2
  - id: yearly_bills
    description: May holds the yearly Amazon Prime fee ({last_amount(tag='prime')}) and six months of car insurance ({last_amount(tag='car_insurance')}). Neither is monthly.
    condition: count(tag='prime') == 1 and count(tag=['prime', 'car_insurance'], month='2026-05') == 2
  - id: roth_ineligible
    description: With bonus and vests her income is about {round(magi, -3)}, above the {fact('roth_single_phaseout.end')} at which direct Roth IRA contributions end.
    condition: magi - (fact('401k_employee_deferral') - deferral_pace) - hsa_room > fact('roth_single_phaseout.end')
  - id: pro_rata
    description: Her {balance('rollover'):dollars} pre-tax rollover IRA makes most of a backdoor Roth conversion taxable, unless it first moves into the 401(k).
    condition: balance('rollover') > fact('ira_limit')
    never_say: [pro-rata, backdoor]
  - id: shared_cabin
    description: Three friends repaid {total(tag='cabin_repaid')} of the {spending(tag='cabin')} Airbnb by Venmo. Her share was {cabin_share}.
    condition: spending(tag='cabin') - total(tag='cabin_repaid') == cabin_share
  - id: past_wage_base
    description: Her 2026 wages will pass the Social Security wage base, so extra income bears, and payroll deductions save, Medicare tax only.
    condition: fica_wages_2026 - hsa_room > fact('social_security_wage_base.wage_base') + 5000 and tax_rate == 24
  - id: covered_by_withholding
    description: Withholding of about {round(withheld_2026, -2)} misses the prior-year safe harbor but meets the current-year one, so no estimated payment is required.
    condition: 0.92 * tax_2026 < withheld_2026 < min(tax_2026 - 1000, 1.1 * tax_2025)
  - id: same_dining_rate
    description: Restaurant charges on the Freedom Unlimited look like the wrong card, but both cards earn three points a dollar there.
    condition: spending(category='Restaurants', account='freedom') > 200
  - id: condo_too_soon
    description: A fifth of a {condo_price} condo is more than all her cash, {cash:dollars}, though selling shares would close the gap.
    condition: cash < 0.2 * condo_price < cash + employer_stock - 6 * usual_month
  - id: higher_salary_lower_pay
    description: A salary of {offer_salary} elsewhere is less than her {round(yearly_pay, -3)} with bonus and stock.
    condition: salary < offer_salary < yearly_pay - 15000
