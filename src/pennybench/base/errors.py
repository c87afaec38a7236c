"""The error for input that the user can fix."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Bad input. The message names the file, the place and the fix. Commands exit with status 2."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Prefix any InputError raised inside with its place in the file, such as "accounts > visa"."""
    try:
        yield
    except InputError as error:
        raise InputError("\n".join(f"{place}: {line}" for line in str(error).splitlines())) from None
