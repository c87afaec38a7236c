"""Collects what a run lacks, and judges each answer as it arrives."""

from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

from pennybench.base.errors import InputError
from pennybench.grading.judge.asking import Judging, Outcome, judge_of
from pennybench.grading.judge.requests import JudgeRequest
from pennybench.pipeline.collect import Collected, collect
from pennybench.pipeline.estimate import at_likely_length
from pennybench.pipeline.event_loop import run_to_end
from pennybench.pipeline.judge import cost_estimate, open_store
from pennybench.pipeline.plan import Opened, Plan, open_for_collecting
from pennybench.pipeline.score import Notify
from pennybench.providers.budget import Budget
from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection
from pennybench.providers.faults import RunStopped
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.folder import locked
from pennybench.runs.suite import Suite
from pennybench.tracks.base import ScoreOptions
from pennybench.tracks.registry import suite_of, track_of

_JUDGE_TRIALS = 2  # one answer alone may be at fault


class Gathered(NamedTuple):
    suite: Suite  # the one that the run stores
    collected: Collected
    judging: Judging | None = None

    @property
    def exit_code(self) -> int:
        return max(self.collected.exit_code, self.judging.exit_code if self.judging else 0)


class _JudgeTrial:
    """Lets the rest of the answers be asked for once the judge has given one judgment."""

    def __init__(self, contender: Caller, judging: Judging) -> None:
        self._contender, self._judging = contender, judging
        self._asked: set[Slot] = set()  # new answers. An old one may be unjudged for a fault of its own.
        self._failures = 0
        self._is_in_doubt = False
        judging.on_outcome = self._heard

    def submit(self, request: JudgeRequest) -> None:
        before = self._judging.total
        self._judging.submit([request])
        if self._judging.caller.stopped:
            self._heard(request.slot, "failed")
        elif request.foregone or self._judging.total == before:  # the judge is not asked, so it shows nothing
            self._contender.preflight.admit_another()
        else:
            self._asked.add(request.slot)

    def _heard(self, slot: Slot, outcome: Outcome) -> None:
        preflight = self._contender.preflight
        if outcome == "judged":
            preflight.end()
        elif self._judging.caller.stopped:
            self._contender.stop(RunStopped("The judge stopped, so no more answers were asked for."))
        elif slot in self._asked and not preflight.is_over:
            self._failures += outcome == "failed"
            if self._failures >= _JUDGE_TRIALS:
                self._contender.stop(
                    RunStopped("The judge gave no judgment, so no more answers were asked for.")
                )
            elif not self._is_in_doubt:
                # A second answer tells an outage, or a broken judge, from a bad answer.
                self._is_in_doubt = True
                preflight.admit_another()


def require_judge_fits(plan: Plan, judged_by: Connection | None) -> None:
    if judged_by and not track_of(plan.suite).has_judge:
        raise InputError(f"The {plan.manifest.suite.track} track needs no judge. Drop --judge-provider.")


def gather_evidence(plan: Plan, judged_by: Connection | None, budget: Budget, notify: Notify) -> Gathered:
    require_judge_fits(plan, judged_by)
    # Both callers come first, so that a missing key is reported before any work starts.
    caller = Caller(plan.connection, budget, plan.suite.reference_reply, plan.function)
    judge_caller = Caller(judged_by, budget) if judged_by else None

    async def work(opened: Opened, suite: Suite) -> Gathered:
        async with caller, AsyncExitStack() as stack:
            if judge_caller is None:
                return Gathered(suite, await collect(plan, caller, opened))
            judge, request_for = (
                judge_of(judge_caller.connection),
                track_of(suite).judge_requests(suite, ScoreOptions()),
            )
            judging = Judging(open_store(opened.run, judge, notify), judge, judge_caller)
            await stack.enter_async_context(judge_caller)
            await stack.enter_async_context(judging)
            trial = _JudgeTrial(caller, judging)
            judging.submit(map(request_for, opened.run.captures().values()))
            collected = await collect(
                plan, caller, opened, lambda one: trial.submit(request_for(one)), waits_for_judge=True
            )
            return Gathered(suite, collected, judging)

    def interrupt() -> None:
        for one in filter(None, (caller, judge_caller)):
            one.interrupt()

    with locked(plan.path):
        opened = open_for_collecting(plan)
        # A run is judged and scored by the rubric that it stores, whatever the suite's files say now.
        return run_to_end(work(opened, suite_of(opened.run) if opened.continued else plan.suite), interrupt)


def judging_estimate(plan: Plan, judge: Connection) -> str:
    """The reference answers, where there are any, stand in for the answers that are not there yet."""
    request_for, requests = track_of(plan.suite).judge_requests(plan.suite, ScoreOptions()), []
    for case in plan.cases:
        answer = ""
        with suppress(InputError):
            answer = plan.suite.reference(case.task_id)
        answer = at_likely_length(answer, plan.connection) * case.turns
        capture = Capture(task_id=case.task_id, provider="", mode=plan.manifest.lane, response=answer)
        requests += [request_for(capture).request] * plan.manifest.repeats
    return f"To judge every answer: {cost_estimate(requests, judge, '--judge-price')}"
