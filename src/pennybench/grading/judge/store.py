"""Where judgments are kept, in a run or apart from one. A rejudge adds a file and replaces none."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from pydantic import Field, JsonValue, model_validator

from pennybench.base.errors import InputError
from pennybench.base.files import safe_name, write_atomic
from pennybench.base.records import Record, content_hash, to_json
from pennybench.grading.judge.recorded import RecordedJudgment
from pennybench.grading.judge.replies import Preference, Verdicts
from pennybench.providers.connection import MODEL_PROVIDERS
from pennybench.providers.messages import Usage
from pennybench.runs.captures import Slot, SlotRecord
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import RUN_FORMAT, read_versioned

_JUDGMENTS, _FAILURES = "judgments", "errors/judges"


class Judge(Record):
    name: str
    provider: str  # `imported` where the replies were made elsewhere
    model: str | None = None
    settings: dict[str, JsonValue] = Field(default_factory=dict)  # those that can change a verdict
    note: str = ""  # who judged, such as "model-labelled"

    @property
    def identity(self) -> dict[str, JsonValue]:
        return {"provider": self.provider, "model": self.model, **self.settings}

    @property
    def description(self) -> str:
        """What must agree for two runs to have one judge. Imported replies have little but a name."""
        if self.provider not in MODEL_PROVIDERS:
            return f"{self.name} ({', '.join(filter(None, (self.provider, self.model)))})"
        return "@".join(
            [
                f"{self.provider}/{self.model}",
                *(f"{name}={value}" for name, value in sorted(self.settings.items())),
            ]
        )


class _JudgeRecord(SlotRecord):
    format_version: int = RUN_FORMAT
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
    preference: Preference | None = None
    recorded: RecordedJudgment | None = None
    verdicts_hash: str | None = None  # as the judge gave them; format 1 lacks it
    prompt_hash: str | None = None  # of the prompt that was sent or exported; format 1 lacks it
    carried_from: str | None = None  # the judging hash in the run where it was made, if that differs

    @property
    def was_edited(self) -> bool:
        return self.verdicts_hash not in (None, content_hash(self.verdicts))

    @model_validator(mode="after")
    def _holds_one(self) -> Self:
        if sum(map(bool, (self.verdicts, self.preference, self.recorded))) != 1:
            raise ValueError("needs one of `verdicts`, `preference` and `recorded`")
        return self


class FailedJudgment(_JudgeRecord):
    message: str
    reply: str = ""


def judging_hash(subject_hash: str, judge: Judge) -> str:
    return content_hash(subject_hash, judge.identity)


def judge_names(run: RunFolder) -> list[str]:
    """Every judge that has been asked about the run, with or without success."""
    names = set()
    for kind, root in ((Judgment, run.path / _JUDGMENTS), (FailedJudgment, run.path / _FAILURES)):
        for folder in root.glob("[!.]*/"):
            if first := min(folder.glob("[!.]*.json"), default=None):
                names.add(read_versioned(kind, first, RUN_FORMAT).judge.name)
    return sorted(names)


class JudgmentStore:
    """One judge's work in a run, or in a folder of its own. Write to it under `runs.folder.locked`."""

    def __init__(self, home: RunFolder | Path, name: str) -> None:
        if not name.strip() or "," in name:
            raise InputError(f'"{name}" cannot name a judge. Choose a name with no comma.')
        self.root = home.path if isinstance(home, RunFolder) else home
        self._file_stem: Callable[[Slot], str] = home.file_stem if isinstance(home, RunFolder) else str
        self.name = name
        self.folder = self.root / _JUDGMENTS / safe_name(name)
        self._failure_folder = self.root / _FAILURES / safe_name(name)
        self._by_slot: dict[Slot, list[Judgment]] = defaultdict(list)
        first = None
        for path in sorted(self.folder.glob("[!.]*.json")):
            judgment = read_versioned(Judgment, path, RUN_FORMAT)
            first = first or judgment.judge
            if (judgment.judge.name, judgment.judge.identity) != (name, first.identity):
                raise InputError(
                    f"{path}: is by {judgment.judge.description}, but this folder is for "
                    f"{first.description}, under "
                    f"the name {name}. Move the file out, and give each judge a name of its own."
                )
            self._by_slot[judgment.slot].append(judgment)
        failures = (
            read_versioned(FailedJudgment, path, RUN_FORMAT)
            for path in self._failure_folder.glob("[!.]*.json")
        )
        self.failures = {failure.slot: failure for failure in failures}

    @property
    def judgments(self) -> list[Judgment]:
        return [judgment for revisions in self._by_slot.values() for judgment in revisions]

    @property
    def assesses_harm(self) -> bool:
        """Whether this judge gives verdicts on harm, so that a reply without one is a slip."""
        return any(one.verdicts and one.verdicts.harms is not None for one in self.judgments)

    def revisions(self, slot: Slot) -> Sequence[Judgment]:
        return self._by_slot.get(slot, ())

    def about(self, slot: Slot, subject_hash: str) -> list[Judgment]:
        """The judgments of this very subject, latest first. The slot's others are stale."""
        latest_first = sorted(self.revisions(slot), key=lambda judgment: -judgment.revision)
        return [one for one in latest_first if one.judging_hash == judging_hash(subject_hash, one.judge)]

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
            f"{self.folder}: the judge {self.name} had other settings ({'; '.join(changes)}). "
            "Give this one a name of its own with --judge."
        )

    def add(self, judgment: Judgment) -> None:
        revision = 1 + max((earlier.revision for earlier in self.revisions(judgment.slot)), default=0)
        judgment = judgment.model_copy(update={"revision": revision})
        suffix = "" if revision == 1 else f".v{revision}"
        content = judgment.model_dump(mode="json", exclude_none=True)
        write_atomic(self.folder / f"{self._file_stem(judgment.slot)}{suffix}.json", to_json(content))
        self._by_slot[judgment.slot].append(judgment)
        self._failure_path(judgment.slot).unlink(missing_ok=True)
        self.failures.pop(judgment.slot, None)

    def add_failure(self, failure: FailedJudgment) -> None:
        write_atomic(self._failure_path(failure.slot), to_json(failure))
        self.failures[failure.slot] = failure

    def _failure_path(self, slot: Slot) -> Path:
        return self._failure_folder / f"{slot}.json"
