"""The reasons that OpenAI-compatible servers and streams give for ending a reply."""

from pennybench.providers.faults import bad_ending
from pennybench.providers.messages import Flag

_KNOWN: dict[str, Flag | None] = {
    **dict.fromkeys(
        ("stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence", "tool_use")
    ),
    **dict.fromkeys(("length", "max_tokens", "max_output_tokens", "model_length"), "cut_off"),
    "content_filter": "blocked",
    "refusal": "refused",
}


def flag_for(reason: object) -> Flag | None:
    """Raises for any other reason, since the text may be half of an answer that the server gave up on."""
    if str(reason).lower() not in _KNOWN:
        raise bad_ending(reason)
    return _KNOWN[str(reason).lower()]
