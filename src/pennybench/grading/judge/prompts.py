"""The judge's prompt: what all tasks share, then the household, then the task, then the answer."""

from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pennybench.base.records import content_hash
from pennybench.facts.model import Fact, spell
from pennybench.facts.table import FactTable
from pennybench.grading.judge.replies import REPLY_SCHEMA
from pennybench.grading.tasks import Task
from pennybench.households.digest import AmountIndex, digest
from pennybench.households.export import context_text
from pennybench.households.model import Household
from pennybench.providers.messages import Request
from pennybench.text.amounts import find_amounts
from pennybench.tracks.advice.suite import AdviceSuite

if TYPE_CHECKING:
    from jinja2 import Environment

# Raise it whenever the wording of a template changes.
PROMPT_VERSION = "1"
OPENING_WORDS = "You are grading one answer"

_ROWS_SHOWN_WHOLE = 60  # up to here a ledger, with its notes, is no longer than a digest may be


class JudgePrompts:
    """Builds the prompt for any task of a suite and any answer. It is never told who answered."""

    def __init__(self, suite: AdviceSuite) -> None:
        self._suite = suite
        self._prefixes: dict[str, str] = {}
        self._amounts: dict[str, AmountIndex] = {}

    def request(self, task: Task, answer: str) -> Request:
        household, table = self._suite.personas[task.persona_id], self._suite.facts
        if task.persona_id not in self._prefixes:
            self._prefixes[task.persona_id] = (
                f"{self._shared}\n# The household\n\n{household_records(household)}\n"
            )
            self._amounts[task.persona_id] = AmountIndex(household)
        dollars = (amount.value for amount in find_amounts(answer) if amount.unit == "usd")
        facts = dict.fromkeys(reference.partition(".")[0] for reference in task.facts)
        text = render(
            "task.txt",
            task=task,
            opportunities=[one for one in household.opportunities if one.id in task.opportunities],
            traps=[one for one in household.traps if one.id in task.traps],
            facts=[line for name in facts if (line := figures_line(table.find(name), table))],
            facts_changed=self._suite.facts_changed,
            ledger=self._amounts[task.persona_id].matching_rows(dollars),
            fence=fence(answer),
            answer=answer,
        )
        return Request(
            task_id=task.id, prefix=self._prefixes[task.persona_id], text=text, schema=REPLY_SCHEMA
        )

    @cached_property
    def _shared(self) -> str:
        table = self._suite.facts
        return render(
            "shared.txt",
            opening=OPENING_WORDS,
            today=table.as_of,
            figures=[fact for fact in table.facts if not fact.rules],
            rules=[fact for fact in table.facts if fact.rules],
        )


def fence(answer: str) -> str:
    """A tag that the answer cannot hold, since it is made from the answer's own hash."""
    return f"answer-{content_hash(answer)[:16]}"


def household_records(household: Household) -> str:
    return context_text(household) if len(household.transactions) <= _ROWS_SHOWN_WHOLE else digest(household)


def figures_line(fact: Fact | None, table: FactTable) -> str:
    if fact is None:
        return ""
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
