"""Serves tools to a product: over HTTP and MCP from a background thread, or over MCP on stdio."""

import asyncio
import ipaddress
import logging
import secrets
import socket
import threading
from collections.abc import Mapping, Sequence
from typing import Self

import uvicorn
from mcp.server.stdio import stdio_server

from pennybench.base.errors import InputError
from pennybench.base.tools import Tool, ToolResult
from pennybench.serve.mcp_tools import ToolSession, mcp_server
from pennybench.serve.tool_routes import ToolRoutes

__all__ = ["ToolServer", "ToolSession", "serve_stdio"]

_THREAD = "pennybench-tools"
_LOOPBACK = ("127.0.0.1", "localhost")
# A product may think for minutes between calls, and closing its idle connection could fail the next one.
_IDLE_SECONDS = 3600


class ToolServer:
    """A context manager. Each session that it opens has an address of its own, which is a secret."""

    def __init__(self, host: str = "127.0.0.1", port: int = 0) -> None:
        host = host.lower().strip("[]")
        self._socket = _listen(host, port)
        port = self._socket.getsockname()[1]
        self._root = f"http://{_in_url(host)}:{port}/"
        self._sessions: dict[str, _Watched] = {}
        names = _LOOPBACK if host in _LOOPBACK else (_in_url(host),)
        hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())
        self._routes = ToolRoutes(self._sessions, hosts)
        config = uvicorn.Config(
            self._routes,
            lifespan="off",
            ws="none",
            log_config=None,
            timeout_keep_alive=_IDLE_SECONDS,
            timeout_graceful_shutdown=0,
        )
        config.load()
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), name=_THREAD, daemon=True)

    def __enter__(self) -> Self:
        _silence_libraries()
        self._thread.start()
        while not self._server.started:
            self._thread.join(0.005)
            if not self._thread.is_alive():
                raise RuntimeError("The tool server did not start.")
        return self

    def __exit__(self, *_: object) -> None:
        self._server.should_exit = True
        self._thread.join()

    def open(self, session: ToolSession) -> dict[str, str]:
        token = secrets.token_hex(16)
        self._sessions[token] = _Watched(session)
        return {"url": self._root + token, "mcpUrl": f"{self._root}{token}/mcp"}

    def close(self, address: Mapping[str, str]) -> None:
        """Raises what the session's `call` raised, if it did, so that our failure cannot become a score."""
        closed = self._sessions.pop(address["url"].removeprefix(self._root), None)
        if closed and closed.failure:
            raise closed.failure

    async def _serve(self) -> None:
        with self._socket:
            async with self._routes.mcp.run():
                await self._server.serve([self._socket])


def serve_stdio(session: ToolSession) -> None:
    """Speaks MCP on stdin and stdout until stdin closes."""

    async def serve() -> None:
        server = mcp_server(lambda _: session)
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    asyncio.run(serve())


class _Watched:
    """A session that keeps its first exception, which the product sees only as a server error."""

    def __init__(self, session: ToolSession) -> None:
        self._session = session
        self.failure: Exception | None = None

    @property
    def tools(self) -> Sequence[Tool]:
        return self._session.tools

    def call(self, name: str, arguments: str) -> ToolResult:
        try:
            return self._session.call(name, arguments)
        except Exception as error:
            self.failure = self.failure or error
            raise


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"There is no port {port}. Give 1 to 65535, or 0 for any free one.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host or "0.0.0.0", None, family)[0][4][0]
        if ipaddress.ip_address(address).is_unspecified:
            raise InputError(
                f"The host {host!r} cannot go in a URL. "
                "Give the address by which the product reaches this machine."
            )
        listener = socket.create_server((address, port), family=family)
    except (OSError, UnicodeError) as error:
        raise InputError(
            f"Cannot serve on {host}, port {port} ({error}). Choose another host or port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms for an ACK
    return listener


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _silence_libraries() -> None:
    """Only on the server's thread, since the caller may use the same libraries and want their logs."""
    for name in ("uvicorn.error", "uvicorn.access", *logging.root.manager.loggerDict):
        if name.partition(".")[0] in ("uvicorn", "mcp", "asyncio"):
            logging.getLogger(name).addFilter(_from_another_thread)


def _from_another_thread(_: logging.LogRecord) -> bool:
    return threading.current_thread().name != _THREAD
