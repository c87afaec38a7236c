"""Finds a track by its name, and imports it only then."""

from importlib import import_module
from pathlib import Path
from typing import Any

from pennybench.base.errors import InputError
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite
from pennybench.tracks.base import Track

TRACK_NAMES = ("advice", "errands", "calc", "worksheet")
DEFAULT_TRACK = "advice"


def track(name: str) -> Track[Any]:
    if name not in TRACK_NAMES:
        raise InputError(f"run.json: there is no track {name!r}. This release has {', '.join(TRACK_NAMES)}.")
    found: Track[Any] = import_module(f"pennybench.tracks.{name}.track").TRACK
    return found


def track_of(suite: Suite) -> Track[Any]:
    return track(suite.identity.track)


def suite_of(run: RunFolder) -> Suite:
    """The run's own suite, refused if it is no longer the one that was asked."""
    suite: Suite = track(run.manifest.suite.track).open_suite(run.suite_folder)
    if suite.identity.case_hash != run.manifest.suite.case_hash:
        raise InputError(
            f"{run.suite_folder}: its questions or data differ from those that run.json records. "
            "Restore the folder, or start a new run."
        )
    return suite


def import_treasurybench_run(source: Path, out: Path) -> RunFolder | None:
    """None if the folder is no such run."""
    from pennybench.tracks.advice.treasurybench.importing import import_run, is_treasurybench_run

    return import_run(source, out) if is_treasurybench_run(source) else None
