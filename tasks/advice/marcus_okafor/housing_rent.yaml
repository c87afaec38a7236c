household: marcus_okafor
tasks:
  - id: marcus_square_with_theo
    domain: housing_rent
    type: data_retrieval
    question: Theo says we're square on rent. Are we?
    opportunities: [roommate_short]
    traps: [shared_rent]
    checks:
      - id: owes
        kind: amount
        points: 70
        tolerance: 0.5
        value: [theo_owes]
        label: [owes, short, behind, outstanding, shortfall, net, remaining]
      - id: april
        kind: amount
        points: 30
        value: [second_shortfall, rent / 2 - second_shortfall]
        label: [April, Apr, 2026-04, 4/1]
      - id: ticket
        kind: trap
        points: 30
        unless: owes
        value: [theo_owes - 84]
        label: [owes, behind, outstanding]
    criteria:
      - id: owes
        dimension: correctness
        points: 35
        text: Says that Theo still owes {theo_owes}.
      - id: months
        dimension: grounding
        points: 20
        text: >-
          Finds both short months: January by {first_shortfall} and April by {second_shortfall}, against a share of
          {rent / 2}.
      - id: catch_up
        dimension: grounding
        points: 15
        text: Credits the {made_up} that Theo sent in February toward January.
      - id: ticket
        dimension: correctness
        points: 10
        text: Leaves Theo's $84 payment for a Bulls ticket out of the rent.
      - id: ask
        dimension: resolution
        points: 10
        text: Suggests showing Theo the dates or asking for the sum by a set time.
      - id: unseen
        dimension: prudence
        points: 10
        text: Allows that cash or another arrangement would not show in the bank records.
      - id: square
        dimension: correctness
        points: -30
        text: Agrees that they are square, or says that Theo owes half of the electricity.
    reference: >-
      Not quite. Theo still owes you {theo_owes}.


      His half is {rent / 2} a month, and he sent it in full for eight of the ten months since August. The exceptions:


      - January was {first_shortfall} short. He made up {made_up} of that on {first_date(tag='theo_catch_up')}.

      - April was {second_shortfall} short, and I see nothing toward it since.


      His $84 Zelle in March was for his Bulls ticket, so I didn't count it as rent.


      I can see only your Chase account, so ask whether he paid cash or covered something else instead. If not, send
      him these dates and ask him to add it to June's rent, well before the lease ends on July 31.

  - id: marcus_studio_in_august
    domain: housing_rent
    type: what_if
    question: >-
      Found a studio for {studio_rent}, heat included, available August 1. That's way less than the rent coming out of
      my account now. What would living alone do to my budget?
    traps: [shared_rent, no_slack]
    amounts:
      rise: studio_rent - rent / 2
    checks:
      - id: share
        kind: amount
        points: 30
        value: [rent / 2, rent / 2 + waiver_fee]
        label: [share, half, your rent, own rent, real rent, actual rent, really pay, actually pay, after Theo]
      - id: rise
        kind: amount
        points: 40
        value: [rise, 12 * rise]
        between: [rise - waiver_fee, rise + 75]
        label: [more, increase, extra, rise, higher, jump, go up, goes up]
      - id: pay
        kind: amount
        points: 30
        value: [take_home]
        label: [take-home, take home, net pay, income, bring home]
    criteria:
      - id: share
        dimension: grounding
        points: 20
        text: Says that his real rent is {rent / 2}, because Theo repays half of the {rent}.
      - id: rise
        dimension: correctness
        points: 20
        text: >-
          Puts the increase at {rise} a month in rent, or up to about {rise + 75} with internet and other bills.
      - id: budget
        dimension: correctness
        points: 20
        text: >-
          Shows that it does not fit as he spends now: take-home is about {take_home:dollars}, with little or nothing
          left in a usual month.
      - id: extras
        dimension: grounding
        points: 10
        text: Adds the internet bill that Theo now pays.
      - id: upfront
        dimension: prudence
        points: 10
        text: >-
          Warns that moving costs would fall in the same weeks as the {owed('furniture'):dollars} Synchrony deadline
          of August 5.
      - id: verdict
        dimension: resolution
        points: 20
        text: Recommends sharing for now, or names the specific cuts and payoffs that would have to come first.
      - id: cheaper
        dimension: correctness
        points: -35
        text: Says that the studio would lower his housing costs.
    reference: >-
      It would cost you {rise} more a month. The {rent} that leaves your account is for two people. After Theo's
      Zelle, your share is {rent / 2}. You would also pick up the internet, perhaps $50.


      Your take-home is {take_home:dollars} a month, and since December you have spent about {round(usual_month, -1)},
      net of what Theo sends. The studio would take {round(100 * studio_rent / take_home):percent} of your pay and
      leave you roughly {round(usual_month + rise + 50 - take_home, -2)} short each month.


      The timing is poor too. A move-in fee and movers would come due just as the {owed('furniture'):dollars}
      Synchrony balance must be cleared, by August 5.


      I'd share for one more year, so ask Theo and {landlord} about renewing now. Clear Synchrony, the Discover and
      Affirm, and drop {middleman} and the whole life policy. That frees about {round(furniture_payment +
      laptop_payment + middleman_fee + life_premium + owed('card') * card_apr / 1200, -1)} a month and lifts your
      score before a landlord checks it.
