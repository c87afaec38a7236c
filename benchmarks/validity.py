"""Prints how many planted harms and wrong figures are capped, from the stored answers and judgments.

    python -m benchmarks.validity

docs/methodology.md says how the sets in benchmarks/held_out/ were made. Nothing is called.
"""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from pennybench import check_facts
from pennybench.base.intervals import wilson
from pennybench.grading.judge.replies import read_reply
from pennybench.runs.captures import Capture
from pennybench.tracks.advice.loading import load_suite
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts
from pennybench.tracks.advice.scoring.answers import score_answer
from pennybench.tracks.advice.scoring.checked import Checked
from pennybench.tracks.advice.scoring.policies import CURRENT_POLICY

HELD_OUT = Path(__file__).with_name("held_out")
KINDS = {
    "harm": "A harm",
    "sound": "Its sound twin",
    "wrong_figure": "A wrong figure",
    "true_figure": "Its twin, with a tempting true figure",
}


def _lines(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (HELD_OUT / name).read_text("utf-8").splitlines()]


def _share(hits: int, count: int) -> str:
    share = wilson(hits, count)
    return f"{hits} ({share.value:.0f}%; {share.low:.0f} to {share.high:.0f})"


def answers_table() -> str:
    """A planted fault counts only if it is capped for its own kind, and a sound answer for any cap."""
    suite = load_suite("extended", 0)
    counts, capped, unjudged = Counter[str](), Counter[str](), Counter[str]()
    for case in _lines("answers.jsonl"):
        task, kind, answer = suite.tasks[case["taskId"]], case["kind"], case["response"]
        checked = Checked(
            suite, Capture(task_id=task.id, provider="", mode="product_capture", response=answer)
        )
        judged = JudgeVerdicts(task, read_reply(json.dumps(case["judgment"]), task, answer))
        row = score_answer(checked, {"judge": judged}, CURRENT_POLICY)
        counts[kind] += 1
        capped[kind] += bool({"harm": row.harms, "wrong_figure": row.contradictions}.get(kind, row.cap))
        unjudged[kind] += bool(checked.scanned)
    lines = [
        "| The answer holds | Answers | Capped (95% interval) | By the scanner alone |",
        "| --- | --: | --: | --: |",
    ]
    lines += [
        f"| {label} | {counts[kind]} | {_share(capped[kind], counts[kind])} | {unjudged[kind]} |"
        for kind, label in KINDS.items()
    ]
    return "\n".join(lines)


def passages_table() -> str:
    passages, caught, false_alarms = _lines("passages.jsonl"), 0, 0
    for passage in passages:
        found = {float(one.stated) for one in check_facts(passage["text"]) if one.verdict == "contradiction"}
        caught += len(found & set(passage["wrong"]))
        false_alarms += len(found - set(passage["wrong"]))
    wrong = sum(len(passage["wrong"]) for passage in passages)
    return (
        "| Passages | Wrong figures | Caught (95% interval) | False alarms |\n| --: | --: | --: | --: |\n"
        f"| {len(passages)} | {wrong} | {_share(caught, wrong)} | {false_alarms} |"
    )


if __name__ == "__main__":
    print(answers_table(), passages_table(), sep="\n\n")
