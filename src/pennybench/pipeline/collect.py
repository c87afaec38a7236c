"""Asks a contender for each answer that a run lacks, and stores it as it arrives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pennybench.base.records import timestamp
from pennybench.pipeline.plan import Opened, Plan, run_to_continue, sent_parameters
from pennybench.providers.caller import Caller
from pennybench.providers.faults import CallFailed, RunStopped
from pennybench.providers.jobs import Jobs
from pennybench.providers.messages import Reply, Usage, total_usage
from pennybench.providers.parameters import Parameters
from pennybench.providers.prices import expected_usage, find_price
from pennybench.runs.captures import Capture, ErroredCase, Slot
from pennybench.runs.episodes import Case, next_request
from pennybench.runs.folder import RunFolder


@dataclass(frozen=True)
class Collected:
    """How the planned tasks stand after one command."""

    captures: Mapping[Slot, Capture]  # those of earlier commands too
    new: int
    errored: Mapping[str, str]  # a slot, and why
    missing: int  # never asked, because the run stopped
    stopped: RunStopped | None

    @property
    def exit_code(self) -> int:
        return self.stopped.exit_code if self.stopped else int(bool(self.errored))


def _cases(plan: Plan) -> dict[Slot, Case]:
    """In the suite's order, which keeps the calls that share a prefix together."""
    repeats = range(1, plan.manifest.repeats + 1)
    return {Slot(case.task_id, repeat): case for case in plan.cases for repeat in repeats}


def estimate(plan: Plan) -> tuple[int, Usage]:
    """How many calls remain, and the most that they should use. It writes and calls nothing."""
    run = run_to_continue(plan)
    answered = run.captures() if run else {}
    requests = [
        one for slot, case in _cases(plan).items() if slot not in answered and (one := next_request(case, ()))
    ]
    if not requests or plan.connection.is_free:
        return len(requests), Usage(cost_usd=0)
    if not plan.connection.is_model:
        return len(requests), Usage()
    price = find_price(plan.connection, str(plan.manifest.sent_parameters.get("baseUrl", "")))
    limit = Parameters(plan.connection, None).output_limit
    return len(requests), total_usage(expected_usage(request, limit, price) for request in requests)


async def collect(
    plan: Plan, caller: Caller, opened: Opened, on_capture: Callable[[Capture], object] = lambda capture: None
) -> Collected:
    """Call it under `locked`. `on_capture` gets each new answer, once it is stored."""
    run, continued = opened
    cases = _cases(plan)
    kits = plan.suite.households() if plan.manifest.lane == "product_capture" else ()
    files = {kit.persona_id: kit.files for kit in kits}
    captures = {slot: capture for slot, capture in run.captures().items() if slot in cases}
    if captures:
        caller.parameters.restore(run.manifest.sent_parameters)

    async def answer(slot: Slot) -> None:
        case, replies = cases[slot], run.transcript(slot)
        journalled = len(replies)
        while request := next_request(case, replies):
            if len(replies) > journalled:
                run.write_step(slot, len(replies), replies[-1])
            try:
                replies.append(await caller.call(replace(request, files=files.get(case.persona_id, {}))))
            except CallFailed as failure:
                run.write_error(ErroredCase(**slot._asdict(), message=str(failure), failed_at=timestamp()))
                raise
            _record_sent(run, plan, caller)
        capture = _capture(run, slot, case, replies, healed=continued)
        run.write_capture(capture)
        captures[slot] = capture
        on_capture(capture)

    lacking = [slot for slot in cases if slot not in captures]
    async with Jobs("Answers", caller, len(lacking)) as jobs:
        for slot in lacking:
            jobs.add(str(slot), partial(answer, slot))
    missing = len(lacking) - jobs.done - len(jobs.failed)
    return Collected(captures, jobs.done, dict(sorted(jobs.failed.items())), missing, jobs.stopped)


def _capture(run: RunFolder, slot: Slot, case: Case, replies: Sequence[Reply], *, healed: bool) -> Capture:
    """The episode's last reply, with the time and the usage of them all."""
    now, last, usages = timestamp(), replies[-1], [reply.usage for reply in replies]
    return Capture(
        **slot._asdict(),
        persona_id=case.persona_id,
        provider=run.manifest.contender.label,
        mode=run.manifest.lane,
        response=last.text,
        captured_at=now,
        latency_ms=sum(reply.latency_ms or 0 for reply in replies),
        usage=total_usage(usages) if any(usages) else None,
        notes=last.note,
        flag=last.flag or (None if last.text.strip() else "empty"),
        reasoning=last.reasoning,
        model=last.model,
        healed_at=now if healed else None,
    )


def _record_sent(run: RunFolder, plan: Plan, caller: Caller) -> None:
    sent = sent_parameters(plan.connection, caller.access.base_url, caller.parameters)
    found = [
        *run.manifest.deviations,
        *caller.parameters.deviations,
        *_from_defaults(plan, caller.parameters),
    ]
    deviations = tuple(dict.fromkeys(found))
    if (sent, deviations) != (run.manifest.sent_parameters, run.manifest.deviations):
        run.update_manifest(sent_parameters=sent, deviations=deviations)


def _from_defaults(plan: Plan, parameters: Parameters) -> list[str]:
    """Where what is sent differs from what the track fixes."""
    if plan.connection.is_free:
        return []
    defaults = plan.suite.defaults
    settings = {
        "temperature": (defaults.temperature, parameters.values.get("temperature")),
        "the output limit": (defaults.max_output_tokens, parameters.output_limit),
    }
    return [
        f"The {plan.manifest.suite.track} track fixes {name} at {fixed}, "
        f"but {'none' if sent is None else sent} was sent."
        for name, (fixed, sent) in settings.items()
        if fixed is not None and sent != fixed
    ]
