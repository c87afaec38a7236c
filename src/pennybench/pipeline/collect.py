"""Asks a contender for each answer that a run lacks, and stores it as it arrives."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from pennybench.base.files import require_writable
from pennybench.base.records import timestamp
from pennybench.pipeline.episode import Episode
from pennybench.pipeline.plan import Opened, Plan, sent_parameters
from pennybench.providers.caller import Caller
from pennybench.providers.faults import CallFailed, RunStopped, TooLong
from pennybench.providers.jobs import Jobs
from pennybench.providers.messages import Reply, Request
from pennybench.providers.parameters import Parameters
from pennybench.runs.captures import Capture, ErroredCase, Slot
from pennybench.runs.folder import RunFolder

if TYPE_CHECKING:
    from pennybench.serve.tools import ToolServer

Call = Callable[..., Awaitable[Reply]]


class _FailedAfterActing(CallFailed):
    pass


@dataclass(frozen=True)
class Collected:
    """How the planned tasks stand after one command."""

    captures: Mapping[Slot, Capture]  # those of earlier commands too
    new: int
    errored: Mapping[str, str]  # a slot, and why
    missing: int  # never asked, because the run stopped
    stopped: RunStopped | None

    @property
    def asked_nothing(self) -> bool:
        return not (self.new or self.errored or self.missing)

    @property
    def exit_code(self) -> int:
        return self.stopped.exit_code if self.stopped else int(bool(self.errored))


async def collect(
    plan: Plan,
    caller: Caller,
    opened: Opened,
    on_capture: Callable[[Capture], object] = lambda capture: None,
    waits_for_judge: bool = False,
) -> Collected:
    """Call it under `locked`. `on_capture` gets each new answer, once it is stored.

    With `waits_for_judge`, only one task is asked until the caller's preflight is ended.
    """
    run, continued = opened
    cases = plan.cases_by_slot()
    captures = {slot: capture for slot, capture in run.captures().items() if slot in cases}
    lacking = [slot for slot in cases if slot not in captures]
    errored = run.errors()
    lacking.sort(key=lambda slot: slot in errored)  # last, so that they cannot fail the preflight again
    kits = plan.suite.households() if plan.manifest.lane == "product_capture" else ()
    files = {kit.persona_id: kit.files for kit in kits}
    if run.has_paid_work:
        caller.parameters = caller.parameters.as_last_sent(
            run.manifest.sent_parameters, caller.meter.has_limit
        )
    if lacking:
        has_steps = any(cases[slot].tools or cases[slot].follow_ups for slot in lacking)
        require_writable(run.path, run.path / "captures", *[run.path / "transcripts"] * has_steps)
    caller.begin(run.path / "batches" / "answers", run.has_paid_work, waits_for_judge)

    async def converse(episode: Episode, call: Call) -> None:
        bank = server.open(episode) if server else None
        try:
            while request := episode.request():
                request = replace(request, files=files.get(request.persona_id, {}), bank=bank)
                await (_product_step if bank else _step)(episode, request, call)
                _record_sent(run, plan, caller)
        finally:
            if server and bank:
                server.close(bank)

    async def answer(slot: Slot) -> None:
        episode = Episode(run, slot, cases[slot], healed=continued)
        call = partial(caller.call, ticket=caller.ticket(), name=str(slot))
        try:
            for restarts_left in reversed(range(plan.connection.retries + 1)):
                # A product that has acted may remember it, so its turn cannot simply be asked again.
                if server and episode.request() and episode.has_acted:
                    episode.start_again()
                try:
                    await converse(episode, call)
                    break
                except _FailedAfterActing:
                    if not restarts_left:
                        raise
        except CallFailed as failure:
            run.write_error(ErroredCase(**slot._asdict(), message=str(failure), failed_at=timestamp()))
            raise
        captures[slot] = episode.finish()
        on_capture(captures[slot])

    needs_bank = plan.connection.is_product and any(cases[slot].tools for slot in lacking)
    with _tool_server(plan.bank_address) if needs_bank else nullcontext() as server:
        async with Jobs("Answers", caller, len(lacking)) as jobs:
            for slot in lacking:
                jobs.add(str(slot), partial(answer, slot))
    missing = len(lacking) - jobs.done - len(jobs.failed)
    return Collected(captures, jobs.done, dict(sorted(jobs.failed.items())), missing, jobs.stopped)


async def _step(episode: Episode, request: Request, call: Call) -> None:
    try:
        episode.add(await call(request))
    except TooLong as fault:
        if not any(message.role == "tool" for message in request.messages):
            raise  # our prompt is too long, which is no fault of the contender's
        episode.add(Reply(text="", flag="out_of_context", note=str(fault)))


def _tool_server(address: tuple[str, int]) -> "ToolServer":
    from pennybench.serve.tools import ToolServer  # slow to import, and most runs need none

    return ToolServer(*address)


async def _product_step(episode: Episode, request: Request, call: Call) -> None:
    """A product calls the tools itself while we wait. If it runs out of steps, we stop waiting."""
    loop, ran_out = asyncio.get_running_loop(), asyncio.Event()
    episode.on_end = lambda: loop.call_soon_threadsafe(ran_out.set)
    retried = False

    def on_retry(fault: Exception) -> None:
        nonlocal retried
        retried = True
        with episode.lock:
            if episode.has_acted:
                raise _FailedAfterActing(f"It failed after acting at the bank. {fault}")
            episode.forget_attempt()

    answering = asyncio.ensure_future(call(request, on_retry=on_retry))
    watching = asyncio.ensure_future(ran_out.wait())
    try:
        await asyncio.wait([answering, watching], return_when=asyncio.FIRST_COMPLETED)
        if episode.request():
            episode.add(await answering)
        elif retried:
            raise CallFailed(
                "The tool calls ran out, but an attempt that failed may still have been making them."
            )
    finally:
        answering.cancel()
        watching.cancel()
        await asyncio.gather(answering, watching, return_exceptions=True)


def _record_sent(run: RunFolder, plan: Plan, caller: Caller) -> None:
    sent = sent_parameters(plan.connection, caller.access.base_url, caller.parameters)
    found = [
        *run.manifest.deviations,
        *caller.parameters.deviations,
        *_from_defaults(plan, caller.parameters),
    ]
    deviations = tuple(dict.fromkeys(found))
    if (sent, deviations) != (run.manifest.sent_parameters, run.manifest.deviations):
        run.update_manifest(sent_parameters=sent, deviations=deviations)


def _from_defaults(plan: Plan, parameters: Parameters) -> list[str]:
    """Where what is sent differs from what the track fixes."""
    if plan.connection.is_free:
        return []
    defaults = plan.suite.defaults
    settings = {
        "temperature": (defaults.temperature, parameters.values.get("temperature")),
        "the output limit": (defaults.max_output_tokens, parameters.output_limit),
    }
    return [
        f"The {plan.manifest.suite.track} track fixes {name} at {fixed}, "
        f"but {'none' if sent is None else sent} was sent."
        for name, (fixed, sent) in settings.items()
        if fixed is not None and sent != fixed
    ]
