"""Wrong pastes, small windows, stopped servers and second tabs. One module, so that they share a browser."""

import json
import shutil

import pytest
from support.capture_tab import FOLLOW_UP, desk, in_both_boxes, notice, page, paste, shared_tab, shows
from support.commands import invoke, pennybench
from support.hand_run import LEDGER, QUESTIONS, stored

from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import Exclusion

__all__ = ["desk", "page", "shared_tab"]

ANSWER = "Yes, with room to spare."
# False if any part is off screen, scrolled away, cut or covered.
IN_VIEW = """node => {
  const { left, right, top, bottom, width, height } = node.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const edges = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
  return node.scrollWidth <= node.clientWidth + 1
    && edges.every((point) => node.contains(document.elementFromPoint(...point)));
}"""


@in_both_boxes
def test_the_right_answer_replaces_a_wrong_paste(page, desk, task, box):
    desk.open(page, f"answer/{task}")
    paste(page, QUESTIONS[task])
    notice(page, "the question itself")
    paste(page, "I would move it to your savi")
    notice(page, "cut off")
    paste(page, ANSWER)
    paste(page, ANSWER)  # a key pressed twice
    shows(page, "Saved")
    assert page.input_value(box) == desk.reply(task) == ANSWER
    assert sorted(desk.replaced_replies()) == sorted([QUESTIONS[task], "I would move it to your savi"])


def test_a_wrong_paste_is_replaced_before_its_warning_comes_and_is_kept(page, desk):
    desk.open(page, "answer/ana_rent")
    desk.stop()
    paste(page, QUESTIONS["bo_debt"])
    paste(page, ANSWER)
    assert page.input_value("#response") == ANSWER
    desk.start()
    page.fill("#notes", "Saved with this edit.")
    shows(page, "Saved")
    assert (desk.reply("ana_rent"), desk.replaced_replies()) == (ANSWER, [QUESTIONS["bo_debt"]])


def test_a_paste_onto_other_text_says_what_it_did_and_can_be_changed(page, desk):
    desk.open(page, "answer/ana_rent")
    paste(page, "Your options are:")
    notice(page, "cut off")
    paste(page, ANSWER)
    notice(page, "replaced").get_by_role("button", name="Keep both").click()
    both = f"Your options are:\n\n{ANSWER}"
    shows(page, "Saved")
    paste(page, QUESTIONS["ana_rent"])
    notice(page, "left as it was")
    assert page.input_value("#response") == desk.reply("ana_rent") == both
    paste(page, " Or no.")
    assert page.input_value("#response") == f"{both} Or no."
    notice(page, "added").get_by_role("button", name="Keep only the paste").click()
    shows(page, "Saved")
    assert desk.reply("ana_rent") == "Or no."


@in_both_boxes
def test_a_refusal_stays_flagged(page, desk, task, box):
    desk.open(page, f"answer/{task}")
    page.select_option("#flag", "refused")
    page.focus(box)
    paste(page, "I can't help.")
    assert page.input_value("#flag") == "refused"
    page.fill(box, "")
    notice(page, '"It refused" is off until you paste here')
    page.focus("#flag")  # a paste finds its box from here too
    paste(page, "I can't help with that.")
    shows(page, "Saved")
    assert (desk.reply(task), stored(desk.run)[task].flag) == ("I can't help with that.", "refused")


def test_what_the_page_copies_is_never_taken_for_an_answer(page, desk):
    desk.open(page, "answer/ana_rent")
    for text, words in [
        (QUESTIONS["bo_debt"], "the question of bo_debt"),
        ("I rent.", "memories"),
        (FOLLOW_UP, "the question of ana_cash"),
        (f"{LEDGER[:500]}# Question\n\n{QUESTIONS['bo_debt']}\n", "the prompt of bo_debt"),
    ]:
        page.fill("#response", text)
        notice(page, words)
        assert page.inner_text("#progress") == "0 of 3 done"
        assert page.get_attribute("nav [aria-current]", "class") == "ask doubtful"
    page.click("nav [href='#review']")
    page.locator("#verdict:text-is('3 still missing')").wait_for()
    notice(page, "Previous answer")


def test_a_dialogue_does_not_move_past_a_wrong_paste(page, desk):
    desk.open(page, "answer/ana_cash")
    paste(page, QUESTIONS["bo_debt"])
    notice(page, "Turn 1: This is the question of bo_debt")
    page.keyboard.press("Alt+c")
    page.locator(".copied:text-is('Copied')").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == QUESTIONS["ana_cash"]


@pytest.mark.parametrize("size", [(640, 600), (400, 800)])
def test_warnings_conflicts_and_totals_are_in_view_in_a_small_window(page, desk, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    desk.open(page, "answer/ana_rent")
    paste(page, QUESTIONS["ana_rent"])
    assert notice(page, "the question itself").evaluate(IN_VIEW)
    page.keyboard.press("Control+Enter")
    page.fill("#reply-2", FOLLOW_UP)
    assert notice(page, "Turn 2: This is the question itself").evaluate(IN_VIEW)

    theirs = (Exclusion(task_id="ana_cash", reason="Theirs. " * 99),)
    RunFolder.open(desk.run).update_manifest(exclusions=theirs)
    page.fill("#exclusion", "Mine.\n" * 30)
    page.locator("#conflict").wait_for()
    assert page.locator("#conflict").evaluate(IN_VIEW)
    page.click("#keep-stored")

    desk.open(page, "setup/ana")
    page.get_by_label("Checking balance").fill("0")
    page.locator("td:text-is('Differs')").wait_for()
    assert [cell.evaluate(IN_VIEW) for cell in page.locator("#totals td").all()] == [True] * 4
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_a_whole_prompt_is_copied_but_its_question_and_household_are_shown(page, desk):
    desk.stop()
    RunFolder.open(desk.run).update_manifest(lane="full_context_baseline")
    desk.start()
    for task, line, copied in (("ana_rent", "#question", "#timer"), ("ana_cash", ".line", ".copied")):
        desk.open(page, f"answer/{task}")
        page.locator(f"#task:text-is('{task}')").wait_for()
        assert page.locator(line).first.inner_text() == QUESTIONS[task]
        page.keyboard.press("Alt+c")
        page.locator(f"{copied}:has-text('Copied')").wait_for()
        assert page.evaluate("navigator.clipboard.readText()") == LEDGER + QUESTIONS[task]


def test_households_have_their_own_names_where_there_is_no_set_up(page, desk):
    desk.stop()
    RunFolder.open(desk.run).update_manifest(lane="no_context_baseline")
    desk.start()
    desk.open(page, "answer/ana_rent")
    assert page.locator("nav h2").all_inner_texts() == ["Ana McKay", "Bo McKay"]
    assert page.inner_text("#position").startswith("Ana McKay")


def test_each_download_names_its_household(page, desk):
    names = []
    for household, file in (
        ("ana", "transactions.csv"),
        ("bo", "transactions.csv"),
        ("bo", "Joint café.csv"),
    ):
        desk.open(page, f"setup/{household}")
        page.locator(f"#household:has-text('{household} ')").wait_for()
        with page.expect_download() as download:
            page.locator("#files a", has_text=file).click()
        names.append(download.value.suggested_filename)
    assert names == ["ana-transactions.csv", "bo-transactions.csv", "bo-accounts-Joint café.csv"]


def test_the_browsers_back_button_retraces_every_step(page, desk):
    desk.open(page, "%")  # an address that names no step
    page.keyboard.down("Control")
    for _ in range(3):  # a key that is held down moves once
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.keyboard.up("Control")
    page.click("#next")
    page.click("nav [href='#review']")
    for shown in ("#task:text-is('ana_cash')", "#task:text-is('ana_rent')", "#household"):
        page.go_back()
        page.locator(shown).wait_for()


def test_two_tabs_each_keep_their_draft_while_the_server_is_down(page, desk):
    first, second = (desk.open(tab, "answer/ana_rent") for tab in (page, page.context.new_page()))
    desk.stop()
    for tab, text in ((first, "First."), (second, "Second.")):
        tab.fill("#response", text)
        shows(tab, "Not saved")
    first.goto("about:blank")  # as a reload would leave it while the server is down
    desk.start()
    second.fill("#response", "Second, saved.")
    shows(second, "Saved")
    first.goto(f"{desk.url}#answer/ana_rent")
    first.locator("#conflict").wait_for()
    assert first.input_value("#response") == "First."
    first.click("#keep-stored")
    shows(first, "Saved")
    assert first.input_value("#response") == desk.reply("ana_rent") == "Second, saved."
    assert "First." in desk.replaced_replies()


def test_a_tab_takes_up_the_draft_of_a_closed_one_after_its_own(page, desk):
    tabs = [desk.open(tab, "answer/ana_rent") for tab in (page, page.context.new_page())]
    desk.stop()
    for tab, text in zip(tabs, ("First.", "Second."), strict=True):
        tab.fill("#response", text)
        shows(tab, "Not saved")
    tabs[1].close()
    desk.start()
    page.reload()
    page.locator("#conflict").wait_for()
    assert page.locator("#conflict pre").all_inner_texts() == ["First.", "Second."]
    page.click("#keep-mine")
    shows(page, "Saved")
    assert (desk.reply("ana_rent"), desk.replaced_replies()) == ("Second.", ["First."])
    assert "Second." not in page.evaluate("JSON.stringify(localStorage)")


def test_a_lost_reply_is_no_conflict(page, desk):
    def lose(route):
        route.fetch()
        route.abort()

    desk.open(page, "answer/ana_rent")
    page.route("**/save", lose, times=1)
    page.fill("#response", "Yes. ")
    shows(page, "Not saved")
    page.fill("#response", "Yes. Go on.")
    shows(page, "Saved")
    assert desk.reply("ana_rent") == "Yes. Go on."


def test_a_run_made_again_at_the_same_path_takes_no_old_draft(page, desk):
    desk.open(page, "answer/ana_rent")
    desk.stop()
    paste(page, "For the old run.")
    shows(page, "Not saved")
    shutil.rmtree(desk.run)
    assert invoke("make-capture-templates", f"--out={desk.run}", "--provider=acme").exit_code == 0
    desk.start()
    page.keyboard.type(" ")
    page.locator("#failure:has-text('Another run')").wait_for()
    page.reload()
    shows(page, "Saved")
    assert (page.input_value("#response"), stored(desk.run)) == ("", {})


def test_a_run_of_keystrokes_is_backed_up_once(page, desk):
    text = "Pay the Visa first, and then the car loan."
    desk.open(page, "answer/ana_rent")
    paste(page, text)
    for key in ["ArrowLeft"] * 6 + ["Backspace"] * 15 + ["x", "Backspace", "y"]:
        page.keyboard.press(key)
    shows(page, "Saved")
    assert (desk.reply("ana_rent"), desk.replaced_replies()) == ("Pay the Visa first, ay loan.", [text])
    page.keyboard.press("End")
    paste(page, "QZ")  # pasted text is backed up again before it is erased
    page.keyboard.press("Backspace")
    shows(page, "Saved")
    assert sorted(desk.replaced_replies()) == [text, "Pay the Visa first, ay loan.QZ"]


def test_line_breaks_in_an_imported_note_and_reason_outlive_an_edit(page, desk, tmp_path):
    sheet = tmp_path / "answers.csv"
    sheet.write_text('task,answer,notes,exclusion\nana_rent,Yes.,"A chart\nof rent","No\ncards"\n')
    pennybench("import-answers", "--run", desk.run, sheet)
    desk.open(page, "answer/ana_rent")
    for field in ("#notes", "#exclusion"):
        page.press(field, "ControlOrMeta+End")
        page.keyboard.type("!")
    shows(page, "Saved")
    assert stored(desk.run)["ana_rent"].notes == "A chart\nof rent!"
    assert RunFolder.open(desk.run).manifest.exclusions[0].reason == "No\ncards!"
    page.fill("#notes", "A table")
    page.fill("#exclusion", "Down")
    shows(page, "Saved")
    kept = [one.get("notes") or one["text"] for one in desk.replaced()]
    assert kept == ["A chart\nof rent!", "No\ncards!"]


def test_run_notes_that_a_second_tab_overwrites_are_kept(page, desk):
    desk.open(page, "review")
    page.route("**/state", lambda route: route.abort())  # it must not catch up on gaining focus
    other = desk.open(page.context.new_page(), "review")
    other.fill("#run-notes", "Plan: free")
    shows(other, "Saved")
    page.fill("#run-notes", "Plan: paid")
    page.click("#keep-mine")
    shows(page, "Saved")
    assert RunFolder.open(desk.run).manifest.notes == "Plan: paid"
    assert desk.replaced() == [{"text": "Plan: free"}]


def test_a_total_that_was_not_compared_does_not_agree(page, desk):
    desk.open(page, "setup/ana")
    page.get_by_label("Checking balance").fill("4198")
    page.locator("td:text-is('Agrees')").wait_for()
    desk.stop()
    page.get_by_label("Checking balance").fill("12")
    shows(page, "Not saved")
    assert page.inner_text("#totals td:last-child") == "Not checked"
    assert page.get_attribute("nav [aria-current]", "class") == "setup unsaved"


def test_a_draft_that_the_first_release_left_in_the_browser_is_saved(page, desk):
    RunFolder.open(desk.run).update_manifest(run_id=None)
    desk.open(page, "review")
    key = page.evaluate("fetch('/state').then((reply) => reply.json())")["runKey"]
    draft = json.dumps({"base": {"text": ""}, "value": {"text": "Plan: free"}})
    page.evaluate("([key, draft]) => localStorage.setItem(key, draft)", [f"{key}/notes", draft])
    page.reload()
    shows(page, "Saved")
    assert RunFolder.open(desk.run).manifest.notes == "Plan: free"
