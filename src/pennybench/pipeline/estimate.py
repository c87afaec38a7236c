"""What the rest of a run should cost at most. It writes and calls nothing."""

from collections.abc import Iterator
from dataclasses import replace

from pennybench.pipeline.plan import Plan, run_to_continue
from pennybench.providers.messages import Message, Reply, Request, Usage, total_usage
from pennybench.providers.parameters import Parameters
from pennybench.providers.prices import expected_usage, find_price
from pennybench.runs.episodes import Case, Conversation

# How long an episode will be cannot be known. `--max-cost` is the firm limit.
ASSUMED_STEPS = 8  # tool calls in a turn, one at a time
ASSUMED_RESULT_TOKENS = 1500  # of a tool's result, or of an earlier reply


def estimate(plan: Plan) -> tuple[int, Usage]:
    """How many calls remain, and what they should use."""
    run = run_to_continue(plan)
    answered = run.captures() if run else {}
    requests = [
        request
        for slot, case in plan.cases_by_slot().items()
        if slot not in answered
        for request in _likely_requests(case, run.transcript(slot) if run else [], plan.connection.is_model)
    ]
    if not requests or plan.connection.is_free:
        return len(requests), Usage(cost_usd=0)
    if not plan.connection.is_model:
        return len(requests), Usage()
    price = find_price(plan.connection, str(plan.manifest.sent_parameters.get("baseUrl", "")))
    limit = Parameters(plan.connection, None).output_limit
    return len(requests), total_usage(expected_usage(request, limit, price) for request in requests)


def _likely_requests(case: Case, replies: list[Reply], calls_tools: bool) -> Iterator[Request]:
    if request := Conversation(case, replies).next_request():
        taken = sum(len(reply.tool_calls) for reply in replies)
        steps = min(case.max_steps, ASSUMED_STEPS * case.turns) if case.tools and calls_tools else 0
        filler = Message("user", "word " * ASSUMED_RESULT_TOKENS)
        for added in range(max(0, steps - taken) + case.turns - request.turn + 1):
            yield replace(request, messages=[*request.messages, *[filler] * added])
