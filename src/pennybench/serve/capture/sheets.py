"""The questions as a spreadsheet, with a column for the answers."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import write_atomic
from pennybench.base.tables import csv_text
from pennybench.runs.captures import Slot
from pennybench.runs.episodes import turn_file_name
from pennybench.serve.capture.manual_run import ManualRun

EXCEL_CELL_LIMIT = 32_767
_WIDTHS = {
    "taskId": 34,
    "repeat": 8,
    "turn": 6,
    "personaId": 16,
    "question": 60,
    "response": 80,
    "notes": 28,
    "flag": 10,
    "excludeReason": 28,
}
# Characters that XML forbids, and literal text that looks like xlsx's escape for them, _x0001_.
_NEEDS_XLSX_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

_Row = dict[str, str | int]


def excel_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def require_sheet_name(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"{path}: not a kind of sheet that can be written. End the name in .xlsx or .csv.")


def write_sheet(manual: ManualRun, path: Path) -> None:
    has_dialogues = any(case.follow_ups for case in manual.cases.values())
    header = [column for column in _WIDTHS if has_dialogues or column != "turn"]
    rows = [[row[column] for column in header] for slot in manual.slots for row in _rows(manual, slot, path)]
    if path.suffix.lower() == ".xlsx":
        write_atomic(path, _workbook(header, rows))
    else:  # without a byte order mark, Excel reads UTF-8 as its local code page
        write_atomic(path, codecs.BOM_UTF8 + csv_text(header, rows).encode())


def _rows(manual: ManualRun, slot: Slot, sheet: Path) -> Iterator[_Row]:
    """A row for each turn. A flag goes on the turns that have no reply, or else on the last."""
    case, capture = manual.cases[slot.task_id], manual.capture(slot)
    lines = manual.question(slot.task_id), *case.follow_ups
    flagged_turns = case.unanswered_turns(capture) or [case.turns]
    for turn, (line, reply) in enumerate(zip(lines, case.replies_in(capture), strict=True), start=1):
        yield {
            "taskId": slot.task_id,
            "repeat": slot.repeat,
            "turn": turn,
            "personaId": capture.persona_id,
            "question": line if _fits(line) else _set_aside(line, turn_file_name(slot.task_id, turn), sheet),
            "response": reply if _fits(reply) else "",  # a blank cell leaves the stored reply alone
            "notes": capture.notes if turn == 1 else "",
            "flag": (capture.flag or "") if turn in flagged_turns else "",
            "excludeReason": manual.exclusions.get(slot.task_id, "") if turn == 1 else "",
        }


def _set_aside(question: str, name: str, sheet: Path) -> str:
    """Write a long question to a file beside the sheet, and return the text for its cell."""
    file = sheet.with_name(f"{sheet.stem}-questions") / name
    write_atomic(file, question)
    return f"Too long for a cell. Paste the whole of {file.parent.name}/{file.name}"


def _fits(text: str) -> bool:
    return excel_length(_for_xlsx(text)) < EXCEL_CELL_LIMIT - 1  # a CSV cell may gain an apostrophe


def _for_xlsx(text: str) -> str:
    return _NEEDS_XLSX_ESCAPE.sub(lambda match: f"_x{ord(match.group()):04X}_", text)


def _workbook(header: list[str], rows: list[list[str | int]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Answers", "B2"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for column, title in enumerate(header, start=1):
        sheet.cell(1, column, title).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = _WIDTHS[title]
    for number, row in enumerate(rows, start=2):
        sheet.row_dimensions[number].height = 60
        for column, value in enumerate(row, start=1):
            cell = sheet.cell(number, column, (_for_xlsx(value) or None) if isinstance(value, str) else value)
            cell.alignment = wrapped
            if isinstance(value, str):
                # Text format also stops Excel from running a pasted reply that starts with - or =.
                cell.data_type, cell.number_format = "s", "@"
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()
