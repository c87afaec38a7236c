"""The request and the reply of OpenAI's Chat Completions, which compatible servers speak too."""

import re
from typing import Any

from pennybench.base.tools import Tool
from pennybench.providers.faults import Transient, http_fault
from pennybench.providers.messages import Flag, Message, Reply, Request, ToolCall, Usage
from pennybench.providers.parameters import Parameters
from pennybench.providers.schemas import messages_to_send
from pennybench.providers.turns import (
    echoed_arguments,
    echoed_name,
    history_for,
    opaque_turn,
    read_call,
    result_text,
)

_FLAGS: dict[str, Flag] = {"length": "cut_off", "content_filter": "blocked"}
_INLINE_REASONING = re.compile(r"\s*<think>(.*?)(?:</think>\s*|\Z)", re.DOTALL)


def body(request: Request, parameters: Parameters) -> dict[str, Any]:
    options: dict[str, Any] = dict(parameters.values)
    if request.schema is not None and (kind := parameters.response_format):
        options["response_format"] = {"type": kind}
        if kind == "json_schema":
            schema = {"name": "reply", "strict": True, "schema": dict(request.schema)}
            options["response_format"]["json_schema"] = schema
    if request.tools:
        options["tools"] = list(map(_tool, request.tools))
    history = history_for("openai-chat", messages_to_send(request, parameters))
    return {"messages": list(map(_message, history)), **options}


def _tool(tool: Tool) -> dict[str, Any]:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
    return {"type": "function", "function": function}


def _message(message: Message) -> Any:
    if message.role == "tool":
        return {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": result_text(message)}
    if message.tool_calls:
        calls = list(map(_call, message.tool_calls))
        return message.opaque or {"role": "assistant", "content": message.text or None, "tool_calls": calls}
    return {"role": message.role, "content": message.prefix + message.text}


def _call(call: ToolCall) -> dict[str, Any]:
    function = {"name": echoed_name(call), "arguments": echoed_arguments(call)}
    return {"id": call.id, "type": "function", "function": function}


def reply(body: dict[str, Any]) -> Reply:
    choice = (body.get("choices") or [{}])[0]
    # Gateways report an upstream failure in the body of an HTTP 200.
    if error := body.get("error") or choice.get("error"):
        code = error.get("code") if isinstance(error, dict) else None
        raise http_fault(code if isinstance(code, int) and code >= 400 else 502, error, {})
    if choice.get("finish_reason") in ("error", "abort"):
        raise Transient("The server failed while it was writing the reply.")
    flag = _FLAGS.get(choice.get("finish_reason") or "")
    message = choice.get("message") or {} if flag else choice["message"]
    text = message.get("content") or ""
    if isinstance(text, list):
        text = "".join(part["text"] for part in text if part.get("type") == "text")
    reasoning = message.get("reasoning_content") or message.get("reasoning")
    if inline := _INLINE_REASONING.match(text):
        reasoning, text = reasoning or inline[1].strip(), text[inline.end() :]
    if message.get("refusal"):
        flag, text = "refused", text or message["refusal"]
    calls: list[ToolCall] = []
    echoes = []
    for sent in message.get("tool_calls") or ():
        function = sent.get("function") or {}
        calls.append(read_call(sent.get("id"), function.get("name"), function.get("arguments", {}), calls))
        echoes.append(sent | _call(calls[-1]))
    # Other fields go back too: some servers keep their reasoning or a signature in them.
    turn = {name: value for name, value in message.items() if value is not None}
    turn |= {"role": "assistant", "content": message.get("content") or None, "tool_calls": echoes}
    return Reply(
        text=text,
        tool_calls=tuple(calls),
        opaque=opaque_turn("openai-chat", turn) if calls else None,
        flag=flag,
        reasoning=reasoning if isinstance(reasoning, str) else None,
        model=body.get("model"),
        usage=read_usage(body["usage"], "prompt", "completion") if body.get("usage") else None,
    )


def read_usage(usage: dict[str, Any], sent: str, written: str) -> Usage:
    """OpenAI's two APIs differ only in their words for the tokens that were sent and written."""
    read = usage.get(f"{sent}_tokens_details") or {}
    return Usage(
        input_tokens=usage.get(f"{sent}_tokens"),
        cached_tokens=read.get("cached_tokens"),
        cache_write_tokens=read.get("cache_write_tokens"),
        output_tokens=usage.get(f"{written}_tokens"),
        reasoning_tokens=(usage.get(f"{written}_tokens_details") or {}).get("reasoning_tokens"),
    )
