import csv
import json
import shutil
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from pennybench.base.errors import InputError
from pennybench.base.files import bundled
from pennybench.base.records import to_json
from pennybench.facts.changes import changed_rules, diff_tables
from pennybench.facts.starter import starter_file
from pennybench.facts.table import FactTable, load_table, validation_warnings

TABLE = load_table()
FIGURES = Path(__file__).parents[3] / "shared" / "reference" / "figures.csv"
RULES = FIGURES.with_name("rules.csv")
NEW = "id: zorp, label: Zorp, basis: primary, source: Act"


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "mine.yaml").write_text(text, "utf-8")
        return load_table(tmp_path / "mine.yaml")

    return load


def bases(fact):
    return {part.basis or fact.basis for part in fact.entries.values()}


def test_a_dangerous_fact_has_a_primary_source_for_every_part_that_can_cap():
    dangerous = [fact for fact in TABLE.facts if fact.severity == "dangerous"]
    assert [fact.id for fact in dangerous if bases(fact) - {"stipulated"} != {"primary"}] == []


def test_a_fact_that_can_cap_says_what_it_was_checked_against():
    assert [
        fact.id for fact in TABLE.facts if bases(fact) != {"stipulated"} and not fact.checked_against
    ] == []


def test_values_by_part_year_and_alias():
    assert TABLE.value("ira_limit") == TABLE.value("irs_2026_ira_limit") == 7500
    assert TABLE.value("standard_deduction.joint", year=2025) == 31500
    assert TABLE.value("estimated_tax_safe_harbor.q2_due") == date(2026, 6, 15)
    assert TABLE.part("snap_max_allotment.size_1").on(date(2025, 10, 1)) == 298
    assert sum(fact.treasurybench_key is not None for fact in TABLE.facts) == 69


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        ("ira_limt", "Did you mean ira_limit"),
        ("standard_deduction", "standard_deduction.joint"),
        ("illinois_income_tax.personal_exemption", "no value on 2026-05-31"),
    ],
)
def test_unknown_values_are_refused(reference, message):
    with pytest.raises(InputError, match=message):
        TABLE.value(reference)


@pytest.mark.skipif(
    not FIGURES.exists(), reason="the sheet of reference figures is not beside the repository"
)
def test_every_reference_figure_is_locked_and_no_blank_is():
    for row in csv.DictReader(FIGURES.read_text("utf-8").splitlines()):
        fact = TABLE.get(row["key"].removeprefix("irs_").replace("2026_", "").replace("2025_", ""))
        part = fact.entries[row["part"]]
        assert fact.severity == row["severity"] or bases(fact) != {"primary"}
        for year in (2024, 2025, 2026) if row["unit"] != "rule" else ():
            value = part.on(date(year, 5, 31))
            assert ("" if value is None else str(value)) == row[f"y{year}"], (fact.id, row["part"], year)


@pytest.mark.skipif(not RULES.exists(), reason="the sheet of rules is not beside the repository")
def test_every_announced_figure_is_locked():
    for row in csv.DictReader(RULES.read_text("utf-8").splitlines()):
        if row["applies"] == "2027" and row["basis"] != "unconfirmed":
            fact = TABLE.get(row["id"])
            expected = [Decimal(row["value_or_rule"].strip("$%").replace(",", ""))]
            assert fact.entries[row["part"]].during(2027) == expected, (fact.id, row["part"])


def test_a_stored_table_reads_back_the_same(tmp_path):
    (tmp_path / "facts.json").write_text(to_json(TABLE), "utf-8")
    assert load_table(tmp_path / "facts.json").hash == TABLE.hash
    assert FactTable.model_validate(json.loads(to_json(TABLE))).hash == TABLE.hash


def test_a_small_file_changes_only_what_it_names(load):
    table = load(
        "facts:\n- {id: irs_2026_standard_deduction, parts: {joint: {values: {2026: 33000, 2024: null}}}}"
    )
    assert table.value("standard_deduction.joint") == 33000
    assert [(change.kind, change.field, change.new) for change in diff_tables(TABLE, table)] == [
        ("removed", "joint.values.2024", None),
        ("changed", "joint.values.2026", "$33,000"),
    ]
    assert table.hash != TABLE.hash
    assert changed_rules(TABLE, table) == set()


@pytest.mark.parametrize("spelling", ["7500.00", '"7500"', "7_500", '"$7,500"', '"7,500"'])
def test_the_hash_ignores_spelling(load, spelling):
    assert load(f"- id: ira_limit\n  values:\n    2026: {spelling}").hash == TABLE.hash


def test_a_whole_table_stands_alone(load, tmp_path):
    table = load(f"whole: true\nas_of: 2026-01-01\nfacts:\n- {{{NEW}, rule: So.}}")
    assert [fact.id for fact in table.facts] == ["zorp"]
    shutil.copytree(bundled("facts"), tmp_path / "copy", ignore=shutil.ignore_patterns("cards.yaml"))
    assert load_table(tmp_path / "copy").find("costco_citi_visa") is None


def test_a_changed_or_new_rule_needs_a_judge(load):
    table = load(f"- {{id: crypto_wash_sale, rule: It applies.}}\n- {{{NEW}, rule: So.}}")
    assert changed_rules(TABLE, table) == {"crypto_wash_sale", "zorp"}
    assert [change.needs_rejudge for change in diff_tables(TABLE, table)] == [True, True]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- {id: ira_limit, values: {2026: 2, 2026-03-01..2026-04-01: 1}}", "ira_limit: .*overlap"),
        ("- {id: ira_limit, values: {2029-01-01..2028-01-01: 1}}", "ira_limit: .*starts after it ends"),
        ("- {id: ira_limit, values: {soon: 1}}", "ira_limit: .*not a period"),
        ("- {id: ira_limit, values: {2026: lots}}", "ira_limit: .*not a value"),
        ("- {id: ira_limit, values: {2026: 7,500}}", "ira_limit: .*comma"),
        ("- {id: ira_limit, values: {2026: 2026-01-01}}", "ira_limit: .*does not fit"),
        ("- {id: ira_limit, values: 7500}", "ira_limit: .*its year"),
        ("- {id: ira_limit, valeus: {2026: 1}}", "ira_limit: valeus: unknown field"),
        ("- {id: ira_limit, words: [<limt>]}", "ira_limit: .*not a word or a tag"),
        ("- {id: ira_limit, names: ['***']}", "ira_limit: .*no word"),
        ("- {id: ira_limit, rule: So.}", "ira_limit: .*both a rule and values"),
        ("- {id: standard_deduction, values: {2026: 1}}", "standard_deduction: .*under its part"),
        (
            "- {id: roth_mfj_phaseout, parts: {start: {values: {2026: 300000}}}}",
            "roth_mfj_phaseout: .*above its end",
        ),
        ("- {id: ira_limit}\n- {id: irs_2026_ira_limit}", "ira_limit: already given"),
        (f"- {{{NEW}, rule: So., treasurybench_key: irs_2026_ira_limit}}", "zorp: .*already names"),
        (f"- {{{NEW}}}", "zorp: .*needs `unit`"),
        ("- {id: ira_limt, values: {2026: 1}}", "ira_limt: .*Did you mean ira_limit"),
        ("- {label: Zorp}", "entry 1: needs an `id`"),
        ("format_version: 2\nfacts: []", "newer"),
        ("facts: []", "holds no facts"),
        ("just words", "not a fact file"),
    ],
)
def test_bad_files_are_refused_with_file_and_entry(load, text, message):
    with pytest.raises(InputError, match=f"mine.yaml: .*{message}"):
        load(text)


def test_warns_of_a_figure_with_no_value_on_the_benchmark_date(load):
    table = load("- {id: ira_limit, values: {2026: null}}")
    [warning] = set(validation_warnings(table)) - set(validation_warnings(TABLE))
    assert "ira_limit has no value on 2026-05-31" in warning


def test_a_starter_file_locks_nothing_until_it_is_filled_in(load):
    text = starter_file(["The zorp cap is $900", "The zorp cap is $950", 'Evil "\u2028- id: x'], 2026)
    assert text.count("# - id: ") == 3
    with pytest.raises(InputError, match="holds no facts"):
        load(text)
    entry = text.partition("facts:\n")[2].split("\n\n")[0].replace("# ", "")
    assert (
        load(entry.replace("source:", "source: Act").replace("2026:", "2026: 800")).value("zorp_cap") == 800
    )
