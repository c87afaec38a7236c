"""Makes what a provider returned fit to store and to show."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.providers.messages import Reply, Request
from pennybench.text.reasoning import split_reasoning

MAX_METADATA_CHARS = 16_000
MAX_TRACE_ID_CHARS = 200


def storable(reply: Reply, redact: Callable[[str], str]) -> Reply:
    """Set its reasoning apart, repair its Unicode and redact API keys. Flag it if it is empty or too long."""
    text, inline = split_reasoning(redact(_valid(reply.text)))
    thoughts = dict.fromkeys(filter(None, (reply.reasoning, inline)))  # a server may send it both ways
    reasoning = redact(_valid("\n\n".join(thoughts)))[:MAX_ANSWER_CHARS]
    reply = reply.model_copy(update={"text": text, "reasoning": reasoning})
    flag, note = reply.flag, reply.note
    if len(text) > MAX_ANSWER_CHARS:
        flag, note = "cut_off", f"Only the first {MAX_ANSWER_CHARS:,} of {len(text):,} characters are kept."
    elif flag is None and not text.strip() and not reply.tool_calls:
        flag = "empty"
    if flag in ("cut_off", "empty") and not note and _reasoning_crowded_out(reply):
        note = "Reasoning used up the output budget. Raise --max-output-tokens or lower --reasoning-effort."
    changes = {"text": text[:MAX_ANSWER_CHARS], "reasoning": reasoning or None, "flag": flag, "note": note}
    rest = _cleaned(reply.model_dump(include={"tool_calls", "opaque", "metadata"}, by_alias=False), redact)
    if flag:  # its calls may be half written, so none is run or sent back
        rest |= {"tool_calls": (), "opaque": None}
    if (size := len(json.dumps(rest["metadata"], ensure_ascii=False))) > MAX_METADATA_CHARS:
        rest["metadata"] = f"Not kept: {size:,} characters, and the limit is {MAX_METADATA_CHARS:,}."
    rest["trace_id"] = _cleaned(reply.trace_id or "", redact)[:MAX_TRACE_ID_CHARS] or None
    return Reply(**dict(reply) | rest | changes)


def with_clean_results(request: Request, redact: Callable[[str], str]) -> Request:
    """A key in a tool's result would reach the model, and come back in thinking that cannot be edited."""
    messages = [
        replace(one, text=_cleaned(one.text, redact)) if one.role == "tool" else one
        for one in request.messages
    ]
    return replace(request, messages=messages)


def _cleaned(value: Any, redact: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {_cleaned(name, redact): _cleaned(item, redact) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_cleaned(item, redact) for item in value]
    return redact(_valid(value)) if isinstance(value, str) else value


def _valid(text: str) -> str:
    """A reply that is cut off inside an emoji ends in half a surrogate pair."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _reasoning_crowded_out(reply: Reply) -> bool:
    if reply.usage and reply.usage.reasoning_tokens and reply.usage.output_tokens:
        return 2 * reply.usage.reasoning_tokens >= reply.usage.output_tokens
    return len(reply.reasoning or "") > len(reply.text)
