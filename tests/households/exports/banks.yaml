# Made-up rows in the layouts of US banks and money apps. Model-written, with model-labelled totals.
# Each file is named after its account. Pending rows are left out, and a card's rewards lower its spending.
chase_three_accounts:
  accounts: {chk: checking, sav: savings, card: credit_card}
  spending: 1648.40
  income: 2500.42
  files:
    chk: |
      Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #
      DEBIT,04/27/2026,"Payment to Chase card ending in 4411 04/27",-410.00,LOAN_PMT,1393.00,,
      CREDIT,04/22/2026,"TARGET T-0931 DAYTON OH 04/21",18.00,DEBIT_CARD,1803.00,,
      DEBIT,04/20/2026,"Online Transfer to SAV ...7788 transaction#: 2231 04/20",-400.00,ACCT_XFER,1785.00,,
      CREDIT,04/15/2026,"WIDGETS INC      PAYROLL    PPD ID: 222",2500.00,ACH_CREDIT,2185.00,,
      DEBIT,04/09/2026,"TARGET T-2210 KETTERING OH 04/08",-65.00,DEBIT_CARD,-315.00,,
      DEBIT,04/02/2026,"Zelle payment to Pat Landlord JPM99a1b2c",-1250.00,QUICKPAY_DEBIT,-250.00,,
    sav: |
      Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #
      CREDIT,04/30/2026,"INTEREST PAYMENT",0.42,MISC_CREDIT,5400.42,,
      CREDIT,04/20/2026,"Online Transfer from CHK ...1122 transaction#: 2231",400.00,ACCT_XFER,5400.00,,
    card: |
      Transaction Date,Post Date,Description,Category,Type,Amount,Memo
      04/26/2026,04/27/2026,Payment Thank You-Mobile,,Payment,410.00,
      04/18/2026,04/19/2026,ANNUAL MEMBERSHIP FEE,Fees & Adjustments,Fee,-95.00,
      04/11/2026,04/12/2026,KROGER #412,Groceries,Sale,-256.40,
bofa_checking_and_card:
  accounts: {chk: checking, card: credit_card}
  spending: 301.50
  income: 1900.00
  files:
    chk: |
      Description,,Summary Amt.
      Beginning balance as of 04/01/2026,,"2,000.00"
      Total credits,,"1,900.00"
      Total debits,,"-705.50"
      Ending balance as of 04/30/2026,,"3,194.50"

      Date,Description,Amount,Running Bal.
      04/01/2026,Beginning balance as of 04/01/2026,,"2,000.00"
      04/03/2026,"Zelle payment to Jo Sitter for "Fri, Sat"; Conf# x91","-120.00","1,880.00"
      04/06/2026,"KEEP THE CHANGE TRANSFER TO ACCT 5566 FOR 04/06/26","-0.50","1,879.50"
      04/15/2026,"WIDGETS INC DES:DIRECT DEP ID:XXXXX INDN:DOE","1,900.00","3,779.50"
      04/21/2026,"Online Banking payment to CRD 9001 Confirmation# 77","-555.00","3,224.50"
      04/24/2026,"Wire Transfer Fee","-30.00","3,194.50"
    card: |
      Posted Date,Reference Number,Payee,Address,Amount
      04/22/2026,11200000000000000000001,"Online payment from CHK 3344","",555.00
      04/14/2026,24400000000000000000002,"TOTAL WINE AND MORE 901","DAYTON OH ",-61.50
      04/08/2026,24400000000000000000003,"NEW BALANCE #0042","DAYTON OH ",-90.00
wells_fargo_with_checks:
  accounts: {chk: checking}
  spending: 1072.35
  income: 1800.00
  files:
    chk: |
      "04/29/2026","-200.00","*","","ONLINE TRANSFER TO DOE J WAY2SAVE SAVINGS XXXXXX1234 REF #IB0X ON 04/29/26"
      "04/24/2026","22.15","*","","PURCHASE RETURN AUTHORIZED ON 04/23 LOWES #00907 DAYTON OH S38 CARD 1111"
      "04/17/2026","-950.00","*","1042","CHECK # 1042"
      "04/15/2026","1800.00","*","","WIDGETS INC DIR DEP 260415 JANE DOE"
      "04/07/2026","-84.50","*","","PURCHASE AUTHORIZED ON 04/06 LOWES #00907 DAYTON OH P00 CARD 1111"
      "04/03/2026","-60.00","*","","ATM WITHDRAWAL AUTHORIZED ON 04/03 1 MAIN ST DAYTON OH"
citi_card:
  accounts: {card: credit_card}
  spending: 197.10
  income: 0
  files:
    card: |
      Status,Date,Description,Debit,Credit,Member Name
      Pending,04/29/2026,"NOODLE BAR DAYTON OH",31.00,,JANE DOE
      Cleared,04/25/2026,"AUTOPAY 999990000012345RAUTOPAY AUTO-PMT",,-612.44,JANE DOE
      Cleared,04/19/2026,"COSTCO WHSE #1185 DAYTON OH",,-25.00,JANE DOE
      Cleared,04/13/2026,"COSTCO WHSE #1185 DAYTON OH",210.00,,JANE DOE
      Cleared,04/04/2026,"INTEREST CHARGED TO STANDARD PURCH",12.10,,JANE DOE
capital_one_360:
  accounts: {chk: checking}
  spending: 143.20
  income: 2100.19
  files:
    chk: |
      Account Number,Transaction Description,Transaction Date,Transaction Type,Transaction Amount,Balance
      1234,Monthly Interest Paid,04/30/26,Credit,0.19,2156.99
      1234,Withdrawal to 360 Performance Savings XXXXXXX9876,04/22/26,Debit,500.00,2156.80
      1234,Withdrawal from CAPITAL ONE CRCARDPMT,04/20/26,Debit,300.00,2656.80
      1234,Deposit from WIDGETS INC PAYROLL,04/15/26,Credit,2100.00,2956.80
      1234,Debit Card Purchase - KROGER 412 DAYTON OH,04/09/26,Debit,43.20,856.80
      1234,Withdrawal from CITY POWER BILLPAY,04/03/26,Debit,100.00,900.00
amex_card:
  accounts: {card: credit_card}
  spending: 468.75
  income: 0
  files:
    card: |
      Date,Description,Card Member,Account #,Amount,Extended Details,Appears On Your Statement As,Address,City/State,Zip Code,Country,Reference,Category
      04/26/2026,MOBILE PAYMENT - THANK YOU,JANE DOE,-41007,-900.00,MOBILE PAYMENT - THANK YOU,MOBILE PAYMENT - THANK YOU,,,,,'320261160001',
      04/20/2026,AMEX DINING CREDIT,JANE DOE,-41007,-10.00,AMEX DINING CREDIT,AMEX DINING CREDIT,,,,,'320261100002',Fees & Adjustments-Fees & Adjustments
      04/14/2026,DELTA AIR LINES,JANE DOE,-41007,412.60,"DELTA AIR LINES
      Ticket Number: 006",DELTA AIR LINES,1 AIRPORT RD,"ATLANTA
      GA",30320,UNITED STATES,'320261040003',Travel-Airline
      04/05/2026,AplPay NOODLE BAR DAYTON OH,JANE DOE,-41007,66.15,NOODLE BAR,AplPay NOODLE BAR DAYTON OH,2 MAIN ST,"DAYTON
      OH",45402,UNITED STATES,'320260950004',Restaurant-Restaurant
discover_card:
  accounts: {card: credit_card}
  spending: 110.00
  income: 0
  files:
    card: |
      Trans. Date,Post Date,Description,Amount,Category
      04/02/2026,04/02/2026,"KROGER #412 DAYTON OH",95.00,"Supermarkets"
      04/10/2026,04/10/2026,"SHOE SHED DAYTON OH",70.00,"Merchandise"
      04/16/2026,04/16/2026,"SHOE SHED DAYTON OH",-35.00,"Payments and Credits"
      04/21/2026,04/21/2026,"CASHBACK BONUS REDEMPTION PYMT/STMT CRDT",-20.00,"Awards and Rebate Credits"
      04/24/2026,04/24/2026,"DIRECTPAY FULL BALANCESEE DETAILS OF YOUR NEXT DIRECTPAY BELOW",-388.12,"Payments and Credits"
us_bank_checking_and_card:
  accounts: {chk: checking, card: credit_card}
  spending: 1337.00
  income: 2200.00
  files:
    chk: |
      "Date","Transaction","Name","Memo","Amount"
      "2026-04-01","DEBIT","ELECTRONIC WITHDRAWAL OAK MORTGAGE","Download from usbank.com. OAK MORTGAGE","-1200.00"
      "2026-04-08","1051","CHECK","Download from usbank.com.","-45.00"
      "2026-04-15","CREDIT","ELECTRONIC DEPOSIT WIDGETS INC","Download from usbank.com. WIDGETS INC","2200.00"
      "2026-04-23","DEBIT","WEB AUTHORIZED PMT CARDMEMBER SERV","Download from usbank.com. CARDMEMBER SERV","-150.00"
    card: |
      "Date","Transaction","Name","Memo","Amount"
      "2026-04-06","DEBIT","FUEL STOP DAYTON OH","24692166; 05541; ; ; ;","-92.00"
      "2026-04-22","CREDIT","INTERNET PAYMENT THANK YOU","WEB AUTOMTC; 00300; ; ; ;","150.00"
ally_checking_and_savings:
  accounts: {chk: checking, sav: savings}
  spending: 325.00
  income: 1731.08
  files:
    chk: |
      Date, Time, Amount, Type, Description
      2026-04-28,01:10:44,-75.00,Withdrawal,CITY WATER UTIL PMT
      2026-04-17,09:02:10,-250.00,Withdrawal,Requested transfer to ALLY BANK Savings account XXXXXX4321
      2026-04-16,14:31:00,-250.00,Withdrawal,BRIGHT DAYCARE TUITION
      2026-04-15,02:15:09,1700.00,Deposit,WIDGETS INC PAYROLL
    sav: |
      Date, Time, Amount, Type, Description
      2026-04-25,23:40:01,31.08,Deposit,Interest Paid
      2026-04-17,09:02:10,250.00,Deposit,Requested transfer from ALLY BANK Spending account XXXXXX8765
apple_card_installments:
  accounts: {card: credit_card}
  spending: 123.42
  income: 0
  files:
    card: |
      Transaction Date,Clearing Date,Description,Merchant,Category,Type,Amount (USD),Purchased By
      04/30/2026,04/30/2026,"MONTHLY INSTALLMENTS (5 OF 24)","Monthly Installments (5 Of 24)","Installment","Installment","41.62","Jane Doe"
      04/27/2026,04/27/2026,"ACH DEPOSIT INTERNET TRANSFER FROM ACCOUNT ENDING IN 1122","Ach Deposit Internet Transfer From Account Ending In 1122","Payment","Payment","-310.00","Jane Doe"
      04/19/2026,04/19/2026,"DAILY CASH ADJUSTMENT","Daily Cash Adjustment","Debit","Debit","0.80","Jane Doe"
      04/18/2026,04/19/2026,"SHOE SHED 2 MAIN ST (RETURN)","Shoe Shed (return)","Credit","Credit","-40.00","Jane Doe"
      04/06/2026,04/07/2026,"SHOE SHED 2 MAIN ST","Shoe Shed","Shopping","Purchase","121.00","Jane Doe"
credit_union_shares:
  accounts: {chk: checking}
  spending: 431.25
  income: 1500.55
  files:
    chk: |
      Account Name : Free Checking
      Account Number : 000123K0090
      Date Range : 04/01/2026-04/30/2026
      Transaction Number,Date,Description,Memo,Amount Debit,Amount Credit,Balance,Check Number,Fees
      "9006",04/30/2026,"Deposit Dividend","Annual Percentage Yield Earned 0.25%",,0.55,1969.30,,0.00
      "9005",04/24/2026,"Withdrawal Home Banking","Transfer To Share 0001",-100.00,,1968.75,,0.00
      "9004",04/20/2026,"Withdrawal Home Banking","Transfer To Loan 0030",-350.00,,2068.75,,0.00
      "9003",04/15/2026,"Deposit ACH WIDGETS INC","TYPE: PAYROLL",,1500.00,2418.75,,0.00
      "9002",04/09/2026,"Withdrawal Debit Card","KROGER #412 DAYTON OH",-81.25,,918.75,,0.00
      "9001",04/01/2026,"COMMENT","Thank you for being a member",,,1000.00,,0.00
paypal:
  accounts: {paypal: checking}
  spending: 39.99
  income: 96.52
  files:
    paypal: |
      "Date","Time","TimeZone","Name","Type","Status","Currency","Gross","Fee","Net","Transaction ID","Balance","Balance Impact"
      "04/03/2026","10:01:02","PDT","Game Shop","General Authorization","Completed","USD","-54.99","0.00","-54.99","1A","0.00","Memo"
      "04/03/2026","10:05:02","PDT","Game Shop","Express Checkout Payment","Completed","USD","-54.99","0.00","-54.99","2B","-54.99","Debit"
      "04/03/2026","10:05:02","PDT","","Bank Deposit to PP Account ","Pending","USD","54.99","0.00","54.99","3C","0.00","Credit"
      "04/14/2026","08:00:00","PDT","Lee Client","General Payment","Completed","USD","100.00","-3.48","96.52","4D","96.52","Credit"
      "04/18/2026","12:30:00","PDT","Game Shop","Payment Refund","Completed","USD","15.00","0.00","15.00","5E","111.52","Credit"
      "04/21/2026","09:00:00","PDT","","General Withdrawal","Completed","USD","-111.52","0.00","-111.52","6F","0.00","Debit"
venmo:
  accounts: {venmo: checking}
  spending: 64.00
  income: 120.00
  files:
    venmo: |
      Account Statement - (@Jane-Doe) ,,,,,,,,,,,,,,,,
      Account Activity,,,,,,,,,,,,,,,,
      ,ID,Datetime,Type,Status,Note,From,To,Amount (total),Amount (tip),Amount (fee),Funding Source,Destination,Beginning Balance,Ending Balance,Statement Period Venmo Fees,Disclaimer
      ,,,,,,,,,,,,,$50.00,,,
      ,401,2026-04-04T18:20:11,Payment,Complete,Pizza,Jane Doe,Sam Friend,- $24.00,,,Venmo balance,,,,,
      ,402,2026-04-11T09:00:45,Payment,Complete,Guitar lessons,Lee Pupil,Jane Doe,+ $120.00,,,,Venmo balance,,,,
      ,403,2026-04-16T12:12:12,Charge,Complete,Tickets,Kim Pal,Jane Doe,- $40.00,,,Venmo balance,,,,,
      ,404,2026-04-20T08:30:00,Standard Transfer,Issued,,,,- $100.00,,,,Chase *1122,,,,
      ,,,,,,,,,,,,,,$6.00,$0.00,"In case of errors or questions,
      contact us."
mint:
  accounts: {Checking: checking, Visa: credit_card}
  spending: 1190.00
  income: 2400.00
  files:
    all: |
      "Date","Description","Original Description","Amount","Transaction Type","Category","Account Name","Labels","Notes"
      "4/28/2026","Visa","VISA EPAY","300.00","debit","Credit Card Payment","Checking","",""
      "4/27/2026","Payment","PAYMENT RECEIVED","300.00","credit","Credit Card Payment","Visa","",""
      "4/19/2026","Amazon","AMZN Mktp US","30.00","credit","Shopping","Visa","",""
      "4/15/2026","Widgets","WIDGETS INC PPD","2400.00","credit","Paycheck","Checking","",""
      "4/12/2026","Amazon","AMZN Mktp US*1A2","120.00","debit","Shopping","Visa","",""
      "4/01/2026","Zelle Transfer","ZELLE TRANSFER TO PAT LANDLORD","1100.00","debit","Mortgage & Rent","Checking","",""
monarch:
  accounts: {Checking: checking, Savings: savings, Visa: credit_card, Auto Loan: loan}
  spending: 525.00
  income: 3004.10
  files:
    all: |
      Date,Merchant,Category,Account,Original Statement,Notes,Amount,Tags
      2026-04-30,Ally,Interest,Savings,Interest Paid,,4.10,
      2026-04-26,Honda Finance,Auto Payment,Checking,HONDA PMT 8001,,-380.00,
      2026-04-27,Honda Finance,Transfer,Auto Loan,PAYMENT,,380.00,
      2026-04-22,Ally,Transfer,Checking,ALLY BANK P2P,,-600.00,
      2026-04-24,Chase,Transfer,Savings,ACH FROM JPMORGAN,,600.00,
      2026-04-18,Manual,Balance Adjustments,Savings,,,12.00,
      2026-04-15,Widgets,Paychecks,Checking,WIDGETS PAYROLL,,3000.00,
      2026-04-10,Kroger,Groceries,Visa,KROGER #412,,-145.00,
ynab_two_accounts:
  accounts: {Checking: checking, Visa: credit_card}
  spending: 135.00
  income: 2000.00
  files:
    all: |
      "Account","Flag","Date","Payee","Category Group/Category","Category Group","Category","Memo","Outflow","Inflow","Cleared"
      "Visa","","04/01/2026","Starting Balance","","","","",$700.00,$0.00,"Reconciled"
      "Checking","","04/01/2026","Starting Balance","Inflow: Ready to Assign","Inflow","Ready to Assign","",$0.00,$3000.00,"Reconciled"
      "Checking","","04/15/2026","Widgets","Inflow: Ready to Assign","Inflow","Ready to Assign","",$0.00,$2000.00,"Cleared"
      "Visa","","04/17/2026","Noodle Bar","Fun: Dining Out","Fun","Dining Out","",$90.00,$0.00,"Cleared"
      "Checking","","04/18/2026","Sam Friend","Fun: Dining Out","Fun","Dining Out","his half",$0.00,$45.00,"Cleared"
      "Checking","","04/23/2026","Transfer : Visa","","","","",$700.00,$0.00,"Cleared"
      "Visa","","04/23/2026","Transfer : Checking","","","","",$0.00,$700.00,"Cleared"
      "Visa","","04/28/2026","Corner Grocer","Needs: Groceries","Needs","Groceries","",$90.00,$0.00,"Uncleared"
      "Checking","","04/30/2026","Reconciliation Balance Adjustment","Inflow: Ready to Assign","Inflow","Ready to Assign","",$0.00,$3.17,"Reconciled"
schwab_checking:
  accounts: {chk: checking}
  spending: 163.00
  income: 2750.90
  files:
    chk: |
      "Date","Status","Type","CheckNumber","Description","Withdrawal","Deposit","RunningBalance"
      "04/30/2026","Posted","INTADJUST","","Interest Paid","","$0.90","$3,587.90"
      "04/30/2026","Posted","ATMREBATE","","ATM Fee Rebate","","$3.00","$3,587.00"
      "04/21/2026","Posted","TRANSFER","","Funds Transfer to Brokerage -4455","$1,000.00","","$3,584.00"
      "04/15/2026","Posted","ACH","","WIDGETS INC PAYROLL","","$2,750.00","$4,584.00"
      "04/08/2026","Posted","ATM","","CORNER STORE ATM DAYTON","$103.00","","$1,834.00"
      "04/02/2026","Posted","VISA","","AIRPORT TRANSFER SHUTTLE","$63.00","","$1,937.00"
