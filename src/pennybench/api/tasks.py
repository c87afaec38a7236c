"""A suite's tasks, and the score of one answer, for another harness."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pennybench.api.settings import Settings, judge_of_settings
from pennybench.base.errors import InputError
from pennybench.base.records import parse
from pennybench.grading.judge.asking import judge_of
from pennybench.grading.judge.store import JudgmentStore
from pennybench.pipeline.judge import judge_all
from pennybench.pipeline.score import score
from pennybench.providers.caller import Caller
from pennybench.providers.messages import Reply
from pennybench.providers.replies import storable
from pennybench.report.explanation import explanation_text
from pennybench.runs.captures import Capture
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import Contender, Lane, Manifest
from pennybench.runs.suite import Suite
from pennybench.text.wording import counted
from pennybench.tracks import registry
from pennybench.tracks.base import ScoreOptions


class JudgeError(RuntimeError):
    """The judge gave no usable verdict, so there is no score."""


@dataclass(frozen=True)
class Task:
    """One thing to ask. Send `prompt` to a model, or `question` to a product that has the data."""

    id: str
    persona_id: str
    domain: str
    question: str
    follow_ups: tuple[str, ...]  # in a dialogue, what to say after each reply
    prompt: str = field(repr=False)
    _suite: Suite = field(repr=False, compare=False)


@dataclass(frozen=True)
class Score:
    value: float  # 0 to 100
    provisional: bool  # an advice answer that no judge has read
    explanation: str = field(repr=False)  # as `pennybench explain` prints it
    details: dict[str, Any] = field(repr=False)  # the answer's row, as `load_results` has it


def load_tasks(
    suite: str | os.PathLike[str] | None = None, *, track: str = registry.DEFAULT_TRACK, variant: int = 0
) -> list[Task]:
    """The tasks of a bundled suite, by default `core`, or of the suite or run at a path."""
    loaded = load_suite(suite, track, variant)
    registry.track(track).require_sound(loaded)
    return [
        Task(
            case.task_id,
            case.persona_id,
            case.domain,
            case.question,
            tuple(case.follow_ups),
            case.prompt,
            loaded,
        )
        for case in loaded.cases(_lane(loaded))
    ]


def load_suite(suite: str | os.PathLike[str] | None, track: str, variant: int) -> Suite:
    if track not in registry.TRACK_NAMES:
        raise InputError(f"There is no track {track!r}. Choose {', '.join(registry.TRACK_NAMES)}.")
    loaded: Suite = registry.track(track).load_suite(None if suite is None else os.fspath(suite), variant)
    return loaded


def score_answer(task: Task, answer: str | Sequence[str], *, judge: Settings | None = None) -> Score:
    """The score that a run would give this answer. A dialogue takes a list, with a reply for each turn.

    `judge` is "provider/model", or a dict of settings. Without one an advice score is provisional. Nothing is
    kept, so each call pays the judge again. Raises `JudgeError` if the judge fails.
    """
    if not isinstance(task, Task):
        raise InputError(f"Give one of the tasks that load_tasks returns, not {task!r}.")
    if not isinstance(answer, Sequence) or not all(isinstance(text, str) for text in answer):
        raise InputError(
            f"The answer to {task.id} must be text or a list of texts, not {type(answer).__name__}."
        )
    suite, replies = task._suite, [answer] if isinstance(answer, str) else list(answer)
    if suite.only_lane:
        raise InputError(f"{task.id} is graded by what is done at the bank. Use run_contender.")
    if len(replies) != (turns := 1 + len(task.follow_ups)):
        raise InputError(f"{task.id} has {counted(turns, 'turn')}. Give a list with one reply for each.")
    *earlier, last = (storable(parse(Reply, {"text": text}, "The answer"), str) for text in replies)
    capture = Capture(
        task_id=task.id,
        persona_id=task.persona_id,
        provider="answer",
        mode=_lane(suite),
        response=last.text,
        earlier_responses=tuple(one.text for one in earlier),
        flag=next((one.flag for one in (last, *earlier) if one.flag), None),
    )
    manifest = Manifest(
        suite=suite.identity, contender=Contender(label="answer", provider="manual"), lane=capture.mode
    )
    with TemporaryDirectory() as scratch:
        run = RunFolder(Path(scratch), manifest)
        run.write_capture(capture)
        if judge is not None:
            _judge(run, suite, capture, judge)
        scored = score(run, ScoreOptions(), suite).only([task.id])
        for hole in scored.card.holes:
            raise JudgeError(f"{task.id} has no score: {hole.detail}.")
        (row,) = scored.rows
        details = row.model_dump(mode="json", by_alias=False)
        return Score(row.final_score, scored.card.provisional, explanation_text(scored, task.id), details)


def _lane(suite: Suite) -> Lane:
    return suite.lane_for(None, "full_context_baseline")


def _judge(run: RunFolder, suite: Suite, capture: Capture, settings: Settings) -> None:
    request = registry.track_of(suite).judge_requests(suite, ScoreOptions())(capture)
    connection = judge_of_settings(settings)
    judge = judge_of(connection)
    judging = judge_all([request], JudgmentStore(run, judge.name), judge, Caller(connection))
    if fault := judging.stopped or next(iter(judging.failed.values()), None):
        raise JudgeError(f"{capture.task_id} has no score: {fault}")
