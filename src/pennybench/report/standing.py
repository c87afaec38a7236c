"""One run's figures: what a leaderboard row, `--json` and the gate are made from."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from statistics import fmean, median

from pydantic import SerializeAsAny

from pennybench.base.intervals import Estimate
from pennybench.base.records import Record
from pennybench.grading.samples import Sample, mean_score
from pennybench.report.scored import ScoredRun
from pennybench.runs.captures import Hole
from pennybench.runs.manifest import Exclusion, Lane, SuiteIdentity
from pennybench.text.wording import LANES, counted, some_of

PILOT_BELOW = 3  # tasks


class Repeats(Record):
    """How much a task's score varies from one answer to the next."""

    count: int
    mean_range: float  # of each task's best answer less its worst
    worst_case: Estimate  # the score if every task got its worst answer
    widest_task: str
    widest_range: float


class Standing(Record):
    name: str
    lane: Lane
    suite: SuiteIdentity
    policy: str | None
    judges: tuple[str, ...]
    facts_hash: str | None
    watermarks: tuple[str, ...]
    rank: int | None = None
    tied_with_previous: bool = False  # the paired interval of their difference includes zero
    score: Estimate | None
    domain_mean: float | None
    score_without_exclusions: Estimate | None
    breakdowns: dict[str, dict[str, Estimate]]
    summary: SerializeAsAny[Record]  # the track's own figures
    repeats: Repeats | None
    median_latency_ms: float | None
    mean_tool_calls: float | None
    build: str | None
    cost_usd: Decimal | None  # None unless every answer's cost is known
    scored_answers: int
    expected_answers: int
    holes: tuple[Hole, ...]
    exclusions: tuple[Exclusion, ...]
    warnings: tuple[str, ...]


def standing_of(run: ScoredRun) -> Standing:
    card, rate = run.card, run.view.pass_or_fail
    excluded = {exclusion.task_id for exclusion in card.exclusions}
    kept = {name: task for name, task in run.headline.items() if name not in excluded}
    latencies = [row.latency_ms for row in run.rows if row.latency_ms is not None]
    costs = [row.cost_usd for row in run.rows if row.cost_usd is not None or row.task_id not in excluded]
    calls = [row.tool_calls for row in run.rows if row.tool_calls is not None]
    known_costs = [cost for cost in costs if cost is not None]
    return Standing(
        name=run.name,
        lane=card.lane,
        suite=card.suite,
        policy=card.policy,
        judges=card.judges,
        facts_hash=card.facts_hash,
        watermarks=run.watermarks,
        score=mean_score(run.headline, rate) if run.headline else None,
        domain_mean=None if rate else _domain_mean(run),
        score_without_exclusions=mean_score(kept, rate) if excluded and kept else None,
        breakdowns={
            split: {name: mean_score(sample, rate) for name, sample in samples.items()}
            for split, samples in run.splits.items()
        },
        summary=run.view.summary(run.rows),
        repeats=_repeats(run.headline, card.repeats, rate) if card.repeats > 1 and run.headline else None,
        median_latency_ms=median(latencies) if latencies else None,
        mean_tool_calls=fmean(calls) if calls else None,
        build=run.folder.manifest.build,
        cost_usd=sum(known_costs, Decimal(0)) if costs and known_costs == costs else None,
        scored_answers=card.task_count * card.repeats - len(card.holes),
        expected_answers=card.task_count * card.repeats,
        holes=card.holes,
        exclusions=card.exclusions,
        warnings=(*card.warnings, *_ran_out(run)),
    )


def _ran_out(run: ScoredRun) -> Iterator[str]:
    """A score that a limit held down should not pass for the contender's best."""
    for flag, what in (("out_of_steps", "tool calls (--max-steps)"), ("out_of_context", "context")):
        if slots := [str(row.slot) for row in run.results.rows if row.flag == flag]:
            yield f"{counted(len(slots), 'episode')} ran out of {what}: {some_of(slots)}."


def _domain_mean(run: ScoredRun) -> float | None:
    means = [fmean(task.mean for task in sample.values()) for sample in run.splits.get("domain", {}).values()]
    return fmean(means) if means else None


def _repeats(sample: Sample, count: int, rate: bool) -> Repeats:
    ranges = {name: max(task.values) - min(task.values) for name, task in sample.items()}
    worst = {name: task._replace(values=(min(task.values),)) for name, task in sample.items()}
    widest = max(ranges, key=ranges.__getitem__)
    return Repeats(
        count=count,
        mean_range=fmean(ranges.values()),
        worst_case=mean_score(worst, rate),
        widest_task=widest,
        widest_range=ranges[widest],
    )


def lane_label(standing: Standing, others: Sequence[Standing]) -> list[str]:
    """The run's lane, where it stands among other lanes and its name doesn't say."""
    lane = LANES[standing.lane]
    return (
        [lane]
        if any(one.lane != standing.lane for one in others) and f"({lane})" not in standing.name
        else []
    )


def run_headings(standings: Sequence[Standing]) -> list[str]:
    """Names for runs that stand side by side, which carry their lanes and watermarks with them."""
    headings = []
    for one in standings:
        labels = [*lane_label(one, standings), *(mark for mark in one.watermarks if mark != one.name)]
        headings.append(f"{one.name} ({', '.join(labels)})" if labels else one.name)
    return headings
