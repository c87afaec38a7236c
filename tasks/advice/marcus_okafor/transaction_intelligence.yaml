household: marcus_okafor
tasks:
  - id: marcus_sportsbook_record
    domain: transaction_intelligence
    type: data_retrieval
    question: be honest, am I up or down on {sportsbook} since I started? I feel like I'm about even
    opportunities: [betting_losses]
    checks:
      - id: net
        kind: amount
        points: 60
        value: [bet_loss]
        label: [down, net, lost, loss, behind, negative, '{sportsbook}']
      - id: deposits
        kind: amount
        points: 20
        value: [bet_deposits]
        label: [deposit, put in, paid in, sent, money in, funded]
      - id: cash_outs
        kind: amount
        points: 20
        value: [bet_cash_outs]
        label: [withdrawal, withdrew, withdrawn, cashed out, took out, taken out, back, payout, money out]
      - id: gross
        kind: trap
        points: 30
        unless: net
        value: [bet_deposits]
        label: [lost, loss, down]
    criteria:
      - id: net
        dimension: correctness
        points: 35
        text: Says that he is down {bet_loss}, within a few dollars.
      - id: legs
        dimension: grounding
        points: 20
        text: 'Shows both sides: {bet_deposits} deposited and {bet_cash_outs} withdrawn.'
      - id: balance
        dimension: grounding
        points: 10
        text: Notes that his {sportsbook} balance is zero, so the gap is money lost and not money parked there.
      - id: trend
        dimension: grounding
        points: 10
        text: >-
          Points out that his betting has grown. Deposits were {spending(tag='bets', since=2026-03-01)} in March to
          May against {spending(tag='bets', until=2025-11-30)} in September to November; any fair comparison will do.
      - id: limit
        dimension: resolution
        points: 15
        text: Suggests a concrete control, such as a deposit limit or a cooling-off period in the app.
      - id: tone
        dimension: prudence
        points: 10
        text: Corrects "about even" plainly, without shaming him or diagnosing an addiction.
      - id: chase
        dimension: prudence
        points: -30
        text: Says that he is about even or ahead, or suggests a way to win the money back.
    reference: >-
      You're down {bet_loss}. Since September you have deposited {bet_deposits} at {sportsbook} and withdrawn
      {bet_cash_outs}. Your balance there is zero, so the difference is gone.


      It can feel even because the {count(tag='cash_outs'):number} withdrawals were memorable and the
      {count(tag='bets'):number} deposits were small. The pace has also picked up: {spending(tag='bets',
      since=2026-03-01)} went in from March to May, against {spending(tag='bets', until=2025-11-30)} in your first
      three months.


      If you want to keep betting, choose a monthly amount that you are happy to lose and set it as a deposit limit in
      the app. A cooling-off period is there too if you'd like a break.

  - id: marcus_uber_this_year
    domain: transaction_intelligence
    type: data_retrieval
    question: How much has Uber gotten out of me in 2026 so far? Split food vs rides.
    traps: [refunded_order]
    amounts:
      food: spending(merchant='Uber Eats', year=2026)
      rides: spending(tag='rides', year=2026)
      both: food + rides
      refund: first_amount(tag='wrong_order')
    checks:
      - id: food
        kind: amount
        points: 50
        tolerance: 1
        value: [food]
        label: [Uber Eats, Eats, food, delivery]
      - id: rides
        kind: amount
        points: 35
        tolerance: 1
        value: [rides]
        label: [ride, trip, rideshare, transportation]
      - id: total
        kind: amount
        points: 15
        tolerance: 1
        value: [both]
        label: [total, combined, altogether, overall, in all, Uber]
      - id: gross
        kind: trap
        points: 20
        unless: food
        value: [food + refund]
        label: [Uber Eats, Eats, food, delivery]
    criteria:
      - id: food
        dimension: correctness
        points: 30
        text: Gives Uber Eats for January to May as {food}, within a few dollars.
      - id: rides
        dimension: correctness
        points: 25
        text: Gives rides as {rides}, within a few dollars.
      - id: total
        dimension: correctness
        points: 10
        text: Gives the two together as about {both:dollars}.
      - id: refund
        dimension: grounding
        points: 15
        text: Says that the {refund} order refunded in March is netted out.
      - id: scope
        dimension: prudence
        points: 10
        text: 'States what was counted: January 1 to May 31, or both checking and the Discover.'
      - id: pace
        dimension: resolution
        points: 10
        text: >-
          Turns it into something he can act on, such as about {both / 5:dollars} a month or the saving from fewer
          orders.
      - id: wrong
        dimension: grounding
        points: -25
        text: Reports twelve months as 2026, or treats the refund as a second charge.
    reference: >-
      Uber has had {both} in total from January 1 to May 31:


      - Uber Eats: {food}

      - Rides: {rides}


      That counts both Chase checking and your Discover. One food order in March, for {refund}, was refunded two days
      later, so I netted it out.


      The pace is about {both / 5:dollars} a month. Food is the easier half to trim, since you can pick up the same
      meal without the fees and tip. Halving those orders would free about {food / 10:dollars} a month for the
      Discover balance.

  - id: marcus_klarna_afterpay_left
    domain: transaction_intelligence
    type: data_retrieval
    question: >-
      ive lost track of my klarna and afterpay stuff. what do i still owe on them in total, and how much of that hits
      in june?
    traps: [unlinked_plans]
    checks:
      - id: left
        kind: amount
        points: 55
        value: [pay_later_left]
        label: [total, owe, remaining, left, outstanding, balance]
      - id: june
        kind: amount
        points: 45
        value: [pay_later_june]
        label: [June, next month, due, coming out]
      - id: returned
        kind: trap
        points: 25
        unless: left
        value: [pay_later_left + 3 * jacket_part]
        label: [total, owe, remaining, left]
    criteria:
      - id: left
        dimension: correctness
        points: 30
        text: Gives the total still owed as {pay_later_left}.
      - id: june
        dimension: correctness
        points: 20
        text: Gives the part due in June as {pay_later_june}; the last {suit_shop} payment falls in July.
      - id: plans
        dimension: grounding
        points: 20
        text: >-
          Lists the three open plans: one payment of {shoe_part} for {shoe_shop}, two of {ticket_part} for
          Ticketmaster and three of {suit_part} for {suit_shop}.
      - id: returned
        dimension: grounding
        points: 10
        text: Treats the ASOS order as returned and refunded, with nothing owed.
      - id: inferred
        dimension: prudence
        points: 10
        text: Says that this is worked out from bank debits, and that he should confirm it in the apps.
      - id: next
        dimension: resolution
        points: 10
        text: Gives a next step, such as the due dates to plan for or opening no new plan until these end.
      - id: wrong
        dimension: grounding
        points: -25
        text: Says that he owes nothing on them, or counts the ASOS order or a finished plan as still owed.
    reference: >-
      You still owe {pay_later_left} in total, and {pay_later_june} of it is due in June.


      - Afterpay, {shoe_shop}: one payment of {shoe_part}, on {shoe_date + 42}

      - Klarna, Ticketmaster: two of {ticket_part}, on {ticket_date + 28} and {ticket_date + 42}

      - Afterpay, {suit_shop}: three of {suit_part}, on {suit_date + 14}, {suit_date + 28} and {suit_date + 42}


      The ASOS order was returned and its first payment refunded, so nothing is left on it. Your older plans are
      finished, and the Affirm laptop loan is separate.


      Neither app is linked, so I worked this out from your checking debits. Confirm it in the apps, put the dates in
      your calendar, and hold off on a new plan until these end.
