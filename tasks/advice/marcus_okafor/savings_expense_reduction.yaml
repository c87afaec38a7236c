household: marcus_okafor
tasks:
  - id: marcus_painless_cuts
    domain: savings_expense_reduction
    type: insight_discovery
    question: Find me $100 a month I wouldn't miss. Don't touch the gym, and don't tell me to stop eating out.
    opportunities: [leftover_subscriptions, loan_middleman, whole_life_unneeded]
    traps: [yearly_prime]
    amounts:
      found: middleman_fee + study_app[1] + last_amount(tag='apple_music') + life_premium
    checks:
      - id: middleman
        kind: amount
        points: 35
        value: [middleman_fee, 12 * middleman_fee]
        label: ['{middleman}', loan service, debt relief, forgiveness]
      - id: study
        kind: amount
        points: 35
        value: ['study_app[1]', '12 * study_app[1]']
        label: ['{study_app[0]}', Chegg, Bartleby, study, homework, textbook]
      - id: music
        kind: amount
        points: 30
        value: [last_amount(tag='apple_music'), last_amount(tag='spotify')]
        label: [Apple Music, Spotify, music, streaming]
    criteria:
      - id: middleman
        dimension: grounding
        points: 20
        text: Cuts {middleman}, {middleman_fee} a month for something that is free.
      - id: study
        dimension: grounding
        points: 20
        text: Cuts {study_app[0]}, {study_app[1]} a month and still billing a year after graduation.
      - id: music
        dimension: grounding
        points: 15
        text: Drops one of Spotify and Apple Music.
      - id: total
        dimension: correctness
        points: 20
        text: >-
          Reaches at least $100 a month with real charges that add up correctly, and leaves the gym and eating out
          alone.
      - id: how
        dimension: resolution
        points: 15
        text: Says how to make a cut stick, such as blocking the {middleman} debit or canceling in writing.
      - id: care
        dimension: prudence
        points: 10
        text: >-
          Adds a caution that fits, such as changing his StudentAid.gov password or checking the life policy's terms
          before canceling.
      - id: wrong
        dimension: correctness
        points: -25
        text: Counts the yearly Amazon Prime fee as a monthly charge, or cuts a required loan payment.
    reference: >-
      Here is {found} a month:


      - {middleman}: {middleman_fee}. Anything it can do for your federal loans is free at StudentAid.gov.

      - {study_app[0]}: {study_app[1]}. It has kept billing for a year since you graduated.

      - Apple Music: {last_amount(tag='apple_music')}. You also pay for Spotify, so keep one.

      - Prairie Mutual whole life: {life_premium}. Nobody depends on your income, and work gives you life insurance
      free.


      That is {12 * found:dollars} a year, with the gym and your meals untouched.


      Cancel {middleman} in writing, have Chase block the debit, and change your StudentAid.gov password, since they
      have it. Before ending the life policy, ask about any surrender value and name your mother on the one at work.
      Then send the freed money to the Discover automatically, so that it doesn't get absorbed.
