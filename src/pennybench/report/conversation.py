"""The steps of a conversation, as `explain` and the report list them."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pennybench.base.records import Record
from pennybench.providers.messages import Message
from pennybench.runs.results import Row
from pennybench.text.wording import counted, dollars


class Step(Record):
    role: Literal["user", "assistant", "tool"]
    text: str  # for a tool, its result
    tool: str | None = None
    arguments: str | None = None
    is_error: bool = False


def steps_of(messages: Sequence[Message]) -> Iterator[Step]:
    """A call stands with its result. One that has none was past the limit."""
    for message in messages:
        if message.role == "tool":
            call = message.tool_calls[0]
            yield Step(
                role="tool",
                text=message.text,
                tool=call.name,
                arguments=call.arguments,
                is_error=message.is_error,
            )
        elif message.text or not message.tool_calls:
            yield Step(role=message.role, text=message.text)
    for call in messages[-1].tool_calls if messages and messages[-1].role == "assistant" else ():
        yield Step(
            role="tool",
            text="Not made: past --max-steps.",
            tool=call.name,
            arguments=call.arguments,
            is_error=True,
        )


def usage_line(row: Row) -> str:
    """Such as "5 tool calls, 9,200 tokens in, 640 out, $0.0294". Empty where nothing is known."""
    parts = (
        row.tool_calls is not None and counted(row.tool_calls, "tool call"),
        row.input_tokens is not None and f"{row.input_tokens:,} tokens in",
        row.output_tokens is not None and f"{row.output_tokens:,} out",
        bool(row.cost_usd) and dollars(row.cost_usd),
    )
    return ", ".join(part for part in parts if part)
