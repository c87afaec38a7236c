"""Scores as every track reports them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

from pennybench.base.errors import InputError
from pennybench.base.files import write_atomic
from pennybench.base.records import Record, to_json
from pennybench.base.tables import csv_text
from pennybench.providers.messages import Flag
from pennybench.runs.captures import Capture, Slot, SlotRecord
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import FORMAT_VERSION, Contender, Exclusion, Lane, SuiteIdentity
from pennybench.runs.suite import Case, ScoreOptions

ROWS_FILE = "final-evaluations.json"
ROWS_CSV_FILE = "final-evaluations.csv"
SCORECARD_FILE = "scorecard.json"


class Row(SlotRecord):
    """One scored answer. Each track adds its own fields."""

    persona_id: str
    provider: str
    mode: Lane
    domain: str
    final_score: int | float  # 0 to 100
    latency_ms: int | None = None
    cost_usd: Decimal | None = None
    flag: Flag | None = None
    in_headline: bool = True
    cluster: str | None = None  # rows that share one are not independent; None means the task's own


class Hole(SlotRecord):
    """A place where we have no score. It is never counted as zero."""

    reason: Literal["missing", "errored", "unjudged", "stale"]
    detail: str = ""


class Scorecard(Record):
    """What a set of rows was made from, and what it lacks.

    An excluded task stays in the ranked score, as zero if it has no answer, so that excluding a task
    cannot lift a rank. The score without such tasks is shown beside it.
    """

    format_version: int = FORMAT_VERSION
    suite: SuiteIdentity
    contender: Contender
    lane: Lane
    task_count: int
    repeats: int
    evidence_hash: str
    policy: str | None = None
    judges: tuple[str, ...] = ()
    facts_hash: str | None = None  # of the table scored with, which a rescore may have changed
    provisional: bool = False
    holes: tuple[Hole, ...] = ()
    exclusions: tuple[Exclusion, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Results:
    card: Scorecard
    rows: Sequence[Row]
    files: Mapping[str, str] = field(default_factory=dict)  # the track's other files for results/

    def all_files(self) -> dict[str, str]:
        return {**self.files, ROWS_FILE: to_json(self.rows), SCORECARD_FILE: to_json(self.card)}

    def write(self, folder: Path) -> None:
        # The scorecard vouches for the rest, so it is absent while they change.
        (folder / SCORECARD_FILE).unlink(missing_ok=True)
        for name, text in self.all_files().items():
            write_atomic(folder / name, text)


def answers_to_score(run: RunFolder, cases: Sequence[Case]) -> tuple[dict[Slot, Capture], list[Hole]]:
    """The answers in the suite's order, and the holes. An unanswered exclusion is an empty answer."""
    captures, errors, manifest = run.captures(), run.errors(), run.manifest
    personas = {case.task_id: case.persona_id for case in cases}
    excluded = {exclusion.task_id for exclusion in run.exclusions()}
    slots = run.slots(personas)
    if strays := sorted(captures.keys() - set(slots)):
        raise InputError(f"{run.path / 'captures'}: the run has no task {strays[0]}. Mend its taskId.")
    if unknown := sorted(excluded - personas.keys()):
        raise InputError(f"{run.path / 'run.json'}: the excluded task {unknown[0]} is not in the suite.")
    answers, holes = {}, []
    for slot in slots:
        place: dict[str, Any] = slot._asdict()
        if slot in captures:
            answers[slot] = captures[slot]
        elif slot in errors:
            holes.append(Hole(**place, reason="errored", detail=errors[slot].message))
        elif slot.task_id in excluded:
            answers[slot] = Capture(
                **place,
                persona_id=personas[slot.task_id],
                provider=manifest.contender.label,
                mode=manifest.lane,
                response="",
                flag="empty",
            )
        else:
            holes.append(Hole(**place, reason="missing"))
    return answers, holes


def row_fields(capture: Capture) -> dict[str, Any]:
    """The fields that every row takes from its answer."""
    return {
        "task_id": capture.task_id,
        "repeat": capture.repeat,
        "persona_id": capture.persona_id,
        "provider": capture.provider,
        "mode": capture.mode,
        "latency_ms": capture.latency_ms,
        "cost_usd": capture.usage.cost_usd if capture.usage else None,
        "flag": capture.flag,
    }


def rows_csv(rows: Sequence[Row], own_columns: Sequence[str]) -> str:
    """What every row has, around the track's own columns."""
    columns = ("taskId", "repeat", "provider", "domain", "finalScore", *own_columns, "flag", "latencyMs")
    dumps = (row.model_dump() for row in rows)
    return csv_text(columns, [[dump[column] for column in columns] for dump in dumps])


def scorecard(run: RunFolder, task_count: int, holes: Sequence[Hole], **details: Any) -> Scorecard:
    manifest = run.manifest
    return Scorecard(
        suite=manifest.suite,
        contender=manifest.contender,
        lane=manifest.lane,
        task_count=task_count,
        repeats=manifest.repeats,
        evidence_hash=run.evidence_hash(),
        holes=tuple(holes),
        exclusions=run.exclusions(),
        **details,
    )


def refuse_advice_options(options: ScoreOptions, track: str) -> None:
    if options != ScoreOptions():
        raise InputError(f"The {track} track is scored by arithmetic. Drop --facts, --policy and --judge.")
