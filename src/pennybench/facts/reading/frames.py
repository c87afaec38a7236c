"""How surely the words around an amount offer it as the value of one figure."""

from collections.abc import Sequence
from itertools import pairwise

from pennybench.facts.reading.mentions import Mention
from pennybench.facts.reading.targets import Target
from pennybench.facts.reading.tokens import NAME, Token
from pennybench.facts.reading.vocabulary import Confidence, Role

NONE, FAINT, LOOSE, LIKELY, FIRM = Confidence
_LEADS_TO_AMOUNT = frozenset({Role.LINK, Role.TIGHT, Role.COLON, Role.OPEN, Role.DASH, Role.FILL, Role.CLOSE})
_STOPS = frozenset({Role.BLOCK, Role.NEGATION, Role.BREAK})
_BINDS = frozenset({Role.TIGHT, Role.OPEN})
_HEAD_REACH = 6
_GOVERNS = frozenset({Role.BLOCK, Role.COMPARE})
_SKIPPED = frozenset({Role.HEDGE, Role.ARTICLE})
_ENDS_HEAD = frozenset({Role.COLON, Role.COMMA, Role.BREAK, Role.DASH})


def confidence(mention: Mention, target: Target) -> Confidence:
    if target.anchors.keys().isdisjoint(mention.near) or is_vetoed(mention, target):
        return NONE
    left, right = _own(mention.left, target), _own(mention.zone.right, target)
    levels = [
        min(level, _tied_from_left(mention, left, at, level))
        for at, token in enumerate(left)
        if (level := _anchor_level(token, target))
    ]
    levels += [
        _tied_from_right(right, at, level)
        for at, token in enumerate(right)
        if (level := _anchor_level(token, target)) and not (at and target.part.unit == "years")
    ]
    best = max(levels, default=NONE)
    if best is LIKELY and _offers_for_a_year(mention, left):
        best = FIRM
    if not mention.topic_is_clear and (best < FIRM or mention.stated.kind != "usd"):
        best = min(best, FAINT)
    return min(best, _ceiling(mention, target, right))


def is_vetoed(mention: Mention, target: Target) -> bool:
    """The amount is denied, supposed, asked about, from the past, or a part of something else."""
    clause = _own(mention.zone.left, target)
    roles = {token.role for token in _own(mention.left, target)}
    right = _own(mention.zone.right, target)
    if mention.disowned or Role.REPORTED in roles or any(token.role is Role.REPORTED for token in right):
        return True
    is_past = any(token.role is Role.PAST for token in clause + right)
    if (is_past and mention.is_about_now) or (Role.PAST in roles and not mention.years):
        return True
    if any("<change>" in token.terms and token.role is Role.LINK for token in right):
        return True  # "the $5,000 limit was raised to"
    if (
        clause[1:]
        and clause[-1].word == "the"
        and clause[-2].word.endswith("ed")
        and "<change>" in clause[-2].terms
    ):
        return True  # "raised the $10,000 cap"
    before = next((token for token in reversed(clause) if token.role not in _SKIPPED), None)
    if before and (before.role in (Role.NEGATION, Role.COMPARE) and not _names_it(right, target, before)):
        return True
    if before and before.word == "by" and mention.stated.kind != "date":
        return True
    if before and before.word == "from" and "<change>" in mention.around:
        return True
    return _is_something_else(right)


def _names_it(right: Sequence[Token], target: Target, before: Token) -> bool:
    """As in "under the $23,500 limit", which states the limit all the same."""
    return before.role is Role.COMPARE and any(_anchor_level(token, target) is FIRM for token in right[:5])


def _is_something_else(right: Sequence[Token]) -> bool:
    """As in "$19,700 of room" and "$500 higher"."""
    if right and right[0].word == "remain":
        return True
    for token in right[:4]:
        if token.role in (Role.BLOCK, Role.COMPARE) and token.word not in ("×", "÷", "available"):
            return token.role is Role.BLOCK or token is right[0]
        if token.word not in ("of", "in", "is") and token.role not in (Role.FILL, Role.UNKNOWN):
            break
        if token.terms & {"<limit>", "<threshold>"}:
            break
    return False


def _own(tokens: list[Token], target: Target) -> list[Token]:
    """A word that the fact itself uses is never held against it."""
    fill, own = Role.FILL, target.vocabulary  # looked up once: this is the scanner's hottest loop
    return [
        token if token.role is fill or token.terms.isdisjoint(own) else token._replace(role=fill)
        for token in tokens
    ]


def _anchor_level(token: Token, target: Target) -> Confidence:
    shared = target.anchors.keys() & token.terms
    return max(map(target.anchors.__getitem__, shared)) if shared else NONE


def _tied_from_left(mention: Mention, left: list[Token], at: int, level: Confidence) -> Confidence:
    """As in "the limit for 2026 is $7,500": a head, the anchor, a gap, the amount."""
    gap = _without_asides(left[at + 1 :])
    gap = [
        token
        for n, token in enumerate(gap)
        if not (n and token.role is Role.OWN and gap[n - 1].role is Role.IF)
    ]
    solid = [token for token in gap if token.role not in _SKIPPED]
    is_tight = bool(solid) and (solid[-1].role in _BINDS or (solid[0].role in _BINDS and len(solid) <= 2))
    is_tight = is_tight or (not solid and level is FIRM and "<threshold>" in left[at].terms)
    tie = _gap_level(gap, solid)
    result = min(tie, _head_level(left[:at], level, is_tight, mention))
    if level < LIKELY and tie < (FIRM if level is LOOSE else LIKELY):  # a weak anchor needs a clean tie
        result = min(result, Confidence(level - 1))
    is_for_another = any(a.word in ("for", "on") and b.role is Role.UNKNOWN for a, b in pairwise(gap))
    if is_for_another and not mention.topic_is_clear:
        return NONE
    is_verb = (
        left[at].word == "max" and gap and NAME in gap[0].terms and all(t.word != "contribution" for t in gap)
    )
    if is_verb:
        return min(result, LOOSE)
    own = mention.zone.left + mention.zone.right
    from_lead = at < len(left) - len(mention.zone.left) and not mention.passage.headers
    if (
        from_lead
        and not any(NAME in token.terms for token in own)
        and not mention.qualifiers.keys() - {"period"}
    ):
        return min(result, LOOSE if any(token.role is Role.FILL for token in mention.zone.left) else FIRM)
    return result


def _without_asides(tokens: list[Token]) -> list[Token]:
    """Drops a closed bracket, as in "limit (including the match) is", but not "limit (remaining)"."""
    kept: list[Token] = []
    opened: int | None = None
    for token in tokens:
        if token.role is Role.CLOSE and opened is not None:
            kept[opened:] = [first for first in kept[opened + 1 : opened + 2] if first.role is Role.BLOCK]
            opened = None
            continue
        opened = len(kept) if token.role is Role.OPEN else opened
        kept.append(token)
    return kept


def _gap_level(gap: list[Token], solid: list[Token]) -> Confidence:
    roles = [token.role for token in gap]
    if not _STOPS.isdisjoint(roles) or Role.COMPARE in roles:
        return NONE
    unknown = roles.count(Role.UNKNOWN)
    if unknown > 5 or (unknown and Role.COMMA in roles and not _leads_to_amount(solid[-1])):
        return NONE
    if Role.DOUBT in roles or unknown > 2 or (solid and not _leads_to_amount(solid[-1])):
        return FAINT
    for token, after in zip(gap, [*gap[1:], None], strict=True) if gap else ():
        goes_on = after and (after.role in (Role.LINK, Role.IF, Role.PREPOSITION) or _is_known(after))
        if token.role in (Role.OWN, Role.COMMA, Role.AND) and not goes_on:
            return FAINT
    return LIKELY if unknown or Role.OWN in roles else FIRM


def _leads_to_amount(token: Token) -> bool:
    if token.role is Role.FILL:
        return _is_known(token) or token.word in (
            "be",
            "currently",
            "still",
            "only",
            "just",
            "generally",
            "typically",
        )
    return token.role in _LEADS_TO_AMOUNT or token.word in ("to", "between", "from", "on", "was", "were")


def _is_known(token: Token) -> bool:
    """A name, a year or a word from one of the tagged lists."""
    return token.word == "which" or len(token.terms) > 1 or token.word not in token.terms


def _head_level(head: list[Token], level: Confidence, is_tight: bool, mention: Mention) -> Confidence:
    """Before the anchor: "loan limit" is another limit, and "room under the limit" is no limit."""
    start = max((at + 1 for at, token in enumerate(head) if token.role in _ENDS_HEAD), default=0)
    earlier, head = head[:start], head[start:]
    modifiers = _modifiers(head)
    roles = {token.role for token in head}
    outer = [token for token in head[: len(head) - len(modifiers)] if token.role not in (*_SKIPPED, Role.OWN)]
    if any(token.role is Role.BLOCK for token in modifiers):
        return NONE
    if not is_tight and outer and outer[-1].role is Role.NEGATION:
        return NONE
    if not is_tight and roles & _GOVERNS:
        return NONE if any(token.role in _GOVERNS for token in head[-_HEAD_REACH:]) else FAINT
    if level is FIRM and outer and outer[-1].role is Role.IF and mention.passage.row is None:
        return NONE
    if level is FAINT and Role.OWN in roles and Role.IF not in roles and mention.stated.kind == "usd":
        return NONE
    after_name = modifiers[
        max((at + 1 for at, token in enumerate(modifiers) if NAME in token.terms), default=0) :
    ]
    if any(token.role is Role.UNKNOWN for token in after_name) and level is FIRM:
        return FAINT
    if not is_tight and outer and outer[-1].role in (Role.PREPOSITION, Role.TIGHT) and level is FIRM:
        return FAINT
    if any(
        token.role is Role.DOUBT and token.word != "current"
        for token in (modifiers if is_tight or level is FIRM else head[-_HEAD_REACH:])
    ):
        return FAINT
    is_own = Role.OWN in roles and mention.stated.kind == "usd"
    if is_own and "<reason>" in mention.around:
        return LOOSE
    is_unsure = is_own or any(token.role is Role.UNKNOWN for token in modifiers)
    return LIKELY if is_unsure or any(token.role is Role.BLOCK for token in earlier) else FIRM


def _modifiers(head: list[Token]) -> list[Token]:
    kinds = (Role.FILL, Role.UNKNOWN, Role.BLOCK, Role.DOUBT, Role.JOINT)
    start = max((at + 1 for at, token in enumerate(head) if token.role not in kinds), default=0)
    return head[start:]


def _tied_from_right(right: list[Token], at: int, level: Confidence) -> Confidence:
    """As in "the $7,500 IRA limit" and "$7,500, which is the limit"."""
    between = right[:at]
    roles = [token.role for token in between]
    after = right[at + 1 : at + 2]
    if not _STOPS.isdisjoint(roles) or Role.COMPARE in roles or (after and after[0].role is Role.BLOCK):
        return NONE
    if level is not FIRM:
        return FAINT if level is LOOSE or (level is FAINT and not between) else NONE
    if after and after[0].word in ("increase", "raise", "bump", "boost"):
        return NONE
    modifiers = _modifiers(between)
    outer = [token for token in between[: at - len(modifiers)] if token.role is not Role.ARTICLE]
    if [token.word for token in between[: at - len(modifiers)]] == ["of"]:
        return FAINT  # "$23,000 of annual limit", but not "of the limit"
    if outer and outer[-1].role not in (Role.LINK, Role.COMMA, Role.OPEN):
        return NONE
    if Role.UNKNOWN in roles or Role.DOUBT in roles:
        return FAINT
    return FIRM if not outer or outer[-1].role is Role.LINK else LIKELY


def _offers_for_a_year(mention: Mention, left: list[Token]) -> bool:
    """As in "you can put up to $9,000 a year in an IRA", where nothing hints at the person's own case."""
    roles = {token.role for token in left}
    is_offer = bool(left) and left[-1].word in ("up to", "as much as") and NAME in mention.near
    is_general = not roles & {Role.DOUBT, Role.BLOCK, Role.UNKNOWN, Role.OWN}
    return is_offer and is_general and ("<yearly>" in mention.near or bool(mention.years))


def _ceiling(mention: Mention, target: Target, right: list[Token]) -> Confidence:
    """What lowers confidence however the amount is tied."""
    if any(need.isdisjoint(mention.wider) for need in target.needs):
        return NONE
    doubted = target.unless & (mention.near if NAME in mention.near else mention.around)
    if mention.zone.is_afterthought or any(need.isdisjoint(mention.around) for need in target.needs):
        return FAINT
    roles = [token.role for token in right[:5]]
    if Role.DOUBT in roles:
        return FAINT
    if doubted:
        return LOOSE
    is_narrowed = Role.UNKNOWN in roles[:4] and bool(right) and right[0].role in (Role.PREPOSITION, Role.OPEN)
    if is_narrowed and not mention.topic_is_clear:
        return NONE
    return LIKELY if is_narrowed or not mention.topic_is_clear or target.unless & mention.around else FIRM
