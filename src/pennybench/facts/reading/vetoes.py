"""What shows that an amount is no claim about a figure, however close the figure's words stand."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from pennybench.facts.comparing import as_number, in_unit, is_telltale, is_unmistakable
from pennybench.facts.model import Value
from pennybench.facts.reading.mentions import Mention
from pennybench.facts.reading.targets import Target
from pennybench.facts.reading.tokens import NAME, Token, terms_in
from pennybench.facts.reading.zones import terms_of
from pennybench.facts.vocabulary import USUAL, Confidence, Role

SKIPPED = frozenset({Role.HEDGE, Role.ARTICLE})
_LARGEST_BENEFIT = 4000  # a plan may keep an FSA's old limit, but hardly a 401(k)'s
_VERBS = ("let you", "cap the", "limit the", "cap your", "limit your", "pay", "paid", "offer")
_SETS = ("cap", "limit", "allow", "show", "list", "set")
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
    verbs = [token for token in right if token.role is Role.LINK]
    verbs += [verb for verb, the in pairwise(clause[-2:]) if verb.word.endswith("ed") and the.word == "the"]
    if "<change>" in terms_of(verbs):
        return True  # "the $5,000 limit was raised to", "raised the $10,000 cap"
    before = next((token for token in reversed(clause) if token.role not in SKIPPED), Token("", Role.FILL))
    is_old = mention.stated.value in target.former and is_unmistakable(mention.stated)
    is_a_bound = before.role is Role.COMPARE and (is_old or "<cannot>" in terms_of(clause))  # "can't exceed"
    if before.role in (Role.NEGATION, Role.COMPARE) and not (is_a_bound or _names_it(right, target, before)):
        return True
    is_a_step = before.word == "by" and clause[-1].word != "the" and mention.stated.kind != "date"
    if is_a_step or (before.word == "from" and "<change>" in mention.around):
        return True
    words = [token for token in right if token.role not in (*SKIPPED, Role.OWN)]
    is_withdrawn = any(one.word == "from" and target.names & other.terms for one, other in pairwise(words))
    is_the_route = any(one.word == "to" and target.names & one.terms for one in words)  # "IRA to charity"
    return (is_withdrawn and not is_the_route) or _is_something_else(right)


def may_differ_for_them(mention: Mention, target: Target, truth: Value) -> bool:
    """An older cohort's age, a plan's lower limit, a phased-out amount or a forecast is no error."""
    stated = in_unit(mention.stated, target.part)
    if not mention.is_about_now and any(token.role is Role.HEDGE for token in mention.left):
        return True
    if as_number(stated.value) > as_number(truth):
        return False
    if target.part.unit == "years":
        is_a_person = not mention.topic_is_clear or (bool(mention.owner) and "born" not in mention.wider)
        return is_a_person or "<earlier>" in mention.around or bool(target.unless & mention.wider)
    if "out of pocket" in target.vocabulary and (mention.owner or not mention.near & {"<rule>", "<law>"}):
        return bool(mention.owner or mention.around & {"plan", "<employer>"})  # each plan sets its own
    rest = takewhile(lambda one: one.role not in (Role.COMMA, Role.COMPARE, Role.OPEN), mention.zone.right)
    terms = terms_of([*mention.clause, *mention.zone.right[:4], *rest])
    is_official = "<law>" in terms or target.is_threshold or "employer" in target.vocabulary
    if is_official or stated.kind not in ("usd", "cents"):
        return False
    if stated.value in target.former and is_telltale(stated) and as_number(truth) > _LARGEST_BENEFIT:
        return False
    is_a_firms = mention.has_named_owner or "<employer>" in mention.near or {"your", "plan"} <= mention.near
    is_hinted = (mention.owner or stated.value not in target.former) and "<employer>" in mention.wider
    is_hinted = is_hinted or "<terms>" in mention.around or "<lagging>" in mention.wider
    return bool(is_a_firms or is_hinted or _is_set_by_another(mention, target))


def has_another_subject(mention: Mention, target: Target) -> bool:
    """As in "your dental plan pays up to $2,000", with nothing of the fact's in the clause."""
    subject = next((token.role for token in mention.clause if token.role is not Role.ARTICLE), None)
    own = target.names.union(target.own_words, {"<law>"}, *target.qualifiers.values()) - USUAL
    if [token.word for token in mention.left] in (["at"], ["with"]):
        return True  # "With $29,200 of deductions, ..." sets out a case
    return subject in (Role.UNKNOWN, Role.OWN) and not own & mention.near and not mention.passage.listed


def _is_set_by_another(mention: Mention, target: Target) -> bool:
    """As in "Acme caps the FSA at", "at Acme the limit is" and "the hospital lets you put"."""
    clause = [*mention.clause, Token("#", Role.FILL)]
    is_at_a_firm = clause[0].word == "at" and clause[1].role is Role.UNKNOWN
    return is_at_a_firm or any(
        (subject.role is Role.UNKNOWN or NAME in subject.terms or subject.word in ("plan", "still", "only"))
        and (
            verb.word in _VERBS or (verb.word in _SETS and (after.role in SKIPPED or "<you>" in after.terms))
        )
        for subject, verb, after in zip(clause, clause[1:], clause[2:], strict=False)
        if not target.names & subject.terms
    )


def _names_it(right: Sequence[Token], target: Target, before: Token) -> bool:
    """As in "under the $23,500 limit", which states the limit all the same."""
    anchors = [token for token in right[:5] if anchor_level(token, target) is Confidence.FIRM]
    if before.word in _SETS_AGAINST:  # "versus the $5,000 limit" may be the old one
        return any(NAME in token.terms for token in anchors)
    return before.role is Role.COMPARE and bool(anchors or "allowed" in terms_of(right[:2]))


def _is_something_else(right: Sequence[Token]) -> bool:
    """As in "$19,700 of room" and "$500 higher"."""
    for token in right[:4]:
        if token.role in (Role.BLOCK, Role.COMPARE) and token.word not in ("×", "÷", "available"):
            return token.role is Role.BLOCK or (token is right[0] and "<lifetime>" not in terms_of(right))
        if token.word not in ("of", "in", "is") and token.role not in (Role.FILL, Role.UNKNOWN):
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
