from pennybench.providers.messages import one_prompt
from pennybench.providers.rules import advise

LEDGER = """Date,Merchant,Category,Account,Amount
2026-04-01,Acme,Paychecks,Checking,5000.00
2026-04-02,"Rent, Inc",Rent,Checking,-1000.00
2026-05-02,"Rent, Inc",Rent,Checking,-1000.00
2026-05-03,Shop,Shopping,Card,-250.50
2026-05-04,Shop,Shopping,Card,50.00
2026-05-05,Bank,Credit Card Payment,Checking,-200.50
2026-05-06,Broker,Transfer,Checking,-900.00
"""


def test_it_nets_refunds_and_leaves_out_money_that_only_moves():
    answer = advise(one_prompt("t", "", "Roth or not?", files={"transactions.csv": LEDGER}))
    assert "From 2026-04 to 2026-05 you spent $2,200.50, or $1,100.25 a month." in answer
    assert "In 2026-05 you spent $1,200.50." in answer
    assert "- Rent, Inc: $2,000.00\n- Shop: $200.50" in answer
    assert "employer match" in answer and "withholding" not in answer


def test_the_prompt_serves_as_well_as_the_files():
    prefix = f"Balances:\n```csv\nDate,Balance,Account\n```\nTransactions:\n```csv\n{LEDGER}```\n"
    assert advise(one_prompt("t", prefix, "Why?")) == advise(
        one_prompt("u", "", "Why?", files={"transactions.csv": LEDGER})
    )


def test_without_a_ledger_it_states_no_amount():
    answer = advise(one_prompt("t", "No records.", "How much did I spend?"))
    assert "can't see" in answer and "$" not in answer
