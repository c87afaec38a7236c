"""Each provider's prompt cache, modelled from its documented rules. It shares no code with the product.

    server.responder = caches = PromptCaches(lambda call: "An answer")

No hosted service was met. A rule marked (SDK) is in the docstrings of the installed SDK, and one marked
(memory) is the provider's public guide as a model remembered it. These hold for all providers:

- A cache belongs to one model (SDK for Anthropic, else memory).
- The prompt is the tools, then the reply's schema, then the messages (memory).
- An entry can be read only once the call that wrote it has been answered. Here that is when the responder
  returns, so a delay belongs in the responder and not in `Loopback.latency`.
- An entry lasts 5 minutes (SDK for Anthropic, memory for older GPTs, assumed for Gemini), or 30 from
  GPT-5.6 on (SDK). A call that reads it starts that time again (memory).
- Nothing is evicted sooner, and no call is routed to another cache (assumed).
"""

import hashlib
import json
import re
import time
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from support.loopback import Answer
from support.protocol_rules import has_breakpoints

CHARS_PER_TOKEN = 3  # GPT-2's tokenizer gives 2.7 on a household's records, and 3.3 on a judge's prompt
STEP_CHARS = 128 * CHARS_PER_TOKEN
_MARKS = ("prompt_cache_breakpoint", "cache_control")


class Block(NamedTuple):
    text: str
    is_marked: bool = False
    ends_input: bool = False  # it is the last of a user's message or a tool's result


class Rules(NamedTuple):
    """How a cache treats one prompt. A place is a number of characters from the prompt's start."""

    readable: list[int]
    writable: list[int]
    fewest_tokens: int
    bills_writes: bool
    lifetime: int = 300  # seconds


class PromptCaches:
    """A responder that gives another's replies, with their input counted and billed."""

    def __init__(self, responder=lambda call: "An answer.", clock=time.monotonic):
        self.bills = []  # each `Answer`, in the order in which they were given
        self._responder, self._clock = responder, clock
        self._expiries = {}  # by the digest of what is cached

    def __call__(self, call):
        blocks = list(_blocks(call.body))
        prompt, rules = "".join(block.text for block in blocks), _rules(call, blocks)
        entries, now = _entries(call, prompt, rules), self._clock()
        readable, written = (
            [entries[place] for place in places if place in entries]
            for places in (rules.readable, rules.writable)
        )
        hits = [(tokens, digest) for tokens, digest in readable if self._expiries.get(digest, now) > now]
        self._expiries.update((digest, now + rules.lifetime) for _, digest in hits)
        read, furthest = (max((tokens for tokens, _ in found), default=0) for found in (hits, written))

        reply = self._responder(call)
        if not isinstance(reply, str | Answer):
            return reply
        self._expiries.update((digest, now + rules.lifetime) for _, digest in written)
        bill = replace(
            Answer(reply) if isinstance(reply, str) else reply,
            input_tokens=round(_tokens(call, prompt)),
            cached_tokens=read,
            cache_write_tokens=max(0, furthest - read) if rules.bills_writes else 0,
        )
        self.bills.append(bill)
        return bill


def _rules(call, blocks):
    ends = list(accumulate(len(block.text) for block in blocks))
    if call.protocol == "anthropic":
        return _anthropic(call, blocks, ends)
    if call.protocol != "gemini" and has_breakpoints(call.model):
        return _openai_breakpoints(call, blocks, ends)
    # Older OpenAI models cache any prefix of 1,024 tokens or more, in steps of 128, and charge nothing for
    # a write (memory). So does Gemini, from 1,024 to 4,096 tokens by model, though it promises no hit
    # (memory). It gets the highest minimum here, and OpenAI's step, since it publishes none.
    steps = list(range(STEP_CHARS, ends[-1] + 1, STEP_CHARS))
    return Rules(steps, steps, 4096 if call.protocol == "gemini" else 1024, bills_writes=False)


def _openai_breakpoints(call, blocks, ends):
    """GPT-5.6 and later.

    (SDK) A breakpoint is exact, and the latest 80 are matched. `explicit` mode writes the latest four, so
    with none it caches nothing. `implicit` mode, the default, writes the latest three and one of its own.
    (memory) That one ends the last user's message or tool's result, and earlier such ends are matched too.
    The minimum is 1,024 tokens. A write costs 1.25 times the input rate, as genai-prices also says.
    """
    explicit = [end for end, block in zip(ends, blocks, strict=True) if block.is_marked]
    if call.body.get("prompt_cache_options", {}).get("mode") == "explicit":
        return Rules(explicit[-80:], explicit[-4:], 1024, bills_writes=True, lifetime=1800)
    implicit = [end for end, block in zip(ends, blocks, strict=True) if block.ends_input]
    readable = sorted({*explicit, *implicit})[-80:]
    return Rules(readable, explicit[-3:] + implicit[-1:], 1024, bills_writes=True, lifetime=1800)


def _anthropic(call, blocks, ends):
    """(SDK) A `cache_control` at the top level marks the last block.

    (memory) Entries are written only at marks. Each mark looks for one at its own block and the 19 before it.
    The minimum is 1,024 tokens for Sonnet, and up to 4,096 for others.
    """
    marks = [place for place, block in enumerate(blocks) if block.is_marked]
    marks += [len(blocks) - 1] * ("cache_control" in call.body)
    readable = [end for mark in marks for end in ends[max(0, mark - 19) : mark + 1]]
    fewest = 1024 if "sonnet" in call.model else 4096
    return Rules(readable, [ends[mark] for mark in marks], fewest, bills_writes=True)


def _entries(call, prompt, rules):
    """The tokens and the digest of the prompt up to each place that is long enough to be cached."""
    # OpenAI routes by `prompt_cache_key` (memory). At worst, two keys never meet the same cache.
    digest = hashlib.sha256(repr((call.model, call.body.get("prompt_cache_key"))).encode())
    entries, tokens = {}, 0
    for start, end in pairwise(sorted({0, *rules.readable, *rules.writable})):
        digest.update(prompt[start:end].encode())
        tokens += _tokens(call, prompt[start:end])
        if round(tokens) >= rules.fewest_tokens:
            entries[end] = round(tokens), digest.digest()
    return entries


def _tokens(call, text):
    """Gemini's tokenizer makes a token of each digit (memory)."""
    digits = len(re.findall(r"\d", text)) if call.protocol == "gemini" else 0
    return digits + (len(text) - digits) / CHARS_PER_TOKEN


def _blocks(body):
    """The prompt as the model reads it. Neither a mark nor the split of a text into parts changes that."""
    yield from map(_block, body.get("tools", ()))
    for name in ("response_format", "text", "output_config", "generationConfig"):
        if body.get(name):
            yield _block(body[name])
    for turn in body.get("contents") or body.get("input") or body["messages"]:
        role = turn.get("role") or turn["type"]
        content = turn.get("parts") or turn.get("content") or turn.get("output") or []
        parts = [{"text": content}] if isinstance(content, str) else content
        blocks = list(map(_block, [*parts, *turn.get("tool_calls", ())] or [turn]))
        blocks[0] = blocks[0]._replace(text=f"<{role}>{blocks[0].text}")
        blocks[-1] = blocks[-1]._replace(ends_input=role in ("user", "tool", "function_call_output"))
        yield from blocks


def _block(part):
    unmarked = {name: value for name, value in part.items() if name not in _MARKS}
    return Block(part.get("text") or json.dumps(unmarked), is_marked=unmarked != part)
