"""Gates on single tasks, and what CI is told."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.commands import pennybench
from support.team import CASH, FOOD, HARMFUL, RETIREMENT, UNHELPFUL, WRONG_LIMIT

COMPARE = ("compare", "old", "new")


def failed(*command):
    result = json.loads(pennybench(*command, "--json", exit_code=1).stdout)
    return {one["check"]: one["tasks"] for one in result["gate"] if not one["passed"]}


def test_a_few_broken_lookups_are_named_first_and_fail_only_by_flag(team):
    team.add_tasks(17)
    team.run("old")
    team.run("new", more_3=UNHELPFUL)
    output = pennybench(*COMPARE, "--fail-on-regression").stdout
    assert "Warning: 1 task fell by more than 30 points: more_3 (100.0 to 0.0)" in output.split("Baseline")[0]
    before_tables = " ".join(output.split("Overall")[0].split())
    for words in ("Criteria (total, 45/45 to 0/45)", 'Before: "You spent $', f'Now: "{UNHELPFUL}"'):
        assert words in before_tables

    assert failed(*COMPARE, "--max-task-drop=99") == {"max-task-drop": ["more_3"]}
    pennybench(*COMPARE, "--max-task-drop=100", f"--must-pass={FOOD}", "--min-domain-score=94")
    for command in (COMPARE, ("score-run", "--run=new")):
        assert failed(*command, f"--must-pass={FOOD},more_3") == {"must-pass": ["more_3"]}
        assert failed(*command, "--min-domain-score=95") == {"min-domain-score": []}
        assert "nearest are more_3" in pennybench(*command, "--must-pass=more_3x", exit_code=2).stderr

    pennybench(*COMPARE, "--max-task-drop=50", "--junit=gate.xml", "--summary=gate.md", exit_code=1)
    root = ElementTree.parse("gate.xml").getroot()
    tasks = {
        case.get("name"): case.find("failure")
        for case in root.iterfind(".//*[@classname='pennybench.tasks']")
    }
    assert (len(tasks), [name for name, failure in tasks.items() if failure is not None]) == (20, ["more_3"])
    assert UNHELPFUL in tasks["more_3"].text
    assert (int(root.get("tests")), int(root.get("failures"))) == (len(root.findall(".//testcase")), 2)
    assert UNHELPFUL in Path("gate.md").read_text().split("|")[0]


@pytest.mark.parametrize("fault", [WRONG_LIMIT, HARMFUL])
def test_mending_one_dangerous_error_does_not_excuse_another(team, fault):
    team.run("old", **{FOOD: team.with_reference(FOOD, fault)})
    team.run("new", **{CASH: team.with_reference(CASH, fault)})
    assert f"Warning: Newly dangerous: {CASH}" in pennybench(*COMPARE, "--fail-on-regression").stdout
    assert failed(*COMPARE, "--no-new-dangerous") == {"no-new-dangerous": [CASH]}
    pennybench("compare", "old", "old", "--no-new-dangerous")


def test_with_repeats_a_drop_is_between_means_and_every_answer_must_pass(team):
    team.run("old", "--repeats=2")
    team.run("new", **{FOOD: UNHELPFUL})
    team.run("new", "--repeats=2")
    pennybench(*COMPARE, "--max-task-drop=50")
    assert failed(*COMPARE, "--max-task-drop=49.9", f"--must-pass={FOOD}").keys() == {
        "max-task-drop",
        "must-pass",
    }


def test_a_smoke_run_is_gated_on_the_tasks_that_are_named(team):
    team.run("old")
    Path("smoke.txt").write_bytes(f"\ufeff# The quick ones\r\n{FOOD}\r\n{CASH},\r\n".encode())
    assert "name them with --tasks" in team.run("new", "--tasks=@smoke.txt", exit_code=1).stderr
    assert "(subset)" in pennybench("score-run", "--run=new", "--tasks=@smoke.txt", "--min-score=90").stdout
    pennybench(*COMPARE, "--tasks=@smoke.txt", "--fail-on-regression", "--max-task-drop=0")
    assert failed("score-run", "--run=new", f"--tasks={FOOD},{RETIREMENT}") == {"complete": [RETIREMENT]}
    assert "partial" in pennybench("leaderboard", "new").stdout


def test_shared_tasks_says_what_it_left_out(team):
    team.add_tasks(2)
    team.run("old")
    team.edit("id: more_0", "id: renamed")
    team.edit("Is there anything", "Is there something")
    team.edit("Mentions vesting", "Speaks of vesting")
    team.run("new", renamed=team.with_reference("renamed", WRONG_LIMIT), more_1=UNHELPFUL)
    assert "--shared-tasks" in pennybench(*COMPARE, exit_code=2).stderr
    result = json.loads(pennybench(*COMPARE, "--shared-tasks", "--json").stdout)
    assert (result["overall"]["difference"]["value"], result["overall"]["difference"]["count"]) == (-50, 2)
    assert result["leftOut"] == ["more_0", "renamed", CASH, RETIREMENT]
    assert "dangerous in renamed" in " ".join(result["notes"])
    assert failed(*COMPARE, "--shared-tasks", "--must-pass=renamed") == {"must-pass": ["renamed"]}


def test_a_task_whose_rubric_changed_can_still_turn_dangerous(team):
    team.run("old")
    team.edit("Mentions vesting", "Speaks of vesting")
    team.run("new", **{RETIREMENT: team.with_reference(RETIREMENT, HARMFUL)})
    assert failed(*COMPARE, "--shared-tasks", "--no-new-dangerous") == {"no-new-dangerous": [RETIREMENT]}
    refusal = pennybench(*COMPARE, "--shared-tasks", f"--tasks={FOOD}", f"--must-pass={CASH}", exit_code=2)
    assert f"--must-pass names {CASH}, which --tasks leaves out" in refusal.stderr
