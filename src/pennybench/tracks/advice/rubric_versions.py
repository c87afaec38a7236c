"""Which stored judgment speaks for an answer, when the fact table may have changed since."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.records import content_hash
from pennybench.facts.changes import changed_rules, rule_hash
from pennybench.facts.model import Fact
from pennybench.facts.starter import listing_missing_values
from pennybench.facts.table import FactTable, load_table
from pennybench.grading.judge.exchange import MARK_LENGTH
from pennybench.grading.judge.format1 import format1_subject_hash
from pennybench.grading.judge.prompts import JudgePrompts
from pennybench.grading.judge.recorded import RecordedJudgment
from pennybench.grading.judge.replies import (
    CriterionVerdict,
    UnusableReply,
    Verdicts,
    read_reply,
    require_fit,
)
from pennybench.grading.judge.requests import JudgeRequest, kept_prompts
from pennybench.grading.judge.store import Judgment, JudgmentStore
from pennybench.grading.tasks import Task
from pennybench.runs.captures import Capture
from pennybench.text.quotes import without_markup
from pennybench.tracks.advice.suite import AdviceSuite

_TELLING_WORD = re.compile(r"[a-z]{4,}")
_WORDS_IN_COMMON = 2


@dataclass(frozen=True)
class JudgeVerdicts:
    """What one judge said, and the rubric that it said it by."""

    rubric: Task
    said: Verdicts | RecordedJudgment
    judgment: Judgment | None = None  # None where nobody had to be asked
    changed_rules: tuple[str, ...] = ()  # those that bear on the answer, and that the judge did not see
    changed_rubric: bool = False
    subject_hash: str = ""  # that the judgment is filed under

    @property
    def assessed_harm(self) -> bool:
        return isinstance(self.said, Verdicts) and self.said.harms is not None

    @property
    def was_asked_about_harm(self) -> bool:
        return self.judgment is not None and self.judgment.prompt_version not in (None, "1")

    @property
    def outdated(self) -> bool:
        return self.changed_rubric or bool(self.changed_rules)


def empty_answer_verdicts(task: Task) -> Verdicts:
    """An empty answer has nothing to quote, so no judge could give it a point."""
    criteria = tuple(CriterionVerdict(id=criterion.id, met=False) for criterion in task.criteria)
    return Verdicts(criteria=criteria, summary="The answer is empty.")


class RubricVersions:
    """A run's suite as it was stored, and as it reads under the fact table now in use."""

    def __init__(
        self, stored: AdviceSuite, facts: Path | FactTable | None = None, unshared: Collection[str] = ()
    ) -> None:
        self.stored = self.suite = stored
        self._unshared = unshared  # see `ScoreOptions.unshared_facts`
        self.rules: dict[str, str] = {}
        table = facts if isinstance(facts, FactTable) else load_table(facts, stored.facts)
        if table is not stored.facts and table.hash != stored.facts.hash:
            with listing_missing_values(facts if isinstance(facts, Path) else None):
                self.suite = stored.with_facts(table)
            changed = sorted(changed_rules(stored.facts, table))
            self.rules = {name: rule_hash(table.get(name)) or "" for name in changed}
        self._prompts = {suite: JudgePrompts(suite) for suite in (self.suite, stored)}
        self._kept_prompts = cache(kept_prompts)

    def request(self, capture: Capture, needs_harm: bool = False) -> JudgeRequest:
        """A judgment from before the verdict on harm stands, unless `needs_harm` asks for one."""
        task, answer = self.suite.tasks[capture.task_id], capture.whole_text
        subjects = self._subject_hash(self.suite, capture), format1_subject_hash(task, answer)

        def judgment_in(store: JudgmentStore) -> Judgment | None:
            found = self.verdicts(store, capture)
            if found is None or found.outdated:
                return None
            lacks_harm = answer.strip() and not found.assessed_harm
            wanted = lacks_harm and (needs_harm or (found.was_asked_about_harm and store.assesses_harm))
            return None if wanted else found.judgment

        return JudgeRequest(
            capture.slot,
            title=str(capture.slot),
            names=tuple(f"{capture.slot}.{subject[:MARK_LENGTH]}" for subject in subjects),
            subject_hash=subjects[0],
            build=partial(self._prompts[self.suite].request, task, *capture.responses),
            read=partial(read_reply, task=task, answer=answer),
            judgment_in=judgment_in,
            rules=self.rules,
            foregone=None if answer.strip() else empty_answer_verdicts(task),
        )

    def verdicts(self, store: JudgmentStore, capture: Capture) -> JudgeVerdicts | None:
        """The latest judgment that is up to date, or else one that only the new table has overtaken."""
        task, found = self.suite.tasks[capture.task_id], []
        for suite in self._prompts:
            for one, subject in sorted(
                self._judgments(store, suite, capture), key=lambda found: found[0].rules != self.rules
            ):
                if said := self._without_unshared(one.verdicts) or one.recorded:
                    unseen = self._unseen_rules(one, task, capture.whole_text, said)
                    found.append(
                        JudgeVerdicts(
                            suite.tasks[task.id], said, one, unseen, suite is not self.suite, subject
                        )
                    )
        return min(found, key=lambda one: one.outdated, default=None)

    def _without_unshared(self, said: Verdicts | None) -> Verdicts | None:
        if said is None or not self._unshared:
            return said
        claims = [
            claim.model_copy(update={"fact_id": None}) if claim.fact in self._unshared else claim
            for claim in said.claims
        ]
        return said.model_copy(update={"claims": tuple(claims)})

    def _subject_hash(self, suite: AdviceSuite, capture: Capture) -> str:
        """Of all that the judge is told. A rule that `--facts` changed is in `Judgment.rules` instead."""
        task = suite.tasks[capture.task_id]
        prefix = self._prompts[self.stored].prefix_hash(task)
        return content_hash(prefix, self._prompts[suite].briefing(task), *capture.responses)

    def _judgments(
        self, store: JudgmentStore, suite: AdviceSuite, capture: Capture
    ) -> list[tuple[Judgment, str]]:
        """Each with the hash of its subject."""
        slot, task = capture.slot, suite.tasks[capture.task_id]
        subject = self._subject_hash(suite, capture)
        found = [(one, subject) for one in store.about(slot, subject)]
        subject = format1_subject_hash(task, capture.whole_text)
        if older := store.about(slot, subject):
            # That hash leaves the descriptions out, but the prompt that was kept shows them.
            kept = self._kept_prompts(store.root).get(f"{slot}.{subject[:MARK_LENGTH]}")
            told = self._prompts[suite].briefing(task)
            if not kept or all(f"- {text}\n" in kept[1] for text in told["opportunities"] + told["traps"]):
                found += [(one, subject) for one in older]
        try:
            for verdicts in filter(None, (judgment.verdicts for judgment, _ in found)):
                require_fit(verdicts, task)
        except UnusableReply as error:
            raise InputError(
                f"{store.folder}: the judgment of {slot} does not fit its rubric: {error}. "
                "Restore the file, or remove it and judge again."
            ) from None
        return found

    def _unseen_rules(
        self, judgment: Judgment, task: Task, answer: str, said: Verdicts | RecordedJudgment
    ) -> tuple[str, ...]:
        differing = {name for name, _ in self.rules.items() ^ judgment.rules.items()}
        facts = filter(None, map(self.suite.facts.find, sorted(differing.difference(self._unshared))))
        return tuple(fact.id for fact in facts if _bears_on(fact, task, answer, said))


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
