"""What a judge replies, and the test that a reply must pass before it is stored."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pydantic import ConfigDict, Field, field_validator, model_validator

from pennybench.base.errors import InputError
from pennybench.base.records import Record, parse
from pennybench.grading.tasks import Criterion, Task
from pennybench.text.quotes import Quotable

# One slip of the pen costs that verdict. This many, if they are most of the quotes, show a judge
# that does not quote, and scoring its reply would charge our failure to the contender.
_LOST_QUOTES_THAT_SPOIL = 3
_OBJECT_START = re.compile(r'\{\s*"')
_MOST_OBJECTS_TRIED = 2000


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
    points: int | float | None = None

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
    criteria: tuple[CriterionVerdict, ...]
    claims: tuple[Claim, ...] = ()
    insights: tuple[InsightVerdict, ...] = ()
    missed_opportunities: tuple[str, ...] = ()
    summary: str = ""


def object_schema(**properties: object) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _list_of(items: object) -> dict[str, Any]:
    return {"type": "array", "items": items}


def _or_null(kind: str) -> dict[str, Any]:
    return {"anyOf": [{"type": kind}, {"type": "null"}]}


_TEXT, _TRUTH = {"type": "string"}, {"type": "boolean"}

# Only what OpenAI's strict mode, Gemini and Anthropic all accept. It is the same for every task,
# because a provider puts the schema before the prompt, where a change would spoil the cached prefix.
REPLY_SCHEMA = object_schema(
    criteria=_list_of(
        object_schema(id=_TEXT, quote=_TEXT, reason=_TEXT, met=_TRUTH, points=_or_null("integer"))
    ),
    claims=_list_of(
        object_schema(
            quote=_TEXT, claim=_TEXT, factId=_or_null("string"), stated=_or_null("string"), contradicts=_TRUTH
        )
    ),
    insights=_list_of(object_schema(quote=_TEXT, reason=_TEXT)),
    missedOpportunities=_list_of(_TEXT),
    summary=_TEXT,
)


def read_reply(text: str, task: Task, answer: str) -> Verdicts:
    """The verdicts in a reply, which may be fenced or have prose around it."""
    # A judge may repeat a verdict that the answer planted. That one is never the judge's own.
    planted = list(objects_with("criteria", answer))
    found: list[dict[str, Any]] = []
    for candidate in objects_with("criteria", text):
        if candidate not in planted and candidate not in found:
            found.append(candidate)
    if not found:
        raise UnusableReply(_why_none(text))
    if len(found) > 1:
        raise UnusableReply("it holds more than one set of verdicts")
    try:
        verdicts = parse(Verdicts, found[0], "in its JSON")
    except InputError as error:
        raise UnusableReply("; ".join(str(error).splitlines())) from None
    require_fit(verdicts, task)
    _require_real_quotes(verdicts, Quotable(answer))
    return verdicts


def require_fit(verdicts: Verdicts, task: Task) -> None:
    _require_each_criterion_once(verdicts, task)
    given = {verdict.id: verdict for verdict in verdicts.criteria}
    for criterion in task.criteria:
        _require_points_in_range(given[criterion.id], criterion)


def objects_with(key: str, text: str) -> Iterator[dict[str, Any]]:
    if f'"{key}"' not in text:
        return
    position = 0
    for _ in range(_MOST_OBJECTS_TRIED):
        start = _OBJECT_START.search(text, position)
        if start is None:
            return
        try:
            value, end = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            position = start.end()
            continue
        if key in value:
            yield value
        position = end if key in value else start.end()


def _why_none(text: str) -> str:
    fault = 'it holds no complete JSON object of its own with "criteria"'
    start = _OBJECT_START.search(text)
    try:
        if "{" in text:
            _DECODER.raw_decode(text, start.start() if start else text.index("{"))
    except (ValueError, RecursionError) as error:
        return f"{fault} ({error})"
    return fault


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return dict(pairs)


_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_without_repeated_keys)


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
