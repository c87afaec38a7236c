"""`run.json`: who answered what, and how."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field, JsonValue

from pennybench.base.errors import InputError
from pennybench.base.records import Record

FORMAT_VERSION = 1

Lane = Literal["product_capture", "full_context_baseline", "no_context_baseline"]
TrackName = Literal["advice", "calc", "worksheet"]


class SuiteIdentity(Record):
    track: TrackName
    name: str
    variant: int = 0
    case_hash: str  # the questions and the data behind them, whatever the lane
    template_version: str
    rubric_hash: str | None = None
    facts_hash: str | None = None


class Contender(Record):
    label: str  # the name on leaderboards, and each capture's `provider`
    provider: str  # openai, gemini, fixture and so on; `manual` for answers brought in by hand
    model: str | None = None


class Exclusion(Record):
    task_id: str
    reason: str = Field(min_length=1)


class Manifest(Record):
    format_version: int = FORMAT_VERSION
    suite: SuiteIdentity
    contender: Contender
    lane: Lane
    repeats: int = Field(default=1, ge=1)
    requested_parameters: dict[str, JsonValue] = Field(default_factory=dict)
    sent_parameters: dict[str, JsonValue] = Field(default_factory=dict)
    deviations: tuple[str, ...] = ()  # where what was sent differs from what was asked, and why
    exclusions: tuple[Exclusion, ...] = ()
    notes: str = ""
    imported_from: Literal["treasurybench"] | None = None


def require_known_format(data: Any, path: Path, known: int = FORMAT_VERSION) -> None:
    version = data.get("formatVersion", data.get("format_version")) if isinstance(data, dict) else None
    if isinstance(version, int) and version > known:
        raise InputError(f"{path}: format {version} is newer than this Pennybench reads. Upgrade it.")
