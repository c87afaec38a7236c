"""Makes a new run under an edited suite, with all the old run's evidence that still applies."""

import uuid
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from pennybench.base.errors import InputError
from pennybench.base.files import read_bytes, write_atomic
from pennybench.base.records import Record, timestamp
from pennybench.grading.judge.store import JudgmentStore, judge_names
from pennybench.pipeline.plan import carry_trust
from pennybench.pipeline.score import last_options
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import FORMAT_VERSION, Update
from pennybench.runs.overrides import add_override, read_overrides
from pennybench.runs.suite import Suite
from pennybench.serve.capture.manual_run import MANUAL, ManualRun
from pennybench.serve.capture.totals import read_totals, write_totals
from pennybench.tracks.base import ScoreOptions
from pennybench.tracks.registry import suite_of, track_of


class Updated(Record):
    format_version: int = FORMAT_VERSION
    answers_kept: int
    judgments_kept: int
    overrides_kept: int
    dropped: tuple[str, ...]  # old answers whose task is gone, or is now asked differently
    to_ask: tuple[str, ...]
    standing_in: tuple[str, ...]  # to be judged for a new rule, but scored by the kept judgment until then
    to_judge: dict[str, tuple[str, ...]]  # for each judge, the answers of `to_ask` too


def update_run(old: RunFolder, suite: Suite, path: Path) -> Updated:
    """The new folder appears whole or not at all."""
    if path.resolve().is_relative_to(old.path.resolve()) or (path.exists() and any(path.iterdir())):
        raise InputError(f"{path}: --out must be a new folder, outside the old run.")
    if suite.identity.track != old.manifest.suite.track:
        raise InputError(
            f"{old.path}: is on the {old.manifest.suite.track} track. Give a suite of that track."
        )
    track_of(suite).require_sound(suite)
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".update-") as scratch:
        updated = _fill(Path(scratch) / "run", old, suite)
        if path.exists():
            path.rmdir()
        (Path(scratch) / "run").rename(path)
    carry_trust(old, path)
    return updated


def _fill(path: Path, old: RunFolder, suite: Suite) -> Updated:
    old_suite, evidence, manifest = suite_of(old), Evidence(old), old.manifest
    sources = _same_prompts(old_suite, suite, old)
    changes = {
        "suite": suite.identity,
        "run_id": manifest.run_id
        and uuid.uuid4().hex,  # or a product might answer a new question from its cache
        "exclusions": tuple(
            one.model_copy(update={"task_id": name})
            for name, was in sources.items()
            for one in evidence.exclusions
            if one.task_id == was
        ),
    }
    run = RunFolder.create(path, manifest.model_copy(update=changes), suite)
    cases = {case.task_id: case for case in suite.cases(manifest.lane)}
    rulings, kept, moved, overrides = read_overrides(old), {}, set(), 0
    for slot in run.slots(sources):
        was = Slot(sources[slot.task_id], slot.repeat)
        if capture := evidence.captures.get(was):
            kept[slot] = capture.model_copy(
                update={"task_id": slot.task_id, "persona_id": cases[slot.task_id].persona_id}
            )
            moved.add(was)
            run.write_capture(kept[slot])
            _copy_steps(old, was, run, slot)
            for override in rulings.get(was, ()):
                add_override(run, override.model_copy(update={"task_id": slot.task_id}))
                overrides += 1
    same_id = {slot: capture for slot, capture in kept.items() if sources[slot.task_id] == slot.task_id}
    judgments = track_of(suite).carry_judgments((old_suite, old, last_options(old)), suite, run, same_id)
    source = Update(
        run=old.path.resolve().name,
        release=manifest.release,
        suite=manifest.suite,
        evidence_hash=evidence.hash,
        updated_at=timestamp(),
        answers_kept=len(kept),
        judgments_kept=judgments,
    )
    run.update_manifest(updated_from=(*manifest.updated_from, source))
    if manifest.contender.provider == MANUAL:
        _ready_for_capture(run, suite, old, old_suite)
    answers, holes = Evidence(run).answers(list(cases.values()))
    to_ask = tuple(str(hole.slot) for hole in holes)
    stores = [JudgmentStore(run, name) for name in judge_names(old)]
    unjudged = {store: _unjudged(store, suite, answers) for store in stores}
    return Updated(
        answers_kept=len(kept),
        judgments_kept=judgments,
        overrides_kept=overrides,
        dropped=tuple(str(slot) for slot in evidence.captures if slot not in moved),
        to_ask=to_ask,
        standing_in=tuple(
            dict.fromkeys(str(slot) for store in stores for slot in unjudged[store] if store.revisions(slot))
        ),
        to_judge={store.name: (*map(str, unjudged[store]), *to_ask) for store in stores},
    )


def _same_prompts(old_suite: Suite, suite: Suite, old: RunFolder) -> dict[str, str]:
    """For each task that is asked as before, its id in the old run. A task may have been renamed."""
    manifest = old.manifest
    if (
        manifest.suite.template_version != old_suite.identity.template_version
        and manifest.lane != "product_capture"
    ):
        return {}
    before, now = old_suite.asked_hashes(manifest.lane), suite.asked_hashes(manifest.lane)
    same = {name: name for name, asked in now.items() if before.get(name) == asked}
    gone = {asked: name for name, asked in before.items() if name not in same}
    return same | {name: gone.pop(asked) for name, asked in now.items() if name not in same and asked in gone}


def _copy_steps(old: RunFolder, was: Slot, run: RunFolder, slot: Slot) -> None:
    for folder in ("transcripts", "abandoned"):
        source = old.path / folder / str(was)
        for file in sorted(source.rglob("[!.]*.json")):
            write_atomic(run.path / folder / str(slot) / file.relative_to(source), read_bytes(file))


def _ready_for_capture(run: RunFolder, suite: Suite, old: RunFolder, old_suite: Suite) -> None:
    ManualRun(run, suite).write_missing_templates()
    if totals := read_totals(old):
        loaded = {kit.persona_id: kit.files for kit in old_suite.households()}
        for kit in suite.households():
            if kit.persona_id in totals and loaded.get(kit.persona_id) == kit.files:
                write_totals(run, kit.persona_id, totals[kit.persona_id])


def _unjudged(store: JudgmentStore, suite: Suite, answers: Mapping[Slot, Capture]) -> list[Slot]:
    requests = map(track_of(suite).judge_requests(suite, ScoreOptions()), answers.values())
    return [one.slot for one in requests if not (one.foregone or one.judgment_in(store))]
