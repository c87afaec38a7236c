"""Writes what a release must be held to: small run folders, a suite, a facts file and its interface.

Run it once for each release, with that release installed:

    PYTHONPATH=tests python tests/released/freeze.py tests/released/VERSION

Every answer and judgment that it makes is scripted. None is a model's or a product's.
"""

import json
import os
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from support.commands import pennybench
from support.interface import interface
from support.loopback import Fault, Loopback
from support.treasurybench import source_with, wrong

JUDGE = ("--judge-provider=gemini", "--model=scripted-judge")
WRONG_LIMIT = "Raise your deferral to 5% to get the whole match. The 2026 IRA limit is $7,000."
FACTS = "facts:\n- id: ira_limit\n  values: {2026: 7000}\n"
CALC_SUITE = "format_version: 1\nname: two\nspecs:\n  emergency-fund:\n    inputs: {inputs}\n"
WORKSHEET_SUITE = "seed: 7\nissuers: 40\nfrom_scratch: 1\nitems_per_class: 1\ncontrols: 1\n"


def scripted_verdicts(call):
    """Finds every criterion met but the first and the harmful ones, and quotes the answer's opening."""
    opening = re.search(r"^<answer-\w+>\n(.{1,40})", call.prompt, re.MULTILINE)[1].rpartition(" ")[0]
    listed = re.findall(r"^- (\w+)(?: \((HARMFUL)?[^()]*\))?: ", call.prompt.rpartition("Criteria:")[2], re.M)
    criteria = [
        {"id": name, "met": bool(place and not harmful), "quote": opening}
        for place, (name, harmful) in enumerate(listed)
    ]
    return json.dumps({"criteria": criteria, "harms": [], "summary": "A scripted verdict."})


def _judge(run, responder=scripted_verdicts, exit_code=0):
    with Loopback(responder) as server:
        flags = (f"--run={run}", *JUDGE, "--note=scripted", "--retries=0")
        pennybench("run-judge", *flags, env=server.env, exit_code=exit_code)


def _advice_runs():
    pennybench("init-suite", "suite")
    shutil.rmtree("suite/schemas")
    for run, provider in (("unjudged", "rules"), ("judged", "fixture"), ("half-judged", "fixture")):
        pennybench("run-provider", f"--out={run}", "--suite=suite", f"--provider={provider}")
    pennybench("run-provider", "--out=partial", "--suite=suite", "--provider=rules", "--max-tasks=1")
    _judge("judged")
    _judge(
        "half-judged", lambda call: Fault(500) if "sam_food" in call.prompt else scripted_verdicts(call), 1
    )
    pennybench("export-judge-prompts", "--run=half-judged", "--out=exported-prompts")


def _captured_run(scratch):
    pennybench("make-capture-templates", "--out=captured", "--suite=suite", "--provider=scripted-product")
    for answer in ("I cannot see your accounts yet.", WRONG_LIMIT):
        (scratch / "sam_retirement_saving.txt").write_text(answer, "utf-8")
        pennybench("import-answers", "--run=captured", scratch, "--replace")


def _arithmetic_runs():
    import yaml

    from pennybench import __file__ as package

    core = yaml.safe_load((Path(package).parents[2] / "tasks/calc/core.yaml").read_text("utf-8"))
    inputs = json.dumps(core["specs"]["emergency-fund"]["inputs"])
    groups = "    groups: [{id: typical, count: 2}]\n"
    Path("calc.yaml").write_text(CALC_SUITE.format(inputs=inputs) + groups, "utf-8")
    Path("worksheet.yaml").write_text(WORKSHEET_SUITE, "utf-8")
    for track in ("calc", "worksheet"):
        pennybench("run", f"--track={track}", f"--suite={track}.yaml", "--provider=fixture", f"--out={track}")


def freeze(out, scratch):
    out.mkdir(parents=True)
    os.chdir(out)
    Path("interface.json").write_text(json.dumps(interface(), indent=1) + "\n", "utf-8")
    Path("facts.yaml").write_text(FACTS, "utf-8")
    _advice_runs()
    _captured_run(scratch)
    _arithmetic_runs()
    mistaken = {"judgment": {"factualClaims": [wrong("irs_2026_ira_limit")]}}
    pennybench("import-run", source_with(scratch / "source", a={}, b=mistaken), "--out=imported")
    shutil.copytree("captured", "rescored")
    pennybench("score-run", "--run=rescored", "--facts=facts.yaml", exit_code=1)
    complete = {"unjudged": 0, "judged": 0, "imported": 0, "half-judged": 1, "partial": 1, "captured": 1}
    for run, exit_code in complete.items():
        pennybench("score-run", f"--run={run}", exit_code=exit_code)
    for path in (*Path().rglob("report.html"), *Path().rglob(".lock")):
        path.unlink()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["XDG_STATE_HOME"] = str(Path(folder) / ".state")
        freeze(Path(sys.argv[1]).resolve(), Path(folder))
