"""`replaced/`: text that an edit or an import took out of a run."""

from collections.abc import Iterable, Iterator
from itertools import count, takewhile, zip_longest
from pathlib import Path

from pennybench.base.files import holds_text, write_atomic
from pennybench.runs.folder import RunFolder


def loses_text(before: Iterable[str], after: Iterable[str]) -> bool:
    """Whether any text is no longer whole in its counterpart."""
    return any(old.strip() not in new for old, new in zip_longest(before, after, fillvalue=""))


def back_up(run: RunFolder, stem: str, text: str) -> None:
    """The same text is kept once, so a save that is sent again adds no file."""
    folder = run.path / "replaced"
    if not any(holds_text(path, text) for path in takewhile(Path.exists, _numbered(folder, stem))):
        write_atomic(unused_path(folder, stem), text)


def unused_path(folder: Path, stem: str) -> Path:
    return next(path for path in _numbered(folder, stem) if not path.exists())


def _numbered(folder: Path, stem: str) -> Iterator[Path]:
    return (folder / (f"{stem}.json" if number == 1 else f"{stem}.{number}.json") for number in count(1))
