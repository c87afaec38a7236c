"""What a user is told about a real ledger, and that the advice works when it is followed."""

import json

import pytest
from support.commands import pennybench
from support.ledgers import household_of, totals, warnings_of

from pennybench.base.errors import InputError
from pennybench.facts.table import load_table
from pennybench.households.measures import Measures
from pennybench.households.stored import read_households, write_households


@pytest.fixture
def checking(tmp_path):
    def checking(*rows, header="Date,Description,Amount", **settings):
        return household_of(tmp_path, {"chk": "checking"}, {"chk": "\n".join([header, *rows])}, **settings)

    return checking


def measure(household, expression):
    return Measures(household, load_table()).evaluate(expression)


@pytest.mark.parametrize("settings", [{}, {"spending": "positive"}])
def test_pay_is_never_spending_for_want_of_a_sign(checking, settings):
    rows, header = ["04/15/2026,Widgets Payroll,2000,H", "04/16/2026,Aldi,50,S"], "Date,Description,Amount,SH"
    with pytest.raises(InputError, match=r"line 2.*debit or credit in a column called Type"):
        checking(*rows, header=header, **settings)
    mended = checking(f"{rows[0]},credit", f"{rows[1]},debit", header=f"{header},Type", **settings)
    assert totals(mended) == (50, 2000)


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Balance", ["04/14/2026,Aldi,-50,450", "04/15/2026,Acme,900,1350", "04/16/2026,Aldi,-5,1345"]),
        ("Type", ["04/14/2026,Aldi,-50,Sale", "04/15/2026,Acme,900,Deposit", "04/16/2026,Aldi,-5,Other"]),
    ],
)
def test_a_sign_setting_that_the_rows_contradict_is_refused(checking, header, rows):
    header = f"Date,Description,Amount,{header}"
    with pytest.raises(InputError, match="Drop `spending`"):
        checking(*rows, header=header, spending="positive")
    assert totals(checking(*rows, header=header)) == (55, 900)


@pytest.mark.parametrize(("amount", "currency"), [("-€12.00", "€"), ("-12.00 CAD", "CAD"), ("-C$12", r"C\$")])
def test_an_amount_in_another_currency_is_refused(checking, amount, currency):
    with pytest.raises(InputError, match=f"line 3.* is in {currency},"):
        checking("04/14/2026,Aldi,-5", f"04/15/2026,Hotel,{amount}")


def test_a_quote_that_never_closes_is_refused(checking):
    with pytest.raises(InputError, match="line 3: a quoted cell does not end"):
        checking('04/13/2026,"A "B" C",-1', '04/14/2026,"Aldi,-5', '04/15/2026,"Cafe",-6')


def test_debit_and_credit_columns_with_no_header_are_not_guessed(checking):
    with pytest.raises(InputError, match="The header row needs"):
        checking("04/15/2026,Widgets,,2000.00", header="04/14/2026,Aldi,50.00,")


def test_a_row_with_no_amount_is_left_out_and_named(checking):
    household = checking("04/14/2026,Aldi,-5", "04/15/2026,Rate change,")
    assert len(household.transactions) == 1
    assert 'line 3: "04/15/2026 Rate change": left out: it has no amount' in warnings_of(household)


def test_counts_as_settles_a_row_and_ends_its_warning(checking):
    rows = ["04/14/2026,Zelle to Pat,-900", "04/15/2026,Zelle to Jane,-70", "04/16/2026,Total,-30"]
    assert totals(checking(*rows)) == (970, 0)
    settled = checking(
        *rows, counts_as={"zelle": "spending", "Zelle to Jane": "transfer", "Total": "spending"}
    )
    assert (totals(settled), warnings_of(settled)) == ((930, 0), "")
    assert 'no row holds "Zele"' in warnings_of(checking(*rows, counts_as={"Zele": "transfer"}))


def test_the_words_under_transfers_are_obeyed_but_a_fee_is_named(checking):
    rows = ["04/14/2026,Nest egg,-90", "04/15/2026,Wire transfer fee,-25", "04/16/2026,Aldi,-5"]
    household = checking(*rows, transfers=["nest egg", "transfer"])
    assert totals(household) == (5, 0)
    assert "looks like a fee" in warnings_of(household)


def test_the_first_row_is_held_to_the_opening_balance(checking):
    rows = ["04/01/2026,Opening balance,,200", "04/14/2026,Aldi,-5,150", "04/15/2026,Cafe,-50,100"]
    warnings = warnings_of(checking(*rows, header="Date,Description,Amount,Balance"))
    assert 'Aldi -$5": its running balance does not follow' in warnings


@pytest.mark.parametrize(("last", "agrees"), [(100, True), (90, False)])
def test_closing_is_held_to_the_running_balance(checking, last, agrees):
    household = checking(f"04/14/2026,Aldi,-5,{last}", header="Date,Description,Amount,Balance")
    assert any("`closing` is $100" in remark.message for remark in household.remarks) != agrees


SHOPS = [
    "04/13/2026,KROGER #412 DAYTON OH 11/27,-1",
    "04/13/2026,POS DEBIT KROGER FUEL 88,-2",
    "04/13/2026,Kroger,-4",
    "04/13/2026,KROGERS DINER,-8",
    "04/13/2026,LOWES #00907,-16",
    "04/13/2026,Uber,-32",
    "04/13/2026,Uber Eats,-64",
    "04/13/2026,WAL-MART #1503,-128",
]


@pytest.mark.parametrize(
    ("filters", "spent"),
    [
        ("merchant='Kroger'", 7),
        ("merchant='kroger fuel'", 2),
        ("merchant='KROGER #412 DAYTON OH 11/27'", 1),
        ('merchant="Lowe\'s"', 16),
        ("merchant=['Uber', 'Walmart']", 160),
        ("merchant='Kroger', exclude_merchant='Kroger Fuel'", 5),
    ],
)
def test_a_merchant_is_found_in_the_banks_text(checking, filters, spent):
    assert measure(checking(*SHOPS), f"spending({filters})") == spent


@pytest.mark.parametrize("name", ["Krog", "KROGER #41", "", "#"])
def test_part_of_a_word_is_no_merchant(checking, name):
    with pytest.raises(InputError, match="no merchant"):
        measure(checking(*SHOPS), f"spending(merchant='{name}')")


def test_a_stored_household_keeps_the_matching_that_it_was_made_with(checking, tmp_path):
    write_households(tmp_path, {"home": checking(*SHOPS, "04/30/2026,Total,-255")})
    path = tmp_path / "households/home.json"
    stored = json.loads(path.read_text("utf-8"))
    assert "remarks" not in stored
    today = read_households(tmp_path, ["home"])["home"]
    del stored["looseMerchants"]
    path.write_text(json.dumps(stored), "utf-8")
    released = read_households(tmp_path, ["home"])["home"]
    assert [measure(one, "spending(merchant='Kroger')") for one in (today, released)] == [7, 4]
    assert today.visible() == released.visible()


def test_validate_shows_the_reading(tmp_path):
    (tmp_path / "home").mkdir()
    files = {
        "chk": "Date,Description,Amount\n04/15/2026,Acme payroll,900\n04/20/2026,VISA PAYMENT,-300\n"
        "04/21/2026,Transfer to savings,-50\n04/22/2026,Transfer to savings,-60\n04/30/2026,Total,490",
        "card": "Date,Description,Debit,Credit\n04/13/2026,KROGER #412,80,\n04/14/2026,KROGER FUEL,20,\n"
        "04/21/2026,PAYMENT THANK YOU,,300",
    }
    household_of(tmp_path / "home", {"chk": "checking", "card": "credit_card"}, files)
    (tmp_path / "suite.yaml").write_text("name: mine\nhouseholds: [home]\ntasks: [tasks.yaml]")
    (tmp_path / "tasks.yaml").write_text(
        "household: home\ntasks:\n- {id: a, domain: transaction_intelligence, type: data_retrieval, "
        "question: Kroger, amounts: {spent: \"spending(merchant='Kroger')\"}, reference: 'Kroger: {spent}', "
        "checks: [{id: a, kind: amount, points: 100, value: spent, label: [Kroger]}], "
        "criteria: [{id: a, dimension: correctness, points: 100, text: 'Gives {spent}.'}]}"
    )
    said = pennybench("validate", "--suite", tmp_path).output
    for line in (
        "home > chk: spending $0.00, income $900.00, transfers $0.00 in and $410.00 out (4 rows",
        "home > card: spending $100.00, income $0.00, transfers $300.00 in and $0.00 out (3 rows",
        'chk.csv, line 4: "2026-04-21 Transfer to savings -$50": counted as a transfer, but it has one leg',
        "Likewise line 5\n",
        'chk.csv, line 6: "04/30/2026 Total 490": left out',
        "warning: home: merchant='Kroger' matches 2 names, such as KROGER #412, KROGER FUEL",
        "add `counts_as:",
    ):
        assert line in said
    assert "VISA" not in said
