"""What a report is made of. The terminal, Markdown and HTML all draw these same parts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pennybench.base.intervals import Estimate

Tone = Literal["good", "partial", "bad", "plain"]


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""  # usually the interval
    heat: float | None = None  # 0 to 100; the page shades the cell
    bar: Estimate | None = None  # the page draws it
    tags: Sequence[str] = ()
    tasks: Sequence[str] = ()  # the page links to these
    filters: Mapping[str, str] = field(default_factory=dict)  # the page links to the tasks that these select


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell | str]]
    note: str = ""
    words: Sequence[int] = (0,)  # indexes of text columns; the rest hold figures and align right
    terse: bool = False  # leave out the cells' details where there is no room for small print
    marked: Mapping[int, Tone] = field(default_factory=dict)  # rows that the page highlights

    @property
    def cells(self) -> list[list[Cell]]:
        return [[Cell(cell) if isinstance(cell, str) else cell for cell in row] for row in self.rows]


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Bullets:
    """A line, and the points that belong to it."""

    title: str
    points: Sequence[str]


Sentence = Sequence[Cell | str]  # a cell is a count that links to its answers
Block = Heading | Table | Bullets | str


@dataclass(frozen=True)
class Item:
    """One verdict on an answer."""

    tone: Tone
    title: str
    points: str = ""
    detail: str = ""
    quote: str = ""
    key: str = ""  # set if the quote should be highlighted in the answer
    beside: str = ""  # shown in the answer, next to the quote
    id: str = ""  # of a criterion or a fact, as `override` takes it


@dataclass(frozen=True)
class Account:
    """Why one answer has its score."""

    steps: Sequence[str]
    items: Mapping[str, Sequence[Item]] = field(default_factory=dict)
    tables: Sequence[Table] = ()
    tags: Sequence[str] = ()  # what the task browser can filter by
    faults: Sequence[str] = ()  # the worst of what went wrong, short enough to stand beside the score

    @property
    def marks(self) -> list[Item]:
        return [item for items in self.items.values() for item in items if item.key]


@dataclass(frozen=True)
class Point:
    x: float
    y: Estimate


@dataclass(frozen=True)
class Series:
    name: str
    points: Sequence[Point]
    joined: bool = False
    guide: Sequence[tuple[float, float]] = ()  # a dashed curve to compare with


@dataclass(frozen=True)
class Plot:
    """A chart of 0-100 estimates with their intervals, over a numeric or categorical x axis."""

    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    note: str = ""
    x_names: Sequence[str] = ()  # for categories, which lie at 0, 1, 2 and so on


@dataclass(frozen=True)
class Mix:
    """Counts by kind, as one stacked bar for each name."""

    title: str
    kinds: Mapping[str, Tone]
    bars: Mapping[str, Sequence[int]]
    note: str = ""


Chart = Plot | Mix
