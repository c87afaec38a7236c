"""Whether a run's stored results follow from its stored evidence."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import holds_text
from pennybench.base.records import Record, content_hash
from pennybench.grading.judge.requests import kept_prompts
from pennybench.grading.judge.store import JudgmentStore, judge_names
from pennybench.pipeline.results import results_to_store
from pennybench.pipeline.score import last_options, score
from pennybench.runs.folder import RunFolder, prompt_files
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
_AFTER_THE_SLOT = re.compile(r"\.[0-9a-f]{10}(\.[0-9a-f]{8})?$")  # in the name of a judge's prompt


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
    yield from _capture_faults(run)
    yield from _judgment_faults(run)
    yield from track(recorded.track).evidence_faults(suite, run)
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
            if not holds_text(run.results_folder / name, text):
                yield f"results/{name}: is not what the evidence gives."


def _prompt_faults(run: RunFolder, suite: Suite) -> Iterator[str]:
    prompts = [(case.task_id, case.prefix, case.text) for case in suite.cases(run.manifest.lane)]
    for name, text in prompt_files(prompts).items():
        if not holds_text(run.path / "prompts" / name, text):
            yield f"prompts/{name}: is not what the suite gives."


def _capture_faults(run: RunFolder) -> Iterator[str]:
    own = run.manifest.contender.label, run.manifest.lane
    if others := [one for one in run.captures().values() if (one.provider, one.mode) != own]:
        yield (
            f"captures/: the run is of {own[0]} ({own[1]}), but these name another contender or lane, "
            "such as "
            f"{others[0].provider} ({others[0].mode}): {some_of([str(one.slot) for one in others])}."
        )


def _judgment_faults(run: RunFolder) -> Iterator[str]:
    kept = defaultdict(list)
    for name, prompt in kept_prompts(run.path).items():
        kept[_AFTER_THE_SLOT.sub("", name)].append("".join(prompt))
    hashes = {slot: set(map(content_hash, prompts)) for slot, prompts in kept.items()}
    for name in judge_names(run):
        judgments = JudgmentStore(run, name).judgments
        if edited := [str(one.slot) for one in judgments if one.was_edited]:
            yield f"What {name} said of {some_of(edited)} was edited by hand. Use `override` instead."
        unseen = [
            str(one.slot)
            for one in judgments
            if one.prompt_hash and one.prompt_hash not in hashes.get(str(one.slot), [one.prompt_hash])
        ]
        if unseen:
            yield f"judge-prompts/: does not hold the prompts that {name} was sent about {some_of(unseen)}."


def _is_bundled(recorded: SuiteIdentity) -> bool:
    # The name comes from someone else's file, so it must never be followed as a path.
    if Path(recorded.name).name != recorded.name or Path(recorded.name).exists():
        return False
    try:
        shipped: SuiteIdentity = track(recorded.track).load_suite(recorded.name, recorded.variant).identity
    except InputError:
        return False
    return shipped.template_version == recorded.template_version and not recorded.changes_in(shipped)
