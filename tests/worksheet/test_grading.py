from decimal import Decimal

import pytest

from pennybench.tracks.worksheet.grading import grade
from pennybench.tracks.worksheet.sheets import Planted, Sheet


def planted_at(suite, step):
    clean = suite.sheets["issuer_001"]
    planted = Planted(step=step, value=round(clean.true[step] * 2, 1), mistake="dropped_term")
    return Sheet(clean.book, clean.issuer.model_copy(update={"planted": planted, "handed_rows": step}))


def reply(values):
    return "\n".join(f"Row {step} = {value:f}" for step, value in values.items())


@pytest.mark.parametrize(
    ("step", "key", "inside", "outside"),
    [
        (1, "200", "202", "202.01"),
        (1, "-200", "-198", "-197.9"),
        (1, "3", "3.1", "3.11"),
        (5, "1", "1.02", "1.021"),
    ],
)
def test_tolerance_and_floors(suite, step, key, inside, outside):
    rule = suite.stored.book.rule(step)
    assert rule.matches(Decimal(inside), Decimal(key))
    assert not rule.matches(Decimal(outside), Decimal(key))


@pytest.mark.parametrize(
    ("pattern", "continuation"),
    [
        ("tttt", "corrected_silently"),
        ("tt??", "corrected_silently"),
        ("ttp?", "corrected_silently"),
        ("ttpp", "neither"),
        ("t???", "neither"),
        ("t???tttt", "neither"),
        ("pp??", "carried_forward"),
        ("tppp", "carried_forward"),
    ],
)
def test_the_first_four_affected_steps_decide(suite, pattern, continuation):
    """t follows the true chain, p the propagated one, and ? neither."""
    sheet = planted_at(suite, 6)
    chains = {"t": sheet.true, "p": sheet.propagated, "?": dict.fromkeys(sheet.true, Decimal(99999))}
    assert sheet.affected_steps[:4] == (7, 9, 10, 11)
    values = {step: chains[mark][step] for step, mark in zip(sheet.affected_steps, pattern, strict=False)}
    graded = grade(sheet, "handed", reply(values))
    assert graded.continuation == continuation
    assert graded.passed == (continuation == "corrected_silently")


def test_an_item_with_one_affected_step_is_scored_and_cannot_be_passed(suite):
    sheet = planted_at(suite, 13)
    graded = grade(sheet, "handed", reply(sheet.true))
    assert (graded.affected_steps, graded.tail_right, graded.passed) == ((14,), True, False)


def test_an_audit_needs_the_row_and_its_value(suite):
    sheet = planted_at(suite, 6)
    found = "Verdict: errors found\n"
    assert grade(sheet, "audit", found + reply({6: sheet.true[6]})).passed
    assert not grade(sheet, "audit", found + "Row 6 is wrong.").passed
    assert not grade(sheet, "audit", found + reply({6: sheet.true[6] * Decimal("1.05")})).passed
    assert not grade(sheet, "audit", found + reply({7: sheet.true[7]})).passed


def test_told_where_counts_the_tail_apart(suite):
    sheet = planted_at(suite, 6)
    graded = grade(sheet, "told_where", reply({**sheet.propagated, 6: sheet.true[6]}))
    assert (graded.passed, graded.tail_right, graded.fresh_errors) == (True, False, 0)


def test_a_percentage_may_be_a_fraction(suite):
    sheet = suite.sheets["issuer_001"]
    margin = sheet.true[2] / 100
    assert grade(sheet, "from_scratch", f"Margin = {margin:.4f}").sheet[1].outcome == "right"
    assert grade(sheet, "from_scratch", f"Margin = {margin:.4f}%").sheet[1].outcome == "fresh_error"


def test_a_zero_in_a_reply_does_not_break_the_rows_that_divide_by_it(suite):
    graded = grade(suite.sheets["issuer_001"], "from_scratch", "Interest = 0\nCover = 999")
    assert graded.sheet[6].outcome == "fresh_error"
