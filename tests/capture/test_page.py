import pytest
from support.capture_tab import paste, shows
from support.commands import invoke
from support.hand_run import QUESTIONS, serving, stored

from pennybench.runs.folder import RunFolder, locked

REPLY = "Yes.\n<img src=x onerror=alert(1)> It’s 28% of your pay."


@pytest.fixture(autouse=True)
def clipboard(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.on("dialog", lambda dialog: dialog.accept())


def test_a_household_is_set_up_and_asked_from_the_keyboard(page, run):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    with serving(run) as server:
        page.goto(server.url)
        with page.expect_download() as download:
            page.get_by_text("accounts/Joint café.csv").press("Enter")
        assert download.value.path().read_text() == "Date\n"
        page.get_by_label("Checking balance").fill("0")
        page.locator("td:text-is('Differs')").wait_for()
        assert "the product showed '0'" in invoke("capture-status", "--run", run).stdout
        page.get_by_label("Checking balance").fill("4198")
        page.locator("td:text-is('Agrees')").wait_for()

        page.keyboard.press("Control+Enter")
        page.keyboard.press("Alt+c")
        page.locator("#timer:has-text('Copied')").wait_for()
        assert page.evaluate("navigator.clipboard.readText()") == QUESTIONS["ana_rent"]
        paste(page, REPLY)
        page.keyboard.press("Control+Enter")
        assert page.inner_text("#question") == QUESTIONS["ana_cash"]
        paste(page, "I would move most of that cash into your savi")
        page.locator("#doubts:has-text('cut off')").wait_for()

        page.keyboard.press("Alt+m")
        page.get_by_label("The product's import failed").press("Space")
        page.locator("#progress:text-is('3 of 3 done')").wait_for()
        page.keyboard.press("Alt+m")
        page.get_by_label("Run notes").press_sequentially("Plan: a b")
        shows(page, "Saved")
        page.reload()
        page.locator("#verdict:text-is('Nothing is missing')").wait_for()
    timed, untimed, manifest = stored(run)["ana_rent"], stored(run)["ana_cash"], RunFolder.open(run).manifest
    assert (timed.response, untimed.latency_ms, manifest.notes) == (REPLY, None, "Plan: a b")
    assert timed.latency_ms > 0 and timed.captured_at
    assert [(one.task_id, one.reason) for one in manifest.exclusions] == [
        ("bo_debt", "The product's import failed")
    ]
    assert all(url.startswith(server.url) for url in requests)


def test_a_paste_outlives_a_stopped_server_a_reload_and_a_locked_run(page, run):
    with serving(run) as server:
        page.goto(f"{server.url}#answer/ana_rent")
        shows(page, "Saved")
    paste(page, REPLY)
    shows(page, "Not saved")
    assert "does not answer" in page.inner_text("#failure")
    with serving(run, server.server_port):
        with locked(run):
            page.reload()
            page.locator("#failure:has-text('another process')").wait_for()
            assert (page.input_value("#response"), stored(run)) == (REPLY, {})
        shows(page, "Saved")
    assert stored(run)["ana_rent"].response == REPLY
    assert page.is_hidden("#failure")


def test_a_second_tab_cannot_overwrite_the_first_unseen(page, run):
    with serving(run) as server:
        other = page.context.new_page()
        other.route("**/state", lambda route: route.abort())  # it must not catch up on gaining focus
        other.route("**/state", lambda route: route.continue_(), times=1)
        for tab in (page, other):
            tab.goto(f"{server.url}#answer/ana_rent")
            shows(tab, "Saved")
        page.fill("#response", "First.")
        shows(page, "Saved")
        other.fill("#response", "Second.")
        shows(other, "Not saved")
        assert other.inner_text("#conflict-stored") == stored(run)["ana_rent"].response == "First."
        other.click("#keep-mine")
        shows(other, "Saved")
    assert stored(run)["ana_rent"].response == "Second."
    assert "First." in (run / "replaced" / "acme.ana_rent.json").read_text(encoding="utf-8")


def test_a_warning_follows_to_the_next_question(page, run):
    with serving(run) as server:
        page.goto(f"{server.url}#answer/ana_rent")
        page.fill("#response", QUESTIONS["ana_rent"])
        page.keyboard.press("Control+Enter")
        shows(page, "Saved")
        assert "Previous answer: This is the question itself" in page.inner_text("#doubts")


def test_nothing_given_is_recorded_until_an_answer_comes(page, run):
    with serving(run) as server:
        page.goto(f"{server.url}#answer/bo_debt")
        page.select_option("#flag", "empty")
        shows(page, "Saved")
        assert stored(run)["bo_debt"].flag == "empty"
        page.fill("#response", "The Visa.")
        shows(page, "Saved")
    assert stored(run)["bo_debt"].flag is None
