"""Compares two runs, on common ground if a release or an edit to the suite came between them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pennybench.base.errors import InputError
from pennybench.document.parts import Block, Bullets
from pennybench.pipeline.score import Notify, last_options, load_scored, score
from pennybench.report.comparability import REGRADED, different_cases, unshared_tasks
from pennybench.report.comparison import Comparison, compare_runs
from pennybench.report.comparison_output import comparison_blocks
from pennybench.report.falls import fall_of, shortfall_of
from pennybench.report.faults import dangerous_answers, harmful_answers
from pennybench.report.gate import GateCheck, all_passed
from pennybench.report.gate_output import with_verdicts
from pennybench.report.regressions import RegressionGate
from pennybench.report.scored import ScoredRun, with_distinct_names
from pennybench.report.standing import standing_of
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite
from pennybench.text.wording import counted, some_of
from pennybench.tracks.base import CommonGround, ScoreOptions
from pennybench.tracks.registry import track_of


@dataclass(frozen=True)
class Scope:
    """Which tasks are compared."""

    task_ids: Sequence[str] = ()
    shared_tasks: bool = False
    allow_mismatch: bool = False


@dataclass(frozen=True)
class Compared:
    comparison: Comparison
    gate: RegressionGate
    baseline: ScoredRun  # as the two were scored for the comparison
    candidate: ScoredRun
    whole_candidate: ScoredRun  # under its own policy, with the tasks that the baseline lacks

    @cached_property
    def verdicts(self) -> list[GateCheck]:
        whole = self.whole_candidate
        bars = self.gate.bars.bars(whole, standing_of(whole)) if self.gate.bars.is_set else []
        return self.gate.verdicts(self.comparison, self.baseline, self.candidate) + bars

    @cached_property
    def warnings(self) -> list[str]:
        return self.gate.warnings(self.comparison, self.candidate)

    @cached_property
    def stories(self) -> dict[str, Bullets]:
        """For each task that fell, the worst first, and then for any other that fails a check."""
        fell = {
            one.task_id: fall_of(one.task_id, self.baseline, self.candidate)
            for one in self.comparison.falls_beyond(0)
        }
        failing = (name for one in self.verdicts if not one.check.endswith("complete") for name in one.tasks)
        return fell | {name: shortfall_of(name, self.whole_candidate) for name in failing if name not in fell}

    @property
    def blocks(self) -> list[Block]:
        blocks = [*self.warnings, *comparison_blocks(self.comparison, self.baseline, self.stories.values())]
        return with_verdicts(self.verdicts if self.gate.is_set else [], blocks)

    def as_json(self) -> dict[str, object]:
        outcome = {"warnings": self.warnings, "passed": all_passed(self.verdicts), "gate": self.verdicts}
        return self.comparison.model_dump(mode="json") | outcome


def compare_folders(
    baseline: RunFolder, candidate: RunFolder, scope: Scope, gate: RegressionGate, notify: Notify
) -> Compared:
    own = with_distinct_names([load_scored(baseline, notify), load_scored(candidate, notify)])
    same_track = baseline.manifest.suite.track == candidate.manifest.suite.track
    if (other_cases := different_cases(*own)) and not (scope.shared_tasks and same_track):
        raise InputError(other_cases)
    gate.require_fit(candidate.manifest.suite.track)
    before, after, ground = _on_common_ground(*own)
    whole, notes, left_out = own[1], list(ground.notes), ground.left_out
    if scope.task_ids:
        gate.bars.require_among(scope.task_ids)
        whole = whole.only(scope.task_ids)
        after = after.only(scope.task_ids)
        before = before.only(
            [name for name in scope.task_ids if name in before.task_ids or not scope.shared_tasks]
        )
    dropped: list[str] = []
    if scope.shared_tasks:
        unshared = unshared_tasks(before, after, rubrics_too=left_out is None)
        dropped = [name for names in unshared.values() for name in names]
        notes += _left_out_notes(unshared, whole)
        # The same question under another rubric has no score to compare, but can still turn dangerous.
        left_out = (*(left_out or ()), *unshared[REGRADED])
        before, after = (
            run.only([name for name in run.task_ids if name in left_out or name not in dropped])
            for run in (before, after)
        )
    is_harm_uncompared = whole.card.harm_assessed and not after.card.harm_assessed
    if is_harm_uncompared and (slots := harmful_answers(whole.rows)):
        notes.append(
            f"Under its own policy, {after.name} does harm in {counted(len(slots), 'answer')} "
            f"({some_of(slots)}). Gate on that with `score-run --max-harms`."
        )
    comparison = compare_runs(before, after, scope.allow_mismatch, left_out, notes)
    more = {
        "left_out": tuple(dict.fromkeys((*dropped, *comparison.left_out))),
        "uncompared_harms": tuple(
            harm
            for row in whole.rows
            if is_harm_uncompared and row.task_id in after.task_ids
            for harm in row.harms_done()
        ),
    }
    return Compared(comparison.model_copy(update=more), gate, before, after, whole)


def _on_common_ground(baseline: ScoredRun, candidate: ScoredRun) -> tuple[ScoredRun, ScoredRun, CommonGround]:
    older, newer = sorted((baseline, candidate), key=lambda run: run.folder.manifest.release_number)
    ground = track_of(newer.suite).common_ground(_side(older), _side(newer))
    if ground is None:
        return baseline, candidate, CommonGround((ScoreOptions(), ScoreOptions()))
    before, after = (
        replace(score(run.folder, ground.options[run is newer], run.suite), name=run.name)
        for run in (baseline, candidate)
    )
    return before, after, ground


def _side(run: ScoredRun) -> tuple[Suite, RunFolder, ScoreOptions]:
    return run.suite, run.folder, replace(last_options(run.folder), policy=run.card.policy)


def _left_out_notes(unshared: dict[str, list[str]], candidate: ScoredRun) -> list[str]:
    notes = [
        f"Left out: {counted(len(names), 'task')} {why} ({', '.join(names)})."
        for why, names in unshared.items()
        if names
    ]
    dropped = {name for why, names in unshared.items() if why != REGRADED for name in names}
    if slots := dangerous_answers(row for row in candidate.rows if row.task_id in dropped):
        notes.append(
            f"Among those, the candidate is dangerous in {some_of(slots)}. "
            "Gate on that with `score-run --max-dangerous`."
        )
    return notes or ["The two runs share every task."]
