"""A run with its results, which are always computed from its evidence."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pydantic_core import to_jsonable_python

from pennybench.base.errors import InputError
from pennybench.base.files import read_json
from pennybench.grading.samples import Sample, sample_of
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import SuiteIdentity
from pennybench.runs.results import ROWS_FILE, SCORECARD_FILE, Results, Row, Scorecard
from pennybench.runs.suite import ScoreOptions, Suite
from pennybench.text.wording import LANES
from pennybench.tracks.advice.scoring.run import FACTS_FILE
from pennybench.tracks.registry import read_scorecard, suite_of
from pennybench.tracks.view import View, view_of


@dataclass(frozen=True)
class ScoredRun:
    folder: RunFolder
    suite: Suite
    results: Results
    name: str  # the contender's label, with more where two runs share it

    @property
    def card(self) -> Scorecard:
        return self.results.card

    @property
    def rows(self) -> Sequence[Row]:
        return self.results.rows

    @property
    def view(self) -> View:
        return view_of(self.card.suite.track)

    @property
    def watermarks(self) -> tuple[str, ...]:
        """Why the run gets no rank."""
        reasons = {
            "fixture": self.card.contender.provider == "fixture",
            "partial": bool(self.card.holes),
            "provisional": self.card.provisional,
            "stale": self.view.is_outdated(self),
        }
        return tuple(reason for reason, holds in reasons.items() if holds)

    @cached_property
    def captures(self) -> dict[Slot, Capture]:
        return self.folder.captures()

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


def score(run: RunFolder, options: ScoreOptions, suite: Suite | None = None) -> ScoredRun:
    """`suite` is the run's own, where the caller has it open already."""
    suite = suite or suite_of(run)
    results = suite.score(run, options)
    results = replace(results, card=_owning_up_to_edits(results.card, suite.identity))
    return ScoredRun(run, suite, results, run.manifest.contender.label)


def _owning_up_to_edits(card: Scorecard, used: SuiteIdentity) -> Scorecard:
    """A run whose suite/ was edited must not be ranked under the hashes that run.json records."""
    suite = card.suite.model_copy(update={"rubric_hash": used.rubric_hash, "facts_hash": used.facts_hash})
    if suite == card.suite:
        return card
    warning = "The rubrics, checks or facts in its suite/ were edited after the run began."
    return card.model_copy(update={"suite": suite, "warnings": (*card.warnings, warning)})


def options_of(run: RunFolder, card: Scorecard) -> ScoreOptions:
    """The choices that the run's stored results were scored with."""
    if card.suite.track != "advice":
        return ScoreOptions()
    facts = run.results_folder / FACTS_FILE if card.facts_hash != card.suite.facts_hash else None
    return ScoreOptions(facts, card.policy, card.judges)


def load_scored(run: RunFolder, notify: Callable[[str], None] = lambda message: None) -> ScoredRun:
    """Scores from the evidence, by the choices that the run was last scored with. Writes nothing."""
    card = read_scorecard(run.results_folder) if run.manifest.suite.track == "advice" else None
    scored = score(run, options_of(run, card) if card else ScoreOptions())
    if holds_other_results(run.results_folder, scored.results):
        notify(f"{run.results_folder} is out of date, and was not used. score-run stores fresh results.")
    return scored


def holds_other_results(folder: Path, results: Results) -> bool:
    """Their layout, which Git or an editor may change, doesn't count."""
    try:
        return any(
            (folder / name).is_file() and read_json(folder / name) != to_jsonable_python(content)
            for name, content in ((SCORECARD_FILE, results.card), (ROWS_FILE, results.rows))
        )
    except InputError:
        return True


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
