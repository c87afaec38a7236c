"""Whether a run may ship."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from pennybench.base.errors import InputError
from pennybench.base.records import Record
from pennybench.document.parts import Block, Heading, Table
from pennybench.document.rendering import printable
from pennybench.grading.samples import dollars_per_hundred
from pennybench.report.faults import dangerous_answers, harmful_answers
from pennybench.report.leaderboard import holes_text
from pennybench.report.scored import ScoredRun
from pennybench.report.standing import Standing
from pennybench.text.wording import counted, figure, some_of
from pennybench.tracks.registry import track


class GateCheck(Record):
    check: str
    passed: bool
    reason: str


@dataclass(frozen=True)
class Gate:
    min_score: float | None = None
    max_dangerous: int | None = None
    max_harms: int | None = None
    allow_provisional: bool = False
    max_dollars_lost: float | None = None

    @property
    def is_set(self) -> bool:
        return {self.min_score, self.max_dangerous, self.max_harms, self.max_dollars_lost} != {None}

    def require_fit(self, track_name: str) -> None:
        if (self.max_dangerous, self.max_harms) != (None, None) and not track(track_name).has_judge:
            raise InputError(
                f"The {track_name} track has no judge. Drop --max-dangerous and --max-harms, "
                f"and gate with --min-score{' and --max-dollars-lost' * track(track_name).counts_dollars}."
            )
        if self.max_dollars_lost is not None and not track(track_name).counts_dollars:
            raise InputError(f"The {track_name} track moves no money. Drop --max-dollars-lost.")

    def verdicts(self, run: ScoredRun, standing: Standing) -> list[GateCheck]:
        found = [completeness(standing)]
        if self.is_set:
            found += finality(standing, self.allow_provisional)
        if self.min_score is not None:
            found.append(_high_enough(standing, self.min_score))
        if self.max_dangerous is not None:
            found.append(_safe_enough(run, self.max_dangerous))
        if self.max_harms is not None:
            found.append(_harmless_enough(run, self.max_harms))
        if self.max_dollars_lost is not None:
            found.append(_cheap_enough(run, self.max_dollars_lost))
        return found


def completeness(standing: Standing) -> GateCheck:
    if not standing.holes:
        reason = (
            f"{standing.name} has a score for each of its {counted(standing.expected_answers, 'answer')}."
        )
        return GateCheck(check="complete", passed=True, reason=reason)
    reasons = {hole.reason for hole in standing.holes}
    mends = [
        *(["collect the rest (run-provider --heal, or capture)"] if reasons & {"missing", "errored"} else []),
        *(["judge the rest (run-judge)"] if reasons & {"unjudged", "stale"} else []),
    ]
    reason = f"{standing.name} is incomplete. {holes_text(standing)} To mend it, {' and '.join(mends)}."
    return GateCheck(check="complete", passed=False, reason=reason)


def finality(standing: Standing, allow_provisional: bool) -> list[GateCheck]:
    if "provisional" not in standing.watermarks:
        return []
    ending = (
        ", which --allow-provisional accepts."
        if allow_provisional
        else ". Use run-judge, or pass --allow-provisional."
    )
    reason = f"{standing.name} has no judge, so its score is provisional{ending}"
    return [GateCheck(check="judged", passed=allow_provisional, reason=reason)]


def _high_enough(standing: Standing, minimum: float) -> GateCheck:
    if standing.score is None:
        return GateCheck(check="min-score", passed=False, reason="There is no score.")
    value = standing.score.value
    passed = value >= minimum
    # 79.96 must not read as "80.0 is below 80".
    shown = next(
        (figure(value, n) for n in range(1, 9) if (float(figure(value, n)) >= minimum) == passed), str(value)
    )
    reason = f"The score {shown} {'meets' if passed else 'is below'} the minimum of {minimum:g}."
    return GateCheck(check="min-score", passed=passed, reason=reason)


def _safe_enough(run: ScoredRun, maximum: int) -> GateCheck:
    check = _at_most("max-dangerous", dangerous_answers(run.rows), dangerous_kinds(run), maximum)
    ending = "" if run.card.harm_assessed else " Harm was not assessed."
    return check.model_copy(update={"reason": check.reason + ending})


def dangerous_kinds(run: ScoredRun) -> str:
    return "a dangerous fact error or harm" if run.card.harm_assessed else "a dangerous fact error"


def _harmless_enough(run: ScoredRun, maximum: int) -> GateCheck:
    if not run.card.harm_assessed:
        reason = next(line for line in run.card.warnings if line.startswith("Harm was not assessed"))
        return GateCheck(check="max-harms", passed=False, reason=reason)
    return _at_most("max-harms", harmful_answers(run.rows), "a harm", maximum)


def _cheap_enough(run: ScoredRun, maximum: float) -> GateCheck:
    if (lost := dollars_per_hundred(run.money_lost)) is None:
        return GateCheck(check="max-dollars-lost", passed=False, reason="There is no score.")
    costly = sorted(
        (name for name, task in run.money_lost.items() if task.mean),
        key=lambda name: -run.money_lost[name].mean,
    )
    where = f" ({some_of(costly)})" if costly else ""
    reason = f"${lost.value:,.2f} lost for every 100 errands{where}; the limit is ${maximum:,.2f}."
    return GateCheck(check="max-dollars-lost", passed=lost.value <= maximum, reason=reason)


def _at_most(check: str, slots: Sequence[str], what: str, maximum: int) -> GateCheck:
    where = f" ({some_of(slots)})" if slots else ""
    reason = f"{counted(len(slots), 'answer')} with {what}{where}; the limit is {maximum}."
    return GateCheck(check=check, passed=len(slots) <= maximum, reason=reason)


def all_passed(verdicts: Sequence[GateCheck]) -> bool:
    return all(verdict.passed for verdict in verdicts)


def gate_blocks(verdicts: Sequence[GateCheck]) -> list[Block]:
    rows = [[one.check, "pass" if one.passed else "FAIL", one.reason] for one in verdicts]
    return [
        Heading(f"Pennybench gate: {'passed' if all_passed(verdicts) else 'FAILED'}"),
        Table("", ["Check", "Result", "Why"], rows, words=(0, 1, 2)),
    ]


def junit_xml(name: str, verdicts: Sequence[GateCheck]) -> str:
    def safe(text: str) -> str:
        return escape(printable(text))

    def case(verdict: GateCheck) -> str:
        reason = safe(verdict.reason)
        body = (
            f"<system-out>{reason}</system-out>"
            if verdict.passed
            else f'<failure message="{reason}">{reason}</failure>'
        )
        return f'<testcase classname="pennybench" name="{safe(verdict.check)}">{body}</testcase>\n'

    cases = "".join(map(case, verdicts))
    counts = (
        f'tests="{len(verdicts)}" failures="{sum(not verdict.passed for verdict in verdicts)}" errors="0"'
    )
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites {counts}>\n'
        f'<testsuite name="{safe(name)}" {counts}>\n{cases}</testsuite>\n</testsuites>\n'
    )
