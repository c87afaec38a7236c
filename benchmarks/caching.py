"""What `core` pays for input, on modelled prompt caches. Exits 1 if a target is missed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

import click
from support.loopback import Answer, Call, Fault, Loopback
from support.prompt_caches import PromptCaches
from support.protocol_rules import has_breakpoints

from benchmarks.commands import PENNYBENCH, timed
from benchmarks.stand_in import CONCURRENCY, TOOL_CALLS, StandIn
from pennybench.runs.folder import RunFolder
from pennybench.runs.usage import StageUsage, usage_of
from pennybench.text.wording import dollars
from pennybench.tracks.advice.loading import load_suite
from pennybench.tracks.advice.suite import AdviceSuite

_MOST_AT_FULL_RATE = 0.15  # of the input of full-context answers
_HEADER = "| Model | Answers | Judgments | Tool episodes | Target for answers | Met |\n" + "|---" * 6 + "|"


class Service(NamedTuple):
    provider: str
    model: str
    refuses_marks: bool = False


_SERVICES = (
    Service("openai", "gpt-6.3-astra"),
    Service("openai", "gpt-6.3-astra", refuses_marks=True),
    Service("openai", "gpt-5.5"),
    Service("anthropic", "claude-sonnet-5-5"),
    Service("gemini", "gemini-3.1-pro-preview"),
)


class Line(NamedTuple):
    service: Service
    answers: StageUsage
    judgments: StageUsage
    episodes: StageUsage

    @property
    def met(self) -> bool:
        return self.service.refuses_marks or _at_full_rate(self.answers) <= _MOST_AT_FULL_RATE

    def __str__(self) -> str:
        stages = (self.answers, self.judgments, self.episodes)
        figures = " | ".join(f"{_at_full_rate(one):.1%}, {dollars(one.cost_usd)}" for one in stages)
        if self.service.refuses_marks:
            return f"| `{self.service.model}`, without marks | {figures} |  |  |"
        verdict = "yes" if self.met else "**no**"
        return f"| `{self.service.model}` | {figures} | {_MOST_AT_FULL_RATE:.0%} | {verdict} |"


def _at_full_rate(usage: StageUsage) -> float:
    """The share of input that was not read from the cache. Writes cost the full rate or more."""
    return 1 - (usage.cached_tokens or 0) / usage.input_tokens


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
) -> tuple[StageUsage, ...]:
    """Each stage's usage, from a cold cache. The run must record just what the server billed."""
    out, caches = Path(mkdtemp(dir=scratch)), PromptCaches(_responder(service, core))
    flags = (f"--provider={service.provider}", f"--model={service.model}", f"--concurrency={CONCURRENCY}")
    with Loopback(caches) as server:
        timed(PENNYBENCH, *command, f"--out={out}", *flags, env=server.env)
    if len(caches.bills) != (due := calls_a_task * len(core.tasks)):
        raise SystemExit(f"{service.model}: {len(caches.bills)} calls were billed where {due} were due.")
    usage = usage_of(RunFolder.open(out))
    for count in ("input_tokens", "cached_tokens", "cache_write_tokens"):
        if (getattr(usage.total, count) or 0) != sum(getattr(bill, count) for bill in caches.bills):
            raise SystemExit(f"{service.model}: the run's {count} differ from the server's.")
    return usage.stages


def _lines(scratch: Path) -> Iterator[Line]:
    core = load_suite("core", 0)
    for service in _SERVICES:
        judge = (f"--judge-provider={service.provider}", f"--judge-model={service.model}")
        yield Line(
            service,
            *_billed(scratch, service, core, 2, "run", *judge),
            *_billed(scratch, service, core, len(TOOL_CALLS) + 1, "run-provider", "--mode=tool_use"),
        )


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
