"""A session's tools as an MCP server, for either transport."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Protocol

from mcp import types
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.lowlevel import Server

from pennybench.base.tools import Tool, ToolResult

Context = ServerRequestContext[Any, Any]


class ToolSession(Protocol):
    @property
    def tools(self) -> Sequence[Tool]: ...

    def call(self, name: str, arguments: str) -> ToolResult:
        """Must be quick, and do its own locking. `arguments` is text that may not be valid JSON."""


def mcp_server(session_of: Callable[[Context], ToolSession]) -> Server[Any]:
    """The low-level server, since it leaves the checking of tool names and arguments to the session."""

    async def list_tools(context: Context, _: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[types.Tool(**dict(tool)) for tool in session_of(context).tools])

    async def call_tool(context: Context, call: types.CallToolRequestParams) -> types.CallToolResult:
        result = session_of(context).call(call.name, (call.arguments or {})["json"])
        return types.CallToolResult(content=[types.TextContent(text=result.text)], is_error=result.is_error)

    server: Server[Any] = Server("pennybench", on_list_tools=list_tools, on_call_tool=call_tool)
    server.middleware = [_arguments_as_text]
    return server


async def _arguments_as_text(ctx: Context, call_next: CallNext) -> HandlerResult:
    """The SDK refuses arguments that are not an object. Wrapped as text, they reach the session too."""
    if ctx.method == "tools/call" and ctx.params:
        given = ctx.params.get("arguments")
        text = json.dumps({} if given is None else given)
        ctx = replace(ctx, params={**ctx.params, "arguments": {"json": text}})
    return await call_next(ctx)
