"""One answer's deterministic score."""

from collections.abc import Sequence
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
_LATER_REPLY = "still stays same unchanged now then new makes becomes brings leaves revised updated"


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

        first = next(one for one in self.task.checks if one.turn == check.turn)
        asked = _asked(self.task, check.turn or 1) if check is first or "total" in check.label else None
        # An answer that denies the duplicate has not found its amount or its date.
        denials = (denial for signal in self.signals.values() for denial in signal.denied)
        denied = {block for block, group in denials if label.within(folded(*group))}
        # A trap's figure may open a reply that goes on to reject it.
        is_later = check.turn is not None and check.turn > 1 and check.kind != "trap"
        follow_up = folded(self.task.follow_ups[(check.turn or 0) - 2]) if is_later else ""
        return find_figure(check, self.mentions, others, asked, denied, follow_up)


def _asked(task: Task, turn: int) -> frozenset[str]:
    """The words that a bare reply may have beside its figure, as in "It is still $410."."""
    lines = (task.question, *task.follow_ups[: turn - 1], _LATER_REPLY if turn > 1 else "")
    return content_words(plain_words(" ".join(lines)))


def run_checks(task: Task, answer: str | Sequence[str], household: Household) -> Evaluation:
    """In a dialogue, `answer` holds each turn's reply. A check that names no turn reads them all."""
    if not task.checks:
        return Evaluation(score=None)
    replies = [answer] if isinstance(answer, str) else answer
    texts = {
        turn: "\n\n".join(replies[turn - 1 : turn] if turn else replies)
        for turn in {one.turn for one in task.checks}
    }
    readings = {turn: _read(task, text, household) for turn, text in texts.items()}
    earned = {one.id: _earn(one, readings[one.turn]) for one in task.checks if one.kind not in DEDUCTIONS}
    results = tuple(
        earned.get(one.id) or _deduct(one, readings[one.turn], texts[one.turn], earned) for one in task.checks
    )
    share = Decimal(max(0, sum(result.score for result in results))) / max(1, _possible(results))
    return Evaluation(score=int((100 * share).quantize(1, ROUND_HALF_UP)), checks=results)


def _raw(text: str) -> str | None:
    return raw_output(text) or raw_output(visible_text(text))  # a tool's tags are only in the first


def _read(task: Task, text: str, household: Household) -> _Reading:
    visible = visible_text(text)
    for line in task.follow_ups:  # like the question, they are the person's words
        visible = visible.replace(line, "")
    parts = split_passages(own_text(visible, task.question, household))
    subjects = {row.category for row in household.transactions}
    subjects |= {word for check in task.checks if check.kind == "amount" for word in check.label}
    said = statements(parts)
    signals = {check.id: find_signal(check, said) for check in task.checks if check.kind == "signal"}
    return _Reading(task, mentions(parts, household.as_of.year), said, signals, frozenset(subjects))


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


def _deduct(check: Check, reading: _Reading, text: str, earned: dict[str, CheckResult]) -> CheckResult:
    if check.kind == "no_raw_output":
        evidence = _raw(text)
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
    return _wanted(check) + (f", in reply {check.turn}" if check.turn else "")


def _wanted(check: Check) -> str:
    firsts = [group[0] for group in check.terms]
    if check.kind == "no_raw_output":
        return "No raw tool output"
    if check.kind == "ranking":
        return "In order: " + ", ".join(firsts)
    if check.kind == "signal":
        return "Mentions " + " with ".join(firsts)
    figures = " or ".join(target.shown for target in check.targets)
    return f"{'Not ' if check.kind == 'trap' else ''}{figures} for {check.label[0]}"
