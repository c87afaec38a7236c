"""Holds the README's leaderboard to the one that the published runs give. With --write, renews it."""

import sys
from pathlib import Path

from pennybench.document.rendering import to_markdown
from pennybench.pipeline.results import read_results
from pennybench.report.boards import boards_of
from pennybench.report.highlights import score_table
from pennybench.report.scored import ScoredRun
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.tracks.registry import suite_of

ROOT = Path(__file__).resolve().parents[1]
START, END = "<!-- leaderboard -->\n", "<!-- /leaderboard -->"


def as_stored(path):
    """`verify-run` holds the stored results to the evidence, so they need not be computed again."""
    run = RunFolder.open(path)
    results = read_results(run, run.results_folder)
    return ScoredRun(Evidence(run), suite_of(run), results, run.manifest.contender.label)


def main():
    runs = [as_stored(path) for path in sorted(ROOT.glob("artifacts/advice-*"))]
    table = to_markdown([score_table(board, with_lanes=True) for board in boards_of(runs)])
    readme = ROOT / "README.md"
    before, _, rest = readme.read_text("utf-8").partition(START)
    shown, _, after = rest.partition(END)
    if "--write" in sys.argv:
        readme.write_text(before + START + table + END + after, "utf-8", newline="\n")
    elif shown != table:
        sys.exit("The README's leaderboard is not the generated one. Run `make leaderboard`.")


if __name__ == "__main__":
    main()
