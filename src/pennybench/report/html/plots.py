"""Where a plot's marks lie. The template draws them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pennybench.document.parts import Plot, Point, Series
from pennybench.report.standing import Standing, run_headings

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 446, 14, 234  # inside a picture of 460 by 280
_SIDESTEP = 4  # so that the whiskers of several series don't hide each other


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    whisker: tuple[float, float] | None
    point: Point


@dataclass(frozen=True)
class Trace:
    series: Series
    dots: Sequence[Dot]
    guide: Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Layout:
    x_ticks: Sequence[tuple[float, str]]
    y_ticks: Sequence[tuple[float, int]]
    traces: Sequence[Trace]


def layout(plot: Plot) -> Layout:
    if plot.x_names:
        labels = [(float(place), name) for place, name in enumerate(plot.x_names)]
        low, high = -0.5, len(labels) - 0.5
    else:
        steps = _round_ticks(max(point.x for series in plot.series for point in series.points))
        labels, low, high = [(step, f"{step:g}") for step in steps], -0.04 * steps[-1], 1.04 * steps[-1]

    def x(value: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (value - low) / (high - low)

    sidestep = 4 * _SIDESTEP if plot.x_names else _SIDESTEP * any(series.joined for series in plot.series)
    middle = (len(plot.series) - 1) / 2
    return Layout(
        [(round(x(value), 1), name) for value, name in labels],
        [(_y(value), value) for value in range(0, 101, 25)],
        [_trace(series, x, (place - middle) * sidestep) for place, series in enumerate(plot.series)],
    )


def _y(value: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * value / 100, 1)


def _trace(series: Series, x: Callable[[float], float], shift: float) -> Trace:
    dots = [
        Dot(
            round(x(point.x) + shift, 1),
            _y(point.y.value),
            None if point.y.low is None or point.y.high is None else (_y(point.y.low), _y(point.y.high)),
            point,
        )
        for point in series.points
    ]
    return Trace(series, dots, [(round(x(at) + shift, 1), _y(value)) for at, value in series.guide])


def _round_ticks(largest: float) -> list[float]:
    largest = largest or 1
    magnitude = 10.0 ** math.floor(math.log10(largest / 5))
    step = next(magnitude * size for size in (1, 2, 5, 10) if magnitude * size * 5 >= largest)
    return [step * count for count in range(math.ceil(round(largest / step, 9)) + 1)]


def efficiency_plots(standings: Sequence[Standing], score_name: str) -> list[Plot]:
    """Neither cost nor latency is scored. A run that lacks the figure is left out."""

    def against(name: str, label: str, values: Sequence[float | None]) -> Plot:
        series = [
            Series(heading, [Point(value, one.score)] if value is not None and one.score else [])
            for heading, one, value in zip(run_headings(standings), standings, values, strict=True)
        ]
        unknown = [one.name for one in series if not one.points]
        note = (
            f"No {name} is known for {', '.join(unknown)}."
            if unknown
            else f"The {name} is shown, never scored."
        )
        return Plot(f"{score_name} against {name}", label, score_name, series, note)

    latencies = [one.median_latency_ms and one.median_latency_ms / 1000 for one in standings]
    costs = [
        None if one.cost_usd is None else 100 * float(one.cost_usd) / max(one.scored_answers, 1)
        for one in standings
    ]
    return [
        against("latency", "Median seconds to answer", latencies),
        against("cost", "US cents for each answer", costs),
    ]
