"""The task browser's content: each task, with every run's answer to it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from markupsafe import Markup

from pennybench.document.parts import Account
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
    def tags(self) -> list[str]:
        tags = {tag for answer in self.answers for tag in answer.account.tags}
        tags |= {titled(answer.row.flag) for answer in self.answers if answer.row.flag}
        return sorted(tags) + ["No score"] * bool(self.holes) + ["Excluded"] * bool(self.exclusion)

    @property
    def faults(self) -> list[str]:
        return [fault for answer in self.answers for fault in answer.account.faults]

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
    rule: str
    domain: str
    household: str
    columns: list[Column]


def task_entries(runs: Sequence[ScoredRun]) -> list[TaskEntry]:
    """Tasks that no run has a score for are left out; the notes name them."""
    columns = [_columns(run) for run in runs]
    fullest_first = sorted(runs, key=lambda run: len(run.card.holes))
    view, nothing = runs[0].view, Column((), (), "")
    entries = []
    for task_id, (row, suite) in {
        row.task_id: (row, run.suite) for run in fullest_first for row in run.rows
    }.items():
        text = view.task_text(suite, task_id)
        title, _, rest = (text, "", "") if view.answers_in_markdown else text.partition("\n")
        household = view.name_of(suite, "household", row.persona_id) if row.persona_id else ""
        rule, parts = view.rule_of(suite, task_id), [one.get(task_id, nothing) for one in columns]
        entries.append(TaskEntry(task_id, title, rest, rule, titled(row.domain), household, parts))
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
