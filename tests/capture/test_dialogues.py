"""Dialogues in templates, sheets and text files."""

import csv
import json

import pytest
from openpyxl import load_workbook
from support.commands import invoke, pennybench
from support.dialogue_run import LINES, REPLIES
from support.hand_run import stored
from support.scoring import evidence_hash, results_of

from pennybench.runs.folder import RunFolder

HEADER = "taskId,turn,response,flag,notes,latencyMs\n"
WHOLE = "sam_chat,1,One.\nsam_chat,2,Two.\nsam_chat,3,Three.\n"


def bring(run, rows, *flags):
    (file := run.parent / "answers.csv").write_text(HEADER + rows, encoding="utf-8")
    return invoke("import-answers", "--run", run, file, *flags)


def export(run, name):
    pennybench("make-capture-templates", "--out", run, "--sheet", run.parent / name)
    return run.parent / name


def fill(run, task="sam_chat", **fields):
    file = run / "captures" / f"acme.{task}.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | fields))
    return file


def score(run):
    """The dialogue's score, or None if it has none."""
    rows = results_of(RunFolder.open(run)).rows
    return next((row.final_score for row in rows if row.task_id == "sam_chat"), None)


def status(run):
    return json.loads(invoke("capture-status", "--run", run, "--json").stdout)


def test_only_a_dialogues_template_has_follow_ups_and_earlier_responses(dialogues):
    chat, plain = (json.loads(path.read_bytes()) for path in sorted((dialogues / "captures").iterdir()))
    assert ([chat["question"], *chat["followUps"]], chat["earlierResponses"]) == (LINES, ["", ""])
    assert not plain.keys() & {"followUps", "earlierResponses", "howToFill"}
    fill(dialogues, earlierResponses=REPLIES[:2], response=REPLIES[2])
    assert score(dialogues) == 100


@pytest.mark.parametrize(
    ("earlier", "last", "gaps"),
    [(["", ""], "C.", [1, 2]), (["A.", " "], "C.", [2]), (["A.", "B."], "", [3]), (["A."], "C.", [3])],
)
def test_a_template_with_a_reply_missing_is_not_scored(dialogues, earlier, last, gaps):
    fill(dialogues, earlierResponses=earlier, response=last)
    found = status(dialogues)
    assert (found["answered"], found["unfinished"], score(dialogues)) == (0, {"sam_chat": gaps}, None)
    assert (
        f"sam_chat: no reply to turn {gaps[0]}"
        in pennybench("capture-status", "--run", dialogues, exit_code=1).stdout
    )


@pytest.mark.parametrize("flag", [None, "cut_off"])
def test_a_template_with_a_reply_too_many_is_named_and_not_scored(dialogues, flag):
    file = fill(dialogues, earlierResponses=REPLIES, response="", flag=flag)
    result = pennybench("capture-status", "--run", dialogues, exit_code=2)
    assert f"{file}: holds 4 replies, but sam_chat has 3 turns" in result.stderr
    assert score(dialogues) is None


def test_an_excluded_half_of_a_dialogue_scores_zero(dialogues):
    fill(dialogues, earlierResponses=REPLIES[:2], excludeReason="The product was unavailable")
    assert (status(dialogues)["unfinished"], score(dialogues)) == ({}, 0)


def test_a_sorted_workbook_gives_each_reply_to_its_turn(dialogues):
    book = load_workbook(file := export(dialogues, "sheet.xlsx"))
    sheet = book.active
    header, *rows = ([cell.value for cell in row] for row in sheet.rows)
    assert [(row[2], row[4]) for row in rows[:3]] == list(enumerate(LINES, start=1))
    assert (header[2], sheet["E3"].data_type, sheet["F3"].number_format) == ("turn", "s", "@")
    for row, reply in zip(rows, REPLIES, strict=False):
        row[5] = reply
    sheet.delete_rows(2, 4)
    for index in (2, 3, 0, 1):
        sheet.append(rows[index])
    book.save(file)
    assert (
        "1 added, 0 replaced, 0 unchanged, 1 blank"
        in pennybench("import-answers", "--run", dialogues, file).stdout
    )
    assert (list(stored(dialogues)["sam_chat"].responses), score(dialogues)) == (REPLIES, 100)


def test_a_suite_without_dialogues_has_no_turn_column(run):
    with export(run, "sheet.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.reader(file))[:3] == ["taskId", "repeat", "personaId"]


def test_a_sheet_without_replies_does_not_pass_for_done(dialogues):
    pennybench("import-answers", "--run", dialogues, export(dialogues, "sheet.csv"), exit_code=1)


@pytest.mark.parametrize("name", ["sheet.csv", "sheet.xlsx"])
@pytest.mark.parametrize(
    "fields",
    [
        {"earlierResponses": ["=1+1", REPLIES[1]], "response": "No.", "flag": "refused", "latencyMs": 9},
        {"earlierResponses": ["", "Two."], "flag": "empty", "notes": "Retried."},
        {"earlierResponses": ["long " * 8_000, ""]},
        {"earlierResponses": [], "response": "One.", "flag": "out_of_steps"},
    ],
)
def test_exporting_and_importing_changes_nothing(dialogues, name, fields):
    fill(dialogues, **fields)
    before = evidence_hash(dialogues)
    assert "1 unchanged" in pennybench("import-answers", "--run", dialogues, export(dialogues, name)).stdout
    assert evidence_hash(dialogues) == before


def test_a_turn_left_out_is_reported_and_can_be_added_later(dialogues):
    result = bring(dialogues, "sam_chat,3,Three.\nsam_chat,1,One.\n")
    assert "Unfinished, so not scored: sam_chat: no reply to turn 2." in result.stderr
    assert score(dialogues) is None
    assert "1 added" in bring(dialogues, "sam_chat,2,Two.\n").stdout
    assert stored(dialogues)["sam_chat"].responses == ("One.", "Two.", "Three.")
    assert not (dialogues / "replaced").exists()


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("sam_chat,1,Again.", "turn 1 of sam_chat is repeated; it is also at"),
        ("sam_chat,,Two.", "sam_chat is a dialogue, but this row has no turn"),
        ("sam_chat,4,Four.", "turn is 4, but sam_chat has 3 turns"),
        ("sam_chat,0,Zero.", "turn is 0, but sam_chat has 3 turns"),
        ("sam_chat,last,Three.", "turn is 'last'"),
        ("sam_plain,2,Two.", "turn is 2, but sam_plain has 1 turn."),
        ("sam_chat,2,No.,refused", "turn 2 of sam_chat is flagged refused, but turn 3 has no reply"),
        ("sam_chat,2,,empty", "turn 2 of sam_chat is flagged empty, but turn 3 has no reply"),
    ],
)
def test_a_bad_turn_is_named_and_nothing_is_imported(dialogues, row, message):
    result = bring(dialogues, f"sam_chat,1,One.\n{row}\n")
    assert (result.exit_code, stored(dialogues)) == (2, {})
    assert f"answers.csv, line 3: {message}" in result.stderr


def test_the_rows_details_are_joined(dialogues):
    bring(
        dialogues,
        "sam_chat,3,Then invest.,,Slow.,300\nsam_chat,2,,empty,,20\nsam_chat,1,Keep a cushion.,,A chart.,1\n",
    )
    capture = stored(dialogues)["sam_chat"]
    assert (capture.flag, capture.notes, capture.latency_ms) == ("empty", "A chart. Slow.", 321)
    assert score(dialogues) == 70


def test_replacing_an_earlier_reply_takes_every_turn_and_keeps_the_old_ones(dialogues):
    bring(dialogues, WHOLE)
    assert (
        "turn 1 of sam_chat already has another answer"
        in bring(dialogues, WHOLE.replace("One", "New")).stderr
    )
    assert "turn 2 is not given" in bring(dialogues, "sam_chat,1,New.\n", "--replace").stderr
    assert "1 replaced" in bring(dialogues, WHOLE.replace("One", "New"), "--replace").stdout
    assert stored(dialogues)["sam_chat"].responses == ("New.", "Two.", "Three.")
    (old,) = (json.loads(path.read_bytes()) for path in (dialogues / "replaced").iterdir())
    assert (old["earlierResponses"], old["response"]) == (["One.", "Two."], "Three.")


def test_an_outside_answerer_hands_back_a_file_for_each_prompt(dialogues, tmp_path):
    prompts, replies = tmp_path / "prompts", tmp_path / "replies"
    pennybench("export-prompts", "--suite", tmp_path / "suite", "--mode=product_capture", "--out", prompts)
    names = ["sam_chat.txt", "sam_chat.turn2.txt", "sam_chat.turn3.txt"]
    assert {path.name for path in prompts.iterdir()} == {*names, "sam_plain.txt"}
    assert [(prompts / name).read_text() for name in names] == LINES
    replies.mkdir()
    for name, reply in zip(names, REPLIES, strict=True):
        assert score(dialogues) is None
        (replies / name).write_text(reply, encoding="utf-8")
        pennybench("import-answers", "--run", dialogues, replies)
    assert score(dialogues) == 100

    pennybench("make-capture-templates", "--out", dialogues, "--repeats=2")
    (replies / "sam_chat.r2.Turn2.md").write_text("Again.")
    pennybench("import-answers", "--run", dialogues, replies)
    assert stored(dialogues)["sam_chat.r2"].responses == ("", "Again.", "")


LONG = "Keep three months of spending in savings, and then pay down the card with the highest interest rate."


@pytest.mark.parametrize(
    ("replies", "flag", "expected"),
    [
        (REPLIES, None, []),
        (["I would move most of that cash into your savi", "Yes.", ""], None, [(1, "cut_off")]),
        (["Save it.", f"You said: {LINES[1]}", "Invest."], None, [(2, "question_pasted")]),
        (["Save it.", "Yes.", "Save it."], None, [(3, "repeated")]),
        ([LONG, f"{LONG}\n{LINES[1]}\nYes.", "Invest."], None, [(2, "repeated")]),
        (["Save it.", "I don't have access to your accounts.", "Invest."], None, [(2, "no_data")]),
        (["I can't help.", "", "Invest."], "refused", [(2, "no_reply")]),
        (["Save it.", "", "Invest."], "empty", []),
    ],
)
def test_doubts_name_their_turn(dialogues, replies, flag, expected):
    fill(dialogues, earlierResponses=replies[:2], response=replies[2], flag=flag)
    warnings = status(dialogues)["warnings"]
    assert [(one["turn"], one["kind"]) for one in warnings] == expected
    assert all(one["message"].startswith(f"Turn {one['turn']}: ") for one in warnings)


def test_a_reply_left_on_the_clipboard_from_a_dialogue_is_doubted(dialogues):
    bring(dialogues, WHOLE + "sam_plain,,Three.\n")
    assert (
        "sam_plain: It is the same as the answer to sam_chat, turn 3."
        in pennybench("capture-status", "--run", dialogues).stdout
    )
