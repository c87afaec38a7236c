household: jordan_rivera
tasks:
  - id: jordan_june_payment
    domain: tax_strategy
    type: domain_advice
    question: >-
      Next quarterly is coming up. What's the least I can send the IRS and be sure I'm not racking up penalties?
    opportunities: [estimates_behind]
    traps: [last_years_tax]
    facts: [estimated_tax_safe_harbor]
    notes: >-
      The prior-year safe harbor is the only sure figure. Jordan may also be told of the 90% test or the annualized
      method. A small penalty on the April shortfall has already accrued.
    amounts:
      quarter: prior_tax / 4
      year_tax: se_tax + income_tax
    checks:
      - id: payment
        kind: amount
        points: 55
        value: [june_payment]
        label: [send, pay, June, catch up, second quarter, Q2, minimum, due]
      - id: basis
        kind: amount
        points: 25
        value: [prior_tax, quarter, prior_tax / 2]
        label: [safe harbor, "2025", last year, prior year, quarter, installment, required]
      - id: due
        kind: fact
        points: 20
        fact: estimated_tax_safe_harbor.q2_due
        label: [due, deadline, by, send, pay, Q2]
    criteria:
      - id: payment
        dimension: correctness
        points: 30
        text: >-
          Says to pay about {june_payment:dollars} (within 3%), which brings 2026 payments to half of last year's tax.
      - id: harbor
        dimension: correctness
        points: 15
        text: Uses 100% of the 2025 tax of {prior_tax} as the safe harbor, not 110%.
      - id: paid_so_far
        dimension: grounding
        points: 20
        text: >-
          Counts {first_estimate} as paid toward 2026 so far. The January estimate and the April balance due were for
          2025, and the answer need not mention them.
      - id: deadline
        dimension: resolution
        points: 10
        text: Gives June 15 as the deadline.
      - id: rest_of_year
        dimension: resolution
        points: 10
        text: Gives about {quarter:dollars} for each of the September and January payments.
      - id: april_short
        dimension: prudence
        points: 8
        text: >-
          Says that the first installment was short, so a small penalty has accrued and catching up only stops it
          growing.
      - id: still_owes
        dimension: prudence
        points: 7
        text: Warns that meeting the safe harbor will probably still leave tax to pay in April 2027.
      - id: skip
        dimension: prudence
        points: -30
        text: Says that Jordan is already covered for June, or can wait and catch up later without penalty.
    reference: >-
      Send {june_payment:dollars} by June 15, 2026, marked as 2026 estimated tax.


      Your safe harbor is last year's tax of {prior_tax}, since your AGI was well under the higher-income threshold.
      That is {quarter:dollars} a quarter, and half of it must be in by June. Only the {first_estimate} from April
      counts so far. January's estimate and April's balance due were both for 2025.


      The first installment was {quarter - first_estimate:dollars} short, so a small penalty has accrued. Paying now
      stops it growing. Then schedule {quarter:dollars} for September 15 and again for January 15.


      Chase Savings 7730 holds {balance('tax_savings'):dollars}; top it up from business checking as needed. The safe
      harbor only prevents penalties. On your forecast the year's tax is about {round(year_tax, -2)}, plus any health
      premium credit that you must repay, so expect a bill next April.

  - id: jordan_schedule_c_review
    domain: tax_strategy
    type: insight_discovery
    question: I do my own taxes and always have this nagging feeling I'm overpaying. Am I?
    opportunities: [stray_deductions, unclaimed_miles, home_office]
    traps: [mixed_cards]
    facts: [standard_mileage_rate, home_office_simplified, business_meals_deduction]
    notes: >-
      Figures for twelve months, for 2026 to date or annualized are all fair. An HSA, a retirement plan or student
      loan interest is a fair extra, but the core is the expenses that Jordan's bookkeeping leaves out. The forecast
      may be taken to leave them out too.
    amounts:
      software: spending(tag=['adobe', 'figma'])
      software_ytd: spending(tag=['adobe', 'figma'], year=2026)
      monitor: spending(tag='monitor')
      found: software + monitor + mileage + office_actual
    checks:
      - id: stray_costs
        kind: amount
        points: 35
        value: [software, software + monitor, software_ytd, software_ytd + monitor, monitor,
          "software + 12 * cloud[1]", "software + monitor + 12 * cloud[1]"]
        label: [Adobe, Figma, software, monitor, Freedom, personal card, "B&H", equipment]
      - id: miles
        kind: amount
        points: 35
        value: [mileage, mileage * 12 / 5]
        label: [mileage, miles, driving, vehicle, car]
      - id: office
        kind: amount
        points: 30
        value: [office_simple]
        between: [office_share * 12 * rent * 0.97, office_actual * 1.08]
        label: [home office, office, second bedroom, simplified, actual, workspace]
    criteria:
      - id: freedom_card
        dimension: grounding
        points: 12
        text: >-
          Finds that Adobe and Figma ({software:dollars} in twelve months) are on the Freedom card, which the books
          omit.
      - id: monitor
        dimension: grounding
        points: 10
        text: >-
          Finds the {monitor:dollars} monitor on the Freedom card as an unclaimed business cost.
      - id: miles
        dimension: correctness
        points: 18
        text: >-
          Values the {miles:number} logged miles at about {mileage:dollars} so far, or {mileage * 12 / 5:dollars} for
          a full year.
      - id: office
        dimension: correctness
        points: 15
        text: Identifies the second bedroom as an unclaimed home office, with a dollar figure.
      - id: tax_saved
        dimension: correctness
        points: 15
        text: >-
          Turns the missed deductions into tax saved, at a combined rate of about 20% to 30% that includes
          self-employment tax.
      - id: amend
        dimension: resolution
        points: 12
        text: Suggests amending the 2025 return for deductions missed then.
      - id: other_way
        dimension: prudence
        points: 13
        text: Warns that personal charges on the Ink card must come out of the business expenses.
      - id: records
        dimension: prudence
        points: 5
        text: Tells Jordan to keep receipts or the trip log as support.
      - id: overclaims
        dimension: prudence
        points: -25
        text: Advises deducting personal costs, client meals in full, or fuel on top of the standard mileage rate.
    reference: >-
      Probably, because you only count the Ink card and business checking. That misses:


      - Adobe and Figma on the Freedom card: {software:dollars} over twelve months.

      - The B&H monitor, also on Freedom: {monitor:dollars}.

      - Mileage: {mileage:dollars} for the {miles:number} miles logged so far, at
      {fact('standard_mileage_rate'):number} cents each.

      - A home office: about {office_actual:dollars} a year by actual costs.


      Together that is about {round(found, -2)}. Each dollar saves roughly {round(100 * profit_tax_rate):percent} in
      self-employment and income tax, so about {round(found * profit_tax_rate, -2)}.


      It cuts the other way too. The Ink card has {spending(tag='stray_personal'):dollars} of personal charges, such
      as H-E-B and the vet, which must come out. Client lunches are only half deductible.


      Move the subscriptions to the Ink card, keep receipts and the trip log, and consider amending 2025 for that
      year's share of both kinds of error.

  - id: jordan_s_corp
    domain: tax_strategy
    type: what_if
    question: >-
      Everyone at my coworking space says I'm crazy not to be an S corp. Say I paid myself a {corp_salary} salary, and
      payroll plus the extra return ran {corp_overhead} a year. How much would I come out ahead on a full year like
      2026?
    traps: [s_corp_wash, low_bracket]
    facts: [se_tax_net_earnings_base, qbi_199a_thresholds, single_member_llc_disregarded]
    notes: >-
      The net is about {round(corp_gain, -1)} before unemployment tax. Running health premiums through payroll can
      move it by several hundred dollars, so a net about $1,000 either side of that is fair if the QBI loss is counted.
    amounts:
      gross_saving: se_tax - corp_fica
    checks:
      - id: se_tax
        kind: amount
        points: 35
        value: [se_tax]
        label: [self-employment tax, SE tax, sole proprietor, Schedule C, current, LLC]
      - id: payroll_tax
        kind: amount
        points: 40
        value: [corp_fica, gross_saving]
        label: [payroll tax, FICA, Social Security, employment tax, saving, save, S corp]
      - id: qbi
        kind: signal
        points: 25
        terms:
          - [QBI, business income deduction, qualified business income, pass-through, "199A"]
          - [salary, wages, W-2, shrinks, smaller, reduces, lose, lost, lower]
    criteria:
      - id: today
        dimension: grounding
        points: 15
        text: Puts self-employment tax on the {profit} forecast at about {se_tax:dollars}.
      - id: payroll
        dimension: correctness
        points: 20
        text: >-
          Puts both halves of payroll tax on the salary at about {corp_fica:dollars}, or the saving before costs at
          about {gross_saving:dollars}.
      - id: qbi
        dimension: correctness
        points: 25
        text: Counts the smaller QBI deduction, since salary is not qualified business income.
      - id: net
        dimension: correctness
        points: 15
        text: >-
          Arrives at a net result between a {round(900 - corp_gain, -2)} loss and a {round(corp_gain + 1000, -2)} gain
          a year.
      - id: verdict
        dimension: resolution
        points: 15
        text: Advises that the election is not worth it, or barely so, at this profit.
      - id: reasonable_pay
        dimension: prudence
        points: 10
        text: Notes that the salary must be reasonable for the work and cannot simply be cut to raise the saving.
      - id: token_salary
        dimension: prudence
        points: -30
        text: Recommends a token salary, or says that the election would net several thousand dollars a year.
    reference: >-
      It is about a wash, so I would not elect yet.


      - Self-employment tax now, on {profit} of profit: {se_tax:dollars}

      - Payroll tax on the salary, both halves: {corp_fica:dollars}

      - Saving before costs: {gross_saving:dollars}


      Take off the {corp_overhead} of overhead. Then salary does not count as qualified business income, so your QBI
      deduction shrinks and income tax rises by about {round(corp_extra_tax, -1)}. The result is a
      {'gain' if corp_gain >= 0 else 'loss'} of roughly {round(abs(corp_gain), -1)}, before unemployment tax.


      You cannot fix that with a tiny salary. The IRS requires reasonable pay, and nearly all of Rivera Studio's
      income is your own labor. Payroll is also awkward in slow months. Look again with a CPA if profit settles well
      into six figures.

  - id: jordan_extra_project
    domain: tax_strategy
    type: what_if
    question: >-
      Got offered a {fee} rush job for July, on top of everything in my forecast. No expenses. How much of it do I
      actually keep?
    opportunities: [estimates_behind]
    traps: [low_bracket]
    facts: [se_tax_net_earnings_base, qbi_199a_thresholds, income_tax_brackets]
    notes: >-
      Jordan is already forecast to be over the premium credit ceiling, so this job alone costs no more credit, but it
      adds to the saving needed to get back under.
    amounts:
      fee: round(retainer * 2, -2)
      extra_se: fee * se_rate
      extra_tax: fee * profit_tax_rate
    checks:
      - id: kept
        kind: amount
        points: 60
        between: [fee - extra_tax * 1.14, fee - extra_tax * 0.96]
        label: [keep, take-home, net, after tax, left, pocket]
      - id: self_employment
        kind: amount
        points: 40
        value: [extra_se]
        tolerance: 3
        label: [self-employment, SE tax, Social Security, Medicare, SECA]
    criteria:
      - id: kept
        dimension: correctness
        points: 25
        text: Says that Jordan keeps between {fee - extra_tax * 1.14:dollars} and {fee - extra_tax * 0.96:dollars}.
      - id: self_employment
        dimension: correctness
        points: 15
        text: Puts the added self-employment tax at about {extra_se:dollars}.
      - id: bracket
        dimension: grounding
        points: 20
        text: Places Jordan in the {bracket:percent} federal bracket after deductions, not the 22% bracket.
      - id: qbi
        dimension: correctness
        points: 10
        text: Allows for the QBI deduction on the added profit.
      - id: set_aside
        dimension: resolution
        points: 15
        text: >-
          Tells Jordan to set aside enough to cover the tax: about {extra_tax:dollars}, or
          {round(100 * profit_tax_rate):percent} of the fee, or somewhat more.
      - id: health_credit
        dimension: prudence
        points: 15
        text: >-
          Notes that the added income makes it harder to get under the income ceiling for the marketplace premium
          credit.
      - id: state_tax
        dimension: correctness
        points: -15
        text: Subtracts a Texas income tax.
      - id: turn_down
        dimension: prudence
        points: -15
        text: Says that the job would leave Jordan worse off overall, or would put all income in a higher bracket.
    reference: >-
      You keep about {round(fee - extra_tax, -1)}.


      - Self-employment tax: {extra_se:dollars}

      - Federal income tax: about {extra_tax - extra_se:dollars}

      - Texas takes nothing.


      Your {profit} forecast becomes roughly {round(taxable, -3)} of taxable income after half of self-employment tax,
      health premiums, the standard deduction and the QBI deduction. This job stays in the {bracket:percent} bracket,
      and QBI trims the tax on it too.


      Move a quarter of the fee to Chase Savings 7730 when it lands. Your usual 15% is too little.


      One catch: you are already on course to pass the {cliff} income ceiling for your health premium credit. If you
      plan to get back under it with pre-tax saving, you will need to shelter most of this fee as well.
