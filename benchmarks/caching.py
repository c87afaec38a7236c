"""What `core` pays for input, on modelled prompt caches. Exits 1 if a target is missed."""

import re
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

import click
from support.loopback import Answer, Call, Fault, Loopback
from support.prompt_caches import PromptCaches
from support.protocol_rules import has_breakpoints

from benchmarks.commands import PENNYBENCH, timed
from benchmarks.stand_in import TOOL_CALLS, StandIn
from pennybench.providers.messages import Usage, total_usage
from pennybench.runs.folder import RunFolder
from pennybench.runs.usage import usage_of
from pennybench.text.wording import dollars
from pennybench.tracks.advice.loading import load_suite
from pennybench.tracks.advice.suite import AdviceSuite

_MOST_AT_FULL_RATE = 0.15  # of the input of a full-context run, answers and judgments together
_HEADER = (
    "| Model | Answers | Judgments | Both | Target | Met | `--live=false`, for both | Tool episodes |\n"
    + "|---" * 8
    + "|"
)


class Service(NamedTuple):
    provider: str
    model: str
    refuses_marks: bool = False

    def flags(self, role: str = "") -> tuple[str, str]:
        return f"--{role}provider={self.provider}", f"--{role}model={self.model}"


_SERVICES = (
    Service("openai", "gpt-6.3-astra"),
    Service("openai", "gpt-6.3-astra", refuses_marks=True),
    Service("openai", "gpt-5.5"),
    Service("anthropic", "claude-sonnet-5-5"),
    Service("gemini", "gemini-3.1-pro-preview"),
)


class Line(NamedTuple):
    service: Service
    answers: Usage
    judgments: Usage
    episodes: Usage
    estimate: Decimal  # of the input of answers and judgments

    @property
    def both(self) -> Usage:
        return total_usage((self.answers, self.judgments))

    @property
    def met(self) -> bool:
        return self.service.refuses_marks or _at_full_rate(self.both) <= _MOST_AT_FULL_RATE

    def __str__(self) -> str:
        name = f"`{self.service.model}`"
        verdict = [f"{_MOST_AT_FULL_RATE:.0%}", "yes" if self.met else "**no**", dollars(self.estimate)]
        if self.service.refuses_marks:
            name, verdict = f"{name}, without marks", ["", "", ""]
        judged = map(_figures, (self.answers, self.judgments, self.both))
        return f"| {' | '.join([name, *judged, *verdict, _figures(self.episodes)])} |"


def _at_full_rate(usage: Usage) -> float:
    """The share of input that was not read from the cache. Writes cost the full rate or more."""
    return 1 - (usage.cached_tokens or 0) / (usage.input_tokens or 0)


def _figures(usage: Usage) -> str:
    return f"{_at_full_rate(usage):.1%}, {dollars(usage.cost_usd)}"


def _responder(service: Service, core: AdviceSuite) -> Callable[[Call], Answer | Fault]:
    stand_in = StandIn(core)

    def respond(call: Call) -> Answer | Fault:
        if service.refuses_marks and "prompt_cache_options" in call.body:
            return Fault(400, "Unknown parameter: 'prompt_cache_options'.")
        if call.protocol == "openai" and call.body.get("tools") and has_breakpoints(call.model):
            return Fault(400, "Function tools are not supported here. Use /v1/responses.")
        reply = stand_in(call)
        # With no output, the cost that the run records is that of its input.
        return replace(Answer(reply) if isinstance(reply, str) else reply, output_tokens=0)

    return respond


def _billed(
    scratch: Path, service: Service, core: AdviceSuite, calls_a_task: int, *command: str
) -> tuple[Usage, ...]:
    """Each stage's usage, from a cold cache at the default concurrency. It must match the server's bills."""
    out, caches = Path(mkdtemp(dir=scratch)), PromptCaches(_responder(service, core))
    with Loopback(caches) as server:
        timed(PENNYBENCH, *command, f"--out={out}", *service.flags(), env=server.env)
    if len(caches.bills) != (due := calls_a_task * len(core.tasks)):
        raise SystemExit(f"{service.model}: {len(caches.bills)} calls were billed where {due} were due.")
    usage = usage_of(RunFolder.open(out))
    for count in ("input_tokens", "cached_tokens", "cache_write_tokens"):
        if (getattr(usage.total, count) or 0) != sum(getattr(bill, count) for bill in caches.bills):
            raise SystemExit(f"{service.model}: the run's {count} differ from the server's.")
    return usage.stages


def _likely_cost(scratch: Path, *flags: str) -> Decimal:
    """The last likely cost that `--live=false` prints: the judge's, if there is one."""
    command = [PENNYBENCH, "run", f"--out={scratch / 'estimated'}", "--live=false", *flags]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return Decimal(re.findall(r"likely \$([\d.]*\d)", printed)[-1])


def _lines(scratch: Path) -> Iterator[Line]:
    core = load_suite("core", 0)
    for service in _SERVICES:
        contender, judge = service.flags(), service.flags("judge-")
        answers, judgments = _billed(scratch, service, core, 2, "run", *judge)
        (episodes,) = _billed(scratch, service, core, len(TOOL_CALLS) + 1, "run-provider", "--mode=tool_use")
        # Replies of one token leave the cost of the input.
        estimate = _likely_cost(scratch, *contender, "--max-output-tokens=1")
        estimate += _likely_cost(scratch, *contender, *judge, "--judge-max-output-tokens=1")
        yield Line(service, answers, judgments, episodes, estimate)


def report(scratch: Path) -> bool:
    """Prints the table under "Cost" in docs/speed.md. True if every target is met."""
    click.echo(f"\nInput billed at the full rate or above, and the cost of all input:\n\n{_HEADER}")
    met = True
    for line in _lines(scratch):
        click.echo(str(line))
        met &= line.met
    return met


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        raise SystemExit(int(not report(Path(folder))))
