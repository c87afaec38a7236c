"""Real signals. `test_collect_processes.py` has a second Ctrl-C and a kill in a process of their own."""

import os
import signal
import subprocess
import sys
import threading

import pytest
from support.commands import invoke
from support.judging import GOOD, make_run, verdicts
from support.loopback import HANG, Fault

from pennybench.base.records import to_json
from pennybench.pipeline import event_loop
from pennybench.runs.folder import RunFolder

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")

SUITE = ("--track=worksheet", "--suite=quick", "--max-tasks=8", "--concurrency=3")
WAIT = 30  # seconds, and only if a test is failing


@pytest.fixture
def press(monkeypatch):
    """Sends Ctrl-C to this process from a server's thread, and waits until the run has heard the first."""
    heard, announce = threading.Event(), event_loop.announce
    monkeypatch.setattr(event_loop, "announce", lambda message: (announce(message), heard.set()))

    def send():
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        assert heard.wait(WAIT)

    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
    yield send
    assert signal.signal(signal.SIGINT, earlier) is signal.default_int_handler


def held_until(action, numbers, reply):
    """A responder that runs `action` once all of these calls are in flight."""
    together = threading.Barrier(len(numbers), action, WAIT)

    def respond(call):
        if call.number in numbers:
            together.wait()
        return reply(call)

    return respond


def answers(out):
    return sorted(capture.response for capture in RunFolder.open(out).captures().values())


@pytest.mark.parametrize("provider", ["openai", "gemini", "anthropic"])
def test_the_first_lets_the_calls_in_flight_finish(loopback, press, tmp_path, provider):
    command = ("run-provider", f"--out={tmp_path}", *SUITE, f"--provider={provider}", "--model=m")
    loopback.responder = held_until(press, (1, 2, 3), lambda call: f"Answer {call.number}")
    result = invoke(*command)
    assert (result.exit_code, "Press Ctrl-C again" in result.stderr) == (1, True)
    assert (answers(tmp_path), len(loopback.calls)) == ([f"Answer {n}" for n in range(4)], 4)
    assert (invoke(*command).exit_code, len(loopback.calls), len(answers(tmp_path))) == (0, 8, 8)


def test_the_second_stops_at_once(loopback, press, tmp_path):
    loopback.responder = held_until(
        lambda: (press(), press()), (1, 2, 3), lambda call: HANG if call.number else "Fine."
    )
    result = invoke("run-provider", f"--out={tmp_path}", *SUITE, "--provider=openai", "--model=m")
    assert (result.exit_code, answers(tmp_path), RunFolder.open(tmp_path).errors()) == (1, ["Fine."], {})


def test_a_judgment_and_an_answer_in_flight_are_both_kept(loopback, press, tmp_path):
    out, suite = tmp_path / "run", make_run(tmp_path / "source", {}).path / "suite"
    flags = (
        "--provider=openai",
        "--model=m",
        "--judge-provider=openai",
        "--judge-model=j",
        "--concurrency=1",
    )
    command = ("run", f"--out={out}", f"--suite={suite}", "--repeats=2", *flags)
    loopback.responder = held_until(press, (3, 4), lambda call: to_json(verdicts()) if call.schema else GOOD)
    assert invoke(*command).exit_code == 1
    assert (len(answers(out)), len(list(out.glob("judgments/*/*.json"))), len(loopback.calls)) == (3, 2, 5)
    assert (invoke(*command).exit_code, len(loopback.calls)) == (0, 8)


def test_the_first_ends_the_wait_for_a_rate_limit(loopback, press, tmp_path, monkeypatch):
    # The pause is announced just after it starts.
    monkeypatch.setattr("pennybench.providers.caller.announce", lambda _: signal.raise_signal(signal.SIGINT))
    loopback.responder = lambda call: Fault(429, headers={"Retry-After": "250"})
    result = invoke("run-provider", f"--out={tmp_path}", *SUITE, "--provider=openai", "--model=m")
    assert (result.exit_code, "Interrupted" in result.stderr, len(loopback.calls)) == (1, True, 1)


def test_a_product_that_blocks_the_event_loop_can_be_stopped(tmp_path):
    (product := tmp_path / "stuck.py").write_text(
        "import signal, time\n"
        "async def answer(request):\n"
        "    signal.raise_signal(signal.SIGINT)\n"
        "    time.sleep(0.6)\n"
        "    signal.raise_signal(signal.SIGINT)\n"
        "    time.sleep(600)\n"
    )
    flags = (f"--out={tmp_path / 'run'}", *SUITE, "--provider=python", f"--function={product}:answer")
    ended = subprocess.run(
        [sys.executable, "-m", "pennybench", "run-provider", *flags],
        capture_output=True,
        text=True,
        timeout=WAIT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (ended.returncode, "Interrupted" in ended.stderr) == (1, True)
    assert "Traceback" not in ended.stderr
