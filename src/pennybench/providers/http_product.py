"""A product behind a URL."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any
from urllib.parse import quote

import httpx2

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_FILE_BYTES
from pennybench.providers.answer_paths import WHOLE_BODY, walk
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.endings import flag_for
from pennybench.providers.event_streams import EVENT_STREAM, has_frames, streamed_reply
from pennybench.providers.faults import TOO_LARGE, CallFailed, connection_fault
from pennybench.providers.http_faults import http_fault
from pennybench.providers.messages import Provider, Reply, Request, one_prompt
from pennybench.providers.product_replies import product_reply

_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_DONE = re.compile(rb"[\r\n]data: ?\[DONE\][\r\n]")


class HttpProduct(Provider):
    def __init__(self, connection: Connection, access: Access) -> None:
        self._url = connection.url or ""
        self._template = connection.request_template
        self._answer_path = connection.answer_path
        self._setup = connection.setup or ""
        _check_placeholders(self._url, self._template, self._setup)
        self._client = httpx2.AsyncClient(
            headers=access.headers, timeout=None, limits=httpx2.Limits(max_connections=None)
        )

    async def send(self, request: Request) -> Reply:
        payload = request.for_product()
        values = _placeholders(payload)
        body = payload if self._template is None else _filled(self._template, values)
        # By this header, a product that acted and then failed to reply can tell a retry from a new request.
        text, kind = await self._post(self._url, values, body, {"Idempotency-Key": payload["requestId"]})
        if EVENT_STREAM in kind or has_frames(text):
            return streamed_reply(text, self._answer_path)
        return Reply(text=text) if self._answer_path == WHOLE_BODY else _reply_at(self._answer_path, text)

    async def set_up(self, household: dict[str, Any]) -> None:
        await self._post(self._setup, household, household, {})

    async def _post(
        self, url: str, values: Mapping[str, Any], body: Any, headers: Mapping[str, str]
    ) -> tuple[str, str]:
        """The reply's text and its content type."""
        url = _substitute(url, values, lambda text: quote(text, safe=""))
        try:
            async with self._client.stream("POST", url, json=body, headers=headers) as response:
                text = await _read(response)
        except httpx2.RequestError as error:
            raise connection_fault(error) from None
        except httpx2.InvalidURL as error:
            raise CallFailed(f"The URL is unusable once its placeholders are filled: {error}") from None
        if not response.is_success:
            raise http_fault(response.status_code, text, response.headers)
        return text, response.headers.get("Content-Type", "").lower()

    async def close(self) -> None:
        await self._client.aclose()


def _placeholders(payload: Mapping[str, Any]) -> dict[str, Any]:
    bank = payload.get("bank") or {}
    return {**payload, "bank": bank or None, "bankUrl": bank.get("url"), "bankMcpUrl": bank.get("mcpUrl")}


def _check_placeholders(url: str, template: object, setup: str) -> None:
    asked = url + json.dumps(template)
    _require_known("--request-template or --url", asked, _placeholders(one_prompt("", "", "").for_product()))
    _require_known("--setup", setup, ("personaId", "variant"))
    if template is not None and not {"question", "messages"} & set(_PLACEHOLDER.findall(asked)):
        raise InputError(
            '--request-template: it never asks the question. Put "{{question}}" or "{{messages}}" in it.'
        )


def _require_known(flags: str, text: str, known: Collection[str]) -> None:
    if unknown := sorted(set(_PLACEHOLDER.findall(text)).difference(known)):
        names = ", ".join("{{" + name + "}}" for name in known)
        raise InputError(f"{flags}: {{{{{unknown[0]}}}}} is unknown. Use {names}.")


def _filled(template: Any, values: Mapping[str, Any]) -> Any:
    """Substitute into the parsed JSON, not its text, so that quotes in a question cannot break the body."""
    if isinstance(template, dict):
        return {key: _filled(part, values) for key, part in template.items()}
    if isinstance(template, list):
        return [_filled(part, values) for part in template]
    if not isinstance(template, str):
        return template
    whole = _PLACEHOLDER.fullmatch(template)
    return values[whole[1]] if whole else _substitute(template, values, str)


def _substitute(text: str, values: Mapping[str, Any], escape: Callable[[str], str]) -> str:
    def spelled(match: re.Match[str]) -> str:
        value = values[match[1]]
        return escape(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))

    return _PLACEHOLDER.sub(spelled, text)


async def _read(response: httpx2.Response) -> str:
    data = bytearray()
    async for chunk in response.aiter_bytes():
        data += chunk
        if len(data) > MAX_FILE_BYTES:
            raise CallFailed(TOO_LARGE)
        if _DONE.search(data[-len(chunk) - 16 :]):  # a stream may stay open after its last event
            break
    return data.decode(response.encoding or "utf-8", "replace").removeprefix("\ufeff")


def _reply_at(path: str | None, text: str) -> Reply:
    try:
        found = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        raise CallFailed("The reply is not JSON. For plain text, give --answer-path=.") from None
    if not path and isinstance(found, str):
        return Reply(text=found)
    path = path or "answer"
    holder, answer = walk(path, found)
    if answer is None:
        there = f"It has {', '.join(holder)}. " if isinstance(holder, dict) and holder else ""
        raise CallFailed(f"The reply has no {path}. {there}Check --answer-path.")
    if not isinstance(answer, str):
        raise CallFailed(f"The reply's {path} is not text. Check --answer-path.")
    ending = walk("choices.0.finish_reason", found)[1]  # where the product passes on OpenAI's reply
    flag = flag_for(ending) if ending else None
    return product_reply(answer, holder, found).model_copy(update={"flag": flag})
