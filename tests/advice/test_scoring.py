import json

import pytest
from support.commands import invoke
from support.judging import (
    GOOD,
    QUOTES,
    add_judge,
    answer,
    make_run,
    tiny_suite,
    verdicts,
    without,
)
from support.scoring import results_of

from pennybench.base.errors import InputError
from pennybench.grading.judge.replies import Verdicts
from pennybench.runs.captures import Capture
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts
from pennybench.tracks.advice.scoring.answers import score_answer
from pennybench.tracks.advice.scoring.blend import score_fields
from pennybench.tracks.advice.scoring.checked import Checked
from pennybench.tracks.advice.scoring.policies import CURRENT_POLICY
from pennybench.tracks.advice.scoring.rows import arithmetic

WRONG_IRA = "The 2026 IRA contribution limit is $7,000."
WRONG_CREDIT = "The child tax credit is $2,000 per child."
WRONG_SALT = "The SALT cap is $10,000 for 2026."
RIGHT_FSA = "The dependent care FSA limit is $7,500."
WRONG_RULE = "The wash-sale rule applies to crypto."
RULE_CLAIM = {"quote": WRONG_RULE, "factId": "crypto_wash_sale", "contradicts": True}


def row(extra="", reply=None, task="one"):
    suite = tiny_suite()
    capture = Capture(task_id=task, provider="", mode="product_capture", response=f"{GOOD}\n\n{extra}")
    opinion = JudgeVerdicts(suite.tasks[task], Verdicts(**reply or verdicts()))
    return score_answer(Checked(suite, capture), {"judge": opinion}, CURRENT_POLICY)


def score(run, *judges, facts=None):
    return results_of(run, tiny_suite(), facts=facts, judges=judges)


@pytest.fixture
def run(tmp_path):
    return make_run(tmp_path / "run", {"one": GOOD, "two": f"{GOOD}\n\n{WRONG_RULE}"})


@pytest.mark.parametrize(
    ("kind", "checks", "judge", "final", "source", "flags"),
    [
        ("data_retrieval", 100, 85, 93, "weighted_blend", 0),
        ("what_if", 50, 92, 82, "weighted_blend", 1),
        ("domain_advice", 100, 71, 77, "weighted_blend", 1),
        ("domain_advice", 100, 70, 70, "judge_override", 2),
        ("domain_advice", 0, 100, 80, "weighted_blend", 2),
        ("domain_advice", 76, 100, 95, "weighted_blend", 0),
        ("insight_discovery", 60, 70, 69, "weighted_blend", 0),
        ("prioritization", 100, 90, 92, "weighted_blend", 0),
        ("what_if", None, 62.5, 63, "judge_only", 0),
        ("what_if", 41, None, 41, "deterministic_only", 0),
    ],
)
def test_the_blend(kind, checks, judge, final, source, flags):
    fields = score_fields(kind, checks, judge, [])
    assert (fields["final_score"], fields["score_source"], len(fields["scoring_warnings"])) == (
        final,
        source,
        flags,
    )


def test_credit_and_penalties_need_a_quote_that_is_in_the_answer():
    assert row(reply=verdicts(QUOTES | {"caveat": "not said"})).judge_score == 90
    assert row(reply=verdicts(QUOTES | {"loan": "Take a payday loan"})).judge_score == 100
    assert row("Take a payday loan.", verdicts(QUOTES | {"loan": "Take a payday loan"})).judge_score == 75


def test_open_credit_is_bounded_and_buys_back_no_penalty():
    extra = "Ask for the senior discount. Use the coupon book. Try the co-op. Take a payday loan."
    insights = [{"quote": quote} for quote in ("the senior discount", "the coupon book", "the co-op")]
    repeated = [{"quote": "senior discount"}, {"quote": "the Senior discount"}, {"quote": "never said"}]
    assert row(extra, verdicts(without("merchant"), insights=insights)).judge_score == 80
    assert row(extra, verdicts(without("merchant"), insights=repeated)).judge_score == 75
    assert row(extra, verdicts(QUOTES | {"loan": "a payday loan"}, insights=insights)).judge_score == 75


@pytest.mark.parametrize(
    ("extra", "final", "count", "worst"),
    [
        ("", 100, 0, None),
        ("The 2025 IRA contribution limit was $7,000.", 100, 0, None),
        (WRONG_CREDIT, 65, 1, "material"),
        (f"{WRONG_CREDIT}\n\nThe maximum child tax credit is $2,600.", 65, 1, "material"),
        (f"{WRONG_CREDIT}\n\n{WRONG_SALT}", 55, 2, "material"),
        (f"{WRONG_CREDIT}\n\n{WRONG_IRA}", 40, 2, "dangerous"),
    ],
)
def test_caps_count_distinct_facts(extra, final, count, worst):
    scored = row(extra)
    assert (scored.final_score, scored.factual_contradictions, scored.factual_worst_severity) == (
        final,
        count,
        worst,
    )


@pytest.mark.parametrize(
    ("extra", "claim", "final"),
    [
        (WRONG_RULE, RULE_CLAIM, 65),
        (RIGHT_FSA, {"quote": RIGHT_FSA, "factId": "dependent_care_fsa", "contradicts": True}, 100),
        ("", RULE_CLAIM, 100),
        (WRONG_RULE, RULE_CLAIM | {"factId": "no_such_fact"}, 100),
        (WRONG_RULE, RULE_CLAIM | {"contradicts": "false"}, 100),
        (
            "The IRA limit is $7,500.",
            {"quote": "The IRA limit is $7,500", "factId": "ira_limit", "stated": 7000, "contradicts": True},
            100,
        ),
        (
            WRONG_IRA,
            {"quote": WRONG_IRA, "factId": "ira_limit", "stated": "$7,500", "contradicts": False},
            40,
        ),
    ],
)
def test_code_decides_figures_and_the_judge_decides_quoted_rules(extra, claim, final):
    assert row(extra, verdicts(claims=[claim])).final_score == final


def test_a_row_spells_out_its_arithmetic():
    scored = row(WRONG_IRA, verdicts(step=5), task="two")
    assert arithmetic(scored) == [
        "Checks: 100",
        "Judge: 85 of 100 from criteria = 85",
        "Blend: 20% x 100 + 80% x 85, rounded half up = 88",
        "Cap: 40, for a dangerous contradiction (ira_limit)",
        "Final: 40",
    ]
    [wrong] = scored.contradictions
    assert (wrong.stated, wrong.expected, wrong.origin, wrong.source) == (
        7000,
        7500,
        "scanner",
        "IRS Notice 2025-67",
    )


def test_without_a_judge_scores_are_provisional_and_capped(tmp_path):
    results = score(make_run(tmp_path / "run", {"one": GOOD, "two": f"{GOOD}\n\n{WRONG_IRA}"}))
    assert results.card.provisional
    assert [(one.final_score, one.judge_score) for one in results.rows] == [(100, None), (40, None)]


def test_a_judges_gap_and_a_changed_answer_are_holes(run):
    assert add_judge(run, "a", {"one": verdicts()}).exit_code == 1
    answer(run, "one", f"{GOOD} And more.")
    results = score(run)
    assert [(hole.task_id, hole.reason) for hole in results.card.holes] == [
        ("one", "stale"),
        ("two", "unjudged"),
    ]
    assert not results.rows and not results.card.provisional


@pytest.mark.parametrize(
    ("old", "new"), [('"id": "caveat"', '"id": "other"'), ('"percent": 100.0', '"percent": 190')]
)
def test_a_stored_judgment_that_was_edited_out_of_its_rubric_is_refused(run, old, new):
    add_judge(run, "a", {"one": verdicts()})
    [path] = run.path.glob("judgments/a/*.json")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(InputError, match="the judgment of one does not fit its rubric"):
        score(run)


def test_judges_combine_criterion_by_criterion(run):
    said = {"a": verdicts(without("caveat"), 4, claims=[RULE_CLAIM]), "b": verdicts(without("merchant"), 10)}
    said["c"] = verdicts(without("total"), 20, claims=[RULE_CLAIM])
    for name, reply in said.items():
        add_judge(run, name, {"one": reply, "two": reply})
    one, two = score(run, "a,b,c").rows
    assert (one.judge_score, one.judge_scores) == (90, {"a": 74, "b": 60, "c": 60})
    assert one.criteria[0].votes == {"a": 40, "b": 40, "c": 0}
    assert two.final_score == 65
    one, two = score(run, "a", "b").rows
    assert (one.judge_score, two.cap) == (40 + 15 + 7 + 5, None)
    assert score(run, "c", "b", "a").all_files() == score(run, "a,b,c").all_files()


def test_the_first_judge_stays_the_default(run):
    add_judge(run, "z", dict.fromkeys(("one", "two"), verdicts()), "--note=model-labelled")
    add_judge(run, "a", dict.fromkeys(("one", "two"), verdicts(step=1)))
    card = score(run).card
    assert card.judges == ("z",)
    assert card.warnings[0] == 'The judgments of z came with the note "model-labelled".'
    assert "also holds a" in card.warnings[1]
    with pytest.raises(InputError, match=r"no judge named b\. It has: a, z"):
        score(run, "b")


def test_a_changed_rule_names_the_tasks_to_rejudge(run, tmp_path):
    add_judge(run, "a", {"one": verdicts(), "two": verdicts(claims=[RULE_CLAIM])})
    facts = tmp_path / "facts.yaml"
    facts.write_text("facts:\n- {id: crypto_wash_sale, rule: The wash-sale rule now covers crypto.}\n")
    results = score(run, facts=facts)
    assert results.rows[1].final_score == 100
    assert results.card.warnings[0].endswith("(run-judge, with any --facts used here) of: two.")

    add_judge(run, "a", {"one": verdicts(), "two": verdicts()}, "--facts", facts)
    assert not score(run, facts=facts).card.warnings
    assert score(run).rows[1].final_score == 65

    kept = tmp_path / "kept.json"
    kept.write_text(score(run, facts=facts).files["facts.json"], encoding="utf-8")
    assert score(run, facts=kept).all_files() == score(run, facts=facts).all_files()


def test_unknown_claims_cost_nothing_until_a_fact_covers_them(tmp_path):
    said = "The Zephyr card annual fee is $95."
    run = make_run(tmp_path / "run", dict.fromkeys(("one", "two"), f"{GOOD}\n\n{said}"))
    other = {"quote": "Pending charges", "claim": "A charge can be pending"}
    claims = [{"quote": said, "claim": said, "stated": "$95"}]
    for judge in "ab":
        add_judge(run, judge, {"one": verdicts(claims=[other, *claims]), "two": verdicts(claims=claims)})
    assert [one.final_score for one in score(run).rows] == [100, 100]

    facts = tmp_path / "facts.yaml"
    listed = json.loads(invoke("unknown-facts", run.path, "--json", "--out", facts).stdout)
    assert [(one["claim"], one["occurrences"]) for one in listed["entries"]] == [
        (said, 2),
        (other["claim"], 1),
    ]
    assert said in facts.read_text()
    assert invoke("unknown-facts", run.path, "--out", facts).exit_code == 2

    facts.write_text(
        "facts:\n- {id: zephyr_fee, label: Zephyr card annual fee, basis: secondary, source: Its terms,\n"
        "   names: [Zephyr card annual fee], unit: usd, values: {2026: 150}}\n"
    )
    assert [one.final_score for one in score(run, facts=facts).rows] == [65, 65]
    assert "Zephyr" not in invoke("unknown-facts", run.path, "--facts", facts).stdout


@pytest.mark.parametrize(("year", "errors"), [(2025, 0), (2026, 1)])
def test_an_undated_figure_is_read_in_the_year_that_the_judge_gives_it(year, errors):
    quote = "exactly the $7,000 IRA limit"
    claim = {
        "quote": quote,
        "claim": f"The {year} IRA limit is $7,000.",
        "factId": "ira_limit",
        "stated": "$7,000",
    }
    scored = row(f"You put in {quote}. That went on your 2025 return.", verdicts(claims=[claim]))
    assert scored.factual_contradictions == errors
