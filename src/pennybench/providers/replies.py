"""Makes what a provider returned fit to store and to show."""

import json
from collections.abc import Callable

from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.providers.messages import Reply


def storable(reply: Reply, redact: Callable[[str], str]) -> Reply:
    """Truncate the reply, repair its Unicode and redact API keys. Flag it if it is empty or too long."""
    text = redact(_valid(reply.text))
    reasoning = redact(_valid(reply.reasoning or ""))[:MAX_ANSWER_CHARS]
    flag, note = reply.flag, reply.note
    if len(text) > MAX_ANSWER_CHARS:
        flag, note = "cut_off", f"Only the first {MAX_ANSWER_CHARS:,} of {len(text):,} characters are kept."
    elif flag is None and not text.strip() and not reply.tool_calls:
        flag = "empty"
    if flag in ("cut_off", "empty") and not note and _reasoning_crowded_out(reply):
        note = "Reasoning used up the output budget. Raise --max-output-tokens or lower --reasoning-effort."
    changes = {"text": text[:MAX_ANSWER_CHARS], "reasoning": reasoning or None, "flag": flag, "note": note}
    rest = json.loads(redact(json.dumps(reply.model_dump(include={"tool_calls", "opaque"}, by_alias=False))))
    return Reply(**dict(reply) | rest | changes)


def _valid(text: str) -> str:
    """A reply that is cut off inside an emoji ends in half a surrogate pair."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _reasoning_crowded_out(reply: Reply) -> bool:
    if reply.usage and reply.usage.reasoning_tokens and reply.usage.output_tokens:
        return 2 * reply.usage.reasoning_tokens >= reply.usage.output_tokens
    return len(reply.reasoning or "") > len(reply.text)
