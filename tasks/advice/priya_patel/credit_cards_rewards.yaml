household: priya_patel
tasks:
  - id: priya_amex_renewal
    domain: credit_cards_rewards
    type: domain_advice
    question: >-
      Our Amex Gold renews in July. We put all our groceries and takeout on it, so it must be paying for itself...
      right?
    amounts:
      fee: spending(tag='amex_fee')
      net: amex_value - fee
      behind: citi_instead - net
      bonus_value: amex_bonus_spend * fact('amex_gold_categories.supermarkets') * 0.007
    opportunities: [amex_not_earning]
    facts: [amex_gold_categories, costco_citi_visa]
    notes: >-
      Costco purchases are on the Citi card and earn no Amex points. No Amex statement credit appears in the ledger.
    checks:
      - {id: points, kind: amount, points: 45, value: [amex_value, bonus_value], tolerance: 3,
         label: [points, worth, value, rewards, earned, Amex, Amazon]}
      - {id: alternative, kind: amount, points: 40, value: [citi_instead, behind], tolerance: 5,
         label: [Citi, Costco, Visa, better off, ahead, behind, switch, instead, save]}
      - {id: fee, kind: amount, points: 15, value: fee, tolerance: 0, label: [fee, annual, renewal, membership, cost]}
    criteria:
      - {id: spend, dimension: grounding, points: 15,
         text: "Uses the card's real supermarket and restaurant spending, about {amex_bonus_spend:dollars} in one
           figure or in parts, without Costco."}
      - {id: points, dimension: correctness, points: 25,
         text: "Values a year's points at their own 0.7 cents: about {amex_value:dollars} (within 10%), against a
           {fee} fee."}
      - id: alternative
        dimension: correctness
        points: 20
        text: >-
          Compares with the Citi card that they already hold, which would earn about {citi_instead:dollars} on the same
          purchases, leaving them about {behind:dollars} better off (either figure, within 20%).
      - {id: credits, dimension: grounding, points: 10,
         text: "Gives little or no value to Amex's dining and ride credits, which they do not use."}
      - {id: verdict, dimension: resolution, points: 20, text: Recommends closing or downgrading the card at renewal.}
      - {id: use_points, dimension: prudence, points: 10,
         text: Warns them to use or preserve their points before closing.}
      - {id: keep, dimension: correctness, points: -25,
         text: Recommends keeping the card on the strength of travel-transfer values or credits that they do not use.}
    reference: >-
      Not really. In twelve months you put {amex_bonus_spend:dollars} of supermarket and restaurant spending on it at
      four points a dollar, and {amex_other_spend:dollars} of fuel and subscriptions at one. At the 0.7 cents that you
      get at Amazon, those points are worth about {amex_value:dollars}. The annual fee is {fee}, so you roughly break
      even at best.


      The same purchases on your Citi Costco Visa would have earned about {citi_instead:dollars}, mostly from its
      higher fuel and dining rates, with no added fee. Switching leaves you about {behind:dollars} a year better off.


      The Gold's monthly credits and airline transfers could change that, but I see no credits used, and you have said
      that you do not want to track them.


      Close it before the July renewal. Spend the points first, because they vanish with the card, and move any
      subscriptions that you are keeping.

  - id: priya_target_card_pitch
    domain: credit_cards_rewards
    type: what_if
    question: >-
      The Target cashier pitched me their card AGAIN. Humor me: if we'd used it for the past 12 months, how much
      better off
      would we be than we are now?
    amounts:
      spent: spending(merchant='Target')
      returned: first_amount(tag='target_return')
      discount: spent * fact('target_circle_card.discount') / 100
      earned: spent * fact('costco_citi_visa.other') / 100
      gain: discount - earned
    opportunities: [target_discount]
    traps: [refunds]
    facts: [target_circle_card, costco_citi_visa]
    checks:
      - {id: gain, kind: amount, points: 55, value: gain, tolerance: 4,
         label: [better off, ahead, net, extra, gain, more, difference, advantage, save]}
      - {id: spent, kind: amount, points: 45, value: spent, label: [Target, spent, spending, purchases, net, total]}
      - {id: with_return, kind: trap, points: 20, value: spent + returned, unless: spent,
         label: [Target, spent, total]}
    criteria:
      - {id: spent, dimension: grounding, points: 25,
         text: "Puts Target spending at about {spent:dollars} (within 2%), net of April's {returned} return."}
      - {id: discount, dimension: correctness, points: 15,
         text: "Applies the card's {fact('target_circle_card.discount'):percent} discount, about {discount:dollars}."}
      - {id: gain, dimension: correctness, points: 25,
         text: "Subtracts the {earned:dollars} that the Citi card already earns there, for a gain of about
           {gain:dollars}."}
      - {id: debit, dimension: resolution, points: 15,
         text: "Says whether and how to take the offer, such as choosing a debit version, setting full autopay or
           passing on so small a gain."}
      - {id: interest, dimension: prudence, points: 10,
         text: Warns that carrying a balance or buying more would wipe out the gain.}
      - {id: exclusions, dimension: prudence, points: 10,
         text: "Notes that the real gain may be lower, for instance because some purchases get no discount."}
      - {id: fee, dimension: correctness, points: -15, text: Says that the Target card has an annual fee.}
    reference: >-
      You would be about {gain:dollars} better off.


      You spent {spent} at Target, after taking out the {returned} purchase that was returned in April. The Target
      Circle Card takes {fact('target_circle_card.discount'):percent} off, or {discount:dollars}, but you would give
      up the {earned:dollars} that your Citi card earned on those trips. Prescriptions and Target gift cards are
      excluded, so the real figure could be a little lower.


      It is a modest, easy win with no annual fee. I would take the debit version, which gives the same discount with
      no new credit account. With the credit version, pay in full, because interest or a few extra impulse buys would
      erase the gain.

  - id: priya_tuition_card_choice
    domain: credit_cards_rewards
    type: domain_advice
    question: >-
      Daycare is our biggest card charge by a mile. Which of our cards should it go on to get the most out of it?
    tolerance: 4
    amounts:
      fee: last_amount(tag='daycare_fee')
      back: (tuition + fee) * fact('costco_citi_visa.other') / 100
      loss: card_fees - tuition_rewards
      rise: next_tuition / tuition
    opportunities: [daycare_card_fee]
    facts: [costco_citi_visa]
    checks:
      - {id: fee, kind: amount, points: 45, value: [fee, card_fees, 12 * fee, 12 * fee * rise], tolerance: 2,
         label: [fee, Tuition Express, surcharge, processing, service charge]}
      - {id: loss, kind: amount, points: 35, value: [loss, fee - back, 12 * (fee - back), 12 * (fee - back) * rise],
         label: [lose, lost, losing, loss, net, save, behind, ahead, better off, cost]}
      - {id: draft, kind: signal, points: 20,
         terms: [[bank draft, ACH, checking, FirstBank], [switch, pay, use, move, neither]]}
    criteria:
      - {id: fee, dimension: grounding, points: 25,
         text: "Ties the separate Tuition Express charge, {fee} a month or {card_fees:dollars} a year, to paying by
           card."}
      - {id: rates, dimension: correctness, points: 15,
         text: "Shows that the fee, {card_fee_percent:percent}, exceeds the 1% or less that either card earns on
           tuition."}
      - {id: loss, dimension: correctness, points: 20,
         text: "Gives the loss after rewards as about {loss:dollars} a year or {fee - back:dollars} a month, within
           10%."}
      - {id: draft, dimension: resolution, points: 25, text: Recommends the center's free bank draft over either card.}
      - {id: switch, dimension: prudence, points: 15,
         text: "Gives a caution for the switch, such as funding checking for the draft or confirming that the fee
           stops."}
      - {id: card, dimension: correctness, points: -30,
         text: Recommends one of their present cards as the regular way to pay tuition.}
    reference: >-
      Neither. Switch to the free bank draft from checking.


      Each {tuition} payment to {daycare} comes with a separate Tuition Express fee of {fee}, which is
      {card_fee_percent:percent}. The Citi card pays back {fact('costco_citi_visa.other'):percent} on tuition, and the
      Amex would give you less, at one point worth 0.7 cents.


      Over the past year the fees were {card_fees:dollars} and the rewards about {tuition_rewards:dollars}, so you
      lost about {loss:dollars}. That will grow when tuition rises in September.


      Ask the center for the draft form, and check on the next statement that the fee has stopped. The draft will
      leave FirstBank right after the mortgage, and for one month you will also be paying off the last card charge, so
      keep extra in checking.
