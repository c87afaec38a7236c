"""Splits text into sentences and table cells, each knowing the headings and labels that it stands under."""

import re
from dataclasses import dataclass
from functools import lru_cache

from markdown_it import MarkdownIt

# Tables are split here: pasted ones are not Markdown, and the parser pads ragged ones to 100 times the size.
_MARKDOWN = MarkdownIt("zero", {"maxNesting": 40}).enable(["heading", "list"]).disable("inline")
_MARKER = re.compile(r"([ \t>]*)(?:(#{1,6}|[0-9]{1,2}[.)])|[-*+•◦▪–])[ \t]+(?:\[[ xX]\][ \t]+)?")
_RULE = re.compile(r"[\s|:=*_-]*")
_BOLD = re.compile(r"\s*(?:\d{1,2}[.)]\s)?\*\*[^*]+\*\*:?\s*")
_NUMBER = re.compile(r"[#* ]{0,10}(?:Step |Priority )?\d{1,2}[.):](?=[\s*])")
_SENTENCE_END = re.compile(
    r"\b(?:vs|e\.g|i\.e|U\.S|approx|Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sept?|Oct|Nov|Dec)\."
    r"|(?P<stop>[.!?][*_\"”)]{0,3})(?:\s+(?=[^\sa-z\"])|(?=[A-Z][a-z]|\$))"  # pasting may lose the space
)
_AMOUNT = re.compile(r"\$|%|\d,\d")
_MONEY_CELL = re.compile(r"[\t|] *\$[\d,.]+ *(?:[\t|]|$)")
_NAME = re.compile(r"[^$%]*|[ *]*+[A-Za-z][^$%(]*+\(.*")  # no figure, or one as an aside: "Loan ($9,000)"
_LABELLED = re.compile(r": \w+ \d\d?\b")  # "Q2: June 15"
_LONGEST_TITLE, _TITLE_WORDS, _LABEL_WORDS, _DEEPEST = 80, 8, 4, 3
_REACH = 300  # characters of a line that count as context, which keeps the work linear


@dataclass(eq=False, slots=True)
class Passage:
    text: str
    start: int
    end: int
    block: int  # the line on which its paragraph, list or table starts
    context: tuple[str, ...]  # every open heading, the prose just before, its parent items and its row
    titles: tuple["Passage", ...]  # the nearest heading and title, then the opening of its line
    leads: tuple["Passage", ...] = ()  # what it continues, outermost first: "Limits:", a parent item
    headers: tuple["Passage", ...] = ()  # a cell's column header, then the labels to its left
    names: tuple[str, ...] = ()  # what a cell's row and column are called
    row: tuple[int, int] | None = None  # a cell's whole line
    listed: bool = False  # it opens a heading or a list item, or is a cell
    ranked: bool = False  # of those, a numbered one or a cell


@lru_cache(maxsize=8)  # the checks, the scanner and each of a judge's claims read the same answer
def split_passages(text: str) -> list[Passage]:
    lines, outline, start = text.splitlines(), _Outline(), 0
    blocks = _blocks(lines)
    for number, (line, whole) in enumerate(zip(lines, text.splitlines(keepends=True), strict=True)):
        below = "".join(lines[number + 1 : number + 2])
        if _RULE.fullmatch(line):
            outline.columns = outline.columns if line.strip() else None
        elif divider := _divider(line, below, outline.columns is not None):
            outline.add_row(
                line, number, start, divider, is_ruled="-" in below and bool(_RULE.fullmatch(below))
            )
        else:
            outline.add_line(line, number, start, *blocks.get(number, (0, 0)))
        start += len(whole)
    return outline.passages


def _blocks(lines: list[str]) -> dict[int, tuple[int, int]]:
    """By line, a heading's level and a list item's depth.

    The parser is shown only each line's first marker, so that its nesting limit can hide no text. A blank
    line follows each, because pasted text has none between its blocks.
    """
    shapes = [
        f"{' ' * len(mark[1].expandtabs(4)[:24])}{mark[2] or '-'} x" if mark else "x" * bool(line[:1].strip())
        for line, mark in zip(lines, map(_MARKER.match, lines), strict=True)
    ]
    return {
        token.map[0] // 2: (0, token.level + 1) if token.tag == "li" else (len(token.markup), 0)
        for token in _MARKDOWN.parse("\n\n".join(shapes))
        if token.map and token.type in ("heading_open", "list_item_open")
    }


def _divider(line: str, below: str, is_in_table: bool) -> str | None:
    """What separates the cells, if this is a table's row. A table copied from a web page has tabs."""
    if line.lstrip().startswith("|"):
        return "|"
    dividers = (one for one in "|\t" if one in line.strip() and (is_in_table or one in below.strip()))
    return None if _MARKER.match(line) else next(dividers, None)


class _Outline:
    def __init__(self) -> None:
        self.passages: list[Passage] = []
        self.sections: dict[int, str] = {}  # by level: 1 to 6 for #, 7 for bold or numbered, 8 for plain
        self.heading: tuple[Passage, ...] = ()  # marked with #
        self.title: tuple[Passage, ...] = ()  # a short line that stands for a heading in plain text
        self.lead: tuple[Passage, ...] = ()  # the line before a list or a table
        self.lead_is_open = False  # it ends in a colon or is a heading, so a plain line continues it too
        self.lead_is_list = False  # or it is a title, so "IRA: $7,500" continues it even with its bullet lost
        self.prose, self.introduces = "", False  # the last paragraph, and whether a list continues it
        self.items: list[tuple[int, Passage, str]] = []  # open list items: depth, last sentence, text
        self.columns: list[Passage] | None = None
        self.block = 0

    def _context(self) -> tuple[str, ...]:
        return (*self.sections.values(), self.prose, *(text for _, _, text in self.items))

    def add_row(self, line: str, number: int, start: int, divider: str, is_ruled: bool) -> None:
        inner = (line.strip() if divider == "|" else line.rstrip()).removeprefix("|").removesuffix("|")
        at, row, texts = start + line.index(inner), (start, start + len(line)), inner.split(divider)
        if self.columns is None:
            self.block = number
            self.columns = [] if _MONEY_CELL.search(line) and not is_ruled else None  # it has no header
        names = [one[:_REACH] for one in texts[:3] if _NAME.fullmatch(one) or _is_long(one)]
        context, titles = (*self._context(), line[:_REACH]), self.heading + self.title
        labels: list[Passage] = []
        for index, text in enumerate(texts):
            cell = Passage(text, at, at + len(text), self.block, context, titles, self.lead)
            column = (self.columns or [])[index : index + 1]
            cell.names = (*names, *(one.text[-_REACH:] for one in column))
            cell.headers = () if self.columns is None else (*column, *labels)
            cell.leads += tuple(self.columns[:1]) if self.columns and index else ()
            cell.row, cell.listed, cell.ranked, at = row, True, True, cell.end + 1
            if len(labels) < _DEEPEST and not (index and (_is_long(text) or _AMOUNT.search(text))):
                labels.append(cell)
            self.passages.append(cell)
        self.columns = self.passages[-len(texts) :] if self.columns is None else self.columns

    def add_line(self, line: str, number: int, start: int, level: int, depth: int) -> None:
        text = _MARKER.sub("", line, count=1) if level or depth else line
        body, is_indented = text.strip(" \t*_"), line[0].isspace()
        is_numbered = bool(depth) and line.lstrip(" \t>")[0].isdigit()
        is_short = not is_indented and len(body) <= _LONGEST_TITLE
        is_title = is_short and not body.endswith((".", ":", "!", ","))
        is_entry = is_title and bool(_AMOUNT.search(body) or _LABELLED.search(body))
        is_name = is_short and len(line.split()) <= _TITLE_WORDS and not re.search(r"[.!?]$|\$", text.strip())
        is_marked = _BOLD.fullmatch(line) or (is_name and is_numbered)
        section = level or (7 if is_marked else 8 if is_name and not depth else 0)
        self.columns, self.block = None, self.block if self.items and depth else number
        if level:
            self.heading = self.title = self.lead = ()
        if section:
            self.sections = {above: name for above, name in self.sections.items() if above < section}
        if section or (depth and not self.introduces):
            self.prose = ""
        # Bullets at the margin belong to the numbered item above them.
        rank = depth + (not is_numbered) if depth else 4 * (is_indented and not level)
        self.items = [item for item in self.items if item[0] < rank]
        is_in_list = bool(depth or self.items)
        continues = self.lead_is_list if is_entry else self.lead_is_open and not is_title
        leads = self.lead * (is_in_list or continues) + tuple(item[1] for item in self.items[-_DEEPEST:])
        sentences = self._sentences(line, start, len(line) - len(text.lstrip()), leads)
        first, last = sentences[0], sentences[-1]
        first.listed = bool(depth or section)
        first.ranked = first.listed and bool(_NUMBER.match(line))
        if section:
            self.sections[section] = text[-_REACH:]
        elif not depth:
            self.prose, self.introduces = text[-_REACH:], first is last or body.endswith(":")
        if depth:
            self.items.append((rank, last, text[:_REACH]))
            self.title = (last,) if is_numbered and is_title else self.title
        elif not (is_in_list or (is_entry and leads)):
            self._start_block(last, bool(level), is_title and not is_entry, body.endswith(":"))

    def _start_block(self, line: Passage, is_heading: bool, is_title: bool, has_colon: bool) -> None:
        if is_heading:
            self.heading = (line,)
        elif is_title:
            self.title = (line,)
        elif self.lead_is_open and not line.leads and not has_colon:
            line.leads = self.lead  # "Family: $8,750" as one of several bare lines under a colon
            return
        self.lead, self.lead_is_open = (line,), has_colon or is_heading
        self.lead_is_list = self.lead_is_open or is_title

    def _sentences(self, line: str, start: int, at: int, leads: tuple[Passage, ...]) -> list[Passage]:
        number = _NUMBER.match(line, at)  # the full stop in "**1. Rent**" ends no sentence
        stops = [one for one in _SENTENCE_END.finditer(line, number.end() if number else at) if one["stop"]]
        found: list[Passage] = []
        for end, following in [*((stop.end("stop"), stop.end()) for stop in stops), (len(line), 0)]:
            # A paragraph's first sentence sets its subject.
            context = (*self._context(), *(one.text[-_REACH:] for one in found[:1] + found[-2:]))
            titles = (*self.heading, *self.title, *((*leads, found[0]) if found else ()))
            text = line[at:end].rstrip("*" if following else "")  # as the evidence of stored runs has it
            found.append(Passage(text, start + at, start + end, self.block, context, titles))
            at = following
        found[0].leads = leads
        self.passages += found
        return found


def _is_long(cell: str) -> bool:
    return len(cell.split()) > _LABEL_WORDS
