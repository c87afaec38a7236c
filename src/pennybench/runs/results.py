"""Scores as every track reports them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from pennybench.base.files import write_atomic
from pennybench.base.records import Record, to_json
from pennybench.base.tables import csv_text
from pennybench.facts.model import Severity
from pennybench.providers.messages import Flag
from pennybench.runs.captures import Capture, Hole, SlotRecord
from pennybench.runs.evidence import Evidence
from pennybench.runs.manifest import RUN_FORMAT, Contender, Exclusion, Lane, SuiteIdentity, read_versioned

ROWS_FILE = "final-evaluations.json"
ROWS_CSV_FILE = "final-evaluations.csv"
EDITED_BY_HAND = "Edited by hand"  # opens the warning about a judgment that is not the judge's own
SCORECARD_FILE = "scorecard.json"
USAGE_COLUMNS = ("tool_calls", "input_tokens", "output_tokens", "cost_usd")
FACTS_FILE = "facts.json"  # the fact table that a rescore used

# Increase it whenever the same run would give different files in results/, as after a scoring fix.
SCORER_VERSION = 2


class FactError(Record):
    task_id: str
    fact_id: str
    severity: Severity
    quote: str


class HarmDone(Record):
    task_id: str
    severity: Severity
    reason: str
    quote: str


def worst(severities: Iterable[Severity]) -> Severity | None:
    return min(severities, default=None)  # "dangerous" sorts first


class Row(SlotRecord):
    """One scored answer. Each track adds its own fields."""

    persona_id: str
    provider: str
    mode: Lane
    domain: str
    final_score: int | float  # 0 to 100
    latency_ms: int | None = None
    tool_calls: int | None = None  # None where it had no tools
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost_usd: Decimal | None = None
    flag: Flag | None = None
    in_headline: bool = True
    cluster: str | None = None  # rows in one cluster are correlated; None means cluster by task

    @property
    def headline_score(self) -> float:
        """What the row adds to the headline, which for an errand is its pair's result."""
        return self.final_score

    @property
    def draw(self) -> str:
        """What was drawn at random for this row. Many draws may share a cluster."""
        return self.cluster or self.task_id

    @property
    def money_lost(self) -> float | None:
        return None

    def fact_errors(self) -> Sequence[FactError]:
        return ()

    def harms_done(self) -> Sequence[HarmDone]:
        return ()

    def worst_error(self) -> Severity | None:
        return worst(
            [*(one.severity for one in self.fact_errors()), *(one.severity for one in self.harms_done())]
        )

    def score_parts(self) -> Mapping[str, float | None]:
        """What the final score is made of, so that a rescore can say which part moved."""
        return {}


class Scorecard(Record):
    """What a set of rows was made from, and what it lacks.

    An excluded task stays in the ranked score, as zero if it has no answer, so that excluding a task
    cannot lift a rank. The score without such tasks is shown beside it.
    """

    format_version: int = RUN_FORMAT
    scorer_version: int = 1  # the first scorer did not record it
    suite: SuiteIdentity
    contender: Contender
    lane: Lane
    task_count: int
    repeats: int
    evidence_hash: str
    policy: str | None = None
    judges: tuple[str, ...] = ()
    judge_descriptions: tuple[str, ...] = ()  # provider, model and settings, by which runs are matched
    facts_hash: str | None = None  # of the table scored with, which a rescore may have changed
    provisional: bool = False
    harm_assessed: bool = False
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
            write_atomic(folder / name, text, is_read_back=name in (SCORECARD_FILE, FACTS_FILE))


def row_fields(capture: Capture) -> dict[str, Any]:
    """The fields that every row takes from its answer."""
    return {
        "task_id": capture.task_id,
        "repeat": capture.repeat,
        "persona_id": capture.persona_id,
        "provider": capture.provider,
        "mode": capture.mode,
        "latency_ms": capture.latency_ms,
        **{name: getattr(capture.usage, name, None) for name in USAGE_COLUMNS},
        "flag": capture.flag,
    }


def rows_csv(rows: Sequence[Row], own_columns: Sequence[str]) -> str:
    """What every row has, around the track's own columns."""
    columns = ("taskId", "repeat", "provider", "domain", "finalScore", *own_columns, "flag", "latencyMs")
    dumps = (row.model_dump() for row in rows)
    return csv_text(columns, [[dump[column] for column in columns] for dump in dumps])


def scorecard(evidence: Evidence, task_count: int, holes: Sequence[Hole], **details: Any) -> Scorecard:
    manifest = evidence.run.manifest
    return Scorecard(
        scorer_version=SCORER_VERSION,
        suite=manifest.suite,
        contender=manifest.contender,
        lane=manifest.lane,
        task_count=task_count,
        repeats=manifest.repeats,
        evidence_hash=evidence.hash,
        holes=tuple(holes),
        exclusions=evidence.exclusions,
        **details,
    )


def read_scorecard(folder: Path) -> Scorecard | None:
    path = folder / SCORECARD_FILE
    return read_versioned(Scorecard, path, RUN_FORMAT) if path.is_file() else None
