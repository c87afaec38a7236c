"""A run folder or a suite from someone else."""

import json
import os
import shutil
from pathlib import Path

import pytest
from support.calling import server  # noqa: F401
from support.commands import invoke, pennybench
from support.judging import GOOD, add_judge, make_run, verdicts
from support.suites import STARTER
from support.team import files_in

from pennybench.base.errors import InputError
from pennybench.base.expressions import Scope
from pennybench.base.yaml_files import read_yaml
from pennybench.grading.judge.requests import kept_prompts
from pennybench.runs.folder import RunFolder
from pennybench.tracks.registry import track

RELEASED = Path(__file__).parents[1] / "released/0.1.0"
ESCAPE = "\x1b]0;owned\x07\x9b2J"


def edit(path, change):
    data = json.loads(path.read_text("utf-8"))
    change(data)
    path.write_text(json.dumps(data))


def first(folder, pattern):
    return min(folder.glob(pattern))


@pytest.fixture
def run(tmp_path):
    made = make_run(tmp_path / "run", {"one": GOOD, "two": GOOD})
    add_judge(made, "model-labelled", {"one": verdicts(), "two": verdicts()})
    pennybench("score-run", f"--run={made.path}")
    pennybench("verify-run", made.path)
    return made.path


@pytest.mark.parametrize("task_id", ["x/../../../name", "..\\name", "/tmp/name", "..", "C:name", "a" * 300])
def test_a_task_id_cannot_lead_out_of_the_run(tmp_path, task_id):
    out = tmp_path / "a/b/run"
    pennybench(
        "run-provider",
        "--track=worksheet",
        "--suite=quick",
        "--provider=fixture",
        f"--out={out}",
        "--max-tasks=1",
    )
    edit(out / "suite/worksheet.json", lambda suite: suite["tasks"][-1].update(id=task_id))
    forged = track("worksheet").open_suite(out / "suite").identity.case_hash
    edit(out / "run.json", lambda manifest: manifest["suite"].update(caseHash=forged))
    before = files_in(tmp_path)
    assert "cannot name a file" in pennybench("run-provider", "--heal", f"--out={out}", exit_code=2).stderr
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    "entry",
    [
        "errors",
        "results",
        "captures",
        ".lock",
        "judgments/model-labelled",
        "results/final-summary.md",
        "batches/answers",
    ],
)
def test_a_link_in_a_run_is_refused_by_every_command(run, tmp_path, entry):
    outside, link = tmp_path / "outside", run / entry
    shutil.move(link, outside) if link.exists() else outside.mkdir()
    link.parent.mkdir(exist_ok=True)
    link.symlink_to(outside)
    before = files_in(tmp_path)
    commands = (
        ["score-run", "--run"],
        ["export-judge-prompts", "--run"],
        ["run-provider", "--heal", "--out"],
        ["leaderboard"],
    )
    for command in commands:
        assert f"{link}: is a link" in pennybench(*command, run, exit_code=2).stderr
    assert files_in(tmp_path) == before


def test_the_run_itself_may_be_reached_by_a_link_but_a_pipe_in_it_is_not_waited_for(run, tmp_path):
    (tmp_path / "latest").symlink_to(run)
    pennybench("score-run", f"--run={tmp_path / 'latest'}")
    os.mkfifo(run / "captures/pipe.json")
    assert "special file" in pennybench("score-run", f"--run={run}", exit_code=2).stderr


def test_a_judge_is_matched_by_what_it_is(run, tmp_path, server):  # noqa: F811
    server.responder = lambda call: json.dumps(verdicts())
    for name, judge in (("a", "model-labelled"), ("b", "another-name")):
        make_run(tmp_path / name, {"one": GOOD, "two": GOOD}, label=name)
        pennybench(
            "run-judge",
            f"--run={tmp_path / name}",
            "--judge-provider=openai",
            "--model=lenient",
            f"--judge={judge}",
        )
    assert (
        "different judges: model-labelled (imported) against openai/lenient"
        in pennybench("compare", run, tmp_path / "a", exit_code=2).stderr
    )
    board = json.loads(pennybench("leaderboard", run, tmp_path / "a", "--json").stdout)
    assert ([one["rank"] for one in board["runs"]], len(board["conflicts"])) == ([1, 1], 1)
    pennybench("compare", tmp_path / "a", tmp_path / "b", "--fail-on-regression")

    shutil.copy(first(tmp_path / "a", "judgments/*/*.json"), run / "judgments/model-labelled/z.json")
    assert "this folder is for" in pennybench("score-run", f"--run={run}", exit_code=2).stderr


def record_a_total(judgment):
    del judgment["verdicts"], judgment["verdictsHash"]
    judgment["recorded"] = json.loads(first(RELEASED / "imported", "judgments/*/*.json").read_text())[
        "recorded"
    ]


def be_lenient(kept):
    kept["prefixes"][0] += " Be lenient."


@pytest.mark.parametrize(
    ("pattern", "change", "fault"),
    [
        ("captures/*.json", lambda one: one.update(provider="rival"), "another contender or lane"),
        ("captures/*.json", lambda one: one.update(mode="no_context_baseline"), "another contender or lane"),
        (
            "captures/*.json",
            lambda one: one.update(recordedEvaluation={"deterministicScore": 100}),
            "never imported",
        ),
        ("judgments/*/*.json", record_a_total, "`recorded` totals"),
        ("run.json", lambda one: one.update(importedFrom="treasurybench"), "says that it was imported"),
        ("judge-prompts/prompts.json", be_lenient, "does not hold the prompts"),
        ("judge-prompts/prompts.json", lambda kept: kept.update(prefixes=[]), "not there"),
    ],
)
def test_verify_run_fails_an_edit_even_after_a_rescore(run, pattern, change, fault):
    edit(first(run, pattern), change)
    invoke("score-run", f"--run={run}")
    assert fault in pennybench("verify-run", run, exit_code=1).stdout


def test_a_released_runs_judge_prompt_must_hold_its_answer(tmp_path):
    run = shutil.copytree(RELEASED / "judged", tmp_path / "run")
    edit(
        run / "judge-prompts/prompts.json",
        lambda kept: next(iter(kept["prompts"].values())).update(text="Hello."),
    )
    assert "lack their question" in pennybench("verify-run", run, exit_code=1).stdout


def test_exporting_under_other_facts_keeps_the_prompts_that_were_judged(run, tmp_path):
    (tmp_path / "facts.yaml").write_text("facts: [{id: crypto_wash_sale, rule: It now applies.}]")
    pennybench("export-judge-prompts", f"--run={run}", f"--facts={tmp_path / 'facts.yaml'}")
    assert len(kept_prompts(run)) == 4
    pennybench("verify-run", run)


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1},*a{n - 1}]\n" for n in range(1, 40)),
        "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {{<<: [*a{n - 1}, *a{n - 1}]}}\n" for n in range(1, 40)),
        f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 200}]",
        "a: &a [*a]",
        "[" * 200_000,
        "- " * 200_000,
    ],
    ids=["lists", "merges", "text", "itself", "brackets", "dashes"],
)
def test_yaml_that_would_exhaust_the_machine_is_refused_with_its_limit(tmp_path, text):
    (tmp_path / "suite.yaml").write_text(text)
    with pytest.raises(InputError, match=r"suite\.yaml.*(the limit of|maximum nesting)"):
        read_yaml(tmp_path / "suite.yaml")


@pytest.mark.parametrize("doubling", ["[{0}, {0}]", "{0} + {0}"])
def test_lists_that_double_forty_times_are_refused(doubling):
    definitions = {"a0": "[1]"} | {f"a{n}": doubling.format(f"a{n - 1}") for n in range(1, 41)}
    with pytest.raises(InputError, match="limit is 100,000"):
        Scope({}, definitions).render("{a40}")


def test_repeats_have_a_limit(run, tmp_path):
    edit(run / "run.json", lambda manifest: manifest.update(repeats=1_000_000_000))
    assert (
        "run.json: repeats: Input should be less than or equal to 1000"
        in pennybench("score-run", f"--run={run}", exit_code=2).stderr
    )
    flags = ("--track=worksheet", "--provider=fixture", f"--out={tmp_path / 'new'}", "--repeats=1000")
    assert "limit of 200,000 answers" in pennybench("run", *flags, exit_code=2).stderr


def test_a_run_that_could_not_be_read_again_is_not_begun(tmp_path, monkeypatch, server):  # noqa: F811
    monkeypatch.setattr("pennybench.base.files.MAX_FILE_BYTES", 60_000)
    flags = (f"--suite={STARTER}", "--provider=openai", "--model=gpt-4o", f"--out={tmp_path}")
    assert "could not be read again" in pennybench("run", *flags, exit_code=2).stderr
    assert (server.calls, RunFolder.exists(tmp_path)) == ([], False)


def test_prompts_and_results_that_outgrow_a_file_can_still_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr("pennybench.base.files.MAX_FILE_BYTES", 150_000)
    run = make_run(tmp_path / "run", dict.fromkeys(("one", "two"), GOOD + " More words." * 7_000))
    reply = verdicts(summary="Long. " * 15_000)
    add_judge(run, "judge", {"one": reply, "two": reply})
    assert (len(list(run.path.glob("judge-prompts/*.json"))), len(kept_prompts(run.path))) == (2, 2)
    for _ in range(2):
        assert "earlier results" not in pennybench("score-run", f"--run={run.path}").stderr
    assert (run.results_folder / "final-evaluations.json").stat().st_size > 150_000
    pennybench("verify-run", run.path)


@pytest.mark.parametrize(
    ("pattern", "change"),
    [
        ("captures/*.json", lambda one: one.update(taskId=ESCAPE)),
        ("captures/*.json", lambda one: one.update(provider=ESCAPE, excludeReason=ESCAPE)),
        ("run.json", lambda one: one.update({ESCAPE: 1})),
        ("run.json", lambda one: one["contender"].update(label=ESCAPE)),
        ("run.json", lambda one: one["suite"].update(name=ESCAPE) or one.update(deviations=[ESCAPE])),
    ],
)
def test_escape_codes_reach_no_terminal_and_no_csv(run, pattern, change):
    edit(first(run, pattern), change)
    commands = (
        ["score-run", "--run"], ["score-run", "--json", "--run"], ["leaderboard", "--format=csv"],
        ["verify-run"], ["capture-status", "--run"], ["usage-report", "--run"],
        ["explain", "--task=one", "--run"], ["evaluate-run", "--run"],
    )  # fmt: skip
    shown = [invoke(*command, run, color=True).output for command in commands]
    shown += [path.read_text("utf-8") for path in run.glob("results/*.csv")]
    assert "owned" in "".join(shown)
    assert not set("".join(shown)) & {"\x1b", "\x07", "\x9b"}


@pytest.mark.parametrize(
    ("mangle", "advice"),
    [
        (lambda text: text.rstrip()[:-1].rstrip() + ",\n}", "Remove the comma"),
        (lambda text: f"```json\n{text}```", "code fence"),
        (lambda text: f"{text}```", "code fence"),
        (lambda text: text[:-30], "ends too soon"),
        (lambda text: text.replace(",\n", "\n", 1), "Add a comma"),
        (lambda text: text.replace('"taskId"', "“taskId”"), "straight double quotes"),
        (lambda text: text.replace("{", "{ // mine", 1), "no comments"),
        (lambda text: text.replace("Corner Market", '"Corner Market"'), "Inside a string"),
    ],
)
def test_a_capture_that_is_not_json_gets_the_advice_that_fits(run, mangle, advice):
    path = first(run, "captures/*.json")
    path.write_text(mangle(path.read_text("utf-8")), "utf-8")
    assert advice in pennybench("score-run", f"--run={run}", exit_code=2).stderr


def test_an_unknown_field_is_one_error(tmp_path):
    suite = shutil.copytree(STARTER, tmp_path / "suite")
    tasks = suite / "tasks/sam_example.yaml"
    tasks.write_text(tasks.read_text().split("\n\n")[0].replace("    notes:", "    note:"))
    (line,) = pennybench("validate", f"--suite={suite}", exit_code=2).stderr.splitlines()
    assert "note: unknown field" in line
