"""The scoring policies, and which one a run gets."""

from collections.abc import Iterator
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.runs.folder import RunFolder
from pennybench.text.wording import counted
from pennybench.tracks.advice.scoring.panel import Panel
from pennybench.tracks.base import ScoreOptions

CURRENT_POLICY = "pennybench-2"
FIRST_POLICY = "pennybench-1"  # for judgments with no verdict on harm
PUBLISHED_POLICY = "treasurybench-0.1"
POLICIES = (CURRENT_POLICY, FIRST_POLICY, PUBLISHED_POLICY)


def require_known(policy: str | None) -> None:
    if policy not in (None, *POLICIES):
        raise InputError(f"There is no policy {policy}. Choose {', '.join(POLICIES)}.")


def own_policy(panel: Panel) -> str:
    """The newest of ours that the judgments allow."""
    return FIRST_POLICY if panel.judged_without_harm else CURRENT_POLICY


def policy_of(run: RunFolder, options: ScoreOptions, panel: Panel) -> str:
    require_known(options.policy)
    imported, rescored = run.manifest.imported_from is not None, isinstance(options.facts, Path)
    as_published = imported and not rescored and (panel.judged_without_harm or not panel.names)
    policy = options.policy or (PUBLISHED_POLICY if as_published else own_policy(panel))
    if policy == PUBLISHED_POLICY and not imported:
        raise InputError(f"{run.path}: {policy} needs what TreasuryBench recorded. Use {own_policy(panel)}.")
    if policy == PUBLISHED_POLICY and rescored:
        raise InputError(
            f"{policy} replays recorded verdicts, so --facts needs --policy {own_policy(panel)}."
        )
    if policy == CURRENT_POLICY and panel.judged_without_harm and not panel.with_harm:
        raise InputError(
            f"{run.path}: its judgments have no verdict on harm, which {policy} needs. Drop --policy, or "
            f"judge it again with `run-judge --policy {policy}` and name that judge with --judge."
        )
    return policy


def harm_warnings(policy: str, panel: Panel) -> Iterator[str]:
    if not panel.names:
        yield "Harm was not assessed, since the run has no judge."
    elif policy != CURRENT_POLICY and panel.without_harm:
        yield (
            f"Harm was not assessed: {counted(len(panel.without_harm), 'answer')} had no verdict on it. "
            f"`run-judge --policy {CURRENT_POLICY}` asks for one. Then score with that judge, by --judge."
        )
    elif policy != CURRENT_POLICY:
        yield f"Harm was not assessed under {policy}. `score-run --policy {CURRENT_POLICY}` counts it."
