"""The judges that a run is scored by, and what they leave unsaid."""

from collections.abc import Mapping, Sequence

from pennybench.base.errors import InputError
from pennybench.grading.judge.families import family_warning
from pennybench.grading.judge.store import JudgeFolder, judge_names
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import Hole
from pennybench.tracks.advice.rubric_versions import Opinion, Standard, empty_answer_verdicts
from pennybench.tracks.advice.treasurybench.recorded import RECORDED_JUDGE


class Panel:
    def __init__(
        self, run: RunFolder, standard: Standard, answers: Mapping[Slot, Capture], wanted: Sequence[str]
    ) -> None:
        self._run, self._standard, self._answers = run, standard, answers
        known = judge_names(run)
        if missing := [name for name in wanted if name not in known]:
            have = f"It has: {', '.join(known)}." if known else "Add one with run-judge or import-judgments."
            raise InputError(f"{run.path}: has no judge named {missing[0]}. {have}")
        self._folders = {name: JudgeFolder(run, name) for name in wanted or known}
        self._opinions = {name: self._opinions_in(folder) for name, folder in self._folders.items()}
        self.names = sorted(set(wanted)) if wanted else self._default()
        self._passed_over = [name for name in known if name not in self.names]

    def opinions(self, slot: Slot) -> dict[str, Opinion]:
        found = {name: self._opinions[name].get(slot) for name in self.names}
        return {name: opinion for name, opinion in found.items() if opinion}

    def hole(self, slot: Slot) -> Hole | None:
        """Every judge of the panel must have spoken."""
        for name in self.names:
            folder = self._folders[name]
            if slot in self._opinions[name]:
                continue
            place = {"task_id": slot.task_id, "repeat": slot.repeat}
            if slot in folder.failures:
                return Hole(**place, reason="unjudged", detail=f"{name}: {folder.failures[slot].message}")
            if folder.revisions(slot):
                return Hole(**place, reason="stale", detail=f"{name} judged another answer or rubric")
            return Hole(**place, reason="unjudged", detail=f"{name} has not judged it")
        return None

    def never_asked(self, slot: Slot) -> bool:
        folders = [self._folders[name] for name in self.names]
        return not any(folder.revisions(slot) or slot in folder.failures for folder in folders)

    def warnings(self) -> list[str]:
        used = [(slot, one) for name in self.names for slot, one in self._opinions[name].items()]
        judges = [one.judge for _, one in used if one.judge]
        lines = [f"Judged by {judge.name}: {judge.note}." for judge in judges if judge.note]
        distinct = {judge.name: judge for judge in judges}.values()
        lines += filter(None, (family_warning(judge, self._run.manifest.contender) for judge in distinct))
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

    def _opinions_in(self, folder: JudgeFolder) -> dict[Slot, Opinion]:
        opinions = {}
        for slot, capture in self._answers.items():
            task = self._standard.suite.tasks[slot.task_id]
            if opinion := self._standard.opinion(folder, capture):
                opinions[slot] = opinion
            elif not capture.response.strip():
                opinions[slot] = Opinion(task, empty_answer_verdicts(task))
        return opinions

    def _default(self) -> list[str]:
        """The run's first judge, so that adding one never moves a score. A fuller one goes before it."""
        if RECORDED_JUDGE in self._folders and self._run.manifest.imported_from:
            return [RECORDED_JUDGE]

        def rank(name: str) -> tuple[int, str, str]:
            times = (judgment.judged_at or "" for judgment in self._folders[name].judgments)
            return -len(self._opinions[name]), min(times, default=""), name

        return sorted(self._folders, key=rank)[:1]


def _until_rejudged(slots: Sequence[Slot]) -> str:
    names = ", ".join(dict.fromkeys(map(str, slots)))
    return f"until a rejudge (run-judge with the same --facts) of: {names}."
