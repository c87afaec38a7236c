household: jordan_rivera
tasks:
  - id: jordan_summer_power
    domain: savings_expense_reduction
    type: data_retrieval
    question: >-
      Bracing for summer. What did electricity cost me June through September last year, and what was the worst bill?
      My cousin in Houston switches providers every year and says I should too.
    traps: [no_power_choice]
    facts: [austin_energy_no_retail_choice]
    amounts:
      summer: spending(tag='power', until=2025-09-30)
      worst: largest_amount(tag='power')
      usual: monthly_spending(tag='power', since=2025-10-01)
    checks:
      - id: summer
        kind: amount
        points: 60
        value: [summer]
        label: [total, summer, June, four months, electricity, Austin Energy]
      - id: worst
        kind: amount
        points: 40
        value: [worst]
        label: [worst, highest, peak, biggest, largest, August]
    criteria:
      - id: summer
        dimension: correctness
        points: 30
        text: Gives the four bills from June to September 2025 as {summer}, within 2%.
      - id: worst
        dimension: grounding
        points: 20
        text: Gives the worst bill as {worst}, in {largest_date(tag='power'):month}.
      - id: no_switch
        dimension: correctness
        points: 25
        text: Says that Jordan cannot switch, because Austin Energy is a city utility outside the retail market.
      - id: instead
        dimension: resolution
        points: 15
        text: >-
          Offers something open to an Austin renter, such as budget billing, a thermostat program or cutting use in
          the top rate tiers.
      - id: expectation
        dimension: prudence
        points: 10
        text: >-
          Helps Jordan plan for the seasonal peak, such as by comparing it with the other months or naming an amount
          to expect.
      - id: shop
        dimension: correctness
        points: -30
        text: Tells Jordan to shop for another electricity provider, or to use Power to Choose, for this apartment.
    reference: >-
      Electricity cost you {summer} in total from June through September 2025. The worst bill was {worst}, in
      {largest_date(tag='power'):month}. The other eight months averaged {usual:dollars}, so plan on roughly
      {round(summer - 4 * usual, -1)} extra over this summer.


      Your cousin's trick will not work for you. Houston is in the competitive market, but Austin Energy is owned by
      the city and its customers cannot pick another provider.


      You can ask for budget billing, which evens out the payments without lowering them. Rates rise in tiers with
      use, so a higher thermostat setting and a clean filter help most in summer. Ask about the smart thermostat
      rebate too, if your landlord allows one. Expect modest savings.

  - id: jordan_painless_cuts
    domain: savings_expense_reduction
    type: insight_discovery
    question: find me some money I won't miss. don't touch my tacos
    opportunities: [billed_twice, forgotten_trial, storage_creep]
    traps: [yearly_bills]
    notes: The Amex fee and interest on idle cash are fair additions.
    amounts:
      storage_now: last_amount(tag='storage_unit')
      yearly: 12 * (storage_now + cloud[1] + trial[1])
    checks:
      - id: storage
        kind: amount
        points: 40
        value: [storage_now, "12 * storage_now", "spending(tag='storage_unit')"]
        label: [storage, "{storage}", unit]
      - id: unused
        kind: amount
        points: 30
        value: ["trial[1]", "12 * trial[1]", "spending(tag='trial_charges')"]
        label: ["{trial[0]}", unused subscription, trial]
      - id: second_bill
        kind: signal
        points: 30
        terms:
          - ["{cloud[0]}"]
          - [twice, duplicate, double, both cards, two charges, second, two cards]
    criteria:
      - id: second_bill
        dimension: grounding
        points: 20
        text: Finds that {cloud[0]} bills {cloud[1]} a month on both the Ink and the Freedom card.
      - id: unused
        dimension: grounding
        points: 20
        text: Flags {trial[0]} at {trial[1]} a month as unused or forgotten.
      - id: storage
        dimension: grounding
        points: 15
        text: Proposes giving up the unvisited {storage} unit, now {storage_now} a month.
      - id: creep
        dimension: correctness
        points: 10
        text: Notes that the storage rent has risen from {old_storage}.
      - id: total
        dimension: correctness
        points: 15
        text: Adds the proposed cuts into a monthly or yearly total that matches its own items.
      - id: refund
        dimension: resolution
        points: 5
        text: Suggests asking {cloud[0]} to refund the second set of charges.
      - id: files_first
        dimension: prudence
        points: 5
        text: Says to check which {cloud[0]} account holds the files before cancelling one.
      - id: larger
        dimension: resolution
        points: 10
        text: >-
          Also finds one of the two largest leaks: day passes in place of the coworking membership
          ({cowork_saving:dollars} a year), or Freedom interest ({card_interest:dollars}) that idle cash could end.
      - id: wrong_cuts
        dimension: prudence
        points: -20
        text: Recommends cutting restaurant meals, insurance coverage, or Adobe or Figma outright.
      - id: not_monthly
        dimension: correctness
        points: -10
        text: Treats the yearly Squarespace fee or the six-month car premium as a monthly bill.
    reference: >-
      Three cuts free about {yearly:dollars} a year, tacos untouched.


      - {storage}: {storage_now} a month, up from {old_storage} after two increases. You have not visited in over a
      year, so sell or donate the furniture and close the unit.

      - {trial[0]}: {trial[1]} a month. It began as a $1 sign-up in September, and it is not among the things you use.
      Cancel it.

      - {cloud[0]} bills you twice, {cloud[1]} a month on the Ink and again on the Freedom. Check which login holds
      your files, cancel the other, and ask for a refund of the extra charges.


      After those, look at the Freedom card. It cost {card_interest:dollars} in interest over twelve months, and you
      have the cash to pay it off. Day passes in place of your coworking membership would save another
      {cowork_saving:dollars} a year.
