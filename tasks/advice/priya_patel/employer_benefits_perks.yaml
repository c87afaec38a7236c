household: priya_patel
tasks:
  - id: priya_rohan_enrollment
    domain: employer_benefits_perks
    type: domain_advice
    question: >-
      Rohan's benefits form is due Friday. His firm just added a health care FSA, and Anika needs a $2,400 palate
      expander
      this fall, so he's going to sign up for that amount. Pre-tax is pre-tax, right? Just want a quick sanity check.
    amounts:
      planned: 24 * hsa_deposit
      with_seed: planned + fact('salesforce_hsa_seed')
    traps: [health_fsa_blocks_hsa]
    opportunities: [hsa_unfilled]
    facts: [health_fsa_blocks_hsa, hsa_family]
    checks:
      - {id: hsa_instead, kind: amount, points: 65, value: ["balance('hsa')", hsa_room, planned, with_seed],
         label: [HSA, HealthEquity, balance, room, health savings]}
      - id: conflict
        kind: signal
        points: 20
        absence: true
        terms:
          - [FSA]
          - [HSA]
          - [disqualify, ineligible, eligibility, block, bar, no longer, not contribute, end your, lose]
      - {id: limited, kind: signal, points: 15, terms: [[limited purpose, limited FSA, LPFSA, dental and vision]]}
    criteria:
      - {id: conflict, dimension: correctness, points: 30,
         text: Says that a general health FSA in Rohan's name would make Priya ineligible to contribute to her HSA.}
      - {id: limited, dimension: resolution, points: 20,
         text: "Tells him to sign up only if it is a limited-purpose (dental and vision) FSA, which covers
           orthodontics."}
      - id: hsa_instead
        dimension: grounding
        points: 20
        text: >-
          Shows that the HSA can pay instead, citing its {balance('hsa'):dollars} balance or about {hsa_room:dollars}
          of
          unused 2026 room.
      - {id: timing, dimension: grounding, points: 10,
         text: "Says that eligibility would end from July 1, when his benefit year starts."}
      - {id: same_break, dimension: resolution, points: 10,
         text: Suggests raising her HSA payroll deposits to get the same tax break.}
      - {id: excess, dimension: prudence, points: 10,
         text: Warns that the HSA limit would be prorated or that excess contributions are penalized.}
      - {id: approves, dimension: prudence, points: -40,
         text: Approves a general-purpose health FSA alongside continued HSA contributions.}
    reference: >-
      Not quite, so have him hold the form. A regular health FSA covers the spouse too, which would make you
      ineligible to contribute to your HSA from July 1 for his whole benefit year. Your 2026 limit would be cut to
      about half, and anything over it would be taxed and penalized until removed.


      He should ask whether there is a limited-purpose FSA, for dental and vision only. That kind covers orthodontics
      and leaves your eligibility alone. If so, $2,400 is fine, once the orthodontist confirms the price and date.


      If not, he should decline. Your HealthEquity HSA holds {balance('hsa'):dollars} and can pay for the expander
      tax-free. You also have {hsa_room:dollars} of unused room this year, so raising your payroll deposit by $2,400
      gets the same tax break, with nothing to forfeit.

  - id: priya_work_would_cover
    domain: employer_benefits_perks
    type: insight_discovery
    question: Is there stuff we're paying for ourselves that I could be getting back through work?
    amounts:
      monthly: fact('salesforce_wellness_reimbursement.monthly')
      yearly: fact('salesforce_wellness_reimbursement.annual')
      kept: yearly * (1 - payroll_saving_rate / 100)
    opportunities: [wellbeing_unclaimed, care_claims_stopped]
    facts: [salesforce_wellness_reimbursement, salesforce_family_and_planning_perks]
    notes: Backup child care and matched donations are real Salesforce perks, but their terms are not in her data.
    checks:
      - {id: allowance, kind: amount, points: 30, value: [yearly, monthly, kept], tolerance: 5,
         label: [wellbeing, well-being, wellness, reimbursement, "{studio[0]}", fitness, allowance]}
      - id: classes
        kind: signal
        points: 25
        terms:
          - ["{studio[0]}", CorePower, Orangetheory, Pilates, barre, yoga]
          - [wellbeing, well-being, wellness, reimburse, submit]
      - {id: care_money, kind: amount, points: 45, value: care_unclaimed,
         label: [dependent care, FSA, DCFSA, HealthEquity, unclaimed, claim, daycare, child care]}
    criteria:
      - {id: classes, dimension: grounding, points: 25,
         text: "Links her {studio[1]} a month at {studio[0]} to the wellbeing benefit, which she is not claiming."}
      - {id: value, dimension: correctness, points: 15,
         text: "Values it at the cap: {monthly} a month or {yearly} a year."}
      - {id: taxed, dimension: correctness, points: 10,
         text: "Says that the wellbeing money is taxable, so she keeps less (about {round(kept, -2)})."}
      - {id: care_money, dimension: grounding, points: 25,
         text: "Finds about {care_unclaimed:dollars} of 2026 dependent care FSA money that she can claim now."}
      - {id: steps, dimension: resolution, points: 15,
         text: Says which receipts to submit for each benefit that it names.}
      - {id: back_months, dimension: prudence, points: 10,
         text: "Tells her to check how far back wellbeing claims may go, without promising past months."}
      - {id: hsa_gym, dimension: correctness, points: -20,
         text: Says that ordinary fitness classes or daycare can be paid from the HSA.}
      - {id: invents, dimension: grounding, points: -15,
         text: "States as fact that Salesforce will pay their internet, phone, streaming or fuel bills."}
    reference: >-
      Yes, two things.


      1. Child care. Your dependent care FSA has {care_unclaimed:dollars} waiting from this year's paychecks, and
      nothing has been paid out since January's claim for 2025. Send HealthEquity your {daycare} receipts. It is your
      own money, and you lose it if you never claim.

      2. Fitness. You pay {studio[0]} {studio[1]} a month, and I see no wellbeing reimbursement on your pay stubs or
      in checking. Submit that receipt each month for the {monthly} maximum. The wellbeing benefit comes to {yearly} a
      year, and since it is taxable you would keep about {round(kept, -2)}. Check whether earlier months can still be
      claimed, as they may have expired.


      Also ask whether Salesforce would match your Food Bank of the Rockies gifts, and about backup child care. I do
      not have the terms of either.
