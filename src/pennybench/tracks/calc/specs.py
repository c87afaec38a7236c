"""Parses the specifications that models are shown: keys, ranges and sentinels (9999 for "never")."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from pennybench.base.errors import InputError
from pennybench.base.files import bundled, read_text

SPEC_NAMES = ("emergency-fund", "relocation", "side-business")  # in rising difficulty

Value = bool | int | float


@dataclass(frozen=True)
class Input:
    key: str
    unit: str
    minimum: float
    maximum: float

    def accepts(self, value: float) -> bool:
        return self.minimum <= value <= self.maximum and not (self.unit.startswith("whole") and value % 1)

    @property
    def valid_range(self) -> str:
        unit = "as a fraction (0.05 is 5%)" if self.unit == "fraction" else self.unit
        return f"{self.minimum:.15g} to {self.maximum:.15g} {unit}"


@dataclass(frozen=True)
class Spec:
    name: str
    version: int
    text: str
    inputs: tuple[Input, ...]
    outputs: tuple[str, ...]
    sentinels: Mapping[str, int]


def parse_spec(name: str, text: str, source: object) -> Spec:
    try:
        (version,) = re.findall(r"^Version: (\d+)$", text, re.MULTILINE)
        inputs = [
            Input(key, unit, float(low), float(high)) for key, unit, low, high, _ in _table(text, "Inputs")
        ]
        outputs = {key: sentinel for key, _, sentinel, _ in _table(text, "Outputs")}
        sentinels = {key: int(sentinel) for key, sentinel in outputs.items() if sentinel}
    except ValueError:
        raise InputError(
            f"{source}: {name} needs a Version line and tables of Inputs and Outputs. Restore the file."
        ) from None
    return Spec(name, int(version), text, tuple(inputs), tuple(outputs), sentinels)


def _table(text: str, heading: str) -> list[list[str]]:
    _, after = text.split(f"\n## {heading}\n")
    rows = [line for line in after.split("\n## ")[0].splitlines() if line.startswith("| `")]
    return [[cell.strip(" `") for cell in row.strip("|").split("|")] for row in rows]


@cache
def load_spec(name: str) -> Spec:
    if name not in SPEC_NAMES:
        raise InputError(f"There is no specification {name!r}. Choose one of {', '.join(SPEC_NAMES)}.")
    path = bundled("tasks") / "calc" / f"{name}.md"
    return parse_spec(name, read_text(path), path)
