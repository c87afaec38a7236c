"""Fact files to fill in: for claims that the table does not cover, and for values that it lacks."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import read_text, write_atomic
from pennybench.facts.model import Value
from pennybench.facts.table import MISSING_VALUES, entries_in, load_table
from pennybench.text.amounts import find_amounts
from pennybench.text.dates import find_dates

_UNITS = {"usd": "usd", "percent": "percent", "multiplier": "multiplier", "cents": "cents_per_mile"}
_SMALL_WORDS = frozenset(
    {"a", "an", "the", "is", "are", "of", "for", "to", "in", "at", "up", "you", "your", "can"}
)
_BLANK = "FILL IN"
_HEADER = """\
# Claims that the fact table does not cover. A claim is only what an answer said, so each entry is
# switched off. Check it against a source, remove the leading "# ", and fill in the blanks.
# `names` lists what text calls the figure, such as [mortgage interest cap].
facts:
"""


def starter_file(claims: Iterable[str], year: int) -> str:
    """YAML with an entry for each claim. None takes effect, and no value is set, until someone edits it."""
    entries: dict[str, str] = {}
    for claim in dict.fromkeys(" ".join(claim.split()) for claim in claims):
        words = [word for word in re.findall(r"\b[a-z]+\b", claim.lower()) if word not in _SMALL_WORDS]
        stem = "_".join(words[:5]) or "fact"
        fact_id = f"{stem}_{len(entries) + 1}" if stem in entries else stem
        # As ASCII, no character of a claim can end the comment that holds it.
        lines = [f"- id: {fact_id}", f"  label: {json.dumps(claim)}", "  basis: secondary", "  source:"]
        entries[fact_id] = "".join(f"# {line}\n" for line in lines + _blanks(claim, year))
    return _HEADER + "\n".join(entries.values())


def _blanks(claim: str, year: int) -> list[str]:
    units = [_UNITS[amount.unit] for amount in find_amounts(claim) if amount.unit in _UNITS]
    units += ["date" for _ in find_dates(claim, year)]
    if not units:
        return ["  rule:"]
    return ["  names: []", f"  unit: {units[0]}", "  values:", f"    {year}:"]


@contextmanager
def listing_missing_values(facts: Path | None) -> Iterator[None]:
    """Lets the work go on past a missing value, so that one error can name them all."""
    missing: dict[tuple[str, int], Value] = {}
    token = MISSING_VALUES.set(missing if facts else None)
    try:
        yield
    except InputError:
        if not missing:  # else a stand-in may have caused it
            raise
    finally:
        MISSING_VALUES.reset(token)
    if facts and missing:
        lines = [
            f"  {name} for {year} (last known: {value})" for (name, year), value in sorted(missing.items())
        ]
        mend = _write_beside(facts, _with_blanks(facts, sorted(missing)))
        raise InputError("\n".join([f"{facts}: the suite needs values that the table lacks:", *lines, mend]))


def _write_beside(facts: Path, starter: str) -> str:
    """Never over a file, which may hold the user's work. Gives the advice that ends the error."""
    names = (facts.resolve().with_name(f"{facts.resolve().stem}.starter{n or ''}.yaml") for n in count())
    path = next(one for one in names if not one.exists() or read_text(one) == starter)
    try:
        write_atomic(path, starter)
    except OSError:
        return f"Fill in this copy of it:\n{starter}"
    return f"Fill in {path}, which is a copy of it with a blank for each."


def _with_blanks(facts: Path, missing: Iterable[tuple[str, int]]) -> str:
    import yaml

    data = entries_in(facts)
    entries = {fact.id if (fact := load_table().find(one["id"])) else one["id"]: one for one in data["facts"]}
    for reference, year in missing:
        fact_id, _, name = reference.partition(".")
        entry = entries.setdefault(fact_id, {"id": fact_id})
        part = entry.setdefault("parts", {}).setdefault(name, {}) if name else entry
        part.setdefault("values", {})[year] = _BLANK
    text = yaml.safe_dump(data | {"facts": list(entries.values())}, sort_keys=False, allow_unicode=True)
    return f"# {facts.name}, with {_BLANK} for each value that the suite needs. Use it in its place.\n{text}"
