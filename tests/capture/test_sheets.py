import json

import pytest
from openpyxl import load_workbook
from support.commands import invoke
from support.hand_run import LEDGER, QUESTIONS, stored
from support.scoring import evidence_hash

from pennybench.runs.folder import RunFolder

REPLY = '- Cancel "Café"; it’s €9.\n- Keep the rest.'


def bring(run, content, *flags):
    file = run.parent / "answers.csv"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return invoke("import-answers", "--run", run, file, *flags)


def export(run, name, *flags):
    assert invoke("make-capture-templates", "--out", run, "--sheet", run.parent / name, *flags).exit_code == 0
    return run.parent / name


def test_a_workbook_holds_no_formula_and_comes_back_filled(run):
    file = export(run, "sheet.xlsx", "--repeats=2")
    book = load_workbook(file)
    sheet = book.active
    assert (sheet["D4"].value, sheet["D4"].data_type) == (QUESTIONS["ana_cash"], "s")
    assert sheet["E2"].number_format == "@"
    sheet["E3"], sheet["E4"], sheet["G5"], sheet["H6"] = REPLY, "=- Move it.", "Empty", "No cards"
    book.save(file)
    export(run, "sheet.xlsx")  # must not wipe it
    assert invoke("import-answers", "--run", run, file).exit_code == 0
    assert {slot: (one.response, one.flag) for slot, one in stored(run).items()} == {
        "ana_rent.r2": (REPLY, None),
        "ana_cash": ("- Move it.", None),
        "ana_cash.r2": ("", "empty"),
    }
    assert [(one.task_id, one.reason) for one in RunFolder.open(run).manifest.exclusions] == [
        ("bo_debt", "No cards")
    ]


@pytest.mark.parametrize("name", ["sheet.csv", "sheet.xlsx"])
def test_exporting_and_importing_changes_nothing(run, name):
    bring(run, 'taskId,response,latencyMs\nana_rent,"=1+1\x1b\nok",1200\nbo_debt,' + "long " * 8_000)
    before = evidence_hash(run)
    assert "2 unchanged" in invoke("import-answers", "--run", run, export(run, name)).stdout
    assert evidence_hash(run) == before


def test_a_prompt_too_long_for_a_cell_goes_to_a_file(run):
    file = export(run.parent / "chat", "chat.xlsx", "--provider=chat", "--mode=full_context_baseline")
    assert "chat-questions/ana_rent.txt" in load_workbook(file).active["D2"].value
    written = (run.parent / "chat-questions" / "ana_rent.txt").read_text(encoding="utf-8")
    assert written == LEDGER + QUESTIONS["ana_rent"]


def test_a_sheet_a_folder_and_a_template_give_the_same_capture(run):
    others = [run.parent / name for name in ("from-sheet", "from-folder")]
    for other in others:
        invoke("make-capture-templates", "--out", other, "--provider=acme")
    template = run / "captures" / "acme.ana_rent.json"
    template.write_text(json.dumps({**json.loads(template.read_bytes()), "response": REPLY}))
    quoted = REPLY.replace('"', '""')
    bring(others[0], f'Acme;\r\n;\r\nANSWER;Task ID\r\n"{quoted}";Ana_Rent \r\n;\r\n'.encode("cp1252"))
    (run.parent / "ana_rent.txt").write_text(REPLY + "\n", encoding="utf-16")
    invoke("import-answers", "--run", others[1], run.parent)
    assert stored(run)["ana_rent"].response == REPLY
    assert stored(run) == stored(others[0]) == stored(others[1])


def test_replacing_needs_the_flag_and_keeps_the_old_answer(run):
    bring(run, "task,answer,latencyMs,capturedAt\nana_rent,First.,900,2026-06-09T14:30Z")
    assert "--replace" in bring(run, "task,answer\nana_rent,Second.").stderr
    assert stored(run)["ana_rent"].latency_ms == 900
    assert (
        json.loads(bring(run, "task,answer\nana_rent,Second.", "--replace", "--json").stdout)["replaced"] == 1
    )
    bring(run, "task,answer\nana_rent,", "--replace")
    capture = stored(run)["ana_rent"]
    assert (capture.response, capture.latency_ms, capture.captured_at) == ("Second.", None, None)
    assert [json.loads(path.read_bytes())["response"] for path in (run / "replaced").iterdir()] == ["First."]


def test_a_sheet_without_answers_does_not_pass_for_done(run):
    assert invoke("import-answers", "--run", run, export(run, "sheet.csv")).exit_code == 1


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("ana_cahs,Yes.", "unknown task id 'ana_cahs'. Did you mean ana_cash?"),
        ("ana_rent,Again.", "ana_rent is repeated"),
        ("ana_cash.r2,Yes.", "ana_cash has repeats 1 to 1 only"),
        (",a second paragraph", "no task id"),
        ("ana_cash,#NAME?", "the response is #NAME?"),
        ("ana_cash," + "x" * 32_767, "the response fills Excel's 32,767 characters"),
        ("ana_cash,Yes.,empty", "flagged empty, but it has a response"),
        ("ana_cash,Yes.,odd", "unknown flag 'odd'"),
        ("ana_cash,Yes.,,no", "excludeReason is 'no'"),
        ("ana_cash,Yes.,,,1.5", "latencyMs is '1.5'"),
        ("ana_cash,Yes.,,,,6/9/26", "capturedAt is '6/9/26'"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_row_is_named_and_nothing_is_imported(run, row, message):
    result = bring(run, f"taskId,response,flag,exclude,latencyMs,capturedAt\nana_rent,Yes.\n{row}\n")
    assert result.exit_code == 2
    assert f"answers.csv, line 3: {message}" in result.stderr
    assert stored(run) == {}
