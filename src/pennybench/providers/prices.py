"""What calls cost, by the price list that ships with genai-prices. Nothing is fetched."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from pennybench.providers.connection import Connection
from pennybench.providers.messages import Request, Usage

ASSUMED_OUTPUT_TOKENS = 4000  # for a call that has no output limit

_PRICE_LISTS = {"openai": "openai", "gemini": "google", "anthropic": "anthropic"}
_TOKEN = re.compile(r"[A-Za-z]{1,6}|\d{1,3}|[^ A-Za-z\d]")


@dataclass(frozen=True)
class Price:
    price_list: str
    model: str

    def of(self, usage: Usage) -> Decimal | None:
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
            return calc_price(tokens, self.model, provider_id=self.price_list).total_price
        except ValueError:  # counts that contradict each other
            return None


def find_price(connection: Connection, base_url: str | None) -> Price | None:
    """Use the host's own prices if genai-prices lists the host, and otherwise the provider's."""
    if not connection.is_model:
        return None
    from genai_prices.data_snapshot import get_snapshot

    lists = get_snapshot()
    hosts = (host.id for host in lists.providers if base_url and re.match(host.api_pattern, base_url))
    price_list = next(hosts, _PRICE_LISTS[connection.provider])
    model = connection.name.removeprefix("models/")
    try:
        lists.find_provider_model(model, None, price_list, None)
    except LookupError:
        return None
    return Price(price_list, model)


@lru_cache(maxsize=64)
def _rough_tokens(text: str) -> int:
    """Estimate tokens by pattern, not by length: a ledger's digits and commas take many more than prose."""
    return len(_TOKEN.findall(text))


def expected_usage(request: Request, output_limit: int | None, price: Price | None) -> Usage:
    """A high estimate: nothing is cached, and the reply fills its limit."""
    tools = "".join(tool.model_dump_json() for tool in request.tools)
    calls = (call.arguments for one in request.messages if one.role == "assistant" for call in one.tool_calls)
    usage = Usage(
        input_tokens=sum(map(_rough_tokens, (request.prefix, request.text, tools, "".join(calls)))),
        output_tokens=output_limit or ASSUMED_OUTPUT_TOKENS,
    )
    return usage.model_copy(update={"cost_usd": price.of(usage) if price else None})
