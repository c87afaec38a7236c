import csv
import io
from datetime import datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from pennybench.base.errors import InputError
from pennybench.base.tables import csv_text, read_table

COLUMNS = {"date": ("posted on",), "amount": (), "memo": ("description", "name")}
CLEAN = [{"date": "2026-05-01", "amount": "-4.5", "memo": "Café, “big”\ncup"}]
MEMO = '"Café, “big”\ncup"'


def read(folder, content, name="table.csv"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_table(path, COLUMNS, ["date", "amount"])


def workbook(**sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_numbers_stay_plain_and_text_cannot_run():
    row = [-3, Decimal("-1.50"), Decimal("1E+3"), None, True, "=1+1", " @SUM(A1)", "-2", "'=x", "it's"]
    assert csv_text(["+h"], [row]) == "'+h\n-3,-1.50,1000,,true,'=1+1,' @SUM(A1),'-2,''=x,it's\n"


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.text("=+-@'\",;| \t\na", max_size=8))
def test_any_text_is_inert_and_comes_back(tmp_path_factory, text):
    written = csv_text(["date", "amount", "memo"], [["d", 1, text]])
    assert list(csv.reader(io.StringIO(written)))[1][2].lstrip()[:1] not in ("=", "+", "-", "@")
    assert read(tmp_path_factory.getbasetemp(), written)[0]["memo"] == text.strip()


@pytest.mark.parametrize(
    "content",
    [
        f"date,amount,memo\n2026-05-01,-4.5,{MEMO}",
        f"sep=;\nDATE;Amount;Description\n2026-05-01;-4.5;{MEMO}\n".replace("\n", "\r\n").encode("cp1252"),
        f"memo\tPosted_On\tamount\n{MEMO}\t2026-05-01\t-4.5\n".encode("utf-16"),
        f"\ufeffMy ledger,,,\n\n,date, amount ,memo\n,,,\n,2026-05-01, -4.5, {MEMO}\n,date,amount,memo\n",
        f"name,date,amount,description,balance\nx,2026-05-01,-4.5,{MEMO},9\n",
        workbook(
            Notes=[["hello"]],
            Ledger=[
                ["My ledger"],
                [],
                ["Amount", "Date", "Memo"],
                [-4.500000000000001, datetime(2026, 5, 1), "Café, “big”_x000D_\ncup", "a side note"],
            ],
        ),
    ],
    ids=["clean", "windows", "utf-16", "untidy", "best-alias", "xlsx"],
)
def test_saved_forms_read_like_the_clean_one(tmp_path, content):
    assert [row.cells for row in read(tmp_path, content)] == CLEAN


def test_rows_keep_the_line_they_start_on(tmp_path):
    rows = read(tmp_path, 'Title\ndate,amount,memo\na,1,"x\ny"\n\nb,2\n')
    assert [(row.line, row["memo"]) for row in rows] == [(3, "x\ny"), (6, "")]
    assert rows[1].place == f"{tmp_path / 'table.csv'}, line 6"


def test_a_formula_without_a_result_gives_its_text(tmp_path):
    rows = read(tmp_path, workbook(A=[["date", "amount", "memo"], ["d", 1, "=- Cancel it"]]))
    assert rows[0]["memo"] == "=- Cancel it"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1: no column named date or amount"),
        ("Title\ndate,sum\n", "line 2: no column named amount .found 'date', 'sum'"),
        ("date,amount,Amount\n", "line 1: the column amount is there twice"),
        ("date,amount\na,1\nb,1,200\n", "line 3: more cells"),
        ('date,amount\na,"1\nb,2\n', "line 2: a quoted cell"),
        (b"PK\x03\x04broken", "not a readable xlsx"),
        (b"\xd0\xcf\x11\xe0", "Save it as .xlsx"),
        (workbook(A=[["date", "amount"]], B=[["date", "amount"]]), '"A" and "B" both'),
    ],
    ids=lambda value: value if isinstance(value, str) else "binary",
)
def test_bad_tables_name_the_place(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)
