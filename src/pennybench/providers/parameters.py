"""The generation parameters that are sent, and what to try where a server refuses one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from pydantic import JsonValue

from pennybench.providers.connection import Connection
from pennybench.providers.credentials import is_openai
from pennybench.providers.faults import Rejected, RunStopped
from pennybench.providers.messages import Request

# Anthropic's API requires a limit, and thinking counts against it.
ANTHROPIC_OUTPUT_TOKENS = 16_384
ANTHROPIC_OUTPUT_TOKENS_AT_HIGH_EFFORT = 32_000
POINTS_TO_RESPONSES = re.compile(r"/responses\b|\bresponses\W{1,2}(api|endpoint)", re.IGNORECASE)

_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
_OTHER_NAME = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_ABOVE_HIGH = ("xhigh", "max")
# How a server's error message names each parameter, once case and punctuation are removed.
_NAMED_BY = {
    "cache_marks": "promptcache|cachecontrol",
    "response_format": "responseformat|schema|jsonobject|jsonmode|mimetype|outputconfigformat|outputformat",
    "temperature": "temperature",
    "max_completion_tokens": "maxcompletiontokens|maxtokens|maxoutputtokens",
    "max_tokens": "maxtokens|maxoutputtokens",
    "max_output_tokens": "maxoutputtokens",
    "reasoning_effort": "effort|thinking|reasoning",
}
_REFUSES = re.compile(
    r"support|unknown|unrecogni|unexpected|invalid|not (a )?valid|allowed|permitted|forbidden|available"
    r"|enabled|accept|deprecated|must|should be|cannot|can't|\bonly\b|too (large|high|big)|at most|exceed"
    r"|range|[<>≤]",
    re.IGNORECASE,
)
_LINK = re.compile(r"https?://\S+")
# An error about an earlier turn also says "thinking" or "reasoning", but no parameter is at fault.
_ABOUT_A_TURN = re.compile("signature|encryptedcontent|reasoningitem|thinkingblock|reasoningcontent")
_MOST_TOKENS = re.compile(
    r"(?:at most|less than or equal to|>|<=|≤|\[[01],|between [01] and|\(inclusive\) to) ?`?(\d[\d,]*)"
    r"( \(exclusive)?"
)
_REFUSES_THE_NAME = re.compile(
    r"unsupported|not support|unknown|unrecogni|unexpected|extra|not (permitted|allowed)|deprecated",
    re.IGNORECASE,
)
_GPT_VERSION = re.compile(r"\bgpt-(\d)(?:\.(\d+))?(?!\d)")
_FIRST_WITH_BREAKPOINTS = (5, 6)


@dataclass(frozen=True)
class Parameters:
    provider: str
    values: Mapping[str, JsonValue]
    deviations: tuple[str, ...] = ()
    response_format: str | None = "json_schema"  # for requests that have a schema
    cache_marks: bool = False
    tools_by_responses: bool = False
    is_renamed: bool = False  # the output limit

    @classmethod
    def asked_by(cls, connection: Connection, base_url: str | None) -> "Parameters":
        asked: dict[str, JsonValue] = {
            "temperature": connection.temperature,
            _limit_name(connection, base_url): connection.max_output_tokens,
            "reasoning_effort": connection.reasoning_effort,
        }
        values, deviations = {name: value for name, value in asked.items() if value is not None}, []
        if connection.provider == "anthropic":
            is_high = connection.reasoning_effort in ("high", *_ABOVE_HIGH)
            values.setdefault(
                "max_tokens", ANTHROPIC_OUTPUT_TOKENS_AT_HIGH_EFFORT if is_high else ANTHROPIC_OUTPUT_TOKENS
            )
            if values.pop("temperature", None) is not None:
                deviations.append("temperature was not sent: Anthropic's API does not take it.")
        if connection.provider == "gemini" and connection.reasoning_effort in _ABOVE_HIGH:
            values["reasoning_effort"] = "high"
            deviations.append(
                "reasoning_effort was lowered to high, which is Gemini's highest thinking level."
            )
        return cls(
            connection.provider,
            values,
            tuple(deviations),
            cache_marks=_takes_cache_marks(connection, base_url),
            # OpenAI's newer models take tools only through Responses, which few compatible servers have.
            tools_by_responses=connection.provider == "openai" and is_openai(base_url),
        )

    def as_last_sent(self, sent: Mapping[str, JsonValue], needs_limit: bool) -> "Parameters":
        """For a run that is resumed."""
        restored = replace(self, values={name: value for name, value in sent.items() if name in _NAMED_BY})
        if needs_limit and restored.output_limit is None:
            limits = {name: value for name, value in self.values.items() if name in _LIMITS}
            return replace(restored, values={**restored.values, **limits})
        return restored

    @property
    def output_limit(self) -> int | None:
        return next((limit for name in _LIMITS if isinstance(limit := self.values.get(name), int)), None)

    def alternatives(
        self, refusal: Rejected, complaint: str, request: Request, needs_limit: bool
    ) -> Iterator["Parameters"]:
        """What to try after a refusal. Each changes one parameter that the refusal names.

        A refusal may name others in passing, so those that matter least to the answer are tried first.
        """
        if (
            self.provider == "openai"
            and request.tools
            and not self.tools_by_responses
            and POINTS_TO_RESPONSES.search(complaint)
        ):
            switched = "Requests with tools went to the Responses API, since Chat Completions refused them."
            yield replace(self, tools_by_responses=True, deviations=(*self.deviations, switched))
            return
        words = _LINK.sub("", complaint)
        letters = re.sub(r"[^a-z]", "", (refusal.parameter or words).lower())
        if _ABOUT_A_TURN.search(letters) or not (refusal.parameter or _REFUSES.search(words)):
            return
        sent = {
            "cache_marks": self.cache_marks,
            "response_format": request.schema is not None and self.response_format,
            **dict.fromkeys(self.values, True),
        }
        named = [
            name for name, spelled in _NAMED_BY.items() if sent.get(name) and re.search(spelled, letters)
        ]
        for name in named:
            for changed, how in self._relaxed(name, words):
                if needs_limit and self.output_limit and not changed.output_limit:
                    continue
                deviation = f"{name} {how}, since the server refused it ({complaint})."
                yield replace(changed, deviations=(*self.deviations, deviation))
        if needs_limit and self.provider != "anthropic" and set(named).intersection(_LIMITS):
            raise RunStopped(
                f"The server refuses the output limit, and --max-cost relies on it. Change or drop "
                f"--max-output-tokens. ({complaint})",
                bad_input=True,
            )

    def _relaxed(self, name: str, complaint: str) -> Iterator[tuple["Parameters", str]]:
        """Each way to give way on this parameter, the smallest first."""
        rest = {other: value for other, value in self.values.items() if other != name}
        if name == "cache_marks":
            yield replace(self, cache_marks=False), "was not sent"
            return
        if name == "response_format":
            if self.response_format == "json_schema" and self.provider != "anthropic":
                yield replace(self, response_format="json_object"), "was sent without its schema"
            yield replace(self, response_format=None), "was not sent"
            return
        if self.values[name] in _ABOVE_HIGH:
            yield replace(self, values=rest | {name: "high"}), "was lowered to high"
        if name in _LIMITS:
            stated = _MOST_TOKENS.search(complaint)
            most = int(stated[1].replace(",", "")) - bool(stated[2]) if stated else 0
            if 0 < most < (self.output_limit or 0):
                yield replace(self, values=rest | {name: most}), f"was lowered to {most}"
            if self.provider == "anthropic":  # which requires a limit
                return
            # A server that refuses the value may ignore the other name, and so apply no limit at all.
            # The Responses API has one name for the limit, so renaming would change nothing there.
            may_rename = _REFUSES_THE_NAME.search(complaint) and "max_output_tokens" not in complaint
            if self.provider == "openai" and not self.is_renamed and may_rename:
                renamed = rest | {_OTHER_NAME[name]: self.values[name]}
                yield replace(self, values=renamed, is_renamed=True), f"was sent as {_OTHER_NAME[name]}"
        yield replace(self, values=rest), "was not sent"


def _limit_name(connection: Connection, base_url: str | None) -> str:
    if connection.provider == "gemini":
        return "max_output_tokens"
    # Many OpenAI-compatible servers silently ignore `max_completion_tokens`, and so apply no limit.
    newer = connection.provider == "openai" and is_openai(base_url)
    return "max_completion_tokens" if newer else "max_tokens"


def _takes_cache_marks(connection: Connection, base_url: str | None) -> bool:
    """Gemini, older OpenAI models and most compatible servers find a shared prefix by themselves."""
    if connection.provider != "openai":
        return connection.provider == "anthropic"
    if version := _GPT_VERSION.search(connection.name):
        return (int(version[1]), int(version[2] or 0)) >= _FIRST_WITH_BREAKPOINTS
    return is_openai(base_url) and connection.name.endswith("chat-latest")
