import csv
import json
import shutil

import pytest
from support import worksheet_solvers
from support.commands import invoke
from support.judging import GOOD
from support.scored_runs import DANGEROUS, advice_run, rounding_to, solved_run, twelve_tasks, write_answer

from pennybench import load_results
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import Exclusion


def board(*paths):
    data = json.loads(invoke("leaderboard", *paths, "--json").stdout)
    return {run["name"]: run for run in data["runs"]}, data["conflicts"]


def test_ranks_and_marks_neighbours_that_cannot_be_told_apart(runs):
    found, conflicts = board(runs)
    assert [
        (name, run["rank"], run["tiedWithPrevious"], run["watermarks"]) for name, run in found.items()
    ] == [
        ("best", 1, False, []),
        ("close", 2, True, []),
        ("risky", 3, True, []),
        ("weak", 4, False, []),
        ("partial", None, False, ["partial"]),
        ("unjudged", None, False, ["provisional"]),
    ]
    assert [run["score"]["value"] for run in found.values()] == [100, 97.5, 95, 60, 100, 100]
    assert conflicts == []


def test_breaks_a_score_down(runs):
    risky = board(runs / "risky")[0]["risky"]
    values = {
        split: {name: one["value"] for name, one in parts.items()}
        for split, parts in risky["breakdowns"].items()
    }
    assert values["domain"] == {"debt_credit_health": 70, "housing_rent": 100, "tax_strategy": 100}
    assert (values["group"], values["household"], risky["domainMean"]) == ({"judgement": 80}, {"sam": 95}, 90)
    assert (risky["summary"]["clean"], risky["summary"]["dangerous"], risky["medianLatencyMs"]) == (
        11,
        1,
        2000,
    )
    markdown = invoke("leaderboard", runs / "risky", "--format=markdown").stdout
    assert "| Debt credit health (pilot) | 2 | 70 (0 to 100) |" in markdown
    assert "| Judgement | 3 | 80 (" in markdown


@pytest.mark.parametrize("form", ["terminal", "markdown", "csv", "json"])
def test_the_order_of_the_arguments_changes_nothing(runs, form):
    paths = [runs / name for name in ("weak", "partial", "best")]
    outputs = [invoke("leaderboard", *order, "--format", form).stdout for order in (paths, paths[::-1] * 2)]
    assert outputs[0] == outputs[1]
    assert str(runs) not in outputs[0]


def test_csv_has_a_row_for_each_run(runs):
    rows = list(
        csv.DictReader(
            invoke("leaderboard", runs / "risky", runs / "partial", "--format=csv").stdout.splitlines()
        )
    )
    assert [
        (row["name"], row["rank"], row["score"], row["dangerous"], row["group.judgement"]) for row in rows
    ] == [
        ("risky", "1", "95.0", "1", "80.0"),
        ("partial", "", "100.0", "0", "100.0"),
    ]


def test_lanes_rank_apart_and_the_fixture_not_at_all(runs, tmp_path):
    product = advice_run(tmp_path / "app", lane="product_capture", label="weak")
    found, _ = board(runs / "weak", product, advice_run(tmp_path / "key", provider="fixture"))
    assert {name: run["rank"] for name, run in found.items()} == {
        "weak (product)": 1,
        "weak (full context)": 1,
        "key": None,
    }


@pytest.mark.parametrize(
    ("change", "differs", "mend"),
    [
        (lambda: {"judge": "other"}, "different judges", "pennybench run-judge"),
        (
            lambda: {"suite": twelve_tasks(question="How much?")},
            "different cases",
            "pennybench run --suite",
        ),
        (lambda: {"suite": twelve_tasks(points=41)}, "different rubrics", "pennybench update-run"),
    ],
)
def test_runs_measured_differently_are_not_ranked_together(runs, tmp_path, change, differs, mend):
    other = advice_run(tmp_path / "other", **change())
    found, (conflict,) = board(runs / "weak", other)
    assert [run["rank"] for run in found.values()] == [1, 1]
    assert differs in conflict and mend in conflict
    assert differs in invoke("leaderboard", runs / "weak", other, "--format=csv").stderr
    refusal = invoke("compare", runs / "weak", other)
    assert refusal.exit_code == 2 and differs in refusal.stderr


def test_an_exclusion_shows_the_score_both_ways_and_lifts_no_rank(runs, tmp_path):
    excluded = Exclusion(task_id="t01", reason="The import failed")
    run = advice_run(tmp_path / "app", answers={"t01": None}, exclusions=(excluded,))
    app = board(run, runs / "close")[0]["app"]
    assert (app["rank"], app["score"]["value"], app["scoreWithoutExclusions"]["value"]) == (2, 1100 / 12, 100)
    for command in (
        ["leaderboard", run, "--format=markdown", "--html", tmp_path / "page.html"],
        ["compare", runs / "close", run],
    ):
        assert "Without exclusions" in invoke(*command).stdout
    assert "The import failed" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_repeats_are_averaged_and_one_dangerous_answer_spoils_its_task(tmp_path):
    run = advice_run(tmp_path / "thrice", answers={"t01.r3": DANGEROUS}, repeats=3)
    thrice = board(run)[0]["thrice"]
    assert (thrice["score"]["value"], thrice["score"]["count"]) == (1180 / 12, 12)
    assert (thrice["repeats"]["worstCase"]["value"], thrice["repeats"]["meanRange"]) == (95, 5)
    assert thrice["summary"]["cleanShare"]["value"] == 1100 / 12
    assert invoke("score-run", "--run", run, "--max-dangerous=0").exit_code == 1


def test_stale_results_are_never_shown(runs, tmp_path):
    run = shutil.copytree(runs / "unjudged", tmp_path / "run")
    invoke("score-run", "--run", run)
    write_answer(RunFolder.open(run), "t01", "No idea.")
    result = invoke("leaderboard", run, "--json")
    assert json.loads(result.stdout)["runs"][0]["score"]["value"] == 1100 / 12
    assert "out of date" in result.stderr
    assert load_results(run).final_score.tolist() == [0] + [100] * 11


def test_results_that_lost_rows_are_not_trusted(runs, tmp_path):
    run = shutil.copytree(runs / "risky", tmp_path / "run")
    invoke("score-run", "--run", run)
    rows = run / "results" / "final-evaluations.json"
    rows.write_text(json.dumps(json.loads(rows.read_bytes())[:-1]))
    assert board(run)[0]["risky"]["score"]["value"] == 95


def test_a_name_stays_text(tmp_path):
    run = advice_run(tmp_path / "run", label="=a|b <img> [x](y) \x1b[31m @team", judge=None)
    assert "\x1b" not in invoke("leaderboard", run).stdout
    markdown = invoke("leaderboard", run, "--format=markdown").stdout
    assert r"a\|b \<img\> \[x\](y)" in markdown and "@team" not in markdown
    assert ",'=a|b" in invoke("leaderboard", run, "--format=csv").stdout


def test_no_runs_says_so(tmp_path):
    result = invoke("leaderboard", tmp_path, "--track=calc", "--html", tmp_path / "page.html")
    assert result.exit_code == 0 and "No runs" in result.stdout
    assert "No runs" in (tmp_path / "page.html").read_text(encoding="utf-8")
    assert invoke("leaderboard", tmp_path / "absent").exit_code == 2


def test_each_track_has_its_own_section_and_calc_breaks_ties_by_strict(runs, tmp_path):
    solved_run(tmp_path / "a-rough", "calc", "relocation", rounding_to(5))
    solved_run(tmp_path / "b-fine", "calc", "relocation", rounding_to(15))
    solved_run(tmp_path / "c-mute", "calc", "relocation", rounding_to(15, prose_for=("0",)))
    solved_run(
        tmp_path / "trusting", "worksheet", "quick", lambda _, case: worksheet_solvers.trusting(case.prompt)
    )
    found, conflicts = board(tmp_path, runs / "best")
    assert {name: run["rank"] for name, run in found.items()} == {
        "best": 1,
        "b-fine": 1,
        "a-rough": 2,
        "c-mute": 3,
        "trusting": 1,
    }
    assert (found["c-mute"]["score"], found["c-mute"]["summary"]["unparseable"]) == (
        found["c-mute"]["summary"]["practical"],
        5,
    )
    trusting = found["trusting"]
    assert trusting["score"]["value"] == trusting["summary"]["headline"]
    assert trusting["breakdowns"]["domain"]["handed"] == trusting["summary"]["conditions"]["handed"]["passed"]
    assert conflicts == []
    text = invoke("leaderboard", tmp_path, runs / "best").stdout
    assert text.index("Advice track") < text.index("Calc track") < text.index("Worksheet track")
    assert (
        "Diagnosis: unparseable"
        in invoke("explain", "--run", tmp_path / "c-mute", "--task=relocation-10").stdout
    )


def test_the_frame_has_a_row_for_each_scored_answer(runs):
    frame = load_results(runs / "risky", str(runs / "partial"))
    assert frame.groupby("provider").final_score.agg(["mean", "count"]).to_dict("index") == {
        "partial": {"mean": 100, "count": 11},
        "risky": {"mean": 95, "count": 12},
    }
    assert frame.partial.sum() == 11
    assert "final_score" in load_results().columns


def test_explain_gives_the_whole_account(runs):
    text = invoke("explain", "--run", runs / "risky", "--task=t12").stdout
    for part in (
        GOOD,
        "[40/40] Gives $412.50.",
        "Right: $7,500",
        "20% x 100 + 80% x 100",
        "Cap: 40",
        "Final: 40",
    ):
        assert part in text
    data = json.loads(invoke("explain", "--run", runs / "risky", "--task=t12", "--json").stdout)
    assert data["answers"][0]["row"]["finalScore"] == 40


def test_explain_names_a_hole_and_suggests_a_task(runs):
    hole = invoke("explain", "--run", runs / "partial", "--task=t03")
    assert hole.exit_code == 1 and "t03 has no score: missing" in hole.stdout
    typo = invoke("explain", "--run", runs / "partial", "--task=t012")
    assert typo.exit_code == 2 and "t12" in typo.stderr
