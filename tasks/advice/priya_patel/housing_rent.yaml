household: priya_patel
tasks:
  - id: priya_mortgage_breakdown
    domain: housing_rent
    type: data_retrieval
    question: >-
      It feels like the mortgage never goes down. Over our last 12 payments, how much did we send {servicer}
      altogether,
      and where did it all go?
    tolerance: 1
    amounts:
      sent: spending(category='Mortgage')
      interest: -total(tag='mortgage_interest')
      principal: owed_at_start - owed('mortgage')
      escrowed: spending(tag='escrow')
    opportunities: [pmi_removal]
    checks:
      - {id: sent, kind: amount, points: 35, value: sent,
         label: [total, altogether, sent, paid, "{servicer}", payments]}
      - {id: principal, kind: amount, points: 35, value: principal,
         label: [principal, balance, paid down, reduced, equity]}
      - {id: interest, kind: amount, points: 30, value: interest, label: [interest, finance charge, borrowing, lender]}
    criteria:
      - {id: sent, dimension: correctness, points: 25, text: "Gives the total, escrow included, as {sent}, within 1%."}
      - {id: principal, dimension: correctness, points: 20,
         text: "Gives the principal repaid as {principal}, within 1%."}
      - {id: interest, dimension: correctness, points: 15, text: "Gives the interest as {interest}, within 1%."}
      - {id: escrow, dimension: grounding, points: 15,
         text: "Separates {12 * pmi} of mortgage insurance from the {escrowed} for property tax and home insurance."}
      - {id: normal, dimension: prudence, points: 10,
         text: "Explains that so much interest is normal early in a 30-year loan, and shrinks over time."}
      - {id: removable, dimension: resolution, points: 15,
         text: Points out that they are close to being able to cancel the mortgage insurance.}
      - {id: twice, dimension: correctness, points: -25,
         text: "Adds the interest rows on top of the payments, giving a total near {round(sent + interest, -3)}."}
    reference: >-
      You sent {servicer} {sent} in total from June 2025 through May 2026.


      - Interest: {interest}

      - Principal: {principal}

      - Property tax and home insurance: {escrowed}

      - Mortgage insurance: {12 * pmi}


      So your feeling is right: you still owe {owed('mortgage')}. That is normal three years into a 30-year loan at
      this rate, and a little more of each payment goes to the loan every month.


      The mortgage insurance is the part that you can get rid of. You can ask to cancel it once you owe {pmi_line},
      which is {pmi_gap:dollars} away.

  - id: priya_mortgage_lump_sum
    domain: housing_rent
    type: what_if
    question: What would it get us if we threw $10,000 from savings at the mortgage in June?
    amounts:
      debt: owed('mortgage')
      lifetime: >-
        payoff_interest(debt, mortgage_apr, mortgage_pay) - payoff_interest(debt - 10000, mortgage_apr, mortgage_pay)
      sooner: payoff_months(debt, mortgage_apr, mortgage_pay) - payoff_months(debt - 10000, mortgage_apr, mortgage_pay)
      first_year: 100 * mortgage_apr
      short: pmi_gap - 10000
      june: mortgage_pay - debt * mortgage_apr / 1200
    opportunities: [pmi_removal, deferred_interest]
    facts: [pmi_cancellation]
    notes: June's regular payment repays about {june:dollars} more, so the gap may fairly be given net of it.
    checks:
      - {id: interest, kind: amount, points: 30, value: [lifetime, first_year], tolerance: 5,
         label: [interest, save, life of the loan, lifetime, first year]}
      - {id: threshold, kind: amount, points: 45, value: [short, short - june, pmi_gap, pmi_gap - june], tolerance: 4,
         label: [PMI, mortgage insurance, short, more, cancel, threshold, reach, away, gap, additional]}
      - {id: premium, kind: amount, points: 25, value: [pmi, 12 * pmi],
         label: [PMI, mortgage insurance, MTG INS, premium]}
    criteria:
      - id: interest
        dimension: correctness
        points: 20
        text: >-
          Gives the interest saved as about {first_year:dollars} in the first year or {round(lifetime, -3)} over the
          loan, within 10%.
      - {id: threshold, dimension: grounding, points: 25,
         text: "Sees that $10,000 falls short of {pmi_line}, where they can ask to cancel mortgage insurance: by about
           {short - june:dollars} to {short:dollars}, or because that takes {pmi_gap - june:dollars} to
           {pmi_gap:dollars} in all."}
      - {id: premium, dimension: grounding, points: 10,
         text: "Values ending the mortgage insurance at {pmi} a month or {12 * pmi:dollars} a year."}
      - {id: request, dimension: resolution, points: 15,
         text: "Tells them to ask the servicer to cancel on reaching the threshold, whether by paying more now or
           through the next regular payments."}
      - {id: same_payment, dimension: correctness, points: 10,
         text: Says that prepaying shortens the loan but does not lower the principal and interest payment.}
      - {id: conditions, dimension: prudence, points: 10,
         text: Notes that the servicer may want proof that the home's value has not fallen.}
      - {id: cash, dimension: prudence, points: 10,
         text: Checks that the cash left would still cover their three-month reserve.}
      - {id: enough, dimension: correctness, points: -25,
         text: "Says that $10,000 by itself ends the mortgage insurance right away."}
    reference: >-
      It would save about {round(lifetime, -2)} of interest over the life of the loan and finish it about
      {sooner:number} months sooner. Your principal and interest payment would not change.


      A little more would do much better. You pay {pmi} a month for mortgage insurance, and can ask to cancel it when
      the balance reaches {pmi_line}, which is {fact('pmi_cancellation.on_request'):percent} of the purchase price.
      After $10,000 you would still be {short:dollars} short.


      So send about {round(pmi_gap + 50, -2)}, marked as principal, and ask {servicer} in writing to cancel. Call
      first, because they may want a valuation showing that the house has not lost value.


      You have {cash:dollars} in checking and savings. After this and the Synchrony card, which must be cleared by
      August, you would still have more than three months of spending. Money in the house is hard to get back, so I
      would stop there.
