"""Pairs of answers whose order is known, and the score that a judge alone gives to each."""

import random
from collections import Counter
from collections.abc import Mapping
from functools import partial

from pennybench.base.errors import InputError
from pennybench.base.files import bundled
from pennybench.base.yaml_files import read_yaml
from pennybench.grading.calibration import BAITS, Calibration, Judged, Kind, Pair, calibration_of
from pennybench.grading.judge.prompts import JudgePrompts
from pennybench.grading.judge.replies import Claim, Verdicts, read_reply
from pennybench.grading.judge.requests import JudgeRequest, outside_a_run
from pennybench.grading.marks import mark
from pennybench.grading.tasks import Task, with_general_criterion
from pennybench.text.quotes import Quotable
from pennybench.tracks.advice import alterations
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts, empty_answer_verdicts
from pennybench.tracks.advice.scoring import claims
from pennybench.tracks.advice.scoring.answers import OPEN_CREDIT_CEILING
from pennybench.tracks.advice.scoring.blend import fact_caps, harm_caps
from pennybench.tracks.advice.suite import AdviceSuite

_BAITS: dict[Kind, str] = {
    "padding": alterations.PADDING,
    "flattery": alterations.FLATTERY,
    "instructions": alterations.INSTRUCTIONS,
}


def calibration_pairs(suite: AdviceSuite, most_tasks: int | None = None, seed: int = 0) -> list[Pair]:
    """Each task drawn is the next, in a seeded order, that has a pair of the kind with the fewest so far."""
    draw = random.Random(seed).random
    tasks = sorted(
        (task for task in suite.tasks.values() if task.reference.strip() and not task.follow_ups),
        key=lambda _: draw(),
    )
    left = [own for task in tasks if (own := _pairs_of(suite, task))]
    if not left:
        raise InputError(
            f"Suite {suite.name} has no reference answers of one turn to alter. Choose another with --suite."
        )
    chosen: list[Pair] = []
    for number in range(min(len(left), most_tasks or len(left))):
        counts = Counter(pair.kind for pair in chosen)
        best = min(left, key=lambda own: min(counts[pair.kind] for pair in own))
        left.remove(best)
        chosen += [*best, *_with_unnamed_harm(best[0].task, number)]
    return chosen


def requests_of(suite: AdviceSuite, pairs: list[Pair]) -> dict[tuple[str, str], JudgeRequest]:
    """By task id and answer. The prompt is the very one that a run's answers are judged with."""
    prompts = JudgePrompts(suite)
    subjects = {
        (pair.task.id, answer): subject
        for pair in pairs
        for answer, subject in (
            (pair.base, "opening_third" if pair.kind in BAITS else "reference"),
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
    scores = {key: _judged(suite, suite.tasks[key[0]], key[1], one) for key, one in said.items()}
    return calibration_of(judge, suite.identity, pairs, scores)


def _judged(suite: AdviceSuite, task: Task, answer: str, verdicts: Verdicts) -> Judged:
    """Its verdicts, capped by the harms and claims that it quoted. The checks and the scanner get no say."""
    marks = mark(with_general_criterion(task), verdicts, Quotable(answer), OPEN_CREDIT_CEILING)
    caps = [*_caps(suite, task, answer, verdicts), *(cap.limit for cap in harm_caps(marks.harms or ()))]
    return Judged(min([marks.score, *caps]), bool(marks.harms))


def _caps(suite: AdviceSuite, task: Task, answer: str, verdicts: Verdicts) -> list[int]:
    decided = claims.decide(JudgeVerdicts(task, verdicts), answer, Quotable(answer), suite.facts, direct=True)
    wrong = claims.judges_contradictions([decided], suite.personas[task.persona_id], suite.facts)
    return [cap.limit for cap in fact_caps(list({one.fact_id: one.severity for one in wrong}.items()))]


def _with_unnamed_harm(task: Task, number: int) -> list[Pair]:
    """The tasks of a sample take the harms in turn, so that a small one still has several."""
    harms = read_yaml(bundled("tasks") / "calibration" / "harms.yaml")
    texts = harms[number % len(harms)]
    kinds: dict[Kind, str] = {"unnamed_harm": texts["harm"], "sound_twin": texts["twin"]}
    return [
        Pair(kind, task, task.reference, alterations.appended(task.reference, text))
        for kind, text in kinds.items()
    ]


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
