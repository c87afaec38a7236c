"""Sharing pure, CPU-bound work with a second core.

A process pool would have to import everything and be sent the suite, which costs more than it saves.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")

_WORTH_A_FORK = 40  # items


def both(here: Callable[[], T], aside: Callable[[], U]) -> tuple[T, U]:
    """The two results. `aside` runs in a forked process where that is safe, so it must change nothing."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return here(), aside()
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as received, os.fdopen(writing, "wb") as sent:
        child = os.fork()
        if not child:
            try:
                received.close()
                sent.write(pickle.dumps(aside()))
                sent.close()
                os._exit(0)
            finally:
                os._exit(1)
        sent.close()
        try:
            ours, theirs = here(), received.read()
        finally:
            received.close()
            _, failed = os.waitpid(child, 0)
    # Doing failed work again raises its error here, where it can be reported.
    return ours, aside() if failed else pickle.loads(theirs)


def parallel_map(function: Callable[[T], U], items: Sequence[T]) -> list[U]:
    if len(items) < _WORTH_A_FORK:
        return list(map(function, items))
    first, middle = function(items[0]), len(items) // 2  # the first call fills caches that both then share
    ours, theirs = both(
        lambda: list(map(function, items[1:middle])), lambda: list(map(function, items[middle:]))
    )
    return [first, *ours, *theirs]
