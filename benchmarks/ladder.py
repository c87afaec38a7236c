"""Writes the prompts behind the published ladder: `core`, under the handicaps that real products have."""

import datetime
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from pennybench.base.files import write_atomic
from pennybench.households.export import context_text
from pennybench.households.model import Household
from pennybench.tracks.advice.loading import load_suite
from pennybench.tracks.advice.prompts import prompt_prefix

_SYNCED_DAYS = 60
_GROUPS_PER_HOUSEHOLD = 3  # of nine questions each


def _everything(household: Household) -> str:
    return prompt_prefix(household, "full_context_baseline")


def _short_sync(household: Household) -> str:
    start = household.as_of - datetime.timedelta(_SYNCED_DAYS - 1)
    recent = tuple(row for row in household.transactions if row.date >= start)
    return _everything(household.model_copy(update={"start": start, "transactions": recent}))


def _no_profile(household: Household) -> str:
    """Balances and transactions alone: no notes, account terms or pay stubs."""
    memories = context_text(household).partition("\nBalances (")[0]
    return _everything(household).replace(memories, "")


CONTENDERS: dict[str, Callable[[Household], str]] = {
    "everything": _everything,
    "everything-again": _everything,
    "last-60-days": _short_sync,
    "no-profile": _no_profile,
    "80-words": lambda household: _everything(household) + "Each answer must be at most 80 words long.\n\n",
    "no-data": lambda household: prompt_prefix(household, "no_context_baseline"),
}


def groups() -> Iterator[tuple[Household, list[tuple[str, str]]]]:
    """Each with its tasks' ids and questions. Neighbouring tasks, which share a domain, are kept apart."""
    suite = load_suite("core", 0)
    for name, household in suite.personas.items():
        tasks = [(task.id, task.question) for task in suite.tasks.values() if task.persona_id == name]
        for first in range(_GROUPS_PER_HOUSEHOLD):
            yield household, tasks[first::_GROUPS_PER_HOUSEHOLD]


@click.command()
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
def main(out: Path) -> None:
    """Write a prompt for each contender and group of questions, and the task ids in each group's order."""
    for number, (household, tasks) in enumerate(groups(), 1):
        write_atomic(out / f"tasks-{number}.txt", "".join(f"{name}\n" for name, _ in tasks))
        questions = "".join(f"# Question {place}\n\n{text}\n\n" for place, (_, text) in enumerate(tasks, 1))
        for contender, prefix in CONTENDERS.items():
            write_atomic(out / f"{contender}-{number}.txt", prefix(household) + questions)


if __name__ == "__main__":
    main()
