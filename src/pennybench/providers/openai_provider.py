"""OpenAI and compatible servers: the client, the choice between its two APIs, and its batches."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qsl

import openai
import openai.resources.chat  # the client would load it only on first use

from pennybench.providers import openai_chat, openai_responses
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access, is_openai
from pennybench.providers.faults import (
    BatchFailed,
    BatchTooLarge,
    CallFailed,
    QueueFull,
    Rejected,
    RunStopped,
    connection_fault,
    readable,
)
from pennybench.providers.http_faults import http_fault
from pennybench.providers.messages import Reply, Request
from pennybench.providers.model import (
    CLOCK_ERROR_SECONDS,
    BatchJob,
    Model,
    Outcome,
    json_lines_in,
    outcome_of,
)
from pennybench.providers.parameters import POINTS_TO_RESPONSES, Parameters

_ENDED = ("completed", "failed", "expired", "cancelled")
_LIMITS = {
    "token_limit_exceeded": QueueFull,
    "request_limit_exceeded": QueueFull,
    "too_many_tasks": BatchTooLarge,
}


class OpenAIProvider(Model):
    most_batch_requests = 50_000
    most_batch_bytes = 190_000_000

    def __init__(self, connection: Connection, access: Access) -> None:
        self._model = connection.name
        address, _, query = (access.base_url or "").partition("?")
        self._client = openai.AsyncOpenAI(
            # Given no key, the SDK would find OpenAI's in the environment and send that.
            api_key=access.key or "none",
            base_url=address or None,
            default_query=dict(parse_qsl(query)),
            max_retries=0,
            timeout=None,
        )
        withheld = [] if access.key else ["Authorization"]
        if not is_openai(access.base_url):
            withheld += ["OpenAI-Organization", "OpenAI-Project"]
        self._headers = dict.fromkeys(withheld, openai.omit)
        self._chat = self._client.chat.completions.with_raw_response.create

    async def send(self, request: Request, parameters: Parameters) -> Reply:
        by_responses = bool(request.tools) and parameters.tools_by_responses
        api = openai_responses if by_responses else openai_chat
        create: Any = self._client.responses.with_raw_response.create if by_responses else self._chat
        body = api.body(request, parameters)
        try:
            with _faults():
                raw = await create(model=self._model, extra_headers=self._headers, **body)
                reply: Reply = api.reply(raw.http_response.json())
                return reply
        except RunStopped as refusal:  # a 404 may only mean that the tools belong in the other API
            if request.tools and not by_responses and POINTS_TO_RESPONSES.search(str(refusal)):
                raise Rejected(str(refusal)) from None
            raise

    def batch_entry(self, custom_id: str, request: Request, parameters: Parameters) -> dict[str, Any]:
        by_responses = bool(request.tools) and parameters.tools_by_responses
        api, url = (
            (openai_responses, "/v1/responses") if by_responses else (openai_chat, "/v1/chat/completions")
        )
        return {
            "custom_id": custom_id,
            "method": "POST",
            "url": url,
            "body": {"model": self._model, **api.body(request, parameters)},
        }

    async def submit_batch(self, job: BatchJob, entries: Sequence[dict[str, Any]]) -> str:
        lines = "".join(json.dumps(entry) + "\n" for entry in entries).encode()
        with _faults():
            file = await self._client.files.create(
                file=(f"{job.tag}.jsonl", lines), purpose="batch", extra_headers=self._headers
            )
            batch = await self._client.batches.create(
                input_file_id=file.id,
                endpoint=entries[0]["url"],
                completion_window="24h",
                metadata={"pennybench": job.tag},
                extra_headers=self._headers,
            )
            return batch.id

    async def find_batch(self, job: BatchJob) -> list[str]:
        with _faults():
            async for batch in self._client.batches.list(limit=100, extra_headers=self._headers):
                if (batch.metadata or {}).get("pennybench") == job.tag:
                    return [batch.id]
                if batch.created_at < job.submitted_at - CLOCK_ERROR_SECONDS:  # the newest come first
                    break
        return []

    async def batch_results(self, job: BatchJob, job_id: str) -> Mapping[str, Outcome] | None:
        with _faults():
            batch = await self._client.batches.retrieve(job_id, extra_headers=self._headers)
            if batch.status not in _ENDED:
                return None
            if not (batch.output_file_id or batch.error_file_id):
                errors = (batch.errors and batch.errors.data) or []
                kind = next((_LIMITS[error.code] for error in errors if error.code in _LIMITS), BatchFailed)
                raise kind(f"The batch gave no results: {errors[0].message if errors else batch.status}")
            results: dict[str, Outcome] = {}
            for file_id in filter(None, (batch.error_file_id, batch.output_file_id)):
                content = await self._client.files.content(file_id, extra_headers=self._headers)
                results |= {
                    line["custom_id"]: outcome_of(_batch_reply, line)
                    for line in json_lines_in(content.content)
                }
            return results

    async def close(self) -> None:
        await self._client.close()


def _batch_reply(line: dict[str, Any]) -> Reply:
    if not (response := line.get("response")):
        raise CallFailed(f"The batch did not answer it: {line['error'].get('message') or line['error']}")
    if response["status_code"] != 200:
        raise http_fault(response["status_code"], response["body"], {})
    return (
        openai_responses.reply(response["body"])
        if "output" in response["body"]
        else openai_chat.reply(response["body"])
    )


@contextmanager
def _faults() -> Iterator[None]:
    try:
        with readable():
            yield
    except openai.APIStatusError as error:
        raise http_fault(error.status_code, error.response.text, error.response.headers) from None
    except openai.APIConnectionError as error:
        raise connection_fault(error) from None
