"""How small a real difference `compare` finds, by simulation."""

import random
from statistics import fmean

import click

from pennybench.grading.samples import Sample, TaskScore, is_clear, paired_difference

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


@click.command()
def main() -> None:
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
