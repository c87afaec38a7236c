"""What every provider takes and gives: a conversation so far, and the next reply."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, Literal

from pydantic import JsonValue

from pennybench.base.records import Record, content_hash
from pennybench.base.tools import Tool

Flag = Literal["cut_off", "refused", "blocked", "empty", "out_of_steps", "out_of_context"]
ProductFunction = Callable[[dict[str, Any]], object]  # takes `Request.for_product()`


class ToolCall(Record):
    id: str
    name: str
    arguments: str  # JSON as the model wrote it, which may be malformed


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant", "tool"]
    text: str
    prefix: str = ""  # goes before `text`. Other requests share it, so providers can cache it.
    opaque: JsonValue = None  # see `Reply.opaque`
    tool_calls: Sequence[ToolCall] = ()  # an assistant's calls, or the call that a tool message answers
    is_error: bool = False  # of a tool's result


@dataclass(frozen=True)
class Request:
    """One call. A model is sent the messages; a product is sent the last of them, and the files."""

    task_id: str
    messages: Sequence[Message]
    tools: Sequence[Tool] = ()
    schema: Mapping[str, Any] | None = None  # JSON Schema of the reply, for structured output
    persona_id: str = ""
    files: Mapping[str, str] = field(default_factory=dict)
    conversation_id: str = ""
    variant: int | None = None
    bank: Mapping[str, str] | None = None  # `url` and `mcpUrl`, where a product calls the tools itself

    @property
    def prefix(self) -> str:
        return self.messages[0].prefix

    @property
    def text(self) -> str:
        """All that follows the prefix."""
        return "".join(message.text for message in self.messages)

    @property
    def prompt(self) -> str:
        return self.prefix + self.text

    def ending_with(self, text: str) -> "Request":
        *earlier, last = self.messages
        return replace(self, messages=(*earlier, replace(last, text=last.text + text)))

    @property
    def turn(self) -> int:
        """How many times the person has spoken."""
        return sum(message.role == "user" for message in self.messages)

    def for_product(self) -> dict[str, Any]:
        """All that a product sees. The task's id is left out, since it may hint at the answer."""
        spoken = [
            {"role": one.role, "content": one.prefix + one.text}
            for one in self.messages
            if not one.tool_calls
        ]
        return {
            "question": spoken[-1]["content"],
            "personaId": self.persona_id,
            "files": dict(self.files),
            "messages": spoken,
            "conversationId": self.conversation_id,
            "requestId": content_hash(self.conversation_id, self.turn)[:32],
            "variant": self.variant,
            **({"bank": dict(self.bank)} if self.bank else {}),
        }


def one_prompt(task_id: str, prefix: str, text: str, **details: Any) -> Request:
    return Request(task_id, [Message("user", text, prefix)], **details)


class Usage(Record):
    """Cached tokens are part of the input, and reasoning tokens part of the output."""

    input_tokens: int | None = None
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    output_tokens: int | None = None
    reasoning_tokens: int | None = None
    tool_calls: int | None = None
    cost_usd: Decimal | None = None  # None where the price is unknown


def total_usage(usages: Iterable[Usage | None]) -> Usage:
    """The sum of several calls. One unknown cost makes the total cost unknown."""
    parts = [usage or Usage() for usage in usages]
    totals = {}
    for name in Usage.model_fields:
        known = [value for part in parts if (value := getattr(part, name)) is not None]
        if known and (name != "cost_usd" or len(known) == len(parts)):
            totals[name] = sum(known)
    return Usage(**totals)


class Reply(Record):
    """A reply that arrived. One that is flagged (cut off, refused and so on) still counts as the answer."""

    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    # The turn in the provider's own form. It is sent back unchanged, as thinking signatures must be.
    opaque: JsonValue = None
    flag: Flag | None = None
    reasoning: str | None = None
    model: str | None = None  # as the provider named it
    usage: Usage | None = None
    latency_ms: int | None = None
    trace_id: str | None = None  # a product's own, and so is `metadata`
    metadata: JsonValue = None
    note: str = ""  # why it is flagged, and what to do about it


class Provider(ABC):
    """A product, or a script. It makes one attempt. Retries, time limits and cost belong to `Caller`."""

    @abstractmethod
    async def send(self, request: Request) -> Reply:
        """Raises only the exceptions defined in `faults.py`."""

    async def set_up(self, household: dict[str, Any]) -> None:
        """Call a product's `--setup`. It raises as `send` does."""
        raise NotImplementedError

    async def close(self) -> None:  # noqa: B027 - most providers hold nothing open
        pass
