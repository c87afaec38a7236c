"""Kills and interrupts real commands at seeded moments, and accounts for every call that the server answered.

Each reply carries its call's number, so the run folder shows which calls were kept.
"""

import multiprocessing
import os
import random
import re
import signal
import threading
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, product
from multiprocessing.connection import Connection, wait
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

import click
from support.errands import SMALL
from support.loopback import KEY, Answer, Call, Loopback
from support.starter_replies import nothing_met
from support.suites import STARTER, starter_suite

STOPS = 200
_CONCURRENCY = 4
_LONGEST_COMMAND_SECONDS = 120
_MODELS = {"openai": "gpt-4o", "anthropic": "claude-sonnet-4-5", "gemini": "gemini-3.1-flash-lite"}
_EVIDENCE = ("captures/[!.]*.json", "transcripts/*/[!.]*.json", "judgments/*/[!.]*.json")
# Commands are forked from a process that has these, since importing them would take most of the time.
_PRELOADED = [
    "pennybench.cli.run",
    "pennybench.cli.integrity",
    *(f"pennybench.providers.{name}" for name in ("openai_provider", "anthropic_messages", "gemini")),
    "genai_prices.data",
    "pennybench.tracks.errands.loading",
]

KILL, CTRL_C, TWO_CTRL_CS = "kills", "Ctrl-Cs", "double Ctrl-Cs"
_SIGNALS = {KILL: [signal.SIGKILL], CTRL_C: [signal.SIGINT], TWO_CTRL_CS: [signal.SIGINT] * 2}


class Workload(NamedTuple):
    flags: tuple[str, ...]
    calls: int  # of a run that is never stopped
    is_judged: bool = True


_ADVICE = (f"--suite={STARTER}", "--repeats=4")
_TOOL_CALLS = 2
_LIVE = {
    "answers": Workload(_ADVICE, 12 * 2),
    "tools": Workload((*_ADVICE, "--mode=tool_use"), 12 * (_TOOL_CALLS + 2)),
    "errands": Workload(("--track=errands", f"--suite={SMALL}"), 6 * (_TOOL_CALLS + 3), is_judged=False),
}
WORKLOADS = _LIVE | {
    f"{name} in batches": one._replace(flags=(*one.flags, "--batch")) for name, one in _LIVE.items()
}


class Stop(NamedTuple):
    kind: str
    request: int  # it follows the server's nth request from this command, or with 0, the command's start
    delay: float


@dataclass
class Tally:
    runs: int = 0
    calls: int = 0
    batched: int = 0
    stops: Counter[str] = field(default_factory=Counter)
    repeated: Counter[str] = field(default_factory=Counter)  # calls, by the kind of stop that cost them
    faults: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        rows = (f"| {kind} | {self.stops[kind]} | {self.repeated[kind]} |" for kind in _SIGNALS)
        return "\n".join(
            [
                f"{self.stops.total()} stops in {self.runs} runs, which made {self.calls:,} calls, "
                f"{self.batched:,} of them in batches. Faults: {len(self.faults)}.\n",
                "| Stopped by | Times | Calls repeated |\n|---|---|---|",
                *rows,
                *self.faults,
            ]
        )


def _command(words: Sequence[str], env: Mapping[str, str], log: Path, started: Connection) -> None:
    """In the forked process."""
    from pennybench.cli.main import main
    from pennybench.providers import batch_api

    os.environ.update(env)
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), stream)
    batch_api.LISTING_SECONDS = 0.3
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        started.send(True)
        main(words)
    except SystemExit as end:
        os._exit(end.code)
    except KeyboardInterrupt:  # before the command began, or after it ended
        os._exit(130)


class SoakedRun:
    def __init__(self, scratch: Path, server: Loopback, provider: str, workload: Workload) -> None:
        self._home, self._server, self._workload = Path(mkdtemp(dir=scratch)), server, workload
        self.folder = self._home / "run"
        model = {"provider": provider, "model": _MODELS[provider]}
        self._words = [
            *("run", f"--out={self.folder}", f"--concurrency={_CONCURRENCY}", *workload.flags),
            *(f"--{name}={value}" for name, value in model.items()),
            *(f"--judge-{name}={value}" for name, value in model.items() if workload.is_judged),
        ]
        self.stopped_by: list[str | None] = []  # for each command
        self.faults: list[str] = []
        self._evidence: dict[Path, bytes] = {}
        self._output = ""  # the end of the last command's
        self._until_stop, self._is_due = 0, threading.Event()
        self._lock = threading.Lock()
        server.responder, server.batches.at_stage = self._respond, lambda stage: self._count_request()

    def go_on(self, stop: Stop | None) -> bool:
        """Runs the command once more. False if it ended before it could be stopped."""
        exit_code, was_stopped = self._run(self._words, stop)
        self.stopped_by.append(stop.kind if stop and was_stopped else None)
        if exit_code and not was_stopped:
            self.faults.append(f"a command that was not stopped gave exit code {exit_code}: {self._output}")
        now = {path: path.read_bytes() for pattern in _EVIDENCE for path in self.folder.glob(pattern)}
        self.faults += [
            f"{path} was lost or changed" for path, was in self._evidence.items() if now.get(path) != was
        ]
        self._evidence = now
        return was_stopped

    def account(self) -> Counter[str]:
        """Checks the finished run. Gives the repeated calls, by the kind of stop."""
        kept = {int(n) for text in self._evidence.values() for n in re.findall(rb"\[call (\d+)\]", text)}
        lost = [call for call in self._server.calls if call.number not in kept]
        if len(kept) != self._workload.calls:
            self.faults.append(f"{len(kept)} calls are stored, and {self._workload.calls} were due")
        jobs = self._server.batches.jobs
        if any("x-batch" in call.headers for call in lost) or any(job.results is None for job in jobs):
            self.faults.append("a batch was paid for, and not all of it was used")
        repeated: Counter[str] = Counter()
        for number, kind in enumerate(self.stopped_by):
            count = sum(any(_key(number) in value for value in call.headers.values()) for call in lost)
            in_flight = _CONCURRENCY * (1 + self._workload.is_judged)
            if count > (in_flight if kind in (KILL, TWO_CTRL_CS) else 0):
                self.faults.append(f"command {number} ({kind or 'not stopped'}) lost {count} calls")
            repeated[str(kind)] += count
        if self._run(["verify-run", str(self.folder)], None)[0]:
            self.faults.append(f"verify-run failed: {self._output}")
        return repeated

    def _run(self, words: Sequence[str], stop: Stop | None) -> tuple[int | None, bool]:
        number, log = len(self.stopped_by), self._home / f"{len(self.stopped_by)}.log"
        # Each command has its own key, by which the server tells their calls apart.
        env = {name: _key(number) if value == KEY else value for name, value in self._server.env.items()}
        env["XDG_STATE_HOME"] = str(self._home)
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_PRELOADED)
        has_started, started = context.Pipe(duplex=False)
        process = context.Process(target=_command, args=(words, env, log, started))
        self._until_stop, self._is_due = stop.request if stop else 0, threading.Event()
        process.start()
        wait([has_started, process.sentinel])
        deadline, was_stopped = time.monotonic() + _LONGEST_COMMAND_SECONDS, False
        if stop:
            while stop.request and process.is_alive() and time.monotonic() < deadline:
                if self._is_due.wait(0.01):
                    break
            for place, sent in enumerate(_SIGNALS[stop.kind]):
                process.join(0.005 if place else stop.delay)
                if process.is_alive():
                    os.kill(process.pid, sent)
                    was_stopped = True
        process.join(max(0, deadline - time.monotonic()))
        if process.is_alive():
            process.kill()
            process.join()
            self.faults.append(f"command {number} hung")
        output = log.read_text("utf-8")
        self._output = output[-1000:]
        if "Traceback" in output:
            self.faults.append(f"command {number} ({stop}) printed a traceback: {self._output}")
        return process.exitcode, was_stopped and process.exitcode != 0

    def _count_request(self) -> None:
        with self._lock:
            self._until_stop -= 1
            if self._until_stop == 0:
                self._is_due.set()

    def _respond(self, call: Call) -> str | Answer:
        if "x-batch" not in call.headers:
            self._count_request()
            time.sleep(random.Random(call.number).uniform(0, 0.04))
        mark = f"[call {call.number}]"
        if call.schema:
            task = next(task for task in starter_suite().tasks.values() if task.question in call.prompt)
            return nothing_met(task, summary=mark)
        if call.body.get("tools") and len(call.tool_results) < _TOOL_CALLS:
            return Answer(mark, tool_calls=[("list_accounts", {})])
        return mark


def _key(command: int) -> str:
    return f"{KEY}-{command:04}"


def _next_stop(chance: random.Random, workload: Workload) -> Stop:
    kind = chance.choice([KILL, KILL, CTRL_C, CTRL_C, TWO_CTRL_CS])
    if chance.random() < 0.15:  # while the folder is made or read, or the run is scored
        return Stop(kind, 0, chance.uniform(0, 0.5))
    request = chance.randint(1, 6 if "--batch" in workload.flags else 10)
    return Stop(kind, request, chance.choice([0, chance.uniform(0, 0.01), chance.uniform(0, 0.06)]))


def soak(scratch: Path, stops: int = STOPS, seed: int = 0) -> Tally:
    tally, chance = Tally(), random.Random(seed)
    for provider, (name, workload) in cycle(product(_MODELS, WORKLOADS.items())):
        if tally.stops.total() >= stops:
            break
        with Loopback() as server:
            run = SoakedRun(scratch, server, provider, workload)
            while run.go_on(stop := _next_stop(chance, workload) if tally.stops.total() < stops else None):
                tally.stops[stop.kind] += 1
            tally.repeated += run.account()
        tally.runs += 1
        tally.calls += len(server.calls)
        tally.batched += sum("x-batch" in call.headers for call in server.calls)
        tally.faults += [f"Run {tally.runs} ({provider}, {name}): {fault}" for fault in run.faults]
    return tally


@click.command()
@click.option("--stops", type=click.IntRange(min=1), default=STOPS, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(stops: int, seed: int) -> None:
    """The soak alone. Exits 1 if it finds a fault."""
    with TemporaryDirectory() as scratch:
        click.echo(tally := soak(Path(scratch), stops, seed))
    raise click.exceptions.Exit(bool(tally.faults))


if __name__ == "__main__":
    main()
