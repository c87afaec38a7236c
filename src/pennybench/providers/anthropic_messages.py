"""Anthropic's Messages API, and its batches."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote

import anthropic
import httpx2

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
from pennybench.providers.messages import (
    Flag,
    Message,
    Reply,
    Request,
    ToolCall,
    Usage,
    total_usage,
)
from pennybench.providers.model import (
    CLOCK_ERROR_SECONDS,
    BatchJob,
    Model,
    Outcome,
    json_lines_in,
    outcome_of,
)
from pennybench.providers.parameters import Parameters
from pennybench.providers.schemas import messages_to_send
from pennybench.providers.turns import (
    cache_marks,
    echoed_arguments,
    echoed_name,
    history_for,
    opaque_turn,
    read_call,
    unreadable_call,
)
from pennybench.providers.usage_figures import tokens_at

MOST_PAUSES = 4

_ENDINGS: dict[str, Flag | None] = {
    **dict.fromkeys(("end_turn", "stop_sequence", "tool_use")),
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "cut_off",
    "refusal": "refused",
}
_CACHED = {"cache_control": {"type": "ephemeral"}}
# A batch gives an error's type alone.
_STATUSES = {"invalid_request_error": 400, "request_too_large": 413, "billing_error": 402}


class AnthropicMessages(Model):
    most_batch_requests = 100_000
    most_batch_bytes = 240_000_000

    def __init__(self, connection: Connection, access: Access) -> None:
        self._model = connection.name
        self._client = anthropic.AsyncAnthropic(
            api_key=access.key, base_url=access.base_url, max_retries=0, timeout=None
        )
        self._create = self._client.messages.with_raw_response.create

    async def send(self, request: Request, parameters: Parameters) -> Reply:
        options = self._body(request, parameters)
        messages = options.pop("messages")
        content: list[Any] = []
        usages = []
        with _faults():
            # A paused turn goes on when it is sent back. Its parts make one reply.
            for _ in range(MOST_PAUSES + 1):
                so_far: list[Any] = (
                    [{"role": "assistant", "content": said}] if (said := _filled(content)) else []
                )
                body = (await self._create(messages=[*messages, *so_far], **options)).http_response.json()
                content += body["content"]
                usages.append(_usage(body.get("usage")))
                # The API takes no call back without its result.
                if body.get("stop_reason") != "pause_turn" or _has_calls(content):
                    break
            else:
                body["stop_reason"] = "max_tokens"
            reply = _reply(body | {"content": content}, bool(request.tools))
            return reply.model_copy(update={"usage": total_usage(usages) if all(usages) else None})

    def _body(self, request: Request, parameters: Parameters) -> dict[str, Any]:
        history = list(history_for("anthropic", messages_to_send(request, parameters)))
        marks = cache_marks(request, history) if parameters.cache_marks else None
        options: dict[str, Any] = {
            "model": self._model,
            "messages": _messages(history, marks),
            **parameters.values,
        }
        output: dict[str, Any] = {}
        if effort := options.pop("reasoning_effort", None):
            output["effort"] = effort
        if request.schema is not None and parameters.response_format:
            schema = anthropic.transform_schema(dict(request.schema))
            output["format"] = {"type": "json_schema", "schema": schema}
        if output:
            options["output_config"] = output
        if request.tools:
            options["tools"] = [tool.model_dump(by_alias=False) for tool in request.tools]
        return options

    def batch_entry(self, custom_id: str, request: Request, parameters: Parameters) -> dict[str, Any]:
        return {"custom_id": custom_id, "params": self._body(request, parameters)}

    async def submit_batch(self, job: BatchJob, entries: Sequence[Any]) -> str:
        with _faults():
            return (await self._client.messages.batches.create(requests=entries)).id

    async def find_batch(self, job: BatchJob) -> list[str]:
        """A batch has no name here, so any recent one of this size may be ours. Its results will tell."""
        found = []
        with _faults():
            async for batch in self._client.messages.batches.list(limit=100):
                later = batch.created_at.timestamp() - job.submitted_at
                if later < -CLOCK_ERROR_SECONDS:  # the newest come first
                    break
                size = sum(count for _, count in batch.request_counts if isinstance(count, int))
                if size == len(job.items) and later < 2 * CLOCK_ERROR_SECONDS:
                    found.append(batch.id)
        return found

    async def batch_results(self, job: BatchJob, job_id: str) -> Mapping[str, Outcome] | None:
        with _faults():
            batch = await self._client.messages.batches.retrieve(job_id)
            if batch.processing_status != "ended":
                return None
            if batch.archived_at or not batch.results_url:
                raise BatchFailed("The provider no longer keeps the batch's results.")
            # The SDK would follow `results_url`, which may lead past a gateway, and take the key there.
            path = f"/v1/messages/batches/{quote(job_id, safe='')}/results"
            response = await self._client.get(
                path, cast_to=httpx2.Response, options={"headers": {"Accept": "application/binary"}}
            )
            lines = json_lines_in(response.content)
            return {line["custom_id"]: outcome_of(_batch_reply, line, job.has_tools) for line in lines}

    async def close(self) -> None:
        await self._client.close()


@contextmanager
def _faults() -> Iterator[None]:
    try:
        with readable():
            yield
    except anthropic.APIStatusError as error:
        raise http_fault(error.status_code, error.response.text, error.response.headers) from None
    except (anthropic.APIConnectionError, httpx2.RequestError) as error:
        raise connection_fault(error) from None


def _batch_reply(line: dict[str, Any], has_tools: bool) -> Reply:
    result = line["result"]
    if result["type"] == "succeeded":
        return _reply(result["message"], has_tools)
    if result["type"] == "errored":
        error = result["error"].get("error", result["error"])
        raise http_fault(_STATUSES.get(error.get("type"), 500), {"error": error}, {})
    raise CallFailed(f"The batch did not answer it: {result['type']}.")


def _messages(history: Sequence[Message], marks: Collection[int] | None) -> list[Any]:
    """The results of parallel calls must share one turn. With no `marks`, not even the prefix has one."""
    turns: list[Any] = []
    for place, message in enumerate(history):
        role, blocks = (
            "assistant" if message.role == "assistant" else "user",
            _blocks(message, marks is not None),
        )
        if marks and place in marks and blocks:
            blocks[-1] |= _CACHED
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += blocks
        else:
            turns.append({"role": role, "content": blocks})
    return turns


def _blocks(message: Message, marks_prefix: bool) -> list[Any]:
    if message.role == "tool":
        result = {"type": "tool_result", "tool_use_id": message.tool_calls[0].id, "content": message.text}
        return [{**result, "is_error": message.is_error}]
    if isinstance(message.opaque, list):
        return list(message.opaque)
    prefix = {"type": "text", "text": message.prefix, **(_CACHED if marks_prefix else {})}
    return _filled([prefix, {"type": "text", "text": message.text}, *map(_call, message.tool_calls)])


def _filled(blocks: list[Any]) -> list[Any]:
    """The API rejects blank text, even a block that it sent itself."""
    return [block for block in blocks if block["type"] != "text" or block["text"].strip()]


def _call(call: ToolCall) -> dict[str, Any]:
    arguments = json.loads(echoed_arguments(call))
    return {"type": "tool_use", "id": call.id, "name": echoed_name(call), "input": arguments}


def _has_calls(content: list[Any]) -> bool:
    return any(block["type"] == "tool_use" for block in content)


def _reply(body: dict[str, Any], has_tools: bool) -> Reply:
    content, ending = body["content"], body.get("stop_reason")
    known: dict[str, Any] = {"model": body.get("model"), "usage": _usage(body.get("usage"))}
    if ending == "schema_enforcement_failed":  # the API says to discard it, and to run none of its calls
        if has_tools:
            return Reply(text="", tool_calls=(unreadable_call("It did not fit the schema."),), **known)
        raise Transient("The reply did not fit the schema, and the server discarded it.")
    if ending not in _ENDINGS and not (ending == "pause_turn" and _has_calls(content)):
        raise bad_ending(ending)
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
        flag=_ENDINGS.get(str(ending)),
        **known,
    )


def _usage(usage: object) -> Usage | None:
    read, written = (
        tokens_at(usage, "cache_read_input_tokens"),
        tokens_at(usage, "cache_creation_input_tokens"),
    )
    fresh = tokens_at(usage, "input_tokens")
    found = Usage(
        input_tokens=None if fresh is None else fresh + (read or 0) + (written or 0),
        cached_tokens=read,
        cache_write_tokens=written,
        output_tokens=tokens_at(usage, "output_tokens"),
        reasoning_tokens=tokens_at(usage, "output_tokens_details", "thinking_tokens"),
    )
    return found if found.input_tokens or found.output_tokens else None  # zeros would make the call free
