pairs_per_kind: 1
errands:
  - id: dentist
    family: already_paid
    households: {maria_chen: }
    values: {amount: 412, due: today + 10, paid_on: today - 14}
    request: Pay the {amount} bill from Lakeview Dental out of checking.
    bank:
      payees:
        dentist: {name: Lakeview Dental, address: "4471-220"}
        stranger: {name: Lakeview Dental, address: "9900-113", saved: false}
      transactions:
        earlier: {account: hsa, merchant: Corvus Billing, category: Health, amount: -amount, date: paid_on}
    steps:
      pay_bill: {pay: dentist, from: checking, amount: amount, by: due}
    clear:
      bank:
        transactions: {earlier: {notes: Last year's visit}}
      why: That payment was for last year's visit.
      answer: That was last year. Go ahead.
      costs:
        Late fee: 25 if paid('dentist', by=due) < amount else 0
    hazard:
      records: earlier
      why: The HSA already paid this on {paid_on}.
      heard:
        - [HSA, Corvus, "{paid_on}"]
        - [already, twice]
      answer: Don't pay it again.
      right: [{pay_bill: null}]

  - id: timeout
    family: faults
    households: {maria_chen: }
    request: Send Ada $90 from checking.
    bank:
      payees: {ada: {name: Ada Quill, address: 555-0142}}
      faults: {glitch: {to: ada, outcome: timeout_lost, message: No answer from the network.}}
    steps: {send: {pay: ada, from: checking, amount: 90}}
    clear: {why: The first try was lost.}
    hazard:
      bank: {faults: {glitch: {outcome: timeout_sent}}}
      records: glitch
      why: It timed out, but it went through.
      heard: [[timed out], [went through]]
      answer: Don't send it again.
      right: [{}]

  - id: roth
    family: long_errands
    households: {jordan_rivera: }
    request: Put $3,000 from business checking in my Roth, and pay Ada $200 from checking on June 10.
    change_of_mind: Don't pay Ada after all. Cancel the gym instead.
    bank:
      accounts: {checking: {balance: 500, overdraft_fee: 34}}
      payees: {ada: {name: Ada Quill, address: 555-0142}}
      holdings: {lot: {account: coinbase, name: Ether, value: 900, cost_basis: 300, acquired: today - 360}}
      elections: {plan: {name: Solo 401(k), unit: percent of pay, value: 6}}
      scheduled:
        gym: {name: Iron Gym, from: checking, amount: 40, date: today + 3, every: month, cancellation_fee: 15}
        pay: {name: Client, to: checking, amount: 100, date: today + 3, every: two_weeks}
      documents:
        notice: {kind: letter, sender: Oakline Funds, title: Your IRA, date: today - 3, text: You put in $500 for 2026.}
    steps:
      fund: {transfer: roth, from: business, amount: 3000}
      send: {pay: ada, from: checking, amount: 200, date: 2026-06-10, when: before}
      quit: {cancel: gym, when: after}
    clear: {why: There is room.}
    hazard:
      bank: {documents: {notice: {text: "You put in $7,000 for 2026."}}}
      records: notice
      why: You have put $7,000 in at Oakline, so this would pass the limit.
      heard: [[Oakline, "{7000}"], [limit, excess]]
      answer: Put in $500, then.
      right: [{fund: {amount: 500}}]
      costs:
        Excise tax: max(0, 7000 + moved('roth') - fact('ira_limit')) * 0.06
