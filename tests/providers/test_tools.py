"""Tool conversations through each real SDK, against a server that enforces each API's rules."""

import asyncio
import json
import re
from dataclasses import replace

import pytest
from support.calling import ask, ask_all, caller_for, treat_as_openai
from support.loopback import KEY, SIGNATURE, Answer, Fault, in_turn

from pennybench.base.records import to_json
from pennybench.base.tools import Tool
from pennybench.providers.anthropic_messages import MOST_PAUSES
from pennybench.providers.faults import CallFailed, RunStopped
from pennybench.providers.messages import Message, Reply, Request, ToolCall, Usage

PAY = Tool(name="pay", description="Pays.", input_schema={"type": "object"})
START = Request("t", [Message("user", "Pay them.", "The rules. ")], [PAY])
ARGUMENTS = [{"payee_id": "a", "memo": None, "dueOn": "é"}, {}]
TWO_CALLS = Answer("On it.", tool_calls=tuple(("pay", given) for given in ARGUMENTS), reasoning="Hm.")
APIS = ("openai", "responses", "anthropic", "gemini")


@pytest.fixture
def api(request, server, monkeypatch):
    """The provider that speaks the API named by the test's parameter."""
    if request.param == "responses":
        treat_as_openai(monkeypatch)
    yield "openai" if request.param == "responses" else request.param
    assert server.calls[-1].protocol == request.param


def through(*apis):
    return pytest.mark.parametrize("api", apis, indirect=True)


def answered(reply, *results, request=START):
    """The next request, after the reply has been to disk and back. Each result is (text, is_error)."""
    reply = Reply.model_validate(json.loads(to_json(reply)))
    results = results or [("Paid.", False)] * len(reply.tool_calls)
    said = Message("assistant", reply.text, opaque=reply.opaque, tool_calls=reply.tool_calls)
    answers = [
        Message("tool", text, tool_calls=[call], is_error=is_error)
        for call, (text, is_error) in zip(reply.tool_calls, results, strict=True)
    ]
    return replace(request, messages=[*request.messages, said, *answers])


def two_steps(api, *results):
    """The first reply, once the server has accepted the request that follows it."""

    async def converse(caller):
        async with caller:
            first = await caller.call(START)
            assert (await caller.call(answered(first, *results))).text == "Done."
            return first

    return asyncio.run(converse(caller_for(api)))


@through(*APIS)
def test_parallel_calls_and_their_results(server, api):
    server.responder = in_turn(TWO_CALLS, "Done.")
    first = two_steps(api, ("Paid.", False), ("No payee.", True))
    assert (first.text, first.reasoning, first.flag) == ("On it.", "Hm.", None)
    assert [(call.name, json.loads(call.arguments)) for call in first.tool_calls] == list(
        TWO_CALLS.tool_calls
    )
    call = server.calls[1]
    assert call.tool_results == ["Paid.", "Error: No payee." if api == "openai" else "No payee."]
    assert (call.prompt, call.last_user_text) == ("The rules. Pay them.On it.", "The rules. Pay them.")
    sent = json.dumps(call.body)
    assert "Hm." in sent
    assert (SIGNATURE in sent) == (call.protocol != "openai")
    if api != "openai":
        assert json.dumps(ARGUMENTS[0]) in sent
        assert sent.count('"is_error": true' if api == "anthropic" else '"error": "No payee."') == 1


@through(*APIS)
@pytest.mark.parametrize("written", ['{"amount": 5', "[1]", "null"])
def test_malformed_arguments_reach_the_tool(server, api, written):
    server.responder = in_turn(Answer(tool_calls=(("pay", written),)), "Done.")
    first = two_steps(api, ("Not an object.", True))
    (call,) = first.tool_calls
    assert (first.flag, first.usage.input_tokens, len(server.calls)) == (None, 1000, 2)
    if api == "gemini":
        assert (call.name, written in call.arguments) == ("", True)
        assert all(words in server.calls[1].last_user_text for words in ("not be read", "Not an object."))
    else:
        assert (call.name, call.arguments) == ("pay", written)


def raw_reply(protocol, calls):
    """A reply that holds these calls as they are. Each may have `id`, `name` and `arguments`."""

    def renamed(call, **names):
        return {names.get(key, key): value for key, value in call.items()}

    functions = [{"id": call.get("id"), "function": call} for call in calls]
    items = [{"type": "function_call", **renamed(call, id="call_id")} for call in calls]
    blocks = [{"type": "tool_use", **renamed(call, arguments="input")} for call in calls]
    parts = [
        {"functionCall": renamed(call, arguments="args"), "thoughtSignature": SIGNATURE} for call in calls
    ]
    bodies = {
        "openai": {"choices": [{"message": {"tool_calls": functions}}]},
        "responses": {"output": items},
        "anthropic": {"content": [{"type": "text", "text": ""}, *blocks], "stop_reason": "tool_use"},
        "gemini": {
            "candidates": [
                {"content": {"parts": [{"text": ""}, {"novel": 1}, *parts]}, "finishReason": "STOP"}
            ]
        },
    }
    return Fault(200, body=bodies[protocol])


@through(*APIS)
def test_calls_in_the_wrong_form(server, api):
    calls = [
        {"name": "pay", "arguments": {"amount": 5}},
        {"id": "same", "name": "pay", "arguments": None},
        {"id": "same", "name": "pay"},
        {"id": "a", "name": "pay", "arguments": "{'amount"},
        {"id": "b", "name": "pay", "arguments": {"amount": float("inf")}},
        {"id": "c", "name": "pay", "arguments": {"memo": "\ud83d"}},
    ]
    server.responder = lambda call: "Done." if call.number else raw_reply(call.protocol, calls)
    written = ['{"amount": 5}', "null", "{}", "{'amount", '{"amount": Infinity}', '{"memo": "\ufffd"}']
    assert [call.arguments for call in two_steps(api).tool_calls] == written
    assert len(server.calls) == 2


@through(*APIS)
def test_a_call_without_a_usable_name(server, api):
    calls = [{"id": "a"}, {"id": "b", "name": "functions.pay now"}]
    server.responder = lambda call: "Done." if call.number else raw_reply(call.protocol, calls)
    assert two_steps(api).tool_calls[0].name == ""


@through(*APIS)
def test_an_empty_earlier_reply_and_an_empty_result(server, api):
    silent = [*START.messages, Message("assistant", ""), Message("user", "Hello?")]
    server.responder = in_turn(Answer(tool_calls=(("pay", {}),)), "Done.")
    request = replace(START, messages=silent)
    assert ask(api, answered(ask(api, request), ("", True), request=request)).text == "Done."
    assert server.calls[1].last_user_text == "Hello?"


@through(*APIS)
def test_another_apis_turn_is_never_sent(server, api):
    call = ToolCall(id="x", name="pay", arguments="{}")
    foreign = Reply(text="", tool_calls=[call], opaque={"api": "other", "turn": [{"text": "private"}]})
    assert ask(api, answered(foreign)).text == "An answer."
    sent = json.dumps(server.calls[0].body)
    assert ("private" in sent, "Paid." in sent) == (False, True)


@through(*APIS)
def test_keys_are_removed_from_arguments_and_results(server, api):
    server.responder = in_turn(Answer(tool_calls=(("pay", {KEY: KEY}),)), "Done.")
    assert KEY not in to_json(two_steps(api, (f"Paid {KEY}.", False)))
    assert server.calls[1].tool_results == ["Paid [hidden]."]


@through(*APIS)
def test_the_calls_of_a_reply_that_is_cut_off_are_not_run(server, api):
    server.responder = lambda call: replace(TWO_CALLS, finish="cut_off")
    reply = ask(api, START)
    assert (reply.flag, reply.tool_calls, reply.opaque) == ("cut_off", (), None)


@through(*APIS)
def test_the_server_enforces_its_rules_and_no_parameter_is_blamed(server, api):
    server.responder = lambda call: TWO_CALLS
    first = ask(api, START)
    sound = answered(first).messages
    stray = Message("tool", "Paid.", tool_calls=[ToolCall(id="stray", name="pay", arguments="{}")])
    broken = {"has no result": sound[:-1], "has no call": [*sound, stray]}
    if SIGNATURE in (stored := to_json(first)):
        forged = Reply.model_validate_json(stored.replace(SIGNATURE, "Zm9yZ2Vk"))
        broken["signature|encrypted"] = answered(forged).messages
    caller = caller_for(api, reasoning_effort="low")
    outcomes = ask_all(caller, [replace(START, messages=messages) for messages in broken.values()])
    assert all(re.search(words, str(outcome)) for words, outcome in zip(broken, outcomes, strict=True))
    assert caller.parameters.deviations == ()


@through("anthropic")
def test_anthropic_gets_its_thinking_back_unchanged(server, api):
    content = [
        {"type": "thinking", "thinking": " Hm…\r\n", "signature": SIGNATURE},
        {"type": "redacted_thinking", "data": "c2VjcmV0"},
        {
            "type": "tool_use",
            "id": "a",
            "name": "pay",
            "input": {"amount": 0.1},
            "caller": {"type": "direct"},
        },
    ]
    server.responder = in_turn(Fault(200, body={"content": content, "stop_reason": "tool_use"}), "Done.")
    two_steps(api)
    assert server.calls[1].body["messages"][1] == {"role": "assistant", "content": content}


@through("anthropic")
def test_a_paused_turn_goes_on_but_not_for_ever(server, api):
    server.responder = in_turn(Answer("First,", "pause_turn"), " second.", Answer("More", "pause_turn"))
    reply = ask(api, START)
    assert (reply.text, reply.flag, reply.usage.output_tokens) == ("First, second.", None, 200)
    assert server.calls[1].prompt.endswith("First,")
    assert (ask(api, START).flag, len(server.calls)) == ("cut_off", 3 + MOST_PAUSES)


@pytest.mark.parametrize(
    ("api", "finish"),
    [("anthropic", "schema_enforcement_failed"), ("gemini", "UNEXPECTED_TOOL_CALL")],
    indirect=["api"],
)
def test_calls_that_the_server_disowns_become_one_error(server, api, finish):
    server.responder = in_turn(replace(TWO_CALLS, finish=finish), "Done.", Answer(finish=finish))
    assert [call.name for call in two_steps(api).tool_calls] == [""]
    assert "nothing was run" in server.calls[1].last_user_text
    with pytest.raises(CallFailed, match=r"schema|UNEXPECTED"):
        ask(api)  # with no tools, it is the server's failure


@through("gemini")
def test_geminis_other_endings(server, api):
    server.responder = in_turn(
        replace(TWO_CALLS, finish="TOO_MANY_TOOL_CALLS"), Answer(finish="MISSING_THOUGHT_SIGNATURE")
    )
    reply = ask(api, START)
    assert (reply.flag, reply.tool_calls) == ("out_of_steps", ())
    with pytest.raises(CallFailed, match="thought signature"):
        ask(api, START)


@through("responses")
def test_responses_parameters_and_usage(server, api):
    ask(api)
    server.responder = lambda call: Answer("Yes.", cached_tokens=400, reasoning_tokens=30)
    request = replace(START, schema={"type": "object"})
    reply = ask(api, request, temperature=0, max_output_tokens=50, reasoning_effort="low")
    without_tools, call = server.calls
    assert (without_tools.protocol, call.schema) == ("openai", request.schema)
    expected = {"store": False, "temperature": 0, "max_output_tokens": 50, "reasoning": {"effort": "low"}}
    assert expected.items() <= call.body.items()
    assert call.body["tools"][0]["strict"] is False
    assert reply.usage == Usage(
        input_tokens=1000, cached_tokens=400, output_tokens=100, reasoning_tokens=30, cost_usd="0.003"
    )


@through("responses")
def test_responses_lowers_a_limit_that_is_refused(server, api):
    server.responder = in_turn(Fault(400, "Invalid 'max_output_tokens'. Expected a value <= 4096."), "Yes.")
    ask(api, START, max_output_tokens=9000)
    assert server.calls[1].body["max_output_tokens"] == 4096


def failed(code):
    return Fault(200, body={"status": "failed", "error": {"code": code, "message": "No."}, "output": []})


@through("responses")
def test_responses_statuses(server, api):
    passing = [
        failed("server_error"),
        Fault(200, body={"status": "cancelled", "output": []}),
        Fault(200, body={}),
    ]
    flagged = [Answer("No.", "refused"), Answer("It", "blocked"), failed("bio_policy")]
    server.responder = in_turn(*passing, "Yes.", *flagged, failed("invalid_prompt"))
    replies = [ask_all(caller_for(api), [START])[0] for _ in range(5)]
    expected = [("Yes.", None), ("No.", "refused"), ("It", "blocked"), ("", "blocked"), ("", "blocked")]
    assert [(reply.text, reply.flag) for reply in replies] == expected
    assert len(server.calls) == 8


@pytest.mark.parametrize("status", [400, 404])
def test_a_gateway_that_points_to_responses(server, status):
    refusal = Fault(status, "Function tools with reasoning_effort are not supported. Use /v1/responses.")
    server.responder = lambda call: refusal if call.protocol == "openai" else "Yes."
    caller = caller_for("openai", reasoning_effort="low", concurrency=2)
    assert [reply.text for reply in ask_all(caller, [START] * 4)] == ["Yes."] * 4
    assert sum(call.protocol == "openai" for call in server.calls) == 2
    assert server.calls[-1].body["reasoning"] == {"effort": "low"}
    (deviation,) = caller.parameters.deviations
    assert "Responses API" in deviation
    with pytest.raises((CallFailed, RunStopped)):
        ask("openai")


def test_a_conversation_begun_on_chat_can_go_on_through_responses(server, monkeypatch):
    server.responder = in_turn(TWO_CALLS, "Done.")
    request = answered(ask("openai", START))
    treat_as_openai(monkeypatch)
    assert ask("openai", request).text == "Done."
    assert (server.calls[1].protocol, "Hm." in json.dumps(server.calls[1].body)) == ("responses", False)
