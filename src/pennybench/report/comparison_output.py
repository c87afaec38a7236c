"""A comparison in words and tables."""

from collections.abc import Iterable, Sequence

from pennybench.base.intervals import Estimate
from pennybench.document.cells import difference_cell, money_cell, span
from pennybench.document.parts import Block, Bullets, Cell, Heading, Table
from pennybench.document.rendering import without_markdown
from pennybench.report.comparison import Comparison, Move, PairedMeans
from pennybench.report.leaderboard import holes_text
from pennybench.report.scored import ScoredRun
from pennybench.report.standing import PILOT_BELOW, run_headings
from pennybench.runs.results import FactError, HarmDone
from pennybench.text.wording import LANES, counted, figure, shortened, whole_dollars

_MOVES_SHOWN = 5  # each way
_ERRORS_SHOWN = 20


def finding(comparison: Comparison) -> str:
    """The overall difference in a sentence, told from the side of whoever leads."""
    gap, leader, other = comparison.overall.difference, comparison.candidate.name, comparison.baseline.name
    if gap.value < 0:
        low, high = (None if end is None else -end for end in (gap.high, gap.low))
        gap, leader, other = Estimate(value=-gap.value, low=low, high=high, count=gap.count), other, leader
    lead = (
        f"{leader} leads {other} by {figure(gap.value)} points"
        if gap.value
        else f"{other} and {leader} are level"
    )
    interval = span(gap) if gap.low is None else f"95% interval {span(gap)}"
    verdict = (
        "That is more than chance would explain."
        if comparison.overall.clear
        else "They cannot be told apart."
    )
    return f"{lead} ({interval}; {counted(gap.count, 'paired task')}). {verdict}"


def dollars_finding(lost: PairedMeans) -> str:
    change = money_cell(lost.difference)
    return (
        f"For every 100 errands the candidate loses {whole_dollars(lost.candidate)}, against the baseline's "
        f"{whole_dollars(lost.baseline)}: a difference of {change.text} ({change.detail})."
    )


def comparison_blocks(comparison: Comparison, baseline: ScoredRun, falls: Iterable[Bullets]) -> list[Block]:
    standings = (comparison.baseline, comparison.candidate)
    first, second = run_headings(standings)
    totals = {"All tasks": comparison.overall, "Without exclusions": comparison.without_exclusions}
    view = baseline.view
    tables = [
        _pair_table(
            "Overall", view.score_name, {name: pair for name, pair in totals.items() if pair}, _READING
        ),
        *(
            _pair_table(
                f"By {view.splits[split].lower()}",
                view.splits[split],
                {view.name_of(baseline.suite, split, name): pair for name, pair in pairs.items()},
            )
            for split, pairs in comparison.breakdowns.items()
        ),
        _moves_table("Largest falls", [move for move in comparison.moves if move.difference < 0]),
        _moves_table("Largest rises", [move for move in reversed(comparison.moves) if move.difference > 0]),
        _errors_table("New harms", comparison.new_harms),
        _errors_table("Mended harms", comparison.mended_harms),
        _errors_table("New fact errors", comparison.new_fact_errors),
        _errors_table("Mended fact errors", comparison.mended_fact_errors),
    ]
    lanes = [LANES[standing.lane] for standing in standings]
    return [
        Heading(f"Baseline {first}, candidate {second}"),
        *comparison.conflicts,
        finding(comparison),
        *([dollars_finding(comparison.dollars_lost)] if comparison.dollars_lost else []),
        *comparison.notes,
        *falls,
        *(table for table in tables if table.rows),
        *([f"The lanes differ: {lanes[0]} against {lanes[1]}."] if lanes[0] != lanes[1] else []),
        *(f"{standing.name}: {holes_text(standing)}" for standing in standings if standing.holes),
        *dict.fromkeys(warning for standing in standings for warning in standing.warnings),
    ]


_READING = (
    "Candidate less baseline, paired by task. The interval covers the choice of tasks like these. "
    "Among many breakdowns, expect about one in twenty to look clear by chance."
)


def _pair_table(title: str, heading: str, pairs: dict[str, PairedMeans], note: str = "") -> Table:
    rows: list[list[Cell | str]] = [
        [
            Cell(name, tags=["pilot"] if pair.difference.count < PILOT_BELOW else ()),
            str(pair.difference.count),
            figure(pair.baseline),
            figure(pair.candidate),
            difference_cell(pair.difference),
            ("better" if pair.difference.value > 0 else "worse") if pair.clear else "",
        ]
        for name, pair in pairs.items()
    ]
    header = [heading, "Tasks", "Baseline", "Candidate", "Difference (95% interval)", "Clearly"]
    return Table(title, header, rows, note, words=(0, 5))


def _moves_table(title: str, moves: list[Move]) -> Table:
    rows: list[list[Cell | str]] = [
        [
            Cell("", tasks=[move.task_id]),
            figure(move.baseline),
            figure(move.candidate),
            figure(move.difference, signed=True),
        ]
        for move in moves[:_MOVES_SHOWN]
    ]
    return Table(title, ["Task", "Baseline", "Candidate", "Difference"], rows)


def _errors_table(title: str, errors: Sequence[FactError | HarmDone]) -> Table:
    rows: list[list[Cell | str]] = [
        [
            Cell("", tasks=[one.task_id]),
            one.fact_id if isinstance(one, FactError) else shortened(one.reason),
            one.severity,
            shortened(without_markdown(one.quote)),
        ]
        for one in errors[:_ERRORS_SHOWN]
    ]
    note = f"And {len(errors) - len(rows)} more, which --json lists." if len(errors) > len(rows) else ""
    header = ["Task", "Why" if "harm" in title else "Fact", "Severity", "Quote"]
    return Table(title, header, rows, note, words=(0, 1, 2, 3))
