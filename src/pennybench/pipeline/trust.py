"""Which settings of a run this user typed.

Anyone can write a `run.json`, so it must not decide alone what is run, or where a key is sent. The record of
what was typed lies outside the run folder, where a download cannot put one.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pennybench.base.records import content_hash

_GUARDED = ("command", "function", "url", "setup", "header", "base_url", "key_env")


def remember(folder: Path, settings: Mapping[str, Any]) -> None:
    # Without a home to write to, the flags must be typed again, and nothing else is lost.
    with suppress(OSError, RuntimeError):
        if guarded := _guarded(settings):
            mark = _mark(folder, guarded)
            mark.parent.mkdir(parents=True, exist_ok=True)
            mark.touch()


def never_typed(folder: Path, stored: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """The stored settings that need the user's word, and have had it neither now nor before."""
    with suppress(OSError, RuntimeError):
        if _mark(folder, _guarded(stored)).exists():
            return {}
    return {name: value for name, value in _guarded({**stored, **given}).items() if name not in given}


def _guarded(settings: Mapping[str, Any]) -> dict[str, Any]:
    if settings.get("provider") == "openai" and not settings.get("key_env"):
        return {}  # a compatible server is sent no key
    return {name: settings[name] for name in _GUARDED if settings.get(name)}


def _mark(folder: Path, guarded: Mapping[str, Any]) -> Path:
    state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
    return state / "pennybench" / "typed" / content_hash(str(folder.resolve()), guarded)
