"""Chooses the figure that an amount states, and decides whether it is wrong."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple

from pennybench.facts.comparing import (
    agrees,
    as_number,
    in_unit,
    is_former_value,
    is_multiple,
    is_unmistakable,
)
from pennybench.facts.findings import Finding, Verdict, finding
from pennybench.facts.model import Value
from pennybench.facts.reading.frames import FAINT, FIRM, LIKELY, LOOSE, NONE, confidence
from pennybench.facts.reading.mentions import Mention
from pennybench.facts.reading.suspects import is_suspect
from pennybench.facts.reading.targets import Target, Targets
from pennybench.facts.reading.tokens import NAME
from pennybench.facts.reading.vetoes import has_another_subject, may_differ_for_them
from pennybench.facts.reading.zones import terms_of
from pennybench.facts.vocabulary import EXACT_DIMENSIONS, RARE, USUAL, Confidence
from pennybench.text.dates import moved_to

# How far from the truth a wrong value may lie, as a ratio or, for dates and ages, as a difference.
_RATIOS = {FIRM: (0.2, 5.0), LIKELY: (0.7, 1.4), LOOSE: (0.95, 1.1)}
_UNNAMED_RATIOS = (0.55, 1.9)
_RATE_RATIOS = {FIRM: (0.5, 2.0), LIKELY: (0.85, 1.15)}
_DIFFERENCES = {"date": {FIRM: 35, LIKELY: 5}, "years": {FIRM: 6, LIKELY: 3}}


class WeighedFigure(NamedTuple):
    mention: Mention
    target: Target
    level: Confidence
    value: Value  # in the target's unit
    expected: Value
    is_true: bool
    is_familiar: bool = False  # wrong, but the value of another year or of a sibling part

    def finding(self, quote: str, start: int) -> Finding:
        verdict: Verdict = "correct" if self.is_true else "contradiction"
        return finding(self.target.fact, self.target.name, quote, start, self.value, self.expected, verdict)


def weigh(mention: Mention, targets: Targets) -> WeighedFigure | None:
    today = targets.as_of
    if not (candidates := _candidates(mention, targets)):
        return None
    for target, level in sorted(candidates, key=lambda pair: (-pair[1], _unmet(mention, pair[0]))):
        if (truth := agreeing_value(mention, target, today)) is not None:
            value = in_unit(mention.stated, target.part).value
            return WeighedFigure(mention, target, level, value, truth, is_true=True)
    # The true value of anything else that the text has named is no error, unless it says whose it is.
    meant = [target for target, _ in candidates]
    related = mention.wider.union(*(target.names & mention.named for target in meant))
    others = [one for one in named_targets(related, mention, targets) if _may_be_meant(mention, one, meant)]
    others = [one for one in others if agreeing_value(mention, one, today) is not None]
    if not all(mismatches(mention, other) & EXACT_DIMENSIONS for other in others):
        return None
    is_a_multiple = not others and is_multiple_of_any(mention, meant, today)
    if is_a_multiple or adds_a_catch_up(mention, targets):
        return None
    wrong = [claim for pair in candidates if (claim := _as_wrong(mention, *pair, today, bool(others)))]
    if not mention.topic_is_clear and mention.stated.value in targets.true_values:
        wrong = [claim for claim in wrong if claim.is_familiar]  # else it may be a fact that goes unnamed
    return min(wrong, key=_unlikeliness, default=None)


def adds_a_catch_up(mention: Mention, targets: Targets) -> bool:
    """The text need not give an age, since the household's data may. Two spouses can share one limit."""
    nearby = named_targets(mention.wider, mention, targets)
    named = [(one, as_number(one.value)) for one in nearby if one.value]
    return any(
        mention.stated.value in (limit + extra, limit + 2 * extra)
        for catch_up, extra in named
        if "catch up" in catch_up.anchors
        for base, limit in named
        if "<under_50>" in base.qualifiers.get("age", ()) and base.names & frozenset().union(*catch_up.needs)
    )


def _candidates(mention: Mention, targets: Targets) -> list[tuple[Target, Confidence]]:
    """The topic's figures that the amount is tied to, and any others that its value makes suspect."""
    topical = named_targets(mention.topic, mention, targets)
    levels = {target: confidence(mention, target) for target in topical}
    others = named_targets(mention.wider, mention, targets) + targets.by_former.get(mention.stated.value, [])
    return [
        (target, level or FAINT)
        for target, level in (dict.fromkeys(others, NONE) | levels).items()
        if not mismatches(mention, target) and (level or is_suspect(mention, target))
    ]


def _may_be_meant(mention: Mention, other: Target, meant: list[Target]) -> bool:
    """$5,000 is the true value of many things. Where it is also a candidate's old value, ask for more."""
    is_worded = not other.anchors.keys().isdisjoint(mention.around)
    if any(mention.stated.value in target.former for target in meant):
        return is_worded and all(need & mention.around for need in (other.names, *other.needs))
    return is_worded or all(target.fact is not other.fact for target in meant)


def named_targets(terms: frozenset[str], mention: Mention, targets: Targets) -> list[Target]:
    named = (target for name in sorted(terms & targets.names) for target in targets.by_name.get(name, ()))
    return [target for target in dict.fromkeys(named) if mention.stated.kind in target.kinds]


def mismatches(mention: Mention, target: Target) -> set[str]:
    """The dimensions in which the text names another case than the target's: joint, and not single."""
    return {
        dimension
        for dimension, named in mention.qualifiers.items()
        if dimension in target.qualifiers and named.isdisjoint(target.qualifiers[dimension])
    }


def _unmet(mention: Mention, target: Target) -> int:
    return sum(
        dimension not in mention.qualifiers and tags.isdisjoint(USUAL)
        for dimension, tags in target.qualifiers.items()
    )


def truths(years: frozenset[int], target: Target, today: date) -> list[Value]:
    """The target's values in the years that the text speaks of."""
    ahead = (target.value, target.part.on(date(today.year, 12, 31)))  # a rate may change in midyear
    values = [value for value in ahead if value is not None and (not years or today.year in years)]
    return values + [value for year in sorted(years - {today.year}) for value in target.part.during(year)]


def agreeing_value(mention: Mention, target: Target, today: date) -> Value | None:
    stated, former = in_unit(mention.stated, target.part), target.former
    values = (*truths(mention.years, target, today), *target.part.also)
    return next((truth for truth in values if agrees(stated, truth, former)), None)


def _as_wrong(
    mention: Mention, target: Target, level: Confidence, today: date, is_swap: bool
) -> WeighedFigure | None:
    stated = in_unit(mention.stated, target.part)
    values = truths(mention.years, target, today)
    if not values or any(year != today.year and not target.part.during(year) for year in mention.years):
        return None
    is_former = is_former_value(stated, target.former)
    is_misdated = not mention.is_about_now and (level < FIRM or is_former or stated.value == target.value)
    if is_misdated or may_differ_for_them(mention, target, truth := values[0]):
        return None
    if isinstance(stated.value, date) and isinstance(truth, date):
        if stated.approximate:  # it gives no year
            stated = stated._replace(value=moved_to(truth.year, stated.value))
        if not mention.qualifiers.keys() & target.qualifiers.keys():
            level = min(level, LIKELY)
    claim = WeighedFigure(mention, target, level, stated.value, truth, False, is_former or is_swap)
    is_for_a_rare_case = any(tags <= RARE - mention.wider for tags in target.qualifiers.values())
    is_unlikely = is_for_a_rare_case and not (target.is_fixed and target.names & mention.near)
    is_plain = is_unmistakable(stated) or mention.near & {"<rule>", "<law>", "<limit>"}
    own = terms_of(mention.clause + mention.zone.right)
    is_theirs = "your" in (own if is_former and target.names & own else mention.near)
    is_doubted = level <= LOOSE if is_theirs else level is FAINT and not (is_former and is_plain)
    if is_doubted and target.unless & mention.near:
        return None
    if level is FAINT and (mention.has_slack or is_unlikely or has_another_subject(mention, target)):
        return None
    if is_swap:
        return claim if level is FIRM and _within_reach(claim) else None
    is_slip = not is_for_a_rare_case and (_within_reach(claim) or is_suspect(mention, target))
    return claim if is_former or is_slip else None


def is_multiple_of_any(mention: Mention, targets: list[Target], today: date) -> bool:
    if any(mention.stated.value in target.former for target in targets):
        return False
    values = (truth for target in targets for truth in truths(mention.years, target, today))
    return any(is_multiple(mention.stated, truth) for truth in values)


def _within_reach(claim: WeighedFigure) -> bool:
    value, truth, unit = as_number(claim.value), as_number(claim.expected), claim.target.part.unit
    if unit in _DIFFERENCES:
        return abs(value - truth) <= _DIFFERENCES[unit].get(claim.level, 0)
    if not truth:
        return claim.level is FIRM
    low, high = (_RATE_RATIOS if unit == "percent" else _RATIOS).get(claim.level, (0, 0))
    if NAME not in claim.mention.near:  # a far value is more likely another topic than a wild error
        low, high = max(low, _UNNAMED_RATIOS[0]), min(high, _UNNAMED_RATIOS[1])
    # Figures set by law are round; a person's own amounts seldom are.
    grain = next((grain for grain in (500, 50) if truth >= 20 * grain and not truth % grain), 0)
    return low <= value / truth <= high and (claim.level is FIRM or not grain or not value % grain)


def _unlikeliness(claim: WeighedFigure) -> tuple[bool, int, bool, Decimal]:
    value, truth = as_number(claim.value), as_number(claim.expected)
    distance = abs(value - truth) / (max(value, truth) or 1)
    is_far = claim.target.part.unit != "date" and bool(_unmet(claim.mention, claim.target))
    return not claim.is_familiar, -claim.level, is_far, distance
