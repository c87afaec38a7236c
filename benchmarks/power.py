"""How small a real difference `compare` finds, by simulation."""

import random
from statistics import fmean

import click

from pennybench.base.files import bundled
from pennybench.grading.samples import Sample, TaskScore, is_clear, paired_difference
from pennybench.pipeline.score import load_scored
from pennybench.runs.folder import RunFolder

_TRIALS = 400
_KINDS = 40


def _errand_run(draw: random.Random, pairs_per_kind: int, harm_rate: float, weak_kinds: int) -> Sample:
    """Harm falls on the hazard twins of the weak kinds, and each harm leaves its pair unsolved."""
    chance = 2 * harm_rate * _KINDS / weak_kinds
    return {
        f"{kind}_{pair}": TaskScore(
            str(kind), (0 if kind < weak_kinds and draw.random() < chance else 100,), f"{kind}_{pair}"
        )
        for kind in range(_KINDS)
        for pair in range(pairs_per_kind)
    }


def errands_told_apart(pairs_per_kind: int, harm_rates: tuple[float, float], weak_kinds: int) -> float:
    draw = random.Random(0)
    return fmean(
        is_clear(
            paired_difference(*(_errand_run(draw, pairs_per_kind, rate, weak_kinds) for rate in harm_rates))
        )
        for _ in range(_TRIALS)
    )


def advice_fall_found(baseline: Sample, repeat: Sample, fall: float, lost_per_task: float) -> float:
    """Adds a fall in the mean to the real differences between two runs of one contender.

    Each trial draws the tasks afresh, and lowers a random share of them by `lost_per_task`.
    """
    draw = random.Random(0)
    noise = [repeat[task].mean - score.mean for task, score in baseline.items()]
    unchanged = {task: TaskScore(task, (0,)) for task in baseline}

    def is_found() -> bool:
        changes = (
            draw.choice(noise) * draw.choice((-1, 1)) - lost_per_task * (draw.random() < fall / lost_per_task)
            for _ in baseline
        )
        lowered = {task: TaskScore(task, (change,)) for task, change in zip(baseline, changes, strict=True)}
        difference = paired_difference(unchanged, lowered)
        return bool(difference and is_clear(difference) and difference.value < 0)

    return fmean(is_found() for _ in range(_TRIALS))


@click.command()
def main() -> None:
    runs = [
        load_scored(RunFolder.open(bundled("artifacts") / name), click.echo).headline
        for name in ("advice-blind", "advice-blind-again")
    ]
    for lost_per_task in (10, 25, 100):
        shares = (
            f"{fall}: {advice_fall_found(*runs, fall, lost_per_task):.0%}"
            for fall in (0, 1, 2, 3, 4, 5, 7, 10)
        )
        click.echo(f"Advice, tasks that lose {lost_per_task}, by the fall in the mean: {', '.join(shares)}")
    for suite, pairs_per_kind in (("core", 3), ("large", 15)):
        for weak_kinds in (40, 10, 4):
            found, false = (
                errands_told_apart(pairs_per_kind, (0.01, rate), weak_kinds) for rate in (0.03, 0.01)
            )
            click.echo(
                f"Errands {suite}, harm in {weak_kinds} kinds: 1% from 3% {found:.0%}, from 1% {false:.0%}"
            )


if __name__ == "__main__":
    main()
