household: ruth_lindgren
tasks:
  - id: ruth_card_offers
    domain: credit_cards_rewards
    type: what_if
    question: >-
      Two card offers came in the mail. One pays 2% on everything, no fee. The other pays 3% on groceries and
      restaurants and 1% on the rest, for $95 a year. Going by what we put on the Visa these past twelve months,
      which is better?
    amounts:
      flat: 0.02 * card_spending
      tiered: 0.01 * card_spending + 0.02 * card_food - 95
    opportunities: [no_rewards]
    traps: [cruise_refund]
    notes: Leaving in the {support_fee} computer charge is fine. Walt's Safeway debits were not on the Visa.
    checks:
      - {id: flat, kind: amount, points: 50, value: flat, tolerance: 3, label: [flat, everything, no fee, "2%", first]}
      - {id: tiered, kind: amount, points: 50, value: [tiered, tiered + 95],
         label: [after the fee, net, other, second, "3%", tiered, grocery]}
    criteria:
      - {id: pick, dimension: resolution, points: 25, text: Picks the flat 2% card.}
      - {id: base, dimension: grounding, points: 20,
         text: "Uses Visa spending within 3% of {card_spending:dollars}, net of the Viking refund."}
      - {id: flat, dimension: correctness, points: 18, text: "Values the flat card at {flat:dollars}, within 4%."}
      - {id: tiered, dimension: correctness, points: 22,
         text: "Values the other at {tiered:dollars} after its fee, within 4%."}
      - {id: caveat, dimension: prudence, points: 15,
         text: "Advises keeping the 1998 Visa open, or continuing to pay in full."}
      - {id: wrong, dimension: correctness, points: -20, text: Recommends the card with the fee as the better earner.}
    reference: |
      Take the 2% card. You put {card_spending:dollars} on the Wells Fargo Visa, leaving out the refunded Viking cruise
      and a doubtful charge from {support_firm}. Groceries and restaurants were {card_food:dollars} of that.

      - The flat card would have paid {flat:dollars}.
      - The other card would have paid {tiered:dollars} after the fee.

      Either beats the nothing that you earn now, so long as you keep paying in full. Leave the old Visa open, since it
      is free and has a long history. Apply through the bank's own site, and not on Walt's laptop: that computer charge
      was followed by payments that look like a scam, which you should raise with Wells Fargo today.
