"""A run as flat records, one for each scored answer."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pennybench.report.scored import ScoredRun

RUN_COLUMNS = ("run", "track", "suite", "case_hash", "policy", "judges", "provisional", "partial", "excluded")
TEXT_COLUMNS = ("question", "answer")


def answer_records(run: ScoredRun, name: str, with_text: bool) -> Iterator[dict[str, Any]]:
    """In a conversation, `answer` holds every reply."""
    card = run.card
    excluded = {exclusion.task_id for exclusion in card.exclusions}
    shared = (name, card.suite.track, card.suite.name, card.suite.case_hash, card.policy)
    state = (" ".join(card.judges), card.provisional, bool(card.holes))
    for row in run.rows:
        about = dict(zip(RUN_COLUMNS, (*shared, *state, row.task_id in excluded), strict=True))
        cost = None if row.cost_usd is None else float(row.cost_usd)
        record = about | row.model_dump(mode="json", by_alias=False) | {"cost_usd": cost}
        if with_text:
            record |= {"question": run.question(row), "answer": run.answer(row)}
        yield record


def json_lines(records: Iterable[Mapping[str, Any]]) -> str:
    """ASCII, since some readers break a line at U+2028."""
    return "".join(json.dumps(record) + "\n" for record in records)
