"""Random draws that are the same on every platform and Python version: they come from a hash alone."""

import hashlib
from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate
from typing import TypeVar

from pennybench.base.errors import InputError

T = TypeVar("T")
_GRAIN = 1_000_000


class Draws:
    """A named random stream. Streams are independent, so editing one entry changes no other's draws."""

    def __init__(self, *name: object) -> None:
        self._name = "/".join(map(str, name))
        self._drawn = 0

    def stream(self, *name: object) -> "Draws":
        return Draws(self._name, *name)

    def whole(self, low: int, high: int) -> int:
        """From low to high, both included."""
        if high < low:
            raise InputError("a range must have its low end first")
        self._drawn += 1
        digest = hashlib.sha256(f"{self._name}#{self._drawn}".encode()).digest()
        return low + int.from_bytes(digest[:12], "big") % (high - low + 1)

    def fraction(self) -> Decimal:
        return Decimal(self.whole(0, _GRAIN - 1)) / _GRAIN

    def between(self, low: Decimal, high: Decimal) -> Decimal:
        return Decimal(self.whole(int(low * 100), int(high * 100))) / 100

    def pick(self, options: Sequence[T]) -> T:
        return options[self.whole(0, len(options) - 1)]

    def weighted(self, options: Sequence[T], weights: Sequence[int]) -> T:
        ticket = self.whole(1, sum(weights))
        return next(one for one, upto in zip(options, accumulate(weights), strict=True) if ticket <= upto)

    def factor(self, percent: int) -> Decimal:
        """A random multiplier that is never close to 1. For 20 percent: 0.80 to 0.95, or 1.05 to 1.20."""
        distance = percent * (1 + 3 * self.fraction()) / 400
        return 1 + self.pick((-1, 1)) * distance
