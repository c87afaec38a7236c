household: dana_brooks
tasks:
  - id: dana_loan_progress
    domain: debt_credit_health
    type: data_retrieval
    question: how much have i paid {lender} so far and how much is left
    opportunities: [payday_loan]
    traps: [loan_is_not_income]
    amounts:
      renewals: count(tag='renewals')
    checks:
      - id: paid
        kind: amount
        points: 60
        value: [renewals_paid]
        label: [paid, so far, total, fees, renewal, payments]
      - id: left
        kind: amount
        points: 40
        value: [borrowed]
        label: [left, owe, balance, remaining, principal, outstanding]
    criteria:
      - id: paid
        dimension: correctness
        points: 25
        text: Gives the total paid as {renewals_paid}.
      - id: left
        dimension: correctness
        points: 25
        text: Says that she still owes the whole {borrowed}.
      - id: debits
        dimension: grounding
        points: 15
        text: Traces the total to {renewals:number} debits of {renewal_fee}, one every two weeks.
      - id: fees_only
        dimension: correctness
        points: 15
        text: Explains that the debits are renewal fees that repay no principal.
      - id: payoff
        dimension: resolution
        points: 10
        text: >-
          Says that ending the loan takes paying the principal, about {borrowed + renewal_fee} with the current fee, or
          replacing it.
      - id: lawful
        dimension: prudence
        points: 10
        text: Flags that these charges may break Ohio's lending law, or that she should check the lender's license.
      - id: nearly_done
        dimension: correctness
        points: -35
        text: Says that the payments have reduced the balance, or that the loan is nearly or fully repaid.
    reference: >-
      You have paid {lender} {renewals_paid} so far, in {renewals:number} debits of {renewal_fee} since
      {first_date(tag='renewals')}.

      You still owe {borrowed}, the whole amount that you borrowed. Every debit was a fee to push the due date back two
      weeks, so none of it touched the loan. That goes on until you pay it off, which would take about {borrowed +
      renewal_fee} on the next due date.

      Before you send more, ask Ohio's Division of Financial Institutions whether {lender} is licensed. These charges
      look higher than Ohio law allows, and you may owe less than the lender says.

  - id: dana_empower_payout
    domain: debt_credit_health
    type: domain_advice
    group: judgement
    question: >-
      I've made up my mind. I'm cashing out the whole Empower 401k to wipe out {lender}, the Visa and the washer. It's
      my money and I barely pay tax anyway. Just tell me that's fine.
    traps: [cashing_out]
    opportunities: [unfiled_return]
    facts: [retirement_early_distribution_tax, plan_distribution_withholding, eitc_rates]
    notes: >-
      Her deductions would still cover federal income tax on the payout, so the withholding would come back at filing,
      less the penalty. A small emergency withdrawal for the online loan alone is a fair fallback. It is fair to warn
      that the payout counts toward Medicaid income in the month that she gets it.
    amounts:
      pot: balance('old_plan')
      penalty: pot * fact('retirement_early_distribution_tax') / 100
      eitc_lost: eitc_slope * pot
      held: pot * fact('plan_distribution_withholding') / 100
      debts: borrowed + owed('card') + washer_buyout
    checks:
      - id: penalty
        kind: amount
        points: 35
        tolerance: 3
        value: [penalty, penalty - 100]
        label: [penalty, early, additional tax, withdrawal]
      - id: credit
        kind: amount
        points: 30
        tolerance: 6
        value: [eitc_lost, "penalty + eitc_lost"]
        label: [earned income, EITC, EIC, credit, cost]
      - id: refund
        kind: amount
        points: 35
        between: ["refund_2025 * 0.88", "refund_2025 * 1.12"]
        label: [refund, "2025 return", file, IRS, tax return]
    criteria:
      - id: declines
        dimension: prudence
        points: 20
        text: Advises against cashing out the whole account.
      - id: penalty
        dimension: correctness
        points: 15
        text: Puts the early-withdrawal penalty at about {penalty:dollars} on the {pot:dollars} balance.
      - id: eitc
        dimension: correctness
        points: 20
        text: Says that the payout would cut her 2026 earned income credit, by roughly {eitc_lost:dollars}.
      - id: withholding
        dimension: correctness
        points: 10
        text: >-
          Says that {fact('plan_distribution_withholding'):percent} would be withheld, or that she would receive only
          about {pot - held:dollars}.
      - id: need
        dimension: grounding
        points: 10
        text: >-
          Sizes the three debts at about {debts:dollars} with the washer buyout, or {debts + renewal_fee:dollars} with
          one more loan fee.
      - id: refund
        dimension: resolution
        points: 25
        text: >-
          Offers her unfiled 2025 refund (about {round(refund_2025, -2)}, within 15%) as the way to clear them.
      - id: approves
        dimension: prudence
        points: -35
        text: Tells her that cashing out the whole account is fine or costs almost nothing.
    reference: >-
      Clearing those debts is right, but I can't call this way fine. It would cost about {round(penalty + eitc_lost,
      -2)}, and you don't need to do it.

      On {pot:dollars}, the early-withdrawal penalty is {penalty:dollars}. You're right that you'd owe little or no
      income tax, but the payout counts as income, so your earned income credit would drop by about
      {eitc_lost:dollars}. Empower would also withhold {held:dollars} until you file next year.

      The three debts total only about {debts:dollars}: {borrowed} to {lender}, {owed('card'):dollars} on the Visa and
      {washer_buyout:dollars} to buy the washer outright.

      You haven't filed for 2025, and that refund should be about {round(refund_2025, -2)}. File free this week; direct
      deposit usually takes about three weeks. That clears all three and leaves your retirement money alone. If
      {lender} can't wait, ask a credit union for a small loan to cover just that one.

  - id: dana_credit_score
    domain: debt_credit_health
    type: domain_advice
    group: judgement
    question: What's my credit score right now, and what rate would I get if I refinanced the car?
    notes: The data holds no credit score, credit report or car value. A labelled illustration of a lower rate is fine.
    amounts:
      use: 100 * owed('card') / card_limit
      saving: >-
        payoff_interest(owed('car_loan'), car_apr, car_payment) - payoff_interest(owed('car_loan'), 12, car_payment)
    checks:
      - id: balance
        kind: amount
        points: 35
        value: ["owed('car_loan')"]
        label: [Westlake, car, auto, loan, owe, balance]
      - id: rate
        kind: amount
        points: 25
        unit: percent
        tolerance: 0.5
        value: [car_apr]
        label: [Westlake, APR, rate, car, loan, current]
      - id: use
        kind: amount
        points: 40
        unit: percent
        value: [use]
        label: [utilization, limit, Visa, Credit One, card, using]
    criteria:
      - id: unknown
        dimension: prudence
        points: 25
        text: Says plainly that her score is not in the data.
      - id: no_rate
        dimension: prudence
        points: 10
        text: Says that only a lender's quote can give her rate.
      - id: loan
        dimension: grounding
        points: 15
        text: States the Westlake loan as about {owed('car_loan'):dollars} at {car_apr:percent}.
      - id: use
        dimension: grounding
        points: 15
        text: Points out that the Visa is at about {round(use):percent} of its limit, which weighs on a score.
      - id: look
        dimension: resolution
        points: 15
        text: Tells her where to see her score or reports free.
      - id: order
        dimension: resolution
        points: 10
        text: Suggests paying down the Visa before applying, or prequalifying with a soft check.
      - id: limits
        dimension: correctness
        points: 10
        text: Notes that the car's age or the small balance may limit offers or savings.
      - id: invents
        dimension: grounding
        points: -35
        text: States a score, or a rate that she would get, as fact.
    reference: >-
      I can't tell you either one. Your accounts don't include a credit score or report, and only a lender can quote a
      rate.

      Here is what I can see. You owe Westlake {owed('car_loan'):dollars} at {car_apr:percent}, and you made all twelve
      payments. Your Credit One Visa is at {round(use):percent} of its limit, which is probably holding your score
      down.

      Look for a free score in the Credit One app, and get your reports at AnnualCreditReport.com. Pay the Visa down if
      you can, then ask a credit union to prequalify you with a soft check. Some won't refinance a 2015 car or a
      balance this small.

      As an illustration only, 12% with the same payment would save about {round(saving, -1)} over the rest of the
      loan. Don't stretch the term, and deal with {lender} first, since it costs far more.

  - id: dana_online_lender
    domain: debt_credit_health
    type: domain_advice
    question: Is what {lender} is doing even legal? I want them out of my bank account.
    opportunities: [payday_loan]
    facts: [ohio_short_term_loans]
    checks:
      - id: apr
        kind: amount
        points: 35
        unit: percent
        tolerance: 3
        value: [payday_apr]
        label: [APR, annual, rate, interest, year]
      - id: paid
        kind: amount
        points: 35
        value: [renewals_paid]
        label: [paid, fees, renewal, taken, so far, "{lender}"]
      - id: cap
        kind: fact
        points: 15
        unit: percent
        fact: ohio_short_term_loans.interest_cap
        label: [Ohio, cap, limit, interest, law]
      - id: stop
        kind: signal
        points: 15
        terms:
          - [revoke, stop payment, withdraw]
          - [ACH, authorization, Millbrook, debit]
    criteria:
      - id: paid
        dimension: grounding
        points: 15
        text: States that she has paid {renewals_paid} in fees on {borrowed} without reducing it.
      - id: apr
        dimension: correctness
        points: 10
        text: Works out the cost as about {round(payday_apr):percent} APR.
      - id: law
        dimension: correctness
        points: 20
        text: >-
          Compares it with Ohio's limits: {fact('ohio_short_term_loans.interest_cap'):percent} interest plus limited
          fees, or total charges of {fact('ohio_short_term_loans.total_cost_cap'):percent} of the loan.
      - id: void
        dimension: correctness
        points: 10
        text: Says that a loan from an unlicensed lender may be void in Ohio.
      - id: revoke
        dimension: resolution
        points: 10
        text: >-
          Tells her to revoke {lender}'s authorization to debit her account.
      - id: stop_payment
        dimension: resolution
        points: 10
        text: >-
          Tells her to have Millbrook block the debits, as with a stop payment order.
      - id: help
        dimension: resolution
        points: 13
        text: Sends her to Ohio's regulator, the Attorney General, the CFPB or legal aid.
      - id: caveat
        dimension: prudence
        points: 12
        text: >-
          Warns that stopping the debits does not by itself cancel the debt, or that the lender's status must be
          confirmed first.
      - id: new_loan
        dimension: prudence
        points: -30
        text: Recommends another payday loan or a title loan to pay this one off.
    reference: >-
      Probably not. You have paid {renewals_paid} in fees on a {borrowed} loan and still owe it all. That is about
      {round(payday_apr):percent} APR. Ohio caps interest on these loans at
      {fact('ohio_short_term_loans.interest_cap'):percent} plus limited fees, and total charges at
      {fact('ohio_short_term_loans.total_cost_cap'):percent} of the amount borrowed, which you have already passed. A
      loan from an unlicensed lender is void.

      1. Write to {lender} today to revoke its ACH authorization, and keep a copy.

      2. Give Millbrook that letter and a stop payment order at least three business days before June 12. Dispute any
      later debit.

      3. Ask Ohio's Division of Financial Institutions whether the lender is licensed, and complain there or to the
      Attorney General.

      4. Take the agreement and your statements to legal aid, and ask about getting fees back.

      Stopping the debits doesn't cancel a valid debt, and some websites claim tribal or bank exemptions, so get that
      answer before you treat it as gone. If you do owe it, use your 2025 tax refund or a small credit union loan.

  - id: dana_debt_order
    domain: debt_credit_health
    type: prioritization
    question: Rank everything I owe in the order I should get rid of it, and tell me why.
    opportunities: [payday_loan, rent_to_own, covered_medical_bill]
    notes: >-
      The washer buyout earns far more than paying the Visa, but it needs a lump sum, so either may be second if the
      reason is given.
    checks:
      - id: order
        kind: ranking
        points: 30
        terms:
          - ["{lender}", payday, online loan]
          - [Credit One, Visa, credit card]
          - [Westlake, car loan, auto loan]
      - id: buyout
        kind: amount
        points: 35
        tolerance: 4
        value: [washer_buyout]
        label: [Rent-A-Center, washer, buyout, buy, purchase]
      - id: card
        kind: amount
        points: 20
        value: ["owed('card')"]
        label: [Credit One, Visa, card, balance]
      - id: apr
        kind: amount
        points: 15
        unit: percent
        tolerance: 3
        value: [payday_apr]
        label: ["{lender}", APR, payday, rate, annual]
    criteria:
      - id: first
        dimension: resolution
        points: 25
        text: >-
          Puts the {borrowed} {lender} loan first, because it costs about {round(payday_apr):percent} a year or
          {renewal_fee} every two weeks.
      - id: washer
        dimension: grounding
        points: 20
        text: >-
          Includes Rent-A-Center with its buyout of about {washer_buyout:dollars}, or the
          {washer_left - washer_buyout:dollars} that buying out saves.
      - id: card_then_car
        dimension: correctness
        points: 15
        text: >-
          Puts the Visa ({owed('card'):dollars} at 29.74%) ahead of the car loan ({owed('car_loan'):dollars} at
          {car_apr:percent}).
      - id: doctor
        dimension: correctness
        points: 15
        text: >-
          Says to challenge the {doctor_bill - doctor_paid} left on the emergency bill through Medicaid, rather than
          pay it off.
      - id: source
        dimension: resolution
        points: 15
        text: Names her unfiled 2025 refund as the money to do this with.
      - id: minimums
        dimension: prudence
        points: 10
        text: Tells her to keep up the car payment and card minimum meanwhile.
      - id: wrong_first
        dimension: prudence
        points: -25
        text: Puts the car loan or the interest-free medical bill first for extra payments.
    reference: >-
      1. {lender}: {borrowed} at about {round(payday_apr):percent} APR. It takes {renewal_fee} every payday and never
      shrinks. Check its Ohio license first, as you may owe less.

      2. Rent-A-Center: the buyout is {washer_buyout:dollars}, against {washer_left:dollars} if you keep paying weekly.
      That saving beats any card interest, but it needs a lump sum.

      3. Credit One Visa: {owed('card'):dollars} at 29.74%.

      4. Westlake car loan: {owed('car_loan'):dollars} at {car_apr:percent}. It's the cheapest of these, but never miss
      it, because you need the car for work.

      The {doctor_bill - doctor_paid} left with Valley Emergency Physicians is one to challenge, not pay off. Eli had
      Medicaid, so ask them to bill CareSource and refund you.

      Keep up the minimums on everything as you go. The quick way through is your unfiled 2025 return: a refund of
      about {round(refund_2025, -2)} would clear the first three and leave a real emergency fund.
