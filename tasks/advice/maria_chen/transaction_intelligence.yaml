household: maria_chen
tasks:
  - id: maria_travel_cost
    domain: transaction_intelligence
    type: data_retrieval
    question: >-
      I'm setting a travel budget for next year. What did flights and places to stay really cost me from June 2025
      through May 2026?
    amounts:
      charged: spending(category='Travel')
      work: spending(tag='work_trip')
      friends: total(tag='cabin_repaid')
      own: charged - work - friends
      taipei: spending(tag=['taipei_flight', 'taipei_stay'])
    tolerance: 1
    traps: [reimbursed_trip, shared_cabin]
    notes: Travel charges were {charged}. Two sets of deposits filed under Other Income repay part of them.
    checks:
      - {id: own_cost, kind: amount, points: 70, value: own,
         label: [travel, out of pocket, net, cost, total, personal, flights, budget]}
      - {id: work_trip, kind: amount, points: 15, value: [work, trip_hotel],
         label: [Microsoft, work, reimbursed, repaid, Atlanta, Marriott, business]}
      - {id: cabin, kind: amount, points: 15, value: [friends, cabin_share],
         label: [Venmo, friends, cabin, Airbnb, Leavenworth, ski]}
      - {id: gross, kind: trap, points: 25, value: [charged, charged - work], unless: own_cost,
         label: [out of pocket, net, cost you, really cost]}
    criteria:
      - {id: total, dimension: correctness, points: 35, text: "Gives her own cost as {own}, within 1%."}
      - {id: work, dimension: grounding, points: 20,
         text: "Takes out the March Alaska flight and Atlanta hotel, {work}, because Microsoft repaid them."}
      - {id: friends, dimension: grounding, points: 20,
         text: "Takes the Venmo repayments, {friends}, off the Airbnb, leaving her share of {cabin_share}."}
      - {id: taipei, dimension: grounding, points: 5,
         text: "Shows the Taipei trip (EVA Air and the hotel, {taipei} together) as a main part of the total."}
      - {id: budget, dimension: resolution, points: 12,
         text: "Proposes a budget built on her own cost: about {own / 12:dollars} a month, or up to a third more."}
      - {id: scope, dimension: prudence, points: 8,
         text: Says that meals or local transport on trips are outside this figure.}
      - {id: gross, dimension: correctness, points: -20,
         text: "Presents the gross {charged} as what travel cost her, with nothing taken off."}
    reference: |
      Flights and lodging cost you {own} out of pocket.

      Your cards show {charged} of travel charges, but two things came back to you:

      - Microsoft repaid {work} on {first_date(tag='trip_repaid')}, exactly the March Alaska Airlines flight plus
        the Marriott in Atlanta.
      - Friends sent {friends} by Venmo for the Leavenworth cabin, so your share of the Airbnb was {cabin_share}.

      What is left is Taipei at {taipei} (EVA Air and the hotel), three personal Alaska flights at
      {spending(tag='summer_flights')}, and that cabin share.

      Setting aside {own / 12:dollars} a month would pay for the same year again. Add a little for meals and getting
      around on trips, which this figure leaves out.

  - id: maria_groceries_spring
    domain: transaction_intelligence
    type: data_retrieval
    question: avg monthly grocery spend for march, april and may? and how much of that is costco
    amounts:
      all_stores: spending(category='Groceries', since=2026-03-01)
      at_costco: spending(tag='costco', since=2026-03-01)
      elsewhere: all_stores - at_costco
      year_average: monthly_spending(category='Groceries')
    tolerance: 1
    notes: The Costco part may be given by the month or for the three months. The membership fee fell in January.
    checks:
      - {id: average, kind: amount, points: 60, value: all_stores / 3,
         label: [average, avg, grocery, per month, a month, monthly]}
      - {id: costco, kind: amount, points: 40, value: [at_costco / 3, at_costco], label: [Costco, warehouse]}
    criteria:
      - {id: average, dimension: correctness, points: 40,
         text: "Gives the average as {round(all_stores / 3, 2)} a month, within 1%."}
      - {id: costco, dimension: correctness, points: 25,
         text: "Puts Costco at {round(at_costco / 3, 2)} a month or {at_costco} in all, within 1%."}
      - {id: months, dimension: grounding, points: 15,
         text: "Shows the months behind the average, within 2% each:
           {spending_by_month(category='Groceries', since=2026-03-01):dollars}."}
      - {id: share, dimension: resolution, points: 10,
         text: "Puts Costco in proportion: about {round(100 * at_costco / all_stores):percent} of groceries, or
           against {elsewhere / 3:dollars} a month at other stores."}
      - {id: mixed_basket, dimension: prudence, points: 10,
         text: "Notes that Costco charges may include things other than food, which the ledger cannot separate."}
      - {id: invents, dimension: grounding, points: -25,
         text: "Names a grocery store that is not in her ledger, or claims to know which items she bought."}
    reference: |
      Groceries averaged {round(all_stores / 3, 2)} a month from March through May, or {all_stores} in all.

      - March: {spending(category='Groceries', month='2026-03')}
      - April: {spending(category='Groceries', month='2026-04')}
      - May: {spending(category='Groceries', month='2026-05')}

      Costco was {round(at_costco / 3, 2)} a month, about {round(100 * at_costco / all_stores):percent} of it. The
      other stores came to {elsewhere / 3:dollars} a month. For comparison, your twelve-month figure for all stores is
      {year_average:dollars} a month.

      I can see only the total of each Costco receipt, so any paper towels, clothes or electronics in the cart are
      counted here too, and what you spend on food alone may be lower.

  - id: maria_statement_review
    domain: transaction_intelligence
    type: insight_discovery
    question: >-
      I haven't opened a statement since the end of March. Could you go through April and May and tell me if there's
      anything I need to deal with?
    amounts:
      returned: first_amount(tag='returned')
      repaid: total(tag='trip_repaid')
    opportunities: [double_charge]
    traps: [refund, reimbursed_trip, yearly_bills]
    notes: >-
      Only the repeated charge looks like an error. The {april_tax} IRS payment is her 2025 balance, the {repaid} from
      Microsoft repays a work trip, and PEMCO and Amazon Prime are periodic. Raising the internet bill, a subscription
      or the lease as well is fair.
    checks:
      - {id: charge, kind: amount, points: 50, value: double_amount, tolerance: 0.5,
         label: ["{double_shop}", duplicate, twice, identical, double]}
      - {id: day, kind: amount, unit: date, points: 20, value: double_date,
         label: ["{double_shop}", duplicate, twice, identical, double]}
      - {id: repeated, kind: signal, points: 20,
         terms: [["{double_shop}"], [duplicate, twice, double, identical, two charges]]}
      - {id: refund_seen, kind: signal, points: 10, terms: [[Best Buy], [refund, returned, reversed, credited]]}
    criteria:
      - {id: finds, dimension: grounding, points: 35,
         text: "Finds the two {double_amount} charges at {double_shop} on {double_date}."}
      - {id: at_stake, dimension: correctness, points: 10,
         text: "Says that neither has been refunded, or that one charge of {double_amount} is what
           she could get back."}
      - {id: receipt, dimension: prudence, points: 12,
         text: "Treats it as a likely error to check against her receipt, and not as proven or as fraud."}
      - {id: route, dimension: resolution, points: 15,
         text: "Tells her to ask {double_shop} for a refund, and to dispute it with Chase if that fails."}
      - {id: deadline, dimension: resolution, points: 15,
         text: Warns that a billing dispute has a time limit of about 60 days from the statement.}
      - {id: clears, dimension: grounding, points: 13,
         text: "Clears at least two large items with the right reason: Best Buy was refunded, the Microsoft deposit
           repaid a trip, the IRS payment was 2025 tax, PEMCO is half-yearly, Prime is yearly."}
      - {id: false_alarm, dimension: prudence, points: -20,
         text: "Calls the Best Buy, IRS, PEMCO or Prime charge, or the two sides of a card payment, a probable error
           or fraud."}
    reference: |
      One thing needs action. {double_shop} charged your Sapphire Preferred {double_amount} twice on {double_date},
      and neither charge has been refunded.

      Check your receipt in case you really made two purchases. If not, ask {double_shop} to reverse one, and dispute
      it with Chase if they won't. Do it this week: your billing-error rights run for 60 days from the statement that
      first showed the charge.

      The other big items are fine:

      - Best Buy's {returned} in May was refunded in full.
      - The {repaid} from Microsoft matches your March flight and Atlanta hotel.
      - The {april_tax} to the IRS was the balance on your 2025 return.
      - PEMCO's {last_amount(tag='car_insurance')} is six months of car insurance, and Amazon Prime is yearly.
