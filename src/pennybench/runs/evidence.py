"""A snapshot of a run's answers and exclusions. Every score is derived from it."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from pennybench.base.errors import InputError
from pennybench.base.files import read_json
from pennybench.base.records import content_hash
from pennybench.runs.captures import Capture, Hole, Slot
from pennybench.runs.episodes import Case
from pennybench.runs.folder import RunFolder, delivered_answers
from pennybench.runs.manifest import Exclusion


class Evidence:
    def __init__(self, run: RunFolder) -> None:
        self.run = run
        self.files = run.capture_files()
        self._as_stored = delivered_answers(self.files)
        self.captures = {slot: one.without_reasoning() for slot, one in self._as_stored.items()}

    @cached_property
    def exclusions(self) -> tuple[Exclusion, ...]:
        """Exclusions from run.json, and from `excludeReason` in any capture file, answered or not."""
        found = {exclusion.task_id: exclusion for exclusion in self.run.manifest.exclusions}
        for _, capture in self.files:
            if reason := capture.exclude_reason.strip():
                found.setdefault(capture.task_id, Exclusion(task_id=capture.task_id, reason=reason))
        return tuple(found.values())

    @cached_property
    def hash(self) -> str:
        """Changes with run.json or any answer, step, judgment or override, to show up outdated results."""
        paths = [
            *self.run.path.glob("judgments/*/[!.]*.json"),
            *self.run.path.glob("transcripts/*/[!.]*.json"),
            *self.run.path.glob("overrides/[!.]*.json"),
        ]
        return content_hash(
            self.run.manifest.model_copy(update={"exclusions": self.exclusions}),
            list(self._as_stored.values()),
            [(path.parent.name, read_json(path)) for path in sorted(paths, key=Path.as_posix)],
        )

    def answers(self, cases: Sequence[Case]) -> tuple[dict[Slot, Capture], list[Hole]]:
        """The answers in suite order, and the unanswered slots. An excluded one gets an empty answer."""
        run, errors = self.run, self.run.errors()
        by_id = {case.task_id: case for case in cases}
        excluded = {exclusion.task_id for exclusion in self.exclusions}
        slots = run.slots(by_id)
        if strays := sorted(self.captures.keys() - set(slots)):
            raise InputError(f"{run.path / 'captures'}: the run has no task {strays[0]}. Mend its taskId.")
        if unknown := sorted(excluded - by_id.keys()):
            raise InputError(f"{run.path / 'run.json'}: the excluded task {unknown[0]} is not in the suite.")
        answers, holes = {}, []
        for slot in slots:
            place: dict[str, Any] = slot._asdict()
            capture = self.captures.get(slot)
            if capture and by_id[slot.task_id].is_answered_by(capture):
                answers[slot] = capture
            elif slot in errors:
                holes.append(Hole(**place, reason="errored", detail=errors[slot].message))
            elif slot.task_id in excluded:
                place |= {"provider": run.manifest.contender.label, "mode": run.manifest.lane}
                answers[slot] = Capture(
                    **place, persona_id=by_id[slot.task_id].persona_id, response="", flag="empty"
                )
            else:
                holes.append(
                    Hole(**place, reason="missing", detail="it needs one reply for each turn" * bool(capture))
                )
        return answers, holes
