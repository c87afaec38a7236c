"""The worksheet as the shared runner sees it."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from pennybench.base.errors import InputError, at
from pennybench.base.files import bundled, write_atomic
from pennybench.base.records import Record, content_hash, parse, to_json
from pennybench.base.yaml_files import read_yaml
from pennybench.runs.captures import Capture
from pennybench.runs.episodes import Case
from pennybench.runs.manifest import FORMAT_VERSION, Lane, SuiteIdentity, read_versioned
from pennybench.runs.results import row_fields
from pennybench.runs.suite import Suite
from pennybench.tracks.worksheet.generation import CannotGenerateError, Recipe, generate
from pennybench.tracks.worksheet.grading import grade, points
from pennybench.tracks.worksheet.prompts import TEMPLATE_VERSION, reference_reply, shared_prefix, task_text
from pennybench.tracks.worksheet.rows import WorksheetRow
from pennybench.tracks.worksheet.rules import Rulebook
from pennybench.tracks.worksheet.sheets import Issuer, Sheet, Task

SUITE_FILE = "worksheet.json"

_HEADLINE_CONDITIONS = ("handed", "audit")


class StoredSuite(Record):
    """Keys are not stored. They follow from the rules and the inputs."""

    format_version: int = FORMAT_VERSION
    name: str
    variant: int
    book: Rulebook
    issuers: tuple[Issuer, ...]
    tasks: tuple[Task, ...]


class WorksheetSuite(Suite):
    def __init__(self, stored: StoredSuite) -> None:
        self.stored = stored
        self.tasks = {task.id: task for task in stored.tasks}
        self.sheets = {issuer.id: Sheet(stored.book, issuer) for issuer in stored.issuers}

    @cached_property
    def identity(self) -> SuiteIdentity:
        stored = self.stored
        return SuiteIdentity(
            track="worksheet",
            name=stored.name,
            variant=stored.variant,
            case_hash=content_hash(stored.book, stored.issuers, stored.tasks),
            template_version=TEMPLATE_VERSION,
        )

    def cases(self, lane: Lane) -> Sequence[Case]:
        if lane in ("no_context_baseline", "tool_use"):
            raise InputError("A worksheet prompt is its own context. Use --mode full_context_baseline.")
        prefix = shared_prefix(self.stored.book)
        texts = ((task, task_text(self.sheets[task.issuer], task.condition)) for task in self.stored.tasks)
        return [Case(task.id, "", task.condition, prefix + text, prefix, text) for task, text in texts]

    def reference(self, task_id: str) -> str:
        task = self.tasks[task_id]
        return reference_reply(self.sheets[task.issuer], task.condition)

    def save(self, folder: Path) -> None:
        write_atomic(folder / SUITE_FILE, to_json(self.stored))

    def row(self, capture: Capture) -> WorksheetRow:
        task = self.tasks[capture.task_id]
        graded = grade(self.sheets[task.issuer], task.condition, capture.response)
        return WorksheetRow(
            **row_fields(capture),
            **dict(graded),
            domain=task.condition,
            cluster=task.issuer,
            final_score=points(graded, task.condition),
            in_headline=task.condition in _HEADLINE_CONDITIONS,
            reasoning=capture.reasoning,
        )


def load_suite(name: str | None, variant: int) -> WorksheetSuite:
    home = bundled("tasks") / "worksheet"
    path = _suite_file(home / "suites", name or "core")
    recipe = parse(Recipe, read_yaml(path), path)
    rules_path = path.parent / recipe.rules if recipe.rules else home / "rules.yaml"
    book = parse(Rulebook, read_yaml(rules_path), rules_path)
    try:
        with at(str(rules_path)):
            issuers, tasks = generate(book, recipe, variant)
    except CannotGenerateError as error:
        raise InputError(f"{path}: {error}.") from None
    return WorksheetSuite(
        StoredSuite(name=path.stem, variant=variant, book=book, issuers=tuple(issuers), tasks=tuple(tasks))
    )


def open_suite(folder: Path) -> WorksheetSuite:
    return WorksheetSuite(read_versioned(StoredSuite, folder / SUITE_FILE))


def _suite_file(folder: Path, name: str) -> Path:
    suites = {path.stem: path for path in sorted(folder.glob("*.yaml"))}
    if name in suites:
        return suites[name]
    if not Path(name).is_file():
        raise InputError(f"{name}: no such worksheet suite. Give {', '.join(suites)} or a YAML file's path.")
    return Path(name)
