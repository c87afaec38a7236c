"""Splits text into sentences and table cells, each knowing the headings and labels that it stands under."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

_ITEM = re.compile(r"[ \t>]*(?:[-*+•◦▪–]|(?P<number>\d{1,2}[.)]))[ \t]+(?:\[[ xX]\][ \t]+)?")
_HEADING = re.compile(r" {0,3}#{1,6}[ \t]")
_RULE_MARKS = frozenset("|-:=*_ \t")
_SENTENCE_END = re.compile(
    r"[.!?](?<!\bvs.)(?<!\be\.g.)(?<!\bi\.e.)(?<!\bU\.S.)(?<!\bapprox.)"
    r"[*_\"”)]{0,3}(?:\s(?=\s{0,3}[^\sa-z])|(?=[A-Z][a-z]|\$))"  # pasting may lose the space
)
_AMOUNT_MARK = re.compile(r"\$|%|\d,\d")
_MONEY_CELL = re.compile(r"\t\$[\d,.]+\s*(?:\t|$)")
_LABELLED = re.compile(r": \w+ \d\d?\b")  # "Q2: June 15"
_ABBREVIATED_MONTH = re.compile(r"\b(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)$")
_LONGEST_TITLE = 80
_DEEPEST = 3


@dataclass(eq=False, slots=True)
class Passage:
    start: int
    end: int
    leads: tuple["Passage", ...] = ()  # what it continues, outermost first: "Limits:", a parent item
    headers: tuple["Passage", ...] = ()  # a cell's column header, then its row's labels
    titles: tuple["Passage", ...] = ()  # the headings above it, outermost first
    row: tuple[int, int] | None = None  # a cell's whole line


@dataclass
class _Outline:
    passages: list[Passage] = field(default_factory=list)
    heading: tuple[Passage, ...] = ()  # marked with #
    title: tuple[Passage, ...] = ()  # a short line that stands for a heading in plain text
    lead: tuple[Passage, ...] = ()  # the line before a list or a table
    items: list[tuple[int, Passage]] = field(default_factory=list)  # open list items, by indent
    columns: list[Passage] | None = None
    lead_is_open: bool = False  # it ends in a colon or is a heading, so a plain line continues it too
    lead_is_list: bool = False  # or it is a title, so "IRA: $7,500" continues it even with its bullet lost


@lru_cache(maxsize=8)  # an answer is read again for each of a judge's claims
def split_passages(text: str) -> list[Passage]:
    outline = _Outline()
    start = 0
    for line, below in pairwise([*text.split("\n"), ""]):
        if not line.strip():
            outline.columns = None
        elif not _RULE_MARKS.issuperset(line.strip()):
            if divider := _divider(outline, line, below):
                _add_row(outline, line, start, divider)
            else:
                outline.columns = None
                _add_line(outline, text, line, start)
        start += len(line) + 1
    return outline.passages


def _divider(outline: _Outline, line: str, below: str) -> str | None:
    """What separates the cells, if this is a table's row. A table copied from a web page has tabs."""
    if line.lstrip().startswith("|"):
        return "|"
    for divider in "|\t":
        is_in_table = outline.columns is not None or divider in below.strip()
        if is_in_table and divider in line.strip() and not _ITEM.match(line):
            return divider
    return None


def _add_row(outline: _Outline, line: str, start: int, divider: str) -> None:
    inner = line.strip() if divider == "|" else line.rstrip()
    inner = inner.removeprefix("|").removesuffix("|")
    position = start + line.index(inner)
    if outline.columns is None and divider == "\t" and _MONEY_CELL.search(line):
        outline.columns = []  # the header was not copied
    cells: list[Passage] = []
    labels: tuple[Passage, ...] = ()
    for number, content in enumerate(inner.split(divider)):
        cell = Passage(
            position, position + len(content), outline.lead, titles=outline.heading + outline.title
        )
        cell.row = (start, start + len(line))
        if outline.columns is not None:
            cell.headers = (*outline.columns[number : number + 1], *labels)
        if outline.columns and number:
            cell.leads += (outline.columns[0],)
        is_label = number == 0 or (len(content.split()) <= 4 and not _AMOUNT_MARK.search(content))
        if is_label and len(labels) < _DEEPEST:
            labels += (cell,)
        cells.append(cell)
        position = cell.end + 1
    if outline.columns is None:
        outline.columns = cells
    outline.passages += cells


def _add_line(outline: _Outline, text: str, line: str, start: int) -> None:
    heading = _HEADING.match(line)
    item = None if heading else _ITEM.match(line)
    marker = heading or item
    body = line[marker.end() if marker else 0 :].strip(" \t\r*_")
    indent = len(line) - len(line.lstrip())
    numbered = bool(item and item["number"])
    # Bullets at the margin belong to the numbered item above them.
    depth = 2 * indent + (not numbered)
    is_title = not indent and len(body) <= _LONGEST_TITLE and not body.endswith((".", ":", "!", ","))
    is_entry = is_title and bool(_AMOUNT_MARK.search(body) or _LABELLED.search(body))
    if heading:
        outline.heading = outline.title = outline.lead = ()
    if item or (indent and outline.items and not heading):
        while outline.items and outline.items[-1][0] >= depth:
            outline.items.pop()
        leads = (*outline.lead, *(parent for _, parent in outline.items[-_DEEPEST:]))
    else:
        outline.items.clear()
        continues = outline.lead_is_list if is_entry else outline.lead_is_open and not is_title
        leads = outline.lead if continues else ()
    sentences = _sentences(text, start + (marker.end() if marker else 0), start + len(line))
    for sentence in sentences:
        sentence.titles = outline.heading + outline.title
    sentences[0].leads = leads
    for sentence in sentences[1:]:
        sentence.titles += (*leads, sentences[0])
    outline.passages += sentences
    last = sentences[-1]
    if item:
        outline.items.append((depth, last))
        if numbered and is_title:
            outline.title = (last,)
    elif heading or not (outline.items or (is_entry and leads)):
        _start_block(outline, last, bool(heading), is_title and not is_entry, body.endswith(":"))


def _start_block(outline: _Outline, line: Passage, is_heading: bool, is_title: bool, has_colon: bool) -> None:
    if is_heading:
        outline.heading = (line,)
    elif is_title:
        outline.title = (line,)
    elif outline.lead_is_open and not line.leads and not has_colon:
        line.leads = outline.lead  # "Family: $8,750" as one of several bare lines under a colon
        return
    outline.lead = (line,)
    outline.lead_is_open = has_colon or is_heading
    outline.lead_is_list = outline.lead_is_open or is_title


def _sentences(text: str, start: int, end: int) -> list[Passage]:
    sentences = []
    for stop in _SENTENCE_END.finditer(text, start, end):
        if not _ABBREVIATED_MONTH.search(text, max(start, stop.start() - 5), stop.start()):
            sentences.append(Passage(start, stop.end() - 1))
            start = stop.end()
    return [*sentences, Passage(start, end)]
