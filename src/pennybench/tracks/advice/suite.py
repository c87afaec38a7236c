"""A resolved advice suite, and its stored form in a run folder."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import read_json, safe_name, write_atomic
from pennybench.base.records import Record, content_hash, parse, to_json
from pennybench.facts.table import FactTable
from pennybench.grading.tasks import Task, TaskSpec
from pennybench.households.export import control_totals, export_files, product_memories
from pennybench.households.model import Household
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import FORMAT_VERSION, Lane, SuiteIdentity, require_known_format
from pennybench.runs.results import Results
from pennybench.runs.suite import Case, HouseholdKit, Problem, ScoreOptions, Suite
from pennybench.tracks.advice.prompts import TEMPLATE_VERSION, prompt_prefix, prompt_text

_INDEX = "advice.json"


class _Stored(Record):
    format_version: int = FORMAT_VERSION
    name: str
    variant: int
    households: tuple[str, ...]
    tasks: tuple[Task, ...]
    specs: tuple[TaskSpec, ...]


class AdviceSuite(Suite):
    """`specs` are the tasks as written, kept so that the answer keys can follow a new fact table."""

    def __init__(
        self,
        *,
        name: str,
        variant: int,
        facts: FactTable,
        personas: Mapping[str, Household],
        tasks: Sequence[Task],
        specs: Sequence[TaskSpec] = (),
        facts_changed: bool = False,
    ) -> None:
        self.name = name
        self.variant = variant
        self.facts = facts
        self.personas = dict(personas)
        order = list(personas)
        self.tasks = {task.id: task for task in sorted(tasks, key=lambda task: order.index(task.persona_id))}
        self.specs = tuple(specs)
        self.facts_changed = facts_changed  # since the opportunities and traps were put into words
        self._prefixes: dict[Lane, dict[str, str]] = {}  # each renders a whole ledger

    @cached_property
    def _identity(self) -> SuiteIdentity:
        questions = {task.id: (task.persona_id, task.question) for task in self.tasks.values()}
        visible = {name: household.visible() for name, household in self.personas.items()}
        planted = {
            name: (one.opportunities, one.traps, one.stated_facts) for name, one in self.personas.items()
        }
        return SuiteIdentity(
            track="advice",
            name=self.name,
            variant=self.variant,
            case_hash=content_hash(self.variant, questions, visible),
            template_version=TEMPLATE_VERSION,
            rubric_hash=content_hash(self.tasks, planted),
            facts_hash=self.facts.hash,
        )

    @property
    def identity(self) -> SuiteIdentity:
        return self._identity

    @property
    def holds_real_data(self) -> bool:
        return any(household.real_ledger for household in self.personas.values())

    def cases(self, lane: Lane) -> Sequence[Case]:
        if lane not in self._prefixes:
            self._prefixes[lane] = {name: prompt_prefix(one, lane) for name, one in self.personas.items()}
        prefixes = self._prefixes[lane]
        return [
            Case(
                task_id=task.id,
                persona_id=task.persona_id,
                domain=task.domain,
                question=task.question,
                prefix=prefixes[task.persona_id],
                text=prompt_text(task.question, lane),
            )
            for task in self.tasks.values()
        ]

    def reference(self, task_id: str) -> str:
        if not self.tasks[task_id].reference:
            raise InputError(f"Suite {self.name} has no reference answer for {task_id}, so no fixture.")
        return self.tasks[task_id].reference

    def households(self) -> Sequence[HouseholdKit]:
        return [
            HouseholdKit(
                persona_id=name,
                name=household.name,
                files=export_files(household),
                memories=[memory.text for memory in product_memories(household)],
                control_totals=control_totals(household),
            )
            for name, household in self.personas.items()
        ]

    def with_facts(self, facts: FactTable) -> "AdviceSuite":
        """The same questions and ledgers, with keys and rubrics computed from another table."""
        from pennybench.households.measures import Measures
        from pennybench.tracks.advice.answer_keys import resolve_task

        measures = {name: Measures(household, facts) for name, household in self.personas.items()}
        tasks = dict(self.tasks)
        for spec in self.specs:
            asked = tasks[spec.id]
            resolved = resolve_task(spec, asked.persona_id, measures[asked.persona_id], facts)
            tasks[spec.id] = resolved.model_copy(update={"question": asked.question})
        return AdviceSuite(
            name=self.name,
            variant=self.variant,
            facts=facts,
            personas=self.personas,
            tasks=list(tasks.values()),
            specs=self.specs,
            facts_changed=True,
        )

    def score(self, run: RunFolder, options: ScoreOptions) -> Results:
        from pennybench.tracks.advice.scoring.run import score_run

        return score_run(self, run, options)

    def problems(self) -> Sequence[Problem]:
        from pennybench.tracks.advice.validation import suite_problems

        return suite_problems(self)

    def require_sound(self) -> None:
        from pennybench.tracks.advice.validation import scoring_faults

        if faults := scoring_faults(self):
            lines = [f"Suite {self.name}: {fault.place}: {fault.message}." for fault in faults]
            mend = "Choose another --variant, or mend it" if self.variant else "Mend it"
            raise InputError("\n".join([*lines, f"{mend} until `pennybench validate` passes."]))

    def date_warnings(self) -> list[str]:
        year = self.facts.as_of.year
        return [
            f"{name} is dated {household.as_of}, but the fact table is for {year}, so a limit that is right "
            f"for {household.as_of.year} may be capped as wrong. Set `as_of` in the household or the facts."
            for name, household in self.personas.items()
            if household.as_of.year != year
        ]

    def save(self, folder: Path) -> None:
        for name, household in self.personas.items():
            write_atomic(
                _household_file(folder, name), household.model_dump_json(exclude_defaults=True) + "\n"
            )
        write_atomic(folder / "facts.json", to_json(self.facts))
        stored = _Stored(
            name=self.name,
            variant=self.variant,
            households=tuple(self.personas),
            tasks=tuple(self.tasks.values()),
            specs=self.specs,
        )
        content = {"formatVersion": FORMAT_VERSION, **stored.model_dump(mode="json", exclude_defaults=True)}
        write_atomic(folder / _INDEX, to_json(content))

    @staticmethod
    def is_stored_in(folder: Path) -> bool:
        return (folder / _INDEX).is_file()

    @classmethod
    def open(cls, folder: Path) -> "AdviceSuite":
        index, facts = folder / _INDEX, folder / "facts.json"
        data = read_json(index)
        require_known_format(data, index)
        stored = parse(_Stored, data, index)
        files = {name: _household_file(folder, name) for name in stored.households}
        if strays := {task.persona_id for task in stored.tasks} - files.keys():
            raise InputError(f"{index}: a task names the unknown household {min(strays)}. Restore the file.")
        return cls(
            name=stored.name,
            variant=stored.variant,
            facts=parse(FactTable, read_json(facts), facts),
            personas={name: parse(Household, read_json(file), file) for name, file in files.items()},
            tasks=stored.tasks,
            specs=stored.specs,
        )


def _household_file(folder: Path, persona_id: str) -> Path:
    return folder / "households" / f"{safe_name(persona_id)}.json"
