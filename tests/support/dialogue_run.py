"""A suite with a dialogue of three turns and a plain question, and a run of it that is captured by hand."""

import json
import shutil

import pytest
from support.commands import pennybench
from support.suites import STARTER

LINES = ["What should I do with my cash?", "=Are you <b>sure</b>?", "And what comes after that?"]
REPLIES = ["Keep a cushion.", '- Yes; it’s "safe".\n<img src=x onerror=alert(1)> Stay put.', "Then invest."]


def _task(name, lines, replies, words):
    return {
        "id": name,
        "domain": "retirement_tax_advantaged",
        "type": "domain_advice",
        "question": lines[0],
        "follow_ups": lines[1:],
        "checks": [
            {"id": word, "kind": "signal", "points": points, "terms": [[word]]}
            | ({"turn": turn} if lines[1:] else {})
            for turn, (word, points) in enumerate(words.items(), start=1)
        ],
        "criteria": [{"id": "helps", "dimension": "correctness", "points": 100, "text": "Helps."}],
        "reference": replies[0],
        "follow_up_references": replies[1:],
    }


@pytest.fixture
def dialogues(tmp_path):
    """The run's folder. Each turn of sam_chat has a check that only that turn's reply passes."""
    shutil.copytree(STARTER, tmp_path / "suite")
    tasks = [
        _task("sam_chat", LINES, REPLIES, {"cushion": 50, "safe": 30, "invest": 20}),
        _task("sam_plain", ["Which card do I pay first?"], ["Pay the Visa."], {"visa": 100}),
    ]
    (tmp_path / "suite/tasks/sam_example.yaml").write_text(
        json.dumps({"household": "sam_example", "tasks": tasks})
    )
    pennybench(
        "make-capture-templates", "--out", tmp_path / "run", "--provider=acme", "--suite", tmp_path / "suite"
    )
    return tmp_path / "run"
