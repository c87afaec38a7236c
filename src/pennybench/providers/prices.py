"""What calls cost, by the price list that ships with genai-prices. Nothing is fetched."""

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
SHORTEST_CACHED_PREFIX = 3000  # characters; providers cache from about 1,024 tokens

_PRICE_LISTS = {"openai": "openai", "gemini": "google", "anthropic": "anthropic"}
_TOKEN = re.compile(r"[A-Za-z]{1,6}|\d{1,3}|[^ A-Za-z\d]")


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
    """Without rates of their own, the cache's reads and writes cost as much as other input."""
    read, written = usage.cached_tokens or 0, usage.cache_write_tokens or 0
    if usage.input_tokens is None or usage.output_tokens is None or usage.input_tokens < read + written:
        return None
    counts = (usage.input_tokens - read - written, usage.output_tokens, read, written)
    return (
        sum(
            (count * rate for count, rate in zip(counts, [*rates, rates[0], rates[0]], strict=False)),
            Decimal(0),
        )
        / 10**6
    )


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
def _rough_tokens(text: str) -> int:
    """Estimate tokens by pattern, not by length: a ledger's digits and commas take many more than prose."""
    return len(_TOKEN.findall(text))


def prompt_tokens(request: Request) -> int:
    calls = (call.arguments for one in request.messages if one.role == "assistant" for call in one.tool_calls)
    return sum(map(_rough_tokens, (request.prefix, *(one.text for one in request.messages), *calls)))


def _tool_tokens(request: Request) -> int:
    return _rough_tokens("".join(tool.model_dump_json() for tool in request.tools))


def priced(usage: Usage, price: Price | None, in_batch: bool) -> Usage:
    cost = price(usage) if price else None
    return usage.model_copy(update={"cost_usd": cost * BATCH_SHARE if cost and in_batch else cost})


def most_usage(request: Request, parameters: Parameters) -> Usage:
    """A high estimate: the cache is written and never read, and the reply fills its limit."""
    sent = prompt_tokens(request) + _tool_tokens(request)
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
        cached = None
        for request in requests:
            high = most_usage(request, parameters)
            sent, shared = high.input_tokens or 0, _rough_tokens(request.prefix) + _tool_tokens(request)
            shared *= len(request.prefix) >= SHORTEST_CACHED_PREFIX or bool(request.tools)
            read = cached or shared * (request.prefix in prefixes)
            written = (sent if len(requests) > 1 else shared) - read if parameters.cache_marks else None
            output = min(high.output_tokens or 0, LIKELY_OUTPUT_TOKENS)
            most.append(high)
            likely.append(
                Usage(input_tokens=sent, cached_tokens=read, cache_write_tokens=written, output_tokens=output)
            )
            prefixes.add(request.prefix)
            cached = sent
    totals = (
        total_usage(priced(one, price, bool(connection.batch)) for one in usages) for usages in (most, likely)
    )
    return CostEstimate(len(most), *totals)


def costs_text(most: Usage, likely: Usage) -> str:
    if most.cost_usd is None and most.input_tokens:
        return "Estimated cost: unknown. Give the model's rates with --price."
    if most.cost_usd == likely.cost_usd:
        return f"Estimated cost: {dollars(most.cost_usd)}."
    return (
        f"Estimated cost: {dollars(most.cost_usd)} at most, and likely {dollars(likely.cost_usd)} with "
        "caching."
    )
