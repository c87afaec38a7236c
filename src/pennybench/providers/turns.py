"""Sending a model's earlier turns back to it, in a form that its API accepts."""

import json
import re
import uuid
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal

import pydantic_core
from pydantic import JsonValue

from pennybench.providers.messages import Message, Request, ToolCall

Api = Literal["openai-chat", "openai-responses", "anthropic", "gemini"]

# The APIs reject a message with no content.
_NO_REPLY = "(no reply)"
_NO_OUTPUT = "(no output)"


def opaque_turn(api: Api, turn: Any) -> JsonValue:
    """A `Reply.opaque`. It names its API, since no other can read it."""
    return {"api": api, "turn": turn}


def unreadable_call(attempt: str) -> ToolCall:
    """Stands for a call that the server threw away. No tool has this name, so it is answered by an error."""
    return ToolCall(id="", name="", arguments=attempt)


def read_call(call_id: object, name: object, arguments: object, earlier: Iterable[ToolCall]) -> ToolCall:
    """A call as the server sent it, however malformed. A missing or repeated id is replaced."""
    if not isinstance(call_id, str) or not call_id or any(call.id == call_id for call in earlier):
        call_id = uuid.uuid4().hex[:9]  # Mistral takes only ids of nine letters and digits
    return ToolCall(id=call_id, name=name if isinstance(name, str) else "", arguments=as_written(arguments))


def as_written(arguments: object) -> str:
    return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)


def echoed_name(call: ToolCall) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", call.name)[:64] or "unnamed"


def echoed_arguments(call: ToolCall) -> str:
    """Servers parse the calls in the history, and reject the request if one is not a JSON object."""
    try:
        parsed = pydantic_core.from_json(call.arguments)
        json.dumps(parsed, allow_nan=False)
    except (ValueError, TypeError):
        return "{}"
    return call.arguments if isinstance(parsed, dict) else "{}"


def result_text(message: Message) -> str:
    """A tool's result, for an API that has no field to mark an error."""
    return f"Error: {message.text}" if message.is_error else message.text


def history_for(api: Api, messages: Iterable[Message]) -> Iterator[Message]:
    """The messages, with each `opaque` either this API's own turn or None, and no text blank.

    Calls that the API would not accept as calls are sent as plain text, and so are their results.
    """
    in_words = False
    for message in messages:
        if message.role == "assistant":
            turn = _own_turn(api, message.opaque)
            # Gemini accepts a call only with the signature that came with it.
            in_words = not turn and any(api == "gemini" or not call.id for call in message.tool_calls)
            calls = () if in_words else message.tool_calls
            text = message.text if message.text.strip() else ("" if calls else _NO_REPLY)
            yield replace(message, text=text, opaque=turn, tool_calls=calls)
        elif message.role == "tool":
            result = message if message.text.strip() else replace(message, text=_NO_OUTPUT)
            yield Message("user", _result_in_words(result)) if in_words else result
        else:
            yield message


def cache_marks(request: Request, history: Sequence[Message]) -> set[int]:
    """In a conversation, the places of the messages that end this request and the one before it.

    The provider reads its cache up to the earlier mark, and writes it up to the later one. A lone question
    gets no mark, since writing costs more than plain input and nothing would read it.
    """
    ends = [place - 1 for place, message in enumerate(history) if message.role == "assistant"]
    return {*ends[-1:], len(history) - 1} if request.tools or ends else set()


def _own_turn(api: Api, opaque: JsonValue) -> JsonValue:
    return opaque.get("turn") if isinstance(opaque, dict) and opaque.get("api") == api else None


def _result_in_words(result: Message) -> str:
    call = result.tool_calls[0]
    if call.name:
        return f"Your call to {call.name} with {call.arguments} gave:\n{result_text(result)}"
    return (
        f"Your last tool call could not be read, and nothing was run ({call.arguments}). "
        f"Call a declared tool, with arguments that fit its schema.\n{result_text(result)}"
    )
