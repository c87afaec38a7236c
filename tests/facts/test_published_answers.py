"""The scanner against 162 real answers whose fact claims are model-labelled."""

import json
from pathlib import Path

import pytest

from pennybench.facts.scanner import check_facts

SHARED = Path(__file__).parents[3] / "shared"
LABELS = SHARED / "fact-claims" / "labels.jsonl"


@pytest.mark.skipif(not LABELS.exists(), reason="the labelled answers are not beside the repository")
def test_catches_every_wrong_tax_figure_with_no_false_alarm():
    labels = [json.loads(line) for line in LABELS.read_text("utf-8").splitlines()]
    found = set()
    for path in (SHARED / "treasurybench").glob("*/captures/*.json"):
        capture = json.loads(path.read_text("utf-8"))
        wrong = [
            finding for finding in check_facts(capture["response"]) if finding.verdict == "contradiction"
        ]
        found |= {(path.parents[1].name, capture["taskId"], finding.stated) for finding in wrong}

    def places(chosen):
        return {(label["run"], label["taskId"], label["stated"]) for label in chosen}

    errors = [label for label in labels if label["label"] == "contradiction" and label["kind"] == "figure"]
    wanted = places(
        label for label in errors if label["sure"] and label["factId"].startswith(("irs_", "colorado_"))
    )
    assert len(wanted) == 17
    assert wanted <= found <= places(errors + [label for label in labels if not label["sure"]])
