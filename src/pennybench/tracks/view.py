"""What the report asks of a track."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from pennybench.base.intervals import Estimate
from pennybench.base.records import R, Record
from pennybench.document.parts import Account, Cell, Chart, Table
from pennybench.text.wording import LANES, titled

if TYPE_CHECKING:
    from pennybench.report.scored import ScoredRun
    from pennybench.report.standing import Standing


class View(ABC):
    """`Any` stands for the track's own row and summary types."""

    question: ClassVar[str]  # what the track sets out to learn
    about: ClassVar[str]  # what the score and its interval mean
    splits: ClassVar[Mapping[str, str]]  # the ways to break a score down, with their column headings
    alphabetical: ClassVar[Sequence[str]] = ()  # splits whose names have no order of their own
    score_name: ClassVar[str] = "Score"
    pass_or_fail: ClassVar[bool] = True
    answers_in_markdown: ClassVar[bool] = False
    text_budget: ClassVar[int] = 600_000  # characters of a run's answers and reasoning that the page shows

    @abstractmethod
    def facets(self, row: Any) -> Iterable[tuple[str, str, float]]:
        """The (split, name, value) triples that a row counts towards."""

    @abstractmethod
    def summary(self, run: ScoredRun) -> Record: ...

    @abstractmethod
    def columns(self, summary: Any) -> Mapping[str, Cell]:
        """What stands beside the score in a ranking."""

    @abstractmethod
    def figures(self, summary: Any) -> Mapping[str, Estimate | float | None]:
        """The summary's main figures, for CSV."""

    @abstractmethod
    def task_text(self, run: ScoredRun, task_id: str) -> str: ...

    @abstractmethod
    def account(self, run: ScoredRun, row: Any) -> Account: ...

    def name_of(self, run: ScoredRun, split: str, name: str) -> str:
        return titled(name)

    def tiebreak(self, summary: Any) -> float:
        return 0

    def is_outdated(self, run: ScoredRun) -> bool:
        return False

    def tables(self, standings: Sequence[Standing]) -> list[Table]:
        return []

    def charts(self, standings: Sequence[Standing]) -> list[Chart]:
        return []

    def fix_first(self, run: ScoredRun) -> list[Table]:
        return []


def lane_label(standing: Standing, others: Sequence[Standing]) -> list[str]:
    """The run's lane, where it stands among other lanes and its name doesn't say."""
    lane = LANES[standing.lane]
    return (
        [lane]
        if any(one.lane != standing.lane for one in others) and f"({lane})" not in standing.name
        else []
    )


def run_headings(standings: Sequence[Standing]) -> list[str]:
    """Names for runs that stand side by side, which carry their lanes and watermarks with them."""
    headings = []
    for one in standings:
        labels = [*lane_label(one, standings), *(mark for mark in one.watermarks if mark != one.name)]
        headings.append(f"{one.name} ({', '.join(labels)})" if labels else one.name)
    return headings


def summaries_by_name(standings: Sequence[Standing], kind: type[R]) -> dict[str, R]:
    named = zip(run_headings(standings), standings, strict=True)
    return {name: standing.summary for name, standing in named if isinstance(standing.summary, kind)}


def view_of(track: str) -> View:
    view: View = import_module(f"pennybench.tracks.{track}.view").VIEW
    return view
