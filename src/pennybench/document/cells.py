"""Estimates as the cells of a table."""

from pennybench.base.intervals import Estimate
from pennybench.document.parts import Cell
from pennybench.text.wording import ABSENT, figure, whole_dollars


def span(estimate: Estimate, places: int = 1, signed: bool = False) -> str:
    if estimate.low is None or estimate.high is None:
        return "no interval"
    return f"{figure(estimate.low, places, signed)} to {figure(estimate.high, places, signed)}"


def estimate_cell(estimate: Estimate | None, unit: str = "", places: int = 1, heat: bool = False) -> Cell:
    if estimate is None or not estimate.count:
        return Cell(ABSENT)
    return Cell(
        figure(estimate.value, places) + unit, span(estimate, places), estimate.value if heat else None
    )


def difference_cell(estimate: Estimate | None) -> Cell:
    if estimate is None or not estimate.count:
        return Cell(ABSENT)
    return Cell(figure(estimate.value, signed=True), span(estimate, signed=True))


def money_cell(estimate: Estimate | None) -> Cell:
    if estimate is None:
        return Cell(ABSENT)
    if estimate.low is None or estimate.high is None:
        return Cell(whole_dollars(estimate.value), span(estimate))
    return Cell(
        whole_dollars(estimate.value), f"{whole_dollars(estimate.low)} to {whole_dollars(estimate.high)}"
    )


def count_cell(count: int, tag: str, text: str = "") -> Cell:
    """A count of answers, which links to those that have the tag."""
    return Cell(text or str(count), filters={"tags": tag} if count else {})
