household: dana_brooks
tasks:
  - id: dana_join_plan
    domain: retirement_tax_advantaged
    type: what_if
    question: >-
      If I put {match_percent:percent} into the 401k at work, how much smaller is each check and what do I get for it?
    opportunities: [unclaimed_match]
    traps: [nonrefundable_credits, medicaid_cliff]
    facts: [eitc_rates, savers_credit]
    amounts:
      each: usual_check * match_percent / 100
      least: min(each, paycheck('gross') * match_percent / 100) * 0.85
      most: max(each, paycheck('gross') * match_percent / 100)
      credit_gain: eitc_slope * yearly_match
    checks:
      - id: each
        kind: amount
        points: 45
        between: [least, "most * 1.03"]
        label: [check, paycheck, smaller, take home, contribution, pay period, less]
      - id: match
        kind: amount
        points: 35
        tolerance: 5
        value: [yearly_match, "2 * yearly_match"]
        label: [match, Riverbend, employer, adds, year, free money]
      - id: credit
        kind: signal
        points: 20
        terms:
          - [earned income, EITC, EIC]
          - [raise, increase, boost, bigger, higher, more, grow, add]
    criteria:
      - id: each
        dimension: grounding
        points: 20
        text: >-
          Puts the drop in each check at about {least:dollars} to {most:dollars}, worked out on pay with tips.
      - id: match
        dimension: correctness
        points: 25
        text: Values Riverbend's match at about {yearly_match:dollars} a year, within 5%.
      - id: eitc
        dimension: correctness
        points: 20
        text: Says that pre-tax contributions raise her earned income credit, by roughly {credit_gain:dollars} a year.
      - id: medicaid
        dimension: correctness
        points: 10
        text: Notes that pre-tax contributions lower the income that Medicaid counts.
      - id: order
        dimension: prudence
        points: 15
        text: >-
          Protects her cash flow: says to clear the {lender} loan or stop the overdrafts first, or to start only once
          a new W-4 covers the smaller check.
      - id: step
        dimension: resolution
        points: 10
        text: >-
          Tells her how to enroll, such as choosing pre-tax at {match_percent:percent} or a target-date fund.
      - id: savers
        dimension: correctness
        points: -20
        text: >-
          Promises her money from the Saver's Credit for 2026 as a server, though she has no income tax for it to
          offset.
    reference: >-
      Each check would be about {each:dollars} smaller, or a few dollars less than that once withholding adjusts. That
      is based on your usual {usual_check:dollars} gross with tips.

      Riverbend's match adds about {yearly_match:dollars} a year, yours at once, so {2 * yearly_match:dollars} goes in
      altogether. Choose pre-tax. It raises your earned income credit by about {credit_gain:dollars}, and it lowers the
      income that Medicaid counts, which helps because you're near the limit. Don't count on the Saver's Credit, as you
      have no income tax for it to reduce.

      It's a very good deal, but get rid of {lender} first, since that costs {renewal_fee} a check. Then enroll on the
      day you update your W-4. Stopping the federal withholding frees about {withheld_a_check:dollars} a check, which
      covers the contribution.
