"""Calls through a provider's batch API. A job is stored before it is submitted, so it is never sent twice.

Its replies are stored too when it ends, and each is removed once its caller has had it.
"""

import asyncio
import time
import uuid
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pydantic_core

from pennybench.base.files import read_record, write_atomic
from pennybench.base.records import content_hash, to_json
from pennybench.providers.faults import BatchTooLarge, CallFailed, Rejected, RunStopped, TooLong, Transient
from pennybench.providers.messages import Reply, Request
from pennybench.providers.model import BatchJob, Model, Outcome
from pennybench.providers.parameters import Parameters
from pennybench.text.wording import counted

T = TypeVar("T")

FIRST_POLL_SECONDS = 0.25
LONGEST_POLL_SECONDS = 60
_SETTLING_SECONDS = 0.05
_ATTEMPTS = 12  # at a request to the batch API itself, with growing waits: about four minutes
_ATTEMPT_SECONDS = 1800  # a batch may be 200 MB


class _Waiting(NamedTuple):
    request: Request
    parameters: Parameters
    ended: asyncio.Future[None]


def item_of(name: str, request: Request) -> str:
    """It is the same in a later command, and differs for each repeat and each step."""
    said = [(one.role, one.prefix, one.text, one.tool_calls) for one in request.messages]
    return content_hash(name, said)[:32]


class Batches:
    def __init__(
        self, folder: Path, model: Model, as_reply: Callable[[Outcome], Reply], notify: Callable[[str], None]
    ) -> None:
        self._folder, self._model, self._as_reply, self._notify = folder, model, as_reply, notify
        jobs = (read_record(BatchJob, path) for path in sorted(folder.glob("[!.]*.json")))
        self._open = {item: job for job in jobs for item in job.items}  # from earlier commands
        self.may_hold_any = folder.is_dir()
        self._waiting: dict[str, _Waiting] = {}
        self._unsent: list[str] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._submitting: set[asyncio.Task[BatchJob]] = set()
        self._watched: set[str] = set()
        self._stopped: RunStopped | None = None

    @property
    def has_open_jobs(self) -> bool:
        return bool(self._open)

    def holds(self, item: str) -> bool:
        return item in self._open or self._reply_path(item).is_file()

    async def reply(self, item: str, request: Request, parameters: Parameters) -> Reply:
        """Waits for the batch that holds this item, or else for a new one."""
        if not self._reply_path(item).is_file():
            if self._stopped:
                raise self._stopped
            self._waiting[item] = _Waiting(request, parameters, asyncio.get_running_loop().create_future())
            if (job := self._open.get(item)) is None:
                self._send_soon(item)
            elif job.tag not in self._watched:
                self._watched.add(job.tag)
                self._start(self._pick_up(job), job.items)
            try:
                await self._waiting[item].ended
            finally:
                del self._waiting[item]
        # The caller stores it before the loop's next turn. If that fails, the run stops.
        asyncio.get_running_loop().call_soon(self._remove_reply, item)
        return read_record(Reply, self._reply_path(item))

    def _remove_reply(self, item: str) -> None:
        if not self._stopped:
            self._reply_path(item).unlink(missing_ok=True)

    def stop(self, reason: RunStopped) -> None:
        """Stop waiting. The jobs go on at the provider."""
        self._stopped = reason
        self._end(list(self._waiting), reason)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, *self._submitting, return_exceptions=True)
        if left := len(list(self._folder.glob("[!.]*.json"))):
            self._notify(
                f"Still with the provider: {counted(left, 'batch job')}. Run the same command again to go on."
            )

    def _send_soon(self, item: str) -> None:
        self._unsent.append(item)
        if len(self._unsent) == 1:
            self._start(self._flush(), self._unsent)

    async def _flush(self) -> None:
        """Once no more calls come, as when every episode has asked for its next step."""
        count = 0
        while count < len(self._unsent):
            count = len(self._unsent)
            await asyncio.sleep(_SETTLING_SECONDS)
        items = [item for item in self._unsent if item in self._waiting]
        parts, self._unsent = list(self._parts(items)), []
        for part in parts:
            self._start(self._run(part), part)

    def _parts(self, items: Sequence[str]) -> Iterator[list[str]]:
        part: list[str] = []
        room = self._model.most_batch_bytes
        for item in items:
            # Providers' SDKs write other characters than ASCII as escapes, which take more room.
            size = len(
                pydantic_core.to_json(
                    self._entry(item, item), ensure_ascii=True, bytes_mode="base64", exclude_none=True
                )
            )
            if part and (size > room or len(part) == self._model.most_batch_requests):
                yield part
                part, room = [], self._model.most_batch_bytes
            part.append(item)
            room -= size
        yield from [part] * bool(part)

    def _entry(self, item: str, custom_id: str) -> dict[str, Any]:
        return self._model.batch_entry(custom_id, self._waiting[item].request, self._waiting[item].parameters)

    def _start(self, work: Coroutine[Any, Any, None], items: Sequence[str]) -> None:
        async def watched() -> None:
            try:
                await work
            except Exception as fault:
                self._end(items, fault)

        self._tasks.add(task := asyncio.create_task(watched()))
        task.add_done_callback(self._tasks.discard)

    async def _run(self, items: Sequence[str]) -> None:
        if self._stopped or not (items := [item for item in items if item in self._waiting]):
            return
        try:
            # A Ctrl-C lets a submission finish, so that its id is stored.
            self._submitting.add(task := asyncio.create_task(self._submit(items)))
            await self._finish(await asyncio.shield(task))
        except BatchTooLarge as fault:
            await self._in_halves(items, fault)

    async def _in_halves(self, items: Sequence[str], fault: BatchTooLarge) -> None:
        """One after the other, since the limit may be on all that is queued."""
        if len(items) == 1:
            self._end(items, fault)
            return
        await self._run(items[: len(items) // 2])
        await self._run(items[len(items) // 2 :])

    async def _submit(self, items: Sequence[str]) -> BatchJob:
        has_tools = bool(self._waiting[items[0]].request.tools)
        job = BatchJob(
            tag=f"pb{uuid.uuid4().hex[:16]}",
            items=tuple(items),
            has_tools=has_tools,
            submitted_at=time.time(),
        )
        entries = [self._entry(item, job.custom_id(item)) for item in items]
        self._store(job)
        attempts = 0

        async def submit_once() -> list[str]:
            nonlocal attempts
            # An attempt that seemed to fail may have reached the provider.
            if attempts and (found := await self._find(job)):
                return found
            attempts += 1
            try:
                return [await self._model.submit_batch(job, entries)]
            except (CallFailed, RunStopped) as fault:
                if not isinstance(fault, Transient):
                    self._forget(job)
                raise BatchTooLarge(str(fault)) if isinstance(fault, TooLong) else fault from None

        job = self._store(job.model_copy(update={"ids": tuple(await self._with_patience(submit_once))}))
        self._notify(
            f"Submitted batch {job.ids[0]}: {counted(len(items), 'request')}. You may stop, and run "
            "the command again later."
        )
        return job

    async def _find(self, job: BatchJob) -> list[str]:
        ours = {one for path in self._folder.glob("[!.]*.json") for one in read_record(BatchJob, path).ids}
        return [one for one in await self._model.find_batch(job) if one not in ours]

    async def _pick_up(self, job: BatchJob) -> None:
        await asyncio.sleep(_SETTLING_SECONDS)  # for the job's other callers
        if not job.ids:
            job = job.model_copy(update={"ids": tuple(await self._with_patience(lambda: self._find(job)))})
        self._notify(f"Picking up a batch of {counted(len(job.items), 'request')} from an earlier command.")
        try:
            await self._finish(job)
        except BatchTooLarge as fault:
            await self._in_halves(job.items, fault)

    async def _finish(self, job: BatchJob) -> None:
        try:
            results = await self._results(job)
        except CallFailed:
            self._forget(job)
            raise
        if results is None:  # it never reached the provider
            self._forget(job)
            await self._run(job.items)
            return
        faults: dict[str, Exception] = {}
        for item in job.items:
            try:
                missing = CallFailed("The batch ended with no result for it.")
                write_atomic(
                    self._reply_path(item), to_json(self._as_reply(results.get(job.custom_id(item), missing)))
                )
            except (CallFailed, RunStopped) as fault:
                faults[item] = fault
        self._forget(job)
        for item in sorted(
            job.items, key=faults.__contains__
        ):  # a fault may stop the run, so replies go first
            self._end([item], faults.get(item))

    async def _results(self, job: BatchJob) -> dict[str, Outcome] | None:
        """None if none of its ids turns out to be this job."""
        for job_id in job.ids:
            wait = FIRST_POLL_SECONDS
            while (results := await self._with_patience(partial(self._poll, job, job_id))) is None:
                await asyncio.sleep(wait)
                wait = min(1.5 * wait, LONGEST_POLL_SECONDS)
            if not results or any(name.startswith(job.tag) for name in results):
                return dict(results)
        return None

    async def _poll(self, job: BatchJob, job_id: str) -> Mapping[str, Outcome] | None:
        try:
            return await self._model.batch_results(job, job_id)
        except (RunStopped, Rejected) as fault:
            raise RunStopped(
                f"Batch {job_id} cannot be read. {fault} To give it up and ask again, remove "
                f"{self._job_path(job)}."
            ) from None

    async def _with_patience(self, attempt: Callable[[], Awaitable[T]]) -> T:
        for number in range(_ATTEMPTS):
            try:
                async with asyncio.timeout(_ATTEMPT_SECONDS):
                    return await attempt()
            except (Transient, TimeoutError) as fault:
                last = fault
            if self._stopped:
                raise self._stopped
            await asyncio.sleep(min(FIRST_POLL_SECONDS * 2**number, LONGEST_POLL_SECONDS))
        raise RunStopped(f"The batch API does not answer. Run again later. {last}")

    def _end(self, items: Iterable[str], fault: Exception | None) -> None:
        for waiting in filter(None, map(self._waiting.get, items)):
            if not waiting.ended.done():
                waiting.ended.set_exception(fault) if fault else waiting.ended.set_result(None)

    def _store(self, job: BatchJob) -> BatchJob:
        write_atomic(self._job_path(job), to_json(job))
        return job

    def _forget(self, job: BatchJob) -> None:
        self._job_path(job).unlink(missing_ok=True)
        for item in job.items:
            self._open.pop(item, None)

    def _job_path(self, job: BatchJob) -> Path:
        return self._folder / f"{job.tag}.json"

    def _reply_path(self, item: str) -> Path:
        return self._folder / "replies" / f"{item}.json"
