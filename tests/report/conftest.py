from pathlib import Path

import pytest
from support.scored_runs import DANGEROUS, TASKS, advice_run

from pennybench.tracks.advice.treasurybench.importing import import_run

SHARED = Path(__file__).parents[2].parent / "shared" / "treasurybench"


@pytest.fixture(scope="session")
def runs(tmp_path_factory):
    """Read-only. `best` scores 100, `close` 97.5, `weak` 60 (all tasks alike), `risky` 95 (one cap)."""
    root = tmp_path_factory.mktemp("runs")
    advice_run(root / "best")
    advice_run(root / "close", missed={"t01": "merchant"})
    advice_run(root / "weak", missed=dict.fromkeys(TASKS, "total"))
    advice_run(root / "risky", answers={"t12": DANGEROUS})
    advice_run(root / "partial", answers={"t03": None})
    advice_run(root / "unjudged", judge=None)
    return root


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """TreasuryBench's two runs: chatgpt, then treasury."""
    if not SHARED.is_dir():
        pytest.skip("TreasuryBench's published runs are not beside the checkout")
    root = tmp_path_factory.mktemp("published")
    return [import_run(source, root / source.name).path for source in sorted(SHARED.glob("*-full-*"))]
