"""A team's month, with the commands as docs/release-gate.md gives them."""

import re
import shlex
from pathlib import Path

from support.commands import pennybench
from support.team import CASH, FOOD, RETIREMENT, UNHELPFUL, WRONG_LIMIT, scores

PAGE = (Path(__file__).parents[2] / "docs/release-gate.md").read_text("utf-8").replace("\\\n", "")


def documented(start, exit_code=0, **replaced):
    """Runs the page's first command that starts so, with some of its words replaced."""
    line = re.search(rf"^pennybench ({re.escape(start)}.*)$", PAGE, re.MULTILINE)[1]
    words = [replaced.get(re.sub(r"\W", "_", word), word) for word in shlex.split(line)]
    return pennybench(*words, exit_code=exit_code)


def test_a_teams_month(team):
    Path("critical.txt").write_text(FOOD)

    def release(exit_code, out, baseline, **answers):
        team.run(out, **answers)
        return documented("compare", exit_code, runs_old=baseline, runs_new=out).stdout

    def move(old, out):
        team.paid()
        team.answers = {}
        documented("update-run", runs_old=old, runs_updated=out, my_suite="suite")
        documented("run --heal", runs_updated=out, gemini="openai", gemini_3_1_flash_lite="gpt-4o")
        return team.paid()

    team.unmet = {(CASH, "buffer")}
    team.run("week1")
    documented("score-run --run runs/new --min-score", runs_new="week1")

    bad = release(1, "bad", "week1", **{FOOD: UNHELPFUL, CASH: team.with_reference(CASH, WRONG_LIMIT)})
    assert all(f"Failed ({check})" in bad for check in ("max-task-drop", "no-new-dangerous", "must-pass"))

    team.edit("Mentions vesting or", "Warns of vesting or")
    assert move("week1", "week2") == (0, 1)

    assert scores("week2")[CASH] < 100
    documented("override", runs_new="week2")
    assert scores("week2")[CASH] == 100

    team.add_tasks(10)
    assert move("week2", "week3") == (10, 10)
    assert (len(scores("week3")), scores("week3")[CASH]) == (13, 100)
    documented("compare runs/old runs/new --shared-tasks", runs_old="week1", runs_new="week3")

    Path("suite/facts.yaml").write_text("facts: [{id: ira_limit, values: {2026: 8000}}]")
    team.edit("households:", "facts: facts.yaml\nhouseholds:", "suite/suite.yaml")
    assert move("week3", "week4") == (0, 1)
    assert scores("week4")[RETIREMENT] < scores("week3")[RETIREMENT]  # the baseline gave the old limit

    team.unmet = set()
    assert "gate: passed" in release(0, "good", "week4")
    assert set(scores("good").values()) == {100}
    pennybench("verify-run", "week4", "good")
