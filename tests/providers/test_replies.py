"""What is sent and what is read back, through each real SDK."""

import dataclasses
from decimal import Decimal

import pytest
from pydantic import BaseModel
from support.calling import QUESTION, ask, ask_all, caller_for, every_sdk
from support.loopback import KEY, Answer, Fault, in_turn

from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.providers.faults import CallFailed
from pennybench.providers.messages import Usage, total_usage
from pennybench.providers.schemas import reply_schema


class Shape(BaseModel):
    default: bool = True


SCHEMA = reply_schema(Shape)
STRUCTURED = dataclasses.replace(QUESTION, schema=SCHEMA)


@pytest.mark.parametrize(
    ("provider", "cost"),
    [
        ("openai", "0.003"),  # 600 x 2.50 + 400 x 1.25 + 100 x 10, a million
        ("gemini", "0.00031"),  # 600 x 0.25 + 400 x 0.025 + 100 x 1.50
        ("anthropic", "0.00342"),  # 600 x 3 + 400 x 0.30 + 100 x 15
    ],
)
def test_text_reasoning_tokens_and_cost(server, provider, cost):
    server.responder = lambda call: Answer(
        "“Yes” 💰", reasoning="Hm.", cached_tokens=400, reasoning_tokens=30
    )
    reply = ask(provider)
    assert server.calls[0].prompt == "The ledger. The question?"
    assert (reply.text, reply.reasoning, reply.flag) == ("“Yes” 💰", "Hm.", None)
    assert reply.usage == Usage(
        input_tokens=1000, cached_tokens=400, output_tokens=100, reasoning_tokens=30, cost_usd=Decimal(cost)
    )


def test_an_unknown_price_stays_unknown(server):
    assert ask("openai", model="org/unheard-of").usage.cost_usd is None
    assert total_usage([Usage(input_tokens=1, cost_usd=1), Usage(input_tokens=2)]) == Usage(input_tokens=3)


@pytest.mark.parametrize(
    ("provider", "finish", "flag"),
    [
        *((provider, "cut_off", "cut_off") for provider in ("openai", "gemini", "anthropic")),
        ("openai", "refused", "refused"),
        ("openai", "blocked", "blocked"),
        ("gemini", "blocked", "blocked"),
        ("anthropic", "refused", "refused"),
    ],
)
def test_a_flagged_reply_is_delivered_and_not_asked_again(server, provider, finish, flag):
    server.responder = lambda call: Answer("I can", finish)
    reply = ask(provider)
    assert (reply.text, reply.flag, len(server.calls)) == ("I can", flag, 1)


@every_sdk
def test_an_empty_reply_says_when_reasoning_used_the_budget(server, provider):
    server.responder = in_turn(Answer(" "), Answer("", "cut_off", reasoning_tokens=100))
    empty, crowded = ask(provider), ask(provider)
    assert (empty.flag, empty.note) == ("empty", "")
    assert crowded.flag == "cut_off"
    assert "--max-output-tokens" in crowded.note


@pytest.mark.parametrize(
    ("provider", "fault"),
    [
        ("gemini", Fault(200, body={"promptFeedback": {"blockReason": "SAFETY"}})),
        ("openai", Fault(400, "The prompt was filtered.", "content_filter")),
    ],
)
def test_a_blocked_prompt(server, provider, fault):
    server.responder = lambda call: fault
    reply = ask(provider)
    assert (reply.text, reply.flag) == ("", "blocked")


@pytest.mark.parametrize(
    ("content", "text", "reasoning"),
    [
        ("<think>Add.</think>\n\nIt is 4.", "It is 4.", "Add."),
        ("<think>Add, and", "", "Add, and"),
        ("Write <think> to start.", "Write <think> to start.", None),
    ],
)
def test_inline_reasoning_is_kept_apart(server, content, text, reasoning):
    server.responder = lambda call: content
    reply = ask("openai")
    assert (reply.text, reply.reasoning) == (text, reasoning)


def test_an_answer_past_the_limit_is_cut_and_flagged(server):
    server.responder = lambda call: "x" * (MAX_ANSWER_CHARS + 1)
    reply = ask("openai")
    assert (len(reply.text), reply.flag) == (MAX_ANSWER_CHARS, "cut_off")
    assert "500,001" in reply.note


@every_sdk
def test_half_an_emoji_and_an_echoed_key_are_not_stored(server, provider):
    server.responder = lambda call: f"{KEY} \ud83d"
    assert ask(provider).text == "[hidden] \ufffd"


@every_sdk
def test_structured_output(server, provider):
    ask(provider, STRUCTURED)
    schema = server.calls[0].schema
    assert schema["properties"]["default"]["type"] == "boolean"
    if provider != "gemini":
        assert (schema["required"], schema["additionalProperties"]) == (["default"], False)


@every_sdk
def test_a_server_that_takes_no_schema_is_told_it_in_the_prompt(server, provider):
    server.responder = lambda call: Fault(400, "json_schema is not supported") if call.schema else "{}"
    assert ask(provider, STRUCTURED).text == "{}"
    assert '"type": "boolean"' in server.calls[1].prompt


def test_anthropic_marks_the_prefix_for_caching_and_sends_no_temperature(server):
    caller = caller_for("anthropic", temperature=0, max_output_tokens=64_000)
    ask_all(caller, [QUESTION])
    body = server.calls[0].body
    assert body["messages"][0]["content"][0]["cache_control"] == {"type": "ephemeral"}
    assert (body["max_tokens"], "temperature" in body) == (64_000, False)
    assert "temperature was not sent" in caller.parameters.deviations[0]


def test_refused_parameters_give_way_once_for_all_calls(server):
    def respond(call):
        if "temperature" in call.body:
            return Fault(400, "Unsupported value: 'temperature' does not support 0 with reasoning models.")
        if "max_tokens" in call.body:
            return Fault(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if call.body["max_completion_tokens"] > 4096:
            return Fault(400, "max_tokens is too large: 9000. This model supports at most 4096 tokens.")
        return "Fine."

    server.responder = respond
    caller = caller_for("openai", temperature=0, max_output_tokens=9000, reasoning_effort="low", retries=0)
    assert [reply.text for reply in ask_all(caller, [QUESTION] * 6)] == ["Fine."] * 6
    assert caller.parameters.values == {"max_completion_tokens": 4096, "reasoning_effort": "low"}
    assert len(caller.parameters.deviations) == 3


def test_gemini_drops_a_thinking_level_that_the_model_lacks(server):
    refusal = Fault(400, "Thinking level is not supported for this model.")
    server.responder = lambda call: refusal if "thinkingConfig" in call.body["generationConfig"] else "Fine."
    assert ask("gemini", reasoning_effort="high", max_output_tokens=50).text == "Fine."
    assert server.calls[1].body["generationConfig"] == {"maxOutputTokens": 50}


@every_sdk
def test_a_server_that_refuses_everything_ends_in_an_error(server, provider):
    server.responder = lambda call: Fault(400, "bad temperature, max_tokens, max_output_tokens and schema")
    with pytest.raises(CallFailed, match="HTTP 400"):
        ask(provider, STRUCTURED, temperature=0, max_output_tokens=10)
    assert len(server.calls) <= 6
