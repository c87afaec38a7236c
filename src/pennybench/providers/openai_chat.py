"""The request and the reply of OpenAI's Chat Completions, which compatible servers speak too."""

from collections.abc import Iterator, Sequence
from typing import Any

from pennybench.base.records import content_hash
from pennybench.base.tools import Tool
from pennybench.providers.endings import flag_for
from pennybench.providers.http_faults import http_fault
from pennybench.providers.messages import Message, Reply, Request, ToolCall, Usage
from pennybench.providers.parameters import Parameters
from pennybench.providers.schemas import messages_to_send
from pennybench.providers.turns import (
    cache_marks,
    echoed_arguments,
    echoed_name,
    history_for,
    opaque_turn,
    read_call,
    result_text,
)
from pennybench.providers.usage_figures import tokens_at

_BREAKPOINT = {"prompt_cache_breakpoint": {"mode": "explicit"}}


def body(request: Request, parameters: Parameters) -> dict[str, Any]:
    options: dict[str, Any] = dict(parameters.values)
    if request.schema is not None and (kind := parameters.response_format):
        options["response_format"] = {"type": kind}
        if kind == "json_schema":
            schema = {"name": "reply", "strict": True, "schema": dict(request.schema)}
            options["response_format"]["json_schema"] = schema
    if request.tools:
        options["tools"] = list(map(_tool, request.tools))
    history = list(history_for("openai-chat", messages_to_send(request, parameters)))
    messages = [_message(*marked) for marked in with_content(history, request, parameters, "text")]
    return {"messages": messages, **options, **cache_options(request, parameters)}


def cache_options(request: Request, parameters: Parameters) -> dict[str, Any]:
    """The key sends one prefix to one cache. The mode keeps unshared text from being written."""
    if not parameters.cache_marks:
        return {}
    return {
        "prompt_cache_key": content_hash(request.prefix)[:32],
        "prompt_cache_options": {"mode": "explicit"},
    }


def with_content(
    history: Sequence[Message], request: Request, parameters: Parameters, kind: str
) -> Iterator[tuple[Message, Any]]:
    """Each message with its content: plain text, or else parts of this kind that carry the cache's marks."""
    marks = cache_marks(request, history)
    for place, message in enumerate(history):
        text = result_text(message) if message.role == "tool" else message.text
        if message.role == "assistant" or not parameters.cache_marks:
            yield message, message.prefix + text
        else:
            parts = ((message.prefix, True), (text, place in marks))
            yield (
                message,
                [
                    {"type": kind, "text": words, **(_BREAKPOINT if is_marked else {})}
                    for words, is_marked in parts
                    if words
                ],
            )


def _tool(tool: Tool) -> dict[str, Any]:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
    return {"type": "function", "function": function}


def _message(message: Message, content: Any) -> Any:
    if message.role == "tool":
        return {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": content}
    if message.tool_calls:
        calls = list(map(_call, message.tool_calls))
        return message.opaque or {"role": "assistant", "content": message.text or None, "tool_calls": calls}
    return {"role": message.role, "content": content}


def _call(call: ToolCall) -> dict[str, Any]:
    function = {"name": echoed_name(call), "arguments": echoed_arguments(call)}
    return {"id": call.id, "type": "function", "function": function}


def reply(body: dict[str, Any]) -> Reply:
    choice = (body.get("choices") or [{}])[0]
    # Gateways report an upstream failure in the body of an HTTP 200.
    if error := body.get("error") or choice.get("error"):
        code = error.get("code") if isinstance(error, dict) else None
        raise http_fault(code if isinstance(code, int) and code >= 400 else 502, error, {})
    # Some small servers give no finish reason at all.
    flag = flag_for(choice.get("finish_reason", "stop"), choice.get("native_finish_reason"))
    message = choice.get("message") or {} if flag else choice["message"]
    text = message.get("content") or ""
    reasoning = message.get("reasoning_content") or message.get("reasoning")
    if isinstance(text, list):
        reasoning = reasoning or "".join(map(_thinking_in, text))
        text = "".join(part["text"] for part in text if part.get("type") == "text")
    if message.get("refusal"):
        flag, text = "refused", text or message["refusal"]
    calls: list[ToolCall] = []
    echoes = []
    for sent in message.get("tool_calls") or ():
        function = sent.get("function") or {}
        calls.append(read_call(sent.get("id"), function.get("name"), function.get("arguments", {}), calls))
        echoes.append(sent | _call(calls[-1]))
    # Other fields go back too: some servers keep their reasoning or a signature in them.
    turn = {name: value for name, value in message.items() if value is not None}
    turn |= {"role": "assistant", "content": message.get("content") or None, "tool_calls": echoes}
    return Reply(
        text=text,
        tool_calls=tuple(calls),
        opaque=opaque_turn("openai-chat", turn) if calls else None,
        flag=flag,
        reasoning=reasoning if isinstance(reasoning, str) else None,
        model=body.get("model"),
        usage=read_usage(body.get("usage"), "prompt", "completion"),
    )


def _thinking_in(part: dict[str, Any]) -> str:
    """Mistral's thinking is a list of parts of its own."""
    thinking = part.get("thinking") or ""
    if isinstance(thinking, list):
        return "".join(str(one.get("text", "")) for one in thinking if isinstance(one, dict))
    return str(thinking)


def read_usage(usage: object, sent: str, written: str) -> Usage | None:
    """OpenAI's two APIs differ only in their words for the tokens that were sent and written."""
    read, output = tokens_at(usage, f"{sent}_tokens"), tokens_at(usage, f"{written}_tokens")
    reasoning = tokens_at(usage, "reasoning_tokens") or tokens_at(
        usage, f"{written}_tokens_details", "reasoning_tokens"
    )
    cached = tokens_at(usage, f"{sent}_tokens_details", "cached_tokens")
    if not (read or output):  # a server that counts nothing sends zeros, which would make its calls free
        return None
    if output is not None:
        # Some servers count reasoning beside the output, or only in the total.
        output += reasoning if reasoning and reasoning > output else 0
        if read and read >= (cached or 0):
            output = max(output, (tokens_at(usage, "total_tokens") or 0) - read)
    return Usage(
        input_tokens=read,
        cached_tokens=cached,
        cache_write_tokens=tokens_at(usage, f"{sent}_tokens_details", "cache_write_tokens"),
        output_tokens=output,
        reasoning_tokens=reasoning,
    )
