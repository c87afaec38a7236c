"""Opening a run folder, or a published TreasuryBench run, which is imported first."""

from pathlib import Path

from pennybench.pipeline.score import Notify
from pennybench.runs.folder import RunFolder
from pennybench.tracks.registry import import_treasurybench_run


def open_any_run(path: Path, notify: Notify) -> RunFolder:
    if RunFolder.exists(path):
        return RunFolder.open(path)
    copy = _place_for_import(path.resolve())
    done = "Using its import in" if RunFolder.exists(copy) else "Imported it into"
    if run := import_treasurybench_run(path, copy):
        notify(f"{path} is a TreasuryBench run. {done} {copy}")
    return run or RunFolder.open(path)


def _place_for_import(source: Path) -> Path:
    """Under runs/, and never inside the source."""
    runs = source.parent / "runs" if Path.cwd().resolve().is_relative_to(source) else Path("runs")
    place = runs / source.name
    return runs / f"{source.name}-imported" if place.resolve() == source else place
