"""Runs many calls concurrently, and shows their progress."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Self

from pennybench.providers.caller import Caller
from pennybench.providers.faults import CallFailed, RunStopped
from pennybench.providers.progress import open_display
from pennybench.text.wording import dollars


class Jobs:
    """Jobs may be added while others run. Leaving `async with` waits for them all.

    A job awaits `Caller.call` and stores the result with no further `await`, so that Ctrl-C cannot
    lose a reply. One that raises CallFailed is listed in `failed`. RunStopped is kept in `stopped`. Any
    other error, such as a full disk, stops new calls, and is raised once those in flight have ended.
    """

    def __init__(self, stage: str, caller: Caller, total: int = 0) -> None:
        self.done = 0
        self.failed: dict[str, str] = {}  # a job's name, and why
        self.stopped: RunStopped | None = None
        self._stage = stage
        self.caller = caller
        self._expected = total
        self._added = 0
        self._crash: Exception | None = None
        self._jobs: set[asyncio.Task[None]] = set()

    @property
    def total(self) -> int:
        return max(self._expected, self._added)

    @property
    def exit_code(self) -> int:
        return self.stopped.exit_code if self.stopped else int(bool(self.failed))

    async def __aenter__(self) -> Self:
        self._display = open_display(self._stage)
        self._show()
        return self

    def add(self, name: str, job: Callable[[], Awaitable[object]]) -> None:
        self._added += 1
        task = asyncio.create_task(self._work(name, job))
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)

    async def __aexit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, Exception):
            self.caller.stop(RunStopped(str(error)))
        try:
            while self._jobs and (error is None or isinstance(error, Exception)):
                await asyncio.wait(self._jobs)
        finally:
            for task in self._jobs:
                task.cancel()
            await asyncio.gather(*self._jobs, return_exceptions=True)
            self._display.close()
        if self.failed:  # when an outage ends the run, every job may have failed in it
            self.stopped = self.stopped or self.caller.stopped
        if self._crash and error is None:
            raise self._crash

    async def _work(self, name: str, job: Callable[[], Awaitable[object]]) -> None:
        try:
            await job()
            self.done += 1
        except CallFailed as failure:
            self.failed[name] = str(failure)
        except RunStopped as reason:
            self.stopped = self.caller.stop(reason)
        except Exception as error:
            self._crash = self._crash or error
            self.caller.stop(RunStopped(str(error)))
        self._show()

    def _show(self) -> None:
        status = f"{len(self.failed)} errored, cost {dollars(self.caller.meter.spent)}"
        self._display.show(self.done + len(self.failed), self.total, status)
