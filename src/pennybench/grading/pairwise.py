"""Two runs' answers side by side, each pair asked in both orders."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple

from pennybench.base.intervals import Estimate, wilson
from pennybench.base.records import Record
from pennybench.grading.judge.prompts import JudgePrompts
from pennybench.grading.judge.replies import Preference
from pennybench.grading.judge.requests import JudgeRequest, Said
from pennybench.grading.tasks import Task
from pennybench.runs.captures import Capture, Slot, SlotRecord
from pennybench.runs.manifest import FORMAT_VERSION

Winner = Literal["a", "b", "tie"]

_WINNERS: dict[tuple[str, ...], Winner] = {("first", "second"): "a", ("second", "first"): "b"}


@dataclass(frozen=True)
class Match:
    slot: Slot
    orders: tuple[JudgeRequest, ...] | None  # none to ask of equal answers; None if one is missing


class MatchResult(SlotRecord):
    winner: Winner
    preferences: tuple[str, ...]  # with A first, then with B first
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


class Side(NamedTuple):
    name: str
    answers: Mapping[Slot, Capture]
    scores: Mapping[Slot, float]


def match_of(prompts: JudgePrompts, task: Task, slot: Slot, a: Side, b: Side) -> Match:
    if slot not in a.answers or slot not in b.answers:
        return Match(slot, None)
    one, other = (_as_one_text(task, side.answers[slot]) for side in (a, b))
    if one.strip() == other.strip():
        return Match(slot, ())
    a_first = prompts.comparison(f"{slot} ({a.name} first)", task, one, other)
    return Match(slot, (a_first, prompts.comparison(f"{slot} ({b.name} first)", task, other, one)))


def _as_one_text(task: Task, capture: Capture) -> str:
    later = zip(task.follow_ups, capture.responses[1:], strict=False)
    return capture.responses[0] + "".join(
        f"\n\nThe person: {line}\n\nThe assistant: {reply}" for line, reply in later
    )


def pairwise_of(
    a: Side, b: Side, judge: str, matches: Sequence[Match], said: Mapping[Slot, Said], notes: Iterable[str]
) -> Pairwise:
    results, holes = [], []
    for match in matches:
        slot, replies = match.slot, (said.get(request.slot) for request in match.orders or ())
        preferences = tuple(one.better for one in replies if isinstance(one, Preference))
        if match.orders is None or len(preferences) < len(match.orders):
            holes.append(f"{slot} ({'unanswered' if match.orders is None else 'unjudged'})")
            continue
        gap = a.scores[slot] - b.scores[slot] if slot in a.scores and slot in b.scores else None
        winner = _WINNERS.get(preferences, "tie")
        results.append(MatchResult(**slot._asdict(), winner=winner, preferences=preferences, score_gap=gap))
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
        notes=tuple(notes),
    )


def _rate(hits: Iterable[tuple[MatchResult, bool]]) -> Estimate:
    """A task counts once, however many repeats and orders stand behind it."""
    by_task = defaultdict(list)
    for result, hit in hits:
        by_task[result.task_id].append(hit)
    return wilson(sum(map(fmean, by_task.values())), len(by_task))
