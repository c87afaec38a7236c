"""What a track supplies to the shared runner: cases, a way to store them, and a grader."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pennybench.runs.manifest import Lane, SuiteIdentity

if TYPE_CHECKING:
    from pennybench.runs.folder import RunFolder
    from pennybench.runs.results import Results


@dataclass(frozen=True)
class Case:
    """One thing to ask. It holds nothing of the rubric or the key."""

    task_id: str
    persona_id: str  # empty outside the advice track
    domain: str
    question: str  # what a person pastes into a product
    prefix: str  # the start of the prompt, shared with neighbouring cases
    text: str

    @property
    def prompt(self) -> str:
        return self.prefix + self.text


@dataclass(frozen=True)
class HouseholdKit:
    """All that a product needs in order to be loaded with one household."""

    persona_id: str
    name: str
    files: Mapping[str, str]  # relative name to text
    memories: Sequence[str]
    control_totals: Sequence[tuple[str, str]]  # what to look up in the product, and our figure


@dataclass(frozen=True)
class Defaults:
    """Generation settings that a track fixes, so that its runs compare."""

    temperature: float | None = None
    max_output_tokens: int | None = None


@dataclass(frozen=True)
class Problem:
    place: str
    message: str
    level: Literal["error", "warning"] = "error"


@dataclass(frozen=True)
class ScoreOptions:
    """The advice track's choices. Other tracks refuse any that is set."""

    facts: Path | None = None
    policy: str | None = None
    judges: tuple[str, ...] = ()


class Suite(ABC):
    defaults = Defaults()

    @property
    @abstractmethod
    def identity(self) -> SuiteIdentity: ...

    @abstractmethod
    def cases(self, lane: Lane) -> Sequence[Case]:
        """Every case, with those that share a prefix side by side. Refuses a lane that has no meaning."""

    @abstractmethod
    def reference(self, task_id: str) -> str:
        """A right answer, which the fixture provider gives."""

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Write all that the track's `open_suite` needs."""

    @abstractmethod
    def score(self, run: RunFolder, options: ScoreOptions) -> Results:
        """Grade the run's evidence. It writes nothing, calls nothing and reads no clock."""

    @abstractmethod
    def problems(self) -> Sequence[Problem]:
        """What `validate` reports."""

    def require_sound(self) -> None:  # noqa: B027
        """Called before a run is made. Refuses a suite whose scores would be wrong without looking it."""

    @property
    def holds_real_data(self) -> bool:
        return False

    def households(self) -> Sequence[HouseholdKit]:
        return ()
