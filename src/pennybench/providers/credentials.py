"""Finding keys, and keeping them out of everything stored or shown."""

import io
import json
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from pydantic import JsonValue

from pennybench.base.errors import InputError
from pennybench.base.files import read_text
from pennybench.providers.connection import Connection

HIDDEN = "[hidden]"

_KEY_VARIABLES = {
    "openai": ("OPENAI_API_KEY",),
    "gemini": ("GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"),
    "anthropic": ("ANTHROPIC_API_KEY",),
}
_URL_VARIABLES = {
    "openai": "OPENAI_BASE_URL",
    "gemini": "GOOGLE_GEMINI_BASE_URL",
    "anthropic": "ANTHROPIC_BASE_URL",
}
_SECRET_WORD = r"(?:key|token|secret|passw(?:or)?d|auth(?:orization)?|credentials?)"
_SECRET_NAME = re.compile(_SECRET_WORD + "$", re.IGNORECASE)
_SECRET_ARGUMENT = re.compile(
    rf"(?:(?:^|\s)-[\w-]*{_SECRET_WORD}\s+|{_SECRET_WORD}=|\bBearer\s+)['\"]?([^\s'\"&]+)", re.IGNORECASE
)
_URL_USER = re.compile(r"(?<=://)[^/\s]+(?=@)")
_URL_VALUE = re.compile(r"([?&][^=&\s]+=)([^&\s'\"]+)")
_SENSITIVE_NAME = re.compile(r"key|token|secret|pass|auth|credential|sig|cookie|session|code", re.IGNORECASE)
_LONG_TOKEN = re.compile(r"[\w+=-]{20}")
_VARIABLE = re.compile(r"\$\{(\w+)\}|\$([A-Za-z_]\w*)")


@dataclass(frozen=True)
class Access:
    """The API key, URL and headers of a connection, resolved from its flags and the environment."""

    environment: Mapping[str, str] = field(repr=False)
    base_url: str | None = field(repr=False)
    key: str | None = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)

    def redact(self, text: str) -> str:
        return _without(text, (secret for secret in self.secrets if len(secret) >= 4))

    def redact_answer(self, text: str) -> str:
        """Redact only long secrets that are not plain words, so a dummy key like "test" alters no answer."""
        return _without(text, (key for key in self.secrets if len(key) >= 12 and not key.isalpha()))


def _is_secret(name: str, value: str) -> bool:
    """Whether a header or query parameter must be hidden. Others are stored: they may select the model."""
    return bool(_SENSITIVE_NAME.search(name) or _LONG_TOKEN.search(value))


def _without(text: str, secrets: Iterable[str]) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        # A tool's arguments and results are JSON, in which a quote or a backslash is escaped.
        text = text.replace(json.dumps(secret)[1:-1], HIDDEN).replace(secret, HIDDEN)
    return text


def environment_of(connection: Connection) -> dict[str, str]:
    """The process's variables, with the gaps filled from --env-file."""
    found = dict(os.environ)
    if connection.env_file:
        from dotenv import dotenv_values

        for name, value in dotenv_values(stream=io.StringIO(read_text(connection.env_file))).items():
            if value and not found.get(name):
                found[name] = value
    return found


def base_url_of(connection: Connection, environment: Mapping[str, str]) -> str | None:
    url = connection.base_url or environment.get(_URL_VARIABLES.get(connection.provider, ""))
    return _checked_url(url) if url else None


def is_openai(base_url: str | None) -> bool:
    host = urlsplit(base_url).hostname if base_url else "api.openai.com"
    return f".{host}".endswith(".api.openai.com")


def find_access(connection: Connection) -> Access:
    """Raises InputError for a missing key, so call it before any work."""
    environment = environment_of(connection)
    base_url = base_url_of(connection, environment)
    setup_url = connection.setup if connection.provider == "http" else None
    urls = [_checked_url(url) for url in (base_url, connection.url, setup_url) if url]
    key = _find_key(connection, base_url, environment) if connection.is_model else None
    headers = dict(_header(line, environment) for line in connection.header or ())
    secrets = [
        key or "",
        *(value for name, value in environment.items() if _SECRET_NAME.search(name) and len(value) >= 12),
        *(word for name, text in headers.items() if _is_secret(name, text) for word in text.split()[-1:]),
        *(unquote(user.split(":")[-1]) for url in urls for user in _URL_USER.findall(url)),
        *(value for url in urls for name, value in _URL_VALUE.findall(url) if _is_secret(name, value)),
        *(
            secret
            for command in _commands(connection).values()
            for secret in _SECRET_ARGUMENT.findall(command)
        ),
    ]
    return Access(environment, base_url, key, headers, tuple(filter(None, secrets)))


def _commands(connection: Connection) -> dict[str, str]:
    """The settings that hold a command line."""
    settings = {"command": connection.command, "setup": connection.setup}
    return {name: line for name, line in settings.items() if line and connection.provider == "command"}


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable() or " " in url:
        raise InputError(f"{public_url(url)}: not a URL. Write it like http://localhost:8080/v1.")
    return url


def _find_key(connection: Connection, base_url: str | None, environment: Mapping[str, str]) -> str | None:
    compatible = connection.provider == "openai" and not is_openai(base_url) and not connection.key_env
    if compatible and connection.base_url:
        return None  # never send the OpenAI key to a third-party server
    names = (connection.key_env,) if connection.key_env else _KEY_VARIABLES[connection.provider]
    for name in names:
        if key := environment.get(name, "").strip():
            return _sendable(key, name)
    if compatible:
        return None
    if connection.key_env and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", connection.key_env):
        raise InputError("--key-env names no variable that is set. Give the variable's name, not the key.")
    place = connection.env_file or "a file named by --env-file"
    raise InputError(
        f"No key for {connection.provider}. Set {' or '.join(names)} in the environment or in {place}."
    )


def _sendable(value: str, name: str) -> str:
    if not (value.isascii() and value.isprintable()):
        raise InputError(f"{name} holds a character that HTTP cannot send, such as a curly quote. Retype it.")
    return value


def _header(line: str, environment: Mapping[str, str]) -> tuple[str, str]:
    name, colon, value = (part.strip() for part in line.partition(":"))
    if not colon or not re.fullmatch(r"[A-Za-z0-9_-]+", name):
        raise InputError("--header: write it like 'Authorization: Bearer ${MY_TOKEN}', in single quotes.")

    def look_up(match: re.Match[str]) -> str:
        variable = match[1] or match[2]
        if not environment.get(variable, "").strip():
            raise InputError(f"--header {name}: set {variable} in the environment or in --env-file.")
        return environment[variable].strip()

    return name, _sendable(_VARIABLE.sub(look_up, value), f"--header {name}")


def public_url(url: str) -> str:
    def shown(match: re.Match[str]) -> str:
        return match[1] + HIDDEN if _is_secret(match[1], match[2]) and "{{" not in match[2] else match[0]

    return _URL_VALUE.sub(shown, _URL_USER.sub(HIDDEN, url))


def _public_header(line: str) -> str:
    name, _, value = line.partition(":")
    written_out = _VARIABLE.sub("", value)
    only_a_scheme = written_out.strip().lower() in ("", "bearer", "basic", "token")
    from_environment = written_out != value and only_a_scheme
    return line if from_environment or not _is_secret(name, written_out) else f"{name}: {HIDDEN}"


def public_settings(connection: Connection) -> dict[str, JsonValue]:
    """The settings as they may be stored, by field name. Credentials written into them are hidden."""
    settings = connection.model_dump(mode="json", by_alias=False, exclude_none=True, exclude={"env_file"})
    for name in settings.keys() & {"base_url", "url", "command", "setup"}:
        settings[name] = public_url(settings[name])
    for name in _commands(connection):
        settings[name] = _SECRET_ARGUMENT.sub(
            lambda match: match[0].removesuffix(match[1]) + HIDDEN, settings[name]
        )
    if connection.header:
        settings["header"] = [_public_header(line) for line in connection.header]
    if connection.request_template is not None:
        settings["request_template"] = without_secret_fields(connection.request_template)
    return settings


def without_secret_fields(value: JsonValue, name: str = "") -> JsonValue:
    if isinstance(value, dict):
        return {key: without_secret_fields(item, key) for key, item in value.items()}
    if isinstance(value, list):
        return [without_secret_fields(item, name) for item in value]
    return HIDDEN if isinstance(value, str) and _SECRET_NAME.search(name) and "{{" not in value else value
