"""Retries, stops, rate limits and budgets, through each real SDK."""

import email.utils
import time
from decimal import Decimal

import pytest
from support.calling import QUESTION, ask, ask_all, caller_for, every_sdk
from support.loopback import DROP, HANG, KEY, Answer, Fault, in_turn

from pennybench.base.errors import InputError
from pennybench.providers.budget import Budget
from pennybench.providers.faults import CallFailed, RunStopped, Transient
from pennybench.providers.http_faults import http_fault
from pennybench.providers.messages import Reply, one_prompt

PAGE = b"<html>Bad gateway</html>"
PASSING = [
    Fault(429),
    Fault(500),
    Fault(529),
    Fault(502, body=PAGE),
    DROP,
    Fault(200, body=PAGE),
    Fault(200, body={}),
    Fault(200, body=b'{"choices": [{"mess'),
    Fault(200, body={"error": {"message": "Upstream failed", "code": 502}}),
]


@every_sdk
def test_passing_faults_are_retried_and_never_become_the_answer(server, provider, monkeypatch):
    monkeypatch.setattr("pennybench.providers.caller.LONGEST_BACKOFF_SECONDS", 0.002)
    server.responder = in_turn(*PASSING, "At last.")
    assert ask(provider, retries=len(PASSING)).text == "At last."
    assert len(server.calls) == len(PASSING) + 1


@every_sdk
def test_retries_are_bounded_and_the_sdk_adds_none(server, provider):
    server.responder = lambda call: Fault(503, f"Down.\x1b[2J Key {KEY}")
    with pytest.raises(CallFailed) as raised:
        ask(provider, retries=2)
    assert str(raised.value) == "Failed 3 times. HTTP 503: Down. [2J Key [hidden]"
    assert len(server.calls) == 3


@every_sdk
def test_a_timeout_is_retried(server, provider):
    server.responder = lambda call: HANG
    with pytest.raises(CallFailed, match=r"Failed 2 times. Timed out after 40 ms \(--timeout-ms\)"):
        ask(provider, timeout_ms=40, retries=1)


@every_sdk
def test_retry_after_is_obeyed(server, provider):
    server.responder = in_turn(Fault(429, headers={"Retry-After": "0.1"}), "Fine.")
    ask_all(caller_for(provider, concurrency=1), [QUESTION] * 2)
    assert server.calls[1].at - server.calls[0].at >= 0.1  # whichever call came next


def test_the_other_spellings_of_retry_after():
    date = email.utils.formatdate(time.time() + 100, usegmt=True)
    assert 90 < http_fault(429, "", {"retry-after": date}).wait <= 100
    assert http_fault(429, "", {"retry-after-ms": "250"}).wait == 0.25
    assert http_fault(429, {"error": {"details": [{"retryDelay": "7s"}]}}, {}).wait == 7
    assert http_fault(429, "", {"retry-after": "soon"}).wait is None


def test_concurrency_is_bounded_and_falls_while_limited(server):
    server.latency = 0.01
    server.responder = lambda call: Fault(429) if call.in_flight > 2 else "Fine."
    replies = ask_all(caller_for("openai", concurrency=8, retries=8), [QUESTION] * 24)
    assert [reply.text for reply in replies] == ["Fine."] * 24
    assert max(call.in_flight for call in server.calls) <= 8
    assert max(call.in_flight for call in server.calls[-10:]) <= 4


def test_a_limit_that_never_lifts_stops_the_run(server):
    server.responder = lambda call: Fault(429, headers={"Retry-After": "0.001"})
    outcomes = ask_all(caller_for("openai", retries=2, concurrency=1), [QUESTION] * 50)
    assert "has not lifted" in str(outcomes[-1])
    assert len(server.calls) < 25


def gemini_quota(quota_id):
    details = [{"violations": [{"quotaId": quota_id}]}]
    return {"error": {"code": 429, "message": "You exceeded your current quota.", "details": details}}


@pytest.mark.parametrize(
    ("provider", "fault", "words", "exit_code"),
    [
        ("openai", Fault(401, f"Incorrect API key provided: {KEY}"), "key was refused", 2),
        ("anthropic", Fault(401, "invalid x-api-key"), "key was refused", 2),
        ("gemini", Fault(400, "API key not valid. Please pass a valid API key."), "key was refused", 2),
        ("openai", Fault(404, "The model does not exist", "model_not_found"), "Unknown model", 2),
        ("openai", Fault(400, "gpt-9 is not a valid model ID"), "Unknown model", 2),
        ("anthropic", Fault(404, "model: claude-9"), "Unknown model", 2),
        ("gemini", Fault(404, "models/gemini-9 is not found"), "Unknown model", 2),
        ("openai", Fault(429, "You exceeded your current quota", "insufficient_quota"), "quota is used", 1),
        ("anthropic", Fault(400, "Your credit balance is too low"), "quota is used", 1),
        ("gemini", Fault(429, body=gemini_quota("GenerateRequestsPerDayPerProject")), "quota is used", 1),
        ("openai", Fault(429, headers={"Retry-After": "86400"}), "wait of 86,400 s", 1),
    ],
)
def test_what_stops_a_run_at_once(server, provider, fault, words, exit_code):
    server.responder = lambda call: fault
    outcomes = ask_all(caller_for(provider, concurrency=2), [QUESTION] * 20)
    (stop,) = set(outcomes)
    assert isinstance(stop, RunStopped)
    assert (words in str(stop), KEY in str(stop), stop.exit_code) == (True, False, exit_code)
    assert len(server.calls) <= 2


def test_a_limit_per_minute_is_no_exhausted_quota():
    assert isinstance(http_fault(429, gemini_quota("GenerateRequestsPerMinutePerProject"), {}), Transient)


@pytest.mark.parametrize(
    ("provider", "fault"),
    [
        ("openai", Fault(400, "Too long for max_tokens.", "context_length_exceeded")),
        ("openai", Fault(500, "the request exceeds the available context size")),
        ("anthropic", Fault(400, "prompt is too long: 250000 tokens > 200000 maximum")),
        ("gemini", Fault(400, "The input token count (2000000) exceeds the maximum number of tokens")),
    ],
)
def test_a_prompt_past_the_context_is_named_and_not_retried(server, provider, fault):
    server.responder = lambda call: fault
    with pytest.raises(CallFailed, match="longer than the model's context"):
        ask(provider, max_output_tokens=100)
    assert len(server.calls) == 1


def households(*names):
    return [one_prompt("t1", name * 4000, "The question?") for name in names]


def test_the_first_call_with_a_prefix_goes_ahead_of_the_rest(server):
    server.latency = 0.03
    ask_all(caller_for("openai", concurrency=8), households(*"aaaabbbb"))
    for name in "ab":
        first, *rest = (call.at for call in server.calls if call.prompt[0] == name)
        assert min(rest) - first >= 0.03


def test_one_at_a_time_a_household_is_finished_before_the_next(server):
    ask_all(caller_for("openai", concurrency=1), households(*"aaabbb"))
    assert [call.prompt[0] for call in server.calls] == list("aaabbb")


def test_the_budget_is_never_passed_however_many_calls_are_in_flight(server):
    server.responder = lambda call: Answer("Fine.", input_tokens=0, output_tokens=1000)  # one cent
    budget = Budget(Decimal("0.055"))
    outcomes = ask_all(caller_for("openai", budget, max_output_tokens=1000, concurrency=16), [QUESTION] * 16)
    assert sum(isinstance(outcome, Reply) for outcome in outcomes) == len(server.calls) == 5
    assert budget.spent == Decimal("0.05")
    assert "--max-cost $0.055" in str(outcomes[-1])


def test_a_budget_needs_a_price(server):
    with pytest.raises(InputError, match="price of org/unheard-of is unknown"):
        caller_for("openai", Budget(Decimal(1)), model="org/unheard-of")
