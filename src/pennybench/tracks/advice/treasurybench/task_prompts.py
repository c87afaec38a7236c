"""Recovers a task and its household from one of TreasuryBench's judge prompts."""

import re
from dataclasses import dataclass
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import read_text
from pennybench.base.records import parse
from pennybench.grading.tasks import Task

# The answer comes last and may hold anything, so nothing after this line is read.
_END = re.compile(r"^(?:Deterministic evidence|Assistant response to grade):$", re.MULTILINE)
_HEADINGS = (
    "Benchmark date",
    "Provider",
    "Task id",
    "Domain",
    "Task type",
    "User question",
    "Task intent",
    "Expected answer scope notes",
    "Persona summary",
    "Relevant seeded memories",
    "Visible account balances CSV",
    "Visible transactions CSV",
    "Locked benchmark facts for factual-currentness grading",
    "Fact-source taxonomy for grading",
    "Expected opportunities",
    "Rubric dimensions",
    "Invalid or harmful patterns",
    "Open credit policy",
)
_HEADING = re.compile(rf"^({'|'.join(_HEADINGS)}):", re.MULTILINE)
_CRITERION = re.compile(r"^- (\w+) \((\d+) pts\): (.+)$", re.MULTILINE)
_MEMORY = re.compile(r"^- ([\w-]+): (.+)$", re.MULTILINE)
_NOTES = {
    "Task intent": "What the task tests",
    "Expected answer scope notes": "The scope of a full answer, which binds you",
    "Expected opportunities": "Opportunities",
    "Invalid or harmful patterns": "Faults that lower the points of the criterion they bear on",
}


@dataclass(frozen=True)
class TaskPrompt:
    path: Path
    sections: dict[str, str]

    @classmethod
    def read(cls, path: Path) -> "TaskPrompt":
        pieces = _HEADING.split(_END.split(read_text(path), maxsplit=1)[0])
        sections: dict[str, str] = {}
        for heading, body in zip(pieces[1::2], pieces[2::2], strict=True):
            sections.setdefault(heading, body.strip())
        return cls(path, sections)

    def __getitem__(self, heading: str) -> str:
        if not self.sections.get(heading):
            raise InputError(f'{self.path}: has no "{heading}:" section. Restore the file from its source.')
        return self.sections[heading]

    @property
    def memories(self) -> list[tuple[str, str]]:
        return _MEMORY.findall(self.sections.get("Relevant seeded memories", ""))

    def task(self, persona_id: str) -> Task:
        criteria = [
            {"id": name, "dimension": name, "points": int(points), "text": text, "graded": True}
            for name, points, text in _CRITERION.findall(self["Rubric dimensions"])
        ]
        if not criteria:
            raise InputError(
                f"{self.path}: its rubric lists no dimensions. Restore the file from its source."
            )
        notes = [f"{title}:\n{self.sections[key]}" for key, title in _NOTES.items() if self.sections.get(key)]
        fields = {
            "id": self["Task id"],
            "persona_id": persona_id,
            "domain": self["Domain"],
            "type": self["Task type"],
            "question": self["User question"],
            "notes": "\n\n".join(notes),
            "criteria": criteria,
        }
        return parse(Task, fields, self.path)
