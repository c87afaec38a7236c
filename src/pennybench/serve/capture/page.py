"""What the capture page shows and changes. It is built from cases, which hold nothing of the rubric.

The page edits *fields*: an answer, an exclusion, a household's totals, the run notes. A change carries
the field's previous value, so that an edit from a second tab or an import is detected as a conflict.
"""

from threading import Lock
from typing import Annotated, Any

from pydantic import Field, JsonValue

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.base.records import Record, content_hash, parse
from pennybench.providers.messages import Flag
from pennybench.runs.captures import Slot
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite
from pennybench.serve.capture.manual_run import ManualRun, editing
from pennybench.serve.capture.status import status_of
from pennybench.serve.capture.totals import kits_to_load, read_totals, write_totals


class Answer(Record):
    response: str = Field(max_length=MAX_ANSWER_CHARS)
    earlier_responses: tuple[Annotated[str, Field(max_length=MAX_ANSWER_CHARS)], ...] = ()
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
        totals = read_totals(manual.run)
        return {
            "notes": {"text": manual.run.manifest.notes},
            **{f"answer/{slot}": _answer(manual, slot) for slot in manual.slots},
            **{f"exclusion/{task}": {"text": manual.exclusions.get(task, "")} for task in manual.cases},
            **{f"totals/{kit.persona_id}": {"seen": totals.get(kit.persona_id, {})} for kit in self.kits},
        }


def _answer(manual: ManualRun, slot: Slot) -> dict[str, Any]:
    """Only a dialogue has `earlierResponses`, with an entry for each turn but the last."""
    capture = manual.capture(slot)
    *earlier, last = manual.cases[slot.task_id].replies_in(capture)
    details = capture.model_dump(include=set(Answer.model_fields) - {"earlier_responses"})
    return details | ({"earlierResponses": earlier, "response": last} if earlier else {})


def _questions(manual: ManualRun) -> dict[str, Any]:
    """Split each question into a shared prefix and the rest, so that a ledger is sent only once."""
    starts: dict[str, int] = {}
    questions = {}
    for task, case in manual.cases.items():
        whole = manual.question(task)
        start = case.prefix if whole.startswith(case.prefix) else ""
        questions[task] = {
            "start": starts.setdefault(start, len(starts)),
            "end": whole[len(start) :],
            "followUps": case.follow_ups,
        }
    return {"starts": list(starts), "questions": questions}


def _trimmed(value: JsonValue) -> JsonValue:
    if isinstance(value, dict):
        return {key: _trimmed(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [_trimmed(entry) for entry in value]
    return value.strip() if isinstance(value, str) else value


def _store(manual: ManualRun, field: str, value: JsonValue) -> None:
    kind, _, name = field.partition("/")
    if kind == "answer":
        slot = next(slot for slot in manual.slots if str(slot) == name)
        answer, expected = parse(Answer, value, name), len(manual.cases[slot.task_id].follow_ups)
        if len(answer.earlier_responses) != expected:
            raise InputError(
                f"{name}: earlierResponses must hold {expected}, one for each turn but the last."
            )
        manual.save(manual.capture(slot).model_copy(update=dict(answer)))
    elif kind == "exclusion":
        manual.exclude({name: parse(_Text, value, name).text})
    elif kind == "totals":
        write_totals(manual.run, name, parse(_Totals, value, name).seen)
    else:
        manual.run.update_manifest(notes=parse(_Text, value, field).text)
