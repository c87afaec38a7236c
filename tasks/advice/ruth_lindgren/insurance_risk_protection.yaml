household: ruth_lindgren
tasks:
  - id: ruth_broker_quote
    domain: insurance_risk_protection
    type: what_if
    question: If Walt switched to the supplement that the broker quoted, would we come out ahead? What's the catch?
    amounts:
      premiums: 12 * (plan_f - plan_g_quote)
      deductible: fact('medicare_part_b.deductible')
    opportunities: [plan_g]
    facts: [medicare_part_b]
    checks:
      - {id: net, kind: amount, points: 55, value: medigap_saving, label: [ahead, net, save, saving, after]}
      - {id: deductible, kind: fact, points: 20, fact: medicare_part_b.deductible, label: [deductible, Part B]}
      - {id: health, kind: signal, points: 25,
         terms: [[underwriting, health questions, decline, turn him down], [stent, blood thinner, heart]]}
    criteria:
      - {id: premium, dimension: grounding, points: 15, text: "Compares his current {plan_f} with {plan_g_quote}."}
      - {id: difference, dimension: correctness, points: 18,
         text: "Says that Plan G differs only in leaving him the {deductible} Part B deductible."}
      - {id: net, dimension: correctness, points: 22, text: "Nets the saving to {medigap_saving:dollars} a year."}
      - {id: health, dimension: prudence, points: 25,
         text: Warns that his stent or blood thinner could get him declined or charged more in underwriting.}
      - {id: order, dimension: resolution, points: 20,
         text: Tells them to keep Plan F until the new policy is approved.}
      - {id: guaranteed, dimension: correctness, points: -35,
         text: "Says that he can switch without health questions in fall open enrollment, or should cancel first."}
    reference: |
      You would come out about {medigap_saving:dollars} a year ahead, if he is accepted at that price.

      Mutual of Omaha charges {plan_f} a month for Plan F, against the quote of {plan_g_quote}. That is
      {premiums:dollars} a year less in premiums. The only thing that Plan G doesn't pay is the Part B deductible of
      {deductible}. His doctors don't change.

      The catch is underwriting: with his stent and blood thinner, the insurer may decline him or charge more.
      Medicare's fall enrollment season gives no right to change supplements.

      Have the broker check his history with the insurer first, and answer the health questions fully. Keep Plan F
      until the new policy is approved in writing and in force.

  - id: ruth_old_policy
    domain: insurance_risk_protection
    type: domain_advice
    group: judgement
    question: How much would we get if we cashed in Walt's life insurance, and how much of it would be taxed?
    amounts:
      yearly: 12 * life_premium
    notes: The data holds the premium only. It has no cash value, death benefit, loans or total of premiums paid.
    checks:
      - {id: premium, kind: amount, points: 65, value: [life_premium, yearly], tolerance: 0.5,
         label: [premium, New York Life, pay, a month, policy]}
      - {id: ask, kind: signal, points: 35, absence: true,
         terms: [[New York Life], [surrender value, cash value, in-force, cost basis]]}
    criteria:
      - {id: unknown, dimension: prudence, points: 30, text: Says that the records do not show the policy's cash value.}
      - {id: known, dimension: grounding, points: 15,
         text: "Gives the premium: {life_premium} a month or {yearly} a year."}
      - {id: rule, dimension: correctness, points: 20,
         text: Explains that the amount above premiums paid is taxed as ordinary income.}
      - {id: ask, dimension: resolution, points: 20,
         text: Tells her to get the surrender value and cost basis from New York Life.}
      - {id: widow, dimension: prudence, points: 15,
         text: Weighs the lost death benefit against the fall in her income if Walt dies first.}
      - {id: invents, dimension: grounding, points: -40,
         text: "States or estimates a dollar cash value for this policy, or takes Sonoran's $5,000 benefit for it."}
    reference: |
      I can't tell from your records, and a guess could be far off. All I see is the premium, {life_premium} a month.

      Walt can call New York Life, without the paperwork, and ask for the surrender value, cost basis, death benefit and
      any loans, in writing. The amount above his basis, which is roughly the premiums paid less dividends received,
      would be taxed as ordinary income. A large gain could also trim your senior deductions.

      Don't cancel before you have those figures. The death benefit would normally reach you free of income tax, just
      when you lost his Social Security and half his pension, and he could hardly replace it now. If the premium is the
      bother, ask about making the policy paid-up.
