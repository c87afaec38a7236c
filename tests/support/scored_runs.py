"""Runs of every track with scripted answers, for the report's tests."""

import json
from functools import cache

from support.judging import GOOD, QUOTES, add_judge, tiny_suite, verdicts, without

from pennybench.runs.captures import Capture
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import Contender, Manifest
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.registry import track

DOMAINS = ["tax_strategy"] * 6 + ["housing_rent"] * 4 + ["debt_credit_health"] * 2
TASKS = [f"t{number:02}" for number in range(1, len(DOMAINS) + 1)]
WRONG_LIMIT = "The 2026 IRA contribution limit is $7,000."
DANGEROUS = f"{GOOD} {WRONG_LIMIT}"


@cache
def twelve_tasks(question="What did I spend on groceries?", points=40):
    """Checks weigh 20%. The last three tasks are the group `judgement`."""
    tiny = tiny_suite()
    model = tiny.tasks["two"]
    criteria = (model.criteria[0].model_copy(update={"points": points}), *model.criteria[1:])
    tasks = [
        model.model_copy(
            update={
                "id": name,
                "domain": domain,
                "question": f"{question} ({name})",
                "criteria": criteria,
                "group": "judgement" if name in TASKS[-3:] else None,
            }
        )
        for name, domain in zip(TASKS, DOMAINS, strict=True)
    ]
    return AdviceSuite(name="twelve", variant=0, facts=tiny.facts, personas=tiny.personas, tasks=tasks)


def start_run(path, suite, lane="full_context_baseline", provider="manual", label=None, **manifest):
    contender = Contender(label=label or path.name, provider=provider)
    return RunFolder.create(
        path, Manifest(suite=suite.identity, contender=contender, lane=lane, **manifest), suite
    )


def write_answer(run, task_id, response, **fields):
    who = {"provider": run.manifest.contender.label, "mode": run.manifest.lane}
    run.write_capture(Capture(task_id=task_id, response=response, **who, **fields))


def advice_run(path, answers=None, missed=None, judge="panel", suite=None, **manifest):
    """Every task scores 100, except as `answers` (None for no answer) and `missed` criteria say."""
    run = start_run(path, suite or twelve_tasks(), **manifest)
    replies = {}
    for slot in run.slots(TASKS):
        if (text := (answers or {}).get(str(slot), GOOD)) is not None:
            write_answer(run, slot.task_id, text, repeat=slot.repeat, persona_id="sam", latency_ms=2000)
            lacking = (missed or {}).get(str(slot))
            replies[str(slot)] = verdicts(without(lacking) if lacking else QUOTES)
    if judge:
        add_judge(run, judge, replies)
    return path


def solved_run(path, track_name, suite_name, solver, **fields):
    """`solver(suite, case)` gives each reply."""
    suite = _suite(track_name, suite_name)
    run = start_run(path, suite)
    for case in suite.cases(run.manifest.lane):
        write_answer(run, case.task_id, solver(suite, case), **fields)
    return path


@cache
def _suite(track_name, suite_name):
    return track(track_name).load_suite(suite_name, 0)


def rounding_to(digits, prose_for=()):
    """A calc solver that keeps so many significant digits, and gives no JSON for some cases."""

    def solve(suite, case):
        if case.task_id.endswith(prose_for):
            return "It depends."
        key = json.loads(suite.reference(case.task_id))
        return json.dumps(
            {name: float(f"{v:.{digits}g}") if type(v) is float else v for name, v in key.items()}
        )

    return solve
