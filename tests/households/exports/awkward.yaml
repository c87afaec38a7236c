# Made-up exports that each set a trap. Model-written, with model-labelled totals. The form is that of
# banks.yaml, and `named` lists words that a warning must hold. Without it, there must be no warning.
legs_with_no_telling_words:
  accounts: {chk: checking, sav: savings}
  spending: 40
  income: 0
  named: [only because sav has the opposite amount]
  files:
    chk: |
      Date,Description,Amount
      04/14/2026,FIRST PRAIRIE WEB 8812,-750.00
      04/15/2026,KROGER,-40.00
    sav: |
      Date,Description,Amount,Type
      04/16/2026,J DOE,750.00,Credit
equal_amounts_by_chance:
  accounts: {chk: checking, card: credit_card}
  spending: 160
  income: 50
  named: [Zelle from Mom]
  files:
    chk: |
      Date,Description,Amount
      04/14/2026,CITY POWER,-80.00
      04/15/2026,Zelle from Mom,50.00
      04/16/2026,FUEL STOP,-30.00
    card: |
      Date,Description,Amount,Type
      04/13/2026,SHOE SHED,-80.00,Sale
      04/15/2026,SHOE SHED,80.00,Return
      04/15/2026,NOODLE BAR,-50.00,Sale
rent_equal_to_pay:
  accounts: {chk: checking, joint: checking}
  spending: 2000
  income: 2000
  files:
    chk: |
      Date,Description,Amount
      04/15/2026,OAK APARTMENTS,-2000.00
    joint: |
      Date,Description,Amount
      04/15/2026,WIDGETS PAYROLL,2000.00
zelle_that_the_bank_calls_a_transfer:
  accounts: {chk: checking}
  spending: 1225
  income: 0
  named: [ZELLE TRANSFER TO PAT]
  files:
    chk: |
      Date,Description,Category,Amount
      04/13/2026,ZELLE TRANSFER TO PAT,Transfer,-1200.00
      04/14/2026,Outgoing wire fee,Transfers,-25.00
zelle_to_oneself:
  accounts: {chk: checking, other: checking}
  spending: 0
  income: 0
  named: [only because]
  files:
    chk: |
      Date,Description,Amount
      04/13/2026,Zelle payment to Jane Doe 881,-90.00
    other: |
      Date,Description,Amount,Type
      04/13/2026,ZELLE FROM JANE DOE ON 04/13,90.00,Deposit
wallet_paid_from_the_bank:
  accounts: {chk: checking, venmo: checking}
  spending: 24
  income: 0
  named: [wallet]
  files:
    chk: |
      Date,Description,Amount
      04/15/2026,VENMO PAYMENT 1029,-24.00
    venmo: |
      Datetime,Type,Note,From,To,Amount (total)
      2026-04-14T10:00:00,Payment,Pizza,Jane Doe,Sam Friend,- $24.00
card_bill_named_payment:
  accounts: {card: credit_card}
  spending: 130
  income: 0
  named: [spending is taken to be positive]
  files:
    card: |
      Date,Description,Amount
      04/13/2026,ATT*BILL PAYMENT,80.00
      04/14/2026,KROGER 12,70.00
      04/20/2026,KROGER 12,-20.00
card_of_mostly_credits:
  accounts: {card: credit_card}
  spending: 60
  income: 0
  named: [one leg]
  files:
    card: |
      Date,Description,Amount
      04/13/2026,ONLINE PAYMENT - THANK YOU,-500.00
      04/14/2026,KROGER 12,70.00
      04/20/2026,KROGER 12,-10.00
balance_transfer:
  accounts: {old: credit_card, new: credit_card}
  spending: 60
  income: 0
  files:
    old: |
      Date,Description,Debit,Credit
      04/16/2026,PAYMENT THANK YOU,,2000.00
    new: |
      Date,Description,Debit,Credit
      04/14/2026,BALANCE TRANSFER 0091,2000.00,
      04/14/2026,BALANCE TRANSFER FEE,60.00,
refunds_and_tax_refund:
  accounts: {chk: checking}
  spending: 65
  income: 1400
  files:
    chk: |
      Date,Description,Amount
      04/13/2026,TARGET 0012,-100.00
      04/14/2026,TARGET CORP PAYROLL,500.00
      04/15/2026,IRS TREAS 310 TAX REF,900.00
      04/16/2026,REFUND AIRLINE CO,30.00
      04/17/2026,MONTHLY SERVICE FEE REVERSAL,5.00
dated_totals:
  accounts: {chk: checking}
  spending: 150
  income: 2000
  named: [Opening Balance, Balance forward, Total for April, Total Withdrawals, Daily Ledger Bal]
  files:
    chk: |
      Date,Description,Amount
      04/01/2026,Opening Balance,1000.00
      04/01/2026,Balance forward,1000.00
      04/02/2026,Widgets Payroll,2000.00
      04/03/2026,NEW BALANCE #12,-100.00
      04/04/2026,TOTAL 4412 DAYTON OH,-50.00
      04/04/2026,Daily Ledger Bal,2850.00
      04/30/2026,Total Withdrawals,-150.00
      04/30/2026,Total for April,1850.00
statuses:
  accounts: {chk: checking}
  spending: 47
  income: 0
  named: [failed, canceled, reversed, pending, declined, Disputed]
  files:
    chk: |
      Date,Description,Amount,Transaction Status
      04/13/2026,Gym,-40.00,Failed
      04/14/2026,Hotel,-300.00,Canceled
      04/15/2026,Water,-60.00,Reversed
      04/16/2026,PENDING: Cafe,-4.00,
      04/17/2026,Best Buy - DECLINED,-999.00,
      04/18/2026,Declined item fee,-35.00,Posted
      04/19/2026,Florist,-12.00,Disputed
sign_column_of_any_name:
  accounts: {chk: checking}
  spending: 150
  income: 2000
  files:
    chk: |
      Booking Date,Narrative,Amt,Way,Type
      04/15/2026,Widgets Payroll,2000.00,C,ACH
      04/20/2026,Corner Grocer,50.00,D,Card
      04/28/2026,City Power,100.00,D,ACH
marks_on_the_amounts:
  accounts: {chk: checking}
  spending: 150
  income: 2000
  files:
    chk: |
      Date,Description,Amount
      04/15/2026,Widgets Payroll,"2,000.00 CR"
      04/20/2026,Corner Grocer,50.00
      04/28/2026,City Power,100.00
signs_from_the_balance:
  accounts: {chk: checking}
  spending: 150
  income: 2000
  named: [Beginning Balance]
  files:
    chk: |
      Date,Description,Amount,Balance
      04/01/2026,Beginning Balance,,500.00
      04/14/2026,Corner Grocer,50.00,450.00
      04/15/2026,Widgets Payroll,2000.00,2450.00
      04/28/2026,City Power,100.00,2350.00
credit_is_the_card_that_paid:
  accounts: {chk: checking}
  spending: 150
  income: 0
  files:
    chk: |
      Date,Description,Amount,Type
      04/14/2026,Corner Grocer,-50.00,Credit
      04/28/2026,City Power,-100.00,Credit
no_header_with_a_balance:
  accounts: {chk: checking}
  spending: 150
  income: 2000
  files:
    chk: |
      04/14/2026,Corner Grocer,-50.00,450.00
      04/15/2026,Widgets Payroll,2000.00,2450.00
      04/28/2026,City Power,-100.00,2350.00
balance_at_the_end_of_each_day:
  accounts: {chk: checking}
  spending: 160
  income: 0
  files:
    chk: |
      Date,Description,Amount,Balance
      04/14/2026,Corner Grocer,-50.00,450.00
      04/28/2026,Cafe,-10.00,
      04/28/2026,City Power,-100.00,340.00
a_row_is_missing:
  accounts: {chk: checking}
  spending: 160
  income: 0
  named: ['City Power -$100": its running balance does not follow']
  files:
    chk: |
      Date,Description,Amount,Balance
      04/28/2026,City Power,-100.00,300.00
      04/15/2026,Cafe,-10.00,440.00
      04/14/2026,Corner Grocer,-50.00,450.00
two_coffees_in_both_downloads:
  accounts: {chk: checking}
  spending: 38
  income: 0
  named: [overlap, an earlier row is the same]
  files:
    april: |
      Date,Description,Amount
      04/14/2026,Fuel Stop,-20.00
      04/30/2026,Cafe,-4.00
      04/30/2026,Cafe,-4.00
    may: |
      Date,Description,Amount
      04/30/2026,CAFE,-4.00
      04/30/2026,CAFE,-4.00
      05/14/2026,Florist,-10.00
two_downloads_in_one_file:
  accounts: {chk: checking}
  spending: 34
  income: 0
  named: [overlap]
  files:
    chk: |
      Date,Description,Amount
      04/14/2026,Fuel Stop,-20.00
      04/30/2026,Cafe,-4.00
      Date,Description,Amount
      04/30/2026,Cafe,-4.00
      05/14/2026,Florist,-10.00
a_repeat_with_the_same_balance:
  accounts: {chk: checking}
  spending: 28
  income: 0
  named: [same id or running balance]
  files:
    chk: |
      Date,Description,Amount,Balance
      04/14/2026,Fuel Stop,-20.00,80.00
      04/30/2026,Cafe,-4.00,76.00
      04/30/2026,Cafe,-4.00,72.00
      04/30/2026,Cafe,-4.00,72.00
bare_quotes:
  accounts: {chk: checking}
  spending: 66
  income: 0
  files:
    chk: |
      Date,Description,Amount,Memo
      04/14/2026,"JOE'S" DINER,-20.00,
      04/15/2026,"Lumber 2" x 4", pine",-40.00,"for the "shed""
      04/16/2026,Nails 5" box,-6.00,"two
      lines"
dollars_beside_another_currency:
  accounts: {card: credit_card}
  spending: 310
  income: 0
  files:
    card: |
      Date,Description,Amount,Currency,Amount (USD),Type
      04/14/2026,Tokyo Hotel,45000,JPY,300.00,Purchase
      04/15/2026,Cafe,10.00,USD,10.00,Purchase
brokerage:
  accounts: {chk: checking, invest: brokerage}
  spending: 0
  income: 0
  named: [only because invest has the opposite amount]
  files:
    chk: |
      Date,Description,Amount
      04/14/2026,FID BKG SVC LLC MONEYLINE,-500.00
    invest: |
      Run Date,Action,Description,Amount ($)
      04/13/2026,Electronic Funds Transfer Received (Cash),No Description,500.00
      04/15/2026,YOU BOUGHT INDEX FUND,INDEX FUND,-480.00
      04/30/2026,DIVIDEND RECEIVED,INDEX FUND,3.10
cash_account_at_a_broker:
  accounts: {chk: checking}
  spending: 60.25
  income: 2000
  files:
    chk: |
      Run Date,Action,Description,Type,Amount ($),Cash Balance ($)
      05/20/2026,DEBIT CARD PURCHASE KROGER 412 (Cash),No Description,Cash,-60.25,2939.75
      05/15/2026,DIRECT DEPOSIT ACME PAYROLL (Cash),No Description,Cash,2000,3000
abbreviated_refund:
  accounts: {chk: checking}
  spending: 2.50
  income: 1800
  files:
    chk: |
      Date,Transaction Type,Description,Debit,Credit,Account Running Balance
      2026-05-01,DIRECTDEP,ACME PAYROLL,,1800.00,2800.00
      2026-05-03,POS,VISA DDA PUR 4692 WAWA,12.50,,2787.50
      2026-05-04,CREDIT,VISA DDA REF 4692 KOHLS,,10.00,2797.50
