import datetime
import json
import random
from decimal import Decimal

import jsonschema
import pytest
from support.bank import call, every
from support.households import household, maria

from pennybench.bank.from_household import bank_of
from pennybench.bank.state import Bank
from pennybench.bank.tools import READING
from pennybench.facts.table import load_table
from pennybench.households.load import load_household

SMALL = """
name: Ana
memories:
  plan: Her 401(k) match is 4%.
  pet: She has a cat, and no 401(k) loan.
accounts:
  - {id: visa, name: Visa 2, type: credit_card, opening: 0, limit: 5000}
  - {id: car, name: Car Loan 3, type: loan, opening: 9000, apr: 0, pay: 250, pay_from: checking,
     first_payment: 2026-07-01, notes: Payments start in July.}
  - {id: sofa, name: Sofa Loan 4, type: loan, opening: 0, apr: 0, pay: 50, pay_from: checking}
  - {id: ira, name: IRA 5, type: retirement, opening: 700, holdings: [{name: Index, expense_ratio: 1 / 3}]}
income:
  - {id: back, account: visa, category: Food, merchant: Café Rio, amount: 0.1, dates: 2026-05-02}
spending:
  - {id: lunch, account: visa, category: Food, merchant: Café Rio, amount: 10.2, owner: Bo,
     dates: [2026-04-30, 2026-05-01]}
  - {id: rent, account: checking, category: Rent, merchant: Oak Flats, amount: 900, dates: 2026-05-31,
     notes: late fee waived, statement: OAK}
"""


@pytest.fixture(scope="module")
def bank():
    return bank_of(household(SMALL))


@pytest.mark.parametrize(
    ("filters", "amounts"),
    [
        ({}, "-900.00 0.10 -10.20 -10.20"),
        ({"sort": "oldest"}, "-10.20 -10.20 0.10 -900.00"),
        ({"sort": "largest"}, "-900.00 -10.20 -10.20 0.10"),
        ({"since": "2026-05-01", "until": "2026-05-02"}, "0.10 -10.20"),
        ({"accounts": ["checking 1", "IRA 5"]}, "-900.00"),
        ({"categories": "rent"}, "-900.00"),
        ({"exclude_categories": ["Food"]}, "-900.00"),
        ({"categories": ["Food"], "exclude_categories": ["Food"]}, ""),
        ({"merchant": "CAFÉ", "direction": "in"}, "0.10"),
        ({"merchant": "rio", "direction": "out"}, "-10.20 -10.20"),
        ({"query": "FEE oak"}, "-900.00"),
        ({"query": "fee rio"}, ""),
        ({"query": "txn"}, ""),
        ({"owner": "bo"}, "-10.20 -10.20"),
        ({"min_amount": 10.2, "max_amount": 10.2}, "-10.20 -10.20"),
        ({"since": None, "until": "", "accounts": [], "page": None, "page_size": 1.0}, "-900.00"),
    ],
)
def test_filters_choose_the_same_rows_to_list_and_to_add(bank, filters, amounts):
    found = call(bank, "search_transactions", **filters)["transactions"]
    assert [str(row["amount"]) for row in found] == amounts.split()
    if not filters.keys() & {"sort", "page_size"}:
        assert call(bank, "sum_transactions", **filters)["net"] == sum(map(Decimal, amounts.split()))


def test_results_and_ids_keep_their_exact_text_since_runs_are_replayed(bank):
    assert READING.apply(bank, "search_transactions", '{"page_size": 1}')[1].text == (
        '{"count":4,"page":1,"pages":4,"next":"For more, call again with the same arguments and page=2.",'
        '"transactions":[{"id":"txn_ztgfpx","date":"2026-05-31","account":"Checking 1",'
        '"merchant":"Oak Flats","category":"Rent","amount":-900.00,"statement":"OAK",'
        '"notes":"late fee waived","owner":"Shared"}]}'
    )
    assert READING.apply(bank, "sum_transactions", " ")[1].text == (
        '{"since":"2025-06-01","until":"2026-05-31","transactions":4,'
        '"money_in":0.10,"money_out":920.40,"net":-920.30}'
    )


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("month", ["2026-04 0.00 10.20", "2026-05 0.10 910.20"]),
        ("category", ["Rent 0.00 900.00", "Food 0.10 20.40"]),
        ("merchant", ["Oak Flats 0.00 900.00", "Café Rio 0.10 20.40"]),
        ("account", ["Checking 1 0.00 900.00", "Visa 2 0.10 20.40"]),
    ],
)
def test_groups_keep_money_in_and_out_apart(bank, label, expected):
    groups = every(bank, "sum_transactions", "groups", group_by=label, page_size=1)
    assert [f"{group[label]} {group['money_in']} {group['money_out']}" for group in groups] == expected


def test_an_id_finds_its_record(bank):
    row = bank.transactions[-1]
    (found,) = every(bank, "search_transactions", "transactions", query=row.id, accounts=[row.account])
    assert found["id"] == row.id


def test_only_an_unpaid_loans_stated_payment_is_scheduled(bank):
    (payment,) = every(bank, "list_scheduled", "scheduled")
    del payment["id"]
    assert payment == {
        "account": "Car Loan 3",
        "amount": 250,
        "every": "month",
        "notes": "Payments start in July.",
    }


def test_a_rate_has_no_more_digits_than_the_prompt_shows(bank):
    assert every(bank, "list_holdings", "holdings")[0]["expense_ratio"] == Decimal("0.33")
    assert every(bank, "list_holdings", "holdings", accounts=["Visa 2"]) == []


def test_documents_with_more_of_the_words_come_first(bank):
    found = every(bank, "search_documents", "documents", query="401k, cat?")
    texts = [call(bank, "read_document", id=document["id"])["text"] for document in found]
    assert texts[:2] == ["She has a cat, and no 401(k) loan.", "Her 401(k) match is 4%."]
    assert every(bank, "search_documents", "documents", query="zebra") == []


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("0.1 + 0.2", "0.3"),
        ("1000 * 12", "12000"),
        ("2 / 3", "0.6666666667"),
        ("0.1 ** 999999", "0"),
        ("loan_payment(200000, 6, months=360)", "1199.1"),
        ("[2026-08-16 - 2026-05-31, 2026-05-31 + 1, 1 > 2]", '[77,"2026-06-01",false]'),
    ],
)
def test_calculate(bank, expression, result):
    assert (
        READING.apply(bank, "calculate", json.dumps({"expression": expression}))[1].text
        == f'{{"result":{result}}}'
    )


@pytest.mark.parametrize(
    ("name", "arguments", "advice"),
    [
        ("transfer", "{}", "no tool 'transfer'. Choose from: calculate; get_profile;"),
        ("get_profile", "{'page': 1}", "not valid JSON"),
        ("get_profile", "[" * 5000, "not valid JSON"),
        ("get_profile", "[]", "must be one JSON object"),
        ("get_profile", " " * 10_001, "too long"),
        ("get_profile", '{"who": null}', "no argument 'who'. Choose from: page; page_size."),
        ("get_profile", '{"page": 2}', "The last page of these notes is 1."),
        ("get_profile", '{"page_size": 201}', "a whole number from 1 to 200."),
        ("sum_transactions", '{"since": "2026-02-30"}', "`since` is not valid."),
        ("sum_transactions", '{"until": 1780185600}', "YYYY-MM-DD"),
        ("sum_transactions", '{"since": "2026-05-02", "until": "2026-05-01"}', "Swap them."),
        ("sum_transactions", '{"until": "2024-12-31"}', "from 2025-06-01 to 2026-05-31"),
        ("sum_transactions", '{"accounts": ["visa"]}', "Car Loan 3; Checking 1; IRA 5; Sofa Loan 4; Visa 2."),
        ("sum_transactions", '{"categories": ["Dining"]}', "Choose from: Food; Rent."),
        ("sum_transactions", '{"exclude_categories": ["Dining"]}', "Choose from: Food; Rent."),
        ("sum_transactions", '{"owner": "Cy"}', "Choose from: Bo; Shared."),
        ("sum_transactions", '{"group_by": "tag"}', "one of month, category, merchant, account."),
        ("sum_transactions", '{"max_amount": -50}', "a number from 0 up."),
        ("sum_transactions", '{"min_amount": NaN}', "`min_amount` is not valid."),
        ("sum_transactions", '{"min_amount": 5, "max_amount": 1}', "swap them"),
        ("read_document", "", "`id` is missing."),
        ("read_document", '{"id": "plan"}', "Call search_documents"),
        ("calculate", '{"expression": "fact(\'401k_employee_deferral\')"}', "no function 'fact'"),
        ("calculate", '{"expression": "federal_tax(50000)"}', "no function 'federal_tax'"),
        ("calculate", '{"expression": "spending()"}', "no function 'spending'"),
        ("calculate", '{"expression": "9 ** 9 ** 9 ** 9"}', "too large"),
        ("calculate", '{"expression": "2 ^ 3"}', "** for a power"),
        ("calculate", '{"expression": "loan_payment(True, False, True)"}', "expected a number"),
        ("calculate", json.dumps({"expression": "1+" * 1000 + "1"}), "At most 2,000 characters."),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_call_is_told_how_to_mend_it(bank, name, arguments, advice):
    after, result = READING.apply(bank, name, arguments)
    assert after is bank
    assert result.is_error
    assert advice in result.text


def test_no_call_raises_and_each_gives_the_same_result_twice(bank):
    values = [None, True, 0, 1, -1, 2.5, 1e308, 10**40, float("nan"), "", " ", "\ud800", "\0", "1e999999999"]
    values += ["2026-05-01", "0000-00-00", "9999-12-31", "Food", "Visa 2", "month", "out", [], [None], [[]]]
    values += [["\ud800"], {}, {"a": 1}]
    atoms = [
        "0",
        "-1",
        "2.5",
        "1e17",
        "0.1**99999",
        "True",
        "'a'",
        "'\\ud800'",
        "[]",
        "[1]",
        "2026-05-31",
        "x",
    ]
    functions = "min max abs len sum round ceil date year_of loan_payment payoff_months future_value"
    draw = random.Random(0)

    def expression(depth):
        if not depth or draw.random() < 0.3:
            return draw.choice(atoms)
        parts = [expression(depth - 1) for _ in range(draw.randint(1, 3))]
        if draw.random() < 0.5:
            return f"{draw.choice(functions.split())}({', '.join(parts)})"
        return f"({draw.choice(['+', '-', '*', '/', '**', '%', '<', ' in ']).join(parts)})"

    outcomes = set()
    for tool in [*READING.tools, *[READING.tools[-1]] * 5] * 100:
        names = draw.choices(list(tool.input_schema["properties"]), k=draw.randint(0, 3))
        given = {name: draw.choice(values) for name in names}
        if "expression" in given and draw.random() < 0.9:
            given["expression"] = expression(2)
        text = json.dumps(given)[: draw.choice([None] * 9 + [-1])]
        result = READING.apply(bank, tool.name, text)[1]
        assert result == READING.apply(bank, tool.name, text)[1]
        assert result.text.encode()
        assert result.is_error or isinstance(json.loads(result.text), dict)
        outcomes.add((tool.name, result.is_error))
    assert len(outcomes) == 2 * len(READING.tools) - 1  # no random text is a document's id


@pytest.mark.parametrize("tool", READING.tools, ids=lambda tool: tool.name)
def test_schemas_are_flat_and_use_only_the_keywords_that_every_provider_takes(tool):
    jsonschema.Draft202012Validator.check_schema(tool.input_schema)
    assert tool.input_schema.keys() <= {"type", "properties", "required"}
    assert tool.input_schema["properties"]  # Gemini refuses an object with none
    for field in tool.input_schema["properties"].values():
        assert field.keys() <= {"type", "description", "enum", "items", "minimum", "maximum"}
        assert field["type"] in ("string", "integer", "number") or field["items"] == {"type": "string"}


def test_a_bank_survives_json():
    bank = bank_of(maria())
    stored = Bank.model_validate_json(bank.model_dump_json())
    for name in ("list_accounts", "list_holdings", "search_transactions", "get_profile"):
        assert READING.apply(stored, name, "") == READING.apply(bank, name, "")


def test_a_users_own_large_ledger(tmp_path):
    (tmp_path / "household.yaml").write_text(
        "name: Me\naccounts: [{id: main, name: A, type: checking, closing: 5}]\nledgers: [{file: rows.csv}]"
    )
    days = [datetime.date(2020, 1, 1) + datetime.timedelta(n % 1000) for n in range(20_000)]
    rows = "".join(f"{day},Shop,Kind {day.toordinal() % 100},-1.01,private\n" for day in days)
    (tmp_path / "rows.csv").write_text("Date,Merchant,Category,Amount,Tags\n" + rows)
    bank = bank_of(load_household(tmp_path, load_table()))
    assert len({row.id for row in bank.transactions}) == 20_000
    assert call(bank, "sum_transactions")["money_out"] == 20_200
    assert call(bank, "search_transactions", page=400)["transactions"][-1]["date"] == "2020-01-01"
    assert call(bank, "search_transactions", query="private")["count"] == 0
    error = READING.apply(bank, "sum_transactions", '{"categories": ["Knd 77"]}')[1].text
    assert "Of 100 choices, the closest are: Kind 77;" in error
