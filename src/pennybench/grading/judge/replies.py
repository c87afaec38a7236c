"""What a judge replies, and the test that a reply must pass before it is stored."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from pennybench.base.errors import InputError
from pennybench.base.records import R, Record, parse
from pennybench.grading.tasks import Criterion, Task
from pennybench.text.json_objects import objects_with, without_repeated_keys
from pennybench.text.quotes import Quotable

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


class CriterionVerdict(Lenient):
    id: str
    quote: str = ""
    reason: str = ""
    met: bool
    points: int | SkipJsonSchema[float] | None = None

    @field_validator("points", mode="before")
    @classmethod
    def _no_truth_value(cls, value: object) -> object:
        if isinstance(value, bool):
            raise ValueError("must be a number")
        return value


class Claim(Lenient):
    quote: str = ""
    claim: str = ""
    fact_id: str | None = None
    stated: str | None = Field(default=None, coerce_numbers_to_str=True)
    contradicts: bool = False


class InsightVerdict(Lenient):
    quote: str = ""
    reason: str = ""


class Verdicts(Lenient):
    """The same shape for every task: a provider caches the schema with the prompt's prefix."""

    criteria: tuple[CriterionVerdict, ...]
    claims: tuple[Claim, ...] = ()
    insights: tuple[InsightVerdict, ...] = ()
    missed_opportunities: tuple[str, ...] = ()
    summary: str = ""


class Preference(Lenient):
    """Which of two answers is better."""

    reason: str = ""
    better: Annotated[Literal["first", "second", "tie"], BeforeValidator(lambda v: str(v).strip().lower())]


def read_preference(text: str, answers: Sequence[str]) -> Preference:
    return _own_object(Preference, "better", text, answers)


def read_reply(text: str, task: Task, answer: str) -> Verdicts:
    verdicts = _own_object(Verdicts, "criteria", text, [answer])
    require_fit(verdicts, task)
    _require_real_quotes(verdicts, Quotable(answer))
    return verdicts


def _own_object(model: type[R], key: str, text: str, answers: Sequence[str]) -> R:
    """The reply's one object with this key. A verdict that an answer planted is never the judge's own."""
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
    _require_each_criterion_once(verdicts, task)
    given = {verdict.id: verdict for verdict in verdicts.criteria}
    for criterion in task.criteria:
        _require_points_in_range(given[criterion.id], criterion)


def _require_each_criterion_once(verdicts: Verdicts, task: Task) -> None:
    counts = Counter(verdict.id for verdict in verdicts.criteria)
    wanted = [criterion.id for criterion in task.criteria]
    faults = {
        "missing": [name for name in wanted if name not in counts],
        "repeated": [name for name, count in counts.items() if count > 1],
        "unknown": [name for name in counts if name not in wanted],
    }
    problems = [
        f"{fault} criteria: {', '.join(map(repr, names))}" for fault, names in faults.items() if names
    ]
    if problems:
        raise UnusableReply("; ".join(problems))


def _require_points_in_range(verdict: CriterionVerdict, criterion: Criterion) -> None:
    most = abs(criterion.points)
    if verdict.points is None:
        if criterion.graded and verdict.met:
            raise UnusableReply(f"{criterion.id} is graded, and needs points from 1 to {most}")
        return
    points = abs(verdict.points) if criterion.points < 0 else verdict.points
    if not 0 <= points <= most:
        raise UnusableReply(f"{criterion.id} has {verdict.points} points, outside 0 to {most}")
    if verdict.met != (points > 0):
        raise UnusableReply(f"{criterion.id} has {verdict.points} points, which disagrees with its `met`")
    if verdict.met and not criterion.graded and points != most:
        raise UnusableReply(f"{criterion.id} is yes or no, so its points must be null")


def _require_real_quotes(verdicts: Verdicts, answer: Quotable) -> None:
    met = [verdict for verdict in verdicts.criteria if verdict.met]
    lost = [verdict.id for verdict in met if not answer.holds(verdict.quote)]
    if len(lost) >= _LOST_QUOTES_THAT_SPOIL and 2 * len(lost) > len(met):
        raise UnusableReply(f"most quotes are not in the answer word for word: {', '.join(lost)}")
