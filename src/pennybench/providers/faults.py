"""The ways in which a call fails."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pennybench.base.files import MAX_FILE_BYTES

TOO_LARGE = f"The reply is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB."

# "connection" is a reply that did not get here whole, and "reply" is one that did, and is no answer.
Cause = Literal["rate_limit", "server", "connection", "reply"]

_NEVER_SENT = ("ConnectError", "ConnectTimeout", "ProxyError", "UnsupportedProtocol", "LocalProtocolError")
_SERVER_BROKE_OFF = re.compile("insufficient|overload|error|abort", re.IGNORECASE)


class CallFailed(Exception):
    """This call produced no reply. Other calls may still succeed."""


class RunStopped(Exception):
    """The run must stop: no further call can succeed, or the budget is spent."""

    def __init__(self, message: str, *, bad_input: bool = False) -> None:
        super().__init__(message)
        self.exit_code = 2 if bad_input else 1


class Transient(CallFailed):
    """Worth another attempt."""

    def __init__(
        self, message: str, cause: Cause = "reply", wait: float | None = None, *, may_be_billed: bool = False
    ) -> None:
        super().__init__(message)
        self.cause = cause
        self.wait = wait  # seconds that the server asked for
        self.may_be_billed = may_be_billed or cause == "reply"


class Rejected(CallFailed):
    """The server rejected the request, perhaps because of one unsupported parameter."""

    def __init__(self, message: str, parameter: str = "") -> None:
        super().__init__(message)
        self.parameter = parameter  # where the server names it in a field of its own


class TooLong(CallFailed):
    """The request does not fit the model's context."""


class BatchFailed(CallFailed):
    """The provider refused or ended a whole batch, and answered none of it."""


class BatchTooLarge(BatchFailed):
    """The provider would take the same requests in smaller batches."""


class QueueFull(BatchTooLarge):
    """The limit is on all of the account's open batches together."""


class Flagged(CallFailed):
    """An error that is the model's own result: a filter blocked it, or it reached its output limit."""

    def __init__(self, message: str, flag: Literal["blocked", "cut_off"]) -> None:
        super().__init__(message)
        self.flag = flag


def connection_fault(error: BaseException) -> Transient:
    cause = error.__cause__ or error
    kind = type(cause).__name__
    was_sent = not {kind, type(error).__name__}.intersection(_NEVER_SENT)
    return Transient(f"The connection failed ({kind}: {cause})", "connection", may_be_billed=was_sent)


def lost_reply(message: str) -> Transient:
    """The server may have written it, and so may charge for it."""
    return Transient(message, "connection", may_be_billed=True)


def bad_ending(reason: object) -> Transient:
    message = f"The reply ended with {reason or 'no reason'}, which is not known to be a finished answer."
    return lost_reply(message) if _SERVER_BROKE_OFF.search(str(reason)) else Transient(message)


@contextmanager
def readable() -> Iterator[None]:
    """Treat an HTTP 200 with an unexpected body, such as a proxy's page, as a failure to retry."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise lost_reply(
            f"The server's reply is not in the expected form ({type(error).__name__})."
        ) from None
