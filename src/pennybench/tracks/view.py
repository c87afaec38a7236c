"""What the report asks of a track."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from pennybench.base.intervals import Estimate
from pennybench.base.records import Record
from pennybench.document.parts import Account, Cell, Chart, Sentence, Table
from pennybench.runs.results import Scorecard
from pennybench.text.wording import titled


class View(ABC):
    """`Any` stands for the track's own suite, row and summary types."""

    question: ClassVar[str]  # what the track sets out to learn
    about: ClassVar[str]  # what the score and its interval mean
    terms: ClassVar[Mapping[str, str]]  # the track's own words, defined
    achievement: ClassVar[str]  # follows a contender's name, with {} for its score
    safety_columns: ClassVar[Sequence[str]] = ()  # those of `columns` that a short table keeps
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
    def summary(self, rows: Sequence[Any]) -> Record: ...

    @abstractmethod
    def columns(self, summary: Any) -> Mapping[str, Cell]:
        """What stands beside the score in a ranking."""

    @abstractmethod
    def safety(self, summary: Any) -> Sentence:
        """What went wrong, as the end of a sentence about the contender."""

    @abstractmethod
    def figures(self, summary: Any) -> Mapping[str, Estimate | float | None]:
        """The summary's main figures, for CSV."""

    @abstractmethod
    def task_text(self, suite: Any, task_id: str) -> str: ...

    @abstractmethod
    def account(self, suite: Any, card: Scorecard, row: Any, answer: str) -> Account: ...

    def rule_of(self, suite: Any, task_id: str) -> str:
        """What the prompt gave besides the task's own text, in Markdown. Many tasks share one."""
        return ""

    def name_of(self, suite: Any, split: str, name: str) -> str:
        return titled(name)

    def tiebreak(self, summary: Any) -> float:
        return 0

    def is_outdated(self, card: Scorecard) -> bool:
        return False

    def tables(self, summaries: Mapping[str, Any]) -> list[Table]:
        """`summaries` is by contender, here and in `charts`."""
        return []

    def charts(self, summaries: Mapping[str, Any]) -> list[Chart]:
        return []

    def fix_first(self, suite: Any, rows: Sequence[Any]) -> list[Table]:
        return []
