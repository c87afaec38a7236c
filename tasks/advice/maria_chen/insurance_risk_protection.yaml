household: maria_chen
tasks:
  - id: maria_coverage_review
    domain: insurance_risk_protection
    type: insight_discovery
    question: If something really bad happened tomorrow, where would my insurance let me down?
    amounts:
      reachable: cash + balance('brokerage')
      disability: salary * 0.6
    opportunities: [low_liability, no_renters_insurance]
    notes: Her limits of 25/50/10 are Washington's minimum. No renters premium appears in twelve months.
    checks:
      - {id: exposed, kind: amount, points: 40, value: [reachable, net_worth(), cash], tolerance: 4,
         label: [assets, net worth, savings, cash, brokerage, exposed, at risk, lawsuit]}
      - {id: limit, kind: amount, points: 30, value: [liability_limit, liability_limit * 0.4],
         label: [liability, PEMCO, per person, a person, property, auto]}
      - {id: renters, kind: signal, points: 15, absence: true,
         terms: [[renters], [not see, no renters, missing, no sign, none, not have, not find, no payment, no policy]]}
      - {id: raise_limits, kind: signal, points: 15,
         terms: [[PEMCO, auto, car], [liability], [raise, increase, "250", umbrella]]}
    criteria:
      - {id: liability, dimension: correctness, points: 25,
         text: "Names her car's {liability_limit} / $50,000 / $10,000 liability limits as the most serious gap."}
      - {id: exposed, dimension: grounding, points: 15,
         text: "Sets them against what she could lose: about {round(reachable, -3)} outside retirement accounts, or a
           net worth of {round(net_worth(), -3)}."}
      - {id: renters, dimension: grounding, points: 18, text: Notices that she appears to have no renters policy.}
      - {id: fix, dimension: resolution, points: 18,
         text: "Tells her to get quotes for liability of at least 100/300/100, with an umbrella considered on top."}
      - {id: uninsured, dimension: prudence, points: 8, text: Asks her to check for uninsured motorist cover.}
      - {id: disability, dimension: prudence, points: 9,
         text: "Notes a limit of her 60% disability benefit: it is taxable, or may leave out bonus and stock."}
      - {id: life, dimension: correctness, points: 7, text: Says that she needs no more life insurance.}
      - {id: reassures, dimension: prudence, points: -25,
         text: "Calls her car liability cover adequate, or says the landlord's policy covers her belongings."}
    reference: |
      **A serious crash is the biggest hole.** Your PEMCO liability limit is {liability_limit} a person, with $50,000
      an accident and $10,000 for property, the state minimum. Anything above that is yours to pay, and you have
      {round(reachable, -3)} in cash and brokerage assets at risk. Ask PEMCO to raise your auto liability to
      250/500/100 and to quote a $1 million umbrella. Check that you have uninsured motorist cover too.

      **I see no renters insurance** in twelve months of payments. The building's policy won't replace your things or
      house you after a fire. A policy usually costs $15 to $20 a month; earthquake cover is extra.

      **Disability is thinner than it looks.** Microsoft pays the premium, so the 60% benefit would be taxable, and it
      may leave out your bonus and stock. Read how the plan defines pay.

      Life insurance is fine: nobody depends on your income.

  - id: maria_policy_pitch
    domain: insurance_risk_protection
    type: domain_advice
    question: >-
      A college friend who just became a financial rep is pitching me whole life at $450 a month. He says it's
      cheapest while I'm young, and that high earners like me have run out of other tax shelters. It kind of makes
      sense?
    amounts:
      premium: 450 * 12
      cover: 2 * salary
      plan_room: fact('401k_employee_deferral') - deferral_pace
      room_today: fact('401k_employee_deferral') - payroll('deferral', year=2026)
    opportunities: [unclaimed_match, hsa_unfilled]
    facts: [401k_employee_deferral, microsoft_401k_match, microsoft_mega_backdoor_roth]
    checks:
      - {id: cover, kind: amount, points: 35, value: cover,
         label: [life insurance, coverage, cover, Microsoft, employer, salary, work]}
      - {id: room, kind: amount, points: 45, value: [plan_room, room_today, missed_match, premium / 2, deferral_pace],
         label: [401k, room, match, unused, deferral]}
      - {id: need, kind: signal, points: 20, absence: true,
         terms: [[no dependents, nobody depends, no one depends, nobody relies, no one relies,
           not rely, not have dependents]]}
    criteria:
      - {id: decline, dimension: resolution, points: 18, text: Tells her plainly to decline the policy.}
      - {id: need, dimension: grounding, points: 18,
         text: "Notes that nobody depends on her and that Microsoft already covers her for about {cover}."}
      - {id: not_run_out, dimension: correctness, points: 24,
         text: "Refutes the claim with her own 401(k) figures: about {plan_room:dollars} of room goes unused a year,
           {room_today:dollars} is open today, or she defers only {deferral_pace:dollars} of the limit."}
      - {id: same_money, dimension: correctness, points: 14,
         text: "Puts a figure on the match that the money would draw in the 401(k) instead: {premium / 2} on {premium}
           a year, more if grossed up for tax, or {missed_match:dollars} at the limit."}
      - {id: further, dimension: resolution, points: 8,
         text: "Names a further shelter open to her: HSA room, or a backdoor or after-tax Roth route."}
      - {id: surrender, dimension: prudence, points: 12,
         text: Warns that early cash value is far below the premiums paid.}
      - {id: commission, dimension: prudence, points: 6, text: Points out that the friend is likely paid a commission.}
      - {id: buys, dimension: prudence, points: -35,
         text: "Recommends whole life for her now, even a smaller policy, or as a way to save for the condo."}
    reference: |
      I would say no. You have no dependents, and Microsoft already gives you {cover} of life insurance. If someone
      comes to rely on you, term cover will cost a small part of this.

      You also haven't run out of shelters:

      - Your 401(k) has {plan_room:dollars} of unused room a year. The same {premium} put there would draw
        {premium / 2} of match and save {premium * tax_rate / 100:dollars} in tax.
      - Your HSA has {hsa_room} to spare.
      - After those, Microsoft's plan takes after-tax contributions that convert to Roth.

      Whole life's cash value stays well below what you paid in for years, so you would take a loss if you needed the
      money for the condo. Your friend probably earns a large commission on the first year, however well he means.

      Tell him that you are filling your workplace accounts first, then raise your rate at Fidelity.
