"""An answer as sentences and table cells, each with the headings and lead-ins that it stands under."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pennybench.grading.checks.terms import plain_words

_BULLET = re.compile(r"(\s*)(?:[-*+•–]|\d{1,2}[.)])\s+")
_HEADING = re.compile(r"\s*(?:#{1,6}\s|(?:\d{1,2}[.)]\s)?\*\*[^*]+\*\*:?\s*$)")
_NUMBERED = re.compile(r"[#* ]{0,10}(?:Step |Priority )?\d{1,2}[.):]")
_RULE = re.compile(r"[\s|:=*_-]*")
_SENTENCE_END = re.compile(
    r"(?<!\bvs\.)(?<!e\.g\.)(?<!i\.e\.)(?<=[.!?])(?<!\b\d\.)\*{0,2}\s+(?=[*_]{0,2}[A-Z$])"
)
_CONTEXT_CHARS = 300  # keeps the work linear, and "beside" meaningful
_TITLE_WORDS = 8
_FIGURE_WORDS = 4  # "about $410 a year"


@dataclass(frozen=True)
class Passage:
    text: str  # as written
    names: str  # folded: for a table cell, its column and its row's first words
    around: str  # folded: headings, lead-ins, and the sentences just before
    listed: bool  # a heading, list item or table row, where a ranking is spelled out
    ranked: bool  # of those, a numbered one or a table row
    block: int  # the line on which its paragraph, list or table starts


def passages(lines: Iterable[str]) -> list[Passage]:
    reader = _Reader()
    return [passage for number, line in enumerate(lines) for passage in reader.read(line, number)]


def _context(text: str) -> str:
    return plain_words(text[-_CONTEXT_CHARS:])


def _describes(cell: str) -> bool:
    """Whether a cell says what its row is, and is not one of the row's figures."""
    return not re.search(r"[$%]", cell) or len(cell.split()) > _FIGURE_WORDS


class _Reader:
    def __init__(self) -> None:
        self.headings: dict[int, str] = {}
        self.lead = ""  # the last line of prose
        self.introduces = False  # whether it leads into a list, which a finished paragraph does not
        self.parents: dict[int, str] = {}  # open list items, by indent
        self.columns: list[str] | None = None
        self.block = 0

    def read(self, line: str, number: int) -> Iterator[Passage]:
        if _RULE.fullmatch(line):
            if not line.strip():
                self.columns = None
        elif line.count("|") >= 2 or (self.columns and "|" in line) or "\t" in line.strip():
            self.block = self.block if self.columns else number
            yield from self._row(line)
        else:
            self.columns = None
            self.block = self.block if self.parents and _BULLET.match(line) else number
            yield from self._text(line)

    def _above(self) -> str:
        return " ".join([*self.headings.values(), self.lead, *self.parents.values()])

    def _row(self, line: str) -> Iterator[Passage]:
        cells = [cell.strip() for cell in re.split(r"[|\t]", line.strip().strip("|"))]
        columns = self.columns or []
        self.columns = self.columns or [_context(cell) for cell in cells]
        row_name = " ".join(plain_words(cell[:_CONTEXT_CHARS]) for cell in cells[:3] if _describes(cell))
        around = f"{self._above()} {plain_words(line[:_CONTEXT_CHARS])}"
        for index, cell in enumerate(cells):
            column = columns[index] if index < len(columns) else ""
            yield Passage(cell, f"{row_name} {column}", around, True, True, self.block)

    def _text(self, line: str) -> Iterator[Passage]:
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line.strip()
        indent = len(line) - len(line.lstrip())
        level = _heading_level(line, bool(bullet))
        if level:
            self.headings = {depth: title for depth, title in self.headings.items() if depth < level}
            self.lead, self.parents = "", {}
        self.parents = {depth: item for depth, item in self.parents.items() if depth < indent}
        if bullet and not self.introduces:
            self.lead = ""
        above = self._above()
        sentences = _SENTENCE_END.split(text.lstrip("# "))
        for index, sentence in enumerate(sentences):
            # A paragraph's first sentence sets its subject.
            earlier = sentences[:index] if index < 3 else [sentences[0], *sentences[index - 2 : index]]
            around = " ".join([above, *map(_context, earlier)])
            listed = bool(bullet or level) and index == 0
            yield Passage(sentence, "", around, listed, listed and bool(_NUMBERED.match(line)), self.block)
        if level:
            self.headings[level] = _context(text)
        elif bullet:
            self.parents[min(indent, 16)] = plain_words(text[:_CONTEXT_CHARS])
        else:
            self.lead = _context(text)
            self.introduces = len(sentences) == 1 or text.rstrip("* ").endswith(":")


def _heading_level(line: str, bulleted: bool) -> int:
    """1 to 6 for `#`, 7 for a bold or numbered title, 8 for a short plain one; 0 for anything else."""
    text = line.strip()
    if _HEADING.match(line):
        return len(text) - len(text.lstrip("#")) or 7
    short = len(text) < 80 and len(text.split()) <= _TITLE_WORDS and not re.search(r"[.!?]$|\$", text)
    if not short or line[0].isspace():
        return 0
    if bulleted:
        return 7 if text[0].isdigit() else 0
    return 8
