"""Reads a suite as its author wrote it: a suite file that lists households and task files."""

from pathlib import Path

from pydantic import Field

from pennybench.base.errors import InputError, at
from pennybench.base.files import bundled
from pennybench.base.records import Record, parse
from pennybench.base.yaml_files import read_yaml, yaml_files_at
from pennybench.facts.starter import listing_missing_values
from pennybench.facts.table import FactTable, load_table
from pennybench.grading.tasks import Id, Task
from pennybench.households.load import load_household
from pennybench.households.measures import Measures
from pennybench.runs.manifest import require_known_format
from pennybench.tracks.advice.answer_keys import resolve_task
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.advice.task_files import TaskFile, TaskSpec

DEFAULT_SUITE = "core"


class SuiteFile(Record):
    """Paths are relative to this file."""

    format_version: int = 1
    name: Id
    households: tuple[str, ...] = Field(min_length=1, description="Folders that hold a household.yaml.")
    tasks: tuple[str, ...] = Field(min_length=1, description="Task files, or folders of them.")
    facts: str | None = Field(default=None, description="A file that adds to or changes the bundled facts.")


def load_suite(name: str | None, variant: int) -> AdviceSuite:
    path = _locate(name or DEFAULT_SUITE)
    if path.is_file():
        data = read_yaml(path)
        require_known_format(data, path)
        listing = parse(SuiteFile, data, path)
        facts_file = path.parent / listing.facts if listing.facts else None
        with listing_missing_values(facts_file):
            return _build(path, listing, load_table(facts_file), variant)
    stored = AdviceSuite.open(path)
    if variant not in (0, stored.variant):
        raise InputError(f"{path}: a stored suite has no other variants. Give --suite its source files.")
    return stored


def bundled_suites() -> dict[str, Path]:
    return {path.stem: path for path in (bundled("tasks") / "suites").glob("*.yaml")}


def _locate(name: str) -> Path:
    """A suite file, or the folder of a stored suite."""
    shipped = bundled_suites()
    path = shipped.get(name, Path(name))
    for candidate in (path, path / "suite.yaml"):
        if candidate.is_file():
            return candidate
    for candidate in (path, path / "suite"):
        if AdviceSuite.is_stored_in(candidate):
            return candidate
    raise InputError(
        f"{name}: no advice suite by that name or path. "
        f"Use {', '.join(sorted(shipped))}, a folder with a suite.yaml, or a run folder."
    )


def _build(path: Path, listing: SuiteFile, facts: FactTable, variant: int) -> AdviceSuite:
    households = [load_household(path.parent / folder, facts, variant) for folder in listing.households]
    measures = {household.id: Measures(household, facts) for household in households}
    if len(measures) < len(households):
        raise InputError(f"{path}: two of its households have the same id. Change one.")
    tasks: dict[str, Task] = {}
    specs: list[TaskSpec] = []
    for file in (file for entry in listing.tasks for file in yaml_files_at(path, entry)):
        written = parse(TaskFile, read_yaml(file), file)
        if written.household not in measures:
            raise InputError(f"{file}: household {written.household} is not one of {', '.join(measures)}.")
        for spec in written.tasks:
            if spec.id in tasks:
                raise InputError(f"{file}: the task id {spec.id} is used twice. Change one.")
            with at(str(file)):
                tasks[spec.id] = resolve_task(spec, written.household, measures[written.household], facts)
            specs.append(spec)
    return AdviceSuite(
        name=listing.name,
        variant=variant,
        facts=facts,
        personas={household.id: household for household in households},
        tasks=list(tasks.values()),
        specs=specs,
    )
