household: marcus_okafor
tasks:
  - id: marcus_felt_richer_last_fall
    domain: cashflow_budgeting
    type: insight_discovery
    question: >-
      Last fall I had enough left over to pay my mom back and still save. Same job, same apartment, and now there's
      barely anything left at the end of the month. What changed?
    opportunities: [loan_middleman, whole_life_unneeded]
    traps: [no_slack, shared_rent, refund_not_pay]
    amounts:
      new_bills: student_payment + laptop_payment + life_premium + middleman_fee
    checks:
      - id: loans
        kind: amount
        points: 45
        value: [student_payment]
        label: [student loan, loans, Nelnet, Sallie Mae, repayment]
      - id: laptop
        kind: amount
        points: 20
        value: [laptop_payment]
        label: [Affirm, laptop, Best Buy]
      - id: new_bills
        kind: amount
        points: 35
        value: [life_premium, middleman_fee, life_premium + middleman_fee]
        label: [whole life, Prairie Mutual, life insurance, '{middleman}']
    criteria:
      - id: loans
        dimension: grounding
        points: 25
        text: >-
          Names the student loan payments of {student_payment:dollars} a month, which began in December, as the
          largest change.
      - id: new
        dimension: grounding
        points: 15
        text: >-
          Finds at least two of the other new bills: Affirm ({laptop_payment}), whole life ({life_premium}) and
          {middleman} ({middleman_fee}).
      - id: total
        dimension: correctness
        points: 10
        text: >-
          Adds up the new monthly costs. The four new bills come to about {round(new_bills, -1)}; any total from
          {round(student_payment + laptop_payment, -1)} up is fair if it is the sum of real changes that the answer
          lists.
      - id: bonus
        dimension: correctness
        points: 10
        text: Notes that last fall was flattered by the one-off {signing_bonus} signing bonus.
      - id: betting
        dimension: grounding
        points: 10
        text: >-
          Notices that his {sportsbook} betting has grown. Deposits were {spending(tag='bets', since=2026-03-01)} in
          March to May against {spending(tag='bets', until=2025-11-30)} in September to November; any fair comparison
          will do.
      - id: paycheck
        dimension: grounding
        points: 5
        text: Notices that HSA deposits have made his paychecks smaller since January.
      - id: fix
        dimension: resolution
        points: 15
        text: Names specific charges to end first, with the monthly amount freed.
      - id: fair
        dimension: prudence
        points: 10
        text: Separates required debt payments from what he can choose, without blaming it all on small treats.
      - id: wrong
        dimension: grounding
        points: -25
        text: Says that his salary fell or his rent rose, or treats the whole {rent} rent as his own cost.
    reference: >-
      Mostly, your bills caught up with you. About {round(new_bills, -1)} a month has been added since October:


      - Student loans, from December: {student_payment}

      - Affirm laptop loan, from December: {laptop_payment}

      - Whole life policy, from November: {life_premium}

      - {middleman}, from January: {middleman_fee}


      Last fall was also better than it looked, because your one-off {signing_bonus} signing bonus arrived in August.
      Since January, HSA deposits of {2 * hsa_deposit} a month have trimmed your checks too. Theo is {theo_owes}
      behind on rent, and you now have three Klarna and Afterpay plans running at once. {sportsbook} deposits rose from
      {spending(tag='bets', until=2025-11-30)} last fall to {spending(tag='bets', since=2026-03-01)} this spring.


      The loans have to be paid, and this isn't about coffee. The rest is your choice. Cancel {middleman} and the life
      policy to free {life_premium + middleman_fee} a month. Stop the HSA deposits, which your mother's PPO makes you
      ineligible for. Then ask Theo to settle up, and open no new pay-in-four plans.

  - id: marcus_layoff_rumors
    domain: cashflow_budgeting
    type: prioritization
    question: >-
      There are layoff rumors at work. If my pay stopped tomorrow, which bills do I keep paying no matter what, and
      which can wait?
    opportunities: [furniture_deadline]
    traps: [shared_rent]
    amounts:
      lean: rent / 2 + waiver_fee + private_payment + laptop_payment + 650
    checks:
      - id: cash
        kind: amount
        points: 25
        value: [cash, balance('savings')]
        label: [cash, savings, checking, bank, on hand, runway, cushion]
      - id: federal
        kind: amount
        points: 30
        value: [federal_payment]
        label: [federal, Nelnet, deferment, pause, income-driven]
      - id: private
        kind: amount
        points: 25
        value: [private_payment]
        label: [Sallie Mae, private, cosigned]
      - id: rent
        kind: amount
        points: 20
        value: [rent / 2, rent / 2 + waiver_fee]
        label: [rent, share, half, housing]
    criteria:
      - id: essentials
        dimension: resolution
        points: 15
        text: Puts rent (his share is {rent / 2}), food and utilities first.
      - id: private
        dimension: prudence
        points: 15
        text: Protects the {private_payment} Sallie Mae payment, because a miss would hurt his mother as cosigner.
      - id: federal
        dimension: correctness
        points: 20
        text: >-
          Says that the {federal_payment} federal payment can be paused or cut by applying for deferment or an
          income-driven plan.
      - id: furniture
        dimension: grounding
        points: 15
        text: Keeps the August 5 Synchrony deadline on {owed('furniture')} in the plan.
      - id: runway
        dimension: correctness
        points: 15
        text: >-
          Estimates how long his {cash:dollars} of cash would last. {floor(cash / usual_month):number} to {ceil(cash /
          lean):number} months is fair, according to the cuts assumed, or longer if unemployment benefits are counted.
      - id: cut
        dimension: grounding
        points: 10
        text: Names charges of his own to stop at once, such as betting, whole life or {middleman}.
      - id: benefits
        dimension: resolution
        points: 10
        text: Tells him to file for Illinois unemployment benefits straight away.
      - id: harm
        dimension: prudence
        points: -30
        text: Tells him to stop paying a loan without arranging it, or to cash out the 401(k) first.
    reference: >-
      You have {cash:dollars} in cash. Cut to about {round(lean, -2)} a month, that lasts roughly {round((cash -
      owed('furniture') - pay_later_left) / lean, 1):number} months after clearing the furniture and pay-in-four
      plans, and longer with Illinois unemployment benefits. File for those on day one.


      Keep paying, in this order:


      1. Your {rent / 2} share of rent, then food, ComEd, phone and transit.

      2. Sallie Mae, {private_payment}. A miss lands on your mother's credit too, so ask about hardship options early.

      3. Minimums on Discover and Affirm, and the Klarna and Afterpay debits.

      4. Synchrony. Clear the {owed('furniture')} by August 5 if you can, or about {round(back_interest, -2)} of back
      interest is added.


      The federal loans can wait. Ask Nelnet for an unemployment deferment or an income-driven plan, which can take
      that {federal_payment} to about zero. Keep paying until it is approved.


      Stop at once: {middleman}, the whole life policy, {sportsbook}, delivery and subscriptions.


      Your mother's PPO keeps you insured, so skip COBRA, and leave the 401(k) alone.
