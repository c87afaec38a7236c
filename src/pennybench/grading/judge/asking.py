"""Asking a model to judge, and storing each verdict as it arrives."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from pennybench.base.files import require_writable
from pennybench.base.records import content_hash
from pennybench.grading.judge.replies import UnusableReply, Verdicts
from pennybench.grading.judge.requests import JudgeRequest, Said, keep_prompts
from pennybench.grading.judge.store import FailedJudgment, Judge, JudgmentStore
from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection
from pennybench.providers.faults import CallFailed, RunStopped
from pennybench.providers.jobs import Jobs
from pennybench.providers.messages import Reply, Usage, total_usage
from pennybench.runs.captures import Slot

Outcome = Literal["judged", "retrying", "failed"]

TRIES = 3
REPLY_CHARS_KEPT = 20_000
_VERDICT_SETTINGS = {"temperature", "reasoning_effort"}
_FLAGS = {
    "cut_off": "it was cut off (raise --max-output-tokens)",
    "refused": "the judge refused",
    "blocked": "a content filter blocked it",
    "empty": "it was empty",
}


def judge_of(connection: Connection, name: str | None = None, note: str = "") -> Judge:
    """By default a judge is named for its model and settings, so that a new setting makes a new judge."""
    settings = connection.model_dump(include=_VERDICT_SETTINGS, exclude_none=True, by_alias=False)
    name = name or "@".join([connection.name, *map(str, settings.values())])
    return Judge(
        name=name, provider=connection.provider, model=connection.model, settings=settings, note=note
    )


class Judging(Jobs):
    """Judges each request that still needs it. Use it in `async with`, under the folder's lock."""

    def __init__(self, store: JudgmentStore, judge: Judge, caller: Caller, total: int = 0) -> None:
        super().__init__("Judging", caller, total)
        self._store, self._judge = store, judge
        self._sent: list[JudgeRequest] = []
        self._judged_before: list[JudgeRequest] = []
        self.on_outcome: Callable[[Slot, Outcome], object] = lambda slot, outcome: None
        require_writable(store.folder)
        has_worked = any(one.usage for one in store.judgments)
        caller.begin(store.root / "batches" / f"judge-{store.folder.name}", has_worked)

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        await super().__aexit__(kind, error, trace)
        keep_prompts(self._store.root, self._sent, self._judged_before)

    def submit(self, requests: Iterable[JudgeRequest]) -> None:
        for request in sorted(requests, key=lambda one: one.slot in self._store.failures):
            if request.judgment_in(self._store):
                self._judged_before.append(request)
            else:
                self.add(request.title, partial(self._judge_one, request))

    async def _judge_one(self, request: JudgeRequest) -> None:
        if request.foregone:
            self._store.add(request.judgment(self._judge, request.foregone))
            return
        outcome: Outcome = "failed"
        try:
            await self._ask_and_store(request)
            outcome = "judged"
        except OSError as error:  # so that whoever hears the outcome finds the judge stopped
            self.caller.stop(RunStopped(str(error)))
            raise
        finally:
            self.on_outcome(request.slot, outcome)

    async def _ask_and_store(self, request: JudgeRequest) -> None:
        self._sent.append(request)
        replies: list[Reply] = []
        try:
            said = await self._ask(request, replies)
        except (CallFailed, RunStopped) as fault:
            if replies or isinstance(fault, CallFailed):
                failure = FailedJudgment(
                    **request.slot._asdict(),
                    judge=self._judge,
                    usage=self._usage(request, replies),
                    message=str(fault),
                    reply=replies[-1].text[:REPLY_CHARS_KEPT] if replies else "",
                )
                self._store.add_failure(failure)
            raise
        usage, sent = self._usage(request, replies), dict(self.caller.parameters.values)
        self._store.add(request.judgment(self._judge, said, usage=usage, sent_parameters=sent))

    async def _ask(self, request: JudgeRequest, replies: list[Reply]) -> Said:
        """Tries again after an unusable reply, saying why. Every reply is added to `replies`."""
        asked, ticket = request.request, self.caller.ticket()
        call = partial(
            self.caller.call,
            on_retry=lambda fault: self.on_outcome(request.slot, "retrying"),
            name=content_hash(request.slot, asked.prompt),
            proves_itself=False,
        )
        for _ in range(TRIES):
            replies.append(reply := await call(asked, ticket))
            try:
                if reply.flag:
                    raise UnusableReply(_FLAGS[reply.flag])
                said = request.read(reply.text)
                if isinstance(said, Verdicts) and said.harms is None and self._store.assesses_harm:
                    raise UnusableReply('it has no "harms"; give an empty list if there are none')
                self.caller.preflight.worked()
                return said
            except UnusableReply as error:
                fault = str(error)[:500]
            asked = request.request.ending_with(f"\nAn earlier reply could not be used: {fault}.\n")
        self.caller.give_up(ticket, was_paid_for=True)
        raise CallFailed(f"No usable reply in {TRIES} tries: {fault}.")

    def _usage(self, request: JudgeRequest, replies: list[Reply]) -> Usage | None:
        """Failed tries of an earlier command were paid for too."""
        earlier = self._store.failures.get(request.slot)
        usages = [reply.usage for reply in replies] + ([earlier.usage] if earlier and earlier.usage else [])
        return total_usage(usages) if usages else None
