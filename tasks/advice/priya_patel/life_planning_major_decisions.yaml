household: priya_patel
tasks:
  - id: priya_rohan_stays_home
    domain: life_planning_major_decisions
    type: what_if
    question: >-
      Rohan is burned out and says that after taxes and childcare he's basically working for free. He wants to quit
      and be
      home with the kids for a year. If he did and we dropped all paid care, what would it do to our monthly finances?
      Could we swing it?
    amounts:
      care: (childcare + card_fees) / 12
      care_now: tuition + aftercare
      simple: rohan_net - care
      his_wages: 12 * paycheck('taxable', job='rohan_job')
      tax_after: >-
        federal_tax(agi - his_wages + care_election - itemized_2026 + his_wages * state_rate / 100)
        - 2 * fact('child_tax_credit.per_child')
      relief: >-
        (tax_2026 - tax_after - 12 * paycheck('federal_tax', job='rohan_job')
        - care_election * (state_rate + fica_rate) / 100) / 12
      gap: simple - relief
      # Their surplus is after withholding, so the tax that they overpay is theirs to spend too.
      overpaid: (withheld_2026 - tax_2026) / 12
      shortfall: gap - surplus - overpaid
    traps: [one_income_falls_short]
    opportunities: [underinsured]
    facts: [dependent_care_fsa, income_tax_brackets]
    notes: >-
      Their surplus of about {round(surplus, -2)} a month counts the bonus and one-off purchases, but not tax
      refunds. They also overpay about {round(overpaid, -2)} a month of federal tax. With both, the deficit is about
      {round(shortfall, -2)} a month, and careful estimates of it differ by several hundred dollars.
    checks:
      - id: gap
        kind: amount
        points: 45
        tolerance: 7
        value: [gap, simple, 12 * gap, 12 * simple]
        label: [net, worse, lose, loss, gap, hit, after childcare, contributes, clears, difference, cost you,
                real cost]
      - {id: pay, kind: amount, points: 25, value: [rohan_net, 12 * rohan_net],
         label: [his take-home, take-home, net pay, paycheck, Rohan, brings home, his pay, income]}
      - {id: care, kind: amount, points: 30, value: [care, 12 * care, care_now, next_tuition + aftercare],
         tolerance: 3,
         label: [childcare, child care, daycare, "{daycare}", care]}
    criteria:
      - id: not_free
        dimension: grounding
        points: 20
        text: >-
          Shows that he is not working for free: he takes home {rohan_net:dollars} a month, and care costs about
          {care:dollars} (within 10%).
      - {id: gap, dimension: correctness, points: 20,
         text: "Puts the net loss at about {round(gap, -2)} to {round(simple, -2)} a month, within 10%, or that a
           year."}
      - {id: tax, dimension: correctness, points: 10,
         text: Allows for the lower tax on Priya's pay when it is the only income on a joint return.}
      - id: runway
        dimension: resolution
        points: 20
        text: >-
          Concludes that they would run a deficit without cuts, and measures it against their cash ({cash:dollars}, of
          which {balance('savings'):dollars} is at Ally).
      - {id: fsa, dimension: correctness, points: 10,
         text: "Says that they would lose the use of the dependent care FSA, or should stop paying into it. Either
           reason counts: the paid care ends, or he is not working."}
      - {id: hidden, dimension: prudence, points: 10,
         text: "Names a cost beyond the paycheck, such as his match, his life cover or relying on one employer."}
      - {id: middle, dimension: resolution, points: 10,
         text: "Offers a step short of quitting, such as leave, part-time work or a trial on one income."}
      - {id: free, dimension: correctness, points: -30, text: Agrees that quitting would be roughly cost-neutral.}
      - {id: raid, dimension: prudence, points: -25, text: Recommends funding the year from a 401(k) or a 529.}
    reference: >-
      He is not working for free, but a year off is possible with cuts.


      Rohan's take-home is {rohan_net:dollars} a month. Child care averages {care:dollars}, with camp and fees. Tax on
      your own pay would fall by about {round(relief, -2)} a month once you update your W-4. So the net loss is about
      {round(gap, -1)} a month.


      You now have about {round(surplus, -2)} a month to spare, counting your bonus, and overpay
      {round(overpaid, -2)} in withholding, so you would run a deficit of roughly {round(12 * shortfall, -3)} over the year.
      You have {cash:dollars} in checking and at Ally. That covers
      it, but eats into your cushion just as you depend on one employer. Pausing the 529s and trimming travel would
      narrow it.


      He would also lose his 401(k) match and life cover, and you could not use the dependent care FSA while he is
      home. Health insurance is safe on your plan.


      Burnout is real. Before he resigns, he could ask about leave or part-time work, while you try three months on
      the smaller budget and buy term life.
