"""What every provider takes and gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from pennybench.records import Record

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


class Usage(Record):
    """Cached tokens are part of the input, and reasoning tokens part of the output."""

    input_tokens: int | None = None
    cached_tokens: int | None = None
    output_tokens: int | None = None
    reasoning_tokens: int | None = None
    cost_usd: Decimal | None = None  # None where the price is unknown


class Reply(Record):
    """What was delivered. A flagged reply is still the contender's result."""

    text: str
    flag: Flag | None = None
    reasoning: str | None = None
    model: str | None = None  # as the provider named it
    usage: Usage | None = None
    latency_ms: int | None = None
