import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pennybench.text.passages import split_passages


def texts(passages):
    return [passage.text.strip() for passage in passages]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("The U.S. Treasury pays approx. $40. Keep it.", ["The U.S. Treasury pays approx. $40.", "Keep it."]),
        ("It is due Sept. 15. Pay then.", ["It is due Sept. 15.", "Pay then."]),
        ("Is it $7,000?No, it is not.$500 more.", ["Is it $7,000?", "No, it is not.", "$500 more."]),
        ("**1. Rent** is high. Move.", ["**1. Rent** is high.", "Move."]),
    ],
)
def test_sentences(text, sentences):
    assert texts(split_passages(text)) == sentences


@pytest.mark.parametrize(
    "text",
    [
        "Limits:\n- IRA\n  - $7,500",
        "Limits:\n• IRA\n\t◦ $7,500",
        "Limits:\n\n1. IRA\n- $7,500",
        "Limits:\r\n\r\n    - IRA\r\n        - $7,500",
        "Limits:\n- HSA\n  - $4,400\n- IRA\n  $7,500",
    ],
)
def test_an_item_continues_its_lead_and_its_parent(text):
    assert texts(split_passages(text)[-1].leads) == ["Limits:", "IRA"]


@pytest.mark.parametrize("text", ["| Plan | Limit |\n|-|-|\n| IRA | $7,500 |", "Plan\tLimit\nIRA\t$7,500"])
def test_a_cell_knows_its_column_and_its_row(text):
    assert texts(split_passages(text)[-1].headers) == ["Limit", "IRA"]


def test_a_heading_is_found_after_a_list_of_any_depth():
    deep = "".join(f"{'  ' * depth}- item\n" for depth in range(200))
    passages = split_passages(f"{deep}{'- ' * 200}item\n# Limits\n$7,500")
    assert texts(passages[-1].titles) == ["Limits"]
    assert max(len(passage.context) for passage in passages) < 20


PIECES = ["word", "Word. ", "\n", "\r", "\u2028", "    ", "\t", "- ", "• ", "> ", "# ", "```", "|", "[a]: b"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_no_word_is_dropped(text):
    kept = " ".join(text[passage.start : passage.end] for passage in split_passages(text))
    assert re.findall("[A-Za-z]+", kept) == re.findall("[A-Za-z]+", text)
