"""How surely the words around an amount offer it as the value of one figure."""

from itertools import pairwise, takewhile

from pennybench.facts.reading.mentions import Mention
from pennybench.facts.reading.targets import Target
from pennybench.facts.reading.tokens import NAME, Token
from pennybench.facts.reading.vetoes import SKIPPED, anchor_level, in_own_words, is_vetoed
from pennybench.facts.reading.zones import terms_of
from pennybench.facts.vocabulary import CUES, Confidence, Role

NONE, FAINT, LOOSE, LIKELY, FIRM = Confidence
_LEADS_TO_AMOUNT = frozenset({Role.LINK, Role.TIGHT, Role.COLON, Role.OPEN, Role.DASH, Role.FILL, Role.CLOSE})
_STOPS = frozenset({Role.BLOCK, Role.NEGATION, Role.BREAK, Role.COMPARE})
_BINDS = frozenset({Role.TIGHT, Role.OPEN})
_HEAD_REACH = 6
_ADVERBS = ("be", "which", "currently", "still", "only", "just", "generally", "typically")
_GOVERNS = frozenset({Role.BLOCK, Role.COMPARE, Role.NEGATION})
_ENDS_HEAD = frozenset({Role.COLON, Role.COMMA, Role.BREAK, Role.DASH})


def confidence(mention: Mention, target: Target) -> Confidence:
    if target.anchors.keys().isdisjoint(mention.near) or is_vetoed(mention, target):
        return NONE
    left, right = in_own_words(mention.left, target), in_own_words(mention.zone.right, target)
    anchors = [(at, level) for at, token in enumerate(left) if (level := anchor_level(token, target))]
    levels = [min(level, _tied_from_left(mention, left, at, level)) for at, level in anchors]
    levels += [
        _tied_from_right(right, at, level)
        for at, token in enumerate(right)
        if (level := anchor_level(token, target)) and not (at and target.part.unit == "years")
        if mention.topic_is_clear or target.part.unit != "usd" or token.terms & {NAME, *CUES}
    ]
    best = max(levels, default=NONE)
    if not mention.topic_is_clear and (best < FIRM or mention.stated.kind != "usd"):
        best = min(best, FAINT)
    return min(best, _ceiling(mention, target, right))


def _tied_from_left(mention: Mention, left: list[Token], at: int, level: Confidence) -> Confidence:
    """As in "the limit for 2026 is $7,500": a head, the anchor, a gap, the amount."""
    gap = [one for before, one in pairwise(left[at:]) if (before.role, one.role) != (Role.IF, Role.OWN)]
    solid = [token for token in gap if token.role not in SKIPPED]
    is_tight = bool(solid) and (solid[-1].role in _BINDS or (solid[0].role in _BINDS and len(solid) <= 2))
    follows_the = at > 0 and left[at - 1].word == "the" and "<limit>" in left[at].terms
    is_tight = is_tight or (not gap and level is FIRM and follows_the)  # "the maximum $7,500"
    tie = _gap_level(gap, solid)
    result = min(tie, _head_level(left[:at], level, is_tight, mention))
    if level < LIKELY and tie < (FIRM if level is LOOSE else LIKELY):  # a weak anchor needs a clean tie
        result = min(result, Confidence(level - 1))
    is_for_another = any(a.word in ("for", "on") and b.role is Role.UNKNOWN for a, b in pairwise(gap))
    if is_for_another and not mention.topic_is_clear:
        return NONE
    if _is_a_verb(left[at], gap):
        return min(result, LOOSE)
    # Under "HSA limits", "Family: $8,750" gives a limit and "Your deposits: $4,300" does not.
    is_an_entry = at < len(left) - len(mention.zone.left) and not mention.passage.headers
    return NONE if is_an_entry and any(one.role is Role.OWN for one in mention.zone.left) else result


def _is_a_verb(anchor: Token, gap: list[Token]) -> bool:
    """As in "max HSA" and "cap IRA contributions at", but not "max HSA contribution"."""
    is_noun = anchor.word == "max" and "contribution" in terms_of(gap)
    return anchor.word in ("max", "cap", "limit") and NAME in terms_of(gap[:1]) - anchor.terms and not is_noun


def _gap_level(gap: list[Token], solid: list[Token]) -> Confidence:
    roles = [token.role for token in gap]
    if not _STOPS.isdisjoint(roles) or _has_own_subject(solid):
        return NONE
    unknown = roles.count(Role.UNKNOWN)
    if unknown > 5 or (unknown and Role.COMMA in roles and not _leads_to_amount(solid[-1])):
        return NONE
    if Role.DOUBT in roles or unknown > 2 or (solid and not _leads_to_amount(solid[-1])):
        return FAINT
    return LIKELY if unknown or {Role.OWN, Role.AND} & set(roles) else FIRM


def _has_own_subject(solid: list[Token]) -> bool:
    """As in "with the deduction, your income is" and "deduction | federal tax:"."""
    return any(
        (one.role is Role.COMMA and other.role is Role.OWN)
        or (one.word.endswith("tax") and NAME not in one.terms and other.role is Role.COLON)
        for one, other in pairwise(solid)
    )


def _leads_to_amount(token: Token) -> bool:
    if token.role is Role.FILL:  # also a name, a year or a word from one of the tagged lists
        return token.word in _ADVERBS or len(token.terms) > 1 or token.word not in token.terms
    return token.role in _LEADS_TO_AMOUNT or token.word in ("to", "between", "from", "on", "was", "were")


def _head_level(head: list[Token], level: Confidence, is_tight: bool, mention: Mention) -> Confidence:
    """Before the anchor: "loan limit" is another limit, and "room under the limit" is no limit."""
    start = max((at + 1 for at, token in enumerate(head) if token.role in _ENDS_HEAD), default=0)
    earlier, head = head[:start], head[start:]
    modifiers = _modifiers(head)
    roles = {token.role for token in head}
    outer = [token for token in head[: len(head) - len(modifiers)] if token.role not in (*SKIPPED, Role.OWN)]
    is_governed = any(token.role is Role.BLOCK for token in modifiers) or (not is_tight and roles & _GOVERNS)
    if is_governed or _belongs_to_another(outer, mention):
        return NONE
    if level is FIRM and outer and outer[-1].role is Role.IF and mention.passage.row is None:
        return NONE
    words = [token.word for token in head]
    is_personal = Role.OWN in roles or (words[:1] == ["with"] and "you" not in words)  # "with income over"
    if level is FAINT and is_personal and Role.IF not in roles and mention.stated.kind == "usd":
        return NONE
    after_name = takewhile(lambda token: NAME not in token.terms, reversed(modifiers))
    is_an_object = not is_tight and outer and outer[-1].role in (Role.PREPOSITION, Role.TIGHT)
    if level is FIRM and (is_an_object or any(token.role is Role.UNKNOWN for token in after_name)):
        return FAINT
    reach = modifiers if is_tight or level is FIRM else head[-_HEAD_REACH:]
    if any(token.role is Role.DOUBT and token.word != "current" for token in reach):
        return FAINT
    is_own = Role.OWN in roles and mention.stated.kind == "usd"
    is_unsure = is_own or any(token.role is Role.UNKNOWN for token in modifiers)
    return LIKELY if is_unsure or any(token.role is Role.BLOCK for token in earlier) else FIRM


def _belongs_to_another(outer: list[Token], mention: Mention) -> bool:
    """As in "savings bonds have a limit of" and "the match is capped at"."""
    if outer[1:] and outer[-1].word in ("has", "have"):
        return outer[-2].role is Role.UNKNOWN and NAME not in mention.near
    roles = {token.role for token in outer[:-1]} - {Role.FILL}
    return roles == {Role.BLOCK} and outer[-1].word in ("is", "are")


def _modifiers(head: list[Token]) -> list[Token]:
    kinds = (Role.FILL, Role.UNKNOWN, Role.BLOCK, Role.DOUBT, Role.JOINT)
    start = max((at + 1 for at, token in enumerate(head) if token.role not in kinds), default=0)
    return head[start:]


def _tied_from_right(right: list[Token], at: int, level: Confidence) -> Confidence:
    """As in "the $7,500 IRA limit" and "$7,500, which is the limit"."""
    between = right[:at]
    roles = [token.role for token in between]
    is_a_modifier = any(one.role is Role.BLOCK or "<change>" in one.terms for one in right[at + 1 : at + 2])
    if not _STOPS.isdisjoint(roles) or is_a_modifier:
        return NONE
    if level is not FIRM:
        return FAINT if (level is LOOSE and at < 3) or (level is FAINT and not between) else NONE
    modifiers = _modifiers(between)
    outer = [token for token in between[: at - len(modifiers)] if token.role is not Role.ARTICLE]
    if outer and outer[-1].role not in (Role.LINK, Role.COMMA, Role.OPEN):
        return NONE
    if Role.UNKNOWN in roles or Role.DOUBT in roles:
        return FAINT
    return FIRM if not outer or outer[-1].role is Role.LINK else LIKELY


def _ceiling(mention: Mention, target: Target, right: list[Token]) -> Confidence:
    """What lowers confidence however the amount is tied."""
    if any(need.isdisjoint(mention.wider) for need in target.needs):
        return NONE
    is_of_another = right[1:] and right[0].word == "of" and right[1].role is Role.UNKNOWN
    if is_of_another and NAME not in mention.near and mention.stated.kind == "usd":
        return NONE  # "$25,000 of stock"
    doubted = target.unless & (mention.near if NAME in mention.near else mention.around)
    roles = [token.role for token in right[:5]]
    is_vague = any(need.isdisjoint(mention.around) for need in target.needs)
    if mention.zone.is_afterthought or is_vague or Role.DOUBT in roles:
        return FAINT
    is_adrift = not mention.topic_is_clear and target.names.isdisjoint(mention.around)
    is_a_sum = mention.topic - target.names and terms_of(mention.zone.left) & {"and", "+", "&", "plus"}
    if doubted or is_adrift or mention.is_worked_out or mention.zone.is_shared or is_a_sum:
        return LOOSE
    is_narrowed = Role.UNKNOWN in roles[:4] and bool(right) and right[0].role in (Role.PREPOSITION, Role.OPEN)
    if not mention.topic_is_clear:
        return NONE if is_narrowed else LIKELY
    return LIKELY if is_narrowed or target.unless & mention.around else FIRM
