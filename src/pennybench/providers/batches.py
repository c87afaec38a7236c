"""Gathers calls into batches, and gives each caller its reply, in this command or in a later one."""

import asyncio
import json
import time
import uuid
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from pennybench.base.records import content_hash
from pennybench.providers.batch_api import LONGEST_POLL_SECONDS, BatchApi
from pennybench.providers.batch_store import BatchStore
from pennybench.providers.faults import BatchFailed, BatchTooLarge, CallFailed, QueueFull, RunStopped
from pennybench.providers.messages import Reply, Request
from pennybench.providers.model import BatchJob, Model, Outcome
from pennybench.providers.parameters import Parameters
from pennybench.text.wording import counted

GATHERING_SECONDS = 0.05

Calls = Sequence[tuple[str, Request]]  # each with its item


def item_of(name: str, request: Request) -> str:
    """What a call is known by, in a later command too. It differs for each repeat and each step.

    A name stands for the first message. So a judge's second try, in other words, is still the same item.
    """
    later = request.messages[1:] if name else request.messages
    return content_hash(name, [(one.role, one.prefix, one.text, one.tool_calls) for one in later])[:32]


class Batches:
    def __init__(
        self,
        folder: Path,
        model: Model,
        asked: Parameters,
        as_reply: Callable[[Outcome], Reply],
        notify: Callable[[str], None],
    ) -> None:
        self._model, self._asked, self._as_reply, self._notify = model, asked, as_reply, notify
        self._store = BatchStore(folder)
        self._api = BatchApi(model, self._store)
        self._was_used = folder.is_dir()
        self._earlier = {item: job for job in self._store.jobs() for item in job.items}
        self._picked_up: set[str] = set()
        self._parameters = asked
        self._waiting: dict[str, asyncio.Future[None]] = {}
        self._unsent: list[tuple[str, Request]] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._submissions: list[asyncio.Task[BatchJob]] = []
        self._watched: set[asyncio.Future[None]] = set()  # one for each job, done when it ends
        self._stopped: RunStopped | None = None

    @property
    def has_open_jobs(self) -> bool:
        return bool(self._earlier)

    @property
    def last_sent(self) -> Parameters | None:
        """What an earlier command found that the server takes, if it was given the same settings."""
        return next((job.sent for job in reversed(self._earlier.values()) if job.asked == self._asked), None)

    async def earlier_reply(self, name: str, request: Request) -> Reply | None:
        """None if no earlier command has submitted this call."""
        if not self._was_used:
            return None
        if job := self._earlier.get(item := item_of(name, request)):
            if job.tag not in self._picked_up:
                self._picked_up.add(job.tag)
                self._start(self._pick_up(job), job.items)
            await self._wait_for(item)
        return self._take(item)

    async def reply(self, name: str, request: Request, parameters: Parameters) -> Reply:
        item, self._parameters = item_of(name, request), parameters
        while True:  # again only if its batch never reached the provider
            if not self._unsent:
                self._start(self._gather(), ())
            self._unsent.append((item, request))
            await self._wait_for(item)
            if reply := self._take(item):
                return reply

    def stop(self, reason: RunStopped) -> None:
        """Stop waiting. The jobs go on at the provider."""
        self._stopped = reason
        self._wake(list(self._waiting), reason)

    async def close(self, is_orderly: bool) -> None:
        """An orderly end, as after one Ctrl-C, lets each submission finish and store its id."""
        if is_orderly:
            self._store.remove_taken()
        for task in [*self._tasks, *([] if is_orderly else self._submissions)]:
            task.cancel()
        await asyncio.gather(*self._tasks, *self._submissions, return_exceptions=True)
        if left := len(self._store.jobs()):
            self._notify(
                f"Still with the provider: {counted(left, 'batch job')}. Run the same command again to go on."
            )

    async def _wait_for(self, item: str) -> None:
        if self._stopped:
            raise self._stopped
        self._waiting[item] = asyncio.get_running_loop().create_future()
        try:
            await self._waiting[item]
        finally:
            del self._waiting[item]

    def _wake(self, items: Iterable[str], fault: Exception | None = None) -> None:
        for waiting in map(self._waiting.get, items):
            if waiting and not waiting.done():
                waiting.set_exception(fault) if fault else waiting.set_result(None)

    def _take(self, item: str) -> Reply | None:
        asyncio.get_running_loop().call_soon(self._remove_taken)
        return self._store.take(item)

    def _remove_taken(self) -> None:
        """A caller stores its reply before the loop's next turn. If it cannot, it stops the run."""
        if not self._stopped:
            self._store.remove_taken()

    def _start(self, work: Coroutine[Any, Any, None], items: Sequence[str]) -> None:
        """A fault goes to the callers of these items, or with none, to every caller."""

        def ended(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and isinstance(fault := task.exception(), Exception):
                self._wake(items or list(self._waiting), fault)

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(ended)

    async def _gather(self) -> None:
        """Each open job doubles the wait, so calls that trickle in don't make a batch each."""
        open_jobs = min(len(self._tasks) - 1, 20)
        await asyncio.sleep(min(GATHERING_SECONDS * 2**open_jobs, LONGEST_POLL_SECONDS))
        calls, self._unsent = self._unsent, []
        for has_tools in (False, True):  # OpenAI takes these by different APIs, and a batch has one
            for part in self._parts([call for call in calls if bool(call[1].tools) == has_tools]):
                self._start(self._run(part), [item for item, _ in part])

    def _parts(self, calls: Calls) -> Iterator[Calls]:
        part: list[tuple[str, Request]] = []
        room = self._model.most_batch_bytes
        for item, request in calls:
            entry = self._model.batch_entry(item, request, self._parameters)
            # With spaces and escapes, as the least compact SDK writes it.
            size = len(json.dumps(to_jsonable_python(entry, bytes_mode="base64", exclude_none=True)))
            if part and (size > room or len(part) == self._model.most_batch_requests):
                yield part
                part, room = [], self._model.most_batch_bytes
            part.append((item, request))
            room -= size
        if part:
            yield part

    async def _run(self, calls: Calls) -> None:
        if self._stopped:
            return
        try:
            self._submissions.append(submission := asyncio.create_task(self._submit(calls)))
            await self._finish(await asyncio.shield(submission))
        except BatchTooLarge as fault:
            await self._run_again(calls, fault)
        except BatchFailed as fault:
            self._wake([item for item, _ in calls], fault)

    async def _run_again(self, calls: Calls, fault: BatchTooLarge) -> None:
        if isinstance(fault, QueueFull) and self._watched:  # our own jobs may be what fills it
            await asyncio.wait(self._watched, return_when=asyncio.FIRST_COMPLETED)
            self._start(self._run(calls), [item for item, _ in calls])
        elif half := len(calls) // 2:
            await self._run(calls[:half])
            await self._run(calls[half:])
        elif isinstance(fault, QueueFull):
            raise RunStopped(
                f"The account's batch queue has no room for one request. Run later, or drop --batch. {fault}"
            )
        else:
            self._wake([item for item, _ in calls], fault)

    async def _submit(self, calls: Calls) -> BatchJob:
        job = BatchJob(
            tag=f"pb{uuid.uuid4().hex[:16]}",
            items=tuple(item for item, _ in calls),
            has_tools=bool(calls[0][1].tools),
            asked=self._asked,
            sent=self._parameters,
            submitted_at=time.time(),
        )
        entries = [self._model.batch_entry(job.custom_id(item), request, job.sent) for item, request in calls]
        job = await self._api.submit(job, entries)
        batch = f"a batch of {counted(len(calls), 'request')}"
        self._notify(
            f"Submitted {batch} ({job.id}). You may stop, and run the command again later."
            if job.id
            else f"The provider did not confirm {batch}. It is sent again only if it did not arrive."
        )
        return job

    async def _pick_up(self, job: BatchJob) -> None:
        self._notify(f"Picking up a batch of {counted(len(job.items), 'request')} from an earlier command.")
        try:
            await self._finish(job)
        except BatchTooLarge:
            self._wake(job.items)  # they are asked anew, as this command's flags say

    async def _finish(self, job: BatchJob) -> None:
        """If the job never reached the provider, its callers wake to find no reply."""
        self._watched.add(ended := asyncio.get_running_loop().create_future())
        try:
            results = await self._api.results(job)
        except BatchFailed:
            self._end(job, {})
            raise
        finally:
            self._watched.remove(ended)
            ended.set_result(None)
        replies, faults = {}, {}
        missing = CallFailed("The batch ended with no result for it.")
        for item in job.items if results is not None else ():
            try:
                replies[item] = self._as_reply((results or {}).get(job.custom_id(item), missing))
            except (CallFailed, RunStopped) as fault:
                faults[item] = fault
        self._end(job, replies)
        self._wake(item for item in job.items if item not in faults)  # first, since a fault may stop the run
        for item, failure in faults.items():
            self._wake([item], failure)

    def _end(self, job: BatchJob, replies: dict[str, Reply]) -> None:
        self._store.end(job, replies)
        for item in job.items:
            self._earlier.pop(item, None)
