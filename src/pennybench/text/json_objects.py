"""Finds the JSON objects in a text, fenced or bare, in time linear in its length."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

_START = re.compile(r'\{\s*+"')  # an empty {} is LaTeX more often than an answer
_TOKEN = re.compile(
    r"""(?:[\s,:\[\]]++|[-+.\deE]++|true|false|null|NaN|Infinity)*+
        (?:(?P<open>\{)|(?P<close>\})|(?P<string>"(?:[^"\\]++|\\.)*+"))""",
    re.VERBOSE | re.DOTALL,
)


def objects_in(text: str, *, unique_keys: bool = False) -> Iterator[dict[str, Any]]:
    """Each outermost object that is valid JSON. With `unique_keys`, one that repeats a key is not."""
    pairs = without_repeated_keys if unique_keys else None
    for start, end in _balanced_spans(text):
        with suppress(ValueError, RecursionError):
            yield json.loads(text[start:end], strict=False, parse_int=_number, object_pairs_hook=pairs)


def last_object(text: str) -> dict[str, object] | None:
    """The last object with anything in it. A wrapper such as {"outputs": {...}} is opened."""
    found = next(filter(None, reversed(list(objects_in(text)))), None)
    while found and len(found) == 1 and isinstance(inner := next(iter(found.values())), dict):
        found = inner
    return found


def objects_with(key: str, text: str) -> Iterator[dict[str, Any]]:
    """The objects that have this key, however deeply they are wrapped in others."""
    waiting: list[Any] = list(objects_in(text, unique_keys=True)) if f'"{key}"' in text else []
    for value in waiting:
        if isinstance(value, dict) and key in value:
            yield value
        elif isinstance(value, dict | list):
            waiting += value.values() if isinstance(value, dict) else value


def _number(digits: str) -> int | float:
    """As a float, a number of any length is read in linear time, and at worst as infinity."""
    return int(digits) if len(digits) < 16 else float(digits)


def without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return dict(pairs)


def _balanced_spans(text: str) -> Iterator[tuple[int, int]]:
    """Outermost pairs of braces with only JSON tokens between them. No two overlap."""
    position = 0
    while start := _START.search(text, position):
        spans, position = _walk(text, start.start())
        yield from spans


def _walk(text: str, position: int) -> tuple[list[tuple[int, int]], int]:
    """The spans that close before the JSON ends or breaks off, and where to search next."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    resume = position + 1
    while token := _TOKEN.match(text, position):
        position = resume = token.end()
        if token.lastgroup == "string":
            # If it was left unclosed, the quote that ended it opens the next object's first key.
            resume = token.start("string") + 1
        elif token.lastgroup == "open":
            opened.append(position - 1)
        else:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, position))
            if not opened:
                break
    return spans, resume
