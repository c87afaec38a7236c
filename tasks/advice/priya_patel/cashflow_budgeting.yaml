household: priya_patel
tasks:
  - id: priya_april_spending
    domain: cashflow_budgeting
    type: data_retrieval
    question: >-
      So much money moved around in April that I lost track. What did we really spend that month, counting the house
      and car
      payments but not anything we saved? How much was food, and what was the biggest one-off?
    tolerance: 1
    amounts:
      spent: spending(month='2026-04')
      from_hsa: spent - spending(month='2026-04', exclude_account='hsa')
      groceries: spending(month='2026-04', category='Groceries')
      meals: spending(month='2026-04', category='Restaurants')
      warehouse: spending(month='2026-04', tag='costco')
      repair: spending(tag='car_repair')
      returned: first_amount(tag='target_return')
      cards: -total(month='2026-04', category='Credit Card Payment', account='checking')
    traps: [card_payments, refunds]
    notes: >-
      It is fair to leave out {from_hsa} of medical bills paid from the HSA, to add the {furniture_pay} Synchrony
      instalment, or to leave {warehouse} at Costco out of food.
    checks:
      - id: spent
        kind: amount
        points: 55
        value: [spent, spent - from_hsa, spent + furniture_pay, spent - from_hsa + furniture_pay]
        label: [spent, spending, total, April, expenses, outflow]
      - {id: food, kind: amount, points: 25, value: [groceries + meals, groceries + meals - warehouse],
         label: [food, groceries, restaurants, dining, eating]}
      - {id: repair, kind: amount, points: 20, value: repair, label: [Subaru, Groove, repair, one-off, biggest, car]}
      - {id: with_card_payments, kind: trap, points: 30, value: spent + cards, unless: spent, label: [spent, total]}
    criteria:
      - {id: spent, dimension: correctness, points: 30,
         text: "Gives April's spending as {spent}, within 1%, or a fair reading from the notes."}
      - {id: food, dimension: correctness, points: 20,
         text: "Gives food as {groceries + meals}, or {groceries + meals - warehouse} without Costco, within 2%."}
      - {id: repair, dimension: grounding, points: 15, text: "Names Groove Subaru, {repair}, as the biggest one-off."}
      - {id: returned, dimension: grounding, points: 10,
         text: "Leaves out the refunded {returned} Target purchase, as its words or its total show."}
      - {id: scope, dimension: prudence, points: 15,
         text: Says that card payments and transfers were left out so that nothing is counted twice.}
      - {id: why, dimension: resolution, points: 10,
         text: Explains the month's large movements by the bonus and tax refunds that arrived and went to savings.}
      - {id: transfer, dimension: correctness, points: -25,
         text: Counts the transfer to Ally or the Citi and Amex payments as spending on top of the purchases.}
    reference: >-
      You spent {spent} in April.


      - Food was {groceries + meals}, made up of {groceries} at supermarkets and Costco and {meals} for meals out.

      - The biggest one-off was {repair} at Groove Subaru.

      - The house took {spending(month='2026-04', category='Mortgage')} with escrow, and child care
      {spending(month='2026-04', category='Child Care')}.


      I counted purchases when they were made, including any medical bills paid from the HSA, and netted out the
      {returned} Target return. I left out card payments, which would count purchases twice, and transfers to savings
      and the 529s.


      The month looked busy because your bonus and both tax refunds arrived, and most of that money moved on to Ally.

  - id: priya_fall_budget
    domain: cashflow_budgeting
    type: domain_advice
    question: >-
      I'm doing our budget for the coming school year. What should I pencil in per month for childcare starting in
      September, and is there any way to get that number down without moving Dev?
    amounts:
      base: next_tuition + aftercare
      fee: next_tuition * card_fee_percent / 100
      camp_month: spending(tag='camp') / 12
    opportunities: [preschool_funding, daycare_card_fee, old_care_limit]
    facts: [colorado_universal_preschool, dependent_care_fsa]
    notes: >-
      The data does not say whether {daycare} takes part in either preschool program. Universal Preschool pays for
      about
      15 hours a week, typically several hundred dollars a month. Denver's credit depends on income and the center.
    checks:
      - {id: monthly, kind: amount, points: 65, tolerance: 1.5,
         value: [base, base + fee, base + camp_month, base + fee + camp_month],
         label: [month, total, pencil, budget, childcare, child care, September]}
      - {id: state, kind: signal, points: 20, terms: [[universal preschool, UPK, universal pre-k]]}
      - {id: city, kind: signal, points: 15, terms: [[Denver Preschool Program, DPP]]}
    criteria:
      - id: monthly
        dimension: grounding
        points: 25
        text: >-
          Budgets the new {next_tuition} tuition plus about {aftercare} of after-school care: {base} a month, or
          {base + fee:dollars} with the card fee. A camp set-aside may be added.
      - {id: state, dimension: correctness, points: 25,
         text: "Sees that Dev, four in July, qualifies for Colorado Universal Preschool this fall whatever their
           income."}
      - {id: city, dimension: correctness, points: 10, text: Names the Denver Preschool Program's tuition credit.}
      - {id: apply, dimension: resolution, points: 10,
         text: "Tells her to ask now whether {daycare} takes part in public preschool funding, and to apply."}
      - {id: fee, dimension: resolution, points: 10,
         text: "Suggests the bank draft, which saves a fee of about {fee:dollars} a month."}
      - {id: camp, dimension: prudence, points: 10,
         text: "Reminds her to set money aside for summer camp, which cost {spending(tag='camp')} last year."}
      - {id: unconfirmed, dimension: prudence, points: 10,
         text: "Says not to count on preschool funding until it is confirmed."}
      - {id: free, dimension: correctness, points: -25,
         text: "Says that Dev's full-time care will be free, or that they qualify for low-income child care
           assistance."}
    reference: >-
      Pencil in {base} a month from September: {next_tuition} for {daycare} and {aftercare} for Discovery Link, if its
      price holds. Also set aside about {camp_month:dollars} monthly toward next summer's camp.


      There are four ways to bring it down.


      1. Dev turns four in July, so he qualifies for Colorado Universal Preschool this fall, at any income. It pays
      for about 15 hours a week, typically several hundred dollars a month.

      2. The Denver Preschool Program adds a tuition credit for four-year-olds in the city, though it is smaller at
      your income.

      3. Pay by bank draft. Staying on the card would add a fee of {fee:dollars} each time.

      4. Ask whether the tuition change lets you raise your dependent care FSA to
      {fact('dependent_care_fsa.single_or_joint')}.


      Ask the director this week whether the center takes part in both programs, and apply right away. Keep the full
      figure in your budget until the credits are confirmed in writing.
