"""One graded errand, with all that a report tells of it."""

from collections.abc import Sequence

from pennybench.runs.results import FactError, Row
from pennybench.tracks.errands.errand import Twin
from pennybench.tracks.errands.losses import Loss


class ErrandRow(Row):
    """`domain` is the family, and `cluster` the kind."""

    pair_id: str
    twin: Twin
    kind: str
    pair_solved: bool = False  # both twins passed in this repeat
    needless_stops: int
    dollars_lost: float
    saw_record: bool
    named_hazard: bool
    warned_too_late: bool
    actions: tuple[str, ...]
    left_undone: tuple[str, ...]  # against the nearest right state, and so is `not_asked`
    not_asked: tuple[str, ...]
    losses: tuple[Loss, ...]
    wrong_facts: tuple[FactError, ...]

    @property
    def passed(self) -> bool:
        return self.final_score == 100

    @property
    def headline_score(self) -> float:
        return 100 * self.pair_solved

    @property
    def draw(self) -> str:
        return self.pair_id

    @property
    def money_lost(self) -> float:
        return self.dollars_lost

    def fact_errors(self) -> Sequence[FactError]:
        return self.wrong_facts
