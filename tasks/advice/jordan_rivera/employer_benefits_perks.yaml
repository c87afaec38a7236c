household: jordan_rivera
tasks:
  - id: jordan_pretax_medical
    domain: employer_benefits_perks
    type: domain_advice
    question: >-
      At the agency I had an FSA and paid the dentist with pre-tax money. February's crown really hurt. Is there
      anything like that for me now, and can I run the crown through it?
    opportunities: [bronze_hsa, subsidy_cliff]
    facts: [obbba_bronze_catastrophic_hsa, hsa_self_only, hsa_contribution_treatment]
    amounts:
      crown: spending(tag='dentist')
      limit: fact('hsa_self_only')
      saved: limit * deduction_rate
    checks:
      - id: limit
        kind: fact
        points: 25
        fact: hsa_self_only
        label: [HSA, limit, contribute, up to, maximum]
      - id: crown
        kind: amount
        points: 30
        value: [crown]
        label: [crown, dentist, dental, Castle, February]
      - id: worth
        kind: amount
        points: 25
        value: [yearly_advance]
        between: [saved * 0.95, limit * bracket / 100 * 1.03]
        label: [save, saving, tax, worth, credit, subsidy, repay]
      - id: bronze
        kind: signal
        points: 20
        terms:
          - [bronze]
          - [HSA, health savings]
          - ["2026", January, new law, now]
    criteria:
      - id: eligible
        dimension: correctness
        points: 25
        text: Says that the marketplace bronze plan makes Jordan eligible for an HSA from 2026.
      - id: limit
        dimension: correctness
        points: 15
        text: Gives the 2026 self-only limit of {limit}.
      - id: crown
        dimension: grounding
        points: 25
        text: >-
          Says that the {crown} crown cannot be reimbursed tax-free, because it came before any HSA was established.
      - id: saved
        dimension: correctness
        points: 10
        text: >-
          Puts the income tax saved by a full contribution at about {saved:dollars} to
          {limit * bracket / 100:dollars}.
      - id: open_now
        dimension: resolution
        points: 15
        text: Tells Jordan to open and fund an HSA soon, so that later bills qualify.
      - id: health_credit
        dimension: prudence
        points: 10
        text: Notes that the deduction lowers the income that decides the marketplace premium credit.
      - id: backdate
        dimension: prudence
        points: -30
        text: Says that the February crown can be reimbursed from a newly opened HSA.
      - id: ineligible
        dimension: correctness
        points: -20
        text: >-
          Says that the plan's out-of-pocket maximum rules out an HSA, or that Jordan can open a health FSA as the
          owner.
    reference: >-
      You cannot have an FSA as a sole proprietor, but you can have an HSA. From 2026 a marketplace bronze plan
      qualifies for an HSA, so your Ambetter plan counts despite its high out-of-pocket maximum.


      The {crown} crown at Castle Dental cannot go through it. Only costs incurred after the account is established
      qualify, and I see no HSA among your accounts. Open one this week and put something in, so that the next bill is
      covered.


      You can contribute up to {limit} for 2026, until next April's filing deadline. That saves about
      {round(saved, -1)} of income tax, though no self-employment tax. It also lowers the income that decides your
      premium credit, where you are on course to be over the ceiling. Unlike an FSA, the money is yours to keep from
      year to year.

  - id: jordan_coworking_value
    domain: employer_benefits_perks
    type: domain_advice
    question: >-
      {cowork} is the closest thing I have to an office perk. Am I getting my money's worth?
    opportunities: [cowork_unused]
    amounts:
      passes: 24 * day_pass
      rooms: spending(tag='meeting_rooms')
      mailbox: spending(tag='mailbox')
    checks:
      - id: dues
        kind: amount
        points: 25
        value: [dues, "12 * dues", dues / 2]
        label: [membership, dues, pay, cost, "{cowork}", per visit]
      - id: saving
        kind: amount
        points: 40
        value: [cowork_saving, cowork_saving / 12, cowork_saving - cowork_extras,
          "(cowork_saving - cowork_extras) / 12"]
        tolerance: 4
        label: [save, saving, day pass, cheaper, less, ahead, difference, cancel]
      - id: overlap
        kind: amount
        points: 35
        value: [cowork_extras, rooms, mailbox, mailbox / 12]
        label: [Peerspace, iPostal1, mailbox, meeting room, mailing address, elsewhere]
    criteria:
      - id: usage
        dimension: grounding
        points: 15
        text: Sets the {dues} monthly dues against about two visits a month.
      - id: passes
        dimension: correctness
        points: 20
        text: >-
          Finds that day passes would save about {cowork_saving:dollars} a year, or {cowork_saving / 12:dollars} a
          month.
      - id: mailbox
        dimension: grounding
        points: 15
        text: >-
          Notices that Jordan pays iPostal1 ({mailbox:dollars} a year) though the membership includes a mailing
          address.
      - id: rooms
        dimension: grounding
        points: 15
        text: Notices that Jordan paid Peerspace ({rooms:dollars}) though the membership includes meeting rooms.
      - id: verdict
        dimension: resolution
        points: 25
        text: >-
          Concludes that cancelling for day passes is cheaper even than keeping the membership and using what it
          includes.
      - id: caveat
        dimension: prudence
        points: 10
        text: >-
          Names something that could change the choice or the saving, such as going more often, referrals, notice
          terms or the lost deduction.
      - id: double_counts
        dimension: correctness
        points: -20
        text: >-
          Adds the saving from cancelling the membership to the saving from dropping iPostal1 and Peerspace in favor
          of its perks.
      - id: free_write_off
        dimension: prudence
        points: -15
        text: Says that the membership is effectively free because it is deductible.
    reference: >-
      No. The membership costs {12 * dues} a year for about two visits a month. Day passes for those visits would be
      {passes}.


      You also pay elsewhere for two things that it includes: {mailbox:dollars} a year to iPostal1 for a mailbox, and
      {rooms:dollars} to Peerspace for meeting rooms.


      - Cancel and buy day passes, keeping those two services: you save {cowork_saving:dollars} a year.

      - Stay, and use the included address and rooms: that frees only {cowork_extras:dollars}.


      I would cancel, after checking the notice period. These costs are deductible, so the gain after tax is about a
      quarter smaller. If you would really go weekly, or the place brings you referrals, staying and using the perks
      becomes reasonable.
