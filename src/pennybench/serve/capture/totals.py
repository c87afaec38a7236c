"""Compares the totals that a product shows after importing a household with the true ones."""

import re
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from pydantic import Field

from pennybench.base.files import write_atomic
from pennybench.base.records import Record, to_json
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import FORMAT_VERSION, read_versioned
from pennybench.runs.suite import HouseholdKit, Suite

_FIGURE = re.compile(r"\d[\d,]*(?:\.\d+)?")


class SeenTotals(Record):
    format_version: int = FORMAT_VERSION
    households: dict[str, dict[str, str]] = Field(default_factory=dict)  # persona id > label > text


class TotalCheck(Record):
    persona_id: str
    label: str
    expected: str
    seen: str
    agrees: bool | None  # None until the person enters the product's figure


def kits_to_load(run: RunFolder, suite: Suite) -> Sequence[HouseholdKit]:
    """The households to import into the product. In the other lanes the prompt holds all the data."""
    return suite.households() if run.manifest.lane == "product_capture" else ()


def _path(run: RunFolder) -> Path:
    return run.path / "control-totals.json"


def read_totals(run: RunFolder) -> dict[str, dict[str, str]]:
    return read_versioned(SeenTotals, _path(run)).households if _path(run).is_file() else {}


def write_totals(run: RunFolder, persona_id: str, seen: dict[str, str]) -> None:
    write_atomic(_path(run), to_json(SeenTotals(households={**read_totals(run), persona_id: seen})))


def check_totals(kit: HouseholdKit, seen: dict[str, str]) -> list[TotalCheck]:
    return [
        TotalCheck(
            persona_id=kit.persona_id,
            label=label,
            expected=expected,
            seen=seen.get(label, ""),
            agrees=agrees(seen[label], expected) if seen.get(label) else None,
        )
        for label, expected in kit.control_totals
    ]


def agrees(seen: str, expected: str) -> bool:
    """Products round to the dollar, and differ in the sign that they give to spending and debt."""
    theirs, ours = _FIGURE.search(seen), _FIGURE.search(expected)
    if theirs is None or ours is None:
        return seen.casefold() == expected.casefold()
    return abs(Decimal(theirs.group().replace(",", "")) - Decimal(ours.group().replace(",", ""))) < 1
