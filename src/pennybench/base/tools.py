"""A tool, as it is described to a model, an HTTP client or an MCP client."""

from typing import Any, NamedTuple

from pennybench.base.records import Record


class Tool(Record):
    name: str
    description: str
    input_schema: dict[str, Any]


class ToolResult(NamedTuple):
    text: str  # JSON, or for an error a sentence that says how to mend the call
    is_error: bool = False
