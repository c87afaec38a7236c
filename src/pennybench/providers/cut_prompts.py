"""A server with a small context may drop most of a prompt without a word. Its own token count shows that."""

import math
import re
from functools import lru_cache

from pennybench.providers.faults import Transient
from pennybench.providers.messages import Reply, Request, Usage
from pennybench.providers.prices import prompt_tokens

_SMALLEST_CONTEXT = 1500  # tokens. A lower count is more likely a placeholder, or leaves out what was cached.
_CONTEXT_SLACK = 8
_CHARS_PER_TOKEN = 4  # as servers guess, where they have no tokenizer
# A tokenizer first splits text into pieces like these, and each piece takes at least one token.
_PIECE = re.compile(r"[^\w\n]?[^\W\d]+|\d{1,3}|[^\w\s]+")


def require_whole_prompt(request: Request, reply: Reply) -> None:
    read = _tokens_read(reply.usage or Usage())
    # A context is usually a power of two, and a cut prompt fills it, or half of it.
    fills_a_context = read > 500 and abs(read - 2 ** round(math.log2(read))) <= _CONTEXT_SLACK
    share = 0.9 if fills_a_context else 0.5 if read > _SMALLEST_CONTEXT else 0
    texts = (request.prefix, *(message.text for message in request.messages))
    if read < share * sum(map(len, texts)) / _CHARS_PER_TOKEN and read < share * sum(map(_pieces, texts)):
        raise Transient(
            f"The server cut the prompt: it read {read:,} tokens of about {prompt_tokens(request):,}. Give "
            "the model a larger context (in Ollama, OLLAMA_CONTEXT_LENGTH), or use --mode=tool_use."
        )


def _tokens_read(usage: Usage) -> int:
    """Some gateways count the cache's tokens beside the input, and not within it."""
    counted, in_cache = usage.input_tokens or 0, (usage.cached_tokens or 0) + (usage.cache_write_tokens or 0)
    return counted + in_cache if in_cache > counted else counted


@lru_cache(maxsize=512)
def _pieces(text: str) -> int:
    return len(_PIECE.findall(text))
