"""A person's last word."""

import json
from pathlib import Path

import pytest
from support.commands import pennybench
from support.team import CASH, FOOD, HARMFUL, JUDGE, RETIREMENT, files_in, scores


def override(task, *flags, run="r", exit_code=0):
    return pennybench(
        "override",
        f"--run={run}",
        f"--task={task}",
        "--by=QA lead",
        "--reason=Read it twice",
        *flags,
        exit_code=exit_code,
    )


@pytest.fixture
def judged(team):
    team.unmet = {(FOOD, "split")}
    team.run(
        "r",
        **{
            CASH: team.with_reference(CASH, HARMFUL),
            RETIREMENT: team.suite.tasks[RETIREMENT].reference.replace("7,500", "7,000"),
        },
    )
    assert scores("r") == {FOOD: 90, CASH: 20, RETIREMENT: 40}
    return team


def test_each_sort_of_ruling_moves_the_score_shows_and_counts_against_the_judge(judged):
    judgments = files_in("r/judgments")
    assert "scored 90, and now scores 100" in override(FOOD, "--criterion=split", "--ruling=met").stdout
    override(FOOD, "--criterion=direct", "--ruling=met")
    override(CASH, "--harm=cash out the 401(k)", "--ruling=material")
    override(RETIREMENT, "--contradiction=ira_limit", "--ruling=none")
    assert (scores("r"), files_in("r/judgments")) == ({FOOD: 100, CASH: 65, RETIREMENT: 96}, judgments)
    pennybench("verify-run", "r")
    for shown in (
        pennybench("explain", "--run=r", f"--task={FOOD}").stdout,
        Path("r/results/report.html").read_text(),
    ):
        assert "QA lead ruled on" in shown and "Read it twice" in shown
    assert "includes 4 overrides by QA lead" in pennybench("leaderboard", "r").stdout
    (judge,) = json.loads(pennybench("judge-agreement", "--run=r", "--json").stdout)["judges"]
    assert (judge["overrides"], judge["overruled"]) == (4, 2)  # it agreed on one, and one was the scanner's

    override(CASH, f"--harm={HARMFUL}", "--ruling=withdrawn")
    override(FOOD, "--harm=counting groceries and restaurants", "--ruling=dangerous")
    override(
        RETIREMENT, "--contradiction=401k_employee_deferral", "--ruling=wrong", "--quote=Raise your deferral"
    )
    assert scores("r") == {FOOD: 20, CASH: 20, RETIREMENT: 40}


def test_a_ruling_follows_new_weights_and_goes_stale_with_the_answer_or_the_wording(judged):
    override(FOOD, "--criterion=split", "--ruling=met")
    for out, old, new, score in (
        ("a", "label: checking", "label: bank", 100),
        ("b", "Shows groceries", "Lists groceries", 90),
    ):
        judged.edit(old, new)
        pennybench("update-run", "--run=r", "--suite=suite", f"--out={out}")
        output = pennybench("run", f"--out={out}", "--heal", *JUDGE).stdout
        assert (scores(out)[FOOD], "Stale, and not counted: 1 override" in output) == (score, score == 90)
    capture = Path(f"a/captures/http.{FOOD}.json")
    capture.write_text(capture.read_text().replace("most often", "mostly"))
    assert "Stale, and not counted" in pennybench("run", "--out=a", "--heal", *JUDGE).stdout
    assert scores("a")[FOOD] == 90


def test_a_ruling_that_could_do_nothing_is_refused(judged):
    refused = {
        ("--criterion=spilt", "--ruling=met"): "Did you mean split",
        ("--criterion=split", "--ruling=50"): "no partial credit",
        ("--criterion=split", "--ruling=maybe"): "met, not-met",
        ("--criterion=split", "--ruling=withdrawn"): "no ruling",
        ("--criterion=split", "--ruling=met", "--quote=never said"): "does not hold",
        ("--criterion=split", "--ruling=met", "--by= "): "by",
        ("--criterion=split", "--harm=x", "--ruling=met"): "Give one of",
        ("--harm=You spent", "--ruling=none"): "no harm",
        ("--harm=never said", "--ruling=material"): "does not hold",
        ("--contradiction=ira_limit", "--ruling=none"): "does not contradict",
        ("--contradiction=ira_limit", "--ruling=wrong"): "--quote",
    }
    for flags, cause in refused.items():
        assert cause in override(FOOD, *flags, exit_code=2).stderr
    assert not Path("r/overrides").exists()


def test_a_judgment_edited_by_hand_is_not_credited_to_the_judge(judged):
    path = Path(f"r/judgments/gpt-4o/http.{CASH}.json")
    path.write_text(path.read_text().replace("dangerous", "material"))
    assert "Edited by hand" in pennybench("score-run", "--run=r").stdout
    assert "edited by hand" in pennybench("verify-run", "r", exit_code=1).output
    assert "Failed (judged)" in pennybench("score-run", "--run=r", "--min-score=0", exit_code=1).stderr
