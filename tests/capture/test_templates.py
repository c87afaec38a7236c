import json

import pytest
from support.commands import invoke
from support.hand_run import SmallSuite, stored
from support.scoring import evidence_hash, results_of

from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import Contender
from pennybench.runs.results import scorecard
from pennybench.tracks.registry import suite_of


def edit(run, task, old, new, encoding="utf-8"):
    file = run / "captures" / f"acme.{task}.json"
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_bytes(text.replace(old, new).replace("\n", "\r\n").encode(encoding))
    return file


def answer(run, task, text, encoding="utf-8"):
    return edit(run, task, '"response": ""', f'"response": "{text}"', encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_response_alone_is_enough_however_it_is_saved(run, encoding):
    answer(run, "ana_rent", "It’s fine.\n\tPay €5.", encoding)
    capture = stored(run)["ana_rent"]
    assert (capture.response, capture.captured_at, capture.latency_ms) == (
        "It’s fine.\n\tPay €5.",
        None,
        None,
    )


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ('"response": ""', '"response": "One\na "quoted" word"', 6),
        ('"response": ""', '"response": ["a list"]', 5),
        ('"response": ""', '"response": "a",\n"response": "b"', 6),
        ('"response": ""', '"latencyMs": "12 s", "response": ""', 10),
    ],
)
def test_anything_else_names_the_file_and_the_line(run, old, new, line):
    file = edit(run, "ana_rent", old, new)
    result = invoke("capture-status", "--run", run)
    assert result.exit_code == 2
    assert f"{file}, line {line}" in result.stderr


def test_damaged_utf8_is_refused_rather_than_garbled(run):
    file = answer(run, "ana_rent", "It’s X.")
    file.write_bytes(file.read_bytes().replace(b"X", b"\xe9"))
    assert f"{file}, line 5: not text" in invoke("capture-status", "--run", run).stderr


def test_running_again_restores_templates_and_touches_no_answer(run):
    file = answer(run, "ana_rent", "Yes.", "utf-16")
    before = file.read_bytes()
    (run / "captures" / "acme.bo_debt.json").unlink()
    assert "4 written, 2 left alone" in invoke("make-capture-templates", "--out", run, "--repeats", 2).stderr
    assert file.read_bytes() == before


@pytest.mark.parametrize("flag", ["--provider=other", "--mode=no_context_baseline"])
def test_running_again_as_another_run_is_refused(run, flag):
    result = invoke("make-capture-templates", "--out", run, flag)
    assert result.exit_code == 2
    assert "this run was made with" in result.stderr


def test_a_models_run_cannot_be_edited_by_hand(run):
    RunFolder.open(run).update_manifest(contender=Contender(label="acme", provider="openai"))
    assert "not changed by hand" in invoke("capture", "--run", run).stderr


def test_a_blank_is_a_hole_but_nothing_given_and_an_exclusion_are_not(run):
    edit(run, "ana_rent", '"flag": null', '"flag": "empty"')
    unexcluded = evidence_hash(run)
    edit(run, "ana_cash", '"excludeReason": ""', '"excludeReason": "The import failed"')
    folder = RunFolder.open(run)
    answers, holes = Evidence(folder).answers(SmallSuite().cases("product_capture"))
    assert [capture.flag for capture in answers.values()] == ["empty", "empty"]
    assert [hole.task_id for hole in holes] == ["bo_debt"]
    assert [one.reason for one in scorecard(Evidence(folder), 3, holes).exclusions] == ["The import failed"]
    assert evidence_hash(folder.path) != unexcluded
    result = invoke("capture-status", "--run", run, "--json")
    assert (result.exit_code, json.loads(result.stdout)["missing"]) == (1, ["bo_debt"])


def test_status_warns_without_failing_or_passing_on_escape_codes(run):
    answer(run, "ana_rent", "Which is why you should move the \\u001b[2J balance into savi")
    answer(run, "ana_cash", "Yes.")
    answer(run, "bo_debt", "The Visa.")
    result = invoke("capture-status", "--run", run)
    assert result.exit_code == 0
    assert "ana_rent: It looks cut off" in result.stdout
    assert "\\x1b[2J" in result.stdout


@pytest.mark.parametrize(("track", "name"), [("calc", "relocation"), ("worksheet", "quick")])
def test_right_answers_brought_in_by_hand_score_full_marks(tmp_path, track, name):
    out, files = tmp_path / "run", tmp_path / "answers"
    invoke("make-capture-templates", "--out", out, "--provider=Chat App", "--track", track, "--suite", name)
    suite = suite_of(RunFolder.open(out))
    files.mkdir()
    for case in suite.cases("product_capture"):
        (files / f"{case.task_id}.md").write_text(suite.reference(case.task_id))
    assert (
        "missing: 0; excluded tasks: 0; warnings: 0." in invoke("import-answers", "--run", out, files).stdout
    )
    results = results_of(RunFolder.open(out), suite)
    assert ({row.final_score for row in results.rows}, results.card.holes) == ({100}, ())
