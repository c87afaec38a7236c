"""Stopped servers, lost replies and second tabs, in a browser."""

import shutil

from support.capture_tab import in_both_boxes, paste, shows
from support.commands import invoke, pennybench
from support.hand_run import stored

from pennybench.runs.folder import RunFolder


@in_both_boxes
def test_two_tabs_each_keep_their_draft_while_the_server_is_down(page, desk, task, box):
    first, second = (desk.open(tab, f"answer/{task}") for tab in (page, page.context.new_page()))
    desk.stop()
    for tab, text in ((first, "First."), (second, "Second.")):
        tab.fill(box, text)
        shows(tab, "Not saved")
    desk.start()
    second.fill(box, "Second, saved.")
    shows(second, "Saved")
    first.reload()
    first.locator("#conflict").wait_for()
    assert first.input_value(box) == "First."
    first.click("#keep-stored")
    shows(first, "Saved")
    assert first.input_value(box) == desk.reply(task) == "Second, saved."
    assert "First." in desk.replaced_replies()


def test_a_new_tab_takes_up_the_drafts_of_closed_ones(page, desk):
    tabs = [desk.open(page.context.new_page(), "answer/ana_rent") for _ in range(2)]
    desk.stop()
    for tab, text in zip(tabs, ("First.", "Second."), strict=True):
        tab.fill("#response", text)
        shows(tab, "Not saved")
        tab.close()
    desk.start()
    page.goto(desk.url)
    page.locator("#conflict").wait_for()
    assert sorted(page.locator("#conflict pre").all_inner_texts()) == ["First.", "Second."]
    page.click("#keep-mine")
    shows(page, "Saved")
    assert sorted([desk.reply("ana_rent"), *desk.replaced_replies()]) == ["First.", "Second."]
    assert page.evaluate("localStorage.length") == 0


@in_both_boxes
def test_a_lost_reply_is_no_conflict(page, desk, task, box):
    def lose(route):
        route.fetch()
        route.abort()

    desk.open(page, f"answer/{task}")
    page.route("**/save", lose, times=1)
    page.fill(box, "Yes. ")
    shows(page, "Not saved")
    page.fill(box, "Yes. Go on.")
    shows(page, "Saved")
    assert desk.reply(task) == "Yes. Go on."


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


@in_both_boxes
def test_a_run_of_keystrokes_is_backed_up_once(page, desk, task, box):
    text = "Pay the Visa first, and then the car loan."
    desk.open(page, f"answer/{task}")
    paste(page, text)
    for key in ["ArrowLeft"] * 6 + ["Backspace"] * 15 + ["x", "Backspace", "y"]:
        page.keyboard.press(key)
    shows(page, "Saved")
    assert (desk.reply(task), desk.replaced_replies()) == ("Pay the Visa first, ay loan.", [text])
    paste(page, "QZ")  # pasted text is backed up again before it is erased
    page.keyboard.press("Backspace")
    shows(page, "Saved")
    assert sorted(desk.replaced_replies()) == [text, "Pay the Visa first, ayQZ loan."]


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
