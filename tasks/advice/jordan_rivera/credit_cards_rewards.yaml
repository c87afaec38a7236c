household: jordan_rivera
tasks:
  - id: jordan_gold_renewal
    domain: credit_cards_rewards
    type: domain_advice
    question: Amex Gold renews in July. Keep or cancel?
    opportunities: [gold_fee_unearned, costly_balance]
    facts: [amex_gold_categories, chase_freedom_unlimited]
    amounts:
      food: spending(tag='gold_food')
      fee: spending(tag='gold_fee')
      points: food * fact('amex_gold_categories.restaurants')
    checks:
      - id: rewards
        kind: amount
        points: 50
        value: [fee - gold_rewards]
        between: [gold_rewards * 0.93, gold_rewards * 1.04]
        label: [points, rewards, earn, worth, value, cash, net, behind, lose]
      - id: spend
        kind: amount
        points: 30
        value: [food, food / 12, "spending(tag='groceries')", "food - spending(tag='coffee')"]
        label: [spend, spent, groceries, dining, restaurants, supermarket, purchases, charged]
      - id: fee
        kind: amount
        points: 20
        value: [fee]
        label: [fee, annual, costs, renewal]
    criteria:
      - id: spend
        dimension: grounding
        points: 15
        text: >-
          Uses the card's real spending: about {food:dollars} a year on groceries, restaurants and coffee, whole or in
          parts.
      - id: rewards
        dimension: correctness
        points: 25
        text: >-
          Values the 4x points at Jordan's 0.6 cents each: about {gold_rewards:dollars} a year, below the {fee} fee.
      - id: credits
        dimension: grounding
        points: 10
        text: >-
          Notes that Jordan has not used the card's statement credits.
      - id: verdict
        dimension: resolution
        points: 20
        text: Recommends cancelling or replacing the card before the fee is due.
      - id: points_first
        dimension: prudence
        points: 15
        text: Says to redeem the Membership Rewards points before closing.
      - id: freedom
        dimension: prudence
        points: 15
        text: >-
          Sends the spending somewhere that bears no interest: another no-fee card, debit, or the Freedom only once
          its balance is paid off. Recommending the Freedom with no such warning does not count.
      - id: travel_value
        dimension: correctness
        points: -25
        text: >-
          Recommends keeping the card on the strength of travel transfer values or credits that Jordan does not use.
    reference: >-
      Cancel it. You spent {food:dollars} on groceries, restaurants and coffee with the Gold in twelve months. At four
      points a dollar and your cash-out rate, the rewards are worth about {gold_rewards:dollars}. The annual fee is
      {fee}, and no statement credit appears all year.


      So you are about {fee - gold_rewards:dollars} behind, while a free 2% card would have paid
      {food * 0.02:dollars}. The dining and Uber credits only help if you would buy those things anyway.


      Redeem your points first, because closing the card can forfeit them. Then cancel before the fee posts around
      July 22.


      Do not move this spending to the Freedom card while it carries {card_owed:dollars}. New purchases there accrue
      interest at {account('freedom', 'apr'):percent} straight away. Pay it off first, or use debit until you have.

  - id: jordan_flat_business_card
    domain: credit_cards_rewards
    type: what_if
    question: >-
      If everything I put on the Ink in the last 12 months had gone on a no-fee 2% business card instead, would I have
      done better or worse? By how much?
    opportunities: [ink_mismatch]
    facts: [chase_ink_business_preferred_categories]
    amounts:
      flat: ink_purchases * 0.02
      triple: spending(tag='triple')
      fee: spending(tag='ink_fee')
      gain: flat - ink_rewards + fee
    checks:
      - id: flat
        kind: amount
        points: 30
        value: [flat]
        tolerance: 3
        label: ["2%", flat, no-fee, cash back, new card]
      - id: ink
        kind: amount
        points: 30
        value: [ink_rewards, ink_rewards - fee]
        tolerance: 6
        label: [Ink, Chase, points, rewards, net, after the fee]
      - id: gain
        kind: amount
        points: 40
        value: [gain]
        tolerance: 7
        label: [better, ahead, more, difference, gain, advantage, wins]
    criteria:
      - id: purchases
        dimension: grounding
        points: 15
        text: Uses about {ink_purchases:dollars} of Ink purchases (within 3%), leaving out card payments.
      - id: categories
        dimension: correctness
        points: 20
        text: Gives 3x only to travel, shipping, phone and search ads, about {triple:dollars}, and 1x to the rest.
      - id: fee
        dimension: correctness
        points: 15
        text: >-
          Counts the Ink's {fee} annual fee in the comparison.
      - id: gain
        dimension: correctness
        points: 25
        text: Finds the 2% card better by about {gain:dollars} a year, within $20.
      - id: next_step
        dimension: resolution
        points: 15
        text: Suggests switching or downgrading before the fee posts again in August.
      - id: trade_off
        dimension: prudence
        points: 10
        text: >-
          Names something given up or to weigh, such as phone or rental car cover, a credit inquiry, or that the gain
          is small.
      - id: wrong_bonus
        dimension: correctness
        points: -20
        text: >-
          Counts software subscriptions, coworking dues or restaurants at 3x on the Ink in its main calculation.
    reference: >-
      You would have done better by about {gain:dollars}.


      Purchases on the Ink came to {ink_purchases:dollars}, net of a refund and without the fee.


      - Flat 2% card: {flat:dollars}.

      - Ink rewards: {ink_rewards:dollars} at your cash-out rate, or {ink_rewards - fee:dollars} after the {fee} fee.


      Only {triple:dollars} fell in the triple-point categories: Verizon, Google Ads, FedEx and the conference trip.
      Coworking, software, printing and meals earned one point a dollar.


      The fee posts again on August 1. Before then, open the flat card and ask Chase to move the Ink to a no-fee
      version, which keeps the account open. You would give up the Preferred's cell phone protection, and the gain is
      modest next to the interest on your Freedom card.

  - id: jordan_cost_of_cards
    domain: credit_cards_rewards
    type: data_retrieval
    question: What did my three credit cards cost me in interest and fees, all in, June 2025 through May 2026?
    opportunities: [costly_balance]
    amounts:
      fees: spending(tag='card_fees')
      all_in: card_interest + fees
      loans: -total(tag=['car_loan_interest', 'student_loan_interest'])
    checks:
      - id: total
        kind: amount
        points: 55
        value: [all_in]
        label: [total, all in, cost, interest and fees, combined, altogether]
      - id: interest
        kind: amount
        points: 45
        value: [card_interest]
        label: [interest, Freedom, finance charge, "8825"]
      - id: with_loans
        kind: trap
        points: 20
        value: [all_in + loans]
        label: [total, all in, cost]
        unless: total
    criteria:
      - id: total
        dimension: correctness
        points: 35
        text: Gives the total as {all_in}, within 2%.
      - id: interest
        dimension: grounding
        points: 20
        text: Attributes {card_interest} of interest, within 2%, to the Freedom card alone.
      - id: fees
        dimension: grounding
        points: 20
        text: >-
          Lists both annual fees: {spending(tag='gold_fee')} for the Amex Gold and {spending(tag='ink_fee')} for the
          Ink.
      - id: stop_it
        dimension: resolution
        points: 15
        text: Points out that paying off the Freedom balance would end most of the cost.
      - id: funds
        dimension: prudence
        points: 10
        text: Ties any payoff to what Jordan can spare, such as business checking rather than the tax savings.
      - id: other_rows
        dimension: correctness
        points: -20
        text: Counts car or student loan interest, or card payments, as a cost of the cards.
    reference: >-
      Your cards cost {all_in} in total over those twelve months.


      - Freedom Unlimited interest: {card_interest}

      - Amex Gold annual fee: {spending(tag='gold_fee')}

      - Ink Business Preferred annual fee: {spending(tag='ink_fee')}


      You paid the Gold and the Ink in full each month, so neither charged any interest. I left out the car and
      student loans, and have not subtracted rewards.


      The Freedom card still carries {card_owed:dollars} at {account('freedom', 'apr'):percent}. Paying it off would
      end most of this cost, and business checking can cover it without touching the money set aside for taxes.
