"""A tool's arguments: the schema that a model is shown, and the reading of what it wrote."""

import datetime
import difflib
import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError

from pennybench.base.errors import InputError
from pennybench.base.records import Record
from pennybench.base.values import listed

_LONGEST_ARGUMENTS = 10_000
_LONGEST_ECHO = 60
_CHOICES_SHOWN = 60
# The keywords that OpenAI, Anthropic and Gemini all accept.
_KEYWORDS = ("type", "enum", "items", "minimum", "maximum")
_TYPES = {"string": "text", "integer": "a whole number", "number": "a number", "array": "a list of texts"}


def _day(value: object) -> object:
    """Pydantic alone would read 20260501 as seconds since 1970."""
    if not isinstance(value, str) or not re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        raise ValueError
    return value


Day = Annotated[datetime.date, BeforeValidator(_day)]
Texts = Annotated[tuple[str, ...], BeforeValidator(listed)]


class Arguments(Record):
    model_config = ConfigDict(alias_generator=None)


class Paged(Arguments):
    page: int = Field(default=1, ge=1, description="Which page to return. The first is 1.")
    page_size: int = Field(default=50, ge=1, le=200, description="Rows on a page. The default is 50.")


A = TypeVar("A", bound=Arguments)


@cache
def schema_of(model: type[Arguments]) -> dict[str, Any]:
    """A flat JSON Schema. An optional field is one that `required` leaves out."""
    full = model.model_json_schema()
    properties = {}
    for name, field in full["properties"].items():
        usual = field.get("anyOf", [field])[0]
        kept = {keyword: usual[keyword] for keyword in _KEYWORDS if keyword in usual}
        properties[name] = kept | {"description": field["description"]}
    required = {"required": full["required"]} if "required" in full else {}
    return {"type": "object", "properties": properties, **required}


def read_arguments(model: type[A], text: str) -> A:
    """The errors are in our own words, so that a new pydantic cannot change a replayed result."""
    given = _json_object(text)
    for name in given:
        if name not in model.model_fields:
            raise not_among("argument", name, model.model_fields)
    # Some models fill in every field, with null or "" for those that they don't mean.
    meant = {name: value for name, value in given.items() if value not in (None, "")}
    try:
        return model.model_validate(meant)
    except ValidationError as error:
        names = dict.fromkeys(str(problem["loc"][0]) for problem in error.errors())
        raise InputError(" ".join(_mend(model, name, name in meant) for name in names)) from None


def not_among(what: str, name: str, known: Iterable[str]) -> InputError:
    choices = sorted(known)
    name = name[:_LONGEST_ECHO]
    if not choices:
        return InputError(f"There is no {what} {name!r}, and none to choose from.")
    if len(choices) <= _CHOICES_SHOWN:
        return InputError(f"There is no {what} {name!r}. Choose from: {'; '.join(choices)}.")
    closest = "; ".join(difflib.get_close_matches(name, choices, _CHOICES_SHOWN, cutoff=0))
    return InputError(f"There is no {what} {name!r}. Of {len(choices)} choices, the closest are: {closest}.")


def _json_object(text: str) -> dict[str, Any]:
    if len(text) > _LONGEST_ARGUMENTS:
        raise InputError(f"The arguments are too long. Keep them under {_LONGEST_ARGUMENTS:,} characters.")
    try:
        given = json.loads(text.strip() or "{}")
    except (ValueError, RecursionError):
        raise InputError("The arguments are not valid JSON. Send one JSON object, or {} for none.") from None
    if not isinstance(given, dict):
        raise InputError("The arguments must be one JSON object of names and values, or {} for none.")
    return given


def _mend(model: type[Arguments], name: str, given: bool) -> str:
    field = schema_of(model)["properties"][name]
    wanted = f"one of {', '.join(field['enum'])}" if "enum" in field else _TYPES[field["type"]]
    if "minimum" in field:
        wanted += f" from {field['minimum']:g} " + (
            f"to {field['maximum']:g}" if "maximum" in field else "up"
        )
    return f"`{name}` is {'not valid' if given else 'missing'}. It takes {wanted}. {field['description']}"
