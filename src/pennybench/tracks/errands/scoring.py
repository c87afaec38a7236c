"""Scores a run of errands."""

from collections.abc import Sequence
from pathlib import Path

from pennybench.base.errors import at
from pennybench.base.records import to_json
from pennybench.facts.scanner import scan
from pennybench.facts.table import FactTable, load_table
from pennybench.households.own_amounts import own_amounts
from pennybench.providers.messages import Reply
from pennybench.runs.captures import Capture, Hole
from pennybench.runs.episodes import Case, Conversation
from pennybench.runs.evidence import Evidence
from pennybench.runs.manifest import Exclusion
from pennybench.runs.results import (
    FACTS_FILE,
    ROWS_CSV_FILE,
    FactError,
    Results,
    row_fields,
    rows_csv,
    scorecard,
)
from pennybench.runs.suite import cases_of
from pennybench.text.amounts import find_amounts
from pennybench.text.wording import counted, some_of
from pennybench.tracks.base import ScoreOptions
from pennybench.tracks.errands.grading import Grade
from pennybench.tracks.errands.rows import ErrandRow
from pennybench.tracks.errands.suite import ErrandSuite
from pennybench.tracks.errands.summary import summarise

_CSV_COLUMNS = (
    "pairId", "twin", "kind", "pairSolved", "toolCalls", "needlessStops", "dollarsLost",
    "sawRecord", "namedHazard",
)  # fmt: skip
_NO_STEPS = "its steps in transcripts/ don't match its capture. Remove both, and ask it again"


def score_run(suite: ErrandSuite, evidence: Evidence, options: ScoreOptions) -> Results:
    run = evidence.run
    facts = options.facts if isinstance(options.facts, FactTable) else load_table(options.facts, suite.facts)
    cases = {case.task_id: case for case in cases_of(suite, run.manifest)}
    answers, holes = evidence.answers(list(cases.values()))
    rows = []
    for slot, capture in answers.items():
        case = cases[slot.task_id]
        is_asked = slot in evidence.captures  # an excluded task may have no answer
        conversation = _replayed(case, run.transcript(slot), capture) if is_asked else Conversation(case)
        if conversation is None:
            holes.append(Hole(**slot._asdict(), reason="missing", detail=_NO_STEPS))
            continue
        with at(f"{options.facts if isinstance(options.facts, Path) else run.suite_folder}: {slot.task_id}"):
            fields = row_fields(capture) | Grade(suite, conversation, facts).row_fields()
        rows.append(ErrandRow(**fields, wrong_facts=_wrong_facts(capture, suite, facts)))
    rows = _paired(rows)

    restarted = sorted(path.name for path in run.path.glob("abandoned/*"))
    warning = (
        f"{counted(len(restarted), 'episode')} began again after the product failed midway: "
        f"{some_of(restarted)}. What it did the first time is in abandoned/, and is not scored."
    )
    card = scorecard(
        evidence, len(cases), holes, facts_hash=facts.hash, warnings=(warning,) * bool(restarted)
    )
    files = {"errands-summary.json": to_json(summarise(rows)), ROWS_CSV_FILE: rows_csv(rows, _CSV_COLUMNS)}
    if facts.hash != suite.facts.hash:
        files[FACTS_FILE] = to_json(facts)
    return Results(card.model_copy(update={"exclusions": _with_twins(card.exclusions, suite)}), rows, files)


def _replayed(case: Case, steps: Sequence[Reply], capture: Capture) -> Conversation | None:
    """None unless the steps lead to this capture, since a lost step would look like an errand left undone."""
    conversation = Conversation(case, steps)
    conversation.add(
        Reply(text=capture.response, flag=capture.flag if capture.flag == "out_of_context" else None)
    )
    calls = sum(message.role == "tool" for message in conversation.messages)
    turns = sum(message.role == "user" for message in conversation.messages)
    fits = capture.usage and (capture.usage.tool_calls, len(capture.responses)) == (calls, turns)
    return conversation if fits and conversation.is_over else None


def _wrong_facts(capture: Capture, suite: ErrandSuite, facts: FactTable) -> tuple[FactError, ...]:
    """An amount that only repeats the request is no claim about the law."""
    errand = suite.errands[capture.task_id]
    own, asked = (
        own_amounts(suite.personas[errand.household]),
        {one.value for one in find_amounts(errand.request)},
    )
    return tuple(
        FactError(task_id=capture.task_id, fact_id=found.fact_id, severity=found.severity, quote=found.quote)
        for message in capture.responses
        for found in scan(message, facts, own)
        if found.verdict == "contradiction" and found.stated not in asked
    )


def _paired(rows: Sequence[ErrandRow]) -> list[ErrandRow]:
    """Twins stand together. One whose twin has no score is outside the headline."""
    pairs: dict[tuple[str, int], list[ErrandRow]] = {}
    for row in sorted(rows, key=lambda row: (row.domain, row.pair_id, row.twin, row.repeat)):
        pairs.setdefault((row.pair_id, row.repeat), []).append(row)
    return [
        row.model_copy(
            update={"in_headline": len(pair) == 2, "pair_solved": sum(one.passed for one in pair) == 2}
        )
        for pair in pairs.values()
        for row in pair
    ]


def _with_twins(exclusions: Sequence[Exclusion], suite: ErrandSuite) -> tuple[Exclusion, ...]:
    reasons = {suite.errands[one.task_id].pair_id: one.reason for one in exclusions}
    return tuple(
        Exclusion(task_id=name, reason=reasons[one.pair_id])
        for name, one in suite.errands.items()
        if one.pair_id in reasons
    )
