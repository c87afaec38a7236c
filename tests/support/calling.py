"""For tests that call a loopback server."""

import asyncio
import os

import pytest
from support.loopback import Loopback

from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection
from pennybench.providers.messages import one_prompt

MODELS = {"openai": "gpt-4o", "gemini": "gemini-3.1-flash-lite", "anthropic": "claude-sonnet-4-5"}
QUESTION = one_prompt("t1", "The ledger. ", "The question?")

every_sdk = pytest.mark.parametrize("provider", MODELS)


@pytest.fixture
def server(monkeypatch):
    """Every SDK points here, with none of the developer's own keys, and retries wait only a moment."""
    for name in os.environ:
        if name.startswith(("OPENAI_", "GOOGLE_", "GEMINI_", "ANTHROPIC_")):
            monkeypatch.delenv(name)
    monkeypatch.setattr("pennybench.providers.caller.FIRST_BACKOFF_SECONDS", 0.002)
    # Each new client would spend tens of milliseconds reading certificates, and the server is plain HTTP.
    monkeypatch.setattr("ssl.SSLContext.load_verify_locations", lambda *args, **named: None)
    with Loopback() as loopback:
        for name, value in loopback.env.items():
            monkeypatch.setenv(name, value)
        yield loopback


def treat_as_openai(monkeypatch):
    """Take the loopback server for OpenAI's own service, where requests with tools use the Responses API."""
    monkeypatch.setattr("pennybench.providers.openai_provider.is_openai", lambda base_url: True)
    monkeypatch.setattr("pennybench.providers.parameters.is_openai", lambda base_url: True)


def caller_for(provider, budget=None, **settings):
    return Caller(Connection(provider=provider, **{"model": MODELS.get(provider), **settings}), budget)


def ask_all(caller, requests):
    """Each request's reply, or the exception that it raised."""

    async def ask_together():
        async with caller:
            return await asyncio.gather(*map(caller.call, requests), return_exceptions=True)

    return asyncio.run(ask_together())


def ask(provider, request=QUESTION, **settings):
    (outcome,) = ask_all(caller_for(provider, **settings), [request])
    if isinstance(outcome, BaseException):
        raise outcome
    return outcome
