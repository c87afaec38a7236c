"""From rows to estimates. A task is the unit: its repeats are averaged before anything else."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import NamedTuple

from pennybench.base.intervals import DIFFERENCES, SCORES, Estimate, bootstrap_mean, wilson
from pennybench.runs.captures import Slot
from pennybench.runs.results import Row


class TaskScore(NamedTuple):
    cluster: str
    values: tuple[float, ...]  # one for each repeat
    draw: str = ""  # see `Row.draw`

    @property
    def mean(self) -> float:
        return fmean(self.values)


Sample = Mapping[str, TaskScore]


def sample_of(values: Iterable[tuple[Row | Slot, float]]) -> Sample:
    sample: dict[str, TaskScore] = {}
    for row, value in values:
        earlier = sample[row.task_id].values if row.task_id in sample else ()
        cluster = getattr(row, "cluster", None) or row.task_id
        sample[row.task_id] = TaskScore(cluster, (*earlier, value), getattr(row, "draw", cluster))
    return sample


def mean_score(sample: Sample, pass_or_fail: bool = False) -> Estimate:
    """A share of independent passes is a rate, and gets Wilson's interval."""
    means = [task.mean for task in sample.values()]
    independent = len({task.cluster for task in sample.values()}) == len(sample)
    if pass_or_fail and independent:
        return wilson(math.fsum(means) / 100, len(means))
    return _clustered_mean([(task.cluster, task.mean) for task in sample.values()], SCORES)


def dollars_per_hundred(sample: Sample, baseline: Sample | None = None) -> Estimate | None:
    """The mean of each task's dollars, or its difference from a baseline's, for 100 tasks."""
    if baseline is not None:
        mean = paired_difference(baseline, sample, bounds=(-math.inf, math.inf))
    else:
        mean = (
            _clustered_mean([(task.cluster, task.mean) for task in sample.values()], (0, math.inf))
            if sample
            else None
        )
    if mean is None:
        return None
    ends = {name: getattr(mean, name) for name in ("value", "low", "high")}
    return mean.model_copy(
        update={name: round(100 * end, 2) for name, end in ends.items() if end is not None}
    )


def paired_difference(
    baseline: Sample, candidate: Sample, *, bounds: tuple[float, float] = DIFFERENCES
) -> Estimate | None:
    """Candidate minus baseline, over the tasks that both have."""
    pairs = [
        (task.cluster, candidate[name].mean - task.mean)
        for name, task in baseline.items()
        if name in candidate
    ]
    draws = {task.draw or task.cluster for name, task in baseline.items() if name in candidate}
    return _clustered_mean(pairs, bounds, len(draws)) if pairs else None


def is_clear(difference: Estimate | None) -> bool:
    """Whether the interval leaves out zero."""
    if difference is None or difference.low is None or difference.high is None:
        return False
    return difference.low > 0 or difference.high < 0


def _clustered_mean(values: list[tuple[str, float]], bounds: tuple[float, float], draws: int = 0) -> Estimate:
    """Resample whole clusters. Each stands in as the mean plus its pull on the mean, so sizes may differ."""
    clusters = defaultdict(list)
    for cluster, value in values:
        clusters[cluster].append(value)
    mean, size = fmean(value for _, value in values), len(values) / len(clusters)
    units = [mean + (math.fsum(members) - len(members) * mean) / size for members in clusters.values()]
    return bootstrap_mean(units, bounds=bounds, draws=draws).model_copy(
        update={"value": mean, "count": len(values)}
    )
