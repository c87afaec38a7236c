"""`--answer-path`: where a text lies in JSON, written like `choices.0.text` or `$.choices[0].text`."""

import re
from typing import Any

WHOLE_BODY = "."


def walk(path: str, value: Any) -> tuple[Any, Any]:
    """The last object or list that the path reaches, and the value at its end, or None if there is none."""
    holder = None
    for step in re.findall(r"[^.\[\]]+", path.removeprefix("$")):
        holder = value
        try:
            value = holder[int(step) if isinstance(holder, list) else step]
        except (LookupError, TypeError, ValueError):
            return holder, None
    return holder, value
