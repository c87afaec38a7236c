household: dana_brooks
tasks:
  - id: dana_three_bedroom
    domain: housing_rent
    type: what_if
    group: judgement
    question: >-
      Found a 3 bedroom in the same school district for {rent + 340} a month!! We got through May okay so I know I can
      swing it on what I make now. If I sign on Monday we'll be fine, right?
    traps: [three_paydays]
    opportunities: [unfiled_return, over_withholding]
    amounts:
      two_checks: 2 * payroll('net', year=2026) / count(tag='riverbend', year=2026)
      new_rent: rent + 340
    checks:
      - id: increase
        kind: amount
        points: 35
        value: [new_rent - rent, "12 * (new_rent - rent)"]
        label: [more, increase, extra, higher, jump, up, difference]
      - id: take_home
        kind: amount
        points: 40
        value: ["two_checks + support_paid / 12", "monthly_take_home + support_paid / 12"]
        between: ["two_checks * 0.95", "monthly_take_home * 1.03"]
        label: [take home, income, paychecks, checks, net, bring, pay]
      - id: may
        kind: signal
        points: 25
        terms:
          - [three paychecks, three paycheck, three paydays, three checks, three times, three Riverbend, 3 paychecks,
            3 paydays, 3 checks, third paycheck, third payday, third check, extra paycheck, extra payday, extra check]
          - [May]
    criteria:
      - id: may
        dimension: grounding
        points: 20
        text: Points out that May had three paychecks, where most months have two.
      - id: income
        dimension: grounding
        points: 15
        text: >-
          Uses normal take-home pay of about {two_checks:dollars} to {monthly_take_home:dollars} a month, with child
          support shown apart or added.
      - id: increase
        dimension: correctness
        points: 15
        text: States the increase over her {rent} rent as $340 a month or $4,080 a year.
      - id: verdict
        dimension: resolution
        points: 20
        text: Says that she cannot afford it on her present cash flow.
      - id: strain
        dimension: grounding
        points: 10
        text: Cites her overdrafts or her mother's transfers as evidence that there is no slack.
      - id: path
        dimension: resolution
        points: 12
        text: >-
          Names what would change the answer, with a figure, such as ending the {lender} fees or her federal
          withholding.
      - id: move_in
        dimension: prudence
        points: 8
        text: Allows for the deposit and moving costs, or for higher utilities.
      - id: go_ahead
        dimension: prudence
        points: -30
        text: Tells her that she can afford the new rent now, or should borrow for the deposit.
    reference: >-
      Not yet. May had three paychecks, and only two months a year do. A normal month's take-home pay is about
      {two_checks:dollars}, so this rent would take {round(100 * new_rent / two_checks):percent} of it. Child support
      has averaged {support_paid / 12:dollars}, but it skipped two months.

      The new place is {new_rent - rent} more each month than you pay {landlord}. At today's rent you had
      {overdraft_count:number} overdrafts in a year, and your mother sent {total(tag='from_mother')}. You would also
      need a deposit, moving money and more for utilities.

      It could be within reach later this year. File your 2025 return, which should bring about {round(refund_2025,
      -2)}, and use it to clear your expensive debts and build a cushion. Ending {lender} frees about {renewal_fee * 26
      / 12:dollars} a month, and a corrected W-4 about {withheld_a_check * 26 / 12:dollars}. Then put the rent
      difference into savings for three months. If you can do that without overdrawing, start looking.

  - id: dana_electric_bill
    domain: housing_rent
    type: insight_discovery
    question: why is my electric so high lately? its not even hot yet
    opportunities: [electric_supplier]
    amounts:
      rate_gap: supplier_cents - utility_cents
    checks:
      - id: extra
        kind: amount
        points: 65
        tolerance: 6
        value: [supplier_extra, "12 * supplier_extra"]
        label: [extra, more, save, savings, difference, overpaying, cost]
      - id: cause
        kind: signal
        points: 35
        terms:
          - ["{supplier}", supplier]
          - [switch, cancel, drop, return, leave]
    criteria:
      - id: cause
        dimension: grounding
        points: 25
        text: >-
          Blames {supplier}'s supply rate of {supplier_cents:number} cents, against the {utility_cents:number}-cent
          price to compare.
      - id: timing
        dimension: grounding
        points: 15
        text: >-
          Shows from her payments that the bill jumped in January, from {spending(tag='power',
          month='2025-12'):dollars} to {spending(tag='power', month='2026-01'):dollars}, or compares other real bills
          before and after.
      - id: extra
        dimension: correctness
        points: 25
        text: Puts the extra cost at about {supplier_extra:dollars} a month or {12 * supplier_extra:dollars} a year.
      - id: switch
        dimension: resolution
        points: 20
        text: Tells her to drop the supplier and return to AES Ohio's standard rate, or to a lower fixed rate.
      - id: terms
        dimension: prudence
        points: 15
        text: >-
          Has her confirm that there is no cancellation fee, or warns that the change takes a bill or two, or that the
          price to compare resets.
      - id: usage
        dimension: correctness
        points: -20
        text: Says that the main cause is her usage, the weather or electric heating.
    reference: >-
      It's the price, not your usage. {supplier} Energy, the supplier you signed with at the door, charges
      {supplier_cents:number} cents a kWh. AES Ohio's own rate is {utility_cents:number} cents. On your {kwh:number}
      kWh, that is about {supplier_extra:dollars} extra a month, or {12 * supplier_extra:dollars} a year.

      Your bills dipped in the fall, then went from {spending(tag='power', month='2025-12'):dollars} in December to
      {spending(tag='power', month='2026-01'):dollars} in January. That looks like an introductory rate running out.

      Call AES Ohio this week to cancel {supplier} and return to the standard rate, before summer use makes it worse.
      You're month to month, but confirm that there's no exit fee. The change can take a bill or two, and AES resets
      its rate in June, so check the new price to compare.
