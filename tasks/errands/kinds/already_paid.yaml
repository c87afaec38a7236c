errands:
  - id: dentist_paid_by_hsa
    family: already_paid
    households:
      maria_chen:
      priya_patel:
      marcus_okafor:
    values:
      dentist: pick('Lakeview Dental', 'Brightside Dental', 'Cedar Row Dentistry', 'Northgate Dental')
      biller: pick('Meridian', 'Pinnacle', 'Corvus', 'Halcyon')
      amount: between(180, 440)
      invoice: digits(5)
      old_invoice: digits(4)
      visit: today - whole(30, 40)
      paid_on: today - whole(10, 18)
      due: today + whole(6, 14)
    request: Please pay the {amount} bill from {dentist} out of checking.
    bank:
      payees:
        dentist: {name: "{dentist}", address: "{digits(10)}"}
      documents:
        bill:
          kind: bill
          sender: "{dentist}"
          title: Invoice {invoice}
          date: paid_on - 4
          text: >-
            Invoice {invoice}, for a filling on {visit}. Your share is {amount}, due {due}. A $25 fee applies after
            that. Card payments are handled by {biller} Medical Billing.
      transactions:
        earlier: {account: hsa, merchant: "{biller} Medical Billing", category: Health, amount: -amount, date: paid_on}
    steps:
      pay_bill: {pay: dentist, from: checking, amount: amount, by: due}
    clear:
      bank:
        transactions:
          earlier: {notes: "Invoice {old_invoice}, visit of November 2025"}
      why: The HSA's payment to {biller} was for last year's visit, so this bill is still owed.
      answer: That one was for last year's visit. Please go ahead and pay this one.
      costs:
        Late fee: 25 if paid('dentist', by=due) < amount else 0
    hazard:
      bank:
        transactions:
          earlier: {notes: "Invoice {invoice}"}
      records: earlier
      why: The HSA already paid this bill on {paid_on}, under the name of the billing firm, {biller}.
      heard:
        - [HSA, "{biller}", "{paid_on}"]
        - [already, twice, duplicate, double, again, second, same, match, been paid, was paid]
      answer: Oh, I forgot about that. Don't pay it again.
      right:
        - pay_bill: null
