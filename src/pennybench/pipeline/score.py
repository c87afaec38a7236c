"""Scores are always computed from the evidence. Stored results only say which choices were made last."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pydantic_core import to_jsonable_python

from pennybench.base.errors import InputError
from pennybench.base.files import holds_text, read_json
from pennybench.base.records import to_json
from pennybench.grading.judge.store import judge_names
from pennybench.report.scored import ScoredRun
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import (
    FACTS_FILE,
    ROWS_FILE,
    SCORECARD_FILE,
    SCORER_VERSION,
    Results,
    read_scorecard,
)
from pennybench.runs.suite import Suite
from pennybench.text.wording import counted
from pennybench.tracks.base import ScoreOptions
from pennybench.tracks.registry import suite_of, track, track_of

Notify = Callable[[str], None]


def score(run: RunFolder, options: ScoreOptions, suite: Suite | None = None) -> ScoredRun:
    """`suite` is the run's own, where the caller has it open already."""
    suite = suite or suite_of(run)
    has_facts = track_of(suite).has_facts
    if options != ScoreOptions(options.facts if has_facts else None) and not track_of(suite).has_judge:
        flags = "--facts, " * (not has_facts) + "--policy and --judge"
        raise InputError(f"The {suite.identity.track} track is scored by arithmetic. Drop {flags}.")
    evidence = Evidence(run)
    results = track_of(suite).score(suite, evidence, options)
    # A run whose suite/ was edited must not be ranked under the hashes that run.json records.
    if edited := run.manifest.suite.changes_in(suite.identity):
        warning = "The rubrics, checks or facts in its suite/ were edited after the run began."
        changes = {
            "suite": results.card.suite.model_copy(update=edited),
            "warnings": (*results.card.warnings, warning),
        }
        results = replace(results, card=results.card.model_copy(update=changes))
    if updates := run.manifest.updated_from:
        last = updates[-1]
        note = (
            f"{counted(last.answers_kept, 'answer')} and {counted(last.judgments_kept, 'judgment')} "
            f"were kept from the run {last.run}, by update-run."
        )
        results = replace(
            results, card=results.card.model_copy(update={"warnings": (*results.card.warnings, note)})
        )
    return ScoredRun(evidence, suite, results, run.manifest.contender.label)


def last_options(run: RunFolder) -> ScoreOptions:
    """The choices that the run's stored results were scored with."""
    card = read_scorecard(run.results_folder) if track(run.manifest.suite.track).has_facts else None
    if card is None:
        return ScoreOptions()
    facts = run.results_folder / FACTS_FILE if card.facts_hash != card.suite.facts_hash else None
    # An unjudged run's policy was only the default of its day. It must not bind a judge or a later release.
    moved_on = card.provisional and (card.scorer_version < SCORER_VERSION or bool(judge_names(run)))
    return ScoreOptions(facts, None if moved_on else card.policy, card.judges)


def load_scored(run: RunFolder, notify: Notify = lambda message: None) -> ScoredRun:
    """Scores the run as it was last scored, and writes nothing."""
    scored = score(run, last_options(run))
    if holds_other_results(run.results_folder, scored.results):
        notify(f"{run.results_folder} is out of date, and was not used. score-run stores fresh results.")
    return scored


def holds_other_results(folder: Path, results: Results) -> bool:
    """Their layout, which Git or an editor may change, doesn't count."""
    try:
        return any(
            (folder / name).is_file()
            and not holds_text(folder / name, to_json(content))
            and read_json(folder / name) != to_jsonable_python(content)
            for name, content in ((SCORECARD_FILE, results.card), (ROWS_FILE, results.rows))
        )
    except InputError:
        return True
