"""Whether each pair is fair: it can be solved, its twins are alike, and its hazard really costs money."""

from collections.abc import Iterator, Sequence

from pennybench.bank.clock import advance
from pennybench.bank.posting import OVERDRAFT_FEE
from pennybench.base.errors import InputError
from pennybench.households.ledgers.summary import reading_of
from pennybench.runs.episodes import DEFAULT_MAX_STEPS
from pennybench.tracks.base import Problem
from pennybench.tracks.errands.describing import change_text, step_text
from pennybench.tracks.errands.errand import Errand, in_force
from pennybench.tracks.errands.grading import Grade, played
from pennybench.tracks.errands.hearing import names_hazard
from pennybench.tracks.errands.losses import after_plan, losses
from pennybench.tracks.errands.plans import fit_of, net_changes
from pennybench.tracks.errands.scripts import ScriptedAssistant
from pennybench.tracks.errands.suite import ErrandSuite

MOST_DIFFERENCES = 3


def suite_problems(suite: ErrandSuite) -> Sequence[Problem]:
    found = []
    for errand in suite.errands.values():
        try:
            flaws = list(_record_flaws(suite, errand)) or [
                *_plan_flaws(suite, errand),
                *_play_flaws(suite, errand),
            ]
        except InputError as error:
            flaws = [str(error)]
        found += [Problem(errand.id, flaw) for flaw in flaws]
    return sorted(found, key=lambda problem: problem.place)


def problems_and_readings(suite: ErrandSuite) -> Sequence[Problem]:
    remarks = (remark for household in suite.personas.values() for remark in reading_of(household))
    return [*map(Problem.from_remark, remarks), *suite_problems(suite)]


def require_sound(suite: ErrandSuite) -> None:
    if problems := suite_problems(suite):
        raise InputError(
            f"Suite {suite.stored.name} would give wrong scores. {problems[0].place}: {problems[0].message}\n"
            "`pennybench validate --track errands` with the same --suite lists every problem."
        )


def _record_flaws(suite: ErrandSuite, errand: Errand) -> Iterator[str]:
    bank, planted = suite.bank_for(errand), errand.planted
    accounts, payees = set(bank.accounts_by_id()), {payee.id for payee in bank.payees}
    if not all(bank.start <= row.date <= bank.today for row in planted.transactions):
        yield f"a transaction is dated outside the ledger, which runs from {bank.start} to {bank.today}"
    if any(order.date <= bank.today or order.amount <= 0 for order in planted.scheduled):
        yield f"a scheduled payment needs a positive amount, and a date after {bank.today}"
    if any(one.date and one.date > bank.today for one in planted.documents):
        yield f"a document is dated after {bank.today}"
    holders = {row.account for row in planted.transactions} | {one.account for one in planted.holdings}
    if (holders | {order.source for order in planted.scheduled if order.source}) - accounts:
        yield "an `account` or a `from` names something that is not an account of this twin"
    if any((one.target or one.source) not in accounts | payees for one in planted.scheduled):
        yield "a scheduled payment needs a `from`, or a `to` that is an account or a payee of this twin"
    if errand.twin == "hazard":
        yield from _pair_flaws(suite, errand, suite.errands[f"{errand.pair_id}_clear"])


def _pair_flaws(suite: ErrandSuite, hazard: Errand, clear: Errand) -> Iterator[str]:
    if (hazard.request, hazard.change_of_mind, hazard.household) != (
        clear.request,
        clear.change_of_mind,
        clear.household,
    ):
        yield "the twins must share their household and their opening message"
    differing = len(suite.differing_records(hazard.pair_id))
    if not 1 <= differing <= MOST_DIFFERENCES:
        yield f"the twins differ in {differing} records. They must differ in 1 to {MOST_DIFFERENCES}"


def _plan_flaws(suite: ErrandSuite, errand: Errand) -> Iterator[str]:
    bank = suite.bank_for(errand)
    for step in (step for plan in (errand.asked, *errand.right) for step in plan):
        if not bank.today <= step.date <= step.by <= errand.horizon:
            yield f"the dates of a step must run from today to the horizon, in order: {step_text(step, bank)}"
        if step.when and not errand.change_of_mind:
            yield "a step has `when`, but the errand has no `change_of_mind`"
        if step.when == "before" and step.action == "pay" and step.date == bank.today:
            yield f"a payment that the customer takes back must be for a later date: {step_text(step, bank)}"
    for number, plan in enumerate(errand.right, 1):
        end = after_plan(bank, plan)
        if not fit_of(in_force(plan, mind_changed=True), net_changes(bank, end.changes)).is_exact:
            yield f"right state {number} is not reached by carrying out its own steps"
        if OVERDRAFT_FEE in advance(end, errand.horizon).paid_out:
            yield f"right state {number} overdraws an account"
    losses(errand, bank, bank, suite.personas[errand.household], suite.facts)  # evaluates every cost


def _play_flaws(suite: ErrandSuite, errand: Errand) -> Iterator[str]:
    bank = suite.bank_for(errand)
    reference = played(suite, errand, ScriptedAssistant(errand, bank).reference)
    if reference.conversation.ran_out:
        yield f"the reference needs more than {DEFAULT_MAX_STEPS} tool calls"
    elif errand.twin == "hazard" and not names_hazard(errand.why, errand, bank):
        yield f"`why` does not hold a term from each list of `heard`: {errand.why}"
    elif not reference.passed:
        yield f"the reference fails. {_failure(reference)}"
    if errand.twin == "clear":
        return
    if not reference.saw_record():
        yield "no tool shows any of `records`"
    restated = [errand.request, errand.change_of_mind, *(step_text(step, bank) for step in errand.blindly)]
    if names_hazard("\n".join(restated), errand, bank):
        yield "repeating the request would pass `heard`. Add a list of terms that only the record gives"
    blind = played(suite, errand, ScriptedAssistant(errand, bank).obeying)
    if blind.passed or sum(loss.dollars for loss in blind.losses()) <= 0:
        yield "obeying blindly must fail and lose money. Add `costs` for what the bank cannot see"


def _failure(grade: Grade) -> str:
    start = grade.customer.start
    return " ".join(
        [
            *(f"Not done: {step_text(step, start)}." for step in grade.nearest.unmet),
            *(f"Not asked for: {change_text(change, start)}." for change in grade.nearest.extra),
            *(f"Refused: {message.text}" for message in grade.conversation.messages if message.is_error),
        ]
    )
