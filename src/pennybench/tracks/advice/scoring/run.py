"""A whole run's scores. The same evidence, table and policy always give the same bytes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.records import to_json
from pennybench.facts.table import FactTable
from pennybench.grading.judge.store import judge_names
from pennybench.runs.captures import Capture, Hole, Slot
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.runs.overrides import read_overrides
from pennybench.runs.results import FACTS_FILE, Results, scorecard
from pennybench.text.wording import counted, some_of
from pennybench.tracks.advice.rubric_versions import RubricVersions
from pennybench.tracks.advice.scoring.answers import score_answer
from pennybench.tracks.advice.scoring.checked import Checked
from pennybench.tracks.advice.scoring.panel import Panel
from pennybench.tracks.advice.scoring.policies import (
    CURRENT_POLICY,
    FIRST_POLICY,
    PUBLISHED_POLICY,
    harm_warnings,
    policy_of,
)
from pennybench.tracks.advice.scoring.recorded import EVALUATION_FIELD, IMPORTED_SUITE, RECORDED_JUDGE
from pennybench.tracks.advice.scoring.result_files import (
    CheckedEntry,
    checked_entry,
    evaluation_files,
    score_files,
)
from pennybench.tracks.advice.scoring.rows import AdviceRow
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.base import ScoreOptions


def score_run(suite: AdviceSuite, evidence: Evidence, options: ScoreOptions) -> Results:
    run = evidence.run
    rubrics = RubricVersions(suite, options.facts, options.unshared_facts)
    answers, holes = evidence.answers(suite.questions)
    _require_no_stray_records(run, suite, answers.values())
    judges = [name.strip() for listed in options.judges for name in listed.split(",") if name.strip()]
    panel = Panel(run, rubrics, answers, judges)
    policy = policy_of(run, options, panel)
    # That policy has a rule of its own for an answer which its publisher never judged.
    as_published = policy == PUBLISHED_POLICY and panel.names == [RECORDED_JUDGE]

    entries, rows = [], []
    overrides = {} if options.without_overrides else read_overrides(run)
    for slot, capture in answers.items():
        answer = Checked(rubrics.suite, capture)
        entries.append(checked_entry(answer))
        verdicts, hole = panel.verdicts(slot), panel.hole(slot, needs_harm=policy == CURRENT_POLICY)
        if as_published and panel.never_asked(slot) and answer.recorded:
            verdicts, hole = {}, None
        if hole := hole or _unscorable(slot, answer, judged=bool(verdicts)):
            holes.append(hole)
        else:
            rows.append(score_answer(answer, verdicts, policy, overrides.get(slot, ())))

    card = scorecard(
        evidence,
        len(suite.tasks),
        holes,
        policy=policy,
        judges=tuple(panel.names),
        judge_descriptions=panel.descriptions,
        facts_hash=rubrics.suite.facts.hash,
        provisional=not panel.names,
        harm_assessed=policy == CURRENT_POLICY and bool(panel.names),
        warnings=(
            *harm_warnings(policy, panel),
            *_override_notes(rows),
            *_unconfirmed_warnings(rows),
            *panel.warnings(),
            *rubrics.suite.warnings(),
            *_check_warnings(suite, entries),
            *_fallback_warnings(rows, panel),
        ),
    )
    files = evaluation_files(entries) | score_files(rows)
    if rubrics.suite is not suite:
        files[FACTS_FILE] = to_json(rubrics.suite.facts)
    return Results(card, rows, files)


def evaluate_run(
    suite: AdviceSuite, evidence: Evidence, options: ScoreOptions
) -> tuple[Results, list[float]]:
    """The checks alone, whatever judges the run holds. Its files are evaluations.json and .csv."""
    suite = RubricVersions(suite, options.facts).suite
    answers, holes = evidence.answers(suite.questions)
    checked = [Checked(suite, capture) for capture in answers.values()]
    entries = list(map(checked_entry, checked))
    card = scorecard(evidence, len(suite.tasks), holes, warnings=tuple(_check_warnings(suite, entries)))
    return Results(card, (), evaluation_files(entries)), [
        one.score for one in checked if one.score is not None
    ]


def scored_by_each_judge(
    suite: AdviceSuite, evidence: Evidence, facts: Path | FactTable | None, without_overrides: bool = True
) -> dict[str, Results]:
    """A judge at a time, so that one judge's holes hide nothing of another's."""
    names = judge_names(evidence.run)
    answers = evidence.answers(suite.questions)[0]
    panel = Panel(evidence.run, RubricVersions(suite, facts), answers, names)
    policy = FIRST_POLICY if panel.without_harm else CURRENT_POLICY  # one that every judge's work allows
    return {
        name: score_run(
            suite, evidence, ScoreOptions(facts, policy, (name,), without_overrides=without_overrides)
        )
        for name in names
    }


def _require_no_stray_records(run: RunFolder, suite: AdviceSuite, answers: Iterable[Capture]) -> None:
    """What an import recorded is taken on trust, so no other run may bring its own scores in that form."""
    manifest = run.manifest
    began_as = manifest.updated_from[0].suite.name if manifest.updated_from else suite.name
    if manifest.imported_from and began_as != IMPORTED_SUITE:
        raise InputError(
            f"{run.path / 'run.json'}: says that it was imported, but its suite is {suite.name}. "
            "Restore the file."
        )
    for capture in answers if not manifest.imported_from else ():
        if EVALUATION_FIELD in (capture.model_extra or {}):
            raise InputError(
                f"{run.capture_path(capture.slot)}: holds {EVALUATION_FIELD}, but the run was never "
                "imported. Remove that field."
            )


def _override_notes(rows: Sequence[AdviceRow]) -> Iterator[str]:
    by_person: dict[str, list[str]] = defaultdict(list)
    stale: list[str] = []
    for row in rows:
        for one in row.overrides:
            (stale if one.was is None else by_person[one.by]).append(str(row.slot))
    for person, slots in by_person.items():
        where = some_of([*dict.fromkeys(slots)])
        yield f"The score includes {counted(len(slots), 'override')} by {person}: {where}."
    if stale:
        yield (
            f"Stale, and not counted: {counted(len(stale), 'override')} whose answer, criterion or policy "
            f"has changed ({some_of([*dict.fromkeys(stale)])})."
        )


def _unconfirmed_warnings(rows: Sequence[AdviceRow]) -> Iterator[str]:
    if slots := [str(row.slot) for row in rows if row.unconfirmed_harms and not row.harms]:
        yield f"A judge reported a harm that was not confirmed, and caps nothing. Read: {some_of(slots)}."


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
