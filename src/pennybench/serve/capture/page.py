"""What the capture page shows and changes. It is built from cases, which hold nothing of the rubric.

The page edits *fields*: an answer, an exclusion, a household's totals, the run notes. A change carries
the field's previous value, so that an edit from a second tab or an import is detected as a conflict.
"""

from threading import Lock
from typing import Any

from pydantic import Field, JsonValue

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.base.records import Record, content_hash, parse
from pennybench.providers.messages import Flag
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite
from pennybench.serve.capture.manual_run import ManualRun, editing
from pennybench.serve.capture.status import status_of
from pennybench.serve.capture.totals import kits_to_load, read_totals, write_totals


class Answer(Record):
    response: str = Field(max_length=MAX_ANSWER_CHARS)
    notes: str
    flag: Flag | None
    captured_at: str | None
    latency_ms: int | None = Field(ge=0)


class _Text(Record):
    text: str


class _Totals(Record):
    seen: dict[str, str]


class PageEdit(Record):
    run_key: str
    field: str
    base: JsonValue
    value: JsonValue


class CapturePage:
    def __init__(self, run: RunFolder, suite: Suite) -> None:
        self._path = run.path
        self._suite = suite
        self._lock = Lock()
        self.kits = kits_to_load(run, suite)
        # Another run may be served at this address later, and must not receive this one's drafts.
        manifest = run.manifest
        self._key = content_hash(str(run.path.resolve()), manifest.suite.case_hash, manifest.contender)[:16]

    def state(self) -> dict[str, Any]:
        with self._lock:
            manual = ManualRun(RunFolder.open(self._path), self._suite)
            manifest = manual.run.manifest
            return {
                "runKey": self._key,
                "label": manifest.contender.label,
                "suite": f"{manifest.suite.track} / {manifest.suite.name}",
                "lane": manifest.lane,
                "repeats": manifest.repeats,
                "path": str(self._path),
                "households": [
                    {
                        "id": kit.persona_id,
                        "name": kit.name,
                        "files": list(kit.files),
                        "memories": kit.memories,
                    }
                    for kit in self.kits
                ],
                "tasks": [
                    {"id": task, "group": case.persona_id or case.domain}
                    for task, case in manual.cases.items()
                ],
                **_questions(manual),
                **self._progress(manual),
            }

    def _progress(self, manual: ManualRun) -> dict[str, Any]:
        return {"fields": self._fields(manual), "status": status_of(manual, self.kits)}

    def apply(self, change: PageEdit) -> dict[str, Any]:
        """Save the change, unless the field was changed elsewhere since the page read it."""
        if change.run_key != self._key:
            raise InputError("Another run is now served at this address. Serve the first one again.")
        with self._lock, editing(self._path, self._suite) as manual:
            fields = self._fields(manual)
            if change.field not in fields:
                raise InputError(f"The run has no field {change.field!r}. Reload the page.")
            stored, value = fields[change.field], _trimmed(change.value)
            conflict = stored not in (change.base, value)
            if not conflict and stored != value:
                _store(manual, change.field, value)
            return {"conflict": conflict, **self._progress(manual)}

    def _fields(self, manual: ManualRun) -> dict[str, Any]:
        totals, names = read_totals(manual.run), set(Answer.model_fields)
        return {
            "notes": {"text": manual.run.manifest.notes},
            **{f"answer/{slot}": manual.capture(slot).model_dump(include=names) for slot in manual.slots},
            **{f"exclusion/{task}": {"text": manual.exclusions.get(task, "")} for task in manual.cases},
            **{f"totals/{kit.persona_id}": {"seen": totals.get(kit.persona_id, {})} for kit in self.kits},
        }


def _questions(manual: ManualRun) -> dict[str, Any]:
    """Split each question into a shared prefix and the rest, so that a ledger is sent only once."""
    starts: dict[str, int] = {}
    questions = {}
    for task, case in manual.cases.items():
        whole = manual.question(task)
        start = case.prefix if whole.startswith(case.prefix) else ""
        questions[task] = {"start": starts.setdefault(start, len(starts)), "end": whole[len(start) :]}
    return {"starts": list(starts), "questions": questions}


def _trimmed(value: JsonValue) -> JsonValue:
    if isinstance(value, dict):
        return {key: _trimmed(entry) for key, entry in value.items()}
    return value.strip() if isinstance(value, str) else value


def _store(manual: ManualRun, field: str, value: JsonValue) -> None:
    kind, _, name = field.partition("/")
    if kind == "answer":
        slot = next(slot for slot in manual.slots if str(slot) == name)
        manual.save(manual.capture(slot).model_copy(update=dict(parse(Answer, value, name))))
    elif kind == "exclusion":
        manual.exclude({name: parse(_Text, value, name).text})
    elif kind == "totals":
        write_totals(manual.run, name, parse(_Totals, value, name).seen)
    else:
        manual.run.update_manifest(notes=parse(_Text, value, field).text)
