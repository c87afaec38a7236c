"""Takes one job to the provider, exactly once, and waits for its results."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from pennybench.providers.batch_store import BatchStore
from pennybench.providers.faults import BatchFailed, BatchTooLarge, CallFailed, RunStopped, TooLong, Transient
from pennybench.providers.model import BatchJob, Model, Outcome

T = TypeVar("T")

FIRST_POLL_SECONDS = 0.25
LONGEST_POLL_SECONDS = 60
_ATTEMPTS = 12  # at one request, with growing waits: about five minutes
_ATTEMPT_SECONDS = 1800  # a batch may be 200 MB
_TOO_LARGE = re.compile(r"payload size|too (large|many requests in)", re.IGNORECASE)


class BatchApi:
    def __init__(self, model: Model, store: BatchStore) -> None:
        self._model, self._store = model, store
        self.stopped: RunStopped | None = None  # after this, nothing is tried again

    async def submit(self, job: BatchJob, entries: Sequence[dict[str, Any]]) -> BatchJob:
        """The job is stored first, and again with its id."""
        self._store.add(job)
        may_have_arrived = False

        async def attempt() -> list[str]:
            nonlocal may_have_arrived
            if may_have_arrived and (found := await self._model.find_batch(job)):
                return found
            may_have_arrived = True
            try:
                return [await self._model.submit_batch(job, entries)]
            except Transient:
                raise
            except (CallFailed, RunStopped) as refusal:
                self._store.end(job, {})
                raise _explained(refusal) from None

        return self._store.add(job.model_copy(update={"ids": tuple(await self._patiently(attempt))}))

    async def results(self, job: BatchJob) -> Mapping[str, Outcome] | None:
        """By custom id, or None if the job never reached the provider."""
        ids = list(job.ids or await self._read(job, partial(self._model.find_batch, job)))
        wait = FIRST_POLL_SECONDS
        while True:
            for job_id in list(ids):
                results = await self._read(job, partial(self._model.batch_results, job, job_id))
                if results is None:
                    continue
                if not results or any(custom_id.startswith(job.tag) for custom_id in results):
                    return results
                ids.remove(job_id)  # another job that only looked like this one
            if not ids:
                return None
            await asyncio.sleep(wait)
            wait = min(1.5 * wait, LONGEST_POLL_SECONDS)

    async def _read(self, job: BatchJob, attempt: Callable[[], Awaitable[T]]) -> T:
        """A job that cannot be read is kept, since it may be paid for."""
        try:
            return await self._patiently(attempt)
        except BatchFailed:
            raise
        except (RunStopped, CallFailed) as fault:
            raise RunStopped(
                f"A batch cannot be read. {fault} To give it up and ask again, remove "
                f"{self._store.path_of(job)}."
            ) from None

    async def _patiently(self, attempt: Callable[[], Awaitable[T]]) -> T:
        for number in range(_ATTEMPTS):
            try:
                async with asyncio.timeout(_ATTEMPT_SECONDS):
                    return await attempt()
            except (Transient, TimeoutError) as fault:
                last = fault
            if not self.stopped:
                await asyncio.sleep(min(FIRST_POLL_SECONDS * 2**number, LONGEST_POLL_SECONDS))
            if self.stopped:
                raise self.stopped
        raise RunStopped(f"The batch API does not answer. Run again later. ({last})")


def _explained(refusal: CallFailed | RunStopped) -> Exception:
    if isinstance(refusal, RunStopped):
        refusal.args = (f"The batch was refused. {refusal} If this server takes no batches, drop --batch.",)
        return refusal
    is_too_large = isinstance(refusal, TooLong) or _TOO_LARGE.search(str(refusal))
    return (BatchTooLarge if is_too_large else BatchFailed)(f"The batch was refused. {refusal}")
