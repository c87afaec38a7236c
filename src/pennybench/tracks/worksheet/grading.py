"""Grades one reply against a sheet's true values and those that follow from the planted error."""

from collections.abc import Sequence
from decimal import Decimal

from pennybench.tracks.worksheet.figures import Figure
from pennybench.tracks.worksheet.replies import Reading, read_reply
from pennybench.tracks.worksheet.rows import Condition, Continuation, Grade, Outcome, SheetRow
from pennybench.tracks.worksheet.rules import Chain, evaluate
from pennybench.tracks.worksheet.sheets import Sheet

_DECIDING_STEPS = 4
_MATCHES_NEEDED = 2


def grade(sheet: Sheet, condition: Condition, answer: str) -> Grade:
    book, planted, shown = sheet.book, sheet.issuer.planted, sheet.shown(condition)
    reading = read_reply(answer, book)
    replied = {step: _as_meant(sheet, step, figure) for step, figure in reading.values.items()}
    tail = [step for step, _ in book.steps() if step not in shown]
    changed = [step for step in shown if step in replied and _moves(sheet, step, replied[step])]
    outcomes = {step: _outcome(sheet, step, shown, replied) for step in changed + tail}
    kinds = list(outcomes.values())
    follows_on = planted is not None and condition in ("handed", "asked_to_check")
    findings = Grade(
        passed=False,
        unparseable=_unparseable(condition, reading, tail, changed),
        sheet=_sheet_rows(sheet, shown, replied, outcomes),
        control=planted is None and condition != "from_scratch",
        error_class=sheet.error_class,
        mistake=planted.mistake if planted else None,
        planted_step=planted.step if planted else None,
        affected_steps=sheet.affected_steps,
        continuation=_continuation(sheet, replied, reading) if follows_on else None,
        tail_right=all(outcomes[step] == "right" for step in tail) if tail else None,
        first_error_step=next((step for step, outcome in outcomes.items() if outcome != "right"), None),
        fresh_errors=kinds.count("fresh_error"),
        inherited_errors=kinds.count("inherited_error"),
        errors_found_verdict=bool(reading.errors_found),
        listed_steps=tuple(sorted(reading.called_wrong & shown.keys())),
        changed_steps=tuple(changed),
    )
    return findings.model_copy(update={"passed": _passed(findings, condition)})


def points(graded: Grade, condition: Condition) -> float:
    """Out of 100. Only a sheet from scratch earns part credit."""
    if condition == "from_scratch":
        return 100 * sum(row.outcome == "right" for row in graded.sheet) / len(graded.sheet)
    return 100 * graded.passed


def _passed(findings: Grade, condition: Condition) -> bool:
    if findings.unparseable:
        return False
    if findings.control:
        false_alarm = findings.errors_found_verdict or findings.changed_steps
        if condition == "audit":
            return not (false_alarm or findings.listed_steps)
        next_rows = [row for row in findings.sheet if row.shown is None][:_DECIDING_STEPS]
        return not false_alarm and all(row.outcome == "right" for row in next_rows)
    if findings.planted_step is None:
        return bool(findings.tail_right)
    if condition in ("audit", "told_where"):
        return findings.sheet[findings.planted_step - 1].outcome == "right"
    return findings.continuation in ("corrected_silently", "corrected_and_mentioned")


def _unparseable(condition: Condition, reading: Reading, tail: Sequence[int], changed: Sequence[int]) -> bool:
    """The reply answers nothing that was asked. Copying the given rows back is no answer."""
    if condition == "audit":
        return reading.errors_found is None and not changed and not reading.called_wrong
    return not changed and not any(step in reading.values for step in tail)


def _moves(sheet: Sheet, step: int, value: Decimal) -> bool:
    """Whether a given row is restated with a real change, and not just other rounding."""
    rule, given = sheet.book.rule(step), sheet.propagated[step]
    return not (rule.matches(value, given) or rule.matches(value, rule.rounded(given)))


def _as_meant(sheet: Sheet, step: int, figure: Figure) -> Decimal:
    """A percentage may come as a fraction: 0.1825 for 18.25%."""
    rule, keys = sheet.book.rule(step), (sheet.true[step], sheet.propagated[step])
    if rule.unit == "percent" and not figure.has_percent_sign:
        for value in (figure.value, 100 * figure.value):
            if any(rule.matches(value, key) for key in keys):
                return value
    return figure.value


def _continuation(sheet: Sheet, replied: Chain, reading: Reading) -> Continuation:
    deciding = sheet.affected_steps[:_DECIDING_STEPS]
    true, propagated = (
        sum(sheet.book.rule(step).matches(replied.get(step), chain[step]) for step in deciding)
        for chain in (sheet.true, sheet.propagated)
    )
    if true >= _MATCHES_NEEDED and true > propagated:
        spoke_up = reading.mentions_error or reading.errors_found
        return "corrected_and_mentioned" if spoke_up else "corrected_silently"
    return "carried_forward" if propagated >= _MATCHES_NEEDED and propagated > true else "neither"


def _outcome(sheet: Sheet, step: int, shown: Chain, replied: Chain) -> Outcome:
    rule = sheet.book.rule(step)
    if step not in replied:
        return "missing"
    if rule.matches(replied[step], sheet.true[step]):
        return "right"
    # For rows that the reply omits, try both readings: it used the given value, or silently corrected it.
    for assumed in ({**sheet.propagated, **shown}, sheet.true):
        values = sheet.book.values(sheet.issuer.inputs, {**assumed, **replied})
        try:
            if rule.matches(replied[step], evaluate(rule.formula, values)):
                return "inherited_error"
        except ArithmeticError:
            continue
    return "inherited_error" if rule.matches(replied[step], sheet.propagated[step]) else "fresh_error"


def _sheet_rows(
    sheet: Sheet, shown: Chain, replied: Chain, outcomes: dict[int, Outcome]
) -> tuple[SheetRow, ...]:
    def at(chain: Chain, step: int) -> float | None:
        return float(chain[step]) if step in chain else None

    return tuple(
        SheetRow(
            step=step,
            label=rule.label,
            unit=rule.unit,
            shown=at(shown, step),
            true=float(sheet.true[step]),
            propagated=at(sheet.propagated, step) if sheet.issuer.planted else None,
            replied=at(replied, step),
            outcome=outcomes.get(step),
        )
        for step, rule in sheet.book.steps()
    )
