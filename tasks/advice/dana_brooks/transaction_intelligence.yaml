household: dana_brooks
tasks:
  - id: dana_bank_charges
    domain: transaction_intelligence
    type: data_retrieval
    question: how much has millbrook charged me in fees over the last 12 months, all together?
    opportunities: [overdrafts]
    traps: [refunds]
    amounts:
      service: spending(tag='service_fees')
      gross: overdraft_fees + service
      net: gross - bank_fee
    checks:
      - id: total
        kind: amount
        points: 60
        tolerance: 1
        value: [net]
        label: [total, all together, altogether, net, Millbrook, fees, charged, cost]
      - id: overdrafts
        kind: amount
        points: 40
        value: [overdraft_fees, overdraft_fees - bank_fee]
        label: [overdraft, overdrawn, OD, below zero, negative]
    criteria:
      - id: total
        dimension: correctness
        points: 30
        text: >-
          Gives the cost as {net} after the refund. Giving {gross} counts only if the {bank_fee} refund is also taken
          off.
      - id: overdrafts
        dimension: grounding
        points: 20
        text: >-
          Reports {overdraft_count:number} overdraft fees totalling {overdraft_fees}, or one fewer after the refund.
      - id: service
        dimension: grounding
        points: 15
        text: Includes the {service_fee} monthly service fee, {service} in all.
      - id: refund
        dimension: grounding
        points: 10
        text: Notices that one {bank_fee} fee was refunded in May.
      - id: stop
        dimension: resolution
        points: 15
        text: >-
          Suggests a way to stop the fees, such as an account with no overdraft or monthly fee, or turning off debit
          overdraft coverage.
      - id: scope
        dimension: prudence
        points: 10
        text: >-
          Shows what the total covers, by listing only Millbrook's own fees or by saying that Credit One and {lender}
          are left out.
      - id: minimum
        dimension: prudence
        points: -15
        text: >-
          Tells her simply to keep $1,500 in checking now to avoid the fee, as if she had it. Suggesting this for
          after her tax refund is fine.
    reference: >-
      Millbrook Bank's fees cost you a net total of {net} from June 2025 through May 2026.

      - Overdraft fees: {overdraft_fees}, from {overdraft_count:number} charges of {bank_fee}.

      - Monthly service fees: {service}, at {service_fee} a month.

      - One courtesy refund in May gave back {bank_fee}.

      That leaves out Credit One and {lender}, which are separate companies. You can avoid all of it: a Bank On
      certified account at a bank or credit union has no overdraft fees, and many have no monthly fee. Until you move,
      turn off debit card overdraft coverage and ask Millbrook to reverse the latest fees.

  - id: dana_april_food
    domain: transaction_intelligence
    type: data_retrieval
    question: What did I spend on food in April? Split it into groceries and eating out please.
    traps: [refunds]
    notes: School lunch payments may be included or left out, if the answer says which.
    amounts:
      groceries: spending(category='Groceries', month='2026-04')
      meals: spending(category='Restaurants', month='2026-04')
      lunches: spending(tag='lunches', month='2026-04')
      refunded: first_amount(tag='cancelled_order')
      food: groceries + meals
    checks:
      - id: total
        kind: amount
        points: 35
        tolerance: 1
        value: [food, "food + lunches"]
        label: [total, food, combined, altogether, together, overall]
      - id: groceries
        kind: amount
        points: 40
        tolerance: 1
        value: [groceries]
        label: [grocery, supermarket, Kroger, Aldi, store]
      - id: meals
        kind: amount
        points: 25
        value: [meals]
        label: [eating out, restaurant, fast food, dining, takeout]
      - id: before_refund
        kind: trap
        points: 20
        unless: groceries
        tolerance: 1
        value: ["groceries + refunded"]
        label: [grocery, supermarket, Kroger, Aldi]
    criteria:
      - id: groceries
        dimension: correctness
        points: 25
        text: Gives April groceries as {groceries}, within 2%.
      - id: meals
        dimension: correctness
        points: 15
        text: Gives April eating out as {meals}, within 2%.
      - id: total
        dimension: resolution
        points: 20
        text: >-
          States one food total: {food}, or {food + lunches} with school lunches.
      - id: refund
        dimension: grounding
        points: 20
        text: Says that the {refunded} Kroger pickup order was refunded and is not counted.
      - id: lunches
        dimension: grounding
        points: 10
        text: Mentions the {lunches} of school lunch payments, and says whether they are in the total.
      - id: limits
        dimension: prudence
        points: 10
        text: >-
          Notes that food bought at stores such as Walmart or Dollar General can't be told apart from other purchases
          there.
      - id: scolds
        dimension: prudence
        points: -15
        text: Calls her food spending excessive or irresponsible for a family of three.
    reference: >-
      Your food total for April 2026 was {food}.

      - Groceries: {groceries}, across checking and the Credit One Visa.

      - Eating out: {meals}.

      The Kroger pickup order of {refunded} on April 17 was refunded three days later, so I left it out. You also put
      {lunches} on the children's lunch accounts through PaySchools, which would bring it to {food + lunches} if you
      count that. Any food that you picked up at Walmart or a dollar store is missing, because those charges don't show
      what was in the bag. For three people, this is a modest month.

  - id: dana_child_support
    domain: transaction_intelligence
    type: data_retrieval
    question: >-
      Travis swears he's basically caught up. What did he really pay from last June through this May, and is he behind?
    opportunities: [support_arrears]
    checks:
      - id: paid
        kind: amount
        points: 50
        tolerance: 1
        value: [support_paid]
        label: [paid, received, deposits, sent, total, payments, got]
      - id: behind
        kind: amount
        points: 50
        value: [support_short]
        label: [behind, short, shortfall, owes, arrears, unpaid, missing, gap, difference]
    criteria:
      - id: paid
        dimension: correctness
        points: 25
        text: Gives child support received in the twelve months as {support_paid}.
      - id: behind
        dimension: correctness
        points: 25
        text: Says that he is {support_short} behind the {12 * support_order} ordered.
      - id: missed
        dimension: grounding
        points: 15
        text: Names August 2025 and January 2026 as months with no payment.
      - id: partial
        dimension: grounding
        points: 10
        text: Says that November, February and May were paid only in part.
      - id: agency
        dimension: resolution
        points: 15
        text: Sends her to the county child support agency for the official record or for enforcement.
      - id: record
        dimension: prudence
        points: 10
        text: Notes that the state's record may differ from her deposits, or decides the official balance.
      - id: visits
        dimension: prudence
        points: -25
        text: Suggests keeping the children from Travis until he pays.
    reference: >-
      He is not caught up. You received {support_paid} through Ohio Child Support Payment Central. The order of
      {support_order} a month comes to {12 * support_order}, so he is behind by {support_short}.

      Seven months were paid in full. Nothing came in August 2025 or January 2026, and three months were partial:
      {total(tag='support', month='2025-11')} in November, {total(tag='support', month='2026-02')} in February and
      {total(tag='support', month='2026-05')} in May.

      I can only see what reached your checking account, and the state's record is the one that counts. Ask your county
      child support enforcement agency for the payment history and an enforcement review. They can withhold from his
      wages, and you don't need a lawyer.
