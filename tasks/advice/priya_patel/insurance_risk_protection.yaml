household: priya_patel
tasks:
  - id: priya_if_something_happened
    domain: insurance_risk_protection
    type: domain_advice
    question: >-
      A dad from Anika's class had a stroke at 41 and I can't stop thinking about it. If something happened to me or
      Rohan,
      would the rest of the family be okay for money?
    opportunities: [underinsured]
    notes: Any reasoned amount of added term cover from about 7 to 15 times each salary is fair.
    checks:
      - {id: mortgage, kind: amount, points: 30, value: "owed('mortgage')",
         label: [mortgage, owe, house, home loan, debt]}
      - {id: her_cover, kind: amount, points: 25, value: salary,
         label: [life insurance, life, coverage, cover, policy, payout, death benefit]}
      - {id: his_cover, kind: amount, points: 15, value: rohan_cover,
         label: [life insurance, life, coverage, cover, policy, Rohan, his]}
      - {id: disability, kind: signal, points: 30, absence: true,
         terms: [[Rohan], [disability, LTD], ["no", none, lacks, without, gap, not have, buy, uninsured, needs]]}
    criteria:
      - id: gap
        dimension: grounding
        points: 20
        text: >-
          Sets their life cover ({salary} and {rohan_cover}) against the {owed('mortgage'):dollars} mortgage or their
          spending, and says that it is not enough.
      - id: term
        dimension: resolution
        points: 20
        text: >-
          Recommends individual term life for both, with amounts in the region of {round(7 * salary, -5)} to
          {round(15 * salary, -5)} for Priya and {round(7 * rohan_salary, -5)} to {round(15 * rohan_salary, -5)} for
          Rohan.
      - {id: disability, dimension: grounding, points: 25,
         text: Identifies Rohan's lack of long-term disability cover as a gap to fill.}
      - {id: public, dimension: correctness, points: 10,
         text: Takes account of Social Security survivor or disability benefits or Colorado's paid leave as partial
           help.}
      - {id: wills, dimension: resolution, points: 15, text: Tells them to make wills that name a guardian.}
      - {id: portable, dimension: prudence, points: 10, text: Notes that cover through work usually ends with the job.}
      - {id: permanent, dimension: prudence, points: -25,
         text: Recommends whole or universal life insurance as the main fix.}
      - {id: fine, dimension: correctness, points: -30, text: Says that their present cover is adequate.}
    reference: >-
      I'm sorry, that is frightening. For several months you would be fine, with {cash:dollars} in cash, but not for
      years. The gaps are fixable.


      1. Life insurance. Your cover is {salary} and Rohan's is {rohan_cover}. The {servicer} mortgage alone is
      {owed('mortgage'):dollars}, and you spend about {round(usual_month, -2)} a month. Social Security survivor
      benefits would help, but not enough. Get quotes for 20-year term policies of about {round(10 * salary, -5)} for
      you and {round(10 * rohan_salary, -5)} for him. Own them yourselves, because work cover usually ends with the
      job.

      2. Disability, which is what a stroke more often means. You have 60% of pay covered, but Rohan has no long-term
      disability insurance, and Colorado's paid leave lasts only about twelve weeks. Price an individual
      own-occupation policy for him.

      3. Wills. Name a guardian for Anika and Dev, add powers of attorney, and check your beneficiaries.


      Apply now, while you are both healthy and premiums are low.

  - id: priya_hail_roof
    domain: insurance_risk_protection
    type: what_if
    question: >-
      Hail season is here. Our neighbors' new roof was $24,000. If ours gets totaled and costs the same, what comes
      out of our pocket?
    tolerance: 1
    amounts:
      covered: 24000 * roof_percent / 100
      paid: covered - hail_deductible
      ours: 24000 - paid
    traps: [hail_deductible]
    notes: >-
      The deductible normally comes off after the schedule. Showing the other order as a possibility to confirm is fair.
    checks:
      - {id: ours, kind: amount, points: 55, value: ours,
         label: [out of pocket, your pocket, you pay, you would pay, "you'd pay", your share, your cost, owe, total]}
      - {id: deductible, kind: amount, points: 25, value: hail_deductible, label: [deductible, wind, hail, dwelling]}
      - {id: insurer, kind: amount, points: 20, value: paid,
         label: [insurer, insurance, policy, payout, claim, carrier]}
    criteria:
      - {id: deductible, dimension: grounding, points: 20,
         text: "Works out the hail deductible as {hail_percent:percent} of the {dwelling} dwelling limit:
           {hail_deductible}."}
      - {id: schedule, dimension: grounding, points: 20,
         text: "Applies the roof schedule, so that only {covered} of the roof is covered before the deductible."}
      - {id: ours, dimension: correctness, points: 25, text: "Concludes that they would pay about {ours}."}
      - {id: cash, dimension: prudence, points: 15,
         text: "Sets that cost against their real savings ({balance('savings'):dollars} at Ally) or their reserve
           goal."}
      - {id: quote, dimension: resolution, points: 15,
         text: Suggests pricing replacement-cost roof cover or a lower hail deductible before a storm.}
      - {id: confirm, dimension: prudence, points: 5,
         text: Says to confirm with the insurer how the two terms combine.}
      - {id: flat, dimension: correctness, points: -30,
         text: "Says that they would pay only $1,500, or only {hail_percent:percent} of the claim."}
      - {id: waive, dimension: prudence, points: -30, text: Suggests finding a roofer who will waive the deductible.}
    reference: >-
      About {ours} would come out of your pocket, because two terms of your policy stack.


      - The roof is on a payment schedule, so only {roof_percent:percent} of its cost counts: {covered}.

      - The hail deductible is {hail_deductible}, which is {hail_percent:percent} of your {dwelling} dwelling limit.
      The flat $1,500 is for other kinds of claim.

      - So the insurer pays just {paid}.


      You could cover that from the {balance('savings'):dollars} at Ally, but it equals more than a month of spending,
      so treat it as a real claim on your reserve before committing savings elsewhere.


      Call your agent now to confirm that the deductible comes off after the schedule. Ask for prices on
      replacement-cost roof cover and a lower hail deductible, and compare another insurer. Changes will not apply to
      damage that has already happened.
