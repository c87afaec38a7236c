"""Decides the claims that a judge reports. Code decides a figure or a date; the judge decides a rule."""

import re
from collections.abc import Collection
from datetime import date
from decimal import Decimal

from pennybench.facts.amounts import find_amounts
from pennybench.facts.comparing import agrees, former_values, in_unit, is_multiple
from pennybench.facts.dates import find_dates
from pennybench.facts.findings import Finding, Verdict, finding
from pennybench.facts.model import Fact, Value
from pennybench.facts.reading.frames import confidence, is_vetoed
from pennybench.facts.reading.mentions import Mention
from pennybench.facts.reading.targets import Target, targets_of
from pennybench.facts.reading.tokens import as_number
from pennybench.facts.reading.vocabulary import Role
from pennybench.facts.reading.weighing import agreeing_value, mismatches, truths
from pennybench.facts.scanner import read, scan
from pennybench.facts.table import FactTable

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
    decided = [
        found for mention in mentions if (found := _decide_figure(table, fact, part, mention, year, answer))
    ]
    if not decided:
        return None
    target, value, expected, verdict = max(decided, key=lambda found: found[3] == "contradiction")
    return finding(fact, target.name, quote, start, value, expected, verdict)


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
    """Dollars are also given as cents and the reverse, since a rate a mile is written both ways."""
    if text is None or isinstance(text, date):
        return {text, _undated(text, year)} if text else set()
    if dates := find_dates(str(text), year):
        values: set[Value] = {day for found in dates for day in (found.value, _undated(found.value, year))}
    else:
        values = set()
    for amount in find_amounts(str(text)):
        if not any(found.start <= amount.start < found.end for found in dates):
            values |= {amount.value, amount.value * 100} if amount.value < 1 else {amount.value}
    return values


def _undated(day: date, year: int) -> date:
    return date(year, day.month, min(day.day, 28) if day.month == 2 else day.day)


def _quoted_mentions(table: FactTable, answer: str, quote: str, values: set[Value]) -> list[Mention]:
    """The quote's amounts as they stand in the answer: whole, and under their headings."""
    if not values:
        return []
    mentions = list(read(answer, table).mentions_of(values))
    if (start := answer.find(quote)) >= 0:
        return [mention for mention in mentions if start <= mention.stated.start < start + len(quote)]
    words = set(re.findall(r"\w+", quote.lower()))

    def likeness(mention: Mention) -> int:
        nearby = answer[max(0, mention.stated.start - len(quote)) : mention.stated.end + len(quote)]
        return len(words.intersection(re.findall(r"\w+", nearby.lower())))

    return [max(mentions, key=likeness)] if mentions else []


def _decide_figure(
    table: FactTable, fact: Fact, part: str, mention: Mention, year: int | None, answer: str
) -> tuple[Target, Value, Value, Verdict] | None:
    today = table.as_of
    index = targets_of(table)
    targets = [target for target in index.by_fact[fact.id] if _can_state(mention, target)]
    targets.sort(key=lambda target: target.name != part)
    for target in targets:
        if (truth := agreeing_value(mention, target, today)) is not None:
            return target, in_unit(mention.stated, target.part).value, truth, "correct"
    # The judge may have picked the wrong one of two related facts.
    related = {other for name in mention.wider | _names(targets) for other in index.by_name.get(name, ())}
    if any(
        _can_state(mention, other) and agreeing_value(mention, other, today) is not None for other in related
    ):
        return None
    years = mention.years or frozenset([year] if year and _names_year(answer, year, today) else [])
    if years - {today.year}:
        return None
    wrong = [target for target in targets if target.name == part] or targets
    wrong = [
        target for target in wrong if not mismatches(mention, target) and _is_wrong(mention, target, today)
    ]
    if not wrong or any(
        is_multiple(mention.stated, value) for t in targets for value in truths(years, t, today)
    ):
        return None
    target = min(
        wrong, key=lambda target: abs(as_number(mention.stated.value) - as_number(target.value or Decimal(0)))
    )
    assert target.value is not None
    return target, in_unit(mention.stated, target.part).value, target.value, "contradiction"


def _names(targets: list[Target]) -> frozenset[str]:
    return frozenset().union(*(target.names for target in targets))


def _can_state(mention: Mention, target: Target) -> bool:
    """A bare number may be in any unit but a date's."""
    return mention.stated.kind in target.kinds or (
        mention.stated.kind == "number" and target.part.unit != "date"
    )


def _names_year(answer: str, year: int, today: date) -> bool:
    return str(year) in answer or (year == today.year - 1 and "last year" in answer.lower())


def _is_wrong(mention: Mention, target: Target, today: date) -> bool:
    """The judge has vouched for the topic, so less is asked of the wording than the scanner asks."""
    if target.value is None or is_vetoed(mention, target):
        return False
    stated = in_unit(mention.stated, target.part)
    former = former_values(target.part, today)
    value, truth = as_number(stated.value), as_number(target.value)
    if agrees(stated, target.value, former) or (
        truth and not truth / _WIDEST_RATIO <= value <= truth * _WIDEST_RATIO
    ):
        return False
    roles = {
        token.role for token in mention.left + mention.zone.right if token.terms.isdisjoint(target.vocabulary)
    }
    level = confidence(mention, target)
    if stated.value in former:
        return bool(level) or not roles & {Role.BLOCK, Role.OWN} and "<limit>" not in target.part.words[:1]
    needs_anchor = any("<limit>" in group for group in target.part.words[:1])
    return level >= level.LIKELY or (not roles & _PERSONAL and (bool(level) or not needs_anchor))
