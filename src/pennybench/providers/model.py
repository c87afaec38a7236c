"""What a hosted model's API must do: one call, and batches of them."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, ClassVar

from pydantic import Field

from pennybench.base.records import Record
from pennybench.providers.faults import CallFailed, RunStopped, Transient, readable
from pennybench.providers.messages import Reply, Request
from pennybench.providers.parameters import Parameters

Outcome = Reply | CallFailed | RunStopped

_Name = Annotated[str, Field(pattern=r"^[a-z0-9]{1,40}$")]  # it becomes a file's name

CLOCK_ERROR_SECONDS = 3600  # how far our clock may be from the provider's


class BatchJob(Record):
    """It is stored before it is submitted, and again once the provider has given it an id."""

    tag: _Name
    items: tuple[_Name, ...]
    has_tools: bool
    asked: Parameters
    sent: Parameters  # without what the server refused
    submitted_at: float  # seconds since 1970
    id: str | None = None

    def custom_id(self, item: str) -> str:
        return f"{self.tag}-{item}"


class Model(ABC):
    """Each method makes one attempt, and raises only the exceptions defined in `faults.py`."""

    most_batch_requests: ClassVar[int]
    most_batch_bytes: ClassVar[int]

    @abstractmethod
    async def send(self, request: Request, parameters: Parameters) -> Reply: ...

    @abstractmethod
    def batch_entry(self, custom_id: str, request: Request, parameters: Parameters) -> dict[str, Any]:
        """One request as the batch API takes it."""

    @abstractmethod
    async def submit_batch(self, job: BatchJob, entries: Sequence[dict[str, Any]]) -> str | None:
        """The provider's id for it, if its reply holds one."""

    @abstractmethod
    async def find_batch(self, job: BatchJob) -> list[str]:
        """The ids that may be this job's, after a submission whose reply was lost."""

    @abstractmethod
    async def batch_results(self, job: BatchJob, job_id: str) -> Mapping[str, Outcome] | None:
        """By custom id, or None until the job has ended. Raises BatchFailed if it ended with no results."""

    @abstractmethod
    async def close(self) -> None: ...


def outcome_of(read: Callable[..., Reply], *arguments: Any) -> Outcome:
    """So that one bad result costs no other in its batch."""
    try:
        with readable():
            return read(*arguments)
    except (CallFailed, RunStopped) as fault:
        return fault


def json_lines_in(content: bytes) -> list[dict[str, Any]]:
    """A file of results. A line that cannot be read leaves its own request without a result, and no other."""
    lines = []
    for line in content.splitlines():
        with suppress(ValueError, RecursionError):
            if isinstance(found := json.loads(line), dict) and isinstance(found.get("custom_id"), str):
                lines.append(found)
    if content.strip() and not lines:  # such as a proxy's page
        raise Transient("The file of results is not in the expected form.")
    return lines
