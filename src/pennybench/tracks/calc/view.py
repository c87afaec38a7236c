"""The calc track in a report."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from pennybench.base.intervals import Estimate, wilson
from pennybench.document.cells import count_cell, estimate_cell
from pennybench.document.parts import Account, Cell, Chart, Mix, Plot, Point, Sentence, Series, Table, Tone
from pennybench.runs.results import Scorecard
from pennybench.text.wording import ABSENT, counted, shortened, titled
from pennybench.tracks.calc.cases import CalcCase
from pennybench.tracks.calc.grading import CalcRow, KeyResult
from pennybench.tracks.calc.suite import CalcSuite
from pennybench.tracks.calc.summary import DIAGNOSIS_LABELS, CalcSummary, summarise
from pennybench.tracks.view import View

_TONES: dict[str, Tone] = {"last_digit_drift": "partial", "approximation": "partial", "unparseable": "plain"}


class CalcView(View):
    question = "Given the whole rule, can it do the sum?"
    about = "A 95% interval covers the choice of cases like these. The cases are Pennybench's own."
    terms: ClassVar[Mapping[str, str]] = {
        "Specification": "The whole rule of a calculation, which the prompt gives with one case's inputs.",
        "Practical": "Every output is within 1% of the right value, or within 1 if that is wider.",
        "Strict": "Every output is within one part in a billion.",
        "Last-digit drift": "A miss of strict that is within one part in a million.",
        "Approximation": "A larger miss that still passes practical.",
        "Sentinel": 'A value that the rule gives for a special case, such as 9999 for "never".',
        "Unparseable": "The reply holds no JSON object of outputs.",
        "Cut off": "The reply reached its output limit.",
    }
    achievement = "gets {}% of the cases right to within 1%"
    splits: ClassVar[Mapping[str, str]] = {
        "domain": "Specification, practical",
        "strict": "Specification, strict",
    }
    score_name = "Practical"

    def facets(self, row: CalcRow) -> Iterable[tuple[str, str, float]]:
        return ("domain", row.domain, row.final_score), ("strict", row.domain, 100 * row.strict)

    def summary(self, rows: Sequence[CalcRow]) -> CalcSummary:
        return summarise(rows)

    def tiebreak(self, summary: CalcSummary) -> float:
        return summary.strict.value

    def is_outdated(self, card: Scorecard) -> bool:
        return any(warning.startswith("Stale:") for warning in card.warnings)

    def columns(self, summary: CalcSummary) -> Mapping[str, Cell]:
        digits = summary.median_correct_digits
        return {
            "Strict": estimate_cell(summary.strict),
            "Unparseable": count_cell(summary.unparseable, "Unparseable"),
            "Cut off": count_cell(summary.cut_off, "Cut off"),
            "Median correct digits": Cell(ABSENT if digits is None else f"{digits:g}"),
        }

    def safety(self, summary: CalcSummary) -> Sentence:
        wrong = summary.diagnoses["wrong_computation"]
        text = f"{wrong or 'none'} of its {counted(summary.answers, 'answer')}"
        return ["the computation is wrong in ", count_cell(wrong, "Wrong computation", text)]

    def figures(self, summary: CalcSummary) -> Mapping[str, Estimate | float | None]:
        return {"strict": summary.strict, "unparseable": summary.unparseable, "cutOff": summary.cut_off}

    def tables(self, summaries: Mapping[str, CalcSummary]) -> list[Table]:
        rows = [
            [titled(label), *(str(summary.diagnoses[diagnosis]) for summary in summaries.values())]
            for diagnosis, label in DIAGNOSIS_LABELS.items()
        ]
        return [Table("Answers that miss strict", ["Diagnosis", *summaries], rows)]

    def charts(self, summaries: Mapping[str, CalcSummary]) -> list[Chart]:
        kinds: dict[str, Tone] = {"Strict pass": "good"}
        kinds |= {titled(label): _TONES.get(name, "bad") for name, label in DIAGNOSIS_LABELS.items()}
        mix = {
            name: (
                one.answers - sum(one.diagnoses.values()),
                *(one.diagnoses[kind] for kind in DIAGNOSIS_LABELS),
            )
            for name, one in summaries.items()
        }
        return [
            Mix("What kind of miss", kinds, mix, "Every answer, by its diagnosis."),
            Plot(
                "Correct significant digits",
                "Correct digits, at least",
                "Share of parsed answers",
                [
                    _digits_series(name, one.correct_digits)
                    for name, one in summaries.items()
                    if any(one.correct_digits)
                ],
                "Each answer counts by its worst output. Whiskers are Wilson 95% intervals.",
            ),
        ]

    def task_text(self, suite: CalcSuite, task_id: str) -> str:
        case = _case(suite, task_id)
        inputs = "\n".join(f"{key}: {value}" for key, value in case.inputs.items())
        return f"{titled(case.spec)}, {case.kind.replace('-', ' ')}\n{inputs}"

    def rule_of(self, suite: CalcSuite, task_id: str) -> str:
        return suite.specs[_case(suite, task_id).spec].text

    def account(self, suite: CalcSuite, card: Scorecard, row: CalcRow, answer: str) -> Account:
        diagnosis = [DIAGNOSIS_LABELS[row.diagnosis]] if row.diagnosis else []
        outputs = Table(
            "Outputs",
            ["Output", "Expected", "Got", "Difference", "Digits", "Passes"],
            [_output_row(output) for output in row.outputs],
            words=(0, 5),
            marked={
                place: "partial" if output.practical else "bad"
                for place, output in enumerate(row.outputs)
                if not output.strict
            },
        )
        steps = [
            f"Strict: {sum(output.strict for output in row.outputs)} of {len(row.outputs)} outputs pass",
            f"Practical: {sum(one.practical for one in row.outputs)} of {len(row.outputs)}; all must pass",
            *_what_is_absent(row),
            *(f"Diagnosis: {label}" for label in diagnosis),
            f"Final: {row.final_score:g}",
        ]
        faults = [
            f"{one.key}: said {_spelled(one.got)}, right {_spelled(one.expected)}"
            for one in row.outputs
            if not one.practical and one.got is not None
        ]
        return Account(steps, tables=[outputs], tags=[titled(label) for label in diagnosis], faults=faults)


def _case(suite: CalcSuite, task_id: str) -> CalcCase:
    return next(case for case in suite.stored.cases if case.task_id == task_id)


def _what_is_absent(row: CalcRow) -> list[str]:
    if row.diagnosis == "unparseable":
        return ["The reply has no whole JSON object, or its last one only copies the inputs"]
    absent = ", ".join(output.key for output in row.outputs if output.got is None)
    return [f"Absent from its last whole JSON object: {absent}"] if absent else []


def _digits_series(name: str, histogram: Sequence[int]) -> Series:
    points = [
        Point(digits, wilson(sum(histogram[digits:]), sum(histogram))) for digits in range(1, len(histogram))
    ]
    return Series(name, points, joined=True)


def _spelled(value: bool | float | str | None) -> str:
    if value is None or isinstance(value, str):
        return shortened(value or ABSENT, 40)
    return json.dumps(value).removesuffix(".0")


def _output_row(output: KeyResult) -> list[str]:
    return [
        output.key,
        _spelled(output.expected),
        _spelled(output.got),
        ABSENT if output.difference is None else f"{output.difference:.6g}",
        _spelled(output.correct_digits),
        "strict" if output.strict else "practical" if output.practical else "neither",
    ]
