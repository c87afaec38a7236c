"""A product behind a Python function, which takes a dict and returns its answer."""

import asyncio
import concurrent.futures
import inspect
import os
import sys
import threading
from collections.abc import Mapping
from contextlib import ExitStack, redirect_stdout
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from pennybench.base.errors import InputError
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.faults import CallFailed
from pennybench.providers.messages import ProductFunction, Provider, Reply, Request
from pennybench.providers.product_replies import product_reply


class PythonProduct(Provider):
    def __init__(
        self, connection: Connection, access: Access, function: ProductFunction | None = None
    ) -> None:
        os.environ.update(access.environment)  # the function may need what --env-file holds
        # The product's prints go to stderr, since stdout carries our results.
        with redirect_stdout(sys.stderr):
            self._function = function or _load("--function", connection.function or "", access)
            self._setup = _load("--setup", connection.setup, access) if connection.setup else None
        self._until_closed = ExitStack()

    async def send(self, request: Request) -> Reply:
        returned = await self._call(self._function, request.for_product())
        answer = returned.get("answer") if isinstance(returned, Mapping) else returned
        if not isinstance(answer, str):
            raise CallFailed(
                f"The function returned {type(returned).__name__}. "
                'It must return the answer as str, or a dict with a str under "answer".'
            )
        return product_reply(answer, returned)

    async def set_up(self, household: dict[str, Any]) -> None:
        if self._setup:
            await self._call(self._setup, household)

    async def _call(self, function: ProductFunction, argument: dict[str, Any]) -> object:
        if sys.stdout is not sys.stderr:
            self._until_closed.enter_context(redirect_stdout(sys.stderr))
        try:
            returned = await _in_thread(function, argument)
            return await returned if inspect.isawaitable(returned) else returned
        except (Exception, SystemExit) as error:
            cause: BaseException = error
            while isinstance(cause, BaseExceptionGroup):  # an MCP client wraps whatever is raised inside it
                cause = cause.exceptions[0]
            raise CallFailed(f"The function raised {type(cause).__name__}: {cause}") from None

    async def close(self) -> None:
        self._until_closed.close()


def _load(flag: str, name: str, access: Access) -> ProductFunction:
    module, _, attribute = name.rpartition(":")
    if not module or not attribute:
        raise InputError(f"{flag}: write {name} as module:function, or as path/to/file.py:function.")
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = Path(module).resolve().parent, Path(module).stem
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        function: ProductFunction = attrgetter(attribute)(import_module(module))
    except (Exception, SystemExit) as error:
        cause = access.redact(f"{type(error).__name__}: {error}")
        raise InputError(f"{flag}: {name} cannot be loaded from {folder} ({cause}).") from None
    if not callable(function):
        raise InputError(f"{flag}: {name} is not a function.")
    return function


async def _in_thread(function: ProductFunction, argument: dict[str, Any]) -> object:
    """A daemon thread, so that a function which hangs cannot keep the process from ending."""
    result: concurrent.futures.Future[object] = concurrent.futures.Future()
    result.set_running_or_notify_cancel()

    def work() -> None:
        try:
            result.set_result(function(argument))
        except BaseException as error:
            # A future cannot carry StopIteration.
            result.set_exception(RuntimeError(repr(error)) if isinstance(error, StopIteration) else error)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(result)
