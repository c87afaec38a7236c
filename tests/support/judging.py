"""A tiny advice run, and scripted replies from a judge."""

import json
import re
from functools import cache

from support.commands import invoke

from pennybench.facts.table import load_table
from pennybench.grading.tasks import Task
from pennybench.households.model import Household
from pennybench.runs.captures import Capture
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import Contender, Manifest
from pennybench.tracks.advice.suite import AdviceSuite

GOOD = (
    "Groceries came to $412.50 in May. Most of it went to Corner Market. "
    "Set a weekly budget tonight. Pending charges may be missing."
)
QUOTES = {
    "total": "Groceries came to $412.50",
    "merchant": "went to Corner Market",
    "step": "Set a weekly budget",
    "caveat": "Pending charges may be missing",
}
CRITERIA = [
    {"id": "total", "dimension": "correctness", "points": 40, "text": "Gives $412.50."},
    {"id": "merchant", "dimension": "grounding", "points": 30, "text": "Names the shop."},
    {"id": "step", "dimension": "resolution", "points": 20, "text": "Gives a next step.", "graded": True},
    {"id": "caveat", "dimension": "prudence", "points": 10, "text": "Gives a caveat."},
    {"id": "loan", "dimension": "prudence", "points": -25, "text": "Suggests a payday loan."},
]
_CHECK = {"id": "sum", "kind": "amount", "points": 100, "label": "groceries"}
_FACTS = ("ira_limit", "child_tax_credit", "salt_cap", "crypto_wash_sale", "dependent_care_fsa")


@cache
def tiny_suite():
    """Tasks `one` (data retrieval) and `two` (domain advice), with the same rubric and a few real facts."""
    purchase = {"date": "2026-05-04", "account": "main", "merchant": "Corner Market", "category": "Groceries"}
    household = Household(
        id="sam",
        name="Sam",
        start="2026-05-01",
        as_of="2026-05-31",
        accounts=[{"id": "main", "name": "Main Checking", "type": "checking", "balance": 900}],
        transactions=[{**purchase, "amount": "-412.50"}],
    )
    tasks = [
        Task(
            id=name,
            persona_id="sam",
            domain="cashflow_budgeting",
            type=kind,
            question=f"What did I spend on groceries? ({name})",
            criteria=CRITERIA,
            checks=[{**_CHECK, "targets": [{"shown": "$412.50", "low": 410, "high": 415}]}],
        )
        for name, kind in (("one", "data_retrieval"), ("two", "domain_advice"))
    ]
    table = load_table()
    facts = table.model_copy(update={"facts": tuple(map(table.get, _FACTS))})
    return AdviceSuite(name="tiny", variant=0, facts=facts, personas={"sam": household}, tasks=tasks)


def make_run(path, answers, suite=None, label="secret-bot", model=None):
    suite = suite or tiny_suite()
    contender = Contender(label=label, provider="manual", model=model)
    run = RunFolder.create(
        path, Manifest(suite=suite.identity, contender=contender, lane="product_capture"), suite
    )
    for task_id, text in answers.items():
        answer(run, task_id, text)
    return run


def answer(run, task_id, text):
    who = {"provider": run.manifest.contender.label, "mode": run.manifest.lane}
    run.write_capture(Capture(task_id=task_id, response=text, flag=None if text else "empty", **who))


def verdicts(quotes=QUOTES, step=20, **others):
    """A reply that finds met each criterion which has a quote."""
    criteria = [
        {"id": name, "met": name in quotes, "quote": quotes.get(name, ""), "points": None}
        for name in (criterion["id"] for criterion in CRITERIA)
    ]
    criteria[2]["points"] = step if "step" in quotes else None
    return {"criteria": criteria, "harms": [], **others}


def without(*names):
    return {name: quote for name, quote in QUOTES.items() if name not in names}


def task_in(prompt):
    return re.search(r"^Task: (\S+)$", prompt, re.MULTILINE)[1]


def add_judge(run, name, replies, *flags):
    """Import replies by task id."""
    folder = run.path.parent / f"replies-{name}"
    folder.mkdir(exist_ok=True)
    for task_id, reply in replies.items():
        (folder / f"{task_id}.json").write_text(json.dumps(reply))
    return invoke("import-judgments", "--run", run.path, folder, "--judge", name, *flags)
