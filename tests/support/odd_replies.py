"""Replies that the loopback server's `Answer` cannot spell, and a reading of what a call asked for."""

from support.loopback import _BODIES, Answer, Fault


def edited(call, answer, **fields):
    """The protocol's reply for `answer`, with other top-level fields."""
    return Fault(200, body=_BODIES[call.protocol](answer, call) | fields)


def with_usage(call, usage):
    return edited(call, Answer("Fine."), **{"usageMetadata" if call.protocol == "gemini" else "usage": usage})


def chat_choice(**choice):
    return Fault(200, body={"choices": [choice]})


def error(status, message, /, **fields):
    return Fault(status, body={"error": {"message": message, **fields}})


def limit_of(call):
    names = ("max_tokens", "max_completion_tokens", "max_output_tokens", "maxOutputTokens")
    settings = call.body.get("generationConfig", call.body)
    return next((settings[name] for name in names if name in settings), None)


def effort_of(call):
    thinking = call.body.get("generationConfig", {}).get("thinkingConfig", {})
    effort = (
        call.body.get("reasoning_effort")
        or call.body.get("output_config", {}).get("effort")
        or thinking.get("thinkingLevel")
        or thinking.get("thinking_level")
    )
    return effort and effort.lower()
