"""`run.json`: who answered what, and how."""

import re
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, JsonValue

from pennybench.base.errors import InputError
from pennybench.base.files import read_json
from pennybench.base.records import R, Record, parse

RELEASE = "0.2.0"
FORMAT_VERSION = 1  # of suites, and of what commands print as JSON
RUN_FORMAT = 2  # of run.json, judgments and scorecards
MOST_REPEATS = 1000
MOST_STEPS = 1000

Lane = Literal["product_capture", "full_context_baseline", "no_context_baseline", "tool_use"]


class SuiteIdentity(Record):
    track: str
    name: str
    variant: int = 0
    case_hash: str  # the questions and the data behind them, whatever the lane
    template_version: str
    rubric_hash: str | None = None
    facts_hash: str | None = None
    formulas_hash: str | None = None  # of the formulas that recompute answer keys; absent in format 1

    def changes_in(self, other: "SuiteIdentity") -> dict[str, str | None]:
        """The other's hashes that differ from those recorded here."""
        recorded = {name: value for name, value in self if name.endswith("_hash") and value}
        return {
            name: getattr(other, name) for name, value in recorded.items() if getattr(other, name) != value
        }


class Contender(Record):
    label: str  # the name on leaderboards, and each capture's `provider`
    provider: str  # openai, gemini, fixture and so on; `manual` for answers brought in by hand
    model: str | None = None


class Exclusion(Record):
    task_id: str
    reason: str = Field(min_length=1)


class Update(Record):
    """A run that `update-run` took evidence from."""

    run: str  # its folder's name
    release: str | None
    suite: SuiteIdentity
    evidence_hash: str
    updated_at: str
    answers_kept: int
    judgments_kept: int


class Manifest(Record):
    format_version: int = 1  # the evidence hash leaves defaults out, so this one must never change
    release: str | None = None  # of Pennybench, when the run began; format 1 lacks it
    suite: SuiteIdentity
    contender: Contender
    lane: Lane
    repeats: int = Field(default=1, ge=1, le=MOST_REPEATS)
    max_steps: int | None = Field(default=None, ge=0, le=MOST_STEPS)  # where the contender has tools
    build: str | None = None  # the user's name for the version that was tested
    run_id: str | None = None  # keeps a product's conversation ids apart from those of its other runs
    requested_parameters: dict[str, JsonValue] = Field(default_factory=dict)
    sent_parameters: dict[str, JsonValue] = Field(default_factory=dict)
    deviations: tuple[str, ...] = ()  # where what was sent differs from what was asked, and why
    exclusions: tuple[Exclusion, ...] = ()
    notes: str = ""
    imported_from: Literal["treasurybench"] | None = None
    updated_from: tuple[Update, ...] = ()  # the earliest first

    @property
    def release_number(self) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d{1,9}", self.release or "0.1.0")))


def read_versioned(model: type[R], path: Path, known: int = FORMAT_VERSION) -> R:
    data = read_json(path)
    require_known_format(data, path, known)
    return parse(model, data, path)


def require_known_format(data: Any, path: Path, known: int = FORMAT_VERSION) -> None:
    version = data.get("formatVersion", data.get("format_version")) if isinstance(data, dict) else None
    if isinstance(version, int) and version > known:
        raise InputError(f"{path}: format {version} is newer than this Pennybench reads. Upgrade it.")
