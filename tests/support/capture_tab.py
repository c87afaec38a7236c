"""A person at the capture page, on a small suite that has a plain question and a dialogue."""

import json
from contextlib import ExitStack
from dataclasses import replace

import pytest
from support.browser import WINDOW, new_tab
from support.hand_run import SmallSuite, serving, stored

FOLLOW_UP = "And what about the rest of it?"
# Runs a test on a question's box, and again on the first box of a dialogue.
in_both_boxes = pytest.mark.parametrize(
    ("task", "box"), [("ana_rent", "#response"), ("ana_cash", "#reply-1")]
)


class ChatSuite(SmallSuite):
    def cases(self, lane):
        rent, cash, debt = super().cases(lane)
        return [rent, replace(cash, follow_ups=[FOLLOW_UP]), debt]

    def households(self):
        return [replace(kit, name=f"{kit.name} McKay") for kit in super().households()]


class Desk:
    """The run, and a server that can be stopped and started again on its port."""

    def __init__(self, run):
        self.run, self._port, self._running = run, 0, ExitStack()

    def start(self):
        server = self._running.enter_context(serving(self.run, self._port, ChatSuite()))
        self._port, self.url = server.server_port, server.url

    def stop(self):
        self._running.close()

    def open(self, tab, step):
        tab.goto(f"{self.url}#{step}")
        shows(tab, "Saved")
        return tab

    def reply(self, task):
        return stored(self.run)[task].responses[0]

    def replaced(self):
        return [json.loads(path.read_bytes()) for path in sorted(self.run.glob("replaced/*"))]

    def replaced_replies(self):
        return [[*one.get("earlierResponses", ()), one["response"]][0] for one in self.replaced()]


@pytest.fixture(scope="module")
def shared_tab(browser):
    with new_tab(browser) as (tab, errors):
        tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
        tab.context.on("dialog", lambda dialog: dialog.accept())
        yield tab, errors


@pytest.fixture
def page(shared_tab):
    """Starting a tab takes longer than most tests. They share no drafts, since each has its own run."""
    tab, errors = shared_tab
    errors.clear()
    yield tab
    for other in tab.context.pages[1:]:
        other.close()
    tab.unroute_all()
    tab.set_viewport_size(WINDOW)
    assert errors == []


@pytest.fixture
def desk(run):
    desk = Desk(run)
    desk.start()
    yield desk
    desk.stop()


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def shows(page, saving):
    page.locator(f"#saving:text-is('{saving}')").wait_for()


def notice(page, words):
    found = page.locator(".notice:visible", has_text=words).first
    found.wait_for()
    return found
