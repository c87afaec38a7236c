"""Times and prices the workloads, and prints docs/speed.md's tables. Exits 1 if a target is missed."""

import os
import platform
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from benchmarks import caching
from benchmarks.commands import (
    PENNYBENCH,
    Timing,
    inspect_eval,
    inspect_example,
    inspect_tool_loop,
    judged_run,
    rescored,
    run_and_rescore,
    timed,
    tool_episodes,
    typical,
)
from benchmarks.soak import soak
from benchmarks.workloads import GROWTH, LOOPS, OPENING, longer_ledgers, looping, more_tasks, one_task
from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.tracks.advice.loading import load_suite
from pennybench.tracks.advice.suite import AdviceSuite

_MOST_GROWTH = 11
_MOST_ERRAND_GROWTH = 5.5
_MOST_MEGABYTES = 500
_LOOP_GROWTH = 5
_MOST_LOOP_GROWTH = 7.5  # linear time gives 5, and quadratic 25
_HEADER = "| Work | Wall time | CPU time | Peak memory | Ratio | Target | Met |\n" + "|---" * 7 + "|"


class Line(NamedTuple):
    work: str
    timing: Timing
    ratio: str = ""
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        wall, cpu, peak_bytes = self.timing
        figures = f"{wall:.2f} s | {cpu:.2f} s | {peak_bytes / 1e6:.0f} MB"
        verdict = self.target and ("yes" if self.met else "**no**")
        return f"| {self.work} | {figures} | {self.ratio} | {self.target} | {verdict} |"


def _in_turn(runs: int, measure: Callable[[], tuple[Timing, ...]]) -> list[Timing]:
    """Commands that are compared take turns, so that a change in load falls on all of them."""
    return [typical(timings) for timings in zip(*(measure() for _ in range(runs)), strict=True)]


def _lines(scratch: Path, runs: int, inspect: Path | None, quick: bool) -> Iterator[Line]:
    core = load_suite("core", 0)

    def once() -> tuple[Timing, ...]:
        peer = [inspect_eval(scratch, inspect, core)] if inspect else []
        return timed(PENNYBENCH, "--help"), *run_and_rescore(scratch, "core"), *peer

    usage, run, rescore, *peers = _in_turn(runs, once)
    count = len(core.tasks)
    yield Line(f"`run`: {count} answers, {count} judgments, scores, report", run)
    for peer in peers:
        share = run.wall / peer.wall
        work = f"Inspect AI: {count} samples, `model_graded_qa`"
        yield Line(work, peer, f"`run` takes {share:.2f} of it", "0.55", share <= 0.55)
    yield Line(f"`score-run`: {count} judged answers", rescore)
    yield Line("`--help`", usage)
    yield from _tool_lines(scratch, runs, inspect, core)
    if inspect:
        timing, agreed = inspect_example(scratch, inspect, core)
        yield Line(
            "Inspect AI with our scorer",
            timing,
            f"{agreed} scores equal `run`'s",
            str(count),
            agreed == count,
        )
    if not quick:
        yield from _growth_lines(scratch, runs, core, run, rescore)
        yield from _errand_lines(scratch, runs)
        yield from _loop_lines(scratch, runs)


def _tool_lines(scratch: Path, runs: int, inspect: Path | None, core: AdviceSuite) -> Iterator[Line]:
    def once() -> tuple[Timing, ...]:
        peer = [inspect_tool_loop(scratch, inspect, core)] if inspect else []
        return tool_episodes(scratch, core), *peer

    ours, *peers = _in_turn(runs, once)
    yield Line(f"`run-provider`: {len(core.tasks)} episodes of five tool calls", ours)
    for peer in peers:
        share = ours.wall / peer.wall
        yield Line(
            "Inspect AI: the same episodes", peer, f"ours takes {share:.2f} of it", "0.5", share <= 0.5
        )


def _growth_lines(
    scratch: Path, runs: int, core: AdviceSuite, run: Timing, rescore: Timing
) -> Iterator[Line]:
    for what, grow in (("tasks", more_tasks), ("ledger", longer_ledgers)):
        timings = _in_turn(runs, partial(run_and_rescore, scratch, grow(core, scratch / what)))
        for command, small, large in zip(("run", "score-run"), (run, rescore), timings, strict=True):
            ratio = large.wall / small.wall
            met = ratio <= _MOST_GROWTH and large.peak_bytes < _MOST_MEGABYTES * 1e6
            target = f"{_MOST_GROWTH} times, {_MOST_MEGABYTES} MB"
            yield Line(f"`{command}`, {GROWTH} times the {what}", large, f"{ratio:.1f} times", target, met)


def _errand_lines(scratch: Path, runs: int) -> Iterator[Line]:
    folders = [scratch / f"errands-{suite}" for suite in ("core", "large")]
    for folder, suite in zip(folders, ("core", "large"), strict=True):
        timed(
            PENNYBENCH,
            "run-provider",
            "--track=errands",
            f"--suite={suite}",
            "--provider=rules",
            f"--out={folder}",
        )
    core, large = _in_turn(runs, lambda: tuple(map(rescored, folders)))
    ratio = large.wall / core.wall
    met = ratio <= _MOST_ERRAND_GROWTH and large.peak_bytes < _MOST_MEGABYTES * 1e6
    target = f"{_MOST_ERRAND_GROWTH} times, {_MOST_MEGABYTES} MB"
    yield Line("`score-run`: errands `core`, 120 pairs", core)
    yield Line("`score-run`: errands `large`, 600 pairs", large, f"{ratio:.1f} times", target, met)


def _loop_lines(scratch: Path, runs: int) -> Iterator[Line]:
    source = one_task(scratch / "loops")
    short, _ = judged_run(scratch, source, OPENING)
    for name, loop in LOOPS.items():
        longest = looping(loop, MAX_ANSWER_CHARS)
        answers = (longest[: MAX_ANSWER_CHARS // _LOOP_GROWTH], longest)
        folders = [short, *(judged_run(scratch, source, answer)[0] for answer in answers)]
        start_up, small, large = _in_turn(runs, lambda folders=folders: tuple(map(rescored, folders)))
        # Start-up would hide a curve. A difference of under 0.2 s is mostly noise.
        ratio = (large.cpu - start_up.cpu) / max(0.2, small.cpu - start_up.cpu)
        target = f"{_MOST_LOOP_GROWTH} times"
        yield Line(
            f"`score-run`, a loop: {name}", large, f"{ratio:.1f} times", target, ratio <= _MOST_LOOP_GROWTH
        )


def _machine() -> str:
    details = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", details.read_text()) if details.is_file() else None
    return (
        f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}. Load average at the start: {os.getloadavg()[0]:.1f}."
    )


@click.command()
@click.option("--runs", type=click.IntRange(min=1), default=3, help="Of each command.  [default: 3]")
@click.option(
    "--inspect",
    type=click.Path(exists=True, dir_okay=False, path_type=Path, resolve_path=True),
    help="Inspect AI's command. Without it, that line is left out.",
)
@click.option("--quick", is_flag=True, help="Leave out the large suites, the loops, the costs and the soak.")
def main(runs: int, inspect: Path | None, quick: bool) -> None:
    """Time Pennybench against a loopback server. Exits 1 if a target is missed."""
    click.echo(f"Runs of each command: {runs}. Machine: {_machine()}\n\n{_HEADER}")
    missed = False
    with TemporaryDirectory() as scratch:
        for line in _lines(Path(scratch), runs, inspect, quick):
            click.echo(str(line))
            missed |= not line.met
        if not quick:
            missed |= not caching.report(Path(scratch))
            click.echo(f"\n{(tally := soak(Path(scratch)))}")
            missed |= bool(tally.faults)
    raise click.exceptions.Exit(int(missed))


if __name__ == "__main__":
    main()
