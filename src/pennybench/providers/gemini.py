"""Gemini's generateContent, and its batches."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby
from typing import Any

import httpx2
import pydantic
from google import genai
from google.genai import errors, types

from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.faults import (
    BatchFailed,
    CallFailed,
    Transient,
    bad_ending,
    connection_fault,
    readable,
)
from pennybench.providers.http_faults import http_fault
from pennybench.providers.messages import Flag, Message, Reply, Request, ToolCall, Usage
from pennybench.providers.model import BatchJob, Model, Outcome, outcome_of
from pennybench.providers.parameters import Parameters
from pennybench.providers.schemas import messages_to_send
from pennybench.providers.turns import as_written, echoed_arguments, history_for, opaque_turn, unreadable_call
from pennybench.providers.usage_figures import tokens_at

_BLOCKS = (
    "SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "MODEL_ARMOR",
    "ESCALATION",
)  # fmt: skip
_ENDINGS: dict[str, Flag | None] = {
    "STOP": None,
    "MAX_TOKENS": "cut_off",
    "CONTINUATION": "cut_off",
    "TOO_MANY_TOOL_CALLS": "out_of_steps",
    **dict.fromkeys(_BLOCKS, "blocked"),
}
_JOB_ENDINGS = ("SUCCEEDED", "FAILED", "CANCELLED", "EXPIRED")  # PARTIALLY_SUCCEEDED ends with the first
_INVALID_ARGUMENT = 3  # in a batch, an error has a gRPC code
_BAD_CALLS = ("MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL")
# The SDK refuses to send a field that it does not know.
_PART_FIELDS = {field.alias for field in types.Part.model_fields.values()}


class Gemini(Model):
    most_batch_requests = 50_000
    most_batch_bytes = 18_000_000  # of the 20 MB that may be sent inline

    def __init__(self, connection: Connection, access: Access) -> None:
        self._model = connection.name
        # Pass an httpx client, or the SDK uses aiohttp where it is installed, which raises other errors.
        self._http = httpx2.AsyncClient(timeout=None)
        options = types.HttpOptions(
            base_url=access.base_url,
            retry_options=types.HttpRetryOptions(attempts=1),
            httpx_async_client=self._http,
        )
        self._client = genai.Client(api_key=access.key, vertexai=False, http_options=options)

    async def send(self, request: Request, parameters: Parameters) -> Reply:
        contents = _contents(history_for("gemini", messages_to_send(request, parameters)))
        config = types.GenerateContentConfig(
            automatic_continuation=False,  # each continuation is billed
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
            should_return_http_response=True,  # the SDK's own parsing raises on a malformed call
            **_options(request, parameters),
        )
        with _faults():
            response = await self._client.aio.models.generate_content(
                model=self._model, contents=contents, config=config
            )
            raw = response.sdk_http_response
            return _reply(json.loads((raw and raw.body) or ""), bool(request.tools))

    def batch_entry(self, custom_id: str, request: Request, parameters: Parameters) -> dict[str, Any]:
        contents = _contents(history_for("gemini", messages_to_send(request, parameters)))
        return {"contents": contents, "config": _options(request, parameters), "metadata": {"key": custom_id}}

    async def submit_batch(self, job: BatchJob, entries: Sequence[dict[str, Any]]) -> str | None:
        requests = [types.InlinedRequest(**entry) for entry in entries]
        with _faults():
            created = await self._client.aio.batches.create(
                model=self._model, src=requests, config={"display_name": job.tag}
            )
            return created.name

    async def find_batch(self, job: BatchJob) -> list[str]:
        with _faults():
            listed = await self._client.aio.batches.list(config={"page_size": 100})
            return [str(batch.name) async for batch in listed if batch.display_name == job.tag]

    async def batch_results(self, job: BatchJob, job_id: str) -> Mapping[str, Outcome] | None:
        with _faults():
            body = await self._raw_batch(job_id)
            about = body.get("metadata") or {}
            if not (body.get("done") or str(about.get("state")).endswith(_JOB_ENDINGS)):
                return None
            output = about.get("output") or body.get("response") or {}
            results = (output.get("inlinedResponses") or {}).get("inlinedResponses") or []
            if not results:
                why = (body.get("error") or {}).get("message") or about.get("state")
                raise BatchFailed(f"The batch gave no results: {why}")
            keyed = ((one.get("metadata") or {}).get("key") for one in results)
            return {
                key: outcome_of(_batch_reply, one, job.has_tools)
                for key, one in zip(keyed, results, strict=True)
                if key
            }

    async def _raw_batch(self, job_id: str) -> dict[str, Any]:
        """The SDK's own parsing raises on one malformed call, which would cost the whole batch."""
        responses: list[httpx2.Response] = []

        async def keep(response: httpx2.Response) -> None:
            if response.url.path.endswith(job_id):
                responses.append(response)

        self._http.event_hooks["response"].append(keep)
        try:
            with suppress(pydantic.ValidationError):
                await self._client.aio.batches.get(name=job_id)
        finally:
            self._http.event_hooks["response"].remove(keep)
        body: dict[str, Any] = responses[-1].json()
        return body

    async def close(self) -> None:
        await self._http.aclose()
        self._client.close()


@contextmanager
def _faults() -> Iterator[None]:
    try:
        with readable():
            yield
    except errors.APIError as error:
        raise http_fault(error.code, error.details, getattr(error.response, "headers", {})) from None
    except httpx2.RequestError as error:
        raise connection_fault(error) from None


def _options(request: Request, parameters: Parameters) -> dict[str, Any]:
    options: dict[str, Any] = dict(parameters.values)
    if effort := options.pop("reasoning_effort", None):
        level = {"thinking_level": effort.upper(), "include_thoughts": True}
        options["thinking_config"] = {"thinking_budget": 0} if effort == "none" else level
    if request.schema is not None and (kind := parameters.response_format):
        options["response_mime_type"] = "application/json"
        if kind == "json_schema":
            options["response_json_schema"] = dict(request.schema)
    functions = [
        {"name": tool.name, "description": tool.description, "parameters_json_schema": tool.input_schema}
        for tool in request.tools
    ]
    if functions:
        options["tools"] = [{"function_declarations": functions}]
    return options


def _batch_reply(result: dict[str, Any], has_tools: bool) -> Reply:
    if error := result.get("error"):
        raise http_fault(400 if error.get("code") in (_INVALID_ARGUMENT, 400) else 500, {"error": error}, {})
    return _reply(result["response"], has_tools)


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


def _reply(body: dict[str, Any], has_tools: bool) -> Reply:
    known: dict[str, Any] = {"model": body.get("modelVersion"), "usage": _usage(body.get("usageMetadata"))}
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
        "flag": _ENDINGS.get(reason),
    }
    calls = tuple(call for part in parts if (call := _call_in(part)))
    if has_tools and (reason in _BAD_CALLS or (reason in _ENDINGS and not all(call.name for call in calls))):
        return Reply(tool_calls=(unreadable_call(candidate.get("finishMessage") or reason),), **known)
    if reason not in _ENDINGS:
        raise bad_ending(reason)
    plain_ending = known["flag"] in (None, "cut_off")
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


def _usage(counts: object) -> Usage | None:
    read, thoughts = tokens_at(counts, "promptTokenCount"), tokens_at(counts, "thoughtsTokenCount")
    output = (tokens_at(counts, "candidatesTokenCount") or 0) + (thoughts or 0)  # a zero is left out
    if read:  # the total may hold thinking that is not listed
        output = max(output, (tokens_at(counts, "totalTokenCount") or 0) - read)
    cached = tokens_at(counts, "cachedContentTokenCount")
    return (
        Usage(input_tokens=read, cached_tokens=cached, output_tokens=output, reasoning_tokens=thoughts)
        if read or output
        else None
    )
