"""What calls cost, by the price list that ships with genai-prices. Nothing is fetched."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import lru_cache, partial
from typing import NamedTuple

from pennybench.providers.connection import Connection, rates_in
from pennybench.providers.credentials import base_url_of, environment_of
from pennybench.providers.messages import Request, Usage, total_usage
from pennybench.providers.parameters import Parameters
from pennybench.text.wording import dollars

ASSUMED_OUTPUT_TOKENS = 4000  # for a call that has no output limit
LIKELY_OUTPUT_TOKENS = 1000
BATCH_SHARE = Decimal("0.5")  # of the live price, at all three providers
CACHE_WRITE_SHARE = Decimal("1.25")  # of the input rate, at the providers that count writes
SHORTEST_CACHED_PREFIX = 3000  # characters; providers cache from about 1,024 tokens

_PRICE_LISTS = {"openai": "openai", "gemini": "google", "anthropic": "anthropic"}
_TOKEN = re.compile(r"[A-Za-z]{1,6}|\d{1,3}|[^ A-Za-z\d]")
_GEMINI_TOKEN = re.compile(r"[A-Za-z]{1,6}|[^ A-Za-z]")  # each digit is a token


Price = Callable[[Usage], Decimal | None]


def _listed_price(price_list: str, model: str, usage: Usage) -> Decimal | None:
    from genai_prices import Usage as Tokens
    from genai_prices import calc_price

    if usage.input_tokens is None or usage.output_tokens is None:
        return None
    try:
        tokens = Tokens(
            input_tokens=usage.input_tokens,
            cache_read_tokens=usage.cached_tokens,
            cache_write_tokens=usage.cache_write_tokens,
            output_tokens=usage.output_tokens,
        )
        return calc_price(tokens, model, provider_id=price_list).total_price
    except ValueError:  # counts that contradict each other
        return None


def _given_price(rates: Sequence[Decimal], usage: Usage) -> Decimal | None:
    """Where the cache's rates are left out, a read saves nothing and a write costs the usual extra."""
    read, written = usage.cached_tokens or 0, usage.cache_write_tokens or 0
    if usage.input_tokens is None or usage.output_tokens is None or usage.input_tokens < read + written:
        return None
    input_rate, output_rate, *cache_rates = rates
    read_rate = cache_rates[0] if cache_rates else input_rate
    write_rate = cache_rates[1] if len(cache_rates) > 1 else input_rate * CACHE_WRITE_SHARE
    plain = usage.input_tokens - read - written
    return (
        plain * input_rate + read * read_rate + written * write_rate + usage.output_tokens * output_rate
    ) / 10**6


def find_price(connection: Connection, base_url: str | None) -> Price | None:
    """The user's own rates, or the host's if genai-prices lists the host, or else the provider's."""
    if not connection.is_model:
        return None
    if connection.price:
        return partial(_given_price, rates_in(connection.price))
    from genai_prices.data_snapshot import get_snapshot

    lists = get_snapshot()
    hosts = (host.id for host in lists.providers if base_url and re.match(host.api_pattern, base_url))
    price_list = next(hosts, _PRICE_LISTS[connection.provider])
    model = connection.name.removeprefix("models/")
    try:
        lists.find_provider_model(model, None, price_list, None)
    except LookupError:
        return None
    return partial(_listed_price, price_list, model)


@lru_cache(maxsize=512)
def rough_tokens(text: str, provider: str = "") -> int:
    """Estimate tokens by pattern, not by length: a ledger's digits and commas take many more than prose."""
    return len((_GEMINI_TOKEN if provider == "gemini" else _TOKEN).findall(text))


def prompt_tokens(request: Request, provider: str = "") -> int:
    calls = (call.arguments for one in request.messages if one.role == "assistant" for call in one.tool_calls)
    texts = (request.prefix, *(one.text for one in request.messages), *calls)
    return sum(rough_tokens(text, provider) for text in texts)


def _definition_tokens(request: Request) -> int:
    """The tools and the reply's schema are billed as input, and cached with the prefix."""
    schema = json.dumps(dict(request.schema)) if request.schema else ""
    return rough_tokens("".join(tool.model_dump_json() for tool in request.tools) + schema)


def priced(usage: Usage, price: Price | None, in_batch: bool) -> Usage:
    cost = price(usage) if price else None
    return usage.model_copy(update={"cost_usd": cost * BATCH_SHARE if cost and in_batch else cost})


def most_usage(request: Request, parameters: Parameters) -> Usage:
    """A high estimate: the cache is written and never read, and the reply fills its limit."""
    sent = prompt_tokens(request, parameters.provider) + _definition_tokens(request)
    return Usage(
        input_tokens=sent,
        cache_write_tokens=sent if parameters.cache_marks else None,
        output_tokens=parameters.output_limit or ASSUMED_OUTPUT_TOKENS,
    )


class CostEstimate(NamedTuple):
    calls: int
    most: Usage
    likely: Usage  # with a cache that works, and replies of an ordinary length


def estimate_cost(conversations: Iterable[Sequence[Request]], connection: Connection) -> CostEstimate:
    """Each conversation is its calls, in order."""
    base_url = base_url_of(connection, environment_of(connection))
    price, parameters = find_price(connection, base_url), Parameters.asked_by(connection, base_url)
    most, likely, prefixes = [], [], set()
    for requests in conversations:
        sent_before = 0
        for request in requests:
            high, shared = most_usage(request, parameters), _shared_tokens(request, connection.provider)
            sent = high.input_tokens or 0
            read = sent_before or (shared if request.prefix in prefixes else 0)
            marked = sent if len(requests) > 1 else shared
            most.append(high)
            likely.append(
                Usage(
                    input_tokens=sent,
                    cached_tokens=read,
                    cache_write_tokens=marked - read if parameters.cache_marks else None,
                    output_tokens=min(high.output_tokens or 0, LIKELY_OUTPUT_TOKENS),
                )
            )
            prefixes.add(request.prefix)
            sent_before = sent
    totals = (
        total_usage(priced(one, price, bool(connection.batch)) for one in usages) for usages in (most, likely)
    )
    return CostEstimate(len(most), *totals)


def _shared_tokens(request: Request, provider: str) -> int:
    """What another request with this prefix can read from the cache."""
    if len(request.prefix) < SHORTEST_CACHED_PREFIX and not request.tools:
        return 0
    return rough_tokens(request.prefix, provider) + _definition_tokens(request)


def costs_text(most: Usage, likely: Usage, connection: Connection, price_flag: str = "--price") -> str:
    if most.cost_usd is None and most.input_tokens:
        return f"Estimated cost: unknown. Give the model's rates with {price_flag}."
    if most.cost_usd == likely.cost_usd and not (most.cost_usd and likely.cached_tokens):
        return f"Estimated cost: {dollars(most.cost_usd)}."
    costs = f"Estimated cost: {dollars(most.cost_usd)} at most, and likely {dollars(likely.cost_usd)}"
    if not likely.cached_tokens:
        return f"{costs}."
    if connection.price and len(rates_in(connection.price)) == 2:
        return f"{costs}. To count what caching saves, add the rate for cache reads to {price_flag}."
    if connection.batch:
        return f"{costs} with caching. A batch may miss the cache, and then cost more than live calls."
    return f"{costs} with caching."
