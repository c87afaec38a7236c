"""Results for a notebook."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from pennybench.pipeline.score import load_scored
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import Row

if TYPE_CHECKING:
    import pandas

_RUN_COLUMNS = (
    "run",
    "track",
    "suite",
    "case_hash",
    "policy",
    "judges",
    "provisional",
    "partial",
    "excluded",
)


def load_results(*runs: str | os.PathLike[str]) -> pandas.DataFrame:
    """One row for each scored answer of the given run folders. An answer without a score has no row.

    The scores are computed from the evidence, and nothing is written.
    """
    import pandas

    records = []
    for path in runs:
        run = load_scored(RunFolder.open(Path(path)))
        card = run.card
        excluded = {exclusion.task_id for exclusion in card.exclusions}
        shared = (os.fspath(path), card.suite.track, card.suite.name, card.suite.case_hash, card.policy)
        state = (" ".join(card.judges), card.provisional, bool(card.holes))
        for row in run.rows:
            about = dict(zip(_RUN_COLUMNS, (*shared, *state, row.task_id in excluded), strict=True))
            cost = None if row.cost_usd is None else float(row.cost_usd)
            records.append(about | row.model_dump(mode="json", by_alias=False) | {"cost_usd": cost})
    return (
        pandas.DataFrame(records) if records else pandas.DataFrame(columns=[*_RUN_COLUMNS, *Row.model_fields])
    )
