"""Which stored judgment speaks for an answer, when the fact table may have changed since."""

import re
from dataclasses import dataclass
from pathlib import Path

from pennybench.facts.changes import changed_rules, rule_hash
from pennybench.facts.model import Fact
from pennybench.facts.table import load_table
from pennybench.grading.judge.replies import CriterionVerdict, Verdicts
from pennybench.grading.judge.store import Judge, JudgeFolder, Judgment, subject_hash
from pennybench.grading.tasks import Task
from pennybench.runs.captures import Capture
from pennybench.text.quotes import without_markup
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.advice.treasurybench.recorded import RecordedJudgment

_TELLING_WORD = re.compile(r"[a-z]{4,}")
_WORDS_IN_COMMON = 2


@dataclass(frozen=True)
class Opinion:
    """What one judge said, and the rubric that it said it by."""

    rubric: Task
    said: Verdicts | RecordedJudgment
    judge: Judge | None = None  # None where nobody had to be asked
    changed_rules: tuple[str, ...] = ()  # those that bear on the answer, and that the judge did not see
    changed_rubric: bool = False

    @property
    def outdated(self) -> bool:
        return self.changed_rubric or bool(self.changed_rules)


def empty_answer_verdicts(task: Task) -> Verdicts:
    """An empty answer has nothing to quote, so no judge could give it a point."""
    criteria = tuple(CriterionVerdict(id=criterion.id, met=False) for criterion in task.criteria)
    return Verdicts(criteria=criteria, summary="The answer is empty.")


class Standard:
    """A run's suite as it was stored, and as it reads under the fact table now in use."""

    def __init__(self, stored: AdviceSuite, facts: Path | None = None) -> None:
        self.stored = self.suite = stored
        self.rules: dict[str, str] = {}
        if facts and (table := load_table(facts, stored.facts)).hash != stored.facts.hash:
            self.suite = stored.with_facts(table)
            changed = sorted(changed_rules(stored.facts, table))
            self.rules = {name: rule_hash(table.get(name)) or "" for name in changed}

    def opinion(self, folder: JudgeFolder, capture: Capture) -> Opinion | None:
        """The latest judgment that is up to date, or else one that only the new table has overtaken."""
        task, answer = self.suite.tasks[capture.task_id], capture.response
        before = self.stored.tasks[capture.task_id]
        rubrics = [task]
        if before is not task and subject_hash(before, answer) != subject_hash(task, answer):
            rubrics.append(before)
        opinions = [
            Opinion(rubric, one.said, one.judge, self._unseen_rules(one, task, answer), rubric is not task)
            for rubric in rubrics
            for one in sorted(folder.fresh(capture.slot, rubric, answer), key=self._saw_other_rules)
        ]
        return min(opinions, key=lambda opinion: opinion.outdated, default=None)

    def _saw_other_rules(self, judgment: Judgment) -> bool:
        return judgment.rules != self.rules

    def _unseen_rules(self, judgment: Judgment, task: Task, answer: str) -> tuple[str, ...]:
        differing = [
            name for name in self.rules | judgment.rules if self.rules.get(name) != judgment.rules.get(name)
        ]
        facts = filter(None, map(self.suite.facts.find, sorted(differing)))
        return tuple(fact.id for fact in facts if _bears_on(fact, task, answer, judgment.said))


def _bears_on(fact: Fact, task: Task, answer: str, said: Verdicts | RecordedJudgment) -> bool:
    """Errs towards yes: a needless rejudge costs little, and a missed one leaves a wrong score."""
    if isinstance(said, Verdicts):
        claims = [(claim.fact_id, f"{claim.claim} {claim.quote}") for claim in said.claims]
    else:
        claims = [(claim.table_key, claim.claim) for claim in said.factual_claims]
    cited = {key.partition(".")[0] for key in (*task.facts, *(key for key, _ in claims)) if key}
    if cited & {fact.id, fact.treasurybench_key} or any(
        without_markup(name) in without_markup(answer) for name in fact.names
    ):
        return True
    words = _words(" ".join((fact.label, *fact.rules.values())))
    return any(len(words & _words(text)) >= _WORDS_IN_COMMON for key, text in claims if not key)


def _words(text: str) -> set[str]:
    return set(_TELLING_WORD.findall(text.lower()))
