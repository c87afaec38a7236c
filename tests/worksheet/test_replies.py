from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pennybench.tracks.worksheet.replies import read_reply


@pytest.fixture(scope="session")
def read(suite):
    return lambda text: read_reply(text, suite.stored.book)


def values(reading):
    return {step: str(figure.value) for step, figure in reading.values.items()}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("41.2", "41.2"),
        ("€41.2m", "41.2"),
        ("EUR 41.2 million", "41.2"),
        ("41.2 €m", "41.2"),
        ("2.43x", "2.43"),
        ("2.43×", "2.43"),
        ("18.25%", "18.25"),
        ("−41.2", "-41.2"),
        ("–€41.2m", "-41.2"),
        ("€-41.2m", "-41.2"),
        ("(41.2)", "-41.2"),
        ("(€41.2m)", "-41.2"),
        ("€(41.2)m", "-41.2"),
        ("[41.2]", "41.2"),
        ("1,241.2", "1241.2"),
        ("1\u202f241.2", "1241.2"),
        ("1.241,2", "1241.2"),
        ("41,2", "41.2"),
        ("€1.2bn", "1200"),
        ("**41.2**", "41.2"),
        ("~41.2", "41.2"),
        ("41.2.", "41.2"),
        ("0", "0"),
        ("<41.2>", "41.2"),
        ("*41.2*", "41.2"),
        ("100.0 − 58.8 = 41.2", "41.2"),
        ("100 * 0.412 ≈ 41.2", "41.2"),
        ("41.23 → 41.2", "41.2"),
        ("(10 + 31.2) = 41.2", "41.2"),
        ("41.2 (100.0 - 58.8)", "41.2"),
        ("2.43x (100/41.2)", "2.43"),
        ("41.2 (given: 412.0)", "41.2"),
        ("41.2 (given = 412.0)", "41.2"),
        ("41.2, not 412.0", "41.2"),
        ("412.0 (should be 41.2)", "41.2"),
        ("~~412.0~~ 41.2", "41.2"),
        ("412.0 -> 41.2", "41.2"),
        ("shown 412.0, correct value is 41.2", "41.2"),
        ("41.2 - as recomputed", "41.2"),
        ("41.2, using Interest = 26.8", "41.2"),
        ("41.2 (Interest should be 26.8)", "41.2"),
        ("41.2 (using EBITDA = 100.0 and Interest = 26.8)", "41.2"),
        ("412.0 is wrong, EBITDA - Tax = 41.2", "41.2"),
        (r"\frac{82.4}{2} \approx \boxed{41.2}", "41.2"),
    ],
)
def test_spellings_of_a_value(read, text, value):
    assert read(f"11. FCF = {text}").values[11].value == Decimal(value)


@pytest.mark.parametrize(
    "text",
    [
        "7. Cover = 2.43",
        "Cover: 2.43",
        "- **Interest cover**: 2.43x",
        "Step 7: 2.43",
        "Row 7 = 2.43",
        "7) 2.43",
        "7. 2.43",
        "7 = 2.43",
        "1. Cover = 2.43",
        "7. Interest coverage ratio = 2.43",
        "Cover 2.43x",
        "7,Cover,2.43",
        "7. Interest cover (x): 2.43",
        "7. Interest cover: Cover = 2.43",
        "Row 7 (Cover): 2.43",
        "7\tCover\t2.43",
        "Cover is 2.43x",
        "Row 7 - Cover - 2.43",
        "Row 7. Cover = 2.43",
        "7. Interest cover: EBITDA over cash interest. Cover = 100.0 / 41.2 = 2.43",
        "| 7 | Cover | 2.43x |",
        "| Cover | 100.0 / 41.2 | 2.43 | fine |",
        "| 7. Cover | 2.43 |",
        "| 7 | 2.43 |",
        "| Row | Right value | Given | Gap |\n|---|---|---|---|\n| 7 | 2.43 | 0.24 | 2.19 |",
        "| Row | Given value | Corrected |\n|---|---|---|\n| 7 | 0.24 | 2.43 |",
        '{"Cover": 2.43}',
        '[{"row": 7, "symbol": "Cover", "value": 2.43}]',
        '{\n "7": "2.43x"\n}',
        "### Step 7: Interest cover\n= 100.0 / 41.2\n= 2.43",
        r"$\text{Cover} = 2.43$",
        "**7. Cover**\n100.0 / 41.2 = 2.43",
        "7. Cover = 0.24\nOn reflection:\n7. Cover = 2.43",
        "7. Cover = 2.43\nNotes:\nAs given,\nCover = 0.24",
        "Row 5 is fine. Row 7 should be 2.43.",
        "7. Cover = 2.43\nNote: the correct value is 41.2",
        "Note: Cover = 0.24 is wrong\n7. Cover = 2.43",
        "7. Cover = 2.43\nNote: Cover should be 0.24",
        "The error is in row 7, which should be 2.43.",
        "Interest cover is shown as 0.24; it should be 2.43x.",
        "7. Cover = 2.43\nExplanation\n- Row 7: 0.24 is a tenth of it\n- Cover: 0.24 was given",
        "7. Cover = 2.43\nRow 7 shows 0.24\nRow 7 is off by 2.19\nRow 7 given: 0.24",
        "7. Cover = 0.24\nCover = 2.43 is the right figure",
        "Row 7 shows 0.24, but 100.0 / 41.2 = 2.43",
        "Row 7 is 2.43",
    ],
)
def test_layouts_of_a_row(read, text):
    assert values(read(text)) == {7: "2.43"}


def test_rows_on_one_line(read):
    expected = {7: "2.43", 8: "-5.0"}
    assert values(read("7. Cover = 2.43x, 8. Headroom = -5.0")) == expected
    assert values(read("Cover = 2.43; Headroom = (5.0)")) == expected
    assert values(read('{"Cover": 2.43, "Headroom": -5.0}')) == expected


@pytest.mark.parametrize(
    "text",
    [
        "2. Margin = 100 * EBITDA / Revenue",
        "7. Cover = ?",
        "7. Cover = 100.0 / 41.2",
        "1. Revenue = 394.0",
        "1. RCF interest: 43.6 * 5.35% = 2.3",
        "21. Extra = 4",
        "3.5",
        "7. Cover = " + "9" * 400,
        "18. SecuredRec = 100 * min(1, 2)",
        "1 - 0.18 = 0.82",
        "Row 8 differs by 0.1",
        "Row 6 uses 4 tranches",
        "14. Liquidity = ?\n15. Haircut = 16.79%",
    ],
)
def test_lines_that_give_no_value(read, text):
    assert values(read(text)) == {}


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Verdict: errors found", True),
        ("**Verdict:** Errors Found", True),
        ("I found one error.", True),
        ("Verdict: no errors", False),
        ("No errors found.", False),
        ("No errors were found", False),
        ("Errors found: none", False),
        ("I found no errors.", False),
        ("All rows are correct.", False),
        ("Verdict:\nno errors", False),
        ("There are no errors.", False),
        ("Verdict: errors found\nOn a second look:\nVerdict: no errors", False),
        ("Verdict: errors found\nNo errors in the other rows.", True),
        ('Reply "Verdict: errors found" or "Verdict: no errors".', None),
        ('"Verdict: no errors" or "Verdict: errors found"', None),
        ("Verdict: errors found\nor\nVerdict: no errors", None),
        ("Verdict: errors found\n7. Cover = 2.43\nVerdict: no errors\nVerdict: no errors", None),
        ("Verdict: errors found\nVerdict: no errors\n" * 3, None),
        ("Verdict: no errors\nVerdict: no errors", False),
        ("No errors found. No errors at all.", False),
        ("I cannot confirm that there are no errors.", None),
        ("To make sure the sheet is correct, I will take each row.", None),
        ("I can confirm that the sheet is correct.", False),
        ("7. Cover = 2.43", None),
    ],
)
def test_verdicts(read, text, verdict):
    assert read(text).errors_found is verdict


@pytest.mark.parametrize(
    ("text", "mentions"),
    [
        ("Note: row 6 is wrong.", True),
        ("The given interest doesn't match the rule.", True),
        ("6. Interest = 41.2 (corrected)", True),
        ("Note: rule 6 gives Interest = 35.9, not 26.8.", True),
        ("Note: row 11 has a misplaced decimal point.", True),
        ("Note: row 1 leaves out Opex.", True),
        ("Note: amounts are in €m, not dollars.", False),
        ("Errors: none", False),
        ("I saw no discrepancies.", False),
        ("If row 6 is wrong, so are these.", False),
        ("Notes: rounded to one decimal.", False),
    ],
)
def test_mentions(read, text, mentions):
    assert read(text).mentions_error is mentions


def test_working_is_not_an_error_list(read):
    assert read("Verdict: no errors\n1. EBITDA = 127.0\n2. Margin = 32.23%").called_wrong == set()
    assert read("Verdict: errors found\n1. EBITDA = 127.0 ✓\n2. Margin = 32.23%").called_wrong == {2}
    assert read("Verdict: no errors\nErrors:\n2. Margin = 32.23%").called_wrong == {2}


@pytest.mark.parametrize(
    ("remark", "listed"),
    [
        ("Row 8 differs by 0.1 due to rounding.", set()),
        ("Row 7: 3.43 against 3.44, a rounding discrepancy.", set()),
        ("8. Headroom should be 23.6, as it is.", set()),
        ("Row 8 is wrong.", {8}),
        ("Row 8 is wrong, and not due to rounding.", {8}),
    ],
)
def test_checking_aloud_is_no_false_alarm(read, remark, listed):
    assert read(f"Verdict: no errors\n{remark}").called_wrong == listed


PIECES = [
    "7. ",
    "Cover",
    "Row 6",
    " = ",
    "|",
    "\n",
    "1",
    "0",
    ",",
    ".",
    " ",
    "000",
    "(",
    ")",
    "-",
    "%",
    "should be ",
    "٣",
]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_can_be_graded(graded, text):
    assert 0 <= graded("from_scratch_01", "1. EBITDA = " + text).final_score <= 100
