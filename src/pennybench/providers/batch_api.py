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
LISTING_SECONDS = 20  # a provider may still be creating a job whose submission was cut off
ATTEMPTS = 12  # with their waits, about five minutes
_ATTEMPT_SECONDS = 1800  # a batch may be 200 MB
_TOO_LARGE = re.compile(r"payload size|too (large|many requests in)", re.IGNORECASE)
_DROP_THE_FLAG = "If this server has no batch API, drop --batch."


class BatchApi:
    def __init__(self, model: Model, store: BatchStore) -> None:
        self._model, self._store = model, store
        self._failed_submissions = 0  # in a row

    async def submit(self, job: BatchJob, entries: Sequence[dict[str, Any]]) -> BatchJob:
        """The job is stored first, and again with its id. It gets none if the provider's reply is lost."""
        self._store.add(job)
        try:
            async with asyncio.timeout(_ATTEMPT_SECONDS):
                job_id = await self._model.submit_batch(job, entries)
            if not (job_id and isinstance(job_id, str)):
                raise Transient("The server's reply holds no id.")
        except (Transient, TimeoutError) as fault:
            self._failed_submissions += 1
            if self._failed_submissions < ATTEMPTS:
                return job
            raise RunStopped(f"The batch API keeps failing. {_DROP_THE_FLAG} ({fault})") from None
        except (CallFailed, RunStopped) as refusal:
            self._store.end(job, {})
            raise _explained(refusal) from None
        self._failed_submissions = 0
        return self._store.add(job.model_copy(update={"id": job_id}))

    async def results(self, job: BatchJob) -> Mapping[str, Outcome] | None:
        """By custom id, or None if the job never reached the provider."""
        candidates = [job.id] if job.id else await self._find(job)
        wait = FIRST_POLL_SECONDS
        while True:
            for job_id in list(candidates):
                results = await self._read(job, partial(self._model.batch_results, job, job_id))
                if results is None:
                    continue
                if any(custom_id.startswith(job.tag) for custom_id in results):
                    return results
                if job.id:
                    raise self._unreadable(job, "Its results hold none of the ids that were sent.")
                candidates.remove(job_id)  # another job that only looked like this one
            if not candidates:
                return None
            await asyncio.sleep(wait)
            wait = min(1.5 * wait, LONGEST_POLL_SECONDS)

    async def _find(self, job: BatchJob) -> list[str]:
        await asyncio.sleep(LISTING_SECONDS)
        return await self._read(job, partial(self._model.find_batch, job))

    async def _read(self, job: BatchJob, attempt: Callable[[], Awaitable[T]]) -> T:
        for number in range(ATTEMPTS):
            try:
                async with asyncio.timeout(_ATTEMPT_SECONDS):
                    return await attempt()
            except (Transient, TimeoutError) as fault:
                last = fault
            except BatchFailed:
                raise
            except (RunStopped, CallFailed) as fault:
                raise self._unreadable(job, str(fault)) from None
            await asyncio.sleep(min(FIRST_POLL_SECONDS * 2**number, LONGEST_POLL_SECONDS))
        raise self._unreadable(job, f"The batch API keeps failing. Run again later. ({last})")

    def _unreadable(self, job: BatchJob, why: str) -> RunStopped:
        """Such a job is kept, since it may be paid for."""
        return RunStopped(
            f"A batch cannot be read. To give it up and ask again, remove {self._store.path_of(job)}. {why}"
        )


def _explained(refusal: CallFailed | RunStopped) -> Exception:
    if isinstance(refusal, TooLong) or (isinstance(refusal, CallFailed) and _TOO_LARGE.search(str(refusal))):
        return BatchTooLarge(f"The batch is too large. {refusal}")
    is_bad_input = isinstance(refusal, RunStopped) and refusal.exit_code == 2
    return RunStopped(f"The batch was refused. {_DROP_THE_FLAG} {refusal}", bad_input=is_bad_input)
