"""What a product may report beside its answer. Nothing that is odd there costs it the answer."""

import json
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import pydantic_core
from pydantic import JsonValue
from pydantic.alias_generators import to_camel

from pennybench.providers.credentials import without_secret_fields
from pennybench.providers.messages import Reply, Usage
from pennybench.providers.usage_figures import figure_in

_REASONING_KEYS = ("reasoning", "reasoning_content", "thinking")
REPLY_KEYS = frozenset({"answer", *_REASONING_KEYS, "usage", "traceId", "metadata"})

_OPENAI_NAMES = {"input_tokens": "prompt_tokens", "output_tokens": "completion_tokens"}


def product_reply(answer: str, *places: object) -> Reply:
    """`reasoning`, `usage`, `traceId` and `metadata` each come from the first of `places` that has it."""

    def reported(key: str) -> Any:
        values = (place.get(key) for place in places if isinstance(place, Mapping))
        return next((value for value in values if value is not None), None)

    trace_id = _as_json(reported("traceId"))
    reply = Reply(
        text=answer,
        reasoning=next((one for one in map(reported, _REASONING_KEYS) if isinstance(one, str)), None),
        usage=_usage(reported("usage")),
        metadata=without_secret_fields(_as_json(reported("metadata"))),
    )
    return reply.model_copy(update={"trace_id": str(trace_id)}) if isinstance(trace_id, str | int) else reply


def printed_reply(output: str) -> Reply:
    """A calc answer is JSON too, so an object with any key that is not ours is plain text."""
    try:
        found = json.loads(output, strict=False)
    except (ValueError, RecursionError):
        found = None
    if isinstance(found, dict) and isinstance(found.get("answer"), str) and found.keys() <= REPLY_KEYS:
        return product_reply(found["answer"], found)
    return Reply(text=output)


def _usage(reported: object) -> Usage | None:
    if not isinstance(reported, Mapping):
        return None
    known: dict[str, Any] = {}
    for name in Usage.model_fields:
        for spelling in (to_camel(name), name, _OPENAI_NAMES.get(name, name)):
            figure = figure_in(reported.get(spelling))
            if figure is not None and (name == "cost_usd" or figure.is_integer()):
                known.setdefault(name, Decimal(repr(figure)) if name == "cost_usd" else int(figure))
    return Usage(**known) if known else None


def _as_json(value: object) -> JsonValue:
    """A function may return dates, sets or objects of its own."""
    try:
        written = pydantic_core.to_json(value, inf_nan_mode="null", fallback=str)
        plain: JsonValue = pydantic_core.from_json(written)
    except ValueError:
        return None
    return plain
