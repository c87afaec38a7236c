"""The commands that are timed. Each must succeed and make exactly the calls that it should."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from typing import NamedTuple

from support.loopback import Loopback

from benchmarks.stand_in import CONCURRENCY, CONTENDER, JUDGE, TOOL_CALLS, StandIn
from pennybench import load_results
from pennybench.pipeline.served import Exploring
from pennybench.runs.episodes import Case
from pennybench.tracks.advice.loading import load_suite
from pennybench.tracks.advice.suite import AdviceSuite

HERE = Path(__file__).parent
PENNYBENCH = Path(sys.executable).with_name("pennybench")


class Timing(NamedTuple):
    wall: float
    cpu: float
    peak_bytes: float


def typical(timings: Sequence[Timing]) -> Timing:
    """The median times, and the highest peak."""
    walls, cpus, peaks = zip(*timings, strict=True)
    return Timing(median(walls), median(cpus), max(peaks))


def timed(*command: object, env: Mapping[str, str] | None = None) -> Timing:
    words = [sys.executable, "-S", "stopwatch.py", *map(str, command)]
    ended = subprocess.run(words, cwd=HERE, env={**os.environ, **(env or {})}, capture_output=True, text=True)
    if ended.returncode:
        raise SystemExit(f"{' '.join(words[3:])} failed:\n{ended.stderr}")
    return Timing(*map(float, ended.stdout.split()))


@contextmanager
def _server(stand_in: StandIn, calls: int) -> Iterator[Mapping[str, str]]:
    with Loopback(stand_in) as server:
        yield server.env
    if len(server.calls) != calls:
        raise SystemExit(f"The server had {len(server.calls)} calls where {calls} were due.")


def judged_run(scratch: Path, source: str | Path, answer: str | None = None) -> tuple[Path, Timing]:
    """`run` into a new folder. An `answer` takes the place of the usual ones."""
    out, suite = Path(mkdtemp(dir=scratch)), load_suite(str(source), 0)
    with _server(StandIn(suite, answer), 2 * len(suite.tasks)) as env:
        return out, timed(
            *(PENNYBENCH, "run", f"--suite={source}", f"--out={out}"),
            *("--provider=openai", f"--model={CONTENDER}", f"--concurrency={CONCURRENCY}"),
            *("--judge-provider=openai", f"--judge-model={JUDGE}", f"--judge-concurrency={CONCURRENCY}"),
            env=env,
        )


def rescored(folder: Path) -> Timing:
    return timed(PENNYBENCH, "score-run", f"--run={folder}")


def run_and_rescore(scratch: Path, source: str | Path) -> tuple[Timing, Timing]:
    folder, run = judged_run(scratch, source)
    return run, rescored(folder)


def tool_episodes(scratch: Path, suite: AdviceSuite) -> Timing:
    with _server(StandIn(suite), (len(TOOL_CALLS) + 1) * len(suite.tasks)) as env:
        return timed(
            *(PENNYBENCH, "run-provider", "--mode=tool_use", f"--out={mkdtemp(dir=scratch)}"),
            *("--provider=openai", f"--model={CONTENDER}", f"--concurrency={CONCURRENCY}"),
            env=env,
        )


def inspect_eval(scratch: Path, inspect: Path, suite: AdviceSuite) -> Timing:
    cases = suite.cases("full_context_baseline")
    samples = [
        {"id": one.task_id, "input": one.prompt, "target": suite.reference(one.task_id)} for one in cases
    ]
    with _server(StandIn(suite), 2 * len(cases)) as env:
        return _inspect(scratch, inspect, "core", env, samples=_saved(scratch, samples), judge=JUDGE)


def inspect_example(scratch: Path, inspect: Path, suite: AdviceSuite) -> tuple[Timing, int]:
    """Runs examples/inspect_advice.py. Also gives the number of tasks that it scores as `run` does."""
    frame = load_results(judged_run(scratch, "core")[0])
    ours, logs = dict(zip(frame.task_id, frame.final_score, strict=True)), Path(mkdtemp(dir=scratch))
    with _server(StandIn(suite), 2 * len(ours)) as env:
        timing = timed(
            *(inspect, "eval", "../examples/inspect_advice.py", "--display=none", "--log-format=json"),
            *(f"--log-dir={logs}", "-T", f"judge=openai/{JUDGE}", f"--model=openai/{CONTENDER}"),
            *("-M", "responses_api=false", f"--max-connections={CONCURRENCY}"),
            env=env,
        )
    (log,) = logs.glob("*advice*.json")
    samples = json.loads(log.read_text("utf-8"))["samples"]
    return timing, sum(one["scores"]["pennybench_score"]["value"] == ours[one["id"]] for one in samples)


def inspect_tool_loop(scratch: Path, inspect: Path, suite: AdviceSuite) -> Timing:
    cases = suite.cases("tool_use")
    samples = [{"id": one.task_id, "input": one.prompt, "metadata": _results(one)} for one in cases]
    tools = [tool.model_dump(by_alias=False) for tool in cases[0].tools]
    with _server(StandIn(suite), (len(TOOL_CALLS) + 1) * len(cases)) as env:
        files = {"samples": _saved(scratch, samples), "tools": _saved(scratch, tools)}
        return _inspect(scratch, inspect, "tool_loop", env, **files)


def _results(case: Case) -> dict[str, str]:
    return {name: Exploring(case).call(name, json.dumps(given)).text for name, given in TOOL_CALLS}


def _saved(scratch: Path, data: object) -> Path:
    path = Path(mkdtemp(dir=scratch)) / "data.json"
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def _inspect(scratch: Path, inspect: Path, task: str, env: Mapping[str, str], **arguments: object) -> Timing:
    return timed(
        *(inspect, "eval", f"inspect_task.py@{task}", "--display=none", f"--log-dir={mkdtemp(dir=scratch)}"),
        *(word for name, value in arguments.items() for word in ("-T", f"{name}={value}")),
        *(f"--model=openai/{CONTENDER}", "-M", "responses_api=false", f"--max-connections={CONCURRENCY}"),
        env=env,
    )
