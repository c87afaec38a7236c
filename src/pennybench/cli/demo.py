"""`demo`."""

import io
import shutil
from contextlib import redirect_stderr
from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.base.files import bundled, write_output
from pennybench.cli.keyless import keyless_run
from pennybench.cli.options import FOLDER, chosen_suite, echo, say
from pennybench.pipeline.results import score_and_store
from pennybench.pipeline.score import load_scored
from pennybench.providers.connection import ProviderName
from pennybench.report.boards import boards_of
from pennybench.report.highlights import highlights
from pennybench.report.html.page import report_html
from pennybench.report.scored import ScoredRun
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite

_MARK = ".pennybench-demo"
# The runs in artifacts/ that the wheel holds too: see pyproject.toml.
_PUBLISHED = (
    "advice-blind",
    "advice-blind-again",
    "advice-tools",
    "advice-last-60-days",
    "advice-no-profile",
    "advice-80-words",
    "advice-no-data",
    "errands-blind",
    "errands-four-steps",
)


@click.command()
@click.option(
    "--out", type=FOLDER, default="runs/demo", help="Where to write. An earlier demo there is replaced."
)
def demo(out: Path) -> None:
    """Rescore the published runs and run the keyless baselines, with no key and no network.

    It prints the scores, one harmful answer, one errand that went wrong, and the path of a report. The
    folders `rules` and `fixture` hold two unjudged advice runs to try other commands on.
    """
    _clear(out)
    say("Rescoring one model's published answers, under real products' handicaps...\n")
    advice = chosen_suite("advice", None, None)
    _baseline(out / "rules", advice, "rules")
    _baseline(out / "fixture", advice, "fixture")
    runs = [
        *(_rescored(name, out) for name in _PUBLISHED),
        _baseline(out / "errands-rules", chosen_suite("errands", None, None), "rules"),
    ]
    boards = boards_of(runs)
    write_output(out / "report.html", report_html(boards))
    echo(f"{highlights(boards)}\n\nReport, with every answer: {out / 'report.html'}")


def _baseline(folder: Path, suite: Suite, provider: ProviderName) -> ScoredRun:
    with redirect_stderr(io.StringIO()):  # its progress would push the results off the screen
        run = keyless_run(folder, suite, provider)
    return score_and_store(run, suite=suite).run


def _rescored(name: str, out: Path) -> ScoredRun:
    copy = out / f"published-{name}"
    shutil.copytree(
        bundled("artifacts") / name, copy, ignore=shutil.ignore_patterns("results", "judge-calibration")
    )
    return load_scored(RunFolder.open(copy))


def _clear(out: Path) -> None:
    """Only what an earlier demo wrote, and nobody has added a judge to, is ever removed."""
    made = out / _MARK
    if out.exists() and any(out.iterdir()) and not made.is_file():
        raise InputError(f"{out}: holds files that the demo did not write. Choose another --out.")
    earlier = [out / "rules", out / "fixture", out / "errands-rules"]
    earlier += [out / f"published-{name}" for name in _PUBLISHED]
    for folder in earlier:
        source = bundled("artifacts") / folder.name.removeprefix("published-")
        if {path.name for path in folder.glob("judgments/*")} - {p.name for p in source.glob("judgments/*")}:
            raise InputError(f"{folder}: holds judgments of yours. Move it, or choose another --out.")
    for folder in earlier:
        shutil.rmtree(folder, ignore_errors=True)
    out.mkdir(parents=True, exist_ok=True)
    made.touch()
