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
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts, RubricVersions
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
    sent, count = kept_prompts(old_run.path), 0
    prompts: dict[str, tuple[str, str]] = {}
    for name in judge_names(old_run):
        source, target = JudgmentStore(old_run, name), JudgmentStore(run, name)
        for slot, capture in answers.items():
            judged = carrier.before.verdicts(source, capture) if source.revisions(slot) else None
            if judged and judged.judgment and carrier.still_applies(judged, judged.judgment, capture):
                judgment, subject = carrier.moved(judged, judged.judgment, capture)
                target.add(judgment)
                count += 1
                was, now = (f"{slot}.{digest[:MARK_LENGTH]}" for digest in (judged.subject_hash, subject))
                prompts |= {
                    now + kept.removeprefix(was): text for kept, text in sent.items() if kept.startswith(was)
                }
    if prompts:
        write_prompts(run.path / PROMPTS_FOLDER, ((name, *prompts[name]) for name in sorted(prompts)))
    return count


class _Carrier:
    def __init__(self, before: RubricVersions, suite: AdviceSuite) -> None:
        self.before, self._suite, self._after = before, suite, RubricVersions(suite)

    def still_applies(self, judged: JudgeVerdicts, judgment: Judgment, capture: Capture) -> bool:
        """If the judge would be told the same of the task and the household."""
        suite, task = self._suite, self._suite.tasks[capture.task_id]
        told = self.before.stored if judged.changed_rubric else self.before.suite
        old, new = JudgePrompts(told).briefing(judged.rubric), JudgePrompts(suite).briefing(task)
        if _is_format1(judged, capture):  # which never depended on the table's figures
            del old["figures"], new["figures"]
        households = told.personas[judged.rubric.persona_id], suite.personas[task.persona_id]
        is_reweighed = judgment.recorded and judged.rubric.criteria != task.criteria
        return old == new and len(set(map(records_hash, households))) == 1 and not is_reweighed

    def _rules_seen(self, judgment: Judgment) -> dict[str, str]:
        """Where they are not the new suite's own. Scoring then treats them as it does after `--facts`."""
        old, new = self.before.stored.facts, self._suite.facts
        seen = {
            name: ((fact := old.find(name)) and rule_hash(fact)) or "" for name in self._new_rules
        } | judgment.rules
        return {
            name: digest
            for name, digest in sorted(seen.items())
            if (fact := new.find(name)) and rule_hash(fact) != digest
        }

    @cached_property
    def _new_rules(self) -> set[str]:
        return changed_rules(self.before.stored.facts, self._suite.facts)

    def moved(self, judged: JudgeVerdicts, judgment: Judgment, capture: Capture) -> tuple[Judgment, str]:
        """The judgment as the new run files it, and the hash of its subject there."""
        task = self._suite.tasks[capture.task_id]
        subject = (
            format1_subject_hash(task, capture.whole_text)
            if _is_format1(judged, capture)
            else self._after.request(capture).subject_hash
        )
        changes: dict[str, object] = {
            "rules": self._rules_seen(judgment),
            "judging_hash": judging_hash(subject, judgment.judge),
        }
        if changes["judging_hash"] != judgment.judging_hash:
            changes["carried_from"] = judgment.carried_from or judgment.judging_hash
        if judgment.verdicts and judged.rubric.criteria != task.criteria:
            changes["verdicts"] = verdicts = _in_percent(judgment.verdicts, judged.rubric)
            if judgment.verdicts_hash and not judgment.was_edited:
                changes["verdicts_hash"] = content_hash(verdicts)
        return judgment.model_copy(update=changes), subject


def _is_format1(judged: JudgeVerdicts, capture: Capture) -> bool:
    return judged.subject_hash == format1_subject_hash(judged.rubric, capture.whole_text)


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
