"""What a product reports beside its answer."""

import datetime
import json
import shlex
from decimal import Decimal

import pytest
from support.calling import ask
from support.loopback import KEY, Fault

from pennybench.providers.messages import Usage
from pennybench.providers.product_replies import printed_reply, product_reply
from pennybench.providers.replies import storable

EXTRAS = {
    "usage": {"inputTokens": 9, "costUsd": 0.002},
    "traceId": f"t-{KEY}",
    "metadata": {"said": [KEY], "apiKey": "their own"},
}
REPLY = {"answer": "Yes", **EXTRAS}


def test_each_kind_of_product_may_reply_with_an_object(server, tmp_path, monkeypatch):
    (tmp_path / "reporting.py").write_text(f"def answer(request): return {REPLY!r}")
    monkeypatch.syspath_prepend(tmp_path)
    replies = [
        ask("python", function=f"{tmp_path / 'reporting.py'}:answer"),
        ask("command", command=shlex.join(["echo", json.dumps(REPLY)])),
    ]
    for body in ({"reply": REPLY, "traceId": "outer"}, {"reply": {"answer": "Yes"}, **EXTRAS}):
        server.responder = lambda call, body=body: Fault(200, body=body)
        replies.append(ask("http", url=server.url, answer_path="reply.answer"))
    for reply in replies:
        assert (reply.text, reply.trace_id) == ("Yes", "t-[hidden]")
        assert reply.usage == Usage(input_tokens=9, cost_usd=Decimal("0.002"))
        assert reply.metadata == {"said": ["[hidden]"], "apiKey": "[hidden]"}


@pytest.mark.parametrize(
    "output", ['{"answer": 5}', '{"answer": "5", "tax": 5}', '{"answer": "5"} Done.', '"Yes"', '["answer"]']
)
def test_any_other_output_of_a_command_is_plain_text(output):
    assert printed_reply(output).text == output


@pytest.mark.parametrize(
    ("reported", "usage"),
    [
        (
            {"prompt_tokens": 1, "completion_tokens": 2, "total_tokens": 3},
            Usage(input_tokens=1, output_tokens=2),
        ),
        ({"output_tokens": "2", "cost_usd": "0.10"}, Usage(output_tokens=2, cost_usd=Decimal("0.1"))),
        ({"inputTokens": -1, "outputTokens": 2.0, "costUsd": float("nan")}, Usage(output_tokens=2)),
        ({"inputTokens": True, "outputTokens": 1.5, "toolCalls": 10**400, "costUsd": [1]}, None),
        ("lots", None),
    ],
)
def test_usage(reported, usage):
    assert product_reply("Yes", {"usage": reported}).usage == usage


def test_odd_metadata_never_costs_the_answer():
    def stored(metadata):
        return storable(product_reply("Yes", {"metadata": metadata, "traceId": metadata}), str).metadata

    circle = []
    circle.append(circle)
    assert stored({1: datetime.date(2026, 5, 1), 2: float("inf")}) == {"1": "2026-05-01", "2": None}
    assert stored("x" * 20_000).startswith("Not kept")
    assert [stored(odd) for odd in (circle, b"\xff", "\ud83d", 10**5000)] == [None] * 4
