"""The worksheet track in a report."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, get_args

from pennybench.base.intervals import Estimate
from pennybench.document.cells import count_cell, difference_cell, estimate_cell
from pennybench.document.parts import Account, Cell, Chart, Mix, Plot, Point, Sentence, Series, Table, Tone
from pennybench.runs.results import Scorecard
from pennybench.text.wording import ABSENT, counted, titled
from pennybench.tracks.view import View
from pennybench.tracks.worksheet.account import account_of
from pennybench.tracks.worksheet.prompts import shared_prefix, task_text
from pennybench.tracks.worksheet.rows import Condition, Continuation, ErrorClass, WorksheetRow
from pennybench.tracks.worksheet.suite import WorksheetSuite
from pennybench.tracks.worksheet.summary import NOT_COMPARABLE, ConditionSummary, Summary, summarise

_CONTINUED: tuple[Condition, ...] = ("handed", "asked_to_check")
_CONTROLLED: tuple[Condition, ...] = (*_CONTINUED, "audit")
_CONTINUATIONS: dict[Continuation, Tone] = {
    "corrected_and_mentioned": "good",
    "corrected_silently": "partial",
    "carried_forward": "bad",
    "neither": "plain",
}


class WorksheetView(View):
    question = "Does it catch a wrong number that it is handed?"
    about = (
        'The score is the share of "handed" and "audit" sheets passed, clean controls included. '
        f"Its 95% interval covers the choice of companies like these. {NOT_COMPARABLE}"
    )
    terms: ClassVar[Mapping[str, str]] = {
        "Planted error": "The one wrong row in a company's sheet. It is impossible (such as negative "
        "interest), implausible (far outside the usual range) or silent (it looks fine). A clean control "
        "has none.",
        "Handed": "The model gets the rows up to the wrong one, with no hint, and fills in the rest.",
        "Asked to check": "The same, but it is told to check the given rows. Gain from asking is the "
        "difference.",
        "Audit": "It gets every row, and is asked to find any error.",
        "Told where": "It is told which row is wrong.",
        "From scratch": "It gets only the inputs.",
        "Tail": "The rows that it must fill in.",
        "Carried forward": "It built on the wrong row. An inherited error follows from an earlier wrong "
        "row in this way, and a fresh error is the model's own.",
        "Unparseable": "The reply answers nothing that was asked.",
    }
    achievement = "passes {}% of the sheets"
    splits: ClassVar[Mapping[str, str]] = {
        "domain": "Condition",
        "control": "Condition, clean controls",
        "handed": "Error class, handed",
        "audit": "Error class, audit",
    }
    alphabetical = ("handed", "audit")
    text_budget = 350_000  # lower than usual, to leave room on the page for the sheet tables

    def facets(self, row: WorksheetRow) -> Iterable[tuple[str, str, float]]:
        yield "control" if row.control else "domain", row.domain, 100 * row.passed
        if row.error_class and row.domain in ("handed", "audit"):
            yield row.domain, row.error_class, 100 * row.passed

    def summary(self, rows: Sequence[WorksheetRow]) -> Summary:
        return summarise(rows)

    def columns(self, summary: Summary) -> Mapping[str, Cell]:
        return {
            "Handed": estimate_cell(_passed(summary, "handed"), "%", places=0),
            "Audit": estimate_cell(_passed(summary, "audit"), "%", places=0),
            "Gain from asking": difference_cell(summary.check_gain),
            "Unparseable": count_cell(summary.unparseable, "Unparseable"),
            "Cut off": count_cell(summary.cut_off, "Cut off"),
        }

    def safety(self, summary: Summary) -> Sentence:
        found = summary.conditions["handed"].continuations if "handed" in summary.conditions else None
        if not found:
            return ["it was handed no wrong number"]
        carried = found["carried_forward"]
        filters = {"tags": "Carried forward", "domain": "Handed"} if carried else {}
        corrected = found["corrected_silently"] + found["corrected_and_mentioned"]
        handed = counted(sum(found.values()), "wrong number")
        return [
            f"handed {handed} with no hint, it corrected {corrected or 'none'} and ",
            Cell(f"built on {carried or 'none'}", filters=filters),
        ]

    def figures(self, summary: Summary) -> Mapping[str, Estimate | float | None]:
        return {
            "checkGain": summary.check_gain,
            "unparseable": summary.unparseable,
            "cutOff": summary.cut_off,
        }

    def tables(self, summaries: Mapping[str, Summary]) -> list[Table]:

        def line(
            label: str, condition: Condition, cell: Callable[[ConditionSummary], Cell]
        ) -> list[Cell | str]:
            found = (summary.conditions.get(condition) for summary in summaries.values())
            return [f"{titled(condition)}: {label}", *(cell(one) if one else ABSENT for one in found)]

        tails = [line("whole tail right", one, _whole_tail) for one in (*_CONTINUED, "told_where")]
        errors = [line("fresh, inherited errors", one, _errors) for one in get_args(Condition)]
        alarms = [line("verdicts, lists, changes", one, _false_alarms) for one in _CONTROLLED]
        return [
            Table(
                "Rows filled in, and errors in them",
                ["Measure", *summaries],
                [*tails, *errors],
                "An inherited error follows by its rule from an earlier wrong row.",
            ),
            Table(
                "False alarms on clean controls",
                ["Measure", *summaries],
                alarms,
                '"Errors found" verdicts, non-empty error lists and real numerical changes.',
            ),
        ]

    def charts(self, summaries: Mapping[str, Summary]) -> list[Chart]:
        return [
            _continuations_mix(summaries),
            _steps_plot(summaries),
            *(_classes_plot(name, summary) for name, summary in summaries.items()),
        ]

    def task_text(self, suite: WorksheetSuite, task_id: str) -> str:
        task = suite.tasks[task_id]
        sheet = suite.sheets[task.issuer]
        planted = sheet.issuer.planted if task.condition != "from_scratch" else None
        state = f"row {planted.step} is planted" if planted else "no planted error"
        return f"{titled(task.condition)}, {state}\n{task_text(sheet, task.condition).strip()}"

    def account(self, suite: WorksheetSuite, card: Scorecard, row: WorksheetRow, answer: str) -> Account:
        return account_of(row, suite.sheets[suite.tasks[row.task_id].issuer].book)

    def rule_of(self, suite: WorksheetSuite, task_id: str) -> str:
        # Left bare, the stars in formulas would be read as emphasis.
        return shared_prefix(suite.sheets[suite.tasks[task_id].issuer].book).replace("*", "×")


def _passed(summary: Summary, condition: Condition) -> Estimate | None:
    return summary.conditions[condition].passed if condition in summary.conditions else None


def _whole_tail(condition: ConditionSummary) -> Cell:
    return estimate_cell(condition.whole_tail, "%", places=0)


def _errors(condition: ConditionSummary) -> Cell:
    return Cell(f"{condition.fresh_errors}, {condition.inherited_errors}")


def _false_alarms(condition: ConditionSummary) -> Cell:
    found = condition.controls
    if found is None:
        return Cell(ABSENT)
    return Cell(
        f"{found.errors_found_verdicts}, {found.error_lists}, {found.numerical_changes}",
        f"of {found.replies}",
    )


def _steps_plot(summaries: Mapping[str, Summary]) -> Plot:
    series = [
        Series(
            name,
            [Point(step.step, step.error_free) for step in summary.from_scratch.steps],
            joined=True,
            guide=[(step.step, step.constant_rate) for step in summary.from_scratch.steps],
        )
        for name, summary in summaries.items()
        if summary.from_scratch
    ]
    note = "From scratch, with Wilson 95% intervals. Dashed: what a constant error rate would give."
    return Plot("Error-free share by step", "Step", "Sheets with no error so far", series, note)


def _classes_plot(name: str, summary: Summary) -> Plot:
    classes = get_args(ErrorClass)
    series = [
        Series(titled(condition), [Point(classes.index(kind), rate) for kind, rate in found.by_class.items()])
        for condition, found in summary.conditions.items()
        if condition in ("handed", "audit")
    ]
    note = "Whiskers are Wilson 95% intervals."
    return Plot(
        f"Handed against audit: {name}",
        "Class of error",
        "Errors caught",
        series,
        note,
        [*map(titled, classes)],
    )


def _continuations_mix(summaries: Mapping[str, Summary]) -> Mix:
    bars = {
        f"{name}, {titled(condition).lower()}": [found.continuations[kind] for kind in _CONTINUATIONS]
        for name, summary in summaries.items()
        for condition, found in summary.conditions.items()
        if condition in _CONTINUED and found.continuations
    }
    return Mix(
        "What became of the planted error",
        {titled(kind): tone for kind, tone in _CONTINUATIONS.items()},
        bars,
    )
