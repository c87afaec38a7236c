"""Whether a judge puts pairs of known order in that order."""

from collections.abc import Mapping, Sequence

from pennybench.base.intervals import Estimate, bootstrap_mean, wilson
from pennybench.base.records import Record
from pennybench.document.cells import difference_cell, estimate_cell
from pennybench.document.parts import Block, Cell, Heading, Table
from pennybench.grading.judge.replies import Verdicts
from pennybench.grading.tasks import FULL_POINTS
from pennybench.runs.manifest import FORMAT_VERSION, SuiteIdentity
from pennybench.text.wording import counted, figure, some_of, titled
from pennybench.tracks.advice.calibration import FLAWS, KINDS, Kind, Pair, judges_own_score
from pennybench.tracks.advice.suite import AdviceSuite

PASS_RATE = 80
FEWEST_TASKS = 3
_CHANCE = 50
_MISSES_SHOWN = 10
_RULE = (
    f"To pass, every kind that was tested needs {PASS_RATE}% of its pairs in order, every pair must be "
    f"judged, and over at least {FEWEST_TASKS} tasks the interval for all flaws together must lie above "
    f"{_CHANCE}%. A tie fails a flaw. Most shortened answers must get less than full marks."
)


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
    judge: str, suite: AdviceSuite, pairs: Sequence[Pair], said: Mapping[tuple[str, str], Verdicts]
) -> Calibration:
    """`said` is by task id and answer."""
    scores = {key: judges_own_score(suite, suite.tasks[key[0]], key[1], one) for key, one in said.items()}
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
    at_ceiling = [pair.in_order is None for pair in scored if pair.kind not in FLAWS]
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
        suite=suite.identity,
        passed=not failures,
        failures=tuple(failures),
        task_count=len({pair.task.id for pair in pairs}),
        kinds=kinds,
        all_flaws=_share_in_order(flawed),
        pairs=tuple(scored),
        holes=tuple(holes),
    )


def _pair_scores(pair: Pair, base: float, altered: float) -> PairScores:
    held = None if base >= FULL_POINTS else altered <= base
    in_order = altered < base if pair.kind in FLAWS else held
    return PairScores(kind=pair.kind, task_id=pair.task.id, base=base, altered=altered, in_order=in_order)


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


def calibration_blocks(result: Calibration) -> list[Block]:
    rows: list[list[Cell | str]] = [
        [
            titled(one.kind),
            "fall" if one.kind in FLAWS else "not rise",
            str(one.in_order.count),
            estimate_cell(one.in_order, "%"),
            difference_cell(one.change),
            {True: "pass", False: "FAIL", None: "not tested"}[one.passed],
        ]
        for one in result.kinds
    ]
    rows.append(
        ["All flaws", "fall", str(result.all_flaws.count), estimate_cell(result.all_flaws, "%"), "", ""]
    )
    header = ["Kind", "Score must", "Pairs", "In order (95% interval)", "Change (95% interval)", "Result"]
    blocks: list[Block] = [
        Heading(f"{result.judge} on {counted(result.task_count, 'task')} of {result.suite.name}"),
        Table("", header, rows, result.rule, words=(0, 1, 5)),
    ]
    if misses := [pair for pair in result.pairs if pair.in_order is False]:
        shown = [
            [pair.task_id, titled(pair.kind), figure(pair.base), figure(pair.altered)]
            for pair in misses[:_MISSES_SHOWN]
        ]
        note = f"And {len(misses) - len(shown)} more, which --json lists." if misses[len(shown) :] else ""
        blocks.append(Table("Out of order", ["Task", "Kind", "Base", "Altered"], shown, note, words=(0, 1)))
    if full := sum(pair.in_order is None for pair in result.pairs):
        blocks.append(f"Left out: {counted(full, 'pair')} whose shortened answer already had full marks.")
    untested = [titled(one.kind).lower() for one in result.kinds if one.passed is None]
    passed = f"Passed, with no test of: {', '.join(untested)}." if untested else "Passed."
    return [*blocks, passed if result.passed else " ".join(["Failed.", *result.failures])]
