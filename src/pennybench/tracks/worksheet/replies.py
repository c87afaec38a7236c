"""Reads a reply leniently: which rows it gives, with what values, and what it says of errors."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from pennybench.tracks.worksheet.figures import CORRECTION, Figure, result_of
from pennybench.tracks.worksheet.rules import Rulebook
from pennybench.tracks.worksheet.wording import calls_something_wrong, verdict_in

_PLAIN = str.maketrans(
    dict.fromkeys("−–—‑‒﹣－", "-") | dict.fromkeys('`$"“”{}_#', "") | {"’": "'", "\t": "|", "＝": "="}
)
_REWRITES = (
    (
        re.compile(
            r'"(?:row|step)"\s{0,9}:\s{0,9}"?(\d{1,3})"?([^{}]{0,200}?)"(?:\w{0,12}[vV])?v?alue"\s{0,9}:'
        ),
        r"\nRow \1 =",
    ),
    (re.compile(r',(?= ?")|;'), "\n"),
    (re.compile(r"(?<=[\dx%m]),? (?=\d{1,2}\. [A-Za-z]{1,20} ?=)"), "\n"),
    (re.compile(r"\\(?:times|cdot)"), "*"),
    (re.compile(r"\\approx"), "≈"),
    (re.compile(r"\\[dt]?frac"), "frac"),
    (re.compile(r"\\[a-z]{1,12}|\\[()\[\],]?|\*\*|~~[^~\n]{0,40}~~|</?[a-z]{1,6}>"), ""),
    (re.compile(r"\bEUR"), "€"),
    (re.compile(r"[^\S\n]+"), " "),
)
_SENTENCE_END = re.compile(r"(?:(?<=[a-z%])|(?<=\.\d)|(?<=\.\d\d))\. (?=[A-Z])")
_HEAD = re.compile(
    r"[-*•>|\ ]{0,8}"
    r"(?:(?P<keyword>(?:step|row|line)\ ?)?[(\[]?(?P<number>\d{1,3})(?!\d|[.,]\d)"
    r"(?:[.)\]:|,]|-\ |\ |\((?=[a-z])){0,4})?"
    r"(?:(?P<name>[A-Za-z][A-Za-z&'\ -]{0,60}?)\ ?(?:\((?P<aside>[^()\d]{1,40})\)\ ?)?"
    r"(?:\)?\ ?[:=|≈,]|-\ |\bis\ (?=[-(€]{0,3}\d)|(?=[-(€]{0,3}\d)|$))?",
    re.I,
)
_ROW_NUMBER = re.compile(r"\b(?:row|step|line)s? ?(\d{1,3})\b(?!\.\d)", re.I)
_CARRIES_ON = re.compile(r"[-*• ]{0,4}(?:(?=[=≈→])|(?:value|answer|result|total) ?[:=])", re.I)
_BARE_WORKING = re.compile(r"(?!\d{1,3}[.)] )[-(€ ]{0,4}\d[^=≈]{0,200}[=≈]")
# Words that show a figure is not the row's value, as in "Row 8 is off by 12" or "Row 8 shows 40".
_NOT_ITS_VALUE = re.compile(
    r"\b(?:by|than|(?:given|shown|stated|listed)(?: as| at)?|difference"
    r"|shows|says|lists|states|uses|omits|drops|includes|excludes|leaves out|missing)(?: about| only| the)?$",
    re.I,
)
# Tells of an error without calling it one: "55.3, not 5.5", or "row 1 leaves out Opex".
_TELLS_OF_AN_ERROR = re.compile(
    r"[\dx%m],? (?:not|instead of|rather than) (?:the (?:given |shown )?)?[-(€]{0,3}\d"
    r"|\bmisplaced\b|\brow \d{1,3} (?:leaves out|omits)\b",
    re.I,
)
_PROSE = re.compile(r"[A-Za-z]{3}")
_NOTES = re.compile(r"[-*• ]{0,4}(?:notes?|comments?|remarks?)(?: ?:|$)", re.I)
_ERROR_LIST = re.compile(r"[-*• ]{0,4}(?:errors?|wrong rows?|corrections?)(?: found| list)?(?: ?:|$)", re.I)
_AS_SHOWN = re.compile(r"\b(?:shown|shows|given|stated|listed) (?:as|at)\b", re.I)
_FINE = re.compile(r"\b(?:ok|okay|fine|matches|correct\W{0,3}$)|[✓✔✅]", re.I)
_VALUE_COLUMNS = (
    re.compile(r"correct|right|recomput|recalc|should|expected|true|computed|calculated", re.I),
    re.compile(r"value|result|answer|amount", re.I),
)


@dataclass
class Reading:
    values: dict[int, Figure] = field(default_factory=dict)
    called_wrong: set[int] = field(default_factory=set)
    errors_found: bool | None = None  # None where the reply gives no verdict
    mentions_error: bool = False


def read_reply(answer: str, book: Rulebook) -> Reading:
    reader = _Reader(book)
    for line in _lines(answer):
        reader.read(line)
    return reader.finished()


def _lines(text: str) -> Iterator[str]:
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    for line in text.translate(_PLAIN).splitlines():
        yield from filter(None, (sentence.strip() for sentence in _SENTENCE_END.split(line)))


@lru_cache(maxsize=512)
def _folded(name: str | None) -> str:
    return re.sub(r"[^a-z]", "", (name or "").lower())


@lru_cache(maxsize=512)
def _words(text: str) -> frozenset[str]:
    return frozenset(word[:5] for word in re.findall(r"[a-z]{2,}", text.lower()))


class _Reader:
    """Reads line by line. A row's last value wins, unless it comes in the notes or is only mentioned."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.reading = Reading()
        self.inputs = {_folded(name) for entry in book.inputs for name in (entry.symbol, entry.label)}
        self.steps = {
            _folded(name): step for step, rule in book.steps() for name in (rule.symbol, rule.label)
        }
        self.symbols = {entry.symbol for entry in (*book.inputs, *book.rules)}
        self.current: int | None = None
        self.settled: set[int] = set()  # given a value outside the notes
        self.blamed: set[int] = set()  # called wrong in prose, and not in a list
        self.column_from_right: int | None = None
        self.stated_verdict: bool | None = None
        self.in_notes = self.in_error_list = self.under_heading = self.has_reasoned = False

    def finished(self) -> Reading:
        """After a "no errors" verdict, "row 8 should be 23.6" gives a value but doesn't call row 8 wrong."""
        checked = self.reading.values.keys() if self.reading.errors_found is False else ()
        self.reading.called_wrong |= self.blamed.difference(checked)
        return self.reading

    def read(self, line: str) -> None:
        self._take_verdict(line)
        if notes := _NOTES.match(line):
            self.in_notes, self.in_error_list, line = True, False, line[notes.end() :].strip()
            self.current = None
        elif heading := _ERROR_LIST.match(line):
            self.in_notes, self.in_error_list, line = False, True, line[heading.end() :].strip()
        is_wrong = calls_something_wrong(line)
        self.reading.mentions_error |= is_wrong or bool(_TELLS_OF_AN_ERROR.search(line))

        step, working = self._row_at_start(line)
        figure = None
        if step is not None:
            figure = self._figure(working)
            self.under_heading = figure is None
        if figure is None:
            self.has_reasoned |= "verdict" not in line.lower() and bool(_PROSE.search(line))
            step, working = self._row_elsewhere(line, step, is_wrong)
            figure = self._figure(working)
        self.current = step
        if step is not None:
            self._take_row(step, figure, line, is_wrong)

    def _take_row(self, step: int, figure: Figure | None, line: str, is_wrong: bool) -> None:
        if figure and not ((self.in_notes or figure.in_passing) and step in self.settled):
            self.reading.values[step] = figure
        if figure and not self.in_notes:
            self.settled.add(step)
        if self.in_error_list and not _FINE.search(line):
            self.reading.called_wrong.add(step)
        if is_wrong:
            self.blamed.add(step)

    def _take_verdict(self, line: str) -> None:
        """A line that says "Verdict" outranks prose. In prose, "no errors elsewhere" undoes nothing."""
        verdict, stated = verdict_in(line), "verdict" in line.lower()
        if verdict is None or (self.stated_verdict is not None and not stated):
            return
        self.in_error_list = verdict
        if not stated:
            self.reading.errors_found = verdict or bool(self.reading.errors_found)
            return
        # Opposite verdicts with no reasoning between them only echo the instruction, so neither counts.
        if self.stated_verdict is None or self.has_reasoned:
            self.reading.errors_found = verdict
        elif verdict != self.stated_verdict:
            self.reading.errors_found = None
        self.stated_verdict, self.has_reasoned, self.in_notes = verdict, False, False

    def _row_at_start(self, line: str) -> tuple[int | None, str]:
        head = _HEAD.match(line)
        assert head  # every part of the pattern is optional
        name, rest = _folded(head["name"]), line[head.end() :]
        if named := self.steps.get(name) or self.steps.get(_folded(head["aside"])):
            return named, rest
        number = int(head["number"] or 0)
        if not 1 <= number <= len(self.book.rules) or name in self.inputs:
            return None, line
        if head["keyword"]:
            return number, line[head.start("name") :] if _NOT_ITS_VALUE.search(head["name"] or "") else rest
        # "3." may just number a list, so it means row 3 only if any name after it resembles that row's.
        rule = self.book.rule(number)
        alike = _words(head["name"] or "") & _words(f"{rule.label} {rule.symbol}")
        marked = line[head.end("number") : head.end()].strip(" -") or rest.startswith("=")
        return (number, rest) if alike or (not name and marked) else (None, line)

    def _row_elsewhere(self, line: str, step: int | None, is_wrong: bool) -> tuple[int | None, str]:
        """A table's header, working that carries on from the line above, or a correction in prose."""
        if "|" in line and not re.search(r"\d", line):
            self._take_header(line)
        correction = CORRECTION.search(line)
        if step is None and (carried := _CARRIES_ON.match(line)):
            return self.current, line[carried.end() :]
        if step is None and self.under_heading and _BARE_WORKING.match(line):
            return self.current, line
        if step is None and (correction or is_wrong or _AS_SHOWN.search(line)):
            step = self._row_named(line[: correction.start()] if correction else line)
        if correction:
            return step or self.current, line[correction.start() :]
        return step, ""

    def _row_named(self, text: str) -> int | None:
        numbered = _ROW_NUMBER.search(text)
        if numbered and 1 <= int(numbered[1]) <= len(self.book.rules):
            return int(numbered[1])
        words = re.findall(r"[a-z]+", text[-200:].lower())
        phrases = ("".join(words[start : start + size]) for start in range(len(words)) for size in (3, 2, 1))
        return next((self.steps[phrase] for phrase in phrases if phrase in self.steps), None)

    def _take_header(self, line: str) -> None:
        cells = line.strip("| ").split("|")
        if re.search(r"[A-Za-z]", line):
            columns = (
                place - len(cells)
                for heading in _VALUE_COLUMNS
                for place, cell in enumerate(cells)
                if heading.search(cell) and not re.search(r"given|shown|stated|sheet|\?", cell, re.I)
            )
            self.column_from_right = next(columns, None)

    def _figure(self, working: str) -> Figure | None:
        cells = working.strip("| ").split("|")
        column = self.column_from_right
        preferred = [cells[column]] if column and len(cells) >= -column else []
        figures = (result_of(cell, self.symbols) for cell in (*preferred, *reversed(cells)))
        return next(filter(None, figures), None)
