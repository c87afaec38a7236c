"""Judgments in a run folder. Each is written once; a rejudge adds a file and replaces none."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from pydantic import Field, JsonValue, model_validator

from pennybench.base.errors import InputError
from pennybench.base.files import read_json, safe_name, write_atomic
from pennybench.base.records import R, Record, content_hash, parse, to_json
from pennybench.grading.judge.replies import UnusableReply, Verdicts, require_fit
from pennybench.grading.tasks import Task
from pennybench.providers.messages import Usage
from pennybench.runs.captures import Slot, SlotRecord
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import FORMAT_VERSION, require_known_format
from pennybench.tracks.advice.treasurybench.recorded import RecordedJudgment


class Judge(Record):
    name: str
    provider: str  # `imported` where the replies were made elsewhere
    model: str | None = None
    settings: dict[str, JsonValue] = Field(default_factory=dict)  # those that can change a verdict
    note: str = ""  # who judged, such as "model-labelled"

    @property
    def identity(self) -> dict[str, JsonValue]:
        return {"provider": self.provider, "model": self.model, **self.settings}


class _JudgeRecord(SlotRecord):
    format_version: int = FORMAT_VERSION
    judge: Judge
    usage: Usage | None = None  # of every try


class Judgment(_JudgeRecord):
    """Holds a reply to our prompt, or what an imported run recorded."""

    judging_hash: str
    revision: int = Field(default=1, ge=1)
    prompt_version: str | None = None
    judged_at: str | None = None
    sent_parameters: dict[str, JsonValue] = Field(default_factory=dict)
    rules: dict[str, str] = Field(default_factory=dict)  # hashes of rules that were not the suite's own
    verdicts: Verdicts | None = None
    recorded: RecordedJudgment | None = None

    @model_validator(mode="after")
    def _holds_one(self) -> Self:
        if (self.verdicts is None) == (self.recorded is None):
            raise ValueError("needs either `verdicts` or `recorded`")
        return self

    @property
    def said(self) -> Verdicts | RecordedJudgment:
        said = self.verdicts or self.recorded
        assert said is not None
        return said


class FailedJudgment(_JudgeRecord):
    message: str
    reply: str = ""


def subject_hash(task: Task, answer: str) -> str:
    """Covers what is judged and what it is judged against."""
    rubric = (task.question, task.notes, task.criteria, task.opportunities, task.traps)
    return content_hash(task.id, task.persona_id, rubric, answer)


def judging_hash(task: Task, answer: str, judge: Judge) -> str:
    return content_hash(subject_hash(task, answer), judge.identity)


def judge_names(run: RunFolder) -> list[str]:
    """Every judge that has been asked about the run, with or without success."""
    names = set()
    for kind, root in ((Judgment, _judgments(run)), (FailedJudgment, _failures(run))):
        for folder in root.glob("[!.]*/"):
            if first := min(folder.glob("[!.]*.json"), default=None):
                names.add(_read(kind, first).judge.name)
    return sorted(names)


class JudgeFolder:
    """One judge's work on one run. Write to it under `runs.folder.locked`."""

    def __init__(self, run: RunFolder, name: str) -> None:
        if not name.strip() or "," in name:
            raise InputError(f'"{name}" cannot name a judge. Choose a name with no comma.')
        self.name = name
        self._run = run
        self._folder = _judgments(run) / safe_name(name)
        self._failure_folder = _failures(run) / safe_name(name)
        self._by_slot: dict[Slot, list[Judgment]] = defaultdict(list)
        for path in sorted(self._folder.glob("[!.]*.json")):
            judgment = _read(Judgment, path)
            self._by_slot[judgment.slot].append(judgment)
        paths = self._failure_folder.glob("[!.]*.json")
        failures = [_read(FailedJudgment, path) for path in paths]
        self.failures: Mapping[Slot, FailedJudgment] = {failure.slot: failure for failure in failures}

    @property
    def judgments(self) -> list[Judgment]:
        return [judgment for revisions in self._by_slot.values() for judgment in revisions]

    def revisions(self, slot: Slot) -> Sequence[Judgment]:
        return self._by_slot.get(slot, ())

    def fresh(self, slot: Slot, task: Task, answer: str) -> list[Judgment]:
        """The judgments of this very answer by this very rubric, latest first. The rest are stale."""
        matching = [
            judgment
            for judgment in self.revisions(slot)
            if judgment.judging_hash == judging_hash(task, answer, judgment.judge)
        ]
        try:
            for verdicts in filter(None, (judgment.verdicts for judgment in matching)):
                require_fit(verdicts, task)
        except UnusableReply as error:
            raise InputError(
                f"{self._folder}: the judgment of {slot} does not fit its rubric: {error}. "
                "Restore the file, or remove it and judge again."
            ) from None
        return sorted(matching, key=lambda judgment: -judgment.revision)

    def require_same(self, judge: Judge) -> None:
        """One name never mixes the verdicts of two judges."""
        known = next((one.judge for one in self.judgments if one.judge.identity != judge.identity), None)
        if known is None:
            return
        before, now = known.identity, judge.identity
        changes = [
            f"{key}: {before.get(key)}, now {now.get(key)}"
            for key in before | now
            if before.get(key) != now.get(key)
        ]
        raise InputError(
            f"{self._folder}: the judge {self.name} had other settings ({'; '.join(changes)}). "
            "Give this one a name of its own with --judge."
        )

    def add(self, judgment: Judgment) -> Judgment:
        revision = 1 + max((earlier.revision for earlier in self.revisions(judgment.slot)), default=0)
        judgment = judgment.model_copy(update={"revision": revision})
        suffix = "" if revision == 1 else f".v{revision}"
        content = judgment.model_dump(mode="json", exclude_none=True)
        write_atomic(self._folder / f"{self._run.file_stem(judgment.slot)}{suffix}.json", to_json(content))
        self._by_slot[judgment.slot].append(judgment)
        self._failure_path(judgment.slot).unlink(missing_ok=True)
        self.failures = {slot: one for slot, one in self.failures.items() if slot != judgment.slot}
        return judgment

    def add_failure(self, failure: FailedJudgment) -> None:
        write_atomic(self._failure_path(failure.slot), to_json(failure))
        self.failures = {**self.failures, failure.slot: failure}

    def _failure_path(self, slot: Slot) -> Path:
        return self._failure_folder / f"{slot}.json"


def _judgments(run: RunFolder) -> Path:
    return run.path / "judgments"


def _failures(run: RunFolder) -> Path:
    return run.path / "errors" / "judges"


def _read(kind: type[R], path: Path) -> R:
    data = read_json(path)
    require_known_format(data, path)
    return parse(kind, data, path)
