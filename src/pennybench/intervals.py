"""95% intervals. They sit below the tracks, whose summaries need them as much as the report does."""

import math
from collections.abc import Sequence

from pennybench.records import Record

_Z = 1.959963984540054


class Estimate(Record):
    """A figure and its 95% interval. The ends are None where too little stands behind it."""

    value: float
    low: float | None
    high: float | None
    count: int


def wilson(hits: int, count: int) -> Estimate:
    """A rate in percent."""
    if count == 0:
        return Estimate(value=0, low=None, high=None, count=0)
    rate = hits / count
    centre = rate + _Z**2 / (2 * count)
    margin = _Z * math.sqrt(rate * (1 - rate) / count + _Z**2 / (4 * count**2))
    scale = 100 / (1 + _Z**2 / count)
    low, high = max(0.0, (centre - margin) * scale), min(100.0, (centre + margin) * scale)
    return Estimate(value=100 * rate, low=low, high=high, count=count)


def bootstrap_mean(values: Sequence[float], seed: int = 0, resamples: int = 2000) -> Estimate:
    """The mean of independent values. For a paired difference, pass the differences."""
    import random

    count = len(values)
    mean = math.fsum(values) / count
    if count < 2:
        return Estimate(value=mean, low=None, high=None, count=count)
    draw = random.Random(seed)
    means = sorted(math.fsum(draw.choices(values, k=count)) / count for _ in range(resamples))
    tail = round(0.025 * resamples)
    return Estimate(value=mean, low=means[tail], high=means[-tail - 1], count=count)
