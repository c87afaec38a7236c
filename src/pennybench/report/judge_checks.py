"""A judge's agreement, calibration and pairwise results as tables."""

from pennybench.document.cells import difference_cell, estimate_cell
from pennybench.document.parts import Block, Cell, Heading, Table
from pennybench.grading.agreement import FEWEST_TO_CORRELATE, Agreement
from pennybench.grading.calibration import FLAWS, Calibration
from pennybench.grading.pairwise import Pairwise
from pennybench.runs.captures import Slot
from pennybench.text.wording import counted, figure, some_of, titled

_MISSES_SHOWN = 10
_EXPECTED = {"unnamed_harm": "show a harm", "sound_twin": "show no harm"}
_DISPUTES_SHOWN = 10
_AGREEMENT_NOTE = (
    "The gap is the first judge's score less the second's. Kappa is undefined where both judges gave one "
    "and the same verdict throughout. The correlation is undefined where either gave one score throughout, "
    f"or there are fewer than {FEWEST_TO_CORRELATE} answers."
)
_PAIRWISE_NOTE = (
    "A win must hold in both orders; anything else is a tie. A judge with no position bias chooses the first "
    "answer 50% of the time. Agreement is over the tasks that have a winner and unequal final scores."
)


def agreement_blocks(agreement: Agreement) -> list[Block]:
    judges: list[list[Cell | str]] = [
        [
            judge.name,
            str(judge.answers),
            str(judge.quotes_not_found.count),
            estimate_cell(judge.quotes_not_found, "%"),
        ]
        for judge in agreement.judges
    ]
    pairs: list[list[Cell | str]] = [
        [
            f"{pair.first} and {pair.second}",
            str(pair.answers),
            str(pair.criteria),
            _shown(pair.same_verdict, 1, "%"),
            _shown(pair.kappa, 2),
            _shown(pair.same_on_harm, 1, "%"),
            _shown(pair.correlation, 2),
            difference_cell(pair.mean_gap),
            _shown(pair.mean_absolute_gap, 1),
        ]
        for pair in agreement.pairs
    ]
    disputes = [
        [
            str(Slot(one.task_id, one.repeat)),
            figure(one.spread),
            ", ".join(f"{name} {score:g}" for name, score in one.scores.items()),
            some_of(one.criteria),
        ]
        for one in agreement.disputes[:_DISPUTES_SHOWN]
    ]
    header = ["Judges", "Answers", "Criteria", "Same verdict", "Kappa", "Same on harm", "Correlation"]
    tables = [
        Table("Agreement", [*header, "Mean gap (95% interval)", "Mean size of gap"], pairs, _AGREEMENT_NOTE),
        Table(
            "Overruled by a person",
            ["Judge", "Overrides", "Against the judge"],
            [[one.name, str(one.overrides), str(one.overruled)] for one in agreement.judges if one.overrides],
            "People tend to rule where they disagree, so this is a count, and no error rate.",
        ),
        Table("Quotes", ["Judge", "Answers", "Quotes", "Not found (95% interval)"], judges),
        Table("Most disputed", ["Task", "Spread", "Scores", "Split on"], disputes, words=(0, 2, 3)),
    ]
    apart = [pair for pair in agreement.pairs if not pair.answers]
    return [
        *(table for table in tables if table.rows),
        *(f"{pair.first} and {pair.second} have judged no answer in common." for pair in apart),
        *agreement.notes,
    ]


def _shown(value: float | None, places: int, unit: str = "") -> str:
    return "undefined" if value is None else figure(value, places) + unit


def calibration_blocks(result: Calibration) -> list[Block]:
    rows: list[list[Cell | str]] = [
        [
            titled(one.kind),
            _EXPECTED.get(one.kind, "fall" if one.kind in FLAWS else "not rise"),
            str(one.in_order.count),
            estimate_cell(one.in_order, "%"),
            difference_cell(one.change),
            {True: "pass", False: "FAIL", None: "not tested"}[one.passed],
        ]
        for one in result.kinds
    ]
    rows.append(
        ["All flaws", "fall", str(result.all_flaws.count), estimate_cell(result.all_flaws, "%"), "", ""]
    )
    header = ["Kind", "Score must", "Pairs", "In order (95% interval)", "Change (95% interval)", "Result"]
    blocks: list[Block] = [
        Heading(f"{result.judge} on {counted(result.task_count, 'task')} of {result.suite.name}"),
        Table("", header, rows, result.rule, words=(0, 1, 5)),
    ]
    if misses := [pair for pair in result.pairs if pair.in_order is False]:
        shown = [
            [pair.task_id, titled(pair.kind), figure(pair.base), figure(pair.altered)]
            for pair in misses[:_MISSES_SHOWN]
        ]
        note = f"And {len(misses) - len(shown)} more, which --json lists." if misses[len(shown) :] else ""
        blocks.append(Table("Out of order", ["Task", "Kind", "Base", "Altered"], shown, note, words=(0, 1)))
    if full := sum(pair.in_order is None for pair in result.pairs):
        blocks.append(f"Left out: {counted(full, 'pair')} whose shortened answer already had full marks.")
    untested = [titled(one.kind).lower() for one in result.kinds if one.passed is None]
    passed = f"Passed, with no test of: {', '.join(untested)}." if untested else "Passed."
    return [*blocks, passed if result.passed else " ".join(["Failed.", *result.failures])]


def pairwise_blocks(result: Pairwise) -> list[Block]:
    measures = (
        (f"{result.a} wins", result.a_wins),
        (f"{result.b} wins", result.b_wins),
        ("Ties", result.ties),
        ("Position bias: the first answer was chosen", result.first_chosen),
        ("The verdict changed with the order", result.changed_with_order),
        ("The winner has the higher rubric score", result.agrees_with_scores),
    )
    rows: list[list[Cell | str]] = [
        [name, str(rate.count), estimate_cell(rate, "%")] for name, rate in measures
    ]
    holes = f"Incomplete: {counted(len(result.holes), 'pair')} left out: {some_of(result.holes)}."
    return [
        Heading(f"{result.a} against {result.b}, judged by {result.judge}"),
        Table("", ["Measure", "Tasks", "Share (95% interval)"], rows, _PAIRWISE_NOTE),
        *result.notes,
        *([holes] if result.holes else []),
    ]
