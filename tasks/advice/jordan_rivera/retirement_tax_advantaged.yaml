household: jordan_rivera
tasks:
  - id: jordan_business_plan
    domain: retirement_tax_advantaged
    type: domain_advice
    question: SEP IRA or solo 401k? And what's the most I could put in each for 2026?
    opportunities: [no_business_plan, subsidy_cliff]
    facts: [self_employed_plan_contribution, "401k_employee_deferral"]
    checks:
      - id: sep
        kind: amount
        points: 40
        value: [sep_limit]
        label: [SEP, employer, profit-sharing, "20%"]
      - id: solo
        kind: amount
        points: 45
        value: [solo_limit]
        label: [solo, "401k", total, combined, maximum, individual]
      - id: deferral
        kind: fact
        points: 15
        fact: 401k_employee_deferral
        label: [employee, deferral, elective, salary, "401k"]
      - id: quarter_of_profit
        kind: trap
        points: 25
        value: [profit * 0.25]
        label: [SEP, employer]
        unless: sep
    criteria:
      - id: base
        dimension: grounding
        points: 10
        text: Works from the {profit} profit forecast, less half of self-employment tax.
      - id: sep
        dimension: correctness
        points: 22
        text: Puts the SEP maximum at about {sep_limit:dollars}, within 3%.
      - id: solo
        dimension: correctness
        points: 23
        text: >-
          Puts the solo 401(k) maximum at about {solo_limit:dollars}, within 3%, including the
          {fact('401k_employee_deferral')} deferral.
      - id: choice
        dimension: resolution
        points: 15
        text: Recommends one of the two with a reason that fits Jordan, such as more room at this income.
      - id: timing
        dimension: resolution
        points: 10
        text: >-
          Says when the plan must or should be opened, such as by December 31 for a solo 401(k) or by the filing
          deadline.
      - id: credit
        dimension: correctness
        points: 12
        text: >-
          Points out that pre-tax contributions could bring income under the ceiling for the marketplace premium
          credit.
      - id: affordable
        dimension: prudence
        points: 8
        text: >-
          Puts a nearer need ahead of contributing the maximum, such as cash for slow months, tax due or the Freedom
          balance.
      - id: overfunds
        dimension: correctness
        points: -25
        text: >-
          Says that Jordan can contribute 25% of gross profit, the whole {fact('415c_defined_contribution')} limit or
          an age-50 catch-up.
      - id: cuts_se_tax
        dimension: correctness
        points: -15
        text: Says that the contributions reduce self-employment tax.
    reference: >-
      Choose the solo 401(k). It gives far more room at your income.


      Your {profit} forecast less half of self-employment tax is {net_earnings:dollars}.


      - SEP IRA: {sep_limit:dollars}, which is {fact('self_employed_plan_contribution.owner_rate'):percent} of that.

      - Solo 401(k): {solo_limit:dollars} in total. It takes the same employer amount plus an employee deferral of
      {fact('401k_employee_deferral')}.


      You need not get near the maximum. About {round(cliff_gap, -3)} of pre-tax saving would bring you to the income
      ceiling for your health premium credit, which you are otherwise on course to repay. It lowers income tax but not
      self-employment tax.


      Open the plan and make your deferral election by December 31; Fidelity, where you have your Roth, offers one.
      Pay June's estimate and clear the Freedom card first, keep cash for slow months, and settle the amount once you
      know the year's profit.

  - id: jordan_where_to_save
    domain: retirement_tax_advantaged
    type: prioritization
    question: >-
      Assume the credit card is handled and my cushion is fine. I want to put {spare} toward the long term this year.
      My plan was to max the Roth and put the rest in a brokerage account. Rank my options for me.
    opportunities: [subsidy_cliff, bronze_hsa, no_business_plan]
    facts: [aca_premium_tax_credit_limits, hsa_self_only, ira_limit, roth_single_phaseout]
    notes: >-
      A Roth would normally suit the {bracket:percent} bracket. Here the premium credit decides it. A solo 401(k), a
      SEP and a deductible traditional IRA are all fair ways to lower MAGI. So are business deductions that the
      forecast may leave out.
    amounts:
      spare: ceil((cliff_gap + 1000) / 1000) * 1000
      rest: spare - fact('hsa_self_only')
      roth_paid: total(tag='roth_deposit', account='roth', year=2026)
    checks:
      - id: ceiling
        kind: amount
        points: 40
        value: [cliff]
        tolerance: 0.5
        label: [cliff, "400%", ceiling, limit, threshold, cutoff, poverty, FPL, under, below]
      - id: credit
        kind: amount
        points: 35
        value: [yearly_advance]
        between: [credit_at_cliff * 0.9, credit_at_cliff * 1.15]
        label: [credit, subsidy, advance, repay, APTC, clawback, premium]
      - id: hsa_limit
        kind: fact
        points: 25
        fact: hsa_self_only
        label: [HSA, health savings]
    criteria:
      - id: order
        dimension: resolution
        points: 25
        text: >-
          Puts an HSA, and whatever pre-tax retirement saving is still needed to get under the premium credit ceiling,
          ahead of both the Roth IRA and the brokerage account.
      - id: ceiling
        dimension: correctness
        points: 20
        text: >-
          Explains that deductible contributions can bring MAGI under the {cliff} premium credit ceiling, and Roth or
          brokerage money cannot.
      - id: income
        dimension: grounding
        points: 15
        text: >-
          Estimates 2026 MAGI: between {round(magi - 1000, -2)} and {round(net_earnings + 500, -2)} before
          contributions, or a figure after its own deductions that is consistent with that.
      - id: stake
        dimension: correctness
        points: 15
        text: >-
          Quantifies the credit at stake: {yearly_advance} of advances to repay, or about {round(credit_at_cliff, -2)}
          kept by getting under.
      - id: split
        dimension: resolution
        points: 15
        text: Divides the {spare} in dollars, with no more than {fact('hsa_self_only')} in the HSA.
      - id: recheck
        dimension: prudence
        points: 10
        text: Advises leaving a margin or rechecking profit late in the year, because income is uneven.
      - id: approves
        dimension: correctness
        points: -25
        text: Endorses the Roth and brokerage plan as the best use of the money.
      - id: roth_barred
        dimension: correctness
        points: -15
        text: Says that Jordan earns too much to contribute to a Roth IRA.
    reference: >-
      I would change the plan, because of your health insurance.


      1. HSA: {fact('hsa_self_only')}. Your Ambetter bronze plan qualifies in 2026.

      2. Pre-tax solo 401(k): the other {rest}.

      3. Roth IRA, with anything extra. You are eligible, and {roth_paid} is already in for this year.

      4. Brokerage, last.


      Your forecast puts MAGI near {round(magi, -3)}. The premium credit ends at a ceiling of {cliff}. Above it you
      repay the whole advance, {yearly_advance} for the year. Roth and brokerage deposits do nothing about that.


      The first two accounts should bring you just under, which keeps about {round(credit_at_cliff, -2)} of credit and
      saves some income tax too. The margin is thin and your income moves, so recheck profit in December and add to
      the 401(k) if you need to.

  - id: jordan_old_plan_withdrawal
    domain: retirement_tax_advantaged
    type: domain_advice
    question: >-
      That old agency 401k is just sitting there and the Freedom balance is making me nuts. Thinking I pull out enough
      to kill the card and move on. Any reason not to?
    opportunities: [costly_balance, subsidy_cliff]
    facts: [retirement_early_distribution_tax]
    notes: >-
      Jordan is in the {bracket:percent} bracket. Taxable income limits the QBI deduction, so a withdrawal raises that
      deduction a little. An answer need not notice this.
    amounts:
      penalty_rate: fact('retirement_early_distribution_tax')
      gross_up: card_owed / (1 - penalty_rate / 100 - deduction_rate)
    checks:
      - id: balance
        kind: amount
        points: 35
        value: [card_owed]
        label: [Freedom, card, balance, owe, debt, pay off]
      - id: cash
        kind: amount
        points: 40
        value: ["balance('business')", free_cash, cash, "balance(['business', 'checking'])",
          "balance('business') - card_owed", free_cash - card_owed]
        tolerance: 1.25
        label: [business checking, checking, cash, "2841", liquid, on hand, available]
      - id: penalty
        kind: fact
        points: 25
        fact: retirement_early_distribution_tax
        unit: percent
        label: [penalty, early, additional tax]
    criteria:
      - id: verdict
        dimension: resolution
        points: 20
        text: Advises against the withdrawal.
      - id: penalty
        dimension: correctness
        points: 15
        text: Says that at 44 the withdrawal bears income tax plus a {penalty_rate:percent} penalty.
      - id: cost
        dimension: correctness
        points: 15
        text: >-
          Puts the tax and penalty between {card_owed * 0.19:dollars} and {card_owed * 0.33:dollars}, or the
          withdrawal needed to clear the card between {card_owed * 1.19:dollars} and {card_owed * 1.33:dollars}.
      - id: cash
        dimension: grounding
        points: 25
        text: >-
          Points to cash on hand, such as the {balance('business'):dollars} in business checking, as the way to clear
          the card.
      - id: tax_money
        dimension: prudence
        points: 10
        text: Keeps the tax savings or the June estimate out of the money used.
      - id: health_credit
        dimension: prudence
        points: 10
        text: Notes that the withdrawal would raise the income that decides the marketplace premium credit.
      - id: old_plan
        dimension: resolution
        points: 5
        text: >-
          Says what to do with the old plan instead: leave it invested or roll it over directly.
      - id: go_ahead
        dimension: prudence
        points: -35
        text: Recommends the withdrawal, or says that card debt qualifies for a penalty exception.
      - id: plan_loan
        dimension: correctness
        points: -10
        text: Recommends borrowing from the former employer's plan as if that were available.
    reference: >-
      Yes: it is expensive, and you already have the money.


      The Freedom balance is {card_owed:dollars}. At 44 a withdrawal bears income tax plus a {penalty_rate:percent}
      penalty. You would have to take out about {round(gross_up, -2)}, losing about {round(gross_up - card_owed, -2)}
      and all its future growth. It would also add to the income that decides your health premium credit, and you are
      already over the line.


      Business checking holds {balance('business'):dollars} and earns nothing. Take an owner draw and pay the card off
      this week, which stops interest at {account('freedom', 'apr'):percent}. Leave the tax savings alone for June's
      estimate, and rebuild your cash with what autopay was sending to the old debt.


      The Empower account is in a cheap index fund. Leave it there, or roll it directly into a plan of your own.
