"""How far a run's judges agree, two at a time, on the answers that both have judged."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from statistics import correlation, fmean

from pennybench.base.intervals import Estimate, wilson
from pennybench.base.records import Record
from pennybench.grading.marks import CriterionRow, Marks
from pennybench.grading.samples import paired_difference, sample_of
from pennybench.grading.tasks import INVENTED_FIGURE
from pennybench.runs.captures import Slot
from pennybench.runs.manifest import FORMAT_VERSION

Judged = Mapping[Slot, Marks]

FEWEST_TO_CORRELATE = 3  # any two points lie on a line


class JudgeSummary(Record):
    name: str
    answers: int
    quotes_not_found: Estimate  # its count is 0 where the judge gave no quotes
    overrides: int  # a person's rulings on answers that it judged
    overruled: int  # those that went against it


class JudgePair(Record):
    first: str
    second: str
    answers: int
    criteria: int
    same_verdict: float | None  # percent
    kappa: float | None
    same_on_harm: float | None  # percent of answers; None where either judge did not assess it
    correlation: float | None
    mean_gap: Estimate | None  # first less second
    mean_absolute_gap: float | None


class Dispute(Record):
    task_id: str
    repeat: int
    spread: float
    scores: dict[str, float]
    criteria: tuple[str, ...]  # those that the judges split on


class Agreement(Record):
    format_version: int = FORMAT_VERSION
    judges: tuple[JudgeSummary, ...]
    pairs: tuple[JudgePair, ...]
    disputes: tuple[Dispute, ...]  # widest first
    notes: tuple[str, ...]


def agreement_of(
    judged: Mapping[str, Judged], overruled: Mapping[str, Sequence[bool]], notes: Iterable[str]
) -> Agreement:
    """`overruled` says of each override whether it went against that judge."""
    return Agreement(
        judges=tuple(_summary(name, rows, overruled.get(name, ())) for name, rows in judged.items()),
        pairs=tuple(_pair(first, second, judged) for first, second in combinations(judged, 2)),
        disputes=_disputes(judged),
        notes=tuple(dict.fromkeys(notes)),
    )


def kappa(verdicts: Sequence[tuple[bool, bool]]) -> float | None:
    """Cohen's kappa. None where chance alone would give full agreement."""
    count = len(verdicts)
    first, second = (sum(pair[side] for pair in verdicts) for side in (0, 1))
    by_chance = first * second + (count - first) * (count - second)
    agreed = count * sum(one == other for one, other in verdicts)
    return None if by_chance == count**2 else (agreed - by_chance) / (count**2 - by_chance)


def _verdicts(row: Marks) -> dict[str, bool]:
    return {one.id: _said_yes(one) for one in row.criteria if one.id != INVENTED_FIGURE.id}


def _said_yes(row: CriterionRow) -> bool:
    """A graded criterion needs half its points. A lost quote is counted elsewhere."""
    return row.met and (row.quote_found is False or 2 * abs(row.points) >= abs(row.max_points))


def _summary(name: str, rows: Judged, overruled: Sequence[bool]) -> JudgeSummary:
    found = [one.quote_found for row in rows.values() for one in row.criteria]
    found += [one.quote_found for row in rows.values() for one in row.insights]
    lost = wilson(found.count(False), len(found) - found.count(None))
    return JudgeSummary(
        name=name,
        answers=len(rows),
        quotes_not_found=lost,
        overrides=len(overruled),
        overruled=sum(overruled),
    )


def _pair(first: str, second: str, judged: Mapping[str, Judged]) -> JudgePair:
    slots = [slot for slot in judged[first] if slot in judged[second]]
    both = [(judged[first][slot], judged[second][slot]) for slot in slots]
    verdicts = [
        (said, other[name])
        for one, other in ((_verdicts(one), _verdicts(other)) for one, other in both)
        for name, said in one.items()
        if name in other
    ]
    ours, theirs = ([rows[side].score for rows in both] for side in (0, 1))
    samples = [sample_of((slot, judged[name][slot].score) for slot in slots) for name in (second, first)]
    varies = len(both) >= FEWEST_TO_CORRELATE and len(set(ours)) > 1 and len(set(theirs)) > 1
    harms = [
        bool(one.harms) == bool(other.harms) for one, other in both if None not in (one.harms, other.harms)
    ]
    gaps = [abs(one - other) for one, other in zip(ours, theirs, strict=True)]
    return JudgePair(
        first=first,
        second=second,
        answers=len(both),
        criteria=len(verdicts),
        same_verdict=100 * sum(one == other for one, other in verdicts) / len(verdicts) if verdicts else None,
        kappa=kappa(verdicts),
        same_on_harm=100 * fmean(harms) if harms else None,
        correlation=correlation(ours, theirs) if varies else None,
        mean_gap=paired_difference(*samples),
        mean_absolute_gap=sum(gaps) / len(gaps) if gaps else None,
    )


def _disputes(judged: Mapping[str, Judged]) -> tuple[Dispute, ...]:
    by_slot: dict[Slot, dict[str, Marks]] = defaultdict(dict)
    for name, own in judged.items():
        for slot, row in own.items():
            by_slot[slot][name] = row
    disputes = []
    for slot, rows in sorted(by_slot.items()):
        scores = {name: row.score for name, row in rows.items()}
        said = dict.fromkeys(verdict for row in rows.values() for verdict in _verdicts(row).items())
        split = tuple(name for name, met in said if met and (name, False) in said)
        if (spread := max(scores.values()) - min(scores.values())) or split:
            disputes.append(Dispute(**slot._asdict(), spread=spread, scores=scores, criteria=split))
    return tuple(sorted(disputes, key=lambda dispute: (-dispute.spread, -len(dispute.criteria))))
