"""Whether two runs were measured with the same ruler, and how to make it so."""

from pennybench.report.scored import ScoredRun
from pennybench.text.wording import short_hash
from pennybench.tracks.registry import track_of

REGRADED = "whose checks or rubric differ"

Basis = tuple[str | None, tuple[str, ...], str | None, str | None]


def basis(run: ScoredRun) -> Basis:
    """All that must agree, beyond the cases, for scores to be ranked together."""
    card = run.card
    return card.suite.rubric_hash, tuple(sorted(card.judge_descriptions)), card.policy, card.facts_hash


def different_cases(first: ScoredRun, second: ScoredRun) -> str | None:
    ours, theirs = first.card.suite, second.card.suite
    if (ours.track, ours.case_hash) == (theirs.track, theirs.case_hash):
        return None
    if ours.track != theirs.track:
        return (
            f"{_folder(first)} is on the {ours.track} track, and {_folder(second)} on the {theirs.track} "
            "track. Give two runs of one track."
        )
    return (
        f"{first.name} and {second.name} answered different cases: the case hash is {_cases(first)} against "
        f"{_cases(second)}. Compare what they have in common with `compare --shared-tasks`, move one to the "
        f"other's suite with `update-run`, or collect again: `{_collect_again(first)}`."
    )


def differences(first: ScoredRun, second: ScoredRun, same_rubrics: bool = False) -> list[str]:
    """What differs in how two runs of the same cases were scored. Each mend brings one to the other."""
    if first.card.provisional and not second.card.provisional:
        first, second = second, first
    ours, theirs = first.card, second.card
    if (
        ours.harm_assessed
        and theirs.judge_descriptions == ours.judge_descriptions
        and not theirs.harm_assessed
    ):
        first, second, ours, theirs = second, first, theirs, ours  # only the older policy suits both
    target = f"--run {_folder(second)}"
    rescore = f"pennybench score-run {target}"
    judge_flags = "".join(f" --judge {judge}" for judge in ours.judges)
    aspects = (
        ("rubrics", short_hash(ours.suite.rubric_hash), short_hash(theirs.suite.rubric_hash),
         f"Run `pennybench update-run --run {_folder(first)} --suite SUITE --out NEW` with the later suite, "
         "or compare with --shared-tasks"),
        ("judges", _judges(first), _judges(second),
         f"Run `pennybench run-judge {target}` with the same judge, then `{rescore}{judge_flags}`"),
        ("policies", ours.policy, theirs.policy, f"Run `{rescore} --policy {ours.policy}`"),
        ("fact tables", short_hash(ours.facts_hash), short_hash(theirs.facts_hash),
         "Run `pennybench score-run --run RUN --facts PATH` on both, with the same table"),
    )  # fmt: skip
    return [
        f"{first.name} and {second.name} have different {aspect}: {one} against {other}. {mend}."
        for aspect, one, other, mend in aspects
        if one != other and not (same_rubrics and aspect == "rubrics")
    ]


def cautions(first: ScoredRun, second: ScoredRun) -> list[str]:
    """Differences that belong to the contenders, and so don't forbid a comparison."""
    aspects: dict[str, list[object]] = {
        "prompt templates": [run.card.suite.template_version for run in (first, second)],
        "limits on tool calls": [run.folder.manifest.max_steps for run in (first, second)],
    }
    return [
        f"{first.name} and {second.name} were asked with different {aspect}: {ours} against {theirs}."
        for aspect, (ours, theirs) in aspects.items()
        if None not in (ours, theirs) and ours != theirs
    ]


def _judges(run: ScoredRun) -> str:
    return " + ".join(sorted(run.card.judge_descriptions)) or "none"


def _cases(run: ScoredRun) -> str:
    suite = run.card.suite
    return f"{short_hash(suite.case_hash)} ({suite.track} suite {suite.name}, variant {suite.variant})"


def _folder(run: ScoredRun) -> str:
    """Never an absolute path: this text goes into reports that are published."""
    path = run.folder.path
    return path.name if path.is_absolute() else path.as_posix()


def _collect_again(run: ScoredRun) -> str:
    suite = run.card.suite
    if track_of(
        run.suite
    ).has_judge:  # its stored suite can be asked as it is, even an imported or private one
        return f"pennybench run --suite {_folder(run)}/suite"
    return f"pennybench run --track {suite.track} --suite {suite.name} --variant {suite.variant}"


def unshared_tasks(baseline: ScoredRun, candidate: ScoredRun, rubrics_too: bool) -> dict[str, list[str]]:
    """The tasks that the two runs don't have in common, by the reason."""
    ours, theirs = (run.suite.asked_hashes("product_capture") for run in (baseline, candidate))
    old, new = (run.suite.rubric_hashes() if rubrics_too else {} for run in (baseline, candidate))
    both = [name for name in baseline.task_ids if name in theirs]
    return {
        "that only the baseline has": [name for name in baseline.task_ids if name not in theirs],
        "that only the candidate has": [name for name in candidate.task_ids if name not in ours],
        "whose question or data differ": [name for name in both if ours[name] != theirs[name]],
        REGRADED: [name for name in both if ours[name] == theirs[name] and old.get(name) != new.get(name)],
    }
