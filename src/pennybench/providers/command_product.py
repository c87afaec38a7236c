"""A product behind a program, which reads JSON and prints its answer. No shell is involved."""

import asyncio
import contextlib
import json
import os
import shlex
import shutil
import signal
import sys
import tempfile
from typing import IO

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_FILE_BYTES
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.faults import TOO_LARGE, CallFailed, RunStopped
from pennybench.providers.messages import Provider, Reply, Request

_LOG_TAIL = 400
_SIZE_CHECK_SECONDS = 0.1


class CommandProduct(Provider):
    def __init__(self, connection: Connection, access: Access) -> None:
        try:
            self._arguments = shlex.split((connection.command or "").replace(os.sep, "/"))
        except ValueError as error:
            raise InputError(f"--command: {error}. Check its quotes.") from None
        if not shutil.which(self._arguments[0]):
            raise InputError(
                f"--command: no program {access.redact(self._arguments[0])} can be run. "
                "Give its path; there is no shell."
            )
        self._environment = {"PYTHONIOENCODING": "utf-8", **access.environment}
        self._redact = access.redact

    async def send(self, request: Request) -> Reply:
        # Pipes could block if the command never reads its input, or leaves a child process running.
        with (
            tempfile.TemporaryFile() as given,
            tempfile.TemporaryFile() as out,
            tempfile.TemporaryFile() as log,
        ):
            given.write(json.dumps(request.for_product()).encode() + b"\n")
            given.seek(0)
            if status := await self._run(given, out, log):
                said = self._redact(_text(log)).strip()[-_LOG_TAIL:]
                raise CallFailed(f"The command ended with status {status}. {said}")
            return Reply(text=_text(out).removesuffix("\n"))

    async def _run(self, given: IO[bytes], out: IO[bytes], log: IO[bytes]) -> int:
        try:
            process = await asyncio.create_subprocess_exec(
                *self._arguments,
                stdin=given,
                stdout=out,
                stderr=log,
                env=self._environment,
                start_new_session=True,
            )
        except OSError as error:
            raise RunStopped(f"--command cannot be started: {error}", bad_input=True) from None
        ended = asyncio.create_task(process.wait())
        try:
            while not ended.done():
                await asyncio.wait([ended], timeout=_SIZE_CHECK_SECONDS)
                if any(os.fstat(file.fileno()).st_size > MAX_FILE_BYTES for file in (out, log)):
                    raise CallFailed(TOO_LARGE)
        finally:
            if not ended.done():
                _kill(process)
                await ended
        return ended.result()


def _kill(process: asyncio.subprocess.Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)  # its child processes too


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MAX_FILE_BYTES).decode("utf-8-sig", "replace").replace("\r\n", "\n")
