"""A setting changes only if the server refused it, and then answered without it."""

import dataclasses
from decimal import Decimal

import pytest
from support.calling import QUESTION, ask_all, caller_for, every_sdk
from support.loopback import Fault, in_turn
from support.odd_replies import effort_of, error, limit_of

from pennybench.providers.budget import Budget
from pennybench.providers.faults import CallFailed, RunStopped

SETTINGS = {"reasoning_effort": "high", "max_output_tokens": 9000, "concurrency": 1, "retries": 0}
HELP = "https://platform.example/docs/guides/reasoning#advice-on-prompting"


def ask_twice(provider, budget=None, request=QUESTION, **settings):
    caller = caller_for(provider, budget, **SETTINGS | settings)
    return *ask_all(caller, [request] * 2), caller.parameters.deviations


@pytest.mark.parametrize(
    ("provider", "fault", "flag"),
    [
        (
            "openai",
            Fault(400, f"Invalid prompt: it may break our rules. See {HELP}", "invalid_prompt"),
            "blocked",
        ),
        (
            "openai",
            Fault(400, "Could not finish, as max_tokens or model output limit was reached."),
            "cut_off",
        ),
        ("openai", error(403, "Your input was flagged", metadata={"reasons": ["fraud"]}), "blocked"),
        (
            "openai",
            error(403, "It is flagged.", metadata={"reasons": ["x"], "flagged_input": "spend cap"}),
            "blocked",
        ),
        ("openai", Fault(400, "Content Exists Risk"), "blocked"),
        ("anthropic", Fault(400, "Output blocked by content filtering policy"), "blocked"),
    ],
)
def test_an_error_that_is_the_models_result_changes_nothing(server, provider, fault, flag):
    server.responder = in_turn(fault, "Fine.")
    first, second, deviations = ask_twice(provider, Budget(Decimal(1)))
    assert (first.text, first.flag, second.text, deviations) == ("", flag, "Fine.", ())
    assert [(effort_of(call), limit_of(call)) for call in server.calls] == [("high", 9000)] * 2


@pytest.mark.parametrize(
    "fault",
    [
        Fault(400, f"Invalid request. See {HELP}"),
        Fault(400, "The reasoning service had a hiccup."),
        Fault(400, "Invalid signature in thinking block"),
        error(400, "Invalid value, for a reasoning model with max_tokens.", param="messages[0].content"),
    ],
)
def test_an_error_that_only_mentions_a_setting_is_not_tried_without_it(server, fault):
    server.responder = in_turn(fault, "Fine.")
    first, _, deviations = ask_twice("openai")
    assert (isinstance(first, CallFailed), deviations) == (True, ())
    assert [(effort_of(call), limit_of(call)) for call in server.calls] == [("high", 9000)] * 2


@every_sdk
@pytest.mark.parametrize(
    "then", [Fault(400, "Something else."), Fault(500), Fault(400, "No.", "content_filter")]
)
def test_a_change_is_forgotten_if_the_retry_gets_no_answer(server, provider, then):
    server.responder = in_turn(Fault(400, "This effort is not supported."), then, "Fine.")
    _, second, deviations = ask_twice(provider)
    assert (second.text, deviations) == ("Fine.", ())
    assert list(map(effort_of, server.calls)) == ["high", None, "high"]


@every_sdk
def test_a_change_is_kept_once_the_retry_is_answered(server, provider):
    server.responder = lambda call: (
        Fault(400, "This effort is not supported.") if effort_of(call) else "Fine."
    )
    *_, (deviation,) = ask_twice(provider)
    assert deviation.startswith("reasoning_effort was not sent, since the server refused it")
    assert list(map(effort_of, server.calls)) == ["high", None, None]


@pytest.mark.parametrize("limit", [None, Decimal(1)])
def test_settings_that_a_refusal_names_in_passing_are_kept(server, limit):
    refusal = Fault(400, "Unsupported parameter: reasoning_effort. It takes temperature and max_tokens.")
    server.responder = lambda call: refusal if effort_of(call) else "Fine."
    first, _, deviations = ask_twice("openai", Budget(limit), temperature=0)
    last = server.calls[-1].body
    assert (first.text, last["temperature"], last["max_tokens"], len(deviations)) == ("Fine.", 0, 9000, 1)
    assert limit is None or all(map(limit_of, server.calls))


def test_of_two_settings_that_clash_the_effort_is_kept(server):
    clash = Fault(400, "response_format is not supported in thinking mode.")
    server.responder = lambda call: clash if effort_of(call) and "response_format" in call.body else "{}"
    first, *_ = ask_twice("openai", request=dataclasses.replace(QUESTION, schema={"type": "object"}))
    assert (first.text, effort_of(server.calls[-1])) == ("{}", "high")


@every_sdk
def test_an_effort_above_the_models_highest_becomes_high(server, provider):
    server.responder = lambda call: Fault(400, "Invalid effort.") if effort_of(call) == "max" else "Fine."
    *_, (deviation,) = ask_twice(provider, reasoning_effort="max")
    assert (effort_of(server.calls[-1]), "lowered to high" in deviation) == ("high", True)
    assert len(server.calls) == (2 if provider == "gemini" else 3)  # max is no level of Gemini's


@pytest.mark.parametrize(
    ("provider", "words"),
    [
        ("openai", "max_tokens is too large: 9000. This model supports at most 4096 completion tokens."),
        ("openai", "Invalid max_tokens value, the valid range of max_tokens is [1, 4096]"),
        ("openai", "`max_tokens` must be less than or equal to `4096`, which is under the `context_window`"),
        ("anthropic", "max_tokens: 9000 > 4096, which is the maximum allowed for this model"),
        (
            "gemini",
            "maxOutputTokens is 9000, but the supported range is from 1 (inclusive) to 4097 (exclusive).",
        ),
    ],
)
def test_a_limit_that_is_too_high_is_lowered_to_the_stated_one(server, provider, words):
    server.responder = lambda call: Fault(400, words) if limit_of(call) > 4096 else "Fine."
    ask_twice(provider, Budget(Decimal(1)))
    assert list(map(limit_of, server.calls)) == [9000, 4096, 4096]


@pytest.mark.parametrize(("provider", "name"), [("openai", "max_tokens"), ("gemini", "maxOutputTokens")])
def test_a_refused_limit_is_dropped_only_without_max_cost(server, provider, name):
    server.responder = lambda call: Fault(400, f"{name} is not supported.") if limit_of(call) else "Fine."
    stop, *_ = ask_twice(provider, Budget(Decimal(1)))
    assert (type(stop), stop.exit_code, "--max-cost relies on it" in str(stop)) == (RunStopped, 2, True)
    assert set(map(limit_of, server.calls)) == {9000}

    first, _, (deviation,) = ask_twice(provider)
    assert (first.text, "was not sent" in deviation) == ("Fine.", True)


@pytest.mark.parametrize(("effort", "limit"), [(None, 16_384), ("high", 32_000), ("max", 32_000)])
def test_anthropics_default_limit_leaves_room_for_thinking(server, effort, limit):
    ask_all(caller_for("anthropic", reasoning_effort=effort), [QUESTION])
    assert limit_of(server.calls[0]) == limit
