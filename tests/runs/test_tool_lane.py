"""The tool_use lane, from the command line. The contenders are scripted."""

import csv
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import httpx2
import pytest
from support.calling import MODELS, every_sdk
from support.commands import pennybench
from support.loopback import HANG, Answer, Fault, Loopback

from pennybench.base.files import bundled
from pennybench.runs.folder import RunFolder

AGENT = Path(__file__).parents[2] / "examples/agent.py"
LANE = (f"--suite={bundled('tasks') / 'starter/suite.yaml'}", "--mode=tool_use", "--max-tasks=1")
MODEL = ("--provider=openai", "--model=gpt-4o")
FOOD = {"categories": ["Groceries", "Restaurants"], "since": "2026-04-01", "until": "2026-04-30"}


def adds_up_food(call):
    """Makes a bad call beside a good one, mends it, and answers from the result."""
    if not call.tool_results:
        return Answer(tool_calls=(("get_profile", {}), ("sum_transactions", {"categories": ["Nosh"]})))
    if "money_out" not in call.tool_results[-1]:
        return Answer(tool_calls=(("sum_transactions", FOOD),))
    return f"You spent ${json.loads(call.tool_results[-1])['money_out']:,.2f} on food in April."


def never_stops(call):
    return Answer(tool_calls=(("list_accounts", {}),))


def run(out, *flags, exit_code=1):
    """One task of three, and an incomplete run exits 1."""
    return pennybench("run", f"--out={out}", *LANE, *flags, exit_code=exit_code)


def only_capture(out):
    (capture,) = RunFolder.open(out).captures().values()
    return capture


def only_row(out):
    (row,) = csv.DictReader((out / "results/final-evaluations.csv").read_text("utf-8-sig").splitlines())
    return row


@every_sdk
def test_a_model_answers_from_the_tools_alone(loopback, out, provider):
    loopback.responder = adds_up_food
    run(out, f"--provider={provider}", f"--model={MODELS[provider]}")
    assert len(loopback.calls[0].prompt) < 1000 and "$" not in loopback.calls[0].prompt
    assert "There is no category 'Nosh'. Choose from:" in loopback.calls[1].tool_results[1]
    row = only_row(out)
    assert (row["deterministic_score"], row["tool_calls"], row["input_tokens"]) == ("100", "3", "3000")
    assert float(row["cost_usd"]) > 0


def test_the_conversation_and_its_usage_are_shown(loopback, out):
    loopback.responder = adds_up_food
    run(out, *MODEL)
    explained = pennybench("explain", f"--run={out}", f"--task={only_capture(out).task_id}").stdout
    for shown in (explained, (out / "results/report.html").read_text("utf-8")):
        in_order = ["get_profile", "There is no category", "money_out"]
        assert sorted(in_order, key=shown.index) == in_order
    total = json.loads(pennybench("usage-report", f"--run={out}", "--json").stdout)["total"]
    assert (total["toolCalls"], total["inputTokens"]) == (3, 3000)


def test_an_endless_loop_is_the_contenders_result(loopback, out):
    loopback.responder = never_stops
    for _ in range(2):
        run(out, *MODEL, "--max-steps=3")
    assert (len(loopback.calls), only_capture(out).flag) == (4, "out_of_steps")
    assert only_row(out)["final_score"] == "0"
    assert "1 episode ran out of tool calls" in pennybench("leaderboard", out).output
    assert (
        "max-steps" in pennybench("run", f"--out={out}", *LANE, *MODEL, "--max-steps=9", exit_code=2).output
    )


def test_a_model_that_fills_its_context_with_results_has_answered(loopback, out):
    too_long = Fault(400, "This model's maximum context length is 8192 tokens.", "context_length_exceeded")
    loopback.responder = lambda call: too_long if call.tool_results else never_stops(call)
    run(out, *MODEL)
    assert (only_capture(out).flag, only_row(out)["final_score"]) == ("out_of_context", "0")


def test_a_kill_repeats_only_the_step_in_flight(out):
    stuck = threading.Event()

    def respond(call):
        if call.number == 2:
            stuck.set()
            return HANG
        return adds_up_food(call)

    with Loopback(respond) as model:
        command = [sys.executable, "-m", "pennybench", "run-provider", f"--out={out}", *LANE, *MODEL]
        with subprocess.Popen(command, env=os.environ | model.env, stderr=subprocess.DEVNULL) as process:
            assert stuck.wait(60)
            process.kill()
        unfinished = json.loads(pennybench("usage-report", f"--run={out}", "--json").stdout)["total"]
        pennybench(*command[3:], env=model.env)
    assert (len(model.calls), model.calls[3].body) == (4, model.calls[2].body)
    assert (unfinished["inputTokens"], only_capture(out).usage.input_tokens) == (2000, 3000)


def test_an_estimate_allows_for_steps_and_a_budget_stops_between_them(loopback, out):
    estimate = pennybench("run", f"--out={out}", *LANE, *MODEL, "--live=false").output
    assert ("tool calls" in estimate, loopback.calls) == (True, [])
    loopback.responder = lambda call: Answer(tool_calls=(("list_accounts", {}),), input_tokens=100_000)
    stopped = pennybench("run-provider", f"--out={out}", *LANE, *MODEL, "--max-cost=0.60", exit_code=1)
    assert ("--max-cost" in stopped.output, len(loopback.calls)) == (True, 3)
    assert not RunFolder.open(out).captures()


def test_the_example_agent_uses_its_bank_over_mcp(loopback, out):
    loopback.responder = adds_up_food
    flags = ("--provider=python", f"--function={AGENT}:answer")
    run(out, *flags, "--build=abc123")
    capture, row = only_capture(out), only_row(out)
    assert (row["deterministic_score"], row["tool_calls"], row["input_tokens"]) == ("100", "3", "3000")
    assert (capture.trace_id, RunFolder.open(out).manifest.build) == ("chatcmpl-loopback", "abc123")
    assert "Asked nothing" in run(out, *flags, "--build=abc123").output
    assert "abc123" in run(out, *flags, "--build=def456", exit_code=2).output


def test_a_product_that_never_stops_is_stopped(loopback, out):
    loopback.responder = never_stops
    flags = ("--provider=python", f"--function={AGENT}:answer", "--max-steps=2")
    run(out, *flags)
    assert (only_capture(out).flag, only_row(out)["tool_calls"]) == ("out_of_steps", "2")


def test_each_episode_has_its_own_bank_which_closes_with_it(loopback, out):
    def product(call):
        accounts = httpx2.post(f"{call.body['bank']['url']}/tools/list_accounts", trust_env=False)
        earlier = httpx2.get(f"{loopback.calls[0].body['bank']['url']}/tools", trust_env=False)
        return f"{accounts.status_code} {earlier.status_code}"

    loopback.responder = product
    flags = ("--provider=http", f"--url={loopback.url}", "--max-tasks=3", "--concurrency=1", "--variant=7")
    pennybench("run-provider", f"--out={out}", *LANE, *flags)
    captures = RunFolder.open(out).captures().values()
    assert {capture.response for capture in captures} == {"200 200", "200 404"}
    first, second, _ = (call.body for call in loopback.calls)
    assert (first["files"], first["variant"]) == ({}, 7)
    assert all(first[key] != second[key] for key in ("conversationId", "requestId", "bank"))
    assert not any(capture.task_id in json.dumps([first, second]) for capture in captures)


def test_an_agents_error_is_named_through_the_mcp_client(loopback, out):
    loopback.responder = lambda call: Fault(401, "Wrong key.")
    assert "raised AuthenticationError" in run(out, "--provider=python", f"--function={AGENT}:answer").output


def test_what_is_said_beside_a_tool_call_is_scored_and_shown_once(loopback, out):
    aside = Answer("The 2026 IRA limit is $7,000.", tool_calls=(("sum_transactions", FOOD),))
    loopback.responder = lambda call: adds_up_food(call) if call.tool_results else aside
    run(out, *MODEL)
    assert (only_row(out)["deterministic_score"], only_row(out)["final_score"]) == ("100", "40")

    (step,) = out.glob("transcripts/*/*.json")
    step.write_text(step.read_text().replace("IRA limit", "moon"))
    explained = pennybench("explain", f"--run={out}", f"--task={only_capture(out).task_id}").stdout
    assert ("moon" in explained, explained.count(f"| {aside.text}")) == (False, 1)


@pytest.mark.parametrize(("calls_in_retry", "is_scored"), [(2, True), (3, False)])
def test_a_failed_attempt_uses_up_no_steps(loopback, out, calls_in_retry, is_scored):
    def product(call):
        for _ in range(calls_in_retry if call.number else 2):
            httpx2.post(f"{call.body['bank']['url']}/tools/list_accounts", trust_env=False)
        return "Done." if call.number else Fault(503)

    loopback.responder = product
    flags = ("--provider=http", f"--url={loopback.url}", "--max-steps=2")
    pennybench("run-provider", f"--out={out}", *LANE, *flags, exit_code=int(not is_scored))
    stored = [(one.flag, one.usage.tool_calls) for one in RunFolder.open(out).captures().values()]
    assert stored == [(None, 2)] * is_scored
