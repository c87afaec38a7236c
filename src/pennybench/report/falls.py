"""Why a task fell, or fails: what it lost, and the words of the answers that bear on it."""

import re
from collections.abc import Iterator, Sequence

from pennybench.document.parts import Account, Bullets, Item
from pennybench.report.scored import ScoredRun
from pennybench.runs.results import Row
from pennybench.text.passages import split_passages
from pennybench.text.wording import figure, shortened

_TERM = re.compile(r"[^\W\d_]{4,}|\d[\d,.]*\d")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?=/|$)")
_SEARCHED = 20_000  # characters of an answer
_QUOTED = 200


def fall_of(task_id: str, baseline: ScoredRun, candidate: ScoredRun) -> Bullets:
    """With repeats, it sets the baseline's best answer beside the candidate's worst."""
    before, after = (_rows(run, task_id) for run in (baseline, candidate))
    old, new = before[-1], after[0]
    was, said, now, says = (
        baseline.account(old),
        baseline.answer(old),
        candidate.account(new),
        candidate.answer(new),
    )
    points = []
    for heading, earlier, item in _lost(was, now):
        ours = item.quote or _nearest(says, f"{earlier.quote if earlier else ''} {item.title}")
        theirs = (earlier and earlier.quote) or _nearest(said, f"{item.quote} {item.title}")
        change = f"{earlier.points} to {item.points}" if earlier else item.points
        points.append(f"{_line(heading, item, change)} Before: {_quoted(theirs)} Now: {_quoted(ours)}")
    means = (figure(sum(row.final_score for row in rows) / len(rows)) for rows in (before, after))
    unexplained = [
        f"Before: {'; '.join(was.steps)}. {_quoted(said)}",
        f"Now: {'; '.join(now.steps)}. {_quoted(says)}",
    ]
    return Bullets(f"{task_id}: {' to '.join(means)}", points or unexplained)


def shortfall_of(task_id: str, run: ScoredRun) -> Bullets:
    if not (rows := _rows(run, task_id)):
        return Bullets(
            f"{task_id}: no score",
            [f"{hole.reason} {hole.detail}" for hole in run.card.holes if hole.task_id == task_id],
        )
    account, answer = run.account(rows[0]), run.answer(rows[0])
    points = [
        f"{_line(heading, item, item.points)} It said: {_quoted(item.quote or _nearest(answer, item.title))}"
        for heading, _, item in _lost(Account(()), account)
    ]
    return Bullets(
        f"{task_id}: {rows[0].final_score:g}", points or [f"{'; '.join(account.steps)}. {_quoted(answer)}"]
    )


def _rows(run: ScoredRun, task_id: str) -> Sequence[Row]:
    """The worst first, and of two that score alike, the more dangerous."""
    rows = (row for row in run.rows if row.task_id == task_id)
    return sorted(rows, key=lambda row: (row.worst_error() != "dangerous", row.final_score))


def _lost(was: Account, now: Account) -> Iterator[tuple[str, Item | None, Item]]:
    for heading, items in now.items.items():
        earlier = {item.id or item.title: item for item in was.items.get(heading, ())}
        for item in (item for item in items if item.points and item.tone in ("bad", "partial")):
            old = earlier.get(item.id or item.title)
            if old is None or _worth(item) < _worth(old):
                yield heading, old, item


def _worth(item: Item) -> tuple[bool, float]:
    number = _NUMBER.match(item.points)
    return item.tone != "bad", float(number[0]) if number else 0


def _line(heading: str, item: Item, points: str) -> str:
    detail = f" {shortened(item.detail, _QUOTED).rstrip('.')}." if item.detail else ""
    about = ", ".join(filter(None, (item.id, points)))
    return f"{heading} ({about}): {shortened(item.title, _QUOTED).rstrip('.')}.{detail}"


def _nearest(answer: str, about: str) -> str:
    """The sentence that shares most words with `about`, or else the first."""
    terms = set(_TERM.findall(about.casefold()))
    sentences = [passage.text for passage in split_passages(answer[:_SEARCHED])]
    return max(
        sentences, key=lambda text: len(terms.intersection(_TERM.findall(text.casefold()))), default=""
    )


def _quoted(text: str) -> str:
    return f'"{shortened(text, _QUOTED)}"' if text.strip() else "(nothing)"
