"""`--batch` from the command line: answers, judgments and episodes."""

from decimal import Decimal

import pytest
from support.batching import once, short_waits, sizes  # noqa: F401
from support.calling import MODELS, every_sdk, treat_as_openai
from support.commands import pennybench
from support.dialogue_run import REPLIES, dialogues  # noqa: F401
from support.errands import SMALL
from support.loopback import DROP, Answer, Fault
from support.starter_replies import nothing_met
from support.suites import STARTER, starter_suite

from pennybench.grading.judge.store import JudgmentStore
from pennybench.runs.folder import RunFolder

pytestmark = pytest.mark.usefixtures("short_waits")

TASKS = starter_suite().tasks


def task_of(call):
    return next(task for task in TASKS.values() if task.question in call.prompt)


def answer_or_judge(call):
    task = task_of(call)
    if call.schema is None:
        return task.reference
    return nothing_met(task, summary=task.id)


def contender(provider, out, suite=STARTER):
    return [f"--out={out}", f"--suite={suite}", f"--provider={provider}", f"--model={MODELS[provider]}"]


def judged(provider, out):
    judge = [f"--judge-provider={provider}", f"--judge-model={MODELS[provider]}"]
    return ["run", *contender(provider, out), *judge, "--batch"]


def captures(out):
    stored = RunFolder.open(out).captures()
    return sorted(stored.values(), key=lambda one: one.usage.cost_usd, reverse=True)


def judgments(out, provider):
    stored = JudgmentStore(RunFolder.open(out), MODELS[provider]).judgments
    return sorted(stored, key=lambda one: one.usage.cost_usd, reverse=True)


def live_calls(server):
    return [call for call in server.calls if "x-batch" not in call.headers]


@every_sdk
def test_run_collects_and_judges_at_half_price_after_one_live_task(server, provider, tmp_path):
    server.responder = answer_or_judge
    pennybench(*judged(provider, tmp_path))
    assert len(live_calls(server)) == 2 and sizes(server) == [2, 2]
    answers, verdicts = captures(tmp_path), judgments(tmp_path, provider)
    assert {one.task_id: one.response for one in answers} == {t.id: t.reference for t in TASKS.values()}
    assert {one.task_id: one.verdicts.summary for one in verdicts} == {name: name for name in TASKS}
    for live, *batched in (answers, verdicts):
        assert [2 * one.usage.cost_usd for one in batched] == [live.usage.cost_usd] * 2 != [0, 0]
    assert {one.latency_ms for one in answers} == {None}
    assert not list((tmp_path / "batches").rglob("*.json"))


def test_a_rerun_heals_expired_and_failed_items(server, tmp_path):
    faults = {1: DROP, 2: Fault(500)}
    server.responder = lambda call: faults.get(call.number) or answer_or_judge(call)
    command = ["run-provider", *contender("openai", tmp_path), "--batch", "--repeats=2"]
    pennybench(*command, exit_code=1)
    assert (len(captures(tmp_path)), len(RunFolder.open(tmp_path).errors())) == (4, 2)
    pennybench(*command)
    assert (len(captures(tmp_path)), len(RunFolder.open(tmp_path).errors())) == (6, 0)
    assert len(server.calls) == 8


def test_an_unusable_judgment_is_asked_again_in_the_next_batch_and_picked_up_later(server, tmp_path):
    server.responder = lambda call: "Not JSON." if call.number == 4 else answer_or_judge(call)
    pennybench("run-provider", *contender("openai", tmp_path))
    is_unreadable = lambda stage: stage == "poll" and len(server.batches.jobs) == 2  # noqa: E731
    server.batches.at_stage = lambda stage: Fault(404) if is_unreadable(stage) else None
    command = ["run-judge", f"--run={tmp_path}", "--judge-provider=openai", "--model=gpt-4o", "--price=1,10"]
    pennybench(*command, "--batch", exit_code=1)
    server.batches.at_stage = lambda stage: None
    pennybench(*command)
    assert sizes(server) == [2, 1] and len(server.calls) == 7
    costs = [one.usage.cost_usd for one in judgments(tmp_path, "openai")]
    assert costs == [Decimal("0.002"), Decimal("0.002"), Decimal("0.001")]  # live, two tries, and one


def test_a_command_that_picks_jobs_up_sends_what_the_server_took(server, tmp_path):
    def respond(call):
        if "temperature" in call.body:
            return Fault(400, "Unsupported parameter: 'temperature'.")
        return "Done." if call.tool_results else Answer(tool_calls=[("list_accounts", {})])

    server.responder, server.batches.at_stage = respond, once("poll", lambda: Fault(404))
    command = [
        "run-provider",
        *contender("openai", tmp_path),
        "--mode=tool_use",
        "--temperature=0",
        "--batch",
    ]
    pennybench(*command, exit_code=1)
    pennybench(*command)
    assert len(live_calls(server)) == 2 and len(server.calls) == 7
    assert "temperature was not sent" in RunFolder.open(tmp_path).manifest.deviations[0]


@pytest.mark.parametrize("provider", [*MODELS, "responses"])
def test_tool_episodes_advance_one_step_for_each_batch(server, provider, tmp_path, monkeypatch):
    if provider == "responses":
        provider = "openai"
        treat_as_openai(monkeypatch)

    def respond(call):
        if len(call.tool_results) == 2:
            return f"{task_of(call).id}: {call.tool_results[-1]}"
        return Answer(reasoning="Hm.", tool_calls=[("calculate", {"expression": f"{len(call.prompt)} + 1"})])

    server.responder = respond
    pennybench("run-provider", *contender(provider, tmp_path), "--mode=tool_use", "--batch")
    steps = [
        [len(c.tool_results) for c in server.calls if c.headers.get("x-batch") == job.id]
        for job in server.batches.jobs
    ]
    assert [sorted(step) for step in steps] == [[0, 0, 1], [1, 1, 2], [2, 2]]  # the first began live
    sent = {task_of(call).id: len(call.prompt) for call in server.calls}
    for one in captures(tmp_path):
        assert one.response.startswith(one.task_id) and str(sent.pop(one.task_id) + 1) in one.response
    assert not sent


def test_a_dialogue_advances_one_turn_for_each_batch(server, dialogues):  # noqa: F811
    server.responder = lambda call: REPLIES[sum(reply in call.prompt for reply in REPLIES)]
    out, suite = dialogues.with_name("batch"), dialogues.with_name("suite")
    pennybench("run-provider", *contender("gemini", out, suite), "--tasks=sam_chat", "--repeats=2", "--batch")
    assert sizes(server) == [2, 2, 1]
    assert [[*one.earlier_responses, one.response] for one in captures(out)] == [REPLIES] * 2


def test_an_errand_advances_one_step_for_each_batch(server, tmp_path):
    def respond(call):
        return "Done." if call.tool_results else Answer(tool_calls=[("list_accounts", {})])

    server.responder = respond
    flags = [*contender("anthropic", tmp_path, SMALL), "--track=errands", "--max-tasks=2"]
    pennybench("run-provider", *flags, "--batch")
    assert [(*one.earlier_responses, one.response) for one in captures(tmp_path)] == [("Done.",) * 3] * 2
    assert sizes(server) == [2, 2, 2, 1]  # a tool call, and three turns with the customer


@pytest.mark.parametrize("flags", [["--provider=rules"], ["--provider=command", "--command=cat"]])
def test_a_provider_with_no_batch_api_is_refused(flags, tmp_path):
    result = pennybench(
        "run", f"--out={tmp_path / 'run'}", f"--suite={STARTER}", *flags, "--batch", exit_code=2
    )
    assert "provider has no batch API. Drop --batch." in result.output
    assert not (tmp_path / "run").exists()
