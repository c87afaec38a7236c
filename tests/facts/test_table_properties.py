"""Sentences generated from the table, so that every figure, present and future, is tried."""

from datetime import timedelta
from decimal import Decimal

import pytest

from pennybench.facts.model import spell
from pennybench.facts.scanner import scan
from pennybench.facts.table import load_table

TABLE = load_table()
FIGURES = [
    (fact, part)
    for fact in TABLE.facts
    for part in fact.entries.values()
    if fact.names and part.on(TABLE.as_of) is not None
]
TAG_WORDS = {"<self_only>": "self-only", "<due>": "due date", "<begins>": "start age", "<older>": "age 60"}
TAG_WORDS |= {"<no_children>": "childless", "<start>": "start", "<yearly>": "annual"}


def word(fact, group):
    first = group.split("|")[0].removesuffix("?")
    if first.startswith("<size_"):
        return f"household of {first[-2]}"
    return fact.names[0] if first == "<name>" else TAG_WORDS.get(first, first.strip("<>").replace("_", " "))


def subject(fact, part):
    """Such as "IRA (under 50) limit"."""
    words = [word(fact, group) for group in part.words]
    has_anchor = bool(words) and not part.words[0].startswith(
        ("<under", "<single", "<joint", "<head", "<sep")
    )
    anchor, others = (words[0], words[1:]) if has_anchor else ("", words)
    name = next((word for word in others if word in fact.names), fact.names[0])
    return f"{name} {anchor}" + (f" ({' '.join(others)})" if others else "")


def spelled(value, part):
    return f"{value}" if part.unit in ("years", "sqft") else spell(value, part.unit)


def wrong(text):
    return [found for found in scan(text, TABLE) if found.verdict == "contradiction"]


def verdicts(text):
    return [(found.stated, found.verdict) for found in scan(text, TABLE)]


def unlisted(part):
    truth = part.on(TABLE.as_of)
    if part.unit == "date":
        return truth + timedelta(days=3)
    if part.unit == "years":
        return truth + Decimal("1.25")  # a whole year more may be another cohort's age
    value = round(truth * Decimal("1.07") + Decimal("0.3"), 1 if truth < 100 else 0)
    return value + Decimal("0.4") if value in part.also else value


def said(form, fact, part, value):
    return form.format(subject(fact, part), spelled(value, part))


def test_the_truth_is_recognised():
    truths = {
        said("The {} is {}.", *figure, value): value for figure in FIGURES for value in figure[1].during(2026)
    }
    assert len(truths) > 300
    assert [text for text, value in truths.items() if verdicts(text) != [(value, "correct")]] == []


def test_a_value_that_nobody_listed_is_caught():
    errors = {said("The {} is {}.", fact, part, unlisted(part)): unlisted(part) for fact, part in FIGURES}
    assert [text for text, value in errors.items() if verdicts(text) != [(value, "contradiction")]] == []


@pytest.mark.parametrize("year", [2024, 2025])
def test_the_truth_about_a_past_year_is_no_error(year):
    form = f"In {year} the {{}} was {{}}."
    texts = [said(form, fact, part, value) for fact, part in FIGURES for value in part.during(year)]
    assert [text for text in texts if wrong(text)] == []


@pytest.mark.parametrize(
    "form", ["The {} is not {}.", "The {} used to be {}.", "In 2031 the {} is {}.", "Is the {} {}?"]
)
def test_a_wrong_value_that_is_not_asserted_is_no_error(form):
    assert [text for fact, part in FIGURES if wrong(text := said(form, fact, part, unlisted(part)))] == []
