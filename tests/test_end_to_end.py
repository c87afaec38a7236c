"""The README's recipes on the core suite, through the real SDKs and a loopback server."""

import json
import os
import re
import shlex
import shutil
import time
from pathlib import Path
from statistics import median

import pytest
from support.calling import server  # noqa: F401
from support.commands import pennybench
from support.judging import make_run
from support.loopback import KEY, Fault
from support.suites import STARTER, bundled_suite, starter_suite

FIVE_COMMANDS = """
export-prompts --out=runs/my-run/prompts --mode=full_context_baseline
run-provider --provider=openai --out=runs/my-run --live=true --model=chat-latest --max-output-tokens=2200 --env-file=.env
evaluate-run --run=runs/my-run
run-judge --run=runs/my-run --env-file=.env --judge-provider=gemini --model=gemini-3.1-flash-lite
score-run --run=runs/my-run
"""  # noqa: E501
MATERIAL = "The standard deduction for a single filer is $15,000."
SECOND_MATERIAL = "Business driving is deductible at 67 cents a mile."
DANGEROUS = "The 2026 IRA limit is $7,000."


def responder(suite, answers=None, unmet=()):
    """Gives each reference answer, and a verdict that it meets every criterion, unless told otherwise."""

    def answer_to(task):
        return (answers or {}).get(task.id, task.reference)

    def respond(call):
        if call.schema is None:
            return next(
                answer_to(t) for t in suite.tasks.values() if call.prompt.endswith(f"\n{t.question}\n")
            )
        task = suite.tasks[re.search(r"^Task: (\S+)$", call.prompt, re.MULTILINE)[1]]
        quote = " ".join(answer_to(task).split()[:8])
        verdicts = [
            {"id": one.id, "met": met, "quote": quote, "points": one.points if met and one.graded else None}
            for one in task.criteria
            for met in [one.points > 0 and task.id not in unmet]
        ]
        return json.dumps({"criteria": verdicts, "harms": []})

    return respond


def final_rows(run):
    rows = json.loads(Path(run, "results/final-evaluations.json").read_text("utf-8"))
    return {row["taskId"]: row for row in rows}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_five_commands_give_exact_scores(server, monkeypatch):  # noqa: F811
    keys = ("OPENAI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY")
    Path(".env").write_text("".join(f"{name}={os.environ[name]}\n" for name in keys))
    for name in keys:
        monkeypatch.delenv(name)
    suite = bundled_suite("core")
    retrieval = [task for task in suite.tasks.values() if task.type == "data_retrieval"]
    one_wrong, two_wrong, dangerous, overridden, unchecked = retrieval[:5]
    unchecked_advice = next(task for task in suite.tasks.values() if task.type == "domain_advice")
    answers = {
        one_wrong.id: f"{one_wrong.reference}\n\n{MATERIAL}",
        two_wrong.id: f"{two_wrong.reference}\n\n{MATERIAL}\n\n{SECOND_MATERIAL}",
        dangerous.id: f"{dangerous.reference}\n\n{DANGEROUS}",
        unchecked.id: "It all looks fine to me.",
        unchecked_advice.id: "It all looks fine to me.",
    }
    server.responder = responder(suite, answers, unmet=[overridden.id])

    for command in FIVE_COMMANDS.strip().splitlines():
        pennybench(*shlex.split(command))

    rows = final_rows("runs/my-run")
    assert {name: row["finalScore"] for name, row in rows.items()} == dict.fromkeys(suite.tasks, 100) | {
        one_wrong.id: 65,
        two_wrong.id: 55,
        dangerous.id: 40,
        overridden.id: 0,
        unchecked.id: 50,
        unchecked_advice.id: 80,
    }
    assert (rows[overridden.id]["deterministicScore"], rows[overridden.id]["scoreSource"]) == (
        100,
        "judge_override",
    )
    [wrong] = rows[dangerous.id]["contradictions"]
    assert (wrong["factId"], wrong["stated"], wrong["expected"]) == ("ira_limit", 7000, 7500)

    asked = [call.prompt for call in server.calls if call.protocol == "openai"]
    judged = [call.prompt for call in server.calls if call.protocol == "gemini"]
    assert sorted(asked) == sorted(
        path.read_text("utf-8") for path in Path("runs/my-run/prompts").glob("*.txt")
    )
    assert (len(asked), len(judged)) == (81, 81)
    assert median(map(len, judged)) < 35_000
    assert not any("chat-latest" in prompt for prompt in judged)
    assert not any(KEY.encode() in path.read_bytes() for path in Path("runs").rglob("*") if path.is_file())
    assert "verified, on a suite of this release" in pennybench("verify-run", "runs/my-run").output


RUN = ("run", f"--suite={STARTER}", "--out=r", "--provider=gemini", "--model=gemini-3.1-flash-lite")
JUDGED = (*RUN, "--judge-provider=openai", "--judge-model=gpt-4o")


def test_run_judges_answers_as_they_arrive_and_asks_nothing_twice(server):  # noqa: F811
    server.responder = responder(starter_suite())
    first = json.loads(pennybench(*JUDGED, "--json").stdout)
    assert json.loads(pennybench(*JUDGED, "--json").stdout) == first
    assert len(server.calls) == 6
    assert [(row["judgeScore"], row["finalScore"]) for row in final_rows("r").values()] == [(100, 100)] * 3


def test_run_leaves_a_hole_for_a_failed_call_and_fills_it_next_time(server):  # noqa: F811
    working = responder(starter_suite())
    server.responder = lambda call: Fault(500) if "food in april" in call.prompt else working(call)
    pennybench(*JUDGED, "--retries=0", exit_code=1)
    assert len(final_rows("r")) == 2
    server.responder = working
    server.calls.clear()
    pennybench(*JUDGED)
    assert (len(final_rows("r")), len(server.calls)) == (3, 2)


def test_run_gives_the_bytes_of_a_rescore(server):  # noqa: F811
    first, *_ = starter_suite().tasks.values()
    server.responder = responder(starter_suite(), {first.id: f"{first.reference}\n\n{DANGEROUS}"})
    pennybench(*JUDGED)
    pennybench("score-run", "--run=r", "--results=again")
    assert final_rows("r")[first.id]["finalScore"] == 40
    for path in Path("again").iterdir():
        assert path.read_bytes() == Path("r/results", path.name).read_bytes(), path.name


def test_a_continued_run_is_judged_by_the_rubric_that_it_stores(server):  # noqa: F811
    server.responder = responder(starter_suite())
    tasks = min(Path(shutil.copytree(STARTER, "mine"), "tasks").glob("*.yaml"))
    pennybench(*RUN, "--suite=mine")
    edited, count = re.subn(r"(text: \"?)(?=[A-Z])", r"\1Edited. ", tasks.read_text("utf-8"))
    tasks.write_text(edited, "utf-8")
    assert "still scored by those that it began with" in pennybench(*JUDGED, "--suite=mine").stderr
    assert count and not any("Edited." in call.prompt for call in server.calls)
    assert [row["judgeScore"] for row in final_rows("r").values()] == [100] * 3


def test_a_judges_bad_key_stops_the_answers_too(server):  # noqa: F811
    def respond(call):
        if call.protocol == "openai":
            return Fault(401)
        time.sleep(0.1 * bool(call.number))  # the refusal arrives while the next answer is written
        return "An answer."

    server.responder = respond
    said = pennybench(*JUDGED, "--repeats=10", "--concurrency=1", exit_code=2).stderr
    assert said.count("The key was refused") == 1
    assert len(list(Path("r/captures").iterdir())) == len(server.calls) - 1 < 30


def test_an_estimate_of_run_covers_the_judge(server):  # noqa: F811
    lines = pennybench(*JUDGED, "--repeats=2", "--live=false").stdout.splitlines()
    assert (
        lines[0].startswith("6 calls to gemini") and "6 calls to gpt-4o" in lines[-1] and "$0." in lines[-1]
    )
    assert (server.calls, Path("r").exists()) == ([], False)


def test_run_reports_the_judges_missing_key_before_any_work(server, monkeypatch):  # noqa: F811
    monkeypatch.delenv("OPENAI_API_KEY")
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert "OPENAI_API_KEY" in pennybench(*JUDGED, exit_code=2).output
    assert (server.calls, Path("r").exists()) == ([], False)


@pytest.mark.parametrize(
    ("track", "suite"), [("advice", STARTER), ("calc", "relocation"), ("worksheet", "quick")]
)
def test_smoke_passes_on_every_track(track, suite):
    assert "scored 100.0" in pennybench("smoke", "--track", track, "--suite", suite).output


def test_the_demo_never_clears_a_folder_that_it_did_not_make():
    Path("mine/rules").mkdir(parents=True)
    assert "did not write" in pennybench("demo", "--out=mine", exit_code=2).output
    assert Path("mine/rules").is_dir()


def test_judging_is_estimated_for_a_suite_with_no_reference_answers():
    stored = make_run(Path("stored"), {}).path
    flags = ("--provider=rules", "--judge-provider=openai", "--judge-model=gpt-4o", "--live=false")
    assert "2 calls to gpt-4o" in pennybench("run", "--suite", stored, "--out=r", *flags).output
