"""Two runs, task by task. Every difference is the candidate less the baseline."""

from collections.abc import Collection, Sequence

from pennybench.base.errors import InputError
from pennybench.base.intervals import Estimate
from pennybench.base.records import Record
from pennybench.grading.samples import Sample, dollars_per_hundred, is_clear, mean_score, paired_difference
from pennybench.report.comparability import cautions, differences
from pennybench.report.faults import errors_only_in, harms_only_in
from pennybench.report.scored import ScoredRun
from pennybench.report.standing import Standing, standing_of
from pennybench.runs.manifest import FORMAT_VERSION
from pennybench.runs.results import FactError, HarmDone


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
    uncompared_harms: tuple[HarmDone, ...] = ()  # the candidate's, where the baseline's were not assessed
    left_out: tuple[str, ...]  # tasks whose rubric a release has corrected, or that the runs don't share
    conflicts: tuple[str, ...]  # how the two were scored differently
    notes: tuple[str, ...]

    @property
    def new_dangers(self) -> list[FactError | HarmDone]:
        found: list[FactError | HarmDone] = [*self.new_fact_errors, *self.new_harms, *self.uncompared_harms]
        return [one for one in found if one.severity == "dangerous"]

    def falls_beyond(self, points: float) -> list[Move]:
        return [move for move in self.moves if not round(-move.difference, 6) <= points]


def compare_runs(
    baseline: ScoredRun,
    candidate: ScoredRun,
    allow_mismatch: bool = False,
    left_out: Sequence[str] | None = None,
    notes: Sequence[str] = (),
) -> Comparison:
    """`left_out` holds all the tasks whose rubrics differ. Their wrong facts and harms still count."""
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
