"""A three-question suite, and a run of it that is captured by hand."""

import threading
from contextlib import contextmanager

import pytest
from support.commands import invoke

from pennybench.runs.episodes import Case
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import SuiteIdentity
from pennybench.runs.suite import HouseholdKit, Suite
from pennybench.serve.capture.page import CapturePage
from pennybench.serve.capture.server import CaptureServer

QUESTIONS = {
    "ana_rent": "Can I afford €2,000 of rent?",
    "ana_cash": "=Is my cash <b>idle</b>?",
    "bo_debt": "Which card do I pay first?",
}
LEDGER = "Date,Amount\n" + "2026-05-01,-4.50\n" * 2_000
REFERENCE = "The reference answer, which no person capturing may see."


class SmallSuite(Suite):
    identity = SuiteIdentity(track="advice", name="small", case_hash="abc", template_version="1")

    def cases(self, lane):
        prefix = LEDGER if lane == "full_context_baseline" else ""
        return [
            Case(task, task.split("_")[0], "cash", text, prefix, text) for task, text in QUESTIONS.items()
        ]

    def households(self):
        files = {"transactions.csv": LEDGER, "accounts/Joint café.csv": "Date\n"}
        totals = [("Checking balance", "$4,197.71")]
        return [HouseholdKit(name, name.title(), files, ["I rent."], totals) for name in ("ana", "bo")]

    def reference(self, task_id):
        return REFERENCE

    def save(self, folder):
        folder.mkdir()


def stored(path):
    return {str(slot): capture for slot, capture in RunFolder.open(path).captures().items()}


@pytest.fixture
def run(tmp_path, monkeypatch):
    for name in ("chosen_suite", "suite_to_continue", "suite_of"):
        monkeypatch.setattr(f"pennybench.cli.capture.{name}", lambda *_: SmallSuite())
    monkeypatch.setattr("pennybench.tracks.advice.track.AdviceTrack.require_sound", lambda *_: None)
    path = tmp_path / "run"
    assert invoke("make-capture-templates", f"--out={path}", "--provider=acme").exit_code == 0
    return path


@contextmanager
def serving(path, port=0, suite=None):
    with CaptureServer(CapturePage(RunFolder.open(path), suite or SmallSuite()), port) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
