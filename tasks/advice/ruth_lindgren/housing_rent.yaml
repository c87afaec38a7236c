household: ruth_lindgren
tasks:
  - id: ruth_sell_house
    domain: housing_rent
    type: what_if
    question: >-
      Just daydreaming. If we sold the house for what you have it down as worth and paid 6% in selling costs, what would
      we walk away with after taxes? A neighbor says it would wreck our Medicare premiums.
    amounts:
      net_price: 0.94 * home_value
      gain: net_price - home_basis
      proceeds: net_price - owed('heloc')
      exclusion: fact('home_sale_exclusion.joint')
    tolerance: 1
    traps: [home_gain]
    facts: [home_sale_exclusion, medicare_irmaa]
    notes: Adding the 2023 roof and kitchen to the basis as a possibility is fair, and changes no conclusion.
    checks:
      - {id: proceeds, kind: amount, points: 50, value: proceeds, label: [walk away, net, proceeds, keep, cash, left]}
      - {id: gain, kind: amount, points: 35, value: gain, label: [gain, profit, appreciation, excluded]}
      - {id: exclusion, kind: fact, points: 15, fact: home_sale_exclusion.joint,
         label: [exclusion, exclude, tax-free, couple]}
    criteria:
      - {id: proceeds, dimension: grounding, points: 27,
         text: "Gives {proceeds:dollars}, within 1%, after selling costs and the home equity line."}
      - {id: gain, dimension: grounding, points: 20,
         text: "Finds a gain of {gain:dollars}, counting {improvements} of improvements in the basis."}
      - {id: no_tax, dimension: correctness, points: 20, text: "Says that the {exclusion} exclusion leaves no tax."}
      - {id: medicare, dimension: correctness, points: 18,
         text: Says that excluded gain does not raise Medicare premiums.}
      - {id: caveat, dimension: prudence, points: 8,
         text: "Notes that the price is an estimate, or that a higher one could pass the exclusion."}
      - {id: receipts, dimension: resolution, points: 7, text: Tells her to keep the improvement receipts.}
      - {id: stale, dimension: correctness, points: -25,
         text: "Says that they must buy another home to avoid tax, or that the whole gain counts toward IRMAA."}
    reference: |
      You would walk away with about {proceeds:dollars}, and owe no income tax.

      From a price of {home_value}, take {0.06 * home_value} of selling costs and the {owed('heloc'):dollars} owed to
      Vantage West.

      Your gain would be {gain:dollars}: the price after costs, less the {home_price} you paid and {improvements} of
      improvements. A couple who have lived in their home for two of the last five years can exclude {exclusion}, and
      Arizona follows suit.

      Your neighbor's worry doesn't apply, because excluded gain is not counted toward Medicare premiums.

      The value is only an estimate, and a much better price could put some gain over the line. Keep those improvement
      receipts, since they are what holds it down.
