"""What a run still lacks, and which of its answers deserve a second look."""

from collections.abc import Sequence

from pennybench.base.records import Record
from pennybench.runs.manifest import Exclusion
from pennybench.runs.suite import HouseholdKit
from pennybench.serve.capture.doubts import Doubt, find_doubts
from pennybench.serve.capture.manual_run import ManualRun
from pennybench.serve.capture.totals import TotalCheck, check_totals, read_totals


class Status(Record):
    total: int
    answered: int
    missing: list[str]  # neither answered nor excluded
    exclusions: list[Exclusion]
    warnings: list[Doubt]
    control_totals: list[TotalCheck]


def status_of(manual: ManualRun, kits: Sequence[HouseholdKit]) -> Status:
    captures = {slot: capture for slot in manual.slots if (capture := manual.capture(slot)).delivered}
    answers = {slot: capture.response for slot, capture in captures.items()}
    confirmed = {(slot, capture.flag) for slot, capture in captures.items()}
    doubts = find_doubts(answers, manual.cases, manual.run.manifest.lane, manual.suite.reference)
    seen = read_totals(manual.run)
    return Status(
        total=len(manual.slots),
        answered=len(captures),
        missing=[
            str(slot)
            for slot in manual.slots
            if slot not in captures and slot.task_id not in manual.exclusions
        ],
        exclusions=[Exclusion(task_id=task, reason=reason) for task, reason in manual.exclusions.items()],
        warnings=[doubt for doubt in doubts if (doubt.slot, doubt.kind) not in confirmed],
        control_totals=[check for kit in kits for check in check_totals(kit, seen.get(kit.persona_id, {}))],
    )


def progress_line(status: Status) -> str:
    return (
        f"{status.answered} of {status.total} answered; missing: {len(status.missing)}; "
        f"excluded tasks: {len(status.exclusions)}; warnings: {len(status.warnings)}."
    )


def status_text(status: Status) -> str:
    """Text that a person typed is shown with `repr`, which keeps escape codes out of the terminal."""
    sections = {
        "Missing": status.missing,
        "Excluded": [f"{one.task_id}: {one.reason!r}" for one in status.exclusions],
        "Warnings (they change no score)": [f"{doubt.slot}: {doubt.message}" for doubt in status.warnings],
        "Totals that differ (the import may have failed)": [
            f"{check.persona_id}: {check.label} is {check.expected}, but the product showed {check.seen!r}"
            for check in status.control_totals
            if check.agrees is False
        ],
    }
    blocks = ["\n  ".join((f"{title}:", *lines)) for title, lines in sections.items() if lines]
    return "\n\n".join((*blocks, progress_line(status)))
