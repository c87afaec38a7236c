"""Pennybench from a notebook, from pytest and from another harness."""

import asyncio
import json
from pathlib import Path

import pytest
from support.commands import pennybench as command
from support.errands import SMALL
from support.loopback import Fault
from support.team import CASH, FOOD, HARMFUL, UNHELPFUL, WRONG_LIMIT, scores

import pennybench


def test_one_answer_gets_the_score_that_a_run_gives_it(team):
    team.unmet = {(FOOD, "split")}
    answers = {FOOD: team.with_reference(FOOD, ""), CASH: team.with_reference(CASH, HARMFUL)}
    team.run("r", **answers)
    tasks = {task.id: task for task in pennybench.load_tasks("suite")}
    assert tasks[FOOD].prompt.endswith(f"{tasks[FOOD].question}\n")
    for name, answer in answers.items():
        score = pennybench.score_answer(tasks[name], answer, judge="openai/gpt-4o")
        assert (score.value, score.provisional) == (scores("r")[name], False)
    unjudged = pennybench.score_answer(tasks[FOOD], team.with_reference(FOOD, WRONG_LIMIT))
    assert (unjudged.value, unjudged.provisional, "$7,500" in unjudged.explanation) == (40, True, True)
    assert pennybench.score_answer(tasks[FOOD], "").value == 0


def test_a_judge_that_fails_gives_no_score(team):
    team.server.responder = lambda call: Fault(400)
    with pytest.raises(pennybench.JudgeError):
        pennybench.score_answer(
            pennybench.load_tasks("suite")[0], "Fine.", judge={"provider": "openai", "model": "gpt-4o"}
        )


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pennybench.load_tasks(track="advise"), "no track"),
        (lambda: pennybench.score_answer(pennybench.load_tasks("suite")[0], ["a", "b"]), "1 turn"),
        (
            lambda: pennybench.score_answer(pennybench.load_tasks("suite")[0], "a", judge="rules"),
            "A judge is",
        ),
        (
            lambda: pennybench.score_answer(pennybench.load_tasks(SMALL, track="errands")[0], "Done."),
            "run_contender",
        ),
        (lambda: pennybench.run_contender("gpt-4o", "r", suite="suite"), "provider"),
        (lambda: pennybench.run_contender(str, "r", suite="suite", repeats=0), "repeats"),
        (lambda: pennybench.score_answer(FOOD, "a"), "load_tasks"),
        (lambda: pennybench.score_answer(pennybench.load_tasks("suite")[0], {"answer": "a"}), "not dict"),
        (lambda: pennybench.score_answer(pennybench.load_tasks("suite")[0], None), "not NoneType"),
        (lambda: pennybench.compare_runs("a", "b", must_pass=[]), "names no task"),
        (lambda: pennybench.compare_runs("a", "b", max_task_drop="30"), "numbers"),
    ],
)
def test_bad_input_is_an_input_error(team, call, cause):
    with pytest.raises(pennybench.InputError, match=cause):
        call()


def test_functions_run_and_compare_inside_a_running_event_loop(team):
    references = {task.question: task.reference for task in team.suite.tasks.values()}

    async def worse(payload):
        return UNHELPFUL if "food" in payload["question"] else references[payload["question"]]

    async def notebook():
        options = {"suite": "suite", "judge": "openai/gpt-4o"}
        old = pennybench.run_contender(lambda payload: references[payload["question"]], "old", **options)
        new = pennybench.run_contender(worse, "new", **options)
        return old, new, pennybench.compare_runs(old, new, max_task_drop=30)

    old, new, comparison = asyncio.run(notebook())
    assert (old.score, new.score, comparison.difference) == pytest.approx((100, 200 / 3, -100 / 3))
    assert not comparison and comparison.failures[0].startswith("max-task-drop")
    assert (
        comparison.text
        == command(
            "compare", "old", "new", "--fail-on-regression", "--max-task-drop=30", exit_code=1
        ).stdout.rstrip()
    )
    command("verify-run", "new")


def test_a_run_with_a_hole_has_no_score_and_a_named_subset_has_one(team):
    def flaky(payload):
        return "Fine." if "food" in payload["question"] else 1 / 0

    result = pennybench.run_contender(flaky, "r", suite="suite")
    assert (result.score, len(result.problems), "ZeroDivisionError" in result.problems[0]) == (None, 2, True)
    assert pennybench.run_contender(flaky, "r", suite="suite", tasks=[FOOD]).score == 0


def test_questions_and_answers_come_as_a_frame_and_as_json_lines(team):
    answer = team.with_reference(FOOD, "One line\u2028and another.")
    team.run("r", **{FOOD: answer})
    frame = pennybench.load_results("r", with_text=True).set_index("task_id")
    assert (frame.answer[FOOD], frame.question[FOOD]) == (answer, team.suite.tasks[FOOD].question)
    assert "answer" not in pennybench.load_results("r")
    command("score-run", "--run=r", "--jsonl=r.jsonl")
    lines = [json.loads(line) for line in Path("r.jsonl").read_text().splitlines()]
    assert {line["task_id"]: line["answer"] for line in lines} == dict(frame.answer)
