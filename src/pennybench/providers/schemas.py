"""Asking for structured output."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel

from pennybench.providers.messages import Message, Request
from pennybench.providers.parameters import Parameters


@cache
def reply_schema(model: type[BaseModel]) -> dict[str, Any]:
    """The JSON Schema subset that OpenAI, Gemini and Anthropic enforce: all fields required, no `$ref`."""
    whole = model.model_json_schema()

    def strict(schema: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in schema:
            return strict(whole["$defs"][schema["$ref"].rpartition("/")[2]])
        kept: dict[str, Any] = {key: schema[key] for key in ("type", "enum") if key in schema}
        if "anyOf" in schema:
            kept["anyOf"] = list(map(strict, schema["anyOf"]))
        if "items" in schema:
            kept["items"] = strict(schema["items"])
        if "properties" in schema:
            fields = {name: strict(part) for name, part in schema["properties"].items()}
            kept |= {"properties": fields, "required": list(fields), "additionalProperties": False}
        return kept

    return strict(whole)


def messages_to_send(request: Request, parameters: Parameters) -> Sequence[Message]:
    """If the server doesn't support structured output, the schema is appended to the prompt."""
    if request.schema is None or parameters.response_format == "json_schema":
        return request.messages
    schema = json.dumps(dict(request.schema))
    return request.ending_with(f"\n\nReply with JSON that fits this schema:\n{schema}").messages
