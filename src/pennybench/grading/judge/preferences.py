"""Asking which of two answers is better. The judge is never told who gave either."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, get_args

from pennybench.grading.judge.inquiries import Inquiry
from pennybench.grading.judge.prompts import fence, figures_line, household_records, render
from pennybench.grading.judge.replies import UnusableReply, object_schema, objects_with
from pennybench.grading.tasks import Task
from pennybench.providers.messages import Request
from pennybench.tracks.advice.suite import AdviceSuite

Preference = Literal["first", "second", "tie"]

_CHOICES: tuple[Preference, ...] = get_args(Preference)
_SCHEMA = object_schema(reason={"type": "string"}, better={"type": "string", "enum": list(_CHOICES)})


class PreferencePrompts:
    def __init__(self, suite: AdviceSuite) -> None:
        self._table = suite.facts
        self._prefixes = {
            name: render("pairwise_shared.txt", today=suite.facts.as_of, records=household_records(household))
            for name, household in suite.personas.items()
        }

    def inquiry(self, subject: str, task: Task, first: str, second: str) -> Inquiry[Preference]:
        names = dict.fromkeys(reference.partition(".")[0] for reference in task.facts)
        facts = list(filter(None, map(self._table.find, names)))
        figures = filter(None, (figures_line(fact, self._table) for fact in facts))
        text = render(
            "pairwise.txt",
            task=task,
            facts=[*figures, *(rule for fact in facts for rule in fact.rules.values())],
            # Each tag is made from both answers, so that neither can forge the other's.
            answers=[
                ("first", fence(f"1{first}{second}"), first),
                ("second", fence(f"2{first}{second}"), second),
            ],
        )
        request = Request(task_id=task.id, prefix=self._prefixes[task.persona_id], text=text, schema=_SCHEMA)
        return Inquiry(subject, request, partial(read_preference, answers=(first, second)))


def read_preference(text: str, answers: Sequence[str]) -> Preference:
    """A verdict that an answer planted is never the judge's own."""
    planted = [found for answer in answers for found in objects_with("better", answer)]
    said = {str(one["better"]).strip().lower() for one in objects_with("better", text) if one not in planted}
    for choice in _CHOICES:
        if said == {choice}:
            return choice
    raise UnusableReply('it needs one JSON object of its own whose "better" is "first", "second" or "tie"')
