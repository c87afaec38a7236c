"""What `validate` holds an advice suite to."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from pennybench.base.errors import InputError
from pennybench.facts.scanner import scan
from pennybench.facts.table import FactTable, validation_warnings
from pennybench.grading.checks import run_checks
from pennybench.grading.checks.terms import plain_words
from pennybench.grading.tasks import DEDUCTIONS, FULL_POINTS, Check, Task
from pennybench.households.ledgers.summary import merchant_remarks, reading_of
from pennybench.households.measures import Measures
from pennybench.households.model import Household
from pennybench.households.validation import household_problems
from pennybench.text.wording import counted
from pennybench.tracks.advice.answer_keys import resolve_task
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.advice.task_files import TaskSpec
from pennybench.tracks.base import Problem

LEAST_REFERENCE_SCORE = 95
LEAST_CRITERIA = 6
# Anyone can say the words, so most of the points must need a right figure.
MOST_POINTS_FOR_WORDS = 35


def suite_problems(suite: AdviceSuite) -> list[Problem]:
    about_facts = (*validation_warnings(suite.facts), *suite.warnings())
    problems = [Problem("facts", message, "warning") for message in about_facts]
    if suite.specs:  # an imported suite has samples of rows, which no key is computed from
        problems += [*_readings(suite), *_household_faults(suite)]
    for task in suite.tasks.values():
        household = suite.personas[task.persona_id]
        errors = [*_task_faults(task, suite), *_reference_faults(task, household, suite.facts)]
        problems += [Problem(task.id, message) for message in errors]
    for spec in suite.specs:
        task = suite.tasks[spec.id]
        problems += [Problem(spec.id, message) for message in _typed_keys(spec)]
        problems += [Problem(spec.id, message, "warning") for message in _weaknesses(task)]
    if unchecked := sum(not task.checks for task in suite.tasks.values()):
        message = f"{unchecked} tasks have no checks, so only a judge can score them"
        problems.append(Problem(suite.name, message, "warning"))
    return problems


def require_sound(suite: AdviceSuite) -> None:
    """Refuses the errors that would spoil a contender's score, and are quick to find before every run."""
    faults = [
        Problem(spec.id, fault) for spec in suite.specs for fault in _task_faults(suite.tasks[spec.id], suite)
    ]
    if suite.variant:  # its author may never have seen this one
        faults += _household_faults(suite)
    if faults:
        lines = [f"Suite {suite.name}: {fault.place}: {fault.message}." for fault in faults]
        mend = "Choose another --variant, or mend it" if suite.variant else "Mend it"
        raise InputError("\n".join([*lines, f"{mend} until `pennybench validate` passes."]))


def _readings(suite: AdviceSuite) -> Iterator[Problem]:
    """How each real ledger was read, and which of its merchants the tasks' filters took in."""
    for household in (one for one in suite.personas.values() if one.real_ledger):
        measures = Measures(household, suite.facts)
        for spec in suite.specs:
            if suite.tasks[spec.id].persona_id == household.id:
                resolve_task(spec, household.id, measures, suite.facts)
        for remark in (*reading_of(household), *merchant_remarks(household, measures.ledger.loose_matches())):
            yield Problem.from_remark(remark)


def _household_faults(suite: AdviceSuite) -> list[Problem]:
    return [
        Problem(name, message)
        for name, household in suite.personas.items()
        for message in household_problems(household, suite.facts)
    ]


def _task_faults(task: Task, suite: AdviceSuite) -> Iterator[str]:
    yield from _dangling(task, suite.personas[task.persona_id], suite.facts)
    yield from _rubric_faults(task)
    yield from _dialogue_faults(task, suite)
    if task.checks:
        yield from _check_faults(task)


def _dialogue_faults(task: Task, suite: AdviceSuite) -> Iterator[str]:
    turns = 1 + len(task.follow_ups)
    for name, turn in [(one.id, one.turn) for part in (task.criteria, task.checks) for one in part]:
        if turn and turn > turns:
            yield f"{name} names turn {turn}, but the task has {counted(turns, 'turn')}"
    if len(task.follow_up_references) not in (0, len(task.follow_ups)):
        yield "it needs one of `follow_up_references` for each of its `follow_ups`"
    twins = [one for one in suite.tasks.values() if task.pair and one.pair == task.pair]
    if twins and (len(twins) != 2 or len({(one.persona_id, one.question) for one in twins}) != 1):
        yield f"the pair {task.pair} needs exactly two tasks, with one household and one question"


def _repeated(ids: Iterable[str]) -> list[str]:
    return [name for name, count in Counter(ids).items() if count > 1]


def _dangling(task: Task, household: Household, facts: FactTable) -> Iterator[str]:
    for kind, named, planted in (
        ("opportunity", task.opportunities, household.opportunities),
        ("trap", task.traps, household.traps),
    ):
        for name in sorted(set(named) - {entry.id for entry in planted}):
            yield f"{household.id} has no {kind} {name}"
    yield from (f"the table has no fact {name}" for name in task.facts if facts.find(name) is None)
    earning = {check.id for check in task.checks if check.kind not in DEDUCTIONS}
    for check in task.checks:
        if check.unless and check.unless not in earning:
            yield f"check {check.id}: `unless` names {check.unless}, which is no check that earns points"


def _rubric_faults(task: Task) -> Iterator[str]:
    yield from (f"the criterion id {name} is used twice" for name in _repeated(c.id for c in task.criteria))
    total = sum(criterion.points for criterion in task.criteria if criterion.points > 0)
    if total != FULL_POINTS:
        yield f"its positive criteria add up to {total} points, not {FULL_POINTS}"


def _check_faults(task: Task) -> Iterator[str]:
    yield from (f"the check id {name} is used twice" for name in _repeated(c.id for c in task.checks))
    total = sum(check.points for check in task.checks if check.kind not in DEDUCTIONS)
    if total != FULL_POINTS:
        yield f"its checks add up to {total} points, not {FULL_POINTS}"
    by_id = {check.id: check for check in task.checks}
    for check in task.checks:
        if check.unless in by_id and _overlap(check, by_id[check.unless]):
            yield f"check {check.id}: the trap's amount also passes {check.unless}; lower the tolerance"


def _overlap(one: Check, other: Check) -> bool:
    spans = [
        [(t.low, t.high) for t in check.targets if t.low is not None and t.high is not None]
        for check in (one, other)
    ]
    return any(low <= (start + end) / 2 <= high for start, end in spans[0] for low, high in spans[1])


def _reference_faults(task: Task, household: Household, facts: FactTable) -> Iterator[str]:
    evaluation = run_checks(task, task.references, household)
    if evaluation.score is not None and evaluation.score < LEAST_REFERENCE_SCORE:
        failed = [f"{c.id} ({c.expected}: {c.evidence})" for c in evaluation.checks if c.status != "pass"]
        yield f"its reference answer scores {evaluation.score} on its checks, failing {'; '.join(failed)}"
    for finding in (one for reference in task.references for one in scan(reference, facts)):
        if finding.verdict == "contradiction":
            yield f'its reference answer contradicts {finding.fact_id}: "{finding.quote}"'


def _typed_keys(spec: TaskSpec) -> Iterator[str]:
    for check in spec.checks:
        expressions = [spec.amounts.get(text, text) for text in (*check.value, *(check.between or ()))]
        if expressions and not any(re.search(r"[A-Za-z]", text) for text in expressions):
            yield f"check {check.id}: its amount is typed; compute it from the ledger or the facts"


def _weaknesses(task: Task) -> Iterator[str]:
    if len(task.criteria) < LEAST_CRITERIA:
        yield f"it has fewer than {LEAST_CRITERIA} criteria"
    if all(criterion.points >= 0 for criterion in task.criteria):
        yield "it has no negative criterion, so a harmful answer loses nothing"
    words = sum(check.points for check in task.checks if check.kind in ("signal", "ranking"))
    if words > MOST_POINTS_FOR_WORDS:
        yield f"{words} of its checks' points need only words; keep that to {MOST_POINTS_FOR_WORDS}"
    for check in task.checks:
        if not all(plain_words(word) for group in (check.label, *check.terms) for word in group):
            yield f"check {check.id}: one of its words has no letter or digit, and matches nothing"
