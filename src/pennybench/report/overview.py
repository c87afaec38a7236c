"""Who is best, how sure that is, and whether they are safe. Unlike the rankings, it spans lanes."""

from dataclasses import dataclass, replace

from pennybench.base.intervals import Estimate
from pennybench.document.cells import difference_cell, estimate_cell
from pennybench.document.parts import Cell, Sentence, Table
from pennybench.grading.samples import is_clear, paired_difference
from pennybench.report.boards import Board
from pennybench.report.comparability import basis
from pennybench.report.scored import ScoredRun
from pennybench.report.standing import PILOT_BELOW, Standing
from pennybench.text.wording import ABSENT, LANES, figure

_MOST_TIED = 2


@dataclass(frozen=True)
class Place:
    """A ranked run beside the best that was scored in the same way. The best is beside the next."""

    run: ScoredRun
    standing: Standing
    leads: bool
    rival: str
    gap: Estimate | None  # its score less its rival's, paired by task


def places_of(board: Board) -> list[list[Place]]:
    """A list for each way of scoring, with the best run first."""
    entries = [entry for ranking in board.rankings for entry in ranking]
    entries.sort(key=lambda entry: -entry[1].score.value if entry[1].score else 0)
    groups = []
    for way in dict.fromkeys(basis(run) for run, _ in entries):
        alike = [entry for entry in entries if basis(entry[0]) == way]
        best, second = alike[0][0], alike[1][0] if len(alike) > 1 else None
        groups.append(
            [_place(run, standing, second if run is best else best, run is best) for run, standing in alike]
        )
    return groups


def _place(run: ScoredRun, standing: Standing, rival: ScoredRun | None, leads: bool) -> Place:
    gap = paired_difference(rival.headline, run.headline) if rival else None
    return Place(run, standing, leads, rival.name if rival else "", gap)


def weakest_domains(standing: Standing) -> list[str]:
    """A pilot is too small to count, and where many domains tie, none stands out."""
    scores = {
        name: one.value
        for name, one in standing.breakdowns.get("domain", {}).items()
        if one.count >= PILOT_BELOW
    }
    lowest = [name for name, value in scores.items() if value == min(scores.values())]
    return lowest if len(lowest) <= _MOST_TIED and len(lowest) < len(scores) else []


def findings(board: Board) -> dict[str, Sentence]:
    """For each contender, the rest of a sentence that begins with its name."""
    ranked = [(one.standing, _against_rival(one)) for group in places_of(board) for one in group]
    unranked = [(one, f", but has no rank ({', '.join(one.watermarks)})") for _, one in board.unranked]
    return {
        one.name: [
            f"{board.view.achievement.format(figure(one.score.value))}{context}; ",
            *(
                part if isinstance(part, str) else for_run(part, board, one)
                for part in board.view.safety(one.summary)
            ),
            ".",
        ]
        if one.score
        else ["has no score."]
        for one, context in ranked + unranked
    }


def findings_text(board: Board) -> list[str]:
    return [
        f"{name} {''.join(part if isinstance(part, str) else part.text for part in sentence)}"
        for name, sentence in findings(board).items()
    ]


def _against_rival(place: Place) -> str:
    if place.gap is None:
        return ""
    if not is_clear(place.gap):
        return f", and cannot be told apart from {place.rival}"
    return (
        f", a clear {figure(abs(place.gap.value))} points {'ahead of' if place.leads else 'behind'} "
        f"{place.rival}"
    )


def for_run(cell: Cell, board: Board, standing: Standing) -> Cell:
    """The same cell, linking to this run's answers alone."""
    if not cell.filters:
        return cell
    place = [one.name for one in board.standings].index(standing.name)
    return replace(cell, filters={**cell.filters, "run": str(place)})


def gap_tables(board: Board) -> list[Table]:
    domain = board.view.splits["domain"].split(",")[0].lower()
    header = ["Contender", "Lane", board.view.score_name, "Gap (95% interval)", "Real?", f"Weakest {domain}"]
    note = "A gap is paired task by task. It is real if its interval leaves out zero."
    return [
        Table(f"Gaps to {group[0].run.name}", header, [*map(_gap_row, group)], note, words=(0, 1, 4, 5))
        for group in places_of(board)
        if len(group) > 1
    ]


def _gap_row(place: Place) -> list[Cell | str]:
    run, standing = place.run, place.standing
    weakest = [
        f"{run.view.name_of(run.suite, 'domain', name)} "
        f"({figure(standing.breakdowns['domain'][name].value, 0)})"
        for name in weakest_domains(standing)
    ]
    return [
        run.name,
        LANES[standing.lane],
        estimate_cell(standing.score).text,
        ABSENT if place.leads else difference_cell(place.gap),
        ABSENT if place.leads else "yes" if is_clear(place.gap) else "can't tell",
        ", ".join(weakest) or ABSENT,
    ]
