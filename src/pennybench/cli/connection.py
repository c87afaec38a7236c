"""The flags that say whom to call, for every command that calls a contender or a judge."""

import functools
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal, InvalidOperation
from typing import Any, cast, get_args

import click

from pennybench.base.errors import InputError
from pennybench.base.files import read_json
from pennybench.base.records import parse
from pennybench.cli.options import FILE, F
from pennybench.providers.connection import (
    MODEL_PROVIDERS,
    Connection,
    ProviderName,
    ReasoningEffort,
    flag_of,
    rates_in,
)

Flags = dict[str, Any]  # only those that were given, by `Connection` field

_POSITIVE = click.IntRange(min=1)


def _default(setting: str) -> str:
    return f"  [default: {Connection.model_fields[setting].default}]"


def _price(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    """Checked here so that the error names the flag as it was typed: --price or --judge-price."""
    if text is not None:
        try:
            rates_in(text)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None
    return text


_MODEL_FLAGS: dict[str, dict[str, Any]] = {
    "model": {"metavar": "ID", "help": "The model's id."},
    "base_url": {"metavar": "URL", "help": "A compatible server or a gateway."},
    "key_env": {"metavar": "NAME", "help": "The variable that holds the key."},
    "env_file": {"type": FILE, "help": "A file of variables, such as .env."},
    "max_output_tokens": {"type": _POSITIVE, "help": "The longest reply, reasoning included."},
    "temperature": {"type": click.FloatRange(min=0), "help": "The sampling temperature."},
    "reasoning_effort": {"type": click.Choice(get_args(ReasoningEffort)), "help": "How long to reason."},
    "batch": {
        "type": bool,
        "is_flag": False,
        "flag_value": True,
        "metavar": "true|false",
        "help": "Use the provider's batch API: half the price, and up to a day's wait.",
    },
    "price": {
        "metavar": "IN,OUT[,READ,WRITE]",
        "callback": _price,
        "help": "Dollars for a million tokens, if the price list lacks the model.",
    },
    "timeout_ms": {"type": _POSITIVE, "help": "The time for one attempt." + _default("timeout_ms")},
    "concurrency": {"type": _POSITIVE, "help": "Calls at a time." + _default("concurrency")},
    "retries": {"type": click.IntRange(min=0), "help": "Further attempts at a call." + _default("retries")},
}
_PRODUCT_FLAGS: dict[str, dict[str, Any]] = {
    "url": {"metavar": "URL", "help": "http: where to POST each question."},
    "request_template": {"type": FILE, "help": "http: a JSON body with {{question}} or {{messages}} in it."},
    "answer_path": {"metavar": "PATH", "help": "http: where the answer lies, such as data.0.text."},
    "header": {"multiple": True, "metavar": "'NAME: ${VAR}'", "help": "http: a header; may be repeated."},
    "command": {"metavar": "'PROGRAM ARG...'", "help": "command: reads JSON, and prints the answer."},
    "function": {"metavar": "MODULE:NAME", "help": "python: takes a dict, and returns the answer."},
    "setup": {
        "metavar": "FUNCTION|COMMAND|URL",
        "help": "A product's hook that takes each household's files once, before its questions.",
    },
}
_SHARED_WITH_JUDGE = ("env_file", "timeout_ms", "concurrency", "retries", "batch")


def _gathered(into: str, options: Iterable[tuple[str, str, Mapping[str, Any]]]) -> Callable[[F], F]:
    """Adds (flag, setting, details) options, and hands the command those given as one dict."""
    listed = list(options)

    def decorate(command: F) -> F:
        @functools.wraps(command)
        def gather(*args: Any, **values: Any) -> Any:
            flags = {setting: values.pop(f"{into}_{setting}") for _, setting, _ in listed}
            values[into] = {name: value for name, value in flags.items() if value not in (None, ())}
            return command(*args, **values)

        for flag, setting, details in reversed(listed):
            click.option(flag, f"{into}_{setting}", **details)(gather)
        return cast(F, gather)

    return decorate


_JUDGE_PROVIDER = (
    "--judge-provider",
    "provider",
    {"type": click.Choice(MODEL_PROVIDERS), "help": "Who judges."},
)

# Adds `contender: Flags`.
contender_options = _gathered(
    "contender",
    [
        ("--provider", "provider", {"type": click.Choice(get_args(ProviderName)), "help": "Who answers."}),
        *((flag_of(name), name, details) for name, details in (_MODEL_FLAGS | _PRODUCT_FLAGS).items()),
    ],
)
# Each adds `judge: Flags`: from --judge-provider and --model, or, beside a contender, --judge-model.
judge_options = _gathered(
    "judge", [_JUDGE_PROVIDER, *((flag_of(name), name, details) for name, details in _MODEL_FLAGS.items())]
)
prefixed_judge_options = _gathered(
    "judge",
    [
        _JUDGE_PROVIDER,
        *(
            (flag_of(f"judge_{name}"), name, details | {"help": f"As {flag_of(name)}, for the judge."})
            for name, details in _MODEL_FLAGS.items()
        ),
    ],
)


def _dollars(_context: click.Context, _option: click.Parameter, text: str | None) -> Decimal | None:
    if text is None:
        return None
    try:
        amount = Decimal(text.strip().removeprefix("$"))
        if amount.is_finite() and amount >= 0:
            return amount
    except InvalidOperation:
        pass
    raise click.BadParameter("write it in dollars, like 2.50")


max_cost_option = click.option(
    "--max-cost", metavar="USD", callback=_dollars, help="Stop before this command spends more."
)
live_option = click.option(
    "--live",
    type=bool,
    default=True,
    is_flag=False,
    flag_value=True,
    metavar="true|false",
    help="With false, estimate the cost and call nothing.",
)


def contender_connection(flags: Flags, stored: Flags | None = None) -> Connection:
    """`stored` holds a run's own settings, which stand in for flags that were left out."""
    if "request_template" in flags:
        flags = flags | {"request_template": read_json(flags["request_template"])}
    flags = (stored or {}) | flags
    if "provider" not in flags:
        raise InputError(f"Say who answers with --provider: {', '.join(get_args(ProviderName))}.")
    return _connection(flags, "The contender")


def judge_connection(judge: Flags, contender: Flags | None = None) -> Connection:
    """The judge shares a contender's --env-file, --timeout-ms, --concurrency, --retries and --batch."""
    if "provider" not in judge:
        raise InputError(f"Say who judges with --judge-provider: {', '.join(MODEL_PROVIDERS)}.")
    if contender is not None and "model" not in judge:
        raise InputError("Name the judge's model with --judge-model.")
    shared = {name: value for name, value in (contender or {}).items() if name in _SHARED_WITH_JUDGE}
    return _connection(shared | judge, "The judge")


def _connection(flags: Flags, role: str) -> Connection:
    try:
        return parse(Connection, flags, role)
    except InputError as error:
        raise InputError(str(error).replace(": top level:", ":")) from None
