"""Whom to call, and with which settings."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from pennybench.base.records import Record

ProviderName = Literal["openai", "gemini", "anthropic", "http", "command", "python", "rules", "fixture"]
ReasoningEffort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]

MODEL_PROVIDERS = ("openai", "gemini", "anthropic")
PRODUCT_PROVIDERS = ("http", "command", "python")

# These decide how calls are made, not what is answered, so they may change when a run is resumed.
OPERATING_SETTINGS = frozenset(
    {"key_env", "env_file", "timeout_ms", "concurrency", "retries", "batch", "price"}
)

_MODEL_SETTINGS = (
    "base_url",
    "key_env",
    "max_output_tokens",
    "temperature",
    "reasoning_effort",
    "batch",
    "price",
)
_TAKEN_BY = {
    **dict.fromkeys(_MODEL_SETTINGS, MODEL_PROVIDERS),
    **dict.fromkeys(("url", "request_template", "answer_path", "header"), ("http",)),
    "command": ("command",),
    "function": ("python",),
    "setup": PRODUCT_PROVIDERS,
}
_REQUIRED = {
    **dict.fromkeys(MODEL_PROVIDERS, "model"),
    "http": "url",
    "command": "command",
    "python": "function",
}


def flag_of(setting: str) -> str:
    return "--" + setting.replace("_", "-")


def rates_in(price: str) -> list[Decimal]:
    parts = [part.strip().removeprefix("$") for part in price.split(",")]
    if not 2 <= len(parts) <= 4 or not all(re.fullmatch(r"\d{1,6}(\.\d*)?|\.\d+", part) for part in parts):
        raise ValueError(
            "a price is dollars for a million tokens of input, output, and optionally cache reads and "
            "writes, such as 2.50,10,0.25."
        )
    rates = list(map(Decimal, parts))
    if len(rates) > 2 and rates[2] > rates[0]:  # as with a decimal comma: 2,50,10
        raise ValueError(
            f"a cache read (${rates[2]}) cannot cost more than input (${rates[0]}). The order is "
            "IN,OUT,READ,WRITE, with a point for decimals, such as 2.50,10,0.25."
        )
    return rates


class Connection(Record):
    """Each field is the flag of the same name."""

    provider: ProviderName
    model: str | None = None
    base_url: str | None = None
    max_output_tokens: int | None = Field(default=None, ge=1)
    temperature: float | None = Field(default=None, ge=0)
    reasoning_effort: ReasoningEffort | None = None

    url: str | None = None
    request_template: JsonValue = None
    answer_path: str | None = None
    header: tuple[str, ...] | None = None
    command: str | None = None
    function: str | None = None
    setup: str | None = None  # a URL, a command or a function, as the provider is

    key_env: str | None = None
    env_file: Path | None = None
    timeout_ms: int = Field(default=600_000, ge=1)
    concurrency: int = Field(default=8, ge=1)
    retries: int = Field(default=4, ge=0)
    batch: bool | None = None
    price: str | None = None

    @model_validator(mode="after")
    def _settings_suit_the_provider(self) -> Self:
        required = _REQUIRED.get(self.provider)
        if required and not (getattr(self, required) or "").strip():
            raise ValueError(f"the {self.provider} provider needs {flag_of(required)}.")
        if self.setup is not None and not self.setup.strip():
            raise ValueError("--setup is empty. Name a function, a command or a URL, or drop it.")
        if self.price is not None:
            rates_in(self.price)
        if self.batch and not self.is_model:
            raise ValueError(
                f"the {self.provider} provider has no batch API. Drop --batch. A judge takes --judge-batch."
            )
        for setting, providers in _TAKEN_BY.items():
            if getattr(self, setting) is not None and self.provider not in providers:
                raise ValueError(f"the {self.provider} provider takes no {flag_of(setting)}. Drop it.")
        return self

    @property
    def is_model(self) -> bool:
        return self.provider in MODEL_PROVIDERS

    @property
    def is_product(self) -> bool:
        return self.provider in PRODUCT_PROVIDERS

    @property
    def is_free(self) -> bool:
        return self.provider in ("rules", "fixture")

    @property
    def name(self) -> str:
        return self.model or self.provider
