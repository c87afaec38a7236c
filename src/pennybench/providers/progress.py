"""Counts, errors and spend on standard error: a bar on a terminal, and plain lines elsewhere."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING, ClassVar, Protocol

from pennybench.base.terminal import with_codes_spelled_out

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BETWEEN_LINES = 5


class Display(Protocol):
    def show(self, finished: int, total: int, status: str) -> None: ...

    def close(self) -> None: ...


def announce(message: str) -> None:
    print(with_codes_spelled_out(message), file=sys.stderr, flush=True)


def open_display(stage: str) -> Display:
    return _Bar(stage) if sys.stderr.isatty() else _Lines(stage)


class _Lines:
    def __init__(self, stage: str) -> None:
        self._stage = stage
        self._line = self._printed = ""
        self._due = 0.0

    def show(self, finished: int, total: int, status: str) -> None:
        self._line = f"{self._stage}: {finished}/{total}, {status}"
        if time.monotonic() >= self._due:
            self._print()

    def close(self) -> None:
        self._print()

    def _print(self) -> None:
        if self._line != self._printed:
            print(self._line, file=sys.stderr, flush=True)
            self._printed = self._line
            self._due = time.monotonic() + _SECONDS_BETWEEN_LINES


class _Bar:
    # Stages that run together share the terminal's one live area.
    _open: ClassVar[list[_Bar]] = []

    def __init__(self, stage: str) -> None:
        self._area: Progress = self._open[0]._area if self._open else _live_area()
        self._row = self._area.add_task(stage, total=None, status="")
        self._open.append(self)

    def show(self, finished: int, total: int, status: str) -> None:
        self._area.update(self._row, completed=finished, total=total, status=status)

    def close(self) -> None:
        self._open.remove(self)
        if not self._open:
            self._area.stop()


def _live_area() -> Progress:
    from rich import progress
    from rich.console import Console

    area = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("{task.fields[status]}", markup=False),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        redirect_stdout=False,
    )
    area.start()
    return area
