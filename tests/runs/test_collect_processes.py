"""What only a real process can show: signals, locks, file limits, locales and terminals."""

import contextlib
import os
import signal
import subprocess
import sys
import threading

import pytest
from support.commands import invoke
from support.loopback import HANG, Loopback

from pennybench.runs.folder import RunFolder

pty = pytest.importorskip("pty", reason="needs POSIX signals and terminals")
resource = pytest.importorskip("resource")


def arguments(server, out, command="run-provider"):
    suite = ["--track=worksheet", "--suite=quick", "--max-tasks=8", "--concurrency=2"]
    return [command, f"--out={out}", *suite, *server.flags("openai"), "--model=m", "--label=“Ours”"]


def start(server, out, env=(), command="run-provider", **options):
    return subprocess.Popen(
        [sys.executable, "-m", "pennybench", *arguments(server, out, command)],
        env=os.environ | server.env | dict(env),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
    )


def answers(out):
    return [capture.response for capture in RunFolder.open(out).captures().values()]


@pytest.mark.parametrize(("sent", "command"), [(signal.SIGKILL, "run-provider"), (signal.SIGINT, "run")])
def test_after_a_signal_only_the_calls_in_flight_are_repeated(tmp_path, sent, command):
    both_stuck = threading.Event()

    def respond(call):
        if call.number == 4:
            both_stuck.set()
        return HANG if call.number in (3, 4) else f"Answer {call.number}"

    def default_ctrl_c():  # a shell's background job would ignore it
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with (
        Loopback(respond) as server,
        start(server, tmp_path, (), command, preexec_fn=default_ctrl_c) as process,
    ):
        try:
            assert both_stuck.wait(60)
            second = invoke(*arguments(server, tmp_path))
        finally:
            process.send_signal(sent)
        assert (second.exit_code, "another process" in second.stderr) == (2, True)
        if sent == signal.SIGINT:
            assert any(b"Ctrl-C again" in line for line in process.stderr)
            process.send_signal(sent)
        said = process.communicate(timeout=60)[1].decode()
        if sent == signal.SIGINT:
            assert (process.returncode, "Interrupted" in said, "Traceback" in said) == (1, True, False)
        assert invoke(*arguments(server, tmp_path)).exit_code == 0
    assert len(server.calls) == 10
    assert sorted(answers(tmp_path)) == [f"Answer {n}" for n in (0, 1, 2, 5, 6, 7, 8, 9)]
    assert len(list((tmp_path / "captures").iterdir())) == 8


def test_a_write_that_fails_halfway_corrupts_nothing(tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))

    with Loopback(lambda call: "x" * 400_000 if call.number == 2 else "Fine.") as server:
        process = start(server, tmp_path, preexec_fn=small_disk)
        said = process.communicate(timeout=60)[1].decode()
        assert (process.returncode, "File too large" in said, "Traceback" in said) == (2, True, False)
        assert len(list((tmp_path / "captures").iterdir())) == len(answers(tmp_path)) == len(server.calls) - 1
        assert invoke(*arguments(server, tmp_path)).exit_code == 0
    assert (answers(tmp_path), len(server.calls)) == (["Fine."] * 8, 9)


def test_an_ascii_locale_on_a_terminal(tmp_path):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "TERM": "xterm", "COLUMNS": "100"}
    screen, terminal = pty.openpty()
    with (
        Loopback(lambda call: "“Save” 💰") as server,
        start(server, tmp_path, locale, stderr=terminal) as process,
    ):
        os.close(terminal)
        shown = b""
        with os.fdopen(screen, "rb", buffering=0) as reader, contextlib.suppress(OSError):
            while chunk := reader.read(4096):
                shown += chunk
    assert (process.returncode, answers(tmp_path)) == (0, ["“Save” 💰"] * 8)
    assert all(part in shown.decode() for part in ("━", "8/8", "0 errored, cost unknown"))
    assert RunFolder.open(tmp_path).manifest.contender.label == "“Ours”"
