"""Anthropic's Messages API."""

import json
from collections.abc import Iterable
from itertools import groupby
from typing import Any

import anthropic

from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.faults import connection_fault, http_fault, readable
from pennybench.providers.messages import (
    Flag,
    Message,
    Provider,
    Reply,
    Request,
    ToolCall,
    Usage,
    total_usage,
)
from pennybench.providers.parameters import Parameters
from pennybench.providers.schemas import messages_to_send
from pennybench.providers.turns import (
    echoed_arguments,
    echoed_name,
    history_for,
    opaque_turn,
    read_call,
    unreadable_call,
)

MOST_PAUSES = 4

_FLAGS: dict[str, Flag] = {
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "cut_off",
    "pause_turn": "cut_off",  # still paused after `MOST_PAUSES`
    "refusal": "refused",
}


class AnthropicMessages(Provider):
    def __init__(self, connection: Connection, access: Access, parameters: Parameters) -> None:
        self._model = connection.name
        self._parameters = parameters
        self._client = anthropic.AsyncAnthropic(
            api_key=access.key, base_url=access.base_url, max_retries=0, timeout=None
        )
        self._create = self._client.messages.with_raw_response.create

    async def send(self, request: Request) -> Reply:
        options = self._options(request)
        messages = _messages(history_for("anthropic", messages_to_send(request, self._parameters)))
        content: list[Any] = []
        usages = []
        with readable():
            # A paused turn goes on when it is sent back. Its parts make one reply.
            for _ in range(MOST_PAUSES + 1):
                so_far = [{"role": "assistant", "content": said}] if (said := _filled(content)) else []
                body = await self._post([*messages, *so_far], options)
                content += body["content"]
                usages.append(_usage(body["usage"]) if body.get("usage") else None)
                if body.get("stop_reason") == "pause_turn" and _has_calls(content):
                    body["stop_reason"] = "tool_use"  # the API takes no call back without its result
                if body.get("stop_reason") != "pause_turn":
                    break
            reply = _reply(content, body.get("stop_reason") or "", has_tools=bool(request.tools))
            usage = total_usage(usages) if all(usages) else None
            return Reply(**dict(reply) | {"model": body.get("model"), "usage": usage})

    def _options(self, request: Request) -> dict[str, Any]:
        options: dict[str, Any] = dict(self._parameters.values)
        output: dict[str, Any] = {}
        if effort := options.pop("reasoning_effort", None):
            output["effort"] = effort
        if request.schema is not None and self._parameters.response_format:
            schema = anthropic.transform_schema(dict(request.schema))
            output["format"] = {"type": "json_schema", "schema": schema}
        if output:
            options["output_config"] = output
        if request.tools:
            options["tools"] = [tool.model_dump(by_alias=False) for tool in request.tools]
        return options

    async def _post(self, messages: list[Any], options: dict[str, Any]) -> Any:
        try:
            raw = await self._create(model=self._model, messages=messages, **options)
        except anthropic.APIStatusError as error:
            raise http_fault(error.status_code, error.response.text, error.response.headers) from None
        except anthropic.APIConnectionError as error:
            raise connection_fault(error) from None
        return raw.http_response.json()

    async def close(self) -> None:
        await self._client.close()


def _messages(history: Iterable[Message]) -> list[Any]:
    """The results of parallel calls must share one turn."""
    return [
        {"role": "assistant" if is_model else "user", "content": [b for one in turn for b in _blocks(one)]}
        for is_model, turn in groupby(history, lambda message: message.role == "assistant")
    ]


def _blocks(message: Message) -> list[Any]:
    if message.role == "tool":
        result = {"type": "tool_result", "tool_use_id": message.tool_calls[0].id, "content": message.text}
        return [{**result, "is_error": message.is_error}]
    if isinstance(message.opaque, list):
        return message.opaque
    prefix = {"type": "text", "text": message.prefix, "cache_control": {"type": "ephemeral"}}
    return _filled([prefix, {"type": "text", "text": message.text}, *map(_call, message.tool_calls)])


def _filled(blocks: list[Any]) -> list[Any]:
    """The API rejects blank text, even a block that it sent itself."""
    return [block for block in blocks if block["type"] != "text" or block["text"].strip()]


def _call(call: ToolCall) -> dict[str, Any]:
    arguments = json.loads(echoed_arguments(call))
    return {"type": "tool_use", "id": call.id, "name": echoed_name(call), "input": arguments}


def _has_calls(content: list[Any]) -> bool:
    return any(block["type"] == "tool_use" for block in content)


def _reply(content: list[Any], stop_reason: str, *, has_tools: bool) -> Reply:
    if stop_reason == "schema_enforcement_failed":  # the API says to discard it, and to run none of its calls
        if has_tools:
            return Reply(text="", tool_calls=(unreadable_call("It did not fit the schema."),))
        return Reply(text="", flag="cut_off", note="The reply did not fit the schema, and was discarded.")
    calls: list[ToolCall] = []
    turn = []
    for block in _filled(content):
        if block["type"] == "tool_use":
            calls.append(read_call(block.get("id"), block.get("name"), block.get("input", {}), calls))
            block = block | _call(calls[-1])
        turn.append(block)
    return Reply(
        text="".join(block["text"] for block in content if block["type"] == "text"),
        tool_calls=tuple(calls),
        opaque=opaque_turn("anthropic", turn),
        reasoning="\n\n".join(block["thinking"] for block in content if block["type"] == "thinking"),
        flag=_FLAGS.get(stop_reason),
    )


def _usage(usage: dict[str, Any]) -> Usage:
    read, written = usage.get("cache_read_input_tokens"), usage.get("cache_creation_input_tokens")
    return Usage(
        input_tokens=usage["input_tokens"] + (read or 0) + (written or 0),
        cached_tokens=read,
        cache_write_tokens=written,
        output_tokens=usage["output_tokens"],
        reasoning_tokens=(usage.get("output_tokens_details") or {}).get("thinking_tokens"),
    )
