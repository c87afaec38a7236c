"""A run's `batches/` folder: jobs that are with the provider, and replies that no caller has stored yet."""

from collections.abc import Mapping
from pathlib import Path

from pennybench.base.files import read_record, write_atomic
from pennybench.base.records import to_json
from pennybench.providers.messages import Reply
from pennybench.providers.model import BatchJob


class BatchStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._taken: set[str] = set()

    def jobs(self) -> list[BatchJob]:
        jobs = (read_record(BatchJob, path) for path in self._folder.glob("[!.]*.json"))
        return sorted(jobs, key=lambda job: job.submitted_at)

    def add(self, job: BatchJob) -> BatchJob:
        write_atomic(self.path_of(job), to_json(job))
        return job

    def end(self, job: BatchJob, replies: Mapping[str, Reply]) -> None:
        """The job goes last, so that after a kill its results are fetched again."""
        for item, reply in replies.items():
            write_atomic(self._reply_path(item), to_json(reply))
            self._taken.discard(item)
        self.path_of(job).unlink(missing_ok=True)

    def take(self, item: str) -> Reply | None:
        """Each reply is given once. Its file stays until `remove_taken`."""
        if item in self._taken or not self._reply_path(item).is_file():
            return None
        reply = read_record(Reply, self._reply_path(item))
        self._taken.add(item)
        return reply

    def remove_taken(self) -> None:
        while self._taken:
            self._reply_path(self._taken.pop()).unlink(missing_ok=True)

    def path_of(self, job: BatchJob) -> Path:
        return self._folder / f"{job.tag}.json"

    def _reply_path(self, item: str) -> Path:
        return self._folder / "replies" / f"{item}.json"
