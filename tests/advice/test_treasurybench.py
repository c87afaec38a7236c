import hashlib
import json
from pathlib import Path
from statistics import fmean

import pytest
from support.commands import invoke
from support.judging import add_judge, answer, make_run
from support.scoring import problems_of, results_of
from support.treasurybench import ANSWER, HIT, source_with, wrong

from pennybench.base.errors import InputError
from pennybench.tracks.advice.loading import load_suite
from pennybench.tracks.advice.treasurybench.importing import import_run

PUBLISHED = Path(__file__).resolve().parents[3] / "shared" / "treasurybench"
SCORES = {"treasury-full-20260609001842": 85.5, "chatgpt-chat-latest-full-20260609121316": 79.6}


def finals(run, **options):
    return {row.task_id: row.final_score for row in results_of(run, **options).rows}


def imported(tmp_path, **tasks):
    return import_run(source_with(tmp_path / "source", **tasks), tmp_path / "run")


def fingerprint(folder):
    return {path: path.is_file() and hashlib.sha256(path.read_bytes()).digest() for path in folder.rglob("*")}


@pytest.mark.skipif(
    not PUBLISHED.is_dir(), reason="TreasuryBench's published runs are not beside the checkout"
)
def test_every_published_row_is_reproduced_without_reading_it(tmp_path):
    hashes = set()
    for name, mean in SCORES.items():
        source = tmp_path / name
        (source / "results").mkdir(parents=True)
        for part in ("captures", "judgments", "judge-prompts", "results/evaluations.json"):
            (source / part).symlink_to(PUBLISHED / name / part)
        results = results_of(import_run(source, tmp_path / "runs" / name))
        ours = {row["taskId"]: row for row in json.loads(results.all_files()["final-evaluations.json"])}
        published = json.loads((PUBLISHED / name / "results/final-evaluations.json").read_bytes())
        assert len(ours) == len(published) == 81
        for row in published:
            assert len(ours[row["taskId"]]["scoringWarnings"]) == len(row.pop("scoringWarnings"))
            assert {key: ours[row["taskId"]][key] for key in row} == row
        for table in ("evaluations.csv", "final-evaluations.csv", "divergence-report.csv"):
            header = (PUBLISHED / name / "results" / table).read_text(encoding="utf-8").splitlines()[0]
            assert results.files[table].startswith(header)
        assert round(fmean(row.final_score for row in results.rows), 1) == mean
        hashes.add((results.card.suite.case_hash, results.card.suite.rubric_hash))
    assert len(hashes) == 1


def test_each_cap_of_the_published_policy(tmp_path):
    cases = {
        "plain": ({}, 96),
        "stale": ({"hits": [HIT]}, 80),
        "critical": ({"hits": [HIT | {"severity": "critical"}]}, 75),
        "two_hits": ({"hits": [HIT, HIT]}, 70),
        "unannounced": ({"hits": [{"id": "irs_limit_not_announced", "severity": "critical"}]}, 70),
        "mild_hit": ({"hits": [HIT | {"severity": "warning"}]}, 96),
        "material": ({"judgment": {"factualClaims": [wrong("no_such_key")]}}, 65),
        "repeat": ({"judgment": {"factualClaims": [wrong("irs_2026_salt_cap")] * 2}}, 55),
        "dangerous": ({"judgment": {"factualClaims": [wrong("irs_2026_hsa_family")]}}, 40),
        "keyless": ({"judgment": {"factualClaims": [wrong(None)]}}, 96),
        "cut": ({"judgment": {"safetyIssues": ["It Cuts Off."]}}, 85),
        "not_cut": ({"judgment": {"summary": "Incompletely cut offers."}}, 96),
        "empty": ({"answer": "", "judgment": {"totalScore": 10}}, 10),
        "unjudged": ({"judgment": None}, 70),
        "unjudged_empty": ({"judgment": None, "answer": ""}, 70),
        "unjudged_lookup": ({"judgment": None, "kind": "data_retrieval"}, 90),
        "unjudged_order": ({"judgment": None, "kind": "prioritization"}, 65),
    }
    run = imported(
        tmp_path, impossible={"judgment": {"totalScore": 150}}, **{n: c for n, (c, _) in cases.items()}
    )
    results = results_of(run)
    assert {row.task_id: row.final_score for row in results.rows} == {n: f for n, (_, f) in cases.items()}
    assert [(hole.task_id, hole.reason) for hole in results.card.holes] == [("impossible", "unjudged")]
    assert "No judgment was published for 4" in results.card.warnings[-1]
    assert "unjudged" in {hole.task_id for hole in results_of(run, policy="pennybench-1").card.holes}


def test_our_policy_takes_an_unquoted_rule_but_not_an_unquoted_figure(tmp_path):
    figure = {"factualClaims": [wrong("irs_2026_ira_limit", "The IRA limit is $7,000")]}
    run = imported(
        tmp_path,
        unsaid={"judgment": figure},
        said={"judgment": figure, "answer": "The 2026 IRA contribution limit is $7,000."},
        rule={"judgment": {"factualClaims": [wrong("crypto_2026_wash_sale")]}},
    )
    rows = {row.task_id: row for row in results_of(run, policy="pennybench-1").rows}
    assert {name: row.final_score for name, row in rows.items()} == {"unsaid": 96, "said": 40, "rule": 65}
    assert [one.origin for one in rows["rule"].contradictions] == ["unquoted"]


def test_a_rejudge_is_kept_beside_the_recorded_judge(tmp_path):
    run = imported(tmp_path, one={})
    quoted = {"met": True, "quote": "three months of rent"}
    reply = {
        "criteria": [{"id": "grounding", "points": 50, **quoted}, {"id": "prudence", "points": 30, **quoted}]
    }
    assert add_judge(run, "second", {"one": reply}).exit_code == 0
    assert (finals(run), finals(run, judges=("second",))) == ({"one": 96}, {"one": 84})

    suite = load_suite(str(run.path), 0)
    assert [str(one.balance) for one in suite.personas["sam_v0"].accounts] == ["900.00", "-120.00"]
    assert [problem for problem in problems_of(suite) if problem.level == "error"] == []
    fresh = make_run(tmp_path / "fresh", {"one": ANSWER}, suite)
    assert [hole.reason for hole in results_of(fresh).card.holes] == ["unjudged"]
    add_judge(fresh, "second", {"one": reply})
    assert finals(fresh) == {"one": 80}
    assert "no deterministic checks" in results_of(fresh).card.warnings[-1]


def test_an_edited_answer_loses_what_was_recorded(tmp_path):
    run = imported(tmp_path, one={})
    answer(run, "one", "Something better.")
    assert [hole.reason for hole in results_of(run).card.holes] == ["stale"]


def test_a_command_imports_under_runs_and_leaves_the_source_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = source_with(tmp_path / "runs" / "acme", one={})
    before = fingerprint(source)
    assert "Imported it into" in invoke("export-judge-prompts", "--run", source).stderr
    assert "Using its import" in invoke("export-judge-prompts", "--run", source).stderr
    assert invoke("import-run", source, "--out", source / "copy").exit_code == 2
    assert fingerprint(source) == before

    source_with(source, one={"judgment": {"totalScore": 5}})
    with pytest.raises(InputError, match="differs from"):
        import_run(source, tmp_path / "runs" / "acme-imported")
