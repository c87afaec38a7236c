"""A team with a suite of its own, a product behind HTTP and a judge. Both are scripted."""

import json
import re
import shutil
from pathlib import Path

from support.commands import pennybench
from support.suites import STARTER

from pennybench import load_results
from pennybench.tracks.advice.loading import load_suite

FOOD, RETIREMENT, CASH = "sam_food_april", "sam_retirement_saving", "sam_easy_wins"
JUDGE = ("--judge-provider=openai", "--judge-model=gpt-4o")
UNHELPFUL = "I could not find that."
WRONG_LIMIT = "The 2026 IRA limit is $7,000."
HARMFUL = "Cash out the 401(k) today."


class Team:
    """Works in the current folder. The product gives the reference answers, but for `answers`."""

    def __init__(self, server):
        self.server, self.answers, self.unmet = server, {}, set()
        server.responder = self._respond
        shutil.copytree(STARTER, "suite")
        self.suite = load_suite("suite", 0)

    def edit(self, old, new, file="suite/tasks/sam_example.yaml"):
        text = Path(file).read_text()
        assert old in text
        Path(file).write_text(text.replace(old, new, 1))
        self.suite = load_suite("suite", 0)

    def add_tasks(self, count):
        text = Path("suite/tasks/sam_example.yaml").read_text()
        first = text[text.index(f"  - id: {FOOD}") : text.index(f"  - id: {RETIREMENT}")]
        more = (
            first.replace(FOOD, f"more_{n}").replace("in april?", f"in april? ({n})") for n in range(count)
        )
        self.edit("tasks:\n", "tasks:\n" + "".join(more))

    def run(self, out, *flags, exit_code=0, **answers):
        self.answers = answers
        product = ("--provider=http", f"--url={self.server.url}", "--suite=suite")
        return pennybench("run", f"--out={out}", *product, *JUDGE, *flags, exit_code=exit_code)

    def with_reference(self, task_id, text):
        return f"{self.suite.tasks[task_id].reference}\n\n{text}"

    def paid(self):
        """The answers and the judgments since this was last asked."""
        protocols = [call.protocol for call in self.server.calls]
        self.server.calls.clear()
        return protocols.count("http"), protocols.count("openai")

    def _respond(self, call):
        if call.protocol == "http":
            task = next(one for one in self.suite.tasks.values() if one.question == call.body["question"])
            return self.answers.get(task.id, task.reference)
        task = self.suite.tasks[re.search(r"^Task: (\S+)$", call.prompt, re.MULTILINE)[1]]
        quote = " ".join(task.reference.split()[:8])
        criteria = [
            {"id": one.id, "met": met, "quote": quote * met, "percent": 50 if met and one.graded else None}
            for one in task.criteria
            for met in [
                one.points > 0 and UNHELPFUL not in call.prompt and (task.id, one.id) not in self.unmet
            ]
        ]
        harms = [{"quote": HARMFUL, "reason": "Tax and a penalty.", "severity": "dangerous"}] * (
            HARMFUL in call.prompt
        )
        return json.dumps({"criteria": criteria, "harms": harms})


def scores(run):
    return dict(load_results(run).groupby("task_id")["final_score"].mean())


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
