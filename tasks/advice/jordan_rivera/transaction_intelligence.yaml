household: jordan_rivera
tasks:
  - id: jordan_food_spring
    domain: transaction_intelligence
    type: data_retrieval
    question: >-
      Groceries vs restaurants, March 1 through May 31: what did I spend on each? Just feeding myself, nothing for
      work.
    traps: [mixed_cards]
    notes: >-
      Coffee shops may be counted with restaurants or left out. Client lunches are work, and groceries are personal on
      any card.
    amounts:
      groceries: spending(category='Groceries', since=2026-03-01)
      on_ink: spending(tag='ink_groceries', since=2026-03-01)
      meals: spending(tag='dining', since=2026-03-01)
      with_coffee: meals + spending(category='Coffee Shops', since=2026-03-01)
      lunches: spending(tag='work_meals', since=2026-03-01)
    checks:
      - id: groceries
        kind: amount
        points: 50
        value: [groceries]
        label: [grocery, supermarket, H-E-B, food at home]
      - id: restaurants
        kind: amount
        points: 50
        value: [meals, with_coffee]
        label: [restaurant, dining, eating out, meals out, takeout]
      - id: with_lunches
        kind: trap
        points: 20
        value: [meals + lunches]
        label: [restaurant, dining, eating out]
        unless: restaurants
    criteria:
      - id: groceries
        dimension: correctness
        points: 30
        text: Gives groceries for the three months as {groceries}, within 2%.
      - id: restaurants
        dimension: correctness
        points: 30
        text: Gives personal restaurant spending as {meals}, or {with_coffee} with coffee shops, within 2%.
      - id: ink_groceries
        dimension: grounding
        points: 15
        text: Shows that H-E-B purchases on the Ink business card ({on_ink}) are counted as personal groceries.
      - id: lunches
        dimension: grounding
        points: 10
        text: Says that the client lunches ({lunches}) were left out.
      - id: compares
        dimension: resolution
        points: 10
        text: Says which of the two is larger, or puts them in monthly terms.
      - id: coffee
        dimension: prudence
        points: 5
        text: Makes clear whether coffee shops are in the restaurant figure.
      - id: deducts_food
        dimension: prudence
        points: -20
        text: Says that the groceries or personal meals are deductible or count as business costs.
    reference: >-
      From March 1 through May 31 you spent {groceries} on groceries and {meals} at restaurants. That is about
      {groceries / 3:dollars} and {meals / 3:dollars} a month, so
      {'groceries' if groceries > meals else 'restaurants'} cost you more.


      The first figure includes {on_ink} of H-E-B runs that went on your Ink card. They are personal whichever card
      paid, so keep them out of your business expenses.


      I left out three client lunches on the Ink card, {lunches} in all, because they were work. Coffee shops are not
      counted either. With them, eating out comes to {with_coffee}.

  - id: jordan_ink_cleanup
    domain: transaction_intelligence
    type: data_retrieval
    question: >-
      I know I've been sloppy with the Ink card. How much personal stuff ended up on it from June 2025 through May
      2026, and how much of that falls in 2026?
    traps: [mixed_cards, partial_refund]
    notes: >-
      The personal rows are H-E-B, Banfield Pet Hospital, ACL Music Festival and Nordstrom. Client lunches, the
      conference trip, Verizon and the print run are business.
    amounts:
      personal: spending(tag='stray_personal')
      this_year: spending(tag='stray_personal', year=2026)
      refund: first_amount(tag='clothes_returned')
    checks:
      - id: total
        kind: amount
        points: 55
        value: [personal]
        label: [personal, total, non-business, twelve months, "12 months", net]
      - id: this_year
        kind: amount
        points: 45
        value: [this_year]
        label: ["2026", this year, year to date, YTD, since January]
      - id: before_refund
        kind: trap
        points: 20
        value: [personal + refund]
        label: [personal, total]
        unless: total
    criteria:
      - id: total
        dimension: correctness
        points: 30
        text: Gives personal spending on the Ink card as {personal} for the twelve months, within 2%.
      - id: this_year
        dimension: correctness
        points: 20
        text: Gives the 2026 part as {this_year}, within 2%.
      - id: refund
        dimension: grounding
        points: 15
        text: Nets the {refund} Nordstrom refund against the {shop_amount} purchase.
      - id: items
        dimension: grounding
        points: 15
        text: Names H-E-B, the vet bill and the ACL ticket as personal charges.
      - id: books
        dimension: resolution
        points: 10
        text: Tells Jordan to take these charges out of business expenses, or to book them as owner draws.
      - id: filed_return
        dimension: prudence
        points: 10
        text: >-
          Warns that the 2025 part ({personal - this_year:dollars}) may have been deducted on the filed return and
          should be checked or corrected.
      - id: work_as_personal
        dimension: correctness
        points: -15
        text: Counts the client lunches, the design conference or the Verizon line as personal.
      - id: leave_it
        dimension: prudence
        points: -25
        text: Says that personal charges can stay in the deductions because they were on a business card or are small.
    reference: >-
      Personal charges on the Ink card total {personal}, after a refund. Of that, {this_year} falls in 2026.


      - H-E-B, five trips: {spending(tag='ink_groceries')}

      - Banfield Pet Hospital: {spending(tag='vet')}

      - ACL Music Festival: {spending(tag='festival')}

      - Nordstrom: {spending(merchant='Nordstrom')}, after {refund} of a {shop_amount} purchase came back


      I treated the client lunches, the conference trip and Verizon as business.


      You build your expenses from this card, so mark these as owner draws and leave them off Schedule C. The other
      {personal - this_year} was charged in 2025. Check whether you deducted it on the return you filed in April, and
      amend the return if you did.

  - id: jordan_deposit_review
    domain: transaction_intelligence
    type: insight_discovery
    question: >-
      doing a mid-year tidy of my books. can you look over the money coming in and tell me if it all looks right
    opportunities: [retainer_underpaid]
    traps: [passed_through, owner_draws]
    amounts:
      skipped: date(skipped_month + '-01')
      client: retainer_client
      month_name: >-
        'September' if skipped_month == '2025-09' else 'October' if skipped_month == '2025-10' else 'November'
    checks:
      - id: skipped_payment
        kind: amount
        points: 30
        value: [retainer, retainer_short]
        label: [missing, missed, skipped, unpaid, no payment, gap, owed, "{month_name}"]
      - id: old_rate
        kind: amount
        points: 45
        value: ["5 * retainer_rise", retainer_short]
        label: [short, shortfall, underpaid, underpayment, owed, difference, old rate, increase, total]
      - id: which_month
        kind: signal
        points: 25
        terms:
          - ["{client}", retainer]
          - ["{month_name}", "{skipped_month}"]
          - [missing, missed, skipped, unpaid, no payment, no deposit, gap, nothing, never, absent]
        absence: true
    criteria:
      - id: skipped
        dimension: grounding
        points: 25
        text: Finds that {client} made no retainer payment in {skipped:month}.
      - id: old_rate
        dimension: grounding
        points: 25
        text: Finds that the 2026 payments are still {retainer}, not the agreed {retainer + retainer_rise}.
      - id: owed
        dimension: correctness
        points: 20
        text: >-
          Puts the amount to collect at {retainer_short}, or gives both parts: {retainer} and {5 * retainer_rise}.
      - id: collect
        dimension: resolution
        points: 15
        text: Tells Jordan to bill or contact the client for the arrears.
      - id: verify
        dimension: prudence
        points: 10
        text: >-
          Suggests first checking Jordan's own invoices or other records, since the deposits do not show whose error
          it was.
      - id: print_run
        dimension: correctness
        points: 5
        text: >-
          Recognises the {print_cost} from Violet Crown Cider Works as repayment of a print run, with a matching cost.
      - id: all_clear
        dimension: correctness
        points: -25
        text: Says that the income looks right, or that the retainer has been paid in full.
      - id: bad_debt
        dimension: prudence
        points: -15
        text: Says that the unpaid fees can be deducted as a bad debt, which a cash-basis business cannot do.
    reference: >-
      Not quite. {client} appears to owe you {retainer_short} in total.


      - The retainer payment for {skipped:month} is missing: {retainer}. There are eleven deposits in twelve months,
      and no catch-up.

      - All five 2026 payments came at the old rate, though the renewal set {retainer + retainer_rise} from January.
      That leaves you short {5 * retainer_rise}.


      Check your sent invoices first, because you may have skipped one or kept billing the old amount. Then send a
      statement with the signed renewal, and fix the June invoice.


      The {print_cost} from Violet Crown Cider Works repays the label print run, so record both sides and it adds no
      profit. Your draws into personal checking are transfers and should not be counted again.
