"""The ways in which a call fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pennybench.base.files import MAX_FILE_BYTES

TOO_LARGE = f"The reply is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB."

# "reply" is a reply that was written, and is no answer: it ended badly, or did not come in time.
Cause = Literal["rate_limit", "server", "connection", "reply"]


class CallFailed(Exception):
    """This call produced no reply. Other calls may still succeed."""


class RunStopped(Exception):
    """The run must stop: no further call can succeed, or the budget is spent."""

    def __init__(self, message: str, *, bad_input: bool = False) -> None:
        super().__init__(message)
        self.exit_code = 2 if bad_input else 1


class Transient(CallFailed):
    """Worth another attempt."""

    def __init__(self, message: str, cause: Cause = "reply", wait: float | None = None) -> None:
        super().__init__(message)
        self.cause = cause
        self.wait = wait  # seconds that the server asked for


class Rejected(CallFailed):
    """The server rejected the request, perhaps because of one unsupported parameter."""

    def __init__(self, message: str, parameter: str = "") -> None:
        super().__init__(message)
        self.parameter = parameter  # where the server names it in a field of its own


class TooLong(CallFailed):
    """The request does not fit the model's context."""


class BatchTooLarge(CallFailed):
    """The provider would take the same requests in smaller batches."""


class Flagged(CallFailed):
    """An error that is the model's own result: a filter blocked it, or it reached its output limit."""

    def __init__(self, message: str, flag: Literal["blocked", "cut_off"]) -> None:
        super().__init__(message)
        self.flag = flag


def connection_fault(error: BaseException) -> Transient:
    cause = error.__cause__ or error
    return Transient(f"The connection failed ({type(cause).__name__}: {cause})", "connection")


def bad_ending(reason: object) -> Transient:
    return Transient(
        f"The reply ended with {reason or 'no reason'}, which is not known to be a finished answer."
    )


@contextmanager
def readable() -> Iterator[None]:
    """Treat an HTTP 200 with an unexpected body, such as a proxy's page, as a failure to retry."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Transient(f"The server's reply is not in the expected form ({type(error).__name__}).") from None
