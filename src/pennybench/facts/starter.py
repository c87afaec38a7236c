"""A fact file to fill in, from claims that the table does not cover."""

import json
import re
from collections.abc import Iterable

from pennybench.text.amounts import find_amounts
from pennybench.text.dates import find_dates

_UNITS = {"usd": "usd", "percent": "percent", "multiplier": "multiplier", "cents": "cents_per_mile"}
_SMALL_WORDS = frozenset(
    {"a", "an", "the", "is", "are", "of", "for", "to", "in", "at", "up", "you", "your", "can"}
)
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
