"""The stored records of an answer (a capture) and of a call that failed."""

from typing import Annotated, Literal, NamedTuple

from pydantic import ConfigDict, Field, JsonValue, field_validator

from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.base.records import Record
from pennybench.providers.messages import Flag, Usage
from pennybench.runs.manifest import Lane
from pennybench.text.reasoning import split_reasoning


class Slot(NamedTuple):
    """Identifies one answer in a run: a task and a repeat number."""

    task_id: str
    repeat: int = 1

    def __str__(self) -> str:
        return self.task_id if self.repeat == 1 else f"{self.task_id}.r{self.repeat}"


class SlotRecord(Record):
    task_id: str
    repeat: int = Field(default=1, ge=1)

    @property
    def slot(self) -> Slot:
        return Slot(self.task_id, self.repeat)


class Capture(SlotRecord):
    # People and their scripts add fields of their own, which are kept.
    model_config = ConfigDict(extra="allow")

    persona_id: str = ""
    provider: str
    mode: Lane
    response: str = Field(max_length=MAX_ANSWER_CHARS)
    earlier_responses: tuple[Annotated[str, Field(max_length=MAX_ANSWER_CHARS)], ...] = ()  # in a dialogue
    captured_at: str | None = None
    latency_ms: int | None = Field(default=None, ge=0)
    usage: Usage | None = None
    notes: str = ""
    flag: Flag | None = None
    exclude_reason: str = ""  # typed in by the person capturing; see Evidence.exclusions
    reasoning: str | None = None
    model: str | None = None
    healed_at: str | None = None
    trace_id: str | None = None  # a product's own, and so is `metadata`
    metadata: JsonValue = None

    @field_validator("captured_at", "latency_ms", "flag", mode="before")
    @classmethod
    def _blank_is_unknown(cls, value: object) -> object:
        return None if value == "" else value

    @property
    def responses(self) -> tuple[str, ...]:
        """One for each turn. `response` is the last."""
        return *self.earlier_responses, self.response

    def without_reasoning(self) -> "Capture":
        """For a paste, or an answer that an earlier release stored, with reasoning left in its text."""
        answers, thoughts = zip(*map(split_reasoning, self.responses), strict=True)
        if answers == self.responses:
            return self
        changes = {
            "response": answers[-1],
            "earlier_responses": answers[:-1],
            "reasoning": self.reasoning or "\n\n".join(filter(None, thoughts)) or None,
            "flag": self.flag or (None if all(answers) else "empty"),
        }
        return self.model_copy(update=changes)

    @property
    def whole_text(self) -> str:
        return "\n\n".join(self.responses)

    @property
    def delivered(self) -> bool:
        """False for a template that nobody has filled in. An empty reply carries a flag."""
        return bool(self.whole_text.strip()) or self.flag is not None


class ErroredCase(SlotRecord):
    message: str
    failed_at: str


class Hole(SlotRecord):
    """A slot that has no score. It is never counted as zero."""

    reason: Literal["missing", "errored", "unjudged", "stale"]
    detail: str = ""
