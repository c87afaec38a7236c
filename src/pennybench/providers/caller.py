"""Concurrency, retries and cost, for every provider."""

import asyncio
import contextlib
import itertools
import random
import time
from collections.abc import Callable
from decimal import Decimal
from typing import Any, Self

from pennybench.base.errors import InputError
from pennybench.providers.budget import Budget
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import find_access
from pennybench.providers.faults import Blocked, CallFailed, Rejected, RunStopped, Transient
from pennybench.providers.household_setup import HouseholdSetup
from pennybench.providers.messages import ProductFunction, Reply, Request
from pennybench.providers.parameters import Parameters
from pennybench.providers.prices import expected_usage, find_price
from pennybench.providers.queue import CallQueue
from pennybench.providers.registry import open_provider
from pennybench.providers.replies import storable, with_clean_results
from pennybench.text.wording import one_line

FIRST_BACKOFF_SECONDS = 0.5
LONGEST_BACKOFF_SECONDS = 30
LONGEST_RETRY_AFTER_SECONDS = 300
LIMITED_CALLS_BEFORE_STOPPING = 5
SHORTEST_CACHED_PREFIX = 3000  # characters; providers cache from about 1,024 tokens


class Caller:
    """The constructor checks the API key and the price, but makes no call. Use it in `async with`."""

    def __init__(
        self,
        connection: Connection,
        budget: Budget | None = None,
        reference: Callable[[Request], Reply] | None = None,
        function: ProductFunction | None = None,
    ) -> None:
        self.connection = connection
        self.access = find_access(connection)
        self.parameters = Parameters(connection, self.access.base_url)
        self._price = find_price(connection, self.access.base_url)
        self._budget = budget or Budget()
        self.spent: Decimal | None = Decimal(0) if self._price or connection.is_free else None
        if self._budget.limit is not None and self.spent is None:
            raise InputError(f"--max-cost: the price of {connection.name} is unknown. Drop the flag.")
        self._provider = open_provider(connection, self.access, self.parameters, reference, function)
        self._queue = CallQueue(connection.concurrency)
        self._tickets = itertools.count()
        self._limited_in_a_row = 0
        self._setup = HouseholdSetup(self._set_up) if connection.setup else None
        self._stopped: RunStopped | None = None
        self._stopping = asyncio.Event()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._provider.close()

    def stop(self, reason: RunStopped) -> RunStopped:
        """Start no more calls. Those in flight may finish, since they are paid for."""
        self._stopped = self._stopped or reason
        self._stopping.set()
        self._queue.resume()
        return self._stopped

    def ticket(self) -> int:
        """A place in the queue. An episode keeps its own, so that those begun are finished first."""
        return next(self._tickets)

    async def call(
        self,
        request: Request,
        ticket: int | None = None,
        on_retry: Callable[[Exception], object] = lambda fault: None,
    ) -> Reply:
        """Raises CallFailed if nothing was delivered, and RunStopped if no call should follow."""
        try:
            if self._setup:
                request = await self._setup.prepared(request)
            return await self._call_with_retries(
                request, self.ticket() if ticket is None else ticket, on_retry
            )
        except CallFailed as failure:
            failure.args = (self._shown(failure),)
            raise failure from None

    async def _call_with_retries(
        self, request: Request, ticket: int, on_retry: Callable[[Exception], object]
    ) -> Reply:
        failures = 0
        cached = self.connection.is_model and len(request.prefix) >= SHORTEST_CACHED_PREFIX
        while True:
            try:
                async with self._queue.place(ticket, request.prefix if cached else ""):
                    return await self._attempt(request)
            except Transient as fault:
                failures += 1
                if failures > self.connection.retries:
                    raise self._give_up(fault, failures) from None
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._stopping.wait(), _backoff(failures, fault.wait))
                on_retry(fault)

    async def _set_up(self, household: dict[str, Any]) -> None:
        """One attempt, in a place in the queue so that --concurrency holds for it too."""
        async with self._queue.place(0, ""):
            if self._stopped:
                raise self._stopped
            try:
                async with asyncio.timeout(self.connection.timeout_ms / 1000):
                    await self._provider.set_up(household)
            except TimeoutError:
                raise CallFailed(f"Timed out after {self.connection.timeout_ms} ms (--timeout-ms).") from None
            except RunStopped as reason:  # such as a 404, which may concern only this household
                raise CallFailed(str(reason)) from None

    def _give_up(self, fault: Transient, attempts: int) -> CallFailed:
        self._limited_in_a_row += fault.limited
        if self._limited_in_a_row >= LIMITED_CALLS_BEFORE_STOPPING:
            self.stop(RunStopped(f"The rate limit does not lift. Run again later. {self._shown(fault)}"))
        return CallFailed(f"Failed {attempts} times. {fault}" if attempts > 1 else str(fault))

    async def _attempt(self, request: Request) -> Reply:
        round_sent = self._queue.round
        try:
            reply = await self._send_adapting(with_clean_results(request, self.access.redact_answer))
        except RunStopped as reason:
            raise self.stop(RunStopped(self._shown(reason), bad_input=reason.exit_code == 2)) from None
        except Transient as fault:
            if (fault.wait or 0) > LONGEST_RETRY_AFTER_SECONDS:
                advice = f"The server asks for a wait of {fault.wait:,.0f} s. Run again after that."
                raise self.stop(RunStopped(f"{advice} {self._shown(fault)}")) from None
            if fault.limited:
                self._queue.slow_down(round_sent)
            if fault.wait and not self._stopped:
                self._queue.pause(fault.wait)
            raise
        self._limited_in_a_row = 0
        self._queue.speed_up()
        return storable(reply, self.access.redact_answer)

    async def _send_adapting(self, request: Request) -> Reply:
        while True:
            changes = len(self.parameters.deviations)
            try:
                return await self._send_within_budget(request)
            except Rejected as fault:
                # A call that was in flight with this one may have made the change already.
                changed = len(self.parameters.deviations) > changes
                structured = request.schema is not None
                if not changed and not self.parameters.adapt(self._shown(fault), structured=structured):
                    raise

    async def _send_within_budget(self, request: Request) -> Reply:
        most = cost = Decimal(0)
        if self._budget.limit is not None and not self._stopped:
            most = expected_usage(request, self.parameters.output_limit, self._price).cost_usd or most
        await self._budget.hold(most)
        try:
            if self._stopped:
                raise self._stopped
            reply = self._priced(await self._send(request))
            known = reply.usage.cost_usd if reply.usage else None
            cost = most if known is None else known
            return reply
        finally:
            self._budget.settle(most, cost)

    async def _send(self, request: Request) -> Reply:
        started = time.perf_counter()
        try:
            async with asyncio.timeout(self.connection.timeout_ms / 1000):
                reply = await self._provider.send(request)
        except TimeoutError:
            raise Transient(f"Timed out after {self.connection.timeout_ms} ms (--timeout-ms).") from None
        except Blocked as fault:
            if not self.connection.is_model:
                raise
            reply = Reply(text="", flag="blocked", note=self._shown(fault))
        return reply.model_copy(update={"latency_ms": round((time.perf_counter() - started) * 1000)})

    def _priced(self, reply: Reply) -> Reply:
        if self._price and reply.usage:
            usage = reply.usage.model_copy(update={"cost_usd": self._price.of(reply.usage)})
            reply = reply.model_copy(update={"usage": usage})
        cost = reply.usage.cost_usd if reply.usage else None
        self.spent = None if cost is None or self.spent is None else self.spent + cost
        return reply

    def _shown(self, fault: Exception) -> str:
        return one_line(self.access.redact(str(fault)))


def _backoff(failures: int, asked: float | None) -> float:
    if asked is not None:
        return asked + random.uniform(0, FIRST_BACKOFF_SECONDS / 2)
    longest = min(LONGEST_BACKOFF_SECONDS, FIRST_BACKOFF_SECONDS * 2 ** min(failures - 1, 16))
    return random.uniform(longest / 2, longest)
