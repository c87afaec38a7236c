"""Checks the prompts of format 1 judgments, which hold no hash of them, as far as that can be done."""

from pennybench.grading.judge.exchange import MARK_LENGTH
from pennybench.grading.judge.format1 import format1_subject_hash
from pennybench.grading.judge.requests import kept_prompts
from pennybench.runs.folder import RunFolder
from pennybench.text.wording import some_of
from pennybench.tracks.advice.suite import AdviceSuite


def old_prompt_faults(suite: AdviceSuite, run: RunFolder) -> list[str]:
    """Each must still hold its question, its criteria and its answer."""
    kept, edited = kept_prompts(run.path), []
    for slot, capture in run.captures().items():
        task = suite.tasks.get(slot.task_id)
        if task and (
            prompt := kept.get(f"{slot}.{format1_subject_hash(task, capture.response)[:MARK_LENGTH]}")
        ):
            parts = (task.question, capture.response, *(criterion.text for criterion in task.criteria))
            edited += [str(slot)] * (
                not all(part.replace("\r\n", "\n") in prompt[1].replace("\r\n", "\n") for part in parts)
            )
    return [f"judge-prompts/: those about {some_of(edited)} lack their question, answer or criteria."] * bool(
        edited
    )
