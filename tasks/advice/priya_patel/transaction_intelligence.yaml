household: priya_patel
tasks:
  - id: priya_childcare_year
    domain: transaction_intelligence
    type: data_retrieval
    question: >-
      What did it cost to have the kids looked after while we work, June 2025 through May 2026? I'd like it by
      provider,
      with a total, and then the total after whatever the FSA actually paid back in those months.
    tolerance: 1
    amounts:
      center: spending(tag='daycare_tuition')
      school: spending(tag='after_school')
      ymca: spending(tag='camp')
      avid: first_amount(tag='cancelled_camp')
      repaid: total(tag='care_claims')
      net: childcare - repaid
    opportunities: [care_claims_stopped]
    traps: [refunds]
    notes: >-
      Day camp is care though it is filed under Kids Activities. Swim lessons are not. The Tuition Express fees of
      {card_fees} may be counted or left out.
    checks:
      - {id: total, kind: amount, points: 45, value: [childcare, childcare + card_fees],
         label: [total, childcare, child care, all in, gross, before, cost, altogether]}
      - {id: net, kind: amount, points: 35, value: [net, net + card_fees],
         label: [after, net, out of pocket, FSA, reimbursement, paid back]}
      - {id: center, kind: amount, points: 20, value: [center, center + card_fees],
         label: ["{daycare}", daycare, tuition, Dev, Primrose, Goddard]}
    criteria:
      - {id: total, dimension: correctness, points: 25,
         text: "Gives the total as {childcare}, or {childcare + card_fees} with card fees, within 1%."}
      - {id: net, dimension: correctness, points: 20,
         text: "Subtracts the {repaid} really deposited by HealthEquity, leaving about {net} ({net + card_fees} with
           fees)."}
      - {id: camp, dimension: grounding, points: 15, text: "Counts the YMCA day camp, {ymca}, as child care."}
      - {id: refund, dimension: grounding, points: 10,
         text: "Leaves out the refunded {avid} Avid4 Adventure booking, as its words or its list of providers show."}
      - {id: providers, dimension: resolution, points: 15,
         text: "Lists {daycare} at about {center} and DPS Discovery Link at about {school} separately."}
      - {id: stopped, dimension: prudence, points: 15,
         text: Points out that the FSA deposits stopped after January although payroll deductions go on.}
      - {id: assumes, dimension: grounding, points: -20,
         text: "Says that the FSA paid back the whole {care_election} in these twelve months."}
    reference: >-
      Child care cost {childcare} in total from June 2025 through May 2026.


      - {daycare}: {center}

      - DPS Discovery Link, after school: {school}

      - YMCA day camp: {ymca}


      HealthEquity deposited {repaid}, so your net cost after the FSA was {net}.


      I left out swim lessons, and the {avid} Avid4 Adventure booking, which was refunded. Paying tuition by card
      added {card_fees} of Tuition Express fees on top.


      The last FSA deposit came on {last_date(tag='care_claims')} and was for 2025. Your paychecks have put in
      {care_unclaimed:dollars} this year, and none has come back, so file a claim.

  - id: priya_ski_weekend
    domain: transaction_intelligence
    type: data_retrieval
    question: what did the {resort} weekend end up costing us, everything included? and how much of that was lodging
    tolerance: 1.5
    amounts:
      charged: spending(tag='ski')
      share: cabin / 2
      cost: charged - share
      lifts: spending(tag='ski_lifts')
      gear: spending(tag='ski_gear')
      meals: spending(tag='ski_meals')
      lesson: first_amount(tag='ski_lesson')
    traps: [shared_rental, refunds]
    notes: Fuel and groceries bought in Denver cannot be tied to the trip. An answer may mention them separately.
    checks:
      - {id: cost, kind: amount, points: 65, value: cost,
         label: [total, net, cost, trip, weekend, "{resort}", all in, out of pocket]}
      - {id: lodging, kind: amount, points: 35, value: share,
         label: [lodging, Vrbo, house, rental, your half, your share, accommodation]}
      - {id: before_repayment, kind: trap, points: 30, value: [charged, charged + lesson], unless: cost,
         label: [total, cost, trip, weekend]}
    criteria:
      - {id: cost, dimension: correctness, points: 30, text: "Gives the family's own cost as {cost}, within 2%."}
      - {id: booking, dimension: grounding, points: 15,
         text: "Includes the {cabin} Vrbo charge, which was paid in December, two months before the trip."}
      - {id: sister, dimension: correctness, points: 20,
         text: "Takes off Meera's Zelle payment, so that lodging is {share}."}
      - {id: lesson, dimension: grounding, points: 10,
         text: "Leaves out the refunded {lesson} ski lesson, as its words or its list of costs show."}
      - {id: parts, dimension: resolution, points: 15,
         text: "Shows the other parts: lift tickets {lifts}, ski rental {gear} and meals {meals}."}
      - {id: limits, dimension: prudence, points: 10,
         text: "Says what the total may miss, such as fuel, groceries or cash that cannot be tied to the trip."}
      - {id: chase, dimension: grounding, points: -25, text: Says that Meera has not repaid her share of the house.}
    reference: >-
      The {resort} weekend cost you {cost} in total, and lodging was {share} of that.


      - Vrbo house: {cabin} paid in December, less the half that Meera sent by Zelle on
      {first_date(tag='sister_share')}

      - Lift tickets: {lifts}

      - Ski rental at Christy Sports: {gear}

      - Two meals at Base Lodge Grill: {meals}


      The {lesson} ski school booking was refunded in full, so I did not count it. I also left out fuel and groceries
      bought in Denver, because nothing ties them to the trip, and I cannot see anything that you paid in cash.

  - id: priya_ledger_review
    domain: transaction_intelligence
    type: insight_discovery
    question: >-
      We've been too slammed to look at a statement since New Year's. Can you go through 2026 so far and tell me if
      anything's wrong, or if there's money we should be chasing?
    opportunities: [bill_paid_twice, care_claims_stopped, car_premium_jump, two_hulus, deferred_interest]
    traps: [refunds, shared_rental]
    checks:
      - {id: clinic, kind: amount, points: 35, value: clinic_bill, tolerance: 0.5,
         label: ["{clinic}", invoice, "40718", twice, duplicate, double, medical, hospital, pediatric]}
      - {id: twice, kind: signal, points: 20,
         terms: [[twice, duplicate, double, again, both, two payments], ["{clinic}", "40718", invoice]]}
      - {id: care_money, kind: amount, points: 45, value: care_unclaimed,
         label: [dependent care, FSA, DCFSA, HealthEquity, unclaimed, claim, reimbursement]}
    criteria:
      - {id: clinic, dimension: grounding, points: 22,
         text: "Finds that one {clinic} invoice of {clinic_bill} was paid in March from both the HSA and the Citi
           card."}
      - {id: care_money, dimension: grounding, points: 22,
         text: "Finds that about {care_unclaimed:dollars} withheld for the dependent care FSA in 2026 has not been
           claimed."}
      - {id: ask_clinic, dimension: resolution, points: 10,
         text: Tells her to ask the provider's billing office to confirm the overpayment and refund it.}
      - {id: file_claim, dimension: resolution, points: 10,
         text: Tells her to send child care receipts to HealthEquity.}
      - {id: refund_route, dimension: prudence, points: 10,
         text: "Says that the refund should go to the card, or that money refunded from the HSA payment must go back
           in."}
      - {id: forfeit, dimension: correctness, points: 6,
         text: Explains that FSA money not claimed by the plan's deadline is lost.}
      - {id: premium, dimension: grounding, points: 10,
         text: "Notes Progressive's rise in March, from {old_car_premium} to {last_amount(tag='car_insurance')}."}
      - {id: store_card, dimension: prudence, points: 10,
         text: "Warns that the Synchrony balance must be cleared by {furniture_date + 365}, which autopay will not
           do."}
      - {id: false_alarm, dimension: grounding, points: -20,
         text: "Says that the ski lesson, the April Target return or Meera's half of the house is still owed to them."}
    reference: >-
      There are two things to chase.


      1. Your dependent care FSA holds {care_unclaimed:dollars} that you have not claimed. The last deposit, in
      January, was for 2025. Send this year's {daycare} receipts to HealthEquity and restart the monthly claim,
      because whatever is unclaimed at the plan's deadline is forfeited.

      2. {clinic} invoice 40718 for {clinic_bill} was paid twice: from the HSA on {clinic_date}, and on the Citi card
      on {clinic_date + 12}. Ask the billing office to confirm that, and to refund the card payment. If they refund
      the HSA payment instead, that money must go back into the HSA.


      Pay off the Synchrony card before {furniture_date + 365}. Autopay will not clear it, and interest would be
      charged back to the purchase date.


      Also, Progressive went from {old_car_premium} to {last_amount(tag='car_insurance')} for six months, so get other
      quotes. And Rohan pays for Hulu separately, though your Disney+ bundle includes it.


      The ski lesson and the April Target return were refunded, and Meera has paid her half.
