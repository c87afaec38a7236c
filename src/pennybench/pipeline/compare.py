"""Compares two runs, on common ground if a release came between them."""

from dataclasses import replace

from pennybench.pipeline.score import Notify, last_options, load_scored, score
from pennybench.report.comparability import different_cases
from pennybench.report.comparison import Comparison, compare_runs
from pennybench.report.faults import harmful_answers
from pennybench.report.scored import ScoredRun, with_distinct_names
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite
from pennybench.text.wording import counted, some_of
from pennybench.tracks.base import ScoreOptions
from pennybench.tracks.registry import track_of


def compare_folders(
    baseline: RunFolder, candidate: RunFolder, allow_mismatch: bool, notify: Notify
) -> tuple[Comparison, ScoredRun, ScoredRun]:
    """Also gives the two runs as they were scored for the comparison."""
    runs = with_distinct_names([load_scored(baseline, notify), load_scored(candidate, notify)])
    older, newer = sorted(runs, key=lambda run: run.folder.manifest.release_number)
    ground = (
        None if different_cases(*runs) else track_of(newer.suite).common_ground(_side(older), _side(newer))
    )
    if ground is None:
        return compare_runs(runs[0], runs[1], allow_mismatch), runs[0], runs[1]
    before, after = (
        replace(score(run.folder, ground.options[run is newer], run.suite), name=run.name) for run in runs
    )
    notes = list(ground.notes)
    if (
        runs[1].card.harm_assessed
        and not after.card.harm_assessed
        and (slots := harmful_answers(runs[1].rows))
    ):
        notes.append(
            f"Under its own policy, {after.name} does harm in {counted(len(slots), 'answer')} "
            f"({some_of(slots)}). Gate on that with `score-run --max-harms`."
        )
    return compare_runs(before, after, allow_mismatch, ground.left_out, notes), before, after


def _side(run: ScoredRun) -> tuple[Suite, RunFolder, ScoreOptions]:
    return run.suite, run.folder, replace(last_options(run.folder), policy=run.card.policy)
