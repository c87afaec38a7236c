"""The questions as a spreadsheet, with a column for the answers."""

import codecs
import io
import re
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import write_atomic
from pennybench.base.tables import csv_text
from pennybench.runs.captures import Slot
from pennybench.serve.capture.manual_run import ManualRun

EXCEL_CELL_LIMIT = 32_767
_WIDTHS = {
    "taskId": 34,
    "repeat": 8,
    "personaId": 16,
    "question": 60,
    "response": 80,
    "notes": 28,
    "flag": 10,
    "excludeReason": 28,
}
# Characters that XML forbids, and literal text that looks like xlsx's escape for them, _x0001_.
_NEEDS_XLSX_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

_Row = list[str | int]


def excel_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def require_sheet_name(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"{path}: not a kind of sheet that can be written. End the name in .xlsx or .csv.")


def write_sheet(manual: ManualRun, path: Path) -> None:
    rows = [_row(manual, slot, path) for slot in manual.slots]
    if path.suffix.lower() == ".xlsx":
        write_atomic(path, _workbook(rows))
    else:  # without a byte order mark, Excel reads UTF-8 as its local code page
        write_atomic(path, codecs.BOM_UTF8 + csv_text(list(_WIDTHS), rows).encode())


def _row(manual: ManualRun, slot: Slot, sheet: Path) -> _Row:
    capture, question = manual.capture(slot), manual.question(slot.task_id)
    if not _fits(question):
        file = sheet.with_name(f"{sheet.stem}-questions") / f"{slot.task_id}.txt"
        write_atomic(file, question)
        question = f"Too long for a cell. Paste the whole of {file.parent.name}/{file.name}"
    # A blank cell leaves the stored answer alone.
    response = capture.response if _fits(capture.response) else ""
    reason = manual.exclusions.get(slot.task_id, "")
    return [*slot, capture.persona_id, question, response, capture.notes, capture.flag or "", reason]


def _fits(text: str) -> bool:
    return excel_length(_for_xlsx(text)) < EXCEL_CELL_LIMIT - 1  # a CSV cell may gain an apostrophe


def _for_xlsx(text: str) -> str:
    return _NEEDS_XLSX_ESCAPE.sub(lambda match: f"_x{ord(match.group()):04X}_", text)


def _workbook(rows: list[_Row]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Answers", "B2"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for column, (title, width) in enumerate(_WIDTHS.items(), start=1):
        sheet.cell(1, column, title).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = width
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
