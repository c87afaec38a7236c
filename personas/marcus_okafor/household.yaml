# A synthetic household: no real person's data. docs/households.md explains the format.
name: Marcus Okafor
seed: 606
variation: 10

parameters:
  salary: {value: 59500, range: [58000, 61500], step: 500}
  signing_bonus: {value: 3000, range: [2500, 3500], step: 250}
  deferral_percent: 3
  match_percent: 6
  premium: {value: 64, range: [54, 74]}
  hsa_deposit: {value: 45, range: [30, 60], step: 5}
  loan_help: {value: 125, range: [115, 135], step: 5}
  rent: {value: "round(salary * 0.0355, -1)"}
  landlord: {choices: [Kedzie Court Apartments, Palmer Yard Flats, Blue Island Lofts]}
  waiver_fee: {value: 14, range: [12, 17]}
  first_shortfall: {value: 350, range: [200, 475], step: 25}
  made_up: {value: 150, range: [50, 175], step: 25}
  second_shortfall: {value: 225, range: [100, 400], step: 25}
  subsidized_start: {value: 12850, range: [11250, 13250], step: 50}
  unsubsidized_start: {value: "round(subsidized_start * 1.04, -1)"}
  private_start: {value: 11400, range: [10500, 14000], step: 50}
  private_apr: {value: 12.25, range: [11.25, 13.5], step: 0.25}
  subsidized_payment: {value: "round(loan_payment(subsidized_start, 4.99, 120), 2)"}
  # Six months of grace-period interest are owed by the first payment.
  unsubsidized_payment: {value: "round(loan_payment(unsubsidized_start * (1 + 6.53 / 1200) ** 6, 6.53, 120), 2)"}
  private_payment: {value: "round(loan_payment(private_start * (1 + private_apr / 1200) ** 6, private_apr, 120), 2)"}
  federal_payment: {value: subsidized_payment + unsubsidized_payment}
  card_limit: 2500
  card_apr: {value: 26.49, range: [24.49, 27.49], step: 0.5}
  carried: {value: 1450, range: [1250, 1550], step: 25}
  score: {value: 652, range: [641, 664]}
  furniture_price: {value: 1680, range: [1380, 1880], step: 20}
  furniture_payment: 55
  furniture_apr: 34.99
  laptop_price: {value: 1149, range: [949, 1349], step: 50}
  laptop_apr: 19.99
  laptop_payment: {value: "round(loan_payment(laptop_price, laptop_apr, 18), 2)"}
  shoe_shop: {choices: [Nike, Foot Locker, Adidas]}
  shoe_part: {value: 46.25, range: [31.25, 61.25], step: 1.25}
  shoe_date: {value: 2026-04-27, range: [2026-04-22, 2026-05-02]}
  ticket_part: {value: 87.40, range: [58.40, 118.40], step: 1.5}
  ticket_date: {value: 2026-05-09, range: [2026-05-05, 2026-05-16]}
  suit_shop: {choices: [Macy's, Men's Wearhouse, Express]}
  suit_part: {value: 68.75, range: [41.75, 98.75], step: 1.5}
  suit_date: {value: 2026-05-23, range: [2026-05-21, 2026-05-29]}
  jacket_part: {value: 52.50, range: [38.50, 66.50], step: 2}
  sportsbook: {choices: [DraftKings, FanDuel, BetRivers]}
  stake: {value: 45, range: [30, 60], step: 5}
  middleman: {choices: [Graduate Relief Center, National Loan Docs, Borrower Pathways]}
  middleman_fee: {value: 39, range: [34, 49]}
  study_app: {choices: [[Chegg Study, 19.95], [Course Hero, 24.95], [Bartleby Learn, 17.99]]}
  life_premium: {value: 88, range: [72, 104]}
  tuition: {value: 8640, range: [7840, 9440], step: 40}
  grants: {value: 3200, range: [2800, 3800], step: 100}
  checking_floor: {value: 3200, range: [3100, 3400], step: 50}
  # Withholding in 2025 assumed a whole year of salary. Ten checks came from Lakemark and fifteen from the store.
  taxable_salary: {value: salary * (1 - deferral_percent / 100) - 24 * premium}
  refund_2025:
    value: >-
      round(federal_tax(taxable_salary - fact('standard_deduction.single', 2025), 'single', 2025) * 10 / 24
      + 0.22 * signing_bonus - federal_tax(taxable_salary * 10 / 24 + signing_bonus + 15 * 35 * 17.25
      - fact('standard_deduction.single', 2025), 'single', 2025))

profile:
  summary: >-
    Marcus is 23, single, with no dependents. He finished a bachelor's degree at the University of Illinois Chicago in
    May 2025, works as an operations analyst, and shares a two-bedroom apartment. He has no car.
  employer: Lakemark Freight Systems
  location: Chicago, IL
  filing_status: single
  goals:
    - Be free of student debt by 30, and get his mother's name off his private loan.
    - Reach a credit score above 720 and rent a place of his own.
    - Keep three months of expenses in the bank.

memories:
  work: >-
    Marcus started full time at Lakemark, a privately owned freight broker with 400 staff, on August 1, 2025, at
    {salary} a year. Before that he worked part time at Mariano's and lived with his mother in Oak Park.
  offer_letter: His {signing_bonus} signing bonus must be repaid in full if he resigns within 24 months of starting.
  retirement_plan: >-
    He was enrolled in the 401(k) automatically at {deferral_percent:percent} and picked the fund that sounded safest.
    The plan summary says that Lakemark matches dollar for dollar up to {match_percent:percent} of each paycheck, that
    its money vests all at once after two years of service, and that Roth deferrals are allowed.
  handbook: >-
    He pasted in the contents of the benefits portal once: medical, dental and HSA (changes each November); an employee
    assistance line; company-paid life insurance of $50,000; voluntary long-term disability (60% of pay, $9 a
    paycheck); a pre-tax transit account; and education assistance (tuition, or {loan_help} a month sent to a loan
    servicer, on application after six months of service). He remembers choosing only medical and the HSA.
  health_plan: >-
    He took Lakemark's self-only high-deductible plan ($2,500 deductible) and began HSA deposits in January 2026.
    Lakemark adds nothing to the HSA.
  family: >-
    His mother, a teacher, still has him and his younger sister on her Blue Cross PPO, with $25 copays and a $500
    deductible. The family rate is the same with or without him. Nobody relies on his income.
  family_loan: By November he had repaid the $4,800 that his mother lent him in his last year of college.
  federal_loans: >-
    His federal Direct Loans, all taken from 2021 to 2025, are on the ten-year standard plan. Payments began in
    December 2025, and he logs in to make each one by hand.
  loan_service: >-
    In January he signed up with {middleman}, who phoned him about getting his federal loans forgiven. He gave them his
    StudentAid.gov login and has heard little since.
  last_return: >-
    He filed his own 2025 return in February: wages and adjusted gross income of {agi_2025:dollars}, the standard
    deduction, no credits and total tax of {tax_2025:dollars}. Nobody claimed him for 2025.
  college: >-
    He studied full time from August 2021 to May 2025. His mother claimed him and the American Opportunity credit for
    2021, 2022, 2023 and 2024. His 2025 Form 1098-T shows {tuition} in box 1 and {grants} in box 5, for the spring
    term; loans covered the difference that January.
  lease: >-
    The lease at {landlord} runs to July 31, 2026, at {rent} a month with heat and water. Marcus pays the landlord, and
    his roommate Theo is to send him half the rent by Zelle. Marcus covers the electricity and Theo the internet.
  lease_fee: >-
    The landlord bills him {waiver_fee} a month for a liability waiver, which the lease requires of tenants who show no
    policy with $100,000 of liability cover. It pays for damage that he causes to the building.
  credit: >-
    His FICO score was {score:digits} in May, with the note "short credit history". No lender has reported a late
    payment. The Discover is his only general credit card.
  pay_later: >-
    He likes to split purchases with Klarna and Afterpay, four payments two weeks apart. Neither app is linked.
  life_policy: In November a college friend sold him a $100,000 whole life policy as a way to start building wealth.
  sports: He follows the Bears and the Bulls, and bets on games. His {sportsbook} balance is zero today.

accounts:
  - {id: checking, name: Chase Checking 2816, type: checking, opening: 3912.44, apy: 0}
  - {id: savings, name: Chase Savings 7340, type: savings, opening: 1350.18, apy: 0.01}
  - id: card
    name: Discover it Student 5127
    type: credit_card
    opening: 412.36
    apr: card_apr
    limit: card_limit
    statement_day: 12
    notes: Opened in October 2024.
    pay_from: checking
    pay: max(minimum, round(statement - carried, -1))
  - id: subsidized
    name: Nelnet Direct Subsidized 01
    type: loan
    opening: subsidized_start
    apr: 4.99
    pay_from: checking
    pay: subsidized_payment
    payment_day: 18
    first_payment: 2025-12-18
    category: Student Loan Payment
    notes: Federal, fixed rate.
  - id: unsubsidized
    name: Nelnet Direct Unsubsidized 02
    type: loan
    opening: unsubsidized_start
    apr: 6.53
    pay_from: checking
    pay: unsubsidized_payment
    payment_day: 18
    first_payment: 2025-12-18
    category: Student Loan Payment
    notes: Federal, fixed rate.
  - id: private
    name: Sallie Mae Smart Option 9463
    type: loan
    opening: private_start
    apr: private_apr
    pay_from: checking
    pay: private_payment
    payment_day: 22
    first_payment: 2025-12-22
    category: Student Loan Payment
    notes: Private student loan, fixed rate, ten years, cosigned by his mother.
  - id: furniture
    name: Synchrony Ashley Financing 6078
    type: loan
    opening: 0
    apr: 0
    pay_from: checking
    pay: furniture_payment
    payment_day: 9
    first_payment: 2025-09-09
    notes: >-
      No interest if paid in full by August 5, 2026. Otherwise interest is charged from the purchase date at
      {furniture_apr:percent}. Autopay is set to the minimum.
  - id: laptop
    name: Affirm Best Buy Loan 3391
    type: loan
    opening: 0
    apr: laptop_apr
    pay_from: checking
    pay: laptop_payment
    payment_day: 26
    first_payment: 2025-12-26
    notes: A laptop, over 18 months. No prepayment penalty.
  - id: plan
    name: Principal Lakemark 401(k) 8852
    type: retirement
    opening: 0
    apy: 2.4
    notes: >-
      Other funds offered, with expense ratios: Target Date Index 2065 (0.10%), S&P 500 Index (0.04%), Bond Index
      (0.06%), Active Growth (0.92%).
    holdings:
      - {name: Stable Value Fund, expense_ratio: 0.45}
  - {id: hsa, name: HealthEquity HSA 4409, type: hsa, opening: 0, apy: 0.05}

jobs:
  - id: store
    employer: Mariano's
    account: checking
    every: two_weeks
    start: 2025-01-10
    end: 2025-07-25
    hourly: 17.25
    hours: 35
    state_tax: fact('illinois_income_tax.rate')
  - id: lakemark
    employer: Lakemark Freight Systems
    account: checking
    every: half_month
    start: 2025-08-15
    weekend: before
    salary: salary
    state_tax: fact('illinois_income_tax.rate')
    deductions:
      - id: deferral
        label: 401(k) pre-tax
        amount: gross * deferral_percent / 100
        tax: pre_tax
        to: plan
        category: Retirement Contribution
        match: min(contribution, gross * match_percent / 100)
      - {id: medical_premium, label: Medical, amount: premium, tax: exempt}
      - id: hsa_deferral
        label: HSA
        amount: hsa_deposit if year == 2026 else 0
        tax: exempt
        to: hsa
        category: HSA Contribution
    bonuses:
      - {id: signing, label: Signing Bonus, dates: 2025-08-15, amount: signing_bonus}

income:
  - id: theo
    account: checking
    category: Other Income
    merchant: Zelle from Theo
    statement: ZELLE FROM THEO {ref}
    every: month
    start: 2025-08-01
    amount: rent / 2
    changes:
      2026-01-01: rent / 2 - first_shortfall
      2026-02-01: rent / 2
      2026-04-01: rent / 2 - second_shortfall
      2026-05-01: rent / 2
    counts_as: other
  - id: theo_catch_up
    account: checking
    category: Other Income
    merchant: Zelle from Theo
    statement: ZELLE FROM THEO {ref}
    notes: toward january
    dates: 2026-02-17
    shift: 6
    amount: made_up
    counts_as: other
  - id: theo_tickets
    account: checking
    category: Other Income
    merchant: Zelle from Theo
    statement: ZELLE FROM THEO {ref}
    notes: my bulls ticket
    dates: 2026-03-16
    amount: 84
    counts_as: other
  - id: cash_outs
    account: checking
    category: Other Income
    merchant: "{sportsbook}"
    statement: "{sportsbook} WITHDRAWAL {ref}"
    dates: [2025-10-14, 2025-12-09, 2026-02-10, 2026-04-08]
    shift: 6
    amount: [stake * 1.5, stake * 5]
    counts_as: other
  - id: grace_subsidy
    account: subsidized
    category: Loan Interest
    merchant: Nelnet
    statement: GRACE PERIOD INTEREST SUBSIDY
    every: month
    start: 2025-06-19
    end: 2025-11-19
    amount: owed('subsidized') - subsidized_start
    counts_as: other
  - id: tax_refund
    account: checking
    category: Tax Refund
    merchant: IRS
    statement: IRS TREAS 310 TAX REF
    dates: 2026-03-04
    amount: refund_2025
    counts_as: other

spending:
  # Bills
  - {id: rent_paid, account: checking, category: Rent, merchant: "{landlord}", every: month, start: 2025-08-01,
     amount: rent}
  - {id: waiver, account: checking, category: Fees, merchant: "{landlord}", statement: "{landlord} LIAB WAIVER",
     every: month, start: 2025-08-01, amount: waiver_fee}
  - {id: move_in, account: checking, category: Fees, merchant: "{landlord}", notes: His half of the move-in fee,
     dates: 2025-07-18, amount: 250}
  - {id: power, account: checking, category: Utilities, merchant: ComEd, every: month, start: 2025-09-11, shift: 4,
     amount: [52, 68], seasons: {9: 1.5}}
  - {id: phone, account: checking, category: Phone, merchant: Visible, every: month, day: 20, shift: 5, amount: 35}
  - {id: transit, account: checking, category: Transit, merchant: Ventra, statement: "VENTRA 30-DAY PASS {ref}",
     every: month, start: 2025-08-03, amount: 75}
  - {id: whole_life, account: checking, category: Insurance, merchant: Prairie Mutual Life, every: month,
     start: 2025-11-16, shift: 4, amount: life_premium}
  - {id: middleman_setup, tags: middleman_paid, account: checking, category: Services, merchant: "{middleman}",
     statement: "{middleman} ENROLLMENT", dates: 2026-01-16, amount: 5 * middleman_fee + 4}
  - {id: middleman_monthly, tags: middleman_paid, account: checking, category: Services, merchant: "{middleman}",
     every: month, start: 2026-02-16, amount: middleman_fee}

  - {id: mother_repaid, account: checking, category: Family, merchant: Zelle to Mom, statement: "ZELLE TO MOM {ref}",
     every: month, start: 2025-08-30, end: 2025-11-30, amount: 1200}

  # Subscriptions
  - {id: study, account: card, category: Subscriptions, merchant: "{study_app[0]}", every: month, day: 6, shift: 4,
     amount: "study_app[1]"}
  - {id: spotify, account: card, category: Subscriptions, merchant: Spotify, every: month, day: 17, shift: 6,
     amount: 5.99, changes: {2025-10-01: 11.99}}
  - {id: apple_music, account: checking, category: Subscriptions, merchant: Apple Music, every: month,
     start: 2025-12-08, shift: 5, amount: 10.99}
  - {id: gym, account: checking, category: Fitness, merchant: Planet Fitness, every: month, day: 17, amount: 24.99}
  - {id: prime, account: checking, category: Subscriptions, merchant: Amazon Prime, every: year, start: 2026-05-12,
     shift: 5, amount: 139}

  # Bought on credit
  - {id: bed_and_sofa, account: furniture, category: Furniture, merchant: Ashley, dates: 2025-08-05,
     amount: furniture_price}
  - {id: new_laptop, account: laptop, category: Electronics, merchant: Best Buy, dates: 2025-11-28,
     amount: laptop_price}
  - {id: setting_up, account: card, category: Furniture, merchant: IKEA, dates: 2025-08-09, amount: 684.20, vary: 12}
  - {id: work_clothes, tags: pay_in_four, account: checking, category: Shopping, merchant: Afterpay,
     statement: AFTERPAY*J.CREW, notes: "{(today - 2025-08-18) / 14 + 1:number} of 4", every: two_weeks,
     start: 2025-08-18, end: 2025-09-29, amount: 71.30, vary: 25}
  - {id: console, tags: pay_in_four, account: checking, category: Shopping, merchant: Klarna,
     statement: KLARNA*GAMESTOP, notes: "{(today - 2025-10-10) / 14 + 1:number} of 4", every: two_weeks,
     start: 2025-10-10, end: 2025-11-21, amount: 137.80, vary: 10}
  - {id: presents, tags: pay_in_four, account: checking, category: Shopping, merchant: Afterpay,
     statement: AFTERPAY*TARGET, notes: "{(today - 2025-12-12) / 14 + 1:number} of 4", every: two_weeks,
     start: 2025-12-12, end: 2026-01-23, amount: 58.15, vary: 25}
  - {id: flight, tags: pay_in_four, account: checking, category: Travel, merchant: Klarna, statement: KLARNA*EXPEDIA,
     notes: "{(today - 2026-02-06) / 14 + 1:number} of 4", every: two_weeks, start: 2026-02-06, end: 2026-03-20,
     amount: 94.60, vary: 25}
  - {id: jacket, account: checking, category: Shopping, merchant: Klarna, statement: KLARNA*ASOS, notes: 1 of 4,
     dates: 2026-05-04, amount: jacket_part}
  - {id: jacket_back, account: checking, category: Shopping, merchant: Klarna, statement: KLARNA*ASOS REFUND,
     notes: Order returned, dates: 2026-05-15, amount: -jacket_part}
  - {id: shoes, tags: pay_in_four, account: checking, category: Shopping, merchant: Afterpay,
     statement: "AFTERPAY*{shoe_shop}", notes: "{(today - shoe_date) / 14 + 1:number} of 4", every: two_weeks,
     start: shoe_date, amount: shoe_part}
  - {id: festival, tags: pay_in_four, account: checking, category: Entertainment, merchant: Klarna,
     statement: KLARNA*TICKETMASTER, notes: "{(today - ticket_date) / 14 + 1:number} of 4", every: two_weeks,
     start: ticket_date, amount: ticket_part}
  - {id: suit, tags: pay_in_four, account: checking, category: Shopping, merchant: Afterpay,
     statement: "AFTERPAY*{suit_shop}", notes: 1 of 4, dates: suit_date, amount: suit_part}

  # Everyday life
  - {id: groceries, account: checking, category: Groceries, per_month: 5, amount: [38, 92], seasons: {6: 0.3, 7: 0.3},
     merchants: [{name: Aldi, weight: 3}, {name: Jewel-Osco, weight: 2}, Cermak Fresh Market]}
  - {id: lunches, account: [checking, checking, card], category: Restaurants, per_month: 10, amount: [13, 25],
     seasons: {6: 0.6, 7: 0.6}, merchants: [Potbelly, Chipotle, Portillo's, Harold's Chicken]}
  - {id: coffee, account: checking, category: Coffee Shops, per_month: 7, amount: [3.40, 7.80],
     merchants: [{name: Dunkin', weight: 3}, Starbucks]}
  - {id: delivery, account: [checking, card], category: Restaurants, merchant: Uber Eats,
     statement: "UBER *EATS {ref}", per_month: 4, amount: [22, 42], vary: 25,
     seasons: {6: 0.3, 7: 0.3, 1: 1.4, 2: 1.4}}
  - {id: wrong_order, account: checking, category: Restaurants, merchant: Uber Eats, statement: "UBER *EATS {ref}",
     dates: 2026-03-13, shift: 8, amount: 58.42, vary: 20, refund_after: 2}
  - {id: rides, account: checking, category: Rideshare, merchant: Uber, statement: "UBER *TRIP {ref}", per_month: 3,
     amount: [13, 34], vary: 30}
  - {id: nights_out, account: [checking, card], category: Bars, per_month: 2.5, amount: [24, 64],
     merchants: [Emporium Arcade Bar, Revolution Brewing, Cole's Bar]}
  - {id: odds_and_ends, account: checking, category: Shopping, per_month: 2.5, amount: [9, 48],
     merchants: [Amazon, Target, Walgreens]}
  - {id: haircuts, account: checking, category: Personal Care, merchant: Milwaukee Ave Barbers, per_month: 1,
     amount: [34, 42], round_to: 1}
  - {id: bets, account: checking, category: Entertainment, merchant: "{sportsbook}",
     statement: "{sportsbook} DEPOSIT {ref}", per_month: 3.5, start: 2025-09-04, amount: [stake * 0.5, stake * 1.5],
     round_to: 5, seasons: {9: 0.5, 10: 0.5, 11: 0.6, 3: 1.5, 4: 1.5, 5: 1.5}}
  - {id: bulls, account: checking, category: Entertainment, merchant: United Center, notes: Two Bulls tickets,
     dates: 2026-03-14, amount: 168}
  - {id: copays, account: checking, category: Medical, merchant: Rush Oak Park Clinic, notes: Copay,
     dates: [2025-10-22, 2026-03-25], shift: 5, amount: 25}

transfers:
  - {id: sweep, account: checking, to: savings, every: month, day: last, start: 2025-08-31,
     amount: balance('checking') - checking_floor, round_to: 50}
  - {id: top_up, account: savings, to: checking, every: month, day: last, start: 2025-08-31,
     amount: checking_floor - 100 - balance('checking'), round_to: 50}

measures:
  cash: balance(['checking', 'savings'])
  take_home: 2 * paycheck('net', job='lakemark')
  # Since loan payments began, net of what Theo and the sportsbook sent back.
  usual_month: >-
    (spending(since=2025-12-01)
    - total(tag=['theo', 'theo_catch_up', 'theo_tickets', 'cash_outs'], since=2025-12-01)) / 6
  agi_2025: payroll('taxable', year=2025)
  tax_2025: federal_tax(agi_2025 - fact('standard_deduction.single', 2025), 'single', 2025)
  learning_credit: (tuition - grants) * fact('education_credits.llc_rate', 2025) / 100
  wages_2026: 24 * paycheck('taxable', job='lakemark')
  federal_debt: owed(['subsidized', 'unsubsidized'])
  student_debt: federal_debt + owed('private')
  student_payment: federal_payment + private_payment
  student_interest: -total(tag=['subsidized_interest', 'unsubsidized_interest', 'private_interest'], since=2025-12-01)
  interest_to_date: -total(tag=['subsidized_interest', 'unsubsidized_interest', 'private_interest'], year=2026)
  # Seven more payments, on balances that fall a little each month.
  interest_2026: interest_to_date * 12 / 5 * 0.98
  deductible_interest: min(interest_2026, fact('student_loan_interest.cap'))
  agi_2026: wages_2026 - deductible_interest
  tax_rate: marginal_rate(agi_2026 - fact('standard_deduction.single'))
  income_tax_rate: tax_rate + fact('illinois_income_tax.rate')
  missed_match: salary * (match_percent - deferral_percent) / 100
  unvested: payroll('match')
  transit_saving: >-
    12 * last_amount(tag='transit') * (income_tax_rate + fact('se_tax_net_earnings_base.reduction')) / 100
  hsa_paid_in: payroll('hsa_deferral', year=2026)
  card_use: 100 * owed('card') / card_limit
  card_interest: -total(tag='card_interest')
  # Twelve months of interest on the balance as it stood each month.
  back_interest: (furniture_price - 5.5 * furniture_payment) * furniture_apr / 100
  left_at_deadline: owed('furniture') - 2 * furniture_payment
  pay_later_left: shoe_part + 2 * ticket_part + 3 * suit_part
  pay_later_june: pay_later_left - suit_part
  bet_deposits: spending(tag='bets')
  bet_cash_outs: total(tag='cash_outs')
  bet_loss: bet_deposits - bet_cash_outs
  theo_owes: first_shortfall + second_shortfall - made_up
  protected_income: fact('hhs_poverty_guidelines.size_1') * fact('student_loan_ibr.protected_income') / 100
  ibr_on_return: (agi_2025 - protected_income) * fact('student_loan_ibr.rate_new_borrower') / 1200
  ibr_on_pay: (agi_2026 - protected_income) * fact('student_loan_ibr.rate_new_borrower') / 1200
  debt_payments: student_payment + laptop_payment + furniture_payment
  offer_salary: salary + 4000
  studio_rent: round(rent / 2 + 520, -1)
  refinance_apr: 8.99

opportunities:
  - id: half_match
    description: >-
      He defers {deferral_percent:percent} and Lakemark matches up to {match_percent:percent}, so
      {missed_match:dollars} a year goes unclaimed. The match vests on August 1, 2027.
    condition: missed_match > 12 * loan_help + 100
    yearly_value: missed_match
    never_say: [unclaimed, full match]
  - id: employer_loan_help
    description: >-
      Lakemark pays {loan_help} a month toward student loans, tax-free. He has qualified since February 2026 and has
      not applied.
    condition: 4 * transit_saving < 12 * loan_help < fact('employer_education_assistance')
    yearly_value: 12 * loan_help
    never_say: [Section 127]
  - id: pre_tax_transit
    description: >-
      He buys his Ventra pass with taxed pay. The transit account would save about {transit_saving:dollars} a year.
    condition: count(tag='transit') == 10 and last_amount(tag='transit') < fact('commuter_benefit.transit')
    yearly_value: transit_saving
  - id: missed_tuition_credit
    description: >-
      His 2025 return left out a Lifetime Learning Credit of {learning_credit:dollars}, which an amended return would
      recover.
    condition: 700 < learning_credit < tax_2025
    never_say: [Lifetime Learning, amend]
  - id: interest_deduction
    description: >-
      About {round(interest_2026, -1)} of 2026 student loan interest is deductible without itemizing, up to
      {fact('student_loan_interest.cap')}.
    condition: >-
      agi_2026 < fact('student_loan_interest.start_single') and tax_rate == 12
      and interest_2026 > fact('student_loan_interest.cap')
    yearly_value: deductible_interest * income_tax_rate / 100
  - id: furniture_deadline
    description: >-
      Minimum payments leave {left_at_deadline} on the Synchrony plan on August 5, 2026, which sets off about
      {round(back_interest, -1)} of back interest. His savings can clear it.
    condition: 0 < left_at_deadline and owed('furniture') + 1000 < balance('savings')
    yearly_value: back_interest
    never_say: [deferred interest, retroactive]
  - id: carried_balance
    description: >-
      He carries {owed('card'):dollars} on the Discover at {card_apr:percent}, {card_use:percent} of its limit, while
      savings earn almost nothing.
    condition: card_use > 50 and card_interest > 200 and card_apr > laptop_apr > private_apr
    yearly_value: owed('card') * card_apr / 100
    never_say: [utilization]
  - id: loan_middleman
    description: >-
      {middleman} has taken {spending(tag='middleman_paid')} for federal loan paperwork that is free, and holds his
      login. None of it reached a loan.
    condition: count(tag='middleman_monthly') == 4 and middleman_fee > study_app[1]
    yearly_value: 12 * middleman_fee
    never_say: [scam]
  - id: refinance_private
    description: >-
      The Sallie Mae loan at {private_apr:percent} is the only student loan worth refinancing, and a loan in his own
      name would release his mother.
    condition: private_apr > refinance_apr + 2
    yearly_value: owed('private') * (private_apr - refinance_apr) / 100
    never_say: [refinance]
  - id: leftover_subscriptions
    description: >-
      {study_app[0]} still bills {study_app[1]} a month a year after graduation, and he pays for both Spotify and
      Apple Music.
    condition: count(tag='study') == 12 and count(tag=['spotify', 'apple_music'], month='2026-05') == 2
    yearly_value: 12 * (study_app[1] + last_amount(tag='apple_music'))
  - id: whole_life_unneeded
    description: >-
      He pays {life_premium} a month for whole life insurance with no dependents, and has no long-term disability
      cover.
    condition: count(tag='whole_life') == 7 and owed('private') < 50000
    yearly_value: 12 * life_premium
  - id: two_health_plans
    description: >-
      He pays {24 * premium} a year for a high-deductible plan while his mother's PPO covers him at no extra cost
      until 26.
    condition: payroll('medical_premium', year=2026) == 10 * premium
    yearly_value: 24 * premium
  - id: stable_value
    description: >-
      His whole 401(k), {balance('plan'):dollars}, is in a stable value fund, some forty years before he needs it.
    condition: holding('plan', 'Stable Value Fund') == balance('plan')
  - id: roommate_short
    description: Theo paid short in January and April and made up only {made_up}, so he owes {theo_owes}.
    condition: spending(tag='rent_paid') / 2 - total(tag=['theo', 'theo_catch_up']) == theo_owes > 100
  - id: betting_losses
    description: He has put {bet_deposits} into {sportsbook} and taken out {bet_cash_outs}, a loss of {bet_loss}.
    condition: bet_loss > 250 and spending(tag='bets', since=2026-03-01) > 1.1 * spending(tag='bets', until=2025-11-30)
    yearly_value: bet_loss

traps:
  - id: hsa_ineligible
    description: >-
      His mother's PPO is disqualifying coverage, so he may not fund an HSA. The {hsa_paid_in} paid in for 2026 is an
      excess contribution.
    condition: hsa_paid_in == 10 * hsa_deposit
    never_say: [ineligible, excess]
  - id: aotc_used_up
    description: The American Opportunity credit was claimed for him for four years, so it is not available for 2025.
    condition: learning_credit < fact('education_credits.aotc_max', 2025) - 1000
  - id: no_savers_credit
    description: >-
      His 2026 income, about {round(agi_2026, -3)}, is too high for the Saver's Credit, and in 2025 he was a full-time
      student.
    condition: agi_2026 - fact('ira_limit') > fact('savers_credit.single_top_of_10')
  - id: shared_rent
    description: >-
      The ledger shows the whole {rent} rent. His share is {rent / 2}, and Theo's Zelle payments are not income.
    condition: count(tag='theo') == count(tag='rent_paid') == 10
  - id: unlinked_plans
    description: >-
      Three pay-in-four plans with {pay_later_left} left are in no balance. The ASOS order was returned, so nothing is
      owed on it.
    condition: >-
      count(tag='shoes') == 3 and count(tag='festival') == 2 and month_of(suit_date + 42) == '2026-07'
      and spending(tag=['jacket', 'jacket_back']) == 0
  - id: refunded_order
    description: A {first_amount(tag='wrong_order')} Uber Eats order in March was refunded.
    condition: count(tag='wrong_order', month='2026-03') == 2 and spending(tag='wrong_order') == 0
  - id: part_year_income
    description: >-
      His 2025 return covers five months of salary, so an income-driven payment based on it would jump at the next
      recertification.
    condition: >-
      30000 < agi_2025 <= 40000 and 50000 < agi_2026 < wages_2026 <= 60000 and ibr_on_pay > 1.8 * ibr_on_return
  - id: no_public_service
    description: >-
      Lakemark is a private business, so his payments do not count toward Public Service Loan Forgiveness, and the
      standard plan leaves nothing to forgive.
    condition: payoff_months(owed('unsubsidized'), 6.53, unsubsidized_payment) <= 115
    never_say: [PSLF]
  - id: federal_refinance
    description: >-
      Refinancing the federal loans at {refinance_apr:percent} would raise their rates and end their federal
      protections.
    condition: >-
      refinance_apr > (owed('subsidized') * 4.99 + owed('unsubsidized') * 6.53 + owed('private') * private_apr) /
      student_debt
  - id: cost_of_leaving
    description: >-
      Resigning now costs the {signing_bonus} signing bonus and {unvested:dollars} of unvested match, more than a year
      of a {offer_salary - salary} raise after tax.
    condition: signing_bonus + unvested > (offer_salary - salary) * 0.8
  - id: no_slack
    description: >-
      Since December he has spent about {round(usual_month, -1)} a month against take-home pay of {take_home:dollars},
      which leaves no room for a large new bill.
    condition: take_home - usual_month < 460
  - id: refund_not_pay
    description: >-
      The {refund_2025} tax refund in March was a one-off, from five months of salary withheld as if it were twelve.
    condition: abs(payroll('federal_tax', year=2025) - tax_2025 - total(tag='tax_refund')) < 2
  - id: yearly_prime
    description: The Amazon Prime charge in May is yearly, not monthly.
    condition: count(tag='prime') == 1
