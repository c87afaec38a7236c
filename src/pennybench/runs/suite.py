"""What the shared runner needs of any suite: its cases, and a way to store it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pennybench.runs.episodes import Case
from pennybench.runs.manifest import Lane, SuiteIdentity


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
    """Generation settings that a track fixes, so that its runs are comparable."""

    temperature: float | None = None
    max_output_tokens: int | None = None


class Suite(ABC):
    defaults = Defaults()

    @property
    @abstractmethod
    def identity(self) -> SuiteIdentity: ...

    @abstractmethod
    def cases(self, lane: Lane) -> Sequence[Case]:
        """Every case, grouped by prompt prefix. Raises InputError for an unsupported lane."""

    @abstractmethod
    def reference(self, task_id: str) -> str:
        """A right answer, which the fixture provider gives."""

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Write all that the track's `open_suite` needs."""

    @property
    def holds_real_data(self) -> bool:
        return False

    def households(self) -> Sequence[HouseholdKit]:
        return ()
