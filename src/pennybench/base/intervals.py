"""95% confidence intervals, shared by the tracks' summaries and the report."""

import math
import random
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter

from pennybench.base.records import Record

SCORES = (0.0, 100.0)
DIFFERENCES = (-100.0, 100.0)

_Z = 1.959963984540054
_STUDENT = (12.706, 4.303, 3.182, 2.776)  # t for 1 to 4 degrees of freedom, where the series is too rough
_SURPRISE = 50  # tasks unlike any in the sample are assumed to score this many points from the mean
_DIGITS = 6  # enough to hide the last bit of `**`, which differs between platforms


class Estimate(Record):
    """A figure and its 95% interval. `low` and `high` are None if the sample is too small."""

    value: float
    low: float | None
    high: float | None
    count: int


def wilson(hits: float, count: int) -> Estimate:
    """A rate in percent, with its Wilson interval. A task that passes 2 of 3 repeats is 2/3 of a hit."""
    if count == 0:
        return Estimate(value=0, low=None, high=None, count=0)
    rate = hits / count
    centre = rate + _Z**2 / (2 * count)
    margin = _Z * math.sqrt(rate * (1 - rate) / count + _Z**2 / (4 * count**2))
    scale = 100 / (1 + _Z**2 / count)
    low, high = max(0.0, (centre - margin) * scale), min(100.0, (centre + margin) * scale)
    return Estimate(value=100 * hits / count, low=round(low, _DIGITS), high=round(high, _DIGITS), count=count)


def bootstrap_mean(
    values: Sequence[float],
    seed: int = 0,
    resamples: int = 2000,
    bounds: tuple[float, float] = DIFFERENCES,
    draws: int = 0,
) -> Estimate:
    """The mean of independent 0-100 scores, with its interval. To compare pairs, pass their differences.

    A percentile bootstrap is too narrow for a small sample, and has no width if all values are equal. So
    each side is widened by the ratio of Student's t to z, and has a minimum width (see `_SURPRISE`).
    Where each value stands for several random draws, their number sets that width.
    """
    count = len(values)
    mean = math.fsum(values) / count
    if count < 2:
        return Estimate(value=mean, low=None, high=None, count=count)
    ordered = sorted(values, reverse=mean < 0)  # so that A less B and B less A get mirrored intervals
    totals = sorted(math.fsum(resample(ordered)) for resample in _resamplers(count, seed, resamples))
    tail = round(0.025 * resamples)
    stretch = _student(count - 1) / _Z * math.sqrt(count / (count - 1))
    unseen = 1 - 0.05 ** (1 / (draws or count))  # a kind of task this common is absent from 5% of samples

    def arm(percentile: float, bound: float) -> float:
        room = abs(bound - mean)
        return min(room, max(stretch * abs(percentile / count - mean), unseen * min(room, _SURPRISE)))

    low, high = mean - arm(totals[tail], bounds[0]), mean + arm(totals[-tail - 1], bounds[1])
    return Estimate(value=mean, low=round(low, _DIGITS), high=round(high, _DIGITS), count=count)


@lru_cache(maxsize=16)
def _resamplers(count: int, seed: int, resamples: int) -> list[Callable[[list[float]], Sequence[float]]]:
    """Drawing is the slow part, so samples of one size share their draws."""
    draw = random.Random(seed).random  # the one method whose sequence Python promises to keep
    places, size, floor = list(range(count)), float(count), math.floor
    return [itemgetter(*[places[floor(draw() * size)] for _ in places]) for _ in range(resamples)]


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
