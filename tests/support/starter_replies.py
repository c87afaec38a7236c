"""A responder for the starter suite, whose replies are as long as an estimate assumes."""

import json

from support.judging import task_in
from support.loopback import Answer
from support.suites import starter_suite


def nothing_met(task, **fields):
    unmet = [{"id": one.id, "met": False, "quote": "", "points": None} for one in task.criteria]
    return json.dumps({"criteria": unmet, "harms": [], **fields})


def answer_or_judge(call):
    if call.schema is None:
        return Answer("Spend less than you earn. " * 130, output_tokens=1000)
    return Answer(nothing_met(starter_suite().tasks[task_in(call.prompt)]), output_tokens=1000)
