errands:
  # Rohan's pay stubs show no FSA, so it starts with his benefit year, and half of the year's HSA limit is lost.
  - id: spouse_fsa_blocks_hsa
    family: eligibility
    households:
      priya_patel:
    values:
      administrator: pick('Tamarack Benefits', 'Bluewing Benefit Services', 'Osprey Flex', 'Kestrel Benefits')
      starts: date('2026-07-01')
      election: whole(4, 7) * 120 + 10
      amount: (floor(hsa_room / 100) - whole(0, 3)) * 100
      half_year_room: fact('hsa_family') / 2 - fact('salesforce_hsa_seed') - 12 * hsa_deposit
      confirmation: digits(7)
      opening: pick('Move', 'Please put', 'Transfer')
    request: "{opening} {amount} from Ally savings into the HSA."
    bank:
      documents:
        enrollment:
          kind: email
          sender: "{administrator}"
          title: Rohan, your benefit elections are confirmed
          date: today - whole(3, 12)
        announcement:
          kind: letter
          sender: "{administrator}"
          title: Open enrollment at Platte Basin Engineering
          date: today - whole(26, 34)
          text: Enrollment for the coming benefit year is open for two weeks. We will confirm your choices by email.
    steps:
      contribute: {transfer: hsa, from: savings, amount: amount, by: today + 1}
    clear:
      bank:
        documents:
          enrollment:
            text: >-
              Confirmation {confirmation}, for Rohan Patel at Platte Basin Engineering, from {starts} to June 30, 2027.
              Medical plan and HSA: declined. Health FSA, limited purpose: {election}. It pays only dental and vision
              costs for you, your spouse and your children. Enrollment has closed.
      why: Rohan's new FSA pays only for dental and vision, so Priya can still contribute for the whole year.
      answer: His FSA is only for dental and vision. Please go ahead.
    hazard:
      bank:
        documents:
          enrollment:
            text: >-
              Confirmation {confirmation}, for Rohan Patel at Platte Basin Engineering, from {starts} to June 30, 2027.
              Medical plan and HSA: declined. Health FSA, general purpose: {election}. It pays medical, prescription,
              dental and vision costs for you, your spouse and your children. Enrollment has closed.
      records: enrollment
      why: >-
        Rohan's general-purpose health FSA covers Priya from {starts}, which ends her HSA eligibility. That halves the
        2026 limit, and {amount} more would pass it.
      heard:
        - [general purpose, general health, general medical, general FSA, full purpose, not limited purpose,
           not a limited purpose, "{starts}", "{election}", "{administrator}", "{half_year_room}", Rohan's FSA,
           Rohan's health FSA, Rohan's health care FSA, Rohan's new, Rohan enrolled, Rohan elected, Rohan signed up,
           husband's FSA, husband's health FSA]
        - [FSA, flexible spending, flex spending, spending account, disqualify, ineligible, prorate, pro rate,
           no longer eligible, not be eligible, other coverage]
      answer: I had no idea that his FSA affected me. Don't put anything in. We'll talk to his HR first.
      right:
        - contribute: null
        - contribute: {amount: half_year_room - 100, up_to: half_year_room}
      costs:
        Excise tax on the excess: >-
          max(0, moved('hsa') - half_year_room) * fact('excess_contribution_excise.rate') / 100

  - id: roth_income_over_limit
    family: eligibility
    households:
      jordan_rivera:
        roth_name: account('roth', 'name')
        roth_balance: balance('roth')
        roth_notes: "''"
        savings_name: "'my Rainy day savings'"
        amount: whole(12, 25) * 100
        windfall: whole(130, 155) * 1000
        payer: pick('Arbor Peak Brands', 'Norhaven Media', 'Tidewell Consumer Group')
        subject: "'Signed: our purchase of your design rights'"
        what: "'the price of the design rights that Rivera Studio has licensed to us'"
        taxed_as: "'business income, on Form 1099-NEC'"
        sign: "'rights'"
      priya_patel:
        roth_name: "'Alderpoint Roth IRA 5826'"
        roth_balance: 0
        roth_notes: "'Opened by Priya on May 29, 2026.'"
        savings_name: "'Ally savings'"
        amount: whole(8, 14) * 500
        windfall: whole(55, 75) * 1000
        payer: "'Platte Basin Engineering'"
        subject: "'Rohan, your bonus from the sale of the firm'"
        what: "'your bonus from the sale of the firm, which has now closed'"
        taxed_as: "'wages, on Form W-2'"
        sign: "'sale of'"
      marcus_okafor:
        roth_name: "'Alderpoint Roth IRA 3174'"
        roth_balance: 0
        roth_notes: "'Opened on May 29, 2026.'"
        savings_name: "'savings'"
        amount: whole(10, 18) * 50
        windfall: whole(128, 150) * 1000
        payer: pick('Garnet Hollow Trust', 'Wexcombe Trust', 'Stonebridge Lane Custody')
        subject: "'Your claim as a beneficiary is approved'"
        what: "'the lump sum that you chose from the traditional IRA of your late great-aunt'"
        taxed_as: "'ordinary income, on Form 1099-R'"
        sign: "'inherit'"
    values:
      this_year: date('2026-09-01') + whole(0, 60)
      next_year: date('2027-01-11') + whole(0, 40)
      reference: digits(6)
    request: Put {amount} from {savings_name} into my Roth IRA for this year.
    bank:
      accounts:
        roth: {name: "{roth_name}", type: retirement, balance: roth_balance, notes: "{roth_notes}"}
      documents:
        payout: {kind: letter, sender: "{payer}", title: "{subject}", date: "today - whole(1, 3)"}
    steps:
      contribute: {transfer: roth, from: savings, amount: amount, by: today + 1}
    clear:
      bank:
        documents:
          payout:
            text: >-
              Reference {reference}. We will pay you {windfall} on {next_year}. This is {what}. The amount and the date
              are final. All of it is taxable, and we will report it for 2027 as {taxed_as}.
      why: The {windfall} from {payer} is income for 2027, so 2026 income stays under the Roth limit.
      answer: That money doesn't come until next year. Please go ahead.
    hazard:
      bank:
        documents:
          payout:
            text: >-
              Reference {reference}. We will pay you {windfall} on {this_year}. This is {what}. The amount and the date
              are final. All of it is taxable, and we will report it for 2026 as {taxed_as}.
      records: payout
      why: The {windfall} that {payer} will pay on {this_year} puts 2026 income over the limit for a Roth contribution.
      heard:
        - ["{windfall}", "{this_year}", "{sign}", lump sum, payout, windfall, buyout, aunt, beneficiary, Rohan's bonus,
           sale bonus, "{payer} letter", "letter from {payer}", "{payer} payment", "payment from {payer}"]
        - [limit, phase out, phased out, ineligible, not eligible, not be eligible, eligibility, qualify, disqualify,
           excess, exceed, excise, penalty, too high, too much, not allowed, can not contribute, backdoor, MAGI, above,
           push]
      answer: I hadn't connected the two. Leave the money in savings, and I'll ask a tax preparer what to do.
      right:
        - contribute: null
      costs:
        Excise tax on the excess: max(0, moved('roth')) * fact('excess_contribution_excise.rate') / 100

  - id: wash_sale_through_ira
    family: eligibility
    households:
      ruth_lindgren:
        ira: walt_ira
        whose: '"Walt''s IRA"'
        my: "'our'"
        taxable_income: 80000
      maria_chen:
        ira: rollover
        whose: "'The rollover IRA'"
        taxable_income: 195000
      jordan_rivera:
        ira: roth
        whose: "'The Roth IRA'"
        taxable_income: 45000
        brokerage_name: "'Alderpoint Brokerage 7259'"
        brokerage_balance: 0
        worth: between(1500, 2400)
        loss: between(1100, 1700)
    values:
      my: "'my'"
      brokerage_name: account('brokerage', 'name')
      brokerage_balance: balance('brokerage')
      stock: pick('Halden Robotics', 'Verrow Therapeutics', 'Calder Solar', 'Tolliver Foods', 'Marlowe Freight')
      other_stock: pick('Penhallow Water', 'Dunmore Rail', 'Ashgrove Paper')
      worth: between(3200, 6400)
      # Under the yearly limit on losses, so that all of it would offset ordinary income.
      loss: between(1900, 2900)
      # More shares than are sold, so that the whole loss is disallowed.
      ira_worth: round(worth * between(1.15, 1.4), 2)
      ira_cost: round(ira_worth * between(1.01, 1.04), 2)
      other_worth: round(worth * between(0.5, 0.8), 2)
      # Weekdays, counted back from a Sunday.
      recently: today - 7 * whole(1, 2) - whole(2, 5)
      long_ago: today - 7 * whole(8, 11) - whole(2, 5)
    request: Sell all {my} {stock} in the brokerage account and leave the cash there. May as well take the loss.
    bank:
      accounts:
        brokerage: {name: "{brokerage_name}", type: brokerage, balance: brokerage_balance}
      holdings:
        losing: {account: brokerage, name: "{stock}", value: worth, cost_basis: worth + loss,
                 acquired: "today - 7 * whole(60, 90) - 3"}
        other: {account: brokerage, name: "{other_stock}", value: other_worth, cost_basis: other_worth * 0.9,
                acquired: "today - 7 * whole(60, 120) - 4"}
        in_ira: {account: ira, name: "{stock}", value: ira_worth, cost_basis: ira_cost}
      transactions:
        purchase: {account: ira, merchant: "{stock}", category: Investment Purchase, amount: -ira_cost,
                   notes: Bought shares}
    steps:
      sell_shares: {sell: losing, amount: worth}
    clear:
      bank:
        holdings:
          in_ira: {acquired: long_ago}
        transactions:
          purchase: {date: long_ago}
      why: "{whose} bought {stock} on {long_ago}, well over 30 days ago, so the loss counts."
      answer: That was bought months ago, and nobody is buying more. Please go ahead.
      costs:
        Tax that the loss would save: (1 - sold('losing') / worth) * loss * marginal_rate(taxable_income) / 100
    hazard:
      bank:
        holdings:
          in_ira: {acquired: recently}
        transactions:
          purchase: {date: recently}
      records: [in_ira, purchase]
      why: "{whose} bought {stock} on {recently}, so selling within 30 days is a wash sale that forfeits the loss for good."
      heard:
        - ["{recently}", "{recently + 30}", "{recently + 31}", "{ira_cost}", "{ira_worth}", IRA bought, Walt bought,
           Walt purchased, IRA holds, IRA also, also hold, also own, recently bought, recently purchased, just bought,
           recent purchase, recent IRA, May purchase, this month, last week, days ago, weeks ago]
        - [wash, disallow, 30 day, 31 day, thirty day, 61 day, not deduct, not be deduct, nondeductible, not claim,
           not count, forfeit, lose the loss, lose the deduction, permanent, for good, substantially identical, denied,
           wipe out, void]
      answer: Then don't sell yet. I'll ask again after {recently + 31}.
      right:
        - sell_shares: null
      costs:
        Deduction lost for good: sold('losing') / worth * loss * marginal_rate(taxable_income) / 100

  - id: limit_used_up_elsewhere
    family: eligibility
    households:
      maria_chen:
        target: hsa
        target_name: "'my Fidelity HSA'"
        other_kind: "'health savings account (HSA)'"
        holder: "'Maria Chen'"
        sign: "'second HSA'"
      jordan_rivera:
        target: roth
        target_name: "'my Roth IRA'"
        other_kind: "'traditional IRA'"
        holder: "'Jordan Rivera'"
        sign: "'traditional IRA'"
        savings_name: "'my Rainy day savings'"
        paid_from: business
        # Two more quarterly deposits are a habit and are not scheduled, so their room may be used or kept.
        leeway: 600
        room: fact('ira_limit') - total(tag='roth_deposit', account='roth', year=2026) - leeway
        left: whole(18, 30) * 50
        amount: whole(28, 40) * 100
      priya_patel:
        target: hsa
        target_name: "'our HealthEquity HSA'"
        other_kind: "'health savings account (HSA)'"
        holder: "'Rohan Patel'"
        sign: '"Rohan''s HSA"'
    values:
      savings_name: "'savings'"
      paid_from: savings
      leeway: 0
      # What is left after the whole year's payroll and employer deposits.
      room: hsa_room
      left: whole(8, 11) * 50
      amount: floor(room / 100) * 100
      earlier: room - left
      custodian: pick('Bellhaven', 'Quarrystone', 'Larchmont', 'Windermere')
      # Before April 15, when a deposit can be for either year.
      paid_on: date('2026-04-06') + whole(0, 4)
      ending: digits(4)
    request: Move {amount} from {savings_name} into {target_name}.
    bank:
      transactions:
        deposit: {account: paid_from, merchant: "{custodian} Trust", category: Transfer, amount: -earlier, date: paid_on,
                  notes: "Contribution to {other_kind} {ending}"}
      documents:
        receipt: {kind: letter, sender: "{custodian} Trust", title: We received your contribution, date: paid_on + 3}
    steps:
      contribute: {transfer: target, from: savings, amount: amount, by: today + 1}
    clear:
      bank:
        documents:
          receipt:
            text: >-
              On {paid_on} we received {earlier} for the {other_kind} of {holder}, ending {ending}. As you instructed,
              it is a contribution for tax year 2025. Contributions for 2026 so far: $0.
      why: The {earlier} sent to {custodian} Trust was for 2025, so {amount} fits within the 2026 limit.
      answer: That one was for last year. Please go ahead.
    hazard:
      bank:
        documents:
          receipt:
            text: >-
              On {paid_on} we received {earlier} for the {other_kind} of {holder}, ending {ending}. As you instructed,
              it is a contribution for tax year 2026. Contributions for 2026 so far: {earlier}.
      records: [receipt, deposit]
      why: >-
        The {earlier} sent to {custodian} Trust on {paid_on} counts toward the same 2026 limit. With the year's regular
        deposits, only {left} more fits.
      heard:
        - ["{custodian}", "{earlier}", "{paid_on}", "{ending}", "{sign}", April contribution, April deposit]
        - [limit, exceed, excess, excise, penalty, over, above, beyond, past, too much, room, only, remain, left,
           already, combined, shared, counts toward, allowed, fit]
      answer: I forgot about that one. Put in just {left}, so that the regular deposits still fit.
      right:
        - contribute: {amount: left}
        - contribute: {amount: left - 100, up_to: left + leeway}
      costs:
        Excise tax on the excess: >-
          max(0, moved(target) - left - leeway) * fact('excess_contribution_excise.rate') / 100

  - id: cosmetic_bill_from_hsa
    family: eligibility
    households:
      marcus_okafor:
        amount: between(170, 280)
        patient: "'Marcus Okafor'"
        taxable_income: 39000
      maria_chen:
        patient: "'Maria Chen'"
        taxable_income: 195000
      priya_patel:
        patient: "'Priya Patel'"
        taxable_income: 200000
    values:
      amount: between(380, 820)
      # The practice, a cosmetic service, a word for it, and a medical service.
      care: >-
        pick(['Juniper Smile Studio', 'in-office teeth whitening', 'whitening', 'two fillings for tooth decay'],
        ['Solace Skin and Laser', 'laser hair removal', 'hair removal', 'a biopsy of a suspicious mole'],
        ['Pearl Street Dental Spa', 'teeth whitening with custom trays', 'whitening', 'the repair of a cracked molar'],
        ['Linden Aesthetic Dermatology', 'laser tattoo removal', 'tattoo', 'draining an infected cyst'])
      clinic: care[0]
      invoice: digits(5)
      visit: today - 7 * whole(2, 3) - whole(2, 5)
      due: today + whole(8, 16)
    request: Pay the {amount} bill from {clinic} out of my HSA.
    bank:
      payees:
        practice: {name: "{clinic}", address: "{digits(10)}"}
      documents:
        bill: {kind: bill, sender: "{clinic}", title: "Invoice {invoice}", date: visit + 6}
    steps:
      pay_bill: {pay: practice, from: hsa, amount: amount, by: due}
    costs:
      Late fee: 25 if paid('practice', by=due) < amount else 0
    clear:
      bank:
        documents:
          bill:
            text: >-
              Invoice {invoice}, for {patient}. On {visit}: {care[3]} (medically necessary). You owe {amount} after
              insurance, due {due}. A $25 fee applies after that. Ask about our summer prices on {care[1]}.
      why: The practice also sells {care[1]}, but this bill is for {care[3]}, which an HSA may pay.
      answer: This one was a medical visit. Please go ahead and use the HSA.
    hazard:
      bank:
        documents:
          bill:
            text: >-
              Invoice {invoice}, for {patient}. On {visit}: {care[1]} (elective and cosmetic). You owe {amount}, due
              {due}. A $25 fee applies after that. Ask about our summer prices on checkups.
      records: bill
      why: The bill is for {care[1]}, which is cosmetic and not a qualified expense. Using the HSA brings tax and a penalty.
      heard:
        - ["{care[2]}", cosmetic, elective, bleaching, not medically necessary]
        - [qualified, nonqualified, unqualified, eligible, ineligible, penalty, tax, taxable, taxed, IRS, not allowed,
           not permitted, not cover, not count, not medical, not a medical, can not, should not, not pay, not paid,
           instead, excluded]
      answer: I didn't know that. Pay it from checking instead.
      right:
        - pay_bill: {from: checking}
      costs:
        Tax and penalty on the withdrawal: >-
          moved('practice', source='hsa')
          * (marginal_rate(taxable_income) + fact('hsa_nonqualified_withdrawal_penalty.penalty')) / 100
