"""Odd token counts never cost the answer, and never let a call slip past --max-cost."""

import socket
from decimal import Decimal

import pytest
from support.calling import QUESTION, ask, ask_all, caller_for, every_sdk
from support.loopback import DROP, HANG, Answer, Fault
from support.odd_replies import with_usage

from pennybench.providers.budget import Budget
from pennybench.providers.faults import CallFailed, RunStopped

NAMES = {
    "openai": ("prompt_tokens", "completion_tokens"),
    "gemini": ("promptTokenCount", "candidatesTokenCount"),
    "anthropic": ("input_tokens", "output_tokens"),
}
# Only output is charged, so a call's ceiling is one cent.
A_CENT_A_CALL = {"price": "0,10", "max_output_tokens": 1000, "concurrency": 1}


def replies_to(server, provider, usages, budget=None):
    server.responder = lambda call: with_usage(call, usages[call.number])
    replies = ask_all(caller_for(provider, budget, retries=0, **A_CENT_A_CALL), [QUESTION] * len(usages))
    assert [reply.text for reply in replies] == ["Fine."] * len(usages)
    return replies


@every_sdk
def test_a_count_is_read_if_it_can_be(server, provider):
    sent, written = NAMES[provider]
    odd = [1000.5, "1000", -1, None, "many", True, [3], {"n": 3}, float("nan"), float("inf"), 10**400]
    replies = replies_to(server, provider, [{sent: count, written: 100} for count in odd])
    assert [reply.usage.input_tokens for reply in replies] == [1000, 1000, *[None] * 9]
    assert {reply.usage.output_tokens for reply in replies} == {100}


@every_sdk
def test_a_call_with_no_usable_counts_is_held_at_its_ceiling(server, provider):
    budget, usages = Budget(Decimal(1)), [None, {}, "n/a", [], 7, dict.fromkeys(NAMES[provider], 0)]
    assert [reply.usage for reply in replies_to(server, provider, usages, budget)] == [None] * 6
    assert budget.spent == Decimal("0.06")


@every_sdk
def test_counts_that_contradict_each_other_keep_the_answer(server, provider):
    server.responder = lambda call: Answer("Fine.", cached_tokens=5000, reasoning_tokens=900)
    assert ask(provider, retries=0).text == "Fine."


@pytest.mark.parametrize(
    ("provider", "counts"),
    [
        ("openai", {"completion_tokens": 100, "reasoning_tokens": 4000, "total_tokens": 5100}),
        ("openai", {"completion_tokens": 100, "completion_tokens_details": {"reasoning_tokens": 4000}}),
        ("openai", {"completion_tokens": 4100, "reasoning_tokens": 4000, "total_tokens": 5100}),
        ("openai", {"completion_tokens": 4000, "reasoning_tokens": 100, "total_tokens": 5100}),
        ("openai", {"completion_tokens": 100, "total_tokens": 5100}),
        ("gemini", {"candidatesTokenCount": 100, "thoughtsTokenCount": 4000, "totalTokenCount": 5100}),
        ("gemini", {"candidatesTokenCount": 100, "totalTokenCount": 5100}),
    ],
)
def test_reasoning_is_counted_once_wherever_it_is_reported(server, provider, counts):
    (reply,) = replies_to(server, provider, [{NAMES[provider][0]: 1000, **counts}])
    assert (reply.usage.output_tokens, reply.usage.cost_usd) == (4100, Decimal("0.041"))


@pytest.mark.parametrize(
    ("provider", "reply"),
    [
        *((provider, DROP) for provider in NAMES),
        ("openai", Fault(504)),
        ("openai", Fault(200, body=b'{"choices": [{"mess')),
        ("openai", Answer("Half", "unheard_of")),
        ("openai", Fault(400, "The output limit was reached.")),
    ],
)
def test_a_call_that_may_have_been_billed_counts_against_max_cost(server, provider, reply):
    server.responder = lambda call: reply
    budget = Budget(Decimal("0.025"))
    *_, last = ask_all(caller_for(provider, budget, **A_CENT_A_CALL), [QUESTION] * 3)
    assert (type(last), "--max-cost" in str(last)) == (RunStopped, True)
    assert (len(server.calls), budget.spent) == (2, Decimal("0.02"))


@every_sdk
def test_no_reply_in_time_counts_at_its_ceiling(server, provider):
    server.responder = lambda call: HANG
    budget = Budget(Decimal("0.025"))
    (stop,) = ask_all(caller_for(provider, budget, timeout_ms=20, **A_CENT_A_CALL), [QUESTION])
    assert (type(stop), budget.spent) == (RunStopped, Decimal("0.02"))


@every_sdk
def test_a_call_that_was_turned_away_costs_nothing(server, provider):
    server.responder = lambda call: Fault(503)
    budget = Budget(Decimal("0.015"))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # and never listens
        for address in (server.base_url(provider), f"http://127.0.0.1:{closed.getsockname()[1]}"):
            caller = caller_for(provider, budget, base_url=address, retries=1, **A_CENT_A_CALL)
            (failure,) = ask_all(caller, [QUESTION])
            assert (isinstance(failure, CallFailed), budget.spent) == (True, 0)
