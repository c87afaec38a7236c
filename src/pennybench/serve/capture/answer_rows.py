"""Reading a spreadsheet or a folder of text files. Each row or file holds one reply."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path
from typing import get_args

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_ANSWER_CHARS, read_text
from pennybench.base.tables import TableRow, read_table
from pennybench.providers.messages import Flag
from pennybench.runs.captures import Slot
from pennybench.runs.episodes import Case
from pennybench.serve.capture.manual_run import ManualRun
from pennybench.serve.capture.sheets import EXCEL_CELL_LIMIT, excel_length
from pennybench.text.wording import counted

_COLUMNS = {
    "taskId": ("task", "case id", "question id", "id"),
    "repeat": (),
    "turn": ("turn number", "turn no", "turns"),
    "response": ("answer", "reply", "responses", "answers"),
    "notes": ("note", "comments", "comment"),
    "flag": ("flags",),
    "excludeReason": ("exclusion reason", "exclusion", "exclude", "excluded"),
    "capturedAt": (),
    "latencyMs": (),
}
_PROBLEMS_SHOWN = 20
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:VALUE|ERROR|REF|NUM|NULL|SPILL|DIV/0)!)|Err:\d{3}")
_NO_REASON = {"y", "n", "x", "yes", "no", "true", "false", "0", "1", "-"}
_TURN_IN_A_FILE_NAME = re.compile(r"\.turn[ _-]?(\d+)", re.IGNORECASE)


@dataclass(frozen=True)
class AnswerRow:
    """A row whose cells have been checked. A blank cell is an empty string, or None for a number."""

    place: str
    slot: Slot
    turn: int
    response: str
    notes: str
    flag: str
    exclude_reason: str
    captured_at: str
    latency_ms: int | None

    @property
    def gives_a_reply(self) -> bool:
        return bool(self.response) or self.flag == "empty"


def read_answers(source: Path) -> list[TableRow]:
    if source.is_dir():
        return list(_file_rows(source))
    rows = read_table(source, _COLUMNS, required=("taskId", "response"))
    refuse([problem for row in rows if (problem := _damage(row))])
    # Excel puts = before typed text that starts with - or +.
    return [
        TableRow(row.place, row.line, {**row.cells, "response": re.sub(r"^=(?=[-+])", "", row["response"])})
        for row in rows
    ]


def _file_rows(folder: Path) -> Iterator[TableRow]:
    paths = [path for path in sorted(folder.glob("[!.]*")) if path.suffix.lower() in (".txt", ".md")]
    if not paths:
        raise InputError(f"{folder}: holds no answers. Save each as <taskId>.txt or <taskId>.md.")
    for path in paths:
        turn = _TURN_IN_A_FILE_NAME.search(path.stem)
        name = _TURN_IN_A_FILE_NAME.sub("", path.stem, count=1)
        cells = {"taskId": name, "turn": turn[1] if turn else "1", "response": read_text(path).strip()}
        yield TableRow(str(path), 1, cells)


def _damage(row: TableRow) -> str | None:
    """Detect a reply that the spreadsheet corrupted, so that the product is not blamed for it."""
    if _SPREADSHEET_ERROR.fullmatch(row["response"]):
        return (
            f"{row.place}: the response is {row['response']}, so the spreadsheet ran it as a formula. "
            "Format the cell as text and paste it again."
        )
    if EXCEL_CELL_LIMIT - 1 <= excel_length(row["response"]) <= EXCEL_CELL_LIMIT:
        return (
            f"{row.place}: the response fills Excel's {EXCEL_CELL_LIMIT:,} characters, so its end is lost. "
            "Clear the cell, and bring this one in through the page or a text file."
        )
    return None


def refuse(problems: list[str]) -> None:
    if problems:
        rest = len(problems) - _PROBLEMS_SHOWN
        more = [f"... and {rest} more."] if rest > 0 else []
        raise InputError("\n".join((*problems[:_PROBLEMS_SHOWN], *more, "Nothing was imported.")))


def checked_row(manual: ManualRun, row: TableRow) -> AnswerRow:
    slot = _slot(manual, row)
    if len(row["response"]) > MAX_ANSWER_CHARS:
        raise InputError(f"{row.place}: over {MAX_ANSWER_CHARS:,} characters. Keep the one answer alone.")
    return AnswerRow(
        place=row.place,
        slot=slot,
        turn=_turn(manual.cases[slot.task_id], row),
        response=row["response"],
        notes=row["notes"],
        flag=_flag(row),
        exclude_reason=_reason(row),
        captured_at=_time(row),
        latency_ms=_whole_number(row, "latencyMs"),
    )


def _slot(manual: ManualRun, row: TableRow) -> Slot:
    name = row["taskId"]
    if not name:
        raise InputError(
            f"{row.place}: no task id. If an answer spilled over several rows, paste it into one cell."
        )
    repeat = _whole_number(row, "repeat")
    if repeat not in (None, 1):
        name = str(Slot(name, repeat or 0))
    wanted = name.casefold().removesuffix(".r1")
    if slot := next((slot for slot in manual.slots if str(slot).casefold() == wanted), None):
        return slot
    if (task := name.rpartition(".r")[0]) in manual.cases:
        raise InputError(
            f"{row.place}: {task} has repeats 1 to {manual.run.manifest.repeats} only. "
            "Mend the number, or add repeats with make-capture-templates --repeats."
        )
    near = get_close_matches(wanted[:200], manual.cases, n=1)
    hint = f"Did you mean {near[0]}?" if near else "capture-status lists the ids."
    raise InputError(f"{row.place}: unknown task id {name[:80]!r}. {hint}")


def _turn(case: Case, row: TableRow) -> int:
    turn = _whole_number(row, "turn")
    if turn is None and case.follow_ups:  # the order of the rows is no guide, since people sort them
        raise InputError(
            f"{row.place}: {case.task_id} is a dialogue, but this row has no turn. "
            f"Give each reply its own row, with 1 to {case.turns} in a column named turn."
        )
    if turn is not None and not 1 <= turn <= case.turns:
        raise InputError(
            f"{row.place}: turn is {turn}, but {case.task_id} has {counted(case.turns, 'turn')}. "
            "Mend the number; the first turn is 1."
        )
    return turn or 1


def _whole_number(row: TableRow, column: str) -> int | None:
    if not row[column]:
        return None
    match = re.fullmatch(r"(\d{1,12}|\d{1,3}(?:[,\s]\d{3}){1,3})(?:[.,]00?)?", row[column])
    if match is None:
        raise InputError(f"{row.place}: {column} is {row[column][:40]!r}. Write a whole number in digits.")
    return int(re.sub(r"\D", "", match[1]))


def _flag(row: TableRow) -> str:
    flag = re.sub(r"[\s-]+", "_", row["flag"].lower())
    if flag and flag not in get_args(Flag):
        raise InputError(
            f"{row.place}: unknown flag {row['flag'][:40]!r}. Use one of {', '.join(get_args(Flag))}, "
            "or give a reason to exclude the task under excludeReason."
        )
    if flag == "empty" and row["response"]:
        raise InputError(f"{row.place}: flagged empty, but it has a response. Clear one of the two.")
    return flag


def _reason(row: TableRow) -> str:
    if row["excludeReason"].lower() in _NO_REASON:
        raise InputError(
            f"{row.place}: excludeReason is {row['excludeReason']!r}. Write the reason, or leave it blank."
        )
    return row["excludeReason"]


def _time(row: TableRow) -> str:
    try:
        if row["capturedAt"]:
            datetime.fromisoformat(row["capturedAt"])
    except ValueError:
        raise InputError(
            f"{row.place}: capturedAt is {row['capturedAt'][:40]!r}. "
            "Write it like 2026-06-09T14:30Z, or leave it blank."
        ) from None
    return row["capturedAt"]
