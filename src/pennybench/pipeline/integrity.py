"""Whether a run's stored results follow from its stored evidence."""

from collections.abc import Iterator
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import read_text
from pennybench.base.records import Record
from pennybench.grading.judge.store import JudgmentStore, judge_names
from pennybench.pipeline.results import results_to_store
from pennybench.pipeline.score import last_options, score
from pennybench.runs.folder import PROMPTS_FILE, RunFolder, prompts_text
from pennybench.runs.manifest import SuiteIdentity
from pennybench.runs.results import FACTS_FILE, SCORER_VERSION, Scorecard, read_scorecard
from pennybench.runs.suite import Suite
from pennybench.text.wording import counted, some_of
from pennybench.tracks.registry import track

_HASHES = {
    "case_hash": "questions or data",
    "rubric_hash": "rubrics or checks",
    "facts_hash": "facts",
    "formulas_hash": "formulas (`specs`)",
}


class Integrity(Record):
    run: str
    faults: tuple[str, ...]
    # False for a private suite or an earlier release's, and for an edit that was made consistent.
    bundled_suite: bool
    other_facts: bool  # scored with results/facts.json, which can lift any cap and move any key
    scores_recomputed: bool  # False where another version of the scorer wrote them


def integrity_of(run: RunFolder) -> Integrity:
    card = None
    try:
        card = read_scorecard(run.results_folder)
        faults = tuple(_faults(run, card))
    except InputError as error:
        faults = (str(error),)
    return Integrity(
        run=str(run.path),
        faults=faults,
        bundled_suite=_is_bundled(run.manifest.suite),
        other_facts=card is not None and card.facts_hash != card.suite.facts_hash,
        scores_recomputed=card is not None and card.scorer_version == SCORER_VERSION,
    )


def _faults(run: RunFolder, stored: Scorecard | None) -> Iterator[str]:
    recorded = run.manifest.suite
    suite = track(recorded.track).open_suite(run.suite_folder)
    if edited := [_HASHES[name] for name in recorded.changes_in(suite.identity)]:
        yield f"suite/: its {' and '.join(edited)} are not those that run.json records."
        return
    if suite.identity.template_version == recorded.template_version:
        yield from _prompt_faults(run, suite)
    for name in judge_names(run):
        if edited := [str(one.slot) for one in JudgmentStore(run, name).judgments if one.was_edited]:
            yield f"What {name} said of {some_of(edited)} was edited by hand. Use `override` instead."
    if stored is None:
        yield "results/: the run has not been scored. Run score-run."
        return
    fresh = results_to_store(score(run, last_options(run), suite))
    if stored.evidence_hash != fresh.card.evidence_hash:
        yield "An answer, a judgment, an override or run.json has changed since the run was scored."
    if stored.facts_hash != fresh.card.facts_hash:
        yield f"results/{FACTS_FILE}: is not the table that the run was scored with."
    if holes := fresh.card.holes:
        names = some_of([f"{hole.slot} ({hole.reason})" for hole in holes])
        yield f"The run is partial, with {counted(len(holes), 'hole')}: {names}."
    if stored.scorer_version == SCORER_VERSION:
        for name, text in fresh.all_files().items():
            if not _holds(run.results_folder / name, text):
                yield f"results/{name}: is not what the evidence gives."


def _prompt_faults(run: RunFolder, suite: Suite) -> Iterator[str]:
    prompts = ((case.task_id, case.prefix, case.text) for case in suite.cases(run.manifest.lane))
    if not _holds(run.path / "prompts" / PROMPTS_FILE, prompts_text(prompts)):
        yield f"prompts/{PROMPTS_FILE}: is not what the suite gives."


def _holds(path: Path, text: str) -> bool:
    written = text.encode("utf-8", "backslashreplace").decode()
    return path.is_file() and read_text(path) == written.replace("\r\n", "\n").replace("\r", "\n")


def _is_bundled(recorded: SuiteIdentity) -> bool:
    # The name comes from someone else's file, so it must never be followed as a path.
    if Path(recorded.name).name != recorded.name or Path(recorded.name).exists():
        return False
    try:
        shipped: SuiteIdentity = track(recorded.track).load_suite(recorded.name, recorded.variant).identity
    except InputError:
        return False
    return shipped.template_version == recorded.template_version and not recorded.changes_in(shipped)
