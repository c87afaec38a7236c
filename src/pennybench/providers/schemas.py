"""Asking for structured output."""

import json
from typing import Any

from pennybench.providers.messages import Request
from pennybench.providers.parameters import Parameters


def strict(schema: Any) -> Any:
    """The form that OpenAI enforces: every field required, no others allowed, no defaults."""
    if not isinstance(schema, dict):
        return schema
    closed = {key: value for key, value in schema.items() if key != "default"}
    for key in closed.keys() & {"properties", "$defs"}:
        closed[key] = {name: strict(part) for name, part in closed[key].items()}
    for key in closed.keys() & {"anyOf", "allOf", "prefixItems"}:
        closed[key] = [strict(part) for part in closed[key]]
    if "items" in closed:
        closed["items"] = strict(closed["items"])
    if "properties" in closed:
        closed |= {"required": list(closed["properties"]), "additionalProperties": False}
    return closed


def text_to_send(request: Request, parameters: Parameters) -> str:
    """What follows the prefix. Where a server takes no schema, the prompt carries it."""
    if request.schema is None or parameters.response_format == "json_schema":
        return request.text
    return f"{request.text}\n\nReply with JSON that fits this schema:\n{json.dumps(dict(request.schema))}"
