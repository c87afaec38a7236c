"""The ways in which a call fails, and what an HTTP error means."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from email.utils import parsedate_to_datetime
from typing import Any

from pennybench.base.files import MAX_FILE_BYTES

TOO_LARGE = f"The reply is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB."


class CallFailed(Exception):
    """This call produced no reply. Other calls may still succeed."""


class RunStopped(Exception):
    """The run must stop: no further call can succeed, or the budget is spent."""

    def __init__(self, message: str, *, bad_input: bool = False) -> None:
        super().__init__(message)
        self.exit_code = 2 if bad_input else 1


class Transient(CallFailed):
    """Worth another attempt."""

    def __init__(self, message: str, wait: float | None = None, *, limited: bool = False) -> None:
        super().__init__(message)
        self.wait = wait  # seconds that the server asked for
        self.limited = limited


class Rejected(CallFailed):
    """The server rejected the request, perhaps because of one unsupported parameter."""


class TooLong(CallFailed):
    """The request does not fit the model's context."""


class Blocked(CallFailed):
    """A content filter blocked the request."""


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_BAD_KEY = _any_of("API_KEY_INVALID", "invalid_api_key", "api key (not valid|expired)", "incorrect api key")
_NO_MODEL = _any_of(
    "model_not_found",
    "(unknown|invalid) model",
    "not a valid model",
    r"model\b.{0,120}(does not exist|not found)",
)
# "Exceeded your current quota" is not listed, since Gemini also says it for a per-minute rate limit.
_NO_QUOTA = _any_of(
    "insufficient_quota",
    "insufficient (credits|balance)",
    "credit balance",
    "billing_(hard_limit|not_active|error)",
    "PerDay",
    r"limit: 0\b",
    "reached your specified.{0,20}usage limits",
)
_TOO_LONG = _any_of(
    "context[ _](length|window|size|limit)",
    "prompt is too long",
    "input token count.{0,40}exceeds",
    "maximum model length",
)
_FILTERED = _any_of('"code": ?"(content_filter|content_policy_violation)"')
_RETRY_DELAY = re.compile(r'"retryDelay": ?"(\d+(?:\.\d+)?)s"')
_BODY_READ = 20_000


def http_fault(status: int, body: Any, headers: Mapping[str, str]) -> Exception:
    """What to raise for an error reply. `body` is its text, or its parsed JSON."""
    text = (body if isinstance(body, str) else json.dumps(body, default=str))[:_BODY_READ]
    said = f"HTTP {status}: {_message(text)}"
    wait = _retry_after(headers, text)
    if status == 402 or (status < 500 and _NO_QUOTA.search(text)):
        return RunStopped(f"The quota is used up. Add credit or wait, then run again. ({said})")
    if status == 429:
        return Transient(f"Rate limited ({said})", wait, limited=True)
    if status in (401, 403) or (status < 500 and _BAD_KEY.search(text)):
        return RunStopped(f"The key was refused. Check it, and what it may use. ({said})", bad_input=True)
    if status == 413 or _TOO_LONG.search(text):
        return TooLong(f"The prompt is longer than the model's context. ({said})")
    if status in (404, 405) or status < 400 or (status < 500 and _NO_MODEL.search(text)):
        return RunStopped(f"Unknown model or address. Check its spelling. ({said})", bad_input=True)
    if status in (408, 409) or status >= 500:
        return Transient(said, wait, limited=status == 529)
    return Blocked(said) if _FILTERED.search(text) else Rejected(said)


def connection_fault(error: BaseException) -> Transient:
    cause = error.__cause__ or error
    return Transient(f"The connection failed ({type(cause).__name__}: {cause})")


@contextmanager
def readable() -> Iterator[None]:
    """Treat an HTTP 200 with an unexpected body, such as a proxy's page, as a failure to retry."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Transient(f"The server's reply is not in the expected form ({type(error).__name__}).") from None


def _message(text: str) -> str:
    """The server's own sentence, out of its JSON wrapping."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return text
    for key in ("error", "message"):
        if isinstance(found, dict):
            found = found.get(key, found)
    return found if isinstance(found, str) else text


def _retry_after(headers: Mapping[str, str], text: str) -> float | None:
    number = r"\d+(\.\d+)?"
    if re.fullmatch(number, milliseconds := headers.get("retry-after-ms", "")):
        return float(milliseconds) / 1000
    if re.fullmatch(number, value := headers.get("retry-after", "")):
        return float(value)
    try:
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        delay = _RETRY_DELAY.search(text)
        return float(delay[1]) if delay else None
