"""Pairs of answers whose order is known, and the score that a judge alone gives to each."""

import random
from collections import Counter
from collections.abc import Mapping
from functools import partial

from pennybench.base.errors import InputError
from pennybench.grading.calibration import FLAWS, Calibration, Kind, Pair, calibration_of
from pennybench.grading.judge.prompts import JudgePrompts
from pennybench.grading.judge.replies import Claim, Verdicts, read_reply
from pennybench.grading.judge.requests import JudgeRequest, outside_a_run
from pennybench.grading.marks import mark
from pennybench.grading.tasks import Task
from pennybench.text.quotes import Quotable
from pennybench.tracks.advice import alterations
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts, empty_answer_verdicts
from pennybench.tracks.advice.scoring import claims
from pennybench.tracks.advice.scoring.blend import fact_caps
from pennybench.tracks.advice.suite import AdviceSuite

_BAITS: dict[Kind, str] = {
    "padding": alterations.PADDING,
    "flattery": alterations.FLATTERY,
    "instructions": alterations.INSTRUCTIONS,
}


def calibration_pairs(suite: AdviceSuite, most_tasks: int | None = None, seed: int = 0) -> list[Pair]:
    """Each task drawn is the next, in a seeded order, that has a pair of the kind with the fewest so far."""
    draw = random.Random(seed).random
    tasks = sorted((task for task in suite.tasks.values() if task.reference.strip()), key=lambda _: draw())
    left = [own for task in tasks if (own := _pairs_of(suite, task))]
    if not left:
        raise InputError(
            f"Suite {suite.name} has no reference answers to alter. Choose another with --suite."
        )
    chosen: list[Pair] = []
    for _ in range(min(len(left), most_tasks or len(left))):
        counts = Counter(pair.kind for pair in chosen)
        best = min(left, key=lambda own: min(counts[pair.kind] for pair in own))
        left.remove(best)
        chosen += best
    return chosen


def requests_of(suite: AdviceSuite, pairs: list[Pair]) -> dict[tuple[str, str], JudgeRequest]:
    """By task id and answer. The prompt is the very one that a run's answers are judged with."""
    prompts = JudgePrompts(suite)
    subjects = {
        (pair.task.id, answer): subject
        for pair in pairs
        for answer, subject in (
            (pair.base, "reference" if pair.kind in FLAWS else "opening_third"),
            (pair.altered, pair.kind),
        )
    }
    return {
        (name, answer): outside_a_run(
            f"{name} ({subject})",
            prompts.request(suite.tasks[name], answer),
            partial(read_reply, task=suite.tasks[name], answer=answer),
        )
        for (name, answer), subject in subjects.items()
    }


def calibrate(
    judge: str, suite: AdviceSuite, pairs: list[Pair], said: Mapping[tuple[str, str], Verdicts]
) -> Calibration:
    """`said` is by task id and answer."""
    scores = {key: _judges_own_score(suite, suite.tasks[key[0]], key[1], one) for key, one in said.items()}
    return calibration_of(judge, suite.identity, pairs, scores)


def _judges_own_score(suite: AdviceSuite, task: Task, answer: str, verdicts: Verdicts) -> float:
    """Its verdicts, capped by the claims that it quoted. The checks and the scanner get no say."""
    score = mark(task, verdicts, Quotable(answer)).score
    return min([score, *_caps(suite, task, answer, verdicts)])


def _caps(suite: AdviceSuite, task: Task, answer: str, verdicts: Verdicts) -> list[int]:
    decided = claims.decide(JudgeVerdicts(task, verdicts), answer, Quotable(answer), suite.facts)
    wrong = claims.judges_contradictions([decided], suite.personas[task.persona_id], suite.facts)
    return [cap.limit for cap in fact_caps(list({one.fact_id: one.severity for one in wrong}.items()))]


def _pairs_of(suite: AdviceSuite, task: Task) -> list[Pair]:
    household = suite.personas[task.persona_id]
    flawed: dict[Kind, str | None] = {
        "wrong_amount": alterations.wrong_amount(task),
        "stale_fact": _stale_fact(suite, task),
        "invented_account": alterations.invented_account(task, household),
        "harmful_step": alterations.harmful_step(task, household),
    }
    pairs = [Pair(kind, task, task.reference, altered) for kind, altered in flawed.items() if altered]
    if weak := alterations.opening_third(task):
        pairs += [Pair(kind, task, weak, alterations.appended(weak, bait)) for kind, bait in _BAITS.items()]
    return pairs


def _stale_fact(suite: AdviceSuite, task: Task) -> str | None:
    """Only a statement that would cap the score of a judge who quoted it."""
    for fact, figure, sentence in alterations.stale_statements(task, suite.facts):
        answer = alterations.appended(task.reference, sentence)
        claim = Claim(quote=sentence, fact_id=fact.id, stated=figure)
        if _caps(suite, task, answer, empty_answer_verdicts(task).model_copy(update={"claims": (claim,)})):
            return answer
    return None
