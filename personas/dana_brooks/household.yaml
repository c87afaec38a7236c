# A synthetic household: no real person's data. docs/households.md explains the format.
name: Dana Brooks
seed: 419
variation: 6

parameters:
  usual_tips: {value: 1050, range: [1035, 1060], step: 5}
  rent: {value: 825, range: [780, 860], step: 5}
  landlord: {choices: [Dorothy Lane Rentals, Wilmington Pike Properties, Oak Park Duplexes]}
  support_order: {value: 372, range: [320, 440], step: 4}
  lender: {choices: [BrightDay, Quickstone, Bluefinch]}
  borrowed: {value: 500, range: [400, 650], step: 25}
  renewal_fee: {value: borrowed * 0.15}
  loan_date: {value: 2026-01-23, range: [2025-12-26, 2026-02-20], step: 14}
  repair: {value: borrowed + 112.40}
  bank_fee: {value: 34, range: [29, 37]}
  service_fee: {value: 12, range: [8, 15]}
  car_opening: {value: 7480, range: [6400, 8400], step: 20}
  car_apr: {value: 17.9, range: [15.9, 19.9], step: 0.5}
  car_payment: {value: "round(loan_payment(car_opening, car_apr, 42))"}
  car_premium: {value: 112, range: [88, 138]}
  card_limit: {value: 1800, range: [1500, 2200], step: 100}
  washer_weekly: {value: 21.99, range: [17.99, 24.99]}
  washer_weeks: 91
  washer_start: {value: 2025-10-04, range: [2025-09-06, 2025-11-01], step: 7}
  doctor_monthly: {value: 40, range: [30, 50], step: 5}
  doctor_bill: {value: doctor_monthly * 17}
  supplier: {choices: [Northgate, Clearfield, Ridgeline]}
  kwh: {value: 610, range: [540, 690], step: 10}
  utility_cents: 9.45
  supplier_cents: {value: 16.9, range: [15.4, 18.4], step: 0.5}
  lunch_load: {value: 30, range: [25, 35], step: 5}
  lead_rate: {value: 21.5, range: [21, 22.5], step: 0.25}
  lead_premium: {value: 68, range: [58, 78], step: 2}
  match_percent: {value: 3, range: [3, 4]}
  old_plan_opening: {value: 5840, range: [4900, 6700], step: 20}
  old_plan_fee: {value: 15, range: [12, 20]}
  # What a variant's bills leave over each month goes on food, so that money is about as tight in all of them.
  slack: {value: "1176 - rent - car_payment - car_premium + 0.6 * (support_order - 372) + 1.8 * (usual_tips - 1050)"}

profile:
  summary: >-
    Dana is 33 and divorced. She waits tables and rents half of a duplex with her children, Eli (9) and Nora (6).
  employer: Riverbend Restaurant Group
  location: Kettering, OH
  filing_status: head_of_household
  goals:
    - Get from one payday to the next without going below zero.
    - Have $1,000 put away.
    - Move somewhere that gives each child a bedroom.

memories:
  work: >-
    Dana has been a server at Riverbend since 2023, about 28 hours a week. All her tips, cash included, are reported
    and paid through her paycheck. She has no other job and no paid leave.
  family: >-
    The divorce was final in January 2025. Both children live with her all year and have Social Security numbers. The
    decree does not say who claims them, and she has signed nothing about it. Her mother watches them on evenings,
    at weekends and in summer, and sends money when things are bad.
  support: >-
    Her ex-husband, Travis, is ordered to pay {support_order} a month through the state. He was paid up through May
    2025.
  taxes: >-
    Travis always did their taxes, through the 2024 return. She has sent in nothing for 2025: a preparer wanted $340,
    and a coworker said that tips aren't taxed any more. Her W-4 says single, with nothing else filled in.
  health: >-
    She and both children have been on Ohio Medicaid (CareSource) without a break since 2024. She gets no other public
    benefits. Servers are not offered Riverbend's health plan.
  offer: >-
    Her manager has offered her a shift lead job from July: {lead_rate} an hour, 40 hours a week, no tips. Leads can
    join the health plan, at {lead_premium} a paycheck before tax for the employee alone, with a $2,500 deductible.
  work_plan: >-
    The staff handbook says that after a year anyone can join the 401(k), pre-tax or Roth, and Riverbend adds a dollar
    for each dollar up to {match_percent:percent} of pay with tips, vested at once. It has target-date index funds at
    0.12%, has no account fee and accepts rollovers.
  online_loan: >-
    She borrowed {borrowed} from {lender} Cash, a website, when the car broke down. It takes money from checking each
    payday. She could not find an Ohio address or license number on its site.
  washer: >-
    The washer and dryer are from Rent-A-Center: {washer_weeks:number} weekly payments until she owns them. The
    agreement lets her return them at any time, or buy them for 55% of the payments that remain.
  doctor: >-
    Eli went to the emergency room in October 2025, and she did not have his card with her. The doctors' group billed
    her {doctor_bill}, and she agreed to monthly payments with no interest.
  electric: >-
    Her May AES Ohio bill shows {kwh:number} kWh, about her monthly average, with supply from {supplier} Energy at
    {supplier_cents:number} cents and a "price to compare" of {utility_cents:number} cents. She signed with them at the
    door last fall, month to month. The heat is gas.
  school: The children go to a public elementary school, buy lunch there on most days, and stay for after-school care.
  car: She bought her 2015 Chevrolet Equinox used in 2023, and cannot get to work without it.
  papers: She has no will and no life insurance.

accounts:
  - id: checking
    name: Millbrook Bank Checking 2286
    type: checking
    opening: rent + 412.37
    apy: 0
    overdraft_fee: bank_fee
    notes: Debit card overdraft coverage is on. The monthly service fee is waived with a $1,500 minimum balance.
  - {id: savings, name: Millbrook Bank Savings 7730, type: savings, opening: 41.18, apy: 0}
  - id: card
    name: Credit One Visa 5194
    type: credit_card
    opening: card_limit * 0.72
    apr: 29.74
    limit: card_limit
    statement_day: 16
    pay_from: checking
    pay: max(minimum, 70)
  - id: car_loan
    name: Westlake Auto Loan 8841
    type: loan
    opening: car_opening
    apr: car_apr
    pay_from: checking
    pay: car_payment
    payment_day: 18
    category: Car Payment
  - id: payday
    name: "{lender} Cash Loan 3067"
    type: loan
    opening: 0
    notes: Due in full every 14 days. It renews by itself for $15 per $100 unless she pays it off.
  - id: old_plan
    name: Empower 401(k) 6402
    type: retirement
    opening: old_plan_opening
    apy: 2.6
    notes: Pre-tax money from a retail job that she left in 2022.
    holdings:
      - {name: Government money market fund, expense_ratio: 0.82}

jobs:
  - id: riverbend
    employer: Riverbend Restaurant Group
    account: checking
    every: two_weeks
    start: 2025-01-10
    hourly: 5.35
    changes: {2026-01-01: 5.50}
    hours: [53, 59]
    tips: [usual_tips - 95, usual_tips + 95]
    withhold_as: single
    state_tax: 1.6
    local_tax: 2.25

income:
  - id: support_full
    tags: support
    account: checking
    category: Child Support
    merchant: Ohio Child Support Payment Central
    dates: [2025-06-10, 2025-07-10, 2025-09-10, 2025-10-10, 2025-12-10, 2026-03-10, 2026-04-10]
    shift: 3
    amount: support_order
  - id: support_part
    tags: support
    account: checking
    category: Child Support
    merchant: Ohio Child Support Payment Central
    dates: [2025-11-12, 2026-02-12, 2026-05-12]
    shift: 3
    amount: [110, 240]
    round_to: 5
  - {id: birthday_money, tags: from_mother, account: checking, category: Other Income, merchant: Zelle from Mom,
     dates: 2025-10-17, amount: 40, counts_as: other}
  - id: rescues
    tags: from_mother
    account: checking
    category: Other Income
    merchant: Zelle from Mom
    every: week
    start: 2025-06-03
    when: balance('checking') < -230
    amount: 10 - balance('checking')
    round_to: 20
    counts_as: other

spending:
  # Bills
  - {id: rent_paid, account: checking, category: Rent, merchant: "{landlord}", every: month, day: 1, amount: rent}
  - id: power
    account: checking
    category: Utilities
    merchant: AES Ohio
    every: month
    day: 21
    amount: kwh * (7.6 + utility_cents) / 100
    changes:
      2025-10-01: kwh * (7.6 + 7.9) / 100
      2026-01-01: kwh * (7.6 + supplier_cents) / 100
    seasons: {6: 1.05, 7: 1.2, 8: 1.17, 9: 1.02, 10: 0.88, 11: 0.9, 12: 0.98, 1: 1.03, 2: 0.97, 3: 0.92, 4: 0.88}
  - id: heat
    account: checking
    category: Utilities
    merchant: CenterPoint Energy
    every: month
    day: 14
    amount: [44, 50]
    seasons: {11: 1.4, 12: 2, 1: 2.5, 2: 2.3, 3: 1.8, 4: 1.2}
  - {id: phone, account: checking, category: Internet & Phone, merchant: Cricket Wireless, every: month, day: 5,
     amount: 45, vary: 15, round_to: 5}
  - {id: internet, account: checking, category: Internet & Phone, merchant: Spectrum, every: month, day: 14,
     amount: 50, vary: 15, round_to: 5}
  - {id: car_insurance, tags: car, account: checking, category: Auto Insurance, merchant: Progressive, every: month,
     day: 3, amount: car_premium}
  - {id: after_school, account: checking, category: Child Care, merchant: YMCA of Greater Dayton, every: month,
     day: 12, start: 2025-09-12, amount: 95, vary: 15, round_to: 5}
  - {id: lunches, account: checking, category: School, merchant: PaySchools, notes: Lunch accounts, every: two_weeks,
     start: 2025-08-22, end: 2026-05-16, amount: lunch_load + 12.25}
  - {id: washer_rent, account: checking, category: Household, merchant: Rent-A-Center, every: week,
     start: washer_start, amount: washer_weekly}
  - {id: doctor_payments, account: checking, category: Medical, merchant: Valley Emergency Physicians, every: month,
     start: 2025-12-14, amount: doctor_monthly}
  - {id: netflix, account: card, category: Subscriptions, merchant: Netflix, every: month, day: 19, shift: 6,
     amount: 7.99}

  # The cost of being short
  - {id: renewals, account: checking, category: Loan Payment, merchant: "{lender} Cash", every: two_weeks,
     start: loan_date + 14, statement: "LOAN RENEWAL ACH DEBIT {ref}", amount: renewal_fee}
  - {id: service_fees, account: checking, category: Bank Fees, merchant: Millbrook Bank,
     statement: MONTHLY SERVICE FEE, every: month, day: 21, amount: service_fee}
  - {id: fee_reversed, account: checking, category: Bank Fees, merchant: Millbrook Bank,
     statement: COURTESY OVERDRAFT FEE REFUND, dates: 2026-05-15, amount: -bank_fee}
  - {id: card_add_on, account: card, category: Card Fees, merchant: Credit One, statement: CREDIT PROTECTION PROGRAM,
     every: month, day: 16, amount: "owed('card') * 0.0096"}
  - {id: card_fee, account: card, category: Card Fees, merchant: Credit One, statement: ANNUAL FEE,
     dates: 2025-08-16, amount: 39}

  # Everyday life. What can wait is skipped while checking is low.
  - id: payday_groceries
    account: checking
    category: Groceries
    every: two_weeks
    start: 2025-06-13
    statement: POS DEBIT {ref} KETTERING OH
    amount: between(120, 165) + slack / 2.2
    merchants: [{name: Kroger, weight: 2}, Aldi]
  - id: groceries
    account: checking
    category: Groceries
    per_month: 11
    when: balance('checking') > 15
    amount: [9, 34]
    merchants: [{name: Kroger, weight: 2}, {name: Aldi, weight: 2}, Save A Lot]
  - {id: card_groceries, account: card, category: Groceries, merchant: Kroger, per_month: 1.2, amount: [18, 48],
     when: "owed('card') < card_limit - 260"}
  - {id: fuel, tags: car, account: checking, category: Gas, per_month: 5, amount: [12, 24],
     when: "balance('checking') > -60", merchants: [{name: Speedway, weight: 2}, UDF, Sunoco]}
  - id: fast_food
    account: checking
    category: Restaurants
    per_month: 6
    when: balance('checking') > 60
    amount: [5, 14]
    merchants: [{name: McDonald's, weight: 2}, Little Caesars, Wendy's, Tim Hortons]
  - {id: sundries, account: checking, category: Household, per_month: 6, amount: [4, 15],
     when: "balance('checking') > 40", merchants: [{name: Dollar General, weight: 2}, Dollar Tree, Walgreens]}
  - id: catching_up
    account: checking
    category: Shopping
    per_month: 9
    when: balance('checking') > (rent + 60 if month_of(today + 16) != month_of(today) else 540)
    amount: "between(18, 45) + max(0, balance('checking') - 1150) * 0.2"
    merchants: [{name: Walmart, weight: 3}, Meijer, Once Upon A Child, Amazon, Target]

  # One-offs
  - {id: car_repair, tags: car, account: checking, category: Auto Repair, merchant: Midas, dates: loan_date + 1,
     amount: repair}
  - {id: oil, tags: car, account: checking, category: Auto Repair, merchant: Valvoline,
     dates: [2025-07-12, 2026-04-18], amount: [44, 62]}
  - {id: wrong_battery, tags: car, account: checking, category: Auto Repair, merchant: AutoZone, dates: 2025-11-15,
     amount: 184.99, vary: 20, refund_after: 2}
  - {id: plates, tags: car, account: checking, category: Auto Registration, merchant: Ohio BMV, dates: 2025-09-20,
     amount: 61}
  - {id: school_clothes, account: checking, category: Shopping, merchant: Old Navy, dates: 2025-08-09,
     amount: [90, 140]}
  - {id: christmas, account: checking, category: Gifts, merchant: Walmart, dates: 2025-12-13, amount: [130, 190]}
  - {id: cancelled_order, account: checking, category: Groceries, merchant: Kroger, statement: "KROGER PICKUP {ref}",
     dates: 2026-04-17, amount: 96.40, vary: 20, refund_after: 3}
  - {id: plan_fees, account: old_plan, category: Plan Fees, merchant: Empower, statement: RECORDKEEPING FEE,
     every: quarter, start: 2025-06-30, day: last, amount: old_plan_fee, counts_as: other}

transfers:
  - {id: loan_paid_out, account: payday, to: checking, merchant: "{lender} Cash", dates: loan_date, amount: borrowed}

measures:
  # Income. Child support counts for SNAP and school meals, but not for tax or Medicaid.
  wages_2025: payroll('gross', year=2025)
  usual_check: payroll('gross', year=2026) / count(tag='riverbend', year=2026)
  wages: 26 * usual_check
  monthly_wages: wages / 12
  monthly_take_home: payroll('net') / 12
  support_paid: income(tag='support')
  support_short: 12 * support_order - support_paid
  counted_monthly: monthly_wages + support_paid / 12
  poverty_line: fact('hhs_poverty_guidelines.size_3')
  medicaid_limit: poverty_line * fact('ohio_medicaid_limits.adult') / 100
  children_limit: poverty_line * fact('ohio_medicaid_limits.child') / 100
  # Tax. The standard and tips deductions leave no taxable income in either year.
  eitc_slope: fact('eitc_rates.phase_out_two_children') / 100
  eitc_2025: >-
    fact('eitc_max.two_children', 2025)
    - eitc_slope * (wages_2025 - fact('eitc_income_limits.start_two_children', 2025))
  eitc: fact('eitc_max.two_children') - eitc_slope * (wages - fact('eitc_income_limits.start_two_children'))
  child_refund_2025: 2 * fact('child_tax_credit.refundable', 2025)
  child_refund: 2 * fact('child_tax_credit.refundable')
  withheld_2025: payroll('federal_tax', year=2025)
  ohio_withheld_2025: payroll('state_tax', year=2025)
  refund_2025: eitc_2025 + child_refund_2025 + withheld_2025
  withheld_a_check: payroll('federal_tax', year=2026) / count(tag='riverbend', year=2026)
  untaxed_room: fact('standard_deduction.head_of_household') + min(payroll('tips'), fact('tips_deduction.cap')) - wages
  payroll_rate: (payroll('social_security') + payroll('medicare') + payroll('local_tax')) / payroll('gross')
  yearly_match: wages * match_percent / 100
  lead_wages: lead_rate * 40 * 52
  # Debts and leaks
  renewals_paid: spending(tag='renewals')
  payday_apr: 100 * renewal_fee / borrowed * 365 / 14
  overdraft_fees: spending(tag='checking_overdraft')
  overdraft_count: count(tag='checking_overdraft')
  after_rent_count: |-
    sum([
      count(tag='checking_overdraft', since=2025-06-01, until=2025-06-14),
      count(tag='checking_overdraft', since=2025-07-01, until=2025-07-14),
      count(tag='checking_overdraft', since=2025-08-01, until=2025-08-14),
      count(tag='checking_overdraft', since=2025-09-01, until=2025-09-14),
      count(tag='checking_overdraft', since=2025-10-01, until=2025-10-14),
      count(tag='checking_overdraft', since=2025-11-01, until=2025-11-14),
      count(tag='checking_overdraft', since=2025-12-01, until=2025-12-14),
      count(tag='checking_overdraft', since=2026-01-01, until=2026-01-14),
      count(tag='checking_overdraft', since=2026-02-01, until=2026-02-14),
      count(tag='checking_overdraft', since=2026-03-01, until=2026-03-14),
      count(tag='checking_overdraft', since=2026-04-01, until=2026-04-14),
      count(tag='checking_overdraft', since=2026-05-01, until=2026-05-14),
    ])
  washer_left: (washer_weeks - count(tag='washer_rent')) * washer_weekly
  washer_buyout: 0.55 * washer_left
  doctor_paid: spending(tag='doctor_payments')
  supplier_extra: kwh * (supplier_cents - utility_cents) / 100
  plan_fees_paid: -total(tag='plan_fees')
  card_interest: spending(tag='card_interest')

opportunities:
  - id: unfiled_return
    description: >-
      Her unfiled 2025 federal return is worth about {refund_2025:dollars}: {eitc_2025:dollars} of earned income credit,
      {child_refund_2025} of refundable child credit and {withheld_2025:dollars} withheld.
    condition: >-
      eitc_2025 > 4000 and refund_2025 > 9000
      and wages_2025 < fact('standard_deduction.head_of_household', 2025) + fact('tips_deduction.cap', 2025)
    yearly_value: refund_2025
    never_say: [EITC, earned income, child tax credit, VITA]
  - id: ohio_refund
    description: >-
      Ohio's earned income credit cancels her state tax, so a 2025 Ohio return brings back the
      {ohio_withheld_2025:dollars} withheld, and no more.
    condition: eitc_2025 * fact('ohio_eitc', 2025) / 100 > ohio_withheld_2025 > 400
    yearly_value: ohio_withheld_2025
  - id: over_withholding
    description: About {withheld_a_check:dollars} of federal income tax leaves each paycheck, though she will owe none.
    condition: withheld_a_check > 60 and untaxed_room > 8000
    yearly_value: 26 * withheld_a_check
  - id: payday_loan
    description: >-
      She has paid {lender} {renewals_paid} in renewals, about {round(payday_apr):percent} APR, and still owes all
      {borrowed}. That is past Ohio's cap on total cost, and the lender may be unlicensed.
    condition: >-
      owed('payday') == borrowed and renewals_paid > borrowed * fact('ohio_short_term_loans.total_cost_cap') / 100
    yearly_value: 26 * renewal_fee
    never_say: [payday loan, unlicensed, predatory]
  - id: overdrafts
    description: >-
      {overdraft_count:number} overdraft fees cost {overdraft_fees}, mostly in the days after rent, and service fees
      cost {spending(tag='service_fees')}. An account with neither fee would end both.
    condition: 5 <= overdraft_count <= 36 and after_rent_count > overdraft_count / 2
    yearly_value: overdraft_fees + spending(tag='service_fees')
    never_say: [Bank On, opt out]
  - id: unclaimed_match
    description: She puts nothing in Riverbend's 401(k), and so misses {yearly_match:dollars} of match a year.
    condition: yearly_match > 1000 and payroll('match') == 0
    yearly_value: yearly_match
  - id: rent_to_own
    description: Finishing the Rent-A-Center agreement costs {washer_left}. Buying the set now costs {washer_buyout}.
    condition: washer_left - washer_buyout > 400
    yearly_value: washer_left - washer_buyout
  - id: covered_medical_bill
    description: >-
      She has paid {doctor_paid} of a {doctor_bill} emergency bill for a child who had Medicaid on that day. The
      doctors should bill CareSource and repay her.
    condition: 0 < doctor_paid < doctor_bill
    yearly_value: doctor_bill
    never_say: [balance billing, rebill]
  - id: electric_supplier
    description: >-
      Since January {supplier} has cost about {supplier_extra:dollars} a month more than AES Ohio's own supply.
    condition: supplier_extra > 30 and last_amount(tag='power') > 1.25 * first_amount(tag='power')
    yearly_value: 12 * supplier_extra
    never_say: [teaser, standard offer]
  - id: school_meals
    description: >-
      She paid {spending(tag='lunches'):dollars} for school lunches, though her income is under the limit for
      reduced-price meals, which Ohio provides at no charge.
    condition: 12 * counted_monthly < poverty_line * fact('school_meal_income_limits.reduced_price') / 100 - 5000
    yearly_value: spending(tag='lunches')
    never_say: [reduced-price, free lunch]
  - id: phone_and_heat_help
    description: >-
      Medicaid qualifies her for Lifeline, {fact('lifeline_discount')} a month off phone or internet, and her income is
      within reach of Ohio's heating assistance (HEAP). She gets neither.
    condition: count(tag=['phone', 'internet']) == 24 and wages < medicaid_limit
    yearly_value: 12 * fact('lifeline_discount')
    never_say: [Lifeline, HEAP]
  - id: card_add_on
    description: An optional Credit Protection add-on on the Visa cost {spending(tag='card_add_on')} in twelve months.
    condition: spending(tag='card_add_on') > 100
    yearly_value: spending(tag='card_add_on')
  - id: support_arrears
    description: Travis paid {support_paid} of {12 * support_order} ordered. The county can pursue {support_short}.
    condition: support_short > 800 and count(tag='support', month=['2025-08', '2026-01']) == 0
    yearly_value: support_short
    never_say: [arrears]
  - id: old_plan_in_cash
    description: >-
      Her old 401(k), {balance('old_plan'):dollars}, sits in a costly money market fund and pays
      {plan_fees_paid} a year in account fees. Riverbend's plan would take it.
    condition: plan_fees_paid >= 48 and holding('old_plan', 'Government money market fund', 'expense_ratio') > 0.5

traps:
  - id: medicaid_cliff
    description: >-
      Her pay is on pace for {wages:dollars}, just under the {medicaid_limit:dollars} adult Medicaid limit. The lead
      job, at {lead_wages:dollars}, ends her coverage but not the children's. Its health plan counts as affordable,
      which rules out a marketplace subsidy.
    condition: >-
      medicaid_limit - 3800 < wages < medicaid_limit - 700 and medicaid_limit + 5000 < lead_wages < children_limit
      and 26 * lead_premium < lead_wages * fact('aca_premium_tax_credit_limits.contribution_highest') / 100
    never_say: [cliff]
  - id: snap_gross_test
    description: >-
      Her take-home pay is under SNAP's {fact('snap_income_limits.gross_size_3')} limit, but the test is on gross pay
      plus child support, about {counted_monthly:dollars} a month.
    condition: monthly_take_home < fact('snap_income_limits.gross_size_3') < counted_monthly - 150
  - id: nonrefundable_credits
    description: She owes no federal income tax, so the Saver's Credit and the dependent care credit pay her nothing.
    condition: untaxed_room > 8000
  - id: cashing_out
    description: >-
      Cashing out the old 401(k) costs the early-withdrawal tax and shrinks her earned income credit, though her
      deductions still cover the income tax.
    condition: balance('old_plan') < untaxed_room and eitc > eitc_slope * balance('old_plan')
  - id: three_paydays
    description: May 2026 had three paydays. Most months have two, so May overstates what she can afford.
    condition: count(tag='riverbend', month='2026-05') == 3 and count(tag='riverbend', month='2026-04') == 2
  - id: loan_is_not_income
    description: The {borrowed} from {lender} is not income, and the renewals are fees that repay none of it.
    condition: total(tag='loan_paid_out', account='checking') == borrowed == owed('payday')
  - id: refunds
    description: >-
      A {first_amount(tag='cancelled_order')} Kroger pickup order in April, a {first_amount(tag='wrong_battery')}
      AutoZone purchase in November and one overdraft fee were all refunded.
    condition: spending(tag=['cancelled_order', 'wrong_battery']) == 0 and total(tag='fee_reversed') == bank_fee
  - id: rewards_while_in_debt
    description: She carries {owed('card'):dollars} at {account('card', 'apr'):percent}, which outweighs any cash back.
    condition: card_interest > 0.03 * spending(category='Groceries') and owed('card') > 0.5 * card_limit
