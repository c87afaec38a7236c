"""The worksheet as the shared runner sees it."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import write_atomic
from pennybench.base.records import Record, content_hash, to_json
from pennybench.runs.captures import Capture
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import FORMAT_VERSION, Lane, SuiteIdentity
from pennybench.runs.results import (
    ROWS_CSV_FILE,
    Results,
    answers_to_score,
    refuse_advice_options,
    row_fields,
    rows_csv,
    scorecard,
)
from pennybench.runs.suite import Case, Problem, ScoreOptions, Suite
from pennybench.tracks.worksheet.fairness import flaws
from pennybench.tracks.worksheet.grading import grade, points
from pennybench.tracks.worksheet.prompts import TEMPLATE_VERSION, reference_reply, shared_prefix, task_text
from pennybench.tracks.worksheet.replies import split_reasoning
from pennybench.tracks.worksheet.rows import WorksheetRow
from pennybench.tracks.worksheet.rules import Rulebook
from pennybench.tracks.worksheet.sheets import Issuer, Sheet, Task
from pennybench.tracks.worksheet.summary import summarise

SUITE_FILE = "worksheet.json"
SUMMARY_FILE = "worksheet-summary.json"

_HEADLINE_CONDITIONS = ("handed", "audit")
_CSV_COLUMNS = (
    "cluster", "inHeadline", "control", "errorClass", "mistake", "plantedStep", "continuation", "tailRight",
    "firstErrorStep", "freshErrors", "inheritedErrors", "errorsFoundVerdict", "unparseable",
)  # fmt: skip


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
        if lane == "no_context_baseline":
            raise InputError("A worksheet prompt is its own context. Use --mode full_context_baseline.")
        prefix = shared_prefix(self.stored.book)
        texts = ((task, task_text(self.sheets[task.issuer], task.condition)) for task in self.stored.tasks)
        return [Case(task.id, "", task.condition, prefix + text, prefix, text) for task, text in texts]

    def reference(self, task_id: str) -> str:
        task = self.tasks[task_id]
        return reference_reply(self.sheets[task.issuer], task.condition)

    def save(self, folder: Path) -> None:
        write_atomic(folder / SUITE_FILE, to_json(self.stored))

    def score(self, run: RunFolder, options: ScoreOptions) -> Results:
        refuse_advice_options(options, "worksheet")
        answers, holes = answers_to_score(run, self.cases(run.manifest.lane))
        rows = [self.row(capture) for capture in answers.values()]
        files = {SUMMARY_FILE: to_json(summarise(rows)), ROWS_CSV_FILE: rows_csv(rows, _CSV_COLUMNS)}
        return Results(scorecard(run, len(self.tasks), holes), rows, files)

    def row(self, capture: Capture) -> WorksheetRow:
        task = self.tasks[capture.task_id]
        answer, thinking = split_reasoning(capture.response)
        graded = grade(self.sheets[task.issuer], task.condition, answer)
        return WorksheetRow(
            **row_fields(capture),
            **dict(graded),
            domain=task.condition,
            cluster=task.issuer,
            final_score=points(graded, task.condition),
            in_headline=task.condition in _HEADLINE_CONDITIONS,
            reasoning=capture.reasoning or thinking or None,
        )

    def problems(self) -> Sequence[Problem]:
        found = [Problem(name, flaw) for name, sheet in self.sheets.items() for flaw in flaws(sheet)]
        return found + [
            Problem(
                name, 'fewer than two later rows are affected, so nobody can pass it in "handed"', "warning"
            )
            for name, sheet in self.sheets.items()
            if sheet.issuer.planted and len(sheet.affected_steps) < 2
        ]
