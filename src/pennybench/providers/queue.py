"""Decides which waiting call goes next."""

import asyncio
from bisect import insort
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic
from typing import NamedTuple

# Anthropic drops an entry five minutes after the start of the call that last used it.
WARM_SECONDS = 180


class _Waiter(NamedTuple):
    order: tuple[int, int]
    prefix: str
    admitted: asyncio.Future[None]


class CallQueue:
    """Admits calls in the order of their tickets, a bounded number at a time.

    A provider caches a prompt prefix only after one call has used it. So the first call with a prefix
    must succeed before others with that prefix start. Calls with other prefixes run in the meantime.
    The same holds for a prefix that has gone unused for so long that the provider may have dropped it.
    """

    def __init__(self, concurrency: int) -> None:
        self.limit = self._most = concurrency
        self.is_probing = False  # in an outage, one call goes at a time
        self.round = 0  # goes up whenever the limit is cut
        self._active = 0
        self._streak = 0
        self._waiters: list[_Waiter] = []
        self._warming: set[str] = set()
        self._last_answered: dict[str, float] = {}  # by prefix
        self._pause: asyncio.TimerHandle | None = None

    @asynccontextmanager
    async def place(self, ticket: int, prefix: str, probes: int = 0) -> AsyncIterator[None]:
        """A call that has probed an outage goes behind those that have not, in case the fault is its own."""
        admitted = asyncio.get_running_loop().create_future()
        insort(self._waiters, _Waiter((probes, ticket), prefix, admitted), key=lambda waiter: waiter.order)
        self._admit()
        try:
            await admitted
            yield
            self._last_answered[prefix] = monotonic()
        finally:
            if not admitted.cancelled():
                self._active -= 1
                self._warming.discard(prefix)
                self._admit()

    def slow_down(self, round_sent: int) -> None:
        """Halve the concurrency after a rate limit. Calls that were in flight together halve it only once."""
        self._streak = 0
        if round_sent == self.round:
            self.round += 1
            self.limit = max(1, self.limit // 2)

    def speed_up(self) -> None:
        """Raise the concurrency by one after `limit` successes in a row."""
        self._streak += 1
        if self._streak >= self.limit:
            self._streak = 0
            self.limit = min(self._most, self.limit + 1)

    def pause(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        until = loop.time() + seconds
        if self._pause:
            until = max(until, self._pause.when())
            self._pause.cancel()
        self._pause = loop.call_at(until, self.resume)

    def resume(self) -> None:
        if self._pause:
            self._pause.cancel()
            self._pause = None
        self._admit()

    def _admit(self) -> None:
        position = 0
        while (
            not self._pause
            and self._active < (1 if self.is_probing else self.limit)
            and position < len(self._waiters)
        ):
            if self._waiters[position].prefix in self._warming:
                position += 1
                continue
            _, prefix, admitted = self._waiters.pop(position)
            if not admitted.cancelled():
                self._active += 1
                admitted.set_result(None)
                if prefix and not self._is_warm(prefix):
                    self._warming.add(prefix)

    def _is_warm(self, prefix: str) -> bool:
        return prefix in self._last_answered and monotonic() - self._last_answered[prefix] < WARM_SECONDS
