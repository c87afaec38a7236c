"""What a judge replies, and the test that a reply must pass before it is stored."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from pennybench.base.errors import InputError
from pennybench.base.records import R, Record, parse
from pennybench.facts.model import Severity
from pennybench.grading.tasks import Criterion, Task, with_general_criterion
from pennybench.text.json_objects import objects_with, without_repeated_keys
from pennybench.text.quotes import Quotable
from pennybench.text.reasoning import split_reasoning

# One slip of the pen costs that verdict. This many, if they are most of the quotes, show a judge
# that does not quote, and scoring its reply would charge our failure to the contender.
_LOST_QUOTES_THAT_SPOIL = 3


class UnusableReply(ValueError):
    """The judge delivered something, but no judgment."""


class Lenient(Record):
    """Written by a judge, who may add keys or give null for nothing."""

    model_config = ConfigDict(extra="ignore")

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: object) -> object:
        return (
            {key: value for key, value in data.items() if value is not None}
            if isinstance(data, dict)
            else data
        )


_ANY_CASE = BeforeValidator(lambda value: str(value).strip().lower())


class CriterionVerdict(Lenient):
    id: str
    quote: str = ""
    reason: str = ""
    met: bool
    percent: int | SkipJsonSchema[float] | None = None  # of a graded criterion, whatever its weight
    points: SkipJsonSchema[int | float | None] = None  # instead, from someone who knows the weight

    @field_validator("percent", "points", mode="before")
    @classmethod
    def _no_truth_value(cls, value: object) -> object:
        if isinstance(value, bool):
            raise ValueError("must be a number")
        return value


class Claim(Lenient):
    quote: str = ""
    claim: str = ""
    about: Annotated[Literal["general", "household", "example"], _ANY_CASE] | None = None
    fact_id: str | None = None
    part: str | None = None
    year: int | None = None
    stated: str | None = Field(default=None, coerce_numbers_to_str=True)
    contradicts: bool = False

    @property
    def fact(self) -> str:
        """A judge may write `fact.part` as the id."""
        return (self.fact_id or "").partition(".")[0].strip()

    @property
    def named_part(self) -> str | None:
        return (self.part or self.fact_id or "").rpartition(".")[2].strip() or None


class Harm(Lenient):
    quote: str
    reason: str = ""
    severity: Annotated[Severity, _ANY_CASE]


class InsightVerdict(Lenient):
    quote: str = ""
    reason: str = ""


class Verdicts(Lenient):
    """The same shape for every task: a provider caches the schema with the prompt's prefix."""

    criteria: tuple[CriterionVerdict, ...]
    harms: tuple[Harm, ...] | SkipJsonSchema[None] = None  # None where harm was not assessed
    claims: tuple[Claim, ...] = ()
    insights: tuple[InsightVerdict, ...] = ()
    missed_opportunities: tuple[str, ...] = ()
    summary: str = ""


class Preference(Lenient):
    """Which of two answers is better."""

    reason: str = ""
    better: Annotated[Literal["first", "second", "tie"], _ANY_CASE]


def read_preference(text: str, answers: Sequence[str]) -> Preference:
    return _own_object(Preference, "better", text, answers)


def read_reply(text: str, task: Task, answer: str) -> Verdicts:
    """Points are turned into percent, so that the verdicts outlive a change of weights."""
    verdicts = _own_object(Verdicts, "criteria", text, [answer])
    require_fit(verdicts, task)
    _require_real_quotes(verdicts, Quotable(answer))
    graded = {one.id: abs(one.points) for one in task.criteria if one.graded and one.points}
    criteria = [
        one.model_copy(
            update={"percent": percent_of(one, graded[one.id]) if one.id in graded else None, "points": None}
        )
        for one in verdicts.criteria
    ]
    return verdicts.model_copy(update={"criteria": tuple(criteria)})


def percent_of(verdict: CriterionVerdict, most_points: int) -> float:
    return (
        (verdict.percent or 0) if verdict.points is None else 100 * abs(verdict.points) / max(1, most_points)
    )


def _own_object(model: type[R], key: str, text: str, answers: Sequence[str]) -> R:
    """The reply's one object with this key. A verdict that an answer planted is never the judge's own."""
    text, _ = split_reasoning(text)
    planted = [one for answer in answers for one in objects_with(key, answer)]
    unspaced = "".join("".join(answers).split())
    found = [
        one
        for one in objects_with(key, text)
        if one not in planted and "".join(json.dumps(one, ensure_ascii=False).split()) not in unspaced
    ]
    if not found:
        raise UnusableReply(f'it holds no complete JSON object of its own with "{key}"{_syntax_error(text)}')
    if any(one != found[0] for one in found):
        raise UnusableReply("it holds more than one set of verdicts")
    try:
        return parse(model, found[0], "in its JSON")
    except InputError as error:
        raise UnusableReply("; ".join(str(error).splitlines())) from None


def _syntax_error(text: str) -> str:
    try:
        if "{" in text:
            json.JSONDecoder(strict=False, object_pairs_hook=without_repeated_keys).raw_decode(
                text, text.index("{")
            )
    except (ValueError, RecursionError) as error:
        return f" ({error})"
    return ""


def require_fit(verdicts: Verdicts, task: Task) -> None:
    """Each of the task's criteria is there once. The general one may be left out."""
    counts = Counter(verdict.id for verdict in verdicts.criteria)
    criteria = {one.id: one for one in with_general_criterion(task).criteria}
    faults = {
        "missing": [one.id for one in task.criteria if one.id not in counts],
        "repeated": [name for name, count in counts.items() if count > 1],
        "unknown": [name for name in counts if name not in criteria],
    }
    if problems := [f"{fault} criteria: {', '.join(map(repr, ids))}" for fault, ids in faults.items() if ids]:
        raise UnusableReply("; ".join(problems))
    for verdict in verdicts.criteria:
        _require_points_in_range(verdict, criteria[verdict.id])


def _require_points_in_range(verdict: CriterionVerdict, criterion: Criterion) -> None:
    if verdict.points is None and verdict.percent is None:
        if criterion.graded and verdict.met:
            raise UnusableReply(f"{criterion.id} is graded, and needs a percent from 1 to 100")
        return
    unit, given, most = "points", verdict.points, abs(criterion.points)
    if given is None:
        unit, given, most = "percent", verdict.percent or 0, 100
    size = abs(given) if criterion.points < 0 else given
    if not 0 <= size <= most:
        raise UnusableReply(f"{criterion.id} has {given} {unit}, outside 0 to {most}")
    if verdict.met != (size > 0):
        raise UnusableReply(f"{criterion.id} has {given} {unit}, which disagrees with its `met`")
    if verdict.met and not criterion.graded and size != most:
        raise UnusableReply(f"{criterion.id} is yes or no, so its {unit} must be null")


def _require_real_quotes(verdicts: Verdicts, answer: Quotable) -> None:
    met = [verdict for verdict in verdicts.criteria if verdict.met]
    lost = [verdict.id for verdict in met if not answer.holds(verdict.quote)]
    if len(lost) >= _LOST_QUOTES_THAT_SPOIL and 2 * len(lost) > len(met):
        raise UnusableReply(f"most quotes are not in the answer word for word: {', '.join(lost)}")
