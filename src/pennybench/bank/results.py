"""A tool's result: pages of rows, written as compact JSON."""

import datetime
import json
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import TypeVar

from pennybench.bank.arguments import Paged
from pennybench.base.errors import InputError

Fields = dict[str, object]
T = TypeVar("T")


def page_of(name: str, items: Sequence[T], asked: Paged, show: Callable[[T], object]) -> Fields:
    """One page of the items under `name`, after their count and the way to the next page."""
    pages = max(1, -(-len(items) // asked.page_size))
    if asked.page > pages:
        raise InputError(f"There is no such page. The last page of these {name} is {pages}.")
    first = (asked.page - 1) * asked.page_size
    following = f"For more, call again with the same arguments and page={asked.page + 1}."
    return {
        "count": len(items),
        "page": asked.page,
        "pages": pages,
        "next": following if asked.page < pages else None,
        name: [show(item) for item in items[first : first + asked.page_size]],
    }


def compact_json(value: object) -> str:
    """An amount is a JSON number with its exact digits, such as -600.00. Blank fields are left out."""
    match value:
        case Mapping():
            fields = (f'"{name}":{compact_json(one)}' for name, one in value.items() if one not in (None, ""))
            return "{" + ",".join(fields) + "}"
        case list():
            return "[" + ",".join(map(compact_json, value)) + "]"
        case Decimal():
            return f"{value:f}"
        case datetime.date():
            return f'"{value}"'
    return json.dumps(value, ensure_ascii=False)
