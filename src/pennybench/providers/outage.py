"""Tells a server that is down from one call that fails, and says how long to wait for it."""

import time
from collections.abc import Callable

from pennybench.providers.faults import Transient
from pennybench.providers.queue import CallQueue

_MOST_PATIENCE = 600  # first backoffs, which makes five minutes
_LONGEST_GAP = 20  # first backoffs between probes
_LONG_WAIT = 10  # first backoffs


class Outage:
    """While calls fail together, it holds the queue and lets one at a time probe. Any success ends that."""

    def __init__(
        self, queue: CallQueue, retries: int, first_backoff: float, notify: Callable[[str], None]
    ) -> None:
        self._queue, self._unit, self._notify = queue, first_backoff, notify
        self.patience = first_backoff * min(_MOST_PATIENCE, 1.5 * 4 ** min(retries, 8)) if retries else 0
        self._has_answered = False
        self._failing: set[int] = set()  # the tickets that have failed since the last success
        self._suspects: set[int] = set()  # those that failed while the server worked
        self._began: float | None = None
        self._is_announced = False

    @property
    def has_lasted_too_long(self) -> bool:
        return self._began is not None and time.monotonic() - self._began >= self.patience

    def succeeded(self) -> None:
        if self._is_announced:
            self._notify("The server answers again, and the run goes on.")
        else:
            self._suspects |= self._failing
        self._has_answered = True
        self._failing.clear()
        self._began, self._is_announced, self._queue.is_probing = None, False, False

    def explains(self, fault: Transient, shown: str, ticket: int) -> bool:
        """Notes a failure. If it is the outage's, it uses up no retry unless it may be billed."""
        # A connection that has never worked is more likely a wrong address.
        is_the_servers = fault.cause in ("rate_limit", "server") or (
            fault.cause == "connection" and self._has_answered
        )
        if not (is_the_servers and self.patience):
            return False
        if ticket not in self._suspects:
            self._failing.add(ticket)
        if self._began is None and fault.cause != "rate_limit" and len(self._failing) < 2:
            return False
        self._began = self._began or time.monotonic()
        waited = time.monotonic() - self._began
        self._queue.is_probing = True
        self._queue.pause(min(max(self._unit, waited / 4), _LONGEST_GAP * self._unit))
        # Once a probe has failed too, or at once if the server asks for a long wait.
        if not self._is_announced and (waited >= self._unit or (fault.wait or 0) >= _LONG_WAIT * self._unit):
            self._is_announced = True
            self._notify(
                f"Paused, since the server is failing. Trying it for up to {self.patience:.0f} s. {shown}"
            )
        return True
