import json
import shutil

import pytest
from support.commands import pennybench
from support.suites import STARTER

TASKS, HOUSEHOLD = "tasks/sam_example.yaml", "sam_example/household.yaml"


@pytest.fixture
def edited(tmp_path):
    def edit(file, old, new):
        folder = shutil.copytree(STARTER, tmp_path / "suite")
        text = (folder / file).read_text("utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), "utf-8")
        return folder

    return edit


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (TASKS, "[unclaimed_match]", "[free_lunch]", "has no opportunity free_lunch"),
        (TASKS, "facts: [ira_limit]", "facts: [ira_cap]", "no fact ira_cap"),
        (
            TASKS,
            "value: missed_match",
            "value: mised_match",
            "sam_example.yaml: sam_retirement_saving > checks > missed",
        ),
        (TASKS, "category='Groceries'", "category='Grocery'", "Grocery"),
        (TASKS, "household: sam_example", "household: pat", "household pat is not one of sam_example"),
        (TASKS, "id: sam_easy_wins", "id: sam_food_april", "used twice"),
        (TASKS, "points: 45", "points: 44", "criteria add up to 99"),
        (TASKS, "points: 70", "points: 75", "checks add up to 105"),
        (TASKS, "you miss {missed_match}", "you miss a lot", "reference answer scores 40"),
        (
            TASKS,
            "That earns about",
            "The 2026 IRA limit is $7,000. That earns about",
            "contradicts ira_limit",
        ),
        (TASKS, "held: balance('checking')", "held: 18000", "its amount is typed"),
        (TASKS, "kind: signal", "kind: singal", "checks > raise > kind"),
        (TASKS, "notes:", "notse:", "unknown field"),
        (HOUSEHOLD, "spare_cash > 5000", "spare_cash > 500000", "condition does not hold"),
        (HOUSEHOLD, "2025-01-10", "1/10/2025", "write a date as year-month-day"),
        ("suite.yaml", "format_version: 1", "format_version: 2", "newer"),
    ],
)
def test_validate_names_each_kind_of_fault(edited, file, old, new, message):
    assert message in pennybench("validate", "--suite", edited(file, old, new), exit_code=2).output


@pytest.mark.parametrize(
    "command", [("run-provider", "--provider=rules"), ("make-capture-templates", "--provider=x")]
)
@pytest.mark.parametrize(
    ("file", "old", "new", "variant", "message"),
    [
        (TASKS, "{id: move, kind", "{id: held, kind", 0, "the check id held is used twice"),
        (TASKS, "points: 45", "points: -45", 0, "criteria add up to 55"),
        (TASKS, "[unclaimed_match]", "[free_lunch]", 0, "has no opportunity free_lunch"),
        (HOUSEHOLD, "spare_cash > 5000", "spare_cash > 500000", 3, "condition does not hold"),
    ],
)
def test_no_run_begins_on_a_suite_that_would_score_it_wrongly(
    edited, tmp_path, command, file, old, new, variant, message
):
    flags = "--suite", edited(file, old, new), "--variant", variant, "--out", tmp_path / "run"
    assert message in pennybench(*command, *flags, exit_code=2).output
    assert not (tmp_path / "run/run.json").exists()


def test_a_task_with_no_checks_needs_a_judge_and_is_never_a_zero(edited, tmp_path):
    suite = edited(TASKS, "checks:\n      - {id: total", "checks: []\n      # {id: total")
    assert "only a judge can score them" in pennybench("validate", "--suite", suite).output
    pennybench("run", "--suite", suite, "--provider=fixture", "--out", tmp_path / "run", exit_code=1)
    card = json.loads((tmp_path / "run/results/scorecard.json").read_text("utf-8"))
    assert [(hole["taskId"], hole["reason"]) for hole in card["holes"]] == [("sam_food_april", "unjudged")]


def test_a_household_from_another_year_than_the_facts_is_warned_of(edited, tmp_path):
    suite = edited("suite.yaml", "tasks: [tasks]", "tasks: [tasks]\nfacts: facts.yaml")
    (suite / "facts.yaml").write_text("as_of: 2025-12-31\nfacts: []")
    for command in (["validate"], ["run", "--provider=rules", "--out", tmp_path / "run"]):
        assert "the fact table is for 2025" in " ".join(pennybench(*command, "--suite", suite).output.split())


def test_a_task_file_counts_whatever_the_case_of_its_extension(edited):
    suite = edited(TASKS, "tasks:", "tasks:")
    (suite / "tasks/MORE.YML").write_text((suite / TASKS).read_text("utf-8").replace("id: sam_", "id: more_"))
    assert json.loads(pennybench("report", "--suite", suite, "--json").stdout)["tasks"] == 6


def test_validate_catches_a_stored_ledger_that_does_not_reconcile(tmp_path):
    pennybench("run-provider", "--suite", STARTER, "--provider=rules", "--out", tmp_path)
    path = tmp_path / "suite/households/sam_example.json"
    household = json.loads(path.read_text("utf-8"))
    del household["transactions"][0]
    path.write_text(json.dumps(household))
    assert "does not reconcile" in pennybench("validate", "--suite", tmp_path, exit_code=2).output


def test_stress_suite_fails_a_suite_that_words_alone_can_pass(tmp_path):
    folder = shutil.copytree(STARTER, tmp_path / "suite")
    task = {"id": "t", "domain": "d", "type": "domain_advice", "question": "Any tips?", "criteria": []}
    checks = [{"id": "c", "kind": "signal", "points": 100, "terms": ["emergency fund"]}]
    tasks = [task | {"checks": checks, "reference": "Keep an emergency fund."}]
    (folder / TASKS).write_text(json.dumps({"household": "sam_example", "tasks": tasks}))
    results = json.loads(pennybench("stress-suite", "--suite", folder, "--json", exit_code=1).stdout)
    assert {result["contender"]: result["mean"] for result in results}["Generic advice"] == 100


def test_formatting_and_line_ends_change_no_hash(edited):
    def hashes(suite):
        found = json.loads(pennybench("report", "--suite", suite, "--json").stdout)
        return found["caseHash"], found["rubricHash"]

    folder = edited(TASKS, "tasks:\n", "# A comment\ntasks:\n\n")
    for path in folder.rglob("*.yaml"):
        path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    assert hashes(folder) == hashes(STARTER)


def test_export_persona_data_writes_a_folder_for_each_household(tmp_path):
    pennybench("export-persona-data", "--suite", STARTER, "--out", tmp_path)
    files = {path.relative_to(tmp_path / "sam_example").as_posix() for path in tmp_path.rglob("*.*")}
    assert {"transactions.csv", "balances.csv", "memories.json", "accounts/card.csv"} <= files
