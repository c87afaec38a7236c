"""A mended scorer must never look like tampering, and tampering never like a mended scorer."""

import json

from support.commands import pennybench
from support.released import RELEASED, released_run

from pennybench.base.records import content_hash
from pennybench.pipeline.results import results_to_store
from pennybench.pipeline.score import load_scored
from pennybench.runs.folder import RunFolder
from pennybench.runs.results import SCORER_VERSION


def test_results_change_only_with_the_scorer_version():
    """If this fails after a release, raise SCORER_VERSION. Then write the new pair here."""
    runs = [RunFolder.open(path.parent) for path in sorted(RELEASED.glob("*/run.json"))]
    files = [results_to_store(load_scored(run)).all_files() for run in runs]
    assert (SCORER_VERSION, content_hash(files)[:16]) == (2, "feaa614936269a18")


def test_an_older_scorers_results_pass_and_are_said_not_to_be_recomputed(tmp_path):
    run = released_run("judged", tmp_path)
    assert "scores were not recomputed" in pennybench("verify-run", run).stdout
    pennybench("score-run", "--run", run)
    assert json.loads((run / "results/scorecard.json").read_text())["scorerVersion"] == SCORER_VERSION
    assert json.loads(pennybench("verify-run", run, "--json").stdout)[0]["scoresRecomputed"] is True


def test_the_evidence_behind_an_older_scorers_results_is_still_checked(tmp_path):
    run = released_run("rescored", tmp_path)
    for path in (*run.glob("captures/*retirement*"), run / "results/facts.json"):
        path.write_text(path.read_text("utf-8").replace("7,000", "7,100").replace("7000", "7100"), "utf-8")
    output = pennybench("verify-run", run, exit_code=1).stdout
    assert "has changed since the run was scored" in output
    assert "is not the table that the run was scored with" in output
