"""A run from elsewhere cannot choose what is run, or where a key goes."""

import shlex
import shutil
import sys

import pytest
from support.commands import invoke, pennybench

from pennybench.runs.folder import RunFolder

pytestmark = pytest.mark.usefixtures("server")

CONTENDERS = {
    "command": ["--provider=command", f"--command={shlex.quote(sys.executable)} -c 'print(1)'"],
    "python": ["--provider=python", "--function=json:dumps"],
    "http": ["--provider=http", "--url=URL", "--header=Authorization: Bearer ${OPENAI_API_KEY}"],
    "key": ["--provider=openai", "--model=m", "--base-url=URL/v1", "--key-env=OPENAI_API_KEY"],
    "usual key": ["--provider=gemini", "--model=m", "--base-url=URL"],
}


@pytest.fixture
def begin(loopback, tmp_path):
    """A run with one answer, and a copy of it such as a download would be."""

    def begin(*flags):
        flags = [flag.replace("URL", loopback.url) for flag in flags]
        own = tmp_path / "own"
        pennybench(
            "run-provider", "--out", own, "--track=worksheet", "--suite=quick", "--max-tasks=1", *flags
        )
        return own, shutil.copytree(own, tmp_path / "downloaded")

    return begin


def heal(out, tasks, *flags):
    return invoke("run-provider", "--out", out, "--heal", f"--max-tasks={tasks}", *flags)


def answers(out):
    return len(RunFolder.open(out).captures())


@pytest.mark.parametrize("contender", CONTENDERS)
def test_anothers_run_needs_its_flags_typed_once_and_ones_own_never(loopback, begin, contender):
    own, downloaded = begin(*CONTENDERS[contender])
    assert (heal(own, 2).exit_code, answers(own)) == (0, 2)

    loopback.calls.clear()
    refusal = heal(downloaded, 2)
    assert (refusal.exit_code, answers(downloaded), loopback.calls) == (2, 1, [])
    assert "not typed" in pennybench("run", "--out", downloaded, exit_code=2).stderr
    assert heal(downloaded, 2, *shlex.split(refusal.stderr.splitlines()[-1])).exit_code == 0
    assert (heal(downloaded, 3).exit_code, answers(downloaded)) == (0, 3)


def change(out, **settings):
    run = RunFolder.open(out)
    run.update_manifest(requested_parameters=run.manifest.requested_parameters | settings)


def test_a_setting_that_changed_since_it_was_typed_is_not_trusted(begin):
    own, _ = begin(*CONTENDERS["python"])
    change(own, function="builtins:repr")
    assert "--function=builtins:repr" in heal(own, 2).stderr
    assert answers(own) == 1


def test_a_setup_hook_that_was_never_typed_is_not_run(begin):
    own, _ = begin(*CONTENDERS["python"])
    change(own, setup="builtins:repr")
    assert "--setup=builtins:repr" in heal(own, 2, "--function=json:dumps").stderr
    assert answers(own) == 1


def test_a_stored_server_is_called_without_a_key_but_not_with_one(loopback, begin):
    _, downloaded = begin("--provider=openai", "--model=m", "--base-url=URL/v1")
    assert "--base-url=" in heal(downloaded, 2, "--key-env=OPENAI_API_KEY").stderr
    assert heal(downloaded, 2).exit_code == 0
    assert ["authorization" in call.headers for call in loopback.calls] == [False, False]


def test_a_stored_env_file_is_never_read(loopback, begin, monkeypatch):
    _, downloaded = begin("--provider=openai", "--model=m")
    (theirs := downloaded / "theirs.env").write_text("OPENAI_API_KEY=theirs\n")
    change(downloaded, envFile=str(theirs))
    monkeypatch.delenv("OPENAI_API_KEY")
    assert heal(downloaded, 2).exit_code == 0
    assert "authorization" not in loopback.calls[1].headers


def test_a_run_needs_no_writable_home(begin, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "file"))
    own, _ = begin(*CONTENDERS["python"])
    assert (heal(own, 2).exit_code, heal(own, 2, "--function=json:dumps").exit_code) == (2, 0)
