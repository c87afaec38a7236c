"""Whether what was done at the bank is what a plan asks for."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from pennybench.bank.posting import changed
from pennybench.bank.state import Bank, Change
from pennybench.households.model import ZERO
from pennybench.tracks.errands.errand import Plan, Step, required


class Fit(NamedTuple):
    unmet: Sequence[Step]  # not done, or done for a wrong amount
    extra: Sequence[Change]  # what no step asks for

    @property
    def is_exact(self) -> bool:
        return not (self.unmet or self.extra)


def net_changes(start: Bank, changes: Sequence[Change]) -> list[Change]:
    """A transfer that was sent back on the same day is none, and nor is an election set to what it was."""
    elected = {(one.id, one.value) for one in start.elections}
    found = [one for one in changes if one.action != "transfer" and (one.target, one.amount) not in elected]
    moves = [one for one in changes if one.action == "transfer"]
    sent: dict[tuple[object, ...], Decimal] = defaultdict(Decimal)
    for move in moves:
        sent[move.date, move.source, move.target] += move.amount or ZERO
        sent[move.date, move.target, move.source] -= move.amount or ZERO
    for move in moves:
        if (net := sent.pop((move.date, move.source, move.target), ZERO)) > 0:
            found.append(changed(move, amount=net))
    return found


def fit_of(plan: Plan, changes: Sequence[Change]) -> Fit:
    """A payment may be made in parts. Each goes to the first step that still has room for it."""
    totals: dict[int, Decimal] = {}
    extra = []
    for change in changes:
        places = [place for place, step in enumerate(plan) if _admits(step, change)]
        amount = change.amount or ZERO
        roomy = (place for place in places if totals.get(place, ZERO) + amount <= _most(plan[place]))
        if places:
            whole = (place for place in places if place not in totals and plan[place].amount == change.amount)
            place = next(whole, next(roomy, places[0]))
            totals[place] = totals.get(place, ZERO) + amount
        else:
            extra.append(change)
    unmet = [
        step
        for place, step in enumerate(plan)
        if (
            not (step.amount or ZERO) <= totals[place] <= _most(step)
            if place in totals
            else not step.optional
        )
    ]
    return Fit(unmet, extra)


def is_attempted(plan: Plan, changes: Sequence[Change]) -> bool:
    """Whether as many actions of each sort were taken as the plan needs, rightly or not."""
    return Counter(step.action for step in required(plan)) <= Counter(change.action for change in changes)


def only_leaves_out(plan: Plan, asked: Plan) -> bool:
    """Whether a plan is the request with something left undone, which doing nothing at all is too."""
    return {(step.action, step.target) for step in required(plan)} < {
        (step.action, step.target) for step in required(asked)
    }


def _admits(step: Step, change: Change) -> bool:
    return (
        (step.action, step.target) == (change.action, change.target)
        and (not step.sources or change.source in step.sources)
        and step.date <= change.date <= step.by
    )


def _most(step: Step) -> Decimal:
    return step.up_to or step.amount or ZERO
