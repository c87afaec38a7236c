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

    @property
    def mean(self) -> float:
        return fmean(self.values)


Sample = Mapping[str, TaskScore]


def sample_of(values: Iterable[tuple[Row | Slot, float]]) -> Sample:
    sample: dict[str, TaskScore] = {}
    for row, value in values:
        earlier = sample[row.task_id].values if row.task_id in sample else ()
        sample[row.task_id] = TaskScore(getattr(row, "cluster", None) or row.task_id, (*earlier, value))
    return sample


def mean_score(sample: Sample, pass_or_fail: bool = False) -> Estimate:
    """A share of independent passes is a rate, and gets Wilson's interval."""
    means = [task.mean for task in sample.values()]
    independent = len({task.cluster for task in sample.values()}) == len(sample)
    if pass_or_fail and independent:
        return wilson(math.fsum(means) / 100, len(means))
    return _clustered_mean([(task.cluster, task.mean) for task in sample.values()], SCORES)


def paired_difference(baseline: Sample, candidate: Sample) -> Estimate | None:
    """Candidate minus baseline, over the tasks that both have."""
    pairs = [
        (task.cluster, candidate[name].mean - task.mean)
        for name, task in baseline.items()
        if name in candidate
    ]
    return _clustered_mean(pairs, DIFFERENCES) if pairs else None


def is_clear(difference: Estimate | None) -> bool:
    """Whether the interval leaves out zero."""
    if difference is None or difference.low is None or difference.high is None:
        return False
    return difference.low > 0 or difference.high < 0


def _clustered_mean(values: list[tuple[str, float]], bounds: tuple[float, float]) -> Estimate:
    """Resample whole clusters. Each stands in as the mean plus its pull on the mean, so sizes may differ."""
    clusters = defaultdict(list)
    for cluster, value in values:
        clusters[cluster].append(value)
    mean, size = fmean(value for _, value in values), len(values) / len(clusters)
    units = [mean + (math.fsum(members) - len(members) * mean) / size for members in clusters.values()]
    return bootstrap_mean(units, bounds=bounds).model_copy(update={"value": mean, "count": len(values)})
