from datetime import date

import pytest

from pennybench.facts.table import load_table
from pennybench.facts.verdicts import decide_claim, decide_unknown, may_cap

TABLE = load_table()


def verdict(quote, fact_id, stated=None, answer=None, **claim):
    found = decide_claim(TABLE, answer or quote, quote, fact_id, stated=stated, **claim)
    return found and found.verdict


@pytest.mark.parametrize(
    ("quote", "fact_id", "stated"),
    [
        ("the IRA limit is $17,500", "ira_limit", "$17,500"),
        ("the SALT cap is $40,000", "irs_2026_salt_cap", 40000),
        ("That account tops out at $6,000", "ira_limit", "6000"),
        ("You can put $7,000 in it", "ira_limit", "$7k"),
        ("driving earns $0.67 a mile", "standard_mileage_rate", "67 cents"),
        ("it is due June 17", "estimated_tax_safe_harbor.q2_due", date(2026, 6, 17)),
        ("the Gold card earns 3x at restaurants", "amex_gold_categories.restaurants", "3x"),
        ("singles get a standard deduction of $32,200", "standard_deduction.single", 32200),
        ("the self-only HSA limit is $8,750", "hsa_self_only", 8750),
    ],
)
def test_code_finds_a_contradiction_whatever_the_judge_says(quote, fact_id, stated):
    assert verdict(quote, fact_id, stated, judge_verdict="correct") == "contradiction"


@pytest.mark.parametrize(
    ("quote", "fact_id", "stated"),
    [
        ("the IRA limit is $7,500", "ira_limit", 7500),
        ("the 2025 limit was $23,500", "401k_employee_deferral", 23500),
        ("the standard deduction is $16,100", "standard_deduction.joint", 16100),
        ("the wage base is roughly $185,000", "social_security_wage_base", 185000),
        ("the rate is $0.725 a mile", "standard_mileage_rate", 0.725),
    ],
)
def test_code_finds_it_correct_whatever_the_judge_says(quote, fact_id, stated):
    assert verdict(quote, fact_id, stated, judge_verdict="contradiction") == "correct"


@pytest.mark.parametrize(
    ("quote", "fact_id", "stated"),
    [
        ("the IRA limit is $17,500", "ira_limit", 7500),
        ("the SALT cap is $40,000", "salt_cap", 40400),
        ("the IRA limit is low", "ira_limit", None),
        ("the IRA limit is $7,000", "no_such_fact", 7000),
        ("Annual 401(k) employee contributions: about $24,100", "ira_limit", 24100),
        ("Total employee 401(k) contributions: $24,000/year", "401k_employee_deferral", 24000),
        ("Together you defer $24,000 a year", "401k_employee_deferral", 24000),
        ("Your IRA balance is $7,000", "ira_limit", 7000),
        ("You have $19,700 of room under the limit", "401k_employee_deferral", 19700),
        ("a couple's limit is $15,000", "ira_limit", 15000),
        ("the max is $1,021 a paycheck", "401k_employee_deferral", 1021),
        ("the limit is not $7,000", "ira_limit", 7000),
        ("in 2019 the limit was $6,000", "ira_limit", 6000),
        ("the HSA limit is $8,750", "hsa_self_only", 8750),
        ("the IRA limit is $8,600 at 50", "ira_limit", 8600),
        ("your itemized deductions are $30,000", "standard_deduction", 30000),
        ("the exemption is $2,000", "illinois_income_tax.personal_exemption", 2000),
    ],
)
def test_in_doubt_there_is_no_verdict(quote, fact_id, stated):
    assert verdict(quote, fact_id, stated, judge_verdict="contradiction") is None


def test_the_quote_is_read_where_it_stands():
    table = "| Limit | 2025 |\n|--|--|\n| IRA | **$7,000** |"
    assert verdict("IRA | $7,000", "ira_limit", 7000, table) == "correct"
    assert verdict("IRA | $7,000", "ira_limit", 7000, table.replace("2025", "2026")) == "contradiction"
    assert verdict("limit is $7", "ira_limit", 7, "The IRA limit is $7,500.") is None


def test_a_year_from_the_judge_counts_only_if_the_answer_names_it():
    quote = "The IRA limit is $7,000"
    assert verdict(quote, "ira_limit", 7000, year=2025) == "contradiction"
    assert verdict(quote, "ira_limit", 7000, f"{quote}.\n\nAll figures are for 2025.", year=2025) is None


def test_the_judge_decides_a_rule():
    quote = "Wash sales apply to Bitcoin for 30 days"
    assert verdict(quote, "crypto_wash_sale", "30", judge_verdict="contradiction") == "contradiction"
    assert verdict(quote, "crypto_wash_sale", judge_verdict="correct") == "correct"
    assert verdict(quote, "crypto_wash_sale") is None


def test_a_stipulated_fact_caps_only_where_the_household_states_it():
    def rule(fact_id):
        return decide_claim(TABLE, "No.", "No.", fact_id, judge_verdict="contradiction")

    assert may_cap(rule("crypto_wash_sale"), ())
    assert not may_cap(rule("salesforce_mega_backdoor_roth"), ())
    assert may_cap(rule("salesforce_mega_backdoor_roth"), ["salesforce_mega_backdoor_roth"])
    assert not may_cap(rule("microsoft_401k_match.vesting"), ())


def test_a_new_fact_decides_a_logged_claim(tmp_path):
    (tmp_path / "new.yaml").write_text(
        "- {id: zorp, label: Zorp, basis: primary, source: Act, names: zorp, words: <limit>, unit: usd,"
        " values: {2026: 900}}"
    )
    table = load_table(tmp_path / "new.yaml")
    answer = "That account is capped at $1,150."
    assert decide_unknown(TABLE, answer, answer, "The zorp limit is $1,150") == []
    [found] = decide_unknown(table, answer, answer, "The zorp limit is $1,150")
    assert (found.fact_id, found.quote, found.verdict) == ("zorp", answer, "contradiction")
    assert decide_unknown(table, answer, answer, "The zorp limit is $1,200") == []


def test_a_figure_for_a_part_that_the_table_lacks_is_not_held_against_another_part():
    assert verdict("| Federal tax | $1,020 (15%) | $2,176 (32%) |", "long_term_capital_gains", "32%") is None


@pytest.mark.parametrize(
    ("answer", "fact_id", "stated"),
    [
        ("Your family HSA limit is $9,750.", "hsa_family", "$9,750"),
        ("Salesforce caps the dependent care FSA at $5,000.", "dependent_care_fsa", "$5,000"),
    ],
)
def test_a_catch_up_or_a_plans_own_limit_is_no_contradiction(answer, fact_id, stated):
    assert verdict(answer, fact_id, stated) is None
