"""The generation parameters actually sent. One that a server rejects is lowered, renamed or dropped."""

import re
from collections.abc import Mapping

from pydantic import JsonValue

from pennybench.providers.connection import Connection
from pennybench.providers.credentials import is_openai

ANTHROPIC_OUTPUT_TOKENS = 8192  # its API requires a limit

_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
_OTHER_NAME = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
# How a server's error message names each parameter, once case and punctuation are removed.
_NAMED_BY = {
    "temperature": "temperature",
    "max_completion_tokens": "maxcompletiontokens|maxtokens|maxoutputtokens",
    "max_tokens": "maxtokens|maxoutputtokens",
    "max_output_tokens": "maxoutputtokens",
    "reasoning_effort": "effort|thinking|reasoning",
    "response_format": "responseformat|schema|jsonobject|jsonmode|mimetype|outputconfigformat|outputformat",
}
# An error about an earlier turn also says "thinking" or "reasoning", but no parameter is at fault.
_ABOUT_A_TURN = re.compile("signature|encryptedcontent|reasoningitem|thinkingblock|reasoningcontent")
_MOST_TOKENS = re.compile(r"(?:at most|less than or equal to|>|<=|≤) ?`?(\d+)")


class Parameters:
    def __init__(self, connection: Connection, base_url: str | None) -> None:
        self._provider = connection.provider
        self._renamed = False
        self.deviations: list[str] = []
        asked: dict[str, JsonValue] = {
            "temperature": connection.temperature,
            _limit_name(connection, base_url): connection.max_output_tokens,
            "reasoning_effort": connection.reasoning_effort,
        }
        self.values: dict[str, JsonValue] = {
            name: value for name, value in asked.items() if value is not None
        }
        if connection.provider == "anthropic":
            self.values.setdefault("max_tokens", ANTHROPIC_OUTPUT_TOKENS)
            if self.values.pop("temperature", None) is not None:
                self.deviations.append("temperature was not sent: Anthropic's API does not take it.")
        self.response_format: str | None = "json_schema"  # for requests that have a schema

    def restore(self, sent: Mapping[str, JsonValue]) -> None:
        """On resuming a run, reuse the parameters that were last sent."""
        self.values = {name: value for name, value in sent.items() if name in _NAMED_BY}

    @property
    def output_limit(self) -> int | None:
        return next((limit for name in _LIMITS if isinstance(limit := self.values.get(name), int)), None)

    def adapt(self, complaint: str, *, structured: bool) -> bool:
        """Change the parameter that a server's error names. False if it names none that can be changed."""
        letters = re.sub(r"[^a-z]", "", complaint.lower())
        if _ABOUT_A_TURN.search(letters):
            return False
        for name in [*self.values, *(["response_format"] if structured and self.response_format else [])]:
            if re.search(_NAMED_BY[name], letters) and (change := self._relax(name, complaint)):
                self.deviations.append(f"{name} {change}, since the server refused it ({complaint}).")
                return True
        return False

    def _relax(self, name: str, complaint: str) -> str | None:
        if name == "response_format":
            plain_json = self.response_format == "json_schema" and self._provider != "anthropic"
            self.response_format = "json_object" if plain_json else None
            return "was sent without its schema" if plain_json else "was not sent"
        if name in _LIMITS:
            most = _MOST_TOKENS.search(complaint)
            if most and 0 < int(most[1]) < (self.output_limit or 0):
                self.values[name] = int(most[1])
                return f"was lowered to {most[1]}"
            if self._provider == "anthropic":
                return None
            # The Responses API has one name for the limit, so renaming would change nothing there.
            if self._provider == "openai" and not self._renamed and "max_output_tokens" not in complaint:
                self._renamed = True
                self.values[_OTHER_NAME[name]] = self.values.pop(name)
                return f"was sent as {_OTHER_NAME[name]}"
        del self.values[name]
        return "was not sent"


def _limit_name(connection: Connection, base_url: str | None) -> str:
    if connection.provider == "gemini":
        return "max_output_tokens"
    # Many OpenAI-compatible servers silently ignore `max_completion_tokens`, and so apply no limit.
    newer = connection.provider == "openai" and is_openai(base_url)
    return "max_completion_tokens" if newer else "max_tokens"
