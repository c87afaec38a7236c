"""Whole exports in the layouts that banks use, against their right totals."""

import csv
from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from support.ledgers import household_of, totals, warnings_of

from pennybench.base.errors import InputError
from pennybench.facts.table import load_table
from pennybench.households.load import load_household
from pennybench.households.validation import household_problems

EXPORTS = Path(__file__).parent / "exports"
FOLDERS = list(csv.DictReader((EXPORTS / "expected.csv").read_text("utf-8").splitlines()))
BANKS, AWKWARD = (
    yaml.safe_load((EXPORTS / name).read_text("utf-8")) for name in ("banks.yaml", "awkward.yaml")
)
CASES = BANKS | AWKWARD


def right_totals(case):
    return Decimal(str(case["spending"])), Decimal(str(case["income"]))


@pytest.mark.parametrize("case", FOLDERS, ids=lambda case: case["case"])
def test_a_households_folder_has_its_totals(case):
    if not case["spending"]:
        with pytest.raises(InputError, match=case["named"]):
            load_household(EXPORTS / case["case"], load_table())
        return
    household = load_household(EXPORTS / case["case"], load_table())
    assert totals(household) == right_totals(case)
    assert case["named"] in warnings_of(household)
    assert household_problems(household, load_table()) == []


@pytest.mark.parametrize("name", CASES)
def test_a_layout_has_its_totals(tmp_path, name):
    case = CASES[name]
    household = household_of(tmp_path, case["accounts"], case["files"])
    assert totals(household) == right_totals(case)
    warnings = warnings_of(household)
    if name in BANKS:
        assert "does not follow" not in warnings
    elif "named" in case:
        assert [words for words in case["named"] if words not in warnings] == []
    else:
        assert warnings == ""


@pytest.mark.parametrize(
    "name", ["chase_three_accounts", "monarch", "mint", "ynab_two_accounts", "citi_card"]
)
def test_the_order_of_rows_and_files_changes_nothing(tmp_path, name):
    accounts, files = BANKS[name]["accounts"], BANKS[name]["files"]
    turned = {
        file: "\n".join([header, *rows[::-1]])
        for file, text in reversed(files.items())
        for header, *rows in [text.splitlines()]
    }
    as_written = household_of(tmp_path, accounts, files).transactions
    assert household_of(tmp_path, accounts, turned).transactions == as_written
