"""The households of a suite that a run folder stores."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from pennybench.base.files import read_json, safe_name, write_atomic
from pennybench.base.records import parse
from pennybench.households.model import Household


def write_households(folder: Path, households: Mapping[str, Household]) -> None:
    for name, household in households.items():
        write_atomic(_file(folder, name), household.model_dump_json(exclude_defaults=True) + "\n")


def read_households(folder: Path, names: Iterable[str]) -> dict[str, Household]:
    return {name: parse(Household, read_json(_file(folder, name)), _file(folder, name)) for name in names}


def _file(folder: Path, name: str) -> Path:
    return folder / "households" / f"{safe_name(name)}.json"
