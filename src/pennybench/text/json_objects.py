"""Finds the last JSON object in a reply, in time linear in its length."""

import json
import re
from collections.abc import Iterator

_START = re.compile(r'\{\s*+"')  # an empty {} is LaTeX more often than an answer
_TOKEN = re.compile(
    r"""(?:[\s,:\[\]]++|[-+.\deE]++|true|false|null|NaN|Infinity)*+
        (?:(?P<open>\{)|(?P<close>\})|(?P<string>"(?:[^"\\]++|\\.)*+"))""",
    re.VERBOSE | re.DOTALL,
)


def last_object(text: str) -> dict[str, object] | None:
    """The last object that is valid JSON, fenced or bare. A wrapper such as {"outputs": {...}} is opened."""
    for start, end in reversed(list(_balanced_spans(text))):
        try:
            # As a float, a number of any length is read in linear time, and at worst as infinity.
            found: dict[str, object] = json.loads(text[start:end], strict=False, parse_int=float)
        except (ValueError, RecursionError):
            continue
        if found:
            return _unwrapped(found)
    return None


def _unwrapped(found: dict[str, object]) -> dict[str, object]:
    while len(found) == 1 and isinstance(inner := next(iter(found.values())), dict):
        found = inner
    return found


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
