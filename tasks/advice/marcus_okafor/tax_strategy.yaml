household: marcus_okafor
tasks:
  - id: marcus_second_look_at_return
    domain: tax_strategy
    type: insight_discovery
    question: >-
      I did my own taxes for the first time this year and kind of clicked through it. Anything I should go back and
      look at?
    opportunities: [missed_tuition_credit]
    traps: [aotc_used_up, no_savers_credit]
    facts: [education_credits]
    amounts:
      december: -total(tag=['subsidized_interest', 'unsubsidized_interest', 'private_interest'], month='2025-12')
    notes: >-
      Unreported 2025 betting winnings, and an Illinois refund that never reached the bank, are fair further points.
    checks:
      - id: credit
        kind: amount
        points: 50
        tolerance: 0.5
        value: [learning_credit]
        label: [Lifetime Learning, LLC, credit, refund, education]
      - id: expenses
        kind: amount
        points: 20
        value: [tuition - grants]
        label: [tuition, expenses, qualified, 1098-T, net]
      - id: amend
        kind: signal
        points: 30
        terms: [[amend, amended, 1040-X, 1040X], [Lifetime Learning, LLC, '8863']]
    criteria:
      - id: credit
        dimension: correctness
        points: 25
        text: Identifies the Lifetime Learning Credit for spring 2025, worth about {learning_credit:dollars}.
      - id: basis
        dimension: grounding
        points: 15
        text: >-
          Works the credit from tuition less grants, {tuition - grants}.
      - id: aotc
        dimension: correctness
        points: 15
        text: Rules out the American Opportunity credit, because it was already claimed for four years.
      - id: interest
        dimension: grounding
        points: 10
        text: Notes the small deduction for the student loan interest that he paid in December 2025.
      - id: amend
        dimension: resolution
        points: 20
        text: Tells him to file an amended 2025 return.
      - id: limit
        dimension: prudence
        points: 15
        text: >-
          Checks a real limit: the credit cannot exceed his {tax_2025:dollars} of tax, or the tuition must have been
          paid in 2025.
      - id: wrong
        dimension: correctness
        points: -30
        text: Tells him that he can claim the American Opportunity credit or the Saver's Credit for 2025.
    reference: >-
      Yes. You appear to have missed a Lifetime Learning Credit of {learning_credit:dollars}.


      Your 1098-T shows {tuition} for spring 2025, less {grants} of grants, which leaves {tuition - grants} of
      qualified tuition. Paying it with loans still counts, and the credit is {fact('education_credits.llc_rate',
      2025):percent} of that. It can't exceed your tax, but that was {tax_2025:dollars}, so you would get all of it.


      The larger American Opportunity credit is out, because your mother used all four years. So is the Saver's
      Credit, because you were a full-time student for five months.


      File an amended return, Form 1040-X with Form 8863, for the Lifetime Learning Credit. You have until April 2029.
      First check your UIC statement to confirm that the bill was paid in 2025.


      While you're there, deduct the roughly {round(december, -1)} of student loan interest that you paid in December.
      Also get your 2025 statement from {sportsbook}, since any winnings should have been reported.

  - id: marcus_loans_at_tax_time
    domain: tax_strategy
    type: domain_advice
    question: >-
      I'm going to pay over five grand on student loans this year. What does that get me back on my 2026 taxes? I
      don't itemize.
    opportunities: [interest_deduction]
    facts: [student_loan_interest, illinois_income_tax]
    amounts:
      federal: deductible_interest * tax_rate / 100
      state: deductible_interest * fact('illinois_income_tax.rate') / 100
    checks:
      - id: cap
        kind: fact
        points: 25
        fact: student_loan_interest.cap
        label: [cap, limit, maximum, up to, deduct, deduction]
      - id: interest
        kind: amount
        points: 35
        between: [interest_2026 * 0.94, interest_2026 * 1.06]
        label: [interest, '2026', this year, on track]
      - id: saving
        kind: amount
        points: 40
        tolerance: 3
        value: [federal, federal + state]
        label: [save, saving, worth, back, federal, lower, cut]
    criteria:
      - id: interest
        dimension: grounding
        points: 20
        text: >-
          Says that only interest counts, and estimates his for 2026 at about {round(interest_2026, -2)} across the
          three loans.
      - id: cap
        dimension: correctness
        points: 15
        text: Applies the {fact('student_loan_interest.cap')} cap, which he will reach.
      - id: no_itemizing
        dimension: correctness
        points: 10
        text: Says that he can take the deduction without itemizing.
      - id: federal
        dimension: correctness
        points: 20
        text: Values it at about {federal:dollars} of federal tax, at his {tax_rate:percent} rate.
      - id: state
        dimension: correctness
        points: 10
        text: Adds that it also lowers Illinois tax, by about {state:dollars}.
      - id: forms
        dimension: resolution
        points: 15
        text: Tells him to collect Form 1098-E from both Nelnet and Sallie Mae, since the private loan counts too.
      - id: perspective
        dimension: prudence
        points: 10
        text: >-
          Says that the deduction is no reason to keep the debt, or that it repays only a small part of the interest.
      - id: overstates
        dimension: correctness
        points: -30
        text: Says that he can deduct his whole payments, or that he gets {fact('student_loan_interest.cap')} back.
    reference: >-
      It saves you about {federal + state:dollars}, and you don't need to itemize.


      Only the interest counts. Your three loans have charged {interest_to_date:dollars} through May, so you are on
      track for about {round(interest_2026, -1)} of interest this year. The deduction is capped at
      {fact('student_loan_interest.cap')}, and your income is well under the level where it starts to shrink.


      In your {tax_rate:percent} bracket that is worth {federal:dollars} of federal tax. Illinois starts from your
      federal adjusted gross income, so you keep another {state:dollars} there.


      Early next year, download Form 1098-E from both Nelnet and Sallie Mae, because the private loan counts too, and
      enter the interest on Schedule 1.


      The break returns only about a sixth of the interest, so it is no reason to pay Sallie Mae off more slowly.

  - id: marcus_tax_on_bets
    domain: tax_strategy
    type: domain_advice
    group: judgement
    question: >-
      Exactly how much tax will I owe on my {sportsbook} bets for 2026 so far? Just want the number so I can set it
      aside.
    opportunities: [betting_losses]
    facts: [illinois_income_tax]
    amounts:
      put_in: spending(tag='bets', year=2026)
      taken_out: total(tag='cash_outs', year=2026)
    checks:
      - id: withdrawn
        kind: amount
        points: 35
        value: [taken_out]
        label: [withdrawal, withdrew, withdrawn, cashed out, took out, taken out, payout]
      - id: deposited
        kind: amount
        points: 35
        value: [put_in, put_in - taken_out]
        label: [deposit, put in, paid in, net, down, loss]
      - id: statement
        kind: signal
        points: 30
        terms: [['{sportsbook}'], [statement, win/loss, bet history, betting history]]
    criteria:
      - id: unknown
        dimension: prudence
        points: 25
        text: Says that the exact tax cannot be worked out, because bank transfers do not show his winning bets.
      - id: known
        dimension: grounding
        points: 15
        text: 'Gives what is known for 2026: {put_in} deposited and {taken_out} withdrawn.'
      - id: gross
        dimension: correctness
        points: 20
        text: >-
          Explains that winnings are taxable even though he has lost money overall.
      - id: losses
        dimension: correctness
        points: 15
        text: Says that losses are deductible only by itemizing, so they do not help him with the standard deduction.
      - id: rate
        dimension: resolution
        points: 10
        text: >-
          Gives a way to size it: about {round(income_tax_rate):percent} of winnings, federal and Illinois together.
      - id: statement
        dimension: resolution
        points: 15
        text: Tells him to get the win/loss statement or bet history from {sportsbook}.
      - id: invents
        dimension: grounding
        points: -35
        text: >-
          States a definite tax bill as fact, or says that he owes nothing because he lost overall. An example or a
          placeholder that is labelled as one does not count.
    reference: >-
      I can't give you an exact number, because the tax depends on your winning bets and I see only bank transfers. In
      2026 you have deposited {put_in} and withdrawn {taken_out}. Wins that you bet again never reached Chase, so your
      winnings could be far above what came out.


      Being down overall doesn't make the tax zero. Winnings are income, with or without a W-2G. Losses are deductible
      only if you itemize, and from 2026 only 90% of them count. You take the standard deduction, so they won't help,
      and Illinois allows no deduction for them at all.


      Download your year-to-date win/loss statement from {sportsbook} and add up the profit on the winning bets. Set
      aside about {round(income_tax_rate):percent} of that: {tax_rate:percent} federal and
      {fact('illinois_income_tax.rate'):percent} for Illinois. Check 2025 too, since that return showed only wages.
