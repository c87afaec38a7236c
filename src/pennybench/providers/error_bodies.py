"""Finds a server's own words in the body of an error."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_MOST_CHARS = 20_000
_DEEPEST = 8
# These repeat the prompt or the model's reply, where "spending limit" is a household's and not the account's.
_ECHOES = ("input", "flagged_input", "failed_generation", "body", "content", "question", "messages", "files")
_ECHO_IN_A_MESSAGE = re.compile(r"""'(?:input|content|text)': (['"])(?:\\.|(?!\1)[^\\])*+\1?""")


class ErrorBody(NamedTuple):
    message: str  # the sentence to show
    words: str  # each field on a line, as `name: value`, without what repeats the request or the reply


def read_error(body: Any) -> ErrorBody:
    """`body` is the text, or its parsed JSON."""
    found = _parsed(body)
    words = "\n".join(_fields(found, "", 0))[:_MOST_CHARS]
    return ErrorBody(_message(found)[:_MOST_CHARS], _ECHO_IN_A_MESSAGE.sub("", words))


def _parsed(value: Any) -> Any:
    try:
        return json.loads(value) if isinstance(value, str) and value.lstrip()[:1] in ("{", "[") else value
    except (ValueError, RecursionError):
        return value


def _fields(value: Any, name: str, depth: int) -> Iterator[str]:
    value = _parsed(value)  # a gateway passes on its upstream's error as a string
    if depth > _DEEPEST:
        return
    if isinstance(value, dict):
        for key, item in value.items():
            if key not in _ECHOES:
                yield from _fields(item, key, depth + 1)
    elif isinstance(value, list):
        for item in value:
            yield from _fields(item, name, depth + 1)
    elif value is not None:
        yield f"{name}: {value}"


def _message(body: Any) -> str:
    error = body[0] if isinstance(body, list) and body else body
    if isinstance(error, dict):
        error = error.get("error") or error
    if isinstance(error, dict) and isinstance(said := error.get("message") or error.get("detail"), str):
        about = error.get("metadata")
        upstream = about.get("raw") if isinstance(about, dict) else None  # OpenRouter's
        return f"{said}: {_message(_parsed(upstream))}" if upstream else said
    return error if isinstance(error, str) else json.dumps(body, default=str)
