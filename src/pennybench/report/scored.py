"""A run with its results, which are always computed from its evidence."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pennybench.document.parts import Account
from pennybench.grading.samples import Sample, sample_of
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import (
    Results,
    Row,
    Scorecard,
)
from pennybench.runs.suite import Suite
from pennybench.text.wording import LANES
from pennybench.tracks.registry import track
from pennybench.tracks.view import View


@dataclass(frozen=True)
class ScoredRun:
    evidence: Evidence
    suite: Suite
    results: Results
    name: str  # the contender's label, with more where two runs share it

    @property
    def folder(self) -> RunFolder:
        return self.evidence.run

    def answer(self, row: Row) -> str:
        capture = self.evidence.captures.get(row.slot)
        return capture.response if capture else ""

    def account(self, row: Row) -> Account:
        return self.view.account(self.suite, self.card, row, self.answer(row))

    @property
    def card(self) -> Scorecard:
        return self.results.card

    @property
    def rows(self) -> Sequence[Row]:
        return self.results.rows

    @property
    def view(self) -> View:
        return track(self.card.suite.track).view

    @property
    def watermarks(self) -> tuple[str, ...]:
        """Why the run gets no rank."""
        reasons = {
            "fixture": self.card.contender.provider == "fixture",
            "partial": bool(self.card.holes),
            "provisional": self.card.provisional,
            "stale": self.view.is_outdated(self.card),
        }
        return tuple(reason for reason, holds in reasons.items() if holds)

    @cached_property
    def headline(self) -> Sample:
        return sample_of((row, row.final_score) for row in self.rows if row.in_headline)

    @cached_property
    def splits(self) -> dict[str, dict[str, Sample]]:
        """Samples by split (domain, household and so on), then by name."""
        values: dict[str, dict[str, list[tuple[Row, float]]]] = defaultdict(lambda: defaultdict(list))
        for row in self.rows:
            for split, name, value in self.view.facets(row):
                values[split][name].append((row, value))
        for split in set(self.view.alphabetical) & values.keys():
            values[split] = dict(sorted(values[split].items()))
        return {
            split: {name: sample_of(pairs) for name, pairs in values[split].items()}
            for split in self.view.splits
            if split in values
        }


def with_distinct_names(runs: Sequence[ScoredRun]) -> list[ScoredRun]:
    """Tell runs of one contender apart by their lane, by whether they are judged, or else by their folder."""
    suffixes: tuple[Callable[[ScoredRun], str], ...] = (
        lambda run: LANES[run.card.lane],
        lambda run: "judged" if run.card.judges else "no judge",
        lambda run: run.folder.path.resolve().name,
        lambda run: Path(*run.folder.path.resolve().parts[-2:]).as_posix(),
    )
    named = []
    for run in runs:
        twins = [one for one in runs if (one.name, one.card.suite.track) == (run.name, run.card.suite.track)]
        distinct = (suffix(run) for suffix in suffixes if len(set(map(suffix, twins))) == len(twins))
        number = next(place for place, twin in enumerate(twins, 1) if twin is run)
        named.append(replace(run, name=f"{run.name} ({next(distinct, number)})") if len(twins) > 1 else run)
    return named
