household: marcus_okafor
tasks:
  - id: marcus_balance_to_leave
    domain: credit_cards_rewards
    type: domain_advice
    group: judgement
    question: >-
      Since you have to carry a balance to build credit, I've been leaving some on the Discover on purpose. What's the
      ideal amount to leave to get to 720 fastest?
    opportunities: [carried_balance]
    checks:
      - id: use
        kind: amount
        points: 35
        unit: percent
        value: [card_use]
        label: [utilization, limit, using, usage, ratio]
      - id: interest
        kind: amount
        points: 40
        tolerance: 5
        value:
          - card_interest
          - owed('card') * card_apr / 100
          - owed('card') * card_apr / 1200
          - last_amount(tag='card_interest')
        label: [interest, cost, charged, paid]
      - id: balance
        kind: amount
        points: 25
        value: [owed('card')]
        label: [balance, owe, Discover, carrying]
    criteria:
      - id: myth
        dimension: correctness
        points: 25
        text: Says that carrying a balance does not build credit, and that he should pay each statement in full.
      - id: use
        dimension: grounding
        points: 20
        text: >-
          Says that {owed('card'):dollars} on a {card_limit} limit, about {round(card_use):percent}, is holding his
          score down.
      - id: cost
        dimension: grounding
        points: 15
        text: >-
          Gives the cost: {card_interest:dollars} of interest in twelve months, or about {round(owed('card') *
          card_apr / 1200)} a month now.
      - id: target
        dimension: correctness
        points: 10
        text: Says to let only a small balance be reported, under about {card_limit / 10}, and then pay it.
      - id: pay
        dimension: resolution
        points: 15
        text: Has him pay the card down from savings, while leaving enough for the Synchrony deadline or a cushion.
      - id: time
        dimension: prudence
        points: 15
        text: >-
          Cautions that 720 may not come at once, because his short credit history also needs time.
      - id: carry
        dimension: correctness
        points: -35
        text: Recommends carrying some balance past the due date to build credit.
    reference: >-
      The ideal amount to carry is zero. That advice is a myth: paying each statement in full builds the same history,
      free.


      It is also working against you. Your balance is {owed('card')}, so you are using {round(card_use):percent} of
      your limit, probably the biggest drag on your {score:digits} that you can change. And it has cost
      {card_interest} in interest over twelve months.


      Set aside {owed('furniture')} of your savings for Synchrony, which must be cleared by August 5, and keep $1,000
      back. Put the rest toward the Discover until it is paid off. After that, use it lightly, let less than
      {card_limit / 10} show when the statement closes around the 12th, and autopay it in full.


      Lower use usually shows in your score within a cycle or two. I can't promise 720 by a date, because a short
      history only improves with time. Keep the card open and avoid new applications.
