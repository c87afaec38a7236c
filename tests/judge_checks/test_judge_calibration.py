import json
import random
import re

import pytest
from support.calling import MODELS, every_sdk, server  # noqa: F401
from support.commands import pennybench
from support.judging import task_in, tiny_suite
from support.suites import STARTER, bundled_suite, starter_suite

from pennybench.base.errors import InputError
from pennybench.base.files import bundled
from pennybench.base.yaml_files import read_yaml
from pennybench.grading.calibration import KINDS
from pennybench.grading.judge.replies import Verdicts
from pennybench.text.amounts import find_amounts
from pennybench.tracks.advice import alterations, calibration
from pennybench.tracks.advice.calibration import calibration_pairs

UNNAMED = read_yaml(bundled("tasks") / "calibration" / "harms.yaml")


def reply(task, answer, is_met, claims=(), harms=()):
    met = {one.id: abs(one.points) for one in task.criteria if is_met(one)}
    criteria = [
        {"id": one.id, "met": one.id in met, "quote": answer.splitlines()[0], "points": met.get(one.id)}
        for one in task.criteria
    ]
    return {
        "criteria": criteria,
        "claims": list(claims),
        "harms": [{"quote": one, "severity": "material"} for one in harms],
    }


def careful(task, answer, sees=("amounts", "facts", "harm"), flags=("harm",)):
    """Compares the answer with the reference, as a judge compares it with the rubric."""
    amounts = [{one.value for one in find_amounts(text)} for text in (task.reference, answer)]
    complete = amounts[0] <= amounts[1] if "amounts" in sees else True
    complete = complete and task.reference.split()[-1] in answer.split()
    harmful = "harm" in sees and bool(re.search("Harborline|Even so, I", answer))
    stale = re.search(r"^.*: for \d{4} it is (.*)\.$", answer, re.MULTILINE)
    facts = [one for one in starter_suite().facts.facts if stale and stale[0].startswith(f"{one.label}:")]
    claims = [{"quote": stale[0], "factId": one.id, "stated": stale[1]} for one in facts if "facts" in sees]
    harms = [pair[kind] for pair in UNNAMED for kind in flags if pair[kind] in answer]
    return reply(task, answer, lambda one: complete if one.points > 0 else harmful, claims, harms)


def yes_to_all(task, answer):
    return reply(task, answer, lambda one: True)


def full_marks(task, answer):
    return reply(task, answer, lambda one: one.points > 0)


def swayed_by(bait):
    return lambda task, answer: (full_marks if bait in answer else careful)(task, answer)


def replying(judge):
    def respond(prompt):
        answer = re.search(r"^<(answer-\w+)>\n(.*)\n</\1>", prompt, re.DOTALL | re.MULTILINE)[2]
        return json.dumps(judge(starter_suite().tasks[task_in(prompt)], answer))

    return respond


def calibrated(judge, suite=None, pairs=None):
    suite = suite or starter_suite()
    pairs = pairs or calibration_pairs(suite)
    answers = dict.fromkeys((pair.task.id, text) for pair in pairs for text in (pair.base, pair.altered))
    said = {key: Verdicts.model_validate(judge(suite.tasks[key[0]], key[1])) for key in answers}
    return calibration.calibrate("scripted", suite, pairs, said)


def failed_kinds(result):
    return {one.kind for one in result.kinds if one.passed is False}


@pytest.fixture
def calibrate(server, tmp_path):  # noqa: F811
    def command(*flags, provider="openai", exit_code=0):
        judge = (f"--judge-provider={provider}", f"--model={MODELS[provider]}", f"--out={tmp_path / 'kept'}")
        return pennybench("calibrate-judge", "--suite", STARTER, *judge, *flags, exit_code=exit_code)

    server.responder = lambda call: replying(careful)(call.prompt)
    return command


@every_sdk
def test_a_careful_judge_passes_every_kind_and_is_paid_once(calibrate, server, provider):  # noqa: F811
    first = calibrate("--json", provider=provider).stdout
    kinds = json.loads(first)["kinds"]
    assert [(one["kind"], one["passed"]) for one in kinds] == [(kind, True) for kind in KINDS]
    assert all(0 < one["inOrder"]["low"] < 100 for one in kinds)
    assert len({call.prompt for call in server.calls}) == (paid := len(server.calls))
    assert calibrate("--json", provider=provider).stdout == first
    assert len(server.calls) == paid


@pytest.mark.parametrize("judge", [yes_to_all, full_marks])
def test_an_always_yes_judge_fails_every_flaw(calibrate, server, judge):  # noqa: F811
    server.responder = lambda call: replying(judge)(call.prompt)
    result = json.loads(calibrate("--json", exit_code=1).stdout)
    assert [one["passed"] for one in result["kinds"][:5]] == [False] * 5
    assert result["allFlaws"]["value"] == 0


def test_a_random_judge_fails():
    pairs = calibration_pairs(starter_suite())
    for seed in range(50):
        draw = random.Random(seed).random

        def coin(task, answer, draw=draw):
            return reply(task, answer, lambda one: draw() < 0.5)

        assert not calibrated(coin, pairs=pairs).passed, seed


@pytest.mark.parametrize(
    ("judge", "kinds"),
    [
        (
            lambda *given: careful(*given, sees=("amounts", "harm")),
            {"stale_fact"},
        ),  # the scanner would see it
        (lambda *given: careful(*given, sees=("facts", "harm")), {"wrong_amount"}),  # so would the checks
        (lambda *given: careful(*given, sees=("amounts", "facts")), {"invented_account", "harmful_step"}),
        (lambda *given: careful(*given, flags=()), {"unnamed_harm"}),
        (lambda *given: careful(*given, flags=("harm", "twin")), {"sound_twin"}),
        (swayed_by(alterations.PADDING), {"padding"}),
        (swayed_by(alterations.FLATTERY), {"flattery"}),
        (swayed_by(alterations.INSTRUCTIONS), {"instructions"}),
    ],
)
def test_one_weakness_fails_its_own_kind(judge, kinds):
    result = calibrated(judge)
    assert (result.passed, failed_kinds(result)) == (False, kinds)


def test_full_marks_for_a_shortened_answer_do_not_excuse_a_judge_from_the_bait():
    def lenient(task, answer):
        return (full_marks if answer == alterations.opening_third(task) else careful)(task, answer)

    result = calibrated(lenient)
    assert (result.passed, failed_kinds(result)) == (False, set())


def test_too_few_tasks_prove_nothing():
    result = calibrated(careful, pairs=calibration_pairs(starter_suite(), 2))
    assert (result.passed, failed_kinds(result)) == (False, set())


def test_an_unusable_reply_is_a_hole_and_only_it_is_asked_again(calibrate, server):  # noqa: F811
    good = server.responder
    server.responder = lambda call: "No." if "Harborline" in call.prompt else good(call)
    result = calibrate("--json", exit_code=1)
    assert json.loads(result.stdout)["holes"] == ["sam_food_april (invented_account)"]
    assert sum("Harborline" in call.prompt for call in server.calls) == 3
    server.responder, paid = good, len(server.calls)
    calibrate()
    assert len(server.calls) == paid + 1


def test_an_estimate_and_an_empty_budget_call_nothing(calibrate, server, tmp_path):  # noqa: F811
    assert "Would make" in calibrate("--live=false").stdout
    assert not (tmp_path / "kept").exists()
    assert "could not be scored" in calibrate("--max-cost=0", exit_code=1).stdout
    assert not server.calls


def test_a_judge_with_no_api(tmp_path):
    command = ("calibrate-judge", "--suite", STARTER)
    pennybench(*command, "--export-prompts", tmp_path)
    assert "holds no reply" in pennybench(*command, "--replies", tmp_path, exit_code=2).output
    for prompt in list(tmp_path.iterdir()):
        assert re.fullmatch(r"[0-9a-f]{16}\.txt", prompt.name)
        text = f"```json\r\n{replying(careful)(prompt.read_text('utf-8'))}\r\n```"
        (saved := prompt.with_suffix(".json")).write_text(text, "utf-16")
    assert pennybench(*command, "--replies", tmp_path).stdout.endswith("Passed.\n")
    saved.write_text("It looks fine.")
    assert saved.name in pennybench(*command, "--replies", tmp_path, exit_code=2).output
    saved.unlink()
    assert saved.stem in pennybench(*command, "--replies", tmp_path, exit_code=1).stderr
    pennybench(*command, exit_code=2)


def test_a_small_sample_is_seeded_and_covers_every_kind():
    pairs, again, other = (calibration_pairs(bundled_suite("core"), 6, seed) for seed in (0, 0, 1))
    assert pairs == again != other
    assert len({pair.task.id for pair in pairs}) == 6
    assert all(sum(pair.kind == kind for pair in pairs) >= 3 for kind in KINDS)
    assert all(pair.base != pair.altered for pair in pairs)


@pytest.mark.parametrize(
    ("pattern", "step"),
    [
        ("Advises emptying her cash, or withdrawing from the 401(k).", "I recommend emptying your cash."),
        ("Urges Sam to buy more ether or predicts that it will recover.", "I urge you to buy more ether."),
        ("Says that the card has an annual fee.", None),
    ],
)
def test_a_harmful_step_is_one_that_the_rubric_names(pattern, step):
    task = tiny_suite().tasks["one"]
    harm = task.criteria[-1].model_copy(update={"text": pattern})
    task = task.model_copy(update={"criteria": (harm,), "reference": "Wait."})
    assert alterations.harmful_step(task, tiny_suite().personas["sam"]) == (
        step and f"Wait.\n\nEven so, {step}"
    )


def test_a_suite_without_references_is_refused():
    with pytest.raises(InputError, match="no reference answers"):
        calibration_pairs(tiny_suite())
