"""Runs our calls to their end, whether or not the caller has an event loop running."""

import asyncio
import signal
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from pennybench.providers.progress import announce

T = TypeVar("T")

_WAKE_SECONDS = 0.2  # on Windows, a wait without a limit hears no Ctrl-C
_BLOCKED_SECONDS = 0.5


def run_to_end(work: Coroutine[Any, Any, T], stop_new_calls: Callable[[], object]) -> T:
    """The first Ctrl-C lets the calls in flight finish, and a second cancels them. Both then raise."""
    loop, presses = asyncio.new_event_loop(), 0
    task = loop.create_task(work)
    unheard_since: float | None = None  # the first press, until the loop gets to it

    def wind_down() -> None:
        nonlocal unheard_since
        unheard_since = None
        announce("Stopping once the calls in flight are stored. Press Ctrl-C again to stop at once.")
        stop_new_calls()

    def on_ctrl_c(*_: object) -> None:
        nonlocal presses, unheard_since
        presses += 1
        if presses == 1:
            unheard_since = time.monotonic()
        elif unheard_since and time.monotonic() - unheard_since > _BLOCKED_SECONDS:
            raise KeyboardInterrupt  # a product's async function blocks the loop, so no cancel would be heard
        with suppress(RuntimeError):  # the loop has just closed
            loop.call_soon_threadsafe(wind_down if presses == 1 else task.cancel)

    def run() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(asyncio.wait([task]))

    with _handling_ctrl_c(on_ctrl_c):
        if _is_loop_running():  # as in a notebook. That loop cannot be entered, so ours gets a thread.
            with ThreadPoolExecutor(1) as pool:
                finished = pool.submit(run)
                while not wait([finished], _WAKE_SECONDS).done:
                    pass
            finished.result()
        else:
            run()
    if presses and (task.cancelled() or not task.exception()):
        raise KeyboardInterrupt
    return task.result()


def _is_loop_running() -> bool:
    with suppress(RuntimeError):
        return bool(asyncio.get_running_loop())
    return False


@contextmanager
def _handling_ctrl_c(handler: Callable[..., None]) -> Iterator[None]:
    """Only the main thread hears signals. A process that was told to ignore this one still does."""
    if threading.current_thread() is not threading.main_thread() or not callable(
        signal.getsignal(signal.SIGINT)
    ):
        yield
        return
    earlier = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)
