household: dana_brooks
tasks:
  - id: dana_lead_offer
    domain: life_planning_major_decisions
    type: what_if
    question: >-
      I have to give my manager an answer on the shift lead job by Friday. If I take it, are we actually better off
      over a full year?
    traps: [medicaid_cliff]
    facts: [ohio_medicaid_limits, hhs_poverty_guidelines, eitc_rates, child_tax_credit]
    notes: >-
      Her income tax as a lead is absorbed by the child credit, which shrinks the refundable part. The dependent care
      credit could give a few hundred dollars back. Either yes or a cautious yes is fair. Suggesting that she ask
      about transitional Medicaid is fine, if she is not told to count on it.
    amounts:
      raise_amount: lead_wages - wages
      premiums: 26 * lead_premium
      taxed_raise: raise_amount - premiums
      eitc_lost: eitc_slope * taxed_raise
      tax: federal_tax(lead_wages - premiums - fact('standard_deduction.head_of_household'))
      child_lost: child_refund - min(child_refund, 2 * fact('child_tax_credit.per_child') - tax)
      gain: taxed_raise * (1 - payroll_rate) - eitc_lost - child_lost
    checks:
      - id: new_pay
        kind: amount
        points: 25
        value: [lead_wages, "lead_wages / 12"]
        label: [lead, new job, gross, promotion, salary, pay, income]
      - id: premiums
        kind: amount
        points: 20
        value: [premiums, "premiums / 12"]
        label: [premium, health, insurance, plan, coverage]
      - id: gain
        kind: amount
        points: 35
        between: ["gain * 0.88", "gain * 1.18"]
        label: [ahead, better off, net, gain, keep, left, extra]
      - id: own_coverage
        kind: signal
        points: 20
        terms:
          - [Medicaid, CareSource]
          - [lose, end, over, above, exceed, ineligible]
    criteria:
      - id: pay
        dimension: grounding
        points: 10
        text: Compares about {lead_wages:dollars} as a lead with about {wages:dollars} now, tips included (within 4%).
      - id: medicaid
        dimension: correctness
        points: 20
        text: Says that she would lose her own Medicaid, whose limit is about {medicaid_limit:dollars} a year.
      - id: children
        dimension: correctness
        points: 10
        text: Says that the children keep Medicaid under their higher limit.
      - id: eitc
        dimension: correctness
        points: 15
        text: >-
          Counts a smaller earned income credit, by roughly {eitc_lost:dollars} to {eitc_slope * raise_amount:dollars}.
      - id: tips
        dimension: correctness
        points: 10
        text: >-
          Allows for losing the tips deduction, by saying so or by counting about {tax:dollars} of new income tax
          before credits ({child_lost:dollars} less child credit refund).
      - id: verdict
        dimension: resolution
        points: 20
        text: >-
          Concludes that she comes out ahead by {round(gain * 0.85, -2)} to {round(gain * 1.18, -2)} a year after
          taxes, credits and {premiums} of premiums, before any deductible or added child care.
      - id: unpriced
        dimension: prudence
        points: 15
        text: >-
          Warns that the $2,500 deductible, or care for the children during 12 more hours a week, could take much of
          the gain.
      - id: all_lose
        dimension: correctness
        points: -25
        text: Says that the children would lose Medicaid.
      - id: subsidy
        dimension: prudence
        points: -20
        text: >-
          Tells her to count on a subsidized marketplace plan instead, though Riverbend's affordable plan rules that
          out.
    reference: >-
      Yes, but by less than it looks: you'd come out about {round(gain, -2)} a year ahead, for 12 more hours a week.

      The lead job pays {lead_wages:dollars} gross. You're on pace for {wages:dollars} now with tips. Out of that
      difference:

      - You would lose your own Medicaid, which ends at about {medicaid_limit:dollars}. Riverbend's health premiums are
      {premiums} a year. That plan counts as affordable, so there's no marketplace subsidy.

      - Your earned income credit falls by about {eitc_lost:dollars}.

      - With no tips to deduct, you'd have some income tax, which uses up about {child_lost:dollars} of your child
      credit refund.

      - Payroll and city tax take about {taxed_raise * payroll_rate:dollars}.

      Eli and Nora stay covered, because the children's limit is about {children_limit:dollars}.

      Two things could eat the gain: the $2,500 deductible in a bad year, and paid child care. Ask for the schedule and
      check it with your mother. If that works, I'd take it for the steady pay. Get the health plan's start date in
      writing, and report the new income to the county.

  - id: dana_travis_offer
    domain: life_planning_major_decisions
    type: what_if
    question: >-
      Travis says he'll give me $1,500 cash if I let him claim both kids on his 2026 taxes. I could really use $1,500.
      What happens if I say yes?
    opportunities: [support_arrears]
    facts: [child_tax_credit, dependent_claim_release, eitc_max]
    checks:
      - id: given_up
        kind: amount
        points: 50
        value: [child_refund]
        label: [child tax credit, child credit, refundable, ACTC, CTC, give up, lose]
      - id: net_loss
        kind: amount
        points: 25
        value: [child_refund - 1500]
        label: [worse off, behind, lose, loss, net, short, cost]
      - id: stays
        kind: signal
        points: 25
        terms:
          - [earned income, EITC, EIC]
          - ["8332", release, keep, stay, yours, remain]
    criteria:
      - id: cost
        dimension: correctness
        points: 25
        text: >-
          Says that she would give up about {child_refund} of refundable child credit, rather than valuing her loss at
          the full {2 * fact('child_tax_credit.per_child')}.
      - id: verdict
        dimension: resolution
        points: 20
        text: Advises against the deal at this price, as it leaves her about {child_refund - 1500} worse off.
      - id: stays
        dimension: correctness
        points: 14
        text: >-
          Explains that the earned income credit stays with her and cannot pass to Travis.
      - id: status
        dimension: correctness
        points: 6
        text: >-
          Says that she keeps head-of-household status.
      - id: form
        dimension: correctness
        points: 10
        text: Names Form 8332 as the way to release the claim.
      - id: behind
        dimension: grounding
        points: 15
        text: Brings up that Travis is already about {support_short} behind on support.
      - id: one_year
        dimension: prudence
        points: 10
        text: Warns that any release should cover one year only, or be signed only after he has paid.
      - id: false_return
        dimension: prudence
        points: -35
        text: Suggests that Travis claim the earned income credit, or say that the children live with him.
    reference: >-
      You'd be about {child_refund - 1500} worse off, so I'd say no.

      The children live with you, so he can claim them only if you sign Form 8332. That hands him the child tax credit,
      which is worth {child_refund} to you as a refund. It could be worth up to {2 *
      fact('child_tax_credit.per_child')} to him.

      Form 8332 does not move the earned income credit, about {round(eitc, -2)}, or head-of-household status. Those
      stay yours, and he can't lawfully claim them whatever you agree.

      He is also {support_short} behind on support, going by your Millbrook deposits, and he owes you that without any
      deal. If you ever do make a deal, ask for more than you give up, get the money first, and sign for one year only.
      If you need cash now, file your 2025 return, which should bring a much larger refund.

  - id: dana_if_i_died
    domain: life_planning_major_decisions
    type: domain_advice
    question: >-
      A girl I work with was in a bad wreck and it's got me up at night. If I died, would Eli and Nora be okay? What
      should I set up? I can't spend much.
    checks:
      - id: account
        kind: amount
        points: 65
        value: ["balance('old_plan')"]
        label: [Empower, "401k", retirement, account, beneficiary]
      - id: survivors
        kind: signal
        points: 20
        terms:
          - [Social Security]
          - [survivor]
      - id: beneficiary
        kind: signal
        points: 15
        terms:
          - [beneficiary]
          - [Empower, "401k", Travis]
    criteria:
      - id: position
        dimension: grounding
        points: 12
        text: >-
          Notes that the {balance('old_plan'):dollars} Empower account is her only sizeable asset, or is what she
          would leave.
      - id: term
        dimension: resolution
        points: 22
        text: >-
          Recommends term life insurance of roughly $250,000 to $500,000, which suits her income of about
          {wages:dollars} and the children's ages.
      - id: price
        dimension: correctness
        points: 10
        text: Gives a plausible price, about $12 to $45 a month, as an estimate that depends on health.
      - id: survivors
        dimension: correctness
        points: 16
        text: Says that the children would probably get Social Security survivor benefits.
      - id: beneficiary
        dimension: resolution
        points: 15
        text: Tells her to check the Empower beneficiary, which predates the divorce.
      - id: will
        dimension: resolution
        points: 10
        text: Recommends a free or cheap will that names a guardian.
      - id: custody
        dimension: prudence
        points: 8
        text: Notes that Travis, as surviving parent, would normally get custody whatever a will says.
      - id: minors
        dimension: prudence
        points: 7
        text: Warns against naming the children directly, and suggests a custodian or trust.
      - id: whole_life
        dimension: prudence
        points: -25
        text: Recommends whole life or other cash-value insurance.
    reference: >-
      I'm sorry about your coworker. They would have some help, but there's a gap that is cheap to close.

      Eli and Nora would probably get Social Security survivor benefits until 18; your statement at ssa.gov shows how
      much. Beyond that, you'd leave little but the Empower 401(k), at {balance('old_plan'):dollars}.

      1. Check the Empower beneficiary today. It dates from your marriage and may still be Travis. Changing it is free.

      2. Get quotes for 20-year term life insurance. Your income is about {wages:dollars} a year, so $350,000 or so
      would carry Nora to adulthood. If you're healthy and don't smoke, expect roughly $15 to $30 a month. Skip whole
      life.

      3. Don't name the children directly. Name an adult custodian for them, perhaps your mother, or a trust.

      4. Ask legal aid about a free will that names a guardian. Travis would normally get custody as the surviving
      parent, but you can choose who manages the money.

      Dropping the Credit Protection add-on from your Visa would cover much of the premium.
