import datetime
from decimal import Decimal

import pytest

from pennybench.base.errors import InputError
from pennybench.facts.table import load_table
from pennybench.households.load import load_household
from pennybench.households.measures import Measures
from pennybench.households.validation import household_problems

EXPECTED = [
    (datetime.date(2026, 4, 3), "Café", Decimal("-1234.56"), "spending"),
    (datetime.date(2026, 4, 15), "Acme", Decimal("2150.00"), "income"),
    (datetime.date(2026, 4, 17), "Aldi", Decimal("-12.00"), "spending"),
]


@pytest.fixture
def load(tmp_path):
    def load(text, settings="", encoding="utf-8", variant=0):
        (tmp_path / "bank.csv").write_bytes(text.encode(encoding))
        (tmp_path / "household.yaml").write_text(
            "name: Home\naccounts: [{id: main, name: Main, type: checking, closing: 100}]\n"
            f"ledgers: [{{file: bank.csv, {settings}}}]"
        )
        return load_household(tmp_path, load_table(), variant)

    return load


def ledger(
    dates=("2026-04-03", "2026-04-15", "2026-04-17"), amounts=("-1234.56", "2150", "-12"), header="Amount"
):
    rows = map(";".join, zip(dates, ("Café", "Acme", "Aldi"), amounts, strict=True))
    return "\r\n".join([f"Date;Description;{header}", *rows])


def rows_of(household):
    return [(row.date, row.merchant, row.amount, row.kind) for row in household.transactions]


@pytest.mark.parametrize(
    "text",
    [
        ledger(),
        "My bank\r\n\r\n" + ledger() + "\r\n;;\r\nTotal;;903.44",
        ledger(amounts=("($1,234.56)", "$2,150.00", "(12.00)")),
        ledger(amounts=("-1.234,56", "+2.150,00", "12,00-")),
        ledger(amounts=("−1 234.56 USD", "2 150", "$-12")),
        ledger(amounts=("1234.56;", ";2150", "12;0.00"), header="Debit;Credit"),
        ledger(amounts=("-1234.56;", ";2150", "-12;"), header="Withdrawals;Deposits"),
        ledger(amounts=("1234.56;debit", "2150;credit", "12;debit"), header="Amount;Transaction Type"),
        ledger(amounts=("1234.56;DR", "2150;CR", "12;DR"), header="Amount;Type"),
        ledger(amounts=("-1234.56;Withdrawal", "2150;Deposit", "-12;Withdrawal"), header="Amount;Type"),
        ledger(amounts=("-1.23456E+03", "2150", "-12")),
        ledger(dates=("4/3/26", "4/15/26", "4/17/26")),
        ledger(dates=("03.04.2026", "15.04.2026", "17.04.2026")),
        ledger(dates=("Apr 3, 2026", "15-Apr-26", "17 April 2026")),
        ledger(dates=("20260403", "2026/4/15", "2026-04-17T09:30:00Z")),
        ledger(dates=("46115", "46127", "46129")),
    ],
)
def test_a_ledger_reads_the_same_however_it_was_saved(load, text):
    assert rows_of(load(text)) == EXPECTED


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_any_usual_encoding_is_read(load, encoding):
    assert rows_of(load(ledger(), encoding=encoding)) == EXPECTED


@pytest.mark.parametrize(
    ("text", "setting", "first_row"),
    [
        (ledger(dates=("3/4/26", "5/4/26", "7/4/26")), "dates: day_first", EXPECTED[0]),
        (ledger(amounts=("1234.56", "-2150", "12")), "spending: positive", EXPECTED[0]),
        (
            ledger(amounts=("-1,234", "2", "-12")),
            "decimal_mark: point",
            (*EXPECTED[0][:2], -1234, "spending"),
        ),
    ],
)
def test_an_ambiguous_ledger_names_the_setting_that_decides_it(load, text, setting, first_row):
    with pytest.raises(InputError, match=rf"bank\.csv.*`{setting}`"):
        load(text)
    assert rows_of(load(text, setting))[0] == first_row


@pytest.mark.parametrize(
    "text",
    [
        ledger(dates=("4/13/26", "15/4/26", "4/17/26")),
        ledger(dates=("2026-04-03", "April 15", "2026-04-17")),
        ledger(amounts=("-1.50", "pending", "-12")),
        ledger(amounts=("-1.50", "2,50", "-12")),
        ledger(amounts=("1.50;credit", "25;check", "12;debit"), header="Amount;Type"),
    ],
)
def test_a_bad_cell_is_named_by_its_line(load, text):
    with pytest.raises(InputError, match=r"bank\.csv, line 3"):
        load(text)


def test_refunds_net_out_and_card_payments_are_not_spending(load):
    household = load(
        "Date,Payee,Category,Amount\n2026-04-01,Shop,Clothes,-80\n2026-04-02,Shop,Clothes,30\n"
        "2026-04-03,Visa,Credit Card Payment,-500\n2026-04-04,Acme,Paycheck,900\n2026-04-05,Aldi,Food,-20"
    )
    measures = Measures(household, load_table())
    assert [measures.evaluate(name) for name in ("spending()", "income()", "balance('main')")] == [
        70,
        900,
        100,
    ]
    assert household_problems(household, load_table()) == []


def test_a_reversed_debit_is_money_back(load):
    text = ledger(amounts=("-80;debit", "80;debit", "-12;debit"), header="Amount;Type")
    assert [row.amount for row in load(text).transactions] == [-80, 80, -12]


def test_one_category_spelled_three_ways_is_one_category(load):
    rows = [f"2026-04-01,Aldi,{name},-10" for name in ("Food", "food.", "Food", "ＦＯＯＤ")]
    household = load("\n".join(["Date,Payee,Category,Amount", *rows]))
    assert Measures(household, load_table()).evaluate("spending(category='Food')") == 40


def test_a_real_ledger_has_no_variants(load):
    with pytest.raises(InputError, match="no variants"):
        load(ledger(), variant=3)
