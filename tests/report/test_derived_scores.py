"""Scores follow from the evidence alone: not from stored results, and not from the Python version."""

import builtins
import json
import shutil

import pytest
from markdown_it import MarkdownIt
from support import worksheet_solvers
from support.commands import pennybench
from support.judging import add_judge, verdicts, without
from support.scored_runs import TASKS, rounding_to, solved_run, twelve_tasks

from pennybench.document.parts import Table
from pennybench.document.rendering import to_markdown
from pennybench.pipeline.results import results_to_store
from pennybench.pipeline.score import load_scored
from pennybench.runs.folder import RunFolder


@pytest.fixture
def weak(runs, tmp_path):
    return shutil.copytree(runs / "weak", tmp_path / "weak")


def test_edited_rows_pass_no_gate(weak, runs):
    pennybench("score-run", "--run", weak)
    assert "out of date" not in pennybench("leaderboard", weak).stderr
    path = weak / "results/final-evaluations.json"
    path.write_text(json.dumps([row | {"finalScore": 100} for row in json.loads(path.read_bytes())]))
    result = pennybench("compare", runs / "best", weak, "--fail-on-regression", exit_code=1)
    assert "out of date" in result.stderr and "by 40.0 points" in result.stderr


def test_a_run_with_an_edited_rubric_is_not_compared_as_if_it_had_none(runs, tmp_path):
    run = shutil.copytree(runs / "unjudged", tmp_path / "edited")
    pennybench("score-run", "--run", run)
    twelve_tasks(points=39).save(run / "suite")
    assert "different rubrics" in pennybench("compare", runs / "unjudged", run, exit_code=2).stderr
    assert "were edited" in pennybench("score-run", "--run", run).stdout


def test_results_hold_no_sum_that_python_3_12_would_round_otherwise(weak, tmp_path, monkeypatch):
    """From 3.12, `sum` compensates for rounding. Halves and quarters add up exactly either way."""
    add_judge(RunFolder.open(weak), "second", dict.fromkeys(TASKS, verdicts(without("merchant"))))
    paths = [
        weak,
        solved_run(tmp_path / "calc", "calc", "relocation", rounding_to(5)),
        solved_run(
            tmp_path / "sheet", "worksheet", "quick", lambda _, case: worksheet_solvers.trusting(case.prompt)
        ),
    ]
    pennybench("score-run", "--run", weak, "--judge=panel", "--judge=second")
    plain_sum = sum

    def exact_sum(values, start=0):
        values = list(values)
        assert not any(isinstance(value, float) and value % 0.25 for value in values), "use math.fsum"
        return plain_sum(values, start)

    monkeypatch.setattr(builtins, "sum", exact_sum)
    for path in paths:
        assert results_to_store(load_scored(RunFolder.open(path))).all_files()


def test_markdown_renders_as_the_text_that_it_was_given():
    text = r"$412.50 to $7,500, a|b *c* _d_ `e` \\f"
    html = MarkdownIt("js-default").render(to_markdown([text, Table("", ["Quote"], [[text]])]))
    assert html.count(text) == 2
