"""The error that a user can mend."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Bad input. The message names the file, the place and the mend; commands exit 2 with it."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Name the place in the file in any error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError("\n".join(f"{place}: {line}" for line in str(error).splitlines())) from None
