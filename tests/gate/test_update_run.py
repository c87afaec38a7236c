"""`update-run`, and what each sort of edit costs."""

import json
from pathlib import Path

import pytest
from support.commands import pennybench
from support.errands import SMALL
from support.team import CASH, FOOD, JUDGE, RETIREMENT, files_in, scores

RELEASED = Path(__file__).parents[1] / "released/0.1.0"


def update(old="old", out="new", suite="suite"):
    return json.loads(
        pennybench("update-run", f"--run={old}", f"--suite={suite}", f"--out={out}", "--json").stdout
    )


def reweigh(team):
    team.edit("points: 45", "points: 35")
    team.edit("points: 20, text: Shows", "points: 30, text: Shows")


@pytest.mark.parametrize(
    ("edit", "cost", "food"),
    [
        (reweigh, (0, 0), 70),
        (lambda team: team.edit("label: [food, groceries, total]", "label: food"), (0, 0), 90),
        (lambda team: team.edit("Leads with", "Opens with"), (0, 1), 90),
        (lambda team: team.add_tasks(10), (10, 10), 90),
        (lambda team: team.edit("Is there anything", "Is there something"), (1, 1), 90),
        (lambda team: team.edit(f"id: {CASH}", "id: renamed"), (0, 1), 90),
        (
            lambda team: team.edit("name: Sam", "name: Samantha", "suite/sam_example/household.yaml"),
            (3, 3),
            90,
        ),
    ],
)
def test_only_what_an_edit_touches_is_paid_for_again(team, edit, cost, food):
    team.unmet = {(FOOD, "split")}
    team.run("old")
    team.paid()
    before = files_in("old")
    edit(team)
    updated = update()
    assert (len(updated["toAsk"]), len(updated["toJudge"]["gpt-4o"])) == cost
    pennybench("run", "--out=new", "--heal", *JUDGE)
    assert (team.paid(), scores("new")[FOOD], files_in("old")) == (cost, food, before)
    pennybench("verify-run", "new")
    (source,) = json.loads(Path("new/run.json").read_text())["updatedFrom"]
    assert (
        source["evidenceHash"] == json.loads(Path("old/results/scorecard.json").read_text())["evidenceHash"]
    )


def test_a_new_fact_costs_nothing_and_a_new_rule_only_where_it_bears(team):
    team.run("old")
    team.paid()
    Path("suite/facts.yaml").write_text(
        "facts:\n"
        "  - {id: acme_vesting, label: Acme vesting, names: [Acme 401(k)], rule: The match vests at once.,"
        " severity: material, basis: stipulated, source: The plan's booklet}"
    )
    team.edit("households:", "facts: facts.yaml\nhouseholds:", "suite/suite.yaml")
    updated = update()
    assert (updated["judgmentsKept"], updated["standingIn"]) == (3, [RETIREMENT])
    assert "acme_vesting has changed" in pennybench("score-run", "--run=new").stdout
    assert "acme_vesting" not in pennybench("run", "--out=new", "--heal", *JUDGE).stdout
    assert team.paid() == (0, 1)


def test_a_run_captured_by_hand_gets_templates_for_what_is_new(team):
    pennybench("make-capture-templates", "--out=old", "--provider=app", "--suite=suite")
    Path("answers").mkdir()
    for task in team.suite.tasks.values():
        Path(f"answers/{task.id}.txt").write_text(task.reference)
    pennybench("import-answers", "--run=old", "answers")
    team.add_tasks(1)
    assert "capture --run new" in pennybench("update-run", "--run=old", "--suite=suite", "--out=new").stdout
    assert json.loads(Path("new/captures/app.more_0.json").read_text())["response"] == ""
    assert scores("new") == scores("old")


def test_a_released_run_moves_to_todays_core(tmp_path):
    updated = update(RELEASED / "core", tmp_path / "new", "core")
    assert (updated["answersKept"], updated["judgmentsKept"], updated["toAsk"]) == (81, 77, [])
    result = json.loads(pennybench("score-run", f"--run={tmp_path / 'new'}", "--json", exit_code=1).stdout)
    assert (result["policy"], len(result["holes"])) == ("pennybench-1", 4)


def test_points_that_a_judge_gave_keep_their_share_under_a_new_weight(team):
    team.edit("points: 45,", "points: 45, graded: true,")
    pennybench("run", "--out=old", "--provider=fixture", "--suite=suite")
    quote = "You spent"
    criteria = [
        {"id": one.id, "met": one.id == "total", "quote": quote, "points": 9 if one.id == "total" else None}
        for one in team.suite.tasks[FOOD].criteria
    ]
    Path("replies").mkdir()
    Path(f"replies/{FOOD}.json").write_text(json.dumps({"criteria": criteria, "harms": []}))
    pennybench("import-judgments", "--run=old", "replies", exit_code=1)
    reweigh(team)
    update()
    assert (scores("old")[FOOD], scores("new")[FOOD]) == (9, 7)


def test_errands_keep_their_steps_unless_their_bank_changed(tmp_path):
    pennybench("run", "--track=errands", f"--suite={SMALL}", "--provider=rules", f"--out={tmp_path / 'old'}")
    (tmp_path / "mine.yaml").write_text(
        SMALL.read_text().replace("Late fee: 25", "Late fee: 30").replace("Last year's", "An old")
    )
    updated = update(tmp_path / "old", tmp_path / "new", tmp_path / "mine.yaml")
    assert updated["toAsk"] == updated["dropped"] == ["dentist_1_clear"]
    assert scores(tmp_path / "new").items() < scores(tmp_path / "old").items()


@pytest.mark.parametrize("out", ["old", "old/inside", "suite"])
def test_nothing_is_written_over(team, out):
    team.run("old")
    before = files_in(".")
    assert (
        "new folder"
        in pennybench("update-run", "--run=old", "--suite=suite", f"--out={out}", exit_code=2).stderr
    )
    assert files_in(".") == before
