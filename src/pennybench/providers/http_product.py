"""A product behind a URL."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote

import httpx2

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_FILE_BYTES
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.faults import TOO_LARGE, CallFailed, connection_fault, http_fault
from pennybench.providers.messages import Provider, Reply, Request, one_prompt

_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_WHOLE_BODY = "."


class HttpProduct(Provider):
    def __init__(self, connection: Connection, access: Access) -> None:
        self._url = connection.url or ""
        self._template = connection.request_template
        self._answer_path = connection.answer_path or "answer"
        _check_placeholders(self._url, self._template)
        self._client = httpx2.AsyncClient(
            headers=access.headers, timeout=None, limits=httpx2.Limits(max_connections=None)
        )

    async def send(self, request: Request) -> Reply:
        values = request.for_product()
        url = _substitute(self._url, values, lambda text: quote(text, safe=""))
        body = values if self._template is None else _filled(self._template, values)
        try:
            async with self._client.stream("POST", url, json=body) as response:
                text = await _read(response)
        except httpx2.RequestError as error:
            raise connection_fault(error) from None
        if not response.is_success:
            raise http_fault(response.status_code, text, response.headers)
        return Reply(text=text if self._answer_path == _WHOLE_BODY else _answer_at(self._answer_path, text))

    async def close(self) -> None:
        await self._client.aclose()


def _check_placeholders(url: str, template: object) -> None:
    known = one_prompt("", "", "").for_product()
    used = set(_PLACEHOLDER.findall(url + json.dumps(template)))
    if unknown := sorted(used - known.keys()):
        names = ", ".join("{{" + name + "}}" for name in known)
        raise InputError(f"--request-template or --url: {{{{{unknown[0]}}}}} is unknown. Use {names}.")
    if template is not None and "question" not in used:
        raise InputError('--request-template: it never asks the question. Put "{{question}}" in it.')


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
    return data.decode(response.encoding or "utf-8", "replace").removeprefix("\ufeff")


def _answer_at(path: str, text: str) -> str:
    try:
        found = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        raise CallFailed("The reply is not JSON. For plain text, give --answer-path=.") from None
    try:
        for step in re.findall(r"[^.\[\]]+", path.removeprefix("$")):
            found = found[int(step) if isinstance(found, list) else step]
    except (LookupError, TypeError, ValueError):
        there = f"It has {', '.join(found)}. " if isinstance(found, dict) and found else ""
        raise CallFailed(f"The reply has no {path}. {there}Check --answer-path.") from None
    if not isinstance(found, str):
        raise CallFailed(f"The reply's {path} is not text. Check --answer-path.")
    return found
