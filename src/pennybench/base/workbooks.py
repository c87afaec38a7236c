"""The cells of an xlsx file as text. Kept apart from `tables` because openpyxl is slow to import."""

import io
import warnings
import zipfile
from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_FILE_BYTES


def read_sheets(data: bytes, path: Path) -> dict[str, list[tuple[int, list[str]]]]:
    """Each sheet's numbered rows, all of one width."""
    try:
        values, sources = _cells(data, computed=True), _cells(data, computed=False)
    # A damaged archive fails in zipfile, zlib, the XML parser or openpyxl, each in its own way.
    except Exception as error:
        raise InputError(
            f"{path}: not a readable xlsx workbook ({error}). Export it as Excel (.xlsx) or CSV."
        ) from None
    sheets = {}
    for name, rows in values.items():
        width = max(map(len, rows), default=0)
        sheets[name] = [
            (number, [*map(_text, row, typed), *[""] * (width - len(row))])
            for number, (row, typed) in enumerate(zip(rows, sources[name], strict=True), start=1)
        ]
    return sheets


def _cells(data: bytes, *, computed: bool) -> dict[str, list[tuple[Any, ...]]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > 4 * MAX_FILE_BYTES:
            raise ValueError("it is too large once unpacked")
    with warnings.catch_warnings(action="ignore"):  # openpyxl warns about styles, which we don't read
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=computed)
        if not book.worksheets:
            raise ValueError("it has no sheet")
        sheets: list[Any] = list(book.worksheets)
        for sheet in sheets:
            sheet.reset_dimensions()  # some programs record a size that leaves rows out
        return {sheet.title: list(sheet.iter_rows()) for sheet in sheets}


def _text(cell: Any, typed: Any) -> str:
    """A formula's result. If it has none or failed, it was probably text such as "=> yes", so keep that."""
    value = cell.value
    if isinstance(typed.value, str) and (value is None or cell.data_type == "e") and cell.data_type != "str":
        value = typed.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime):
        return (value.date() if value.time() == time() else value).isoformat()
    if isinstance(value, float):
        return f"{Decimal(f'{value:.15g}'):f}"  # the digits that a spreadsheet shows
    return unescape(str(value)).replace("\r\n", "\n").replace("\r", "\n")
