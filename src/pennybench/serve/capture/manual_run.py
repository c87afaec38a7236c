"""A run that is filled in by hand. Templates, spreadsheets and the page all write through here."""

import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import write_atomic
from pennybench.base.records import to_json
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.episodes import Case, step_limit
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder, locked
from pennybench.runs.manifest import Contender, Exclusion, Lane, Manifest
from pennybench.runs.suite import Suite
from pennybench.serve.capture.backups import back_up, loses_text, unused_path
from pennybench.text.wording import counted
from pennybench.tracks.registry import track_of

MANUAL = "manual"
IMPORT_FAILED = "The product's import failed"  # the reason that the page gives to a whole household
_LONGEST_QUESTION_IN_A_TEMPLATE = 10_000  # longer ones hold a ledger, which a run stores once
_HOW_TO_FILL_A_DIALOGUE = (
    "Send the question and then each of followUps, all in one chat. "
    "Put the last reply in response, and the replies before it in earlierResponses, in order."
)


def asked(case: Case, lane: Lane) -> str:
    """What the person pastes: just the question for a product that has the data, else the whole prompt."""
    return case.question if lane in ("product_capture", "tool_use") else case.prompt


class ManualRun:
    """An editable view of a run. It reads the answers once, and then sees only its own changes."""

    def __init__(self, run: RunFolder, suite: Suite) -> None:
        self.run = run
        self.suite = suite
        self.cases = {case.task_id: case for case in suite.cases(run.manifest.lane)}
        self.slots = run.slots(self.cases)
        evidence = Evidence(run)
        self.exclusions = {exclusion.task_id: exclusion.reason for exclusion in evidence.exclusions}
        self._files = self._by_slot(evidence)

    def _by_slot(self, evidence: Evidence) -> dict[Slot, tuple[Path, Capture]]:
        answered, known = evidence.captures, set(self.slots)
        files = {}
        for path, capture in evidence.files:
            if capture.slot not in known:
                raise InputError(f"{path}: the run has no task {capture.slot}. Mend its taskId or repeat.")
            case = self.cases[capture.task_id]
            if len(capture.responses) > case.turns and not case.actions:
                raise InputError(
                    f"{path}: holds {len(capture.responses)} replies, but {capture.task_id} has "
                    f"{counted(case.turns, 'turn')}. The last reply goes in response, and only the replies "
                    "before it in earlierResponses."
                )
            if capture.delivered or capture.slot not in answered:
                files[capture.slot] = path, capture
        return files

    def question(self, task_id: str) -> str:
        return asked(self.cases[task_id], self.run.manifest.lane)

    def capture(self, slot: Slot) -> Capture:
        """What is stored, or a blank template."""
        if slot in self._files:
            return self._files[slot][1]
        manifest, question = self.run.manifest, self.question(slot.task_id)
        if len(question) > _LONGEST_QUESTION_IN_A_TEMPLATE:
            question = "Too long to repeat here. Copy it from the capture page, or use export-prompts."
        case = self.cases[slot.task_id]
        dialogue = {
            "followUps": list(case.follow_ups),
            "howToFill": _HOW_TO_FILL_A_DIALOGUE,
            "earlier_responses": [""] * len(case.follow_ups),
        }
        return Capture.model_validate(
            {
                **slot._asdict(),
                "persona_id": case.persona_id,
                "provider": manifest.contender.label,
                "mode": manifest.lane,
                "response": "",
                "question": question,
                **(dialogue if case.follow_ups else {}),
            }
        )

    def write_missing_templates(self) -> int:
        missing = [slot for slot in self.slots if slot not in self._files]
        for slot in missing:
            self.write(self.capture(slot))
        return len(missing)

    def save(self, capture: Capture) -> None:
        self.back_up_answer(self.capture(capture.slot), capture)
        self.write(capture)

    def exclude(self, reasons: Mapping[str, str]) -> None:
        """Record why tasks could not be asked fairly. A blank reason withdraws the exclusion."""
        for task, reason in reasons.items():
            self.back_up_reason(task, self.exclusions.get(task, ""), reason)
        self.write_exclusions(reasons)

    def back_up_answer(self, old: Capture, new: Capture) -> bool:
        """Keep the old answer in replaced/ if the new one lacks any of its text or its flag."""
        lost = loses_text((old.notes, *old.responses), (new.notes, *new.responses))
        if lost := lost or old.flag not in (None, new.flag):
            back_up(self.run, self.run.file_stem(old.slot), _text(old))
        return lost

    def back_up_reason(self, task_id: str, old: str, new: str) -> bool:
        if lost := old != IMPORT_FAILED and loses_text([old], [new]):
            back_up(self.run, f"exclusion.{task_id}", to_json({"text": old}))
        return lost

    def write_exclusions(self, reasons: Mapping[str, str]) -> None:
        merged = {**self.exclusions, **reasons}
        self.exclusions = {task: merged[task] for task in self.cases if merged.get(task)}
        stored = tuple(Exclusion(task_id=task, reason=reason) for task, reason in self.exclusions.items())
        self.run.update_manifest(exclusions=stored)
        for _, capture in list(self._files.values()):
            if capture.exclude_reason and capture.task_id in reasons:
                self.write(capture.model_copy(update={"exclude_reason": ""}))

    def write(self, capture: Capture) -> None:
        slot = capture.slot
        if slot in self._files:
            path = self._files[slot][0]
        else:
            # Its usual name may be taken, by a file that was copied to answer another task.
            path = unused_path(self.run.capture_path(slot).parent, self.run.file_stem(slot))
        write_atomic(path, _text(capture))
        self._files[slot] = path, capture


def _text(capture: Capture) -> str:
    """The question and the answer come first, and fields that only an API fills are left out."""
    fields = capture.model_dump(mode="json")
    if not capture.earlier_responses:
        del fields["earlierResponses"]
    order = ("taskId", "repeat", "howToFill", "question", "followUps", "earlierResponses", "response")
    first = {key: fields[key] for key in order if key in fields}
    unused = {key for key in ("reasoning", "model", "healedAt", "traceId", "metadata") if fields[key] is None}
    return to_json(first | {key: value for key, value in fields.items() if key not in unused})


def require_manual(run: RunFolder) -> None:
    if (provider := run.manifest.contender.provider) != MANUAL:
        raise InputError(
            f"{run.path}: its answers come from {provider}, and are not changed by hand. "
            "Start a new run with make-capture-templates."
        )


@contextmanager
def editing(path: Path, suite: Suite) -> Iterator[ManualRun]:
    """Lock the run against other writers, and read it afresh from disk."""
    require_manual(RunFolder.open(path))
    with locked(path):
        yield ManualRun(RunFolder.open(path), suite)


def start_run(
    path: Path,
    suite: Suite,
    label: str,
    lane: Lane,
    repeats: int | None,
    max_steps: int | None = None,
    build: str | None = None,
) -> None:
    """Make the run, or check that the one already there is the one meant. Repeats may be added."""
    limit = step_limit(suite.cases(lane), max_steps)  # refuses a lane before anything is written
    with locked(path):
        if RunFolder.exists(path):
            _continue_run(RunFolder.open(path), suite, label, lane, repeats, max_steps, build)
        elif any((path / "captures").glob("*.json")):
            raise InputError(
                f"{path}: holds captures but no run.json. "
                "Choose another --out, or use import-run if it is a TreasuryBench run."
            )
        else:
            contender = Contender(label=label, provider=MANUAL)
            manifest = Manifest(
                suite=suite.identity,
                contender=contender,
                lane=lane,
                repeats=repeats or 1,
                max_steps=limit,
                build=build,
                run_id=uuid.uuid4().hex,  # tells the page's drafts from those of an earlier run at this path
            )
            track_of(suite).require_sound(suite)
            RunFolder.create(path, manifest, suite)


def _continue_run(
    run: RunFolder,
    suite: Suite,
    label: str,
    lane: Lane,
    repeats: int | None,
    max_steps: int | None,
    build: str | None,
) -> None:
    require_manual(run)
    manifest = run.manifest
    conflicts = {
        f"--provider {manifest.contender.label}": label != manifest.contender.label,
        f"--mode {manifest.lane}": lane != manifest.lane,
        f"--max-steps {manifest.max_steps}": max_steps not in (None, manifest.max_steps),
        f"--build {manifest.build}": build not in (None, manifest.build),
        f"--repeats {manifest.repeats}": repeats is not None and repeats < manifest.repeats,
        f"other questions (suite {manifest.suite.name})": suite.identity.case_hash
        != manifest.suite.case_hash,
    }
    if made_with := [setting for setting, differs in conflicts.items() if differs]:
        raise InputError(
            f"{run.path}: this run was made with {' and '.join(made_with)}. "
            "Drop the flags that differ to go on with it, or choose another --out."
        )
    if repeats and repeats > manifest.repeats:
        run.update_manifest(repeats=repeats)
