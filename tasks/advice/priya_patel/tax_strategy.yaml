household: priya_patel
tasks:
  - id: priya_last_return
    domain: tax_strategy
    type: insight_discovery
    question: >-
      Rohan did our 2025 taxes himself again and we got a nice refund. From what you can see, did he miss anything?
    amounts:
      standard: fact('standard_deduction.joint', 2025)
    opportunities: [never_itemized]
    facts: [standard_deduction, salt_cap]
    notes: >-
      The ledger starts in June 2025, so that year's interest and gifts must be estimated. The 2025 cap on state and
      local taxes was {fact('salt_cap.cap', 2025)}. Mortgage insurance was not deductible.
    checks:
      - {id: gain, kind: amount, points: 45, value: amend_gain, tolerance: 10,
         label: [amend, save, back, overpaid, worth, recover, itemizing, additional, extra, further, more]}
      - {id: itemized, kind: amount, points: 35, value: itemized_2025, tolerance: 6,
         label: [itemized, deductions, Schedule A, total]}
      - {id: amend, kind: signal, points: 20, terms: [[amend, 1040-X, 1040X, refile], [itemize, Schedule A, "2025"]]}
    criteria:
      - {id: standard, dimension: grounding, points: 20,
         text: "Works out from AGI and taxable income that the return took the {standard} standard deduction."}
      - id: itemized
        dimension: correctness
        points: 20
        text: >-
          Estimates itemized deductions at about {round(itemized_2025, -2)} (within 10%), led by roughly
          {round(interest_2025, -2)} of mortgage interest.
      - id: salt
        dimension: correctness
        points: 10
        text: Counts state income and property tax of about {round(salt_2025, -2)} in full, not cut off at $10,000.
      - {id: gain, dimension: correctness, points: 20,
         text: "Puts the federal tax overpaid at about {round(amend_gain, -2)}, within 20%."}
      - {id: amend, dimension: resolution, points: 20, text: Recommends amending the 2025 return in order to itemize.}
      - {id: verify, dimension: prudence, points: 10,
         text: Says to confirm the estimate against Form 1098 or other year-end records before filing.}
      - {id: all_fine, dimension: correctness, points: -30,
         text: Says that the standard deduction was their better choice for 2025.}
      - {id: too_late, dimension: correctness, points: -20, text: Says that the 2025 return can no longer be changed.}
    reference: >-
      Yes. Your AGI less your taxable income is exactly {standard}, so he took the standard deduction, and itemizing
      would have been much better.


      - Mortgage interest to {servicer}: about {round(interest_2025, -2)}

      - Colorado income tax and property tax: about {round(salt_2025, -2)}, all of it under the higher 2025 cap

      - Food Bank of the Rockies: about {12 * gift}


      Itemized deductions total about {round(itemized_2025, -2)}. In the {tax_rate:percent} bracket, that is worth a
      further federal refund of about {round(amend_gain, -2)}.


      Amend the 2025 return with Form 1040-X and Schedule A, then amend Colorado's. You generally have three years
      from the April deadline. I can see only part of 2025, so take the real figures from Form 1098, your W-2s and
      gift receipts. Itemizing can make part of your state refund taxable in 2026. Check 2024 too, since you had the
      same mortgage.

  - id: priya_next_april
    domain: tax_strategy
    type: domain_advice
    question: >-
      We both got raises in January and my bonus was bigger, so I'm nervous about next April. Where is our 2026 federal
      tax going to land compared with what's being withheld? Should we be having extra taken out?
    amounts:
      back: withheld_2026 - tax_2026
      back_standard: withheld_2026 - standard_tax_2026
      back_as_filed: withheld_2026 - federal_tax(agi - fact('standard_deduction.joint')) + credits
    opportunities: [overwithheld, never_itemized]
    traps: [gross_is_not_magi]
    facts: [child_tax_credit, income_tax_brackets, standard_deduction]
    notes: A projection with the standard deduction, as they filed last year, is fair but misses the better result.
    checks:
      - {id: refund, kind: amount, points: 30, value: [back, back_standard, back_as_filed], tolerance: 8,
         label: [refund, overwithheld, overpaying, get back, coming back, too much, excess, surplus, cushion]}
      - {id: withheld, kind: amount, points: 35, value: withheld_2026,
         label: [withheld, withholding, on pace, paid in, taken out]}
      - {id: tax, kind: amount, points: 35, value: [tax_2026, standard_tax_2026], tolerance: 3.5,
         label: [federal tax, liability, total tax, after credits, tax bill, projected tax, estimated tax, owe]}
    criteria:
      - {id: withheld, dimension: grounding, points: 15,
         text: "Projects 2026 federal withholding from both jobs at about {round(withheld_2026, -2)}, within 3%."}
      - id: refund
        dimension: correctness
        points: 25
        text: >-
          Projects a refund of about {round(back, -2)} if they itemize, or about {round(back_standard, -2)} if they do
          not. Either, within 20%, is enough.
      - {id: itemize, dimension: correctness, points: 20,
         text: "Sees that itemizing, about {round(itemized_2026, -3)}, beats the standard deduction in 2026."}
      - {id: cause, dimension: grounding, points: 10,
         text: Explains that neither W-4 claims the two child tax credits.}
      - {id: change, dimension: resolution, points: 20,
         text: "Names a specific W-4 change that lowers withholding, such as entering the child credits on one form."}
      - {id: guard, dimension: prudence, points: 10,
         text: "Guards against overshooting: claim the children on one W-4 only, keep a two-earner setting, or
           recheck."}
      - {id: extra, dimension: correctness, points: -30, text: Advises extra withholding or estimated tax payments.}
    reference: >-
      No, you are having too much taken out already.


      - Withholding from Salesforce and Platte Basin is on pace for {round(withheld_2026, -2)}.

      - On an AGI near {round(agi, -3)}, itemizing about {round(itemized_2026, -3)} of mortgage interest, taxes and
      gifts, your federal tax after credits is about {round(tax_2026, -2)}.

      - That leaves a refund of about {round(back, -2)}.


      Even with the standard deduction you would get about {round(back_standard, -2)} back, but itemizing is clearly
      better for you.


      The main cause is that neither W-4 lists the children. Enter {2 * fact('child_tax_credit.per_child')} for the
      two of them in Step 3 of your W-4 only. If you switch the forms to married, tick the two-jobs box on both, or
      you will withhold too little. This assumes no other income, so run the IRS withholding estimator now and again
      in January.

  - id: priya_college_tax_break
    domain: tax_strategy
    type: domain_advice
    question: >-
      How much are the kids' 529 contributions saving us in tax per year? Anything we should do differently there?
    tolerance: 3
    amounts:
      saved: 12 * dev_saving * state_rate / 100
      missed: 12 * anika_saving * state_rate / 100
    opportunities: [wrong_state_529]
    facts: [colorado_529_deduction, colorado_529_in_state_only, colorado_income_tax_rate]
    checks:
      - {id: saved, kind: amount, points: 45, value: saved,
         label: [saving, Dev, CollegeInvest, currently, now, Colorado tax, state tax, benefit]}
      - {id: missed, kind: amount, points: 35, value: [missed, saved + missed],
         label: [Anika, my529, Utah, missing, switch, redirect, additional, more, extra, both]}
      - {id: redirect, kind: signal, points: 20,
         terms: [[Anika, my529, Utah], [CollegeInvest], [open, redirect, switch, move, send, future, new]]}
      - {id: both_count, kind: trap, points: 30, value: saved + missed, unless: saved, label: [saving, tax, total]}
    criteria:
      - {id: utah, dimension: grounding, points: 25,
         text: Says that Anika's my529 is another state's plan and earns no Colorado deduction.}
      - {id: saved, dimension: correctness, points: 20,
         text: "Gives today's saving as about {saved:dollars} a year, from Dev's {12 * dev_saving} alone."}
      - {id: missed, dimension: correctness, points: 15,
         text: "Values redirecting Anika's deposits at about {missed:dollars} a year, or both at {saved +
           missed:dollars}."}
      - {id: federal, dimension: correctness, points: 10, text: Makes clear that there is no federal deduction.}
      - {id: redirect, dimension: resolution, points: 20,
         text: Recommends sending Anika's future deposits to a CollegeInvest account.}
      - {id: old_balance, dimension: prudence, points: 10,
         text: "Treats the my529 balance as a separate choice: it can stay, or fees and rollover rules need checking."}
      - {id: cash_out, dimension: prudence, points: -30,
         text: "Advises cashing out the my529 account, as opposed to keeping it or rolling it over."}
      - {id: both_count, dimension: correctness, points: -20,
         text: Says that the deposits to my529 are deductible in Colorado.}
    reference: >-
      They are saving you about {saved:dollars} a year, which is less than you might think.


      There is no federal deduction, and Colorado deducts only what goes into its own CollegeInvest plans. Dev's
      {12 * dev_saving} a year qualifies, at the state's {state_rate:percent} rate. Anika's {12 * anika_saving} goes
      to Utah's my529 and earns nothing on your Colorado return.


      Open a CollegeInvest account for Anika and redirect her monthly deposit there. That adds about {missed:dollars}
      more a year, and you are far below the deduction limit.


      Her existing {balance('anika_college'):dollars} can stay where it is. It grows tax-free for college either way,
      and my529's fees are lower. Check both states' rollover rules before you move it.

  - id: priya_childcare_tax_breaks
    domain: tax_strategy
    type: domain_advice
    question: >-
      A mom at pickup said the child care credit went up to 50% this year and she's dropping her FSA to take that
      instead. Should we? What's the best setup for us?
    amounts:
      limit: fact('dependent_care_fsa.single_or_joint')
      cap: fact('child_dependent_care_credit.expenses_two_plus')
      rate: fact('child_dependent_care_credit.rate_min')
      credit_only: cap * rate / 100
      full: limit * payroll_saving_rate / 100
      now: care_election * payroll_saving_rate / 100 + care_credit
      gain: full - now
    opportunities: [old_care_limit]
    traps: [care_credit_overlap]
    facts: [dependent_care_fsa, child_dependent_care_credit]
    notes: >-
      FSA dollars skip {tax_rate:percent} federal, {state_rate:percent} Colorado and {fica_rate:percent} payroll tax. A
      change in a provider's price generally allows a mid-year change of election, if the plan permits.
    checks:
      - {id: credit, kind: amount, points: 30, value: credit_only, label: [credit, CDCC, CDCTC, no FSA, drop]}
      - id: fsa_value
        kind: amount
        points: 50
        tolerance: 4
        value: [full, full - limit * state_rate / 100, gain, gain + care_credit]
        label: [FSA, DCFSA, save, extra, more, gain, raising, increase, benefit]
      - {id: limit, kind: fact, points: 20, fact: dependent_care_fsa.single_or_joint,
         label: [FSA, DCFSA, limit, maximum, cap, election, dependent care]}
    criteria:
      - {id: rate, dimension: correctness, points: 20,
         text: "Says that at their income the credit is {rate:percent}, worth at most {credit_only}."}
      - {id: election, dimension: grounding, points: 15,
         text: "Notices that her election is still {care_election}, below the 2026 limit of {limit}."}
      - id: value
        dimension: correctness
        points: 20
        text: >-
          Values a full FSA at about {full:dollars} a year, or the increase at {gain:dollars} to
          {gain + care_credit:dollars}, within 15%.
      - {id: overlap, dimension: correctness, points: 15,
         text: "Explains that FSA dollars reduce the credit's {cap} of expenses, so a full FSA ends their
           {care_credit} credit."}
      - {id: choice, dimension: resolution, points: 10, text: Recommends keeping the FSA and raising it to the limit.}
      - {id: timing, dimension: prudence, points: 10,
         text: Says that the election can change only at open enrollment or after a qualifying event.}
      - {id: event, dimension: resolution, points: 10,
         text: Suggests asking whether the September tuition change lets her raise the election this year.}
      - {id: drop, dimension: correctness, points: -30, text: Advises dropping the FSA in favor of the credit.}
      - {id: stack, dimension: correctness, points: -20, text: Says that they can have a full FSA and the full credit.}
    reference: >-
      No. Keep the FSA and make it bigger. The top rate is for low incomes. At your AGI of about {round(agi, -3)} the
      rate is {rate:percent}, so the credit alone would be worth {credit_only}.


      FSA dollars skip federal, Colorado and payroll tax, about {payroll_saving_rate:percent} for you. Your election
      rolled over at {care_election}, but the dependent care FSA limit for 2026 is {limit}. A full FSA saves about
      {full:dollars} a year, and {daycare} alone costs far more than enough to use it.


      FSA dollars count against the credit's {cap} of expenses, so you would lose the {care_credit} that you claim
      now. You still come out about {gain:dollars} ahead of today.


      You can change the election only in November or after a qualifying event. A provider's price change often
      counts, so ask Salesforce whether September's tuition rise does, and how many days you have.
