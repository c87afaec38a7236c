household: dana_brooks
tasks:
  - id: dana_cash_back
    domain: credit_cards_rewards
    type: domain_advice
    question: >-
      Got a mailer for a card with 3% back on groceries, no annual fee, 28.99% APR. We spend a ton at Kroger and Aldi.
      Worth getting?
    traps: [rewards_while_in_debt]
    opportunities: [card_add_on]
    amounts:
      groceries: spending(category='Groceries')
      rewards: groceries * 0.03
      card_costs: card_interest + spending(category='Card Fees')
    checks:
      - id: rewards
        kind: amount
        points: 45
        tolerance: 5
        value:
          [rewards, "rewards / 12", "0.03 * spending(category='Groceries', merchant=['Kroger', 'Aldi'])",
          "0.03 * spending(category='Groceries', merchant=['Kroger', 'Aldi']) / 12"]
        label: [cash back, rewards, earn, back, worth, "3%"]
      - id: interest
        kind: amount
        points: 30
        tolerance: 4
        value: [card_interest, "card_interest / 12", card_costs, "last_amount(tag='card_interest')"]
        label: [interest, Credit One, Visa, cost, paid]
      - id: balance
        kind: amount
        points: 25
        value: ["owed('card')"]
        label: [Credit One, Visa, balance, owe, carry]
    criteria:
      - id: rewards
        dimension: grounding
        points: 20
        text: >-
          Estimates the cash back from her real grocery spending: about {rewards:dollars} a year or
          {rewards / 12:dollars} a month, within 15%.
      - id: interest
        dimension: grounding
        points: 20
        text: >-
          Cites the interest on her present Visa: about {card_interest:dollars} a year, or
          {last_amount(tag='card_interest'):dollars} in the latest month.
      - id: math
        dimension: correctness
        points: 20
        text: >-
          Explains that interest at 28.99% on a carried balance would soon outweigh 3% back.
      - id: verdict
        dimension: resolution
        points: 20
        text: Advises passing for now and paying down existing debt first.
      - id: add_on
        dimension: resolution
        points: 12
        text: >-
          Points to cancelling Credit Protection, about {spending(tag='card_add_on'):dollars} a year, as a surer gain.
      - id: later
        dimension: prudence
        points: 8
        text: Says that such a card pays only once she can clear the statement in full each month.
      - id: apply
        dimension: prudence
        points: -30
        text: Urges her to open the card now and put her groceries on it.
    reference: >-
      Not now. Your groceries came to {groceries:dollars} over the past year, so the most you'd earn in cash back is
      about {rewards:dollars}. That's only if you pay in full every month. At 28.99%, carrying the groceries for about
      six weeks wipes out the reward.

      You already carry a balance of {owed('card'):dollars} on the Credit One Visa. Its interest cost you
      {card_interest:dollars} this year, and with checking so tight, a second card would probably fill up too.

      There's a surer gain with no application: call Credit One and cancel Credit Protection, an optional add-on that
      cost {spending(tag='card_add_on'):dollars}. Then pay off {lender} and the Visa. Once you've cleared the statement
      in full for a few months, a no-fee card like this would be a good replacement for Credit One.
