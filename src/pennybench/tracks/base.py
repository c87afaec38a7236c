"""What a track is: a way to load its suites, a grader and a view. Each `<track>/track.py` has a `TRACK`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, TypeVar

from pennybench.base.errors import InputError
from pennybench.base.records import Record
from pennybench.facts.table import FactTable
from pennybench.grading.judge.requests import JudgeRequest
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import Results, Row
from pennybench.runs.suite import Suite
from pennybench.tracks.view import View

if TYPE_CHECKING:
    from pennybench.households.model import Remark

S = TypeVar("S", bound=Suite)


@dataclass(frozen=True)
class Problem:
    place: str
    message: str
    level: Literal["error", "warning", "note"] = "error"

    @classmethod
    def from_remark(cls, remark: "Remark") -> "Problem":
        return cls(remark.place, remark.message, "warning" if remark.warning else "note")


class StressResult(Record):
    contender: str
    mean: float
    limit: float
    passed: bool
    best_task: str
    best_score: int


@dataclass(frozen=True)
class ScoreOptions:
    """How to score a track that has a fact table or a judge. None is the run's own choice."""

    facts: Path | FactTable | None = None
    policy: str | None = None
    judges: tuple[str, ...] = ()
    # When two runs are compared: the facts that only one of their judges was shown, or was shown in other
    # words. A claim that cites one is read as if it cited none, so that neither run is judged more harshly.
    unshared_facts: frozenset[str] = frozenset()
    without_overrides: bool = False


@dataclass(frozen=True)
class CommonGround:
    """How to score two runs so that they compare, although a release came between them."""

    options: tuple[ScoreOptions, ScoreOptions]
    left_out: tuple[str, ...] | None = None  # tasks with a corrected rubric; None if rubrics must be equal
    notes: tuple[str, ...] = ()


class Track(ABC, Generic[S]):
    row_type: ClassVar[type[Row]]
    view: ClassVar[View]
    has_judge: ClassVar[bool] = False  # and with it policies
    has_facts: ClassVar[bool] = False
    counts_dollars: ClassVar[bool] = False  # its rows have `money_lost`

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

    def stress(self, suite: S) -> Sequence[StressResult]:
        """How contenders score that know nothing, or that game the grader."""
        raise InputError(
            f"This command is for the advice and errands tracks, and not for {suite.identity.track}."
        )

    def contents(self, suite: S) -> Mapping[str, int | Mapping[str, int]]:
        """Counts for `report` to add to its own."""
        return {}

    def judge_requests(self, suite: S, options: ScoreOptions) -> Callable[[Capture], JudgeRequest]:
        """What to ask a judge about each answer."""
        raise InputError(f"The {suite.identity.track} track needs no judge. Score it with score-run.")

    def carry_judgments(
        self,
        old: tuple[S, RunFolder, ScoreOptions],
        suite: S,
        run: RunFolder,
        answers: Mapping[Slot, Capture],
    ) -> int:
        """Copies into `run` the old run's judgments of these answers that still apply. Gives their number."""
        return 0

    def evidence_faults(self, suite: S, run: RunFolder) -> Sequence[str]:
        """What `verify-run` should report that only this track can see."""
        return ()

    def common_ground(
        self, older: tuple[S, RunFolder, ScoreOptions], newer: tuple[S, RunFolder, ScoreOptions]
    ) -> CommonGround | None:
        """Each run comes with the options that it was scored by. None if there is nothing to reconcile."""
        return None

    def check(
        self, suite: S, evidence: Evidence, options: ScoreOptions
    ) -> tuple[Results, Sequence[float]] | None:
        """The results and scores of the checks alone. None where checks are the whole score."""
        return None
