"""Results for a notebook."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from pennybench.pipeline.score import load_scored
from pennybench.report.records import RUN_COLUMNS, TEXT_COLUMNS, answer_records
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import Row

if TYPE_CHECKING:
    import pandas


def load_results(*runs: str | os.PathLike[str], with_text: bool = False) -> pandas.DataFrame:
    """One row for each scored answer of the given run folders. An answer without a score has no row.

    The scores are computed from the evidence, and nothing is written. `with_text` adds the columns
    `question` and `answer`.
    """
    import pandas

    records = [
        record
        for path in runs
        for record in answer_records(load_scored(RunFolder.open(Path(path))), os.fspath(path), with_text)
    ]
    columns = [*RUN_COLUMNS, *Row.model_fields, *TEXT_COLUMNS * with_text]
    return pandas.DataFrame(records) if records else pandas.DataFrame(columns=columns)
