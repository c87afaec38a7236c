"""The run folder: the only code that knows where a run's answers lie."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import is_too_large, read_json, read_record, safe_name, write_atomic
from pennybench.base.paths import require_no_links
from pennybench.base.records import parse, to_json
from pennybench.providers.messages import Reply
from pennybench.runs.captures import Capture, ErroredCase, Slot
from pennybench.runs.manifest import RELEASE, RUN_FORMAT, Manifest, read_versioned
from pennybench.runs.suite import Suite

PROMPTS_FILE = "prompts.json"
MOST_ANSWERS = 200_000  # tasks times repeats

# All that a command reads or writes in a run folder.
_ENTRIES = (
    "run.json", ".lock", ".importing", "suite", "prompts", "captures", "transcripts", "abandoned", "batches",
    "errors", "replaced", "control-totals.json", "judge-prompts", "judgments", "overrides", "results",
)  # fmt: skip


class RunFolder:
    def __init__(self, path: Path, manifest: Manifest) -> None:
        self.path = path
        self.manifest = manifest

    @staticmethod
    def exists(path: Path) -> bool:
        return (path / "run.json").is_file()

    @classmethod
    def open(cls, path: Path) -> "RunFolder":
        file = path / "run.json"
        require_no_links(path, _ENTRIES)
        if not file.is_file():
            raise InputError(
                f"{path}: not a run folder (no run.json). "
                "Make one with run-provider or make-capture-templates."
            )
        return cls(path, read_versioned(Manifest, file, RUN_FORMAT))

    @classmethod
    def create(cls, path: Path, manifest: Manifest, suite: Suite) -> "RunFolder":
        """Call it inside `locked`. run.json is written last, so a half-made folder is not taken for a run."""
        run = cls(path, manifest.model_copy(update={"format_version": RUN_FORMAT, "release": RELEASE}))
        cases = suite.cases(manifest.lane)
        require_room(path, len(cases), manifest.repeats)
        suite.save(run.suite_folder)
        write_prompts(path / "prompts", ((case.task_id, case.prefix, case.text) for case in cases))
        run.update_manifest()
        return run

    @property
    def suite_folder(self) -> Path:
        return self.path / "suite"

    @property
    def results_folder(self) -> Path:
        return self.path / "results"

    def update_manifest(self, **changes: object) -> None:
        self.manifest = self.manifest.model_copy(update=changes)
        write_atomic(self.path / "run.json", to_json(self.manifest))

    def slots(self, task_ids: Iterable[str]) -> list[Slot]:
        require_room(self.path, len(task_ids := list(task_ids)), self.manifest.repeats)
        return [Slot(task, repeat + 1) for task in task_ids for repeat in range(self.manifest.repeats)]

    def file_stem(self, slot: Slot) -> str:
        return f"{safe_name(self.manifest.contender.label)}.{slot}"

    def capture_path(self, slot: Slot) -> Path:
        return self.path / "captures" / f"{self.file_stem(slot)}.json"

    def capture_files(self) -> list[tuple[Path, Capture]]:
        """Every file in captures/, including unfilled templates. Dotfiles are temporary, and are skipped."""
        paths = sorted((self.path / "captures").glob("[!.]*.json"))
        return [(path, read_record(Capture, path)) for path in paths]

    def captures(self) -> dict[Slot, Capture]:
        return {
            slot: one.without_reasoning() for slot, one in delivered_answers(self.capture_files()).items()
        }

    def write_capture(self, capture: Capture) -> None:
        write_atomic(self.capture_path(capture.slot), to_json(capture))
        self._error_path(capture.slot).unlink(missing_ok=True)

    def transcript(self, slot: Slot) -> list[Reply]:
        """An episode's intermediate replies. The final one is stored as the capture."""
        paths = sorted((self.path / "transcripts" / str(slot)).glob("[!.]*.json"))
        return [parse(Reply, read_json(path), path) for path in paths]

    @property
    def has_paid_work(self) -> bool:
        """An answer, a step of an episode, or a batch that was submitted."""
        patterns = ("captures/[!.]*.json", "transcripts/*/[!.]*.json", "batches/**/[!.]*.json")
        return any(any(self.path.glob(pattern)) for pattern in patterns)

    def write_step(self, slot: Slot, number: int, reply: Reply) -> None:
        write_atomic(self.path / "transcripts" / str(slot) / f"{number:04}.json", to_json(reply))

    def abandoned_attempts(self, slot: Slot) -> list[str]:
        return sorted(path.name for path in (self.path / "abandoned" / str(slot)).glob("[!.]*"))

    def abandon(self, slot: Slot) -> None:
        """Set an episode's steps aside, so that it starts again."""
        numbers = [int(name) for name in self.abandoned_attempts(slot) if name.isdecimal()]
        kept = self.path / "abandoned" / str(slot) / f"{max(numbers, default=0) + 1:03}"
        kept.parent.mkdir(parents=True, exist_ok=True)
        (self.path / "transcripts" / str(slot)).rename(kept)

    def errors(self) -> dict[Slot, ErroredCase]:
        paths = sorted((self.path / "errors").glob("[!.]*.json"))
        return {case.slot: case for case in (parse(ErroredCase, read_json(path), path) for path in paths)}

    def write_error(self, error: ErroredCase) -> None:
        write_atomic(self._error_path(error.slot), to_json(error))

    def _error_path(self, slot: Slot) -> Path:
        return self.path / "errors" / f"{slot}.json"


def require_room(path: Path, tasks: int, repeats: int) -> None:
    if tasks * repeats > MOST_ANSWERS:
        raise InputError(
            f"{path}: {tasks:,} tasks with {repeats:,} repeats pass the limit of {MOST_ANSWERS:,} "
            "answers in a run."
        )


def delivered_answers(files: Iterable[tuple[Path, Capture]]) -> dict[Slot, Capture]:
    found: dict[Slot, tuple[Path, Capture]] = {}
    for path, capture in files:
        if capture.delivered and found.setdefault(capture.slot, (path, capture))[0] != path:
            raise InputError(
                f"{path}: {capture.slot} is also answered in {found[capture.slot][0]}. "
                "Move one of them out of captures/."
            )
    return {slot: capture for slot, (_, capture) in sorted(found.items())}


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes from writing to a run folder. The lock dies with its process."""
    from filelock import FileLock, Timeout

    path.mkdir(parents=True, exist_ok=True)
    require_no_links(path, _ENTRIES)
    lock = FileLock(path / ".lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise InputError(f"{path}: another process is writing to this run. Wait for it to end.") from None
    try:
        yield
    finally:
        lock.release()


def write_prompts(folder: Path, prompts: Iterable[tuple[str, str, str]]) -> None:
    for name, text in prompt_files(list(prompts)).items():
        write_atomic(folder / name, text)


def prompt_files(prompts: Sequence[tuple[str, str, str]]) -> dict[str, str]:
    """prompts.json, and where they would not fit in one file, prompts.2.json and so on."""

    def texts(part: Sequence[tuple[str, str, str]]) -> list[str]:
        text, half = _prompts_text(part), len(part) // 2
        return [*texts(part[:half]), *texts(part[half:])] if half and is_too_large(text) else [text]

    return {
        f"prompts.{number}.json" if number > 1 else PROMPTS_FILE: text
        for number, text in enumerate(texts(prompts), 1)
    }


def _prompts_text(prompts: Iterable[tuple[str, str, str]]) -> str:
    """JSON for (name, prefix, text) triples. Each prefix is stored once, since it holds a whole ledger."""
    prefixes: dict[str, int] = {}
    entries = {
        name: {"prefix": prefixes.setdefault(prefix, len(prefixes)), "text": text}
        for name, prefix, text in prompts
    }
    return to_json({"prefixes": list(prefixes), "prompts": entries})
