"""Finds a track by its name. Each `<track>/track.py` supplies the three names of `Track`."""

from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from pennybench.base.errors import InputError
from pennybench.base.files import read_json
from pennybench.base.records import parse
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import require_known_format
from pennybench.runs.results import ROWS_FILE, SCORECARD_FILE, Results, Row, Scorecard
from pennybench.runs.suite import Suite


class Track(Protocol):
    Row: type[Row]

    def load_suite(self, name: str | None, variant: int) -> Suite:
        """Resolve a bundled suite or a path. None is the track's default."""

    def open_suite(self, folder: Path) -> Suite:
        """Read what `Suite.save` wrote. Its identity is computed from the content."""


def track(name: str) -> Track:
    return cast(Track, import_module(f"pennybench.tracks.{name}.track"))


def suite_of(run: RunFolder) -> Suite:
    """The run's own suite, refused if it is no longer the one that was asked."""
    suite = track(run.manifest.suite.track).open_suite(run.suite_folder)
    if suite.identity.case_hash != run.manifest.suite.case_hash:
        raise InputError(
            f"{run.suite_folder}: its questions or data differ from those that run.json records. "
            "Restore the folder, or start a new run."
        )
    return suite


def read_scorecard(folder: Path) -> Scorecard | None:
    path = folder / SCORECARD_FILE
    if not path.is_file():
        return None
    card = read_json(path)
    require_known_format(card, path)
    return parse(Scorecard, card, path)


def read_results(run: RunFolder, folder: Path | None = None) -> Results | None:
    """Stored results, or None if there are none. They may no longer follow from the evidence."""
    folder = folder or run.results_folder
    card, rows_file = read_scorecard(folder), folder / ROWS_FILE
    if card is None:
        return None
    row_type = track(run.manifest.suite.track).Row
    if not isinstance(stored := read_json(rows_file), list):
        raise InputError(f"{rows_file}: not a list of rows. Run score-run again.")
    rows = [parse(row_type, row, rows_file) for row in stored]
    return Results(card, rows)
