"""The three ways to reach a product, and the example of each."""

import dataclasses
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from support.calling import ask, ask_all, caller_for
from support.loopback import Fault, in_turn

from pennybench.base.errors import InputError
from pennybench.providers.faults import CallFailed, RunStopped
from pennybench.providers.messages import Message, one_prompt

EXAMPLES = Path(__file__).parents[2] / "examples"
LEDGER = "Date,Merchant,Amount\n2026-05-01,Café,-4.50\n2026-05-02,Rent Co,-900\n2026-05-03,Café,-1000\n"
ASKED = one_prompt("secret_task", "", "Where? 💸", persona_id="a b", files={"transactions.csv": LEDGER})
ANSWER = "You asked “Where? 💸” Your largest payee is Café, at $1,004.50."


def program(code):
    return shlex.join([sys.executable, "-S", "-c", code])


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


def test_the_python_example():
    assert ask("python", ASKED, function=f"{EXAMPLES / 'assistant.py'}:answer").text == ANSWER


def test_what_a_function_prints_stays_out_of_the_results(tmp_path, capsys):
    (tmp_path / "chatty.py").write_text("print('Loading')\ndef answer(_):\n    print('Busy')\n    return 'A'")
    print(ask("python", ASKED, function=f"{tmp_path / 'chatty.py'}:answer").text)
    assert capsys.readouterr() == ("A\n", "Loading\nBusy\n")


def test_the_command_example_in_an_ascii_locale(monkeypatch):
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    command = shlex.join([sys.executable, str(EXAMPLES / "command.py")])
    assert ask("command", ASKED, command=command).text == ANSWER


def test_the_http_example(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("PRODUCT_TOKEN", "a-long-enough-secret")
    arguments = [sys.executable, EXAMPLES / "server.py", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        try:
            settings = {
                "url": process.stdout.readline().strip(),
                "request_template": json.loads((EXAMPLES / "request.json").read_text()),
                "answer_path": "reply.text",
            }
            header = ("Authorization: Bearer ${PRODUCT_TOKEN}",)
            assert ask("http", ASKED, header=header, **settings).text == ANSWER
            with pytest.raises(RunStopped, match="key was refused"):
                ask("http", ASKED, **settings)
        finally:
            process.kill()


def test_a_retry_repeats_the_payload_and_the_idempotency_key(server):
    server.responder = in_turn(Fault(504), "Fine.")
    assert ask("http", ASKED, url=server.url + "/{{personaId}}").text == "Fine."
    ask("http", dataclasses.replace(ASKED, conversation_id="another"), url=server.url)
    first, retry, other = server.calls
    assert (retry.path, retry.body) == ("/a%20b", ASKED.for_product())
    assert "secret_task" not in json.dumps(retry.body)
    assert first.headers["idempotency-key"] == retry.headers["idempotency-key"] == retry.body["requestId"]
    assert other.headers["idempotency-key"] != retry.body["requestId"]


def test_every_key_of_the_payload_is_a_placeholder(server):
    bank = {"url": "http://127.0.0.1/b", "mcpUrl": "http://127.0.0.1/b/mcp"}
    request = dataclasses.replace(ASKED, conversation_id="c 1", variant=2, bank=bank)
    payload = request.for_product()
    del payload["question"]
    template = {name: "{{" + name + "}}" for name in [*payload, "bankUrl", "bankMcpUrl"]}
    caller = caller_for(
        "http", url=server.url + "/{{conversationId}}/{{variant}}", request_template=template, concurrency=1
    )
    ask_all(caller, [request, ASKED])
    with_bank, without = server.calls
    assert with_bank.path == "/c%201/2"
    assert with_bank.body == {**payload, "bankUrl": bank["url"], "bankMcpUrl": bank["mcpUrl"]}
    assert (without.body["bank"], without.body["bankUrl"]) == (None, None)


def test_a_question_cannot_change_the_body(server):
    question = '", "admin": true, "x": "{{files}} \\'
    template = {"turns": [{"text": "Q: {{ question }}"}]}
    ask(
        "http",
        dataclasses.replace(ASKED, messages=[Message("user", question)]),
        url=server.url,
        request_template=template,
    )
    assert server.calls[0].body == {"turns": [{"text": f"Q: {question}"}]}


@pytest.mark.parametrize(
    ("body", "path"), [({"a": [{"b": "Yes"}]}, "a.0.b"), ({"a": [{"b": "Yes"}]}, "$.a[0].b"), (b"Yes", ".")]
)
def test_answer_paths(server, body, path):
    server.responder = lambda call: Fault(200, body=body)
    assert ask("http", ASKED, url=server.url, answer_path=path).text == "Yes"


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (Fault(200, body={"error": "Traceback"}), "has no answer. It has error"),
        (Fault(200, body={"answer": 5}), "is not text"),
        (Fault(200, body=b"<html>"), "not JSON"),
        (Fault(400, "Nope", "content_filter"), "HTTP 400"),
    ],
)
def test_a_reply_without_an_answer_is_an_error(server, fault, words):
    server.responder = lambda call: fault
    with pytest.raises(CallFailed, match=words):
        ask("http", ASKED, url=server.url)


def test_replies_past_the_size_limit(server, monkeypatch):
    for module in ("http_product", "command_product"):
        monkeypatch.setattr(f"pennybench.providers.{module}.MAX_FILE_BYTES", 1000)
    server.responder = lambda call: "x" * 2000
    with pytest.raises(CallFailed, match="larger than the limit"):
        ask("http", ASKED, url=server.url)
    with pytest.raises(CallFailed, match="larger than the limit"):
        ask("command", ASKED, command=program("import time; print('x' * 2000, flush=True); time.sleep(60)"))


def test_a_command_has_no_shell():
    command = program("import sys; print(sys.argv[1:])") + " $HOME ; true"
    assert ask("command", ASKED, command=command).text == "['$HOME', ';', 'true']"


def test_a_command_that_fails_delivers_nothing():
    with pytest.raises(CallFailed, match=r"status 1\. no database"):
        ask("command", ASKED, command=program("import sys; print('half'); sys.exit('no database')"))


def test_a_command_that_hangs_is_ended(monkeypatch):
    groups, kill = [], os.killpg
    monkeypatch.setattr(os, "killpg", lambda group, signal: (groups.append(group), kill(group, signal)))
    with pytest.raises(CallFailed, match="Timed out"):
        ask("command", ASKED, command=program("import time; time.sleep(60)"), timeout_ms=200, retries=0)
    with pytest.raises(ProcessLookupError):
        os.kill(groups[0], 0)


FUNCTIONS = """
import sys, time
async def later(request): return request["personaId"]
def crash(request): raise KeyError("gone")
def leave(request): sys.exit(3)
def nothing(request): pass
def hang(request): time.sleep(60)
"""


@pytest.fixture
def functions(tmp_path, monkeypatch):
    (tmp_path / "own_product.py").write_text(FUNCTIONS)
    monkeypatch.chdir(tmp_path)


def test_an_async_function_in_the_working_folder(functions):
    assert ask("python", ASKED, function="own_product:later").text == "a b"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("crash", "raised KeyError"),
        ("leave", "raised SystemExit"),
        ("nothing", "NoneType"),
        ("hang", "Timed out"),
    ],
)
def test_a_function_that_fails_delivers_nothing(functions, name, words):
    timeout_ms = 30 if name == "hang" else 60_000
    with pytest.raises(CallFailed, match=words):
        ask("python", ASKED, function=f"own_product:{name}", timeout_ms=timeout_ms, retries=0)


@pytest.mark.parametrize(
    ("provider", "settings", "words"),
    [
        ("python", {"function": "answer"}, "module:function"),
        ("python", {"function": "no_such_module:answer"}, "cannot be loaded"),
        ("command", {"command": "no-such-program x"}, "no program no-such-program"),
        ("command", {"command": "echo 'x"}, "quotes"),
        ("http", {"request_template": {"q": "{{rubric}}"}}, "{{rubric}} is unknown"),
        ("http", {"request_template": {"q": "hello"}}, "never asks the question"),
        ("http", {"header": ("X-Key: ${NOT_SET_ANYWHERE}",)}, "set NOT_SET_ANYWHERE"),
        ("http", {"header": ("just a token",)}, "write it like"),
        ("http", {"setup": "load.py:load"}, "not a URL"),
        ("http", {"setup": "http://127.0.0.1/{{question}}"}, "--setup: {{question}} is unknown"),
        ("python", {"function": "json:dumps", "setup": "load"}, "--setup: write"),
        ("command", {"command": "echo", "setup": "no-such-program"}, "--setup: no program"),
    ],
)
def test_bad_settings_are_refused_before_any_call(server, provider, settings, words):
    with pytest.raises(InputError, match=words):
        caller_for(provider, **settings, **({"url": server.url} if provider == "http" else {}))
