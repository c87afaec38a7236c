"""The totals that a product showed after its import, against ours."""

import re
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from pydantic import Field

from pennybench.base.files import read_json, write_atomic
from pennybench.base.records import Record, parse, to_json
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import FORMAT_VERSION, require_known_format
from pennybench.runs.suite import HouseholdKit, Suite

_FIGURE = re.compile(r"\d[\d,]*(?:\.\d+)?")


class SeenTotals(Record):
    format_version: int = FORMAT_VERSION
    households: dict[str, dict[str, str]] = Field(default_factory=dict)  # id, then label, then as typed


class TotalCheck(Record):
    persona_id: str
    label: str
    expected: str
    seen: str
    agrees: bool | None  # None until it has been looked up


def kits_to_load(run: RunFolder, suite: Suite) -> Sequence[HouseholdKit]:
    """Only a product is loaded with data. In the other lanes the prompt holds all there is."""
    return suite.households() if run.manifest.lane == "product_capture" else ()


def _path(run: RunFolder) -> Path:
    return run.path / "control-totals.json"


def read_totals(run: RunFolder) -> dict[str, dict[str, str]]:
    if not _path(run).is_file():
        return {}
    data = read_json(_path(run))
    require_known_format(data, _path(run))
    return parse(SeenTotals, data, _path(run)).households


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
