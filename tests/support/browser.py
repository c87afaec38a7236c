"""Real Chromium for tests. Import both fixtures, `browser` and `page`."""

import shutil
from contextlib import contextmanager

import pytest

WINDOW = {"width": 1280, "height": 860}
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


# Playwright holds an event loop while it runs, so it must end before another module calls asyncio.run.
@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("Chromium is not on PATH, so the pages are not tested in a browser")
    api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    with api.sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@contextmanager
def new_tab(browser):
    """A tab in a fresh context, and the uncaught script errors of that context."""
    context = browser.new_context(viewport=WINDOW)
    context.set_default_timeout(15_000)
    errors = []
    context.on("weberror", lambda event: errors.append(str(event.error)))
    yield context.new_page(), errors
    context.close()


@pytest.fixture
def page(browser):
    """A fresh tab. An uncaught script error in its context fails the test."""
    with new_tab(browser) as (tab, errors):
        yield tab
    assert errors == []
