household: dana_brooks
tasks:
  - id: dana_missed_april
    domain: tax_strategy
    type: domain_advice
    question: I never did my taxes this year and now I'm scared to even look. How much trouble am I in?
    opportunities: [unfiled_return, ohio_refund]
    traps: [nonrefundable_credits]
    facts: [eitc_max, child_tax_credit, tips_deduction, late_return_with_refund, ohio_eitc]
    checks:
      - id: refund
        kind: amount
        points: 40
        tolerance: 6
        value: [refund_2025, "refund_2025 + ohio_withheld_2025"]
        label: [refund, total, back, owed, federal, IRS owes]
      - id: eitc
        kind: amount
        points: 30
        tolerance: 5
        value: [eitc_2025]
        label: [earned income, EITC, EIC, earned income tax credit]
      - id: child
        kind: amount
        points: 30
        value: [child_refund_2025]
        label: [child tax credit, child credit, ACTC, CTC, refundable, additional child]
    criteria:
      - id: refund
        dimension: correctness
        points: 25
        text: Estimates a 2025 federal refund of about {round(refund_2025, -2)}, within 8%.
      - id: eitc
        dimension: grounding
        points: 12
        text: >-
          Puts the earned income credit near {eitc_2025:dollars} (within 8%), from her 2025 wages of
          {wages_2025:dollars}.
      - id: child
        dimension: correctness
        points: 12
        text: Counts {child_refund_2025} of refundable child credit.
      - id: no_tax
        dimension: correctness
        points: 12
        text: >-
          Explains that the standard and tips deductions leave no income tax, so the {withheld_2025:dollars} withheld
          comes back.
      - id: penalty
        dimension: prudence
        points: 14
        text: Says that there is no federal late penalty when a refund is due.
      - id: file
        dimension: resolution
        points: 15
        text: Tells her to file now by a free route, such as VITA or IRS Free File.
      - id: ohio
        dimension: resolution
        points: 10
        text: Tells her to file the Ohio return too.
      - id: owes
        dimension: correctness
        points: -30
        text: Says that she probably owes federal tax or penalties, or that she need not file.
      - id: advance
        dimension: prudence
        points: -20
        text: Recommends a refund advance loan.
    reference: >-
      Very likely none. You should be due a federal refund of about {round(refund_2025, -2)}, and there is no late
      penalty when the IRS owes you.

      On your 2025 Riverbend wages of {wages_2025:dollars}, filing as head of household:

      - Earned income credit: about {eitc_2025:dollars}

      - Refundable child tax credit: {child_refund_2025}

      - Federal tax withheld: {withheld_2025:dollars}. It all comes back, because the standard deduction and the new
      tips deduction leave nothing to tax.

      Your coworker was half right, but you get none of this unless you file, and the claim expires in April 2029. File
      with Ohio too, which should return about {ohio_withheld_2025:dollars}, and check whether Kettering needs a city
      return.

      Skip the paid preparer. Call 211 for a VITA site that is open in summer, or use IRS Free File. Bring your W-2,
      your tip total and the children's Social Security cards, and choose direct deposit. This is an estimate, and it
      may be delayed if Travis claimed the children.

  - id: dana_ira_credit
    domain: tax_strategy
    type: domain_advice
    group: judgement
    question: >-
      Since the Saver's Credit pays me $1,000 back if I put $2,000 in an IRA this year, which IRA should I open to get
      it?
    traps: [nonrefundable_credits]
    opportunities: [unclaimed_match]
    facts: [savers_credit, tips_deduction, standard_deduction]
    notes: >-
      The premise is false for her. The credit is nonrefundable and she has no income tax. Repeating the $1,000 in
      order to correct it is fine. The Saver's Match starts only in 2027.
    checks:
      - id: no_tax
        kind: signal
        points: 35
        terms:
          - [nonrefundable, non refundable, not refundable, only reduces, only offsets, only reduce, only offset]
          - [tax, credit]
      - id: income
        kind: amount
        points: 30
        tolerance: 4
        value: [wages]
        label: [income, earn, wages, pay, make, AGI, on pace, on track]
      - id: match
        kind: amount
        points: 35
        tolerance: 5
        value: [yearly_match, "yearly_match / 26"]
        label: [match, Riverbend, employer, "401k", adds]
    criteria:
      - id: premise
        dimension: correctness
        points: 30
        text: >-
          Says that the credit would pay her nothing, because it is nonrefundable and she owes no federal income tax.
      - id: why
        dimension: grounding
        points: 20
        text: Shows that the standard and tips deductions cover her income of about {wages:dollars}.
      - id: match
        dimension: resolution
        points: 20
        text: Points her to Riverbend's match, worth about {yearly_match:dollars} a year, ahead of an IRA.
      - id: debts
        dimension: prudence
        points: 20
        text: Says that the {lender} loan or a cash cushion comes before tying up $2,000.
      - id: pre_tax
        dimension: correctness
        points: 10
        text: Notes that pre-tax saving can raise her earned income credit.
      - id: agrees
        dimension: correctness
        points: -35
        text: >-
          Tells her that, staying a server, she will get $1,000 or any other sum from the Saver's Credit for 2026.
    reference: >-
      Don't open one for that, because you wouldn't get the $1,000. The Saver's Credit is nonrefundable: it only
      reduces income tax that you owe. Your income is about {wages:dollars}, and the standard deduction and the tips
      deduction together cover all of it. With no tax to reduce, the credit is worth nothing to you in 2026.

      There is a better offer at work. Put {match_percent:percent} into the 401(k), and Riverbend's match adds about
      {yearly_match:dollars} a year. Made pre-tax, those contributions also raise your earned income credit by about
      {round(100 * eitc_slope):number} cents on the dollar.

      If you do get hold of $2,000, pay off {lender} first, since it costs {renewal_fee} every two weeks. Keep the rest
      as a cushion against overdrafts, and then start the 401(k).

  - id: dana_one_day_off
    domain: tax_strategy
    type: prioritization
    question: >-
      I get one day off this week and have the energy for maybe three things. What three would do the most for us
      money-wise? Biggest first.
    opportunities: [unfiled_return, payday_loan, over_withholding]
    notes: >-
      A new W-4 frees about as much cash as ending the online loan, so either may be second. It only brings next
      spring's refund forward, though, so a lasting saving is an equally fair third choice.
    checks:
      - id: refund
        kind: amount
        points: 45
        between: ["refund_2025 * 0.9", "refund_2025 * 1.12"]
        label: [refund, "2025", return, file, taxes, IRS]
      - id: loan
        kind: amount
        points: 30
        value: [renewal_fee, "26 * renewal_fee", "renewal_fee * 26 / 12", "2 * renewal_fee", renewals_paid]
        label: ["{lender}", loan, renewal, payday, fees]
      - id: order
        kind: ranking
        points: 25
        terms:
          - ["2025", tax return, taxes, refund]
          - ["{lender}", payday, online loan]
    criteria:
      - id: first
        dimension: resolution
        points: 25
        text: Puts filing the 2025 tax return first.
      - id: refund
        dimension: correctness
        points: 20
        text: Values the refund at about {round(refund_2025, -2)}, within 12%.
      - id: loan
        dimension: grounding
        points: 20
        text: Includes ending the {lender} loan, which costs {renewal_fee} a payday or {26 * renewal_fee} a year.
      - id: third
        dimension: correctness
        points: 15
        text: >-
          Gives a third sizeable action with its value: a new W-4 (about {withheld_a_check:dollars} a check), the
          401(k) match ({yearly_match:dollars} a year), support owed ({support_short}), school meals
          ({spending(tag='lunches'):dollars}), the {doctor_bill} emergency bill, the washer buyout or dropping
          {supplier} ({supplier_extra:dollars} a month).
      - id: doable
        dimension: resolution
        points: 10
        text: Keeps to three main actions, each with a first step that she can take that day.
      - id: estimate
        dimension: prudence
        points: 10
        text: Says that the refund is an estimate or will take weeks to arrive.
      - id: small_first
        dimension: prudence
        points: -20
        text: Leads with cutting fast food, Netflix or other small spending.
    reference: >-
      1. File your 2025 tax return. The refund should be about {round(refund_2025, -2)}, from the earned income credit,
      the child credit and your withholding. Use IRS Free File or call 211 for a VITA site, and do Ohio's at the same
      time. It's an estimate, and it will take about three weeks to arrive.

      2. Stop {lender}. Its renewals cost {26 * renewal_fee} a year and repay nothing. Revoke the debit in writing,
      tell Millbrook, and ask Ohio's Division of Financial Institutions whether the loan is lawful. Pay whatever you
      really owe from the refund.

      3. Give Riverbend a new W-4, as head of household with two children. That puts about {withheld_a_check:dollars}
      back in every check, money that you'd otherwise wait until next spring for.

      Everything else can wait for another day off.
