import json
import shutil

import pytest
from support.commands import pennybench
from support.judging import GOOD, add_judge, make_run, verdicts
from support.suites import STARTER


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("integrity") / "run"
    pennybench("run", "--suite", STARTER, "--provider", "fixture", "--out", folder)
    return folder


@pytest.fixture
def run(original, tmp_path):
    return shutil.copytree(original, tmp_path / "run")


def test_an_untouched_run_verifies_even_with_windows_line_ends(run):
    for path in run.rglob("*.*"):
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    [found] = json.loads(pennybench("verify-run", run, "--json").stdout)
    assert (found["faults"], found["bundledSuite"]) == ([], False)


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("captures/fixture.sam_food_april.json", "You spent", "You really spent", "An answer"),
        ("results/final-evaluations.json", '"finalScore": 100', '"finalScore": 99', "final-evaluations.json"),
        ("results/final-summary.md", "100", "101", "final-summary.md"),
        ("suite/advice.json", "Leads with the figure.", "Is polite.", "rubrics"),
        ("suite/advice.json", "food in april", "food in may", "questions"),
        ("suite/households/sam_example.json", "Kroger", "Meijer", "questions or data"),
        ("suite/facts.json", '"24500"', '"23500"', "facts"),
        ("prompts/prompts.json", "food in april", "food in april (it is $400)", "prompts.json"),
        ("run.json", '"label": "fixture"', '"label": "mine"', "run.json"),
    ],
)
def test_an_edit_fails(run, file, old, new, named):
    text = (run / file).read_text("utf-8")
    assert old in text
    (run / file).write_text(text.replace(old, new, 1), "utf-8")
    assert named in pennybench("verify-run", run, exit_code=1).output


def test_a_run_scored_with_its_own_fact_table_says_so(run, tmp_path):
    assert "another fact table" not in pennybench("verify-run", run).output
    (tmp_path / "mild.yaml").write_text("facts: [{id: ira_limit, severity: material}]")
    pennybench("score-run", "--run", run, "--facts", tmp_path / "mild.yaml")
    assert "but scored with another fact table" in pennybench("verify-run", run).output


def test_a_partial_run_fails_even_when_its_results_are_current(run):
    (run / "captures/fixture.sam_food_april.json").unlink()
    pennybench("score-run", "--run", run, exit_code=1)
    assert "sam_food_april (missing)" in pennybench("verify-run", run, exit_code=1).output


def test_a_run_with_a_second_judge_verifies(tmp_path):
    judged = make_run(tmp_path / "run", {"one": GOOD, "two": GOOD})
    for name in ("first", "second"):
        add_judge(judged, name, {"one": verdicts(), "two": verdicts()})
    pennybench("score-run", "--run", judged.path)
    assert "verified" in pennybench("verify-run", judged.path).output
