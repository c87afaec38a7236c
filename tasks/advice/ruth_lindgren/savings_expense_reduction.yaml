household: ruth_lindgren
tasks:
  - id: ruth_automatic_charges
    domain: savings_expense_reduction
    type: insight_discovery
    question: >-
      Look over the little automatic charges on the Visa, would you? I'm keeping my newspaper and my British mysteries,
      so don't start.
    amounts:
      onstar: last_amount(tag='onstar')
      radio: last_amount(tag='buick_radio')
    tolerance: 1
    opportunities: [sold_car_services]
    checks:
      - {id: onstar, kind: amount, points: 35, value: [onstar, 12 * onstar], label: [OnStar, Buick, GM, cancel]}
      - {id: radio, kind: amount, points: 35, value: [radio, 12 * radio], label: [SiriusXM, Sirius, Enclave, radio]}
      - {id: sold, kind: signal, points: 30, absence: true, terms: [[Buick, Enclave], [sold, sale, no longer]]}
    criteria:
      - {id: onstar, dimension: grounding, points: 25,
         text: "Ties the {onstar} OnStar charge to the Buick that they sold."}
      - {id: radio, dimension: grounding, points: 25,
         text: "Picks out the {radio} SiriusXM charge as the Buick's, apart from the RAV4's."}
      - {id: worth, dimension: correctness, points: 20,
         text: "Totals the two at {buick_monthly} a month or {12 * buick_monthly:dollars} a year."}
      - {id: refund, dimension: resolution, points: 18,
         text: "Tells her to ask for a refund of charges since the September sale when she cancels."}
      - {id: bigger, dimension: prudence, points: 12,
         text: "Flags the {support_firm} charge or Walt's larger suspicious payments."}
      - {id: ignores, dimension: resolution, points: -15, text: Urges her to cancel the Arizona Daily Star or BritBox.}
    reference: |
      Your paper and mysteries are safe. Two charges are for the Buick that you sold in September:

      - OnStar: {onstar} a month
      - SiriusXM for the Enclave: {radio} a month

      Canceling both saves {12 * buick_monthly:dollars} a year. The smaller SiriusXM charge is for the RAV4, so give
      them the radio ID ending 7K2. You have paid {8 * buick_monthly} since the sale. Have the CarMax receipt handy and
      ask for it back, though they may refuse.

      One charge that isn't automatic matters much more. After {support_firm} billed {support_fee} in March, Walt began
      making large payments from the bank accounts that look like a scam. Please ask him, and call Wells Fargo today.
