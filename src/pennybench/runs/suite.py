"""What the shared runner needs of any suite: its cases, and a way to store it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.records import content_hash
from pennybench.providers.messages import Reply, Request
from pennybench.runs.episodes import Case
from pennybench.runs.manifest import Lane, Manifest, SuiteIdentity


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
    only_lane: Lane | None = None

    @property
    @abstractmethod
    def identity(self) -> SuiteIdentity: ...

    @abstractmethod
    def cases(self, lane: Lane) -> Sequence[Case]:
        """Every case, grouped by prompt prefix. Raises InputError for an unsupported lane."""

    @abstractmethod
    def reference(self, task_id: str) -> str:
        """A right answer, which the fixture provider gives."""

    def reference_reply(self, request: Request) -> Reply:
        """The fixture's next step in a conversation."""
        return Reply(text=self.reference(request.task_id))

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Write all that the track's `open_suite` needs."""

    def asked_hashes(self, lane: Lane) -> dict[str, str]:
        """For each task, a hash of all that its answer depends on: the prompt, and any data behind tools."""
        version, of_prefix = self.identity.template_version, cache(content_hash)
        return {
            case.task_id: content_hash(version, of_prefix(case.prefix), case.text, case.follow_ups)
            for case in self.cases(lane)
        }

    def rubric_hashes(self) -> dict[str, str]:
        """For each task, a hash of how an answer to it is graded."""
        return {
            case.task_id: content_hash(self.reference(case.task_id)) for case in self.cases("product_capture")
        }

    def lane_for(self, asked: Lane | None, usual: Lane) -> Lane:
        if self.only_lane and asked not in (None, self.only_lane):
            raise InputError(
                f"The {self.identity.track} track has only the {self.only_lane} lane. Drop --mode."
            )
        return self.only_lane or asked or usual

    @property
    def holds_real_data(self) -> bool:
        return False

    def households(self) -> Sequence[HouseholdKit]:
        return ()


def cases_of(suite: Suite, manifest: Manifest, *, bare: bool = False) -> Sequence[Case]:
    """The cases as a run asks them. With `bare`, a product that has tools gets the question alone."""
    cases = suite.cases(manifest.lane)
    if manifest.max_steps is None:
        return cases
    cases = [replace(case, max_steps=manifest.max_steps) for case in cases]
    return [replace(case, prefix="", text=case.question) for case in cases] if bare else cases
