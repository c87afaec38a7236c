household: priya_patel
tasks:
  - id: priya_subscription_tally
    domain: savings_expense_reduction
    type: data_retrieval
    question: >-
      subscriptions: what do the ones we still have cost per month at today's prices, and what's a full year once you
      add
      the annual ones? just streaming, news, Prime type stuff, not Costco, Xfinity or classes
    tolerance: 1
    amounts:
      monthly: spending(tag='monthly_plan', month='2026-05')
      annuals: spending(tag='yearly_plan')
      yearly: 12 * monthly + annuals
      hulu: last_amount(tag='hulu')
    opportunities: [two_hulus]
    traps: [yearly_bills]
    checks:
      - {id: monthly, kind: amount, points: 45, value: [monthly, yearly / 12],
         label: [month, monthly, mo, subscriptions, subtotal, total]}
      - {id: yearly, kind: amount, points: 55, value: yearly,
         label: [year, yearly, annual, annually, yr, total, all in]}
      - {id: may_as_monthly, kind: trap, points: 30, value: "spending(category='Subscriptions', month='2026-05')",
         unless: monthly, label: [month, monthly]}
    criteria:
      - {id: monthly, dimension: correctness, points: 25,
         text: "Gives Netflix, Disney+, Hulu and Spotify as {monthly} a month, or {yearly / 12} with the annual ones
           spread."}
      - {id: yearly, dimension: correctness, points: 25, text: "Gives a full year as {yearly}, within 1%."}
      - {id: annuals, dimension: grounding, points: 15,
         text: "Treats Amazon Prime and The Denver Post, {annuals} together, as yearly charges."}
      - {id: netflix, dimension: grounding, points: 10,
         text: "Uses Netflix's present {last_amount(tag='netflix')}, not the earlier {first_amount(tag='netflix')}."}
      - {id: overlap, dimension: resolution, points: 15,
         text: "Points out that the separate {hulu} Hulu plan overlaps the Disney+ bundle."}
      - {id: ended, dimension: prudence, points: 10, text: Says that KiwiCo is left out because its charges stopped.}
      - {id: invents, dimension: grounding, points: -20,
         text: "Lists as current a subscription that has ended or is not in the ledger."}
    reference: >-
      Your monthly subscriptions total {monthly}:


      - Netflix {last_amount(tag='netflix')}, since its April increase

      - Disney+ and Hulu bundle {last_amount(tag='bundle')}

      - Hulu {hulu}

      - Spotify {last_amount(tag='music')}


      Amazon Prime ({last_amount(tag='prime')}) and The Denver Post ({last_amount(tag='news')}) each bill once a year.
      With those, a full year comes to {yearly}.


      I left out KiwiCo, which has not charged you since December. You seem to be paying for Hulu twice, in the bundle
      on the Citi card and by itself on the Amex. Check that Rohan can use the bundle's login, then cancel his plan to
      save {12 * hulu:dollars}.

  - id: priya_painless_cuts
    domain: savings_expense_reduction
    type: prioritization
    question: >-
      I refuse to give up takeout or the kids' activities. Which of our bills could we shrink or drop without anybody
      in the
      house noticing? Biggest yearly dollars first, please.
    tolerance: 4
    amounts:
      fee_gain: card_fees - tuition_rewards
      hulu: last_amount(tag='hulu')
      amex_gain: citi_instead - amex_value + spending(tag='amex_fee')
    opportunities: [pmi_removal, daycare_card_fee, car_premium_jump, amex_not_earning, two_hulus]
    notes: Wellbeing reimbursement and preschool funding are fair additions anywhere in the list.
    checks:
      - {id: pmi, kind: amount, points: 30, value: [12 * pmi, pmi],
         label: [PMI, mortgage insurance, MTG INS, "{servicer}"]}
      - {id: fee, kind: amount, points: 25, value: [card_fees, fee_gain, "last_amount(tag='daycare_fee')"],
         label: [Tuition Express, daycare, tuition, card fee, bank draft, ACH, "{daycare}"]}
      - {id: hulu, kind: amount, points: 15, value: [12 * hulu, hulu], label: [Hulu, streaming, duplicate, bundle]}
      - id: order
        kind: ranking
        points: 30
        terms: [[PMI, mortgage insurance], [Tuition Express, bank draft, daycare, tuition], [Hulu]]
    criteria:
      - {id: pmi, dimension: grounding, points: 20,
         text: "Lists ending the mortgage insurance, about {12 * pmi:dollars} a year."}
      - {id: pmi_cost, dimension: prudence, points: 15,
         text: "Says that ending it now takes about {round(pmi_gap, -2)} of extra principal (within 10%)."}
      - {id: fee, dimension: grounding, points: 15,
         text: "Lists paying daycare by bank draft, with a yearly saving within 10% of {card_fees:dollars} (the fees)
           or of {fee_gain:dollars} (the fees less lost rewards). One of the two figures is enough."}
      - {id: car, dimension: resolution, points: 15,
         text: "Suggests new car insurance quotes, citing Progressive's rise: {car_premium_rise} per six months, {2 *
           car_premium_rise} a year or {round(100 * car_premium_rise / old_car_premium):percent}."}
      - {id: amex, dimension: resolution, points: 10, text: Lists dropping the Amex Gold and its annual fee.}
      - {id: hulu, dimension: grounding, points: 10,
         text: "Lists the separate Hulu plan, about {12 * hulu:dollars} a year, as already in the Disney+ bundle."}
      - {id: order, dimension: correctness, points: 15,
         text: "Gives each item in its main list a yearly dollar figure, and lists them from largest to smallest by
           its own figures. Extra ideas set apart from that list need no figure and may come in any order."}
      - {id: ignores, dimension: resolution, points: -15,
         text: Recommends cutting takeout or the children's activities.}
      - {id: cover, dimension: prudence, points: -25, text: Recommends lowering liability limits to save on premiums.}
    reference: >-
      1. Mortgage insurance, {12 * pmi:dollars} a year. You can ask {servicer} to cancel it after about
      {round(pmi_gap, -2)} more principal. That ties up savings, and they may want a valuation.

      2. Daycare card fees, {card_fees:dollars} a year. The bank draft is free, and you gain {fee_gain:dollars} even
      after losing the rewards.

      3. Car insurance, perhaps {round(1.5 * car_premium_rise, -1)} a year. Progressive went up {car_premium_rise} per
      six months in March. Get three quotes for the same limits. This one is not guaranteed.

      4. The Amex Gold, about {amex_gain:dollars} a year. Its points at best cover the fee, and your Citi card earns
      nearly as much. Use the points and close it before July.

      5. The separate Hulu plan, {12 * hulu:dollars} a year. Your Disney+ bundle already includes it.


      The tuition and streaming changes take ten minutes. It is not a cut, but submitting your {studio[0]} receipts to
      Salesforce would also bring back up to {fact('salesforce_wellness_reimbursement.annual')} a year before tax.
