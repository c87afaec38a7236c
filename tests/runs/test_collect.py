"""run-provider and usage-report, against a loopback server."""

import asyncio
import errno
import json
import os
from decimal import Decimal

import pytest
from support.commands import invoke
from support.loopback import KEY, Answer, Fault, in_turn

from pennybench.base.files import bundled, write_atomic
from pennybench.pipeline.collect import collect
from pennybench.pipeline.plan import Choices, open_for_collecting, plan_run
from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection
from pennybench.runs.folder import RunFolder
from pennybench.tracks.registry import track

pytestmark = pytest.mark.usefixtures("server")

SUITE = ["--track=worksheet", "--suite=quick"]
CALC = ["--track=calc", "--suite=relocation"]  # which fixes the temperature and the output limit
STARTER = str(bundled("tasks") / "starter" / "suite.yaml")
MODEL = ["--provider=openai", "--model=gpt-4o"]


def run(out, *flags, tasks=4):
    return invoke("run-provider", f"--out={out}", *SUITE, f"--max-tasks={tasks}", "--concurrency=1", *flags)


def captures(out):
    return list(RunFolder.open(out).captures().values())


def manifest(out):
    return RunFolder.open(out).manifest


def stored_bytes(out):
    return {path: path.read_bytes() for path in out.rglob("*") if path.is_file() and path.name != ".lock"}


def test_a_run_is_stored_and_a_second_sitting_asks_nothing(loopback, out):
    result = run(out, *MODEL, "--live=true")
    assert (result.exit_code, result.stdout) == (0, f"{out}: 4 answered, 4 new, 0 errored, 0 missing\n")
    assert result.stderr.splitlines()[-1] == "Answers: 4/4, 0 errored, cost $0.0140"
    assert {(c.response, c.provider, c.mode, c.healed_at) for c in captures(out)} == {
        ("An answer.", "gpt-4o", "full_context_baseline", None)
    }
    before = stored_bytes(out)
    assert not any(KEY.encode() in data for data in before.values())
    loopback.responder = lambda call: Fault(500)
    assert run(out, *MODEL).exit_code == 0
    assert (len(loopback.calls), stored_bytes(out)) == (4, before)


def test_healing_repeats_only_what_never_delivered(loopback, out):
    loopback.responder = in_turn(Answer("Half", "cut_off"), Fault(500, f"Trace {KEY}"), Answer(""), "Fine.")
    result = run(out, *MODEL, "--retries=0", "--temperature=0.7", "--label=Ours", "--json")
    (errored,) = RunFolder.open(out).errors().values()
    assert (result.exit_code, errored.message) == (1, "HTTP 500: Trace [hidden]")
    assert json.loads(result.stdout)["errors"] == {errored.task_id: errored.message}
    assert f"Errored: {errored.task_id}" in result.stderr and "1 flagged cut_off" in result.stderr

    assert invoke("run-provider", f"--out={out}", "--heal", "--max-tasks=4").exit_code == 0
    assert len(loopback.calls) == 5
    assert loopback.calls[4].body == loopback.calls[1].body
    assert [(c.task_id, c.provider) for c in captures(out) if c.healed_at] == [(errored.task_id, "Ours")]
    assert RunFolder.open(out).errors() == {}


def test_heal_alone_finishes_a_run(out):
    run(out, "--provider=fixture")
    assert invoke("run-provider", "--out", out, "--heal").exit_code == 0
    suite = track("worksheet").load_suite("quick", 0)
    expected = {case.task_id: suite.reference(case.task_id) for case in suite.cases("full_context_baseline")}
    assert {capture.task_id: capture.response for capture in captures(out)} == expected


@pytest.mark.parametrize(
    ("flag", "difference"),
    [
        ("--model=gpt-4o-mini", '--model: was "gpt-4o", now "gpt-4o-mini"'),
        ("--temperature=1", "--temperature: was 0.0, now 1.0"),
        ("--mode=product_capture", '--mode: was "full_context_baseline", now "product_capture"'),
        ("--repeats=1", "--repeats: was 2, now 1"),
        ("--variant=1", "case hash"),
    ],
)
def test_other_parameters_are_refused_with_the_difference(loopback, out, flag, difference):
    run(out, *MODEL, "--repeats=2", "--temperature=0", tasks=1)
    before = stored_bytes(out)
    result = run(out, *MODEL, flag)
    assert (result.exit_code, difference in result.stderr) == (2, True)
    assert (len(loopback.calls), stored_bytes(out)) == (2, before)


def test_another_server_in_the_environment_is_refused(loopback, out, monkeypatch):
    run(out, *MODEL, tasks=1)
    monkeypatch.setenv("OPENAI_BASE_URL", f"{loopback.url}/other")
    assert "the server: was" in run(out, *MODEL).stderr


def test_a_mistyped_model_can_be_mended_in_the_same_folder(loopback, out):
    loopback.responder = lambda call: "Fine." if call.model == "gpt-4o" else Fault(404, "No such model")
    result = run(out, "--provider=openai", "--model=gpt-40")
    assert (result.exit_code, result.stderr.count("Unknown model"), len(loopback.calls)) == (2, 1, 1)
    write_atomic(mine := out / "suite" / "suite.yaml", "name: mine")
    assert run(out, *MODEL).exit_code == 0
    assert (manifest(out).contender.label, mine.exists()) == ("gpt-4o", True)


def test_what_really_ran_is_recorded_and_kept_to(loopback, out):
    loopback.responder = in_turn(Fault(400, "Unsupported parameter: 'temperature'"), "Fine.")
    run(out, *CALC, *MODEL, "--max-output-tokens=50", tasks=1)
    run(out, *CALC, *MODEL, tasks=2)
    assert "temperature" not in loopback.calls[2].body
    stored = manifest(out)
    assert (stored.requested_parameters["temperature"], stored.requested_parameters["maxOutputTokens"]) == (
        0,
        50,
    )
    assert stored.sent_parameters == {
        "model": "gpt-4o",
        "baseUrl": loopback.base_url("openai"),
        "max_tokens": 50,
    }
    refused, temperature, limit = stored.deviations
    assert refused.startswith("temperature was not sent")
    assert temperature.endswith("but none was sent.") and limit.endswith("but 50 was sent.")


def test_a_tracks_defaults_are_sent(loopback, out):
    run(out, *CALC, *MODEL, tasks=1)
    body = loopback.calls[0].body
    assert (body["temperature"], body["max_tokens"]) == (0, 8192)
    assert manifest(out).deviations == ()


def test_repeats_may_be_raised(loopback, out):
    loopback.responder = lambda call: f"Answer {call.number}"
    run(out, *MODEL, "--repeats=2", tasks=1)
    run(out, "--repeats=3", tasks=1)
    assert [(c.repeat, c.response) for c in captures(out)] == [(n + 1, f"Answer {n}") for n in range(3)]
    assert manifest(out).repeats == 3


def test_choosing_tasks(out):
    ids = [case.task_id for case in track("worksheet").load_suite("quick", 0).cases("full_context_baseline")]
    run(out, "--provider=fixture", f"--tasks={ids[9]}, {ids[5]}", "--task", ids[7])
    assert {capture.task_id for capture in captures(out)} == {ids[5], ids[7], ids[9]}
    assert f"Did you mean {ids[9]}?" in run(out, f"--task={ids[9]}x").stderr


def test_model_ids_give_safe_distinct_names(tmp_path):
    names = set()
    for number, model in enumerate(["org/model:free", "org_model_free"]):
        run(tmp_path / str(number), "--provider=openai", f"--model={model}", tasks=1)
        names |= {path.name for path in (tmp_path / str(number) / "captures").iterdir() if path.is_file()}
    assert len(names) == 2 and not any(":" in name for name in names)


def test_a_credential_in_the_address_is_not_stored_and_is_asked_for_again(loopback, out):
    address = f"--base-url={loopback.base_url('openai')}?key=s3cret"
    assert run(out, *MODEL, address, tasks=1).exit_code == 0
    assert loopback.calls[0].path == "/v1/chat/completions?key=s3cret"
    assert not any(b"s3cret" in data for data in stored_bytes(out).values())
    assert "--base-url held a credential" in run(out, "--heal").stderr
    assert run(out, "--heal", address).exit_code == 0


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ([], "--provider"),
        (["--provider=openai"], "needs --model"),
        (["--provider=rules", "--temperature=1"], "takes no --temperature"),
        (["--provider=gemini", "--model=m", "--key-env=NOT_SET_ANYWHERE"], "No key for gemini"),
        ([*MODEL, "--base-url=http://[::1"], "not a URL"),
        ([*MODEL, "--env-file=absent.env"], "absent.env"),
        ([*MODEL, "--max-cost=lots"], "in dollars"),
        (["--provider=openai", "--model=unheard-of", "--max-cost=1"], "is unknown"),
        ([*MODEL, "--tasks="], "no task is named"),
        ([*MODEL, "--heal"], "not a run folder"),
    ],
)
def test_bad_input_is_reported_before_any_work(loopback, out, flags, words):
    result = run(out, *flags)
    assert (result.exit_code, words in result.stderr) == (2, True)
    assert not out.exists() and not loopback.calls


def test_captures_without_a_manifest_are_not_adopted(out):
    write_atomic(out / "captures" / "theirs.json", "{}")
    assert "no run.json" in run(out, *MODEL).stderr


def test_an_estimate_needs_no_key_and_makes_no_call(loopback, out, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    flags = ["--provider=anthropic", "--max-output-tokens=1000", "--live=false"]
    estimate = json.loads(run(out, *flags, "--model=claude-sonnet-4-5", "--json").stdout)
    assert (estimate["calls"], estimate["outputTokens"]) == (4, 4000)
    assert (
        Decimal(estimate["costUsd"]) == Decimal(estimate["inputTokens"] * Decimal("3.75") + 4000 * 15) / 10**6
    )
    assert "cost: unknown" in run(out, *flags, "--model=unheard-of").stdout
    assert not out.exists() and not loopback.calls


def test_max_cost_stops_cleanly_and_the_run_resumes(loopback, out):
    loopback.responder = lambda call: Answer("Fine.", input_tokens=0, output_tokens=10_000)  # ten cents
    flags = [*MODEL, "--max-output-tokens=10000", "--max-cost=0.25"]
    result = run(out, *flags)
    assert (result.exit_code, "2 answered, 2 new, 0 errored, 2 missing" in result.stdout) == (1, True)
    assert run(out, *flags).exit_code == 0
    assert len(loopback.calls) == len(captures(out)) == 4


def test_a_full_disk_stops_the_spending(loopback, out, monkeypatch):
    def sync(descriptor):
        if len(loopback.calls) > 1:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", sync)
        result = run(out, *MODEL)
    assert (result.exit_code, "No space left" in result.stderr, len(loopback.calls)) == (2, True, 2)
    assert len(list((out / "captures").iterdir())) == len(captures(out)) == 1


def test_each_answer_is_announced_once_it_is_stored(out):
    suite = track("worksheet").load_suite("quick", 0)
    plan = plan_run(out, suite, Connection(provider="fixture"), Choices(max_tasks=3))
    stored = []

    def announce(capture):
        stored.append((capture in captures(out), len(captures(out))))

    asyncio.run(
        collect(
            plan,
            Caller(plan.connection, reference=suite.reference_reply),
            open_for_collecting(plan),
            announce,
        )
    )
    assert stored == [(True, 1), (True, 2), (True, 3)]


def test_what_a_product_is_given_in_each_lane(loopback, tmp_path):
    flags = ["--track=advice", f"--suite={STARTER}", "--provider=http", f"--url={loopback.url}"]
    run(tmp_path / "own", *flags, tasks=1)
    run(tmp_path / "blind", *flags, "--mode=no_context_baseline", tasks=1)
    suite = track("advice").load_suite(STARTER, 0)
    case, (kit,) = suite.cases("no_context_baseline")[0], suite.households()
    assert manifest(tmp_path / "own").lane == "product_capture"
    assert kit.memories[0].startswith("Today is") and kit.memories[0] in case.prompt
    kept = ("question", "personaId", "files")
    assert [{key: call.body[key] for key in kept} for call in loopback.calls] == [
        {"question": case.question, "personaId": kit.persona_id, "files": kit.files},
        {"question": case.prompt, "personaId": kit.persona_id, "files": {}},
    ]


def test_rules_reads_the_ledger_in_each_lane_that_shows_it(tmp_path):
    answers = []
    for lane in ("product_capture", "full_context_baseline", "no_context_baseline"):
        run(
            tmp_path / lane,
            "--track=advice",
            f"--suite={STARTER}",
            "--provider=rules",
            f"--mode={lane}",
            tasks=1,
        )
        answers += [capture.response for capture in captures(tmp_path / lane)]
    from_files, from_prompt, blind = answers
    assert from_files == from_prompt and "- Rent: $" in from_files
    assert "$" not in blind


def test_usage_by_stage(loopback, out):
    loopback.responder = lambda call: Answer("Fine.", cached_tokens=400, reasoning_tokens=30)
    run(out, *MODEL, tasks=2)
    paid = {"usage": {"inputTokens": 10, "outputTokens": 5, "costUsd": "0.5"}, "criteria": []}
    write_atomic(out / "judgments/paid/a.json", json.dumps(paid))
    write_atomic(out / "errors/judges/paid/b.json", json.dumps(paid))
    write_atomic(out / "errors/judges/paid/c.json", json.dumps({"usage": None}))
    write_atomic(out / "judgments/local/a.json", json.dumps({"usage": {"inputTokens": 7}}))
    lines = [line.split() for line in invoke("usage-report", f"--run={out}").stdout.splitlines()]
    assert [" ".join(line) for line in lines[2:]] == [
        "answers gpt-4o 2 - 2,000 800 200 60 $0.0060",
        "judging local 1 - 7 - - - unknown",
        "judging paid 2 - 20 - 10 - $1.00",
        "total 5 - 2,027 800 210 60 unknown (at least $1.01)",
    ]
    total = json.loads(invoke("usage-report", f"--run={out}", "--json").stdout)["total"]
    assert (total["costUsd"], Decimal(total["knownCostUsd"])) == (None, Decimal("1.006"))
