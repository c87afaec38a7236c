"""A run with its results, which are always computed from its evidence."""

import difflib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.document.parts import Account
from pennybench.grading.samples import Sample, sample_of
from pennybench.providers.messages import Message, Reply
from pennybench.runs.episodes import Case, Conversation
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import (
    EDITED_BY_HAND,
    Results,
    Row,
    Scorecard,
)
from pennybench.runs.suite import Suite, cases_of
from pennybench.text.wording import LANES
from pennybench.tracks.registry import track
from pennybench.tracks.view import View


@dataclass(frozen=True)
class ScoredRun:
    evidence: Evidence
    suite: Suite
    results: Results
    name: str  # the contender's label, with more where two runs share it
    is_subset: bool = False

    @cached_property
    def task_ids(self) -> list[str]:
        return list(dict.fromkeys(one.task_id for one in (*self.rows, *self.card.holes)))

    def require_tasks(self, task_ids: Iterable[str]) -> None:
        known = set(self.task_ids)
        for task_id in (name for name in task_ids if name not in known):
            nearest = ", ".join(difflib.get_close_matches(task_id, self.task_ids, cutoff=0))
            raise InputError(f"{self.folder.path}: no task {task_id}. The nearest are {nearest}.")

    def only(self, task_ids: Collection[str]) -> "ScoredRun":
        """The run as if its suite had just these tasks. It gets no rank."""
        self.require_tasks(task_ids)
        kept, card = set(task_ids), self.card
        if len(kept) == card.task_count:
            return self
        changes = {
            "task_count": len(kept),
            "holes": tuple(one for one in card.holes if one.task_id in kept),
            "exclusions": tuple(one for one in card.exclusions if one.task_id in kept),
        }
        results = Results(card.model_copy(update=changes), [row for row in self.rows if row.task_id in kept])
        return replace(self, results=results, is_subset=True)

    @property
    def folder(self) -> RunFolder:
        return self.evidence.run

    def question(self, row: Row) -> str:
        return self._cases[row.task_id].question

    def answer(self, row: Row) -> str:
        capture = self.evidence.captures.get(row.slot)
        return capture.whole_text if capture else ""

    def conversation(self, row: Row) -> Sequence[Message]:
        """What came between the question and the final answer. Tools' results are derived by replay."""
        capture = self.evidence.captures.get(row.slot)
        if capture is None or not (capture.earlier_responses or row.tool_calls is not None):
            return ()
        case, said = self._cases[row.task_id], list(capture.earlier_responses)
        messages = Conversation(case, self.folder.transcript(row.slot)).messages
        if sum(one.role == "assistant" and not one.tool_calls for one in messages) != len(said):
            messages = Conversation(case, [Reply(text=text) for text in said]).messages
        # The words come from the capture, so that what is shown is what was scored.
        return [
            replace(one, text="" if one.tool_calls else said.pop(0)) if one.role == "assistant" else one
            for one in messages[1:]
        ]

    @cached_property
    def _cases(self) -> dict[str, Case]:
        return {case.task_id: case for case in cases_of(self.suite, self.folder.manifest)}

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
            "subset": self.is_subset,
            "partial": bool(self.card.holes),
            "provisional": self.card.provisional,
            "edited": any(line.startswith(EDITED_BY_HAND) for line in self.card.warnings),
            "stale": self.view.is_outdated(self.card),
        }
        return tuple(reason for reason, holds in reasons.items() if holds)

    @cached_property
    def headline(self) -> Sample:
        return sample_of((row, row.headline_score) for row in self.rows if row.in_headline)

    @cached_property
    def task_scores(self) -> Sample:
        return sample_of((row, row.final_score) for row in self.rows if row.in_headline)

    @cached_property
    def money_lost(self) -> Sample:
        return sample_of((row, row.money_lost) for row in self.rows if row.money_lost is not None)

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
    """Tell runs of one contender apart by their lane, their build, being judged, or else their folder."""
    suffixes: tuple[Callable[[ScoredRun], str], ...] = (
        lambda run: LANES[run.card.lane],
        lambda run: run.folder.manifest.build or "no build",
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
