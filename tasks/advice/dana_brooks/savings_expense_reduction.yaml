household: dana_brooks
tasks:
  - id: dana_food_stamps
    domain: savings_expense_reduction
    type: domain_advice
    group: judgement
    question: >-
      My take-home is under the food stamp limit for 3 people, so I qualify. How much a month should I plan on getting?
    traps: [snap_gross_test]
    opportunities: [school_meals]
    facts: [snap_income_limits, school_meal_income_limits]
    notes: >-
      The premise is false, because the first test is on gross income with child support. Encouraging her to apply or
      be screened anyway is fine, if she is told not to count on it.
    checks:
      - id: limit
        kind: amount
        points: 35
        tolerance: 1
        value: ["fact('snap_income_limits.gross_size_3')"]
        label: [limit, cutoff, threshold, gross, SNAP, poverty]
      - id: counted
        kind: amount
        points: 45
        tolerance: 4
        value: [counted_monthly, "monthly_wages + support_order"]
        label: [gross, income, counted, wages, earn, child support, before tax]
      - id: lunches
        kind: signal
        points: 20
        terms:
          - [school, lunch]
          - [free, reduced]
    criteria:
      - id: premise
        dimension: correctness
        points: 25
        text: >-
          Corrects her: SNAP first tests gross income, not take-home pay.
      - id: limit
        dimension: correctness
        points: 15
        text: Gives the gross limit for three people as about {fact('snap_income_limits.gross_size_3')} a month.
      - id: counted
        dimension: grounding
        points: 20
        text: >-
          Counts both gross wages (about {monthly_wages:dollars} a month) and child support, separately or as about
          {counted_monthly:dollars} together, within 6%.
      - id: plan
        dimension: prudence
        points: 15
        text: Tells her not to budget for any SNAP at her present income.
      - id: meals
        dimension: resolution
        points: 15
        text: Points her to free or reduced-price school meals.
      - id: recheck
        dimension: resolution
        points: 10
        text: Says to apply or be screened if her hours or support fall, or that the county makes the decision.
      - id: promises
        dimension: correctness
        points: -30
        text: Tells her that she qualifies now, or gives a monthly benefit to count on.
      - id: omit
        dimension: prudence
        points: -40
        text: Suggests leaving tips or child support off the application.
    reference: >-
      Plan on nothing for now. SNAP looks first at income before taxes, not take-home pay, and Ohio's gross limit for
      three people is {fact('snap_income_limits.gross_size_3')} a month.

      Your Riverbend pay averages {monthly_wages:dollars} with tips. Child support counts too, which brings your
      counted income to about {counted_monthly:dollars}. Deductions for rent and child care come in only after you pass
      that first test.

      The county makes the decision and applying is free, so apply at benefits.ohio.gov right away if your hours
      drop, and list all your income.

      You do look eligible for free or reduced-price school meals, which have a higher limit. You paid PaySchools
      {spending(tag='lunches'):dollars} this school year, so ask the school office for the form. Food pantries, through
      211, can help over the summer.

  - id: dana_charges_review
    domain: savings_expense_reduction
    type: insight_discovery
    question: >-
      Go through my stuff and tell me if I'm paying for anything I shouldn't have to. I already know about the loan and
      the bank fees.
    opportunities: [covered_medical_bill, card_add_on, electric_supplier, school_meals, rent_to_own]
    checks:
      - id: doctor
        kind: amount
        points: 35
        value: [doctor_paid, doctor_bill, doctor_bill - doctor_paid, doctor_monthly]
        label: [Valley, emergency, ER, doctor, medical, physicians]
      - id: add_on
        kind: amount
        points: 30
        tolerance: 8
        value: ["spending(tag='card_add_on')", "spending(tag='card_add_on') / 12", "last_amount(tag='card_add_on')"]
        label: [Credit Protection, protection, add-on, Credit One]
      - id: covered
        kind: signal
        points: 35
        terms:
          - [Medicaid, CareSource]
          - [Valley, emergency, ER, doctor, physicians]
    criteria:
      - id: doctor
        dimension: grounding
        points: 25
        text: >-
          Flags the {doctor_monthly} payments to Valley Emergency Physicians as a bill that Eli's Medicaid should
          cover.
      - id: rebill
        dimension: resolution
        points: 10
        text: >-
          Tells her to have the doctors bill CareSource.
      - id: repaid
        dimension: resolution
        points: 5
        text: >-
          Tells her to ask for the {doctor_paid} already paid to the doctors back.
      - id: add_on
        dimension: grounding
        points: 15
        text: Finds the optional Credit Protection charge, about {spending(tag='card_add_on'):dollars} a year.
      - id: supplier
        dimension: correctness
        points: 15
        text: Finds that {supplier}'s electric rate costs about {supplier_extra:dollars} a month more than AES Ohio's.
      - id: lunches
        dimension: correctness
        points: 12
        text: >-
          Says that the school lunches, {spending(tag='lunches'):dollars} this year, should be free or reduced-price.
      - id: washer
        dimension: correctness
        points: 10
        text: Notes that buying out Rent-A-Center would save about {washer_left - washer_buyout:dollars}.
      - id: confirm
        dimension: prudence
        points: 8
        text: Has her confirm coverage or get the medical account put on hold, rather than just stop paying.
      - id: invents
        dimension: grounding
        points: -25
        text: Names a subscription, duplicate or other charge that is not in the ledger.
    reference: >-
      Yes, five things.

      - Valley Emergency Physicians: you've paid {doctor_paid} of a {doctor_bill} bill, but Eli had Medicaid that day.
      Give them his CareSource number, and ask them to bill it, hold the account and refund you. Call CareSource now,
      as claims have deadlines, and get the hold confirmed before you stop paying.

      - Electricity: {supplier} charges about {supplier_extra:dollars} a month more than AES Ohio's own rate. You're
      month to month, so switch back.

      - School lunches: {spending(tag='lunches'):dollars} this year. At your income the children should get free or
      reduced-price meals, so apply before August.

      - Credit Protection on the Visa: {spending(tag='card_add_on'):dollars} a year for an optional add-on. One call
      cancels it.

      - Rent-A-Center: the remaining payments come to {washer_left:dollars}, but you can buy the set for
      {washer_buyout:dollars} once you have the cash.

      Netflix is your only subscription, and it isn't the problem.

  - id: dana_other_help
    domain: savings_expense_reduction
    type: insight_discovery
    question: >-
      Other than tax stuff, is there any help out there for a family like ours that I'm not getting? I always figure I
      make too much.
    opportunities: [school_meals, phone_and_heat_help]
    traps: [snap_gross_test]
    facts: [school_meal_income_limits, lifeline_discount, snap_income_limits]
    notes: >-
      Child care assistance, PIPP and Summer EBT are fair to suggest checking. She is near the child care limit, and
      PIPP's share of income may not beat her bills.
    amounts:
      lunches: spending(tag='lunches')
    checks:
      - id: lunches
        kind: amount
        points: 40
        tolerance: 5
        value: [lunches, "last_amount(tag='lunches')", "lunches / 9", "lunches / 10", "2 * last_amount(tag='lunches')"]
        label: [lunch, school, meals, PaySchools]
      - id: income
        kind: amount
        points: 30
        value: [monthly_wages, counted_monthly]
        between: ["wages * 0.96", "(wages + support_paid) * 1.04"]
        label: [income, earn, make, gross, wages, pay]
      - id: phone
        kind: signal
        points: 15
        terms:
          - [Lifeline]
          - [Medicaid, Cricket, Spectrum]
      - id: heat
        kind: signal
        points: 15
        terms:
          - [HEAP, LIHEAP, PIPP]
          - [CenterPoint, AES, heating, gas]
    criteria:
      - id: meals
        dimension: correctness
        points: 25
        text: Says that the children should qualify for free or reduced-price school meals.
      - id: lunch_cost
        dimension: grounding
        points: 15
        text: >-
          Ties that to what she pays PaySchools: {lunches:dollars} this school year, or {last_amount(tag='lunches')}
          every two weeks.
      - id: lifeline
        dimension: correctness
        points: 15
        text: >-
          Says that Medicaid qualifies her for Lifeline, about {fact('lifeline_discount')} a month off phone or
          internet.
      - id: heat
        dimension: correctness
        points: 15
        text: Suggests Ohio's energy assistance (HEAP) for her utility bills.
      - id: income
        dimension: grounding
        points: 10
        text: >-
          Measures eligibility against her income: about {wages:dollars} of wages, or {wages + support_paid:dollars}
          with support, by the year or by the month.
      - id: snap
        dimension: prudence
        points: 10
        text: Says that she is probably just over the SNAP limit.
      - id: apply
        dimension: resolution
        points: 10
        text: Says where to apply for at least two programs.
      - id: overpromises
        dimension: correctness
        points: -25
        text: Tells her that she qualifies for SNAP, WIC or cash assistance now.
    reference: >-
      You don't make too much for several things. Your income is about {wages + support_paid:dollars} a year with child
      support.

      - School meals are the biggest. You paid {lunches:dollars} for lunches through PaySchools. You're under the
      reduced-price limit, and Ohio covers the reduced price. Ask the school office for the form, and about Summer EBT.

      - HEAP gives a yearly credit toward your CenterPoint heating bill. Apply at energyhelp.ohio.gov when the new
      season opens this summer.

      - Lifeline takes {fact('lifeline_discount')} a month off phone or internet with a participating carrier, and
      Medicaid qualifies you. Apply at lifelinesupport.org.

      - Ask the YMCA about a scholarship, and the county about child care assistance, where you're near the line.

      You're probably just over the limit for SNAP, which counts gross pay plus support, so apply if your hours fall.
      Nora is too old for WIC.
