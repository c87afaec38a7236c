household: jordan_rivera
tasks:
  - id: jordan_staff_offer
    domain: life_planning_major_decisions
    type: domain_advice
    question: >-
      An old boss offered me an in-house job: {job_salary} salary, 4% 401k match, health plan for $120 a month
      pre-tax, 3 weeks PTO. I'd have to give up my clients. I billed more than that over the past year, so it feels
      like a pay cut. Is it?
    traps: [billings_are_not_pay]
    facts: [se_tax_net_earnings_base, qbi_199a_thresholds]
    notes: >-
      Freelance take-home assumes that the premium credit is lost, as it will be on the forecast. An answer that keeps
      the credit gets up to {yearly_advance} more, and the job still comes out level or ahead with the match.
    checks:
      - id: profit
        kind: amount
        points: 25
        value: [profit]
        tolerance: 1
        label: [profit, net, Schedule C, freelance, forecast, after expenses]
      - id: payroll_tax
        kind: amount
        points: 40
        value: [se_tax, se_tax / 2, se_tax - job_fica, job_fica]
        tolerance: 3
        label: [self-employment tax, SE tax, FICA, payroll tax, Social Security]
      - id: match
        kind: amount
        points: 35
        value: [job_match]
        label: [match, "401k", employer contribution, retirement]
    criteria:
      - id: profit
        dimension: grounding
        points: 20
        text: Compares the salary with profit of about {profit}, not with billings of about {round(revenue, -3)}.
      - id: payroll_tax
        dimension: correctness
        points: 15
        text: >-
          Sets self-employment tax of about {se_tax:dollars} against an employee's share of about {job_fica:dollars}.
      - id: qbi
        dimension: correctness
        points: 10
        text: >-
          Allows for higher income tax in the job, by naming the lost QBI deduction or by showing about
          {federal_tax(job_wages - fact('standard_deduction.single')):dollars} against {income_tax:dollars} as a
          freelancer.
      - id: health
        dimension: grounding
        points: 15
        text: >-
          Compares the job's premium with the full {full_premium} marketplace premium, or notes that the present
          credit is at risk.
      - id: match
        dimension: correctness
        points: 10
        text: Values the match at {job_match:dollars} a year.
      - id: verdict
        dimension: resolution
        points: 20
        text: >-
          Concludes that the job is no pay cut: with the match it is ahead by roughly $2,000 to $10,000 a year.
      - id: beyond_pay
        dimension: prudence
        points: 10
        text: >-
          Raises something to weigh or confirm before deciding, such as vesting, the plan's deductible, autonomy or
          relying on one employer.
      - id: pay_cut
        dimension: correctness
        points: -25
        text: Agrees that the job is a large pay cut by comparing billings with salary.
    reference: >-
      No, it is a modest raise. Clients paid you {revenue}, but the figure to compare is your forecast profit of
      {profit}.


      - Freelance: self-employment tax of {se_tax:dollars}, income tax of {income_tax:dollars} and {12 * full_premium}
      of Ambetter premiums leave about {round(own_net, -2)}. I used the full premium, because at this income you are
      set to lose the credit.

      - The job: FICA is only {job_fica:dollars}. Income tax is higher, since you lose the QBI deduction. After
      premiums you keep about {round(job_net, -2)}.


      The 401(k) match adds {job_match:dollars}. That puts the job ahead by about
      {round(job_net + job_match - own_net, -2)} a year, with paid time off and steady checks besides. Better tax
      planning as a freelancer could narrow the gap.


      So decide on the work itself: you would trade autonomy and several clients for one employer. Ask about vesting,
      the deductible, disability cover and side projects, and negotiate the salary.
