household: marcus_okafor
tasks:
  - id: marcus_friends_policy
    domain: insurance_risk_protection
    type: domain_advice
    question: >-
      My buddy says I should double the Prairie Mutual policy while I'm young and it's cheap. He says otherwise my mom
      gets stuck with all my loans if something happens to me. Thoughts?
    opportunities: [whole_life_unneeded]
    notes: >-
      For private student loans made after November 2018, federal law (15 USC 1650(g)) releases the cosigner when the
      student dies. Saying that his mother would owe nothing is right, and so is telling him to confirm it.
    checks:
      - id: premium
        kind: amount
        points: 35
        value: [life_premium, 12 * life_premium, 24 * life_premium, 2 * life_premium]
        label: [premium, Prairie Mutual, whole life, policy, paying, cost]
      - id: cosigned
        kind: amount
        points: 45
        value: [owed('private')]
        label: [Sallie Mae, private, cosigned, cosigner]
      - id: work_cover
        kind: signal
        points: 20
        terms:
          - [Lakemark, employer, work, company]
          - [life insurance, life cover, coverage, policy]
          - ['50,000', 50k]
    criteria:
      - id: 'no'
        dimension: resolution
        points: 20
        text: >-
          Advises against more whole life, and recommends canceling or seriously reconsidering the policy that he has.
      - id: federal
        dimension: correctness
        points: 15
        text: Says that federal loans are discharged at death.
      - id: cosigned
        dimension: grounding
        points: 15
        text: >-
          Says that the {owed('private'):dollars} Sallie Mae loan is the only one that his mother is on, whether or
          not it adds that she would be released at his death.
      - id: covered
        dimension: grounding
        points: 15
        text: >-
          Says that Lakemark's free $50,000 of life insurance is already enough.
      - id: cost
        dimension: correctness
        points: 15
        text: >-
          Sets the {life_premium} a month ({12 * life_premium} a year) against a better use, such as the card or the
          match.
      - id: check
        dimension: prudence
        points: 10
        text: >-
          Tells him to confirm what happens to the Sallie Mae loan at death, or that his mother is his beneficiary.
      - id: surrender
        dimension: prudence
        points: 10
        text: Warns that little or none of his premiums will come back, or that the friend earns a commission.
      - id: buy
        dimension: prudence
        points: -35
        text: Recommends more whole life, or says that his mother would inherit his federal loans.
    reference: >-
      I wouldn't double it. I'd cancel it.


      Your federal loans are discharged if you die. The only loan that your mother is on is the
      {owed('private'):dollars} with Sallie Mae, which she cosigned. On a loan this recent, federal law releases a
      cosigner when the student dies, which Sallie Mae can confirm. Either way,
      Lakemark already gives you $50,000 of life
      insurance, several times that loan. Make sure that she is the beneficiary. Nobody depends on your income, and a
      small term policy would be cheap if you change jobs.


      The Prairie Mutual premium is {life_premium} a month, or {12 * life_premium} a year. That money would earn
      {card_apr:percent} against your Discover, or be matched dollar for dollar in your 401(k).


      Ask for the surrender value, but expect little or nothing back from the {spending(tag='whole_life')} paid so
      far. Your friend may mean well, but he likely earns a commission on the sale.

  - id: marcus_am_i_covered
    domain: insurance_risk_protection
    type: insight_discovery
    question: >-
      Adulting question. Between work, the apartment and everything else I seem to pay for a lot of insurance. Is
      there anything bad that could happen that I'm NOT covered for?
    opportunities: [whole_life_unneeded, two_health_plans]
    checks:
      - id: waiver
        kind: amount
        points: 35
        value: [waiver_fee, 12 * waiver_fee]
        label: [waiver, landlord, liability, lease]
      - id: spare
        kind: amount
        points: 30
        value: [life_premium, 12 * life_premium]
        label: [whole life, Prairie Mutual, life insurance, premium]
      - id: belongings
        kind: signal
        points: 20
        absence: true
        terms: [[waiver], [belongings, your stuff, laptop, furniture, possessions, personal property]]
      - id: disability
        kind: signal
        points: 15
        absence: true
        terms: [[disability, LTD], [$9, 60%, voluntary]]
    criteria:
      - id: belongings
        dimension: grounding
        points: 20
        text: >-
          Says that his belongings are uninsured, since the landlord's {waiver_fee} waiver covers only the building.
      - id: swap
        dimension: resolution
        points: 15
        text: >-
          Recommends a renters policy with $100,000 of liability, which would replace the waiver for little or no
          extra cost.
      - id: disability
        dimension: correctness
        points: 20
        text: Identifies lost income from a long illness or injury as a major gap.
      - id: enroll
        dimension: resolution
        points: 15
        text: Points him to Lakemark's voluntary disability cover, at $9 a paycheck for 60% of pay.
      - id: overlap
        dimension: grounding
        points: 20
        text: >-
          Shows where he is over-insured: whole life at {life_premium} a month with no dependents, or two health
          plans.
      - id: confirm
        dimension: prudence
        points: 10
        text: Tells him to confirm a term, such as when he may enroll or that the landlord will drop the waiver.
      - id: covered
        dimension: grounding
        points: -30
        text: Says that he already has renters or disability insurance, or that he needs more life insurance.
    reference: >-
      Yes, two things.


      Your income. If illness or injury kept you off work for a year, nothing would replace your pay, and rent and
      Sallie Mae would still be due. Lakemark's voluntary disability cover pays 60% of salary for $9 a paycheck, and
      it isn't on your stub. Ask HR when you can join and whether there are health questions.


      Your things. The landlord's waiver costs {waiver_fee} a month and covers only the building, not your belongings.
      After a fire or a break-in you would still owe {owed(['furniture', 'laptop']):dollars} on furniture and a laptop
      that you no longer had. A renters policy with $100,000 of liability usually costs about the same. Send the
      landlord proof, and confirm that the fee stops.


      You can pay for both from what you don't need. The whole life policy costs {life_premium} a month though nobody
      depends on you. You also have two health plans, and being on your mother's PPO makes you ineligible for the HSA
      that you are funding.
