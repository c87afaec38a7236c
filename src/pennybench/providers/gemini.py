"""Gemini's generateContent."""

import json
from collections.abc import Iterable
from itertools import groupby
from typing import Any

import httpx2
from google import genai
from google.genai import errors, types

from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.faults import CallFailed, Transient, connection_fault, http_fault, readable
from pennybench.providers.messages import Flag, Message, Provider, Reply, Request, ToolCall, Usage
from pennybench.providers.parameters import Parameters
from pennybench.providers.schemas import messages_to_send
from pennybench.providers.turns import as_written, echoed_arguments, history_for, opaque_turn, unreadable_call

_BLOCKS = ("SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII")
_FLAGS: dict[str, Flag] = {
    "MAX_TOKENS": "cut_off",
    "CONTINUATION": "cut_off",
    "TOO_MANY_TOOL_CALLS": "out_of_steps",
}
_BAD_CALLS = ("MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL")
# The SDK refuses to send a field that it does not know.
_PART_FIELDS = {field.alias for field in types.Part.model_fields.values()}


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
        contents = _contents(history_for("gemini", messages_to_send(request, self._parameters)))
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
            raw = response.sdk_http_response
            return _reply(json.loads((raw and raw.body) or ""), has_tools=bool(request.tools))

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
            should_return_http_response=True,  # the SDK's own parsing raises on a malformed call
            **options,
        )

    async def close(self) -> None:
        await self._http.aclose()
        self._client.close()


def _contents(messages: Iterable[Message]) -> Any:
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
    response = {"error" if message.is_error else "output": message.text}
    result = types.FunctionResponse(id=call.id or None, name=call.name, response=response)
    return [types.Part(function_response=result)]


def _reply(body: dict[str, Any], *, has_tools: bool) -> Reply:
    usage = _usage(body["usageMetadata"]) if body.get("usageMetadata") else None
    known: dict[str, Any] = {"model": body.get("modelVersion"), "usage": usage}
    if block := (body.get("promptFeedback") or {}).get("blockReason"):
        return Reply(text="", flag="blocked", note=f"The prompt was blocked: {block}.", **known)
    if not body.get("candidates"):
        raise Transient("The server's reply holds no candidate.")
    candidate = body["candidates"][0]
    parts = (candidate.get("content") or {}).get("parts") or []
    reason = (candidate.get("finishReason") or "").upper()
    if reason == "MISSING_THOUGHT_SIGNATURE":  # a fault in the request, so not the model's answer
        raise CallFailed("The server missed a thought signature in the conversation.")
    known |= {
        "text": "".join(part.get("text") or "" for part in parts if not part.get("thought")),
        "reasoning": "".join(part.get("text") or "" for part in parts if part.get("thought")),
        "flag": "blocked" if reason in _BLOCKS else _FLAGS.get(reason),
    }
    calls = tuple(call for part in parts if (call := _call_in(part)))
    if has_tools and (reason in _BAD_CALLS or not all(call.name for call in calls)):
        return Reply(tool_calls=(unreadable_call(candidate.get("finishMessage") or reason),), **known)
    plain_ending = reason in ("", "STOP") or known["flag"] == "cut_off"
    return Reply(
        tool_calls=calls,
        opaque=opaque_turn("gemini", [echo for part in parts if (echo := _echo(part))]),
        note="" if plain_ending else f"The reply ended with {reason}.",
        **known,
    )


def _call_in(part: dict[str, Any]) -> ToolCall | None:
    if (call := part.get("functionCall")) is None:
        return None
    arguments = as_written(call.get("args", {}))
    return ToolCall(id=str(call.get("id") or ""), name=call.get("name") or "", arguments=arguments)


def _echo(part: dict[str, Any]) -> dict[str, Any] | None:
    """The part as it is sent back. The API rejects an empty one, unless it carries a signature."""
    echo = {name: value for name, value in part.items() if name in _PART_FIELDS}
    if call := _call_in(part):
        named = {"name": call.name, "args": json.loads(echoed_arguments(call))}
        echo["functionCall"] = {"id": call.id, **named} if call.id else named
    return echo if any(value for name, value in echo.items() if name != "thought") else None


def _usage(counts: dict[str, Any]) -> Usage:
    return Usage(
        input_tokens=counts.get("promptTokenCount"),
        cached_tokens=counts.get("cachedContentTokenCount"),
        output_tokens=(counts.get("candidatesTokenCount") or 0) + (counts.get("thoughtsTokenCount") or 0),
        reasoning_tokens=counts.get("thoughtsTokenCount"),
    )
