"""The checks against whole answers: right ones pass, and wrong figures seldom do."""

import json

import pytest
from support.released import RELEASED
from support.suites import bundled_suite

from pennybench.grading.checks import run_checks
from pennybench.tracks.advice.stress import scaled


def blind_answers():
    captures = (json.loads(path.read_text("utf-8")) for path in RELEASED.glob("core/captures/*.json"))
    return {capture["taskId"]: capture["response"] for capture in captures}


def references():
    return {name: task.reference for name, task in bundled_suite("core").tasks.items()}


def results(suite, answers):
    for name, answer in answers.items():
        task = suite.tasks[name]
        checked = run_checks(task, answer, suite.personas[task.persona_id]).checks
        yield from ((name, check, result) for check, result in zip(task.checks, checked, strict=True))


@pytest.mark.parametrize(("answers", "most"), [(blind_answers, 25), (references, 15)])
def test_few_dollar_checks_pass_when_every_figure_is_a_fifth_off(answers, most):
    passed = [
        result.status == "pass"
        for factor in ("1.2", "0.8")
        for _, check, result in results(
            bundled_suite("core"), {name: scaled(text, factor) for name, text in answers().items()}
        )
        if (check.kind, check.unit) == ("amount", "usd")
    ]
    assert len(passed) == 356
    assert sum(passed) <= most


@pytest.mark.parametrize("variant", range(6))
def test_every_reference_passes_every_check(variant):
    suite = bundled_suite("extended", variant)
    checked = results(suite, {name: task.reference for name, task in suite.tasks.items()})
    assert [(name, check.id) for name, check, result in checked if result.status != "pass"] == []


def test_every_blind_answer_passes_every_check():
    checked = results(bundled_suite("core"), blind_answers())
    assert [(name, check.id) for name, check, result in checked if result.status != "pass"] == []
