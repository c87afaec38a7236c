"""What the capture page shows and changes. It is built from cases, which hold nothing of the rubric.

The page edits *fields*: an answer, an exclusion, a household's totals, the run notes. A change carries
the field's previous value, so that an edit from a second tab or an import is detected as a conflict.
"""

from contextlib import suppress
from threading import Lock
from typing import Any

from pydantic import JsonValue

from pennybench.base.errors import InputError
from pennybench.base.files import safe_name
from pennybench.base.records import Record, content_hash
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite
from pennybench.serve.capture.fields import back_up_field, read_fields, write_field
from pennybench.serve.capture.manual_run import IMPORT_FAILED, ManualRun, editing
from pennybench.serve.capture.status import status_of
from pennybench.serve.capture.totals import kits_to_load


class PageEdit(Record):
    run_key: str
    field: str
    base: JsonValue
    value: JsonValue
    superseded: tuple[JsonValue, ...] = ()  # values that the page held, and replaced before it could save
    burst: str | None = None  # shared by consecutive keystrokes, which need only one backup


class CapturePage:
    def __init__(self, run: RunFolder, suite: Suite) -> None:
        self._path = run.path
        self._suite = suite
        self._asks = run.manifest.suite.case_hash, run.manifest.lane
        self._lock = Lock()
        self._backed_up_burst: dict[str, str | None] = {}  # by field
        self.kits = kits_to_load(run, suite)
        self._names = {kit.persona_id: kit.name for kit in self.kits or suite.households()}

    def _run_key(self, run: RunFolder) -> str:
        """Another run may take this address or this path later, and must not receive this one's drafts."""
        manifest = run.manifest
        if (manifest.suite.case_hash, manifest.lane) != self._asks:
            raise InputError(f"{self._path} now holds another run. Start pennybench capture again.")
        run_id = [manifest.run_id] if manifest.run_id else []  # release 0.1.0 wrote none
        return content_hash(str(run.path.resolve()), manifest.suite.case_hash, manifest.contender, *run_id)[
            :16
        ]

    def state(self) -> dict[str, Any]:
        with self._lock:
            run = RunFolder.open(self._path)
            key, manifest, manual = self._run_key(run), run.manifest, ManualRun(run, self._suite)
            return {
                "runKey": key,
                "label": manifest.contender.label,
                "suite": f"{manifest.suite.track} / {manifest.suite.name}",
                "lane": manifest.lane,
                "repeats": manifest.repeats,
                "path": str(self._path),
                "importFailed": IMPORT_FAILED,
                "names": self._names,
                "households": [
                    {
                        "id": kit.persona_id,
                        "name": kit.name,
                        "files": list(kit.files),
                        "savedAs": {name: download_name(kit.persona_id, name) for name in kit.files},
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
        return {"fields": read_fields(manual, self.kits), "status": status_of(manual, self.kits)}

    def apply(self, change: PageEdit) -> dict[str, Any]:
        """Save the change, unless the field was changed elsewhere since the page read it."""
        with self._lock, editing(self._path, self._suite) as manual:
            if change.run_key != self._run_key(manual.run):
                raise InputError(
                    "Another run is now served at this address. Serve the first one again, or reload."
                )
            fields = read_fields(manual, self.kits)
            if change.field not in fields:
                raise InputError(f"The run has no field {change.field!r}. Reload the page.")
            stored, value = fields[change.field], _trimmed(change.value)
            conflict = stored not in (change.base, value)
            if not conflict:
                self._back_up(manual, change, stored, value)
                if stored != value:
                    write_field(manual, change.field, value)
            return {"conflict": conflict, **self._progress(manual)}

    def _back_up(self, manual: ManualRun, change: PageEdit, stored: JsonValue, value: JsonValue) -> None:
        field, burst = change.field, change.burst
        is_covered = burst is not None and self._backed_up_burst.get(field) == burst
        kept = not is_covered and back_up_field(manual, field, stored, value)
        for superseded in change.superseded:
            with suppress(InputError):  # a paste too long to store must not block the one that replaced it
                kept |= back_up_field(manual, field, _trimmed(superseded), value)
        if kept:
            self._backed_up_burst[field] = burst


def download_name(persona_id: str, file: str) -> str:
    """Every household has a transactions.csv, and they all land in one Downloads folder."""
    return f"{safe_name(persona_id)}-{file.replace('/', '-')}"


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
            "shown": case.question.removeprefix(case.prefix),  # without the ledger or the specification
            "followUps": case.follow_ups,
        }
    return {"starts": list(starts), "questions": questions}


def _trimmed(value: JsonValue) -> JsonValue:
    if isinstance(value, dict):
        return {key: _trimmed(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [_trimmed(entry) for entry in value]
    return value.strip() if isinstance(value, str) else value
