"""The request and the reply of OpenAI's Responses API."""

from typing import Any

from pennybench.base.tools import Tool
from pennybench.providers.endings import flag_for
from pennybench.providers.faults import bad_ending
from pennybench.providers.http_faults import http_fault
from pennybench.providers.messages import Flag, Message, Reply, Request, ToolCall
from pennybench.providers.openai_chat import cache_options, read_usage, with_content
from pennybench.providers.parameters import Parameters
from pennybench.providers.schemas import messages_to_send
from pennybench.providers.turns import (
    echoed_arguments,
    echoed_name,
    history_for,
    opaque_turn,
    read_call,
)

# A failure comes in an HTTP 200. These are the statuses that its codes stand for.
_STATUSES = {
    "rate_limit_exceeded": 429,
    "insufficient_quota": 402,
    **dict.fromkeys(("invalid_prompt", "bio_policy", "misalignment_policy_violation"), 400),
}


def body(request: Request, parameters: Parameters) -> dict[str, Any]:
    history = list(history_for("openai-responses", messages_to_send(request, parameters)))
    options: dict[str, Any] = {
        "input": [
            item
            for marked in with_content(history, request, parameters, "input_text")
            for item in _items(*marked)
        ],
        "tools": list(map(_tool, request.tools)),
        "store": False,
        **cache_options(request, parameters),
    }
    if "temperature" in parameters.values:
        options["temperature"] = parameters.values["temperature"]
    if parameters.output_limit:
        options["max_output_tokens"] = parameters.output_limit
    if effort := parameters.values.get("reasoning_effort"):
        options["reasoning"] = {"effort": effort}
    if request.schema is not None and (kind := parameters.response_format):
        schema = {"name": "reply", "strict": True, "schema": dict(request.schema)}
        options["text"] = {"format": {"type": kind, **(schema if kind == "json_schema" else {})}}
    return options


def _tool(tool: Tool) -> dict[str, Any]:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
    # This API defaults to strict, which would make every optional argument required.
    return {"type": "function", **function, "strict": False}


def _items(message: Message, content: Any) -> list[Any]:
    if message.role == "tool":
        call_id = message.tool_calls[0].id
        return [{"type": "function_call_output", "call_id": call_id, "output": content}]
    if isinstance(message.opaque, list):
        return message.opaque
    return [
        *([{"role": message.role, "content": content}] if content else []),
        *map(_call, message.tool_calls),
    ]


def _call(call: ToolCall) -> dict[str, Any]:
    function = {"name": echoed_name(call), "arguments": echoed_arguments(call)}
    return {"type": "function_call", "call_id": call.id, **function}


def reply(body: dict[str, Any]) -> Reply:
    if error := body.get("error"):
        raise _failure(error)
    if (status := body.get("status") or "completed") not in ("completed", "incomplete"):
        raise bad_ending(status)
    calls: list[ToolCall] = []
    turn = []
    for item in body["output"]:
        if item["type"] == "function_call":
            calls.append(read_call(item.get("call_id"), item.get("name"), item.get("arguments", {}), calls))
            item = item | _call(calls[-1])
        turn.append(item)
    messages = [item["content"] for item in turn if item["type"] == "message"]
    texts = ("".join(part.get("text") or part.get("refusal") or "" for part in parts) for parts in messages)
    flag: Flag | None = None
    if any(part["type"] == "refusal" for parts in messages for part in parts):
        flag = "refused"
    elif status == "incomplete":
        flag = flag_for((body.get("incomplete_details") or {}).get("reason")) or "cut_off"
    return Reply(
        text="\n\n".join(filter(None, texts)),
        tool_calls=tuple(calls),
        opaque=opaque_turn("openai-responses", turn),
        flag=flag,
        reasoning="\n\n".join(
            part["text"]
            for item in turn
            if item["type"] == "reasoning"
            for part in item.get("content") or item.get("summary") or ()
        ),
        model=body.get("model"),
        usage=read_usage(body.get("usage"), "input", "output"),
    )


def _failure(error: Any) -> Exception:
    code = error.get("code") if isinstance(error, dict) else None
    status = code if isinstance(code, int) and code >= 400 else _STATUSES.get(str(code), 502)
    return http_fault(status, error, {})
