"""The judges that a run is scored by, and what they leave unsaid."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pennybench.base.errors import InputError
from pennybench.grading.judge.families import family_warning
from pennybench.grading.judge.store import Judgment, JudgmentStore, judge_names
from pennybench.runs.captures import Capture, Hole, Slot
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import EDITED_BY_HAND
from pennybench.text.wording import counted, some_of
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts, RubricVersions, empty_answer_verdicts
from pennybench.tracks.advice.scoring.recorded import RECORDED_JUDGE


class Panel:
    def __init__(
        self, run: RunFolder, rubrics: RubricVersions, answers: Mapping[Slot, Capture], wanted: Sequence[str]
    ) -> None:
        self._run, self._rubrics, self._answers = run, rubrics, answers
        known = judge_names(run)
        if missing := [name for name in wanted if name not in known]:
            have = f"It has: {', '.join(known)}." if known else "Add one with run-judge or import-judgments."
            raise InputError(f"{run.path}: has no judge named {missing[0]}. {have}")
        self._stores = {name: JudgmentStore(run, name) for name in wanted or known}
        for name, store in self._stores.items():
            if any(one.recorded for one in store.judgments) and not (
                run.manifest.imported_from and name == RECORDED_JUDGE
            ):
                raise InputError(
                    f"{store.folder}: holds `recorded` totals, which only TreasuryBench's own judge "
                    "has, in an imported run. Remove them."
                )
        self._verdicts = {name: self._verdicts_in(store) for name, store in self._stores.items()}
        self.names = sorted(set(wanted)) if wanted else self._default()
        self._passed_over = [name for name in known if name not in self.names]
        asked = [
            (slot, one)
            for name in self.names
            for slot, one in self._verdicts[name].items()
            if answers[slot].whole_text.strip()
        ]
        self.with_harm = {slot for slot, one in asked if one.assessed_harm}
        self.without_harm = {slot for slot, one in asked if not one.assessed_harm}
        # A few replies that leave it out are holes, and must not hide the harms that the others found.
        self.judged_without_harm = bool(self.without_harm) and (
            not self.with_harm or not all(one.was_asked_about_harm for _, one in asked)
        )

    @property
    def descriptions(self) -> tuple[str, ...]:
        """What each judge is, whatever it is called."""
        stores = (self._stores[name] for name in self.names)
        return tuple(
            next((one.judge.description for one in (*store.judgments, *store.failures.values())), store.name)
            for store in stores
        )

    def verdicts(self, slot: Slot) -> dict[str, JudgeVerdicts]:
        found = {name: self._verdicts[name].get(slot) for name in self.names}
        return {name: judged for name, judged in found.items() if judged}

    def hole(self, slot: Slot, needs_harm: bool) -> Hole | None:
        """Every judge of the panel must have spoken."""
        place = {"task_id": slot.task_id, "repeat": slot.repeat}
        if needs_harm and slot in self.without_harm:
            return Hole(**place, reason="unjudged", detail='its judgment has no "harms"')
        for name in self.names:
            store = self._stores[name]
            if slot in self._verdicts[name]:
                continue
            if slot in store.failures:
                return Hole(**place, reason="unjudged", detail=f"{name}: {store.failures[slot].message}")
            if store.revisions(slot):
                return Hole(**place, reason="stale", detail=f"{name} judged another answer or rubric")
            return Hole(**place, reason="unjudged", detail=f"{name} has not judged it")
        return None

    def never_asked(self, slot: Slot) -> bool:
        stores = [self._stores[name] for name in self.names]
        return not any(store.revisions(slot) or slot in store.failures for store in stores)

    def warnings(self) -> list[str]:
        used = [(slot, one) for name in self.names for slot, one in self._verdicts[name].items()]
        judges = [one.judgment.judge for _, one in used if one.judgment]
        lines = [_provenance(judge.name, judge.note) for judge in judges if judge.note]
        distinct = {judge.name: judge for judge in judges}.values()
        lines += filter(None, (family_warning(judge, self._run.manifest.contender) for judge in distinct))
        lines += _changed_settings([one.judgment for _, one in used if one.judgment])
        if edited := [str(slot) for slot, one in used if one.judgment and one.judgment.was_edited]:
            lines.append(
                f"{EDITED_BY_HAND}, so not the judge's own: the judgment of {some_of(edited)}. "
                "Restore it, and record the change with `override`."
            )
        if self._passed_over:
            lines.append(
                f"Scored by {' + '.join(self.names)}. The run also holds {', '.join(self._passed_over)}: "
                "choose or combine judges with --judge."
            )
        for rule in sorted({rule for _, one in used for rule in one.changed_rules}):
            slots = [slot for slot, one in used if rule in one.changed_rules]
            lines.append(f"The rule {rule} has changed, and caps nothing {_until_rejudged(slots)}")
        if slots := [slot for slot, one in used if one.changed_rubric]:
            lines.append(
                f"A figure in the rubric has changed, and earlier verdicts stand {_until_rejudged(slots)}"
            )
        return list(dict.fromkeys(lines))

    def _verdicts_in(self, store: JudgmentStore) -> dict[Slot, JudgeVerdicts]:
        verdicts = {}
        for slot, capture in self._answers.items():
            task = self._rubrics.suite.tasks[slot.task_id]
            if judged := self._rubrics.verdicts(store, capture):
                verdicts[slot] = judged
            elif not capture.whole_text.strip():
                verdicts[slot] = JudgeVerdicts(task, empty_answer_verdicts(task))
        return verdicts

    def _default(self) -> list[str]:
        """The run's first judge, so that adding one never moves a score. A fuller one goes before it."""
        if RECORDED_JUDGE in self._stores and self._run.manifest.imported_from:
            return [RECORDED_JUDGE]

        def rank(name: str) -> tuple[int, str, str]:
            times = (judgment.judged_at or "" for judgment in self._stores[name].judgments)
            return -len(self._verdicts[name]), min(times, default=""), name

        return sorted(self._stores, key=rank)[:1]


def _changed_settings(judgments: Sequence[Judgment]) -> list[str]:
    """A judge is named for the settings that were asked for, and its server may have refused one."""
    changes = Counter(
        (one.judge.name, setting, str(asked), str(one.sent_parameters.get(setting, "no value")))
        for one in judgments
        for setting, asked in one.judge.settings.items()
        if one.usage is not None  # the judge was called
        if one.sent_parameters.get(setting) != asked
    )
    return [
        f"The judge {name} made {counted(count, 'judgment')} with another "
        f"{setting.replace('_', ' ')}: {asked} "
        f"was asked for, but its server does not take that, and {sent} was sent."
        for (name, setting, asked, sent), count in changes.items()
    ]


def _until_rejudged(slots: Sequence[Slot]) -> str:
    names = ", ".join(dict.fromkeys(map(str, slots)))
    return f"until a rejudge (run-judge, with any --facts used here) of: {names}."


def _provenance(name: str, note: str) -> str:
    if name == note:
        return f"The judgments are {note}."
    return f'The judgments of {name} came with the note "{note}".'
