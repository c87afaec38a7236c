"""What shows that an amount is no claim about a figure, however close the figure's words stand."""

from collections.abc import Sequence

from pennybench.facts.reading.mentions import Mention
from pennybench.facts.reading.targets import Target
from pennybench.facts.reading.tokens import NAME, Token, terms_in
from pennybench.facts.vocabulary import Confidence, Role

SKIPPED = frozenset({Role.HEDGE, Role.ARTICLE})
_SETS_AGAINST = terms_in("vs, versus, than, compared to, compared with, instead of, rather than")


def is_vetoed(mention: Mention, target: Target) -> bool:
    """The amount is denied, supposed, asked about, from the past, or a part of something else."""
    clause = in_own_words(mention.zone.left, target)
    roles = {token.role for token in in_own_words(mention.left, target)}
    right = in_own_words(mention.zone.right, target)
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
    before = next((token for token in reversed(clause) if token.role not in SKIPPED), None)
    if before and (before.role in (Role.NEGATION, Role.COMPARE) and not _names_it(right, target, before)):
        return True
    if before and before.word == "by" and mention.stated.kind != "date":
        return True
    if before and before.word == "from" and "<change>" in mention.around:
        return True
    return _is_something_else(right)


def _names_it(right: Sequence[Token], target: Target, before: Token) -> bool:
    """As in "under the $23,500 limit", which states the limit all the same."""
    anchors = [token for token in right[:5] if anchor_level(token, target) is Confidence.FIRM]
    if before.word in _SETS_AGAINST:  # "versus the $5,000 limit" may be the old one
        return any(NAME in token.terms for token in anchors)
    return before.role is Role.COMPARE and bool(anchors)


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


def in_own_words(tokens: list[Token], target: Target) -> list[Token]:
    """A word that the fact itself uses is never held against it."""
    fill, own = Role.FILL, target.vocabulary  # looked up once: this is the scanner's hottest loop
    return [
        token if token.role is fill or token.terms.isdisjoint(own) else token._replace(role=fill)
        for token in tokens
    ]


def anchor_level(token: Token, target: Target) -> Confidence:
    shared = target.anchors.keys() & token.terms
    return max(map(target.anchors.__getitem__, shared)) if shared else Confidence.NONE
