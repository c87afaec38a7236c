"""Token counts as servers report them. An odd figure is mended or left out, and never costs the answer."""

from collections.abc import Mapping

_LARGEST_FIGURE = 1e12


def figure_in(value: object) -> float | None:
    try:
        figure = float(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return None
    return figure if 0 <= figure < _LARGEST_FIGURE and not isinstance(value, bool) else None


def tokens_at(reported: object, *path: str) -> int | None:
    for key in path:
        reported = reported.get(key) if isinstance(reported, Mapping) else None
    figure = figure_in(reported)
    return None if figure is None else round(figure)
