household: dana_brooks
tasks:
  - id: dana_pay_stub
    domain: employer_benefits_perks
    type: domain_advice
    question: >-
      Is everything coming out of my paycheck supposed to be? I thought tips weren't taxed anymore but my checks didn't
      get any bigger.
    opportunities: [over_withholding]
    facts: [tips_deduction, standard_deduction, child_tax_credit]
    checks:
      - id: withheld
        kind: amount
        points: 55
        tolerance: 4
        value:
          [withheld_a_check, "paycheck('federal_tax')", "26 * withheld_a_check", "payroll('federal_tax', year=2026)"]
        label: [federal, withholding, withheld, income tax, W-4]
      - id: cap
        kind: fact
        points: 20
        fact: tips_deduction.cap
        label: [tips, deduction, deduct, up to, cap]
      - id: form
        kind: signal
        points: 25
        terms:
          - [W-4, W4]
          - [head of household, dependents, children, kids, exempt]
    criteria:
      - id: withheld
        dimension: grounding
        points: 20
        text: >-
          Identifies federal income tax withholding of about {withheld_a_check:dollars} a check
          ({paycheck('federal_tax')} on the latest stub) as the line that can change.
      - id: deduction
        dimension: correctness
        points: 15
        text: >-
          Explains that the tips rule is a deduction from federal income tax (up to {fact('tips_deduction.cap')} of
          tips), and so did not change her checks by itself.
      - id: fica
        dimension: correctness
        points: 15
        text: Says that Social Security and Medicare still apply to tips.
      - id: zero
        dimension: correctness
        points: 15
        text: Concludes that she will owe no federal income tax for 2026 as a server.
      - id: w4
        dimension: resolution
        points: 20
        text: >-
          Tells her to give Riverbend a new W-4 that ends the withholding: head of household with her two children,
          the tips deduction, or exempt.
      - id: tradeoff
        dimension: prudence
        points: 8
        text: Notes that bigger checks mean a smaller refund, or that she should revisit the W-4 if her job changes.
      - id: last_year
        dimension: resolution
        points: 7
        text: Says that last year's withholding comes back only if she files for 2025.
      - id: unreported
        dimension: prudence
        points: -35
        text: Suggests that she stop reporting tips, or says that tips are free of all tax.
    reference: >-
      The stub is right for the form that Riverbend has, but the form is out of date. Your W-4 says single with no
      children, so federal withholding takes about {withheld_a_check:dollars} a check, or {26 *
      withheld_a_check:dollars} a year.

      The tips rule is a deduction of up to {fact('tips_deduction.cap')} against federal income tax, and payroll
      doesn't apply it by itself. With that and your standard deduction, you'll owe no federal income tax for 2026.
      Social Security, Medicare, state and city tax still come out of tips, so keep reporting them.

      Give payroll a new W-4 this week: tick head of household, enter {2 * fact('child_tax_credit.per_child')} for the
      children in Step 3, and put your expected tips on the deductions worksheet. That line should drop to zero. Next
      spring's refund will be smaller by the same amount, but your credits aren't affected. Redo it if you take the
      lead job.

      The {withheld_2025:dollars} taken in 2025 comes back only when you file that return.
