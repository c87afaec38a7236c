"""Sharing pure, CPU-bound work with a second core."""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")

_WORTH_A_FORK = 40  # items


def parallel_map(function: Callable[[T], U], items: Sequence[T]) -> list[U]:
    """`map`, with the second half done in a forked process where that is safe.

    A process pool would have to import everything and be sent the suite, which costs more than it saves.
    """
    if sys.platform != "linux" or len(items) < _WORTH_A_FORK or threading.active_count() > 1:
        return list(map(function, items))
    first, middle = function(items[0]), len(items) // 2  # the first call fills caches that both then share
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as received, os.fdopen(writing, "wb") as sent:
        child = os.fork()
        if not child:
            try:
                received.close()
                pickle.dump(list(map(function, items[middle:])), sent)
                sent.close()
                os._exit(0)
            finally:
                os._exit(1)
        sent.close()
        try:
            ours, theirs = list(map(function, items[1:middle])), received.read()
        finally:
            received.close()
            _, failed = os.waitpid(child, 0)
    # Doing a failed half again raises its error here, where it can be reported.
    return [first, *ours, *(map(function, items[middle:]) if failed else pickle.loads(theirs))]
