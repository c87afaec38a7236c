"""`--setup`, the hook that gives a product each household once."""

import json
import shlex
import time

import pytest
from support.calling import ask_all, caller_for
from support.loopback import HANG, Fault

from pennybench.providers.connection import Connection
from pennybench.providers.credentials import public_settings
from pennybench.providers.messages import one_prompt

FILES = {"a.csv": "1"}


def questions(*households):
    return [one_prompt("t", "", "Why?", persona_id=name, variant=2, files=FILES) for name in households]


def product(server, **settings):
    return caller_for("http", url=server.url + "/ask", setup=server.url + "/load/{{personaId}}", **settings)


def test_it_runs_once_for_each_household_and_before_its_questions(server):
    def respond(call):
        if call.path == "/ask":
            return "Fine."
        time.sleep(0.3)
        return Fault(200, body=b"Ignored")

    server.responder = respond
    started = time.monotonic()
    replies = ask_all(product(server), questions(*"ababab"))
    assert all(reply.latency_ms < 1000 * (time.monotonic() - started - 0.29) for reply in replies)
    for name in "ab":
        load, *asked = (call for call in server.calls if call.body["personaId"] == name)
        assert (load.path, load.body) == (f"/load/{name}", {"personaId": name, "variant": 2, "files": FILES})
        assert [(call.path, call.body["files"]) for call in asked] == [("/ask", {})] * 3
        assert all(call.at - load.at >= 0.3 for call in asked)


def test_it_keeps_to_the_concurrency_and_needs_a_household(server):
    server.latency = 0.01
    ask_all(product(server, concurrency=1), questions("a", "b", ""))
    assert sorted(call.path for call in server.calls) == ["/ask"] * 3 + ["/load/a", "/load/b"]
    assert max(call.in_flight for call in server.calls) == 1


@pytest.mark.parametrize("status", [503, 404])
def test_a_failure_errors_only_that_household(server, status):
    server.responder = lambda call: Fault(status) if call.path == "/load/a" else "Fine."
    *failed, reply = ask_all(product(server), questions(*"aaab"))
    assert all("--setup failed for a." in str(one) and f"HTTP {status}" in str(one) for one in failed)
    assert reply.text == "Fine."
    assert [call.path for call in server.calls if call.body["personaId"] == "a"] == ["/load/a"]


def test_a_hook_that_hangs(server):
    server.responder = lambda call: HANG
    (failure,) = ask_all(product(server, timeout_ms=40), questions("a"))
    assert str(failure).startswith("Not asked, since --setup failed for a. Timed out")


def test_a_function(tmp_path, monkeypatch):
    (tmp_path / "loading.py").write_text(
        "loaded = []\n"
        "async def load(household): loaded.append(household['files'])\n"
        "def answer(request): return repr([loaded, request['files']])\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    caller = caller_for("python", function="loading:answer", setup="loading:load")
    assert {reply.text for reply in ask_all(caller, questions(*"aa"))} == {repr([[FILES], {}])}


def test_a_command(tmp_path):
    store = shlex.quote(str(tmp_path / "store"))
    caller = caller_for("command", command=f"cat {store}", setup=f"tee -a {store}")
    for reply in ask_all(caller, questions(*"aa")):
        assert json.loads(reply.text) == {"personaId": "a", "variant": 2, "files": FILES}


@pytest.mark.parametrize(
    "settings",
    [
        {"provider": "command", "command": "echo", "setup": "echo --token s3cret"},
        {"provider": "http", "url": "http://127.0.0.1", "setup": "http://127.0.0.1/load?key=s3cret"},
    ],
)
def test_its_secrets_are_neither_stored_nor_shown(settings):
    assert public_settings(Connection(**settings))["setup"] == settings["setup"].replace("s3cret", "[hidden]")
    assert caller_for(**settings).access.redact("Bad s3cret") == "Bad [hidden]"
