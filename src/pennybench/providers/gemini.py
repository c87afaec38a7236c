"""Gemini's generateContent."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import httpx2
from google import genai
from google.genai import errors, types

from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.faults import Transient, connection_fault, http_fault, readable
from pennybench.providers.messages import Flag, Message, Provider, Reply, Request, ToolCall, Usage
from pennybench.providers.parameters import Parameters
from pennybench.providers.schemas import messages_to_send

_BLOCKS = ("SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII")
_FLAGS: dict[str, Flag] = {"MAX_TOKENS": "cut_off", "CONTINUATION": "cut_off"}


class Gemini(Provider):
    def __init__(self, connection: Connection, access: Access, parameters: Parameters) -> None:
        self._model = connection.name
        self._parameters = parameters
        # Pass an httpx client, or the SDK uses aiohttp where it is installed, which raises other errors.
        self._http = httpx2.AsyncClient(timeout=None)
        options = types.HttpOptions(
            base_url=access.base_url,
            retry_options=types.HttpRetryOptions(attempts=1),
            httpx_async_client=self._http,
        )
        self._client = genai.Client(api_key=access.key, vertexai=False, http_options=options)

    async def send(self, request: Request) -> Reply:
        contents = _contents(messages_to_send(request, self._parameters))
        config = self._config(request)
        with readable():
            try:
                response = await self._client.aio.models.generate_content(
                    model=self._model, contents=contents, config=config
                )
            except errors.APIError as error:
                raise http_fault(error.code, error.details, getattr(error.response, "headers", {})) from None
            except httpx2.RequestError as error:
                raise connection_fault(error) from None
            return _reply(response)

    def _config(self, request: Request) -> types.GenerateContentConfig:
        options: dict[str, Any] = dict(self._parameters.values)
        if effort := options.pop("reasoning_effort", None):
            level = {"thinking_level": effort.upper(), "include_thoughts": True}
            options["thinking_config"] = {"thinking_budget": 0} if effort == "none" else level
        if request.schema is not None and (kind := self._parameters.response_format):
            options["response_mime_type"] = "application/json"
            if kind == "json_schema":
                options["response_json_schema"] = dict(request.schema)
        functions = [
            {"name": tool.name, "description": tool.description, "parameters_json_schema": tool.input_schema}
            for tool in request.tools
        ]
        if functions:
            options["tools"] = [{"function_declarations": functions}]
        return types.GenerateContentConfig(
            automatic_continuation=False,  # each continuation is billed
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
            **options,
        )

    async def close(self) -> None:
        await self._http.aclose()
        self._client.close()


def _contents(messages: Sequence[Message]) -> Any:
    """The results of parallel calls must share one turn."""
    return [
        types.Content(role="model" if is_model else "user", parts=[p for one in turn for p in _parts(one)])
        for is_model, turn in groupby(messages, lambda message: message.role == "assistant")
    ]


def _parts(message: Message) -> list[types.Part]:
    if isinstance(message.opaque, list):
        return [types.Part.model_validate_json(json.dumps(part)) for part in message.opaque]
    if message.role != "tool":
        return [types.Part(text=message.prefix + message.text)]
    call = message.tool_calls[0]
    result = types.FunctionResponse(id=call.id or None, name=call.name, response={"output": message.text})
    return [types.Part(function_response=result)]


def _reply(response: types.GenerateContentResponse) -> Reply:
    usage = _usage(response.usage_metadata) if response.usage_metadata else None
    known: dict[str, Any] = {"model": response.model_version, "usage": usage}
    if response.prompt_feedback and (block := response.prompt_feedback.block_reason):
        return Reply(text="", flag="blocked", note=f"The prompt was blocked: {block.value}.", **known)
    if not response.candidates:
        raise Transient("The server's reply holds no candidate.")
    candidate = response.candidates[0]
    parts = (candidate.content.parts if candidate.content else None) or []
    reason = candidate.finish_reason.value if candidate.finish_reason else ""
    return Reply(
        text="".join(part.text or "" for part in parts if not part.thought),
        tool_calls=tuple(
            ToolCall(id=call.id or "", name=call.name or "", arguments=json.dumps(call.args or {}))
            for part in parts
            if (call := part.function_call)
        ),
        opaque=[part.model_dump(mode="json", exclude_none=True) for part in parts],
        reasoning="".join(part.text or "" for part in parts if part.thought),
        flag="blocked" if reason in _BLOCKS else _FLAGS.get(reason),
        note="" if reason in ("", "STOP", *_FLAGS) else f"The reply ended with {reason}.",
        **known,
    )


def _usage(counts: types.GenerateContentResponseUsageMetadata) -> Usage:
    return Usage(
        input_tokens=counts.prompt_token_count,
        cached_tokens=counts.cached_content_token_count,
        output_tokens=(counts.candidates_token_count or 0) + (counts.thoughts_token_count or 0),
        reasoning_tokens=counts.thoughts_token_count,
    )
