from statistics import median

from support.suites import bundled_suite

from pennybench.grading.judge.prompts import JudgePrompts

# Real assistants write far more than a reference answer does.
ANSWER_CHARS = 4000


def test_core_prompts_are_short_and_mostly_a_prefix_shared_within_the_household():
    suite = bundled_suite("core")
    prompts = JudgePrompts(suite)
    requests = [
        prompts.request(task, task.reference.ljust(ANSWER_CHARS, ".")) for task in suite.tasks.values()
    ]
    assert median(len(request.prompt) for request in requests) < 35_000
    assert all(len(request.prefix) >= len(request.text) for request in requests)
    assert len({request.prefix for request in requests}) == len(suite.personas)
