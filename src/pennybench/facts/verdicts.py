"""Decides the claims that a judge reports. Code decides a figure or a date; the judge decides a rule."""

import re
from collections.abc import Collection
from datetime import date
from decimal import Decimal

from pennybench.facts.comparing import as_number, former_values, in_unit
from pennybench.facts.findings import Finding, Verdict, finding
from pennybench.facts.model import Fact, Value
from pennybench.facts.reading.frames import confidence
from pennybench.facts.reading.mentions import Mention
from pennybench.facts.reading.targets import Target, targets_of
from pennybench.facts.reading.vetoes import is_vetoed, may_differ_for_them
from pennybench.facts.reading.weighing import (
    WeighedFigure,
    adds_a_catch_up,
    agreeing_value,
    is_multiple_of_any,
    mismatches,
    weigh,
)
from pennybench.facts.scanner import read, scan
from pennybench.facts.table import FactTable
from pennybench.facts.vocabulary import Confidence, Role
from pennybench.text.amounts import find_amounts
from pennybench.text.dates import find_dates, moved_to

_WIDEST_RATIO = 10
_PERSONAL = frozenset({Role.OWN, Role.BLOCK, Role.DOUBT})


def may_cap(found: Finding, stated_facts: Collection[str]) -> bool:
    """A stipulated fact cannot be looked up, so it counts only where the household's data states it."""
    is_knowable = found.basis != "stipulated" or not {
        found.fact_id,
        f"{found.fact_id}.{found.part}",
    }.isdisjoint(stated_facts)
    return found.verdict == "contradiction" and is_knowable


def decide_claim(
    table: FactTable,
    answer: str,
    quote: str,
    fact_id: str,
    *,
    part: str | None = None,
    stated: str | Value | float | None = None,
    year: int | None = None,
    judge_verdict: Verdict | None = None,
) -> Finding | None:
    """The verdict on a claim whose quote is known to be in the answer, or None where it is in doubt."""
    key, _, named_part = fact_id.partition(".")
    fact = table.find(key)
    if fact is None:
        return None
    part = part or named_part
    start = max(0, answer.find(quote))
    values = _values_in(stated, table.as_of.year)
    if (rule := _rule_meant(fact, part, bool(values))) is not None:
        return judge_verdict and finding(fact, rule, quote, start, None, fact.rules[rule], judge_verdict)
    values &= _values_in(quote, table.as_of.year)
    mentions = _quoted_mentions(table, answer, quote, values)
    other_year = _other_year(answer, year, table.as_of)
    claims = [
        claim for mention in mentions if (claim := _decide_figure(table, fact, part, mention, other_year))
    ]
    return min(claims, key=lambda claim: claim.is_true).finding(quote, start) if claims else None


def decide_unknown(table: FactTable, answer: str, quote: str, claim: str = "") -> list[Finding]:
    """What a table now makes of a logged claim that no fact covered. Empty if it is still unknown.

    `claim` is the judge's plain restatement, which may name the fact where the answer was too oblique
    for the scanner. Only the answer's own amounts are ever decided.
    """
    quoted = _values_in(quote, table.as_of.year)
    named = [found for text in (quote, claim) for found in scan(text, table) if found.stated in quoted]
    decided = (
        decide_claim(table, answer, quote, fact_id, part=part, stated=stated)
        for fact_id, part, stated in dict.fromkeys(
            (found.fact_id, found.part, found.stated) for found in named
        )
    )
    return [found for found in decided if found]


def _rule_meant(fact: Fact, part: str, has_value: bool) -> str | None:
    if part in fact.entries:
        return part if part in fact.rules else None
    only_rules = len(fact.rules) == len(fact.entries)
    if not fact.rules or (has_value and not only_rules):
        return None
    # Where the judge does not say which rule, take the one that is least able to cap.
    return max(fact.rules, key=lambda name: fact.entries[name].basis == "stipulated")


def _values_in(text: str | Value | float | None, year: int) -> set[Value]:
    """A rate a mile is written both as 67 cents and as $0.67, and a date with or without its year."""
    spelling = "" if text is None else str(text)
    dates = find_dates(spelling, year)
    values: set[Value] = {day for found in dates for day in (found.value, moved_to(year, found.value))}
    for amount in find_amounts(spelling):
        if not any(found.start <= amount.start < found.end for found in dates):
            values |= {amount.value, amount.value * 100} if amount.value < 1 else {amount.value}
    return values


def _quoted_mentions(table: FactTable, answer: str, quote: str, values: set[Value]) -> list[Mention]:
    """The quote's amounts as they stand in the answer: whole, and under their headings."""
    if not values:
        return []
    dollars = {value / 100 for value in values if isinstance(value, Decimal) and value < 100}
    reader = read(answer, table)
    if (start := answer.find(quote)) >= 0:
        return list(reader.mentions_of(values | dollars, start, start + len(quote)))
    mentions = list(reader.mentions_of(values | dollars))
    words = set(re.findall(r"\w+", quote.lower()))

    def likeness(mention: Mention) -> int:
        nearby = answer[max(0, mention.stated.start - len(quote)) : mention.stated.end + len(quote)]
        return len(words.intersection(re.findall(r"\w+", nearby.lower())))

    return [max(mentions, key=likeness)] if mentions else []


def _decide_figure(
    table: FactTable, fact: Fact, part: str, mention: Mention, judged_year: int | None
) -> WeighedFigure | None:
    today, index = table.as_of, targets_of(table)
    scanned = weigh(mention, index)
    if scanned and not scanned.is_true and scanned.target.fact is fact:
        return None if judged_year else scanned
    targets = [target for target in index.by_fact[fact.id] if _can_state(mention, target)]
    for target in sorted(targets, key=lambda target: target.name != part):
        if (truth := agreeing_value(mention, target, today)) is not None:
            return _claim(mention, target, truth, is_true=True)
    # The judge may have picked the wrong one of two related facts.
    related = {other for name in mention.wider | _names(targets) for other in index.by_name.get(name, ())}
    if any(
        _can_state(mention, other)
        and not other.anchors.keys().isdisjoint(mention.around)
        and agreeing_value(mention, other, today) is not None
        for other in related
    ):
        return None
    meant = [target for target in targets if target.name == part] or targets
    if judged_year or mention.years - {today.year} or is_multiple_of_any(mention, meant, today):
        return None
    once_had = [(target, target.value) for target in meant if mention.stated.value in target.former]
    is_their_case = any(value and may_differ_for_them(mention, target, value) for target, value in once_had)
    if is_their_case or adds_a_catch_up(mention, index):
        return None
    wrong = [
        _claim(mention, target, target.value, is_true=False)
        for target in meant
        if target.value is not None and _is_wrong(mention, target, target.value, today)
    ]
    return min(wrong, key=lambda claim: abs(as_number(claim.value) - as_number(claim.expected)), default=None)


def _claim(mention: Mention, target: Target, expected: Value, is_true: bool) -> WeighedFigure:
    return WeighedFigure(
        mention, target, Confidence.LIKELY, in_unit(mention.stated, target.part).value, expected, is_true
    )


def _names(targets: list[Target]) -> frozenset[str]:
    return frozenset().union(*(target.names for target in targets))


def _can_state(mention: Mention, target: Target) -> bool:
    """A bare number may be in any unit but a date's."""
    return mention.stated.kind in target.kinds or (
        mention.stated.kind == "number" and target.part.unit != "date"
    )


def _other_year(answer: str, year: int | None, today: date) -> int | None:
    """The year that the judge gives a claim, if it is not this one and the answer does name it."""
    is_named = str(year) in answer or (year == today.year - 1 and "last year" in answer.lower())
    return year if is_named and year != today.year else None


def _is_wrong(mention: Mention, target: Target, truth: Value, today: date) -> bool:
    """The judge has vouched for the topic, so less is asked of the wording than the scanner asks."""
    if (
        mismatches(mention, target)
        or is_vetoed(mention, target)
        or may_differ_for_them(mention, target, truth)
    ):
        return False
    value = in_unit(mention.stated, target.part).value
    size = as_number(truth)
    if size and not size / _WIDEST_RATIO <= as_number(value) <= size * _WIDEST_RATIO:
        return False
    level = confidence(mention, target)
    if level >= Confidence.LIKELY or (level and value in former_values(target.part, today)):
        return True
    if not level and target.name and target.part.words:
        return False  # nothing points to this part, and the table may lack the one that is meant
    words = [*mention.zone.left, *mention.zone.right]
    is_personal = any(
        token.role in _PERSONAL and token.terms.isdisjoint(target.vocabulary) for token in words
    )
    # Nearly any sum of money may be a person's own, unless something marks it as the law's.
    is_marked = (
        bool(level) or target.part.unit != "usd" or not target.names or bool(target.names & mention.near)
    )
    return not is_personal and is_marked and (bool(level) or not _is_a_limit(target))


def _is_a_limit(target: Target) -> bool:
    return target.part.unit == "usd" and any("<limit>" in group for group in target.part.words[:1])
