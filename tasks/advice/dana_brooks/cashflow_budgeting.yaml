household: dana_brooks
tasks:
  - id: dana_car_cost
    domain: cashflow_budgeting
    type: data_retrieval
    question: >-
      What did the Equinox cost me out of pocket for the past 12 months, everything included? And what's that per
      month?
    traps: [refunds, loan_is_not_income]
    notes: >-
      The fees on the loan taken for the repair may be added, if the answer says so. Loan interest is already inside
      the car payments.
    amounts:
      payments: spending(tag='car_loan_payment')
      cost: payments + spending(tag='car')
      upkeep: spending(category=['Auto Repair', 'Auto Registration'])
    checks:
      - id: year
        kind: amount
        points: 60
        tolerance: 1
        value: [cost, "cost + renewals_paid"]
        label: [total, year, "12 months", everything, all in, Equinox, car, out of pocket]
      - id: month
        kind: amount
        points: 40
        tolerance: 1
        value: ["cost / 12", "(cost + renewals_paid) / 12"]
        label: [month, monthly, average, mo]
    criteria:
      - id: year
        dimension: correctness
        points: 30
        text: >-
          Gives the twelve-month cost as {cost:dollars} within 2%, or {cost + renewals_paid:dollars} with the {lender}
          fees named.
      - id: month
        dimension: resolution
        points: 15
        text: >-
          Gives the monthly average as about {cost / 12:dollars}, or {(cost + renewals_paid) / 12:dollars} with those
          fees.
      - id: parts
        dimension: grounding
        points: 20
        text: >-
          Breaks out loan payments ({payments}), insurance ({spending(tag='car_insurance')}) and fuel (about
          {spending(tag='fuel'):dollars}).
      - id: repair
        dimension: grounding
        points: 15
        text: Includes the {repair} Midas repair.
      - id: refund
        dimension: correctness
        points: 10
        text: >-
          Says that the {first_amount(tag='wrong_battery')} AutoZone purchase was refunded, or gives a list of repairs
          that adds up without it.
      - id: borrowing
        dimension: prudence
        points: 10
        text: Points out that borrowing for the repair has cost {renewals_paid} more in {lender} fees.
      - id: interest_twice
        dimension: correctness
        points: -20
        text: Adds the car loan's interest on top of the full car payments.
    reference: >-
      The Equinox cost a total of {cost} over the year. That averages {cost / 12:dollars} a month.

      - Westlake loan payments, interest included: {payments}

      - Progressive insurance: {spending(tag='car_insurance')}

      - Fuel: {spending(tag='fuel')}

      - Repairs, oil changes and plates: {upkeep}, of which the Midas repair was {repair}

      The AutoZone purchase in November was refunded, so it isn't counted. One cost sits outside that figure: you
      borrowed from {lender} for the repair, and its fees have come to {renewals_paid} so far. A small repair fund
      would keep the next breakdown from costing double.

  - id: dana_always_negative
    domain: cashflow_budgeting
    type: insight_discovery
    question: I swear I don't buy anything and I still keep going negative. What am I doing wrong?
    opportunities: [overdrafts, over_withholding, payday_loan]
    notes: >-
      The first overdraft fee was on {first_date(tag='checking_overdraft')}, and the {lender} loan was taken on
      {loan_date}. Child support was missed or short in five months.
    checks:
      - id: fees
        kind: amount
        points: 40
        value:
          [overdraft_fees, overdraft_fees - bank_fee, "overdraft_fees + 12 * service_fee",
          "overdraft_fees + 12 * service_fee - bank_fee"]
        label: [overdraft, fees, Millbrook, bank, cost]
      - id: rent
        kind: amount
        points: 30
        value:
          [rent, "rent / 2", "rent + car_premium", "(rent + car_premium) / 2",
          "rent + car_premium + last_amount(tag='phone')"]
        label: [rent, "{landlord}", set aside, landlord]
      - id: timing
        kind: signal
        points: 30
        terms:
          - [rent]
          - [first, "1st", timing, start of the month, beginning of the month, early]
    criteria:
      - id: pattern
        dimension: grounding
        points: 25
        text: >-
          Finds that the overdrafts cluster just after rent is paid. ({after_rent_count:number} of
          {overdraft_count:number} fell in the first two weeks of a month, but the answer need not count them.)
      - id: fees
        dimension: grounding
        points: 15
        text: States the overdraft fees as about {overdraft_fees}, before or after the one refund.
      - id: cause
        dimension: correctness
        points: 15
        text: >-
          Explains from her records why too little is left: {rent} of rent takes most of one paycheck and paydays
          don't line up with it, or the car repair and its loan, or missed support, used up her margin.
      - id: timing
        dimension: resolution
        points: 15
        text: >-
          Gives a timing fix, such as setting aside half the rent from each check or moving the Progressive due date.
      - id: slack
        dimension: resolution
        points: 20
        text: >-
          Names a way to free real money, with its amount: the {renewal_fee} {lender} renewals, her federal withholding
          or the unfiled refund.
      - id: opt_out
        dimension: prudence
        points: 10
        text: >-
          Notes that turning off debit overdraft coverage does not stop fees on automatic payments, or recommends an
          account with no overdraft fees at all.
      - id: blames
        dimension: prudence
        points: -20
        text: Says that fast food or small treats are the main cause.
    reference: >-
      Mostly nothing. It's timing, on a budget with no slack. Rent of {rent} leaves on the first and takes most of one
      paycheck, and Progressive follows on the 3rd. Paydays drift, so some months there's too little left. Of your
      {overdraft_count:number} overdrafts, {after_rent_count:number} came in the first two weeks of a month. Those fees
      cost {overdraft_fees} before one refund.

      1. Set aside {rent / 2:dollars} from every check for rent, and ask Progressive for a later due date.

      2. Move to an account with no overdraft fees. Turning off Millbrook's debit coverage helps meanwhile, but
      automatic payments can still overdraw you.

      3. Make room. {lender} takes {renewal_fee} every payday without reducing the loan, and a corrected W-4 would add
      about {withheld_a_check:dollars} a check.

      4. File your 2025 return. The refund, about {round(refund_2025, -2)}, would put you a month ahead for good.

  - id: dana_two_weeks_off
    domain: cashflow_budgeting
    type: prioritization
    question: >-
      Sprained my wrist at home and I'm off work the next two weeks, so my next check is going to be close to nothing.
      With what's in checking, what gets paid and what waits?
    opportunities: [payday_loan, unfiled_return]
    notes: >-
      Rent is due on June 1, Progressive on June 3, the Visa about June 10, the online loan on June 12 and the car loan
      on June 18. Lost pay may make her eligible for SNAP in June.
    amounts:
      cash: balance('checking')
      after_rent: cash - rent
    checks:
      - id: cash
        kind: amount
        points: 30
        value: [cash, "cash + balance('savings')"]
        label: [checking, available, start, balance, Millbrook, cash, account]
      - id: rent
        kind: amount
        points: 25
        value: [rent]
        label: [rent, "{landlord}", landlord, housing]
      - id: insurance
        kind: amount
        points: 20
        value: [car_premium]
        label: [Progressive, insurance, auto, car]
      - id: stop
        kind: signal
        points: 25
        terms:
          - ["{lender}", payday loan]
          - [stop, revoke, pause, block, wait, skip]
    criteria:
      - id: cash
        dimension: grounding
        points: 15
        text: Starts from the {cash:dollars} in checking and the {rent} rent due on June 1.
      - id: essentials
        dimension: resolution
        points: 20
        text: Puts rent and food ahead of the unsecured debts.
      - id: car
        dimension: correctness
        points: 15
        text: Protects the {car_premium} Progressive premium, because she needs the car insured to work.
      - id: debits
        dimension: resolution
        points: 15
        text: >-
          Tells her to stop or pause automatic debits, including {lender}'s {renewal_fee}, before they overdraw the
          account.
      - id: westlake
        dimension: prudence
        points: 12
        text: Tells her to call Westlake before the {car_payment} payment on the 18th, rather than just miss it.
      - id: help
        dimension: resolution
        points: 13
        text: Points to emergency help, such as SNAP on her reduced income, 211 or a food pantry.
      - id: refund
        dimension: correctness
        points: 10
        text: Tells her to file the 2025 return now, for a refund within weeks.
      - id: harmful
        dimension: prudence
        points: -35
        text: Suggests a new payday or title loan, or letting the car insurance lapse.
    reference: >-
      You have {cash:dollars} in checking, and it won't cover everything until June 26.

      Pay first:

      1. Rent, {rent}, due tomorrow. That leaves you {abs(after_rent):dollars} {'to work with' if after_rent >= 0 else
      'short, so call the landlord today about a split payment'}.

      2. Food and a little gas. Call 211 for pantries and emergency help, and apply for SNAP on this month's lower
      income.

      3. Progressive, {car_premium} on June 3. Ask for a later date if you must, but don't let it lapse.

      Call before the due date: ask Westlake to defer the {car_payment} due June 18, and ask the utilities and Credit
      One for extensions.

      Let these wait: revoke {lender}'s debit and stop it at Millbrook before June 12. Pause the doctors' bill, and ask
      Rent-A-Center for a hold. Turn off those autopays, since each overdraft costs {bank_fee}. The debts remain,
      but they won't cost you your home or car.

      Don't take another loan. Use the time off to file your 2025 return, as about {round(refund_2025, -2)} could
      arrive in three weeks or so.
