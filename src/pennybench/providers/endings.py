"""The reasons that OpenAI-compatible servers and streams give for ending a reply."""

import re

from pennybench.providers.faults import bad_ending
from pennybench.providers.messages import Flag

_FINISHED = (
    "stop",
    "tool_calls",
    "function_call",
    "eos",
    "eos_token",
    "end_turn",
    "stop_sequence",
    "tool_use",
)
_CUT_OFF = ("length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded")
_BLOCKED = ("content_filter", "content_filtered", "sensitive", "guardrail_intervened")
_KNOWN: dict[str, Flag | None] = {
    **dict.fromkeys(_FINISHED),
    **dict.fromkeys(_CUT_OFF, "cut_off"),
    **dict.fromkeys(_BLOCKED, "blocked"),
    "refusal": "refused",
}
_FAILURE = re.compile("malformed|error|abort|insufficient|^other$", re.IGNORECASE)


def flag_for(reason: object, upstream_reason: object = None) -> Flag | None:
    """Raises for any other reason, since the text may be half of an answer that the server gave up on.

    A gateway may say "stop" for an ending that it does not know, and give its upstream's word beside it.
    """
    name = str(reason).lower().partition(":")[0]  # Gemini adds a detail, as in "content_filter: OTHER"
    if name not in _KNOWN:
        raise bad_ending(reason)
    if _KNOWN[name] is None and _FAILURE.search(str(upstream_reason)):
        raise bad_ending(upstream_reason)
    return _KNOWN[name]
