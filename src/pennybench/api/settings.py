"""Whom to call, as a Python caller says it."""

import logging
from collections.abc import Mapping
from typing import Any

from pennybench.base.errors import InputError
from pennybench.base.records import parse
from pennybench.providers.connection import MODEL_PROVIDERS, Connection

Settings = str | Mapping[str, Any]

notify = logging.getLogger("pennybench").warning


def connection_of(settings: Settings, role: str) -> Connection:
    """From "provider/model", or from a dict whose keys are the flags' names, such as `base_url`."""
    if isinstance(settings, str):
        provider, _, model = settings.partition("/")
        settings = {"provider": provider, "model": model or None}
    return parse(Connection, settings, role)


def judge_of_settings(settings: Settings) -> Connection:
    judge = connection_of(settings, "The judge")
    if not judge.is_model:
        raise InputError(f'A judge is a model of {", ".join(MODEL_PROVIDERS)}, such as "openai/gpt-4o".')
    return judge
