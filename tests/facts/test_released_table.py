"""Task files and fact files that were written for the first release keep their meaning."""

from datetime import date
from pathlib import Path

import pytest

from pennybench.facts.merging import ADDED_BASES, ADDED_FACTS, ADDED_PARTS
from pennybench.facts.table import load_table

TABLE = load_table()
RELEASED = load_table(Path(__file__).parents[1] / "released/0.1.0/core/suite/facts.json")
OWN = "label: Mine, basis: primary, source: Act"
DAYS = [date(year, month, 15) for year in (2025, 2026) for month in (1, 5, 8, 12)]


@pytest.fixture
def both(tmp_path):
    """The fact that an entry makes of the released table, and of today's."""

    def both(key, fields):
        (tmp_path / "mine.yaml").write_text(f"- {{id: {key}, {fields}}}", "utf-8")
        return [load_table(tmp_path / "mine.yaml", base).get(key) for base in (RELEASED, None)]

    return both


def test_every_released_fact_and_part_keeps_its_name_unit_and_value():
    for fact in RELEASED.facts:
        for name, old in fact.entries.items():
            new = TABLE.get(fact.id).entries[name]
            assert (new.unit, new.on(TABLE.as_of)) == (old.unit, old.on(TABLE.as_of)), (fact.id, name)


def test_what_the_table_has_gained_is_listed():
    assert {fact.id for fact in TABLE.facts if not RELEASED.find(fact.id)} == ADDED_FACTS
    for old in RELEASED.facts:
        parts = TABLE.get(old.id).parts
        assert parts.keys() - old.parts.keys() == set(ADDED_PARTS.get(old.id, "").split())
        for name, part in old.parts.items():
            assert part.basis or not parts[name].basis or f"{old.id}.{name}" in ADDED_BASES


@pytest.mark.parametrize(
    "values",
    [
        "{2026: 80}",
        "{2026: null}",
        "{2026: null, 2026-01-01..2026-03-31: 70, 2026-04-01..: 80}",
        "{2026-04-01..2026-09-30: 80, 2026: null}",
    ],
)
def test_a_period_replaces_the_days_that_it_covers(both, values):
    old, new = both("standard_mileage_rate", f"values: {values}")
    assert [new.on(day) for day in DAYS] == [old.on(day) for day in DAYS]


def test_a_range_may_cut_into_a_year_that_the_table_has_gained(both):
    _, new = both("hsa_family", "values: {2027-03-01..2027-03-31: 1, 2027-07-01..: 2}")
    assert [new.on(date(2027, month, 15)) for month in (2, 3, 4, 7)] == [9000, 1, 9000, 2]


@pytest.mark.parametrize("key", sorted(ADDED_FACTS))
@pytest.mark.parametrize(
    "shape", ["rule: So.", "unit: usd, values: {2026: 5}", "parts: {general: {unit: usd, values: {2026: 5}}}"]
)
def test_a_full_definition_replaces_a_fact_that_the_table_has_gained(both, key, shape):
    old, new = both(key, f"{OWN}, {shape}")
    assert new == old


@pytest.mark.parametrize("shape", ["rule: So.", "unit: number, values: {2026: 5}"])
def test_a_full_definition_replaces_a_part_that_the_table_has_gained(both, shape):
    old, new = both("long_term_capital_gains", f"parts: {{middle_rate: {{{shape}}}}}")
    assert new.parts["middle_rate"] == old.parts["middle_rate"]


def test_a_full_definition_still_merges_with_a_released_fact(both):
    _, new = both("ira_limit", f"{OWN}, unit: usd, values: {{2026: 7000}}")
    assert (new.severity, new.names) == ("dangerous", TABLE.get("ira_limit").names)


def test_a_fact_that_a_file_stipulates_caps_nothing(both):
    _, new = both("rmd_rules", "basis: stipulated")
    assert {part.basis or new.basis for part in new.parts.values()} == {"stipulated"}


def test_a_fact_that_the_table_has_gained_can_be_changed_in_part(tmp_path):
    (tmp_path / "mine.yaml").write_text("- {id: estate_tax_exemption, values: {2028: 16000000}}", "utf-8")
    assert load_table(tmp_path / "mine.yaml").value("estate_tax_exemption") == 15_000_000
