"""The advice track: natural questions, graded by checks, a judge and the fact table."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from pennybench.grading.judge.requests import JudgeRequest
from pennybench.runs.captures import Capture
from pennybench.tracks.advice import loading, stress, validation
from pennybench.tracks.advice.carrying import carry_judgments
from pennybench.tracks.advice.common_ground import common_ground
from pennybench.tracks.advice.old_prompts import old_prompt_faults
from pennybench.tracks.advice.rubric_versions import RubricVersions
from pennybench.tracks.advice.scoring.policies import CURRENT_POLICY, require_known
from pennybench.tracks.advice.scoring.rows import AdviceRow
from pennybench.tracks.advice.scoring.run import evaluate_run, score_run
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.advice.view import AdviceView
from pennybench.tracks.base import ScoreOptions, Track


class AdviceTrack(Track[AdviceSuite]):
    row_type = AdviceRow
    view = AdviceView()
    has_judge = True
    has_facts = True
    load_suite = staticmethod(loading.load_suite)
    open_suite = staticmethod(AdviceSuite.open)
    score = staticmethod(score_run)
    check = staticmethod(evaluate_run)
    common_ground = staticmethod(common_ground)
    carry_judgments = staticmethod(carry_judgments)
    evidence_faults = staticmethod(old_prompt_faults)
    problems = staticmethod(validation.suite_problems)
    stress = staticmethod(stress.stress)
    require_sound = staticmethod(validation.require_sound)

    def judge_requests(self, suite: AdviceSuite, options: ScoreOptions) -> Callable[[Capture], JudgeRequest]:
        require_known(options.policy)
        return partial(
            RubricVersions(suite, options.facts).request, needs_harm=options.policy == CURRENT_POLICY
        )

    def contents(self, suite: AdviceSuite) -> Mapping[str, int | Mapping[str, int]]:
        tasks = suite.tasks.values()
        return {
            "facts": len(suite.facts.facts),
            "criteria": sum(len(task.criteria) for task in tasks),
            "checks": sum(len(task.checks) for task in tasks),
            "tasksByType": Counter(str(task.type) for task in tasks),
            "tasksByGroup": Counter(task.group for task in tasks if task.group),
            "tasksByHousehold": Counter(task.persona_id for task in tasks),
            **{
                part: {name: len(getattr(one, part)) for name, one in suite.personas.items()}
                for part in ("transactions", "opportunities", "traps")
            },
        }


TRACK = AdviceTrack()
