"""The judge's prompt: what all tasks share, then the household, then the task, then the answer."""

import re
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from pennybench.base.records import content_hash, once_per_record
from pennybench.facts.model import Fact, spell
from pennybench.facts.table import FactTable
from pennybench.grading.judge.replies import Preference, Verdicts, read_preference
from pennybench.grading.judge.requests import OPENING_WORDS, JudgeRequest, outside_a_run
from pennybench.grading.tasks import Task, with_general_criterion
from pennybench.households.digest import AmountIndex, digest
from pennybench.households.export import context_text
from pennybench.households.model import Household
from pennybench.providers.messages import Request, one_prompt
from pennybench.providers.schemas import reply_schema
from pennybench.text.amounts import find_amounts
from pennybench.text.visible import visible_text

if TYPE_CHECKING:
    from jinja2 import Environment


_NOT_RECORDS = {"opportunities", "traps", "stated_facts", "parameters", "measures"}
_ROWS_SHOWN_WHOLE = 60  # up to here a ledger, with its notes, is no longer than a digest may be


class JudgedSuite(Protocol):
    facts: FactTable
    personas: dict[str, Household]
    facts_changed: bool  # since the opportunities and traps were put into words


class JudgePrompts:
    """Builds the prompt for any task of a suite and any answer. It is never told who answered."""

    def __init__(self, suite: JudgedSuite) -> None:
        self._suite = suite

    def request(self, task: Task, *replies: str) -> Request:
        answer = "\n\n".join(replies)
        household = self._suite.personas[task.persona_id]
        dollars = (amount.value for amount in find_amounts(answer) if amount.unit == "usd")
        text = render(
            "task.txt",
            **self.briefing(task),
            facts_changed=self._suite.facts_changed,
            ledger=_amount_index(household).matching_rows(dollars),
            parts=self._parts_in_play(task, answer),
            fence=fence(answer),
            replies=replies,
        )
        prefix = f"{self._instructions}\n# The household\n\n{household_records(household)}\n"
        return one_prompt(task.id, prefix, text, schema=reply_schema(Verdicts))

    def briefing(self, task: Task) -> dict[str, Any]:
        """All that the judge is told of a task. The template gets nothing else, so a hash can cover it."""
        household = self._suite.personas[task.persona_id]
        return {
            "task": task.model_dump(
                include={"id", "question", "notes", *["follow_ups"] * bool(task.follow_ups)}
            ),
            "criteria": [
                {"id": one.id, "text": one.text, "harmful": one.points < 0, "graded": one.graded}
                | ({"turn": one.turn} if one.turn else {})
                for one in with_general_criterion(task).criteria
            ],
            "opportunities": [
                one.description for one in household.opportunities if one.id in task.opportunities
            ],
            "traps": [one.description for one in household.traps if one.id in task.traps],
            "figures": self._figures(task),
        }

    def prefix_hash(self, task: Task) -> str:
        """Of the data that the prompt's prefix is made from, so that rewording it makes no judgment stale."""
        return content_hash(self._table_hash, records_hash(self._suite.personas[task.persona_id]))

    def comparison(self, title: str, task: Task, first: str, second: str) -> JudgeRequest:
        """Asks which of two answers is better."""
        table, household = self._suite.facts, self._suite.personas[task.persona_id]
        text = render(
            "pairwise.txt",
            task=task,
            facts=[*self._figures(task), *(rule for one in self._cited(task) for rule in one.rules.values())],
            # Each tag is made from both answers, so that neither can forge the other's.
            answers=[
                ("first", fence(f"1{first}{second}"), first),
                ("second", fence(f"2{first}{second}"), second),
            ],
        )
        prefix = render("pairwise_shared.txt", today=table.as_of, records=household_records(household))
        request = one_prompt(task.id, prefix, text, schema=reply_schema(Preference))
        return outside_a_run(title, request, partial(read_preference, answers=(first, second)))

    def _parts_in_play(self, task: Task, answer: str) -> dict[str, list[str]]:
        """The parts of the facts that the task cites or the answer names. All of them would not fit."""
        words, cited = _words(visible_text(answer)), {fact.id for fact in self._cited(task)}
        return {
            fact_id: parts
            for fact_id, (names, parts) in self._parts.items()
            if fact_id in cited or any(name in words for name in names)
        }

    @cached_property
    def _parts(self) -> dict[str, tuple[list[str], list[str]]]:
        return {
            fact.id: ([_words(name).rstrip() for name in fact.names], figures)
            for fact in self._suite.facts.facts
            if (figures := [name for name, part in fact.parts.items() if part.unit])
        }

    def _cited(self, task: Task) -> list[Fact]:
        names = dict.fromkeys(reference.partition(".")[0] for reference in task.facts)
        return list(filter(None, map(self._suite.facts.find, names)))

    def _figures(self, task: Task) -> list[str]:
        return [line for fact in self._cited(task) if (line := _figures_line(fact, self._suite.facts))]

    @cached_property
    def _table_as_told(self) -> dict[str, Any]:
        facts = self._suite.facts.facts
        return {
            "today": self._suite.facts.as_of,
            "figures": [fact.id for fact in facts if not fact.rules],
            "rules": {
                fact.id + " +" * (len(fact.rules) < len(fact.entries)): " ".join(
                    f"[{name}] {rule}" if name and len(fact.rules) < len(fact.entries) else rule
                    for name, rule in fact.rules.items()
                )
                for fact in facts
                if fact.rules
            },
        }

    @cached_property
    def _table_hash(self) -> str:
        return content_hash(self._table_as_told, self._parts)

    @cached_property
    def _instructions(self) -> str:
        return render("shared.txt", opening=OPENING_WORDS, **self._table_as_told)


def _words(text: str) -> str:
    return f" {' '.join(re.findall(r'[a-z0-9]+', text.lower().replace('(', '')))} "


_amount_index = once_per_record(AmountIndex)


@once_per_record
def records_hash(household: Household) -> str:
    return content_hash(household.model_dump_json(exclude=_NOT_RECORDS, exclude_defaults=True))


def fence(answer: str) -> str:
    """A tag that the answer cannot hold, since it is made from the answer's own hash."""
    return f"answer-{content_hash(answer)[:16]}"


@once_per_record
def household_records(household: Household) -> str:
    return context_text(household) if len(household.transactions) <= _ROWS_SHOWN_WHOLE else digest(household)


def _figures_line(fact: Fact, table: FactTable) -> str:
    values = [
        f"{name} {spell(value, part.unit)}".strip()
        for name, part in fact.entries.items()
        if (value := part.on(table.as_of)) is not None
    ]
    return f"{fact.label}: {'; '.join(values)}" if values else ""


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
