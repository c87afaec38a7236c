"""A calc run's figures, as a pure function of its rows."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median
from typing import get_args

from pennybench.base.intervals import Estimate, wilson
from pennybench.base.records import Record
from pennybench.tracks.calc.grading import MAX_DIGITS, CalcRow, Diagnosis

DIAGNOSIS_LABELS: dict[Diagnosis, str] = {
    "last_digit_drift": "last-digit drift",
    "approximation": "approximation",
    "wrong_computation": "wrong computation",
    "wrong_sentinel": "wrong sentinel",
    "unparseable": "unparseable",
}


class Rates(Record):
    answers: int
    practical: Estimate  # in percent; its count is the number of cases
    strict: Estimate
    unparseable: int
    cut_off: int


class CalcSummary(Rates):
    format_version: int = 1
    by_spec: dict[str, Rates]
    diagnoses: dict[Diagnosis, int]  # counts of answers that failed strict; every diagnosis is listed
    correct_digits: tuple[int, ...]  # histogram: [n] counts answers whose worst output has n correct digits
    median_correct_digits: float | None


def summarise(rows: Sequence[CalcRow]) -> CalcSummary:
    specs = dict.fromkeys(row.domain for row in rows)
    diagnoses = Counter(row.diagnosis for row in rows)
    digits = [row.correct_digits for row in rows if row.correct_digits is not None]
    return CalcSummary(
        **dict(_rates(rows)),
        by_spec={spec: _rates([row for row in rows if row.domain == spec]) for spec in specs},
        diagnoses={diagnosis: diagnoses[diagnosis] for diagnosis in get_args(Diagnosis)},
        correct_digits=tuple(digits.count(count) for count in range(MAX_DIGITS + 1)),
        median_correct_digits=median(digits) if digits else None,
    )


def _rates(rows: Sequence[CalcRow]) -> Rates:
    return Rates(
        answers=len(rows),
        practical=_pass_rate([(row.task_id, row.practical) for row in rows]),
        strict=_pass_rate([(row.task_id, row.strict) for row in rows]),
        unparseable=sum(row.diagnosis == "unparseable" for row in rows),
        cut_off=sum(row.flag == "cut_off" for row in rows),
    )


def _pass_rate(verdicts: Sequence[tuple[str, bool]]) -> Estimate:
    """Repeats of a case are not independent, so each case counts once, at its share of passes."""
    by_case: dict[str, list[bool]] = defaultdict(list)
    for task_id, passed in verdicts:
        by_case[task_id].append(passed)
    return wilson(math.fsum(sum(passes) / len(passes) for passes in by_case.values()), len(by_case))
