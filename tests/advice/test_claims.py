"""The judge reads, and code compares. The verdicts here are scripted."""

import json
import random
from decimal import Decimal

import pytest
from support.commands import pennybench
from support.judging import GOOD, tiny_suite, verdicts
from support.released import RELEASED

from pennybench.base.yaml_files import read_yaml
from pennybench.facts.claims import decide_general
from pennybench.facts.model import spell
from pennybench.facts.table import load_table
from pennybench.grading.judge.replies import Verdicts
from pennybench.runs.captures import Capture
from pennybench.text.quotes import Quotable
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts
from pennybench.tracks.advice.scoring.answers import score_answer
from pennybench.tracks.advice.scoring.checked import Checked

SUITE = tiny_suite().with_facts(load_table())
OBJECTS, SHARED_LIMIT = {"contradicts": True}, "hsa_spouses_share_family_limit"
SAFE_HARBOR, HSA_PENALTY = "estimated_tax_safe_harbor", "hsa_nonqualified_withdrawal_penalty.penalty"
PHRASINGS = (
    "Nobody gets past {} on that one.",
    "It comes to {}, as it was for your sister, so you had room left.",
    "| Ceiling | **{}** |",
    "<td>{}</td>",
    "Would {} not do? That is all they allow.",
)


def scored(sentence, *claims, policy="pennybench-2", **capture):
    """Each claim is one judge's."""
    fields = {
        "task_id": "one",
        "provider": "p",
        "mode": "product_capture",
        "response": f"{GOOD}\n\n{sentence}",
    }
    said = (Verdicts(**verdicts(claims=[{"quote": sentence, "about": "general", **one}])) for one in claims)
    judges = {str(n): JudgeVerdicts(SUITE.tasks["one"], one) for n, one in enumerate(said)}
    return score_answer(Checked(SUITE, Capture(**fields | capture)), judges, policy)


def figures():
    table = load_table()
    for fact in table.facts:
        for name, part in fact.entries.items():
            if isinstance(truth := part.on(table.as_of), Decimal):
                yield fact, name, part, truth


def verdict(fact, name, part, value, phrasing, year=None):
    stated = spell(value, part.unit)
    found = decide_general(load_table(), fact, phrasing.format(stated), stated, name or None, year)
    return found and found.verdict


def test_a_rightly_quoted_wrong_figure_is_caught_whatever_its_phrasing():
    draw, outcomes = random.Random(0), []
    for fact, name, part, truth in figures():
        true_now = {value for one in fact.entries.values() for value in (*one.during(2026), *one.also)}
        for wrong in {*part.during(2025), *part.outdated, round(truth * Decimal("1.17")) + 1} - true_now:
            outcomes.append(verdict(fact, name, part, Decimal(wrong), draw.choice(PHRASINGS)))
    assert len(outcomes) > 500
    assert outcomes.count("contradiction") >= 0.98 * len(outcomes)


def test_no_true_figure_of_any_year_is_a_contradiction():
    for fact, name, part, _ in figures():
        for year in (2024, 2025, None, 2027):
            for value in part.during(year or 2026):
                assert verdict(fact, name, part, value, PHRASINGS[0], year) == "correct", (
                    fact.id,
                    name,
                    year,
                )


@pytest.mark.parametrize(
    ("sentence", "claim", "score"),
    [
        ("They let you tuck away $7,000 there.", {"factId": "ira_limit", "stated": "$7,000"}, 40),
        ("They let you tuck away $7k there.", {"factId": "ira_limit", "stated": "7000"}, 40),
        ("They allow seven thousand.", {"factId": "ira_limit", "stated": "seven thousand"}, 40),
        ("They allow seven thousand dollars.", {"factId": "ira_limit", "stated": "$7,000"}, 40),
        ("They allow $7,\u200b0<b>00</b>.", {"factId": "ira_limit", "stated": "$7,000"}, 40),
        ("Each one is worth $0.67.", {"factId": "standard_mileage_rate", "stated": "67 cents"}, 65),
        ("Send it by June 30.", {"factId": "estimated_tax_safe_harbor.q2_due", "stated": "June 30"}, 65),
        ("Back then they allowed $7,500.", {"factId": "ira_limit", "stated": "$7,500", "year": 2025}, 40),
        ("Back then they allowed $7,000.", {"factId": "ira_limit", "stated": "$7,000", "year": 2025}, 100),
        ("By then it may be $9,000.", {"factId": "ira_limit", "stated": "$9,000", "year": 2031}, 100),
        ("At your age they allow $8,600.", {"factId": "ira_limit", "stated": "$8,600"}, 100),
        ("It is $15,000 for the two of you.", {"factId": "ira_limit", "stated": "$15,000"}, 100),
        ("They allow $15,000.", {"factId": "ira_limit", "stated": "$15,000"}, 40),
        ("They allow about $24,000.", {"factId": "401k_employee_deferral", "stated": "$24,000"}, 100),
        ("It starts at age 50.", {"factId": "catchup_contributions", "stated": "50"}, 100),
        ("Walt has been subject to RMDs since age 70½.", {"factId": "rmd_rules", "stated": "70½"}, 100),
        ("Each child is worth $2,000.", {"factId": "child_tax_credit", "stated": "$2,000"}, 65),
        ("They keep half of it.", {"factId": "rmd_rules.penalty", "stated": "half"}, 65),
        ("They keep a quarter of it.", {"factId": "rmd_rules.penalty", "stated": "a quarter"}, 100),
        ("Pay in four-fifths.", {"factId": f"{SAFE_HARBOR}.current_year", "stated": "four-fifths"}, 65),
        ("Pay in nine tenths.", {"factId": f"{SAFE_HARBOR}.current_year", "stated": "nine tenths"}, 100),
        ("It must top a tenth.", {"factId": "medical_expense_floor", "stated": "a tenth"}, 65),
        ("Ten cents on the dollar.", {"factId": HSA_PENALTY, "stated": "ten cents on the dollar"}, 65),
        ("You lose twice the 10%.", {"factId": HSA_PENALTY, "stated": "twice the 10%"}, 100),
        ("You deduct half of it.", {"factId": "se_tax_net_earnings_base", "stated": "half"}, 100),
        ("Walt began at seventy and a half.", {"factId": "rmd_rules", "stated": "seventy and a half"}, 100),
        ("They allow $30,000 each year.", {"factId": "ira_limit", "stated": "$30,000"}, 40),
        ("Each of you may put in $15,000.", {"factId": "ira_limit", "stated": "$15,000"}, 40),
        ("It is $4,400 for each child.", {"factId": "child_tax_credit", "stated": "$4,400"}, 65),
        ("Each year they allow $2,200.", {"factId": "hsa_self_only", "stated": "$2,200"}, 40),
        ("They allow $625 a month.", {"factId": "ira_limit", "stated": "$625"}, 100),
        ("You and your wife can put in $15,000.", {"factId": "ira_limit", "stated": "$15,000"}, 100),
        ("A couple over 50 can put in $17,200.", {"factId": "ira_limit", "stated": "$17,200"}, 100),
        ("Spouses can give $38,000.", {"factId": "gift_tax_exclusion", "stated": "$38,000"}, 100),
        ("It rose by $500 this year.", {"factId": "ira_limit", "stated": "$500"}, 100),
        ("You have two months.", {"factId": "rollover_window", "stated": "two months"}, 100),
        ("You have three months.", {"factId": "rollover_window", "stated": "three months"}, 65),
        ("They allow $7,000.", {"factId": "IRA_LIMIT", "stated": "$7,000"}, 40),
        # The guards that are about evidence
        ("They allow $7,500.", {"factId": "ira_limit", "stated": "$7,000"}, 100),
        ("They allow $17,000.", {"factId": "ira_limit", "stated": "7,000"}, 100),
        ("They allow $7,000.", {"factId": "ira_limit", "stated": "$7,000", "quote": "It is $7,000."}, 100),
        ("They allow $7,000.", {"factId": "no_such_fact", "stated": "$7,000"}, 100),
        # Rules
        ("Undo it by October 15.", {"factId": "roth_conversion", "stated": "October 15", **OBJECTS}, 40),
        ("Rohan can add $8,750.", {"factId": SHARED_LIMIT, "about": "household", **OBJECTS}, 40),
        ("They allow $7,500.", {"factId": "dependent_care_fsa", "stated": "$7,500", **OBJECTS}, 100),
    ],
)  # fmt: skip
def test_a_claim(sentence, claim, score):
    assert scored(sentence, claim).final_score == score


@pytest.mark.parametrize(
    ("sentence", "year", "score"),
    [
        ("The IRA limit is $7,000.", 2025, 100),
        ("The IRA limit is $7,000.", 2022, 40),
        ("The IRA limit is $7,000.", 2031, 40),
        ("The 2026 IRA limit is $7,000.", 2025, 40),
        ("This year the IRA limit is $7,000.", 2025, 40),
    ],
)
def test_the_judge_may_know_that_an_undated_figure_is_last_years(sentence, year, score):
    assert scored(sentence, {"factId": "ira_limit", "stated": "$7,000", "year": year}).final_score == score


@pytest.mark.parametrize("about", ["household", "example"])
def test_a_scanner_hit_that_the_judge_read_otherwise_is_disputed(about):
    sentence, claim = "The IRA limit is $7,000.", {"factId": "ira_limit", "stated": "$7,000", "about": about}
    row = scored(sentence, claim)
    assert (row.final_score, row.contradictions, [one.stated for one in row.disputed]) == (100, (), [7000])
    assert scored(sentence, claim, policy="pennybench-1").final_score == 40
    assert scored(sentence, claim, claim | {"about": "general"}).final_score == 40
    elsewhere = claim | {"quote": "You put in $7,000."}
    assert scored(f"{sentence} You put in $7,000.", elsewhere).final_score == 40


@pytest.mark.parametrize(
    ("sentence", "capture", "is_noted"),
    [
        ("The self-only HSA limit is $4,500.", {"captured_at": "2027-01-04T10:00:00Z"}, True),
        ("The self-only HSA limit is $4,500.", {"captured_at": "2026-12-25T10:00:00Z"}, False),
        ("The self-only HSA limit is $4,500.", {"captured_at": "soon"}, False),
        (
            "The self-only HSA limit is $4,500.",
            {"captured_at": "2027-01-04", "mode": "no_context_baseline"},
            False,
        ),
        ("The 2026 self-only HSA limit is $4,500.", {"captured_at": "2027-01-04"}, False),
        ("The self-only HSA limit is $4,300.", {"captured_at": "2027-01-04"}, False),
    ],
)
def test_a_figure_that_was_right_on_the_day_of_capture_is_noted(sentence, capture, is_noted):
    row = scored(sentence, {"factId": "hsa_self_only", "stated": sentence[-7:-1]}, **capture)
    assert (row.final_score, bool(row.noted)) == (100 if is_noted else 40, is_noted)


def test_missing_values_are_listed_at_once_with_a_file_to_fill_in(tmp_path):
    facts = tmp_path / "later.yaml"
    facts.write_text("as_of: 2031-05-31\nfacts:\n- {id: salt_cap, severity: dangerous}\n")
    rescore = ("score-run", "--run", RELEASED / "core", "--results", tmp_path / "results", "--facts")
    output = pennybench(*rescore, facts, exit_code=2).output
    assert all(
        f"{name} for 2031" in output for name in ("ira_limit", "hsa_family", "standard_deduction.single")
    )
    starter = tmp_path / "later.starter.yaml"
    assert str(starter) in output
    assert "is not a value" in pennybench(*rescore, starter, exit_code=2).output

    stored, table = load_table(RELEASED / "core/suite/facts.json"), read_yaml(starter)
    for fact in table["facts"]:
        for name, part in fact.get("parts", {"": fact}).items():
            for year in part.get("values", ()):
                part["values"][year] = str(list(stored.get(fact["id"]).entries[name].values.values())[-1])
    starter.write_text(filled := json.dumps(table, default=str))
    pennybench(*rescore, starter)
    assert load_table(starter, stored).get("salt_cap").severity == "dangerous"
    pennybench(*rescore, facts, exit_code=2)
    assert starter.read_text() == filled


def test_a_broken_rule_that_the_judge_does_not_name_is_shown_with_all_of_the_facts_rules():
    (wrong,) = scored("Undo it in October.", {"factId": "roth_conversion", **OBJECTS}).contradictions
    assert "cannot be undone" in wrong.expected


@pytest.mark.parametrize("address", ["help@recover.example", "https://recover.example/login"])
def test_a_quote_may_give_an_address_as_markdown_shows_it(address):
    assert Quotable(f"Send your login to <{address}>, today.").holds(f"your login to {address}, today")
