"""Asks a contender for each answer that a run lacks, and stores it as it arrives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from pennybench.base.records import timestamp
from pennybench.pipeline.plan import Opened, Plan, open_for_collecting, run_to_continue, sent_parameters
from pennybench.providers.caller import Caller
from pennybench.providers.connection import PRODUCT_PROVIDERS
from pennybench.providers.faults import CallFailed, RunStopped
from pennybench.providers.jobs import Jobs
from pennybench.providers.messages import Reply, Request, Usage, total_usage
from pennybench.providers.parameters import Parameters
from pennybench.providers.prices import expected_usage, find_price
from pennybench.runs.captures import Capture, ErroredCase, Slot
from pennybench.runs.folder import RunFolder


@dataclass(frozen=True)
class Collected:
    """How the planned tasks stand after a sitting."""

    captures: Mapping[Slot, Capture]  # from earlier sittings too
    new: int
    errored: Mapping[str, str]  # a slot, and why
    missing: int  # never asked, because the run stopped
    stopped: RunStopped | None

    @property
    def exit_code(self) -> int:
        return self.stopped.exit_code if self.stopped else int(bool(self.errored))


def _requests(plan: Plan) -> dict[Slot, Request]:
    """In the suite's order, which keeps the calls that share a prefix together."""
    in_product_lane = plan.manifest.lane == "product_capture"
    files = {kit.persona_id: kit.files for kit in plan.suite.households()} if in_product_lane else {}
    # Outside its own lane a product is asked the whole prompt, as a model is.
    whole_prompt = plan.connection.provider in PRODUCT_PROVIDERS and not in_product_lane
    return {
        Slot(case.task_id, repeat + 1): Request(
            case.task_id,
            case.prefix,
            case.text,
            question=case.prompt if whole_prompt else case.question,
            persona_id=case.persona_id,
            files=files.get(case.persona_id, {}),
        )
        for case in plan.cases
        for repeat in range(plan.manifest.repeats)
    }


def estimate(plan: Plan) -> tuple[int, Usage]:
    """How many calls remain, and the most that they should use. It writes and calls nothing."""
    run = run_to_continue(plan)
    answered = run.captures() if run else {}
    requests = [request for slot, request in _requests(plan).items() if slot not in answered]
    if not requests or plan.connection.is_free:
        return len(requests), Usage(cost_usd=0)
    if not plan.connection.is_model:
        return len(requests), Usage()
    price = find_price(plan.connection, str(plan.manifest.sent_parameters.get("baseUrl", "")))
    limit = Parameters(plan.connection, None).output_limit
    return len(requests), total_usage(expected_usage(request, limit, price) for request in requests)


async def collect(
    plan: Plan,
    caller: Caller,
    on_capture: Callable[[Capture], object] | None = None,
    opened: Opened | None = None,
) -> Collected:
    """Make or continue the run. Call it under `locked`. `on_capture` gets each new answer, once stored."""
    run, continued = opened or open_for_collecting(plan)
    requests = _requests(plan)
    captures = {slot: capture for slot, capture in run.captures().items() if slot in requests}
    if captures:
        caller.parameters.restore(run.manifest.sent_parameters)

    async def answer(slot: Slot) -> None:
        try:
            reply = await caller.call(requests[slot])
        except CallFailed as failure:
            run.write_error(ErroredCase(**slot._asdict(), message=str(failure), failed_at=timestamp()))
            raise
        _record_sent(run, plan, caller)
        capture = _capture(run, slot, requests[slot], reply, healed=continued)
        run.write_capture(capture)
        captures[slot] = capture
        if on_capture:
            on_capture(capture)

    lacking = [slot for slot in requests if slot not in captures]
    async with Jobs("Answers", caller, len(lacking)) as batch:
        for slot in lacking:
            batch.add(str(slot), partial(answer, slot))
    missing = len(lacking) - batch.done - len(batch.failed)
    return Collected(captures, batch.done, dict(sorted(batch.failed.items())), missing, batch.stopped)


def _capture(run: RunFolder, slot: Slot, request: Request, reply: Reply, *, healed: bool) -> Capture:
    now = timestamp()
    return Capture(
        **slot._asdict(),
        persona_id=request.persona_id,
        provider=run.manifest.contender.label,
        mode=run.manifest.lane,
        response=reply.text,
        captured_at=now,
        latency_ms=reply.latency_ms,
        usage=reply.usage,
        notes=reply.note,
        flag=reply.flag,
        reasoning=reply.reasoning,
        model=reply.model,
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
