"""Judgments that release 0.1.0 stored. They were paid for, so none of this may change."""

from collections.abc import Iterable
from contextlib import suppress

from pennybench.base.files import read_json
from pennybench.base.records import content_hash
from pennybench.grading.judge.replies import UnusableReply
from pennybench.grading.judge.requests import JudgeRequest
from pennybench.grading.judge.store import Judge, JudgmentStore
from pennybench.grading.tasks import Task


def format1_subject_hash(task: Task, answer: str) -> str:
    """It covers the ids of opportunities and traps, but not their descriptions."""
    rubric = (task.question, task.notes, task.criteria, task.opportunities, task.traps)
    return content_hash(task.id, task.persona_id, rubric, answer)


def adopt_loose_replies(store: JudgmentStore, judge: Judge, requests: Iterable[JudgeRequest]) -> None:
    """Calibration and pairwise replies lay loose in their folder, named for the prompt and the judge."""
    for request in requests:
        path = store.root / f"{request.slot}.{content_hash(judge.identity)[:16]}.json"
        if path.is_file() and not request.judgment_in(store):
            with suppress(UnusableReply, KeyError, TypeError):
                if (old := read_json(path))["fault"] is None:
                    store.add(request.judgment(judge, request.read(old["reply"]), usage=old["usage"]))
