"""What the rest of a run should cost. It writes and calls nothing."""

from collections.abc import Iterator
from dataclasses import replace

from pennybench.pipeline.plan import Plan, run_to_continue
from pennybench.providers.connection import Connection
from pennybench.providers.messages import Message, Reply, Request, Usage
from pennybench.providers.prices import LIKELY_OUTPUT_TOKENS, CostEstimate, estimate_cost, rough_tokens
from pennybench.runs.episodes import Case, Conversation

# How long an episode will be cannot be known. `--max-cost` is the firm limit.
ASSUMED_STEPS = 8  # tool calls in a turn, one at a time
ASSUMED_RESULT_TOKENS = 1500  # of a tool's result, or of an earlier reply


def estimate(plan: Plan) -> CostEstimate:
    run = run_to_continue(plan)
    answered = run.captures() if run else {}
    conversations = [
        list(_likely_requests(case, run.transcript(slot) if run else [], plan.connection.is_model))
        for slot, case in plan.cases_by_slot().items()
        if slot not in answered
    ]
    calls = sum(map(len, conversations))
    if calls and plan.connection.is_model:
        return estimate_cost(conversations, plan.connection)
    usage = Usage() if calls and plan.connection.is_product else Usage(cost_usd=0)
    return CostEstimate(calls, usage, usage)


def at_likely_length(reference: str, contender: Connection) -> str:
    """A reference answer is much shorter than a model's, and a judge is paid to read all of it."""
    tokens = min(contender.max_output_tokens or LIKELY_OUTPUT_TOKENS, LIKELY_OUTPUT_TOKENS)
    return reference + " word" * (tokens - rough_tokens(reference))


def _likely_requests(case: Case, replies: list[Reply], calls_tools: bool) -> Iterator[Request]:
    if request := Conversation(case, replies).next_request():
        taken = sum(len(reply.tool_calls) for reply in replies)
        steps = min(case.max_steps, ASSUMED_STEPS * case.turns) if case.tools and calls_tools else 0
        filler = Message("user", "word " * ASSUMED_RESULT_TOKENS)
        for added in range(max(0, steps - taken) + case.turns - request.turn + 1):
            yield replace(request, messages=[*request.messages, *[filler] * added])
