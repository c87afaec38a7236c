"""Copies of what a release wrote, for a test to change."""

import shutil
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "released" / "0.1.0"


def released_run(name, folder):
    return shutil.copytree(RELEASED / name, folder / name)


def evidence_files(run):
    """The bytes of all that a run holds, but for what is derived from it."""
    paths = (path for path in run.rglob("[!.]*") if path.is_file())
    return {path: path.read_bytes() for path in paths if "results" not in path.relative_to(run).parts}
