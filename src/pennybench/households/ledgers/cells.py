"""Parses banks' amounts and dates. An ambiguous cell, such as 03/04/2026, is decided by its column."""

import datetime
import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pennybench.base.errors import InputError
from pennybench.households.spec import DateOrder, DecimalMark

T = TypeVar("T", Decimal, datetime.date)


class Cell(NamedTuple):
    place: str
    text: str


_CURRENCY = re.compile(r"US\$|USD|[$\s'’]", re.IGNORECASE)
_OTHER_CURRENCY = re.compile(
    r"[€£¥₹₩₱₪]|\b(?!US)[A-Z]{1,2}\$|\b(?!USD)[A-Z]{3}(?= ?-?\d)|(?<=\d )(?!USD)[A-Z]{3}\b"
)
_SIGNED = re.compile(r"(?P<before>[-+(]?)(?P<digits>[.,]?\d[\d.,]*)(?P<after>[-)]?)")
_SCIENTIFIC = re.compile(r"-?\d\.\d{1,15}[Ee][-+]0?\d")
_NUMBERS = {
    "point": re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?"),
    "comma": re.compile(r"(?:[1-9]\d{0,2}(?:\.\d{3})+|\d*)(?:,\d+)?"),
}
_TIME = r"(?:[T ,]+\d{1,2}:\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})([-/.]?)(\d\d?)\2(\d\d?){_TIME}")
_YEAR_LAST = re.compile(rf"(\d\d?)[-/.](\d\d?)[-/.](\d{{4}}|\d\d){_TIME}")
_SERIAL_DAY = re.compile(r"[3-6]\d{4}(?:\.\d+)?")
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)


def read_amounts(cells: Sequence[Cell], mark: DecimalMark | None) -> list[Decimal]:
    """A blank cell or a lone dash is zero."""
    readings = [_amount_readings(cell) for cell in cells]
    for cell, reading in zip(cells, readings, strict=True):
        if not reading and (found := _OTHER_CURRENCY.search(cell.text)):
            raise InputError(
                f'{cell.place}: "{cell.text}" is in {found[0]}, and only US dollars can be added up. '
                "Write the amount in dollars, or delete the row."
            )
    return _agreed(cells, readings, mark, "an amount", "decimal_mark: point` or `decimal_mark: comma")


def read_dates(cells: Sequence[Cell], order: DateOrder | None) -> list[datetime.date]:
    readings = [_date_readings(cell) for cell in cells]
    return _agreed(cells, readings, order, "a date", "dates: month_first` or `dates: day_first")


def is_amount(text: str) -> bool:
    return bool(_amount_readings(Cell("", text)))


@lru_cache(maxsize=4096)
def is_date(text: str) -> bool:
    return bool(_date_readings(Cell("", text)))


def _agreed(
    cells: Sequence[Cell], readings: Sequence[dict[str, T]], chosen: str | None, what: str, settings: str
) -> list[T]:
    """Read a column by the convention (such as day first) that fits every cell. Ambiguity is an error."""
    possible: set[str] | None = {chosen} if chosen else None
    for cell, reading in zip(cells, readings, strict=True):
        possible = set(reading) if possible is None else possible & set(reading)
        if not possible:
            spelled = " spelled like the others" if reading else ""
            raise InputError(f'{cell.place}: "{cell.text}" is not {what}{spelled}. Mend the cell.')
    conventions = sorted(possible or ())
    for cell, reading in zip(cells, readings, strict=True):
        if len(values := {reading[convention] for convention in conventions}) > 1:
            raise InputError(
                f'{cell.place}: "{cell.text}" may be {" or ".join(map(str, sorted(values)))}, and no other '
                f"row says which. Set `{settings}` for this ledger in household.yaml."
            )
    return [reading[conventions[0]] for reading in readings]


def _amount_readings(cell: Cell) -> dict[str, Decimal]:
    text = _CURRENCY.sub("", unicodedata.normalize("NFKC", cell.text)).replace("−", "-").replace("–", "-")
    if text in ("", "-"):
        return dict.fromkeys(_NUMBERS, Decimal(0))
    if _SCIENTIFIC.fullmatch(text):
        return {"point": Decimal(text)}
    found = _SIGNED.fullmatch(text)
    if not found or len(text) > 30 or found["before"] + found["after"] not in ("", "+", "-", "()"):
        return {}
    sign, digits = -1 if found["before"] in ("-", "(") or found["after"] else 1, found["digits"]
    plain = {"point": digits.replace(",", ""), "comma": digits.replace(".", "").replace(",", ".")}
    return {mark: sign * Decimal(plain[mark]) for mark, form in _NUMBERS.items() if form.fullmatch(digits)}


def _date_readings(cell: Cell) -> dict[str, datetime.date]:
    text = unicodedata.normalize("NFKC", cell.text)
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, found.groups())
        year += 2000 if year < 100 else 0
        days = {"month_first": _day(year, first, second), "day_first": _day(year, second, first)}
        return {order: day for order, day in days.items() if day}
    if _SERIAL_DAY.fullmatch(text):
        day: datetime.date | None = _SPREADSHEET_EPOCH + datetime.timedelta(int(float(text)))
    elif found := _YEAR_FIRST.fullmatch(text):
        day = _day(int(found[1]), int(found[3]), int(found[4]))
    else:
        day = _spelled_day(text) if re.search(r"[A-Za-z]{3}", text) else None
    return dict.fromkeys(("month_first", "day_first"), day) if day else {}


def _day(year: int, month: int, day: int) -> datetime.date | None:
    try:
        return datetime.date(year, month, day)
    except ValueError:
        return None


def _spelled_day(text: str) -> datetime.date | None:
    """Two different defaults show whether dateutil had to fill in a missing year, month or day."""
    from dateutil import parser

    defaults = datetime.datetime(2000, 1, 1), datetime.datetime(2004, 3, 3)
    try:
        days = {parser.parse(text, default=default, ignoretz=True).date() for default in defaults}
    except (ValueError, OverflowError):
        return None
    return days.pop() if len(days) == 1 else None
