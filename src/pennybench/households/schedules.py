"""The dates on which an entry happens."""

import calendar
import datetime
import re
from collections.abc import Iterator
from decimal import Decimal

from pennybench.base.errors import InputError
from pennybench.base.expressions import Scope
from pennybench.base.values import as_date, as_whole
from pennybench.households.draws import Draws
from pennybench.households.spec import Schedule

Date = datetime.date

_DAYS_APART = {"week": 7, "two_weeks": 14}
_MONTHS_APART = {"month": 1, "quarter": 3, "half_year": 6, "year": 12}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_ORDINALS = {"1st": 0, "2nd": 1, "3rd": 2, "4th": 3, "last": -1}
_NTH_WEEKDAY = re.compile(rf"({'|'.join(_ORDINALS)}) ({'|'.join(_WEEKDAYS)})")
_MOST_PER_MONTH = 1000
# A date just outside the period can be moved into it by a weekend or a variant's shift.
_MARGIN = datetime.timedelta(31)


def in_month(month: Date, day: int, months_later: int = 0) -> Date:
    """That day of the month, or the last day of a shorter month."""
    year, index = divmod(month.year * 12 + month.month - 1 + months_later, 12)
    return Date(year, index + 1, max(1, min(day, calendar.monthrange(year, index + 1)[1])))


def monthly(first: Date, last: Date, day: int = 1, apart: int = 1) -> list[Date]:
    """That day in each month from the month of `first` to the month of `last`."""
    span = (last.year - first.year) * 12 + last.month - first.month
    return [in_month(first, day, later) for later in range(0, span + 1, apart)]


def day_of_month(expression: str, scope: Scope) -> int:
    day = 31 if expression == "last" else as_whole(scope.number(expression))
    if not 1 <= day <= 31:
        raise InputError(f"a day of the month runs from 1 to 31, and `{expression}` is {day}")
    return day


def season(schedule: Schedule, day: Date) -> Decimal:
    return schedule.seasons.get(day.month, Decimal(1))


def occurrences(
    schedule: Schedule, scope: Scope, draws: Draws, first: Date, last: Date, varied: bool
) -> list[Date]:
    start = as_date(scope.evaluate(schedule.start)) if schedule.start else first - _MARGIN
    end = min(as_date(scope.evaluate(schedule.end)) if schedule.end else Date.max, last + _MARGIN)
    if schedule.dates:
        days = [as_date(scope.evaluate(day)) for day in schedule.dates]
        if outside := [day for day in days if not first <= day <= last]:
            raise InputError(f"{outside[0]} is outside {first} to {last}. Move it or remove it")
    elif schedule.per_month:
        days = list(_at_random(schedule, scope.number(schedule.per_month), draws, first, last))
    else:
        days = _regular(schedule, scope, start, end)
    shift = draws.stream("shift").whole(-schedule.shift, schedule.shift) if varied else 0
    moved = (_moved(day, shift, schedule) for day in days if start <= day <= end)
    return sorted(day for day in moved if first <= day <= last)


def _at_random(schedule: Schedule, rate: Decimal, draws: Draws, first: Date, last: Date) -> Iterator[Date]:
    if not 0 <= rate <= _MOST_PER_MONTH:
        raise InputError(f"`per_month` runs from 0 to {_MOST_PER_MONTH}, and is {rate}")
    # The remainder is carried over, so that a rare event still comes about as often as stated.
    due = draws.fraction()
    for month_end in monthly(first, last, 31):
        due += rate * season(schedule, month_end) * (Decimal("0.75") + draws.fraction() / 2)
        times = int(due)
        due -= times
        for slot in range(times):
            # Spread the visits over the month, since two on one day would look like a double charge.
            earliest = slot * month_end.day // times + 1
            latest = max(earliest, (slot + 1) * month_end.day // times)
            yield month_end.replace(day=draws.whole(earliest, latest))


def _regular(schedule: Schedule, scope: Scope, start: Date, end: Date) -> list[Date]:
    every = str(schedule.every)
    if every in _DAYS_APART:
        return [start + datetime.timedelta(n) for n in range(0, (end - start).days + 1, _DAYS_APART[every])]
    if every == "half_month":
        return monthly(start, end, 15) + monthly(start, end, 31)
    if nth := _NTH_WEEKDAY.fullmatch((schedule.day or "").lower()):
        month_ends = monthly(start, end, 31, _MONTHS_APART[every])
        return [_weekdays(month, _WEEKDAYS.index(nth[2]))[_ORDINALS[nth[1]]] for month in month_ends]
    day = day_of_month(schedule.day, scope) if schedule.day else start.day
    return monthly(start, end, day, _MONTHS_APART[every])


def _weekdays(month_end: Date, weekday: int) -> list[Date]:
    days = (month_end.replace(day=day + 1) for day in range(month_end.day))
    return [day for day in days if day.weekday() == weekday]


def _moved(day: Date, shift: int, schedule: Schedule) -> Date:
    # A shift stays inside the month, so that "the charge in May" is in May in every variant.
    day = day + datetime.timedelta(shift) if schedule.every in _DAYS_APART else in_month(day, day.day + shift)
    while schedule.weekend and day.weekday() >= 5:
        day += datetime.timedelta(1 if schedule.weekend == "after" else -1)
    return day
