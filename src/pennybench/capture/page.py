"""What the capture page shows and changes. It is built from cases, which hold nothing of the rubric.

The page edits *fields*: an answer, an exclusion, a household's totals, the run notes. A change carries
the value that it started from, so that a second tab or an import is never overwritten unseen.
"""

from threading import Lock
from typing import Any

from pydantic import Field, JsonValue

from pennybench.capture.desk import Desk, editing
from pennybench.capture.status import status_of
from pennybench.capture.totals import kits_to_load, read_totals, write_totals
from pennybench.errors import InputError
from pennybench.files import MAX_ANSWER_CHARS
from pennybench.providers.base import Flag
from pennybench.records import Record, content_hash, parse
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite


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


class Change(Record):
    run_key: str
    field: str
    base: JsonValue
    value: JsonValue


class CapturePage:
    def __init__(self, run: RunFolder, suite: Suite) -> None:
        self._path = run.path
        self._suite = suite
        self._turn = Lock()
        self.kits = kits_to_load(run, suite)
        # Another run may be served at this address later, and must not receive this one's drafts.
        manifest = run.manifest
        self._key = content_hash(str(run.path.resolve()), manifest.suite.case_hash, manifest.contender)[:16]

    def state(self) -> dict[str, Any]:
        with self._turn:
            desk = Desk(RunFolder.open(self._path), self._suite)
            manifest = desk.run.manifest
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
                    {"id": task, "group": case.persona_id or case.domain} for task, case in desk.cases.items()
                ],
                **_questions(desk),
                **self._progress(desk),
            }

    def _progress(self, desk: Desk) -> dict[str, Any]:
        return {"fields": self._fields(desk), "status": status_of(desk, self.kits)}

    def apply(self, change: Change) -> dict[str, Any]:
        """Save the change, unless the field has moved on since the page read it."""
        if change.run_key != self._key:
            raise InputError("Another run is now served at this address. Serve the first one again.")
        with self._turn, editing(self._path, self._suite) as desk:
            fields = self._fields(desk)
            if change.field not in fields:
                raise InputError(f"The run has no field {change.field!r}. Reload the page.")
            stored, value = fields[change.field], _trimmed(change.value)
            conflict = stored not in (change.base, value)
            if not conflict and stored != value:
                _store(desk, change.field, value)
            return {"conflict": conflict, **self._progress(desk)}

    def _fields(self, desk: Desk) -> dict[str, Any]:
        totals, names = read_totals(desk.run), set(Answer.model_fields)
        return {
            "notes": {"text": desk.run.manifest.notes},
            **{f"answer/{slot}": desk.capture(slot).model_dump(include=names) for slot in desk.slots},
            **{f"exclusion/{task}": {"text": desk.exclusions.get(task, "")} for task in desk.cases},
            **{f"totals/{kit.persona_id}": {"seen": totals.get(kit.persona_id, {})} for kit in self.kits},
        }


def _questions(desk: Desk) -> dict[str, Any]:
    """Each question as a shared start and its own end, since a full-context prompt holds a ledger."""
    starts: dict[str, int] = {}
    questions = {}
    for task, case in desk.cases.items():
        whole = desk.question(task)
        start = case.prefix if whole.startswith(case.prefix) else ""
        questions[task] = {"start": starts.setdefault(start, len(starts)), "end": whole[len(start) :]}
    return {"starts": list(starts), "questions": questions}


def _trimmed(value: JsonValue) -> JsonValue:
    if isinstance(value, dict):
        return {key: _trimmed(entry) for key, entry in value.items()}
    return value.strip() if isinstance(value, str) else value


def _store(desk: Desk, field: str, value: JsonValue) -> None:
    kind, _, name = field.partition("/")
    if kind == "answer":
        slot = next(slot for slot in desk.slots if str(slot) == name)
        desk.save(desk.capture(slot).model_copy(update=dict(parse(Answer, value, name))))
    elif kind == "exclusion":
        desk.exclude({name: parse(_Text, value, name).text})
    elif kind == "totals":
        write_totals(desk.run, name, parse(_Totals, value, name).seen)
    else:
        desk.run.update_manifest(notes=parse(_Text, value, field).text)
