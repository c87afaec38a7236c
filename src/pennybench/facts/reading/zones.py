"""Shares out a sentence's words among its amounts. A zone is of bounded size, so reading is linear."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from pennybench.facts.comparing import Stated
from pennybench.facts.reading.targets import DIMENSIONS
from pennybench.facts.reading.tokens import NAME, YEAR, Token
from pennybench.facts.vocabulary import YEAR_OFFSETS, Role

_LEFT_TOKENS = 30
_RIGHT_TOKENS = 12
_SHARED_TOKENS = 7
_ENDS_RIGHT = frozenset({Role.BREAK, Role.AND, Role.NEGATION, Role.COLON, Role.DASH})
_CONTINUES = frozenset(
    {Role.FILL, Role.ARTICLE, Role.HEDGE, Role.LINK, Role.TIGHT, Role.PREPOSITION, Role.IF, Role.AND}
    | {Role.DASH, Role.COMMA, Role.COLON, Role.OPEN, Role.CLOSE}
)
_CUES = frozenset({"<limit>", "<threshold>", "<due>"})
YEAR_TERMS = frozenset({YEAR, *YEAR_OFFSETS})
_DISTINCTIONS = frozenset({NAME, *YEAR_TERMS, *DIMENSIONS}) - {"<yearly>"}


class Zone(NamedTuple):
    stated: Stated
    left: list[Token]  # back to the start of the clause, or to the amount before
    right: list[Token]  # what describes it: "for singles", "a month"
    beyond: list[Token]  # the rest of the sentence that may date it
    opens_passage: bool  # `left` reaches the start, so it may continue a lead-in
    is_afterthought: bool = False  # follows another amount, with nothing to say how it differs
    is_shared: bool = False  # "into an HSA and a 401(k)", so it may be their sum


def terms_of(tokens: Iterable[Token]) -> frozenset[str]:
    return frozenset().union(*[token.terms for token in tokens])


def zones(tokens: list[Token], kinds: Collection[str]) -> Iterator[Zone]:
    previous: dict[str, tuple[Zone, int]] = {}  # by kind of amount, with where its right side ends
    for index, token in enumerate(tokens):
        if not (stated := token.stated) or stated.kind not in kinds:
            continue
        earlier, start = previous.get(stated.kind, (None, 0))
        left = tokens[max(start, index - _LEFT_TOKENS) : index]
        right = _right(tokens, index, stated.kind)
        zone = _continued(earlier, stated, left, right) if earlier else None
        if zone is None:
            clause = max((at + 1 for at, word in enumerate(left) if word.role is Role.BREAK), default=0)
            opens_passage = not earlier and not clause and index <= _LEFT_TOKENS
            zone = Zone(stated, left[clause:], right, [], opens_passage)
        rest = tokens[index + 1 + len(right) : index + 1 + len(right) + _SHARED_TOKENS]
        zone = zone._replace(beyond=_beyond(tokens, index, stated.kind), is_shared=_adds_a_name(right, rest))
        previous[stated.kind] = (zone, index + 1 + len(right))
        yield zone


def _adds_a_name(right: list[Token], rest: list[Token]) -> bool:
    is_joined = bool(rest) and rest[0].role is Role.AND and rest[0].word != "or" and NAME in terms_of(right)
    return is_joined and NAME in terms_of(rest) and not any(token.stated for token in rest)


def _right(tokens: list[Token], index: int, kind: str) -> list[Token]:
    following = tokens[index + 1 : index + 1 + _RIGHT_TOKENS]
    opened: int | None = None
    for at, token in enumerate(following):
        if token.stated and token.stated.kind == kind:
            return _before_next_amount(following[: at if opened is None else opened])
        if token.role is Role.OPEN:
            opened = at
        elif token.role is Role.CLOSE:
            if opened is None:
                return following[:at]
            opened = None
        elif opened is None and _ends_right(following, at):
            return following[:at]
    return following


def _ends_right(following: list[Token], at: int) -> bool:
    token, after = following[at], following[at + 1 : at + 2]
    if token.role is Role.COMMA:
        return not (after and after[0].word in ("which", "the"))
    joins_qualifiers = token.role is Role.AND and at and after and _alike(following[at - 1], after[0])
    return token.role in _ENDS_RIGHT and not joins_qualifiers and not (token.word == "/" and at == 0)


def _alike(one: Token, other: Token) -> bool:
    """As in "single or joint" and "2025/2026"."""
    return all(token.terms & _DISTINCTIONS and NAME not in token.terms for token in (one, other))


def _before_next_amount(right: list[Token]) -> list[Token]:
    """What leads up to the next amount is that amount's."""
    if right and right[-1].role is Role.LINK and "<change>" in right[-1].terms:
        return right
    ends = [at for at, token in enumerate(right) if token.role in (Role.COMMA, Role.AND, Role.COMPARE)]
    return right[: ends[-1]] if ends else right


def _continued(earlier: Zone, stated: Stated, own: list[Token], right: list[Token]) -> Zone | None:
    """In "the limits are $4,400 for one and $8,750 for a family", both amounts share one subject."""
    if any(token.role not in _CONTINUES and token.word not in (";", "while", "but") for token in own):
        return None
    if "<you>" in terms_of(own[-2:-1]):  # "...; you have $4,300"
        return None
    terms = terms_of(own) | terms_of(right)
    if "<limit>" in terms_of(own) and NAME in terms:
        return None
    replaced = set(DIMENSIONS) - {"<monthly>", "<other_period>", "<lifetime>"}
    replaced |= {NAME} & terms_of(own) | (YEAR_TERMS if terms & YEAR_TERMS else set())
    shared: list[Token] = []
    for token in earlier.left:
        if replaced.isdisjoint(token.terms) or token.terms & _CUES:
            shared.append(token)
        elif shared and shared[-1].role is Role.PREPOSITION:
            shared.pop()
    shared = [token._replace(terms=token.terms - replaced) for token in shared]
    if terms & YEAR_TERMS:
        shared = [token for token in shared if token.role is not Role.PAST]
    words = [token.word for token in own if token.role is not Role.HEDGE]
    last = shared[-1].word if shared else ""
    is_range = words in (["-"], ["–"], ["—"], ["to"]) or (words == ["and"] and last == "between")
    if last == "from":
        shared = [*shared[:-1], Token("to", Role.LINK)]
    elif "<limit>" in terms_of(earlier.right) and not terms_of(shared) & _CUES:
        return None
    kept = [token for token in own if token.role in (Role.FILL, Role.LINK, Role.COLON)]
    is_afterthought = (
        earlier.is_afterthought if is_range else stated.kind != "date" and not terms & _DISTINCTIONS
    )
    return Zone(stated, (shared + kept)[-_LEFT_TOKENS:], right, [], earlier.opens_passage, is_afterthought)


def _beyond(tokens: list[Token], index: int, kind: str) -> list[Token]:
    """The last year named before the amount, or else what follows it if no other amount does."""
    before = [token for token in tokens[max(0, index - 2 * _LEFT_TOKENS) : index] if token.terms & YEAR_TERMS]
    after = tokens[index + 1 : index + _LEFT_TOKENS]
    has_another = any(token.stated and token.stated.kind == kind for token in after)
    return before[-1:] or ([] if has_another else after)
