"""Writing CSV that is safe from formula injection, and reading CSV or xlsx that people have edited."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_FILE_BYTES, decode, read_bytes
from pennybench.base.terminal import with_codes_spelled_out

_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')
# A leading apostrophe matches too, so that the text '=1 is escaped again and survives a round trip.
_FORMULA_START = re.compile(r"['\s]*[=+\-@＝＋－＠]|'*[\t\r]")
_SEPARATORS = ",;\t|"
_HEADER_SEARCH_ROWS = 50
_ZIP_MARK = b"PK\x03\x04"
_OLD_EXCEL_MARK = b"\xd0\xcf\x11\xe0"

Columns = Mapping[str, Sequence[str]]
HeaderMaker = Callable[[Sequence[Sequence[str]]], list[str]]
_Line = tuple[int, list[str]]


@dataclass(frozen=True)
class TableRow:
    place: str  # the file and the line, to start a message with
    line: int  # where the row starts in a text file, or its number in a sheet
    cells: Mapping[str, str]  # trimmed text, for the wanted columns that the file has
    others: Mapping[str, str] = field(default_factory=dict)  # the remaining columns, by their titles
    section: int = 0  # how many times the header has been repeated above this row

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class _Header:
    """The row that names most of the wanted columns, in one sheet or under one separator."""

    line: int
    cells: list[str]
    places: dict[str, list[int]]


def csv_text(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    """Text that looks like a formula gets a leading apostrophe. Numbers stay numbers; None is blank."""
    return "".join(",".join(_csv_cell(cell) for cell in row) + "\n" for row in (header, *rows))


def _csv_cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, int | float):
        return str(value)
    text = str(value)
    if _FORMULA_START.match(text):
        text = f"'{text}"
    text = "\r".join(map(with_codes_spelled_out, text.split("\r")))
    # Other locales split on semicolons and tabs, so those are quoted too.
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _unescaped(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA_START.match(text, 1) else text


def read_table(
    path: Path,
    columns: Columns,
    required: Collection[str],
    *,
    bare_quotes: bool = False,
    make_header: HeaderMaker | None = None,
) -> list[TableRow]:
    """The rows of a CSV or xlsx file, without its title, empty rows and repeated headers.

    `columns` maps each wanted column to its other names, best first. Case, spaces and punctuation in a
    header don't matter, and other columns are ignored. A workbook's dates come as ISO text.
    `bare_quotes` allows a quote inside a quoted cell that is not doubled, as banks write them.
    `make_header` names the columns of a file that has no header, given its first rows.
    """
    data = read_bytes(path)
    if data.startswith(_OLD_EXCEL_MARK):
        raise InputError(f"{path}: an old or password-protected Excel file. Save it as .xlsx or CSV.")
    if data.startswith(_ZIP_MARK):
        return _workbook_rows(data, path, columns, required, make_header)
    text = decode(data, path)
    headers = {
        separator: _find_header(
            _csv_lines(text, separator, path, strict=False, bare_quotes=bare_quotes), columns, make_header
        )
        for separator in _SEPARATORS
    }
    separator = max(headers, key=lambda separator: len(headers[separator].places))
    lines = _csv_lines(text, separator, path, strict=True, bare_quotes=bare_quotes)
    return _rows(lines, headers[separator], required, f"{path}, line")


def _workbook_rows(
    data: bytes, path: Path, columns: Columns, required: Collection[str], make_header: HeaderMaker | None
) -> list[TableRow]:
    from pennybench.base.workbooks import read_sheets

    sheets = read_sheets(data, path)
    headers = {name: _find_header(lines, columns, make_header) for name, lines in sheets.items()}
    fitting = [name for name, header in headers.items() if header.places.keys() >= set(required)]
    if len(fitting) > 1:
        raise InputError(
            f'{path}: the sheets "{fitting[0]}" and "{fitting[1]}" both hold the table. Keep one.'
        )
    name = fitting[0] if fitting else max(headers, key=lambda name: len(headers[name].places))
    return _rows(sheets[name], headers[name], required, f'{path}, sheet "{name}", row')


def _csv_lines(text: str, separator: str, path: Path, *, strict: bool, bare_quotes: bool) -> Iterator[_Line]:
    csv.field_size_limit(MAX_FILE_BYTES)
    stream, start = io.StringIO(text), 1
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict or bare_quotes)
    while True:
        position, lines_read = stream.tell(), reader.line_num
        try:
            cells = next(reader, None)
            length = reader.line_num - lines_read
        except csv.Error:
            stream.seek(position)
            cells, length = _split_with_bare_quotes(stream.readline(), separator) if bare_quotes else [], 1
            if strict and not cells:
                raise InputError(
                    f"{path}, line {start}: a quoted cell does not end properly. "
                    'Close it, and double any " inside.'
                ) from None
        if cells is None:
            return
        yield start, [_unescaped(cell) for cell in cells]
        start += length


def _split_with_bare_quotes(line: str, separator: str) -> list[str]:
    """A quote closes its cell only before a separator that no words follow. Empty if a cell never closes."""
    mark, line = re.escape(separator), line.rstrip("\n")
    cell = re.compile(rf' *"(.*?)" *(?={mark}(?! +[^\W\d])|$)|((?:[^"{mark}]|"[^"{mark}]*")*)(?={mark}|$)')
    cells, position = [], 0
    while position <= len(line):
        if not (found := cell.match(line, position)):
            return []
        cells.append(found[2] if found[1] is None else found[1].replace('""', '"'))
        position = found.end() + 1
    return cells


def _folded(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def _find_header(lines: Iterable[_Line], columns: Columns, make_header: HeaderMaker | None) -> _Header:
    filled = (line for line in lines if any(line[1]))
    candidates = [
        _Header(number, cells, _places(cells, columns))
        for number, cells in islice(filled, _HEADER_SEARCH_ROWS)
    ]
    if make_header and (made := make_header([candidate.cells for candidate in candidates])):
        candidates.append(_Header(0, made, _places(made, columns)))
    return max(candidates, key=lambda header: len(header.places), default=_Header(1, [], {}))


def _places(cells: Sequence[str], columns: Columns) -> dict[str, list[int]]:
    """The indexes of the cells that hold each column's name, or else its first alias that is present."""
    folded = [_folded(cell) for cell in cells]
    places = {}
    for column, aliases in columns.items():
        if name := next((name for name in map(_folded, (column, *aliases)) if name in folded), None):
            places[column] = [index for index, cell in enumerate(folded) if cell == name]
    return places


def _check_header(header: _Header, required: Collection[str], where: str) -> None:
    if missing := [column for column in required if column not in header.places]:
        found = ", ".join(repr(cell[:40]) for cell in header.cells[:12] if cell) or "nothing"
        raise InputError(
            f"{where} {header.line}: no column named {' or '.join(missing)} (found {found}). "
            f"The header row needs {', '.join(required)}."
        )
    for column, indexes in header.places.items():
        if len(indexes) > 1:
            raise InputError(f"{where} {header.line}: the column {column} is there twice. Keep one.")


def _rows(lines: Iterable[_Line], header: _Header, required: Collection[str], where: str) -> list[TableRow]:
    _check_header(header, required, where)
    width, titles = len(header.cells), [cell.strip() for cell in header.cells]
    named = {indexes[0] for indexes in header.places.values()}
    unnamed = [(index, title) for index, title in enumerate(titles) if title and index not in named]
    rows, section = [], 0
    for number, raw in lines:
        cells = [cell.strip() for cell in raw] + [""] * (width - len(raw))
        if number <= header.line or cells[:width] == titles:
            section += number > header.line
            continue
        if any(cells[width:]):
            raise InputError(
                f"{where} {number}: more cells than the header has. "
                "Put double quotes around a cell that holds the separator."
            )
        wanted = {column: cells[indexes[0]] for column, indexes in header.places.items()}
        if any(wanted.values()):
            others = {title: cells[index] for index, title in unnamed}
            rows.append(TableRow(f"{where} {number}", number, wanted, others, section))
    return rows
