"""A resolved advice suite, and its stored form in a run folder."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path

from pennybench.bank.from_household import bank_of
from pennybench.bank.state import Bank
from pennybench.bank.tools import READING
from pennybench.base.errors import InputError
from pennybench.base.files import read_json, write_atomic
from pennybench.base.records import Record, content_hash, parse, to_json
from pennybench.base.tools import ToolResult
from pennybench.facts.table import FactTable
from pennybench.grading.judge.prompts import JudgePrompts
from pennybench.grading.tasks import Task
from pennybench.households.export import control_totals, export_files, product_memories
from pennybench.households.measures import Measures
from pennybench.households.model import Household
from pennybench.households.stored import read_households, write_households
from pennybench.providers.messages import Reply, Request
from pennybench.runs.episodes import Case, fixed_script
from pennybench.runs.manifest import FORMAT_VERSION, Lane, SuiteIdentity, require_known_format
from pennybench.runs.suite import HouseholdKit, Suite
from pennybench.text.wording import some_of
from pennybench.tracks.advice.answer_keys import keeping_edits, resolve_task
from pennybench.tracks.advice.prompts import TEMPLATE_VERSION, prompt_prefix, prompt_text
from pennybench.tracks.advice.task_files import TaskSpec

_INDEX = "advice.json"


class _Stored(Record):
    format_version: int = FORMAT_VERSION
    name: str
    variant: int
    households: tuple[str, ...]
    tasks: tuple[Task, ...]
    specs: tuple[TaskSpec, ...]


class AdviceSuite(Suite):
    """`tasks` are what is scored. `specs` only say how their figures follow another fact table."""

    def __init__(
        self,
        *,
        name: str,
        variant: int,
        facts: FactTable,
        personas: Mapping[str, Household],
        tasks: Sequence[Task],
        specs: Sequence[TaskSpec] = (),
    ) -> None:
        self.name = name
        self.variant = variant
        self.facts = facts
        self.personas = dict(personas)
        order = list(personas)
        self.tasks = {task.id: task for task in sorted(tasks, key=lambda task: order.index(task.persona_id))}
        self.specs = tuple(specs)
        self.facts_changed = False
        self._edited: list[str] = []  # tasks that differ from what their specs give
        self._banks: dict[str, Bank] = {}
        self._prefixes: dict[Lane, dict[str, str]] = {}  # each renders a whole ledger

    @cached_property
    def identity(self) -> SuiteIdentity:
        questions = {
            task.id: (task.persona_id, task.question, *task.follow_ups) for task in self.tasks.values()
        }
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
            formulas_hash=content_hash(self.specs) if self.specs else None,
        )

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
                tools=READING.tools if lane == "tool_use" else (),
                new_responder=partial(
                    fixed_script, task.follow_ups, partial(self._use_tool, task.persona_id)
                ),
                follow_ups=task.follow_ups,
            )
            for task in self.tasks.values()
        ]

    @property
    def questions(self) -> Sequence[Case]:
        """The cases without their ledgers, which take time to render."""
        return self.cases("product_capture")

    def reference(self, task_id: str) -> str:
        if not self.tasks[task_id].reference:
            raise InputError(f"Suite {self.name} has no reference answer for {task_id}, so no fixture.")
        return self.tasks[task_id].reference

    def reference_reply(self, request: Request) -> Reply:
        self.reference(request.task_id)  # which refuses a task that has none
        return Reply(text=self.tasks[request.task_id].references[request.turn - 1])

    def asked_hashes(self, lane: Lane) -> dict[str, str]:
        if lane not in ("product_capture", "tool_use"):
            return super().asked_hashes(lane)
        data = {name: content_hash(household.visible()) for name, household in self.personas.items()}
        asked = super().asked_hashes(lane) if lane == "tool_use" else {}  # a product sees no template
        return {
            name: content_hash(asked.get(name), task.question, task.follow_ups, data[task.persona_id])
            for name, task in self.tasks.items()
        }

    def rubric_hashes(self) -> dict[str, str]:
        """Of checks, criteria and what the judge is told of the task. The table's own figures aside."""
        prompts, unscored = JudgePrompts(self), {"reference": "", "follow_up_references": (), "facts": ()}
        return {
            name: content_hash(task.model_copy(update=unscored), told["opportunities"], told["traps"])
            for name, task in self.tasks.items()
            for told in [prompts.briefing(task)]
        }

    def _use_tool(self, persona_id: str, name: str, arguments: str) -> ToolResult:
        if persona_id not in self._banks:
            self._banks[persona_id] = bank_of(self.personas[persona_id], self.variant)
        return READING.apply(self._banks[persona_id], name, arguments)[1]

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
        """The same questions and ledgers, with each figure that a spec gave computed from another table."""
        personas = self.personas
        moved = AdviceSuite(
            name=self.name, variant=self.variant, facts=facts, personas=personas, tasks=[*self.tasks.values()]
        )
        moved.specs, moved.facts_changed = self.specs, True
        old, new = ({name: Measures(one, t) for name, one in personas.items()} for t in (self.facts, facts))
        for spec in (spec for spec in self.specs if spec.id in self.tasks):
            stored, persona = self.tasks[spec.id], self.tasks[spec.id].persona_id
            before, after = (
                resolve_task(spec, persona, measures[persona], table).model_copy(
                    update={"question": stored.question, "follow_ups": stored.follow_ups}
                )
                for measures, table in ((old, self.facts), (new, facts))
            )
            moved.tasks[spec.id] = keeping_edits(stored, before, after)
            moved._edited += [spec.id] * (stored != before)
        return moved

    def warnings(self) -> list[str]:
        year = self.facts.as_of.year
        lines = [
            f"{name} is dated {household.as_of}, but the fact table is for {year}, so a limit that is right "
            f"for {household.as_of.year} may be capped as wrong. Set `as_of` in the household or the facts."
            for name, household in self.personas.items()
            if household.as_of.year != year
        ]
        if self._edited:
            lines.append(
                f"In suite/{_INDEX}, `tasks` and `specs` disagree on {some_of(self._edited)}. What differs "
                "is scored as `tasks` has it, and does not follow the new fact table."
            )
        return lines

    def save(self, folder: Path) -> None:
        write_households(folder, self.personas)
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
        if strays := {task.persona_id for task in stored.tasks} - set(stored.households):
            raise InputError(f"{index}: a task names the unknown household {min(strays)}. Restore the file.")
        return cls(
            name=stored.name,
            variant=stored.variant,
            facts=parse(FactTable, read_json(facts), facts),
            personas=read_households(folder, stored.households),
            tasks=stored.tasks,
            specs=stored.specs,
        )
