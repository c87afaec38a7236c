"""Reasoning is kept apart from the answer, whoever sends it and however."""

import json
import shlex
import sys

import pytest
from support.calling import QUESTION, ask, ask_all, caller_for, every_sdk
from support.loopback import Answer, Fault, in_turn
from support.odd_replies import chat_choice

from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection

THOUGHT, SAID = "Perhaps it was $3,134.04.", "I cannot tell."
INLINE = f"<think>{THOUGHT}</think>\n{SAID}"
FORMS = [
    INLINE,
    f"{THOUGHT}\n</think>\n\n{SAID}",
    f"\n<Thinking>\n{THOUGHT}\n</Thinking>{SAID}",
    f"{SAID}\n<reasoning>{THOUGHT}</reasoning>",
    f"{SAID}\n<think>{THOUGHT}",
    f"<seed:think>{THOUGHT}</seed:think>{SAID}",
    f'<thought step="1">{THOUGHT}</thought>{SAID}',
    f"[THINK]{THOUGHT}[/THINK]{SAID}",
    f"◁think▷{THOUGHT}◁/think▷{SAID}",
    f"<|channel|>analysis<|message|>{THOUGHT}<|end|><|start|>assistant<|channel|>final<|message|>{SAID}",
    f"{THOUGHT}assistantfinal{SAID}",
]


def parts_of(reply):
    return reply.text, reply.reasoning


def replies_to(server, provider, *replies):
    server.responder = in_turn(*replies)
    return ask_all(caller_for(provider, concurrency=1), [QUESTION] * len(replies))


@every_sdk
def test_every_form_from_every_provider(server, provider):
    sent = [*FORMS, Answer(SAID, reasoning=THOUGHT), Answer(INLINE, reasoning=THOUGHT)]
    assert list(map(parts_of, replies_to(server, provider, *sent))) == [(SAID, THOUGHT)] * len(sent)


def test_the_fields_of_compatible_servers(server):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": THOUGHT}]}
    messages = [
        {"content": SAID, "reasoning": THOUGHT},
        {"content": [thinking, {"type": "text", "text": SAID}]},
    ]
    replies = replies_to(
        server, "openai", *(chat_choice(message=one, finish_reason="stop") for one in messages)
    )
    assert list(map(parts_of, replies)) == [(SAID, THOUGHT)] * 2


def test_reasoning_alone_is_an_empty_answer(server):
    sent = [f"<think>{THOUGHT}</think>", f"{THOUGHT}</think>", Answer("", reasoning=THOUGHT)]
    assert {(*parts_of(one), one.flag) for one in replies_to(server, "openai", *sent)} == {
        ("", THOUGHT, "empty")
    }


def test_a_reply_cut_off_in_reasoning_that_the_template_opened(server):
    sent = [FORMS[1], Answer(THOUGHT, "cut_off"), Answer("I can", "cut_off", reasoning=THOUGHT)]
    _, inside, after = replies_to(server, "openai", *sent)
    assert (parts_of(inside), parts_of(after)) == (("", THOUGHT), ("I can", THOUGHT))


def test_an_answer_that_only_looks_like_it_is_whole(server):
    sent = ["I think so. My reasoning: 3 < 5 > 2.", "[Think] twice.", "Thoughts: none.", "A <think/> tag."]
    assert [parts_of(one) for one in replies_to(server, "openai", *sent)] == [(text, None) for text in sent]


@pytest.mark.parametrize(
    "returned",
    [
        INLINE,
        {"answer": INLINE},
        {"answer": SAID, "reasoning": THOUGHT},
        {"answer": SAID, "thinking": THOUGHT},
    ],
)
def test_every_kind_of_product(server, returned):
    server.responder = lambda call: Fault(200, body=returned)
    printed = returned if isinstance(returned, str) else json.dumps(returned)
    function = Caller(Connection(provider="python", function="given:here"), function=lambda request: returned)
    replies = [
        ask("http", url=server.url),
        ask("command", command=shlex.join([sys.executable, "-S", "-c", f"print({printed!r})"])),
        *ask_all(function, [QUESTION]),
    ]
    assert list(map(parts_of, replies)) == [(SAID, THOUGHT)] * 3


@pytest.mark.parametrize(
    "deltas",
    [
        [{"content": piece} for piece in ("<th", f"ink>{THOUGHT}</thi", "nk>", SAID)],
        [{"reasoning_content": THOUGHT}, {"content": SAID}],
    ],
)
def test_a_streamed_reply(server, deltas):
    events = [*(json.dumps({"choices": [{"delta": delta}]}) for delta in deltas), "[DONE]"]
    server.responder = lambda call: Fault(200, body="".join(f"data: {one}\n\n" for one in events).encode())
    assert ask("http", url=server.url).text == SAID
