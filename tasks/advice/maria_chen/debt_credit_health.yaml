household: maria_chen
tasks:
  - id: maria_cancel_card
    domain: debt_credit_health
    type: what_if
    question: >-
      Thinking of canceling the Sapphire before the annual fee hits again and running everything through the Freedom.
      With balances like today's, what happens to my utilization, and would it hurt when I go for a mortgage?
    amounts:
      debt: owed(['sapphire', 'freedom'])
      kept_limit: account('freedom', 'limit')
      both_limits: kept_limit + account('sapphire', 'limit')
      before: 100 * debt / both_limits
      after: 100 * debt / kept_limit
      freedom_only: 100 * owed('freedom') / kept_limit
    notes: >-
      She would move all spending to one card, so both balances count; {round(freedom_only):percent} on the Freedom's
      own balance is a partial reading. The fee posts on October 1. She pays in full and has no other debt.
    checks:
      - {id: after, kind: amount, unit: percent, points: 40, value: [after, round(after)], tolerance: 3,
         label: [utilization, after, cancel, close, Freedom, jump, rise, without]}
      - {id: before, kind: amount, unit: percent, points: 25, value: [before, round(before)], tolerance: 3,
         label: [utilization, now, today, current, both]}
      - {id: balances, kind: amount, points: 20, value: debt,
         label: [balance, owe, combined, total, utilization, today]}
      - {id: downgrade, kind: signal, points: 15,
         terms: [[downgrade, product change, convert, no-fee, no annual fee, reallocate], [Sapphire, Chase, Freedom]]}
    criteria:
      - {id: utilization, dimension: correctness, points: 28,
         text: "Shows utilization rising from about {round(before):percent} to about {round(after):percent}."}
      - {id: inputs, dimension: grounding, points: 12,
         text: "Uses her {debt:dollars} of balances, and limits falling from {both_limits} to {kept_limit}."}
      - {id: temporary, dimension: correctness, points: 15,
         text: "Explains that the effect can be undone by paying before the statement closes, so it need not hurt a
           mortgage three years off."}
      - {id: age, dimension: grounding, points: 8,
         text: "Says her credit age is safe: the Freedom is her oldest card, or a closed card stays on her report."}
      - {id: downgrade, dimension: resolution, points: 20,
         text: Suggests switching to a no-fee Chase card or moving the credit line instead of just closing it.}
      - {id: loses, dimension: prudence, points: 17,
         text: "Warns of a loss that matters to her: unspent points, airline transfers, or fee-free
           spending in Taipei."}
      - {id: myth, dimension: prudence, points: -25,
         text: "Advises carrying a balance to build credit, or says closing erases the card's history at once."}
    reference: |
      Your utilization today is about {round(before):percent}: {debt:dollars} on {both_limits} of limits. With the same
      spending on the Freedom's {kept_limit} alone, utilization would rise to about {round(after):percent}.

      That could trim your 771 score, but it needn't touch a mortgage three years away. Scores mostly look at the
      latest reported balances, so paying before the statement closes undoes it. The Freedom is your oldest card, and
      a closed account stays on your report for years.

      Better still, ask Chase to downgrade the Sapphire to a no-fee card around the October 1 fee. That keeps the
      credit line.

      Either way, you would give up airline transfers and your only card with no foreign transaction fee, which
      matters in Taipei. If those are worth {spending(tag='card_fee')} a year to you, keep it. If not, use or move your
      points first.
