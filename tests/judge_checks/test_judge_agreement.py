import json
from pathlib import Path

import pytest
from support.commands import pennybench
from support.judging import GOOD, QUOTES, add_judge, answer, make_run, verdicts, without

from pennybench.grading.agreement import kappa
from pennybench.runs.folder import RunFolder
from pennybench.tracks.registry import suite_of

PUBLISHED = Path(__file__).parents[3] / "shared" / "treasurybench" / "treasury-full-20260609001842"


@pytest.fixture
def run(tmp_path):
    run = make_run(tmp_path / "run", {"one": GOOD, "two": GOOD})
    add_judge(run, "model", {"one": verdicts(), "two": verdicts()})
    return run


def agreement(run, exit_code=0):
    return json.loads(pennybench("judge-agreement", "--run", run.path, "--json", exit_code=exit_code).stdout)


def test_kappa():
    table = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    assert kappa(table) == pytest.approx(0.4)
    assert kappa([(True, False), (False, True)]) == -1
    assert kappa([(True, True)] * 3) is kappa([]) is None


def test_gaps_lost_quotes_and_disputes(run):
    lost = verdicts(QUOTES | {"caveat": "Words that nobody wrote"})
    add_judge(run, "other", {"one": lost, "two": verdicts(without("total"), step=5)})
    result = agreement(run)
    (pair,) = result["pairs"]
    assert (pair["criteria"], pair["sameVerdict"], pair["meanGap"]["value"]) == (10, 80, 32.5)
    assert pair["kappa"] == pytest.approx((0.8 - 0.56) / 0.44)
    assert [one["quotesNotFound"]["value"] for one in result["judges"]] == [0, pytest.approx(100 / 7)]
    disputes = [(one["taskId"], one["spread"], one["criteria"]) for one in result["disputes"]]
    assert disputes == [("two", 55, ["total", "step"]), ("one", 10, [])]


def test_a_person_may_judge_only_some_answers_and_stale_verdicts_are_left_out(run):
    add_judge(run, "person", {"two": verdicts()})
    (pair,) = agreement(run)["pairs"]
    assert (pair["answers"], pair["kappa"], pair["correlation"]) == (1, 1, None)
    assert "undefined" in pennybench("judge-agreement", "--run", run.path).stdout
    answer(run, "two", f"{GOOD} More.")
    assert agreement(run, exit_code=1)["pairs"][0]["answers"] == 0


def test_one_judge_is_refused(run):
    assert "model alone" in pennybench("judge-agreement", "--run", run.path, exit_code=2).output


@pytest.mark.skipif(not PUBLISHED.is_dir(), reason="the published TreasuryBench runs are not here")
def test_an_imported_run_and_a_second_judge(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pennybench("judge-agreement", "--run", PUBLISHED, exit_code=2)
    run = RunFolder.open(tmp_path / "runs" / PUBLISHED.name)
    tasks, captures = list(suite_of(run).tasks.values())[:6], run.captures()
    replies = {
        task.id: {
            "criteria": [
                {"id": one.id, "met": at < met, "points": one.points * (at < met)}
                | {"quote": max(captures[task.id, 1].response.splitlines(), key=len)}
                for at, one in enumerate(task.criteria)
            ]
        }
        for met, task in enumerate(tasks)
    }
    add_judge(run, "person", replies)
    result = agreement(run)
    (pair,) = result["pairs"]
    assert (pair["answers"], pair["criteria"]) == (6, sum(len(task.criteria) for task in tasks))
    assert -1 <= pair["correlation"] <= 1
    assert sorted(one["quotesNotFound"]["count"] > 0 for one in result["judges"]) == [False, True]
