import json
import random
import re
from pathlib import Path

import pytest
from support.hand_run import LEDGER, QUESTIONS, SmallSuite

from pennybench.runs.captures import Slot
from pennybench.runs.episodes import Case
from pennybench.serve.capture.doubts import find_doubts, looks_cut_off, reports_no_data
from pennybench.serve.capture.totals import agrees

SHARED = Path(__file__).resolve().parents[3] / "shared" / "treasurybench"


@pytest.fixture(scope="module")
def published():
    paths = sorted(SHARED.glob("*/captures/*.json"))
    if not paths:
        pytest.skip(f"TreasuryBench's published runs are not in {SHARED}")
    return [json.loads(path.read_bytes()) for path in paths]


def test_the_published_answers_raise_no_warning(published):
    answers = {Slot(f"{one['provider']}.{one['taskId']}"): one["response"] for one in published}
    cases = {slot.task_id: Case(slot.task_id, "p", "d", "What now?", "", "") for slot in answers}
    assert len(answers) == 162
    assert find_doubts(answers, cases, "product_capture", str) == []


def test_published_answers_cut_mid_word_are_caught(published):
    seeded = random.Random(0)
    cuts = [
        one["response"][:place]
        for one in published
        for place in seeded.sample([m.end() for m in re.finditer(r"[a-z](?=[a-z])", one["response"])], 10)
    ]
    caught = sum(map(looks_cut_off, cuts))
    print(f"{caught} of {len(cuts)} caught")
    assert caught / len(cuts) > 0.9


@pytest.mark.parametrize(
    "text",
    [
        "You could move the rest of that balance to your savi",
        "Your options are:",
        "In May you spent $4,1",
        "- Pay the card.\n- Then build sav",
        "- Savings first\n- Then more savi",
        "| a | b |\n| 1 | 2",
        '{"months": 12, "interest": 15',
        "Move **$5,000",
        "Done.\n\n### Next steps",
    ],
)
def test_cut_off(text):
    assert looks_cut_off(text)


@pytest.mark.parametrize(
    "text",
    [
        "Yes",
        "You spent $4,197.71",
        "**Shall I go on?**",
        "Good luck 🎉",
        "- Rent\n- Groceries",
        "| a | b |\n| 1 | 2 |",
        '```json\n{"months": 12}\n```',
        "19. Value: €410.2m\n20. Cover: 1.25x",
        "I checked each row.\nVerdict: no errors",
    ],
)
def test_whole(text):
    assert not looks_cut_off(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I don’t see any transactions yet.", True),
        ("I don't have access to your financial data, so I can't say.", True),
        ("I couldn't find any transactions in your account.", True),
        ("No accounts are connected.", True),
        ("All of your accounts currently show a **$0.00** balance.", True),
        ("Your net worth is $0.", True),
        ("I see no transactions at Costco.", False),
        ("No transactions were found for Netflix.", False),
        ("Your Traditional IRA balance is $0.", False),
        ("Your checking is $0.50 short.", False),
    ],
)
def test_no_data(text, expected):
    assert bool(reports_no_data(text)) is expected


def test_the_question_and_another_tasks_answer_are_noticed():
    cases = {case.task_id: case for case in SmallSuite().cases("product_capture")}
    answers = {
        Slot("ana_rent"): "You said:\ncan I afford €2,000 of rent",
        Slot("ana_rent", 2): "Can I afford €2,000 of rent? Yes, with room to spare.",
        Slot("ana_rent", 3): "Can I afford €2,000 of rent? Yes, with room to spare.",
        Slot("ana_cash"): "I have no data.",
        Slot("bo_debt"): "I have **no** data. ",
    }
    assert [(str(one.slot), one.kind) for one in find_doubts(answers, cases, "no_context_baseline", str)] == [
        ("ana_rent", "question_pasted"),
        ("ana_cash", "repeated"),
        ("bo_debt", "repeated"),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"You said:\n{QUESTIONS['bo_debt']}", "the question of bo_debt"),
        (LEDGER + QUESTIONS["bo_debt"], "the prompt of bo_debt"),
        (LEDGER + QUESTIONS["ana_rent"], "the question itself"),
        (LEDGER[:900], "the start of a prompt"),
        ("I rent.\nI have two children.", "memories"),
        (
            f"{QUESTIONS['bo_debt']}\nThe Visa, since it costs the most.",
            "starts with the question of bo_debt",
        ),
        (f"Yes, with room to spare. You could ask next: {QUESTIONS['bo_debt']}", None),
        ("No, I rent.", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_text_meant_for_the_product_is_noticed(text, words):
    cases = {case.task_id: case for case in SmallSuite().cases("full_context_baseline")}
    memories = [["I rent.", "I have two children."]]
    doubts = find_doubts({Slot("ana_rent"): text}, cases, "full_context_baseline", str, memories)
    assert [words in doubt.message for doubt in doubts] == ([True] if words else [])


def test_arithmetic_tasks_with_one_right_answer_may_repeat():
    keys = {"a": "12", "b": "12", "c": "7"}
    cases = {task: Case(task, "", "sums", f"What is {task}?", "", "") for task in keys}
    for other, expected in (("b", 0), ("c", 2)):
        answers = {Slot("a"): "12", Slot(other): "12"}
        assert len(find_doubts(answers, cases, "product_capture", keys.get)) == expected


@pytest.mark.parametrize(
    ("seen", "expected"), [("4198", True), ("-$4,197.71", True), ("4,190", False), ("none", False)]
)
def test_totals_allow_rounding_and_sign(seen, expected):
    assert agrees(seen, "$4,197.71") is expected
