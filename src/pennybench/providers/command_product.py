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
from typing import IO, Any

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_FILE_BYTES
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.faults import TOO_LARGE, CallFailed, RunStopped
from pennybench.providers.messages import Provider, Reply, Request
from pennybench.providers.product_replies import printed_reply

_LOG_TAIL = 400
_SIZE_CHECK_SECONDS = 0.1


class CommandProduct(Provider):
    def __init__(self, connection: Connection, access: Access) -> None:
        self._command = _arguments("--command", connection.command or "", access)
        self._setup = _arguments("--setup", connection.setup, access) if connection.setup else None
        self._environment = {"PYTHONIOENCODING": "utf-8", **access.environment}
        self._redact = access.redact

    async def send(self, request: Request) -> Reply:
        return printed_reply(await self._output(self._command, request.for_product()))

    async def set_up(self, household: dict[str, Any]) -> None:
        if self._setup:
            await self._output(self._setup, household)

    async def _output(self, arguments: list[str], payload: dict[str, Any]) -> str:
        # Pipes could block if the command never reads its input, or leaves a child process running.
        with (
            tempfile.TemporaryFile() as given,
            tempfile.TemporaryFile() as out,
            tempfile.TemporaryFile() as log,
        ):
            given.write(json.dumps(payload).encode() + b"\n")
            given.seek(0)
            if status := await self._run(arguments, given, out, log):
                said = self._redact(_text(log)).strip()[-_LOG_TAIL:]
                raise CallFailed(f"The command ended with status {status}. {said}")
            return _text(out).removesuffix("\n")

    async def _run(self, arguments: list[str], given: IO[bytes], out: IO[bytes], log: IO[bytes]) -> int:
        try:
            process = await asyncio.create_subprocess_exec(
                *arguments,
                stdin=given,
                stdout=out,
                stderr=log,
                env=self._environment,
                start_new_session=True,
            )
        except OSError as error:
            raise RunStopped(f"The command cannot be started: {error}", bad_input=True) from None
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


def _arguments(flag: str, command: str, access: Access) -> list[str]:
    try:
        arguments = shlex.split(command.replace(os.sep, "/"))
    except ValueError as error:
        raise InputError(f"{flag}: {error}. Check its quotes.") from None
    if not shutil.which(arguments[0]):
        raise InputError(
            f"{flag}: no program {access.redact(arguments[0])} can be run. Give its path; there is no shell."
        )
    return arguments


def _kill(process: asyncio.subprocess.Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)  # its child processes too


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MAX_FILE_BYTES).decode("utf-8-sig", "replace").replace("\r\n", "\n")
