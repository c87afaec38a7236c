"""A rule that needs little grammar: a telltale value, near its subject, in a clause that sounds like law."""

from itertools import takewhile
from typing import NamedTuple

from pennybench.facts.comparing import (
    as_number,
    in_unit,
    is_former_value,
    is_slip,
    is_telltale,
    is_unmistakable,
)
from pennybench.facts.reading.mentions import Mention
from pennybench.facts.reading.targets import Target
from pennybench.facts.reading.tokens import NAME, Token
from pennybench.facts.reading.vetoes import SKIPPED, in_own_words, is_vetoed
from pennybench.facts.reading.zones import terms_of
from pennybench.facts.vocabulary import USUAL, Role

_PERMITS = frozenset({"<rule>", "<law>"})
_WIDEST_CASES = USUAL | {"<joint>", "<family>"}
_LABELS = frozenset({Role.FILL, Role.COLON, Role.JOINT, Role.OPEN, Role.CLOSE})
_OF_A_LIMIT = frozenset({"<yearly>", "<this_year>", "<law>"})
_LINKS = SKIPPED | {Role.OWN, Role.PREPOSITION, Role.TIGHT}
_PLAIN = frozenset({Role.FILL, Role.ARTICLE, Role.LINK})


class _Clause(NamedTuple):
    left: list[Token]
    right: list[Token]
    terms: frozenset[str]
    opening: frozenset[str]  # the terms up to the amount and just after it
    anchors: set[str]
    is_general: bool  # it speaks of nobody in particular


def is_suspect(mention: Mention, target: Target) -> bool:
    """The value is a superseded one, or one that a person's own case could hardly explain."""
    stated = in_unit(mention.stated, target.part)
    is_former = is_former_value(stated, target.former)
    if stated.kind not in target.kinds or not (is_former or is_slip(stated, target.value, target.is_fixed)):
        return False
    left = mention.clause if target.names & mention.topic else min(mention.clause, mention.zone.left, key=len)
    right = list(takewhile(lambda token: token.role is not Role.COMMA, mention.zone.right))
    terms, opening = terms_of(left + right), terms_of(left + right[:2])
    if mention.zone.is_shared or target.unless & terms_of(left[-3:] + right) or is_vetoed(mention, target):
        return False
    is_plain = is_unmistakable(stated) and "<rule>" in opening and not mention.owner
    if _is_personal(mention, left, right, target) and not (is_former and (is_plain or opening >= _PERMITS)):
        return False
    is_a_ceiling = "<cannot>" in terms and "<threshold>" in terms_of(left[-1:])  # "can't deduct more than"
    anchors = target.anchors.keys() & (terms | {"limit"} if is_a_ceiling else terms)
    is_theirs = mention.owner or "<you>" in (terms if target.is_threshold else terms_of(left))
    clause = _Clause(left, right, terms, opening, anchors, not (is_theirs or stated.approximate))
    if is_former and is_telltale(stated):
        return _states_a_telltale(mention, target, clause)
    return _states_a_round_value(mention, target, clause, is_former)


def _states_a_telltale(mention: Mention, target: Target, clause: _Clause) -> bool:
    """A value such as $176,100 almost names its fact, so any wording of a rule will do."""
    size, is_named = as_number(mention.stated.value), target.names & mention.wider
    has_needs = any(need & mention.wider for need in target.needs)
    has_case = any(clause.terms & (tags - USUAL) for tags in target.qualifiers.values())  # "for a couple"
    is_hinted = target.names & mention.named or (size > 10_000 and size % 500 and (has_case or has_needs))
    is_unique = size > 1000 and size % 1000 and not mention.stated.approximate
    is_topic = mention.topic_is_clear and target.names & mention.topic
    if target.is_threshold:
        is_plain = bool(clause.is_general and is_named and has_case)
    else:
        is_plain = bool(clause.anchors & target.own_words or (clause.is_general and is_topic))
    is_fixed = target.is_fixed and (is_plain or "<threshold>" in clause.opening)
    is_stated = is_fixed or clause.opening & {*_PERMITS, "<limit>"} or _is_listed_by_year(mention, target)
    return bool(is_stated and (is_named or (is_unique and is_hinted)))


def _states_a_round_value(mention: Mention, target: Target, clause: _Clause, is_former: bool) -> bool:
    """A value such as $7,000 or 10% needs its subject nearby, and the figure's own words."""
    left, right, terms, opening, anchors, is_general = clause
    is_unqualified = NAME not in terms and {one.role for one in left + right} <= _PLAIN
    is_bare_limit = is_former and is_unqualified and "limit" in anchors  # "the limit is $7,000 a year"
    subjects = mention.wider if terms & target.own_words or is_bare_limit else mention.topic
    is_about_it = all(need & mention.wider for need in target.needs) and target.names & subjects
    if not is_about_it or target.unless & terms or mention.zone.is_afterthought:
        return False
    if mention.stated.kind != "usd":  # rates and ages are everywhere, so the anchor must be at hand
        close = terms_of([*left[-3:], *takewhile(lambda one: one.role is not Role.PREPOSITION, right[:3])])
        is_at_hand = anchors & close or (anchors and is_former and opening >= _PERMITS)
        return bool(is_at_hand) and (is_former or mention.stated.kind != "number")
    # A value above the self-only limit may be under the family one, or a sum for two people or accounts.
    is_the_case = all(tags & (mention.wider | _WIDEST_CASES) for tags in target.qualifiers.values())
    is_a_sum = terms & {"between", "across"} or ("<joint>" in terms and "filing" not in target.qualifiers)
    has_name = terms_of(left) & target.names
    objects = [one.role for one in in_own_words(right, target) if one.role not in _LINKS]
    is_of_another = not has_name and objects[:1] == [Role.UNKNOWN]  # "$7,000 in checking"
    if is_of_another or target.unless & mention.around or (not is_former and (is_a_sum or not is_the_case)):
        return False
    is_spelled_out = anchors & target.own_words and (has_name or "it's" in opening)
    is_a_rule = is_general and (is_bare_limit or is_spelled_out)
    is_permitted = opening & _PERMITS and (anchors or (is_former and terms & _OF_A_LIMIT))
    return bool(is_a_rule or is_permitted or _is_listed_by_year(mention, target))


def _is_listed_by_year(mention: Mention, target: Target) -> bool:
    """A table's cell with nothing but a year and the fact's name for its headers."""
    is_bare = {one.role for one in mention.left} <= _LABELS and not mention.around & {"<you>", "contribution"}
    return bool(is_bare and mention.passage.headers and mention.years and target.names & mention.topic)


def _is_personal(mention: Mention, left: list[Token], right: list[Token], target: Target) -> bool:
    """As in "your income is", "your $9,000" and "you can afford"."""
    doubts = [one for one in in_own_words(left + right[:1], target) if one.role in (Role.BLOCK, Role.DOUBT)]
    is_strict = not target.is_fixed and "<you>" in terms_of(left)
    is_owned = mention.owner and ("<supposing>" not in terms_of(left) or left[-1].role is Role.OWN)
    return bool(is_owned or any(is_strict or "<mild>" not in one.terms for one in doubts))
