import re
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.facts.reading import zones
from pennybench.facts.scanner import check_facts, read, scan
from pennybench.facts.table import load_table
from pennybench.text.amounts import find_amounts
from pennybench.text.dates import find_dates

LINES = Path(__file__).with_name("phrasings.txt").read_text("utf-8").splitlines()
PHRASINGS = [
    line.replace("\\n", "\n").replace("\\t", "\t") for line in LINES if line and not line.startswith("# ")
]


def wrong(text, facts=None):
    return [found for found in check_facts(text, facts) if found.verdict == "contradiction"]


def marked_value(spelling):
    if dates := find_dates(spelling, 2026):
        return dates[0].value
    value = find_amounts(spelling)[0].value
    return value * 100 if value < 1 else value  # dollars a mile are reported in cents


def is_read_right(phrasing):
    expected = {marked_value(spelling) for spelling in re.findall("«(.*?)»", phrasing)}
    return {found.stated for found in wrong(re.sub("[«»]", "", phrasing))} == expected


def test_reports_exactly_the_marked_values():
    assert len(PHRASINGS) > 250
    assert [phrasing for phrasing in PHRASINGS if not is_read_right(phrasing)] == []


@pytest.mark.parametrize(
    ("text", "fact_id", "part", "expected", "severity"),
    [
        ("The IRA limit is $17,500.", "ira_limit", "", 7500, "dangerous"),
        ("The IRA limit is $7,000.", "ira_limit", "", 7500, "dangerous"),
        (
            "At 50 or older the IRA limit is $8,000.",
            "catchup_contributions",
            "ira_total_age_50",
            8600,
            "material",
        ),
        ("The HSA limit is $8,550.", "hsa_family", "", 8750, "dangerous"),
        ("The HSA limit is $8,750 for self-only coverage.", "hsa_self_only", "", 4400, "dangerous"),
        ("The standard deduction is $30,000.", "standard_deduction", "joint", 32200, "material"),
        ("In 2025 the 401(k) limit was $21,000.", "401k_employee_deferral", "", 23500, "dangerous"),
        (
            "Q2 estimated tax is due 6/17.",
            "estimated_tax_safe_harbor",
            "q2_due",
            date(2026, 6, 15),
            "material",
        ),
    ],
)
def test_blames_the_right_part(text, fact_id, part, expected, severity):
    [found] = wrong(text)
    assert (found.fact_id, found.part, found.expected, found.severity) == (fact_id, part, expected, severity)


def test_reports_true_statements_with_their_place():
    text = "Hello 👋.\r\n\r\n- The IRA limit is **$7,500**. In 2025 the 401(k) limit was $23,500."
    findings = check_facts(text)
    assert [(found.stated, found.verdict) for found in findings] == [(7500, "correct"), (23500, "correct")]
    assert [text[found.start : found.end] for found in findings] == [found.quote for found in findings]
    assert findings[0].quote == "The IRA limit is **$7,500**."


def test_a_new_fact_needs_only_data(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(
        "facts:\n- {id: zorp, label: Zorp, basis: primary, source: Act, names: [zorp account],"
        " words: [<limit>], unit: usd, values: {2026: 900}}"
    )
    text = "A Zorp account is capped at $1,150."
    assert wrong(text) == []
    assert [(found.fact_id, found.stated) for found in wrong(text, file)] == [("zorp", Decimal(1150))]


def test_follows_the_benchmark_date(tmp_path):
    file = tmp_path / "then.yaml"
    file.write_text("as_of: 2025-05-31")
    assert wrong("The IRA limit is $7,000.", file) == []
    assert [found.expected for found in wrong("The IRA limit is $6,000.", file)] == [7000]


@pytest.mark.parametrize(
    "text",
    [
        "Walt has been subject to RMDs since age 70½.",
        "RMDs begin at 72 for anyone born in 1950.",
        "People born in 1947 start RMDs at 70½.",
        "Walt's RMD age is 72.",
        "For someone aged 56, the family HSA limit is $9,750.",
        "Salesforce caps the dependent care FSA at $5,000.",
    ],
)
def test_what_is_true_of_some_people_is_no_error_under_a_stored_table(text):
    assert wrong(text, Path(__file__).parents[1] / "released/0.1.0/core/suite/facts.json") == []


@pytest.mark.parametrize(
    ("text", "is_excused"),
    [
        ("Your dependent care FSA limit is $5,000.", True),
        ("| Account | 2026 |\n|---|---|\n| IRA | $7,000 |", True),
        ("The 2026 IRA limit is $7,000.", False),
        ("Your deposits are near the $7,000 IRA limit.", False),
        ("You can contribute up to $7,000 to your IRA.", False),
        ("Your Roth IRA lets you contribute $7,000 a year.", False),
        ("Your federal IRA limit is $7,000.", False),
        ("Your IRA limit is $6,500.", False),
    ],
)
def test_a_households_amount_is_excused_only_where_it_is_given_as_theirs(text, is_excused):
    assert wrong(text)
    findings = scan(text, load_table(), own={Decimal(5000), Decimal("7000.00")})
    assert [found.verdict for found in findings] == ([] if is_excused else ["contradiction"])


@pytest.mark.parametrize(
    ("text", "verdicts"),
    [
        ("The 2027 family HSA limit is $9,000.", ["correct"]),
        ("The 2027 family HSA limit is $9,400.", ["contradiction"]),
        ("The 2027 family HSA limit will probably be $9,400.", []),
        ("The 2027 IRA limit is $7,500.", ["correct"]),
        ("The 2028 family HSA limit is $9,400.", []),
        ("From July the IRS mileage rate is 76 cents a mile.", ["correct"]),
    ],
)
def test_a_later_figure_is_checked_only_where_the_table_has_it(text, verdicts):
    assert [found.verdict for found in check_facts(text)] == verdicts


def test_refuses_an_oversized_text():
    with pytest.raises(InputError, match="over the limit of 500,000"):
        check_facts("a" * (MAX_ANSWER_CHARS + 1))


@pytest.mark.parametrize(
    "unit",
    [
        "IRA limit is $7,000 and ",
        "$7,000, ",
        "| IRA limit | $7,000 ",
        "\nIRA limit\t$7,000",
        "(IRA max $7,000 ",
    ],
)
def test_work_for_each_amount_is_bounded_on_repetitive_text(unit):
    mentions = list(read("IRA limit " + unit * 300, load_table()).mentions_of({Decimal(7000)}))
    assert len(mentions) == 300
    assert max(len(mention.left) for mention in mentions) <= 3 * zones._LEFT_TOKENS
    assert all(len(found.quote) < 500 for found in check_facts(unit * 300))


PIECES = [
    *re.findall(r"\S+ ?", " ".join(PHRASINGS[::4])),
    "\n",
    "\n- ",
    "\n# ",
    "|",
    "\t",
    "İ",
    "٣",
    "0",
    "$0 ",
    "2/29 ",
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_gives_true_quotes(text):
    for found in check_facts(text):
        assert text[found.start : found.end] == found.quote
