"""What every provider takes and gives."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from pennybench.base.records import Record

Flag = Literal["cut_off", "refused", "blocked", "empty"]


@dataclass(frozen=True)
class Request:
    """One call. A model is sent `prefix + text`; a product is sent the question and the files."""

    task_id: str
    prefix: str  # shared with other calls, so that a provider can cache it
    text: str
    schema: Mapping[str, Any] | None = None  # JSON Schema of the reply, for structured output
    question: str = ""
    persona_id: str = ""
    files: Mapping[str, str] = field(default_factory=dict)

    @property
    def prompt(self) -> str:
        return self.prefix + self.text

    def for_product(self) -> dict[str, Any]:
        """All that a product sees. The task's id is left out, since it may hint at the answer."""
        return {"question": self.question, "personaId": self.persona_id, "files": dict(self.files)}


class Usage(Record):
    """Cached tokens are part of the input, and reasoning tokens part of the output."""

    input_tokens: int | None = None
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    output_tokens: int | None = None
    reasoning_tokens: int | None = None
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
    """What was delivered. A flagged reply is still the contender's result."""

    text: str
    flag: Flag | None = None
    reasoning: str | None = None
    model: str | None = None  # as the provider named it
    usage: Usage | None = None
    latency_ms: int | None = None
    note: str = ""  # why it is flagged, and what to do about it


class Provider(ABC):
    """One attempt at a call. Retries, time limits and cost belong to `Caller`."""

    @abstractmethod
    async def send(self, request: Request) -> Reply:
        """Raises what `faults` defines, and nothing else."""

    async def close(self) -> None:  # noqa: B027 - most providers hold nothing open
        pass
