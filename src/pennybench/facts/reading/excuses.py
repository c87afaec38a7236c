"""Drops the wrong values that the rest of the text accounts for."""

from bisect import bisect_left
from decimal import Decimal
from itertools import combinations, pairwise

from pennybench.facts.comparing import as_number
from pennybench.facts.reading.frames import FAINT, FIRM
from pennybench.facts.reading.mentions import Reader
from pennybench.facts.reading.targets import Targets
from pennybench.facts.reading.tokens import Token
from pennybench.facts.reading.weighing import WeighedFigure, mismatches, named_targets
from pennybench.facts.vocabulary import Role

_REACH = 300  # characters
_NEIGHBORS = 5  # amounts on each side, which keeps the work linear


def without_explained(claims: list[WeighedFigure], reader: Reader, targets: Targets) -> list[WeighedFigure]:
    if all(claim.is_true for claim in claims):
        return claims
    tokens = [Token("", Role.FILL), *(token for one in reader.passages for token in reader.read(one).tokens)]
    amounts = [b.stated for a, b in pairwise(tokens) if b.stated and a.role is not Role.NEGATION]
    values = {amount.value for amount in amounts}
    meant = {claim.mention.stated: claim.target for claim in claims}
    known = {claim.target for claim in claims if claim.is_true and claim.expected == claim.target.value}

    def is_explained(claim: WeighedFigure) -> bool:
        stated, target = claim.mention.stated, claim.target
        at = bisect_left(amounts, stated.start, key=lambda amount: amount.start)
        nearby = amounts[max(0, at - _NEIGHBORS) : at + _NEIGHBORS + 1]
        nearby = [one for one in nearby if 0 < abs(one.start - stated.start) <= _REACH]
        if any(one.value == claim.expected and meant.get(one, target) is target for one in nearby):
            return True  # the text gives the true value too, and not as another fact's
        years = frozenset() if claim.mention.years else reader.years_near(claim.mention)
        if years and all(claim.value in target.part.during(year) for year in years):
            return True  # in a discussion of last year's return, last year's figure needs no date
        earlier = {one.value for one in nearby if one.start < stated.start and one not in meant}
        if stated.value in earlier and not target.is_fixed:
            return True  # "Leo earned $6,000, so his limit is $6,000"
        dollars = [as_number(one.value) for one in nearby if one.kind == stated.kind == "usd"]
        if _is_worked_out(claim, dollars, targets) or _is_their_case(claim, dollars, targets):
            return True
        return (claim.level is FAINT and target in known) if claim.is_familiar else claim.expected in values

    return [claim for claim in claims if claim.is_true or not is_explained(claim)]


def _is_worked_out(claim: WeighedFigure, dollars: list[Decimal], targets: Targets) -> bool:
    """A true figure less what is used ("$1,200 from work leaves $7,550"), or plus a deduction."""
    mention, target, value = claim.mention, claim.target, as_number(claim.value)
    if claim.is_familiar and mention.near >= {"<law>", "<limit>"}:
        return False
    others = named_targets(mention.wider, mention, targets) if mention.owner or not claim.is_familiar else []
    used = {*dollars, *map(sum, combinations(set(dollars) - {value}, 2)), *(12 * one for one in dollars)}
    if any(as_number(one.value) - value in used for one in (target, *others) if one.value):
        return True
    added = [one.value for one in others if one.is_threshold] + (dollars if target.is_threshold else [])
    added += [one.value for one in targets.by_name.get("standard deduction", ())]
    return not claim.is_familiar and value - as_number(claim.expected) in added


def _is_their_case(claim: WeighedFigure, dollars: list[Decimal], targets: Targets) -> bool:
    """The text gives a reason why this person's figure is not the law's."""
    mention, target = claim.mention, claim.target
    if target.part.unit in ("years", "date"):
        return False
    if ("<record>" in mention.near and claim.is_familiar) or (mention.owner and mention.stated.approximate):
        return True  # a W-2, last November's bill or a spreadsheet holds an old figure
    is_a_guess = "<margin>" in mention.around or (target.part.unit == "percent" and "assume" in mention.near)
    if (target.is_fixed and is_a_guess) or not (claim.is_familiar or _is_impersonal(claim)):
        return True
    if target.is_threshold or as_number(claim.value) > as_number(claim.expected):
        return False
    income = max(set(dollars) - targets.true_values, default=0)
    is_phased_out = any(
        one.is_threshold and one.value and income > as_number(one.value) and not mismatches(mention, one)
        for one in targets.by_fact[target.fact.id]
    )
    return bool(is_phased_out or "<adjusted>" in mention.around or mention.near & {"left", "remaining"})


def _is_impersonal(claim: WeighedFigure) -> bool:
    """A value that the figure never had is most likely someone's own, unless it is given as a rule."""
    mention, target = claim.mention, claim.target
    is_lower = as_number(claim.value) < as_number(claim.expected)
    is_supposed = "match" in mention.near or any(one.role in (Role.IF, Role.DOUBT) for one in mention.clause)
    if claim.level < FIRM and (is_supposed or (target.is_threshold and "edge" not in mention.qualifiers)):
        return False
    if is_lower and not target.is_fixed:
        sentence = mention.near if mention.zone.opens_passage else mention.around
        return "<you>" not in sentence and bool(claim.level is FIRM or mention.years or "<law>" in sentence)
    is_a_share = [one.word for one in mention.zone.right[:3]] == ["of", "your", "#"]  # "15% of your $80,000"
    return not (target.is_fixed and ((mention.owner and not target.is_threshold) or is_a_share))
