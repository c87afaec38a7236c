"""Dialogues on the capture page, in a browser."""

import json

import pytest
from support.capture_tab import paste, shows
from support.dialogue_run import LINES, REPLIES
from support.hand_run import serving, stored

from pennybench.runs.folder import RunFolder, locked
from pennybench.tracks.registry import suite_of


@pytest.fixture
def chat(page, dialogues):
    """The page, open at the dialogue."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.on("dialog", lambda dialog: dialog.accept())
    with serving(dialogues, suite=suite_of(RunFolder.open(dialogues))) as server:
        page.goto(f"{server.url}#answer/sam_chat")
        shows(page, "Saved")
        yield page


def boxes(page):
    return [page.input_value(f"#reply-{turn}") for turn in (1, 2, 3)]


def test_a_dialogue_is_asked_from_the_keyboard_across_a_reload(chat, dialogues):
    assert chat.locator("#turns .line").all_inner_texts() == LINES
    assert "keep the same chat" in chat.inner_text("#dialogue")
    for turn, (line, reply) in enumerate(zip(LINES, REPLIES, strict=True), start=1):
        assert chat.inner_text("#progress") == "0 of 2 done"
        assert chat.evaluate("document.activeElement.id") == f"reply-{turn}"
        chat.keyboard.press("Alt+c")
        chat.locator(f"#turns li:nth-child({turn}) .copied:text-is('Copied')").wait_for()
        assert chat.evaluate("navigator.clipboard.readText()") == line
        paste(chat, reply)
        shows(chat, "Saved")
        chat.reload()
        shows(chat, "Saved")
    assert (boxes(chat), chat.inner_text("#progress")) == (REPLIES, "1 of 2 done")
    assert chat.locator("main img, main b").count() == 0
    capture = stored(dialogues)["sam_chat"]
    assert (list(capture.responses), capture.latency_ms, bool(capture.captured_at)) == (REPLIES, None, True)
    assert not (dialogues / "replaced").exists()


def test_each_turn_has_its_own_button_and_warnings(chat):
    chat.get_by_role("button", name="Copy turn 2").click()
    chat.locator(".copied:text-is('Copied')").wait_for()
    chat.keyboard.press("ControlOrMeta+v")
    chat.locator("#turns li:nth-child(2) .notice:has-text('the question itself')").wait_for()
    assert boxes(chat) == ["", LINES[1], ""]


def test_leaving_a_dialogue_half_finished_is_pointed_out(chat, dialogues):
    chat.fill("#reply-1", REPLIES[0])
    chat.keyboard.press("Control+Enter")
    chat.locator("#doubts:has-text('unfinished. No reply to turn 2 or 3.')").wait_for()
    assert chat.is_hidden("#dialogue")
    chat.fill("#response", "The Visa.")
    shows(chat, "Saved")
    assert "earlierResponses" not in (dialogues / "captures/acme.sam_plain.json").read_text()
    chat.keyboard.press("Control+Enter")
    assert "No reply to turn 2 or 3." in chat.inner_text("#findings")
    chat.keyboard.press("Alt+m")
    assert boxes(chat) == [REPLIES[0], "", ""]
    assert chat.is_hidden("#response")


def test_replies_that_could_not_be_saved_outlive_a_reload(chat, dialogues):
    with locked(dialogues):
        chat.fill("#reply-1", REPLIES[0] + "\n")
        chat.fill("#reply-2", REPLIES[1])
        shows(chat, "Not saved")
        chat.reload()
        shows(chat, "Not saved")
        assert boxes(chat) == [REPLIES[0] + "\n", REPLIES[1], ""]
    shows(chat, "Saved")
    assert stored(dialogues)["sam_chat"].responses == (*REPLIES[:2], "")


def test_a_change_elsewhere_to_an_earlier_reply_is_a_conflict(chat, dialogues):
    file = dialogues / "captures/acme.sam_chat.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"earlierResponses": ["Theirs.", ""]}))
    chat.fill("#reply-2", "Mine.")
    shows(chat, "Not saved")
    assert chat.locator("#conflict pre").all_inner_texts() == ["Turn 1: Theirs.", "Turn 2: Mine."]
    chat.click("#keep-mine")
    shows(chat, "Saved")
    assert "Theirs." in (dialogues / "replaced/acme.sam_chat.json").read_text()


def test_a_flag_does_not_carry_over_to_a_new_gap(chat, dialogues):
    def flag():
        shows(chat, "Saved")
        return stored(dialogues)["sam_chat"].flag

    chat.select_option("#flag", "empty")
    chat.fill("#reply-1", "I can't help.")
    assert flag() is None
    chat.select_option("#flag", "refused")
    chat.locator("#turns li:nth-child(2) .notice:has-text('scored as empty')").wait_for()
    chat.fill("#reply-2", "No.")
    assert flag() == "refused"
    chat.fill("#reply-2", "")
    assert flag() is None
