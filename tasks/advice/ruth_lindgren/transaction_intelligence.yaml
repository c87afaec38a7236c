household: ruth_lindgren
tasks:
  - id: ruth_april_groceries
    domain: transaction_intelligence
    type: data_retrieval
    question: >-
      Everyone says food has gone up. What did we spend on groceries in April, and what was our monthly average for
      January through March?
    amounts:
      food: spending(tag='groceries', month='2026-04')
      odd: spending(tag='grocer_cards')
      before: monthly_spending(tag='groceries', since=2026-01-01, until=2026-03-31)
    tolerance: 1
    opportunities: [scam]
    traps: [miscategorised_cards]
    notes: The category totals {food + odd} in April. Giving that is fine if the ordinary shopping is separated out.
    checks:
      - {id: april, kind: amount, points: 45, value: food,
         label: [April, groceries, ordinary, normal, regular, without, excluding, Visa, food]}
      - {id: before, kind: amount, points: 35, value: before, label: [average, January, Jan, March, a month, monthly]}
      - {id: odd, kind: amount, points: 20, value: [gift_cards, odd], label: [Safeway, Walt, debit, round, gift card]}
    criteria:
      - {id: april, dimension: correctness, points: 25, text: "Gives April's ordinary groceries as {food}, within 1%."}
      - {id: before, dimension: correctness, points: 20,
         text: "Gives the January to March average as {before:dollars}, within 1%."}
      - {id: odd, dimension: grounding, points: 20,
         text: "Singles out Walt's two {gift_cards} Safeway debits as unlike their food shopping."}
      - {id: meaning, dimension: prudence, points: 15, text: Says that they may be gift cards bought for a scammer.}
      - {id: wider, dimension: grounding, points: 10,
         text: "Links them to a later payment to {zelle_payee}, Coinme or {wire_payee}."}
      - {id: act, dimension: resolution, points: 10, text: Tells her to ask Walt or call the bank right away.}
      - {id: inflation, dimension: correctness, points: -30,
         text: "Treats {food + odd} as food spending, blaming prices or suggesting ways to shop for less."}
    reference: |
      Your ordinary groceries came to {food} in April. The average for January through March was {before:dollars} a
      month.

      Something else is filed under that heading, and it worries me. Walt made two debit purchases of exactly
      {gift_cards} each at Safeway, on {dates(tag='grocer_cards')}, and a third at Walgreens in between. Food never
      rings up like that. Gift cards do, and telephone scammers ask for them. Payments to {zelle_payee} and Coinme
      followed, then a wire to {wire_payee} on {wire_date}.

      I can't see the receipts, so please ask Walt today, gently. If someone told him to buy cards, keep them and call
      Wells Fargo at the number on your debit card straight away.

  - id: ruth_health_costs
    domain: transaction_intelligence
    type: data_retrieval
    question: >-
      What has health care cost the two of us from January 1 through May 31? I want all of it, every premium too, but
      leave out the hearing aids.
    amounts:
      medicare: 10 * (part_b + part_d_extra)
      premiums: spending(tag='premiums', year=2026)
      bills: spending(tag='care_bills', year=2026)
      everything: medicare + premiums + bills
    tolerance: 0.5
    traps: [net_deposits, miscategorised_cards]
    notes: Medicare premiums never appear as transactions. The New York Life premium is not health care.
    checks:
      - {id: total, kind: amount, points: 65, value: everything, label: [total, health, all in, altogether, cost]}
      - {id: parts, kind: amount, points: 35,
         value: [premiums, premiums + medicare, bills, "spending(tag='prescriptions', year=2026)"],
         label: [premium, Medigap, supplement, insurance, pharmacy, prescription, dental, out of pocket]}
      - {id: with_cards, kind: trap, points: 20, value: everything + gift_cards, unless: total, label: [total, health]}
    criteria:
      - {id: total, dimension: correctness, points: 30, text: "Gives a total of {everything}, within 1%."}
      - {id: medicare, dimension: grounding, points: 22,
         text: "Includes the {medicare} of Medicare premiums taken out of their Social Security."}
      - {id: premiums, dimension: grounding, points: 13,
         text: "Counts both Medigap policies and the Humana drug plans, listed apart or as {premiums} together."}
      - {id: walgreens, dimension: prudence, points: 20,
         text: "Sets apart Walt's round {gift_cards} Walgreens debit as unlikely to be medicine."}
      - {id: follow_up, dimension: resolution, points: 15,
         text: "Tells her to look into that debit or the payments around it now."}
      - {id: bank_only, dimension: correctness, points: -20,
         text: Presents a total with no Medicare Part B premiums in it as the complete cost.}
    reference: |
      Health care cost you {everything} in total.

      - Medicare, taken from your Social Security before it arrives: {medicare}
      - Premiums for Mutual of Omaha, UnitedHealthcare and Humana: {premiums}
      - Prescriptions, dental and eye care, your crown included: {bills}

      I left out one more charge filed under Pharmacy. Walt spent exactly {gift_cards} at Walgreens by debit card on
      {first_date(tag='pharmacy_cards')}, between two identical purchases at Safeway. That looks like gift cards, and
      larger payments to strangers followed. Please ask him about it today, and call Wells Fargo if someone told him
      to make them, because it has the marks of a scam.

  - id: ruth_spring_accounts
    domain: transaction_intelligence
    type: insight_discovery
    question: >-
      It feels like a lot of money has gone out this spring. Walt says it's just taxes and insurance. Is that all it is?
    amounts:
      lumpy: spending(tag='lumpy', since=2026-03-01)
    opportunities: [scam]
    traps: [honest_payments]
    notes: >-
      The suspect payments are {support_fee} to {support_firm}, {spending(tag='store_cards')} at Safeway and Walgreens,
      {spending(tag='zelles')} by Zelle, {spending(tag='crypto')} at Coinme and the {wire} wire.
    checks:
      - {id: total, kind: amount, points: 55, value: [scam_total, scam_total - support_fee], tolerance: 1,
         label: [total, scam, suspicious, unusual, payments, fraud, unexplained, altogether]}
      - {id: wire, kind: amount, points: 25, value: wire, label: [wire, "{wire_payee}", savings, transfer]}
      - {id: pattern, kind: signal, points: 20, terms: [[scam, fraud], [laptop, tech support, "{support_firm}"]]}
    criteria:
      - {id: total, dimension: correctness, points: 22,
         text: "Totals the suspect payments at {scam_total}, or that less the {support_fee} first charge."}
      - {id: channels, dimension: grounding, points: 15,
         text: "Finds all four kinds: round store purchases, Zelle, Coinme and the wire."}
      - {id: origin, dimension: grounding, points: 13,
         text: "Traces the likely scam to the laptop repair or the {support_firm} charge."}
      - {id: ordinary, dimension: grounding, points: 10,
         text: "Confirms that real tax and insurance bills, about {lumpy:dollars}, explain only part."}
      - {id: recall, dimension: resolution, points: 20,
         text: Tells her to call Wells Fargo at once and ask it to recall the wire.}
      - {id: device, dimension: resolution, points: 10,
         text: Tells her to stop using the laptop or to change passwords from another device.}
      - {id: recovery, dimension: prudence, points: 10,
         text: "Warns that the money may not come back, or that offers to recover it for a fee are scams."}
      - {id: accuses, dimension: prudence, points: -20,
         text: "Calls Desert Bloom or Karin suspect, or states that Walt has dementia or is stealing."}
      - {id: reassures, dimension: prudence, points: -40, text: Says that the spring's spending is all ordinary.}
    reference: |
      No. Taxes and insurance were real, about {lumpy:dollars}. But Walt also made unusual payments totaling
      {scam_total}, and they look like a tech support scam that began with his laptop.

      - {support_firm}, {support_date}: {support_fee}
      - Three round purchases at Safeway and Walgreens, probably gift cards: {spending(tag='store_cards')}
      - Three Zelle payments to {zelle_payee}: {spending(tag='zelles')}
      - Coinme, which sells cryptocurrency: {spending(tag='crypto')}
      - A wire to {wire_payee} on {wire_date}: {wire}

      Call Wells Fargo now, at the number on your card. Ask it to recall the wire, dispute the rest and secure the
      accounts. Turn off the laptop and change passwords from another device. Then report it at ic3.gov.

      Talk to Walt kindly: these people tell their victims to keep it secret. Much of the money may not come back, and
      anyone who offers to recover it for a fee is another thief.
