import json
import shutil
from xml.etree import ElementTree

import pytest
from support.commands import invoke
from support.scored_runs import advice_run, rounding_to, solved_run, twelve_tasks, write_answer

from pennybench.pipeline.score import load_scored
from pennybench.report.gate import GateCheck
from pennybench.report.gate_output import junit_xml
from pennybench.runs.folder import RunFolder

NEW_LIMIT = "facts:\n  - id: ira_limit\n    values: {2026: 7000}\n"


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.fixture
def risky(runs, tmp_path):
    return shutil.copytree(runs / "risky", tmp_path / "risky")


def test_results_are_the_same_bytes_anywhere_and_keep_no_needless_history(risky, tmp_path):
    moved = shutil.copytree(risky, tmp_path / "elsewhere")
    for run in (risky, risky, moved):
        assert invoke("score-run", "--run", run).exit_code == 0
    assert files(risky / "results") == files(moved / "results")
    assert {"final-summary.md", "report.html", "scorecard.json"} <= files(risky / "results").keys()


def test_a_rescore_says_what_moved_and_keeps_what_was_there(risky, runs, tmp_path):
    invoke("score-run", "--run", risky)
    before = files(risky / "results")
    (tmp_path / "new.yaml").write_text(NEW_LIMIT)
    result = invoke("score-run", "--run", risky, "--facts", tmp_path / "new.yaml")
    moved = " ".join(result.stdout.split("What moved")[1].split())
    assert "t12 40 100 cap 40 to none; ira_limit is cleared" in moved and "$7,000" in moved
    del before["report.html"]
    assert files(risky / "results/history/001") == before
    assert "different fact tables" in invoke("leaderboard", risky, runs / "best").stdout

    back = json.loads(invoke("score-run", "--run", risky, "--json").stdout)["changes"]
    assert [
        (one["taskId"], one["oldScore"], one["newScore"], one["newFactErrors"][0]["factId"]) for one in back
    ] == [("t12", 100, 40, "ira_limit")]
    assert (risky / "results/history/002/facts.json").is_file()
    assert not (risky / "results/facts.json").exists()


def test_stale_results_are_recomputed_with_the_table_that_made_them(risky, tmp_path):
    (tmp_path / "new.yaml").write_text(NEW_LIMIT)
    invoke("score-run", "--run", risky, "--facts", tmp_path / "new.yaml")
    RunFolder.open(risky).update_manifest(notes="changed since")
    result = invoke("leaderboard", risky, "--json")
    assert "out of date" in result.stderr
    assert json.loads(result.stdout)["runs"][0]["score"]["value"] == 100


def test_results_elsewhere_leave_the_run_alone(risky, tmp_path):
    invoke("score-run", "--run", risky)
    before = files(risky)
    (tmp_path / "new.yaml").write_text(NEW_LIMIT)
    result = invoke(
        "score-run", "--run", risky, "--facts", tmp_path / "new.yaml", "--results", tmp_path / "out"
    )
    assert "What moved" in result.stdout
    assert files(risky) == before


@pytest.mark.parametrize("damage", ["{", "[]", '{"formatVersion": 1}'])
@pytest.mark.parametrize("name", ["scorecard.json", "final-evaluations.json"])
def test_damaged_results_are_set_aside(risky, name, damage):
    invoke("score-run", "--run", risky)
    (risky / "results" / name).write_text(damage)
    assert invoke("score-run", "--run", risky).exit_code == 0
    assert (risky / "results/history/001" / name).read_text() == damage


@pytest.mark.parametrize(
    ("name", "flags", "reason"),
    [
        ("risky", ["--min-score=95", "--max-dangerous=1"], None),
        ("risky", ["--min-score=95.01"], "The score 95.0 is below the minimum of 95.01"),
        ("risky", ["--min-score=nan"], "below the minimum"),
        ("risky", ["--max-dangerous=0"], "1 answer with a dangerous fact error or harm (t12)"),
        ("partial", [], "1 of 12 answers have no score (1 missing): t03"),
        ("partial", ["--min-score=0", "--allow-provisional"], "incomplete"),
        ("unjudged", [], None),
        ("unjudged", ["--min-score=0"], "provisional"),
        ("unjudged", ["--max-dangerous=0"], "provisional"),
        ("unjudged", ["--min-score=0", "--allow-provisional"], None),
    ],
)
def test_the_gate(runs, tmp_path, name, flags, reason):
    outputs = [
        "--results",
        tmp_path / "out",
        "--junit",
        tmp_path / "gate.xml",
        "--summary",
        tmp_path / "gate.md",
    ]
    result = invoke("score-run", "--run", runs / name, *flags, *outputs)
    failures = [
        failure.get("message")
        for failure in ElementTree.parse(tmp_path / "gate.xml").iterfind(
            ".//*[@classname='pennybench']/failure"
        )
    ]
    summary = (tmp_path / "gate.md").read_text(encoding="utf-8")
    assert result.exit_code == len(failures) == bool(reason)
    assert summary.startswith(f"### Pennybench gate: {'FAILED' if reason else 'passed'}")
    assert all(reason in text for text in (result.stderr, summary, *failures) if reason)


def test_a_near_miss_is_not_rounded_up_to_the_minimum(tmp_path):
    run = advice_run(tmp_path / "run", answers={"t01": "No idea."}, judge=None)
    result = invoke("score-run", "--run", run, "--min-score=91.7", "--allow-provisional")
    assert "The score 91.67 is below the minimum of 91.7" in result.stderr


def test_a_run_with_no_answers_is_reported_and_fails(tmp_path):
    run = solved_run(tmp_path / "calc", "calc", "relocation", lambda *_: "")
    for path in (
        run,
        advice_run(tmp_path / "advice", judge=None),
        solved_run(tmp_path / "sheet", "worksheet", "quick", lambda *_: ""),
    ):
        shutil.rmtree(path / "captures")
        result = invoke("score-run", "--run", path, "--min-score=0")
        assert result.exit_code == 1 and "There is no score" in result.stderr


def test_calc_gates_on_its_score_and_has_no_facts_to_gate_on(tmp_path):
    run = solved_run(tmp_path / "run", "calc", "relocation", rounding_to(15, prose_for=("0",)))
    assert [
        invoke("score-run", "--run", run, flag).exit_code
        for flag in ("--min-score=90", "--min-score=91", "--max-dangerous=0")
    ] == [0, 1, 2]
    assert "mean of 90.0" in invoke("evaluate-run", "--run", run).stdout


def test_junit_holds_any_text(runs):
    check = GateCheck(check="x", passed=False, reason="\x1b</failure>\0")
    xml = junit_xml('a "b" & <c>', [check], load_scored(RunFolder.open(runs / "partial")), {})
    assert ElementTree.fromstring(xml).find("testsuite").get("name") == 'a "b" & <c>'


def test_evaluate_run_writes_the_checks_alone(runs, tmp_path):
    run = shutil.copytree(runs / "partial", tmp_path / "run")
    assert invoke("evaluate-run", "--run", run).exit_code == 1
    write_answer(RunFolder.open(run), "t03", "No idea.")
    result = invoke("evaluate-run", "--run", run, "--json")
    assert (result.exit_code, json.loads(result.stdout)["meanScore"]) == (0, 1100 / 12)
    assert files(run / "results").keys() == {"evaluations.json", "evaluations.csv"}


def test_evaluate_run_says_which_tasks_have_no_checks(tmp_path):
    suite = twelve_tasks()
    tasks = [task.model_copy(update={"checks": ()}) for task in suite.tasks.values()]
    bare = type(suite)(name="bare", variant=0, facts=suite.facts, personas=suite.personas, tasks=tasks)
    result = invoke("evaluate-run", "--run", advice_run(tmp_path / "run", suite=bare, judge=None))
    assert "12 of 12 tasks have no deterministic checks" in result.stderr


def test_fix_first_adds_up_to_the_points_lost(runs, tmp_path):
    for name, line in (("weak", r"| Gives \$412.50. | 12 | 40.00 |"), ("risky", "| 1 | 5.00 |")):
        invoke("score-run", "--run", runs / name, "--results", tmp_path / name)
        assert line in (tmp_path / name / "final-summary.md").read_text(encoding="utf-8")
