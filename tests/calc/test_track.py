import json
from dataclasses import replace

import pytest
from support.calc import core_suite
from support.scoring import problems_of, results_of

from pennybench.base.errors import InputError
from pennybench.pipeline.results import read_results
from pennybench.runs.captures import Capture, ErroredCase
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import Contender, Manifest
from pennybench.tracks.calc import suite as calc_suite
from pennybench.tracks.calc.grading import grade
from pennybench.tracks.calc.specs import load_spec
from pennybench.tracks.calc.suite import load_suite, open_suite
from pennybench.tracks.calc.summary import summarise
from pennybench.tracks.registry import suite_of

LANE = "full_context_baseline"


def make_run(path, replies, repeats=1):
    contender = Contender(label="test", provider="fixture")
    manifest = Manifest(suite=core_suite().identity, contender=contender, lane=LANE, repeats=repeats)
    run = RunFolder.create(path, manifest, core_suite())
    for task_id, reply in replies.items():
        for repeat in range(1, repeats + 1):
            run.write_capture(
                Capture(task_id=task_id, repeat=repeat, provider="test", mode=LANE, response=reply)
            )
    return run


def score(run):
    return results_of(run)


def mixed_replies():
    reference = core_suite().reference
    rounded = {key: round(value, 2) for key, value in json.loads(reference("emergency-fund-02")).items()}
    return {
        "emergency-fund-01": reference("emergency-fund-01"),
        "emergency-fund-02": json.dumps(rounded | {"goalReached": True}),
        "relocation-01": "I cannot say.",
        "relocation-29": reference("relocation-29").replace("9999", "null"),
    }


def test_every_reference_answer_passes_strictly():
    suite = core_suite()
    for case in suite.stored.cases:
        assert grade(suite.reference(case.task_id), case.expected, {}).strict


def test_inputs_copied_back_are_no_computation(tmp_path):
    case = core_suite().stored.cases[0]
    broken_off = f'{json.dumps(case.inputs)}\nThe outputs are:\n{{"target": 150, "short'
    results = score(make_run(tmp_path, {case.task_id: broken_off}))
    assert results.files["final-evaluations.csv"].splitlines()[1].count("unparseable") == 1
    assert (results.rows[0].diagnosis, results.rows[0].correct_digits) == ("unparseable", None)


def test_a_run_is_scored_from_its_own_folder_and_a_network_failure_is_a_hole(tmp_path):
    run = make_run(tmp_path, mixed_replies())
    run.write_error(ErroredCase(task_id="relocation-02", message="timed out", failed_at="2026-01-01"))
    results = score(run)
    assert [row.final_score for row in results.rows] == [100, 100, 0, 0]
    assert [hole.task_id for hole in results.card.holes if hole.reason == "errored"] == ["relocation-02"]
    assert (len(results.card.holes), results.card.warnings) == (146, ())
    assert suite_of(run).cases(LANE) == core_suite().cases(LANE)
    results.write(run.results_folder)
    assert read_results(run, run.results_folder).rows == results.rows

    summary = summarise(results.rows)
    assert (summary.practical.value, summary.strict.value, summary.unparseable) == (50, 25, 1)
    assert (summary.practical.low, summary.practical.high) == pytest.approx((15.0, 85.0), abs=0.01)
    assert {name: rates.practical.value for name, rates in summary.by_spec.items()} == {
        "emergency-fund": 100,
        "relocation": 0,
    }
    assert [name for name, count in summary.diagnoses.items() if count] == [
        "approximation",
        "wrong_sentinel",
        "unparseable",
    ]
    assert {digits: count for digits, count in enumerate(summary.correct_digits) if count} == {
        0: 1,
        5: 1,
        15: 1,
    }


def test_repeats_do_not_narrow_the_interval(tmp_path):
    once, thrice = (summarise(score(make_run(tmp_path / str(n), mixed_replies(), n)).rows) for n in (1, 3))
    assert (thrice.practical, thrice.answers) == (once.practical, 12)


def test_no_rows_give_no_interval():
    assert (summarise([]).practical.low, summarise([]).median_correct_digits) == (None, None)


def test_a_version_bump_moves_the_hash_and_flags_older_runs(tmp_path, monkeypatch):
    run = make_run(tmp_path, mixed_replies())

    def bumped(name):
        spec = load_spec(name)
        text = spec.text.replace("Version: 1", "Version: 2")
        return replace(spec, version=2, text=text) if name == "relocation" else spec

    monkeypatch.setattr(calc_suite, "load_spec", bumped)
    assert load_suite(None, 0).identity.case_hash != run.manifest.suite.case_hash
    (warning,) = score(run).card.warnings
    assert warning.startswith("Stale: this run was asked version 1 of relocation, and version 2")


def test_an_edited_key_is_refused(tmp_path):
    run = make_run(tmp_path, {})
    file = run.suite_folder / "suite.json"
    file.write_text(file.read_text().replace('"goalReached": true', '"goalReached": false', 1))
    with pytest.raises(InputError, match="differ"):
        suite_of(run)
    assert [problem.place for problem in problems_of(open_suite(run.suite_folder))] == ["emergency-fund-01"]


def test_what_has_no_meaning_here_is_refused(tmp_path):
    with pytest.raises(InputError, match="always holds its specification"):
        core_suite().cases("no_context_baseline")
    with pytest.raises(InputError, match="scored by arithmetic"):
        results_of(make_run(tmp_path, {}), core_suite(), policy="pennybench-1")
    with pytest.raises(InputError, match="not a calc suite"):
        load_suite("nowhere", 0)
