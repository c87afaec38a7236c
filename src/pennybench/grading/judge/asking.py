"""Asking a model to judge: one answer by itself, or a run's answers as they arrive."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from types import TracebackType
from typing import Self, TypeVar

from pennybench.base.records import timestamp
from pennybench.grading.judge.archive import PromptArchive
from pennybench.grading.judge.prompts import PROMPT_VERSION
from pennybench.grading.judge.replies import UnusableReply, Verdicts, read_reply
from pennybench.grading.judge.store import FailedJudgment, Judge, JudgeFolder, Judgment, judging_hash
from pennybench.grading.tasks import Task
from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection
from pennybench.providers.faults import CallFailed, RunStopped
from pennybench.providers.jobs import Jobs
from pennybench.providers.messages import Reply, Request, Usage, total_usage
from pennybench.runs.captures import Capture
from pennybench.runs.folder import RunFolder
from pennybench.tracks.advice.rubric_versions import Standard, empty_answer_verdicts

T = TypeVar("T")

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


async def ask(
    caller: Caller, request: Request, task: Task, answer: str, paid: Callable[[Reply], object] = id
) -> Verdicts:
    return await ask_until_usable(caller, request, partial(read_reply, task=task, answer=answer), paid)


async def ask_until_usable(
    caller: Caller, request: Request, read: Callable[[str], T], paid: Callable[[Reply], object]
) -> T:
    """Tries again after an unusable reply, saying why. Raises CallFailed if none is usable."""
    asked = request
    for _ in range(TRIES):
        reply = await caller.call(asked)
        paid(reply)
        try:
            if reply.flag:
                raise UnusableReply(_FLAGS[reply.flag])
            return read(reply.text)
        except UnusableReply as error:
            fault = str(error)[:500]
        asked = replace(request, text=f"{request.text}\nAn earlier reply could not be used: {fault}.\n")
    raise CallFailed(f"No usable reply in {TRIES} tries: {fault}.")


class Docket:
    """One judge's work on a run: what is left to judge, and where a verdict goes."""

    def __init__(self, run: RunFolder, standard: Standard, judge: Judge) -> None:
        self.standard, self.judge = standard, judge
        self.folder = JudgeFolder(run, judge.name)
        self.folder.require_same(judge)
        self.prompts = PromptArchive(run, standard.suite)

    def needs(self, capture: Capture) -> bool:
        opinion = self.standard.opinion(self.folder, capture)
        return opinion is None or opinion.outdated

    def record(self, capture: Capture, verdicts: Verdicts, **details: object) -> None:
        task = self.standard.suite.tasks[capture.task_id]
        fields = {
            **capture.slot._asdict(),
            "judge": self.judge,
            "judging_hash": judging_hash(task, capture.response, self.judge),
            "prompt_version": PROMPT_VERSION,
            "judged_at": timestamp(),
            "rules": self.standard.rules,
            "verdicts": verdicts,
        }
        self.folder.add(Judgment.model_validate(fields | details))


class Judging:
    """Judges each capture that still needs it. Use it in `async with`, under the run's lock.

    Afterwards `batch` holds the counts, the failures and the exit code.
    """

    def __init__(self, docket: Docket, caller: Caller, total: int = 0) -> None:
        self.batch = Jobs("Judging", caller, total)
        self._docket, self._caller = docket, caller

    async def __aenter__(self) -> Self:
        await self.batch.__aenter__()
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        await self.batch.__aexit__(kind, error, trace)
        self._docket.prompts.save()

    def submit(self, capture: Capture) -> None:
        self._docket.prompts.expect(capture)
        if self._docket.needs(capture):
            self.batch.add(str(capture.slot), partial(self._judge, capture))

    async def _judge(self, capture: Capture) -> None:
        docket, replies = self._docket, list[Reply]()
        task = docket.standard.suite.tasks[capture.task_id]
        if not capture.response.strip():
            docket.record(capture, empty_answer_verdicts(task))
            return
        request = docket.prompts.request(capture)
        try:
            verdicts = await ask(self._caller, request, task, capture.response, replies.append)
        except (CallFailed, RunStopped) as fault:
            if replies or isinstance(fault, CallFailed):
                self._record_failure(capture, str(fault), replies)
            raise
        sent = self._caller.parameters.values
        docket.record(capture, verdicts, usage=self._usage(capture, replies), sent_parameters=sent)

    def _record_failure(self, capture: Capture, message: str, replies: list[Reply]) -> None:
        failure = FailedJudgment(
            task_id=capture.task_id,
            repeat=capture.repeat,
            judge=self._docket.judge,
            usage=self._usage(capture, replies),
            message=message,
            reply=replies[-1].text[:REPLY_CHARS_KEPT] if replies else "",
        )
        self._docket.folder.add_failure(failure)

    def _usage(self, capture: Capture, replies: list[Reply]) -> Usage | None:
        """Failed tries of an earlier command were paid for too."""
        earlier = self._docket.folder.failures.get(capture.slot)
        usages = [reply.usage for reply in replies] + ([earlier.usage] if earlier and earlier.usage else [])
        return total_usage(usages) if usages else None
