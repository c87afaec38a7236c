"""Pennybench's advice tasks inside Inspect AI, scored by Pennybench.

inspect eval examples/inspect_advice.py --model openai/gpt-4o -T judge=gemini/gemini-3.1-flash-lite
"""

import anyio
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver

import pennybench


@solver
def converse() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state = await generate(state)
        for line in state.metadata["follow_ups"]:
            state.messages.append(ChatMessageUser(content=line))
            state = await generate(state)
        return state

    return solve


@task
def advice(suite: str = "core", judge: str | None = None) -> Task:
    """Without a judge the scores are provisional."""
    tasks = {one.id: one for one in pennybench.load_tasks(suite)}

    @scorer(metrics=[mean(), stderr()])
    def pennybench_score() -> Scorer:
        async def score(state: TaskState, target: Target) -> Score:
            replies = [message.text for message in state.messages if message.role == "assistant"]
            # In a thread, so that other samples go on while the judge reads. A judge's failure raises.
            found = await anyio.to_thread.run_sync(
                lambda: pennybench.score_answer(tasks[state.sample_id], replies, judge=judge)
            )
            return Score(
                value=found.value, explanation=found.explanation, metadata={"provisional": found.provisional}
            )

        return score

    samples = [
        Sample(id=one.id, input=one.prompt, metadata={"domain": one.domain, "follow_ups": one.follow_ups})
        for one in tasks.values()
    ]
    return Task(dataset=samples, solver=converse(), scorer=pennybench_score())
