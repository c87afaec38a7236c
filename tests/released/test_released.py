"""The two promises: programs keep working, and stored data keeps opening."""

import json

import pytest
from released.freeze import JUDGE, scripted_verdicts
from support.commands import invoke, pennybench
from support.interface import interface
from support.loopback import Loopback
from support.released import RELEASED, evidence_files, released_run

import pennybench as api

COMPLETE = ("unjudged", "judged", "imported", "calc", "worksheet", "core")
INCOMPLETE = ("half-judged", "partial", "captured", "rescored")
# Right answers that the release's checks failed. No other score may move.
CORRECTED = {
    "core": dict.fromkeys(
        ("jordan_condo_purchase", "jordan_coverage_ranking", "jordan_s_corp", "maria_latest_vest"), 100
    )
}
every_run = pytest.mark.parametrize("name", [*COMPLETE, *INCOMPLETE])


def read(path):
    return json.loads(path.read_text("utf-8"))


def scores(run):
    return {row["taskId"]: row["finalScore"] for row in read(run / "results/final-evaluations.json")}


def test_no_command_flag_or_python_name_has_gone():
    assert set(read(RELEASED / "interface.json")) - set(interface()) == set()


@every_run
def test_a_released_run_opens_whole_with_its_scores(name):
    run = RELEASED / name
    frame = api.load_results(run)
    assert dict(zip(frame.task_id, frame.final_score, strict=True)) == scores(run) | CORRECTED.get(name, {})
    answer = next(capture for path in sorted(run.glob("captures/*")) if (capture := read(path))["response"])
    shown = json.loads(invoke("explain", "--run", run, "--task", answer["taskId"], "--json").stdout)
    assert [one["response"] for one in shown["answers"]] == [answer["response"]]
    usage = json.loads(pennybench("usage-report", "--run", run, "--json").stdout)
    judged = sum(stage["items"] for stage in usage["stages"] if stage["stage"] == "judging")
    assert judged == len(list(run.glob("judgments/*/*.json")))


@every_run
def test_a_released_run_verifies_unless_it_is_partial(name):
    (found,) = json.loads(invoke("verify-run", RELEASED / name, "--json").stdout)
    assert [fault[:18] for fault in found["faults"]] == ([] if name in COMPLETE else ["The run is partial"])


@every_run
def test_a_rescore_keeps_the_evidence_the_hashes_and_every_column(name, tmp_path):
    run = released_run(name, tmp_path)
    before = evidence_files(run)
    facts = ["--facts", RELEASED / "facts.yaml"] if name == "rescored" else []
    pennybench("score-run", "--run", run, *facts, exit_code=int(name in INCOMPLETE))
    assert evidence_files(run) == before
    assert scores(run) == scores(RELEASED / name) | CORRECTED.get(name, {})
    old, new = (read(folder / "results/scorecard.json") for folder in (RELEASED / name, run))
    for key in ("evidenceHash", "factsHash", "holes", "judges"):
        assert new[key] == old[key]
    assert old["suite"].items() <= new["suite"].items()
    old, new = (read(folder / "results/final-evaluations.json")[0] for folder in (RELEASED / name, run))
    assert old.keys() <= new.keys()


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("unjudged", ["--suite", RELEASED / "suite", "--provider=rules"]),
        ("calc", ["--track=calc", "--suite", RELEASED / "calc.yaml", "--provider=fixture"]),
        ("worksheet", ["--track=worksheet", "--suite", RELEASED / "worksheet.yaml", "--provider=fixture"]),
    ],
)
def test_a_released_suite_gives_the_same_prompts_and_a_run_that_compares(name, flags, tmp_path):
    pennybench("run", "--out", tmp_path, *flags)
    old, new = (read(folder / "run.json")["suite"] for folder in (RELEASED / name, tmp_path))
    assert (new["caseHash"], new["rubricHash"]) == (old["caseHash"], old["rubricHash"])
    assert read(tmp_path / "prompts/prompts.json") == read(RELEASED / name / "prompts/prompts.json")
    gate = ("--fail-on-regression", "--allow-provisional", "--json")
    overall = json.loads(pennybench("compare", RELEASED / name, tmp_path, *gate).stdout)["overall"]
    assert overall["difference"]["value"] == 0


def test_the_core_suite_keeps_its_case_hash_and_its_prompts(tmp_path):
    pennybench("run-provider", "--out", tmp_path, "--provider=rules", "--max-tasks=1")
    old, new = (read(folder / "run.json")["suite"] for folder in (RELEASED / "core", tmp_path))
    assert (new["caseHash"], new["templateVersion"]) == (old["caseHash"], old["templateVersion"])
    assert read(tmp_path / "prompts/prompts.json") == read(RELEASED / "core/prompts/prompts.json")


@pytest.mark.parametrize("name", ["judged", "imported"])
def test_a_released_judged_run_compares_with_its_rescored_copy(name, tmp_path):
    run = released_run(name, tmp_path)
    pennybench("score-run", "--run", run)
    comparison = json.loads(
        pennybench("compare", RELEASED / name, run, "--fail-on-regression", "--json").stdout
    )
    assert (comparison["moves"], comparison["passed"]) == ([], True)


def test_a_released_fact_file_and_a_stored_table_still_load():
    for table in (RELEASED / "facts.yaml", RELEASED / "rescored/results/facts.json"):
        assert api.load_table(table).value("ira_limit") == 7000
    stored = RELEASED / "judged/suite/facts.json"
    assert api.load_table(stored).hash == read(RELEASED / "judged/run.json")["suite"]["factsHash"]


def test_a_partial_run_is_continued_and_keeps_its_answer(tmp_path):
    run = released_run("partial", tmp_path)
    before = evidence_files(run)
    counts = json.loads(pennybench("run-provider", "--out", run, "--heal", "--json").stdout)
    assert (counts["answered"], counts["new"]) == (3, 2)
    assert before.items() <= evidence_files(run).items()
    pennybench("score-run", "--run", run)
    pennybench("verify-run", run)
    assert scores(run) == scores(RELEASED / "unjudged")


@pytest.mark.parametrize("name", ["calc", "worksheet"])
def test_a_run_of_another_track_is_continued(name, tmp_path):
    run = released_run(name, tmp_path)
    min(run.glob("captures/*")).unlink()
    pennybench("run", "--out", run, "--heal")
    pennybench("verify-run", run)
    assert scores(run) == scores(RELEASED / name)


def test_a_half_judged_run_pays_only_for_the_missing_judgment(tmp_path):
    run = released_run("half-judged", tmp_path)
    with Loopback(scripted_verdicts) as server:
        pennybench("run-judge", "--run", run, *JUDGE, env=server.env)
    assert len(server.calls) == 1
    pennybench("score-run", "--run", run)
    assert scores(run) == scores(RELEASED / "judged")


def test_a_reply_to_a_prompt_that_the_release_exported_is_imported(tmp_path):
    run = released_run("half-judged", tmp_path)
    replies = tmp_path / "replies"
    replies.mkdir()
    for prompt in (RELEASED / "exported-prompts").iterdir():
        judgment = RELEASED / "judged/judgments/scripted-judge" / f"fixture.{prompt.name.split('.')[0]}.json"
        (replies / prompt.name).with_suffix(".json").write_text(json.dumps(read(judgment)["verdicts"]))
    pennybench("import-judgments", "--run", run, replies, "--judge=late")
    pennybench("score-run", "--run", run, "--judge=late")
    assert scores(run) == scores(RELEASED / "judged")


def test_a_run_captured_by_hand_is_continued(tmp_path):
    run = released_run("captured", tmp_path)
    for task in ("sam_food_april", "sam_easy_wins"):
        (tmp_path / f"{task}.txt").write_text(f"I have nothing to say about {task}.")
    pennybench("make-capture-templates", "--out", run)
    pennybench("import-answers", "--run", run, tmp_path)
    pennybench("score-run", "--run", run)
    assert scores(run) == scores(RELEASED / "captured") | {"sam_food_april": 0, "sam_easy_wins": 0}
