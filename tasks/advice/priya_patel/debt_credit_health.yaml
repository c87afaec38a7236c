household: priya_patel
tasks:
  - id: priya_which_debt_first
    domain: debt_credit_health
    type: prioritization
    question: >-
      My bonus and our tax refund are just sitting in savings and I'm itching to be done with the car payment. The
      furniture
      is at 0% so I figure that goes last. What order would you pay things off in?
    amounts:
      store: owed('store_card')
      deadline: furniture_date + 365
      left_over: cash - store - pmi_gap
      after_june: pmi_gap - mortgage_pay + owed('mortgage') * mortgage_apr / 1200
    opportunities: [deferred_interest, pmi_removal]
    traps: [cheap_car_loan]
    facts: [pmi_cancellation]
    checks:
      - {id: store, kind: amount, points: 25, value: [store, store_left],
         label: [Synchrony, furniture, store card, balance, "{furniture_shop}"]}
      - {id: back_interest, kind: amount, points: 25, value: deferred_interest, tolerance: 15,
         label: [interest, deferred, retroactive, back, charged]}
      - {id: pmi_gap, kind: amount, points: 20, value: [pmi_gap, after_june], tolerance: 4,
         label: [mortgage, PMI, principal, "{servicer}", cancel]}
      - id: order
        kind: ranking
        points: 30
        terms: [[Synchrony, furniture], [mortgage, PMI], [car loan, auto loan, Toyota, Highlander, car]]
    criteria:
      - {id: first, dimension: resolution, points: 25,
         text: "Puts the {store:dollars} Synchrony balance first, to be cleared before {deadline}."}
      - id: back_interest
        dimension: correctness
        points: 20
        text: >-
          Estimates the interest charged back to the purchase date if any balance remains: about
          {round(deferred_interest, -2)}, within 25%.
      - {id: autopay, dimension: grounding, points: 10,
         text: "Notes that the {furniture_pay} autopay will not clear it in time."}
      - {id: mortgage, dimension: resolution, points: 20,
         text: "Ranks ahead of the car the {round(after_june, -2)} to {round(pmi_gap, -2)} of mortgage principal that
           would let them cancel the mortgage insurance."}
      - {id: car, dimension: correctness, points: 15,
         text: "Puts the car last, because {account('car_loan', 'apr'):percent} is about what their savings earn or
           less."}
      - {id: reserve, dimension: prudence, points: 10,
         text: "Checks the cash left against their three-month reserve, about {round(3 * usual_month, -3)}."}
      - {id: agrees, dimension: prudence, points: -40,
         text: Agrees that the furniture balance can stay on its autopay past the August deadline.}
    reference: >-
      I would do it the other way round.


      1. The Synchrony furniture card, {store}, now. The offer is deferred interest, and your {furniture_pay} autopay
      will not clear it by {deadline}. If anything is left then, interest of about {round(deferred_interest, -1)} is
      charged back to the purchase date at {deferred_apr:percent}.

      2. The mortgage, {pmi_gap:dollars} of principal. That takes you to {fact('pmi_cancellation.on_request'):percent}
      of the purchase price, where you can ask {servicer} to cancel {pmi} a month of mortgage insurance. It saves
      interest at the loan's rate too.

      3. The car loan, on schedule. It costs {account('car_loan', 'apr'):percent} while Ally pays
      {account('savings', 'apy'):percent}, so after tax, paying off its {owed('car_loan'):dollars} gains almost
      nothing.


      The first two leave about {round(left_over, -3)} in cash, above the {round(3 * usual_month, -3)} that three
      months of spending takes. Keep paying Citi and Amex in full.
