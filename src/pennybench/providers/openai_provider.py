"""OpenAI and compatible servers: the client, and the choice between its two APIs."""

import re
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qsl

import openai
import openai.resources.chat  # the client would load it only on first use

from pennybench.providers import openai_chat, openai_responses
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access, is_openai
from pennybench.providers.faults import Rejected, RunStopped, connection_fault, http_fault, readable
from pennybench.providers.messages import Provider, Reply, Request
from pennybench.providers.parameters import Parameters

_POINTS_TO_RESPONSES = re.compile(r"/responses\b|\bresponses\W{1,2}(api|endpoint)", re.IGNORECASE)
_SWITCHED = "Requests with tools went to the Responses API, since Chat Completions refused them."


class OpenAIProvider(Provider):
    def __init__(self, connection: Connection, access: Access, parameters: Parameters) -> None:
        self._model = connection.name
        self._parameters = parameters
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
        # OpenAI's newer models take tools only through Responses, which few compatible servers have.
        self._tools_need_responses = is_openai(access.base_url)
        self._chat = self._client.chat.completions.with_raw_response.create

    async def send(self, request: Request) -> Reply:
        if request.tools and self._tools_need_responses:
            return await self._by_responses(request)
        try:
            return await self._by_chat(request)
        except (Rejected, RunStopped) as refusal:
            if not (request.tools and _POINTS_TO_RESPONSES.search(str(refusal))):
                raise
        if not self._tools_need_responses:  # a call in flight with this one may have switched already
            self._tools_need_responses = True
            self._parameters.deviations.append(_SWITCHED)
        return await self._by_responses(request)

    async def _by_chat(self, request: Request) -> Reply:
        return await self._post(self._chat, openai_chat.body(request, self._parameters), openai_chat.reply)

    async def _by_responses(self, request: Request) -> Reply:
        create = self._client.responses.with_raw_response.create
        body = openai_responses.body(request, self._parameters)
        return await self._post(create, body, openai_responses.reply)

    async def _post(
        self, create: Callable[..., Awaitable[Any]], body: dict[str, Any], read: Callable[[Any], Reply]
    ) -> Reply:
        try:
            raw = await create(model=self._model, extra_headers=self._headers, **body)
        except openai.APIStatusError as error:
            raise http_fault(error.status_code, error.response.text, error.response.headers) from None
        except openai.APIConnectionError as error:
            raise connection_fault(error) from None
        with readable():
            return read(raw.http_response.json())

    async def close(self) -> None:
        await self._client.close()
