import json

import pytest
from support.commands import invoke
from support.scored_runs import advice_run, solved_run


def test_the_published_runs_differ_by_the_published_amount(published):
    data = json.loads(invoke("compare", *published, "--json").stdout)
    difference = data["overall"]["difference"]
    assert round(difference["value"], 1) == 5.9
    assert (difference["low"], difference["high"]) == pytest.approx((1.7, 10.4), abs=0.25)
    assert list(data["breakdowns"]) == ["domain", "household", "dimension"]
    figures = [
        (run["summary"]["clean"], run["summary"]["material"], run["summary"]["dangerous"])
        for run in (data["baseline"], data["candidate"])
    ]
    assert figures == [(67, 2, 12), (75, 5, 1)]


def test_lists_moves_and_new_and_mended_errors(runs):
    data = json.loads(invoke("compare", runs / "close", runs / "risky", "--json").stdout)
    assert [(move["taskId"], move["difference"]) for move in data["moves"]] == [("t12", -60), ("t01", 30)]
    assert [(error["taskId"], error["factId"]) for error in data["newFactErrors"]] == [("t12", "ira_limit")]
    assert data["breakdowns"]["group"]["judgement"]["difference"]["value"] == -20
    assert data["mendedFactErrors"] == []
    assert "Mended fact errors" in invoke("compare", runs / "risky", runs / "close").stdout


@pytest.mark.parametrize(
    ("baseline", "candidate", "failed"),
    [
        ("best", "best", []),
        ("best", "close", []),  # within the noise
        ("weak", "best", []),
        ("best", "weak", ["score"]),
        ("weak", "risky", ["dangerous"]),  # a higher score does not buy a dangerous error
        ("best", "partial", ["candidate-complete"]),
        ("partial", "best", ["baseline-complete"]),
        ("unjudged", "unjudged", ["baseline-judged", "candidate-judged"]),
    ],
)
def test_the_regression_gate(runs, baseline, candidate, failed):
    result = invoke("compare", runs / baseline, runs / candidate, "--fail-on-regression", "--json")
    assert [one["check"] for one in json.loads(result.stdout)["gate"] if not one["passed"]] == failed
    assert result.exit_code == bool(failed)
    assert all(f"Failed ({check})" in result.stderr for check in failed)


def test_without_the_gate_a_fall_is_only_reported(runs):
    result = invoke("compare", runs / "best", runs / "weak")
    assert result.exit_code == 0
    assert "best leads weak by 40.0 points" in result.stdout and "-40.0" in result.stdout


def test_a_mismatch_can_be_looked_at_but_passes_no_gate(runs, tmp_path):
    command = ("compare", runs / "best", advice_run(tmp_path / "other", judge="other"), "--allow-mismatch")
    shown = invoke(*command)
    assert shown.exit_code == 0 and "different judges" in shown.stdout
    assert invoke(*command, "--fail-on-regression").exit_code == 1


def test_runs_of_two_tracks_are_refused(runs, tmp_path):
    calc = solved_run(tmp_path / "sums", "calc", "relocation", lambda *_: "")
    result = invoke("compare", runs / "best", calc)
    assert result.exit_code == 2 and "sums on the calc track" in result.stderr
