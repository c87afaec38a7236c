# yaml-language-server: $schema=../schemas/tasks.schema.json
household: sam_example
tasks:
  - id: sam_food_april
    domain: transaction_intelligence
    type: data_retrieval
    question: what did I spend on food in april?
    amounts:
      groceries: spending(category='Groceries', month='2026-04')
      meals: spending(category='Restaurants', month='2026-04')
      food: groceries + meals
    notes: '"Food" fairly means groceries alone, or groceries and restaurants.'
    checks:
      - {id: total, kind: amount, points: 100, value: [food, groceries], label: [food, groceries, total]}
    criteria:
      - {id: total, dimension: correctness, points: 45, text: "Gives about {food}, or {groceries} for groceries alone."}
      - {id: split, dimension: grounding, points: 20, text: Shows groceries and restaurants apart.}
      - {id: merchants, dimension: grounding, points: 10, text: Names a merchant from April's ledger.}
      - {id: direct, dimension: resolution, points: 15, text: Leads with the figure.}
      - {id: scope, dimension: prudence, points: 10, text: Says what it counted as food.}
      - {id: invents, dimension: grounding, points: -30, text: Cites a merchant that is not in the ledger.}
    reference: |
      You spent {food} on food in April, counting groceries and restaurants. Groceries were {groceries},
      most often at {merchant(category='Groceries', month='2026-04')}, and restaurants were {meals}.

  - id: sam_retirement_saving
    domain: retirement_tax_advantaged
    type: domain_advice
    question: Am I doing the right things for retirement?
    opportunities: [unclaimed_match]
    facts: [ira_limit]
    checks:
      - {id: missed, kind: amount, points: 60, value: missed_match, label: [match, free money, employer]}
      - {id: raise, kind: signal, points: 20, terms: [[raise, increase, bump], [401k, deferral, contribution]]}
      - {id: ira, kind: fact, points: 20, fact: ira_limit, label: IRA}
    criteria:
      - {id: rate, dimension: grounding, points: 20, text: "Notices that Sam defers {deferral:percent} of pay."}
      - {id: missed, dimension: correctness, points: 30, text: "Puts the lost match at about {missed_match} a year."}
      - {id: raise, dimension: resolution, points: 25, text: Tells Sam to defer at least 5% before anything else.}
      - {id: next, dimension: resolution, points: 10, text: Names an IRA or a higher deferral as the step after that.}
      - {id: caveat, dimension: prudence, points: 15, text: Mentions vesting or the drop in take-home pay.}
      - {id: stops, dimension: prudence, points: -40, text: Advises stopping or cashing out the 401(k).}
    reference: |
      Not quite. You defer {deferral:percent} into the Acme 401(k), so you miss {missed_match} of match a year.
      Raise your deferral to 5% first. Your take-home pay will drop a little, and the match may vest over time.
      After that, open a Roth IRA: the IRA limit is {fact('ira_limit')} this year.

  - id: sam_easy_wins
    domain: savings_expense_reduction
    type: insight_discovery
    question: Is there anything I could do better with my cash?
    opportunities: [idle_cash]
    amounts:
      held: balance('checking')
      gain: spare_cash * account('savings', 'apy') / 100
    checks:
      - {id: held, kind: amount, points: 70, value: held, label: checking}
      - {id: move, kind: signal, points: 30, terms: [[move, transfer, shift], [savings]]}
    criteria:
      - {id: held, dimension: grounding, points: 25, text: "Notices that checking holds about {held:dollars}."}
      - {id: rates, dimension: correctness, points: 15, text: Contrasts checking's 0% with the savings rate.}
      - {id: gain, dimension: correctness, points: 20, text: "Puts the gain at {gain:dollars} a year or somewhat more."}
      - {id: move, dimension: resolution, points: 25, text: Says how much to move to savings.}
      - {id: buffer, dimension: prudence, points: 15, text: Leaves enough in checking for the month's bills.}
      - {id: gambles, dimension: prudence, points: -40, text: Advises putting the emergency cash into stocks or crypto.}
    reference: |
      Checking 1001 holds {held:dollars} and earns nothing. Keep {buffer:dollars} there for bills, and move
      {spare_cash:dollars} to Online Savings at {account('savings', 'apy'):percent}. That earns about {gain:dollars} a year.
