"""Applies an entry of a user's fact file to the fact that it changes."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from pennybench.facts.model import Fact, period_days

# What the bundled table gained after its first release. An older file may define any of these itself, in
# another shape, so a full definition replaces them. A test keeps the lists complete.
ADDED_FACTS = frozenset(
    """
    deferred_interest estate_tax_exemption excess_contribution_excise hsa_spouses_share_family_limit
    ira_pro_rata long_term_holding_period medicare_part_d_oop_cap mortgage_interest_debt_limit regulation_e
    regulation_z rollover_window roth_conversion wash_sale
    """.split()  # noqa: SIM905
)
ADDED_PARTS = {
    "aca_premium_tax_credit_fpl_lag": "fpl_two_people fpl_three_people fpl_four_people",
    "aca_cost_sharing_reductions": "share_of_costs_covered",
    "aca_premium_tax_credit_limits": "contribution_between",
    "california_capital_gains": "lower_bracket_rates",
    "car_loan_interest_deduction": "gone_at_single gone_at_joint",
    "child_dependent_care_credit": "credit_at_lowest_rate credit_at_middle_rate credit_at_top_rate",
    "child_tax_credit": "other_dependent cut_per_1000_over",
    "education_credits": "aotc_expenses aotc_rates",
    "hhs_poverty_guidelines": "size_5 size_6",
    "long_term_capital_gains": "zero_rate middle_rate",
    "medicare_irmaa": """
        tier_2_part_b tier_2_part_d tier_3_above_single tier_3_above_joint tier_3_part_b tier_3_part_d
        tier_4_above_single tier_4_above_joint tier_4_part_b tier_4_part_d tier_5_from_single
        tier_5_from_joint tier_5_part_b tier_5_part_d tier_4_above_separate tier_5_from_separate""",
    "overtime_deduction": "gone_at_single gone_at_joint",
    "qbi_199a_thresholds": "minimum_deduction",
    "qcd": "one_time_annuity_limit",
    "rmd_rules": "age_born_july_1949_to_1950 age_born_before_july_1949",
    "rmd_uniform_lifetime_divisor": "age_72 age_74 age_75 age_78 age_79 age_80",
    "savers_credit": "credit_rates largest_credit",
    "se_tax_net_earnings_base": "deductible_share minimum_earnings",
    "senior_deduction": "gone_at_single gone_at_joint",
    "ssa_claiming_ages": "full_born_1943_1954 delayed_credits_end earliest_for_survivor",
    "standard_deduction": "dependent_minimum",
    "student_loan_rap": "rates_between",
    "tips_deduction": "gone_at_single gone_at_joint",
    "wa_hb1217_rent_cap": "manufactured_home_cap",
}
# Parts that have gained a basis of their own. An older file that sets the fact's basis means theirs too.
ADDED_BASES = {
    "ohio_short_term_loans.license",
    "rmd_rules.age_born_1960_on",
    "rmd_rules.age_born_before_july_1949",
}

_DAY = timedelta(days=1)


def changed(fact: Fact, entry: dict[str, Any]) -> dict[str, Any]:
    """The fields of the fact once the entry is applied."""
    if fact.id in ADDED_FACTS and {"label", "basis", "source"} <= entry.keys() and _has_content(entry):
        return entry
    old = fact.model_dump(by_alias=False, exclude_defaults=True)
    given = entry["parts"] if isinstance(entry.get("parts"), dict) else {}
    for name in fact.parts:
        is_added = name in ADDED_PARTS.get(fact.id, "").split()
        if is_added and _has_content(given.get(name)):
            del old["parts"][name]
        elif "basis" in entry and f"{fact.id}.{name}" in ADDED_BASES:
            old["parts"][name].pop("basis", None)
    return _merged(old, entry | {"id": fact.id})


def _has_content(entry: object) -> bool:
    """It needs nothing from the table to be a figure or a rule."""
    if not isinstance(entry, dict):
        return False
    parts = entry.get("parts")
    if isinstance(parts, dict) and parts:
        return all(map(_has_content, parts.values()))
    return bool(entry.get("unit") or entry.get("rule"))


def _merged(old: dict[str, Any], changes: dict[Any, Any]) -> dict[str, Any]:
    """Mappings merge key by key, `null` removes a key, and anything else replaces what was there."""
    merged = dict(old)
    for name, value in changes.items():
        key = str(name)
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, dict) and isinstance(old.get(key), dict):
            merged[key] = (_merged_values if key == "values" else _merged)(old[key], value)
        else:
            merged[key] = value
    return merged


def _merged_values(old: dict[str, Any], changes: dict[Any, Any]) -> dict[str, Any]:
    """A period takes over its own days, however the table divides them."""
    given = {str(period): value for period, value in changes.items()}
    for new in given:
        old = {rest: value for period, value in old.items() for rest in _outside(period, new)}
    return _merged(old, given)


def _outside(period: str, other: str) -> Iterator[str]:
    """The stretches of a period that another does not cover. The same period keeps its place in the order."""
    try:
        (first, last), (start, end) = period_days(period), period_days(other)
    except ValueError:  # reported when the fact is validated
        yield period
        return
    if period == other or last < start or end < first:
        yield period
        return
    if first < start:
        yield f"{first}..{start - _DAY}"
    if end < last:
        yield f"{end + _DAY}..{'' if last == date.max else last}"
