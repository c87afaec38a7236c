"""Finds a provider by name. Each imports its SDK only when it is chosen."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

from pennybench.base.errors import InputError
from pennybench.providers.connection import Connection
from pennybench.providers.credentials import Access
from pennybench.providers.messages import ProductFunction, Provider, Reply, Request, Usage
from pennybench.providers.model import Model

_CLASSES = {
    "openai": ("openai_provider", "OpenAIProvider"),
    "gemini": ("gemini", "Gemini"),
    "anthropic": ("anthropic_messages", "AnthropicMessages"),
    "http": ("http_product", "HttpProduct"),
    "command": ("command_product", "CommandProduct"),
    "python": ("python_product", "PythonProduct"),
}


class Scripted(Provider):
    """Answers from this process, at no cost."""

    def __init__(self, answer: Callable[[Request], Reply]) -> None:
        self._answer = answer

    async def send(self, request: Request) -> Reply:
        return self._answer(request).model_copy(update={"usage": Usage(cost_usd=0)})


def open_provider(
    connection: Connection,
    access: Access,
    reference: Callable[[Request], Reply] | None,
    function: ProductFunction | None = None,
) -> Provider | Model:
    if connection.provider == "fixture":
        if reference is None:
            raise InputError("The fixture gives a suite's reference answers, and can do nothing else.")
        return Scripted(reference)
    if connection.provider == "rules":
        from pennybench.providers.rules import reply_to

        return Scripted(reply_to)
    if connection.provider == "anthropic" and not find_spec("anthropic"):
        raise InputError("The anthropic provider needs its SDK: pip install anthropic")
    module, name = _CLASSES[connection.provider]
    kind: Callable[..., Provider | Model] = getattr(import_module(f"pennybench.providers.{module}"), name)
    return kind(connection, access, function) if function else kind(connection, access)
