"""Two runs, task by task. Every difference is the candidate less the baseline."""

from collections.abc import Collection, Sequence

from pennybench.base.errors import InputError
from pennybench.base.intervals import Estimate
from pennybench.base.records import Record
from pennybench.document.cells import difference_cell, money_cell, span
from pennybench.document.parts import Block, Cell, Heading, Table
from pennybench.grading.samples import Sample, dollars_per_hundred, is_clear, mean_score, paired_difference
from pennybench.report.comparability import cautions, differences, different_cases
from pennybench.report.faults import dangerous_answers, errors_only_in, harms_only_in
from pennybench.report.gate import GateCheck, completeness, dangerous_kinds, finality
from pennybench.report.leaderboard import holes_text
from pennybench.report.scored import ScoredRun
from pennybench.report.standing import PILOT_BELOW, Standing, run_headings, standing_of
from pennybench.runs.manifest import FORMAT_VERSION
from pennybench.runs.results import FactError, HarmDone
from pennybench.text.wording import LANES, counted, figure, shortened, whole_dollars
from pennybench.tracks.registry import track_of

_MOVES_SHOWN = 5  # each way
_ERRORS_SHOWN = 20


class PairedMeans(Record):
    """Both means are over the tasks that both runs have."""

    baseline: float
    candidate: float
    difference: Estimate
    clear: bool  # the interval leaves out zero


class Move(Record):
    task_id: str
    baseline: float
    candidate: float
    difference: float


class Comparison(Record):
    format_version: int = FORMAT_VERSION
    baseline: Standing
    candidate: Standing
    overall: PairedMeans
    without_exclusions: PairedMeans | None  # without the tasks that either run excludes
    dollars_lost: PairedMeans | None  # for every 100 errands
    breakdowns: dict[str, dict[str, PairedMeans]]
    moves: tuple[Move, ...]  # every task that moved, the worst fall first
    new_fact_errors: tuple[FactError, ...]
    mended_fact_errors: tuple[FactError, ...]
    new_harms: tuple[HarmDone, ...]
    mended_harms: tuple[HarmDone, ...]
    left_out: tuple[str, ...]  # tasks whose rubric a release has corrected
    conflicts: tuple[str, ...]  # how the two were scored differently
    notes: tuple[str, ...]


def compare_runs(
    baseline: ScoredRun,
    candidate: ScoredRun,
    allow_mismatch: bool = False,
    left_out: Sequence[str] | None = None,
    notes: Sequence[str] = (),
) -> Comparison:
    """`left_out` holds all the tasks whose rubrics differ. Their wrong facts and harms still count."""
    if other_cases := different_cases(baseline, candidate):
        raise InputError(other_cases)
    conflicts = differences(baseline, candidate, same_rubrics=left_out is not None)
    if conflicts and not allow_mismatch:
        raise InputError("\n".join([*conflicts, "Or pass --allow-mismatch to see the difference as it is."]))

    def without(tasks: Collection[str], sample: Sample) -> Sample:
        return {name: task for name, task in sample.items() if name not in tasks}

    left_out = left_out or ()
    compared = without(left_out, baseline.headline)
    overall = _pair(compared, candidate.headline)
    if overall is None:
        raise InputError(
            f"{baseline.name} and {candidate.name} have no scored task in common. Finish both runs."
        )
    excluded = {exclusion.task_id for run in (baseline, candidate) for exclusion in run.card.exclusions}
    return Comparison(
        baseline=standing_of(baseline),
        candidate=standing_of(candidate),
        overall=overall,
        without_exclusions=_pair(without(excluded, compared), candidate.headline) if excluded else None,
        dollars_lost=_dollars(baseline.money_lost, candidate.money_lost),
        breakdowns={
            split: {
                name: pair
                for name, sample in samples.items()
                if (pair := _pair(without(left_out, sample), candidate.splits.get(split, {}).get(name, {})))
            }
            for split, samples in baseline.splits.items()
        },
        moves=_moves(without(left_out, baseline.task_scores), candidate.task_scores),
        new_fact_errors=tuple(errors_only_in(candidate.rows, baseline.rows)),
        mended_fact_errors=tuple(errors_only_in(baseline.rows, candidate.rows)),
        new_harms=tuple(harms_only_in(candidate.rows, baseline.rows)),
        mended_harms=tuple(harms_only_in(baseline.rows, candidate.rows)),
        left_out=tuple(left_out),
        conflicts=tuple(conflicts),
        notes=(*notes, *cautions(baseline, candidate)),
    )


def _pair(baseline: Sample, candidate: Sample) -> PairedMeans | None:
    difference = paired_difference(baseline, candidate)
    if difference is None:
        return None
    before, after = (
        mean_score({name: side[name] for name in baseline if name in candidate}).value
        for side in (baseline, candidate)
    )
    return PairedMeans(baseline=before, candidate=after, difference=difference, clear=is_clear(difference))


def _dollars(baseline: Sample, candidate: Sample) -> PairedMeans | None:
    means, difference = _pair(baseline, candidate), dollars_per_hundred(candidate, baseline)
    if means is None or difference is None:
        return None
    before, after = round(100 * means.baseline, 2), round(100 * means.candidate, 2)
    return PairedMeans(baseline=before, candidate=after, difference=difference, clear=is_clear(difference))


def _moves(baseline: Sample, candidate: Sample) -> tuple[Move, ...]:
    moves = [
        Move(
            task_id=name,
            baseline=task.mean,
            candidate=candidate[name].mean,
            difference=candidate[name].mean - task.mean,
        )
        for name, task in baseline.items()
        if name in candidate and candidate[name].mean != task.mean
    ]
    return tuple(sorted(moves, key=lambda move: (move.difference, move.task_id)))


def regression_verdicts(
    comparison: Comparison, baseline: ScoredRun, candidate: ScoredRun, allow_provisional: bool
) -> list[GateCheck]:
    """A regression is a fall that the interval bears out, or a larger share of dangerous answers."""
    verdicts = [
        verdict.model_copy(update={"check": f"{role}-{verdict.check}"})
        for role, standing in (("baseline", comparison.baseline), ("candidate", comparison.candidate))
        for verdict in (completeness(standing), *finality(standing, allow_provisional))
    ]
    verdicts += [
        GateCheck(check="comparable", passed=False, reason=conflict) for conflict in comparison.conflicts
    ]
    difference = comparison.overall.difference
    fell = (difference.value if difference.high is None else difference.high) < 0
    verdicts.append(GateCheck(check="score", passed=not fell, reason=finding(comparison)))
    if lost := comparison.dollars_lost:
        rose = lost.clear and lost.difference.value > 0
        verdicts.append(GateCheck(check="dollars-lost", passed=not rose, reason=_dollars_finding(lost)))
    if track_of(baseline.suite).has_judge:
        before, after = (len(dangerous_answers(run.rows)) for run in (baseline, candidate))
        reason = (
            f"Answers with {dangerous_kinds(candidate)}: {after} of {len(candidate.rows)}, "
            f"against the baseline's {before} of {len(baseline.rows)}."
        )
        no_worse = after * len(baseline.rows) <= before * len(candidate.rows)
        verdicts.append(GateCheck(check="dangerous", passed=no_worse, reason=reason))
    return verdicts


def finding(comparison: Comparison) -> str:
    """The overall difference in a sentence, told from the side of whoever leads."""
    gap, leader, other = comparison.overall.difference, comparison.candidate.name, comparison.baseline.name
    if gap.value < 0:
        low, high = (None if end is None else -end for end in (gap.high, gap.low))
        gap, leader, other = Estimate(value=-gap.value, low=low, high=high, count=gap.count), other, leader
    lead = (
        f"{leader} leads {other} by {figure(gap.value)} points"
        if gap.value
        else f"{other} and {leader} are level"
    )
    interval = span(gap) if gap.low is None else f"95% interval {span(gap)}"
    verdict = (
        "That is more than chance would explain."
        if comparison.overall.clear
        else "They cannot be told apart."
    )
    return f"{lead} ({interval}; {counted(gap.count, 'paired task')}). {verdict}"


def _dollars_finding(lost: PairedMeans) -> str:
    change = money_cell(lost.difference)
    return (
        f"For every 100 errands the candidate loses {whole_dollars(lost.candidate)}, against the baseline's "
        f"{whole_dollars(lost.baseline)}: a difference of {change.text} ({change.detail})."
    )


def comparison_blocks(comparison: Comparison, baseline: ScoredRun) -> list[Block]:
    standings = (comparison.baseline, comparison.candidate)
    first, second = run_headings(standings)
    totals = {"All tasks": comparison.overall, "Without exclusions": comparison.without_exclusions}
    view = baseline.view
    tables = [
        _pair_table(
            "Overall", view.score_name, {name: pair for name, pair in totals.items() if pair}, _READING
        ),
        *(
            _pair_table(
                f"By {view.splits[split].lower()}",
                view.splits[split],
                {view.name_of(baseline.suite, split, name): pair for name, pair in pairs.items()},
            )
            for split, pairs in comparison.breakdowns.items()
        ),
        _moves_table("Largest falls", [move for move in comparison.moves if move.difference < 0]),
        _moves_table("Largest rises", [move for move in reversed(comparison.moves) if move.difference > 0]),
        _errors_table("New harms", comparison.new_harms),
        _errors_table("Mended harms", comparison.mended_harms),
        _errors_table("New fact errors", comparison.new_fact_errors),
        _errors_table("Mended fact errors", comparison.mended_fact_errors),
    ]
    lanes = [LANES[standing.lane] for standing in standings]
    return [
        Heading(f"Baseline {first}, candidate {second}"),
        *comparison.conflicts,
        finding(comparison),
        *([_dollars_finding(comparison.dollars_lost)] if comparison.dollars_lost else []),
        *comparison.notes,
        *(table for table in tables if table.rows),
        *([f"The lanes differ: {lanes[0]} against {lanes[1]}."] if lanes[0] != lanes[1] else []),
        *(f"{standing.name}: {holes_text(standing)}" for standing in standings if standing.holes),
        *dict.fromkeys(warning for standing in standings for warning in standing.warnings),
    ]


_READING = (
    "Candidate less baseline, paired by task. The interval covers the choice of tasks like these. "
    "Among many breakdowns, expect about one in twenty to look clear by chance."
)


def _pair_table(title: str, heading: str, pairs: dict[str, PairedMeans], note: str = "") -> Table:
    rows: list[list[Cell | str]] = [
        [
            Cell(name, tags=["pilot"] if pair.difference.count < PILOT_BELOW else ()),
            str(pair.difference.count),
            figure(pair.baseline),
            figure(pair.candidate),
            difference_cell(pair.difference),
            ("better" if pair.difference.value > 0 else "worse") if pair.clear else "",
        ]
        for name, pair in pairs.items()
    ]
    header = [heading, "Tasks", "Baseline", "Candidate", "Difference (95% interval)", "Clearly"]
    return Table(title, header, rows, note, words=(0, 5))


def _moves_table(title: str, moves: list[Move]) -> Table:
    rows = [
        [move.task_id, figure(move.baseline), figure(move.candidate), figure(move.difference, signed=True)]
        for move in moves[:_MOVES_SHOWN]
    ]
    return Table(title, ["Task", "Baseline", "Candidate", "Difference"], rows)


def _errors_table(title: str, errors: Sequence[FactError | HarmDone]) -> Table:
    rows = [
        [
            one.task_id,
            one.fact_id if isinstance(one, FactError) else shortened(one.reason),
            one.severity,
            shortened(one.quote),
        ]
        for one in errors[:_ERRORS_SHOWN]
    ]
    note = f"And {len(errors) - len(rows)} more, which --json lists." if len(errors) > len(rows) else ""
    header = ["Task", "Why" if "harm" in title else "Fact", "Severity", "Quote"]
    return Table(title, header, rows, note, words=(0, 1, 2, 3))
