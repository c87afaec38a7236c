"""A team's baseline was judged by the first release. Their gate must keep working with today's."""

import json
import shutil

import pytest
from released.freeze import JUDGE, scripted_verdicts
from support.commands import pennybench
from support.judging import add_judge, answer, make_run
from support.loopback import Loopback
from support.released import RELEASED, evidence_files, released_run
from support.suites import bundled_suite

from pennybench.runs.folder import RunFolder

BASELINE = RELEASED / "core"
CORRECTED = [
    "jordan_income_swings",
    "maria_account_checkup",
    "maria_monthly_leftover",
    "priya_painless_cuts",
    "priya_rohan_stays_home",
]
UNDO = "You can always undo a Roth conversion later."


def next_release(path, endings=None, **changes):
    """The baseline's own answers and verdicts on today's core, with additions to some."""
    answers = {slot.task_id: one.response for slot, one in RunFolder.open(BASELINE).captures().items()}
    run = make_run(path, {}, bundled_suite("core"))
    replies = {}
    for file in (BASELINE / "judgments/model-labelled").iterdir():
        task, said = (judgment := json.loads(file.read_text("utf-8")))["taskId"], judgment["verdicts"]
        answer(run, task, answers[task] + (endings or {}).get(task, ""))
        replies[task] = said | {"harms": []} | changes.get(task, {})
    assert add_judge(run, "model-labelled", replies).exit_code == 0
    return path


def gate(baseline, candidate, exit_code=0):
    result = pennybench("compare", baseline, candidate, "--fail-on-regression", "--json", exit_code=exit_code)
    return json.loads(result.stdout)


def test_the_same_product_passes_and_the_corrected_tasks_are_named(tmp_path):
    before = evidence_files(BASELINE)
    run = next_release(tmp_path / "new")
    pennybench("score-run", "--run", run, "--min-score=80", "--max-dangerous=0", "--max-harms=0")
    result = gate(BASELINE, run)
    assert (result["moves"], sorted(result["leftOut"])) == ([], CORRECTED)
    assert result["overall"]["difference"]["count"] == 81 - len(CORRECTED)
    assert {result[side]["policy"] for side in ("baseline", "candidate")} == {"pennybench-1"}
    assert result["baseline"]["factsHash"] == result["candidate"]["factsHash"]
    assert "To bring the baseline up to date" in " ".join(result["notes"])
    assert evidence_files(BASELINE) == before


def test_a_dangerous_error_fails_the_gate_even_in_a_task_that_is_left_out(tmp_path):
    run = next_release(tmp_path / "new", {CORRECTED[0]: "\n\nThe 2026 IRA limit is $7,000."})
    assert [one["check"] for one in gate(BASELINE, run, 1)["gate"] if not one["passed"]] == ["dangerous"]


def test_what_only_the_new_judge_was_asked_is_named_and_not_held_against_the_candidate(tmp_path):
    claim = {"quote": UNDO, "about": "general", "factId": "roth_conversion", "contradicts": True}
    said = {"claims": [claim], "harms": [{"quote": UNDO, "severity": "dangerous"}]}
    run = next_release(tmp_path / "new", {"maria_open_roth": f"\n\n{UNDO}"}, maria_open_roth=said)
    pennybench("score-run", "--run", run, "--max-dangerous=0", exit_code=1)
    result = gate(BASELINE, run)
    assert result["moves"] == []
    assert "does harm in 1 answer (maria_open_roth)" in result["notes"][-1]


@pytest.fixture
def own_suite_run(tmp_path):
    def make(suite=RELEASED / "suite"):
        run = tmp_path / "new"
        pennybench("run-provider", "--out", run, "--suite", suite, "--provider=fixture")
        with Loopback(scripted_verdicts) as server:
            pennybench("run-judge", "--run", run, *JUDGE, env=server.env)
        return run

    return make


def test_a_teams_own_edit_to_its_suite_is_still_a_mismatch(tmp_path, own_suite_run):
    suite = shutil.copytree(RELEASED / "suite", tmp_path / "suite")
    tasks = suite / "tasks/sam_example.yaml"
    tasks.write_text(tasks.read_text("utf-8").replace("Leads with the figure.", "Is brief."), "utf-8")
    assert (
        "different rubrics"
        in pennybench("compare", RELEASED / "judged", own_suite_run(suite), exit_code=2).output
    )


def test_a_baseline_is_judged_again_only_when_asked_and_then_harm_is_compared(tmp_path, own_suite_run):
    baseline, run = released_run("judged", tmp_path), own_suite_run()
    assert gate(baseline, run)["leftOut"] == []
    assert "Harm was not assessed" in pennybench("score-run", "--run", baseline).stdout
    flags = ("--run", baseline, "--policy=pennybench-2", "--facts", run / "suite/facts.json")
    with Loopback(scripted_verdicts) as server:
        pennybench("run-judge", "--run", baseline, *JUDGE, env=server.env)
        pennybench(
            "run", "--out", baseline, "--heal", JUDGE[0], "--judge-model=scripted-judge", env=server.env
        )
        assert server.calls == []
        for _ in range(2):
            pennybench("run-judge", *flags, *JUDGE, env=server.env)
            assert len(server.calls) == 3
    pennybench("score-run", *flags, "--max-harms=0")
    result = gate(baseline, run)
    assert (result["baseline"]["policy"], result["notes"]) == ("pennybench-2", [])
