"""What answers, judgments and episodes are billed by each provider's modelled cache."""

import json
import time
from decimal import Decimal
from itertools import pairwise

import pytest
from support.calling import ask_all, caller_for, treat_as_openai
from support.commands import pennybench
from support.loopback import Answer, Fault
from support.prompt_caches import PromptCaches
from support.starter_replies import answer_or_judge
from support.suites import STARTER

from pennybench.providers.messages import one_prompt
from pennybench.runs.folder import RunFolder
from pennybench.runs.usage import usage_of

SERVICES = [("openai", "gpt-5.6"), ("anthropic", "claude-sonnet-4-5"), ("gemini", "gemini-3.1-flash-lite")]
every_service = pytest.mark.parametrize(("provider", "model"), SERVICES)
services_with_marks = pytest.mark.parametrize(("provider", "model"), SERVICES[:2])


def questions_about(households):
    return [one_prompt("t1", f"{name}row " * 4000, f"Question {n}?") for n, name in enumerate(households)]


@every_service
def test_records_are_paid_for_once_and_the_estimate_is_near_the_bill(loopback, tmp_path, provider, model):
    loopback.responder = caches = PromptCaches(answer_or_judge)
    flags = [
        f"--{role}{flag}" for role in ("", "judge-") for flag in (f"provider={provider}", f"model={model}")
    ]
    command = ("run", f"--suite={STARTER}", f"--out={tmp_path / 'run'}", *flags)
    printed = pennybench(*command, "--live=false").stdout
    pennybench(*command)

    stages = usage_of(RunFolder.open(tmp_path / "run")).stages
    estimates = [line.split("$")[1:] for line in printed.splitlines() if line.endswith(" with caching.")]
    for is_judge, stage, estimate in zip((False, True), stages, estimates, strict=True):
        most, likely = (Decimal(words.split()[0]) for words in estimate)
        assert 0.8 < likely / stage.cost_usd < 1.2 and stage.cost_usd < most
        # The first call writes the prefix, and the other two read it. A judge's prompt is less shared.
        assert stage.cached_tokens / stage.input_tokens > (0.4 if is_judge else 0.63)
    assert sum(bill.cached_tokens == 0 for bill in caches.bills) == 2
    assert sum(bill.cache_write_tokens > 0 for bill in caches.bills) == (0 if provider == "gemini" else 2)


@pytest.mark.parametrize(
    ("provider", "model", "by_responses"), [(*SERVICES[0], True), *((*one, False) for one in SERVICES)]
)
def test_each_step_of_an_episode_reads_the_one_before(
    loopback, tmp_path, monkeypatch, provider, model, by_responses
):
    def respond(call):
        # The second step is more blocks than Anthropic looks back over.
        calls = {0: [("search_transactions", {})] * 3, 3: [("calculate", {"expression": "1 + 1"})] * 11}
        return Answer("Done.", reasoning="Hm.", tool_calls=tuple(calls.get(len(call.tool_results), ())))

    if by_responses:
        treat_as_openai(monkeypatch)
    loopback.responder = caches = PromptCaches(respond)
    flags = (f"--provider={provider}", f"--model={model}", "--mode=tool_use", "--concurrency=1")
    pennybench("run-provider", f"--suite={STARTER}", f"--out={tmp_path / 'run'}", "--max-tasks=2", *flags)

    assert loopback.calls[0].protocol == ("responses" if by_responses else provider)
    episodes = {}
    for call, bill in zip(loopback.calls, caches.bills, strict=True):
        episodes.setdefault(call.prompt.partition("?")[0], []).append(bill)
    (first, second, third), (next_episode, *_) = episodes.values()
    if provider == "gemini":  # it caches in steps, and the tools alone are under its minimum
        assert third.cached_tokens > 0.95 * second.input_tokens
    else:
        assert (second.cached_tokens, third.cached_tokens) == (first.input_tokens, second.input_tokens)
        assert next_episode.cached_tokens > 0.95 * next_episode.input_tokens


@services_with_marks
def test_each_turn_of_a_dialogue_reads_the_one_before(loopback, tmp_path, provider, model):
    loopback.responder = caches = PromptCaches(answer_or_judge)
    flags = (f"--provider={provider}", f"--model={model}", "--max-tasks=1")
    pennybench("run-provider", "--suite=dialogues", f"--out={tmp_path / 'run'}", *flags)
    assert len(caches.bills) >= 3
    for before, after in pairwise(caches.bills):
        assert before.input_tokens - after.cached_tokens < 200  # far less than one reply


@every_service
def test_calls_made_together_write_each_households_records_once(loopback, provider, model):
    loopback.responder = caches = PromptCaches(lambda call: time.sleep(0.03) or "An answer.")
    ask_all(caller_for(provider, model=model), questions_about("aaaabbbb"))
    assert sorted(bill.cached_tokens > 0 for bill in caches.bills) == [False] * 2 + [True] * 6


def test_records_that_expired_while_they_waited_are_written_again_only_once(loopback, monkeypatch):
    """A minute passes with each answer. The first call about `b` goes early, and the rest wait for `a`."""

    def clock():
        return 60 * len(caches.bills)

    def respond(call):
        is_late = call.prompt.startswith("b") and clock() > 300
        time.sleep(0.1 if is_late else 0.01)  # long enough for the others to join it
        return "An answer."

    monkeypatch.setattr("pennybench.providers.queue.monotonic", clock)
    loopback.responder = caches = PromptCaches(respond, clock)
    ask_all(caller_for("anthropic", concurrency=3), questions_about("a" * 12 + "b" * 4))
    assert sum(bill.cache_write_tokens > 0 for bill in caches.bills) == 3


@services_with_marks
def test_a_server_that_refuses_marks_is_sent_none(loopback, provider, model):
    def respond(call):
        marks = [mark for mark in ("prompt_cache_options", "cache_control") if mark in json.dumps(call.body)]
        return (
            Fault(400, f"Unknown parameter: '{marks[0]}'.") if marks else Answer("Fine.", input_tokens=7000)
        )

    loopback.responder = respond
    replies = ask_all(caller_for(provider, model=model), questions_about("aaa"))
    assert ([reply.text for reply in replies], len(loopback.calls)) == (["Fine."] * 3, 4)
    assert "cache" not in json.dumps(loopback.calls[-1].body)
