"""The base of everything read or stored, and how its content is hashed."""

import hashlib
import json
from collections.abc import Callable
from datetime import UTC, datetime
from functools import wraps
from typing import Any, TypeVar
from weakref import finalize

import pydantic_core
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from pennybench.base.errors import InputError

_PROBLEMS_SHOWN = 8


class Record(BaseModel):
    """Frozen, camelCase in JSON, snake_case in Python and in the YAML that people write."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        loc_by_alias=False,
        allow_inf_nan=False,
        defer_build=True,  # build validators on first use, to keep start-up fast
    )


R = TypeVar("R", bound=BaseModel)
T = TypeVar("T")


def once_per_record(derive: Callable[[R], T]) -> Callable[[R], T]:
    """Caches by `id()`, since hashing a large record is slow. An entry is freed with its record."""
    derived: dict[int, T] = {}

    @wraps(derive)
    def cached(record: R) -> T:
        if id(record) not in derived:
            derived[id(record)] = derive(record)
            finalize(record, derived.pop, id(record))
        return derived[id(record)]

    return cached


def parse(model: type[R], data: object, source: object) -> R:
    """Validate data, naming the source and each bad entry on failure."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A list whose only entry is bad is not also too short.
        errors = [
            one
            for one in error.errors()
            if one["type"] != "too_short"
            or not (isinstance(one["input"], list) and len(one["input"]) >= one["ctx"]["min_length"])
        ]
        problems = [
            f"{_place(data, problem['loc'])}: {_cause(problem['type'], problem['msg'])}"
            for problem in errors[:_PROBLEMS_SHOWN]
        ]
        raise InputError("\n".join(f"{source}: {problem}" for problem in problems)) from None


def _cause(kind: str, message: str) -> str:
    if kind == "extra_forbidden":
        return "unknown field; check its spelling"
    return message.removeprefix("Value error, ")


def _place(data: Any, location: tuple[int | str, ...]) -> str:
    """An error's location, such as "jobs > acme > salary". List entries go by id, which is searchable."""
    steps = []
    for step in location:
        if isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
            named = isinstance(data, dict) and "id" in data
            steps.append(str(data["id"]) if named else f"entry {step + 1}")
        else:
            data = data.get(step, data) if isinstance(data, dict) else data
            steps.append(str(step))
    return " > ".join(steps) or "top level"


def to_json(value: object) -> str:
    """Records, decimals and dates as indented JSON: the same bytes for the same value."""
    try:
        return pydantic_core.to_json(value, indent=2).decode() + "\n"
    except pydantic_core.PydanticSerializationError:  # a lone surrogate, which only `json` can escape
        return json.dumps(pydantic_core.to_jsonable_python(value), indent=2) + "\n"


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def content_hash(*parts: object) -> str:
    """SHA-256 of the content, whatever its key order or line ends.

    Fields at their defaults are left out, so adding an optional field keeps stored hashes valid.
    """
    plain = json.dumps(parts, sort_keys=True, separators=(",", ":"), default=_plain)
    return hashlib.sha256(plain.replace("\\r\\n", "\\n").encode()).hexdigest()


def _plain(value: object) -> object:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", exclude_defaults=True)
    return pydantic_core.to_jsonable_python(value)
