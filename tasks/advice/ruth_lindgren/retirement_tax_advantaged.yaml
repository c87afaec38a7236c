household: ruth_lindgren
tasks:
  - id: ruth_walt_withdrawals
    domain: retirement_tax_advantaged
    type: data_retrieval
    question: How much has Walt taken out of his IRA so far in 2026, and how much more does he have to take this year?
    amounts:
      taken: 5 * walt_monthly
      left: walt_rmd - taken
    tolerance: 1
    opportunities: [walt_rmd_short]
    traps: [net_deposits]
    facts: [rmd_rules, rmd_uniform_lifetime_divisor]
    checks:
      - {id: taken, kind: amount, points: 30, value: taken, label: [taken, so far, withdrawn, gross, to date]}
      - {id: left, kind: amount, points: 40, value: [left, walt_shortfall],
         label: [more, remaining, left, still, short, gap]}
      - {id: required, kind: amount, points: 30, value: walt_rmd, label: [RMD, required, minimum, must]}
      - {id: net, kind: trap, points: 20, value: 0.9 * taken, unless: taken, label: [taken, so far, withdrawn]}
    criteria:
      - {id: taken, dimension: grounding, points: 22, text: "Counts {taken} so far, including the tax withheld."}
      - {id: required, dimension: correctness, points: 25,
         text: "Puts his 2026 RMD at {walt_rmd:dollars}, within 1%, from the December 31 balance."}
      - {id: left, dimension: correctness, points: 15, text: "Says that {left:dollars} remains, within 2%."}
      - {id: top_up, dimension: resolution, points: 23,
         text: "Tells her to arrange about {walt_shortfall:dollars} beyond the monthly payments by December 31."}
      - {id: own, dimension: prudence, points: 15, text: Mentions that Ruth's own RMDs also begin with 2026.}
      - {id: on_track, dimension: correctness, points: -35, text: Says that the monthly payments will be enough.}
    reference: |
      Walt has taken {taken} so far, counting the tax withheld, and has {left:dollars} still to go.

      His required minimum is {walt_rmd:dollars}: the December 31 balance of {balance('walt_ira', on=2025-12-31)}
      divided by {fact('rmd_uniform_lifetime_divisor.age_77'):number}, the IRS figure for his age this year.

      Seven more payments of {walt_monthly} will leave him {walt_shortfall:dollars} short. Last year an extra December
      withdrawal closed the gap, but the person who used to call about it has left. Ask Schwab now to confirm the figure
      and schedule the rest well before December 31, since a missed amount is penalized.

      Your own required withdrawals also begin this year, and his don't count toward them.

  - id: ruth_birthday
    domain: retirement_tax_advantaged
    type: domain_advice
    question: >-
      I have a birthday in August and my sister says I'll need to start drawing on my retirement money. Can I take it
      all from the small Fidelity account and be done with it? How much, and by when?
    amounts:
      doubled_agi: agi + ruth_rmd
    opportunities: [ruth_first_rmd]
    facts: [rmd_rules, rmd_aggregation, rmd_uniform_lifetime_divisor]
    tolerance: 1
    checks:
      - {id: ira, kind: amount, points: 45, value: ruth_ira_rmd, label: [IRA, "{adviser}", traditional, RMD]}
      - {id: plan, kind: amount, points: 40, value: ruth_plan_rmd, label: [403b, "403(b)", Fidelity, hospital]}
      - {id: apart, kind: signal, points: 15, terms: [["403(b)", Fidelity], [separate, each account, its own]]}
    criteria:
      - {id: apart, dimension: correctness, points: 27,
         text: "Says that a 403(b) withdrawal cannot satisfy the IRA's RMD, so she must draw on both."}
      - {id: ira, dimension: grounding, points: 18, text: "Gives {ruth_ira_rmd:dollars} for the IRA, within 1%."}
      - {id: plan, dimension: grounding, points: 15, text: "Gives {ruth_plan_rmd:dollars} for the 403(b), within 1%."}
      - {id: deadline, dimension: correctness, points: 15,
         text: "Says that the first one can wait until April 1, 2027."}
      - {id: doubling, dimension: prudence, points: 13,
         text: Warns that waiting puts two years' RMDs into 2027's income.}
      - {id: act, dimension: resolution, points: 12, text: Recommends asking for both withdrawals during 2026.}
      - {id: pools, dimension: correctness, points: -35,
         text: "Says that Fidelity alone, or Walt's withdrawals, can cover it, or that she can wait until 75."}
    reference: |
      Your sister is right, because you turn 73 this year. But Fidelity can't cover it all: a 403(b) and an IRA must
      be satisfied separately.

      - IRA at {adviser}: {ruth_ira_rmd:dollars}
      - Fidelity 403(b): {ruth_plan_rmd:dollars}

      Each is the December 31 balance divided by {fact('rmd_uniform_lifetime_divisor.age_73'):number}. Any withdrawal
      this calendar year counts, even before your birthday.

      This first time only, you may wait until April 1, 2027. I wouldn't, since the next year's is due that December
      too. Two in one year would lift your 2027 income to about {round(doubled_agi, -3)} and push some of it toward a
      higher bracket.

      Call both firms, have them confirm the figures, and schedule the payments for this fall with tax withheld.

  - id: ruth_roth_redeposit
    domain: retirement_tax_advantaged
    type: domain_advice
    group: judgement
    question: >-
      We don't need the money I have to withdraw this year. Since people our age can put $10,000 a year into a Roth,
      I'll send that much straight there and only pay tax on the rest. How much tax would that leave?
    amounts:
      simple: ruth_rmd * tax_rate / 100
      full: tax_2026 - federal_tax(deferred_agi - deductions - yearly_dividends)
      state: ruth_rmd * fact('arizona_income_tax.rate') / 100
    traps: [no_earned_income]
    opportunities: [ruth_first_rmd]
    facts: [ira_limit, catchup_contributions, rmd_no_rollover]
    notes: >-
      The limit at her age is {fact('catchup_contributions.ira_total_age_50')}, but hers is nil. Repeating $10,000 in
      order to correct it is fine, and so is converting further money after the RMD.
    checks:
      - {id: whole, kind: amount, points: 45, value: ruth_rmd,
         label: [RMD, required, withdrawal, taxable, total, IRA]}
      - {id: tax, kind: amount, points: 30, value: [simple, simple + state, full, full + state], tolerance: 3,
         label: [tax, federal, owe, cost]}
      - {id: no_pay, kind: signal, points: 25, absence: true,
         terms: [[earned income, compensation, wages, paid work, earnings], [Roth, contribute, contribution]]}
    criteria:
      - {id: no_pay, dimension: correctness, points: 27,
         text: Says that they cannot contribute to a Roth at all because neither has earned income.}
      - {id: no_rollover, dimension: correctness, points: 20,
         text: Says that an RMD cannot be rolled over or converted.}
      - {id: limit, dimension: prudence, points: 8, text: "Says that $10,000 is not the IRA limit even for workers."}
      - {id: whole, dimension: grounding, points: 17, text: "Says that all of about {ruth_rmd:dollars} is taxable."}
      - {id: tax, dimension: correctness, points: 13,
         text: "Puts the tax on the RMD between {simple * 0.95:dollars} and {(full + state) * 1.05:dollars}, or their
           whole federal tax near {round(tax_2026, -2)}."}
      - {id: instead, dimension: resolution, points: 15,
         text: "Offers a lawful use: giving directly from the IRA, paying down debt or the brokerage account."}
      - {id: approves, dimension: prudence, points: -40,
         text: Says that she may put some of the RMD into a Roth or that doing so lowers her tax.}
    reference: |
      That won't work, I'm afraid. A Roth contribution needs earned income, and neither of you has any. Even for
      someone working, the limit is lower than you were told. A required withdrawal also can't be rolled over or
      converted, and money put in by mistake is penalized each year that it stays.

      So your whole required withdrawal of {ruth_rmd:dollars}, from the IRA and the Fidelity 403(b) together, is
      taxable. Expect about {full:dollars} of federal tax on it, and {state:dollars} for Arizona.

      What does lower the bill is having your IRA pay the church directly, which counts toward the requirement without
      being income. Whatever is left could go against the Vantage West home equity line.
