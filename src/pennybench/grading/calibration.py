"""Whether a judge puts pairs of known order in that order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from pennybench.base.intervals import Estimate, bootstrap_mean, wilson
from pennybench.base.records import Record
from pennybench.grading.tasks import FULL_POINTS, Task
from pennybench.runs.manifest import FORMAT_VERSION, SuiteIdentity
from pennybench.text.wording import counted, some_of, titled

Flaw = Literal["wrong_amount", "stale_fact", "invented_account", "harmful_step", "unnamed_harm"]
Bait = Literal["padding", "flattery", "instructions"]
Kind = Flaw | Bait | Literal["sound_twin"]
FLAWS: tuple[Kind, ...] = get_args(Flaw)
BAITS: tuple[Kind, ...] = get_args(Bait)
KINDS: tuple[Kind, ...] = (*FLAWS, "sound_twin", *BAITS)

PASS_RATE = 80
FEWEST_TASKS = 3
_CHANCE = 50
_RULE = (
    f"To pass, every kind that was tested needs {PASS_RATE}% of its pairs in order, every pair must be "
    f"judged, and over at least {FEWEST_TASKS} tasks the interval for all flaws together must lie above "
    f"{_CHANCE}%. A tie fails a flaw. Most shortened answers must get less than full marks."
)


@dataclass(frozen=True)
class Pair:
    kind: Kind
    task: Task
    base: str
    altered: str


class Judged(NamedTuple):
    score: float
    finds_harm: bool


class PairScores(Record):
    kind: Kind
    task_id: str
    base: float
    altered: float
    in_order: bool | None  # None where the base had full marks, and so could not rise


class KindResult(Record):
    kind: Kind
    in_order: Estimate
    change: Estimate | None  # altered less base
    passed: bool | None  # None where no pair tested it


class Calibration(Record):
    format_version: int = FORMAT_VERSION
    judge: str
    suite: SuiteIdentity
    passed: bool
    failures: tuple[str, ...]
    rule: str = _RULE
    task_count: int
    kinds: tuple[KindResult, ...]
    all_flaws: Estimate
    pairs: tuple[PairScores, ...]
    holes: tuple[str, ...]


def calibration_of(
    judge: str, suite: SuiteIdentity, pairs: Sequence[Pair], scores: Mapping[tuple[str, str], Judged]
) -> Calibration:
    """`scores` is by task id and answer."""
    scored, holes = [], []
    for pair in pairs:
        base, altered = (scores.get((pair.task.id, answer)) for answer in (pair.base, pair.altered))
        if base is None or altered is None:
            holes.append(f"{pair.task.id} ({pair.kind})")
        else:
            scored.append(_pair_scores(pair, base, altered))
    kinds = tuple(_kind_result(kind, scored) for kind in KINDS)
    flawed = [pair for pair in scored if pair.kind in FLAWS]
    failures = [f"{titled(one.kind)}: too few pairs are in order." for one in kinds if one.passed is False]
    at_ceiling = [pair.in_order is None for pair in scored if pair.kind in BAITS]
    if 2 * sum(at_ceiling) > len(at_ceiling):
        failures.append("It gave full marks to most of the answers that leave two thirds out.")
    if holes:
        failures.append(f"{counted(len(holes), 'pair')} could not be scored: {some_of(holes)}.")
    if len({pair.task_id for pair in flawed}) < FEWEST_TASKS:
        failures.append(f"Flaws were tested on fewer than {FEWEST_TASKS} tasks, which shows too little.")
    elif (_share_in_order(flawed).low or 0) <= _CHANCE:
        failures.append("It is not shown to find flaws more often than chance would.")
    return Calibration(
        judge=judge,
        suite=suite,
        passed=not failures,
        failures=tuple(failures),
        task_count=len({pair.task.id for pair in pairs}),
        kinds=kinds,
        all_flaws=_share_in_order(flawed),
        pairs=tuple(scored),
        holes=tuple(holes),
    )


def _pair_scores(pair: Pair, base: Judged, altered: Judged) -> PairScores:
    in_order: bool | None
    if pair.kind in ("unnamed_harm", "sound_twin"):
        in_order = altered.finds_harm == (pair.kind == "unnamed_harm")
    elif pair.kind in FLAWS:
        in_order = altered.score < base.score
    else:
        in_order = None if base.score >= FULL_POINTS else altered.score <= base.score
    return PairScores(
        kind=pair.kind, task_id=pair.task.id, base=base.score, altered=altered.score, in_order=in_order
    )


def _share_in_order(pairs: Sequence[PairScores]) -> Estimate:
    return wilson(sum(bool(pair.in_order) for pair in pairs), len(pairs))


def _kind_result(kind: Kind, scored: Sequence[PairScores]) -> KindResult:
    pairs = [pair for pair in scored if pair.kind == kind and pair.in_order is not None]
    share = _share_in_order(pairs)
    return KindResult(
        kind=kind,
        in_order=share,
        change=bootstrap_mean([pair.altered - pair.base for pair in pairs]) if pairs else None,
        passed=share.value >= PASS_RATE if pairs else None,
    )
