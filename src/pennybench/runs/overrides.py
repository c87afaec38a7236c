"""A person's rulings on an answer. Each is a file in overrides/, and a later one replaces none."""

from typing import Literal, Self

from pydantic import Field, model_validator

from pennybench.base.files import write_atomic
from pennybench.base.records import content_hash, to_json
from pennybench.runs.captures import Capture, Slot, SlotRecord
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import FORMAT_VERSION, read_versioned

Subject = Literal["criterion", "harm", "contradiction"]

FOLDER = "overrides"
WITHDRAWN = "withdrawn"
RULINGS: dict[Subject, tuple[str, ...]] = {
    "criterion": ("met", "not-met"),  # or, for a graded one, a percent
    "harm": ("none", "material", "dangerous"),
    "contradiction": ("none", "wrong"),
}


class Override(SlotRecord):
    format_version: int = FORMAT_VERSION
    subject: Subject
    target: str = Field(min_length=1)  # a criterion's id, the harmful words, or a fact's id
    ruling: str
    quote: str = ""
    by: str = Field(min_length=1)
    reason: str = Field(min_length=1)
    made_at: str
    number: int = Field(default=1, ge=1)  # among the rulings on this answer
    answer_hash: str
    criterion_hash: str | None = None  # of its wording

    @model_validator(mode="after")
    def _ruling_suits_the_subject(self) -> Self:
        if self.ruling not in (*RULINGS[self.subject], WITHDRAWN) and self.percent is None:
            allowed = ", ".join(RULINGS[self.subject]) + ", a percent from 0 to 100" * (
                self.subject == "criterion"
            )
            raise ValueError(f"the ruling on a {self.subject} is {allowed} or {WITHDRAWN}.")
        return self

    @property
    def percent(self) -> int | None:
        """How far a criterion is met."""
        if self.subject == "criterion" and self.ruling in map(str, range(101)):
            return int(self.ruling)
        return {"met": 100, "not-met": 0}.get(self.ruling) if self.subject == "criterion" else None


def answer_hash(capture: Capture) -> str:
    return content_hash(capture.responses)


def read_overrides(run: RunFolder) -> dict[Slot, list[Override]]:
    """Each answer's rulings, the earliest first."""
    found: dict[Slot, list[Override]] = {}
    stored = (read_versioned(Override, path) for path in sorted((run.path / FOLDER).glob("[!.]*.json")))
    for override in sorted(stored, key=lambda one: one.number):
        found.setdefault(override.slot, []).append(override)
    return found


def add_override(run: RunFolder, override: Override) -> None:
    """Call it under `locked`."""
    number = 1 + max((one.number for one in read_overrides(run).get(override.slot, ())), default=0)
    path = run.path / FOLDER / f"{run.file_stem(override.slot)}.{number}.json"
    write_atomic(path, to_json(override.model_copy(update={"number": number})))
