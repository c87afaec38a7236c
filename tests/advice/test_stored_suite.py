"""What follows from an edit to a run's stored suite, and from a rescore with other facts."""

import json
import shutil

import pytest
from released.freeze import JUDGE, scripted_verdicts
from support.commands import invoke, pennybench
from support.loopback import Loopback
from support.released import RELEASED, released_run
from support.scoring import results_of

from pennybench.runs.folder import RunFolder
from pennybench.tracks.advice.rubric_versions import RubricVersions
from pennybench.tracks.registry import suite_of

TASK = "sam_retirement_saving"
FACTS = RELEASED / "facts.yaml"
TASKS, HOUSEHOLD, TABLE = "suite/advice.json", "suite/households/sam_example.json", "suite/facts.json"


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    path = tmp_path_factory.mktemp("judged")
    pennybench("run-provider", "--out", path, "--suite", RELEASED / "suite", "--provider=fixture")
    with Loopback(scripted_verdicts) as server:
        pennybench("run-judge", "--run", path, *JUDGE, env=server.env)
    return path


@pytest.fixture
def run(judged, tmp_path):
    return shutil.copytree(judged, tmp_path / "run")


def edit(path, *steps, to):
    """Sets one value in a JSON file. In a list, a step is an entry's id."""
    place = data = json.loads(path.read_text("utf-8"))
    for step in steps[:-1]:
        place = (
            next(one for one in place if step in (one.get("id"), None))
            if isinstance(place, list)
            else place[step]
        )
    place[steps[-1]] = to
    path.write_text(json.dumps(data), "utf-8")


def prompt(path):
    run = RunFolder.open(path)
    return RubricVersions(suite_of(run)).request(run.captures()[TASK, 1]).request.prompt


def is_stale(path):
    return (TASK, "stale") in [
        (hole.task_id, hole.reason) for hole in results_of(RunFolder.open(path)).card.holes
    ]


def rescored(path):
    results = results_of(RunFolder.open(path), facts=FACTS)
    row = next(row for row in results.rows if row.task_id == TASK)
    return {check.id: check for check in row.checks}, " ".join(results.card.warnings)


@pytest.mark.parametrize(
    ("file", "steps", "value", "is_told"),
    [
        (HOUSEHOLD, ("opportunities", "unclaimed_match", "description"), "Other words.", True),
        (HOUSEHOLD, ("opportunities", "unclaimed_match", "condition"), "1 > 0", False),
        (TASKS, ("tasks", TASK, "notes"), "Other notes.", True),
        (TASKS, ("tasks", TASK, "criteria", "rate", "text"), "Other words.", True),
        (TASKS, ("tasks", TASK, "criteria", "rate", "dimension"), "prudence", False),
        (TASKS, ("tasks", TASK, "checks", "missed", "points"), 10, False),
        (TASKS, ("tasks", TASK, "reference"), "Other words.", False),
        (TASKS, ("tasks", "sam_food_april", "notes"), "Other notes.", False),
        (TABLE, ("facts", "ira_limit", "values"), {"2026": 9000}, True),
        (TABLE, ("facts", "ira_limit", "source"), "Another source", False),
        (TABLE, ("facts", "rmd_no_rollover", "rule"), "Another rule.", True),
    ],
)
def test_a_judgment_goes_stale_exactly_when_its_prompt_changes(run, file, steps, value, is_told):
    before = prompt(run)
    edit(run / file, *steps, to=value)
    assert (prompt(run) != before, is_stale(run)) == (is_told, is_told)


def test_a_released_judgment_goes_stale_with_a_description_too(tmp_path):
    run = released_run("judged", tmp_path)
    edit(run / HOUSEHOLD, "opportunities", "unclaimed_match", "description", to="Other words.")
    assert is_stale(run)


def test_a_rescore_keeps_an_edit_to_the_stored_rubric_and_moves_the_rest(run):
    edit(run / TASKS, "tasks", TASK, "checks", "ira", "points", to=90)
    checks, warnings = rescored(run)
    assert (checks["ira"].max_score, checks["ira"].expected) == (90, "$7,000 for IRA")
    assert f"disagree on {TASK}" in warnings


@pytest.mark.parametrize("is_released", [False, True])
def test_an_edit_to_the_specs_alone_is_named_and_not_scored(run, tmp_path, is_released):
    run = released_run("judged", tmp_path) if is_released else run
    edit(run / TASKS, "specs", TASK, "checks", "ira", "points", to=90)
    checks, warnings = rescored(run)
    assert checks["ira"].max_score == 20
    assert f"disagree on {TASK}" in warnings


def test_a_spec_that_differs_only_under_other_facts_is_noticed(run):
    edit(run / TASKS, "specs", TASK, "notes", to="{'Be kind.' if fact('ira_limit') < 7500 else ''}")
    pennybench("score-run", "--run", run)
    assert "were edited" in rescored(run)[1]
    assert "formulas" in invoke("verify-run", run).output


def test_evaluating_after_a_rescore_uses_its_table(run):
    pennybench("score-run", "--run", run, "--facts", FACTS)
    evaluations = (run / "results/evaluations.json").read_text("utf-8")
    assert "$7,000 for IRA" in evaluations
    pennybench("evaluate-run", "--run", run)
    assert (run / "results/evaluations.json").read_text("utf-8") == evaluations
    pennybench("verify-run", run)
