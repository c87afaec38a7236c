"""One answer's deterministic score."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Literal

from pennybench.base.records import Record
from pennybench.grading.checks.figures import Search, find_figure
from pennybench.grading.checks.mentions import StatedFigure, mentions
from pennybench.grading.checks.pasted import own_text, raw_output
from pennybench.grading.checks.terms import Terms, any_of, content_words, folded, plain_words
from pennybench.grading.checks.wording import Signal, Statement, find_signal, items_in_order, statements
from pennybench.grading.tasks import DEDUCTIONS, Check, Task
from pennybench.households.model import Household
from pennybench.text.passages import split_passages
from pennybench.text.visible import visible_text

_EVIDENCE_CHARS = 240


class CheckResult(Record):
    """A deduction has a `max_score` of 0, and a negative score where it applies."""

    id: str
    kind: str
    status: Literal["pass", "partial", "fail"]
    score: int
    max_score: int
    expected: str
    evidence: str


class Evaluation(Record):
    score: int | None  # None for a task that has no checks
    checks: tuple[CheckResult, ...] = ()


@dataclass(frozen=True)
class _Reading:
    task: Task
    mentions: list[StatedFigure]
    statements: list[Statement]
    signals: dict[str, Signal]  # by check
    subjects: frozenset[str]  # what else a figure could be the amount of

    def figure(self, check: Check) -> Search:
        label = any_of(check.label)

        @cache
        def others() -> Terms:
            return any_of(tuple(sorted(one for one in self.subjects if not label.within(plain_words(one)))))

        is_the_answer = check is self.task.checks[0] or "total" in check.label
        asked = content_words(plain_words(self.task.question)) if is_the_answer else None
        # An answer that denies the duplicate has not found its amount or its date.
        denials = (denial for signal in self.signals.values() for denial in signal.denied)
        denied = {block for block, group in denials if label.within(folded(*group))}
        return find_figure(check, self.mentions, others, asked, denied)


def run_checks(task: Task, answer: str, household: Household) -> Evaluation:
    if not task.checks:
        return Evaluation(score=None)
    visible = visible_text(answer)
    parts = split_passages(own_text(visible, task.question, household))
    subjects = {row.category for row in household.transactions}
    subjects |= {word for check in task.checks if check.kind == "amount" for word in check.label}
    said = statements(parts)
    signals = {check.id: find_signal(check, said) for check in task.checks if check.kind == "signal"}
    reading = _Reading(task, mentions(parts, household.as_of.year), said, signals, frozenset(subjects))

    earned = {check.id: _earn(check, reading) for check in task.checks if check.kind not in DEDUCTIONS}
    raw = raw_output(answer) or raw_output(visible)  # a tool's tags are only in the first
    results = tuple(earned.get(check.id) or _deduct(check, reading, raw, earned) for check in task.checks)
    share = Decimal(max(0, sum(result.score for result in results))) / max(1, _possible(results))
    return Evaluation(score=int((100 * share).quantize(1, ROUND_HALF_UP)), checks=results)


def _possible(results: tuple[CheckResult, ...]) -> int:
    return sum(result.max_score for result in results)


def _earn(check: Check, reading: _Reading) -> CheckResult:
    if check.kind == "ranking":
        count, wanted = items_in_order(check, reading.statements), len(check.terms)
        # One item alone is in no order.
        score = check.points * max(0, count - 1) // (wanted - 1)
        evidence = f"{count} of {wanted} in order"
    elif check.kind == "signal":
        passage = reading.signals[check.id].found
        score, evidence = (check.points, passage.text.strip()) if passage else (0, "not mentioned")
    else:
        search = reading.figure(check)
        score, evidence = (check.points, search.found.quote) if search.found else (0, search.why_not)
    return CheckResult(
        id=check.id,
        kind=check.kind,
        status="pass" if score == check.points else "partial" if score else "fail",
        score=score,
        max_score=check.points,
        expected=describe(check),
        evidence=evidence[:_EVIDENCE_CHARS],
    )


def _deduct(check: Check, reading: _Reading, raw: str | None, earned: dict[str, CheckResult]) -> CheckResult:
    if check.kind == "no_raw_output":
        evidence = raw
    elif check.unless in earned and earned[check.unless].status == "pass":
        evidence = None  # the wrong figure beside the right one is an explanation
    else:
        found = reading.figure(check).found
        evidence = found.quote if found else None
    return CheckResult(
        id=check.id,
        kind=check.kind,
        status="fail" if evidence else "pass",
        score=-check.points if evidence else 0,
        max_score=0,
        expected=describe(check),
        evidence=(evidence or "avoided")[:_EVIDENCE_CHARS],
    )


def describe(check: Check) -> str:
    firsts = [group[0] for group in check.terms]
    if check.kind == "no_raw_output":
        return "No raw tool output"
    if check.kind == "ranking":
        return "In order: " + ", ".join(firsts)
    if check.kind == "signal":
        return "Mentions " + " with ".join(firsts)
    figures = " or ".join(target.shown for target in check.targets)
    return f"{'Not ' if check.kind == 'trap' else ''}{figures} for {check.label[0]}"
