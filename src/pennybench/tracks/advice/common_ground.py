"""Lets a baseline from an earlier release be compared with a run of today's."""

from dataclasses import replace

from pennybench.facts.changes import changed_rules
from pennybench.facts.table import FactTable
from pennybench.runs.folder import RunFolder
from pennybench.tracks.advice.loading import bundled_suites
from pennybench.tracks.advice.rubric_versions import RubricVersions
from pennybench.tracks.advice.scoring.policies import CURRENT_POLICY, FIRST_POLICY
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.base import CommonGround, ScoreOptions

Side = tuple[AdviceSuite, RunFolder, ScoreOptions]


def common_ground(older: Side, newer: Side) -> CommonGround | None:
    """Only what a release changed is reconciled. What a user changed is still a mismatch."""
    (old_suite, old_run, old_options), (new_suite, new_run, new_options) = older, newer
    if old_run.manifest.release == new_run.manifest.release:
        return None
    shared: dict[str, object] = {}
    notes, flags = [], ""
    if {old_options.policy, new_options.policy} == {FIRST_POLICY, CURRENT_POLICY}:
        shared["policy"] = FIRST_POLICY
        notes.append(
            f"Both runs are scored under {FIRST_POLICY}, the policy that they share, so harm is not compared."
        )
    before, now = (
        RubricVersions(old_suite, old_options.facts).suite,
        RubricVersions(new_suite, new_options.facts).suite,
    )
    if before.facts.hash != now.facts.hash:
        shared |= {"facts": now.facts, "unshared_facts": _unshared(before.facts, now.facts)}
        notes.append("Both runs are scored with the fact table of the later release.")
        flags = f" --facts {new_options.facts or new_run.suite_folder / 'facts.json'}"
    corrected = _differing(before, now)
    is_edited = any(run.manifest.suite.changes_in(suite.identity) for suite, run, _ in (older, newer))
    is_ours = old_suite.name == new_suite.name and new_suite.name in bundled_suites()
    by_release = not is_edited and (is_ours or not _differing(old_suite.with_facts(now.facts), now))
    if by_release and corrected:
        notes.append(
            f"Left out of the scores, since a release corrected their rubrics: {', '.join(corrected)}."
        )
    if notes:
        notes.append(
            "To bring the baseline up to date, move it to today's suite with `pennybench update-run --run "
            f"{old_run.path} --suite SUITE --out NEW`, or make a passing run of this release the new "
            "baseline. Or keep it as it is, and give run-judge and then score-run "
            f"`--run {old_run.path} --policy {CURRENT_POLICY}{flags}`."
        )
    options = replace(old_options, **shared), replace(new_options, **shared)  # type: ignore[arg-type]
    return CommonGround(options, corrected if by_release else None, tuple(notes))


def _unshared(old: FactTable, new: FactTable) -> frozenset[str]:
    return frozenset(changed_rules(old, new) | {fact.id for fact in new.facts if not old.find(fact.id)})


def _differing(one: AdviceSuite, other: AdviceSuite) -> tuple[str, ...]:
    ours = one.rubric_hashes()
    return tuple(name for name, rubric in other.rubric_hashes().items() if ours.get(name, rubric) != rubric)
