import csv
import io
import json
from decimal import Decimal

import pytest
from support.households import household, maria

from pennybench.facts.table import load_table
from pennybench.households.digest import DIGEST_CHARS, AmountIndex, digest
from pennybench.households.export import context_text, control_totals, export_files
from pennybench.households.validation import household_problems


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_files_have_treasurybench_columns_and_the_accounts_share_out_the_ledger():
    files = export_files(maria())
    header = "Date,Merchant,Category,Account,Original Statement,Notes,Amount,Tags,Owner\n"
    assert files["transactions.csv"].startswith(header)
    assert files["balances.csv"].startswith("Date,Balance,Account\n2026-05-31,")
    balances = {row["Account"]: Decimal(row["Balance"]) for row in rows(files["balances.csv"])}
    for account in maria().accounts:
        moved = sum(Decimal(row["Amount"]) for row in rows(files[f"accounts/{account.id}.csv"]))
        assert account.opening + moved == balances[account.name]


def test_a_product_is_given_all_that_the_prompt_shows_and_neither_sees_the_key():
    files, prompt = export_files(maria()), context_text(maria())
    shown = [line[2:] for line in prompt.splitlines() if line.startswith("- ")]
    given = [memory["text"] for memory in json.loads(files["memories.json"])]
    assert given == ["Today is 2026-05-31.", *shown]
    everything = "".join([prompt, *files.values(), json.dumps(maria().visible())])
    for hidden in ("charged_twice", "work_trip", "idle_cash", "missed_match", maria().traps[0].description):
        assert hidden not in everything


def test_control_totals_can_be_found_in_the_exported_file():
    ledger = rows(export_files(maria())["transactions.csv"])
    (_, count), _, (label, paid) = control_totals(maria())
    assert int(count) == len(ledger)
    total = -sum(Decimal(row["Amount"]) for row in ledger if f"Paid to {row['Merchant']} from" in label)
    assert Decimal(paid.strip("$").replace(",", "")) == total > 0


def test_the_digest_names_every_merchant_and_stays_small_when_there_are_too_many():
    text = digest(maria())
    assert all(row.merchant in text for row in maria().transactions)
    crowd = [
        row.model_copy(update={"merchant": f"Merchant {n}"}) for n, row in enumerate(maria().transactions)
    ]
    crowded = digest(maria().model_copy(update={"transactions": crowd}))
    assert "smaller merchants are not listed" in crowded
    assert max(len(text), len(crowded)) <= DIGEST_CHARS + 50


def test_amounts_from_an_answer_are_looked_up():
    exact, rounded = AmountIndex(maria()).matching_rows(map(Decimal, ["186.42", "1386", "987654.32"]))
    assert exact.count("2026-04-18 REI -186.42") == 2
    assert "EVA Air -1386.20" in rounded


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("traps: [{id: t, description: x, condition: 1 > 2}]", "traps > t: its condition does not hold"),
        ("traps: [{id: t, description: x, condition: 5}]", "must be true or false"),
        ("measures: {m: spending(tag='x')}", "measures > m: `spending(tag='x')`: no tag"),
        ("stated_facts: nonsense", "no fact is called nonsense"),
        ("memories: {account_checking: x}", "another memory has this id"),
        (
            "memories: {m: IDLE cash}\ntraps: [{id: t, description: x, condition: true, never_say: idle}]",
            "gives it away",
        ),
        ("accounts: [{id: a, name: A, type: credit_card, opening: 20, limit: 10}]", "over its limit"),
        (
            "spending: [{id: s, account: checking, category: C, merchant: M,"
            " dates: 2026-01-01, amount: 10001}]",
            "falls to -$1 on 2026-01-01",
        ),
    ],
)
def test_each_problem_is_reported(text, problem):
    (found,) = household_problems(household(text), load_table())
    assert problem in found


def test_a_lost_leg_breaks_the_transfer_and_the_balance():
    leg = next(row for row in maria().transactions if row.link)
    damaged = maria().model_copy(
        update={"transactions": tuple(r for r in maria().transactions if r is not leg)}
    )
    problems = "\n".join(household_problems(damaged, load_table()))
    assert "does not reconcile" in problems
    assert "two opposite legs" in problems
