household: ruth_lindgren
tasks:
  - id: ruth_second_half_income
    domain: cashflow_budgeting
    type: data_retrieval
    question: >-
      For my budget notebook: how much income actually landed in checking from July through December 2025, by source?
    amounts:
      landed: income(account='checking', since=2025-07-01, until=2025-12-31)
      social: income(tag='social_security', since=2025-07-01, until=2025-12-31)
      ira: 0.9 * (6 * walt_monthly + walt_december)
      regular: (landed - 0.9 * walt_december) / 6
    tolerance: 0.5
    traps: [car_sale_deposit, net_deposits]
    checks:
      - {id: total, kind: amount, points: 50, value: landed, label: [total, income, landed, altogether]}
      - {id: social, kind: amount, points: 25,
         value: [social, 6 * (ruth_benefit_2025 - old_part_b)], label: [Social Security, SSA, benefits, Ruth]}
      - {id: ira, kind: amount, points: 25, value: [ira, 0.9 * walt_december], label: [IRA, distribution, withdrawal]}
      - {id: with_car, kind: trap, points: 25, value: landed + car_sale, unless: total, label: [total income, income]}
    criteria:
      - {id: total, dimension: correctness, points: 35, text: "Gives income of {landed}, within 0.5%."}
      - {id: sources, dimension: grounding, points: 20,
         text: "Shows Social Security of {social}, pension of {5.4 * pension} and IRA deposits of {ira}."}
      - {id: car, dimension: grounding, points: 20, text: "Keeps the {car_sale} CarMax deposit apart from income."}
      - {id: december, dimension: resolution, points: 15,
         text: "Marks December's extra IRA deposit of {0.9 * walt_december} as not part of a usual month."}
      - {id: net, dimension: prudence, points: 10, text: Notes that these are amounts after Medicare and withholding.}
      - {id: inflated, dimension: correctness, points: -25,
         text: "Counts transfers from savings, the Viking refund or market gains as income."}
    reference: |
      Income totaled {landed} for those six months.

      - Social Security: {social}
      - Sonoran Avionics pension: {5.4 * pension}
      - Walt's IRA: {ira}
      - Schwab dividends: {income(tag='dividends', since=2025-07-01, until=2025-12-31)}

      These are the deposits after Medicare premiums and withholding, so your tax forms will show more. I left out the
      {car_sale} from CarMax, which was the sale of the Buick, and any moves between your own accounts.

      December had a once-a-year extra withdrawal of {0.9 * walt_december}. Without it, a usual month was about
      {regular:dollars}, which is the better figure to budget on.

  - id: ruth_smaller_deposits
    domain: cashflow_budgeting
    type: domain_advice
    question: They announced a raise for 2026 but our Social Security deposits went DOWN. Why? Do we just live with it?
    amounts:
      ruth_drop: first_amount(tag='ruth_social') - last_amount(tag='ruth_social')
      walt_drop: first_amount(tag='walt_social') - last_amount(tag='walt_social')
      threshold: fact('medicare_irmaa.tier_1_above_joint')
    opportunities: [surcharge_appeal]
    facts: [medicare_irmaa, medicare_part_b, irmaa_life_changing_event, ssa_cola]
    checks:
      - {id: stake, kind: amount, points: 45, value: [yearly_surcharge, 2 * surcharge, surcharge], tolerance: 1,
         label: [IRMAA, surcharge, save, extra, worth, appeal]}
      - {id: cause, kind: amount, points: 25, value: agi_2024, tolerance: 0.5, label: ["2024", income, AGI, MAGI]}
      - {id: appeal, kind: signal, points: 30,
         terms: [[SSA-44, life-changing], [retired, retirement, stopped work, work stoppage]]}
    criteria:
      - {id: cause, dimension: grounding, points: 22,
         text: "Traces the fall to an income surcharge set by their 2024 AGI of {agi_2024}."}
      - {id: raise, dimension: correctness, points: 10,
         text: Explains that they did get the raise and that the standard Part B premium rose too.}
      - {id: stake, dimension: correctness, points: 20,
         text: "Puts the surcharge at {surcharge} a month each or {yearly_surcharge:dollars} a year for both."}
      - {id: appeal, dimension: resolution, points: 28,
         text: Tells her to file Form SSA-44 on the ground that she stopped work.}
      - {id: both, dimension: resolution, points: 10, text: Says that Walt needs to make his own request too.}
      - {id: refund, dimension: prudence, points: 10,
         text: "Says that this year's surcharges should be refunded if Social Security approves."}
      - {id: resigned, dimension: correctness, points: -30,
         text: "Says that nothing can be done before 2027, or that the surcharge is permanent."}
    reference: |
      You did get the raise, but Medicare took more than all of it. Your deposit fell by {ruth_drop} and Walt's by
      {walt_drop}.

      The standard premium rose for everyone. On top of that, you each pay an income surcharge of {surcharge} a month,
      because your 2024 income of {agi_2024} was over the {threshold} line for couples.

      You needn't live with it. File Form SSA-44 with the Social Security Administration, giving your retirement on
      December 31, 2024 as the life-changing event. Attach a letter from the hospital and your 2025 return, which is
      far below the line. Walt should file his own, citing the same event.

      If approved, it is worth {yearly_surcharge:dollars} this year, and what has been taken since January should come
      back. Otherwise it should end by itself in 2027.
