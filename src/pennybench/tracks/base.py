"""What a track is: a way to load its suites, a grader and a view. Each `<track>/track.py` has a `TRACK`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Generic, Literal, TypeVar

from pennybench.base.errors import InputError
from pennybench.grading.judge.requests import JudgeRequest
from pennybench.runs.captures import Capture
from pennybench.runs.evidence import Evidence
from pennybench.runs.results import Results, Row
from pennybench.runs.suite import Suite
from pennybench.tracks.view import View

S = TypeVar("S", bound=Suite)


@dataclass(frozen=True)
class Problem:
    place: str
    message: str
    level: Literal["error", "warning"] = "error"


@dataclass(frozen=True)
class ScoreOptions:
    """How to score a track that has a judge. None is the run's own choice."""

    facts: Path | None = None
    policy: str | None = None
    judges: tuple[str, ...] = ()


class Track(ABC, Generic[S]):
    row_type: ClassVar[type[Row]]
    view: ClassVar[View]
    has_judge: ClassVar[bool] = False  # and with it a fact table and policies

    @abstractmethod
    def load_suite(self, name: str | None, variant: int) -> S:
        """Resolve a bundled suite or a path. None is the track's default."""

    @abstractmethod
    def open_suite(self, folder: Path) -> S:
        """Read what `Suite.save` wrote. Its identity is computed from the content."""

    @abstractmethod
    def score(self, suite: S, evidence: Evidence, options: ScoreOptions) -> Results:
        """Grade the run's evidence. It writes nothing, calls nothing and reads no clock."""

    @abstractmethod
    def problems(self, suite: S) -> Sequence[Problem]:
        """What `validate` reports."""

    def require_sound(self, suite: S) -> None:
        """Called before a run is made. Refuses a suite whose scores would be wrong without looking it."""

    def contents(self, suite: S) -> Mapping[str, int | Mapping[str, int]]:
        """Counts for `report` to add to its own."""
        return {}

    def judge_requests(self, suite: S, facts: Path | None = None) -> Callable[[Capture], JudgeRequest]:
        """What to ask a judge about each answer."""
        raise InputError(f"The {suite.identity.track} track needs no judge. Score it with score-run.")

    def check(
        self, suite: S, evidence: Evidence, options: ScoreOptions
    ) -> tuple[Results, Sequence[float]] | None:
        """The results and scores of the checks alone. None where checks are the whole score."""
        return None
