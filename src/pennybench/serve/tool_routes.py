"""The HTTP and MCP routes of every open session, and the requests that they refuse."""

from collections.abc import Collection, Mapping
from functools import cached_property
from http import HTTPStatus

from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import RequestBodyLimitMiddleware
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from pennybench.serve.mcp_tools import ToolSession, mcp_server

MAX_BODY_BYTES = 1_000_000


class ToolRoutes:
    """An ASGI app. `sessions` is keyed by the first part of the path, and may change while it serves."""

    def __init__(self, sessions: Mapping[str, ToolSession], hosts: Collection[str]) -> None:
        self._sessions = sessions
        self._hosts = hosts
        routes = [
            Route("/{token}/tools", self._list_tools),
            Route("/{token}/tools/{name:path}", self._call_tool, methods=["POST"]),
            Route("/{token}/mcp", self._mcp, methods=["GET", "POST", "DELETE"]),
        ]
        app = Starlette(routes=routes, exception_handlers={HTTPException: _refusal})
        self._app = RequestBodyLimitMiddleware(app, MAX_BODY_BYTES)

    @cached_property
    def mcp(self) -> StreamableHTTPSessionManager:
        """Must be running while the app serves. It is stateless, so one answers for every address."""
        server = mcp_server(lambda context: self._session(context.request))
        return StreamableHTTPSessionManager(server, stateless=True, json_response=True)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Checking Host and Origin keeps out web pages, including one that points its own name here."""
        headers = Headers(scope=scope)
        origins = {origin.lower() for origin in headers.getlist("origin")}
        refusal = None
        if headers.get("host", "").lower() not in self._hosts:
            refusal = _error(
                HTTPStatus.MISDIRECTED_REQUEST, "Use the host in the address that you were given."
            )
        elif not origins <= {f"http://{host}" for host in self._hosts}:
            refusal = _error(HTTPStatus.FORBIDDEN, "Requests from other sites are refused.")
        await (refusal or self._app)(scope, receive, send)

    def _session(self, request: Request | None) -> ToolSession:
        session = None if request is None else self._sessions.get(request.path_params["token"])
        if session is None:
            raise HTTPException(HTTPStatus.NOT_FOUND, "This address is unknown, or has been closed.")
        return session

    async def _list_tools(self, request: Request) -> Response:
        return JSONResponse([tool.model_dump(mode="json") for tool in self._session(request).tools])

    async def _call_tool(self, request: Request) -> Response:
        # Bytes that are not UTF-8 become invalid JSON, so a garbled filter is an error and not "no rows".
        arguments = (await request.body()).decode("utf-8-sig", errors="backslashreplace")
        result = self._session(request).call(request.path_params["name"], arguments or "{}")
        if result.is_error:
            return _error(HTTPStatus.BAD_REQUEST, result.text)
        return Response(result.text, media_type="application/json")

    async def _mcp(self, request: Request) -> ASGIApp:
        self._session(request)
        return self.mcp.handle_request


def _refusal(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return _error(error.status_code, error.detail, error.headers)


def _error(status: int, text: str, headers: Mapping[str, str] | None = None) -> Response:
    return JSONResponse({"error": text}, status, headers)
