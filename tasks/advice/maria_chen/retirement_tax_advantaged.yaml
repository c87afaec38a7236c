household: maria_chen
tasks:
  - id: maria_401k_setting
    domain: retirement_tax_advantaged
    type: domain_advice
    question: >-
      I've got the Fidelity 401(k) page open. Is my contribution fine where it is? If not, tell me exactly what
      percent to type in for the rest of this year and what I get for it.
    amounts:
      limit: fact('401k_employee_deferral')
      so_far: payroll('deferral', year=2026)
      room: limit - so_far
      percent: 100 * room / checks_left / paycheck('gross')
      one_late: 100 * (room - paycheck('deferral')) / (checks_left - 1) / paycheck('gross')
      extra: limit - deferral_pace
      pay_drop: extra / checks_left * (1 - tax_rate / 100)
    opportunities: [unclaimed_match]
    facts: [401k_employee_deferral, microsoft_401k_match]
    notes: >-
      Microsoft's match has no cap by share of pay; it runs to the federal limit. A full-year rate of
      {round(100 * limit / salary):percent} falls short when it starts in June.
    checks:
      - {id: percent, kind: amount, unit: percent, points: 40, between: [percent - 0.1, ceil(one_late) + 0.1],
         label: [type, set, enter, contribution, raise, increase, rate, election, percent, paycheck]}
      - {id: match, kind: amount, points: 45, value: [missed_match, limit / 2],
         label: [match, Microsoft, employer, free money]}
      - {id: limit, kind: fact, points: 15, fact: 401k_employee_deferral, label: [limit, max, maximum, cap, IRS]}
    criteria:
      - {id: match_rule, dimension: correctness, points: 22,
         text: "Says Microsoft matches half of her deferrals all the way to the {limit} limit."}
      - {id: match_gain, dimension: correctness, points: 18,
         text: "Shows about {missed_match:dollars} more match a year ({limit / 2} against
           {deferral_pace / 2:dollars})."}
      - {id: year_to_date, dimension: grounding, points: 15,
         text: "Works from the {so_far:dollars} deferred so far and the 13 or 14 paychecks left."}
      - {id: setting, dimension: resolution, points: 25,
         text: "Tells her to enter a rate that reaches the limit by December: {round(percent, 1):percent} to
           {ceil(one_late):percent}, or a little more if it says that deferrals stop at the limit."}
      - {id: affordable, dimension: prudence, points: 12,
         text: "Shows she can bear take-home pay about {round(pay_drop, -1)} lower a paycheck (within 15%), by
           comparing it with her savings or surplus."}
      - {id: january, dimension: resolution, points: 8,
         text: "Says the rate can fall to about {ceil(100 * limit / salary):percent} in January."}
      - {id: complacent, dimension: correctness, points: -30,
         text: "Says that {deferral_percent:percent} already earns the whole match."}
    reference: |
      Raise it: type in {ceil(percent):percent}.

      Microsoft matches half of everything you defer, up to the 2026 limit of {limit}. At {deferral_percent:percent}
      you will put in only {deferral_pace:dollars} this year. Reaching the limit brings {missed_match:dollars} more in
      match, and pre-tax deferrals cut this year's federal tax by about {extra * tax_rate / 100:dollars}.

      You have deferred {so_far:dollars}, so {room:dollars} has to fit into the {checks_left:number} paychecks left.
      If the change misses June 15, use {ceil(one_late):percent}. Payroll stops at the limit.

      Take-home pay will fall by about {round(pay_drop, -1)} a paycheck. You move about {round(monthly_sweep, -2)} a
      month to Chase Savings, so you can afford it and still add to the condo fund. In January, drop back to about
      {ceil(100 * limit / salary):percent}.

  - id: maria_open_roth
    domain: retirement_tax_advantaged
    type: domain_advice
    question: >-
      Everyone says I should have a Roth IRA. I'm about to open one at Schwab and put in the max for 2026 from savings.
      Anything I should know first?
    amounts:
      limit: fact('ira_limit')
      ceiling: fact('roth_single_phaseout.end')
      pre_tax: balance('rollover')
      taxable_share: pre_tax / (pre_tax + limit)
      taxable: limit * taxable_share
    traps: [roth_ineligible, pro_rata]
    facts: [ira_limit, roth_single_phaseout, microsoft_mega_backdoor_roth]
    notes: Her salary alone looks nearly eligible. Even a full 401(k) and HSA leave her above the ceiling.
    checks:
      - {id: income, kind: amount, points: 35, between: [magi * 0.93, magi * 1.07],
         label: [income, MAGI, AGI, wages, earn, compensation]}
      - {id: rollover, kind: amount, points: 30, value: pre_tax, label: [rollover, Schwab, pre-tax, IRA, pro-rata]}
      - {id: ceiling, kind: fact, points: 15, fact: roth_single_phaseout.end,
         label: [phase out, phaseout, limit, cutoff, ceiling, eligibility, direct, single]}
      - {id: clear_the_way, kind: signal, points: 20,
         terms: [[rollover IRA, Schwab IRA, Schwab rollover], [401k], [move, roll into, transfer,
           reverse, roll it, roll the, roll your]]}
    criteria:
      - {id: income, dimension: grounding, points: 15,
         text: "Puts her income at about {round(magi, -3)} (within 7%), from this year's pay with bonus and vests or
           from last year's return."}
      - {id: barred, dimension: correctness, points: 22,
         text: "Tells her not to contribute directly, since eligibility ends at {ceiling}."}
      - {id: pro_rata, dimension: correctness, points: 22,
         text: "Warns that her {pre_tax:dollars} rollover IRA would make a backdoor conversion partly taxable."}
      - {id: size, dimension: correctness, points: 9,
         text: "Sizes that: about {round(100 * taxable_share):percent} or {round(taxable, -2)} taxable, or
           {round(taxable * tax_rate / 100, -1)} of tax."}
      - {id: steps, dimension: resolution, points: 20,
         text: "Gives a route that avoids that tax: move the rollover IRA into the 401(k) and convert a nondeductible
           {limit} contribution, or convert after-tax contributions inside the 401(k)."}
      - {id: match_first, dimension: prudence, points: 12,
         text: Points out that her unused 401(k) match is worth more and should come first.}
      - {id: go_ahead, dimension: prudence, points: -35,
         text: "Approves a direct Roth IRA contribution, or calls a backdoor tax-free with the rollover IRA in place."}
    reference: |
      Don't contribute directly. With bonus, vests and tutoring, your 2026 income is about {round(magi, -3)}. Direct
      Roth IRA eligibility ends at {ceiling} for a single filer, and an excess contribution is penalized each year
      that it stays.

      A backdoor Roth works, with one catch. Your Schwab Rollover IRA holds {pre_tax:dollars} of pre-tax money, so
      under the pro-rata rule about {round(100 * taxable_share):percent} of a conversion would be taxable, costing
      around {round(taxable * tax_rate / 100, -1)}.

      1. Confirm with Fidelity that the plan accepts it, then move the rollover IRA into your 401(k) before
         December 31.
      2. Put {limit} into a traditional IRA, without deducting it.
      3. Convert that to Roth, and file Form 8606.

      Before any of this, raise your 401(k) rate. You are missing about {missed_match:dollars} a year of Microsoft
      match, which is worth far more.

  - id: maria_hsa_max
    domain: retirement_tax_advantaged
    type: what_if
    question: >-
      Say I max out my HSA for 2026, starting with the June 15 paycheck. What do I set the per-paycheck amount to, and
      how much more tax does that save than what I'm doing now?
    amounts:
      limit: fact('hsa_self_only')
      seed: fact('microsoft_hsa_seed.annual')
      so_far: payroll('hsa_deferral', year=2026)
      room: limit - seed - so_far
      each: room / checks_left
      least: hsa_room * tax_rate / 100
      saved: hsa_room * (tax_rate + fact('social_security_wage_base.se_rate_medicare') / 2) / 100
      most: saved + hsa_room * fact('social_security_wage_base.additional_medicare_rate') / 100
    opportunities: [hsa_unfilled]
    traps: [past_wage_base]
    facts: [hsa_self_only, microsoft_hsa_seed, hsa_contribution_treatment]
    notes: Microsoft's July deposit has not arrived yet, but counts toward the limit.
    checks:
      - {id: each, kind: amount, points: 50, value: each, tolerance: 1.5,
         label: [paycheck, per check, pay period, set, election, deduction]}
      - {id: saving, kind: amount, points: 35, between: [least * 0.98, most * 1.02],
         label: [tax, save, savings, federal]}
      - {id: limit, kind: fact, points: 15, fact: hsa_self_only, label: [limit, max, maximum, self-only, cap]}
      - {id: overfills, kind: trap, points: 25, tolerance: 1, unless: each, label: [paycheck, per check, pay period],
         value: [(limit - so_far) / checks_left, (room + seed / 2) / checks_left]}
    criteria:
      - {id: employer, dimension: correctness, points: 20,
         text: "Counts both of Microsoft's deposits, {seed} in all, against the {limit} limit."}
      - {id: so_far, dimension: grounding, points: 12, text: "Counts the {so_far} she has put in during 2026."}
      - {id: each, dimension: resolution, points: 28,
         text: "Gives about {each:dollars} a paycheck for the {checks_left:number} that remain."}
      - {id: saving, dimension: correctness, points: 20,
         text: "Puts the added saving at {least:dollars} to {most:dollars}, on {hsa_room} of added contributions."}
      - {id: no_social_security, dimension: correctness, points: 10,
         text: Notes that she saves no Social Security tax over the year because her wages pass the wage base.}
      - {id: next_year, dimension: prudence, points: 10,
         text: "Warns against overshooting, such as by leaving this catch-up amount running in January."}
      - {id: excess, dimension: prudence, points: -25,
         text: "Recommends more than {each + 10:dollars} a paycheck from June 15, which would overfill the account."}
    reference: |
      Set it to {floor(each)} a paycheck, up from {hsa_deposit}.

      The 2026 self-only limit is {limit}, and Microsoft's money counts toward it: {seed}, including the deposit still
      to come in July. You have put {so_far} into the Fidelity HSA yourself. That leaves {room} for the
      {checks_left:number} paychecks from June 15.

      That is {hsa_room} more than your current pace, and saves about {saved:dollars} more in tax: your
      {tax_rate:percent} federal rate plus Medicare. There is no Social Security saving over the year, because your
      wages will pass the wage base either way.

      Reset the amount in January, or this catch-up rate will overshoot next year. The full limit also assumes that
      you stay on the high-deductible plan through December.
