household: priya_patel
tasks:
  - id: priya_roth_income
    domain: retirement_tax_advantaged
    type: domain_advice
    question: >-
      With my bonus we'll gross around {round(gross_2026, -3)} this year. Does that rule out Roth IRAs for us? My
      brother
      keeps going on about some backdoor thing.
    amounts:
      start: fact('roth_mfj_phaseout.start')
    traps: [gross_is_not_magi]
    opportunities: [unclaimed_match]
    facts: [roth_mfj_phaseout, ira_limit]
    checks:
      - {id: magi, kind: amount, points: 75, value: agi, tolerance: 1.5,
         label: [MAGI, AGI, modified, adjusted gross, income, taxable wages]}
      - {id: start, kind: fact, points: 15, fact: roth_mfj_phaseout.start,
         label: [phase, phaseout, limit, threshold, joint, MAGI, under, below, full contribution]}
      - {id: limit, kind: fact, points: 10, fact: ira_limit, label: [each, contribute, limit, Roth, IRA, per person]}
    criteria:
      - {id: magi, dimension: grounding, points: 25,
         text: "Estimates 2026 modified AGI at about {round(agi, -3)} (within $4,000) by taking off payroll
           deductions."}
      - {id: range, dimension: correctness, points: 15,
         text: "Says that the joint phase-out begins at {start} in 2026."}
      - {id: direct, dimension: resolution, points: 25,
         text: "Concludes that each of them can put the full {fact('ira_limit')} directly into a Roth IRA."}
      - {id: margin, dimension: prudence, points: 15,
         text: "Gives a way to handle income ending up higher, such as waiting until it is known or recharacterizing."}
      - {id: backdoor, dimension: correctness, points: 10,
         text: "Notes that a backdoor Roth would be clean if ever needed, since neither has a pre-tax IRA."}
      - {id: match_first, dimension: prudence, points: 10,
         text: Says that Rohan's unclaimed 401(k) match should come before Roth contributions.}
      - {id: ruled_out, dimension: correctness, points: -30,
         text: Says that their 2026 income is too high for a full direct Roth IRA contribution.}
    reference: >-
      It does not. The test is modified AGI, not gross pay. After both 401(k)s, health premiums, the HSA and the
      dependent care FSA, and with Ally interest added, your MAGI should be about {round(agi, -2)}.


      The joint phase-out starts at {start} for 2026, so you can each contribute {fact('ira_limit')} directly to a
      Roth IRA. You have until the April 2027 filing deadline.


      Your margin is about {round(start - agi, -3)}. If other income may turn up, wait until January to contribute, or
      recharacterize afterwards. Your brother's route is a nondeductible IRA contribution that you then convert. It
      would be clean in a later year, since neither of you has a pre-tax IRA.


      First, though, raise Rohan's 401(k) to {rohan_matched_percent:percent}. That collects {missed_match:dollars} a
      year of match and widens your margin.

  - id: priya_hsa_by_december
    domain: retirement_tax_advantaged
    type: what_if
    question: >-
      Say I want the HSA maxed out for 2026. What do I set my contribution to, starting with the June 15 paycheck, and
      how much smaller does each check get?
    amounts:
      seed: fact('salesforce_hsa_seed')
      so_far: payroll('hsa_deferral', year=2026)
      left: fact('hsa_family') - seed - so_far
      each: left / 14
      rise: each - hsa_deposit
      drop: rise * (1 - payroll_saving_rate / 100)
    opportunities: [hsa_unfilled]
    facts: [hsa_family, salesforce_hsa_seed, hsa_contribution_treatment]
    checks:
      - {id: each, kind: amount, points: 55, value: each, tolerance: 1,
         label: [paycheck, per check, set, contribution, pay period, election, HSA]}
      - {id: drop, kind: amount, points: 35, value: drop, tolerance: 4,
         label: [take-home, net, smaller, drop, lower, less, fall, reduce, shrink]}
      - {id: limit, kind: fact, points: 10, fact: hsa_family, label: [limit, family, maximum, max, cap]}
      - {id: forgets_employer, kind: trap, points: 30, value: (left + seed) / 14, tolerance: 1, unless: each,
         label: [paycheck, per check, set, contribution]}
    criteria:
      - {id: used, dimension: grounding, points: 20,
         text: "Counts her {so_far} to date and Salesforce's {seed} against the {fact('hsa_family')} family limit."}
      - {id: each, dimension: resolution, points: 30,
         text: "Gives about {each:dollars} a paycheck, within $5, over the 14 that remain."}
      - {id: drop, dimension: correctness, points: 25,
         text: "Says that each check falls by about {drop:dollars} (within 5%), less than the {rise:dollars}
           increase."}
      - {id: payroll, dimension: correctness, points: 10,
         text: Counts Social Security and Medicare tax among the savings from contributing through payroll.}
      - {id: eligible, dimension: prudence, points: 5,
         text: "Notes that the full limit assumes she stays eligible, with family coverage, through December."}
      - {id: reset, dimension: prudence, points: 10,
         text: "Warns that the figure needs redoing in January, or if the change misses the June 15 payroll."}
      - {id: excess, dimension: prudence, points: -30,
         text: "Recommends more than {each + 10:dollars} a paycheck for all 14 paychecks, which would exceed the
           limit."}
    reference: >-
      Set it to {floor(each)} a paycheck, up from {hsa_deposit}.


      The family limit is {fact('hsa_family')}. Salesforce's {seed} counts toward it, as does the {so_far} that you
      have put in. That leaves {left} over 14 paychecks.


      Your take-home falls by about {drop:dollars} a check. The deduction rises by {rise:dollars}, but payroll
      deposits skip federal, Colorado, Social Security and Medicare tax, about {payroll_saving_rate:percent} together.


      You can change an HSA election at any time, so do it in the benefits portal now. If it misses the June 15
      payroll, divide what is left by the checks that remain. Reset it in January, because a full year at this rate
      would go over the limit. This assumes that the family stays on your plan through December.

  - id: priya_next_savings_dollars
    domain: retirement_tax_advantaged
    type: prioritization
    question: >-
      We've agreed to put away another $600 a month for the long term. I was going to bump my 401(k) since Salesforce
      matches, and Rohan votes for the college funds. Rank our options and split it for us.
    amounts:
      match_month: missed_match / 12
      rest: 600 - match_month
    opportunities: [unclaimed_match, hsa_unfilled]
    traps: [match_capped]
    facts: [salesforce_401k_match, hsa_family]
    checks:
      - {id: match, kind: amount, points: 45, value: [missed_match, match_month, 7 * match_month],
         label: [Rohan, match, Empower, free money, employer, his 401k]}
      - {id: hsa, kind: amount, points: 25, value: [hsa_room, hsa_room / 12, hsa_room / 7, rest],
         label: [HSA, health savings, HealthEquity, room]}
      - {id: order, kind: ranking, points: 30, terms: [[Rohan, Empower], [HSA, health savings], ["529", college]]}
    criteria:
      - {id: first, dimension: resolution, points: 25,
         text: "Ranks first raising Rohan's 401(k) from {rohan_percent:percent} to {rohan_matched_percent:percent}."}
      - {id: match, dimension: correctness, points: 15,
         text: "Values his missed match at about {missed_match:dollars} a year, or {match_month:dollars} a month."}
      - {id: capped, dimension: grounding, points: 20,
         text: "Says that Priya already gets the whole {fact('salesforce_401k_match.cap')} match, so more earns none."}
      - {id: hsa, dimension: grounding, points: 15,
         text: "Puts the HSA ahead of her 401(k) and the 529s, citing about {hsa_room:dollars} of unused room."}
      - {id: split, dimension: resolution, points: 15,
         text: "Gives a dollar split that adds up to $600 a month, before or after tax."}
      - {id: store_card, dimension: prudence, points: 10,
         text: Warns that the Synchrony balance needs clearing before its August deadline.}
      - {id: more_match, dimension: correctness, points: -30,
         text: Says that raising Priya's 401(k) rate would bring more Salesforce match.}
    reference: >-
      Neither of those comes first.


      1. Rohan's 401(k), {match_month:dollars} a month. Going from {rohan_percent:percent} to
      {rohan_matched_percent:percent} collects {missed_match:dollars} a year of match that he now gives up.

      2. The HSA, the other {rest:dollars} a month. You have {hsa_room:dollars} of unused room this year, and payroll
      deposits skip income and payroll tax.

      3. Roth IRAs or your own 401(k), once those two are full. You already get Salesforce's whole
      {fact('salesforce_401k_match.cap')}, so a higher rate earns no more match.

      4. The 529s. Keep the {college_month} a month going, but Colorado's deduction is the smallest of these breaks.


      Both changes are pre-tax, so your take-home will fall by less than $600. Separately, pay off the Synchrony card
      from savings before {furniture_date + 365}, when its interest would be charged back to the purchase date.
