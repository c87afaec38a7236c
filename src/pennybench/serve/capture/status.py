"""What a run still lacks, and which of its answers deserve a second look."""

from collections.abc import Iterator, Sequence

from pennybench.base.records import Record
from pennybench.runs.captures import Capture
from pennybench.runs.episodes import Case
from pennybench.runs.manifest import Exclusion
from pennybench.runs.suite import HouseholdKit
from pennybench.serve.capture.doubts import Doubt, doubt_about, find_doubts
from pennybench.serve.capture.manual_run import ManualRun
from pennybench.serve.capture.totals import TotalCheck, check_totals, read_totals


class Status(Record):
    total: int
    answered: int
    missing: list[str]  # neither answered nor excluded
    unfinished: dict[str, list[int]]  # the missing dialogues that were begun, and their turns with no reply
    exclusions: list[Exclusion]
    warnings: list[Doubt]
    control_totals: list[TotalCheck]


def status_of(manual: ManualRun, kits: Sequence[HouseholdKit]) -> Status:
    captures = {slot: capture for slot in manual.slots if (capture := manual.capture(slot)).delivered}
    answers = {slot: capture.responses for slot, capture in captures.items()}
    confirmed = {(slot, capture.flag) for slot, capture in captures.items()}
    memories = [kit.memories for kit in kits]
    doubts = find_doubts(answers, manual.cases, manual.run.manifest.lane, manual.suite.reference, memories)
    answered, unfinished = set(), {}
    for slot, capture in captures.items():
        case = manual.cases[slot.task_id]
        if case.is_answered_by(capture):
            answered.add(slot)
            doubts += _flagged_gaps(case, capture)
        elif slot.task_id not in manual.exclusions:
            unfinished[str(slot)] = case.unanswered_turns(capture)
    seen = read_totals(manual.run)
    return Status(
        total=len(manual.slots),
        answered=len(answered),
        missing=[
            str(slot)
            for slot in manual.slots
            if slot not in answered and slot.task_id not in manual.exclusions
        ],
        unfinished=unfinished,
        exclusions=[Exclusion(task_id=task, reason=reason) for task, reason in manual.exclusions.items()],
        warnings=[doubt for doubt in doubts if (doubt.slot, doubt.kind) not in confirmed],
        control_totals=[check for kit in kits for check in check_totals(kit, seen.get(kit.persona_id, {}))],
    )


def _flagged_gaps(case: Case, capture: Capture) -> Iterator[Doubt]:
    """A flag covers the whole dialogue, so one meant for turn 1 can hide that turn 2 was not asked."""
    if case.follow_ups and capture.flag in ("refused", "blocked", "cut_off"):
        message = (
            f"It has no reply, and is scored as empty because the dialogue is flagged {capture.flag}. "
            "Ask it in the same chat, or change the flag to empty if the product gave nothing."
        )
        for turn in case.unanswered_turns(capture):
            yield doubt_about(capture.slot, turn, "no_reply", message)


def unfinished_lines(status: Status) -> dict[str, str]:
    return {
        slot: f"{slot}: no reply to turn {' or '.join(map(str, turns))}"
        for slot, turns in status.unfinished.items()
    }


def progress_line(status: Status) -> str:
    return (
        f"{status.answered} of {status.total} answered; missing: {len(status.missing)}; "
        f"excluded tasks: {len(status.exclusions)}; warnings: {len(status.warnings)}."
    )


def status_text(status: Status) -> str:
    """Text that a person typed is shown with `repr`, which keeps escape codes out of the terminal."""
    unfinished = unfinished_lines(status)
    sections = {
        "Missing": [unfinished.get(slot, slot) for slot in status.missing],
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
