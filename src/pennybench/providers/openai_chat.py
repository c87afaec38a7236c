"""OpenAI's Chat Completions, which compatible servers speak too."""

import re
from typing import Any
from urllib.parse import parse_qsl

import openai
import openai.resources.chat  # the client would load it only on first use

from pennybench.base.tools import Tool
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access, is_openai
from pennybench.providers.faults import Transient, connection_fault, http_fault, readable
from pennybench.providers.messages import Flag, Message, Provider, Reply, Request, ToolCall, Usage
from pennybench.providers.parameters import Parameters
from pennybench.providers.schemas import messages_to_send

_FLAGS: dict[str, Flag] = {"length": "cut_off", "content_filter": "blocked"}
_INLINE_REASONING = re.compile(r"\s*<think>(.*?)(?:</think>\s*|\Z)", re.DOTALL)


class OpenAIChat(Provider):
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
        self._create = self._client.chat.completions.with_raw_response.create

    async def send(self, request: Request) -> Reply:
        options: dict[str, Any] = dict(self._parameters.values)
        if request.schema is not None and (kind := self._parameters.response_format):
            options["response_format"] = {"type": kind}
            if kind == "json_schema":
                schema = {"name": "reply", "strict": True, "schema": dict(request.schema)}
                options["response_format"]["json_schema"] = schema
        if request.tools:
            options["tools"] = list(map(_tool, request.tools))
        try:
            raw = await self._create(
                model=self._model,
                messages=list(map(_message, messages_to_send(request, self._parameters))),
                extra_headers=self._headers,
                **options,
            )
        except openai.APIStatusError as error:
            raise http_fault(error.status_code, error.response.text, error.response.headers) from None
        except openai.APIConnectionError as error:
            raise connection_fault(error) from None
        with readable():
            return _reply(raw.http_response.json())

    async def close(self) -> None:
        await self._client.close()


def _tool(tool: Tool) -> dict[str, Any]:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
    return {"type": "function", "function": function}


def _message(message: Message) -> Any:
    answering = {"tool_call_id": message.tool_calls[0].id} if message.role == "tool" else {}
    return message.opaque or {"role": message.role, "content": message.prefix + message.text, **answering}


def _reply(body: dict[str, Any]) -> Reply:
    choice = (body.get("choices") or [{}])[0]
    # Gateways report an upstream failure in the body of an HTTP 200.
    if error := body.get("error") or choice.get("error"):
        code = error.get("code") if isinstance(error, dict) else None
        raise http_fault(code if isinstance(code, int) and code >= 400 else 502, error, {})
    if choice.get("finish_reason") in ("error", "abort"):
        raise Transient("The server failed while it was writing the reply.")
    flag = _FLAGS.get(choice.get("finish_reason") or "")
    message = choice.get("message") or {} if flag else choice["message"]
    text = message.get("content") or ""
    if isinstance(text, list):
        text = "".join(part["text"] for part in text if part.get("type") == "text")
    reasoning = message.get("reasoning_content") or message.get("reasoning")
    if inline := _INLINE_REASONING.match(text):
        reasoning, text = reasoning or inline[1].strip(), text[inline.end() :]
    if message.get("refusal"):
        flag, text = "refused", text or message["refusal"]
    calls = [
        ToolCall(id=call["id"], name=call["function"]["name"], arguments=call["function"]["arguments"])
        for call in message.get("tool_calls") or ()
    ]
    return Reply(
        text=text,
        tool_calls=tuple(calls),
        opaque=message if calls else None,
        flag=flag,
        reasoning=reasoning if isinstance(reasoning, str) else None,
        model=body.get("model"),
        usage=_usage(body["usage"]) if body.get("usage") else None,
    )


def _usage(usage: dict[str, Any]) -> Usage:
    read = usage.get("prompt_tokens_details") or {}
    return Usage(
        input_tokens=usage.get("prompt_tokens"),
        cached_tokens=read.get("cached_tokens"),
        cache_write_tokens=read.get("cache_write_tokens"),
        output_tokens=usage.get("completion_tokens"),
        reasoning_tokens=(usage.get("completion_tokens_details") or {}).get("reasoning_tokens"),
    )
