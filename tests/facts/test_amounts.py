from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pennybench.text.amounts import find_amounts
from pennybench.text.dates import find_dates


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$4,197.71.", [("4197.71", "usd")]),
        ("$17,500", [("17500", "usd")]),
        ("\\$7{,}500 or USD 7500 or 7,500 dollars", [("7500", "usd")] * 3),
        ("4.2k, $1.5M, $2 million", [("4200", "number"), ("1500000", "usd"), ("2000000", "usd")]),
        ("$153–168k", [("153000", "usd"), ("168000", "usd")]),
        ("$500 to $2k", [("500", "usd"), ("2000", "usd")]),
        ("10-15%", [("10", "percent"), ("15", "percent")]),
        ("4.4 percent, 72.5¢, 3x", [("4.4", "percent"), ("72.5", "cents"), ("3", "multiplier")]),
        ("age 70½", [("70.5", "number")]),
        ("$5 monthly", [("5", "usd")]),
        ("401k, 401(k), 403(b), Q2, 5th, 2026-05-31, 6/15/2026", []),
        ("$401k", [("401000", "usd")]),
    ],
)
def test_spellings(text, expected):
    assert [(str(amount.value), amount.unit) for amount in find_amounts(text)] == expected


def test_precision_hedges_and_signs():
    rough, exact, loss = find_amounts("about **4.2k**, exactly $4,197.71 and -$50")
    assert (rough.step, rough.approximate) == (100, True)
    assert (exact.step, exact.approximate, exact.negative) == (Decimal("0.01"), False, False)
    assert (loss.value, loss.negative) == (50, True)


@settings(derandomize=True, max_examples=100)
@given(st.integers(0, 10**12), st.sampled_from(["${:,.2f}", "${:.2f}", "{:,.2f} dollars"]))
def test_any_sum_is_read_whole(cents, form):
    value = Decimal(cents) / 100
    text = f"({form.format(value)})."
    [amount] = find_amounts(text)
    assert (amount.value, text[amount.start : amount.end]) == (value, form.format(value))


@pytest.mark.parametrize(
    "text", ["June 15", "Jun. 15th, 2026", "15 June 2026", "6/15", "6/15/26", "2026-06-15"]
)
def test_dates(text):
    assert [found.value for found in find_dates(f"due {text}.", 2026)] == [date(2026, 6, 15)]


@pytest.mark.parametrize("text", ["May 2026", "February 30", "in May 15% more", "May 1,200 points", "$5/10"])
def test_not_dates(text):
    assert find_dates(text, 2026) == []
