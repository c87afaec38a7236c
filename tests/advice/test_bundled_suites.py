from collections import Counter
from statistics import fmean
from typing import get_args

import pytest
from support.scoring import problems_of
from support.suites import bundled_suite

from pennybench.facts.table import load_table
from pennybench.grading.checks import run_checks
from pennybench.grading.judge.prompts import JudgePrompts
from pennybench.grading.tasks import Dimension, TaskType
from pennybench.tracks.advice.suite import AdviceSuite

CORE_DOMAINS = {
    "transaction_intelligence": 9,
    "tax_strategy": 12,
    "retirement_tax_advantaged": 9,
    "investing_equity_comp": 6,
    "housing_rent": 6,
    "employer_benefits_perks": 6,
    "credit_cards_rewards": 9,
    "insurance_risk_protection": 6,
    "cashflow_budgeting": 6,
    "savings_expense_reduction": 6,
    "debt_credit_health": 3,
    "life_planning_major_decisions": 3,
}


def test_core_has_the_stated_shape():
    tasks = bundled_suite("core").tasks.values()
    assert Counter(task.domain for task in tasks) == CORE_DOMAINS
    assert {task.type for task in tasks} == set(get_args(TaskType))


def test_extended_is_core_and_three_more_households():
    core, extended = bundled_suite("core"), bundled_suite("extended")
    assert {name: extended.tasks[name] for name in core.tasks} == core.tasks
    assert list(Counter(task.persona_id for task in extended.tasks.values()).values()) == [27] * 6
    added = [task for name, task in extended.tasks.items() if name not in core.tasks]
    assert sum(task.group == "judgement" for task in added) >= 12
    domains = Counter(task.domain for task in added)
    assert min(domains["debt_credit_health"], domains["life_planning_major_decisions"]) > 3


def test_every_household_is_deep_and_all_that_is_planted_is_asked_about():
    suite = bundled_suite("extended")
    for name, household in suite.personas.items():
        tasks = [task for task in suite.tasks.values() if task.persona_id == name]
        assert len(household.transactions) >= 600
        assert len({row.date.strftime("%Y-%m") for row in household.transactions}) == 12
        assert len(household.opportunities) >= 8 and len(household.traps) >= 5
        assert {one.id for one in household.opportunities} == {
            one for task in tasks for one in task.opportunities
        }


def test_every_task_has_a_rubric_of_its_own():
    tasks = bundled_suite("extended").tasks.values()
    assert len({task.question for task in tasks}) == len(tasks)
    assert len({tuple(one.text for one in task.criteria) for task in tasks}) == len(tasks)
    assert [t.id for t in tasks if {one.dimension for one in t.criteria} != set(get_args(Dimension))] == []


@pytest.mark.parametrize("variant", [0, 1, 4242])
def test_variants_are_valid(variant):
    assert [
        problem for problem in problems_of(bundled_suite("extended", variant)) if problem.place != "facts"
    ] == []


def test_one_variants_answers_fail_anothers_checks():
    public, private = bundled_suite("extended"), bundled_suite("extended", 1)
    assert public.identity.case_hash != private.identity.case_hash
    for name, household in private.personas.items():
        tasks = [t for t in private.tasks.values() if (t.persona_id, t.type) == (name, "data_retrieval")]
        assert fmean(run_checks(t, public.tasks[t.id].reference, household).score for t in tasks) < 40


def test_a_stored_suite_is_the_same_suite_and_its_keys_can_be_computed_again(tmp_path):
    suite = bundled_suite("core")
    suite.save(tmp_path)
    stored = AdviceSuite.open(tmp_path)
    assert stored.identity == suite.identity
    assert stored.with_facts(load_table()).tasks == suite.tasks


def test_the_published_cases_are_the_same_on_every_platform():
    """A new hash parts new runs from every published one."""
    hashes = [bundled_suite(name).identity.case_hash[:12] for name in ("core", "extended")]
    assert hashes == ["f8b5cd5b2ea7", "3f0f5fc186b7"]


def test_a_changed_figure_moves_the_keys_and_the_judge_is_told_what_is_out_of_date(tmp_path):
    before, path = bundled_suite("core"), tmp_path / "facts.yaml"
    path.write_text("facts: [{id: hsa_self_only, values: {2026: 4650}}]")
    after = before.with_facts(load_table(path, before.facts))
    assert after.identity.case_hash == before.identity.case_hash
    task = next(
        task
        for task in after.tasks.values()
        if "bronze_hsa" in task.opportunities and any(check.fact == "hsa_self_only" for check in task.checks)
    )
    household, earlier = after.personas[task.persona_id], before.tasks[task.id]
    assert run_checks(task, task.reference, household).score == 100
    assert run_checks(task, earlier.reference, household).score < 100
    prompt = JudgePrompts(after).request(task, "An answer.").text
    assert "$4,650" in prompt and "it is out of date" in prompt
    assert "it is out of date" not in JudgePrompts(before).request(earlier, "An answer.").text


def test_no_prompt_holds_any_of_the_key():
    suite = bundled_suite("extended")
    for case in suite.cases("full_context_baseline"):
        task, household = suite.tasks[case.task_id], suite.personas[case.persona_id]
        hidden = [one.text for one in task.criteria] + [one.description for one in household.opportunities]
        assert not any(text in case.prompt for text in hidden)
    assert all(len(case.prefix) < 300 for case in suite.cases("no_context_baseline"))
