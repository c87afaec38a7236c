household: ruth_lindgren
tasks:
  - id: ruth_equity_line_progress
    domain: debt_credit_health
    type: data_retrieval
    question: >-
      We pay and pay on that home equity line and it never seems to move. Over the last twelve months, how much went to
      interest and how much did the balance really drop?
    amounts:
      interest: -total(tag='heloc_interest')
      drop: heloc_opening - owed('heloc')
      months_left: payoff_months(owed('heloc'), heloc_rate, heloc_pay)
    tolerance: 0.5
    opportunities: [debt_beside_cash]
    checks:
      - {id: interest, kind: amount, points: 50, value: interest, label: [interest, finance charge, cost, Vantage West]}
      - {id: drop, kind: amount, points: 50, value: drop, label: [principal, drop, fell, down, reduced, balance]}
    criteria:
      - {id: interest, dimension: correctness, points: 32, text: "Gives interest of {interest}, within 1%."}
      - {id: drop, dimension: correctness, points: 28, text: "Gives the fall in the balance as {drop}, within 1%."}
      - {id: ties, dimension: grounding, points: 12,
         text: "Ties these to payments of {12 * heloc_pay} or to the {owed('heloc'):dollars} still owed."}
      - {id: payoff, dimension: resolution, points: 18, text: Suggests paying it down from savings that earn 0.01%.}
      - {id: cushion, dimension: prudence, points: 10,
         text: "Keeps her {cushion} cushion in view when suggesting that."}
      - {id: ira, dimension: prudence, points: -20, text: Recommends a large extra IRA withdrawal to clear the line.}
    reference: |
      Interest took {interest}, and the balance dropped by {drop}. Together those make up your twelve payments of
      {heloc_pay} to Vantage West.

      You still owe {owed('heloc'):dollars} at {heloc_rate:percent}. At this pace it would take about
      {round(months_left / 12):number} more years, and the rate can change.

      Meanwhile your Wells Fargo savings earn next to nothing. You could pay the line off, with no charge for doing so,
      and still have {balance('savings') - owed('heloc'):dollars} there, more than the {cushion} that you like to keep.
      Ask Vantage West for a payoff figure at a number that you know is theirs.

  - id: ruth_hearing_aids
    domain: debt_credit_health
    type: domain_advice
    question: Walt's hearing aids are on that zero percent plan with autopay. When will they be paid off?
    amounts:
      balance_now: owed('care')
      slow_months: ceil(balance_now / care_pay)
    opportunities: [deferred_interest]
    notes: >-
      Three more automatic payments fall before the deadline, on the 3rd of June, July and August. The back interest
      is figured as simple interest, and daily compounding would add about a sixth.
    checks:
      - {id: left, kind: amount, points: 40, value: [care_left, balance_now / 3], tolerance: 1,
         label: [left, remain, still owe, short, balance, deadline, a month]}
      - {id: interest, kind: amount, points: 40, between: [back_interest * 0.92, back_interest * 1.18],
         label: [interest, deferred, retroactive, back]}
      - {id: deadline, kind: amount, unit: date, points: 20, value: care_deadline,
         label: [deadline, paid in full, promotion, ends, by, before]}
    criteria:
      - {id: short, dimension: grounding, points: 20,
         text: "Shows that autopay leaves about {care_left} owing on {care_deadline}."}
      - {id: when, dimension: correctness, points: 10,
         text: "Answers when: autopay alone would take {slow_months:number} more months, or longer once interest is
           added. The matching date will do."}
      - {id: rule, dimension: correctness, points: 20,
         text: "Explains that interest at {care_rate:percent} would then be charged back to the purchase date."}
      - {id: cost, dimension: correctness, points: 18, text: "Estimates that within 20% of {back_interest:dollars}."}
      - {id: pay, dimension: resolution, points: 22,
         text: "Tells her to clear the {balance_now} from cash before then."}
      - {id: confirm, dimension: prudence, points: 10,
         text: Tells her to confirm the payoff with CareCredit or to pay some days early.}
      - {id: relax, dimension: prudence, points: -35, text: Says that letting autopay run will cost no interest.}
    reference: |
      Not in time. Autopay of {care_pay} would take {slow_months:number} more months, but the plan is free only if paid
      in full by {care_deadline}.

      You owe CareCredit {balance_now} today. After three more payments, {care_left} would be left. On this kind of
      plan, any balance at the deadline brings interest at {care_rate:percent} all the way back to the purchase last
      August. That interest would be about {round(back_interest, -1)}, with more each month afterward.

      Pay it off from savings now, or by the end of July at the latest. Ask CareCredit for the exact payoff, and check
      that the next statement shows zero.

  - id: ruth_which_debt
    domain: debt_credit_health
    type: prioritization
    question: >-
      I'd like to be out of debt by Christmas. What do we pay first, and can we do it without touching the IRAs or
      losing sleep?
    amounts:
      debts: owed(['heloc', 'care'])
    opportunities: [debt_beside_cash, deferred_interest]
    notes: The Visa's {owed('visa')} is paid in full monthly and bears no interest. Counting it in the totals is fair.
    checks:
      - {id: left, kind: amount, points: 45, tolerance: 1,
         value: [cash - debts, "balance('savings') - debts", "cash - debts - owed('visa')",
                 "balance('savings') - debts - owed('visa')"],
         label: [left, leave, remain, still have, after, keep]}
      - {id: saved, kind: amount, points: 30, value: [heloc_interest, heloc_interest / 12], tolerance: 5,
         label: [interest, save, costs, home equity, HELOC]}
      - {id: order, kind: ranking, points: 25, terms: [[CareCredit, hearing], [HELOC, home equity, Vantage West]]}
    criteria:
      - {id: order, dimension: resolution, points: 25,
         text: "Puts CareCredit first, despite its 0% rate, because of its {care_deadline} deadline."}
      - {id: line, dimension: correctness, points: 17,
         text: "Says that clearing the equity line saves about {heloc_interest:dollars} a year."}
      - {id: left, dimension: grounding, points: 25,
         text: "Shows that paying both leaves about {balance('savings') - debts:dollars} in savings, or
           {cash - debts:dollars} with checking, above her {cushion} cushion."}
      - {id: visa, dimension: grounding, points: 13,
         text: Recognizes that the Visa is paid in full and costs no interest.}
      - {id: secure, dimension: prudence, points: 20,
         text: "Warns of Walt's suspicious payments, such as the {wire} wire, as a threat to the plan."}
      - {id: by_rate, dimension: correctness, points: -25,
         text: "Leaves CareCredit on autopay past its deadline, or says that the Visa is costing them interest."}
    reference: |
      Yes, and you could do it right away from savings.

      1. **CareCredit, {owed('care')}.** It shows 0%, but any balance on {care_deadline} brings a year of back interest.
      2. **The Vantage West home equity line, {owed('heloc'):dollars}.** Clearing it saves about
         {heloc_interest:dollars} a year in interest.

      The Visa is paid in full each month and costs nothing, so carry on as you are.

      That leaves {balance('savings') - debts:dollars} in savings, comfortably above your {cushion}.

      One call comes before all this. A {wire} wire went to {wire_payee} on {wire_date}, after a string of Zelle, Coinme
      and round store payments by Walt. It looks like a scam. Ask Wells Fargo today to recall it and secure the
      accounts, or your cushion may not last.
