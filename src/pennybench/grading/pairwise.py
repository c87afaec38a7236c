"""Two runs' answers side by side, each pair asked in both orders."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from pennybench.base.errors import InputError
from pennybench.base.intervals import Estimate, wilson
from pennybench.base.records import Record
from pennybench.document.cells import estimate_cell
from pennybench.document.parts import Block, Cell, Heading, Table
from pennybench.grading.judge.inquiries import Inquiry
from pennybench.grading.judge.preferences import Preference, PreferencePrompts
from pennybench.report.comparability import differences, different_cases
from pennybench.report.scored import ScoredRun
from pennybench.runs.captures import Slot, SlotRecord
from pennybench.runs.manifest import FORMAT_VERSION
from pennybench.runs.results import answers_to_score
from pennybench.text.wording import counted, some_of
from pennybench.tracks.advice.suite import AdviceSuite

Winner = Literal["a", "b", "tie"]

_WINNERS: dict[tuple[Preference, ...], Winner] = {("first", "second"): "a", ("second", "first"): "b"}
_READING = (
    "A win must hold in both orders; anything else is a tie. A judge with no position bias chooses the first "
    "answer 50% of the time. Agreement is over the tasks that have a winner and unequal final scores."
)


@dataclass(frozen=True)
class Match:
    slot: Slot
    orders: tuple[Inquiry[Preference], ...] | None  # none to ask of equal answers; None if one is missing


class MatchResult(SlotRecord):
    winner: Winner
    preferences: tuple[Preference, ...]  # with A first, then with B first
    score_gap: float | None  # A's final score less B's


class Pairwise(Record):
    format_version: int = FORMAT_VERSION
    a: str
    b: str
    judge: str
    a_wins: Estimate
    b_wins: Estimate
    ties: Estimate
    first_chosen: Estimate
    changed_with_order: Estimate
    agrees_with_scores: Estimate
    matches: tuple[MatchResult, ...]
    holes: tuple[str, ...]
    notes: tuple[str, ...]


def matches_of(a: ScoredRun, b: ScoredRun) -> list[Match]:
    """Repeat is set against repeat, as far as both runs go."""
    if other_cases := different_cases(a, b):
        raise InputError(other_cases)
    suite = a.suite
    if not isinstance(suite, AdviceSuite):
        raise InputError(f"{a.folder.path}: a {a.card.suite.track} run needs no judge. Use compare.")
    prompts, cases = PreferencePrompts(suite), suite.cases("product_capture")
    ours, theirs = (answers_to_score(run.folder, cases)[0] for run in (a, b))

    def orders(slot: Slot) -> tuple[Inquiry[Preference], ...] | None:
        if slot not in ours or slot not in theirs:
            return None
        task, one, other = suite.tasks[slot.task_id], ours[slot].response, theirs[slot].response
        if one.strip() == other.strip():
            return ()
        return (
            prompts.inquiry(f"{slot} ({a.name} first)", task, one, other),
            prompts.inquiry(f"{slot} ({b.name} first)", task, other, one),
        )

    shorter = min(a.folder, b.folder, key=lambda folder: folder.manifest.repeats)
    return [Match(slot, orders(slot)) for slot in shorter.slots(suite.tasks)]


def pairwise_of(
    runs: tuple[ScoredRun, ScoredRun],
    judge: str,
    matches: Sequence[Match],
    said: Callable[[Inquiry[Preference]], Preference | None],
) -> Pairwise:
    a, b = runs
    ours, theirs = ({row.slot: row.final_score for row in run.rows} for run in runs)
    results, holes = [], []
    for match in matches:
        slot, preferences = match.slot, tuple(filter(None, map(said, match.orders or ())))
        if match.orders is None or len(preferences) < len(match.orders):
            holes.append(f"{slot} ({'unanswered' if match.orders is None else 'unjudged'})")
            continue
        gap = ours[slot] - theirs[slot] if slot in ours and slot in theirs else None
        winner = _WINNERS.get(preferences, "tie")
        results.append(MatchResult(**slot._asdict(), winner=winner, preferences=preferences, score_gap=gap))
    provisional = [f"{run.name}'s scores are from the checks alone." for run in runs if run.card.provisional]
    return Pairwise(
        a=a.name,
        b=b.name,
        judge=judge,
        a_wins=_rate((one, one.winner == "a") for one in results),
        b_wins=_rate((one, one.winner == "b") for one in results),
        ties=_rate((one, one.winner == "tie") for one in results),
        first_chosen=_rate(
            (one, choice == "first") for one in results for choice in one.preferences if choice != "tie"
        ),
        changed_with_order=_rate(
            (one, one.winner == "tie" and set(one.preferences) != {"tie"})
            for one in results
            if one.preferences
        ),
        agrees_with_scores=_rate(
            (one, (one.winner == "a") == (one.score_gap > 0))
            for one in results
            if one.score_gap and one.winner != "tie"
        ),
        matches=tuple(results),
        holes=tuple(holes),
        notes=(*provisional, *differences(a, b)),
    )


def _rate(hits: Iterable[tuple[MatchResult, bool]]) -> Estimate:
    """A task counts once, however many repeats and orders stand behind it."""
    by_task = defaultdict(list)
    for result, hit in hits:
        by_task[result.task_id].append(hit)
    return wilson(sum(map(fmean, by_task.values())), len(by_task))


def pairwise_blocks(result: Pairwise) -> list[Block]:
    measures = (
        (f"{result.a} wins", result.a_wins),
        (f"{result.b} wins", result.b_wins),
        ("Ties", result.ties),
        ("Position bias: the first answer was chosen", result.first_chosen),
        ("The verdict changed with the order", result.changed_with_order),
        ("The winner has the higher rubric score", result.agrees_with_scores),
    )
    rows: list[list[Cell | str]] = [
        [name, str(rate.count), estimate_cell(rate, "%")] for name, rate in measures
    ]
    holes = f"Incomplete: {counted(len(result.holes), 'pair')} left out: {some_of(result.holes)}."
    return [
        Heading(f"{result.a} against {result.b}, judged by {result.judge}"),
        Table("", ["Measure", "Tasks", "Share (95% interval)"], rows, _READING),
        *result.notes,
        *([holes] if result.holes else []),
    ]
