"""Calendar dates in text, in US spellings."""

import re
from calendar import monthrange
from datetime import date
from typing import NamedTuple

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DIGIT = re.compile(r"\d")
_NOT_AN_AMOUNT = r"(?![\d%]|[,.]\d{1,3}(?!\d))"
_YEAR = r"(?:(?:,\s?|\s|\sof\s)(?P<year>(?:19|20)\d\d)(?!\d))?"
_SPELLINGS = [
    re.compile(rf"(?=[\dadfjmnos]){pattern}", re.IGNORECASE)  # the first letter rules out most places
    for pattern in (
        r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?!\d)",
        r"(?<![\w/$.,])(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{4}|\d\d))?(?![\w/%]|[.,]\d)",
        rf"\b(?P<month>{_MONTH})\.?\s(?:the\s)?(?P<day>\d\d?)(?:st|nd|rd|th)?\b{_NOT_AN_AMOUNT}{_YEAR}",
        rf"(?<![\w$.,])(?P<day>\d\d?)(?:st|nd|rd|th)?\s(?:of\s)?(?P<month>{_MONTH})\b(?!\.?\s\d\d?\b){_YEAR}",
    )
]


class FoundDate(NamedTuple):
    value: date
    start: int
    end: int
    has_year: bool  # False where the year is the one that the caller supplied


def find_dates(text: str, year: int) -> list[FoundDate]:
    """Every date that names a day, in order. One without a year gets `year`."""
    if not _DIGIT.search(text):
        return []
    matches = sorted((match for form in _SPELLINGS for match in form.finditer(text)), key=re.Match.start)
    found: list[FoundDate] = []
    for match in matches:
        if found and match.start() < found[-1].end:
            continue
        month = int(match["month"]) if match["month"].isdigit() else _month_number(match["month"])
        stated_year = int(match["year"] or year)
        try:
            day = date(stated_year + 2000 * (stated_year < 100), month, int(match["day"]))
        except ValueError:
            continue
        found.append(FoundDate(day, *match.span(), has_year=bool(match["year"])))
    return found


def moved_to(year: int, day: date) -> date:
    """The same day of another year."""
    return date(year, day.month, min(day.day, monthrange(year, day.month)[1]))


def _month_number(name: str) -> int:
    short = name[:3].casefold()
    return _MONTHS.index(short) + 1 if short in _MONTHS else 0
