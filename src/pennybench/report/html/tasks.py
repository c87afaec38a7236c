"""The task browser's content: each task, with every run's answer to it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from markupsafe import Markup

from pennybench.document.parts import Account
from pennybench.report.boards import Board
from pennybench.report.conversation import Step, steps_of, usage_line
from pennybench.report.html.answers import answer_html
from pennybench.report.scored import ScoredRun
from pennybench.runs.captures import Hole
from pennybench.runs.results import Row
from pennybench.text.wording import titled

_LEAST_ROOM, _MOST_ROOM = 500, 30_000  # characters
_RESULT_ROOM = 700


@dataclass(frozen=True)
class Answer:
    row: Row
    body: Markup
    reasoning: str
    account: Account
    earlier: Sequence[tuple[Step, Markup | str]]  # each step before the final answer, with its text
    usage: str


@dataclass(frozen=True)
class Column:
    """One run's part in one task."""

    answers: Sequence[Answer]
    holes: Sequence[Hole]
    exclusion: str

    @property
    def score(self) -> float | None:
        return fmean(answer.row.final_score for answer in self.answers) if self.answers else None

    @property
    def has_fault(self) -> bool:
        return any(
            item.beside for one in self.answers for items in one.account.items.values() for item in items
        )


@dataclass(frozen=True)
class TaskEntry:
    id: str
    title: str
    text: str  # the rest of the task, where it has more than its title
    domain: str
    household: str
    columns: Sequence[Column]

    @property
    def scores(self) -> list[float]:
        return [column.score for column in self.columns if column.score is not None]

    @property
    def tags(self) -> list[str]:
        answers = [answer for column in self.columns for answer in column.answers]
        tags = {tag for answer in answers for tag in answer.account.tags}
        tags |= {titled(answer.row.flag) for answer in answers if answer.row.flag}
        tags |= {"No score" for column in self.columns if column.holes}
        tags |= {"Excluded" for column in self.columns if column.exclusion}
        return sorted(tags)


def task_entries(board: Board) -> list[TaskEntry]:
    """Tasks that no run has a score for are left out; the notes name them."""
    columns = [_columns(run) for run in board.runs]
    fullest_first = sorted(board.runs, key=lambda run: len(run.card.holes))
    first, view = fullest_first[0], board.view
    entries = []
    for task_id, row in {row.task_id: row for run in fullest_first for row in run.rows}.items():
        text = view.task_text(first.suite, task_id)
        title, _, rest = (text, "", "") if view.answers_in_markdown else text.partition("\n")
        household = view.name_of(first.suite, "household", row.persona_id) if row.persona_id else ""
        entries.append(
            TaskEntry(task_id, title, rest, titled(row.domain), household, [one[task_id] for one in columns])
        )
    return entries


def _room(run: ScoredRun) -> int:
    """How long one text may be, so that all of them fit the run's share of the file."""
    lengths = sorted(
        len(text or "") for one in run.evidence.captures.values() for text in (*one.responses, one.reasoning)
    )
    left = run.view.text_budget * run.card.repeats
    for place, length in enumerate(lengths):
        share = left // (len(lengths) - place)
        if length > share:
            return min(max(share, _LEAST_ROOM), _MOST_ROOM)
        left -= length
    return _MOST_ROOM


def _columns(run: ScoredRun) -> dict[str, Column]:
    room = _room(run)
    answers, holes = defaultdict(list), defaultdict(list)
    for row in run.rows:
        answers[row.task_id].append(_answer(run, row, room))
    for hole in run.card.holes:
        holes[hole.task_id].append(hole)
    reasons = {exclusion.task_id: exclusion.reason for exclusion in run.card.exclusions}
    return {task: Column(answers[task], holes[task], reasons.get(task, "")) for task in (*answers, *holes)}


def _answer(run: ScoredRun, row: Row, room: int) -> Answer:
    capture, account = run.evidence.captures.get(row.slot), run.account(row)
    response = _within(capture.response if capture else "", room)
    if run.view.answers_in_markdown:
        body = answer_html(response, account.marks)
    else:
        body = Markup("<pre>{}</pre>").format(response)
    earlier = [
        (
            step,
            answer_html(_within(step.text, room), account.marks)
            if step.role == "assistant"
            else _within(step.text, _RESULT_ROOM if step.role == "tool" else room),
        )
        for step in steps_of(run.conversation(row))
    ]
    return Answer(
        row, body, _within((capture and capture.reasoning) or "", room), account, earlier, usage_line(row)
    )


def _within(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    gap = f"[{len(text) - limit:,} characters are left out here. `pennybench explain --json` has them all.]"
    return f"{text[: limit // 2]}\n\n{gap}\n\n{text[-(limit // 2) :]}"
