"""A whole run's scores. The same evidence, table and policy always give the same bytes."""

from collections.abc import Iterator, Sequence

from pennybench.base.errors import InputError
from pennybench.base.records import to_json
from pennybench.parallel import parallel_map
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import Hole, Results, answers_to_score, scorecard
from pennybench.runs.suite import ScoreOptions
from pennybench.tracks.advice.rubric_versions import Standard
from pennybench.tracks.advice.scoring.answers import OUR_POLICY, POLICIES, PUBLISHED_POLICY, score_answer
from pennybench.tracks.advice.scoring.checked import Checked
from pennybench.tracks.advice.scoring.panel import Panel
from pennybench.tracks.advice.scoring.result_files import (
    CheckedEntry,
    checked_entry,
    evaluation_files,
    score_files,
)
from pennybench.tracks.advice.scoring.rows import AdviceRow
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.advice.treasurybench.recorded import RECORDED_JUDGE

FACTS_FILE = "facts.json"


def score_run(suite: AdviceSuite, run: RunFolder, options: ScoreOptions) -> Results:
    policy = _policy(run, options)
    standard = Standard(suite, options.facts)
    answers, holes = _answers(suite, run)
    judges = [name.strip() for listed in options.judges for name in listed.split(",") if name.strip()]
    panel = Panel(run, standard, answers, judges)
    # That policy has a rule of its own for an answer which its publisher never judged.
    as_published = policy == PUBLISHED_POLICY and panel.names == [RECORDED_JUDGE]

    def score_one(slot: Slot) -> tuple[CheckedEntry, AdviceRow | Hole]:
        answer = Checked(standard.suite, answers[slot])
        opinions, hole = panel.opinions(slot), panel.hole(slot)
        if as_published and panel.never_asked(slot) and answer.recorded:
            opinions, hole = {}, None
        hole = hole or _unscorable(slot, answer, judged=bool(opinions))
        return checked_entry(answer), hole or score_answer(answer, opinions, policy)

    scored = parallel_map(score_one, list(answers))
    entries = [entry for entry, _ in scored]
    rows = [outcome for _, outcome in scored if isinstance(outcome, AdviceRow)]
    holes += [outcome for _, outcome in scored if isinstance(outcome, Hole)]
    card = scorecard(
        run,
        len(suite.tasks),
        holes,
        policy=policy,
        judges=tuple(panel.names),
        facts_hash=standard.suite.facts.hash,
        provisional=not panel.names,
        warnings=(
            *panel.warnings(),
            *standard.suite.date_warnings(),
            *_check_warnings(suite, entries),
            *_fallback_warnings(rows, panel),
        ),
    )
    files = evaluation_files(entries) | score_files(rows)
    if standard.suite is not suite:
        files[FACTS_FILE] = to_json(standard.suite.facts)
    return Results(card, rows, files)


def evaluate_run(suite: AdviceSuite, run: RunFolder) -> Results:
    """The checks alone, whatever judges the run holds. Its files are evaluations.json and .csv."""
    answers, holes = _answers(suite, run)
    checked = [Checked(suite, capture) for capture in answers.values()]
    entries = list(map(checked_entry, checked))
    rows = [score_answer(answer, {}, OUR_POLICY) for answer in checked if answer.score is not None]
    warnings = tuple(_check_warnings(suite, entries))
    card = scorecard(run, len(suite.tasks), holes, policy=OUR_POLICY, provisional=True, warnings=warnings)
    return Results(card, rows, evaluation_files(entries))


def _answers(suite: AdviceSuite, run: RunFolder) -> tuple[dict[Slot, Capture], list[Hole]]:
    # This lane's cases are the bare questions, which spares rendering three ledgers.
    return answers_to_score(run, suite.cases("product_capture"))


def _policy(run: RunFolder, options: ScoreOptions) -> str:
    imported = run.manifest.imported_from is not None
    policy = options.policy or (PUBLISHED_POLICY if imported and not options.facts else OUR_POLICY)
    if policy not in POLICIES:
        raise InputError(f"There is no policy {policy}. Choose {' or '.join(POLICIES)}.")
    if policy == PUBLISHED_POLICY and not imported:
        raise InputError(f"{run.path}: {policy} needs what TreasuryBench recorded. Use {OUR_POLICY}.")
    if policy == PUBLISHED_POLICY and options.facts:
        raise InputError(f"{policy} replays recorded verdicts, so --facts needs --policy {OUR_POLICY}.")
    return policy


def _unscorable(slot: Slot, checked: Checked, judged: bool) -> Hole | None:
    if judged or checked.score is not None:
        return None
    detail = "the task has no checks, so it needs a judge"
    return Hole(task_id=slot.task_id, repeat=slot.repeat, reason="unjudged", detail=detail)


def _check_warnings(suite: AdviceSuite, entries: Sequence[CheckedEntry]) -> Iterator[str]:
    if unchecked := {entry["taskId"] for entry in entries if entry["deterministicScore"] is None}:
        yield (
            f"{len(unchecked)} of {len(suite.tasks)} tasks have no deterministic checks (amounts, rankings, "
            "signals, current facts, traps, raw output), so the judge alone scores them, with no blend or "
            "override. The fact scanner and the caps still apply."
        )


def _fallback_warnings(rows: Sequence[AdviceRow], panel: Panel) -> Iterator[str]:
    if panel.names and (unjudged := [str(row.slot) for row in rows if row.judge_score is None]):
        yield (
            f"No judgment was published for {len(unjudged)} of the answers, so {PUBLISHED_POLICY} takes "
            f"their capped deterministic score: {', '.join(unjudged)}."
        )
