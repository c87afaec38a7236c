"""Which of a run's judgments still apply under an edited suite."""

from collections.abc import Mapping
from functools import cached_property

from pennybench.base.records import content_hash
from pennybench.facts.changes import changed_rules, rule_hash
from pennybench.grading.judge.exchange import MARK_LENGTH
from pennybench.grading.judge.format1 import format1_subject_hash
from pennybench.grading.judge.prompts import JudgePrompts, records_hash
from pennybench.grading.judge.replies import Verdicts, percent_of
from pennybench.grading.judge.requests import PROMPTS_FOLDER, kept_prompts
from pennybench.grading.judge.store import Judgment, JudgmentStore, judge_names, judging_hash
from pennybench.grading.tasks import Task
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.folder import RunFolder, write_prompts
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts, RubricVersions, bears_on
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.base import ScoreOptions


def carry_judgments(
    old: tuple[AdviceSuite, RunFolder, ScoreOptions],
    suite: AdviceSuite,
    run: RunFolder,
    answers: Mapping[Slot, Capture],
) -> int:
    """Copies them into the new run, with the prompts that the judges really saw. Gives their number."""
    old_suite, old_run, options = old
    carrier = _Carrier(RubricVersions(old_suite, options.facts), suite)
    sent, prompts, count = kept_prompts(old_run.path), {}, 0
    for name in judge_names(old_run):
        source, target = JudgmentStore(old_run, name), JudgmentStore(run, name)
        for slot, capture in answers.items():
            judged = carrier.before.verdicts(source, capture) if source.revisions(slot) else None
            if judged and judged.judgment and carrier.still_applies(judged, judged.judgment, capture):
                judgment, subject = carrier.moved(judged, judged.judgment, capture)
                target.add(judgment)
                count += 1
                if seen := sent.get(f"{slot}.{judged.subject_hash[:MARK_LENGTH]}"):
                    prompts[f"{slot}.{subject[:MARK_LENGTH]}"] = seen
    if prompts:
        write_prompts(run.path / PROMPTS_FOLDER, ((name, *prompts[name]) for name in sorted(prompts)))
    return count


class _Carrier:
    def __init__(self, before: RubricVersions, suite: AdviceSuite) -> None:
        self.before, self._suite, self._after = before, suite, RubricVersions(suite)
        self._prompts = JudgePrompts(suite)

    def still_applies(self, judged: JudgeVerdicts, judgment: Judgment, capture: Capture) -> bool:
        """If the judge would be told the same of the task and the household, and no new rule bears on it."""
        suite, task = self._suite, self._suite.tasks[capture.task_id]
        told = self.before.stored if judged.changed_rubric else self.before.suite
        households = told.personas[judged.rubric.persona_id], suite.personas[task.persona_id]
        if JudgePrompts(told).briefing(judged.rubric) != self._prompts.briefing(task):
            return False
        if len(set(map(records_hash, households))) > 1 or (
            judgment.recorded and judged.rubric.criteria != task.criteria
        ):
            return False
        unseen = (
            fact
            for fact in suite.facts.facts
            if fact.id in self._new_rules | judgment.rules.keys()
            and judgment.rules.get(fact.id) != rule_hash(fact)
        )
        return not any(bears_on(fact, task, capture.whole_text, judged.said) for fact in unseen)

    @cached_property
    def _new_rules(self) -> set[str]:
        return changed_rules(self.before.stored.facts, self._suite.facts)

    def moved(self, judged: JudgeVerdicts, judgment: Judgment, capture: Capture) -> tuple[Judgment, str]:
        """The judgment as the new run files it, and the hash of its subject there."""
        task = self._suite.tasks[capture.task_id]
        is_format1 = judged.subject_hash == format1_subject_hash(judged.rubric, capture.whole_text)
        subject = (
            format1_subject_hash(task, capture.whole_text)
            if is_format1
            else self._after.request(capture).subject_hash
        )
        changes: dict[str, object] = {"rules": {}, "judging_hash": judging_hash(subject, judgment.judge)}
        if changes["judging_hash"] != judgment.judging_hash:
            changes["carried_from"] = judgment.carried_from or judgment.judging_hash
        if judgment.verdicts and judged.rubric.criteria != task.criteria:
            changes["verdicts"] = verdicts = _in_percent(judgment.verdicts, judged.rubric)
            if judgment.verdicts_hash and not judgment.was_edited:
                changes["verdicts_hash"] = content_hash(verdicts)
        return judgment.model_copy(update=changes), subject


def _in_percent(verdicts: Verdicts, rubric: Task) -> Verdicts:
    """Points that were given out of an old weight would mean something else under a new one."""
    weights = {one.id: abs(one.points) for one in rubric.criteria}
    criteria = tuple(
        one.model_copy(update={"percent": percent_of(one, weights[one.id]), "points": None})
        if one.points is not None and one.id in weights
        else one
        for one in verdicts.criteria
    )
    return verdicts.model_copy(update={"criteria": criteria})
