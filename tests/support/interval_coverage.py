"""How often the 95% interval holds the true mean. Run this file for the table in docs/results.md."""

import random
from statistics import fmean

from pennybench.base.intervals import DIFFERENCES, SCORES, bootstrap_mean

# Mostly high with a few capped, as advice scores are. The skew is what troubles a bootstrap.
CAPPED = [40] * 12 + [65] * 4 + list(range(78, 100)) * 3
POPULATIONS = {
    "capped": (CAPPED, SCORES),
    "spread": (list(range(101)), SCORES),
    "differences": ([a - b for a in CAPPED[::3] for b in CAPPED[1::5]], DIFFERENCES),
}


def coverage(name, tasks, trials, resamples=2000):
    population, bounds = POPULATIONS[name]
    draw, truth = random.Random(tasks), fmean(population)
    samples = (draw.choices(population, k=tasks) for _ in range(trials))
    estimates = (bootstrap_mean(sample, resamples=resamples, bounds=bounds) for sample in samples)
    return fmean(one.low <= truth <= one.high for one in estimates)


if __name__ == "__main__":
    for name in POPULATIONS:
        print(name, {tasks: f"{coverage(name, tasks, 2000):.1%}" for tasks in (3, 9, 27, 81)})
