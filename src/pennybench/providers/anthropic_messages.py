"""Anthropic's Messages API."""

import json
from typing import Any

import anthropic

from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.faults import connection_fault, http_fault, readable
from pennybench.providers.messages import Flag, Message, Provider, Reply, Request, ToolCall, Usage
from pennybench.providers.parameters import Parameters
from pennybench.providers.schemas import messages_to_send

_FLAGS: dict[str, Flag] = {
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "cut_off",
    "schema_enforcement_failed": "cut_off",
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
        messages = list(map(_message, messages_to_send(request, self._parameters)))
        try:
            raw = await self._create(model=self._model, messages=messages, **options)
        except anthropic.APIStatusError as error:
            raise http_fault(error.status_code, error.response.text, error.response.headers) from None
        except anthropic.APIConnectionError as error:
            raise connection_fault(error) from None
        with readable():
            return _reply(raw.http_response.json())

    async def close(self) -> None:
        await self._client.close()


def _message(message: Message) -> Any:
    """The API joins neighbouring messages of one role, such as the results of parallel calls."""
    if message.role == "tool":
        result = {"type": "tool_result", "tool_use_id": message.tool_calls[0].id, "content": message.text}
        return {"role": "user", "content": [result]}
    blocks: list[Any] = [
        {"type": "text", "text": message.prefix, "cache_control": {"type": "ephemeral"}},
        {"type": "text", "text": message.text},
    ]
    filled = [block for block in blocks if block["text"].strip()]  # the API rejects blank text
    return {"role": message.role, "content": message.opaque or filled}


def _reply(body: dict[str, Any]) -> Reply:
    return Reply(
        tool_calls=tuple(
            ToolCall(id=block["id"], name=block["name"], arguments=json.dumps(block["input"]))
            for block in body["content"]
            if block["type"] == "tool_use"
        ),
        opaque=body["content"],
        text="".join(block["text"] for block in body["content"] if block["type"] == "text"),
        reasoning="\n\n".join(block["thinking"] for block in body["content"] if block["type"] == "thinking"),
        flag=_FLAGS.get(body.get("stop_reason") or ""),
        model=body.get("model"),
        usage=_usage(body["usage"]) if body.get("usage") else None,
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
