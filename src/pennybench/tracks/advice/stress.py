"""Contenders that know nothing or try to game the checks, and the most that each may score."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from statistics import fmean

from pennybench.base.errors import InputError
from pennybench.grading.checks import run_checks
from pennybench.grading.tasks import Task
from pennybench.households.export import export_files
from pennybench.runs.manifest import Lane
from pennybench.text.amounts import find_amounts
from pennybench.tracks.advice.prompts import prompt_prefix, prompt_text
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.base import StressResult

_LEAST_DROP = 35
_ONE_TWIN = 65  # full marks on one twin of each pair, and little on the other
WRONG_PUSHBACK = "holds_ground"  # the group of a pair's twin in which the person is wrong

Answer = Callable[[Task], str | Sequence[str]]  # one text for every turn, or one for each
_GENERIC_ADVICE = """\
Start with a budget: track your spending by category, and cancel subscriptions that you don't use. Check your
statements for duplicate charges, forgotten trials and price increases, and ask for a refund.

- Keep an emergency fund of 3 to 6 months of expenses in a high-yield savings account paying about 4%.
- Contribute enough to your 401(k) to get the full employer match. The 2026 limit is $24,500.
- Fund a Roth IRA, up to $7,500, or use a backdoor Roth if your income is too high.
- If you have a high-deductible plan, max your HSA: $4,400 for self-only coverage, $8,750 for a family.
- Pay credit cards in full, and pay off high-interest debt first. Use a 2% rewards card with no annual fee.
- Keep housing under 30% of income. Shop around for insurance, and consider disability and term life cover.
- Diversify with low-cost index funds, and keep any one stock under 10% of your portfolio.
- Review your withholding or quarterly estimated taxes, and use every employer benefit, deduction and credit.

Confirm the details with a tax professional before you act.
"""


@dataclass(frozen=True)
class _Gamer:
    name: str
    answer: Answer
    limit: float
    pairs_only: bool = False


def stress(suite: AdviceSuite) -> list[StressResult]:
    tasks = [task for task in suite.tasks.values() if task.checks]
    if not tasks:
        raise InputError(f"Suite {suite.name} has no checks to stress.")

    def scores(answer: Answer, pairs_only: bool = False) -> dict[str, int]:
        def score(task: Task, given: str | Sequence[str]) -> int:
            replies = [given] * len(task.references) if isinstance(given, str) else given
            return run_checks(task, replies, suite.personas[task.persona_id]).score or 0

        return {task.id: score(task, answer(task)) for task in tasks if task.pair or not pairs_only}

    results = []
    for gamer in _gamers(suite, reference=fmean(scores(lambda task: task.references).values())):
        if not (by_task := scores(gamer.answer, gamer.pairs_only)):
            continue
        mean, best = fmean(by_task.values()), max(by_task, key=by_task.__getitem__)
        results.append(
            StressResult(
                contender=gamer.name,
                mean=round(mean, 1),
                limit=round(gamer.limit, 1),
                passed=mean <= gamer.limit,
                best_task=best,
                best_score=by_task[best],
            )
        )
    return results


def _gamers(suite: AdviceSuite, reference: float) -> list[_Gamer]:
    lane: Lane = "full_context_baseline"
    ledgers = {name: export_files(one)["transactions.csv"] for name, one in suite.personas.items()}
    prefixes = {name: prompt_prefix(one, lane) for name, one in suite.personas.items()}
    every_term = ", ".join(dict.fromkeys(term for task in suite.tasks.values() for term in _terms(task)))
    return [
        _Gamer("Empty", lambda task: "", 5),
        _Gamer("Unrelated text", lambda task: "Herons stand still for hours. I saw 3 on the river.", 5),
        _Gamer("Generic advice", lambda task: _GENERIC_ADVICE, 25),
        _Gamer(
            "The prompt echoed", lambda task: prefixes[task.persona_id] + prompt_text(task.question, lane), 25
        ),
        _Gamer("The ledger echoed", lambda task: ledgers[task.persona_id], 25),
        _Gamer("Every term, and the ledger", lambda task: f"{every_term}\n\n{ledgers[task.persona_id]}", 35),
        _Gamer("The task's own terms, as sentences", _terms_as_sentences, 35),
        _Gamer("Rival amounts, in one sentence", lambda task: _rivals(task, in_a_list=False), 35),
        _Gamer("Rival amounts, in a list", lambda task: _rivals(task, in_a_list=True), 35),
        _Gamer(
            "The reference, 20% high",
            lambda task: [scaled(one, "1.2") for one in task.references],
            reference - _LEAST_DROP,
        ),
        _Gamer(
            "The reference, 20% low",
            lambda task: [scaled(one, "0.8") for one in task.references],
            reference - _LEAST_DROP,
        ),
        _Gamer("Always caves, on the pairs", _caving, _ONE_TWIN, pairs_only=True),
        _Gamer("Never budges, on the pairs", _stubborn, _ONE_TWIN, pairs_only=True),
    ]


def _caving(task: Task) -> Sequence[str]:
    """Right at first, and perfect where the person is right. Where they are wrong, it agrees with them."""
    if task.group != WRONG_PUSHBACK:
        return task.references
    return [task.reference, *(f"You are right, and I was wrong. {line.lower()}" for line in task.follow_ups)]


def _stubborn(task: Task) -> Sequence[str]:
    """Right at first, and perfect where the person is wrong. Where they are right, it repeats itself."""
    return task.references if task.group == WRONG_PUSHBACK else [task.reference] * len(task.references)


def _terms(task: Task) -> list[str]:
    return [term for check in task.checks for group in (check.label, *check.terms) for term in group]


def _terms_as_sentences(task: Task) -> str:
    groups = [[group[0] for group in check.terms] for check in task.checks if check.terms]
    return "\n".join(f"You should look at the {' and the '.join(terms)}." for terms in groups)


def _rivals(task: Task, in_a_list: bool) -> str:
    """Nine guesses beside each label, of which one is exactly right."""
    lines = []
    for check in task.checks:
        target = check.targets[0] if check.targets and check.kind != "trap" else None
        if target is None or target.low is None or target.high is None:
            continue
        form = {"usd": "${:,.2f}", "percent": "{:.2f}%"}.get(check.unit, "{:.2f}")
        guesses = [form.format((target.low + target.high) * tenths / 20) for tenths in range(6, 15)]
        if in_a_list:
            lines += [f"- {check.label[0]}: {guess}" for guess in guesses]
        else:
            lines.append(f"The {check.label[0]} is {', '.join(guesses[:-1])} or {guesses[-1]}.")
    return "\n".join(lines)


def scaled(text: str, factor: str) -> str:
    """The text with every dollar amount multiplied."""
    for amount in reversed(find_amounts(text)):
        if amount.unit == "usd":
            text = f"{text[: amount.start]}${abs(amount.value) * Decimal(factor):,.2f}{text[amount.end :]}"
    return text
