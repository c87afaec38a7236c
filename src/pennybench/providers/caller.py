"""Concurrency, retries and cost, for every provider."""

import asyncio
import contextlib
import itertools
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from pennybench.providers.batches import Batches
from pennybench.providers.budget import Budget
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import find_access
from pennybench.providers.cut_prompts import require_whole_prompt
from pennybench.providers.faults import CallFailed, Flagged, Rejected, RunStopped, Transient, lost_reply
from pennybench.providers.household_setup import HouseholdSetup
from pennybench.providers.messages import ProductFunction, Provider, Reply, Request
from pennybench.providers.meter import Meter
from pennybench.providers.model import Model, Outcome
from pennybench.providers.outage import Outage
from pennybench.providers.parameters import Parameters
from pennybench.providers.preflight import MOST_UNUSABLE, Preflight
from pennybench.providers.prices import SHORTEST_CACHED_PREFIX
from pennybench.providers.progress import announce
from pennybench.providers.queue import CallQueue
from pennybench.providers.registry import open_provider
from pennybench.providers.replies import storable, with_clean_results
from pennybench.text.reasoning import UnopenedReasoning
from pennybench.text.wording import one_line

E = TypeVar("E", bound=Exception)

FIRST_BACKOFF_SECONDS = 0.5
LONGEST_BACKOFF_SECONDS = 30
LONGEST_RETRY_AFTER_SECONDS = 300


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
        self.parameters = Parameters.asked_by(connection, self.access.base_url)
        self.meter = Meter(connection, self.access.base_url, budget or Budget())
        self.preflight = Preflight(is_needed=False)
        self.stopped: RunStopped | None = None
        self._provider = open_provider(connection, self.access, reference, function)
        self._queue = CallQueue(connection.concurrency)
        self._outage = Outage(self._queue, connection.retries, FIRST_BACKOFF_SECONDS, announce)
        self._batches: Batches | None = None
        self._tickets = itertools.count()
        self._setup = HouseholdSetup(self._set_up) if connection.setup else None
        self._stopping = asyncio.Event()
        self._unopened = UnopenedReasoning()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, *_: object) -> None:
        if self._batches:
            await self._batches.close(is_orderly=kind is None)
        await self._provider.close()

    def begin(self, batch_folder: Path, has_worked: bool, waits_for_judge: bool = False) -> None:
        """Before a run's calls. Batches that are still open there are picked up, with or without --batch."""
        if isinstance(self._provider, Model):
            asked = Parameters.asked_by(self.connection, self.access.base_url)
            self._batches = Batches(batch_folder, self._provider, asked, self._stored_form, announce)
            if sent := self._batches.last_sent:
                self.parameters = replace(sent, values=asked.values).as_last_sent(
                    sent.values, self.meter.has_limit
                )
        is_paid = self.connection.is_model or (self.connection.is_product and waits_for_judge)
        is_needed = is_paid and not (self._batches and self._batches.has_open_jobs)
        self.preflight = Preflight(is_needed, has_worked, waits_for_judge)

    def stop(self, reason: RunStopped) -> RunStopped:
        """Start no more calls. Those in flight may finish, since they are paid for."""
        self.stopped = self.stopped or reason
        self._stopping.set()
        self.preflight.end()
        self._queue.resume()
        if self._batches:
            self._batches.stop(self.stopped)
        return self.stopped

    def interrupt(self) -> None:
        self.stop(RunStopped("Interrupted."))

    def ticket(self) -> int:
        """A place in the queue. An episode keeps its own, so that those begun are finished first."""
        return next(self._tickets)

    async def call(
        self,
        request: Request,
        ticket: int | None = None,
        on_retry: Callable[[Exception], object] = lambda fault: None,
        name: str = "",
        proves_itself: bool = True,
    ) -> Reply:
        """Raises CallFailed if nothing was delivered, and RunStopped if no call should follow.

        In a batch, `name` stands for the first message, and tells this call from a repeat of it.
        Without `proves_itself`, whoever reads the reply tells the preflight whether it was of use.
        """
        ticket = self.ticket() if ticket is None else ticket
        try:
            reply = await self._by_any_route(request, ticket, on_retry, name)
        except CallFailed as failure:
            self.give_up(ticket)
            raise _reworded(failure, self._shown(failure)) from None
        except RunStopped as reason:
            raise self.stop(_reworded(reason, self._shown(reason))) from None
        if proves_itself:
            self.preflight.worked()
        return reply

    def give_up(self, ticket: int, was_paid_for: bool = False) -> None:
        """This episode or judgment has failed for good."""
        self.preflight.failed(ticket, was_paid_for, is_final=True)
        if self.preflight.is_hopeless:
            self.stop(
                RunStopped(
                    f"The first {MOST_UNUSABLE} tasks got no usable reply, so no more were paid for. Mend "
                    "the cause, or run again to try others."
                )
            )

    async def _by_any_route(
        self, request: Request, ticket: int, on_retry: Callable[[Exception], object], name: str
    ) -> Reply:
        if self._setup:
            request = await self._setup.prepared(request)
        request, batches = with_clean_results(request, self.access.redact_answer), self._batches
        if batches and (reply := await batches.earlier_reply(name, request)):
            require_whole_prompt(request, reply)
            return self.meter.priced(reply, in_batch=True)
        await self.preflight.admit(ticket)
        if batches and self.connection.batch and self.preflight.is_over:
            send = partial(self._from_batch, batches, name, request)
            return await self.meter.paying(send, request, self.parameters, in_batch=True)
        return await self._with_retries(request, ticket, on_retry)

    async def _from_batch(self, batches: Batches, name: str, request: Request) -> Reply:
        reply = await batches.reply(name, request, self.parameters)
        require_whole_prompt(request, reply)
        return reply

    async def _with_retries(
        self, request: Request, ticket: int, on_retry: Callable[[Exception], object]
    ) -> Reply:
        is_cached = self.connection.is_model and len(request.prefix) >= SHORTEST_CACHED_PREFIX
        failures = probes = 0
        while True:
            try:
                async with self._queue.place(ticket, request.prefix if is_cached else "", probes):
                    if self.stopped and self._outage.has_lasted_too_long and (failures or probes):
                        raise CallFailed(str(self.stopped))
                    try:
                        return await self._attempt(request)
                    except Transient as failed:  # noted before the place is given up to the next call
                        is_outage = self._note(failed, ticket)
                        raise
            except Transient as fault:
                probes += is_outage
                failures += fault.may_be_billed or not is_outage
                if failures > self.connection.retries:
                    raise CallFailed(
                        f"Failed {failures} times. {fault}" if failures > 1 else str(fault)
                    ) from None
                if not is_outage:
                    with contextlib.suppress(TimeoutError):
                        await asyncio.wait_for(self._stopping.wait(), _backoff(failures, fault.wait))
                on_retry(fault)

    def _note(self, fault: Transient, ticket: int) -> bool:
        """Slows, pauses or stops the run, as the fault calls for. True if an outage explains it."""
        self.preflight.failed(ticket, was_paid_for=fault.may_be_billed, is_final=False)
        if (fault.wait or 0) > LONGEST_RETRY_AFTER_SECONDS:
            raise RunStopped(
                f"The server asks for a wait of {fault.wait:,.0f} s. Run again after that. {fault}"
            )
        if self.stopped:
            return False
        if fault.wait:
            self._queue.pause(fault.wait)
        is_outage = self._outage.explains(fault, self._shown(fault), ticket)
        if is_outage and self._outage.has_lasted_too_long:
            what = (
                "The rate limit has not lifted in"
                if fault.cause == "rate_limit"
                else "The server has failed for"
            )
            self.stop(
                RunStopped(f"{what} {self._outage.patience:.0f} s. Run again later. {self._shown(fault)}")
            )
        return is_outage

    async def _attempt(self, request: Request) -> Reply:
        round_sent = self._queue.round
        try:
            reply = await self._send_adapting(request)
        except RunStopped as reason:  # before the next call is admitted
            raise self.stop(_reworded(reason, self._shown(reason))) from None
        except Transient as fault:
            if fault.cause == "rate_limit":
                self._queue.slow_down(round_sent)
            raise
        self._outage.succeeded()
        self._queue.speed_up()
        return reply

    async def _send_adapting(self, request: Request) -> Reply:
        """A change is kept only if the server refused that parameter, and then answered without it."""
        before = trial = self.parameters
        complaint = None
        untried: Iterator[Parameters] = iter(())
        while True:
            try:
                reply = await self.meter.paying(partial(self._send, request, trial), request, trial)
                break
            except Rejected as fault:
                # The same words again show that the last change was not what the server wanted.
                if complaint != (complaint := self._shown(fault)):
                    untried = trial.alternatives(fault, complaint, request, self.meter.has_limit)
                if (other := next(untried, None)) is None:
                    raise
                trial = other
        if trial is not before and reply.flag != "blocked":
            # A call that was in flight with this one may have made a change too.
            now = trial if self.parameters is before else self.parameters
            self.parameters = replace(now, deviations=tuple(dict.fromkeys(now.deviations + trial.deviations)))
        return reply

    async def _send(self, request: Request, parameters: Parameters) -> Reply:
        if self.stopped:
            raise self.stopped
        provider, started = self._provider, time.perf_counter()
        outcome: Outcome
        try:
            async with asyncio.timeout(self.connection.timeout_ms / 1000):
                outcome = await (
                    provider.send(request, parameters)
                    if isinstance(provider, Model)
                    else provider.send(request)
                )
        except TimeoutError:
            raise lost_reply(f"Timed out after {self.connection.timeout_ms} ms (--timeout-ms).") from None
        except Flagged as fault:
            outcome = fault
        latency = round((time.perf_counter() - started) * 1000)
        reply = self._stored_form(outcome)
        if self.connection.is_model:
            require_whole_prompt(request, reply)
        # With --batch only the first calls are live, and their time would pass for the run's median.
        return reply.model_copy(update={"latency_ms": None if self.connection.batch else latency})

    def _stored_form(self, outcome: Outcome) -> Reply:
        if isinstance(outcome, Flagged) and self.connection.is_model:
            outcome = Reply(text="", flag=outcome.flag, note=self._shown(outcome))
        if not isinstance(outcome, Reply):
            raise outcome
        if not outcome.reasoning and self._unopened.is_all_of(outcome.text, outcome.flag == "cut_off"):
            outcome = outcome.model_copy(update={"text": "", "reasoning": outcome.text})
        return storable(outcome, self.access.redact_answer)

    async def _set_up(self, household: dict[str, Any]) -> None:
        """One attempt, in a place in the queue so that --concurrency holds for it too."""
        async with self._queue.place(0, ""):
            if self.stopped:
                raise self.stopped
            try:
                async with asyncio.timeout(self.connection.timeout_ms / 1000):
                    await cast(Provider, self._provider).set_up(household)
            except TimeoutError:
                raise CallFailed(f"Timed out after {self.connection.timeout_ms} ms (--timeout-ms).") from None
            except RunStopped as reason:  # such as a 404, which may concern only this household
                raise CallFailed(str(reason)) from None

    def _shown(self, fault: Exception) -> str:
        return one_line(self.access.redact(str(fault)))


def _reworded(fault: E, message: str) -> E:
    fault.args = (message,)
    return fault


def _backoff(failures: int, asked: float | None) -> float:
    if asked is not None:
        return asked + random.uniform(0, FIRST_BACKOFF_SECONDS / 2)
    longest = min(LONGEST_BACKOFF_SECONDS, FIRST_BACKOFF_SECONDS * 2 ** min(failures - 1, 16))
    return random.uniform(longest / 2, longest)
