"""A product's reply as server-sent events."""

import json

import pytest
from support.calling import ask
from support.loopback import Fault, in_turn

from pennybench.providers.event_streams import has_frames, streamed_reply
from pennybench.providers.faults import CallFailed

ANSWER = "Pay $55 now."
PARTS = ["Pay $", "5", "5", " now."]
DONE = "data: [DONE]\n\n"


def frames(*values, name=None):
    head = f"event: {name}\n" if name else ""
    return "".join(f"{head}data: {v if isinstance(v, str) else json.dumps(v)}\n\n" for v in values)


def each(shape, name=None):
    return frames(*map(shape, PARTS), name=name)


PLAIN = frames(*PARTS)
TOKENS = each(lambda text: {"out": {"text": text}})
OPENAI = each(lambda text: {"choices": [{"delta": {"content": text}}]})
ANTHROPIC = each(lambda text: {"delta": {"type": "text_delta", "text": text}}, "content_block_delta")
RESPONSES = each(lambda text: {"type": "response.output_text.delta", "delta": text})
WHOLE = {"out": {"text": ANSWER}}

STREAMS = {
    "plain": (PLAIN, None),
    "comments and CRLF": ((": hi\n\nretry: 5\n\n" + PLAIN + DONE).replace("\n", "\r\n"), "."),
    "status events": (frames("Searching", name="status") + PLAIN + frames("bye", name="done"), None),
    "after the end": (PLAIN + DONE + frames("more"), None),
    "an unfinished end": (PLAIN + "data: [DONE]", None),
    "JSON strings": (each(json.dumps), None),
    "OpenAI": (OPENAI + frames("ping") + DONE, None),
    "Anthropic": (frames({"delta": {"thinking": "Hm"}}) + ANTHROPIC + frames({"type": "message_stop"}), "."),
    "Responses": (RESPONSES + frames({"type": "response.completed", "response": {"error": None}}), None),
    "our object in parts": (each(lambda text: {"answer": text}), None),
    "a path": (frames({"id": 1}) + frames(WHOLE, name="thinking") + TOKENS + DONE, "out.text"),
    "then the whole": (TOKENS + frames(WHOLE), "out.text"),
    "then the whole, plain": (frames("Pay", "$55", "now.", ANSWER), None),
    "then the whole, twice": (TOKENS + frames(WHOLE, name="final") + frames(WHOLE, name="done"), "out.text"),
    "then the whole, edited": (
        frames({"out": {"text": "Pay 55 now"}}) + frames(WHOLE, name="done"),
        "out.text",
    ),
    "then our object": (OPENAI + frames({"answer": ANSWER}), None),
    "plain, then our object": (frames("Draft") + frames({"answer": ANSWER}), None),
    "a last delta": (frames({"t": "Pay $55 now"}) + frames({"t": "."}, name="done"), "t"),
    "all so far each time": (frames("Pay", "Pay $5", ANSWER, ANSWER), None),
    "all so far, revised": (frames("Pay", "Pay $", "Pay $5 n", "Pay $55 no", ANSWER), None),
}


@pytest.mark.parametrize("name", STREAMS)
def test_the_answer_is_read_once(name):
    body, path = STREAMS[name]
    assert has_frames(body)
    assert streamed_reply(body, path).text == ANSWER


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (frames("5", "5"), "55"),
        (frames("Total", "-" * 10, "-" * 10), "Total" + "-" * 20),
        (frames(*PARTS * 5, ANSWER * 4 + " Thanks."), ANSWER * 4 + " Thanks."),
        (frames("1", "10", "100"), "110100"),
        (frames("Say ", '"no"', " ", "[1]", "true"), 'Say "no" [1]true'),
        ("data: One\ndata:\ndata:Two\n\n", "One\n\nTwo"),
    ],
)
def test_plain_text(body, text):
    assert streamed_reply(body, None).text == text


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (PLAIN + frames("No database", name="error") + DONE, "error: No database"),
        (OPENAI + frames({"error": {"message": "Overloaded"}}) + DONE, "Overloaded"),
        (OPENAI + frames({"choices": [{"finish_reason": "error"}]}), "reported an error"),
        (RESPONSES + frames({"type": "response.failed"}), "reported an error"),
        (OPENAI, "broke off"),
        (ANTHROPIC, "broke off"),
        (PLAIN[:-1], "broke off"),
        (PLAIN + "da", "broke off"),
        (OPENAI + frames('{"choices": [') + DONE, "not valid JSON"),
        (frames('{"choices": [') + DONE, "not valid JSON"),
        (TOKENS + frames("done"), "--answer-path"),
        (frames("{'token': 'Pay'}", "{'token': ' now'}"), "not valid JSON"),
        (frames([{"token": "Pay"}]), "--answer-path"),
        (DONE, "no text"),
        ("", "no text"),
    ],
)
def test_a_stream_in_doubt_is_no_answer(body, words):
    with pytest.raises(CallFailed, match=words):
        streamed_reply(body, None)


def test_a_streams_usage_and_finish_reason():
    end = frames({"choices": [{"finish_reason": "length"}]}, {"usage": {"prompt_tokens": 7}, "traceId": "t"})
    reply = streamed_reply(OPENAI + end, "choices.0.delta.content")
    assert (reply.text, reply.flag, reply.usage.input_tokens, reply.trace_id) == (ANSWER, "cut_off", 7, "t")


def test_prose_about_data_is_no_stream():
    assert not has_frames("Here is your\ndata: three accounts.")


@pytest.mark.parametrize("kind", ["text/event-stream; charset=utf-8", "text/plain"])
def test_over_http_a_broken_stream_is_retried_and_an_open_one_ends_at_done(server, kind):
    # Each promises more bytes than it sends. Only the first then closes its connection.
    headers = {"Content-Type": kind, "Content-Length": 9999}
    server.responder = in_turn(
        Fault(200, body=frames("Pay").encode(), headers=headers | {"Connection": "close"}),
        Fault(200, body=("\ufeff" + PLAIN + DONE).encode(), headers=headers),
    )
    assert ask("http", url=server.url, answer_path=".", timeout_ms=5000).text == ANSWER
    assert len(server.calls) == 2
