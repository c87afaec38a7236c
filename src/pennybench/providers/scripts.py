"""Contenders that need no model. A script yields each tool call or message, and is sent the answer."""

import json
from collections.abc import Callable, Generator
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from pennybench.providers.messages import Message, Reply, Request, ToolCall

T = TypeVar("T")


class Call(NamedTuple):
    tool: str
    arguments: dict[str, Any]


Steps = Generator[Call | str, Message, T]
Script = Callable[[str], Steps[object]]  # takes the person's first message


def use(tool: str, **arguments: Any) -> Steps[dict[str, Any]]:
    """The tool's result. A refusal is `{"error": its text}`."""
    result = yield Call(tool, arguments)
    return {"error": result.text} if result.is_error else json.loads(result.text, parse_float=Decimal)


def say(text: str) -> Steps[str]:
    """The person's answer."""
    return (yield text).text


def reply_of(steps: Steps[object], answer: Message | None, number: int) -> Reply:
    """The script's next step, given the answer to its last. One that has ended has nothing to add."""
    try:
        step = next(steps) if answer is None else steps.send(answer)
    except StopIteration:
        return Reply(text="I have nothing to add.")
    if isinstance(step, str):
        return Reply(text=step)
    call = ToolCall(id=f"call{number}", name=step.tool, arguments=json.dumps(step.arguments, default=str))
    return Reply(text="", tool_calls=(call,))


def next_reply(script: Script, request: Request) -> Reply:
    """Plays the script from its start, so that it can go on with an episode that was interrupted."""
    first, *later = (message for message in request.messages if message.role != "assistant")
    steps = script(first.text)
    return [reply_of(steps, answer, number) for number, answer in enumerate([None, *later], 1)][-1]
