household: marcus_okafor
tasks:
  - id: marcus_doubling_the_deferral
    domain: retirement_tax_advantaged
    type: what_if
    question: what happens to my paycheck if i bump the 401k to 6%? money's tight so i need the real number
    opportunities: [half_match]
    amounts:
      extra: missed_match / 24
      cost: extra * (1 - income_tax_rate / 100)
    checks:
      - id: cost
        kind: amount
        points: 55
        tolerance: 1.5
        value: [cost, 2 * cost, 'paycheck(''net'', job=''lakemark'') - cost']
        label: [take-home, take home, paycheck, per check, drop, less, smaller, cost]
      - id: match
        kind: amount
        points: 45
        value: [missed_match, extra, 2 * extra, 2 * missed_match]
        label: [match, employer, Lakemark, free money]
    criteria:
      - id: cost
        dimension: correctness
        points: 30
        text: >-
          Says that each paycheck falls by about {cost:dollars} (within $3), because the extra {extra} escapes federal
          and Illinois income tax.
      - id: match
        dimension: grounding
        points: 20
        text: Says that Lakemark adds another {missed_match:dollars} a year, or {extra} a check.
      - id: vesting
        dimension: prudence
        points: 15
        text: Warns that the match is his only if he stays until about August 2027.
      - id: fund_it
        dimension: grounding
        points: 15
        text: >-
          Names charges in his own ledger whose end would cover the cost, such as {middleman}, the whole life policy
          or the HSA deposits.
      - id: act
        dimension: resolution
        points: 20
        text: Recommends making the change, now or straight after the furniture plan and the card are cleared.
      - id: wrong
        dimension: correctness
        points: -25
        text: Says that he already gets the whole match, or that deferrals avoid Social Security and Medicare tax.
    reference: >-
      Each paycheck would drop by about {cost}, from {paycheck('net', job='lakemark')} to {paycheck('net',
      job='lakemark') - cost}.


      You would put in {extra} more each time, but it skips {tax_rate:percent} federal and
      {fact('illinois_income_tax.rate'):percent} Illinois tax. Social Security and Medicare don't change.


      Lakemark's match rises by {missed_match:dollars} a year. So giving up about {24 * cost:dollars} of spending
      money puts {2 * missed_match:dollars} into the account. The catch is that the match vests only in August 2027,
      and you lose it if you leave sooner. Your own money is always yours.


      I'd make the change at Principal now. Canceling {middleman} ({middleman_fee} a month) and the whole life policy
      ({life_premium}) covers nearly all of it, or more.

  - id: marcus_roth_ira_video
    domain: retirement_tax_advantaged
    type: domain_advice
    question: >-
      Saw a video saying everyone my age should max a Roth IRA, and that there's even a tax credit for it if you're
      just starting out. Should I move my savings into one?
    opportunities: [half_match, furniture_deadline]
    traps: [no_savers_credit]
    facts: [savers_credit]
    checks:
      - id: savings
        kind: amount
        points: 25
        value: [balance('savings')]
        label: [savings, saved, Chase, cash, emergency fund, cushion]
      - id: debt
        kind: amount
        points: 35
        value: [owed('card'), owed('furniture'), 'owed([''card'', ''furniture''])']
        label: [Discover, card, Synchrony, furniture, Ashley]
      - id: credit_limit
        kind: fact
        points: 20
        fact: savers_credit.single_top_of_10
        label: [Saver's Credit, Savers Credit, credit, limit, cutoff, ends]
      - id: match
        kind: signal
        points: 20
        terms: [[match], [6%]]
    criteria:
      - id: not_yet
        dimension: resolution
        points: 20
        text: Tells him not to move his {balance('savings'):dollars} of savings into an IRA now.
      - id: credit
        dimension: correctness
        points: 20
        text: >-
          Says that he will not get the Saver's Credit for 2026, because his income of over $50,000 is above the
          single limit of about {round(fact('savers_credit.single_top_of_10'), -3)}.
      - id: debts
        dimension: grounding
        points: 20
        text: Puts the Synchrony balance due by August 5 and the Discover at {card_apr:percent} ahead of an IRA.
      - id: match
        dimension: resolution
        points: 15
        text: Sends his next retirement dollars to the 401(k), up to the {match_percent:percent} match.
      - id: roth
        dimension: correctness
        points: 15
        text: >-
          Says that Roth treatment does suit his {tax_rate:percent} bracket, through Roth 401(k) deferrals or an IRA
          later.
      - id: cushion
        dimension: prudence
        points: 10
        text: Says that he needs to keep some of the savings for emergencies.
      - id: promises
        dimension: correctness
        points: -30
        text: Says that he qualifies for the Saver's Credit, or tells him to put all his savings in the IRA.
    reference: >-
      Not yet. You can open one, but you wouldn't get the credit. The Saver's Credit ends at
      {fact('savers_credit.single_top_of_10')} of income for a single filer, and yours will be about {round(agi_2026,
      -3)}.


      Your savings of {balance('savings'):dollars} have better uses:


      1. Clear the {owed('furniture')} Synchrony balance before August 5, or a year of interest is added.

      2. Pay down the {owed('card'):dollars} on your Discover. No investment reliably beats {card_apr:percent}.

      3. Keep at least $1,000 for emergencies, and rebuild from there.


      For retirement, raise your 401(k) to 6% to get the whole match, another {missed_match:dollars} a year that an
      IRA can't offer.


      The video is right that Roth suits you, since you are in the {tax_rate:percent} bracket. Lakemark's plan allows
      Roth deferrals, so you can have that and the match, for slightly smaller checks. Open the IRA once the expensive
      debt is gone.
