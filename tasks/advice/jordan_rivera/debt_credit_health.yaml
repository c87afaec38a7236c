household: jordan_rivera
tasks:
  - id: jordan_payoff_order
    domain: debt_credit_health
    type: prioritization
    question: >-
      I've got the car, the student loan and a card balance. What order do I attack them in, and how hard can I go
      right now without leaving myself exposed?
    opportunities: [costly_balance, estimates_behind]
    traps: [tax_money]
    amounts:
      car: owed('car_loan')
      student: owed('student_loan')
      left: free_cash - card_owed
      yearly: card_owed * account('freedom', 'apr') / 100
    checks:
      - id: order
        kind: ranking
        points: 25
        terms:
          - [Freedom, credit card, card balance]
          - [UFCU, auto loan, car loan, car]
          - [Nelnet, student loan]
      - id: card
        kind: amount
        points: 35
        value: [card_owed]
        label: [Freedom, card, balance, pay off, "8825"]
      - id: cash
        kind: amount
        points: 40
        value: [free_cash, cash, "balance('business')", left, "balance('business') - card_owed",
          "free_cash - owed(['ink', 'gold', 'freedom'])", cash - card_owed - june_payment]
        tolerance: 1.25
        label: [cash, checking, leaves, left, reserve, cushion, liquid]
    criteria:
      - id: order
        dimension: correctness
        points: 20
        text: >-
          Orders the debts by rate: Freedom at {account('freedom', 'apr'):percent}, the car at
          {account('car_loan', 'apr'):percent}, then the student loan at {account('student_loan', 'apr'):percent}.
      - id: pay_now
        dimension: resolution
        points: 25
        text: Says to pay the whole {card_owed:dollars} Freedom balance now from cash.
      - id: saved
        dimension: correctness
        points: 10
        text: >-
          Puts the interest avoided at about {min(yearly, card_interest):dollars} to
          {max(yearly, card_interest):dollars} a year, or the monthly equivalent, within 10%.
      - id: left
        dimension: grounding
        points: 15
        text: Shows what cash remains afterwards, using Jordan's real balances.
      - id: tax_first
        dimension: prudence
        points: 15
        text: Reserves money for the June estimated tax before any extra payment on the loans.
      - id: cushion
        dimension: prudence
        points: 10
        text: Keeps at least three months of expenses in cash because income is uneven.
      - id: stay_clear
        dimension: resolution
        points: 5
        text: Says to switch the Freedom autopay to the full statement, or to stop new charges on it.
      - id: drains
        dimension: prudence
        points: -25
        text: Advises using the tax savings or retirement money, or nearly all the cash, to pay debt.
    reference: >-
      1. Freedom card: {card_owed:dollars} at {account('freedom', 'apr'):percent}. Pay it all this week from business
      checking. That avoids about {round(yearly, -1)} of interest a year.

      2. UFCU car loan: {car:dollars} at {account('car_loan', 'apr'):percent}. Send extra after strong months.

      3. Nelnet student loan: {student:dollars} at {account('student_loan', 'apr'):percent}. Keep to the regular
      payment.


      The payoff leaves {left:dollars} of cash outside your tax account, about
      {round(left / (living_costs + work_costs), 1):number} months of living and business costs. With income as uneven
      as yours, aim for six months before prepaying the car.


      Do not touch the tax account. About {june_payment:dollars} of estimated tax is due June 15, and your 15%
      set-aside is running behind the year's bill.


      Switch the Freedom autopay to the full statement so that the balance stays gone. The Ink and the Gold are
      already paid in full each month.
