"""The table of locked facts, and reading it from files."""

from contextvars import ContextVar
from datetime import date
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import field_validator, model_validator
from pydantic.alias_generators import to_snake

from pennybench.base.errors import InputError
from pennybench.base.files import bundled, read_json
from pennybench.base.records import Record, content_hash, parse
from pennybench.facts.merging import changed
from pennybench.facts.model import Fact, Part, Value
from pennybench.text.dates import moved_to

FORMAT_VERSION = 1
_SUFFIXES = (".yaml", ".yml", ".json")

# While it is set, a missing value is listed here, by fact and year, and the last known one stands in.
MISSING_VALUES: ContextVar[dict[tuple[str, int], Value] | None] = ContextVar("missing", default=None)


class FactTable(Record):
    format_version: int = FORMAT_VERSION
    whole: Literal[True] = True  # tells a stored table from a file of changes
    as_of: date
    facts: tuple[Fact, ...]

    @field_validator("format_version")
    @classmethod
    def _known_version(cls, version: int) -> int:
        if version > FORMAT_VERSION:
            raise ValueError(f"format {version} is newer than this release reads. Upgrade pennybench")
        return version

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        owners: dict[str, Fact] = {}
        for fact in self.facts:
            for key in (fact.id, fact.treasurybench_key):
                if key and owners.setdefault(key, fact) is not fact:
                    raise ValueError(f"{fact.id}: {key} already names the fact {owners[key].id}. Rename one")
        return self

    @property
    def hash(self) -> str:
        return content_hash(self.as_of, sorted(self.facts, key=lambda fact: fact.id))

    @cached_property
    def _by_key(self) -> dict[str, Fact]:
        return {key: fact for fact in self.facts for key in (fact.id, fact.treasurybench_key) if key}

    def model_copy(self, **options: Any) -> Self:
        copy = super().model_copy(**options)
        vars(copy).pop("_by_key", None)
        return copy

    def find(self, key: str) -> Fact | None:
        """The fact with this id or TreasuryBench key."""
        return self._by_key.get(key)

    def get(self, key: str) -> Fact:
        if fact := self.find(key):
            return fact
        raise InputError(f'No fact is called "{key}". {self.hint(key)}')

    def hint(self, key: str) -> str:
        close = get_close_matches(key, [fact.id for fact in self.facts], cutoff=0.7)
        return f"Did you mean {' or '.join(close)}?" if close else "See `pennybench facts list`."

    def part(self, reference: str) -> Part:
        """The part that `fact` or `fact.part` names."""
        key, _, name = reference.partition(".")
        fact = self.get(key)
        if name not in fact.entries:
            choices = ", ".join(f"{fact.id}.{part}".rstrip(".") for part in fact.entries)
            raise InputError(f'"{reference}" names no part of a fact. Use one of: {choices}.')
        return fact.entries[name]

    def value(self, reference: str, year: int | None = None) -> Value:
        """The value on the benchmark date, or on the same day of another year."""
        day = moved_to(year, self.as_of) if year else self.as_of
        value = self.part(reference).on(day)
        if value is None:
            missing, known = MISSING_VALUES.get(), list(self.part(reference).values.values())
            if missing is None or not known:
                raise InputError(f"The fact {reference} has no value on {day}. Add one in a fact file.")
            key, dot, name = reference.partition(".")
            return missing.setdefault((self.get(key).id + dot + name, day.year), known[-1])
        return value


def load_table(path: Path | None = None, base: FactTable | None = None) -> FactTable:
    """The table in a file or a folder of files; with no path, `base` or the bundled table.

    Files that say `whole: true` stand alone. Others add to and change `base` or the bundled table.
    """
    if path is None:
        return base or _bundled_table()
    files = {file: _read(file) for file in _fact_files(path)}
    settings = {key: value for data in files.values() for key, value in data.items() if key != "facts"}
    earlier = None if settings.get("whole") else base or _bundled_table()
    facts = {fact.id: fact for fact in earlier.facts} if earlier else {}
    given: dict[str, Path] = {}
    for file, data in files.items():
        for number, entry in enumerate(data["facts"], 1):
            fact = _fact(entry, number, file, earlier)
            if fact.id in given:
                raise InputError(f"{file}: {fact.id}: already given in {given[fact.id]}. Keep one entry.")
            facts[fact.id], given[fact.id] = fact, file
    if not given and "as_of" not in settings:
        raise InputError(f"{path}: holds no facts. List them under `facts:`, or uncomment an entry.")
    defaults = {"as_of": earlier.as_of} if earlier else {}
    return parse(FactTable, defaults | settings | {"whole": True, "facts": list(facts.values())}, path)


def entries_in(path: Path) -> dict[str, Any]:
    """The settings and the entries of a fact file, or of a folder of them, as they are written."""
    files = list(map(_read, _fact_files(path)))
    facts = [entry for data in files for entry in data["facts"]]
    return {key: value for data in files for key, value in data.items()} | {"facts": facts}


def validation_warnings(table: FactTable) -> list[str]:
    """A line for each figure that has no value on the benchmark date, and so caps nothing."""
    return [
        f"The fact {f'{fact.id}.{name}'.rstrip('.')} has no value on {table.as_of}, so it is not checked."
        for fact in table.facts
        for name, part in fact.entries.items()
        if part.unit and part.on(table.as_of) is None
    ]


@cache
def _bundled_table() -> FactTable:
    return load_table(bundled("facts"))


def _fact_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(
        file for file in path.iterdir() if file.suffix.lower() in _SUFFIXES and not file.name.startswith(".")
    )


def _read(file: Path) -> dict[str, Any]:
    from pennybench.base.yaml_files import read_yaml  # a stored table needs no YAML

    data = read_json(file) if file.suffix.lower() == ".json" else read_yaml(file)
    if isinstance(data, list):
        data = {"facts": data}
    if not isinstance(data, dict) or not isinstance(data.get("facts") or [], list):
        raise InputError(f"{file}: not a fact file. It needs `facts:`, then a list of entries with `- id:`.")
    settings = _snake_keys(data) | {"facts": data.get("facts") or []}
    # Checked first, since a newer format may hold entries that make no sense to this release.
    parse(FactTable, {"as_of": date.min} | settings | {"whole": True, "facts": []}, file)
    return settings


def _snake_keys(data: dict[Any, Any]) -> dict[str, Any]:
    return {str(key) if str(key).islower() else to_snake(str(key)): value for key, value in data.items()}


def _fact(entry: object, number: int, file: Path, earlier: FactTable | None) -> Fact:
    if not isinstance(entry, dict) or not isinstance(entry.get("id"), str):
        raise InputError(f"{file}: entry {number}: needs an `id`.")
    fields = _snake_keys(entry)
    if _has_split_number(entry):
        raise InputError(f"{file}: {entry['id']}: a comma has split a number in two. Write 7500, not 7,500.")
    if known := earlier and earlier.find(entry["id"]):
        fields = changed(known, fields)
    elif earlier and "label" not in fields:
        raise InputError(f"{file}: {entry['id']}: a new fact needs a `label`. {earlier.hint(entry['id'])}")
    try:
        return parse(Fact, fields, f"{file}: {entry['id']}")
    except InputError as error:
        raise InputError(str(error).replace(": top level:", ":")) from None


def _has_split_number(entry: dict[Any, Any]) -> bool:
    """YAML reads {2026: 7,500} as the value 7 and a bare key 500, which would pass for a removed year."""
    parts = entry.get("parts")
    return any(
        value is None and len(str(period).partition(".")[0]) < 4
        for part in (entry, *(parts.values() if isinstance(parts, dict) else ()))
        if isinstance(part, dict) and isinstance(part.get("values"), dict)
        for period, value in part["values"].items()
    )
