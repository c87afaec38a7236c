"""Which runs stand side by side, and in what order."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import get_args

from pennybench.base.records import Record
from pennybench.grading.samples import is_clear, paired_difference
from pennybench.report.comparability import basis, cautions, differences, different_cases
from pennybench.report.scored import ScoredRun, with_distinct_names
from pennybench.report.standing import Standing, run_headings, standing_of
from pennybench.runs.manifest import Lane
from pennybench.tracks.registry import TRACK_NAMES
from pennybench.tracks.view import View

Entry = tuple[ScoredRun, Standing]


@dataclass(frozen=True)
class Board:
    """Runs of the same cases. Each ranking holds one lane, scored one way."""

    rankings: Sequence[Sequence[Entry]]
    unranked: Sequence[Entry]
    conflicts: Sequence[str]  # why runs that might have been ranked together are not

    @property
    def entries(self) -> list[Entry]:
        return [entry for ranking in (*self.rankings, self.unranked) for entry in ranking]

    @property
    def runs(self) -> list[ScoredRun]:
        return [run for run, _ in self.entries]

    @property
    def standings(self) -> list[Standing]:
        return [standing for _, standing in self.entries]

    @property
    def summaries(self) -> dict[str, Record]:
        """Each run's figures for its track's own tables and charts."""
        return {
            name: one.summary for name, one in zip(run_headings(self.standings), self.standings, strict=True)
        }

    @property
    def view(self) -> View:
        return self.runs[0].view


def boards_of(runs: Sequence[ScoredRun]) -> list[Board]:
    """The same runs give the same boards, in whatever order they come."""
    ordered = sorted(with_distinct_names(runs), key=_place)
    groups = _grouped(ordered, lambda run: (run.card.suite.track, run.card.suite.case_hash))
    boards = []
    for group in groups:
        # Nobody expects runs of two suites to share a board, so only namesakes are told why they don't.
        first = next(other[0] for other in groups if _place(other[0])[:2] == _place(group[0])[:2])
        boards.append(_board(group, different_cases(first, group[0])))
    return boards


def _place(run: ScoredRun) -> tuple[int, str, bool, int, str]:
    card = run.card
    return (
        TRACK_NAMES.index(card.suite.track),
        card.suite.name,
        bool(run.watermarks),
        get_args(Lane).index(card.lane),
        run.name,
    )


def _grouped(runs: Iterable[ScoredRun], key: Callable[[ScoredRun], Hashable]) -> list[list[ScoredRun]]:
    groups: dict[Hashable, list[ScoredRun]] = {}
    for run in runs:
        groups.setdefault(key(run), []).append(run)
    return list(groups.values())


def _board(runs: Sequence[ScoredRun], other_cases: str | None) -> Board:
    rankable = [run for run in runs if not run.watermarks]
    conflicts = [other_cases] if other_cases else []
    # A provisional run is marked as such, so it is checked only against its like.
    for alike in _grouped(runs, lambda run: run.card.provisional):
        for first, second in combinations([group[0] for group in _grouped(alike, basis)], 2):
            conflicts += differences(first, second)
    conflicts += [caution for run in runs[1:] for caution in cautions(runs[0], run)]
    rankings = [_ranked(group) for group in _grouped(rankable, lambda run: (run.card.lane, basis(run)))]
    return Board(rankings, [(run, standing_of(run)) for run in runs if run.watermarks], conflicts)


def _merit(entry: Entry) -> tuple[float, float]:
    run, standing = entry
    return standing.score.value if standing.score else 0, run.view.tiebreak(standing.summary)


def _ranked(runs: Sequence[ScoredRun]) -> list[Entry]:
    entries = sorted(((run, standing_of(run)) for run in runs), key=_merit, reverse=True)
    merits = [_merit(entry) for entry in entries]
    ranked: list[Entry] = []
    for (run, standing), merit in zip(entries, merits, strict=True):
        tied = bool(ranked) and not is_clear(paired_difference(ranked[-1][0].headline, run.headline))
        ranked.append(
            (run, standing.model_copy(update={"rank": merits.index(merit) + 1, "tied_with_previous": tied}))
        )
    return ranked
