"""Storing the answers from a spreadsheet or text files. Either all of them are stored, or none."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from pennybench.base.errors import InputError
from pennybench.base.records import parse
from pennybench.base.tables import TableRow
from pennybench.base.terminal import with_codes_spelled_out
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.episodes import Case
from pennybench.serve.capture.answer_rows import AnswerRow, checked_row, refuse
from pennybench.serve.capture.manual_run import ManualRun

_UNANSWERED = {"capturedAt": None, "latencyMs": None, "flag": None}


def import_rows(manual: ManualRun, rows: list[TableRow], *, replace: bool) -> Counter[str]:
    """Count the answers that were added, replaced and unchanged. A blank cell changes nothing."""
    answers, problems = _by_answer(manual, rows)
    updates, reasons = [], {}
    for slot, turns in answers.items():
        try:
            updates.append(_updated(manual.cases[slot.task_id], manual.capture(slot), turns, replace=replace))
        except InputError as error:
            problems.append(str(error))
        for row in turns:
            if row.exclude_reason and row.exclude_reason != manual.exclusions.get(slot.task_id):
                reasons[slot.task_id] = row.exclude_reason
    refuse(problems)
    for capture, _ in updates:
        if capture != manual.capture(capture.slot):
            manual.save(capture)
    if reasons:
        manual.exclude(reasons)
    return Counter(outcome for _, outcome in updates)


def _by_answer(manual: ManualRun, rows: list[TableRow]) -> tuple[dict[Slot, list[AnswerRow]], list[str]]:
    """Each answer's rows in the order of their turns, and what is wrong with the other rows."""
    found: dict[Slot, dict[int, AnswerRow]] = defaultdict(dict)
    problems = []
    for cells in rows:
        try:
            row = checked_row(manual, cells)
        except InputError as error:
            problems.append(str(error))
            continue
        if (first := found[row.slot].setdefault(row.turn, row)) is not row:
            name = _name(manual.cases[row.slot.task_id], row)
            problems.append(f"{row.place}: {name} is repeated; it is also at {first.place}. Keep one.")
    return {slot: [turns[turn] for turn in sorted(turns)] for slot, turns in found.items()}, problems


def _name(case: Case, row: AnswerRow) -> str:
    return f"turn {row.turn} of {row.slot}" if case.follow_ups else str(row.slot)


def _updated(case: Case, old: Capture, rows: Sequence[AnswerRow], *, replace: bool) -> tuple[Capture, str]:
    """The capture that one answer's rows lead to, and the word for what happened to it."""
    replies = list(case.replies_in(old))
    # Spreadsheets alter line ends and outer whitespace, so those differences don't count as an edit.
    stored = {turn: re.sub(r"\r\n?", "\n", reply).strip() for turn, reply in enumerate(replies, start=1)}
    as_exported = {turn: (reply, with_codes_spelled_out(reply)) for turn, reply in stored.items()}
    changed = [row for row in rows if row.gives_a_reply and row.response not in as_exported[row.turn]]
    replacing = next((row for row in changed if stored[row.turn] or old.flag), None)
    fields = old.model_dump()
    if replacing:
        if not replace:
            raise InputError(
                f"{replacing.place}: {_name(case, replacing)} already has another answer. "
                "Pass --replace to take this one; the old one is kept in replaced/."
            )
        given = {row.turn for row in rows if row.gives_a_reply}
        if left := [turn for turn, reply in stored.items() if reply and turn not in given]:
            raise InputError(
                f"{replacing.place}: this replaces {_name(case, replacing)}, but turn {left[0]} is not "
                "given. Give every turn again, so that replies from two chats are not mixed."
            )
        fields |= _UNANSWERED
    for row in changed:
        replies[row.turn - 1] = row.response
    if changed:
        fields |= {"earlierResponses": replies[:-1], "response": replies[-1]}
    new = parse(Capture, fields | _details(case, rows), rows[0].place)
    _require_flag_on_gap(case, new, rows)
    if replacing or not new.delivered:
        return new, "replaced" if replacing else "blank"
    return new, "added" if changed or not old.delivered else "unchanged"


def _details(case: Case, rows: Sequence[AnswerRow]) -> dict[str, object]:
    """What the rows say of the whole answer, joined as for a model: the last flag and the total latency."""
    latencies = [row.latency_ms for row in rows if row.latency_ms is not None]
    details = {
        "notes": " ".join(dict.fromkeys(row.notes for row in rows if row.notes)),
        "flag": next((row.flag for row in reversed(rows) if row.flag), None),
        "capturedAt": next((row.captured_at for row in reversed(rows) if row.captured_at), None),
        "latencyMs": sum(latencies) if len(latencies) == case.turns else None,
    }
    return {key: value for key, value in details.items() if value not in ("", None)}


def _require_flag_on_gap(case: Case, new: Capture, rows: Sequence[AnswerRow]) -> None:
    """A flagged dialogue is scored as it stands, so one turn's flag must not hide an unasked turn."""
    flagged = {row.turn: row for row in rows if row.flag}
    if flagged and (gaps := [turn for turn in case.unanswered_turns(new) if turn not in flagged]):
        row = flagged[min(flagged)]
        raise InputError(
            f"{row.place}: {_name(case, row)} is flagged {row.flag}, but turn {gaps[0]} has no reply. "
            "Add that reply, or flag its row empty if the product gave nothing."
        )
