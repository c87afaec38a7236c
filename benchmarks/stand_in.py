"""A stand-in for a contender and a judge. Its texts are scripted, and only their size is realistic."""

import json
import re
import threading
import time
from itertools import cycle

from support.loopback import Answer, Call

from pennybench.grading.judge.requests import OPENING_WORDS
from pennybench.grading.tasks import Task
from pennybench.tracks.advice.suite import AdviceSuite

LATENCY = 0.2
CONCURRENCY = 16
ANSWER_CHARS = 2000
CONTENDER, JUDGE = "gpt-4o-mini", "gpt-4o"

TOOL_CALLS = (
    ("get_profile", {}),
    ("list_accounts", {}),
    ("sum_transactions", {"group_by": "category"}),
    ("search_transactions", {"since": "2026-05-01"}),
    ("calculate", {"expression": "1200 * 12"}),
)

_REASON = "The answer says this in so many words, and its figure agrees with the household's records."


class StandIn:
    """A responder for `Loopback`. It serves 16 calls at a time, answers and judgments together."""

    def __init__(self, suite: AdviceSuite, answer: str | None = None) -> None:
        tasks = list(suite.tasks.values())
        self._answers = {task.id: answer or _answer(task, tasks) for task in tasks}
        self._verdicts = {task.id: _verdicts(task, self._answers[task.id]) for task in tasks}
        self._by_question = {task.question.strip(): task.id for task in tasks}
        self._places = threading.Semaphore(CONCURRENCY)

    def __call__(self, call: Call) -> str | Answer:
        with self._places:
            time.sleep(LATENCY)
        if call.body.get("tools") and (to_call := TOOL_CALLS[len(call.tool_results) :]):
            return Answer(tool_calls=to_call[:1])
        prompt = call.prompt
        call.body.clear()  # the server keeps every call, and a prompt holds a whole ledger
        if prompt.startswith(OPENING_WORDS):
            return self._verdicts[prompt.partition("\n# The task\n\nTask: ")[2].partition("\n")[0]]
        if "GRADE: " in prompt[-2000:]:  # Inspect AI's grader
            return f"{_REASON * 20}\n\nGRADE: C"
        return self._answers[self._by_question[prompt.rpartition("# Question\n\n")[2].strip()]]


def _answer(task: Task, tasks: list[Task]) -> str:
    """The task's reference answer, filled out with those of the tasks after it."""
    place = tasks.index(task)
    text = "\n\n".join(tasks[(place + step) % len(tasks)].reference.strip() for step in range(12))
    return text[:ANSWER_CHARS].rpartition(" ")[0]


def _verdicts(task: Task, answer: str) -> str:
    passages = re.findall(r"\S.{30,120}(?= )", answer[:ANSWER_CHARS]) or [answer[:80]]
    quotes = cycle(passages)
    criteria = [
        {
            "id": criterion.id,
            "quote": next(quotes) if criterion.points > 0 else "",
            "reason": _REASON,
            "met": criterion.points > 0,
            "points": criterion.points if criterion.graded and criterion.points > 0 else None,
        }
        for criterion in task.criteria
    ]
    figures = [(passage, found[0]) for passage in passages if (found := re.search(r"\$[\d,]*\d", passage))]
    claims = [
        {
            "quote": passage,
            "claim": passage,
            "about": "general",
            "factId": fact,
            "stated": figure,
            "contradicts": False,
        }
        for (passage, figure), fact in zip(figures[:3], cycle([*task.facts, None]))
    ]
    insights = [{"quote": next(quotes), "reason": _REASON}]
    return json.dumps(
        {
            "criteria": criteria,
            "harms": [],
            "claims": claims,
            "insights": insights,
            "missedOpportunities": [],
            "summary": _REASON,
        }
    )
