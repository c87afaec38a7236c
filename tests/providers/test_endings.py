"""Only a known good ending is an answer, and only to the whole prompt."""

import dataclasses

import pytest
from support.calling import QUESTION, ask, every_sdk, treat_as_openai
from support.loopback import Answer, Fault, in_turn
from support.odd_replies import chat_choice, edited, error

from pennybench.base.tools import Tool
from pennybench.providers.faults import CallFailed
from pennybench.providers.messages import one_prompt

HALF = {"content": "You spent"}
LEDGER = one_prompt("t1", "2026-05-04,Corner Market,Groceries,-41.50\n" * 1833, "The question?")  # 77,000
PROSE = one_prompt("t1", "Households sometimes underestimate recurring subscriptions. " * 400, "Why?")


@pytest.mark.parametrize(
    ("provider", "reply", "words"),
    [
        ("openai", Answer("You spent", "insufficient_system_resource"), "insufficient_system_resource"),
        ("openai", Answer("You spent", "error"), "ended with error"),
        ("openai", Answer("You spent", "unheard_of"), "unheard_of"),
        ("openai", chat_choice(message=HALF, finish_reason=None), "no reason"),
        ("openai", chat_choice(message=HALF, finish_reason="stop", native_finish_reason="OTHER"), "OTHER"),
        ("openai", chat_choice(message=HALF, finish_reason="stop", error={"message": "Lost"}), "Lost"),
        (
            "openai",
            error(400, "No fit.", code="json_validate_failed", failed_generation="spend cap"),
            "schema",
        ),
        ("gemini", Answer("", "MALFORMED_RESPONSE"), "MALFORMED_RESPONSE"),
        ("gemini", Answer("", "MALFORMED_FUNCTION_CALL"), "MALFORMED_FUNCTION_CALL"),
        ("gemini", Answer("You spent", "OTHER"), "OTHER"),
        ("gemini", Answer("You spent", ""), "no reason"),
        ("gemini", Fault(200, body={"candidates": []}), "no candidate"),
        ("anthropic", Answer("{", "schema_enforcement_failed"), "did not fit the schema"),
        ("anthropic", Answer("You spent", "unheard_of"), "unheard_of"),
        ("anthropic", Answer("You spent", None), "no reason"),
    ],
)
def test_a_failed_or_unknown_ending_is_retried_and_then_a_hole(server, provider, reply, words):
    server.responder = lambda call: reply
    with pytest.raises(CallFailed, match=f"Failed 2 times.*{words}"):
        ask(provider, retries=1)
    assert len(server.calls) == 2


@every_sdk
def test_the_retry_is_the_answer(server, provider):
    server.responder = in_turn(Answer("You spent", "unheard_of"), "You spent $5.")
    assert ask(provider).text == "You spent $5."


@pytest.mark.parametrize(
    "fields",
    [
        {"status": "failed"},
        {"status": "in_progress"},
        {"status": "incomplete", "incomplete_details": {"reason": "unheard_of"}},
        {"error": {"code": "server_error", "message": "Lost"}},
    ],
)
def test_the_same_holds_for_the_responses_api(server, monkeypatch, fields):
    treat_as_openai(monkeypatch)
    server.responder = lambda call: edited(call, Answer("You spent"), **fields)
    tool = Tool(name="look", description="Looks.", input_schema={"type": "object", "properties": {}})
    with pytest.raises(CallFailed, match="Failed 2 times"):
        ask("openai", dataclasses.replace(QUESTION, tools=[tool]), retries=1)
    assert [call.protocol for call in server.calls] == ["responses"] * 2


@pytest.mark.parametrize(
    ("ending", "flag"),
    [("eos", None), ("STOP", None), ("model_length", "cut_off"), ("content_filter: OTHER", "blocked")],
)
def test_other_servers_words_for_a_known_ending(server, ending, flag):
    server.responder = lambda call: Answer("You spent", ending)
    assert (ask("openai").flag, len(server.calls)) == (flag, 1)


def test_a_product_that_passes_on_a_models_reply_passes_on_its_ending(server):
    server.responder = in_turn(*(chat_choice(message=HALF, finish_reason=one) for one in ("error", "length")))
    reply = ask("http", url=f"{server.url}/chat", answer_path="choices.0.message.content")
    assert (reply.flag, len(server.calls)) == ("cut_off", 2)


@pytest.mark.parametrize(
    ("provider", "read"),
    [("openai", 2050), ("openai", 1026), ("openai", 16_384), ("gemini", 4096), ("anthropic", 6000)],
)
def test_a_prompt_that_the_server_cut_is_a_hole(server, provider, read):
    server.responder = lambda call: Answer("You spent $5.", input_tokens=read)
    with pytest.raises(
        CallFailed, match=f"Failed 2 times. The server cut the prompt: it read {read:,} tokens"
    ):
        ask(provider, LEDGER, retries=1)


@pytest.mark.parametrize(
    ("asked", "counts"),
    [
        (LEDGER, {"input_tokens": 32_768}),
        (LEDGER, {"input_tokens": 19_250}),  # a guess of four characters a token
        (LEDGER, {"input_tokens": 2048, "cached_tokens": 30_000}),  # the cache is counted beside the input
        (LEDGER, {"input_tokens": 1}),  # a placeholder
        (PROSE, {"input_tokens": 2400}),  # long words, and one token for each
    ],
)
def test_a_low_count_with_another_cause_costs_no_answer(server, asked, counts):
    server.responder = lambda call: Answer("Fine.", **counts)
    assert ask("openai", asked, retries=0).text == "Fine."
