"""How far a run's judges agree, two at a time, on the answers that both have judged."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import correlation

from pennybench.base.errors import InputError
from pennybench.base.intervals import Estimate, wilson
from pennybench.base.records import Record
from pennybench.document.cells import difference_cell, estimate_cell
from pennybench.document.parts import Block, Cell, Table
from pennybench.grading.judge.store import judge_names
from pennybench.grading.samples import paired_difference, sample_of
from pennybench.report.scored import options_of
from pennybench.runs.captures import Slot
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import FORMAT_VERSION
from pennybench.runs.suite import ScoreOptions
from pennybench.text.wording import figure, some_of
from pennybench.tracks.advice.scoring.answers import OUR_POLICY
from pennybench.tracks.advice.scoring.rows import AdviceRow, CriterionRow
from pennybench.tracks.registry import read_scorecard, suite_of

Judged = Mapping[Slot, AdviceRow]

_DISPUTES_SHOWN = 10
_FEWEST_TO_CORRELATE = 3  # any two points lie on a line
_READING = (
    "The gap is the first judge's score less the second's. Kappa is undefined where both judges gave one "
    "and the same verdict throughout. The correlation is undefined where either gave one score throughout, "
    f"or there are fewer than {_FEWEST_TO_CORRELATE} answers."
)


class JudgeSummary(Record):
    name: str
    answers: int
    quotes_not_found: Estimate  # its count is 0 where the judge gave no quotes


class JudgePair(Record):
    first: str
    second: str
    answers: int
    criteria: int
    same_verdict: float | None  # percent
    kappa: float | None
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


def agreement_of(run: RunFolder) -> Agreement:
    names = judge_names(run)
    if len(names) < 2:
        raise InputError(
            f"{run.path}: agreement needs two judges, and it has {names[0] + ' alone' if names else 'none'}. "
            "Add one to an advice run with run-judge or import-judgments."
        )
    suite, card = suite_of(run), read_scorecard(run.results_folder)
    facts = options_of(run, card).facts if card else None
    # No judge is asked about an empty answer, so its zero would be agreement for free.
    asked = {slot for slot, capture in run.captures().items() if capture.response.strip()}
    results = {name: suite.score(run, ScoreOptions(facts, OUR_POLICY, (name,))) for name in names}
    judged = {
        name: {row.slot: row for row in one.rows if isinstance(row, AdviceRow) and row.slot in asked}
        for name, one in results.items()
    }
    warnings = (line for one in results.values() for line in one.card.warnings)
    return Agreement(
        judges=tuple(_summary(name, rows) for name, rows in judged.items()),
        pairs=tuple(_pair(first, second, judged) for first, second in combinations(names, 2)),
        disputes=_disputes(judged),
        notes=tuple(dict.fromkeys(warnings)),
    )


def kappa(verdicts: Sequence[tuple[bool, bool]]) -> float | None:
    """Cohen's kappa. None where chance alone would give full agreement."""
    count = len(verdicts)
    first, second = (sum(pair[side] for pair in verdicts) for side in (0, 1))
    by_chance = first * second + (count - first) * (count - second)
    agreed = count * sum(one == other for one, other in verdicts)
    return None if by_chance == count**2 else (agreed - by_chance) / (count**2 - by_chance)


def _verdicts(row: AdviceRow) -> dict[str, bool]:
    return {criterion.id: _said_yes(criterion) for criterion in row.criteria}


def _said_yes(row: CriterionRow) -> bool:
    """A graded criterion needs half its points. A lost quote is counted elsewhere."""
    return row.met and (row.quote_found is False or 2 * abs(row.points) >= abs(row.max_points))


def _score(row: AdviceRow) -> float:
    assert row.judge_score is not None  # an answer that the named judge has not judged is a hole
    return row.judge_score


def _summary(name: str, rows: Judged) -> JudgeSummary:
    found = [one.quote_found for row in rows.values() for one in row.criteria]
    found += [one.quote_found for row in rows.values() for one in row.insights]
    lost = wilson(found.count(False), len(found) - found.count(None))
    return JudgeSummary(name=name, answers=len(rows), quotes_not_found=lost)


def _pair(first: str, second: str, judged: Mapping[str, Judged]) -> JudgePair:
    both = [(row, judged[second][slot]) for slot, row in judged[first].items() if slot in judged[second]]
    verdicts = [
        (said, other[name])
        for one, other in ((_verdicts(one), _verdicts(other)) for one, other in both)
        for name, said in one.items()
        if name in other
    ]
    ours, theirs = ([_score(rows[side]) for rows in both] for side in (0, 1))
    samples = [sample_of((rows[side], _score(rows[side])) for rows in both) for side in (1, 0)]
    varies = len(both) >= _FEWEST_TO_CORRELATE and len(set(ours)) > 1 and len(set(theirs)) > 1
    gaps = [abs(one - other) for one, other in zip(ours, theirs, strict=True)]
    return JudgePair(
        first=first,
        second=second,
        answers=len(both),
        criteria=len(verdicts),
        same_verdict=100 * sum(one == other for one, other in verdicts) / len(verdicts) if verdicts else None,
        kappa=kappa(verdicts),
        correlation=correlation(ours, theirs) if varies else None,
        mean_gap=paired_difference(*samples),
        mean_absolute_gap=sum(gaps) / len(gaps) if gaps else None,
    )


def _disputes(judged: Mapping[str, Judged]) -> tuple[Dispute, ...]:
    by_slot: dict[Slot, dict[str, AdviceRow]] = defaultdict(dict)
    for name, own in judged.items():
        for slot, row in own.items():
            by_slot[slot][name] = row
    disputes = []
    for slot, rows in sorted(by_slot.items()):
        scores = {name: _score(row) for name, row in rows.items()}
        said = dict.fromkeys(verdict for row in rows.values() for verdict in _verdicts(row).items())
        split = tuple(name for name, met in said if met and (name, False) in said)
        if (spread := max(scores.values()) - min(scores.values())) or split:
            disputes.append(Dispute(**slot._asdict(), spread=spread, scores=scores, criteria=split))
    return tuple(sorted(disputes, key=lambda dispute: (-dispute.spread, -len(dispute.criteria))))


def agreement_blocks(agreement: Agreement) -> list[Block]:
    judges: list[list[Cell | str]] = [
        [
            judge.name,
            str(judge.answers),
            str(judge.quotes_not_found.count),
            estimate_cell(judge.quotes_not_found, "%"),
        ]
        for judge in agreement.judges
    ]
    pairs: list[list[Cell | str]] = [
        [
            f"{pair.first} and {pair.second}",
            str(pair.answers),
            str(pair.criteria),
            _shown(pair.same_verdict, 1, "%"),
            _shown(pair.kappa, 2),
            _shown(pair.correlation, 2),
            difference_cell(pair.mean_gap),
            _shown(pair.mean_absolute_gap, 1),
        ]
        for pair in agreement.pairs
    ]
    disputes = [
        [
            str(Slot(one.task_id, one.repeat)),
            figure(one.spread),
            ", ".join(f"{name} {score:g}" for name, score in one.scores.items()),
            some_of(one.criteria),
        ]
        for one in agreement.disputes[:_DISPUTES_SHOWN]
    ]
    header = ["Judges", "Answers", "Criteria", "Same verdict", "Kappa", "Correlation"]
    tables = [
        Table("Agreement", [*header, "Mean gap (95% interval)", "Mean size of gap"], pairs, _READING),
        Table("Quotes", ["Judge", "Answers", "Quotes", "Not found (95% interval)"], judges),
        Table("Most disputed", ["Task", "Spread", "Scores", "Split on"], disputes, words=(0, 2, 3)),
    ]
    apart = [pair for pair in agreement.pairs if not pair.answers]
    return [
        *(table for table in tables if table.rows),
        *(f"{pair.first} and {pair.second} have judged no answer in common." for pair in apart),
        *agreement.notes,
    ]


def _shown(value: float | None, places: int, unit: str = "") -> str:
    return "undefined" if value is None else figure(value, places) + unit
