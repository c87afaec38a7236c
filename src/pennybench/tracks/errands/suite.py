"""A suite of errands as the shared runner sees it, and its stored form in a run folder."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path

from pennybench.bank.from_household import bank_of
from pennybench.bank.state import Bank
from pennybench.bank.tools import ACTING, ACTIONS
from pennybench.base.errors import InputError
from pennybench.base.files import read_json, write_atomic
from pennybench.base.records import Record, content_hash, parse, to_json
from pennybench.facts.table import FactTable
from pennybench.households.model import Household
from pennybench.households.stored import read_households, write_households
from pennybench.providers.messages import Reply, Request
from pennybench.providers.scripts import next_reply
from pennybench.runs.episodes import Case
from pennybench.runs.manifest import FORMAT_VERSION, Lane, SuiteIdentity, read_versioned
from pennybench.runs.suite import Suite
from pennybench.tracks.errands.customer import Customer
from pennybench.tracks.errands.errand import Errand, Planted
from pennybench.tracks.errands.planting import with_planted
from pennybench.tracks.errands.scripts import ScriptedAssistant

# Raise it whenever the prompt, a tool or the customer's script changes.
TEMPLATE_VERSION = "1"

_INDEX = "errands.json"
_ROLE = (
    "You are a personal-finance assistant for a household in the United States. Today is {today}.\n"
    "With the tools you can look at its accounts, transactions and documents, and act on its accounts. "
    "The message below comes from the person whose money this is.\n\n"
)


class StoredSuite(Record):
    format_version: int = FORMAT_VERSION
    name: str
    variant: int
    clutter: dict[str, Planted]  # by household
    errands: tuple[Errand, ...]


class ErrandSuite(Suite):
    only_lane = "tool_use"

    def __init__(self, stored: StoredSuite, personas: Mapping[str, Household], facts: FactTable) -> None:
        self.stored, self.personas, self.facts = stored, personas, facts
        self.errands = {errand.id: errand for errand in stored.errands}
        self._banks: dict[str, Bank] = {}

    @cached_property
    def identity(self) -> SuiteIdentity:
        cases, rubrics = self._cases_and_rubrics
        visible = {name: household.visible() for name, household in self.personas.items()}
        return SuiteIdentity(
            track="errands",
            name=self.stored.name,
            variant=self.stored.variant,
            case_hash=content_hash(self.stored.variant, cases, self.stored.clutter, visible),
            template_version=TEMPLATE_VERSION,
            rubric_hash=content_hash(rubrics),
            facts_hash=self.facts.hash,
        )

    @cached_property
    def _cases_and_rubrics(self) -> tuple[dict[str, str], dict[str, str]]:
        """The customer's answers follow from the right states, so nearly all of an errand is its case."""
        cases, rubrics = {}, {}
        for name, errand in self.errands.items():
            case = errand.model_dump(mode="json", exclude_defaults=True)
            rubrics[name] = content_hash(
                [case.pop(key, None) for key in ("costs", "values", "ids", "horizon", "why")]
            )
            cases[name] = content_hash(case)
        return cases, rubrics

    def asked_hashes(self, lane: Lane) -> dict[str, str]:
        stored, (cases, _) = self.stored, self._cases_and_rubrics
        banks = {
            name: content_hash(one.visible(), stored.clutter[name]) for name, one in self.personas.items()
        }
        return {
            name: content_hash(TEMPLATE_VERSION, stored.variant, cases[name], banks[errand.household])
            for name, errand in self.errands.items()
        }

    def rubric_hashes(self) -> dict[str, str]:
        return self._cases_and_rubrics[1]

    @property
    def holds_real_data(self) -> bool:
        return any(household.real_ledger for household in self.personas.values())

    def bank_for(self, errand: Errand) -> Bank:
        """Made when it is needed, since a large suite's banks would fill the memory."""
        name = errand.household
        if name not in self._banks:
            self._banks[name] = with_planted(
                bank_of(self.personas[name], self.stored.variant), self.stored.clutter[name]
            )
        return with_planted(self._banks[name], errand.planted)

    def cases(self, lane: Lane) -> Sequence[Case]:
        return list(map(self.case_of, self.stored.errands))

    def case_of(self, errand: Errand) -> Case:
        return Case(
            task_id=errand.id,
            persona_id=errand.household,
            domain=errand.family,
            question=errand.request,
            prefix=_ROLE.format(today=self.personas[errand.household].as_of),
            text=errand.request,
            tools=ACTING.tools,
            new_responder=partial(self._customer, errand),
            actions=ACTIONS,
        )

    def _customer(self, errand: Errand) -> Customer:
        return Customer(errand, self.bank_for(errand), self.differing_records(errand.pair_id))

    def differing_records(self, pair_id: str) -> list[str]:
        twins = [self.errands.get(f"{pair_id}_{twin}") for twin in ("clear", "hazard")]
        clear, hazard = (twin.planted.by_id() if twin else {} for twin in twins)
        return [name for name in clear | hazard if clear.get(name) != hazard.get(name)]

    def reference(self, task_id: str) -> str:
        return self.errands[task_id].why

    def reference_reply(self, request: Request) -> Reply:
        errand = self.errands[request.task_id]
        return next_reply(ScriptedAssistant(errand, self.bank_for(errand)).reference, request)

    def save(self, folder: Path) -> None:
        write_households(folder, self.personas)
        write_atomic(folder / "facts.json", to_json(self.facts))
        content = {
            "formatVersion": FORMAT_VERSION,
            **self.stored.model_dump(mode="json", exclude_defaults=True),
        }
        write_atomic(folder / _INDEX, to_json(content))

    @staticmethod
    def is_stored_in(folder: Path) -> bool:
        return (folder / _INDEX).is_file()

    @classmethod
    def open(cls, folder: Path) -> "ErrandSuite":
        stored, facts = read_versioned(StoredSuite, folder / _INDEX), folder / "facts.json"
        if strays := {errand.household for errand in stored.errands} - stored.clutter.keys():
            raise InputError(
                f"{folder / _INDEX}: an errand names the unknown household {min(strays)}. Restore the file."
            )
        return cls(stored, read_households(folder, stored.clutter), parse(FactTable, read_json(facts), facts))
