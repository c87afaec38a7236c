household: marcus_okafor
tasks:
  - id: marcus_flat_401k
    domain: investing_equity_comp
    type: domain_advice
    question: >-
      My coworker started the same month as me and keeps bragging about his 401k returns. Mine is basically just what
      went in. Am I doing something wrong?
    opportunities: [stable_value, half_match]
    amounts:
      yearly: 2 * salary * deferral_percent / 100
    checks:
      - id: balance
        kind: amount
        points: 40
        value: [balance('plan')]
        label: [balance, 401k, account, Stable Value, Principal]
      - id: yield
        kind: amount
        points: 25
        unit: percent
        value: ['account(''plan'', ''apy'')']
        label: [Stable Value, earn, yield, APY, pays, return]
      - id: fund
        kind: signal
        points: 35
        terms: [['2065', S&P 500], [move, switch, choose, pick, change, put]]
    criteria:
      - id: cause
        dimension: grounding
        points: 25
        text: >-
          Says that his whole {balance('plan'):dollars} is in the Stable Value Fund, earning about {account('plan',
          'apy'):percent}.
      - id: horizon
        dimension: correctness
        points: 15
        text: >-
          Explains why the fund is wrong for him: it barely keeps up with inflation, or he has decades before he needs
          the money.
      - id: fund
        dimension: resolution
        points: 20
        text: >-
          Recommends a cheap fund from his plan's menu: Target Date Index 2065 or the S&P 500 Index.
      - id: both
        dimension: resolution
        points: 10
        text: Tells him to change both the existing balance and future contributions.
      - id: impact
        dimension: correctness
        points: 10
        text: Illustrates the long-run gap in dollars, with the assumed return stated.
      - id: risk
        dimension: prudence
        points: 10
        text: >-
          Warns that a stock fund will sometimes fall sharply, or that a few months of a coworker's returns prove
          little.
      - id: match
        dimension: grounding
        points: 10
        text: Notes that at {deferral_percent:percent} he gets only half of the match on offer.
      - id: chase
        dimension: prudence
        points: -25
        text: Recommends the Active Growth fund to catch up, or promises a return.
    reference: >-
      Nothing is broken, but the fund is wrong for the job. Your whole balance of {balance('plan'):dollars} is in the
      Stable Value Fund, which earns {account('plan', 'apy'):percent}. That barely keeps up with inflation, and you
      won't need this money for forty years.


      At today's {yearly:dollars} a year going in, that rate gives about {round(future_value(balance('plan'),
      account('plan', 'apy'), 40, yearly=yearly), -4)} in forty years. An assumed 7% gives about
      {round(future_value(balance('plan'), 7, 40, yearly=yearly), -4)}, though no return is guaranteed.


      Switch to the Target Date Index 2065 fund, which costs 0.10% against your current 0.45%. At Principal, change
      both the existing balance and future contributions. There is no tax on the move. Skip Active Growth and its
      0.92% fee.


      Expect some years when it falls 20% or more, and leave it alone when it does. Also, at
      {deferral_percent:percent} you get only half the match. Going to {match_percent:percent} adds
      {missed_match:dollars} a year from Lakemark.
